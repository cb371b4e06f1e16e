"""The ways between rooms that stand where an author drew them."""

from collections.abc import Sequence
from itertools import pairwise

from delvepress.adventure.places import Rect, Room, Square
from delvepress.geometry import grid, shapes
from delvepress.geometry.board import Board
from delvepress.geometry.grid import Port


def heading_between(one: Rect, other: Rect) -> Square:
    """The wall of `one` that `other` lies behind: across the wider gap, if it is off a corner."""
    (x, y, width, height), (left, top, across, down) = one, other
    gaps = {
        grid.NORTH: y - top - down,
        grid.SOUTH: top - y - height,
        grid.EAST: left - x - width,
        grid.WEST: x - left - across,
    }
    return max(gaps, key=gaps.__getitem__)


def straight(board: Board, one: Room, other: Room) -> list[Square] | None:
    """Between walls that face each other, and in the middle of the shorter if it can be."""
    near, far = grid.rect_of(one), grid.rect_of(other)
    dx, dy = heading = heading_between(near, far)
    steps, floor, options = grid.distance(near, far), board.floors[one.level], []
    is_shorter = near[2 + abs(dx)] < far[2 + abs(dx)]
    for port in grid.side_ports(near, heading):
        lane = [port.ahead(step) for step in range(1, steps)]
        if floor.owners.get(port.ahead(steps)) == other.id and all(map(floor.is_open, lane)):
            costs = board.port_cost(one, port), board.port_cost(other, Port(*port.ahead(steps), -dx, -dy))
            scrapes = sum((x + n * dy, y + n * dx) in floor.owners for x, y in lane for n in (-1, 1))
            cost = 2 * sum(costs) + costs[not is_shorter] + shapes.MISFIT * scrapes
            options.append((cost, [port.ahead(0), port.ahead(steps)]))
    return min(options)[1] if options else None


def through(board: Board, one: Room, other: Room, via: Sequence[Square]) -> list[Square] | None:
    """None unless every stretch runs along a row or a column, through solid rock."""
    path = [_nearest(one, via[0]), *via, _nearest(other, via[-1])]
    if any((x != u) == (y != v) for (x, y), (u, v) in pairwise(path)):
        return None
    walked = grid.traced(path)
    is_clear = all(map(board.floors[one.level].is_open, walked[1:-1])) and len(set(walked)) == len(walked)
    return grid.turns(walked) if is_clear else None


def _nearest(room: Room, square: Square) -> Square:
    x, y, width, height = grid.rect_of(room)
    return min(max(square[0], x), x + width - 1), min(max(square[1], y), y + height - 1)
