"""A map of streets for a virtual tabletop: its buildings and walls block sight."""

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.geometry.outdoors.streets.plots import ROOFED
from delvepress.geometry.outdoors.water import course_line, courses
from delvepress.maps import svg
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.kind import OutdoorPainter
from delvepress.maps.outdoors.streets.walls import standing
from delvepress.maps.view import PER_MM, lines_of, points_of

SQUARE = 5
"""Units of land: ten feet."""
_UNIT_MM = 0.36


def streets_for_tabletop(painter: OutdoorPainter) -> tuple[str, tuple[int, int], list[list[complex]]]:
    """Its picture, its size in squares, and its walls in squares."""
    scene = painter.easel.scene
    columns, rows = (side // SQUARE for side in scene.land.size)
    canvas = Canvas((0, 0, columns * SQUARE, rows * SQUARE), _UNIT_MM, painter.style)
    size_mm = canvas.paper[2] / PER_MM, canvas.paper[3] / PER_MM
    picture = svg.document(painter.easel.paint(canvas, bare=True).body, *size_mm, per_mm=PER_MM)
    solid: list[BaseGeometry] = [shape for _, shape in scene.roofs]
    solid += [place.outline for place in scene.places.values() if place.picture in ROOFED]
    blocks = shapely.union_all([shapely.Polygon(), *solid]).simplify(0.5)
    walls = [standing(scene, course_line(wall)) for wall in courses(scene.land, "wall", "palisade")]
    lines = [line for shape in (blocks, *walls) for line in lines_of(shape)]
    return picture, (columns, rows), [[point / SQUARE for point in points_of(line)] for line in lines]
