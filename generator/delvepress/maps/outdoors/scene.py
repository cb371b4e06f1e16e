"""An outdoor region as shapes on the land, ready to be painted at any scale."""

import cmath
import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely
from shapely.affinity import scale, translate
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import DEEP, Roof
from delvepress.adventure.places import Room, Square
from delvepress.geometry.outdoors.curves import along, corners, dot, dots, line, smooth, unit
from delvepress.geometry.outdoors.divides import SPANS
from delvepress.geometry.outdoors.motifs import motif_of
from delvepress.geometry.outdoors.overland.ground import cells_of
from delvepress.geometry.outdoors.pictures import IN_THE_RIVER, pictures_of
from delvepress.geometry.outdoors.router import APRON, across_river
from delvepress.geometry.outdoors.streets.building import width_of
from delvepress.geometry.outdoors.streets.filling import thoroughfares
from delvepress.geometry.outdoors.streets.fronts import SQUARES
from delvepress.geometry.outdoors.streets.plots import ROOFED, STRETCHES, boxes, footprint, sides_of
from delvepress.geometry.outdoors.water import (
    barriers,
    course_line,
    courses,
    frame_of,
    patch_shape,
    ridges,
    rivers,
    still_water,
    walls,
)
from delvepress.maps.outdoors.enclosures import Enclosure, Strip, enclosures
from delvepress.maps.outdoors.grounds import Ground, given_grounds, grounds_of
from delvepress.maps.outdoors.scenery import CACTI, OVERGROWN_GRAVES, Growth, crops_for, strew
from delvepress.maps.storeys import Storey, WayOff
from delvepress.source.outdoor_words import OUTDOOR_KINDS

PICTOGRAM = 52
"""The size of a keyed place in open country."""
CROSSINGS = ("bridge", "ford", "gate")
_BESIDE = 19
_THORN, _OPEN = ("thorn", "bramble"), ("plain", "sand", "field")
_IN_A_CLIFF = ("cave", "mine", "cliff", "nest", "gatehouse", "arch", "slit")
_AFLOAT = ("boat", "wreck", "reef", "jetty", "sunken-spire")


@dataclass(frozen=True)
class Place:
    room: Room
    at: complex
    """Where its ways meet."""
    picture: str
    middle: complex
    facing: complex
    size: float
    """As a share of its usual size."""
    outline: BaseGeometry
    is_afloat: bool = False
    is_flat: bool = False
    """Drawn from above, whatever the rest are."""

    @property
    def sides(self) -> tuple[int, int] | None:
        """Its frontage and depth, if its story's layout gave it a box."""
        return sides_of(self.room.plot)


@dataclass(frozen=True)
class Way:
    curve: shapely.LineString
    kind: str
    going: str
    """What it is underfoot: a bridge carries a road or a path."""
    ends: tuple[str, ...]
    secret: bool
    locked: bool
    travel: str = ""
    off: WayOff | None = None

    @property
    def is_unseen(self) -> bool:
        return self.secret or self.going == "tunnel"

    @property
    def is_blocked(self) -> bool:
        return bool(self.off and self.off.leads == "blocked")


class Scene:
    def __init__(self, storey: Storey) -> None:
        assert storey.region.land
        self.storey, self.region, self.land = storey, storey.region, storey.region.land
        self.motif = motif_of(self.region)
        self.from_above = self.motif.has_houses
        self.frame = frame_of(self.land)
        self.still = still_water(self.land)
        self.water = self.still.union(rivers(self.land))
        self.walls = walls(self.land)
        self.places = {room.id: self._place(room) for room in storey.rooms}
        self.ways = self._ways()
        self.places |= {
            name: self._launched(place)
            for name, place in self.places.items()
            if place.picture in _AFLOAT and not place.sides
        }

    def is_by_a_lake(self, at: complex) -> bool:
        return self.still.dwithin(dot(at), 40)

    def width(self, way: Way) -> float:
        return width_of(way.going, self.motif) if self.motif.is_built and not way.secret else 4

    @cached_property
    def enclosures(self) -> list[Enclosure]:
        widest = {end: self.width(way) for way in sorted(self.ways, key=self.width) for end in way.ends}
        plots = {
            name: place.outline.union(dot(place.at).buffer(widest.get(name, 4) / 2, quad_segs=2)).convex_hull
            for name, place in self.places.items()
        }
        strips = [
            Strip(way.curve, self.width(way), way.ends, way.locked) for way in self.ways if not way.secret
        ]
        ways_in = (off.at for off in self.storey.ways_off if off.leads == "outside" and not off.secret)
        found = enclosures(plots, strips, next(ways_in, next(iter(plots), "")))
        walled = {way.ends for way in self.ways if way.locked and self.barrier_along(way) is not None}
        return [it for it in found if not walled.issuperset(it.gates)]

    def is_sheer(self, enclosure: Enclosure) -> bool:
        """A canyon or a pass is shut in by its own rock, and not by a fence."""
        return all(self.places[name].picture in ("chasm", "peak") for name in enclosure.holds)

    def gate_of(self, way: Way) -> tuple[complex, complex] | None:
        """Where a locked way meets a fence, and the heading of the fence."""
        gates = (it.gates[way.ends] for it in self.enclosures if way.locked and way.ends in it.gates)
        return next(gates, None)

    @cached_property
    def crags(self) -> BaseGeometry:
        """What is left of each ridge, with a gap for whatever goes through it."""
        rings = [
            it.ground.buffer(13).difference(it.ground.buffer(-5))
            for it in self.enclosures
            if self.is_sheer(it)
        ]
        if (whole := shapely.union_all([ridges(self.land), *rings])).is_empty:
            return whole
        gaps: list[BaseGeometry] = [
            way.curve.buffer(self.width(way) / 2 + 4, quad_segs=2)
            for way in self.ways
            if not way.secret and way.going != "tunnel"
        ]
        # A cave is in its cliff, and a gap round it would look like a way through.
        in_the_rock = IN_THE_RIVER.union(_IN_A_CLIFF if self.land.laid_out else ())
        # Neither its rough edge nor a picture that only stands near it may wear a cliff through.
        spine = shapely.union_all(
            [
                shapely.Polygon(),
                *(
                    course_line(it).buffer(min(max(it.width / 2, 5), 7), quad_segs=2)
                    for it in courses(self.land, "cliff")
                ),
            ]
        )
        gaps += [
            it.outline if it.sides or whole.dwithin(dot(it.at), 4) else it.outline - spine
            for it in self.places.values()
            if it.picture not in in_the_rock
        ]
        gaps += [
            # A story's sea cliff stands in the sea, or there would be landings in it.
            (rivers(self.land) if self.land.laid_out else self.water).buffer(2, quad_segs=2),
            *(it.ground.buffer(2) for it in self.enclosures if not self.is_sheer(it)),
        ]
        gaps += [curve.buffer(width / 2 + 2) for curve, width in (*self.broad, *self.roads)]
        rock = _ragged(whole).union(spine).difference(shapely.union_all(gaps))
        return rock.buffer(-3.5, join_style="bevel").buffer(3.5, join_style="bevel")

    @cached_property
    def _obstacles(self) -> list[BaseGeometry]:
        """Fences, cliffs, and the heaps that block ways."""
        heaps: list[BaseGeometry] = [
            shapely.Point(way.curve.coords[-1]).buffer(11) for way in self.ways if way.is_blocked
        ]
        beds = [course_line(it).buffer(it.width / 2) for it in courses(self.land, "ravine")]
        heaps += [*beds, *shapely.get_parts(self.crags)]
        return [*heaps, *(it.ground.boundary.buffer(1.5, quad_segs=1) for it in self.enclosures)]

    @cached_property
    def lanes(self) -> list[tuple[BaseGeometry, float]]:
        """Those that branch from something on this map, and that no way has since been laid across."""
        if self.land.laid_out:
            return [(course_line(it), it.width) for it in courses(self.land, "lane")]
        ways = shapely.MultiLineString([way.curve for way in self.ways])
        plots = shapely.union_all([*(place.outline for place in self.places.values()), *self._obstacles])
        found: list[tuple[BaseGeometry, float]] = []
        for course in courses(self.land, "lane"):
            curve, start = course_line(course).simplify(0.1), shapely.Point(course.path[0])
            is_rooted = ways.dwithin(start, 3) or any(lane.dwithin(start, 3) for lane, _ in found)
            if (
                is_rooted
                and not curve.difference(start.buffer(14)).dwithin(ways, 5)
                and not curve.intersects(plots)
            ):
                found.append((curve, course.width))
        return found

    @cached_property
    def paving(self) -> BaseGeometry:
        return shapely.union_all(
            [shapely.Polygon(), *(curve.buffer(width / 2, quad_segs=2) for curve, width in self._strips)]
        )

    @cached_property
    def _strips(self) -> list[tuple[BaseGeometry, float]]:
        shown = (it for it in self.ways if not (self.land.laid_out and self.motif.is_built and it.is_unseen))
        roads = self.roads if self.motif.is_built else []
        return [*((way.curve, self.width(way)) for way in shown), *self.broad, *self.lanes, *roads]

    @cached_property
    def broad(self) -> list[tuple[BaseGeometry, float]]:
        """The stretches of high street that are wider than the ways along them."""
        return [(course_line(course), course.width) for course in courses(self.land, "street")]

    @cached_property
    def grounds(self) -> list[Ground]:
        joined = [way.ends for way in self.ways if len(way.ends) == 2 and not way.secret]
        plots = {name: (it.picture, it.at, it.outline) for name, it in self.places.items()}
        if self.land.laid_out:
            return given_grounds(
                (it.picture, it.outline)
                for it in self.places.values()
                if it.sides or (self.from_above and it.picture == "yard")
            )
        return grounds_of(plots, joined) if self.from_above else []

    @cached_property
    def roofs(self) -> list[tuple[Roof, BaseGeometry]]:
        """Those that stand clear of every keyed place and way, however the map has been edited."""
        if not self.land.roofs:
            return []
        x, y, widths, depths, angles = np.array(self.land.roofs).T
        shapes = boxes(x + y * 1j, np.exp(1j * np.radians(angles)), widths, depths)
        taken = [
            self.paving.buffer(-1.9, quad_segs=1),
            *self._obstacles,
            *(enclosure.ground for enclosure in self.enclosures if len(enclosure.holds) == 1),
            *(place.outline for place in self.places.values()),
            *(it.shape.buffer(1) for it in self.grounds),
            *(dot(at).buffer(8, quad_segs=2) for _, at, _ in self.beside),
        ]
        # Those of a laid-out district stand wall to wall with what is keyed.
        hearts = (
            boxes(x + y * 1j, np.exp(1j * np.radians(angles)), widths - 4, depths - 4)
            if self.land.laid_out
            else shapes
        )
        lost = set(shapely.STRtree(hearts).query(taken, "intersects")[1].tolist())
        return [
            pair
            for number, pair in enumerate(zip(self.land.roofs, shapes, strict=True))
            if number not in lost
        ]

    @cached_property
    def beside(self) -> list[tuple[str, complex, float]]:
        """The small pictures that stand by keyed places: each one's mark, middle and size."""
        found = []
        taken = [self.paving, self.water, self.walls, *self._obstacles]
        taken += [course_line(it) for it in courses(self.land, "fence")]
        taken += [it.shape.boundary for it in self.grounds]
        taken += [place.outline for place in self.places.values()]
        turns = np.exp(1j * np.array([0.3, 2.84, 5.9, 3.5, 1, 2.1, 1.57, 5.3, 4.1, 4.7]))
        for place in self.places.values():
            for number, mark in enumerate(pictures_of(place.room, self.motif.name)[1:]):
                if self.from_above and place.picture in (*SQUARES, "yard", "fountain"):
                    found.append((mark, _within(place, number), _BESIDE * (0.9 if number else 1.05)))
                    continue
                if wide := [
                    curve for curve, width in self.broad if width > 20 and curve.dwithin(dot(place.at), 2)
                ]:
                    (at,), _ = along(wide[0], [wide[0].project(dot(place.at)) + (-21 if number else 21)])
                    found.append((mark, complex(at), _BESIDE))
                    continue
                if mark == "pool" and self.is_by_a_lake(place.at):
                    continue
                spots = np.concatenate([place.middle + turns * reach for reach in (24, 30, 36)])
                near = np.array(taken)[shapely.dwithin(taken, dot(place.middle), 45)]
                if place.sides:
                    is_closed = self.from_above and place.picture in (*ROOFED, "gatehouse", *STRETCHES)
                    rim = (
                        place.outline.buffer(9)
                        if is_closed or min(place.sides) < 40
                        else place.outline.buffer(-11)
                    )
                    spots = corners(rim.envelope.segmentize(7))
                    spots = spots[np.argsort(-spots.imag, kind="stable")]
                    others = (it for it in taken if is_closed or it is not place.outline)
                    near = np.array([it for it in others if it.dwithin(rim, 9)])
                room = shapely.distance(near[:, None], dots(spots)).min(axis=0, initial=7.5)
                afloat = self._mooring(place.middle, 26) if mark in _AFLOAT else None
                at = afloat or complex(spots[room.argmax()])
                if not afloat and self._is_on_a_roof(at):
                    continue
                found.append((mark, at, _BESIDE * (0.9 if self.motif.is_built else 1.15)))
                taken.append(dot(at).buffer(8))
        return found

    def _is_on_a_roof(self, at: complex) -> bool:
        roofed = (it.outline for it in self.places.values() if it.picture in ROOFED and self.from_above)
        return any(outline.dwithin(dot(at), 3) for outline in roofed)

    @cached_property
    def built(self) -> list[BaseGeometry]:
        """All that was made by hand, with a little space around it."""
        shapes = [shape for _, shape in self.roofs] + [place.outline for place in self.places.values()]
        shapes += [dot(at).buffer(size / 2.5, quad_segs=2) for _, at, size in self.beside]
        shapes += [it.shape for it in self.grounds]
        shapes += [course_line(course).buffer(5) for course in courses(self.land, "rails")]
        drawn = courses(self.land, "fence", "road", "path", "trail", "tunnel", "snares", "line")
        shapes += [course_line(course).buffer(3.5, quad_segs=2) for course in drawn]
        verge = 0 if self.motif.is_built else 2.5
        shapes += [curve.buffer(width / 2 + verge, quad_segs=2) for curve, width in self._strips]
        return [*shapely.buffer(shapes, 2.5, join_style="bevel"), self.walls.buffer(6), *self._obstacles]

    @cached_property
    def scenery(self) -> list[Growth]:
        return self.strewn(self.from_above)

    @cached_property
    def thicket(self) -> BaseGeometry:
        """All the wild ground that is not trodden."""
        if not self.motif.overgrown:
            return self.brambles
        trodden = [*self._trodden, *(patch_shape(it) for it in self.land.patches if it.kind in _OPEN)]
        # A story that draws its beaches has no strand between them to walk round by.
        strand = 2 if any(it.kind == "sand" for it in self.land.patches) else 13
        trodden += [
            self.water,
            self.still.buffer(strand, quad_segs=2),
            *(it.ground for it in self.enclosures),
        ]
        cells = cells_of(self.land).ravel().tolist()
        bare = [at for at in cells if self.land.ground_at(at.real, at.imag) not in self.motif.overgrown]
        trodden += list(shapely.buffer(dots(bare), 16, quad_segs=2))
        wild = self.frame.buffer(12).difference(shapely.union_all(trodden)).buffer(-4).buffer(3)
        return _ragged(wild, 0.4).union(self.brambles)

    @cached_property
    def brambles(self) -> BaseGeometry:
        """The thorn and hedges that its story asked for."""
        thorn: BaseGeometry = shapely.Polygon()
        for patch in self.land.patches:
            thorn = (thorn.union if patch.kind in _THORN else thorn.difference)(patch_shape(patch))
        # A thinner hedge would be lost with the slivers.
        hedges = [course_line(it).buffer(max(it.width / 2, 5), 2) for it in courses(self.land, "hedge")]
        if (thorn := shapely.union_all([thorn, *hedges])).is_empty:
            return thorn
        clear = shapely.union_all(
            [*self._trodden, self.water, *self._obstacles, *(it for _, it in self.roofs)]
        )
        return _ragged((thorn & self.frame.buffer(12)).difference(clear).buffer(-3).buffer(2.5), 0.4)

    @cached_property
    def _trodden(self) -> list[BaseGeometry]:
        plain = (way for way in self.ways if not way.secret and way.going != "tunnel")
        strips = [*((way.curve, self.width(way)) for way in plain), *self.broad, *self.lanes, *self.roads]
        return [
            *(curve.buffer(max(7.5, width / 2 + 2), quad_segs=2) for curve, width in strips),
            *(place.outline.buffer(4, quad_segs=2) for place in self.places.values()),
            *(dot(at).buffer(size / 1.8, quad_segs=2) for _, at, size in self.beside),
        ]

    @cached_property
    def roads(self) -> list[tuple[BaseGeometry, float]]:
        """Those that are no way of the key."""
        if self.motif.is_built:
            return [*thoroughfares(self.land, self.motif)]
        return [(course_line(it), 4) for it in courses(self.land, "road", "path", "trail")]

    @cached_property
    def _given_barriers(self) -> BaseGeometry:
        return barriers(self.land) if self.land.laid_out else shapely.Polygon()

    def barrier_along(self, way: Way) -> float | None:
        """How far along a way it meets a wall, a cliff or the like that its story drew."""
        met = way.curve.intersection(self._given_barriers)
        inner = [way.curve.project(part.centroid) for part in shapely.get_parts(met) if part.length]
        return min(inner, key=lambda it: abs(it - way.curve.length / 2), default=None)

    def strewn(self, from_above: bool, tilt: float = 1) -> list[Growth]:
        crops = crops_for(self.motif.name, from_above)
        if any("cactus" in room.marks for room in self.storey.rooms):
            crops["plain"] = (*crops["plain"], CACTI)
        if self.motif.is_built:
            crops["field"] = ()
        clear = [*self.built, self.water.buffer(1.5, quad_segs=1)]
        found = strew(self.land, crops, [*clear, self.brambles], tilt)
        if self.motif.name == "graveyard" and not self.brambles.is_empty:
            found += strew(self.land, OVERGROWN_GRAVES, [*clear, self.frame - self.brambles], tilt)
        return found

    @cached_property
    def gulfs(self) -> BaseGeometry:
        """The water, and the ravines that are too deep to walk through."""
        deep = [it for it in courses(self.land, "ravine") if it.width > DEEP]
        return shapely.union_all([self.water, *(course_line(it).buffer(it.width / 2) for it in deep)])

    @cached_property
    def spanned(self) -> BaseGeometry:
        gulfs = [course_line(it).buffer(it.width / 2) for it in courses(self.land, "ravine")]
        return shapely.union_all([self.water, *gulfs]) if self.land.laid_out else self.water

    def crossing(self, way: Way) -> tuple[float, float]:
        """From where to where along it a way is over water or in a gate. With neither there, its middle."""
        met = way.curve.intersection(self.walls.buffer(2) if way.kind == "gate" else self.spanned)
        stretches = [
            sorted(way.curve.project(shapely.Point(part.coords[end])) for end in (0, -1))
            for part in shapely.get_parts(met)
            if part.length
        ]
        far = [
            (start, end)
            for start, end in stretches
            if end > APRON * 0.8 and start < way.curve.length - APRON * 0.8
        ]
        return max(
            far,
            key=lambda stretch: stretch[1] - stretch[0],
            default=(way.curve.length / 2 - 3, way.curve.length / 2 + 3),
        )

    def _launched(self, place: Place) -> Place:
        """On the water beside the end of its ways, if there is any."""
        if (at := self._mooring(place.at, 14)) is None:
            return place
        step = at - 11j - place.middle
        return replace(
            place, middle=at - 11j, outline=translate(place.outline, step.real, step.imag), is_afloat=True
        )

    def _mooring(self, near: complex, least: float) -> complex | None:
        """Well out from the bank, and clear of ways and of other places."""
        reaches = np.repeat(np.arange(least, 50, 5), 20)
        spots = near + reaches * np.exp(1j * np.arange(len(reaches)) * math.tau / 20)
        wet = shapely.contains_xy(
            self.water.intersection(shapely.box(24, 46, self.land.size[0] - 24, self.land.size[1] - 16)),
            spots.real,
            spots.imag,
        )
        if not wet.any():
            return None
        spots, points = spots[wet], dots(spots[wet])
        others = [place.outline for place in self.places.values() if near not in (place.at, place.middle)]
        others += [way.curve for way in self.ways if self.motif.is_built or way.kind in CROSSINGS]
        room = (
            shapely.distance(np.array(others)[:, None], dots(spots - 11j)).min(axis=0, initial=99)
            if others
            else 99
        )
        worth = np.minimum(shapely.distance(self.water.boundary, points), 17) - reaches[wet] * 0.3
        worth = np.where(room > (23 if self.motif.is_built else 18), worth, -np.inf)
        return complex(spots[worth.argmax()]) if np.isfinite(worth.max()) else None

    def _place(self, room: Room) -> Place:
        assert room.at
        at, picture = complex(*room.at), pictures_of(room, self.motif.name)[0]
        if self.motif.is_built and (plot := room.plot):
            outline = footprint(at, plot, picture, self.motif)
            return Place(
                room,
                at,
                picture,
                at + complex(*plot[:2]),
                cmath.rect(1, math.radians(plot[2])),
                1 if sides_of(plot) else plot[3] / 100,
                outline,
            )
        if picture == "causeway" and not self.spanned.contains(dot(at)) and (ahead := self._through(room)):
            return Place(room, at, picture, at, ahead, 1.4, dot(at).buffer(22, quad_segs=3), is_flat=True)
        if picture in (*SPANS, "weir") and self.spanned.contains(dot(at)):
            across = across_river(self.land, at)
            if abs(across.imag) > abs(across.real):
                # Seen from the side, it would seem to lie along the water.
                return Place(
                    room, at, picture, at, across, 1.4, dot(at).buffer(22, quad_segs=3), is_flat=True
                )
        outline = scale(dot(at - 8j).buffer(26, quad_segs=3), 1, 0.92)
        return Place(room, at, picture, at - 8j, 1, 1, outline)

    def _through(self, room: Room) -> complex:
        """The heading of the way that leads into it, or 0."""
        paths = (it.path for it in self.storey.links if it.to == room.id and len(set(it.path)) > 1)
        path = next(paths, None)
        return unit(complex(*path[-1]) - complex(*path[max(len(path) - 3, 0)])) if path else 0

    def _ways(self) -> list[Way]:
        links, main = self.storey.links, self.motif.main
        offs = [off for off in self.storey.ways_off if off.at in self.places]
        on_the_road = {end for link in links if link.kind == main for end in (link.from_, link.to)}
        on_the_road |= {off.at for off in offs if off.kind in (main, "gate")}

        def way(
            path: list[Square],
            kind: str,
            ends: tuple[str, ...],
            secret: bool,
            locked: bool,
            travel: str = "",
            off: WayOff | None = None,
        ) -> Way:
            going = kind
            if kind in CROSSINGS or kind not in OUTDOOR_KINDS:
                going = (
                    main
                    if on_the_road.issuperset(ends) and (kind != "ford" or self.motif.is_built)
                    else self.motif.minor[0]
                )
            if any(it.path == path for it in courses(self.land, "tunnel")):
                going = "tunnel"
            return Way(
                line(corners(line(smooth(path, rounds=3)).simplify(0.1))),
                kind,
                going,
                ends,
                secret,
                locked,
                travel,
                off,
            )

        ways = [
            way(
                link.path,
                link.kind,
                (link.from_, link.to),
                link.secret,
                bool(link.lock) or link.barred,
                link.travel,
            )
            for link in links
            if link.from_ in self.places and link.to in self.places
        ]
        return ways + [
            way(off.path, off.kind, (off.at,), off.secret, off.locked, off=off)
            for off in offs
            if len(set(off.path)) > 1 and _sets_out_from(self.places[off.at], complex(*off.path[0]))
        ]


def _sets_out_from(place: Place, start: complex) -> bool:
    return start == place.at or bool(place.sides and place.outline.intersects(dot(start)))


def _within(place: Place, number: int) -> complex:
    """Where a thing stands in a square: the first in its middle. In a yard they keep to the sides."""
    if place.picture == "yard":
        aside = complex(place.sides[0] / 2 - 11, 10 - place.sides[1] / 2) if place.sides else 14 - 8j
        return place.middle + place.facing * aside * (-1 if number else 1)
    return place.middle + number * (15 + 7j)


def _ragged(shape: BaseGeometry, rough: float = 1) -> BaseGeometry:
    def broken(points: np.ndarray) -> np.ndarray:
        x, y = points.T
        shifts: np.ndarray = rough * np.column_stack(
            [2 * np.sin(y / 3), 3 * np.sin(x / 13 + y) + 2.5 * np.sin(x * 0.83)]
        )
        return np.asarray(points + shifts)

    return shapely.transform(shape.simplify(2).segmentize(11), broken).buffer(0)
