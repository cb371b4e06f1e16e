"""The lie of the land before any place is put on it, and the sites where one could stand."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import islice
from random import Random

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import Land, Plot
from delvepress.geometry.outdoors.curves import Points, along, corners, dot, nearest_on
from delvepress.geometry.outdoors.divides import Divide
from delvepress.geometry.outdoors.motifs import Motif
from delvepress.geometry.outdoors.water import (
    all_water,
    course_line,
    courses,
    frame_of,
    sides_of,
    still_water,
)

_BELOW_THE_SOURCE = 100
"""Any nearer, and a walker would go round the river and not over it."""


@dataclass(frozen=True)
class Brief:
    """What a setting must make room for."""

    motif: Motif
    needs: list[frozenset[str]]
    """Those of each place. The first is the way in."""
    longest_walk: list[int]
    """From the way in, as indexes of `needs`."""
    gated: bool = False
    """The way in is a gatehouse."""
    depths: dict[int, tuple[float, float]] = field(default_factory=dict)
    """Between which shares of the way across open country a place belongs, by its zone."""
    astride: list[tuple[int, int]] = field(default_factory=list)
    """The places before and after a bridge or a ford."""
    pictures: list[str] = field(default_factory=list)
    zones: list[int] = field(default_factory=list)
    """Numbered as they are first met."""
    branches: list[list[int]] = field(default_factory=list)
    """The places that each leads on to, going away from the way in."""
    neighbours: list[set[int]] = field(default_factory=list)
    divide: Divide | None = None
    abreast: frozenset[int] = frozenset()
    """The places next to a gorge or a fall, which keep to one bank, since it is no crossing."""
    joined: list[tuple[int, int]] = field(default_factory=list)
    """Those that a rope, a flume or one lake joins."""
    apart: list[tuple[int, int]] = field(default_factory=list)
    """Those that are a long walk from each other, and so should not look like neighbours."""
    plain_fronts: bool = False
    """A shop that is on a loop is kept off its street, where its other way could not be drawn."""

    def count(self, *needs: str) -> int:
        return sum(not place.isdisjoint(needs) for place in self.needs)


@dataclass(frozen=True)
class Front:
    """A building on a keyed street or square."""

    opens_off: int
    way: list[complex]
    """From that place, along the street, to its door."""
    plot: Plot
    outline: BaseGeometry
    back: list[complex]
    """The turns from its door to the lots behind, if it stands at a corner."""


@dataclass(frozen=True)
class Parting:
    """A line right across the land."""

    curve: shapely.LineString
    far: complex
    """Any point beyond it."""
    beyond: frozenset[int]
    """The places that belong there."""

    def is_beyond(self, points: Points) -> NDArray[np.bool_]:
        return np.asarray(sides_of(self.curve, points) == sides_of(self.curve, np.array([self.far])))


@dataclass
class Setting:
    land: Land
    within: BaseGeometry
    """Where places may stand."""
    spacing: float
    high_road: shapely.LineString | None = None
    """From beyond the edge of the map, through each of `walk`."""
    pinned: dict[int, complex] = field(default_factory=dict)
    """Places that the setting has sited itself, by index."""
    walk: list[int] = field(default_factory=list)
    """Those that are on the high road. They are the first of `pinned`."""
    plots: dict[int, Plot] = field(default_factory=dict)
    """For the squares that it has made room for."""
    turn: int | None = None
    """Where in `walk` the high street is left, for an alley or a road out of town."""
    fronts: dict[int, Front] = field(default_factory=dict)
    inward: complex = 0
    """In open country, the heading from the way in to the far end."""
    source: complex | None = None
    """A site by the lake that the river comes from."""
    bank: float = 0
    """The side of a river that a way keeps to when it follows it."""
    divide: Parting | None = None

    def depth(self, points: Points) -> NDArray[np.float64]:
        """From 0 at the way in to 1 at the far end."""
        reach = (corners(self.within) / self.inward).real
        return np.asarray(((points / self.inward).real - reach.min()) / np.ptp(reach))


@dataclass(frozen=True)
class Site:
    at: complex
    offers: frozenset[str] = frozenset()


def sites_in(setting: Setting, brief: Brief, rng: Random) -> list[Site]:
    """The pinned ones, enough beside water for the places that need it, and then as many as will fit."""
    sites = [Site(at, brief.needs[index]) for index, at in setting.pinned.items()]
    wanted = Counter(
        need for index, needs in enumerate(brief.needs) if index not in setting.pinned for need in needs
    )
    road = setting.high_road or shapely.LineString()
    ridges = shapely.union_all(
        [
            shapely.Polygon(),
            *(course_line(it).buffer(it.width / 2 + 26) for it in courses(setting.land, "cliff", "ravine")),
        ]
    )
    if setting.source:
        sites.append(Site(setting.source, frozenset({"source"})))

    def is_free(at: complex) -> bool:
        apart = all(abs(at - site.at) > setting.spacing * 0.9 for site in sites)
        is_clear = not road.dwithin(dot(at), 42) and not ridges.contains(dot(at))
        return apart and setting.within.dwithin(dot(at), 12) and is_clear

    is_zoned = bool(setting.inward and brief.depths)
    for need, offers, points in _watersides(setting.land):
        spare = wanted[need] + wanted["bank"] * ("bank" in offers)
        bands = [
            band
            for index, band in brief.depths.items()
            if is_zoned and offers & brief.needs[index] and index not in setting.pinned
        ]
        if bands and need == "shore" and brief.motif.is_seagirt:
            points = points[setting.depth(points) < max(high for _, high in bands) + 0.3]
        for band in bands if need != "shore" else []:
            off = abs(setting.depth(points) - rng.uniform(*band))
            # There may be a use for one on each bank.
            for found in islice(filter(is_free, points[off.argsort(kind="stable")].tolist()), len(offers)):
                sites.append(Site(found, frozenset(offers)))
                spare = max(spare - 1, 0)
        # Any place may stand on a shore, so a shore can be lined with sites.
        spare += (
            len(points) * bool(spare)
            if need == "shore"
            else (2 + 4 * bool(setting.walk)) * bool(spare or bands)
        )
        for at in points.tolist() if need == "shore" else sorted(points.tolist(), key=lambda _: rng.random()):
            if spare and is_free(at):
                sites.append(Site(at, frozenset(offers)))
                spare -= 1
    dry = setting.within.difference(all_water(setting.land).buffer(27, quad_segs=2)).difference(
        road.buffer(setting.spacing * 0.8).union(ridges)
    )
    if is_zoned and brief.motif.is_seagirt:
        dry = dry.intersection(setting.within.buffer(-26, quad_segs=2))
    free = _candidates(setting, dry, rng)
    for site in sites:
        free = free[abs(free - site.at) > setting.spacing * 0.88]
    while len(free):
        sites.append(Site(complex(free[0])))
        free = free[abs(free - free[0]) > setting.spacing * 0.93]
    return sites


def _watersides(land: Land) -> list[tuple[str, set[str], Points]]:
    found = []
    still = still_water(land)
    for river in courses(land, "river")[:1]:
        curve = course_line(river)
        first = (
            _BELOW_THE_SOURCE if frame_of(land).contains(shapely.Point(river.path[0])) else curve.length * 0.1
        )
        at, heading = along(curve, np.arange(first, curve.length, 15))
        aside = heading * 1j * (river.width / 2 + 21)
        banks = np.concatenate([at + aside, at - aside])
        banks = banks[[abs(nearest_on(curve, bank) - bank) > river.width / 2 + 18 for bank in banks]]
        for need, offers, points in (("crossing", {"crossing"}, at), ("river", {"river", "bank"}, banks)):
            found.append(
                (need, offers, points[~shapely.contains_xy(still.buffer(25), points.real, points.imag)])
            )
    if not still.is_empty:
        strand = still.buffer(18, quad_segs=2).boundary
        found.append(("shore", {"shore", "bank"}, along(strand, np.arange(0, strand.length, 15))[0]))
    return found


def _candidates(setting: Setting, dry: BaseGeometry, rng: Random) -> Points:
    """Nearest to the way in first, so that they pack closely."""
    width, height = setting.land.size
    start = next(iter(setting.pinned.values()), complex(width * rng.random(), height))
    pitch = setting.spacing / 6
    points = (
        np.arange(start.real % pitch, width, pitch)
        + np.arange(start.imag % pitch, height, pitch)[:, None] * 1j
    ).ravel()
    points += np.array([complex(rng.random() - 0.5, rng.random() - 0.5) for _ in points]) * pitch
    points = points[shapely.contains_xy(dry, points.real, points.imag)]
    return np.asarray(points[np.argsort(abs(points - start), kind="stable")])
