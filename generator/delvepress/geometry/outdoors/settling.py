"""Gives an outdoor region whatever geometry it lacks, and keeps all that it has.

This finishes a rolled region once its key is written, and mends one that was written or edited by hand.
"""

import zlib
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import Land
from delvepress.adventure.model import Region
from delvepress.adventure.places import Link, Opening, Square
from delvepress.geometry.outdoors.arranging import arrange
from delvepress.geometry.outdoors.briefing import inner_links
from delvepress.geometry.outdoors.curves import (
    blob,
    corners,
    dot,
    line,
    nearest_on,
    part_of,
    rings_of,
    smooth,
    stored,
    unit,
)
from delvepress.geometry.outdoors.motifs import motif_of
from delvepress.geometry.outdoors.newcomers import place_newcomers
from delvepress.geometry.outdoors.overland.brook import add_brook
from delvepress.geometry.outdoors.overland.ground import cover, lay_patches
from delvepress.geometry.outdoors.pictures import IN_THE_WAY, WATERSIDE, needs_of, pictures_of
from delvepress.geometry.outdoors.router import Router
from delvepress.geometry.outdoors.streets.building import Street, build_up, width_of
from delvepress.geometry.outdoors.streets.filling import fill_in
from delvepress.geometry.outdoors.streets.fronts import SQUARES
from delvepress.geometry.outdoors.streets.plots import (
    STRETCHES,
    find_plot,
    footprint,
    plot_in_the_street,
    sides_of,
)
from delvepress.geometry.outdoors.streets.railway import lay_track_if_spoken_of
from delvepress.geometry.outdoors.travel import at_its_scale, kind_for, scale_of, travel_time
from delvepress.geometry.outdoors.water import (
    all_water,
    course_line,
    courses,
    frame_of,
    ridges,
    rivers,
    still_water,
    walls,
)
from delvepress.source.outdoor_words import OUTDOOR_KINDS

_BLOCKED = (26, 50)
"""The least and the most that is drawn of a blocked way."""


def settle(region: Region, seed: str = "") -> None:
    rng = Random(zlib.crc32(f"{seed} {region.id}".encode(errors="replace")))
    for room in region.rooms:
        room.level, room.rect = 1, None
    region.levels = {}
    if region.land is None or not place_newcomers(region, region.land):
        arrange(region, rng)
    assert region.land
    if not region.land.ground:
        region.land = region.land.model_copy(deep=True)
    _Settling(region, region.land, rng).run()


class _Settling:
    def __init__(self, region: Region, land: Land, rng: Random) -> None:
        self.region, self.land, self.rng, self.motif = region, land, rng, motif_of(region)
        self.motif = at_its_scale(self.motif, land.scale, region.square)
        self.at = {room.id: complex(*room.at) for room in region.rooms if room.at}
        self.pictures = {room.id: pictures_of(room, self.motif.name)[0] for room in region.rooms}
        self.needs = {room.id: needs_of(room, self.motif.name) for room in region.rooms}
        self.links = inner_links(region)
        self.openings = [opening for opening in region.openings if opening.at in self.at]
        self.plots = {
            room.id: room.plot
            for room in region.rooms
            if room.plot
            and self.motif.is_built
            and (sides_of(room.plot) or (self.pictures[room.id] in IN_THE_WAY) == (room.plot[:2] == (0, 0)))
        }
        self.router = Router(land, self.at, self.motif.sway, rng)

    def run(self) -> None:
        land, is_new = self.land, not self.land.ground
        self.router.buildings = {
            name: self._footprint(name) for name in self.plots if self.plots[name][:2] != (0, 0)
        }
        self._route()
        for opening in self.openings if is_new else []:
            if opening.leads == "blocked" and not (land.laid_out and self.motif.is_built):
                opening.path = self._cut_short(opening.path)
        ways: list[Link | Opening] = [*self.links, *self.openings]
        curves = [line(smooth(path)) for way in ways for path in _paths(way)]
        places = [(self.at[name], needs) for name, needs in self.needs.items()]
        if is_new and not (self.motif.is_built or land.laid_out):
            add_brook(land, places, shapely.MultiLineString(curves))
            self.router.river = rivers(land)
        if is_new:
            if not land.laid_out:
                self._add_ponds(shapely.MultiLineString(curves))
            if self.motif.has_railway and not land.laid_out:
                lay_track_if_spoken_of(self.region, land)
            land.scale = land.scale or scale_of(self.motif, self.region.square, land.yards)
            if not self.motif.is_built:
                cover(land, self.motif.name, places, shapely.MultiLineString(curves), self.rng)
        for way in ways:
            self._name(way, is_new)
        if self.motif.is_built:
            streets = [
                (line(smooth(path)), width_of(way.kind, self.motif)) for way in ways for path in _paths(way)
            ]
            broad: list[Street] = [(course_line(it), it.width) for it in courses(land, "street")]
            self._find_plots([*broad, *streets])
            for room in self.region.rooms:
                room.plot = self.plots[room.id]
            if is_new:
                secret = [line(smooth(path)).buffer(2) for way in ways if way.secret for path in _paths(way)]
                plain = [
                    (line(smooth(way.path)), width_of(way.kind, self.motif)) for way in ways if not way.secret
                ]
                plots = [*map(self._footprint, self.plots), *secret * (not land.laid_out)]
                if land.laid_out:
                    squares = [self._footprint(it) for it in self.plots if self.pictures[it] in SQUARES]
                    fill_in(land, self.motif, [*broad, *plain], plots, squares, places, self.rng)
                else:
                    way_in = [line(smooth(way.path)) for way in self.openings if way.leads == "outside"][:1]
                    build_up(land, self.motif, [*broad, *plain], plots, places, way_in, self.rng)
        if is_new:
            lay_patches(land)

    def _route(self) -> None:
        """Sound paths are kept first, so that no new way displaces one."""
        router, at = self.router, self.at
        openings = [way for way in self.openings if not self._keeps(way.path, way.at)]
        links = [link for link in self.links if not self._keeps_link(link)]
        for link in sorted(links, key=lambda link: link.secret):
            link.path, link.arrival = router.join(link.from_, link.to), []
            if not router.claim(link.path, (link.from_, link.to)):
                link.path, link.arrival = (
                    router.stub(link.from_, at[link.to]),
                    router.stub(link.to, at[link.from_]),
                )
        middle = complex(*self.land.size) / 2
        for way in openings:
            way.path = router.way_out(way.at, self.motif.is_seagirt) if way.leads == "outside" else []
            if not router.claim(way.path, (way.at,)):
                way.path = router.stub(way.at, 2 * at[way.at] - middle)

    def _cut_short(self, path: list[Square]) -> list[Square]:
        """A blocked way ends near its place, and short of any wall or water."""
        curve = line(smooth(path))
        met = corners(curve.intersection(self.router.walls.union(all_water(self.land))))
        first = min((curve.project(dot(at)) for at in met), default=curve.length)
        reach = min(max(first - 12, _BLOCKED[0]), _BLOCKED[1])
        return stored(corners(part_of(curve, 0, reach).simplify(0.5))) if reach < curve.length else path

    def _keeps(self, path: list[Square], *ends: str) -> bool:
        width, height = self.land.size
        tips = [complex(*point) for point in (*path[:1], *path[-1:])][: len(ends)]
        on_the_map = all(-40 <= x <= width + 40 and -40 <= y <= height + 40 for x, y in path)
        if self.land.laid_out and self.motif.is_built and len(set(path)) > 1 and on_the_map:
            # A layout's ways run from wall to wall, and may pass nearer each other than a new one would.
            self.router.claim(path, ends)
            return all(map(self._is_in, tips, ends))
        return tips == [self.at[end] for end in ends] and on_the_map and self.router.claim(path, ends)

    def _is_in(self, at: complex, name: str) -> bool:
        is_sized = sides_of(self.plots.get(name))
        return bool(self._footprint(name).intersects(dot(at))) if is_sized else at == self.at[name]

    def _keeps_link(self, link: Link) -> bool:
        if link.arrival:
            return self._keeps(link.path, link.from_) and self._keeps(link.arrival, link.to)
        return self._keeps(link.path, link.from_, link.to)

    def _name(self, way: Link | Opening, is_new: bool) -> None:
        """A kind that the author chose is kept."""
        is_parted = isinstance(way, Link) and bool(way.arrival)
        ends = (
            [self.at[way.from_], self.at[way.to]] if isinstance(way, Link) and is_parted else smooth(way.path)
        )
        curve, is_main = line(ends), way.kind == self.motif.main
        if way.kind not in OUTDOOR_KINDS or (is_new and is_main and not (way.text or self.land.laid_out)):
            # A way that is drawn only at its ends shows no crossing.
            way.kind = (
                self.motif.minor[-1] if is_parted else kind_for(way, curve, self.motif, self.router, is_main)
            )
        if isinstance(way, Link):
            way.travel = way.travel or travel_time(curve, way.kind, self.motif, self.router)

    def _add_ponds(self, ways: BaseGeometry) -> None:
        """Beside each place that needs water, and has none near."""
        land = self.land
        for link in self.links if not self.motif.is_built else ():
            if all("lake" in self.needs[end] for end in (link.from_, link.to)):
                self._add_lake(self.at[link.from_], self.at[link.to], ways)
        for name, at in self.at.items():
            if "shore" in self.needs[name] and not self.motif.is_built and self._add_inlet(at, ways):
                continue
            water = all_water(land)
            if self.needs[name] & (WATERSIDE | {"crossing"}) and not (
                still_water(land) if "lake" in self.needs[name] else water
            ).dwithin(dot(at), 40):
                turns = np.exp(1j * np.arange(8) * np.pi / 4)
                self._flood([blob(self.rng, at + turn * 42, 34, 25, 0.2) for turn in turns], ways)

    def _add_lake(self, one: complex, other: complex, ways: BaseGeometry) -> None:
        """One water for two neighbours, on either side of the way between them."""
        asides = [unit(other - one) * side * 34 for side in (1j, -1j)]
        ends = [[blob(self.rng, at + aside, 42, 40) for at in (one, other)] for aside in asides]
        self._flood([shapely.union_all(pair).convex_hull for pair in ends], ways)

    def _flood(self, choices: list[BaseGeometry], ways: BaseGeometry) -> None:
        """Whichever leaves most water on the map, clear of all that is there."""
        land = self.land
        others = shapely.MultiPoint([(point.real, point.imag - 8) for point in self.at.values()])
        barred = shapely.union_all(
            [
                ways.buffer(9),
                others.buffer(19),
                walls(land).buffer(9),
                all_water(land).buffer(6),
                ridges(land),
            ]
        )
        ponds = shapely.get_parts([it.difference(barred).buffer(-5).buffer(5) for it in choices])
        land.shores += rings_of(max(ponds, key=lambda pond: pond.intersection(frame_of(land)).area))

    def _add_inlet(self, at: complex, ways: BaseGeometry) -> bool:
        """Bring the sea to a place that needs it, if no way or other place is between."""
        water, frame = still_water(self.land), frame_of(self.land)
        seas = [part for part in shapely.get_parts(water) if not frame.contains(part)]
        if not seas or water.dwithin(dot(at), 40):
            return False
        sea = shapely.union_all(seas)
        others = shapely.MultiPoint([(point.real, point.imag - 8) for point in self.at.values()])
        barred = shapely.union_all([ways.buffer(9), others.buffer(19)])
        for turn in (0, *np.exp(1j * np.arange(8) * np.pi / 4)):
            head = at + turn * 36
            mouth = nearest_on(sea, at + turn * 110)
            bay = shapely.union_all([dot(head).buffer(16), dot(mouth).buffer(36)]).convex_hull
            joined = sea.union(bay.difference(barred)).buffer(-5).buffer(12).buffer(-7)
            joined = max(shapely.get_parts(joined), key=lambda part: part.area)
            if joined.dwithin(dot(at), 32):
                self.land.shores = rings_of(water.union(joined.intersection(bay.buffer(12))))
                return True
        return False

    def _find_plots(self, streets: list[Street]) -> None:
        land = self.land
        if not (waiting := [name for name in self.at if name not in self.plots]):
            return
        paved = shapely.union_all([curve.buffer(width / 2, quad_segs=2) for curve, width in streets])
        taken: list[BaseGeometry] = [
            course_line(course).buffer(6)
            for course in courses(
                land, "wall", "palisade", "railings", "rails", "lane", "fence", "hedge", "road", "snares"
            )
        ]
        taken += [ridges(land), *(self._footprint(name).buffer(2) for name in self.plots)]
        for name in sorted(waiting, key=lambda name: self.pictures[name] not in IN_THE_WAY):
            if self.pictures[name] in STRETCHES and self.motif.has_houses:
                self.plots[name] = plot_in_the_street(self.at[name], streets)
                continue
            self.plots[name] = find_plot(
                land,
                self.at[name],
                self.pictures[name],
                self.motif,
                paved,
                taken,
                bool(self.needs[name] & WATERSIDE),
            )
            taken.append(self._footprint(name).buffer(2))

    def _footprint(self, name: str) -> BaseGeometry:
        return footprint(self.at[name], self.plots[name], self.pictures[name], self.motif)


def _paths(way: Link | Opening) -> list[list[Square]]:
    return [way.path, *([way.arrival] if isinstance(way, Link) and way.arrival else [])]
