"""Rooms: table A twice, table B, and table B.1 for each exit."""

from delvepress.geometry.grid import distance
from delvepress.systems.d12.doors import add_door, door_square, settle_covered
from delvepress.systems.d12.dungeon import Chamber, End, Way
from delvepress.systems.d12.graph_paper import GraphPaper, Node
from delvepress.systems.d12.grid import NORTH, Rect, cells_of, rects_behind, remoteness
from delvepress.systems.d12.rolls import TRIES, Rolls

_SHARED_WALL = 5


def first_room(sheet: GraphPaper, rolls: Rolls) -> None:
    length, width = rolls.sides()
    room = sheet.add_room(Chamber(1, (-(width // 2), -length, width, length)))
    sheet.set_entrance((1, 0, -1))
    _roll_exits(sheet, rolls, room, NORTH)


def room_behind(sheet: GraphPaper, rolls: Rolls, door: End, must_fit: bool = False) -> bool:
    """Roll a room behind a door with a free square beyond it. False if none would fit."""
    for attempt in range(TRIES):
        if attempt:
            rolls.remark("the room does not fit: roll again")
        length, width = rolls.sides()
        if rect := _place(sheet, rolls, door, width, length):
            break
    if not rect and not must_fit:
        return False
    if not rect:
        rolls.remark("the room does not fit: it is cut down to size")
    while not rect:
        length, width = (length - 1, width) if length > width else (length, max(width - 1, 1))
        rect = _place(sheet, rolls, door, width, length, must_fit=True)
    room = sheet.add_room(Chamber(door.cell[0], rect))
    sheet.add_way(Way(door.cell, door.beyond, "door", door.secret))
    settle_covered(sheet, rolls)
    _roll_exits(sheet, rolls, room, door.heading)
    return True


def _place(
    sheet: GraphPaper, rolls: Rolls, door: End, width: int, length: int, must_fit: bool = False
) -> Rect | None:
    """The dice leave a room's place along its wall open. Leaning towards mid-sheet keeps the map small."""
    level, source = door.cell[0], sheet.node(door.cell)

    def fits(rect: Rect) -> bool:
        return sheet.has_space(level, rect) or (width == length == 1 and must_fit)

    def hides_sibling(rect: Rect) -> bool:
        return any(
            sheet.node(end.cell) == source for cell in cells_of(level, rect) for end in sheet.doors_into(cell)
        )

    choices = rects_behind(door.cell, door.heading, width, length)
    if sheet.is_formal:
        middle = len(choices) - 1
        costs = {it: abs(2 * n - middle) + _jostling(sheet, it, source) for n, it in enumerate(choices)}
        choices.sort(key=costs.__getitem__)
        return next((it for it in choices if fits(it) and not hides_sibling(it)), None) or next(
            filter(fits, choices), None
        )
    choices.sort(key=lambda rect: remoteness(rect) + rolls.stream.die(60))
    rect = min(filter(fits, choices), key=hides_sibling, default=None)
    if rect and rect != choices[0]:
        rolls.remark("the room slides along its wall to fit")
    return rect


def _jostling(sheet: GraphPaper, rect: Rect, source: Node) -> int:
    rooms = sheet.dungeon.rooms
    return _SHARED_WALL * sum(distance(rect, it.rect) <= 1 for n, it in enumerate(rooms) if n != source)


def _roll_exits(sheet: GraphPaper, rolls: Rolls, room: int, facing: int) -> None:
    for _ in range(rolls.exits(first=room == 0)):
        for attempt in range(TRIES):
            if attempt:
                rolls.remark("that wall has no place for the exit: roll again")
            heading = rolls.wall(facing)
            if cell := door_square(sheet, rolls, room, heading):
                add_door(sheet, rolls, cell, heading)
                break
        else:
            rolls.remark("no wall has a place for the exit: it is walled up")
