"""The outline of a room, and the roughness of natural rock."""

import cmath
import math
from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.places import Rect, Room, Square
from delvepress.adventure.structure import Structure
from delvepress.maps.jitter import hand
from delvepress.maps.pen import Box, middle_of
from delvepress.maps.view import polygon_of

SEAM = 0.02
"""Every floor stops this far short of its squares, which leaves a wall between neighbours."""


def centre_of(square: Square) -> complex:
    return complex(square[0] + 0.5, square[1] + 0.5)


def box_of(rect: Rect) -> Box:
    return rect[0], rect[1], rect[0] + rect[2], rect[1] + rect[3]


def area_of(structure: Structure | None, level: int) -> BaseGeometry:
    """What lies inside the outer wall on one level."""
    if structure is None:
        return shapely.Polygon()
    blocks = shapely.union_all([shapely.box(*box_of(block)) for block in structure.floors.get(level, [])])
    return (
        blocks.intersection(hull_of(structure))
        if len(structure.outline) > 2
        else blocks.union(shapely.Polygon())
    )


def hull_of(structure: Structure) -> BaseGeometry:
    return shapely.Polygon(structure.outline).buffer(0)


def room_outline(room: Room, rect: Rect, cave: bool, doorways: Sequence[Square]) -> BaseGeometry:
    """`doorways` are the squares where plain ways come in: an ell or an apse turns to keep them."""
    width, height = rect[2:]
    centre = middle_of(box_of(rect))
    half = complex(width / 2 - SEAM, height / 2 - SEAM)
    narrow = min(width, height)
    if cave and narrow > 1 and room.shape in ("rect", "irregular", "round", "octagon"):
        options = [_cavern(room, half)]
    elif room.shape == "round":
        options = [[_stretch(cmath.rect(1, math.tau * step / 40), half) for step in range(40)]]
    elif narrow < 2 or room.shape == "rect":
        options = [_mirrored([half])]
    elif room.shape == "octagon":
        cut = round(narrow * 0.29 * 2) / 2
        options = [_mirrored([half - cut * 1j, half - cut])]
    elif room.shape == "cross":
        notch = complex(_arm(width), _arm(height))
        options = [_mirrored([half - notch.imag * 1j, half - notch, half - notch.real])]
    elif room.shape == "ell":
        options = _ells(half, complex(width // 2, height // 2))
    elif room.shape == "apse":
        options = _apses(half)
    else:
        options = [_crooked(room, half)]
    first = int(hand(room.id, "facing").random() * len(options))
    shapes = [polygon_of(centre + point for point in option) for option in options[first:] + options[:first]]

    def welcome(shape: BaseGeometry) -> tuple[int, float, float]:
        """An apse is at the far end, so there is most floor round the doors."""
        kept = sum(bool(shapely.contains_xy(shape, x + 0.5, y + 0.5)) for x, y in doorways)
        around = [shapely.box(x - 1, y - 1, x + 2, y + 2) for x, y in doorways if room.shape == "apse"]
        # A square one can face any way, and turns its foot to the first door.
        facing = doorways[:1] if room.shape == "apse" and width == height else ()
        away = sum(shape.centroid.distance(shapely.Point(x + 0.5, y + 0.5)) for x, y in facing)
        return kept, -round(away, 2), round(sum(shape.intersection(box).area for box in around), 2)

    return max(shapes, key=welcome)


def roughen(floor: BaseGeometry) -> BaseGeometry:
    """Round the corners and gnaw at the walls. It only ever takes floor away, so neighbours stay apart."""
    smooth = shapely.orient_polygons(floor.buffer(-0.3, quad_segs=2).buffer(0.3, quad_segs=2).simplify(0.02))
    rough = []
    for polygon in shapely.get_parts(smooth.segmentize(0.36)):
        rings = [_gnawed(ring) for ring in shapely.get_rings(polygon)]
        if rings:
            rough.append(shapely.Polygon(rings[0], rings[1:]).buffer(0))
    return shapely.union_all(rough).intersection(floor).buffer(0)


def _gnawed(ring: BaseGeometry) -> list[tuple[float, float]]:
    points = (shapely.get_coordinates(ring)[:-1] @ np.array([1, 1j])).tolist()
    gnawed = []
    for before, point, after in zip(points[-1:] + points, points, points[1:] + points[:1], strict=False):
        along = (after - before) / (abs(after - before) or 1)
        x, y = point.real, point.imag
        grain = (round(x * 97) * 7919 + round(y * 89) * 104729) ** 2 % 1009 / 1009
        swell = math.sin(x * 1.9 + y * 0.7) * math.sin(y * 2.3 - x * 0.6) / 2 + 0.5
        moved = point + along * 1j * (0.11 * grain + 0.11 * swell)
        gnawed.append((moved.real, moved.imag))
    return gnawed


def _stretch(point: complex, by: complex) -> complex:
    return complex(point.real * by.real, point.imag * by.imag)


def _mirrored(quarter: list[complex]) -> list[complex]:
    """A whole outline from its south-east quarter."""
    south = quarter + [-point.conjugate() for point in reversed(quarter)]
    return south + [-point for point in south]


def _arm(side: int) -> float:
    return max(1, round(side / 4)) if side > 2 else 0.5


def _ells(half: complex, notch: complex) -> list[list[complex]]:
    ell = [
        half - notch.imag * 1j,
        half - notch,
        half - notch.real,
        -half.conjugate(),
        -half,
        half.conjugate(),
    ]
    return [[_stretch(point, flip) for point in ell] for flip in (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)]


def _apses(half: complex) -> list[list[complex]]:
    long, short = max(half.real, half.imag), min(half.real, half.imag)
    radius = short - 1 if short > 2.2 else short
    curve = [long - radius + cmath.rect(radius, math.pi * (step / 16 - 0.5)) for step in range(17)]
    shoulder, foot = complex(long - radius, short), complex(-long, short)
    apse = [*curve, shoulder, foot, foot.conjugate(), shoulder.conjugate()]
    turns = [1 + 0j] * (half.real >= half.imag) + [1j] * (half.real <= half.imag)
    return [[point * turn * end for point in apse] for turn in turns for end in (1, -1)]


def _crooked(room: Room, half: complex) -> list[complex]:
    """Masonry with each corner stepped or cut in its own way."""
    wobble, points = hand(room.id, "corners"), []
    for index, flip in enumerate((1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j)):
        cut = complex(*(max(0.5, round(side * wobble.uniform(0.3, 0.75))) for side in (half.real, half.imag)))
        cut = complex(min(cut.real, half.real - 0.4), min(cut.imag, half.imag - 0.4))
        step = [half - cut] if wobble.random() < 0.45 else []
        corner = [_stretch(point, flip) for point in (half - cut.imag * 1j, *step, half - cut.real)]
        points += corner[::-1] if index % 2 else corner
    return points


def _cavern(room: Room, half: complex) -> list[complex]:
    wobble = hand(room.id, "cavern")
    power = {"rect": 5.0, "irregular": 3.4}.get(room.shape, 2.3)
    depth = min(0.3 if room.shape == "irregular" else 0.16, 0.11 * min(half.real, half.imag))
    waves = [(count, wobble.uniform(0, math.tau)) for count in (3, 4, 7)]
    points = []
    for step in range(36):
        way = cmath.rect(1, angle := math.tau * step / 36)
        reach = (abs(way.real) ** power + abs(way.imag) ** power) ** (-1 / power)
        dent = max(0.0, sum(math.sin(count * angle + phase) for count, phase in waves) / 3 + 0.3)
        points.append(_stretch(way * reach * (1 - depth * dent), half))
    return points
