"""Finds ways over the land that meet only at places."""

import cmath
import math
from collections.abc import Collection, Iterator
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import Land
from delvepress.adventure.places import Square
from delvepress.geometry.outdoors.curves import (
    along,
    corners,
    dot,
    dots,
    line,
    meander,
    nearest_on,
    part_of,
    smooth,
    stored,
    unit,
)
from delvepress.geometry.outdoors.detour import detour
from delvepress.geometry.outdoors.water import (
    banks_of,
    course_line,
    courses,
    frame_of,
    rivers,
    still_water,
    walls,
)

APRON = 22
"""Within this of a place, its own ways may run together."""
_GAP, _BERTH = 11.0, 30.0
"""How far a new way keeps from other ways, and from other places."""
_PICTURE, _PICTURE_RISE = 38.0, 12j
"""In open country, how far a way keeps from the middle of another place's picture, which is above the place."""
_SQUEEZED = 0.6
_BOWS = (0, 0.14, -0.14, 0.3, -0.3)
_WINDING = 7
"""A way that sways this much is bowed as well, if there is room."""


class Router:
    def __init__(
        self, land: Land, places: dict[str, complex], sway: float, rng: Random, has_pictures: bool = False
    ) -> None:
        self.land, self.places, self.sway, self.rng = land, places, sway, rng
        self.river, self.still, self.walls = rivers(land), still_water(land), walls(land)
        self.frame, self._banks = frame_of(land), self.river.buffer(2, quad_segs=2)
        self.buildings: dict[str, BaseGeometry] = {}
        self.squares: dict[str, BaseGeometry] = {}
        """Only their own ways go through these."""
        self.back_ways: dict[complex, list[complex]] = {}
        """The turns that a new way takes to get from a place's door round its building."""
        self.bank = 0.0
        """The side that a way takes from one place in the river to another, if that is settled."""
        self.trunks: list[BaseGeometry] = []
        self._ids, self._dots = list(places), dots(list(places.values()))
        self._pictures = dots([at - _PICTURE_RISE for at in places.values()]) if has_pictures else None
        shapely.prepare([self.river, self.still, self.walls])

    def claim(self, path: list[Square], ends: Collection[str], strictness: float = 0.3) -> bool:
        """Take a path if it keeps clear of the rest. One that was stored need only not touch them."""
        if len(set(path)) < 2 or not self.is_clear(curve := line(smooth(path)), ends, strictness):
            return False
        self.trunks.append(_trunk(curve, len(ends)))
        return True

    def join(self, one: str, other: str, by_any_means: bool = True) -> list[Square]:
        """A path that is free, and not yet claimed; or none."""
        start, end = self.places[one], self.places[other]
        first, last = self._to_the_bank(start, end), self._to_the_bank(end, start)
        paths = [stored([*first[:-1], *bow, *last[-2::-1]]) for bow in self._bows(first[-1], last[-1])]
        path = self._best(paths, (one, other))
        if by_any_means and (not path or (len(first + last) > 2 and self.is_wet(path))):
            # A way to a ford should not have to wade the same river first.
            longer = self._round_about(one, end, other)
            return longer if not path or (longer and not self.is_wet(longer)) else path
        return path

    def is_wet(self, path: list[Square]) -> bool:
        """It crosses a river between its places."""
        return bool(self.river.intersects(_trunk(line(smooth(path)), 2)))

    def grazes(self, path: list[Square], ends: Collection[str]) -> bool:
        """It runs through the picture of a place that it does not serve."""
        if self._pictures is None:
            return False
        passed = np.flatnonzero(shapely.dwithin(self._pictures, line(smooth(path)), _PICTURE - 6))
        return any(self._ids[index] not in ends for index in passed)

    def way_out(self, place: str, by_sea: bool = False, onward: complex | None = None) -> list[Square]:
        """To the edge of the map, or out to sea. From a bridge, by the bank that the way `onward` does not take."""
        start, (width, height) = self.places[place], self.land.size
        goals = [
            complex(start.real, 0),
            complex(start.real, height),
            complex(0, start.imag),
            complex(width, start.imag),
        ]
        goals.sort(key=lambda goal: abs(goal - start))
        if onward and len(bank := self._to_the_bank(start, onward)) > 1:
            edge = corners(self.frame.boundary.segmentize(15))
            (taken,) = banks_of(self.land, np.array(bank[1:]))
            edge = edge[(banks_of(self.land, edge) != taken) & ~shapely.dwithin(self.river, dots(edge), 24)]
            goals[:0] = sorted(edge.tolist(), key=lambda goal: abs(goal - start))[:3:2]
        if by_sea and not self.still.is_empty:
            shore = nearest_on(self.still, start)
            goals = [nearest_on(self.frame.boundary, shore + unit(shore - start) * 40), *goals]
        for goal in goals[:3]:
            first = self._to_the_bank(start, goal)
            if path := self._best(
                [stored([*first[:-1], *bow]) for bow in self._bows(first[-1], goal)], (place,), by_sea
            ):
                return path
        near = [goal for goal in goals[:2] if abs(goal - start) < 330]
        return next(filter(None, (self._round_about(place, goal, None) for goal in near)), [])

    def stub(self, place: str, towards: complex) -> list[Square]:
        """The start of a way that cannot be drawn whole."""
        start = self.places[place]
        turns = [cmath.rect(1, side * step * math.tau / 20) for step in range(11) for side in (1, -1)]
        paths = [
            stored([start, start + unit(towards - start) * turn * reach])
            for reach in (42, 32)
            for turn in turns
        ]
        inside = [path for path in paths if self.frame.contains_properly(shapely.Point(path[-1]))] or paths
        return next((path for path in inside if self.claim(path, (place,), _SQUEEZED)), inside[0])

    def _bows(self, start: complex, end: complex) -> Iterator[list[complex]]:
        side = self.rng.choice((1, -1))
        for bow in _BOWS if self.sway < _WINDING else (_BOWS[1] * side, _BOWS[2] * side, 0, *_BOWS[3:]):
            points = meander(self.rng, start, end, self.sway, 110, 16)
            shares = np.linspace(0, math.pi, len(points))
            yield (np.array(points) + np.sin(shares) * (end - start) * 1j * bow).tolist()

    def _to_the_bank(self, start: complex, towards: complex) -> list[complex]:
        """A way from a place in the river goes straight to one side of it."""
        if not self.river.contains(dot(start)):
            return [start, *self.back_ways.get(start, [])]
        across = across_river(self.land, start)
        reach = max(it.width for it in courses(self.land, "river", "ravine")) / 2 + 11
        (bank,) = banks_of(self.land, np.array([towards]))
        if not bank and self.river.contains(dot(towards)):
            # Both ends of a way along the river must choose the same bank.
            (bank,) = banks_of(self.land, np.array([(start + towards) / 2]))
            bank = self.bank or bank or 1
        return [start, start + across * math.copysign(reach, bank or ((towards - start) / across).real)]

    def _best(self, paths: list[list[Square]], ends: Collection[str], by_sea: bool = False) -> list[Square]:
        """The first that is clear and dry, or else the driest of those that cross a river squarely."""
        best: list[Square] = []
        least = max([river.width * 1.5 + 3 for river in courses(self.land, "river")], default=0)
        for path in paths:
            if len(set(path)) < 2 or not self.is_clear(curve := line(smooth(path)), ends, 1):
                continue
            trunk = _trunk(curve, len(ends))
            if len(ends) > 1 and self.grazes(path, ends):
                continue
            if (not by_sea and self.still.dwithin(trunk, 3)) or (
                len(ends) > 1 and self.walls.dwithin(trunk, 8)
            ):
                continue
            if not self.river.dwithin(trunk, 3):
                return path
            if (wet := self._banks.intersection(trunk).length - 4) < least and self.river.intersects(trunk):
                best, least = path, wet - 2
        return best

    def is_clear(self, curve: BaseGeometry, ends: Collection[str], strictness: float) -> bool:
        trunk = _trunk(curve, len(ends))
        passed = np.flatnonzero(shapely.dwithin(self._dots, curve, _BERTH * strictness))
        return not (
            any(self._ids[index] not in ends for index in passed)
            or (self.trunks and shapely.dwithin(self.trunks, trunk, _GAP * strictness).any())
            or (strictness >= _SQUEEZED and not self.frame.covers(curve))
            or (strictness >= _SQUEEZED and any(shape.intersects(trunk) for shape in self._in_the_way(ends)))
        )

    def _in_the_way(self, ends: Collection[str]) -> list[BaseGeometry]:
        return [
            *self.buildings.values(),
            *(shape for name, shape in self.squares.items() if name not in ends),
        ]

    def _round_about(self, place: str, goal: complex, other: str | None) -> list[Square]:
        """Clear of the pictures, if it can be."""
        path = self._detour(place, goal, other, [])
        if path and other and self._pictures is not None and self.grazes(path, (place, other)):
            pictures = [
                it for name, it in zip(self._ids, self._pictures, strict=True) if name not in (place, other)
            ]
            return self._detour(place, goal, other, pictures) or path
        return path

    def _detour(
        self, place: str, goal: complex, other: str | None, pictures: list[BaseGeometry]
    ) -> list[Square]:
        ends = [place, *filter(None, [other])]
        start = self.places[place]
        window = line([start, goal]).envelope.buffer(125, join_style="mitre").intersection(self.frame)
        if window.area > 700**2:
            return []
        others = [point for name, point in zip(self._ids, self._dots, strict=True) if name not in ends]
        barred: list[BaseGeometry] = [
            shape.buffer(reach, quad_segs=2)
            for shapes, reach in (
                (self.trunks, _GAP),
                (others, _BERTH - 3),
                (self._in_the_way(ends), 4),
                (pictures, _PICTURE),
            )
            for shape in shapes
            if window.intersects(shape)
        ]
        tolls: list[tuple[BaseGeometry, float]] = [
            (self.river.buffer(5), 5.0),
            (self.still.buffer(5), 9.0),
            (self.walls.buffer(10), 25.0),
        ]
        if other and not (walled := shapely.build_area(self.walls)).is_empty:
            # A gatehouse stands in the wall, and its ways could otherwise go round by the outside.
            barred.append(window.difference(shapely.union_all([walled, *dots([start, goal])]).buffer(6)))
        found = detour(start, goal, window.bounds, barred, tolls)
        path = stored(found)
        return path if len(path) > 1 and self.is_clear(line(smooth(path)), ends, _SQUEEZED) else []


def across_river(land: Land, at: complex) -> complex:
    """The heading that crosses the nearest river squarely."""
    curves = [course_line(river) for river in courses(land, "river", *["ravine"] * land.laid_out)]
    if not curves:
        return 1
    curve = min(curves, key=dot(at).distance)
    return complex(along(curve, [curve.project(dot(at))])[1][0]) * 1j


def _trunk(curve: BaseGeometry, ends: int) -> BaseGeometry:
    """The part of a way that is at no place."""
    apron = min(APRON, curve.length * 0.45)
    return part_of(curve, apron, curve.length - apron * (ends > 1))
