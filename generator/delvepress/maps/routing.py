"""Finding room on a plan for the passages and stairs that an author left undrawn. No dice are rolled."""

import heapq
from collections.abc import Sequence
from itertools import count, pairwise

from delvepress.adventure.exits import squares_along
from delvepress.adventure.places import Rect, Square

_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
_DETOUR = 10
"""How far a passage may stray outside the box around its ends."""
_MOST_TRIES = 40_000


class Ground:
    """The squares of one level, and what is in them."""

    def __init__(self) -> None:
        self.owners: dict[Square, str] = {}
        self.areas: dict[str, list[Square]] = {}
        self._used: set[Square] = set()
        """Squares of rooms that have a door or stair."""
        self._crossings: set[Square] = set()
        """The midpoints, doubled, of steps that ways already take."""
        self._grazed: set[Square] = set()
        """Squares that a diagonal spills into."""

    def add(self, area_id: str, squares: Sequence[Square]) -> bool:
        """False, and nothing is added, if some of the squares are taken."""
        if not squares or any(square in self.owners for square in squares):
            return False
        self.areas[area_id] = list(squares)
        self.owners.update(dict.fromkeys(squares, area_id))
        return True

    def claim(self, path: Sequence[Square], start: str, end: str | None = None) -> bool:
        """Take a path if it leaves `start` and meets nothing but `end`."""
        if not is_drawable(path):
            return False
        squares = list(squares_along(path))
        owners = [self.owners.get(square) for square in squares]
        if owners[0] != start or (end and owners[-1] != end):
            return False
        first = next((index for index, owner in enumerate(owners) if owner != start), len(owners))
        last = owners.index(end) if end else len(owners)
        steps = [(a[0] + b[0], a[1] + b[1]) for a, b in pairwise(squares[first - 1 : last + 1])]
        if any(owners[first:last]) or any(owner != end for owner in owners[last:]):
            return False
        if not self._crossings.isdisjoint(steps):
            return False
        self._crossings.update(steps)
        self.note_diagonals(squares[first - 1 : last + 1])
        self._used.update(squares[first - 1 : last + 1])
        self.owners.update(dict.fromkeys(squares[first:last], "\0passage"))
        return True

    def note_diagonals(self, path: Sequence[Square]) -> None:
        for (x, y), (next_x, next_y) in pairwise(squares_along(path)):
            if x != next_x and y != next_y:
                self._grazed.update([(x, next_y), (next_x, y)])

    def _blocked(self, square: Square) -> bool:
        return square in self.owners or square in self._grazed

    def route(self, start: str, end: str) -> list[Square]:
        """The straightest way between two areas that crosses nothing, if there is one."""
        goal = _bounds(self.areas[end])
        left, top, right, bottom = _bounds(self.areas[start] + self.areas[end])
        order = count()
        queue: list[tuple[float, int, float, tuple[Square, Square], tuple[Square, Square] | None]] = []
        for square, step, cost in self._doorways(start):
            state = (square[0] + step[0], square[1] + step[1]), step
            heapq.heappush(queue, (cost + _distance(state[0], goal), next(order), cost, state, None))
        came_from: dict[tuple[Square, Square], tuple[Square, Square] | None] = {}
        arrivals = {(square, (-step[0], -step[1])): cost for square, step, cost in self._doorways(end)}
        while queue and len(came_from) < _MOST_TRIES:
            _, _, cost, state, before = heapq.heappop(queue)
            if state in came_from:
                continue
            came_from[state] = before
            (x, y), heading = state
            if state in arrivals:
                return _walk_back(state, came_from)
            if self._blocked((x, y)) or _distance((x, y), (left, top, right, bottom)) > _DETOUR:
                continue
            crowding = sum((x + east, y + south) in self.owners for east, south in _STEPS)
            for step in _STEPS:
                onward = (x + step[0], y + step[1]), step
                more = cost + 1 + 2.5 * (step != heading) + 0.8 * crowding + arrivals.get(onward, 0)
                heapq.heappush(queue, (more + _distance(onward[0], goal), next(order), more, onward, state))
        return []

    def way_out(self, area_id: str) -> list[Square]:
        """One square out through the wall that has the most open ground beyond it; else a square inside."""
        best, least = self.spot(area_id), float("inf")
        for (x, y), (east, south), cost in self._doorways(area_id):
            clear = 0
            while clear < 12 and not self._blocked((x + east * (clear + 1), y + south * (clear + 1))):
                clear += 1
            flanked = sum(
                (x + east + south * side, y + south + east * side) in self.owners for side in (1, -1)
            )
            if clear and cost + flanked - clear < least:
                best, least = [(x, y), (x + east, y + south)], cost + flanked - clear
        return best

    def spot(self, area_id: str) -> list[Square]:
        """A free square for a stair: by a wall, and next to a corner, which odd shapes may lack."""
        left, top, right, bottom = _bounds(self.areas[area_id])

        def unfitness(square: Square) -> tuple[bool, bool, float]:
            x, y = square
            off_middle = min(abs(x - (left + right) / 2), abs(y - (top + bottom) / 2))
            return square in self._used, x not in (left, right) and y not in (top, bottom), off_middle

        return [min(self.areas[area_id], key=unfitness)]

    def free_near(self, square: Square) -> Square:
        """The nearest square with nothing in it or beside it."""
        for reach in count():
            for east in range(-reach, reach + 1):
                for south in dict.fromkeys((reach - abs(east), abs(east) - reach)):
                    x, y = square[0] + east, square[1] + south
                    if not any((x + a, y + b) in self.owners for a in (-1, 0, 1) for b in (-1, 0, 1)):
                        return x, y
        raise AssertionError

    def _doorways(self, area_id: str) -> list[tuple[Square, Square, float]]:
        """Each place where a door could go, with a cost that favours the middle of a wall."""
        left, top, right, bottom = _bounds(self.areas[area_id])
        doorways = []
        for x, y in self.areas[area_id]:
            for east, south in _STEPS:
                if (
                    self.owners.get((x + east, y + south)) != area_id
                    and (2 * x + east, 2 * y + south) not in self._crossings
                ):
                    off_middle = abs(y - (top + bottom) / 2) if east else abs(x - (left + right) / 2)
                    doorways.append(((x, y), (east, south), 0.6 * off_middle + 4 * ((x, y) in self._used)))
        return doorways


def squares_of(rect: Rect) -> list[Square]:
    left, top, width, height = rect
    return [(x, y) for y in range(top, top + height) for x in range(left, left + width)]


def is_drawable(path: Sequence[Square]) -> bool:
    """Every stretch runs along a row, a column or a true diagonal, and is of a sane length."""
    stretches = [(abs(b[0] - a[0]), abs(b[1] - a[1])) for a, b in pairwise(path)]
    return bool(path) and all((not x or not y or x == y) and max(x, y) <= 2000 for x, y in stretches)


def _bounds(squares: Sequence[Square]) -> Rect:
    xs, ys = zip(*squares, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _distance(square: Square, bounds: Rect) -> int:
    return max(bounds[0] - square[0], 0, square[0] - bounds[2]) + max(
        bounds[1] - square[1], 0, square[1] - bounds[3]
    )


def _walk_back(
    state: tuple[Square, Square], came_from: dict[tuple[Square, Square], tuple[Square, Square] | None]
) -> list[Square]:
    turns = [state[0]]
    while (before := came_from[state]) is not None:
        if before[1] != state[1]:
            turns.append(before[0])
        state = before
    (x, y), (east, south) = state
    return [(x - east, y - south), *reversed(turns)]
