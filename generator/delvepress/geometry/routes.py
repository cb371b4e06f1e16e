"""Ways between rooms that already stand. Each is proposed here; the caller adds it to the board."""

import heapq
from collections.abc import Sequence

from delvepress.adventure.places import Link, Opening, Room, Square
from delvepress.dice.stream import Stream
from delvepress.geometry import grid, shapes
from delvepress.geometry.board import Board
from delvepress.geometry.grid import Port
from delvepress.source.vocabulary import LinkKind

_STEP, _BEND, _SCRAPE = 3, 7, 3


def link(
    one: Room, other: Room, path: Sequence[Square], kind: LinkKind = "door", arrival: Sequence[Square] = ()
) -> Link:
    return Link.model_validate(
        {"from": one.id, "to": other.id, "kind": kind, "path": path, "arrival": arrival}
    )


def passage(
    board: Board, one: Room, other: Room, reach: int, start: Port | None = None, end: Port | None = None
) -> Link | None:
    """The best door or passage of at most `reach` squares, from and to given doors if they are fixed.

    A fixed door has the square outside it reserved, which only its own passage may use.
    """
    floor, goal = board.floors[one.level], grid.rect_of(other)
    if one.level != other.level or grid.distance(grid.rect_of(one), goal) > reach + 1:
        return None
    reserved = {port.ahead(1) for port in (start, end) if port}
    # Each entry is a walk about to take one more step: estimate, cost so far, heading, squares.
    queue: list[tuple[int, int, Square, tuple[Square, ...]]] = []
    for port in [start] if start else grid.ports(grid.rect_of(one)):
        cost = 0 if start else board.port_cost(one, port)
        queue.append((cost, cost, (port.dx, port.dy), (port.ahead(0),)))
    heapq.heapify(queue)
    seen: set[tuple[Square, Square]] = set()
    while queue:
        _, cost, (dx, dy), walked = heapq.heappop(queue)
        if not (dx or dy):
            return link(one, other, grid.turns(walked))
        x, y = here = (walked[-1][0] + dx, walked[-1][1] + dy)
        if floor.owners.get(here) == other.id:
            door = Port(x, y, -dx, -dy)
            if door == end or (end is None and door not in board.doors[other.id]):
                cost += 0 if end else board.port_cost(other, door)
                heapq.heappush(queue, (cost, cost, (0, 0), (*walked, here)))
            continue
        if (here, (dx, dy)) in seen or here in walked or not (here in reserved or floor.is_open(here)):
            continue
        left = grid.distance((x, y, 1, 1), goal) - 1
        if len(walked) + left > reach:
            continue
        seen.add((here, (dx, dy)))
        cost += _STEP + _SCRAPE * (((x + dy, y + dx) in floor.owners) + ((x - dy, y - dx) in floor.owners))
        for heading, extra in (((dx, dy), 0), ((dy, dx), _BEND), ((-dy, -dx), _BEND)):
            heapq.heappush(queue, (cost + extra + left * _STEP, cost + extra, heading, (*walked, here)))
    return None


def staircase(board: Board, one: Room, other: Room) -> Link | None:
    """Stairs on a square that lies inside both rooms, if they are a level apart and have one free."""
    if abs(one.level - other.level) != 1 or not board.stairless.isdisjoint((one.id, other.id)):
        return None
    below = board.floors[other.level].owners
    options = [
        (board.stair_cost(one, square) + board.stair_cost(other, square), square)
        for square in grid.squares(grid.rect_of(one))
        if below.get(square) == other.id
    ]
    if not options or min(options)[0] >= shapes.MISFIT:
        return None
    return link(one, other, [min(options)[1]], "stairs")


def stair_passage(board: Board, one: Room, other: Room, reach: int = 8) -> Link | None:
    """Stairs inside one room that come out in a short straight passage to the other, a level away."""
    if abs(one.level - other.level) != 1:
        return None
    options = []
    for inner, outer in ((one, other), (other, one)):
        for port in grid.ports(grid.rect_of(outer)):
            for steps in range(1, reach + 1):
                if not board.floors[outer.level].is_open(at := port.ahead(steps)):
                    break
                if board.floors[inner.level].owners.get(at) == inner.id:
                    cost = board.stair_cost(inner, at) + board.port_cost(outer, port) + steps
                    ends = [[at], [port.ahead(0), at]]
                    options.append((cost, ends if inner is one else ends[::-1]))
    if not options or min(options)[0] >= shapes.MISFIT:
        return None
    path, arrival = min(options)[1]
    return link(one, other, path, "stairs", arrival)


def crawlway(board: Board, one: Room, other: Room) -> Link:
    """The way that is always possible: a pair of trapdoors, or a slanting shaft between levels."""
    kind: LinkKind = "trapdoor" if one.level == other.level else "shaft"
    return link(one, other, [board.stair_square(one)], kind, [board.stair_square(other)])


def any_way(board: Board, one: Room, other: Room, reach: int = 16) -> Link:
    return (
        passage(board, one, other, reach)
        or staircase(board, one, other)
        or stair_passage(board, one, other)
        or crawlway(board, one, other)
    )


def way_out(board: Board, room: Room, ground: int, stream: Stream) -> Opening:
    """A door with nothing but open ground before it, or else a climb towards the level `ground`."""
    floor = board.floors[room.level]
    if room.level == ground:
        clear = [port for port in stream.shuffled(grid.ports(grid.rect_of(room))) if floor.sees_out(port)]
        clear = [port for port in clear if board.port_cost(room, port) < shapes.MISFIT]
        if clear:
            port = min(clear, key=lambda port: board.port_cost(room, port) + 6 * _hemmed(board, room, port))
            return Opening(at=room.id, path=[port.ahead(0), port.ahead(1)])
    kinds: tuple[LinkKind, ...] = ("stairs", "stairs", "ladder")
    return Opening(
        at=room.id,
        kind=stream.pick(kinds),
        climb="down" if room.level < ground else "up",
        path=[board.stair_square(room)],
    )


def _hemmed(board: Board, room: Room, port: Port) -> int:
    """How many of the lines beside a door's own run into something."""
    beside = [Port(port.x + n * port.dy, port.y + n * port.dx, port.dx, port.dy) for n in (-2, -1, 1, 2)]
    return sum(not board.floors[room.level].sees_out(line) for line in beside)
