"""Giving each place of a flowchart a column and a row, so that linked places sit side by side."""

import math
from collections import defaultdict, deque

from delvepress.adventure.places import Square
from delvepress.maps.jitter import hand
from delvepress.maps.storeys import Storey

_AROUND = ((0, 1), (1, 0), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
_FILL = 0.8
"""The share of cells that hold a place; the rest give the links room."""


def lay_out(storey: Storey) -> dict[str, Square]:
    """The author's `at` is kept where it is given, but with empty rows and columns closed up."""
    ids = [room.id for room in storey.rooms] + [corridor.id for corridor in storey.corridors]
    given: dict[Square, str] = {}
    for room in storey.rooms:
        if room.at:
            given.setdefault(room.at, room.id)
    fixed = _closed_up({room_id: cell for cell, room_id in given.items()})
    neighbours: dict[str, list[str]] = defaultdict(list)
    for link in storey.links:
        neighbours[link.from_].append(link.to)
        neighbours[link.to].append(link.from_)
    columns = 2 if len(ids) < 4 else 3 if len(ids) < 13 else 4 * max(1, round(math.sqrt(len(ids) / 36)))
    columns = max(columns, *(x + 1 for x, _ in fixed.values()), 1)
    rows = max(math.ceil(len(ids) / columns / _FILL), *(y + 1 for _, y in fixed.values()), 1)
    grid = _Grid(columns, rows, neighbours, fixed)
    loose = [area_id for area_id in _breadth_first(ids, neighbours) if area_id not in fixed]
    for area_id in loose:
        grid.seat(area_id)
    grid.shake(loose, ids[0])
    return _closed_up({area_id: grid.cells[area_id] for area_id in ids})


class _Grid:
    def __init__(
        self, columns: int, rows: int, neighbours: dict[str, list[str]], fixed: dict[str, Square]
    ) -> None:
        self.columns, self.rows, self.neighbours, self.fixed = columns, rows, neighbours, fixed
        self.cells = dict(fixed)
        self.holders = {cell: area_id for area_id, cell in fixed.items()}

    def seat(self, area_id: str) -> None:
        placed = [self.cells[other] for other in self.neighbours[area_id] if other in self.cells]
        x, y = placed[0] if placed else ((self.columns - 1) // 2, 0)
        free: list[Square] = []
        reach = 1
        while not free:
            near = [
                (x + east, y + south)
                for south in range(-reach, reach + 1)
                for east in range(-reach, reach + 1)
            ]
            free = [cell for cell in near if self._on_grid(cell) and cell not in self.holders]
            reach *= 2
        cell = min(free, key=lambda cell: (self._strain(area_id, cell), cell[1], abs(cell[0] - x)))
        self.cells[area_id], self.holders[cell] = cell, area_id

    def shake(self, loose: list[str], first: str) -> None:
        """Anneal: try swapping a place into a cell beside a neighbour. The way in is drawn towards the top."""
        wobble, movable = (
            hand("flowchart", len(loose)),
            [area_id for area_id in loose if self.neighbours[area_id]],
        )
        tries = len(movable) * (400 if len(movable) <= 40 else 120)
        for attempt in range(tries):
            one = movable[int(wobble.random() * len(movable))]
            friends = self.neighbours[one]
            x, y = self.cells[friends[int(wobble.random() * len(friends))]]
            east, south = _AROUND[int(wobble.random() * 8)]
            here, there = self.cells[one], (x + east, y + south)
            other = self.holders.get(there)
            if here == there or not self._on_grid(there) or other in self.fixed:
                continue
            moved = [one] if other is None else [one, other]
            before = sum(self._strain(a, self.cells[a]) + 2 * self.cells[a][1] * (a == first) for a in moved)
            self._swap(here, there)
            after = sum(self._strain(a, self.cells[a]) + 2 * self.cells[a][1] * (a == first) for a in moved)
            if after - before > 5 * (1 - attempt / tries) ** 2 * wobble.random() ** 2:
                self._swap(here, there)

    def _swap(self, one: Square, other: Square) -> None:
        for area_id, cell in ((self.holders.pop(one, None), other), (self.holders.pop(other, None), one)):
            if area_id is not None:
                self.cells[area_id], self.holders[cell] = cell, area_id

    def _on_grid(self, cell: Square) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows

    def _strain(self, area_id: str, cell: Square) -> float:
        total = 0.0
        for other in self.neighbours[area_id]:
            if at := self.cells.get(other):
                span = abs(at[0] - cell[0]) + abs(at[1] - cell[1])
                total += span + span * span / 4 + (span > 1)
        return total


def _breadth_first(ids: list[str], neighbours: dict[str, list[str]]) -> list[str]:
    order: dict[str, None] = {}
    for start in ids:
        waiting = deque([start])
        while waiting:
            if (here := waiting.popleft()) not in order:
                order[here] = None
                waiting += neighbours[here]
    return list(order)


def _closed_up(cells: dict[str, Square]) -> dict[str, Square]:
    columns, rows = (
        {line: index for index, line in enumerate(sorted({cell[axis] for cell in cells.values()}))}
        for axis in (0, 1)
    )
    return {area_id: (columns[x], rows[y]) for area_id, (x, y) in cells.items()}
