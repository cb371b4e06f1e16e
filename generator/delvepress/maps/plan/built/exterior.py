"""The outer wall of one level, and what every form's scenery is worked out from."""

import cmath
from collections.abc import Iterator
from functools import cached_property

import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.structure import Fixture
from delvepress.maps.ink.art import Art, ruled, stations
from delvepress.maps.jitter import hand
from delvepress.maps.pen import Box, box_around, grown, overlap
from delvepress.maps.plan.furnishing import furnish
from delvepress.maps.plan.scene import Scene
from delvepress.maps.plan.shapes import SEAM, area_of, box_of, centre_of
from delvepress.maps.view import line_through, lines_of, points_of

Opening = tuple[complex, complex]
"""A point on the inside of the outer wall, and the way out through it."""

_TALL = (
    "booth",
    "panel",
    "flue",
    "hearth",
    "stove",
    "shelves",
    "wardrobe",
    "counter",
    "racks",
    "lockers",
    "niches",
)


class Exterior:
    """As it stands, a plain wall with a shadow. Each form overrides the steps in which it differs."""

    thickness = 0.2
    """Of the outer wall, in squares."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.region, self.level = scene, scene.storey.region, scene.storey.level
        self.wobble = hand(self.region.id, self.level, "exterior")
        structure = self.region.structure
        self.ground = structure.ground if structure else self.region.rooms[0].level
        self.is_ground = self.level == self.ground
        self.is_buried = self.level not in self.region.freestanding
        self.footprint = area_of(structure, self.ground)
        self.court = (
            shapely.box(*box_of(structure.court)) if structure and structure.court else shapely.Polygon()
        )
        paths = [way.path for way in scene.storey.ways_off if len(way.path) == 2]
        stubs = shapely.union_all([shapely.box(*box_around(centre_of(path[1]), 1, 1)) for path in paths])
        self.inside = area_of(structure, self.level).union(scene.floor.difference(stubs))
        if structure is None:
            # The seam between two rooms is no outer wall, and gets no windows.
            self.inside = self.inside.buffer(2 * SEAM, join_style="mitre").buffer(
                -2 * SEAM, join_style="mitre"
            )
        self.mass = self.inside.buffer(self.thickness, join_style="mitre", mitre_limit=2).simplify(0.01)
        """The floor with its walls."""
        self.doors = [
            (at + (centre_of(way.path[1]) - at) / 2, centre_of(way.path[1]) - at)
            for way in scene.storey.ways_off
            if len(way.path) == 2 and not way.secret
            for at in [centre_of(way.path[0])]
        ]
        self.scenery, self.under, self.flooring, self.over = Art(), Art(), Art(), Art()
        """Back to front: the surroundings, the walls, what lies on the floor, and what is cut in the walls."""

    def drawn(self) -> "Exterior":
        if not self.is_buried:
            self.surround()
            self.cast_shadow(self.walled)
        self.build()
        if self.region.structure and self.region.structure.has_voids:
            self._shade_voids()
        self.lay_floors()
        if not self.is_buried:
            self.pierce()
        return self

    @cached_property
    def open_air(self) -> BaseGeometry:
        """The yards and other outdoor rooms of this level that have no floor over them."""
        above = area_of(self.region.structure, self.level - 1).buffer(-0.1)
        yards = [
            chamber.outline.buffer(SEAM, join_style="mitre")
            for chamber in self.scene.chambers
            if "outdoor" in chamber.room.tags and not (self.is_buried or above.intersects(chamber.outline))
        ]
        return shapely.union_all([*yards, self.court if self.is_ground else shapely.Polygon()])

    @cached_property
    def roofed(self) -> BaseGeometry:
        """`inside`, less the open air."""
        if self.open_air.is_empty:
            return self.inside
        indoors = self.inside.difference(self.open_air)
        return indoors.buffer(-0.1, join_style="mitre").buffer(0.1, join_style="mitre")

    @property
    def walled(self) -> BaseGeometry:
        """`mass`, less the open air, which has only a low wall."""
        if self.open_air.is_empty:
            return self.mass
        return self.roofed.buffer(self.thickness, join_style="mitre", mitre_limit=2).simplify(0.01)

    def surround(self) -> None:
        """The ground outside, and the parts of the building that lie below this level."""

    def build(self) -> None:
        self.under.shape(self.mass, "wall")

    def _shade_voids(self) -> None:
        """They are too wide to be inked as solid wall."""
        voids = self.footprint.difference(self.scene.floor.buffer(self.thickness, join_style="mitre"))
        voids = voids.buffer(-0.2, join_style="mitre").buffer(0.2, join_style="mitre")
        self.under.shape(voids, "light", "none")
        self.under.lines(ruled(voids, 0.5, 1 + 1j), "hair")

    def lay_floors(self) -> None:
        """Planks, paving and the like."""

    def pierce(self) -> None:
        """Windows and doorsteps."""

    @cached_property
    def bounds(self) -> Box:
        return self.scenery.bounds(self.under.bounds(self.over.bounds(self.mass.bounds)))

    def cast_shadow(self, shape: BaseGeometry, drop: float = 0.24) -> None:
        self.under.shape(translate(shape, drop, drop), "shadow", "none")

    @cached_property
    def is_snowy(self) -> bool:
        return any("snow" in room.tags for room in self.region.rooms)

    def grass(self, points: list[complex]) -> list[list[complex]]:
        return [] if self.is_snowy else tufts(points)

    def fixtures(self, kind: str) -> list[tuple[complex, Fixture]]:
        found = (f for f in self.region.fixtures if f.kind == kind and f.level in (None, self.level))
        return [(complex(*fixture.at), fixture) for fixture in found]

    def scattered(
        self, near: float, far: float, pitch: float, around: BaseGeometry | None = None
    ) -> list[complex]:
        """Points in a belt outside the walls, clear of the doors."""
        shape, points = self.mass if around is None else around, []
        for ring in lines_of(shapely.orient_polygons(shape.buffer(near, quad_segs=2))):
            for at, along in stations(ring, pitch):
                points.append(
                    at
                    + along
                    * complex(self.wobble.uniform(-0.3, 0.3) * pitch, -self.wobble.uniform(0, far - near))
                )
        return [at for at in points if all(abs(at - door - out * 1.2) > 1.7 for door, out in self.doors)]

    def window_places(self, pitch: float, within: BaseGeometry | None = None) -> Iterator[Opening]:
        """Spaced along each room's share of each outer wall, clear of doors and of tall furniture."""
        walls = list(_straight_runs(self.inside if within is None else within))
        gaps = [box_around(portal.at, 1.1, 1.1) for portal in self.scene.portals if not portal.secret]
        for chamber in self.scene.chambers:
            if (
                chamber.cave
                or {"outdoor", "windowless", "glass"} & set(chamber.room.tags)
                or chamber.is_court
            ):
                continue
            blocked = gaps + [box for mark, box in furnish(self.scene, chamber).placed if mark in _TALL]
            near = chamber.outline.buffer(0.05, join_style="mitre")
            for wall in (wall for wall in walls if overlap(grown(wall.bounds, 0.1), chamber.box)):
                for part in lines_of(shapely.line_merge(wall.intersection(near), directed=True)):
                    for at, along in stations(part, pitch) if part.length > 1.4 else ():
                        if not any(overlap(box_around(at, 0.6, 0.6), box) for box in blocked):
                            yield at, along * -1j

    def against_the_wall(self, marks: tuple[str, ...]) -> Iterator[Opening]:
        """Where such furniture has its back to the outer wall."""
        for chamber in self.scene.chambers:
            for mark, (left, top, right, bottom) in furnish(self.scene, chamber).placed:
                middle = complex(left + right, top + bottom) / 2
                for out in (1, -1, 1j, -1j) if mark in marks else ():
                    at = (
                        middle
                        + complex(out.real * (right - left + 0.16), out.imag * (bottom - top + 0.16)) / 2
                    )
                    beyond = at + out * 0.15
                    is_back = (right - left > bottom - top) == bool(out.imag) or mark == "cannon"
                    if is_back and not shapely.contains_xy(self.inside, beyond.real, beyond.imag):
                        yield at, complex(out)


def across(opening: Opening, width: float, start: float, end: float, far_width: float = 0) -> list[complex]:
    """The corners of something set in a wall, from `start` to `end` outward."""
    (at, out), far = opening, far_width or width
    corners = (
        complex(start, -width / 2),
        complex(end, -far / 2),
        complex(end, far / 2),
        complex(start, width / 2),
    )
    return [at + out * corner for corner in corners]


def tufts(points: list[complex]) -> list[list[complex]]:
    return [
        [at + side * 0.07, at + side * 0.16 - (0.26 - 0.07 * abs(side)) * 1j]
        for at in points
        for side in (-1, 0, 1)
    ]


def _straight_runs(shape: BaseGeometry) -> Iterator[BaseGeometry]:
    """Its edge, broken at every corner. A gentle curve is one run."""
    for ring in lines_of(shapely.orient_polygons(shape.simplify(0.012))):
        points = points_of(ring)
        run = points[:2]
        for before, here, after in zip(points, points[1:], points[2:], strict=False):
            if abs(cmath.phase((after - here) / (here - before))) > 0.5:
                yield line_through(run)
                run = [here]
            run.append(after)
        yield line_through(run)
