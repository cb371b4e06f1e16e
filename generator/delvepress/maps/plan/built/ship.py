"""A sailing ship: a planked hull with its spars, and the sea round the open deck."""

import math
from functools import cached_property
from itertools import combinations

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.exits import squares_along
from delvepress.maps.ink.art import curve, disc, oblong, ruled, spaced, stations
from delvepress.maps.pen import Box
from delvepress.maps.plan.built.exterior import Exterior, across
from delvepress.maps.view import lines_of


class Ship(Exterior):
    thickness = 0.3

    def surround(self) -> None:
        if self.footprint.is_empty:
            return
        hull = self.footprint.buffer(self.thickness, join_style="mitre", mitre_limit=3)
        left, top, right, bottom = hull.bounds
        bow, stern = complex((left + right) / 2, top), complex((left + right) / 2, bottom)
        if self.is_ground:
            crests = self.scattered(0.55, 1.1, 1.5, hull)
            self.scenery.lines(
                [
                    curve(at - 0.3, at - 0.15 + 0.2j, at, 3) + curve(at, at + 0.15 + 0.2j, at + 0.3, 3)
                    for at in crests
                ],
                "hair",
            )
        if self.level <= self.ground:
            stays = [[bow - 2.3j, bow + complex(side * (right - left) * 0.3, 2.2)] for side in (-1, 1)]
            self.under.lines(stays, "hair")
            self.under.shape([[bow - 0.17 + 1j, bow - 0.07 - 2.6j, bow + 0.07 - 2.6j, bow + 0.17 + 1j]])
            self._yards((right - left) / 2)
        self.under.shape(
            [oblong(stern.real - 0.11, stern.imag - 0.2, stern.real + 0.11, stern.imag + 0.7)], "wall"
        )
        super().cast_shadow(hull)
        self.under.shape(hull, "wall")
        self.under.shape(self.footprint, "light", "fine")
        if self.level > self.ground:
            self.under.lines(ruled(self.footprint, 0.5), "fine")
        else:
            self.under.lines(ruled(self.footprint, 1 / 3, 1j), "hair", "faint")

    def cast_shadow(self, shape: BaseGeometry, drop: float = 0.24) -> None:
        """Only the whole hull casts one, and not each deck inside it."""
        if self.footprint.is_empty:
            super().cast_shadow(shape, drop)

    @cached_property
    def bounds(self) -> Box:
        """The same on every deck, so that decks side by side line up."""
        left, top, right, bottom = (self.mass if self.footprint.is_empty else self.footprint).bounds
        return left - 1.2, top - 3.2, right + 1.2, bottom + 1.2

    def _yards(self, half_beam: float) -> None:
        """Each mast's yard and furled sail, where they reach out over the water."""
        for at, _ in self.fixtures("mast"):
            if all(abs(door.imag - at.imag) > 1.2 for door, _ in self.doors):
                tips = at - half_beam - 1.1, at + half_beam + 1.1
                bunts = [
                    curve(complex(x - 0.3, at.imag), complex(x, at.imag + 0.55), complex(x + 0.3, at.imag), 4)
                    for x in spaced(tips[0].real + 0.15, tips[1].real - 0.15, 0.6)
                ]
                self.under.shape(bunts, "paper", "fine")
                self.under.lines([tips], "heavy")

    def build(self) -> None:
        mass = (
            self.mass
            if self.footprint.is_empty
            else self.inside.buffer(0.1).union(self.mass.difference(self.footprint))
        )
        self.under.shape(mass, "wall")
        rail = (self.inside if self.footprint.is_empty else self.footprint).buffer(
            self.thickness * 0.6, join_style="mitre"
        )
        self.under.lines(rail.boundary, "fine", "gleam")

    def lay_floors(self) -> None:
        floor = self.scene.floor.intersection(self.inside)
        self.flooring.lines(ruled(floor, 1 / 3, 1j), "hair", "faint")
        if self.level > self.ground:
            ribs = [
                at for ring in lines_of(shapely.orient_polygons(self.footprint)) for at in stations(ring, 1)
            ]
            self.flooring.shape([across((at, along * 1j), 0.16, 0, 0.2) for at, along in ribs], "ink", "none")

    def _rails(self) -> None:
        """Two open decks are parted by a rail and a few steps, and not by a bulkhead."""
        decks = [
            it.outline.buffer(0.16, join_style="mitre")
            for it in self.scene.chambers
            if "outdoor" in it.room.tags
        ]
        for one, other in combinations(decks, 2):
            if (brink := one.intersection(other).intersection(self.inside)).is_empty:
                continue
            ways = [it for it in self.scene.portals if shapely.contains_xy(brink, it.at.real, it.at.imag)]
            self.over.shape(brink, "paper", "none")
            self.over.shape(brink.buffer(-0.05, join_style="mitre"), "paper", "fine")
            for way in ways:
                treads = [
                    across((way.at, way.facing), 1.3, step, step + 0.25) for step in (-0.37, -0.12, 0.13)
                ]
                self.over.shape(treads, "paper", "fine")

    def pierce(self) -> None:
        self._rails()
        halls = {at for corridor in self.scene.storey.corridors for at in squares_along(corridor.path)}
        for at, _ in self.fixtures("mast"):
            in_the_open = self.is_ground and shapely.contains_xy(self.court, at.real, at.imag)
            if in_the_open or (math.floor(at.real), math.floor(at.imag)) not in halls:
                self.over.shape([disc(at, 0.42, 8)], "paper", "fine")
                self.over.shape([disc(at, 0.27, 16)], "ink", "none")
        astern = [
            (at, out) for at, out in self.window_places(1.1) if out.imag > 0.8 and self.level <= self.ground
        ]
        ports = list(self.against_the_wall(("cannon",)))
        self.over.shape([across(at, 0.6, -0.05, self.thickness + 0.03) for at in astern], "paper", "fine")
        self.over.shape([across(at, 0.2, -0.2, self.thickness + 0.3, 0.14) for at in ports], "ink", "none")
        for door in self.doors:
            self.under.shape([across(door, 0.8, 0, 1.05)], "paper", "medium")
            self.under.lines([across(door, 0.8, step / 5, 0)[::3] for step in range(2, 5)], "hair")
