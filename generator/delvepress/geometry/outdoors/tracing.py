"""Turns the squares of a story's layout into shapes on the land."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.geometry.outdoors.curves import Points, area, corners, dots, swell, unit
from delvepress.geometry.wishes import RoomWish
from delvepress.grammar import match_key
from delvepress.source.layouts.country import Ground
from delvepress.source.layouts.squares import SHEET, Box, Point

_EDGE = 1
"""A square this near the edge of the sheet is on it."""
_STEP = 16
_RING = 40
"""From the middle of a picture to a ring round it."""


@dataclass
class Tracing:
    """The whole sheet is the whole land."""

    size: tuple[int, int]
    wishes: list[RoomWish]
    rng: Random

    def __post_init__(self) -> None:
        self.square = self.size[0] / SHEET
        self._bends = self.rng.random()
        """Shared, so that a stream keeps to the ravine that has the same stops."""
        self.at: dict[str, complex] = {}
        """Where each room's ways meet."""
        for wish in self.wishes:
            assert wish.lies
            x, y, width, height = wish.lies
            at = self.scaled(x + width / 2, y + height / 2)
            self.at[wish.id] = complex(round(at.real), round(at.imag))
        self.plots: dict[str, BaseGeometry] = {}
        """The ground that a room takes up, if it is more than its picture."""

    def scaled(self, x: float, y: float) -> complex:
        return complex(x * self.size[0], y * self.size[1]) / SHEET

    def room(self, name: str) -> str:
        return next(wish.id for wish in self.wishes if match_key(name) in wish.known_as)

    def point(self, stop: Point | str, beyond: float = 0) -> complex:
        """One on the edge of the sheet is put so many squares `beyond` it."""
        if isinstance(stop, str):
            return self.at[self.room(stop)]
        x, y = (
            -beyond if it <= _EDGE else SHEET + beyond if it >= SHEET - 1 - _EDGE else it + 0.5 for it in stop
        )
        return self.scaled(x, y)

    def ring(self, names: list[str], reach: float = _RING) -> BaseGeometry:
        rooms = list(map(self.room, names))
        shapes = [
            self.plots[it].buffer(reach - _RING + 10, quad_segs=2)
            if it in self.plots
            else dots([self.at[it] - 8j])[0].buffer(reach, quad_segs=4)
            for it in rooms
        ]
        return shapely.union_all(shapes).convex_hull

    def extent(self, ground: Ground) -> BaseGeometry:
        if ground.round:
            return self.worn(self.ring(ground.round, _RING + 16))
        over = ground.over or Box(0, 0, SHEET, SHEET)
        if isinstance(over, Box):
            right, bottom = over.x + over.width - 1, over.y + over.height - 1
            over = [Point(over.x, over.y), Point(right, over.y), Point(right, bottom), Point(over.x, bottom)]
        shape = area([self.point(it, 12) for it in over])
        return (
            shape
            if ground.kind in ("field", "graves", "built")
            else self.worn(shape, isinstance(ground.over, Box))
        )

    def worn(self, shape: BaseGeometry, is_box: bool = False) -> BaseGeometry:
        """With its corners rubbed off, and its sides a little ragged."""
        if shape.is_empty:
            return shape
        radius = min(widest(shape).length * 0.85, 56 if is_box else 26)
        rough = min(radius * 1.3, 34 if is_box else 26)
        rounded = shape.buffer(-radius).buffer(radius * 1.5).buffer(-radius * 0.5).simplify(1).segmentize(9)

        def frayed(pairs: np.ndarray) -> np.ndarray:
            points = pairs @ np.array([1, 1j])
            for wave, size in ((120, 0.19), (42, 0.09)):
                points += (swell(self.rng, points, wave) + 1j * swell(self.rng, points, wave)) * rough * size
            return np.column_stack([points.real, points.imag])

        rings = [
            area(frayed(shapely.get_coordinates(it.exterior)) @ [1, 1j]) for it in shapely.get_parts(rounded)
        ]
        return shapely.union_all(rings)

    def curve(self, stops: list[complex], sway: float) -> list[Points]:
        """A stretch from each stop to the next, which bend smoothly through them all."""
        padded = [stops[0], *stops, stops[-1]]
        headings = [
            unit(unit(c - b) * (c != b) + unit(b - a) * (b != a))
            for a, b, c in zip(padded, stops, padded[2:], strict=False)
        ]
        stretches = []
        for (start, leaving), (end, coming) in pairwise(zip(stops, headings, strict=True)):
            length = abs(end - start)
            t, pull = np.linspace(0, 1, max(3, round(length / _STEP) + 1)), min(length, 110)
            points = start + (end - start) * t * t * (3 - 2 * t)
            points += pull * t * (1 - t) * (leaving * (1 - t) - coming * t)
            aside = (
                swell(Random(self._bends), np.asarray(points, complex), 130)
                * sway
                * np.sin(t * np.pi)
                * min(length / 110, 1)
            )
            stretches.append(points + unit(end - start) * 1j * aside)
        return stretches


def rim_of(shape: BaseGeometry) -> Points:
    return corners(shape.boundary)


def widest(shape: BaseGeometry) -> BaseGeometry:
    """The radius of the largest circle that it holds, from the middle outwards."""
    return shapely.maximum_inscribed_circle(
        shapely.MultiPolygon(list(shapely.get_parts(shape.buffer(0.1)))), 2
    )
