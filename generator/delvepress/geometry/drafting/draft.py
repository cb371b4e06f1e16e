"""Sketches a plan many times, and digs the sketch that best fits its page and its story."""

from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from itertools import combinations

from delvepress.adventure.places import Opening, Rect, Room, Square
from delvepress.dice.stream import Stream
from delvepress.geometry import grid, routes, shapes
from delvepress.geometry.drafting.habits import Habit
from delvepress.geometry.drafting.sketch import NoSpaceError, Sketcher
from delvepress.geometry.drafting.wards import pairs_for_a_loop
from delvepress.geometry.drafting.wings import Wing
from delvepress.geometry.growth import Growth
from delvepress.geometry.lineage import Lineage
from delvepress.geometry.loops import NEXT_DOOR
from delvepress.geometry.sites import page_size
from delvepress.geometry.wishes import RoomWish

_SKETCHES, _FRESH_SKETCHES = 100, 25
_USUAL_ROOMS = 12
"""A larger plan gets fewer sketches, so that it takes no longer."""
_MOST_ROOMS, _MOST_BRANCHES = 20, 9
_PAGE_SQUARE, _PASSAGE_SQUARE, _WORK_SQUARE, _TOO_NEAR, _IN_THE_OPEN = 8, 6, 14, 25, 25
"""The cost of each square of a fault."""
_NO_LOOP = 400
_FULL_PAGE, _LONG_WORK, _EXCESS = 32, 11, 25
"""Past so many squares of page or of pipe, each costs this much more."""
_FROM_THE_LAIR, _FROM_THE_DEEP = 10, 6
"""The squares to keep between the lair and the way in or the rivals, and between zones that do not meet."""


def can_be_drafted(wishes: list[RoomWish]) -> bool:
    """A site on one level, most of whose rooms know what they open off."""
    if len(wishes) > min(_MOST_ROOMS, 2 * sum(bool(wish.hosts) for wish in wishes)):
        return False
    lineage = Lineage(wishes)
    return (
        len(lineage.spine) > 1
        and max(lineage.branches.values()) <= _MOST_BRANCHES
        and all(wish.level == wishes[0].level and wish.zone and wish.parents for wish in wishes[1:])
    )


def draft(wishes: list[RoomWish], habit: Habit, stream: Stream) -> Growth | None:
    """None if every sketch walled a room in."""
    if not (best := _best_sketch(wishes, habit, stream)):
        return None
    dx, dy = stream.pick(habit.fronts)
    if dx and page_size(_bounds(best.turned((-dx, -dy)))) > page_size(_bounds(best)):
        dx, dy = grid.SOUTH
    return _dug(best.turned((-dx, -dy)), wishes, (dx, dy), stream)


def _best_sketch(wishes: list[RoomWish], habit: Habit, stream: Stream) -> Wing | None:
    """The best of a few fresh sketches is then bettered by rolling one or two of its junctions again."""
    sketcher, apart = Sketcher(wishes, habit, stream), list(_kept_apart(wishes))
    names, junctions = [wish.id for wish in wishes], list(Lineage(wishes).branches)
    joinable = pairs_for_a_loop(wishes)
    best, least, kept = None, 0, dict[str, int]()
    for take in range(_SKETCHES * _USUAL_ROOMS // max(len(wishes), _USUAL_ROOMS)):
        is_fresh = best is None or take < _FRESH_SKETCHES
        again = names if is_fresh else [stream.pick(junctions), stream.pick(names)]
        takes = kept | dict.fromkeys(again, take)
        with suppress(NoSpaceError):
            wing = sketcher.sketch(takes)
            faults = _faults(wing, wishes, habit, apart) + _want_of_a_loop(wing, joinable)
            if (best is None or faults < least) and _is_sound(wing, wishes):
                best, least, kept = wing, faults, takes
    return best


def _is_sound(wing: Wing, wishes: list[RoomWish]) -> bool:
    """Nothing stands before the way in, and no door is in a wall that a room's own shape cuts away."""
    if any(x <= 1 and x + width >= 0 and y + height > 1 for x, y, width, height in wing.ground()):
        return False
    shaped = {wish.id: wish.shape for wish in wishes if wish.shape}
    return all(
        shapes.port_cost(wing.rooms[name], shaped[name], grid.Port.of(_path(wing, wish))) < shapes.MISFIT
        for wish in wishes[1:]
        if (name := wish.parents[0]) in shaped
    )


def _kept_apart(wishes: list[RoomWish]) -> Iterator[tuple[str, str, int]]:
    zones = list(dict.fromkeys(wish.zone for wish in wishes))
    for one, other in combinations(wishes, 2):
        if one.id in other.near or other.id in one.near:
            is_due = (one.is_of_rivals and other.is_lair) or (other.is_of_rivals and one.is_lair)
            yield one.id, other.id, NEXT_DOOR * is_due
        elif (one.is_lair or other.is_lair) and (one is wishes[0] or one.is_of_rivals or other.is_of_rivals):
            yield one.id, other.id, _FROM_THE_LAIR
        elif abs(zones.index(one.zone) - zones.index(other.zone)) > 1:
            yield one.id, other.id, _FROM_THE_DEEP


def _faults(wing: Wing, wishes: list[RoomWish], habit: Habit, apart: list[tuple[str, str, int]]) -> int:
    rooms = wing.rooms
    _, top, _, height = bounds = _bounds(wing)
    page = page_size(bounds)
    works = [grid.distance(rooms[wish.id], rooms[other]) for wish in wishes for other in wish.near]
    return (
        _PAGE_SQUARE * page
        + _EXCESS * (max(page - _FULL_PAGE, 0) + sum(max(squares - _LONG_WORK, 0) for squares in works))
        + _PASSAGE_SQUARE * sum(max(way[2:]) for way in wing.ways.values())
        + _WORK_SQUARE * sum(max(squares, NEXT_DOOR) for squares in works)
        + _TOO_NEAR * sum(max(least - grid.distance(rooms[a], rooms[b]), 0) for a, b, least in apart)
        + _IN_THE_OPEN * (top + height - 1)
        + (habit.symmetry and habit.symmetry * _unreflected(wing))
    )


def _want_of_a_loop(wing: Wing, joinable: list[tuple[str, str]]) -> int:
    nearest = min((grid.distance(wing.rooms[one], wing.rooms[other]) for one, other in joinable), default=0)
    return _NO_LOOP * (nearest > NEXT_DOOR)


def _unreflected(wing: Wing) -> int:
    """The squares of rooms that have no room across the axis from them."""
    rects = wing.rooms.values()
    return sum(
        width * height - sum(grid.shared_area((1 - x - width, y, width, height), other) for other in rects)
        for x, y, width, height in rects
    )


def _bounds(wing: Wing) -> Rect:
    return reduce(grid.union, wing.rooms.values())


def _path(wing: Wing, wish: RoomWish) -> list[Square]:
    """From its host."""
    x, y, width, height = wing.ways[wish.id]
    ends = [(x, y), (x + width - 1, y + height - 1)]
    return ends[::-1] if grid.shared_area(wing.rooms[wish.id], (x, y, 1, 1)) else ends


def _dug(wing: Wing, wishes: list[RoomWish], front: Square, stream: Stream) -> Growth:
    made = Growth(wishes, stream, branching=True)
    board = made.board
    for wish in wishes:
        room = Room(id=wish.id, level=wish.level, walls="cave" if wish.cave else None)
        room.rect, room.shape = wing.rooms[wish.id], wing.shapes[wish.id]
        board.add_room(room)
        made.plan.rooms.append(room)
    made.plan.openings.append(Opening(at=wishes[0].id, path=[(0, 0), front]))
    board.add_opening(made.plan.openings[0])
    for wish in wishes[1:]:
        made.tree.append(routes.link(board.rooms[wish.parents[0]], board.rooms[wish.id], _path(wing, wish)))
        made.add_link(made.tree[-1])
    return made
