"""Clustered hatching, as if each tuft of strokes had been drawn by hand.

Tens of thousands of strokes would be slow to print. So the tufts fill the cells of one repeating mosaic,
which is a pattern, and the area painted with it is made of whole cells: no stroke is cut short.
"""

import cmath
import math
from dataclasses import dataclass
from functools import cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.maps import svg
from delvepress.maps.ink.pen import Box
from delvepress.maps.ink.view import line_through, points_of, polygon_of
from delvepress.maps.jitter import hand

_CELLS = 8
"""Along each side of the pattern."""
_STROKES_PER_CELL = 3.9

Corner = tuple[int, int]


@dataclass(frozen=True)
class _Mosaic:
    period: int
    centres: list[complex]
    cells: list[list[Corner]]
    strokes: str


def hatch(floor: BaseGeometry, paper: Box, cell: int, reach: float, colour: str, weight: float) -> str:
    """Hatching for about `reach` around `floor`, and under it. All in paper units."""
    mosaic = _mosaic(cell)
    area = _cells_near(floor, paper, mosaic, reach)
    if not area:
        return ""
    name = f"{svg.ID}h{cell}"
    strokes = svg.path(
        mosaic.strokes, fill="none", stroke=colour, stroke_width=weight, stroke_linecap="round"
    )
    pattern = svg.tag(
        "pattern", strokes, id=name, width=mosaic.period, height=mosaic.period, patternUnits="userSpaceOnUse"
    )
    return svg.tag("defs", pattern) + svg.path(area, fill=f"url(#{name})")


def rubble_mass(floor: BaseGeometry, paper: Box, cell: int, reach: float) -> str:
    """Path data for a solid with the same broken edge."""
    return _cells_near(floor, paper, _mosaic(cell), reach)


def _cells_near(floor: BaseGeometry, paper: Box, mosaic: _Mosaic, reach: float) -> str:
    period, count = mosaic.period, len(mosaic.cells)
    left, top, right, bottom = (math.floor(side / period) for side in paper)
    repeats = [
        (x * period, y * period) for y in range(top - 1, bottom + 2) for x in range(left - 1, right + 2)
    ]
    centres = (np.array([complex(*repeat) for repeat in repeats])[:, None] + np.array(mosaic.centres)).ravel()
    slack = 1.5 * period / _CELLS
    seen = (abs(centres.real - (paper[0] + paper[2]) / 2) < (paper[2] - paper[0]) / 2 + slack) & (
        abs(centres.imag - (paper[1] + paper[3]) / 2) < (paper[3] - paper[1]) / 2 + slack
    )
    near = floor.buffer(reach, quad_segs=2)
    shapely.prepare(near)
    edges: dict[tuple[Corner, Corner], None] = {}
    for index in np.flatnonzero(seen & shapely.contains_xy(near, centres.real, centres.imag)).tolist():
        east, south = repeats[index // count]
        corners = [(x + east, y + south) for x, y in mosaic.cells[index % count]]
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            if (end, start) in edges:
                del edges[end, start]
            else:
                edges[start, end] = None
    return _loops(list(edges))


def _loops(edges: list[tuple[Corner, Corner]]) -> str:
    onward: dict[Corner, list[Corner]] = {}
    for start, end in edges:
        onward.setdefault(start, []).append(end)
    words = []
    for here, _ in edges:
        if onward[here]:
            words.append(f"M{here[0]} {here[1]}")
            while onward[here]:
                there = onward[here].pop()
                words.append(f"l{there[0] - here[0]} {there[1] - here[1]}")
                here = there
    return "".join(words)


@cache
def _mosaic(cell: int) -> _Mosaic:
    """Bricks laid in a running bond, with every corner nudged: six-sided cells that repeat without a seam."""

    def corner(half_column: int, row: int) -> Corner:
        wobble = hand("corner", half_column % (2 * _CELLS), row % _CELLS)
        peak = 0.14 if (half_column + row) % 2 == 0 else -0.14
        x, y = wobble.uniform(-0.2, 0.2), peak + wobble.uniform(-0.2, 0.2)
        return half_column * cell // 2 + round(x * cell), row * cell + round(y * cell)

    cells, centres, strokes = [], [], []
    angles: dict[Corner, float] = {}
    for row in range(_CELLS):
        for column in range(_CELLS):
            start = 2 * column + row % 2
            corners = [corner(start + step, row) for step in range(3)]
            corners += [corner(start + step, row + 1) for step in (2, 1, 0)]
            shape = polygon_of(complex(*point) for point in corners)
            cells.append(corners)
            centres.append(complex(shape.centroid.x, shape.centroid.y))
            angles[start, row] = _unlike_neighbours(start, row, angles)
            strokes += _tuft(shape, angles[start, row], cell)
    return _Mosaic(cell * _CELLS, centres, cells, _wrapped(strokes, cell * _CELLS))


def _unlike_neighbours(start: int, row: int, angles: dict[Corner, float]) -> float:
    steps = ((-2, 0), (2, 0), (-1, -1), (1, -1), (-1, 1), (1, 1))
    places = [((start + x) % (2 * _CELLS), (row + y) % _CELLS) for x, y in steps]
    beside = [angles[place] for place in places if place in angles]
    wobble = hand("angle", start, row)
    tries = [wobble.uniform(0, math.pi) for _ in range(6)]
    return max(tries, key=lambda angle: min((abs(math.sin(angle - other)) for other in beside), default=0))


def _tuft(shape: BaseGeometry, angle: float, cell: int) -> list[list[complex]]:
    centre, wobble = complex(shape.centroid.x, shape.centroid.y), hand("tuft", round(angle, 3))
    strokes = []
    for offset in (-1.5, -0.5, 0.5, 1.5):
        along = cmath.rect(cell, angle + wobble.uniform(-0.06, 0.06))
        middle = centre + along * 1j * (offset + wobble.uniform(-0.08, 0.08)) / _STROKES_PER_CELL
        ends = points_of(line_through([middle - along, middle + along]).intersection(shape))
        if ends and abs(ends[-1] - ends[0]) > cell / 4:
            short = (ends[-1] - ends[0]) * 0.03
            strokes.append([ends[0] + short, ends[-1] - short])
    return strokes


def _wrapped(strokes: list[list[complex]], period: int) -> str:
    """A stroke that crosses the pattern's edge is drawn again where it comes back in."""
    words = []
    for start, end in strokes:
        for shift in (complex(x, y) * period for x in (-1, 0, 1) for y in (-1, 0, 1)):
            one, other = start + shift, end + shift
            lowest = max(min(one.real, other.real), min(one.imag, other.imag))
            highest = min(max(one.real, other.real), max(one.imag, other.imag))
            if lowest < period + 3 and highest > -3:
                step = end - start
                words.append(f"M{round(one.real)} {round(one.imag)}l{round(step.real)} {round(step.imag)}")
    return "".join(words)
