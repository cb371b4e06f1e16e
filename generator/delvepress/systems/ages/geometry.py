"""Whole-number geometry, so that every machine draws the same world."""

from collections.abc import Iterable
from math import isqrt

from delvepress.systems.ages.world import Place

Point = tuple[int, int]
FULL_TURN = 4_000_000


def square_distance(a: Point, b: Point) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def distance(a: Point, b: Point) -> int:
    return isqrt(square_distance(a, b))


def gap(a: Place, b: Place) -> int:
    """The rock between two places."""
    return max(0, distance(a.xy, b.xy) - a.radius - b.radius)


def nearest(places: Iterable[Place], point: Point) -> Place | None:
    return min(places, key=lambda place: square_distance(place.xy, point), default=None)


def along(a: Point, b: Point, part: int, whole: int) -> Point:
    return a[0] + (b[0] - a[0]) * part // whole, a[1] + (b[1] - a[1]) * part // whole


def closest_on(a: Point, b: Point, point: Point) -> Point:
    """The point of the segment from `a` to `b` that is nearest to `point`."""
    whole = square_distance(a, b)
    part = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])
    return along(a, b, min(max(part, 0), whole), whole) if whole else a


def crossing(a: Point, b: Point, c: Point, d: Point) -> Point | None:
    """Where the segments ab and cd cross, ends aside."""
    whole = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0])
    on_ab = (c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0])
    on_cd = (c[0] - a[0]) * (b[1] - a[1]) - (c[1] - a[1]) * (b[0] - a[0])
    if whole < 0:
        whole, on_ab, on_cd = -whole, -on_ab, -on_cd
    return along(c, d, on_cd, whole) if 0 < on_ab < whole and 0 < on_cd < whole else None


def bearing(origin: Point, target: Point) -> int:
    """Grows clockwise on the sheet from east, up to FULL_TURN. It orders directions; it is not an angle."""
    dx, dy = target[0] - origin[0], target[1] - origin[1]
    quarter = FULL_TURN // 4
    slope = dy * quarter // (abs(dx) + abs(dy) or 1)
    return (slope if dx >= 0 else 2 * quarter - slope) % FULL_TURN
