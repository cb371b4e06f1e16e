"""The referee's marks for lesser things: a cross, a bar on a wall, a dotted patch or a trail, each with its name."""

import cmath
import math
from dataclasses import dataclass, field

import shapely

from delvepress.adventure.furniture import MANY, Furniture
from delvepress.maps.ink.art import curve, disc, stations
from delvepress.maps.pen import Box, Drawing, box_around, grown, middle_of, overlap
from delvepress.maps.plan.doorways import doorways
from delvepress.maps.plan.floorspace import FloorSpace
from delvepress.maps.plan.furnishing import furnish
from delvepress.maps.plan.scene import Chamber, Scene
from delvepress.maps.symbols.piece import piece
from delvepress.maps.view import line_through

CROSS = {"halo": "M-11 -11 11 11 M11 -11 -11 11", "ring": "M-11 -11 11 11 M11 -11 -11 11"}
_PANEL = piece(0.9, 0.2, "wall", body="R-42 -10 84 17")
_MOST_RINGS = 12
_FEWEST_IN_ROWS = 12


@dataclass
class Jotting:
    name: str
    anchors: list[complex]
    """Its name goes beside one of these."""
    reach: float = 0.2
    drawing: Drawing = field(default_factory=Drawing)
    is_cross: bool = False


def jottings_in(scene: Scene, chamber: Chamber) -> list[Jotting]:
    known: dict[str, list[Jotting]] = scene.worked_out.setdefault("jottings", {})
    if chamber.room.id not in known:
        furnished = furnish(scene, chamber)
        outlined = {name.removeprefix("named ") for name, _ in [*furnished.names, *furnished.placed]}
        # A large thing that found no floor is at least marked.
        wanted = [
            it if it.is_jotted else it.model_copy(update={"outline": "spot"})
            for it in chamber.room.furniture
            if it.is_jotted or (it.name and not it.mark and it.name not in outlined)
        ]
        known[chamber.room.id] = _Jotter(scene, chamber).jot(wanted) if wanted else []
    return known[chamber.room.id]


class _Jotter(FloorSpace):
    """They come after all the furniture, so that the players' map has no gaps where they would be."""

    def __init__(self, scene: Scene, chamber: Chamber) -> None:
        super().__init__(chamber)
        self.furnished = furnish(scene, chamber)
        self.ways = doorways(scene, chamber) or [self.centre]
        # The room's name will want the floor under its number.
        self.number = box_around(self.furnished.number_at + 0.25j, 1.4, 1.3)
        self.taken = [*self.furnished.taken, *(sign.box for sign in self.furnished.signs), self.number]

    def jot(self, wanted: list[Furniture]) -> list[Jotting]:
        draw = {"spot": self._spot, "panel": self._panel, "patch": self._patch, "trail": self._trail}
        return [found for it in wanted if (found := draw[it.outline](it))]

    def _bases(self, it: Furniture) -> list[Box]:
        base = it.upon or it.beside
        return [box for key, box in self.furnished.placed if base and key in (base, f"named {base}")]

    def _goal(self, it: Furniture) -> complex:
        if bases := self._bases(it):
            return middle_of(bases[0])
        way_in, way_on = self.ways[0], self.ways[-1] if len(self.ways) > 1 else self.centre
        said = {
            "door": way_in,
            "doorway": way_on if len(self.ways) > 1 else way_in,
            **dict.fromkeys(("way", "across", "rails"), (way_in + way_on) / 2),
            **dict.fromkeys(("middle", "everywhere"), self.centre),
        }
        if it.where in said:
            return said[it.where]
        out = 0.5 if it.where in ("corner", "wall") else 0.27
        corners = [
            self.centre + complex(x * self.width, y * self.height) * out for y in (1, -1) for x in (1, -1)
        ]
        others = [middle_of(box) for box in self.taken + self.keep_clear]
        return max(corners, key=lambda at: min(abs(at - other) for other in others))

    def _nearest(self, goal: complex, size: float) -> complex | None:
        spots = sorted(self.grid(0.5), key=lambda at: abs(at - goal))
        at = next((at for at in spots if self.free(box_around(at, size, size))), None)
        if at is not None:
            self.taken.append(box_around(at, size + 1.2, size + 0.6))
        return at

    def _spot(self, it: Furniture) -> Jotting | None:
        if it.count == MANY and not it.upon and (rows := self._rows(it)):
            return rows
        if it.upon and (bases := self._bases(it)):
            reach = min(bases[0][2] - bases[0][0], bases[0][3] - bases[0][1]) / 2
            on_it = Drawing()
            on_it.pen(middle_of(bases[0])).draw(**CROSS)
            return Jotting(it.name, [middle_of(bases[0])], reach, on_it)
        at = self._nearest(self._goal(it), 0.45)
        return None if at is None else Jotting(it.name, [at], is_cross=True)

    def _rows(self, it: Furniture) -> Jotting | None:
        """A host of small things."""
        goal = self._goal(it)
        spots = [goal + complex(x * 0.34, y * 0.5) for x in range(-6, 7) for y in range(-3, 4)]
        spots = [at for at in spots if self.free(box_around(at, 0.3, 0.3))]
        if len(spots) < _FEWEST_IN_ROWS:
            return None
        lowest = sorted(spots, key=lambda at: (-at.imag, abs(at.real - goal.real)))
        jotting = Jotting(it.name, [lowest[0], *lowest[::-7]], 0.12)
        for at in spots:
            jotting.drawing.pen(at).draw(top="R-7 -7 14 14")
        return jotting

    def _panel(self, it: Furniture) -> Jotting | None:
        spots = list(self.spots(_PANEL, 1))
        if self._bases(it) or it.where == "door":
            goal = self._goal(it)
            spots.sort(key=lambda spot: abs(spot[0] - goal))
        for at, back in spots:
            sides = (0.2, 0.9) if abs(back.real) > abs(back.imag) else (0.9, 0.2)
            if self.free(box_around(at, *sides), known_inside=self.round or self.chamber.is_trimmed):
                self.taken.append(box_around(at, 2, 1.4))
                jotting = Jotting(it.name, [at], 0.16)
                jotting.drawing.pen(at, back).draw(**_PANEL.layers)
                return jotting
        return None

    def _patch(self, it: Furniture) -> Jotting:
        if bases := self._bases(it)[:_MOST_RINGS] if it.upon else []:
            rings = [
                (middle_of(box), abs(complex(box[2] - box[0], box[3] - box[1])) / 2 + 0.12) for box in bases
            ]
        elif it.where == "everywhere":
            rings = [(self.centre, min(self.width, self.height) * 0.42)]
        else:
            radius = min(max(min(self.width, self.height) * 0.16, 0.4), 0.9)
            at = self._nearest(self._goal(it), radius * 1.7)
            # It is flat, so in a full room things may stand on it.
            rings = [((self._goal(it) + self.centre) / 2 if at is None else at, radius)]
        at, radius = rings[0]
        rim = [at + cmath.rect(radius, math.tau * step / 8) for step in (2, 6, 0, 4, 1, 3, 5, 7)]
        jotting = Jotting(it.name, rim, 0)
        for at, radius in rings:
            self._dot(jotting, disc(at, radius, max(12, round(radius * 36))))
        return jotting

    def _dot(self, jotting: Jotting, points: list[complex]) -> None:
        for at in points:
            if shapely.contains_xy(self.floor, at.real, at.imag):
                jotting.drawing.pen(at).draw(block="O0 0 4")

    def _trail(self, it: Furniture) -> Jotting | None:
        """From the way in to the way on, bowed so that it misses the number."""
        start = self.ways[0]
        end = self.ways[-1] if len(self.ways) > 1 else self.centre + (self.centre - start) * 0.6
        end = middle_of(bases[0]) if (bases := self._bases(it)) else end
        if abs(end - start) < 1.5:
            return None
        lines = [
            line_through(curve(start, pull, end))
            for bow in (0, 0.3j, -0.3j, 0.6j, -0.6j)
            for pull in [((start + end) / 2 + self.centre) / 2 + (end - start) * bow]
        ]
        steps = max((self._steps(line) for line in lines), key=len)
        if len(steps) < 3:
            return None
        jotting = Jotting(
            it.name, sorted((at for at, _ in steps), key=lambda at: abs(at - (start + end) / 2)), 0.15
        )
        for number, (at, along) in enumerate(steps):
            jotting.drawing.pen(at + along * 0.08j * (-1) ** number, along).draw(block="O0 -4 4.5 O0 5 3")
        return jotting

    def _steps(self, line: shapely.LineString) -> list[tuple[complex, complex]]:
        taken = [grown(self.number, -0.2), *self.furnished.taken]
        return [
            (at, along)
            for at, along in stations(line, 0.36)
            if self.floor.contains(shapely.box(*(box := box_around(at, 0.3, 0.3))))
            and not any(overlap(box, other) for other in taken)
        ]
