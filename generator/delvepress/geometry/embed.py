"""From a list of wished-for rooms to a floor plan."""

from dataclasses import replace

from delvepress.dice.stream import Stream
from delvepress.geometry import grid, routes
from delvepress.geometry.axis import Axis
from delvepress.geometry.built.building import Building, raise_building
from delvepress.geometry.built.shell import Brief
from delvepress.geometry.built.spare_doors import spare_door
from delvepress.geometry.drafting.draft import can_be_drafted, draft
from delvepress.geometry.drafting.habits import habit_of
from delvepress.geometry.drafting.wards import needs_a_loop, wards_of
from delvepress.geometry.growth import Caverns, Growth, Tunnels
from delvepress.geometry.house import House
from delvepress.geometry.loops import NEXT_DOOR, Loops
from delvepress.geometry.wishes import AskLoop, Plan, RoomWish, are_planned
from delvepress.source.vocabulary import Form

__all__ = ["Plan", "RoomWish", "embed"]

_ROOMS_TRIED, _MOST_ATTEMPTS = 96, 5
"""A small plan is drawn several times and the tidiest is kept."""
_DIGGERS: dict[str, type[Growth]] = {"mine": Tunnels, "sewer": Tunnels, "tomb": Axis, "temple": Axis}


def embed(
    wishes: list[RoomWish],
    stream: Stream,
    *,
    branching: bool,
    ask_loop: AskLoop,
    form: Form = "dug",
    motif: str = "",
    halls: bool = False,
) -> Plan:
    """Place and join every room. Rooms come back in the order wished; the first opening is the way in.

    With `halls`, a building may have corridors and a yard for its rooms to open off.
    """
    if not wishes:
        return Plan()

    is_natural = 2 * sum(wish.cave for wish in wishes) > len(wishes)

    def attempt(number: int) -> Growth:
        dice = stream.fork("attempt", number)
        if form == "dug":
            return _DIGGERS.get(motif, Caverns if is_natural else Growth)(wishes, dice, branching).grow()
        return House(wishes, dice, branching, halls).grow()

    made: Building | Growth | None = None
    if form != "dug":
        made = raise_building(Brief(wishes, motif, stream.fork("building"), halls), form, branching)
    is_draft = form == "dug" and branching and can_be_drafted(wishes)
    if is_draft:
        made = draft(wishes, habit_of(motif, is_natural), stream.fork("draft"))
    if made is None:
        attempts = min(max(_ROOMS_TRIED // len(wishes), 1), _MOST_ATTEMPTS)
        made = min(map(attempt, range(attempts)), key=Growth.untidiness)
    if isinstance(made, Growth):
        for wish in wishes:
            made.make_returns(wish)
    board, plan = made.board, made.plan
    for wish, room in zip(wishes, plan.rooms, strict=True):
        for _ in range(wish.onward):
            plan.onward.setdefault(room.id, []).append(board.stair_square(room))
            board.add_end(room.id, plan.onward[room.id][-1:])
    if branching and plan.structure and are_planned(wishes):
        plan.links += spare_door(board, wishes, ask_loop)
    elif branching:
        is_orderly = is_draft and not needs_a_loop(wishes)
        # Two rooms off one hall are only two links apart, but a door between them is still worth having.
        least_steps = 2 if plan.corridors or plan.structure else 3
        reach = 0 if plan.structure else NEXT_DOOR if form == "dug" else 1
        wards = wards_of(wishes) if is_draft else {wish.id: wish.zone for wish in wishes}
        zones = {wish.id: wish.id if wish.is_dead_end else wards[wish.id] for wish in wishes}
        loops = Loops(board, stream.fork("loops"), least_steps, reach, zones, form != "tower", is_orderly)
        opened = {wish.id: wards[wish.id] for wish in wishes[:-1] if not wish.is_sealed}
        plan.links += loops.close(made.tree, ask_loop) or replace(loops, zones=zones | opened).last_resort()
    for wish, room in zip(wishes[1:], plan.rooms[1:], strict=True):
        if wish.way_out and not any(opening.at == room.id for opening in plan.openings):
            ladder = made.way_down_outside(room) if isinstance(made, Building) else None
            plan.openings.append(ladder or routes.way_out(board, room, wishes[0].level, stream))
            board.add_opening(plan.openings[-1])
    for wish, room in zip(wishes, plan.rooms, strict=True):
        if not (plan.structure or wish.shape or wish.cave or board.suits_its_doors(room)):
            room.shape = "rect"
    if branching and len(wishes) > 5:
        may_hide = {wish.id for wish in wishes[:-1] if not wish.way_out and not wish.onward}
        if plan.structure:
            # Nobody hides the door of a pantry or a bathroom.
            may_hide -= {wish.id for wish in wishes if wish.hosts}
        # Nobody would hide a site's stable or its lamp room.
        may_hide -= {wish.id for wish in wishes if wish.zone and wish.purpose != "refined"}
        _hide_closets(made, may_hide, stream)
    for link in plan.links:
        if form == "dug" and motif == "mine" and link.kind == "stairs":
            link.kind = "shaft"
    return plan


def _hide_closets(made: Building | Growth, may_hide: set[str], stream: Stream) -> None:
    """Now and then a small dead end is a secret room."""
    for link in made.tree:
        if link.to in may_hide and link.kind == "door" and len(made.board.linked[link.to]) == 1:
            room = made.board.rooms[link.to]
            _, _, width, height = grid.rect_of(room)
            is_turret = bool(made.plan.structure) and room.shape == "round"
            link.secret = width * height <= 9 and not is_turret and stream.chance(1, 4)
