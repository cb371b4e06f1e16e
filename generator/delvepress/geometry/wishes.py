"""What the floor-plan builder is asked for, and what it hands back."""

from collections.abc import Callable
from dataclasses import dataclass, field

from delvepress.adventure.places import Corridor, Link, Opening, Rect, Room, Square
from delvepress.adventure.structure import Fixture, Structure
from delvepress.source.vocabulary import Mark, Purpose, Shape, Size

AskLoop = Callable[[str, str], bool]
"""May these two rooms have a link that no wish asked for?"""


@dataclass
class RoomWish:
    id: str
    size: Size = "medium"
    shape: Shape | None = None
    level: int = 1
    cave: bool = False
    parents: list[str] = field(default_factory=list)
    """The earlier rooms that it may hang off, in order of preference. With several, a hall of its zone will do."""
    hosts: list[str] = field(default_factory=list)
    """Those of its parents that it belongs beside. The others are a last resort."""
    also: list[str] = field(default_factory=list)
    """Earlier rooms to link it to as well. A floor plan does so only if they lie side by side, unless it `insists`."""
    insists: bool = False
    """Its links have been walked already, so a long passage or a crawl is better than none."""
    near: list[str] = field(default_factory=list)
    """Rooms that it should lie beside, because a rod, a drain or the like joins them."""
    is_planned: bool = False
    """A story was written for it to open off its host."""
    is_lair: bool = False
    is_of_rivals: bool = False
    """A rival faction camps in it, so it lies well away from the lair and has one way in."""
    way_out: bool = False
    onward: int = 0
    """How many squares to keep for stairs to other regions."""
    zone: str = ""
    """No hall or yard serves two zones, and no loop joins them unasked."""
    is_dead_end: bool = False
    """It gets no second way in that `ask_loop` refuses."""
    is_sealed: bool = False
    """It is the story's lair, gaol or locked room, so not even the plan's only loop may enter it."""
    long: bool = False
    """Its text needs it to be at least twice as long as it is wide."""
    narrow: bool = False
    """It is one or two squares wide, and no loop goes round it."""
    name: str = ""
    purpose: Purpose = "everyday"
    marks: list[Mark] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    """What the room will be, for a layout that puts it on ground that suits it."""
    lies: Rect | None = None
    """Where its story's layout has it. Either every wish of a region has this, or none has."""
    known_as: frozenset[str] = frozenset()
    """The match keys by which that layout may name it."""


def are_planned(wishes: list[RoomWish]) -> bool:
    """Most of them were written for one story."""
    return 2 * sum(wish.is_planned for wish in wishes) > len(wishes)


@dataclass
class Plan:
    rooms: list[Room] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    openings: list[Opening] = field(default_factory=list)
    corridors: list[Corridor] = field(default_factory=list)
    onward: dict[str, list[Square]] = field(default_factory=dict)
    structure: Structure | None = None
    fixtures: list[Fixture] = field(default_factory=list)
