"""From a list of wished-for rooms to a floor plan."""

from collections.abc import Callable

from delvepress.assembly.geometry import grid, routes
from delvepress.assembly.geometry.growth import Growth
from delvepress.assembly.geometry.loops import close_loops
from delvepress.assembly.geometry.wishes import Plan, RoomWish
from delvepress.dice.stream import Stream

__all__ = ["Plan", "RoomWish", "embed"]

_ROOMS_TRIED, _MOST_ATTEMPTS = 80, 4
"""A small plan is drawn several times and the tidiest is kept."""


def embed(
    wishes: list[RoomWish],
    stream: Stream,
    *,
    branching: bool,
    ask_loop: Callable[[str, str], bool],
    building: bool,
) -> Plan:
    """Place and join every room. Rooms come back in the order wished; the first opening is the way in."""
    if not wishes:
        return Plan()
    attempts = min(max(_ROOMS_TRIED // len(wishes), 1), _MOST_ATTEMPTS)
    growths = [Growth(wishes, stream.fork("attempt", n), branching, building) for n in range(attempts)]
    growth = min(growths, key=Growth.untidiness)
    board = growth.board
    plan = Plan([board.rooms[wish.id] for wish in wishes], list(growth.links), growth.openings)
    for wish, room in zip(wishes, plan.rooms, strict=True):
        for other in wish.also:
            if other != room.id and other not in board.linked[room.id]:
                plan.links.append(routes.any_way(board, room, board.rooms[other]))
                board.add_link(plan.links[-1])
        for _ in range(wish.onward):
            plan.onward.setdefault(room.id, []).append(board.stair_square(room))
            board.add_end(room.id, plan.onward[room.id][-1:])
    if branching:
        plan.links += close_loops(board, growth.links, ask_loop, stream.fork("loops"))
    for wish, room in zip(wishes[1:], plan.rooms[1:], strict=True):
        if wish.way_out:
            plan.openings.append(routes.way_out(board, room, wishes[0].level, stream))
            board.add_opening(plan.openings[-1])
    for wish, room in zip(wishes, plan.rooms, strict=True):
        if not (wish.shape or wish.cave or board.suits_its_doors(room)):
            room.shape = "rect"
    if branching and len(wishes) > 5:
        _hide_closets(
            growth, {wish.id for wish in wishes[:-1] if not wish.way_out and not wish.onward}, stream
        )
    return plan


def _hide_closets(growth: Growth, may_hide: set[str], stream: Stream) -> None:
    """Now and then a small dead end is a secret room."""
    for link in growth.links:
        _, _, width, height = grid.rect_of(growth.board.rooms[link.to])
        dead_end = len(growth.board.linked[link.to]) == 1 and link.kind == "door"
        if dead_end and link.to in may_hide and width * height <= 9 and stream.chance(1, 4):
            link.secret = True
