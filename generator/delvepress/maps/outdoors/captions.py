"""The words on an outdoor map: numbers, names, travel times, and where the ways off it go."""

import cmath
import math
from collections.abc import Collection, Iterator, Sequence

import numpy as np
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import CELL
from delvepress.geometry.outdoors.curves import along
from delvepress.geometry.outdoors.streets.fronts import SQUARES
from delvepress.geometry.outdoors.streets.plots import ROOFED, STRETCHES
from delvepress.geometry.outdoors.water import course_line
from delvepress.maps import svg
from delvepress.maps.ink import layers
from delvepress.maps.ink.labels import Jottings, Space, Tags, lozenge, write
from delvepress.maps.lettering import plain, shorten, width_of, wrap
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.crossings import bar_along
from delvepress.maps.outdoors.scene import CROSSINGS, Scene
from delvepress.maps.pen import Box, Drawing, box_around, grown, middle_of, overlap
from delvepress.maps.storeys import WayOff
from delvepress.maps.style import SANS, MapStyle
from delvepress.maps.symbols.ways import draw_symbol
from delvepress.maps.view import PER_MM, View

_NAME_EMS = 7.5
_THIN = ("fence", "palisade", "railings", "wall", "snares", "tunnel", "road", "line")
_OUTWARDS = np.array([0, *(step * side / 20 for step in range(1, 9) for side in (1, -1))])
_UNITS_FOR_A_NAME = 90
"""Names are printed only at a scale where the longest line of one is no wider than this."""


class Captions:
    """Placed in order of need, so that what is left out is never a number."""

    def __init__(
        self,
        scene: Scene,
        canvas: Canvas,
        focus: Collection[str] = (),
        conduits: Sequence[tuple[str, BaseGeometry]] = (),
    ) -> None:
        self.scene, self.canvas, self.style, self.focus = scene, canvas, canvas.style, focus
        self.size = self.style.least_type_mm * PER_MM * min(max(canvas.unit_mm / 0.27, 1), 1.35)
        self.space, self.tags = Space(grown(canvas.paper, -16)), Tags(self.style)
        self.covered: list[Box] = []
        """Where no scenery should stand."""
        self.rooms = {
            name: canvas.box(place.outline.bounds)
            for name, place in scene.places.items()
            if canvas.shows(place.middle, -6)
        }
        self._backs: list[str] = []
        self._words: list[str] = []
        self._marks = [
            box_around(canvas.point(at), size * canvas.unit * 0.85, size * canvas.unit * 0.75)
            for _, at, size in scene.beside
        ]
        self._take_the_drawing()
        self._jottings = Jottings(self.style, self.space, canvas.unit_mm * CELL, boxed=True)
        for _, curve in conduits:
            for at in along(curve, np.arange(0, curve.length, 6))[0].tolist():
                self.space.take(box_around(canvas.point(at), 4 * canvas.unit, 4 * canvas.unit), 2)
        has_room = scene.land.laid_out or not scene.motif.is_built
        named = has_room and self.size * _NAME_EMS < _UNITS_FOR_A_NAME * canvas.unit
        for name in sorted(self.rooms, key=lambda name: name not in focus):
            if not (named and self._label(name, named=True)):
                self._label(name, named=False)
        self._tag_ways_off()
        for words, curve in conduits:
            points = along(curve, curve.length * np.array([0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8]))[0].tolist()
            self._jottings.beside(
                words, [canvas.point(at) for at in points if canvas.shows(at)], 0.2 * PER_MM, lambda _: 0
            )
        self._mark_ways()
        self._letter_the_land()

    def svg(self) -> str:
        return (
            svg.path("".join(self._backs), fill=self.style.paper)
            + "".join(self._words)
            + self.tags.svg()
            + self._jottings.svg()
        )

    def note(
        self, words: str, spots: list[complex], colour: str, size: float = 0, bold: bool = False
    ) -> None:
        size = size or self.style.least_type_mm * PER_MM
        width, height = width_of(words, size, SANS, bold) + size * 0.3, size * 1.02
        if (at := self._place(width, height, spots)) is not None:
            self._backs.append(lozenge(box_around(at, width, height), size * 0.4))
            self._words.append(write(words, at, size, colour, bold=bold))

    def _place(self, width: float, height: float, spots: list[complex]) -> complex | None:
        if (at := self.space.place(width, height, spots)) is not None:
            self.covered.append(box_around(at, width, height))
        return at

    def _take_the_drawing(self) -> None:
        scene, canvas = self.scene, self.canvas
        for box in self.rooms.values():
            self.space.take(grown(box, -3 * canvas.unit), 6)
        for box in self._marks:
            self.space.take(box, 9)
        for course in scene.land.courses if scene.land.laid_out else ():
            if course.kind in _THIN and len(set(course.path)) > 1:
                curve = course_line(course)
                for at in along(curve, np.arange(0, curve.length, 8))[0].tolist():
                    self.space.take(box_around(canvas.point(at), 7 * canvas.unit, 7 * canvas.unit), 1)
        for way in scene.ways:
            side = max(scene.width(way), 5) * canvas.unit
            for at in along(way.curve, np.arange(0, way.curve.length, 6))[0].tolist():
                if canvas.shows(at):
                    self.space.take(box_around(canvas.point(at), side, side), 2)
            marked = (
                [bar_along(scene, way)] * way.locked
                + [way.curve.length] * way.is_blocked
                + ([sum(scene.crossing(way)) / 2] if way.kind in CROSSINGS else [])
            )
            for at in along(way.curve, marked)[0].tolist():
                self.space.take(box_around(canvas.point(at), 18 * canvas.unit, 18 * canvas.unit), 8)

    def _label(self, name: str, named: bool) -> bool:
        """Its number in a ring, its star if it has one, and its name beside them. False if there is no space."""
        style, room, font = self.style, self.scene.places[name].room, self.style.font
        size, big = self.size * 1.04, self.size * 1.22
        number = shorten(room.label, big * 4, big, font, True)
        lines = wrap(plain(room.name), size * _NAME_EMS, size, font, True) if named else []
        if len(lines) > 2:
            lines[1:] = [shorten(" ".join(lines[1:]), size * _NAME_EMS, size, font, True)]
        ring = max(big * 1.3, width_of(number, big, font, True) + big * 0.55) * bool(number)
        star = big * 1.1 * bool(room.star)
        words = max((width_of(line, size, font, True) + size * 0.4 for line in lines), default=0)
        width, height = ring + star + words, max(big * 1.3, size * (len(lines) * 0.96 + 0.1))
        if not width:
            return True
        spots = list(
            _around(self.rooms[name], width, height, -0.25 if lines else -0.45, math.pi / 2 if lines else 2.4)
        )
        middle = middle_of(self.rooms[name])

        def is_mirrored(at: complex) -> bool:
            """The number goes at the end that is nearer its place."""
            return at.real < middle.real - ring

        place = self.scene.places[name]
        if self.scene.from_above and place.picture in (*STRETCHES, *SQUARES, "yard"):
            # Beside it, the number would seem to be a neighbour's.
            steps: tuple[complex, ...] = (0,) if place.picture in (*STRETCHES, "yard") else (17j, -17j)
            if place.sides and len(steps) > 1:
                steps = ((self.rooms[name][3] - self.rooms[name][1]) / self.canvas.unit * 0.3j,)
            inside = [self.canvas.point(place.middle + step * place.size) for step in steps]
        elif self.scene.from_above and place.sides and place.picture in ROOFED and place.picture != "church":
            left, top, right, bottom = self.rooms[name]
            inside = [middle] * (width < right - left and height * 2.4 < bottom - top)
        else:
            inside = []
        steps = (0, 0.6j, -0.6j, 1.3j, -1.3j) if place.picture not in ROOFED else (0,)
        _, top, _, bottom = self.rooms[name]
        inside = [
            at + height * step
            for step in steps
            for at in inside
            if not step or top < (at + height * step).imag < bottom
        ]
        inside = [at for at in inside if not self._hides_a_mark(box_around(at, width, height))]
        clear = self._unmistakable(name, spots[:32], complex(width, height) / 2)
        rings = [at + (width - ring) / 2 * (1 if is_mirrored(at) else -1) for at in clear]
        own_rings = self._unmistakable(name, rings, complex(ring, ring) / 2) if rings else []
        clearest = [at for at, ring_at in zip(clear, rings, strict=True) if ring_at in own_rings]
        at = (
            self._place(width, height, inside)
            or self._place(width, height, clearest)
            or self._place(width, height, clear)
        )
        if at is None and (lines or (at := self._place(width, height, spots)) is None):
            return False
        onward = -1 if is_mirrored(at) else 1
        end = at - onward * width / 2
        self._backs.append(lozenge(box_around(at, width + 4, height + 4), big * 0.7))
        if number:
            is_solid = name in self.focus if self.focus else style.name == "zine"
            fill, colour = (style.ink, style.paper) if is_solid else (style.paper, style.ink)
            rim = lozenge(box_around(end + onward * ring / 2, ring - 4, big * 1.3 - 4), big)
            self._words.append(svg.path(rim, fill=fill, stroke=style.ink, stroke_width=4))
            self._words.append(
                write(number, end + onward * ring / 2 - big * 0.06j, big, colour, font=font, bold=True)
            )
            if set(number) <= set("IVX"):
                self._words.append(_rules(number, end + onward * ring / 2, big, font, colour))
        if room.star:
            self._words.append(star_sign(room.star, end + onward * (ring + star / 2), star, style))
        for row, line in enumerate(lines):
            start = end + onward * (ring + star + size * 0.2) + size * (row - (len(lines) - 1) / 2) * 0.96j
            self._words.append(
                write(line, start, size, style.ink, font=font, bold=True, align=int(onward < 0))
            )
        return True

    def _hides_a_mark(self, label: Box) -> bool:
        return any(overlap(label, box) for box in self._marks)

    def _unmistakable(self, name: str, spots: list[complex], half: complex) -> list[complex]:
        """Those at which no one could take a label for another place's."""
        left, top, right, bottom = np.array(list(self.rooms.values())).T
        apart = np.array(spots)[:, None] - (left + right + (top + bottom) * 1j) / 2
        gaps = np.hypot(
            np.maximum(abs(apart.real) - half.real, 0), np.maximum(abs(apart.imag) - half.imag, 0)
        )
        gaps -= (right - left + bottom - top) / 4
        own = np.maximum(gaps[:, list(self.rooms).index(name)], 0) + 5 * self.canvas.unit
        return [
            spot
            for spot, rivals in zip(spots, (gaps <= own[:, None]).sum(axis=1), strict=True)
            if rivals == 1
        ]

    def _tag_ways_off(self) -> None:
        scene, canvas = self.scene, self.canvas
        drawn = {id(way.off): way for way in scene.ways if way.off}
        way_in = next(
            (off for off in scene.storey.ways_off if off.leads == "outside" and not off.secret), None
        )
        for off in scene.storey.ways_off:
            way = drawn.get(id(off))
            tip = complex(*way.curve.coords[-1]) if way else None
            if off.leads == "blocked" or (
                off.at not in self.rooms if tip is None else not canvas.shows(tip, 3)
            ):
                continue
            words = shorten(self._goes(off, off is way_in), self.tags.size * 11, self.tags.size, SANS)
            width, height = self.tags.measure(words)
            box = (
                self.rooms[off.at]
                if tip is None
                else box_around(canvas.point(tip), 8 * canvas.unit, 8 * canvas.unit)
            )
            left, top, right, bottom = grown(self.space.paper, -1)
            spots = [
                complex(
                    min(max(at.real, left + width / 2), right - width / 2),
                    min(max(at.imag, top + height / 2), bottom - height / 2),
                )
                for at in _around(box, width, height, 0.05)
            ]
            if (at := self._place(width, height, spots)) is not None:
                self.tags.add(words, at)

    def _letter_the_land(self) -> None:
        """A tract's name stands on it in capitals, and a line's beside it."""
        canvas, size = self.canvas, self.size
        for name in self.scene.land.names:
            if canvas.shows(at := complex(*name.at)):
                steps = [0, *(reach * 1j ** (turn / 2) for reach in (10, 20, 32, 46) for turn in range(8))]
                self._letter(plain(name.text).upper(), [canvas.point(at + step) for step in steps], size)
        for course in self.scene.land.courses:
            if course.name and len(set(course.path)) > 1:
                curve, words = course_line(course), plain(course.name)
                half = complex(width_of(words, size, self.style.font) + size * 0.5, size * 1.1) / 2
                points, headings = along(curve, curve.length * (0.5 + _OUTWARDS))
                spots = [
                    canvas.point(at + aside * (course.width / 2 + 2))
                    + aside * (abs(aside.real) * half.real + abs(aside.imag) * half.imag)
                    for at, heading in zip(points.tolist(), headings.tolist(), strict=True)
                    for aside in (heading * 1j, heading * -1j)
                ]
                self._letter(words, spots, size)

    def _letter(self, words: str, spots: list[complex], size: float) -> None:
        font = self.style.font
        width, height = width_of(words, size, font) + size * 0.5, size * 1.1
        if (at := self._place(width, height, spots)) is not None:
            self._backs.append(lozenge(box_around(at, width, height), size * 0.4))
            self._words.append(write(words, at, size, self.style.ink, font=font))

    def _goes(self, off: WayOff, is_way_in: bool) -> str:
        words = self.style.words
        if off.leads == "link":
            return words("to", place=off.to) if off.to else words("way-on")
        return words("way-in" if is_way_in else "way-out" if off.leads == "outside" else "way-on")

    def _mark_ways(self) -> None:
        """An S on each hidden way, and in open country the time that each takes."""
        canvas, size = self.canvas, self.style.least_type_mm * PER_MM
        for way in self.scene.ways:
            points, headings = along(way.curve, way.curve.length * np.array([0.5, 0.42, 0.58, 0.34, 0.66]))
            if not canvas.shows(complex(points[0])):
                continue
            on = [canvas.point(at) for at in points.tolist()]
            if way.secret:
                self.note(self.style.words("secret-letter"), on, self.style.accent, size * 1.15, bold=True)
            if way.travel and not self.scene.motif.is_built and canvas.unit_mm * 60 * PER_MM > size * 4:
                words = shorten(plain(way.travel), size * 6, size, SANS)
                half = complex(width_of(words, size, SANS) + size * 0.3, size) / 2
                spots = [
                    at
                    + aside * (abs(aside.real) * half.real + abs(aside.imag) * half.imag + 3.6 * canvas.unit)
                    for at, heading in zip(on, headings.tolist(), strict=True)
                    for aside in (heading * 1j, heading * -1j)
                ]
                self.note(words, spots, self.style.accent if self.style.name == "classic" else self.style.ink)


def _rules(numeral: str, at: complex, size: float, font: str, colour: str) -> str:
    """A Roman numeral is ruled above and below, so that II is not taken for 11."""
    width = round(width_of(numeral, size, font, True) + size * 0.12)
    data = "".join(f"M{round(at.real - width / 2)} {round(at.imag + size * y)}h{width}" for y in (-0.34, 0.3))
    return svg.path(data, fill="none", stroke=colour, stroke_width=round(size * 0.09, 1))


def _around(
    box: Box, width: float, height: float, gap: float, first: float = math.pi / 2
) -> Iterator[complex]:
    """Spots that touch the box, from the angle `first` round both ways, and then farther out."""
    middle = middle_of(box)
    for reach in (gap, gap + 0.45, gap + 1.1):
        across, down = (
            (box[2] - box[0] + width) / 2 + reach * height,
            (box[3] - box[1] + height) / 2 + reach * height,
        )
        for step in (0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7, 8):
            turn = cmath.rect(1, first + step * math.tau / 16)
            turn /= max(abs(turn.real), abs(turn.imag)) ** 0.45
            yield middle + complex(turn.real * across, turn.imag * down)


def star_sign(name: str, at: complex, size: float, style: MapStyle) -> str:
    """The sign that a node grid has for a set encounter or a lair."""
    drawing = Drawing()
    draw_symbol(drawing.pen(at / size), name)
    return layers.rounded(layers.ink(drawing, layers.ALL, View((0, 0, 1, 1), size / PER_MM), style))
