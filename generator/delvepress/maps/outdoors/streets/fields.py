"""The ground between the houses: ploughed fields, back gardens, and the dark of a city's yards."""

import cmath
from collections.abc import Iterator
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.geometry.outdoors.curves import area, corners, dashes
from delvepress.geometry.outdoors.streets.bounds import built_and_open, walled_in
from delvepress.geometry.outdoors.streets.plots import boxes
from delvepress.geometry.outdoors.water import course_line, courses
from delvepress.maps.jitter import hand
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.scene import Scene

_LONGEST_FIELD = 84
_FURROW = 3.6


class Fields:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.gardens = self._gardens() if scene.motif.name == "village" else []
        self._strips = list(self._plough()) if any("f" in row for row in scene.land.ground) else []
        self._sown: dict[int, list[BaseGeometry]] = {}

    def svg(self, canvas: Canvas) -> str:
        style, sown = canvas.style, self._sown_in(canvas)
        yards = self._yards
        return (
            canvas.fill(yards if style.name != "plain" else [], style.grey(0.24))
            + canvas.stroke(self.scene.water if yards else [], style.paper, 6)
            + canvas.stroke(
                [part for field in sown for part in field[1:]],
                style.grey(0.55 if style.name != "zine" else 1),
                0.4,
                (11, 1.6, 5, 1.6),
            )
            + canvas.stroke([field[0] for field in sown if field], style.ink, 0.55)
            + canvas.stroke(self.gardens, style.ink, 0.5, (2.2, 1.5))
        )

    @cached_property
    def _yards(self) -> list[BaseGeometry]:
        scene, land = self.scene, self.scene.land
        if not land.laid_out:
            return [area(corners(course_line(wall))) for wall in courses(land, "wall") if len(wall.path) > 3]
        if not scene.motif.is_paved:
            return []
        bounds, compounds = walled_in(land, [it.at for it in scene.places.values()])
        built, unbuilt = built_and_open(land)
        return [(bounds or scene.frame) - (compounds - built) - unbuilt]

    def _sown_in(self, canvas: Canvas) -> list[list[BaseGeometry]]:
        """A field is worked out only when it is first seen."""
        seen = [
            n
            for n, (quad, _) in enumerate(self._strips)
            if canvas.shows(sum(quad) / 4, _LONGEST_FIELD * 0.75)
        ]
        self._sown |= {n: self._sow(*self._strips[n]) for n in seen if n not in self._sown}
        return [self._sown[n] for n in seen]

    @cached_property
    def _taken(self) -> shapely.STRtree:
        return shapely.STRtree([*self.scene.built, self.scene.water.buffer(5, quad_segs=2), *self.gardens])

    def _gardens(self) -> list[BaseGeometry]:
        scene = self.scene
        if not scene.roofs:
            return []
        x, y, widths, depths, angles = np.array([roof for roof, _ in scene.roofs]).T
        facings = np.exp(1j * np.radians(angles))
        plots = boxes(x + y * 1j - facings * 8j, facings, widths + 4, depths + 16)
        barred = [scene.paving, scene.water, *(place.outline for place in scene.places.values())]
        plots = np.delete(plots, shapely.STRtree(plots).query(barred, "intersects")[1])
        earlier = shapely.STRtree(plots).query(shapely.buffer(plots, -1.5), "intersects")
        return list(np.delete(plots, earlier[0][earlier[0] > earlier[1]]))

    def _plough(self) -> Iterator[tuple[list[complex], float]]:
        """The land is halved again and again, a little askew, and the pieces on farmland are kept."""
        scene, (width, height) = self.scene, self.scene.land.size
        wobble = hand(scene.region.id, "fields", width)
        turn, reach = cmath.rect(1, wobble.uniform(0.15, 1.4)), abs(complex(width, height)) / 2
        waiting = [
            [
                complex(width, height) / 2 + corner * turn * reach
                for corner in (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)
            ]
        ]
        while waiting:
            a, b, c, d = waiting.pop()
            if abs(b - a) < abs(d - a):
                a, b, c, d = b, c, d, a
            middle = (a + b + c + d) / 4
            margin = max(abs(corner - middle) for corner in (a, b, c, d))
            if not (-margin < middle.real < width + margin and -margin < middle.imag < height + margin):
                continue
            if abs(b - a) > _LONGEST_FIELD:
                share = wobble.uniform(0.38, 0.62)
                near, far = a + (b - a) * share, d + (c - d) * (share + wobble.uniform(-0.05, 0.05))
                waiting += [[a, near, far, d], [near, b, c, far]]
                continue
            probes = [middle, *((middle + corner) / 2 for corner in (a, b, c, d))]
            grounds = [
                scene.land.ground_at(min(max(at.real, 0), width - 1), min(max(at.imag, 0), height - 1))
                for at in probes
            ]
            if grounds.count("field") >= 3 and "wood" not in grounds:
                yield [a, b, c, d], wobble.random()

    def _sow(self, quad: list[complex], luck: float) -> list[BaseGeometry]:
        """Its hedge, and its furrows unless it lies fallow; or nothing, if too little of it is free."""
        parcel = area(quad).buffer(-1.8, join_style="mitre")
        for other in self._taken.geometries[self._taken.query(parcel, "intersects")]:
            parcel = parcel.difference(other)
        if parcel.area < 500 or (parcel := parcel.buffer(-6, quad_segs=1).buffer(6, quad_segs=2)).area < 500:
            return []
        if luck <= 0.15:
            return [parcel]
        a, b, c, d = quad if luck > 0.45 else [*quad[1:], quad[0]]
        shares = np.linspace(0, 1, max(2, round(abs(d - a) / _FURROW)))
        ends = np.column_stack([a + (d - a) * shares, b + (c - b) * shares])
        furrows = dashes(ends[:, 0], ends[:, 1])
        return [parcel, furrows.intersection(parcel.buffer(-1.6, quad_segs=1))]
