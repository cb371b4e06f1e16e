"""Finds a site on finished land for a room that was added by hand."""

from random import Random

import numpy as np
import shapely

from delvepress.adventure.land import Land
from delvepress.adventure.model import Region
from delvepress.adventure.places import Room
from delvepress.geometry.outdoors.briefing import inner_links
from delvepress.geometry.outdoors.curves import dots, line, smooth, stored
from delvepress.geometry.outdoors.motifs import motif_of
from delvepress.geometry.outdoors.pictures import WATERSIDE, needs_of, pictures_of
from delvepress.geometry.outdoors.router import Router
from delvepress.geometry.outdoors.streets.plots import footprint
from delvepress.geometry.outdoors.water import all_water, walls

_LEAST_APART = 30
_PITCH = 12
_REACH = 170
_MOST_TRIED = 12


def place_newcomers(region: Region, land: Land) -> bool:
    """Sites each room that has no `at`, or one off the map or on top of another. False if there is no space."""
    placed: dict[str, complex] = {}
    for room in region.rooms:
        if room.at and all(0 < part < side for part, side in zip(room.at, land.size, strict=True)):
            at = complex(*room.at)
            least = 1 if land.laid_out and motif_of(region).is_built else _LEAST_APART
            if all(abs(at - other) >= least for other in placed.values()):
                placed[room.id] = at
    for room in region.rooms:
        if room.id not in placed:
            if (site := _site_for(room, region, land, placed)) is None:
                return False
            room.at, room.plot, placed[room.id] = stored([site])[0], None, site
    return True


def _site_for(room: Room, region: Region, land: Land, placed: dict[str, complex]) -> complex | None:
    """Near the rooms that it is linked to, in plain sight of them, with elbow room, and on ground that suits it."""
    (width, height), motif, links = land.size, motif_of(region), inner_links(region)
    friends = [
        placed[end]
        for link in links
        if room.id in (link.from_, link.to)
        for end in (link.from_, link.to)
        if end in placed
    ]
    points = (np.arange(30, width - 29, _PITCH) + np.arange(40, height - 29, _PITCH)[:, None] * 1j).ravel()
    points = points[
        abs(points - (friends[0] if friends else complex(width, height) / 2)) < _REACH * (1 if friends else 3)
    ]
    paths = [link.path for link in links if room.id not in (link.from_, link.to)] + [
        way.path for way in region.openings
    ]
    ways = shapely.MultiLineString([line(smooth(path)) for path in paths if len(set(path)) > 1])
    water, spots = all_water(land), dots(points)
    buildings = [
        placed[other.id] + complex(*other.plot[:2])
        for other in region.rooms
        if other.plot and other.id in placed
    ]
    others = np.array([*placed.values(), *buildings, -1e6])
    elbow = np.minimum(
        abs(points[:, None] - others).min(axis=1),
        2.2 * np.nan_to_num(shapely.distance(shapely.union_all([ways, walls(land)]), spots), nan=99),
    )
    dry = np.nan_to_num(shapely.distance(water, spots), nan=99)
    fit = (elbow > 44) & (dry > 12)
    if not fit.any():
        return None
    points, elbow, dry, needs = points[fit], elbow[fit], dry[fit], needs_of(room, motif.name)
    costs = np.minimum(elbow, 80) * -2.5 + np.minimum(dry, 99) * 1.5 * bool(
        needs & (WATERSIDE | {"crossing"})
    )
    costs -= 40 * np.array([land.ground_at(point.real, point.imag) in needs for point in points])
    for friend in friends:
        barriers = shapely.union_all([ways, walls(land), water]).difference(dots([friend])[0].buffer(24))
        sights = shapely.linestrings(
            [[(friend.real, friend.imag), (point.real, point.imag)] for point in points]
        )
        costs += abs(points - friend) + 150 * shapely.dwithin(barriers, sights, 6)
    sites: list[complex] = []
    for site in map(complex, points[costs.argsort(kind="stable")]):
        if len(sites) < _MOST_TRIED and all(abs(site - other) > 2.5 * _PITCH for other in sites):
            sites.append(site)
    return next(
        (site for site in sites if _can_be_joined(room, region, land, {**placed, room.id: site})), sites[0]
    )


def _can_be_joined(room: Room, region: Region, land: Land, placed: dict[str, complex]) -> bool:
    """A site in plain sight may still be fenced off by other ways and buildings."""
    motif, links = motif_of(region), inner_links(region)
    router = Router(land, placed, motif.sway, Random(0))
    router.buildings = {
        other.id: footprint(placed[other.id], other.plot, pictures_of(other, motif.name)[0], motif)
        for other in region.rooms
        if other.plot and other.plot[:2] != (0, 0) and other.id in placed and other is not room
    }
    own = [(link.from_, link.to) for link in links if room.id in (link.from_, link.to)]
    for link in (link for link in links if (link.from_, link.to) not in own):
        router.claim(link.path, (link.from_, link.to))
    for way in region.openings:
        router.claim(way.path, (way.at,))
    return all(router.claim(router.join(*ends), ends) for ends in own if placed.keys() >= set(ends))
