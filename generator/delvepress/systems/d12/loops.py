"""Making sure that a map of any size offers more than one way round."""

from collections import deque
from collections.abc import Callable, Iterator

from delvepress.systems.d12.digging import Run, draw, is_open_ground
from delvepress.systems.d12.dungeon import Way
from delvepress.systems.d12.graph_paper import GraphPaper, Node
from delvepress.systems.d12.grid import Cell, cells_of, neighbours, step
from delvepress.systems.d12.reviving import wall_spots
from delvepress.systems.d12.rolls import Rolls
from delvepress.systems.d12.stairs import far_end

LOOPS_FROM = 15
"""A map with this many rooms always has a loop."""


def count_loops(sheet: GraphPaper) -> int:
    """Independent loops that pass through two rooms or more. A ring of corridor alone does not count."""
    network: dict[Node, Node] = {}
    for start in sheet.dungeon.passages:
        edge: list[Node] = [start]
        while edge:
            node = edge.pop()
            if not isinstance(node, int) and node not in network:
                network[node] = start
                edge += [sheet.across(way, node) for way in sheet.ways_of(node)]
    ends = ([sheet.node(way.a), sheet.node(way.b)] for way in sheet.dungeon.ways)
    pairs = {frozenset(network.get(node, node) for node in nodes) for nodes in ends}
    places = len(sheet.dungeon.rooms) + len(set(network.values()))
    return sum(len(pair) == 2 for pair in pairs) - places + 1


def ensure_loop(sheet: GraphPaper, rolls: Rolls) -> None:
    if len(sheet.dungeon.rooms) < LOOPS_FROM or count_loops(sheet):
        return
    for reach in (0, 3, 8, 30):
        if run := next(_shortcuts(sheet, reach), None):
            rolls.remark("the map has no loop: two rooms are joined")
            draw(sheet, run, "door")
            return
    if _back_stairs(sheet):
        rolls.remark("the map has no loop: two levels get a second flight of stairs")


def _shortcuts(sheet: GraphPaper, reach: int) -> Iterator[Run]:
    for index, room in reversed(list(enumerate(sheet.dungeon.rooms))):
        if len(sheet.rooms_on[room.level]) > 1:
            starts = [cell for cell in cells_of(*room) if sheet.takes_door(cell)]
            if run := route(sheet, starts, reach, _is_new_neighbour(sheet, index, starts)):
                yield run


def _is_new_neighbour(sheet: GraphPaper, room: int, squares: list[Cell]) -> Callable[[Cell], bool]:
    return lambda cell: sheet.owner[cell] != room and sheet.can_join(squares[0], cell)


def _back_stairs(sheet: GraphPaper) -> bool:
    """For maps with a room or two to a level, whose loop has to pass through two levels."""
    for index, room in enumerate(sheet.dungeon.rooms):
        if room.level == len(sheet.dungeon.shares):
            continue
        for cell, heading in wall_spots(sheet, index):
            square = step(cell, heading)
            landing = far_end(square, "down")
            if not is_open_ground(sheet, square) or not is_open_ground(sheet, landing):
                continue
            if run := route(sheet, [landing], 30, sheet.takes_door):
                draw(sheet, Run(cell, [square]), "door")
                sheet.add_passage(landing)
                sheet.add_way(Way(square, landing, "stairs"))
                draw(sheet, run)
                return True
    return False


def route(sheet: GraphPaper, starts: list[Cell], reach: int, wanted: Callable[[Cell], bool]) -> Run | None:
    """The shortest corridor, of up to `reach` squares, from any of `starts` to a wanted square of a room."""
    queue = deque(Run(start, []) for start in starts)
    seen = set(starts)
    while queue:
        origin, squares, _ = queue.popleft()
        for cell in neighbours(squares[-1] if squares else origin):
            if sheet.is_room(cell) and wanted(cell):
                return Run(origin, squares, cell)
            if cell not in seen and len(squares) < reach and is_open_ground(sheet, cell):
                seen.add(cell)
                queue.append(Run(origin, [*squares, cell]))
    return None
