"""Towers and keeps: thick stone walls, arrow slits, battlements."""

from functools import cached_property
from itertools import compress, pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.maps.ink.art import Art, curve, disc, oblong, spaced, stations
from delvepress.maps.pen import box_around, grown
from delvepress.maps.plan.built.exterior import across
from delvepress.maps.plan.built.glazing import glass_wall, railing
from delvepress.maps.plan.built.house import House, roof, tree
from delvepress.maps.plan.open_air import TOWER_WALL
from delvepress.maps.view import lines_of, polygon_of


class Tower(House):
    thickness = TOWER_WALL

    def surround(self) -> None:
        if self.is_ground and self.region.structure:
            if self.region.motif == "lighthouse":
                for at in self.scattered(0, 0.4, 0.9):
                    self.scenery.shape(
                        [disc(at, self.wobble.uniform(0.3, 0.55), 5 + int(self.wobble.random() * 2))],
                        "paper",
                        "fine",
                    )
            else:
                self.scenery.lines(self.grass(self.scattered(0.35, 0.8, 1.2)), "hair")

    def build(self) -> None:
        if self.fixtures("lantern"):
            self.under.shape(self.inside, "paper", "none")
            return
        self.under.shape(self.walled, "stone", "heavy")
        courses(self.under, self.walled, self.thickness)

    @property
    def walled(self) -> BaseGeometry:
        return self.inside if self.fixtures("lantern") else super().walled

    def pierce(self) -> None:
        for at, lantern in self.fixtures("lantern"):
            glass_wall(self.over, self.scene, polygon_of(disc(at, lantern.size / 2, 40)).boundary, 0.22)
            rooms = [it.outline.buffer(0.1) for it in self.scene.chambers if "outdoor" not in it.room.tags]
            railing(self.over, self.scene, self.inside.boundary.difference(shapely.union_all(rooms)))
            return
        self.slits(4.4)
        self.doorsteps()

    def slits(self, pitch: float) -> None:
        places = self.window_places(pitch)
        self.over.shape(
            [across(at, 0.7, -0.08, self.thickness + 0.04, 0.2) for at in places], "paper", "fine"
        )


class Keep(Tower):
    thickness = 0.7

    @property
    def _curtain(self) -> BaseGeometry:
        return self.footprint.buffer(self.thickness, join_style="mitre")

    @cached_property
    def _piers(self) -> list[BaseGeometry]:
        """Solid towers. A keep that has them shows no wall walk either, since no stair leads to one."""
        return [polygon_of(rim) for _, rim in self._rims("pier")]

    @cached_property
    def _towers(self) -> list[tuple[complex, list[complex]]]:
        return self._rims("turret", "bastion")

    def _rims(self, *kinds: str) -> list[tuple[complex, list[complex]]]:
        """The middle of each, and its rim."""
        return [
            (
                at,
                disc(at, reach, 40)
                if kind != "bastion"
                else oblong(*box_around(at, reach * 1.8, reach * 1.8)),
            )
            for kind in kinds
            for at, tower in self.fixtures(kind)
            for reach in [tower.size / 2 + self.thickness]
        ]

    def surround(self) -> None:
        if self.footprint.is_empty:
            return
        whole = shapely.union_all(
            [self._curtain, *self._piers, *(polygon_of(rim) for _, rim in self._towers)]
        )
        if self.is_ground:
            self._setting(whole)
        self.cast_shadow(whole, 0.3)
        if not self.is_ground:
            wall = shapely.union_all([self._curtain, *self._piers])
            self.under.shape(wall, "stone" if self._piers else "paper", "medium")
            battlements(self.under, wall)
            self.under.shape(self.court, "light", "medium")
            self.roofs(0)

    def _setting(self, whole: BaseGeometry) -> None:
        art, wobble = self.scenery, self.wobble
        ground = whole.buffer(4, quad_segs=4).buffer(-3.8, quad_segs=4)
        for _, moat in self.fixtures("moat")[:1]:
            bank = ground.buffer(moat.size, quad_segs=4)
            art.shape(bank.difference(whole.buffer(-0.1)), "water", "medium")
            art.lines(bank.buffer(-0.25).boundary, "hair")
            ripples = stations(ground.buffer(moat.size / 2).boundary, 1.7)
            art.lines(
                [
                    curve(at - 0.35, at - 0.17 + 0.2j, at, 3) + curve(at, at + 0.17 + 0.2j, at + 0.35, 3)
                    for at, _ in ripples
                ],
                "hair",
            )
            return
        for _, crag in self.fixtures("crag")[:1]:
            for ring in lines_of(shapely.orient_polygons(ground.buffer(0.35))):
                brink = [
                    (at + along * -1j * wobble.uniform(0, 0.4), along * -1j)
                    for at, along in stations(ring, 0.8)
                ]
                falls = [
                    [
                        a + (b - a) * share,
                        a + (b - a) * share + out * crag.size * wobble.uniform(0.25, 0.6 if share else 0.9),
                    ]
                    for (a, out), (b, _) in pairwise(brink + brink[:1])
                    for share in (0, 0.25, 0.5, 0.75)
                ]
                art.lines(falls, "fine")
                art.shape([[at for at, _ in brink]], "paper", "medium")
            return
        if self._piers:
            # Its story may have put it in snow or sand.
            stones = self.scattered(0.3, 1.1, 2.3, whole)
            art.shape([disc(at, wobble.uniform(0.1, 0.3), 5) for at in stones], "paper", "hair")
            return
        art.lines(self.grass(self.scattered(0.4, 0.9, 1.6, whole)), "hair")
        for at in self.scattered(0.6, 1.2, 2.6, self._curtain):
            if wobble.random() < 0.6:
                tree(art, at, wobble.uniform(0.4, 0.95), wobble.random())

    def build(self) -> None:
        if self.is_buried:
            super().build()
            return
        lived_in = [shapely.contains_xy(self.scene.floor, at.real, at.imag) for at, _ in self._towers]
        self.mass = shapely.union_all(
            [self.mass, *(polygon_of(rim) for _, rim in compress(self._towers, lived_in))]
        )
        piers = [it for it in self._piers if self.is_ground or self.scene.floor.contains(it.centroid)]
        self.mass = shapely.union_all([self.mass, *piers]) if piers else self.mass
        self.under.shape(self.mass, "stone", "heavy")
        if self._piers:
            courses(self.under, self.mass, self.thickness)
        else:
            battlements(self.under, self.mass)
        for (at, rim), is_lived_in in zip(self._towers, lived_in, strict=True):
            if not is_lived_in:
                self._tower_top(at, rim)

    def _tower_top(self, at: complex, rim: list[complex]) -> None:
        self.under.shape([rim], "stone", "heavy")
        battlements(self.under, polygon_of(rim))
        if len(rim) == 4:
            roof(self.under, grown(polygon_of(rim).bounds, -0.5))
            return
        eaves = disc(at, abs(rim[0] - at) - 0.55, 16)
        self.under.shape([eaves], "paper", "medium")
        self.under.shape([[at, *eaves[-2:], *eaves[:7]]], "faint", "none")
        self.under.lines([[at, point] for point in eaves], "hair")

    def pierce(self) -> None:
        self.slits(3.6)
        reach = 4.6 if self.fixtures("moat") or self.fixtures("crag") else 2.3
        for door in self.doors[: self.is_ground]:
            self.under.shape([across(door, 1.3, 0, reach)], "paper", "medium")
            self.under.lines([across(door, 1.3, step, 0)[::3] for step in spaced(0.7, reach, 0.25)], "hair")
        if self._piers and self.is_ground:
            self.over.shape([across(door, 0.9, 0.45, 1.2) for door in self.doors[1:]], "paper", "fine")


def courses(art: Art, mass: BaseGeometry, thickness: float) -> None:
    """Two rings of dressed stones."""
    middle = mass.buffer(-thickness / 2, join_style="mitre")
    for ring in lines_of(middle):
        joints = stations(ring, 0.45)
        art.lines(
            [
                [at, at + along * thickness / 2 * (1j if n % 2 else -1j)]
                for n, (at, along) in enumerate(joints)
            ],
            "hair",
            "joint",
        )
    art.lines(middle.boundary, "hair", "joint")


def battlements(art: Art, mass: BaseGeometry) -> None:
    """Merlons along the outer edge of a wall."""
    for ring in lines_of(mass.buffer(-0.17, join_style="mitre")):
        art.shape(
            [across((at, along * 1j), 0.46, -0.17, 0.17) for at, along in stations(ring, 0.85)],
            "paper",
            "fine",
        )
