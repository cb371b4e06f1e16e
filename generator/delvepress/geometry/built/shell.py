"""What a form is asked for, and the empty building that it answers with."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from delvepress.adventure.places import Rect, Square
from delvepress.adventure.structure import Fixture, Point
from delvepress.dice.stream import Stream
from delvepress.geometry.grid import Port
from delvepress.geometry.wishes import RoomWish, are_planned
from delvepress.source.vocabulary import LinkKind, Size

Halls = Literal["any", "spine", "none"]
"""Where a floor may have them. A spine runs down the middle line."""
Yard = Literal["numbered", "unnumbered", "none"]
AREAS: dict[Size, int] = {"tiny": 4, "small": 8, "medium": 16, "large": 30, "vast": 58}
BROKEN = 300
"""The cost of a fault that would show: a room cut off, or a hall that nobody uses."""
OFF_THE_PLAN = 220
"""The cost of a story's room that opens off the wrong one."""
SLACK, _CELLAR_SLACK = 1.15, 1.3
"""A floor is so many times what its rooms need. Nothing has to hold a cellar up."""
_SQUAT = 1.8
"""Of length to width, the most that a room has before it looks like a passage."""

_IMPLIED = {
    "outdoor": r"(court)?yard|bailey|(outer|inner) ward|cloister|garth|(main|weather|open) deck|waist",
    "fore": r"bridge|cockpit|flight deck|forecastle|fo'c'sle|bows?|forepeak|navigation|(chain|cable) \w+",
    "aft": r"engines?|reactor|drive|stern|quarterdeck|poop|great cabin|captain's \w+|tiller|rudder",
    "middle": r"spine|keel",
    "church": r"church|minster|nave",
    "turret": r"\w*tower|turret|bastion",
    "corridor": r"(passage(way)?|corridor|hallway|aisle|long gallery)$",
    "glass": r"conservatory|orangery|greenhouse|glasshouse",
    "outbuilding": r"stables?|coach (shed|house)|boathouse",
    "cart-door": r"(inn|stable) yard",
    "gate": r"(winch|portcullis) room",
    "lantern": r"(lantern|lamp) room",
    "wheel": r"wheel (pit|house)",
    "upstream": r"sluice|headrace",
    "downstream": r"tailrace",
}


def is_meant_for(place: str, wish: RoomWish) -> bool:
    """By its tag, or else by its name."""
    return place in wish.tags or bool(re.search(rf"\b({_IMPLIED[place]})\b", wish.name, re.IGNORECASE))


@dataclass(frozen=True)
class Brief:
    wishes: list[RoomWish]
    motif: str
    stream: Stream
    corridors: bool
    """Whether there may be halls and a yard that have no number."""
    yard: Yard = "numbered"
    """What to try for. A room can be the yard only if those before it in the key can do without it."""

    @property
    def may_have_yard(self) -> bool:
        """One that is not a room."""
        return self.corridors and self.yard != "none"

    @property
    def is_planned(self) -> bool:
        return are_planned(self.wishes)

    @property
    def ground(self) -> int:
        return self.wishes[0].level

    @property
    def levels(self) -> list[int]:
        """From the ground outward, so that each comes after the one that it stands on."""
        return sorted(
            {wish.level for wish in self.wishes}, key=lambda level: (abs(level - self.ground), level)
        )

    def on(self, level: int) -> list[RoomWish]:
        return [wish for wish in self.wishes if wish.level == level]

    def area(self, level: int) -> int:
        return area_of(self.on(level))

    def find(self, place: str, level: int) -> RoomWish | None:
        """The first room of a level that is meant for it."""
        return next((wish for wish in self.on(level) if is_meant_for(place, wish)), None)

    def open_air(self) -> RoomWish | None:
        """The room that is the yard or the open deck, if there is one."""
        rooms = self.on(self.ground) if self.yard == "numbered" else []
        found = [wish for wish in rooms if is_meant_for("outdoor", wish) and wish.zone == rooms[:2][-1].zone]
        found = [
            wish for wish in rooms[:1] if is_meant_for("outdoor", wish) and AREAS[wish.size] > 8
        ] or found
        return max(found, key=lambda wish: AREAS[wish.size], default=None)


@dataclass
class Shell:
    floors: dict[int, list[Rect]]
    """For each level, the blocks that its rooms must fill. It has at least one room for each."""
    doorsteps: list[Port]
    """Where the way in may be, best first."""
    way_in: LinkKind = "door"
    outline: list[Point] = field(default_factory=list)
    court: Rect | None = None
    side_yard: Rect | None = None
    """A yard that is a pinned room like any other, which only its own neighbours open off."""
    pinned: dict[str, Rect] = field(default_factory=dict)
    """Rooms that have their places already."""
    left_over: dict[int, list[Rect]] = field(default_factory=dict)
    """For a level whose pinned rooms stand inside its blocks, what they leave to be divided."""
    homes: dict[str, list[int]] = field(default_factory=dict)
    """For rooms of the ground level, the blocks in which they are first tried."""
    turrets: list[Rect] = field(default_factory=list)
    """Each may take one room, which is reached by a slanting passage from the corner beside it."""
    fixtures: list[Fixture] = field(default_factory=list)
    obstacles: set[Square] = field(default_factory=set)
    """Squares that can take no door or stair."""
    wet: set[tuple[int, Square]] = field(default_factory=set)
    """By level, squares under water, which a door or a stair takes only as a last resort."""
    walled_off: list[Rect] = field(default_factory=list)
    """Ground outside on which no second way out may open."""
    halls: Halls = "any"
    has_ends: bool = False
    """North is the bow."""
    has_voids: bool = False
    """What its rooms leave of it is tanks or ballast."""
    has_side_cabins: bool = False
    """It is broad enough for them to keep clear of its masts."""
    winds: bool = False
    """Its one stair winds up the outer wall."""
    annexes: list[Rect] = field(default_factory=list)
    """Pinned rooms that stand outside the outline."""
    round_rooms: set[str] = field(default_factory=set)
    stairs: dict[tuple[str, str], Square] = field(default_factory=dict)
    """In a layout, the square of the stair from one room to another. A spiral keeps to one square."""


def area_of(wishes: Sequence[RoomWish]) -> int:
    """With an allowance for a hall."""
    area = sum(AREAS[wish.size] for wish in wishes)
    return area + area // 9 * (len(wishes) >= 4)


def odd(length: float, least: int = 1) -> int:
    """The nearest odd number, which leaves a middle square for a door or a spine."""
    return max(least, 2 * math.floor(length / 2) + 1)


def centred(width: int, top: int, depth: int) -> Rect:
    """Astride the column 0, whose middle is the line that hulls are mirrored in."""
    return -(width // 2), top, width, depth


def mirrored(profile: Iterable[Point]) -> list[Point]:
    """A whole outline from its half-widths, given as (y, half-width) from north to south."""
    side = [(round(half, 2), round(y, 2)) for y, half in profile]
    points = [(0.5 + half, y) for half, y in side] + [(0.5 - half, y) for half, y in reversed(side) if half]
    return [(round(x, 2), y) for x, y in dict.fromkeys(points)]


def misfit(blocks: Sequence[Rect], wishes: Sequence[RoomWish]) -> float:
    """Roughly how far from their sizes these rooms would be, if they had to fill those blocks."""
    areas = [width * depth for _, _, width, depth in blocks]
    shares: list[list[int]] = [[] for _ in blocks]
    for wanted in sorted((AREAS[wish.size] for wish in wishes), reverse=True):
        shares[max(range(len(blocks)), key=lambda n: (not shares[n], areas[n] - sum(shares[n])))].append(
            wanted
        )
    if not all(shares):
        return math.inf
    strips = sum(
        max(max(block[2:]) / min(block[2:]) / len(share) - _SQUAT, 0)
        for block, share in zip(blocks, shares, strict=True)
    )
    return strips + sum(
        len(share) * math.log(area / sum(share) / 1.1) ** 2 for area, share in zip(areas, shares, strict=True)
    )


def shrunk(rect: Rect, area: float) -> Rect:
    """The middle of a block, for a floor that needs only so much of it."""
    x, y, width, height = rect
    depth = min(height, max(3, round(math.sqrt(area / 1.5))))
    across = min(width, max(3, round(area / depth)))
    depth = min(height, max(depth, round(area / across)))
    return x + (width - across) // 2, y + (height - depth) // 2, across, depth


def stack(brief: Brief, core: Rect, options: list[list[Rect]]) -> dict[int, list[Rect]]:
    """The blocks of each level but the ground. No floor reaches beyond the one that it stands on."""
    floors: dict[int, list[Rect]] = {}
    for level in brief.levels[1:]:
        area = brief.area(level) * (_CELLAR_SLACK if level > brief.ground else SLACK)
        beneath = floors.get(level + 1)
        within = [blocks for blocks in options if beneath is None or set(blocks) <= set(beneath)]
        part = shrunk(beneath[0] if beneath else core, area)
        # Nearly all of the main block is not worth the sliver of roof.
        is_sliver = (
            bool(within) and part[2] * part[3] > (0.8 if brief.is_planned else 0.6) * core[2] * core[3]
        )
        floors[level] = min(within + [[part]] * (not is_sliver), key=partial(misfit, wishes=brief.on(level)))
    return floors
