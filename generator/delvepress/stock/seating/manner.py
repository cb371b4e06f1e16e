"""How a kind of place is laid out: which of its rooms stand in line, and how strictly."""

from dataclasses import dataclass

from delvepress.context import Context
from delvepress.geometry.built.shell import is_meant_for
from delvepress.geometry.wishes import RoomWish
from delvepress.stock.seating.story_plan import StoryPlan

_ON_AN_AXIS = ("tomb", "temple")


@dataclass
class Manner:
    line: list[int]
    """The rooms that stand in line, from the south."""
    is_straight: bool = False
    """The line may not turn a corner."""
    is_rough: bool = False
    """Nobody built it, so nothing need be in the middle of anything."""
    is_hull: bool = False
    """The ends of the line are those of the whole, which is entered from the side."""


def from_the_gate(context: Context, plan: StoryPlan) -> Manner:
    return Manner(
        plan.way_to(plan.lair),
        is_straight=context.motif in _ON_AN_AXIS or context.form == "hull",
        is_rough=(context.spec.walls or context.theme.walls) == "cave",
    )


def stern_to_bow(plan: StoryPlan) -> Manner:
    """The lair has an end, unless both are spoken for."""
    bow, stern = _at_end(plan, "fore"), _at_end(plan, "aft")
    if bow is None:
        bow = 0 if stern == plan.lair else plan.lair
    if stern is None or stern == bow:
        stern = 0 if bow == plan.lair else plan.lair
    return Manner(plan.way_between(stern, bow), is_straight=True, is_hull=True)


def _at_end(plan: StoryPlan, end: str) -> int | None:
    meant = [
        number
        for number, room in enumerate(plan.rooms)
        if room.place and is_meant_for(end, RoomWish(id="", name=room.place.name, tags=room.place.tags))
    ]
    return min(meant, key=lambda it: (it != plan.lair, len(plan.rooms[it].guests)), default=None)
