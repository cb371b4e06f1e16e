"""A starship or a station: a plated hull among the stars, with engines, fins and airlocks."""

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.exits import squares_along
from delvepress.adventure.model import Region
from delvepress.adventure.structure import Fixture
from delvepress.maps.ink.art import Art, curve, disc, oblong, ruled, spaced, stations
from delvepress.maps.pen import Box
from delvepress.maps.plan.built.exterior import Exterior, Opening, across
from delvepress.maps.view import lines_of

_ARMOUR = 0.75


class Starship(Exterior):
    thickness = 0.26

    def surround(self) -> None:
        if self.footprint.is_empty:
            return
        stars = self.scattered(1.3, 2, 3.1, self.footprint.convex_hull)
        sizes = [0.03 + 0.2 * self.wobble.random() ** 3 for _ in stars]
        self.scenery.lines(
            [
                [at - size * way, at + size * way]
                for at, size in zip(stars, sizes, strict=True)
                for way in (1, 1j)
            ],
            "hair",
        )
        outside_of(self.under, self.footprint, self.region.fixtures, 0.7 * is_under_way(self.region))

    def cast_shadow(self, shape: BaseGeometry, drop: float = 0) -> None:
        """There is nothing for it to fall on."""

    def lay_floors(self) -> None:
        squares = [
            square for corridor in self.scene.storey.corridors for square in squares_along(corridor.path)
        ]
        self.flooring.shape(
            [oblong(x + 0.2, y + 0.08, x + 0.8, y + 0.92) for x, y in squares], "light", "none"
        )
        self.flooring.lines(
            [
                [complex(x + 0.3, y + n / 4), complex(x + 0.7, y + n / 4)]
                for x, y in squares
                for n in (1, 2, 3)
            ],
            "hair",
            "faint",
        )

    def pierce(self) -> None:
        ports = list(self.window_places(2.6)) if self.region.motif == "station" else self._windows()
        bays = self._sides("outer-doors")
        ports = [port for port in ports if all(abs(port[0] - at) > 1.5 for at, _ in bays)]
        for side in self._sides("windows"):
            self.over.shape([across(side, 1.9, -0.03, _ARMOUR + 0.35, 1.1)], "paper", "medium")
            self.over.lines([across(side, 0.5, -0.03, _ARMOUR + 0.35)], "hair")
        for side in bays:
            self.under.shape([across(side, 2, 0, _ARMOUR + 0.1)], "paper", "medium")
            self.under.lines([across(side, 0, 0, _ARMOUR + 0.1)[:2]], "medium")
            self.under.shape([across(side, 2, _ARMOUR - 0.15, _ARMOUR + 0.1)], "dark", "fine")
        self.over.shape([across(port, 0.95, -0.03, self.thickness + 0.12) for port in ports], "paper", "fine")
        for door in self.doors:
            self.under.shape([across(door, 1.7, 0, _ARMOUR + 0.05, 1.4)], "wall")
            self.under.shape([across(door, 0.9, 0, _ARMOUR + 0.1)], "paper", "fine")
            self.over.shape([across(door, 1.2, _ARMOUR - 0.08, _ARMOUR + 0.14)], "accent", "medium")

    def _windows(self) -> list[Opening]:
        """The bow is glazed on the deck that has the bridge, or with no bridge on the deck of the way in."""
        bridges = {room.level for room in self.region.rooms if "fore" in room.tags} or {self.ground}
        bow = self.footprint.bounds[1] + 3 if self.level in bridges else -999
        return [(at, out) for at, out in self.window_places(1.3) if at.imag < bow]

    def _sides(self, tag: str) -> list[Opening]:
        """For each room with that tag, the middle of its longest stretch of the hull's side that has no airlock."""
        found = []
        for chamber in (chamber for chamber in self.scene.chambers if tag in chamber.room.tags):
            left, top, right, bottom = chamber.box
            walls: dict[complex, Box] = {-1: (left, top, left, bottom), 1: (right, top, right, bottom)}
            if self.region.motif == "station":
                walls |= {-1j: (left, top, right, top), 1j: (left, bottom, right, bottom)}
            stretches = [
                (part.length, complex(part.centroid.x, part.centroid.y), complex(out))
                for out, wall in walls.items()
                for part in lines_of(
                    shapely.LineString([wall[:2], wall[2:]])
                    .intersection(self.footprint.boundary.buffer(0.02))
                    .difference(shapely.MultiPoint([(at.real, at.imag) for at, _ in self.doors]).buffer(0.9))
                )
            ]
            length, at, way = max(stretches, key=lambda stretch: stretch[0], default=(0, 0j, 0j))
            found += [(at, way)] * (length > 1.5)
        return found


def is_under_way(region: Region) -> bool:
    """A ship that can be boarded is coasting or docked, unless one of its rooms says otherwise."""
    return any("under-way" in room.tags for room in region.rooms)


def outside_of(art: Art, footprint: BaseGeometry, fixtures: list[Fixture], burn: float) -> None:
    """The whole hull from above. `burn` is the length of its exhaust, in widths of an engine."""
    axis = footprint.centroid.x
    for fixture in fixtures:
        at, side = complex(*fixture.at), 1 if fixture.at[0] > axis else -1
        if fixture.kind == "engine":
            _engine(art, at, fixture.size, burn)
        elif fixture.kind == "fin":
            _fin(art, at, side, fixture.size, burn > 0)
        elif fixture.kind == "panel":
            _panel(art, at, side, fixture.size)
        elif fixture.kind == "dish":
            _dish(art, at, fixture.size)
    armour = footprint.buffer(_ARMOUR, join_style="bevel")
    art.shape(armour, "stone", "heavy")
    for ring in lines_of(footprint.buffer(_ARMOUR / 2, join_style="bevel")):
        art.lines(
            [
                [at - along * _ARMOUR / 2 * 1j, at + along * _ARMOUR / 2 * 1j]
                for at, along in stations(ring, 1.4)
            ],
            "hair",
            "joint",
        )
    art.shape(footprint, "light", "medium")
    art.lines(ruled(footprint, 2), "hair")
    inner = footprint.buffer(-1.3, join_style="mitre")
    art.shape(inner, "paper", "fine")
    art.lines(ruled(inner, 3), "hair")
    keel = inner.intersection(shapely.box(axis - 0.5, -9999, axis + 0.5, 9999))
    art.shape(keel, "light", "fine")
    art.lines(ruled(keel, 0.34), "hair")


def _engine(art: Art, at: complex, width: float, burn: float) -> None:
    half, mouth = min(width, 4) * 0.43, at + 2.1j
    for reach, share in ((1, 0.85), (0.55, 0.5)) if burn else ():
        tip = mouth + min(width, 3) * burn * reach * 1j
        edge = curve(mouth - half * share, mouth - half * share + (tip - mouth) * 0.45, tip)
        flame = edge + [2 * at.real - point.conjugate() for point in edge[::-1]]
        art.shape([flame], "glow" if reach == 1 else "paper", "hair")
    bell = curve(at - half * 0.5 + 1j, at - half + 1.3j, mouth - half, 4)
    art.shape([bell + [2 * at.real - point.conjugate() for point in bell[::-1]]], "dark", "medium")
    art.lines(
        [[at + half * share * 0.55 + 1.2j, mouth + half * share] for share in spaced(-1, 1, 0.4)],
        "hair",
        "joint",
    )
    art.shape([oblong(at.real - half * 0.8, at.imag, at.real + half * 0.8, at.imag + 1.2)])


def _fin(art: Art, at: complex, side: int, root: float, is_lit: bool) -> None:
    def placed(*points: complex) -> list[complex]:
        return [at + complex(point.real * side, point.imag) for point in points]

    art.shape([placed(-root * 1j, 0.7 - root * 1j, 2.3 - root * 0.25j, 2.3 + 0.9j, 0.3j)], "paper", "medium")
    art.shape([placed(1.4 - root * 0.5j, 1.8 - root * 0.32j, 1.8 + 0.6j, 1.4 + 0.5j)], "accent", "hair")
    art.shape(
        [placed(2.2 - root * 0.45j, 2.55 - root * 0.7j, 2.9 - root * 0.45j, 2.9 + 1.7j, 2.2 + 1.7j)],
        "stone",
        "medium",
    )
    if is_lit:
        art.shape([placed(2.3 + 1.7j, 2.8 + 1.7j, 2.55 + 2.8j)], "glow", "hair")


def _panel(art: Art, at: complex, side: int, length: float) -> None:
    """Two rows of solar wings on a lattice boom."""
    start, end = at.real - 3 * side, at.real + 3.3 * side
    for x in (at.real - 0.4 * side, at.real + 2 * side):
        art.lines([[complex(x, at.imag - 0.7), complex(x, at.imag + 0.7)]], "heavy")
        for way in (-1, 1):
            wing = shapely.box(x - 1, at.imag + way * 0.6, x + 1, at.imag + way * length * 0.5)
            art.shape(wing, "stone", "medium")
            art.lines(ruled(wing, 0.6).union(ruled(wing, 0.5, 1j)), "hair", "joint")
    art.shape([oblong(start, at.imag - 0.28, end, at.imag + 0.28)])
    art.lines([[complex(x, at.imag + 0.28 * (-1) ** n) for n, x in enumerate(spaced(start, end, 0.45))]])


def _dish(art: Art, foot: complex, width: float) -> None:
    rim, half = foot - 2.5j, width / 2
    art.shape([[foot - 0.45, foot - 0.15 - 1.8j, foot + 0.15 - 1.8j, foot + 0.45]], "dark")
    art.lines([[rim - half * 0.7, rim - 0.9j, rim + half * 0.7]])
    art.shape([curve(rim - half, rim + 1.7j, rim + half)])
    art.shape([disc(rim - 0.9j, 0.16, 8)], "accent", "fine")
