"""Squares, rectangles and paths."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from delvepress.adventure.places import Rect, Room, Square

NORTH, EAST, SOUTH, WEST = HEADINGS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Port(NamedTuple):
    """A place for a door: a square by a room's wall, and the heading out through that wall."""

    x: int
    y: int
    dx: int
    dy: int

    @classmethod
    def of(cls, path: Sequence[Square]) -> "Port":
        """Where a path leaves its first square."""
        (x, y), (to_x, to_y) = path[:2]
        return cls(x, y, sign(to_x - x), sign(to_y - y))

    def ahead(self, steps: int) -> Square:
        return self.x + self.dx * steps, self.y + self.dy * steps

    def lane(self, first: int, last: int) -> Rect:
        """The squares straight ahead, from so many steps to so many."""
        return union((*self.ahead(first), 1, 1), (*self.ahead(last), 1, 1))


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def rect_of(room: Room) -> Rect:
    assert room.rect is not None, f"{room.id} is not on a floor plan"
    return room.rect


def squares(rect: Rect) -> Iterator[Square]:
    x, y, width, height = rect
    return product(range(x, x + width), range(y, y + height))


def moved(rect: Rect, x: int, y: int) -> Rect:
    return rect[0] + x, rect[1] + y, rect[2], rect[3]


def middle(rect: Rect) -> complex:
    return complex(rect[0] + rect[2] / 2, rect[1] + rect[3] / 2)


def swung(at: complex, turn: complex, flip: bool) -> complex:
    """Turned about the origin, after it is flipped from east to west."""
    return (-at.conjugate() if flip else at) * turn


def grown(rect: Rect, by: int) -> Rect:
    x, y, width, height = rect
    return x - by, y - by, width + 2 * by, height + 2 * by


def strip(rect: Rect, heading: Square, away: int = 1) -> Rect:
    """The line of squares along one side: its own edge at 0, just outside it at 1."""
    x, y, width, height = rect
    dx, dy = heading
    if dx:
        return (x + width - 1 + away if dx > 0 else x - away), y, 1, height
    return x, (y + height - 1 + away if dy > 0 else y - away), width, 1


def side_ports(rect: Rect, heading: Square) -> list[Port]:
    return [Port(x, y, *heading) for x, y in squares(strip(rect, heading, 0))]


def ports(rect: Rect) -> list[Port]:
    return [port for heading in HEADINGS for port in side_ports(rect, heading)]


def union(one: Rect, other: Rect) -> Rect:
    x, y = min(one[0], other[0]), min(one[1], other[1])
    right, bottom = max(one[0] + one[2], other[0] + other[2]), max(one[1] + one[3], other[1] + other[3])
    return x, y, right - x, bottom - y


def shared_area(one: Rect, other: Rect) -> int:
    (x, y, width, height), (left, top, across, down) = one, other
    if x >= left + across or left >= x + width or y >= top + down or top >= y + height:
        return 0
    return (min(x + width, left + across) - max(x, left)) * (min(y + height, top + down) - max(y, top))


def distance(one: Rect, other: Rect) -> int:
    """The steps between the nearest squares of two rectangles: 1 when they stand wall to wall."""
    across = max(one[0] - other[0] - other[2] + 1, other[0] - one[0] - one[2] + 1, 0)
    return across + max(one[1] - other[1] - other[3] + 1, other[1] - one[1] - one[3] + 1, 0)


def traced(path: Sequence[Square]) -> list[Square]:
    """Every square along a path that lists only its turns."""
    walked = list(path[:1])
    for (x, y), end in pairwise(path):
        while (x, y) != end:
            x, y = x + sign(end[0] - x), y + sign(end[1] - y)
            walked.append((x, y))
    return walked


def turns(walked: Sequence[Square]) -> list[Square]:
    """The path that lists only where a walk starts, turns and ends."""
    bends = [
        here
        for before, here, after in zip(walked, walked[1:], walked[2:], strict=False)
        if Port.of((before, here))[2:] != Port.of((here, after))[2:]
    ]
    return [walked[0], *bends, walked[-1]]
