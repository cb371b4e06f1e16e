"""The free floor of one room, and the places in it where something might stand."""

import cmath
import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import compress

import numpy as np
import shapely

from delvepress.maps.ink.art import stations
from delvepress.maps.jitter import hand
from delvepress.maps.pen import Box, grown, holds, middle_of
from delvepress.maps.plan.scene import Chamber
from delvepress.maps.symbols.piece import Piece
from delvepress.maps.view import lines_of

Spot = tuple[complex, complex]
"""A place, and the way that the back of a piece faces."""

SHRINKS = (1, 0.78, 0.6, 0.45)
"""The sizes at which a piece is tried."""
MOST_STEPS = 16
"""However large the room, only so many places are tried each way from its centre."""


class FloorSpace:
    def __init__(self, chamber: Chamber) -> None:
        self.chamber = chamber
        self.wobble = hand(chamber.room.id, "furnishing")
        self.taken: list[Box] = []
        self._wall_spots: dict[tuple[float, float, bool], list[Spot]] = {}
        self.outer_sides = [1, -1]
        """East and west, unless only one of them has no room beyond it for a gun to point into."""
        self.keep_clear = chamber.keep_clear
        self.rails = chamber.rails
        self.waters = chamber.waters
        self.rail_bed: Box | None = None
        """The floor that rails take up, if they are this room's alone."""
        self.centre = middle_of(chamber.box)
        self.width, self.height = chamber.box[2] - chamber.box[0], chamber.box[3] - chamber.box[1]
        self.square = chamber.room.shape == "rect" and not (chamber.cave or chamber.is_trimmed)
        self.round = chamber.room.shape == "round" and not chamber.cave and min(self.width, self.height) > 3
        self.inside = grown(chamber.box, -0.07)
        self.floor = (
            chamber.outline if self.square else chamber.outline.buffer(-0.16 if chamber.cave else -0.03)
        )
        shapely.prepare(self.floor)

    def spots(self, piece: Piece, shrink: float) -> Iterator[Spot]:
        if piece.stands in ("wall", "side", "corner"):
            key = piece.width * shrink, piece.depth * shrink, piece.stands == "corner"
            if self.round:
                spots = self._round_the_wall(*key[:2])
            else:
                find = self._along_the_outline if self.chamber.is_trimmed else self._by_walls
                spots = self._wall_spots[key] = self._wall_spots.get(key) or find(*key)
            yield from (spot for spot in spots if piece.stands != "side" or self.faces_out(spot[1]))
            if shrink > SHRINKS[-1]:
                return
        offsets = self.width, self.height, 0.25 if self.width * self.height < 10 else 0.5
        centre, random, length = self.centre, self.wobble.random, max(self.width, self.height)
        if piece.stands == "anywhere":
            places = sorted(_offsets(*offsets), key=lambda off: random() * 1.5 - abs(off) / length)
            yield from ((centre + off + self.wobble.uniform(-0.12, 0.12) * (1 + 1j), -1j) for off in places)
        else:
            back = -1j if self.width >= self.height else 1
            yield from ((centre + off, back) for off in _nearest_first(*offsets))

    def doors(self) -> list[complex]:
        """The way in comes first."""
        return []

    def wall_by(self, point: complex) -> complex:
        """Which way the nearest wall lies."""
        off = point - self.centre
        if self.width / 2 - abs(off.real) < self.height / 2 - abs(off.imag):
            return complex(math.copysign(1, off.real))
        return 1j * math.copysign(1, off.imag)

    def left_open(self, line: Box) -> float:
        """How badly a line from wall to wall fails to part the way in from the middle and the other doors."""
        way_in, *others = self.doors() or [self.centre]
        axis, at = 1 if line[3] - line[1] > line[2] - line[0] else 1j, middle_of(line)

        def is_with_it(point: complex) -> bool:
            return ((point - at) / axis).real * ((way_in - at) / axis).real >= 0

        return 2 * sum(map(is_with_it, others)) / (len(others) or 1) + is_with_it(self.centre)

    def faces_out(self, back: complex) -> bool:
        return any(back.real * side > 0.9 for side in self.outer_sides)

    def _by_walls(self, width: float, depth: float, corner: bool) -> list[Spot]:
        """The middle of the wall furthest from the doors first; or, for a corner, the left end of each wall."""
        doors = [middle_of(box) for box in self.keep_clear] or [self.centre + 1j]
        ranked: list[tuple[float, int, complex, complex]] = []
        for back in (-1j, 1 + 0j, 1j, -1 + 0j):
            length, span = (self.width, self.height) if back.imag else (self.height, self.width)
            slack = length / 2 - width / 2 - 0.08
            steps = min(MOST_STEPS, int(slack * 4))
            remote = min(abs(self.centre + back * span / 2 - door) for door in doors)
            for along in (
                [slack * step / (steps or 1) for step in range(-steps, steps + 1)] if slack >= 0 else []
            ):
                for inward in (0,) if self.square else (0.1, 0.3, 0.55, 0.9):
                    at = self.centre + back * (span / 2 - depth / 2 - 0.08 - inward + along * 1j)
                    rank = (along + slack if corner else abs(along)) + 4 * inward - remote * 0.3
                    ranked.append((rank, len(ranked), at, back))
        return [(at, back) for *_, at, back in sorted(ranked)]

    def _along_the_outline(self, width: float, depth: float, corner: bool) -> list[Spot]:
        """For a room with a curved or slanting wall: wherever the piece fits, furthest from the doors first."""
        doors = [middle_of(box) for box in self.keep_clear] or [self.centre]
        edge = lines_of(shapely.orient_polygons(self.chamber.outline))[0]
        spots = [
            (at + along * (depth / 2 + 0.1) * 1j, along * -1j)
            for at, along in stations(edge, max(0.3, edge.length / 90))
        ]
        corners = [complex(x * depth, y * width) / 2 for x in (-1, 1) for y in (-1, 1)]
        points = np.array([[at + back * corner for corner in corners] for at, back in spots])
        fits = shapely.contains_xy(self.floor, points.real, points.imag).all(axis=1)
        return sorted(
            compress(spots, np.ravel(fits)),
            key=lambda spot: -round(min(abs(spot[0] - door) for door in doors), 3),
        )

    def _round_the_wall(self, width: float, depth: float) -> list[Spot]:
        """Facing the middle of a round room, as far as may be from doors and from other things."""
        others = [middle_of(box) for box in self.keep_clear + self.taken] or [self.centre + 1j]
        gap = depth / 2 + 0.1 + width**2 / (4 * min(self.width, self.height))
        spots = []
        for step in range(16):
            way = cmath.rect(1, math.tau * step / 16)
            back = complex(way.real / self.width, way.imag / self.height)
            back /= abs(back)
            spots.append(
                (self.centre + complex(way.real * self.width, way.imag * self.height) / 2 - back * gap, back)
            )
        return sorted(spots, key=lambda spot: -round(sum(abs(spot[0] - other) ** 0.3 for other in others), 3))

    def grid(self, step: float) -> list[complex]:
        return [self.centre + off for off in _offsets(self.width, self.height, step)]

    def free(self, box: Box, known_inside: bool = False) -> bool:
        left, top, right, bottom = box
        for others in (self.taken, self.keep_clear):
            for other in others:
                if left < other[2] and other[0] < right and top < other[3] and other[1] < bottom:
                    return False
        return holds(self.inside, box) and (
            self.square or known_inside or self.floor.contains(shapely.box(*box))
        )


@lru_cache(256)
def _offsets(width: float, height: float, step: float) -> list[complex]:
    """The points of a grid over a room, from its centre. Rooms come in few sizes."""
    across, down = (min(MOST_STEPS, int(side / 2 / step)) for side in (width, height))
    step_x, step_y = max(step, width / 2 / MOST_STEPS), max(step, height / 2 / MOST_STEPS)
    return [
        complex(x * step_x, y * step_y) for y in range(-down, down + 1) for x in range(-across, across + 1)
    ]


@lru_cache(256)
def _nearest_first(width: float, height: float, step: float) -> list[complex]:
    return sorted(_offsets(width, height, step), key=abs)
