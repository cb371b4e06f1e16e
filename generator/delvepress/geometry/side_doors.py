"""Back doors and blind passages, put into the walls of a finished plan."""

import math

from delvepress.adventure.model import Region
from delvepress.adventure.places import Opening, Room
from delvepress.adventure.structure import Fixture
from delvepress.geometry import grid, shapes
from delvepress.geometry.board import Board
from delvepress.geometry.built.mask import Mask
from delvepress.geometry.extra import board_of
from delvepress.geometry.grid import Port

_BLIND_PASSAGE = 2
"""In squares."""
_FACING_THE_FRONT, _EACH_NEIGHBOUR, _SHARED_WALL = 10, 3, 8
_INTO_THE_WORKS = 100


def side_door(
    region: Region, room_id: str, is_blocked: bool, may_climb: bool, for_carts: bool = False
) -> Opening | None:
    """Added to the region. None if no wall of the room is free, or if a building would have a blind passage."""
    board = board_of(region)
    room = board.rooms[room_id]
    if may_climb and not is_blocked:
        climb = "down" if room.level < region.rooms[0].level else "up"
        made = Opening(at=room_id, kind="ladder", path=[board.stair_square(room)], climb=climb)
    elif port := _best_port(region, board, room, is_blocked, for_carts):
        made = Opening(at=room_id, path=[port.ahead(0), port.ahead(_BLIND_PASSAGE if is_blocked else 1)])
        made.leads, made.kind = ("blocked", "open") if is_blocked else ("outside", "door")
    else:
        return None
    region.openings.append(made)
    return made


def _best_port(region: Region, board: Board, room: Room, is_blocked: bool, for_carts: bool) -> Port | None:
    floor, front = board.floors[room.level], region.openings[0].path
    if is_blocked and region.structure:
        return None
    costs = {}
    for port in grid.ports(grid.rect_of(room)):
        ahead = port.lane(1, _BLIND_PASSAGE + 1)
        cost = board.port_cost(room, port)
        if cost < shapes.MISFIT and (floor.is_free(ahead) if is_blocked else floor.sees_out(port)):
            cost += _EACH_NEIGHBOUR * floor.taken(grid.grown(port.lane(2, _BLIND_PASSAGE + 1), 1))
            cost += _SHARED_WALL * any(door[2:] == port[2:] for door in board.doors[room.id])
            cost += _INTO_THE_WORKS * _is_into_the_works(region, port)
            cost += shapes.MISFIT * any(_opens_on(port, it) for it in region.fixtures)
            is_in_front = len(front) > 1 and Port.of(front)[2:] == port[2:]
            # Carts come from the road.
            costs[port] = cost + _FACING_THE_FRONT * (is_in_front != for_carts)
    return min(costs, key=costs.__getitem__, default=None)


def _opens_on(port: Port, fixture: Fixture) -> bool:
    """A mill's race, a church's apse or a keep's solid tower."""
    across, down = (abs(at + 0.5 - middle) for at, middle in zip(port.ahead(1), fixture.at, strict=True))
    if fixture.kind == "pier":
        return math.hypot(across, down) < fixture.size / 2 + 1
    return across < 1 and (fixture.kind == "wheel" or (fixture.kind == "apse" and down < fixture.size))


def _is_into_the_works(region: Region, port: Port) -> bool:
    """It would open on a hull's tanks, or on an engine, a fin or the like."""
    if not (region.structure and region.structure.has_voids):
        return False
    x, y = port.ahead(1)
    is_near = any(math.dist(it.at, (x + 0.5, y + 0.5)) < 2.6 for it in region.fixtures)
    return is_near or Mask(region.structure.outline).is_whole((x, y))
