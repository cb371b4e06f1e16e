"""Where in a wall a door goes, and what becomes of one that is built over before it is opened."""

from delvepress.systems.d12.digging import is_open_ground, joining
from delvepress.systems.d12.dungeon import End, Way
from delvepress.systems.d12.graph_paper import GraphPaper
from delvepress.systems.d12.grid import Cell, step, turned, wall_of
from delvepress.systems.d12.rolls import Rolls


def door_square(sheet: GraphPaper, rolls: Rolls, room: int, heading: int) -> Cell | None:
    """The best square for a new door in one wall of a room, if any will do."""
    wall = wall_of(*sheet.dungeon.rooms[room], heading)
    squares = [
        cell
        for cell in wall
        if sheet.takes_door(cell)
        and not sheet.has_door(cell, heading)
        and (sheet.is_unclaimed(beyond := step(cell, heading)) or sheet.can_join(cell, beyond))
    ]

    def drawback(cell: Cell) -> tuple[bool, int, int]:
        flanks = (step(cell, turned(heading, side)) for side in (-90, 90))
        crowded = any(sheet.owner.get(flank) == room and sheet.has_door(flank, heading) for flank in flanks)
        if sheet.is_formal:
            off_centre = abs(2 * wall.index(cell) - len(wall) + 1)
            return crowded or not sheet.is_free(step(cell, heading)), off_centre, rolls.stream.die(100)
        return crowded, -_space_behind(sheet, cell, heading), rolls.stream.die(100)

    return min(squares, key=drawback, default=None)


def _space_behind(sheet: GraphPaper, cell: Cell, heading: int) -> int:
    """The free squares in a patch 3 wide and 4 deep, as far as the first thing straight ahead."""
    space = 0
    for _ in range(4):
        if not sheet.is_free(cell := step(cell, heading)):
            break
        space += 1 + sum(sheet.is_free(step(cell, turned(heading, side))) for side in (-90, 90))
    return space


def add_door(sheet: GraphPaper, rolls: Rolls, cell: Cell, heading: int, secret: bool = False) -> None:
    """A door waits its turn, unless what lies behind it is already drawn."""
    beyond = step(cell, heading)
    if sheet.is_free(beyond):
        sheet.add_end(cell, heading, "door", secret)
        return
    rolls.remark(f"the {'secret ' * secret}door {_joins(sheet, beyond)}")
    sheet.add_way(Way(cell, beyond, "door", secret))


def settle_covered(sheet: GraphPaper, rolls: Rolls) -> None:
    """Unopened doors that now have something behind them open on to it, move aside, or are walled up."""
    covered, sheet.covered = sheet.covered, []
    for end_id in covered:
        if end_id not in sheet.dungeon.ends:
            continue
        end = sheet.take_end(end_id)
        beyond = end.beyond
        if sheet.has_door(end.cell, end.heading):
            continue
        if sheet.can_join(end.cell, beyond) and not (sheet.is_formal and _moved_aside(sheet, end)):
            rolls.remark(f"an unopened door now {_joins(sheet, beyond)}")
            sheet.add_way(Way(end.cell, beyond, "door", end.secret))
        elif moved := _moved_aside(sheet, end):
            rolls.remark("an unopened door is built over: it slides along its wall")
            sheet.put_end(moved)
        else:
            rolls.remark("an unopened door is built over: it is walled up")


def _moved_aside(sheet: GraphPaper, end: End) -> End | None:
    if not sheet.is_room(end.cell):
        return None
    for cell in wall_of(*sheet.dungeon.rooms[sheet.owner[end.cell]], end.heading):
        unused = sheet.takes_door(cell) and not sheet.has_door(cell, end.heading)
        if unused and is_open_ground(sheet, step(cell, end.heading)):
            return end._replace(cell=cell)
    return None


def _joins(sheet: GraphPaper, beyond: Cell) -> str:
    return joining(sheet, beyond).removesuffix(" by a door") + " that is already there"
