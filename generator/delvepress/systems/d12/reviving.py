"""Bringing back a map that has run out of open ends before it has all its rooms."""

from collections.abc import Iterator
from itertools import islice

from delvepress.systems.d12.dead_ends import is_blind
from delvepress.systems.d12.digging import Run, draw, is_open_ground
from delvepress.systems.d12.doors import settle_covered
from delvepress.systems.d12.dungeon import End, Flight, Way
from delvepress.systems.d12.graph_paper import GraphPaper
from delvepress.systems.d12.grid import CARDINALS, Cell, rects_behind, step, turned, wall_of
from delvepress.systems.d12.rolls import Rolls
from delvepress.systems.d12.rooms import room_behind
from delvepress.systems.d12.stairs import far_end

Spot = tuple[Cell, int]
"""One side of a square, where a door might go."""

_RECENT_DEAD_ENDS = 12


def revive(sheet: GraphPaper, rolls: Rolls, level: int) -> None:
    """Add one room to a level. Every level above it must have a room already."""
    if sheet.rooms_on[level] or not _stairs_to(sheet, rolls, level):
        (cell, heading), what = _secret_spot(sheet, rolls, level)
        rolls.remark(f"level {level} has died out: a secret door reopens {what}, and a room lies behind it")
        room_behind(sheet, rolls, End(0, cell, heading, "door", secret=True), must_fit=True)
    settle_covered(sheet, rolls)


def add_way_on(sheet: GraphPaper, rolls: Rolls) -> None:
    """Stairs down from the last level, for the next region to begin at."""
    cell, heading = next(_stair_spots(sheet, rolls, len(sheet.dungeon.shares)))
    rolls.remark("no stairs lead on to the next region: the last level gets some")
    sheet.add_flight(Flight(draw(sheet, Run(cell, [step(cell, heading)]), "door"), "down"))


def wall_spots(sheet: GraphPaper, room: int) -> list[Spot]:
    """The places in a room's walls with nothing behind them."""
    return [
        (cell, heading)
        for heading in CARDINALS
        for cell in wall_of(*sheet.dungeon.rooms[room], heading)
        if sheet.takes_door(cell) and sheet.is_free(step(cell, heading)) and not sheet.has_door(cell, heading)
    ]


def _stairs_to(sheet: GraphPaper, rolls: Rolls, level: int) -> bool:
    for cell, heading in _stair_spots(sheet, rolls, level - 1):
        landing = far_end(step(cell, heading), "down")
        if is_open_ground(sheet, landing) and sheet.is_free(step(landing, heading)):
            rolls.remark(f"no stairs have reached a room on level {level}: it gets some")
            square = draw(sheet, Run(cell, [step(cell, heading)]), "door")
            sheet.add_passage(landing)
            sheet.add_way(Way(square, landing, "stairs"))
            return room_behind(sheet, rolls, End(0, landing, heading, "door"), must_fit=True)
    return False


def _stair_spots(sheet: GraphPaper, rolls: Rolls, level: int) -> Iterator[Spot]:
    """Off the newest rooms first, so that the way down lies deep in the level."""
    for room in reversed(sheet.rooms_on[level]):
        spots = rolls.stream.shuffled(wall_spots(sheet, room))
        yield from (spot for spot in spots if is_open_ground(sheet, step(*spot)))
    yield from _any_spots(sheet, level)


def _secret_spot(sheet: GraphPaper, rolls: Rolls, level: int) -> tuple[Spot, str]:
    dungeon = sheet.dungeon
    for dead_end in islice(reversed(dungeon.dead_ends.values()), _RECENT_DEAD_ENDS):
        cell = dead_end.cell
        searched = dungeon.live and dead_end.decided
        if cell[0] == level and not searched and is_blind(sheet, dead_end) and sheet.takes_door(cell):
            for side in (0, -90, 90):
                if is_roomy(sheet, spot := (cell, turned(dead_end.heading, side))):
                    del dungeon.dead_ends[dead_end.id]
                    return spot, "a dead end"
    rooms = sheet.rooms_on[level]
    while (skip := dungeon.hemmed_in.get(level, 0)) < len(rooms):
        if spots := [spot for spot in wall_spots(sheet, rooms[skip]) if is_roomy(sheet, spot)]:
            return rolls.stream.pick(spots), "a wall"
        dungeon.hemmed_in[level] = skip + 1
    return next(_any_spots(sheet, level)), "a wall"


def is_roomy(sheet: GraphPaper, spot: Spot) -> bool:
    return any(sheet.has_space(spot[0][0], rect) for rect in rects_behind(*spot, 3, 3))


def _any_spots(sheet: GraphPaper, level: int) -> Iterator[Spot]:
    """The last resort. The outermost square of a level always has a free side or an unopened door."""
    for room in reversed(sheet.rooms_on[level]):
        yield from wall_spots(sheet, room)
    doors = [end for end in sheet.dungeon.ends.values() if end.kind == "door" and end.cell[0] == level]
    yield from ((door.cell, door.heading) for door in doors)
    for plain in (True, False):
        for cell in reversed(sheet.passages_on[level]):
            if sheet.takes_door(cell) == plain:
                yield from ((cell, side) for side in CARDINALS if sheet.is_free(step(cell, side)))
