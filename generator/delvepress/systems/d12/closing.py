"""Closing the map once it has its rooms: open ends join a neighbour or are trimmed away."""

from delvepress.systems.d12.dead_ends import is_blind
from delvepress.systems.d12.digging import draw, joining, trace
from delvepress.systems.d12.doors import settle_covered
from delvepress.systems.d12.dungeon import End
from delvepress.systems.d12.graph_paper import GraphPaper
from delvepress.systems.d12.grid import Cell, is_diagonal, turned
from delvepress.systems.d12.rolls import Rolls

_REACH = 4
"""Up to 30 ft of corridor, and the square that it meets."""
_ROOMS_PER_DEAD_END = 8
_LONGEST_WALK_TO_NOTHING = 12


def close(sheet: GraphPaper, rolls: Rolls, end: End) -> None:
    """Deal with an open end on a level that wants no more rooms."""
    is_door = end.kind == "door"
    for side in (0,) if is_door else (0, -90, 90):
        run = trace(sheet, end.cell, turned(end.heading, side), _REACH)
        if run and run.meets:
            rolls.remark(f"the level has its rooms: an open {end.kind} {joining(sheet, run.meets)}")
            draw(sheet, run, "door" if is_door else "open", end.secret)
            settle_covered(sheet, rolls)
            return
    rolls.remark(f"the level has its rooms: an open {end.kind} {'is walled up' if is_door else 'stops'}")


def trim(sheet: GraphPaper, rolls: Rolls, spared: set[Cell]) -> None:
    """Rub out the corridors that lead nowhere, but for `spared` squares and a few true dead ends."""
    dungeon = sheet.dungeon
    dead_ends = _true_dead_ends(sheet, rolls)
    spared = spared | _first_corridors(sheet)
    kept = spared | {*dead_ends, *(flight.cell for flight in dungeon.flights)}
    gone = _blind_squares(sheet, kept)
    sealed = [flight.cell for flight in dungeon.flights if flight.climb == "down"]
    for cell in [*sealed, *dead_ends]:
        if cell not in spared and len(spur := _spur(sheet, cell, kept, gone)) > _LONGEST_WALK_TO_NOTHING:
            gone.update(spur)
    _rub_out(sheet, rolls, gone)


def _blind_squares(sheet: GraphPaper, kept: set[Cell]) -> set[Cell]:
    gone: set[Cell] = set()
    for cell in sheet.dungeon.passages:
        if cell not in kept and cell not in gone:
            gone.update(_spur(sheet, cell, kept, gone))
    return gone


def _rub_out(sheet: GraphPaper, rolls: Rolls, gone: set[Cell]) -> None:
    dungeon = sheet.dungeon
    if not gone:
        return
    rolls.remark(f"corridors to nowhere are trimmed: {len(gone)} square{'s' * (len(gone) > 1)}")
    dungeon.passages = [cell for cell in dungeon.passages if cell not in gone]
    dungeon.ways = [way for way in dungeon.ways if way.a not in gone and way.b not in gone]
    dungeon.flights = [flight for flight in dungeon.flights if flight.cell not in gone]
    dungeon.dead_ends = {key: end for key, end in dungeon.dead_ends.items() if end.cell not in gone}
    sheet.reindex()


def _spur(sheet: GraphPaper, tip: Cell, kept: set[Cell], gone: set[Cell]) -> list[Cell]:
    """The squares that lead only to `tip`. None do, if it is not the end of a corridor."""
    spur: list[Cell] = []
    while True:
        around = (sheet.across(way, tip) for way in sheet.ways_of(tip))
        onward = [node for node in around if node not in gone and node not in spur[-1:]]
        if len(onward) != 1:
            return spur
        spur.append(tip)
        if isinstance(onward[0], int) or onward[0] in kept:
            return spur
        tip = onward[0]


def _true_dead_ends(sheet: GraphPaper, rolls: Rolls) -> list[Cell]:
    """Those worth the walk: at the end of a corridor, not straight behind a door."""
    cells = [
        end.cell
        for end in sheet.dungeon.dead_ends.values()
        if is_blind(sheet, end) and not is_diagonal(end.heading) and sheet.ways_of(end.cell)[0].kind == "open"
    ]
    return rolls.stream.shuffled(cells)[: 1 + len(sheet.dungeon.rooms) // _ROOMS_PER_DEAD_END]


def _first_corridors(sheet: GraphPaper) -> set[Cell]:
    """The first room keeps the exits that were rolled and opened, each as far as its first door or fork."""
    cells = set()
    for way in sheet.ways_of(0):
        cell = way.b
        while sheet.is_passage(cell) and cell not in sheet.stairs:
            cells.add(cell)
            onward = [way for way in sheet.ways_of(cell) if way.a == cell and way.kind == "open"]
            if len(onward) != 1 or onward[0].b in cells:
                break
            cell = onward[0].b
    return cells
