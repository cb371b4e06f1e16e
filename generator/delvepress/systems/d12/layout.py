"""Laying out a region by the d12 procedure."""

from delvepress.adventure.model import Region
from delvepress.context import Context
from delvepress.stock.seating.manner import from_the_gate
from delvepress.stock.seating.story_plan import StoryPlan
from delvepress.systems.d12.dungeon import Dungeon
from delvepress.systems.d12.edition import key_position, load_tables
from delvepress.systems.d12.following import best_followed
from delvepress.systems.d12.options import D12Options
from delvepress.systems.d12.passages import with_plain_passages
from delvepress.systems.d12.region import region_of
from delvepress.systems.d12.steering import Steering
from delvepress.systems.d12.stepper import Delve, share_out


def lay_out(context: Context) -> Region:
    delve = new_delve(context)
    delve.finish(context.roller("layout"))
    return region_of(delve, context)


def lay_out_plan(context: Context, plan: StoryPlan) -> Region | None:
    """Single results are rolled again only for an author who asks for a place."""
    spec, delve, roller = context.spec, new_delve(context), context.roller("layout")
    is_asked = spec.steer or ((spec.about or spec.site or spec.trouble) and not spec.rules)
    if spec.rules and not is_asked:
        return None
    # A steered map has no turn for table E to act on.
    may_steer = is_asked and not delve.dungeon.angles
    is_steered = may_steer and Steering(delve, plan, from_the_gate(context, plan), roller).finish()
    drawn = delve if is_steered else best_followed(new_delve(context).dungeon, plan, roller)
    return with_plain_passages(region_of(drawn, context)) if drawn else None


def new_delve(context: Context, live: bool = False) -> Delve:
    """A blank sheet with the region's tables, options and targets, ready for `start`."""
    spec = context.spec
    rooms, levels = _targets(context)
    tables = load_tables(context)
    return Delve(
        Dungeon(
            tables=tables,
            shares=share_out(rooms, levels, context.stream("shares")),
            relative=D12Options.of(spec).exits == "relative",
            angles=D12Options.of(spec).angles,
            live=live,
            way_on=bool(spec.leads_to),
        )
    )


def _targets(context: Context) -> tuple[int, int]:
    """Rooms and levels. Where ranges overlap, the draw is moved within them so that every level has a room."""
    spec, rooms, levels = context.spec, context.room_target(), context.level_target()
    fewest_levels = spec.levels.low if spec.levels else 1
    if not spec.rooms:
        return max(rooms, 3 * levels), levels
    if spec.rooms.high < fewest_levels:
        most = spec.rooms.high
        context.report.error(
            f"{most} room{'s' * (most != 1)} cannot fill {fewest_levels} levels",
            at=key_position(context, "levels") or (),
            hint=f"Every level needs a room: ask for at least {fewest_levels} rooms, or fewer levels.",
        )
        context.report.raise_errors()
    rooms = max(rooms, fewest_levels)
    return rooms, min(levels, rooms)
