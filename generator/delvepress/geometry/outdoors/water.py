"""The water and the walls of a land, as shapes."""

from functools import reduce

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import Course, Land, Patch
from delvepress.geometry.outdoors.curves import Points, along, area, dot, dots, line, smooth

WALLS = ("wall", "palisade", "railings")
_LARGEST_LAKE = 12_000


def frame_of(land: Land) -> BaseGeometry:
    return shapely.box(0, 0, *land.size)


def still_water(land: Land) -> BaseGeometry:
    rings = [area(smooth(ring, close=True)) for ring in land.shores if len(ring) > 2]
    return reduce(lambda water, ring: water.symmetric_difference(ring), rings) if rings else shapely.Polygon()


def rivers(land: Land) -> BaseGeometry:
    return shapely.union_all(
        [shapely.Polygon(), *(_banks(course, land) for course in courses(land, "river"))]
    )


def banks_of(land: Land, points: Points) -> NDArray[np.float64]:
    """1 or -1 for the side of the chief river that each is on; 0 in it, above its source or with no river."""
    for river in courses(land, "river")[:1]:
        curve = course_line(river)
        return np.asarray(sides_of(curve, points) * (shapely.line_locate_point(curve, dots(points)) > 0))
    return np.zeros(len(points))


def sides_of(curve: shapely.LineString, points: Points) -> NDArray[np.float64]:
    """1 or -1 for each, or 0 for one that is on the line."""
    at, heading = along(curve, shapely.line_locate_point(curve, dots(points)))
    return np.asarray(np.sign(((points - at) / heading).imag) * (abs(points - at) > 4))


def ridges(land: Land) -> BaseGeometry:
    """Whole, before any way is cut through them."""
    bands = [course_line(it).buffer(it.width / 2, quad_segs=2) for it in courses(land, "cliff")]
    return shapely.union_all([shapely.Polygon(), *bands])


def barriers(land: Land) -> BaseGeometry:
    """Whatever on dry land cannot be walked through."""
    found = courses(land, *WALLS, "fence", "hedge", "cliff", "ravine")
    return shapely.union_all([shapely.Polygon(), *(course_line(it).buffer(it.width / 2, 2) for it in found)])


def patch_shape(patch: Patch) -> BaseGeometry:
    return shapely.union_all(
        [shapely.Polygon(), *(area(smooth(it, True, 1)) for it in patch.rings if len(it) > 2)]
    )


def all_water(land: Land) -> BaseGeometry:
    return still_water(land).union(rivers(land))


def courses(land: Land, *kinds: str) -> list[Course]:
    return [course for course in land.courses if course.kind in kinds and len(set(course.path)) > 1]


def course_line(course: Course) -> shapely.LineString:
    """Walls run straight from corner to corner."""
    return line(smooth(course.path, rounds=0 if course.kind in (*WALLS, "fence", "line") else 2))


def walls(land: Land) -> BaseGeometry:
    return shapely.MultiLineString([course_line(course) for course in courses(land, *WALLS)])


def _banks(river: Course, land: Land) -> BaseGeometry:
    """One that rises on the map starts as a trickle, unless it comes out of a lake."""
    middle = smooth(river.path)
    rises = frame_of(land).contains(dot(middle[0])) and not any(
        shapely.Polygon(ring).contains(dot(middle[0])) and shapely.Polygon(ring).area < _LARGEST_LAKE
        for ring in land.shores
        if len(ring) > 2
    )
    half = river.width / 2 * np.linspace(0.04 if rises else 0.7, 1, len(middle)) ** 0.45
    heading = np.gradient(middle)
    aside = heading / np.maximum(abs(heading), 1e-9) * 1j * half
    return area(np.concatenate([middle + aside, (middle - aside)[::-1]]))
