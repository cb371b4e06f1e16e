"""Rooms, corridors and the ways between them.

Floor plans are measured in squares, x to the east and y to the south. A path lists the squares where it
starts, turns and ends; each stretch runs along a row, a column or a true diagonal.
"""

from typing import Any, Literal

from pydantic import Field, model_validator

from delvepress.adventure.furniture import Furniture
from delvepress.adventure.land import Plot
from delvepress.source.drawn import DrawnList
from delvepress.source.fields import Many, Spec, Word
from delvepress.source.map_names import Pin
from delvepress.source.vocabulary import LinkKind, Mark, Shape, Walls

Square = tuple[int, int]
Rect = tuple[int, int, int, int]


class Detail(Spec):
    """One bullet of the key, for the referee's eyes."""

    kind: str = "feature"
    """Such as `feature`, `creature`, `trap`, `treasure`, `object`, `clue`, `secret`, `key`, `goal` or `omen`."""
    text: str
    seen: str = ""
    """What anyone entering notices of it. It is printed after the room's glance, and goes when this goes."""
    name: str = ""
    """What the tracker calls it. For a creature, its name in the bestiary, which supplies the stat line."""
    count: int = 1
    value: str = ""
    xp: int = 0
    """The experience that it is worth in all, in a game that gives any."""
    overwhelming: bool = False
    """It is part of a fight that is beyond the party."""
    prompt: str = ""
    """The oracle's words, if a Random element made it."""
    affects: Many[str] = []
    """The ids of the other rooms that it changes."""
    by: str = ""
    """The pipe, wire or the like that runs to those rooms. The referee's map draws it, with this name."""
    joins: Many[str] = []
    """The names of the drawn things at its ends."""
    keep: bool = False
    """The plot or the author needs it, so rerolls spare it."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value


class Hand(Spec):
    cards: list[str]
    clubs: int = 0
    hearts: int = 0
    diamonds: int = 0
    spades: int = 0
    exits: int = 1


class Room(Spec):
    id: str
    label: str = ""
    name: str = ""
    zone: str = ""
    glance: str = ""
    details: Many[Detail] = []
    prompt: str = ""
    image: str = ""
    holds: Many[str] = []
    goal: bool = False
    pinned: bool = False
    edited: bool = False
    """It was reworded in the studio, so rerolling all the rooms spares it."""
    overwhelming: bool = False
    """Its fight is beyond the party."""
    hand: Hand | None = None
    level: int = 1
    """Levels count downward."""
    rect: Rect | None = None
    shape: Word[Shape] = "rect"
    """Fitted inside `rect`. A path that starts in `rect` but outside the shape is carried on in to meet it."""
    walls: Word[Walls] | None = None
    """If not the region's."""
    marks: Many[Word[Mark]] = []
    """Furnishings that the map draws, those that the key mentions first. Nothing secret."""
    lone: Many[Word[Mark]] = []
    """Those of its marks that are drawn only once."""
    furniture: Many[Furniture] = []
    """How many there are of the marks that its text names, and where; and large things that have no mark."""
    drawn: DrawnList | None = None
    """If given, a floor plan shows this in place of its marks and furniture. Each `toward` is a room's id."""
    at: Square | None = None
    """Its column and row on a flowchart or node grid, or its centre on a cross-section or out of doors."""
    plot: Plot | None = None
    """Where its building stands, among streets."""
    pin: Pin | None = None
    """Where it is on the author's own picture, in percent across and down."""
    star: Word[Literal["set", "lair"]] | None = None
    tags: Many[str] = []

    @property
    def first_look(self) -> str:
        """All that anyone entering notices."""
        return " ".join(filter(None, [self.glance, *(detail.seen for detail in self.details)]))


class Corridor(Spec):
    """A passage one square wide that has no number of its own. A junction or a stair is one square long."""

    id: str
    level: int = 1
    path: list[Square] = []
    details: Many[Detail] = []


class Link(Spec):
    """A way between two rooms or corridors.

    On one plan, `path` runs from a square of `from` to a square of `to`; any squares between are a passage.
    A door stands where the ends adjoin, in the middle of a one-square passage, or at the far end of a longer one.

    A link that leaves the plan (for another level or region, or by a crawl under the floor) has `path` at the
    `from` end and `arrival` at the `to` end. Each is one square of that end (stairs, a trapdoor), or starts
    there and runs out through its wall. With no `arrival`, stairs come out on the same square.
    """

    from_: str = Field(alias="from")
    to: str
    kind: Word[LinkKind] = "door"
    secret: bool = False
    lock: str | None = None
    text: str = ""
    """A few words in place of the kind's name: `iron-bound door`."""
    note: str = ""
    """For the referee: how a secret door is found, or how a lock can be forced."""
    travel: str = ""
    """How long it takes, out of doors: `40 min`."""
    slope: Word[Literal["up", "down"]] | None = None
    """Going from `from` to `to`, on one level."""
    back_way: bool = False
    """It is not the usual way to either end."""
    barred: bool = False
    """It opens from one end only, as its `note` says."""
    path: list[Square] = []
    arrival: list[Square] = []


class Opening(Spec):
    """A way out of a room or corridor that reaches no other. `path` is as at one end of a leaving link."""

    at: str
    leads: Word[Literal["outside", "blocked", "unexplored"]] = "outside"
    kind: Word[LinkKind] = "door"
    climb: Word[Literal["up", "down"]] | None = None
    secret: bool = False
    barred: bool = False
    """It opens only from inside, and so is no way in."""
    text: str = ""
    note: str = ""
    path: list[Square] = []

    @property
    def is_way_in(self) -> bool:
        return self.leads == "outside" and not self.barred
