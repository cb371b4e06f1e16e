"""Where words about a room may go, on paper: on its floor, or on the rock or open air just outside it."""

from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.maps.pen import Box, box_around, grown, middle_of
from delvepress.maps.plan.built.forms import exterior_of
from delvepress.maps.plan.scene import Chamber, Scene
from delvepress.maps.view import PER_MM, View


class Margins:
    def __init__(self, scene: Scene, chamber: Chamber, view: View) -> None:
        self._scene, self._chamber, self._view = scene, chamber, view
        self._square = view.square_mm * PER_MM
        self._room = view.on_paper(chamber.outline)
        wall = self._square * 0.05 + 0.36 * PER_MM
        self._inner = self._room.buffer(-wall, quad_segs=2)
        shapely.prepare(self._inner)
        self.within: Box = grown(self._room.bounds, -wall)
        # An outer wall is thicker than it is in the scene.
        exterior = exterior_of(scene) if scene.storey.region.structure else None
        self._clear = wall + self._square * ((exterior.thickness if exterior else 0) + 0.06)
        self._is_hull = scene.storey.region.form == "hull"

    @cached_property
    def _floors(self) -> BaseGeometry:
        floors = self._view.on_paper(shapely.clip_by_rect(self._scene.floor, *grown(self._chamber.box, 9)))
        shapely.prepare(floors)
        return floors

    def off_the_floor(self, box: Box) -> float:
        return float(not self._inner.contains(shapely.box(*box)))

    def to_a_wall(self, point: complex) -> float:
        return float(self._room.boundary.distance(shapely.Point(point.real, point.imag)))

    def astray(self, box: Box) -> float:
        """Whether a label outside the room would be on some floor, or far from its wall."""
        if self._floors.intersects(shapely.box(*grown(box, self._clear - 2))):
            return 1
        return float(self._room.distance(shapely.box(*box)) > self._clear + self._square * 0.7)

    def outside(self, width: float, height: float) -> list[complex]:
        """The middles of its walls come first. A hull has gear at its bow and stern."""
        left, top, right, bottom = grown(self._room.bounds, self._clear)
        around = box_around(middle_of(self._room.bounds), right - left + width, bottom - top + height)
        spots = []
        for share in (0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3, 0.4, -0.4):
            at = middle_of(around) + complex(around[2] - around[0], around[3] - around[1]) * share
            spots += [complex(at.real, y) for y in (around[3], around[1]) if not self._is_hull]
            spots += [complex(x, at.imag) for x in (around[2], around[0])]
        return spots
