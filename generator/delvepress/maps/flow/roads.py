"""Routing a flowchart's links around its boxes.

Roads run on a lattice with six lines to a cell each way: three lanes of gutter, then three across the box.
"""

import heapq
from collections.abc import Collection
from itertools import count, pairwise

from delvepress.adventure.places import Square

LINES = 6
_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
_MOST_TRIES = 6000


class Roads:
    def __init__(self, boxes: Collection[Square], columns: int, rows: int) -> None:
        self._boxes = set(boxes)
        self._size = columns * LINES + 3, rows * LINES + 3
        self._taken: dict[Square, Square | None] = {}
        """The heading of the road that runs straight through a point, or None where nothing may cross."""
        self.crossed = False
        """Whether the last road passes over another."""

    def stub(self, cell: Square) -> tuple[Square, Square] | None:
        """A free side of a box for a way in: the point on the box, and the heading away from it."""
        sides: list[tuple[bool, int, list[Square], Square]] = []
        for east, south in ((0, -1), (-1, 0), (1, 0), (0, 1)):
            port = cell[0] * LINES + 4 + east, cell[1] * LINES + 4 + south
            run = [(port[0] + east * step, port[1] + south * step) for step in range(4)]
            if not any(point in self._taken for point in run):
                sides.append(
                    ((cell[0] + east, cell[1] + south) in self._boxes, len(sides), run, (east, south))
                )
        if not sides or min(sides)[0]:
            return None
        _, _, run, heading = min(sides)
        self._taken.update(dict.fromkeys(run))
        return run[0], heading

    def route(self, start: Square, end: Square) -> list[Square]:
        """The lattice points where a road starts, turns and ends; none if it is hemmed in."""
        order, goal = count(), (end[0] * LINES + 4, end[1] * LINES + 4)
        queue: list[tuple[float, int, float, tuple[Square, ...], Square]] = []
        for east, south in _STEPS:
            for side in (0, -1, 1):
                port = (
                    start[0] * LINES + 4 + east + side * abs(south),
                    start[1] * LINES + 4 + south + side * abs(east),
                )
                heapq.heappush(
                    queue,
                    (
                        0,
                        next(order),
                        abs(side) * 2.5,
                        (port, (port[0] + east, port[1] + south)),
                        (east, south),
                    ),
                )
        seen: set[tuple[Square, Square]] = set()
        while queue and len(seen) < _MOST_TRIES:
            _, _, cost, path, heading = heapq.heappop(queue)
            x, y = point = path[-1]
            box = self._box_at(point)
            if box == end:
                return self._take(path)
            if (point, heading) in seen or box is not None or not self._passable(point, heading):
                continue
            seen.add((point, heading))
            for step in [heading] if point in self._taken else _STEPS:
                onward = x + step[0], y + step[1]
                off_centre = (onward[0] if step[1] else onward[1]) % 3 != 1
                more = cost + 1 + 3 * (step != heading) + 9 * (point in self._taken) + 0.2 * off_centre
                more += 2.5 * (off_centre and self._box_at(onward) == end)
                left = max(0, abs(onward[0] - goal[0]) - 1) + max(0, abs(onward[1] - goal[1]) - 1)
                if step != (-heading[0], -heading[1]):
                    heapq.heappush(queue, (more + left, next(order), more, (*path, onward), step))
        return []

    def _box_at(self, point: Square) -> Square | None:
        cell = point[0] // LINES, point[1] // LINES
        return cell if point[0] % LINES > 2 and point[1] % LINES > 2 and cell in self._boxes else None

    def _passable(self, point: Square, heading: Square) -> bool:
        if not (0 <= point[0] < self._size[0] and 0 <= point[1] < self._size[1]):
            return False
        if point not in self._taken:
            return True
        other = self._taken[point]
        return other is not None and bool(other[0]) != bool(heading[0])

    def _take(self, path: tuple[Square, ...]) -> list[Square]:
        headings = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
        self.crossed = any(point in self._taken for point in path[1:-1])
        turns = [path[0]]
        for point, (before, after) in zip(path[1:-1], pairwise(headings), strict=True):
            self._taken[point] = before if before == after and point not in self._taken else None
            if before != after:
                turns.append(point)
        return [*turns, path[-1]]
