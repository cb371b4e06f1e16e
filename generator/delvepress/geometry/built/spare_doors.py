"""The doors that a planned story's building may have besides those that its rooms ask for."""

from collections.abc import Callable, Sequence
from itertools import combinations

from delvepress.adventure.places import Link
from delvepress.geometry.board import Board
from delvepress.geometry.loops import tidy_way
from delvepress.geometry.wishes import RoomWish

_NEIGHBOURLY = ("passage", "hub", "everyday")


def may_have_a_spare_door(one: RoomWish, other: RoomWish) -> bool:
    """Between two rooms that open off the same one, it takes nobody past a guard or a lock."""
    if one.level != other.level or any(
        it.is_dead_end or it.is_sealed or it.is_of_rivals for it in (one, other)
    ):
        return False
    is_kin = bool(one.parents) and (one.parents[:1], one.zone) == (other.parents[:1], other.zone)
    return is_kin or _is_asked_for(one, other)


def spare_door(board: Board, wishes: Sequence[RoomWish], ask: Callable[[str, str], bool]) -> list[Link]:
    """At most one, and in plain sight. If `ask` refuses them all, a plan with no loop has the likeliest."""
    pairs = [
        (one, other)
        for one, other in combinations(wishes, 2)
        if may_have_a_spare_door(one, other) and other.id not in board.linked[one.id]
    ]
    pairs.sort(
        key=lambda pair: (not _is_asked_for(*pair), sum(it.purpose not in _NEIGHBOURLY for it in pair))
    )
    doors = [
        link
        for one, other in pairs
        if (link := tidy_way(board, board.rooms[one.id], board.rooms[other.id], 0))
    ]
    door = next((link for link in doors if ask(link.from_, link.to)), None)
    chosen = [door] if door else doors[: board.is_tree]
    for link in chosen:
        board.add_link(link)
    return chosen


def _is_asked_for(one: RoomWish, other: RoomWish) -> bool:
    return one.id in other.hosts[1:] or other.id in one.hosts[1:]
