"""All that the referee's plan of a small region says in words, beyond its numbers."""

from collections.abc import Mapping
from itertools import product

from delvepress.maps import svg
from delvepress.maps.ink import layers
from delvepress.maps.ink.labels import Dislike, Jottings, Space, broken
from delvepress.maps.pen import Box, Drawing, box_around, holds, middle_of
from delvepress.maps.plan.drawn.lettering import anchors
from delvepress.maps.plan.furnishing import furnish
from delvepress.maps.plan.jotted import CROSS, Jotting, jottings_in
from delvepress.maps.plan.margins import Margins
from delvepress.maps.plan.room_names import write_room_names
from delvepress.maps.plan.scene import Chamber, Scene
from delvepress.maps.style import MapStyle
from delvepress.maps.view import PER_MM, View

_MOST_COVERED = 0.14
_LONGEST_LEADER_MM = 7


class Annotations:
    def __init__(
        self, scene: Scene, chambers: list[Chamber], view: View, style: MapStyle, space: Space
    ) -> None:
        self.scene, self.view, self.style, self.space = scene, view, style, space
        self.rooms = [(chamber, Margins(scene, chamber, view)) for chamber in chambers]
        self._words = Jottings(style, space, view.square_mm, font=style.font)
        self._leaders: list[str] = []

    def keep_things_clear(self) -> None:
        """A number may hide a little furniture, but these words must not."""
        for sign in self.scene.signs_in(self.view.window) if self.rooms else ():
            self.space.take(self.view.box(sign.box), 2)
        for chamber, _ in self.rooms:
            boxes = [box for _, box in furnish(self.scene, chamber).placed]
            boxes += [
                box for box in furnish(self.scene, chamber).taken if max(box[2] - box[0], box[3] - box[1]) < 2
            ]
            boxes += [box_around(at, 0.5, 0.5) for at, _ in chamber.rails]
            boxes += chamber.keep_clear if chamber.built_in & {"channel", "stream", "gutter"} else []
            for it in (it for it in jottings_in(self.scene, chamber) if len(it.anchors) == 1):
                boxes.append(box_around(it.anchors[0], 0.5, 0.5))
            for box in dict.fromkeys(boxes):
                self.space.take(self.view.box(box), 1.2)

    def write(self, numbers: Mapping[str, Box], unlettered: list[tuple[str, str, Box]]) -> tuple[str, str]:
        """The marks, and the words. A mark whose name has no place is left out."""
        view, drawing = self.view, Drawing()
        names = write_room_names(
            self.rooms, numbers, Jottings(self.style, self.space, view.square_mm, bold=True), self.space
        )
        for chamber, margins in self.rooms:
            if labels := furnish(self.scene, chamber).labels:
                for it in labels:
                    if (chamber.room.id, it.name, it.boxes[0]) in unlettered:
                        self._insist(
                            it.name, [view.point(at) for at in anchors(it, chamber, labels)], margins
                        )
                continue
            outlines = [
                Jotting(name, [middle_of(box)], min(box[2] - box[0], box[3] - box[1]) / 2)
                for room_id, name, box in unlettered
                if room_id == chamber.room.id
            ]
            for jotting in [*outlines, *jottings_in(self.scene, chamber)]:
                size = max(1, 4.2 / view.square_mm) if jotting.is_cross else 1
                if holds(view.window, box_around(jotting.anchors[0], 1, 1)) and self._name(
                    jotting, size, margins
                ):
                    drawing.add(jotting.drawing)
                    if jotting.is_cross:
                        drawing.pen(jotting.anchors[0], size=size).draw(**CROSS)
        leaders = "".join(self._leaders)
        marks = (
            svg.path(leaders, fill="none", stroke=self.style.paper, stroke_width=8)
            + svg.path(leaders, fill="none", stroke=self.style.ink, stroke_width=3)
            + layers.ink(drawing, layers.ALL, view, self.style)
        )
        return marks, names + self._words.svg()

    def _name(self, it: Jotting, size: float, margins: Margins) -> bool:
        gap = it.reach * size * self.view.square_mm * PER_MM + 2
        places = [self.view.point(at) for at in it.anchors]
        return (
            self._words.beside(it.name, places, gap, margins.off_the_floor, _MOST_COVERED)
            or any(self._name_outside(it.name, at, gap, margins) for at in places[:4])
            or self._words.beside(
                it.name.rpartition(" ")[2], places, gap, margins.off_the_floor, _MOST_COVERED
            )
        )

    def _insist(self, name: str, places: list[complex], margins: Margins) -> bool:
        """An author's name is lettered whole: by its thing, or at the end of a line, or at worst on furniture."""
        by_a_wall = sorted(places, key=margins.to_a_wall)[:3]
        return (
            self._words.beside(name, places, 4, margins.off_the_floor, 2 * _MOST_COVERED)
            or any(
                self._name_outside(name, at, 0, margins)
                for at in by_a_wall
                if margins.to_a_wall(at) < 3 * PER_MM
            )
            or any(self._name_near(name, at, margins) for at in places[:4])
            or any(self._name_outside(name, at, 0, margins, 3) for at in by_a_wall)
            or self._words.beside(name, places, 4, margins.off_the_floor)
        )

    def _name_near(self, name: str, thing: complex, margins: Margins) -> bool:
        """On the nearest bare floor, with a fine line to the thing."""
        for lines in broken(name):
            width, height = self._words.measure(lines)
            spots = [
                thing + complex(x * (width / 2 + gap), y * (height / 2 + gap))
                for gap in (2 * PER_MM, 4 * PER_MM)
                for x, y in product((0, 1, -1), repeat=2)
            ]
            if self._lead(lines, spots, thing, 0, margins.off_the_floor, is_outside=False):
                return True
        return False

    def _name_outside(self, name: str, thing: complex, gap: float, margins: Margins, reach: int = 1) -> bool:
        """Over the wall, with a fine line to the thing."""
        longest = _LONGEST_LEADER_MM * PER_MM * reach
        for lines in broken(name):
            width, height = self._words.measure(lines, is_outside=True)
            ends = {
                at: _nearest_in(box_around(at, width, height), thing) for at in margins.outside(width, height)
            }
            spots = [at for at, end in ends.items() if 0 < abs(end - thing) < longest]
            spots.sort(key=lambda at: abs(ends[at] - thing) + 0.3 * abs(at - thing))
            if self._lead(lines, spots[:6], thing, gap, margins.astray, is_outside=True):
                return True
        return False

    def _lead(
        self,
        lines: list[str],
        spots: list[complex],
        thing: complex,
        gap: float,
        dislike: Dislike,
        is_outside: bool,
    ) -> bool:
        """At the first of the spots that is clear, and whose line crosses no words."""
        width, height = self._words.measure(lines, is_outside)
        for at in spots:
            end = _nearest_in(box_around(at, width, height), thing)
            if end == thing:
                continue
            start = thing + (end - thing) * min(gap / abs(end - thing), 1)
            found = self.space.best(width, height, [at], dislike)
            if found and found[0] < _MOST_COVERED and not self.space.has_words_on(start, end):
                self._words.add(lines, at, is_outside)
                self._leaders.append(svg.trace([(start.real, start.imag), (end.real, end.imag)]))
                span = end - start
                self.space.take(box_around((start + end) / 2, abs(span.real) + 8, abs(span.imag) + 8), 3)
                return True
        return False


def _nearest_in(box: Box, point: complex) -> complex:
    return complex(min(max(point.real, box[0]), box[2]), min(max(point.imag, box[1]), box[3]))
