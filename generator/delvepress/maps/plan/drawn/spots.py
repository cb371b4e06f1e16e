"""Finds floor for so many things of one size, in a place or a formation."""

import cmath
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import cycle, islice

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.maps.ink.art import spaced, stations
from delvepress.maps.pen import Box, box_around, grown, middle_of, overlap
from delvepress.maps.plan.drawn.bearings import edge_of, extent
from delvepress.maps.plan.floorspace import Spot
from delvepress.maps.view import lines_of

_STEP = 0.1
_MOST_STEPS = 61
_GAP = 0.07
_LOOSENESS = (0.7, 0.45, 0.25, 0.08)
_MOST_RANKS = 20
_SCATTER = complex(0.7549, 0.5698)
"""Steps of this length never fall into line."""


@dataclass
class Spots:
    area: Box
    floor: BaseGeometry
    taken: list[Box]
    width: float
    depth: float
    found: list[Spot] = field(default_factory=list)
    _grids: dict[bool, np.ndarray] = field(default_factory=dict)

    def box(self, spot: Spot) -> Box:
        east, south = abs(spot[1].real), abs(spot[1].imag)
        # On a slant, its corners may reach into the box of the next.
        snug = 1 - 0.6 * east * south
        sides = self.width * south + self.depth * east, self.width * east + self.depth * south
        return box_around(spot[0], sides[0] * snug, sides[1] * snug)

    def _fits(self, places: np.ndarray, backs: np.ndarray | complex) -> np.ndarray:
        fits = np.ones(len(places), bool)
        for x, y in ((1, 1), (-1, -1), (1, -1), (-1, 1), (0, 1), (0, -1), (1, 0), (-1, 0)):
            rim = (places + backs * complex(x * self.depth, y * self.width) * 0.495)[fits]
            fits[fits] = shapely.intersects_xy(self.floor, rim.real, rim.imag)
        return fits

    def _free(self, back: complex) -> np.ndarray:
        _, _, across, down = self.box((0j, back))
        if (key := bool(back.real)) not in self._grids:
            middle = middle_of(self.area)
            slack = max(extent(self.area, 1) / 2 - across, 0), max(extent(self.area, 1j) / 2 - down, 0)
            xs, ys = (np.linspace(-it, it, min(2 * int(it / _STEP) + 3, _MOST_STEPS)) for it in slack)
            places = middle + (xs[None, :] + 1j * ys[:, None]).ravel()
            self._grids[key] = places[self._fits(places, back)]
        places = self._grids[key]
        for left, top, right, bottom in [*self.taken, *(grown(self.box(it), _GAP) for it in self.found)]:
            x, y = places.real, places.imag
            places = places[
                (x + across <= left) | (x - across >= right) | (y + down <= top) | (y - down >= bottom)
            ]
        return places

    def nearest(self, goals: Iterable[Spot], hug: float = 1, reach: float = math.inf) -> None:
        """One, at the best of the goals. With more `hug`, it would sooner slide along a wall than leave it."""
        best: list[tuple[float, int, Spot]] = []
        for rank, (goal, back) in enumerate(goals):
            if len(places := self._free(back)):
                off = (places - goal) / back
                costs = np.hypot(off.real * hug, off.imag).round(4)
                best.append((costs.min() + rank * 0.15, rank, (complex(places[costs.argmin()]), back)))
        if best and min(best)[0] <= reach:
            self.found.append(min(best)[2])

    def against(self, box: Box, sides: list[complex]) -> Spot:
        """Inside a box, with its back to the first of the sides."""
        goal = edge_of(box, sum(sides)) - sides[0] * self.depth / 2
        return goal - sum(sides[1:]) * self.width / 2, sides[0]

    def each(self, goals: Iterable[Spot], hug: float = 1, reach: float = math.inf) -> None:
        for goal in goals:
            self.nearest([goal], hug, reach)

    def row(self, goal: Spot, count: int, hug: float, pitch: float = 0) -> None:
        """Side by side, about a place."""
        pitch = pitch or min(self.width + 0.3, extent(self.area, goal[1] * 1j) / count)
        pitch = max(pitch, self.width + _GAP)
        self.each(
            ((goal[0] + goal[1] * 1j * pitch * (it - (count - 1) / 2), goal[1]) for it in range(count)), hug
        )

    def corners(self, count: int, ahead: complex) -> None:
        corners = [[ahead * way, ahead * side] for way in (1, -1) for side in (-1j, 1j)]
        if count < len(corners):
            for _ in range(count):
                self.nearest(self.against(self.area, it) for it in corners)
        else:
            self.each(self.against(self.area, it) for it in islice(cycle(corners), count))

    def two_rows(self, count: int, way: complex, at_walls: bool) -> None:
        span, pairs = extent(self.area, way * 1j), math.ceil(count / 2)
        out = span / 2 - self.depth / 2 if at_walls else max(span / 4, 0.35 + self.depth / 2)
        half = extent(self.area, way) / 2 - (0 if at_walls else 0.3)
        goals = [
            (middle_of(self.area) + way * complex(step, side * out), way * 1j * side)
            for step in spaced(-half, half, 2 * half / pairs)
            for side in (-1, 1)
        ]
        self.each(goals[:count], 3)

    def ring(self, count: int, about: Box | None) -> None:
        most = min(extent(self.area, 1), extent(self.area, 1j)) / 2 - self.depth / 2 - 0.1
        inner = complex(extent(about, 1), extent(about, 1j)) / 2 if about else most * 0.6 * (1 + 1j)
        needed = count * (self.width + 0.15) / math.tau + self.depth / 2
        across, down = (max(it + self.depth / 2 + 0.2, needed) for it in (inner.real, inner.imag))
        ways = [cmath.rect(1, math.tau * (step + 0.5) / count) for step in range(count)]
        middle = middle_of(about or self.area)
        rings = [
            [(middle + complex(way.real * across, way.imag * down) * scale, way) for way in ways]
            for scale in ((1, 1.2) if about else (1, 0.85, 1.2, 1.4))
        ]
        ring = max(rings, key=lambda ring: len(self._clear(ring)))
        self.found = self._clear(ring)
        if max(self.width, self.depth) < 0.45:
            # They are small already, so the rest step aside.
            self.each([(spot[0], -1j) for spot in ring if spot not in self.found])

    def scatter(self, count: int, back: complex) -> None:
        left, top, right, bottom = grown(self.area, -0.3)
        shares = (_SCATTER * step + 0.5 + 0.5j for step in range(1, count + 1))
        self.each(
            (complex(left + it.real % 1 * (right - left), top + it.imag % 1 * (bottom - top)), back)
            for it in shares
        )

    def _clear(self, spots: list[Spot]) -> list[Spot]:
        if not spots:
            return []
        fits = self._fits(np.array([at for at, _ in spots]), np.array([back for _, back in spots]))
        boxes = ((spot, self.box(spot)) for spot, is_in in zip(spots, fits, strict=True) if is_in)
        return [spot for spot, box in boxes if not any(overlap(box, other) for other in self.taken)]

    def rows(self, count: int | None, back: complex) -> None:
        """In a whole block if there can be one, as loose as lets them all in. With no count, they fill the floor."""
        blocks = [it for gap in (_LOOSENESS if count else (0.2,)) for it in self._blocks(count, back, gap)]
        blocks.sort(key=lambda block: len(block) > 1.25 * (count or math.inf))
        for block in blocks:
            self.found = max(self.found, self._clear(block)[:count], key=len)
            if len(self.found) == count:
                return

    def _blocks(self, count: int | None, back: complex, gap: float) -> Iterator[list[Spot]]:
        """Those most like the room in shape come first: in its middle, and then against its far wall."""
        span, length = extent(self.area, back * 1j), extent(self.area, back)
        deep, wide = self.depth + gap, self.width + gap * 0.6
        ranks, files = (
            min(int(it), _MOST_RANKS) for it in ((length + gap / 2) / deep, (span + gap / 4) / wide)
        )
        shapes = [(it, math.ceil(count / it)) for it in range(1, ranks + 1)] if count else []
        shapes = [it for it in shapes if it[1] <= files]
        shapes.sort(key=lambda it: it[0] * it[1] + 4 * abs(it[0] * deep / length - it[1] * wide / span))
        for down, across in [*shapes[:3], (ranks, files)]:
            for shift in (0, (length - down * deep + gap) / 2 - 0.05):
                yield [
                    (middle_of(self.area) + back * complex(shift - rank * deep, file * wide), back)
                    for rank in _about_nought(down)
                    for file in _about_nought(across)
                ]

    def walls(self, count: int | None) -> None:
        """Spread along all the walls. With no count, they line them."""
        inner = self.floor.simplify(0.12).buffer(-self.depth / 2 - 0.06, join_style="mitre")
        edges = lines_of(shapely.orient_polygons(inner))
        spots = self._clear(
            [(at, way * -1j) for edge in edges for at, way in stations(edge, max(_STEP, edge.length / 400))]
        )
        for gap in (2, 1.3, 0.8, 0.5, 0.3, 0.15, 0.03) if count else (0.06,):
            boxes: list[Box] = []
            self.found = []
            for spot in spots:
                box = self.box(spot)
                if not any(overlap(box, other) for other in reversed(boxes)):
                    boxes.append(grown(box, gap))
                    self.found.append(spot)
            if count and len(self.found) >= count:
                self.found = [self.found[it * len(self.found) // count] for it in range(count)]
                return


def _about_nought(count: int) -> list[float]:
    return [step - (count - 1) / 2 for step in range(count)]
