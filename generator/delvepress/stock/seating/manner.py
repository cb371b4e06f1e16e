"""How a kind of place is laid out: which of its rooms stand in line, and how strictly."""

from dataclasses import dataclass
from itertools import permutations

from delvepress.context import Context
from delvepress.geometry.built.shell import is_meant_for
from delvepress.geometry.wishes import RoomWish
from delvepress.source.vocabulary import IN_SPACE
from delvepress.stock.seating.story_plan import StoryPlan

_ON_AN_AXIS = ("tomb", "temple")
_AT_ITS_END, _AT_ITS_END_IN_SPACE, _LAIR_AT_AN_END, _WRONG_HALF = 2, 12, 3, 3


@dataclass
class Manner:
    line: list[int]
    """The rooms that stand in line, from the south."""
    is_straight: bool = False
    """The line may not turn a corner."""
    is_rough: bool = False
    """Nobody built it, so nothing need be in the middle of anything."""
    is_compact: bool = False
    """Any two rooms may share a wall, as in a building."""
    is_hull: bool = False
    """The ends of the line are those of the whole, which is entered from the side."""


def from_the_gate(context: Context, plan: StoryPlan) -> Manner:
    return Manner(
        plan.way_to(plan.lair),
        is_straight=context.motif in _ON_AN_AXIS or context.form == "hull",
        is_rough=(context.spec.walls or context.theme.walls) == "cave",
        is_compact=context.form != "dug" and not context.map_kind.outdoors,
    )


def stern_to_bow(context: Context, plan: StoryPlan) -> Manner:
    """A long line, with what belongs fore and aft at its ends, or else the lair."""
    wishes = [it.place and RoomWish(id="", name=it.place.name, tags=it.place.tags) for it in plan.rooms]
    forward = [is_meant_for("fore", it) - is_meant_for("aft", it) if it else 0 for it in wishes]
    weight = _AT_ITS_END_IN_SPACE if context.motif in IN_SPACE else _AT_ITS_END

    def merit(line: list[int]) -> tuple[int, bool]:
        stern, bow = line[0], line[-1]
        ends = weight * (forward[bow] - forward[stern]) + _LAIR_AT_AN_END * (plan.lair in (stern, bow))
        astray = sum(
            it * (2 * _station(plan, line, n) - len(line) + 1) < 0 for n, it in enumerate(forward) if it
        )
        return 2 * len(line) - _WRONG_HALF * astray + ends + sum(
            plan.rooms[it].is_long for it in line
        ), bow == plan.lair

    lines = (plan.way_between(*ends) for ends in permutations(range(len(plan.rooms)), 2))
    return Manner(max(lines, key=merit), is_straight=True, is_compact=True, is_hull=True)


def _station(plan: StoryPlan, line: list[int], number: int) -> int:
    """How far along the line a room lies, or hangs."""
    return line.index(next(it for it in plan.way_between(number, line[0]) if it in line))
