"""All that the referee's plan of a small region says in words, beyond its numbers."""

from collections.abc import Mapping

from delvepress.maps import svg
from delvepress.maps.ink import layers
from delvepress.maps.ink.labels import Jottings, Space, broken
from delvepress.maps.pen import Box, Drawing, box_around, holds, middle_of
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
            outlines = [
                Jotting(name, [middle_of(box)], min(box[2] - box[0], box[3] - box[1]) / 2)
                for room_id, name, box in unlettered
                if room_id == chamber.room.id
            ]
            for it in [*outlines, *jottings_in(self.scene, chamber)]:
                size = max(1, 4.2 / view.square_mm) if it.is_cross else 1
                if holds(view.window, box_around(it.anchors[0], 1, 1)) and self._name(it, size, margins):
                    drawing.add(it.drawing)
                    if it.is_cross:
                        drawing.pen(it.anchors[0], size=size).draw(**CROSS)
        leaders = "".join(self._leaders)
        marks = (
            svg.path(leaders, fill="none", stroke=self.style.paper, stroke_width=8)
            + svg.path(leaders, fill="none", stroke=self.style.ink, stroke_width=3)
            + layers.ink(drawing, layers.ALL, view, self.style)
        )
        return marks, names + self._words.svg()

    def _name(self, it: Jotting, size: float, margins: Margins) -> bool:
        gap = it.reach * size * self.view.square_mm * PER_MM + 2
        anchors = [self.view.point(at) for at in it.anchors]
        return (
            self._words.beside(it.name, anchors, gap, margins.off_the_floor, _MOST_COVERED)
            or any(self._name_outside(it.name, at, gap, margins) for at in anchors[:4])
            or self._words.beside(
                it.name.rpartition(" ")[2], anchors, gap, margins.off_the_floor, _MOST_COVERED
            )
        )

    def _name_outside(self, name: str, thing: complex, gap: float, margins: Margins) -> bool:
        """Over the wall, with a fine line to the thing."""
        for lines in broken(name):
            width, height = self._words.measure(lines, is_outside=True)
            ends = {
                at: _nearest_in(box_around(at, width, height), thing) for at in margins.outside(width, height)
            }
            spots = [at for at, end in ends.items() if 0 < abs(end - thing) < _LONGEST_LEADER_MM * PER_MM]
            for at in sorted(spots, key=lambda at: abs(ends[at] - thing) + 0.3 * abs(at - thing))[:6]:
                end = ends[at]
                start = thing + (end - thing) * min(gap / abs(end - thing), 1)
                found = self.space.best(width, height, [at], margins.astray)
                if found and found[0] < _MOST_COVERED and not self.space.has_words_on(start, end):
                    self._words.add(lines, at, is_outside=True)
                    self._leaders.append(svg.trace([(start.real, start.imag), (end.real, end.imag)]))
                    self.space.take(
                        box_around(
                            (start + end) / 2, abs((end - start).real) + 8, abs((end - start).imag) + 8
                        ),
                        3,
                    )
                    return True
        return False


def _nearest_in(box: Box, point: complex) -> complex:
    return complex(min(max(point.real, box[0]), box[2]), min(max(point.imag, box[1]), box[3]))
