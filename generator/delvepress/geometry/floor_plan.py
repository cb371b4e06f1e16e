"""The layout of a floor plan."""

import math

from delvepress.adventure.model import Region
from delvepress.context import Context
from delvepress.geometry.built.building import MOST_ON_A_FLOOR
from delvepress.geometry.built.shell import Brief
from delvepress.geometry.drafting.as_drawn import dig_as_drawn
from delvepress.geometry.embed import embed
from delvepress.geometry.wishes import AskLoop, Plan, RoomWish
from delvepress.locales import phrase
from delvepress.source.fields import Fault
from delvepress.source.vocabulary import IN_SPACE

_MOST_FLOORS = 12


def lay_out(context: Context, wishes: list[RoomWish], ask_loop: AskLoop) -> Region:
    as_drawn = dig_as_drawn(context, wishes) if context.layout and context.form == "dug" else None
    plan = (
        as_drawn
        or _built_as_drawn(context, wishes)
        or embed(
            wishes,
            context.stream("geometry"),
            branching=context.spec.connections == "branching",
            ask_loop=ask_loop,
            form=context.form,
            motif=context.motif,
            halls=True,
        )
    )
    if context.form != "dug" and not plan.structure:
        context.report.note(
            f"these rooms do not fit the outline of a {context.form}, so they are packed wall to wall",
            context.typed_at("rooms"),
            f"A floor holds up to {MOST_ON_A_FLOOR} rooms. Ask for fewer `rooms` or more `levels`.",
        )
    return Region(
        id=context.id,
        rooms=plan.rooms,
        links=plan.links,
        openings=plan.openings,
        corridors=plan.corridors,
        structure=plan.structure,
        fixtures=plan.fixtures,
        levels={} if context.form == "dug" else _level_names(context, wishes),
    )


def _built_as_drawn(context: Context, wishes: list[RoomWish]) -> Plan | None:
    """None, with a warning for each fault, if its layout cannot be built."""
    if not context.layout:
        return None
    brief = Brief(wishes, context.motif, context.stream("geometry").fork("building"), corridors=True)
    try:
        # It brings in Shapely, which a dug place is assembled without.
        from delvepress.geometry.built.laid_out import build_as_laid_out

        return build_as_laid_out(brief, context.form, context.layout)
    except Fault as faults:
        for fault in faults.all:
            context.report.warn(f"the layout is not used: {fault}", context.typed_at("layout"), fault.hint)
        return None


def storeys_by_form(context: Context, rooms: int, asked: int | None) -> list[int]:
    """Where a theme names no floors: the floor of each room in turn, counting downward from the way in."""
    form = context.form if context.map_kind.floor_plan else "dug"
    usual = {
        "dug": rooms,
        "tower": 2.6,
        "house": 7,
        "keep": 10,
        "hull": 18 if context.motif in IN_SPACE else 5,
    }
    count = asked or min(math.ceil(rooms / usual[form]), _MOST_FLOORS if form == "tower" else 3)
    count = asked or max(count, 1 if form == "dug" else math.ceil(rooms / (MOST_ON_A_FLOOR - 6)))
    if form in ("house", "keep") and 1 < count <= rooms // 3:
        # The ground floor has a double share.
        return [-max(0, number * (count + 1) // rooms - 1) for number in range(rooms)]
    if form == "hull" and context.motif not in IN_SPACE and 1 < count <= rooms // 3:
        # Much of the top deck is open, so it has two thirds of a share.
        return [(number * (3 * count - 1) // rooms + 1) // 3 for number in range(rooms)]
    return [number * count // rooms * (1 if form in ("dug", "hull") else -1) for number in range(rooms)]


def _level_names(context: Context, wishes: list[RoomWish]) -> dict[int, str]:
    ground, levels = wishes[0].level, sorted({wish.level for wish in wishes})
    if len(levels) == 1:
        return {}
    if context.form == "hull":
        return {level: phrase("floor-deck", number=number) for number, level in enumerate(levels, 1)}
    return {
        level: phrase("floor-ground") if level == ground else phrase("floor-upper", number=ground - level)
        for level in levels
        if level <= ground
    }
