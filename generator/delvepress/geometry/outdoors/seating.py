"""Gives each place a site, so that linked places are neighbours and each has the ground that it needs."""

import math
from collections import Counter
from itertools import product
from random import Random

import numpy as np
import shapely

from delvepress.geometry.outdoors.curves import Points, along, corners, dots, unit
from delvepress.geometry.outdoors.pictures import WATERSIDE
from delvepress.geometry.outdoors.setting import Brief, Setting, Site
from delvepress.geometry.outdoors.water import banks_of, frame_of, rivers, still_water

_MOVES_FOR_EACH_PLACE = 450
_MOST_MOVES = 400_000
_HOT, _COLD = 3.2, 0.25
_CROWDING = 0.7
_BRIDGE_IN_A_TOWN = 5
_ASTRAY_IN_A_TOWN = 4
_WATER = WATERSIDE - {"lake"} | {"crossing"}
_OUT_OF_ITS_ZONE = 22
"""For a place that is the whole map away from it."""


def seat(
    setting: Setting, brief: Brief, sites: list[Site], pairs: list[tuple[int, int]], rng: Random
) -> list[complex]:
    """Where each place stands. Places swap sites at random, less and less often for the worse."""
    points = np.array([site.at for site in sites])
    between, near = _link_costs(setting, brief, sites)
    ties = _ties(setting, brief, points)
    alone = _site_costs(setting, brief, sites)
    linked: list[list[int]] = [[] for _ in brief.needs]
    for first, second in pairs:
        linked[first].append(second)
        linked[second].append(first)
    seats = _first_seats(setting, linked, between)
    quarters = _quarters(points)
    crowds = Counter(quarters[site] for site in seats)
    crowding = _CROWDING * (0.3 if setting.high_road else 1)
    holder = {site: place for place, site in enumerate(seats)}
    loose = [place for place in range(len(seats)) if place not in setting.pinned]
    moves, fixed, draw = min(len(loose) * _MOVES_FOR_EACH_PLACE, _MOST_MOVES), len(setting.pinned), rng.random

    def cost(place: int | None) -> float:
        if place is None:
            return 0
        row = between[seats[place]]
        total = alone[place][seats[place]] + sum([row[seats[other]] for other in linked[place]])
        for other, costs in ties[place]:
            total += costs[seats[place]][seats[other]]
        return total

    # A great many places have too few moves each to settle again if they are shaken hard.
    heat = _HOT * moves / max(len(loose) * _MOVES_FOR_EACH_PLACE, 1)
    cooling = (_COLD / heat) ** (1 / moves) if moves else 1
    for _ in range(moves):
        heat *= cooling
        place = loose[int(draw() * len(loose))]
        friends = linked[place]
        options = near[seats[friends[int(draw() * len(friends))]]] if friends and draw() < 0.85 else None
        old, new = seats[place], options[int(draw() * len(options))] if options else int(draw() * len(sites))
        if new < fixed or new == old:
            continue
        other = holder.get(new)
        before = cost(place) + cost(other)
        seats[place] = new
        if other is not None:
            seats[other] = old
        if other is None and quarters[new] != quarters[old]:
            before -= crowding * (crowds[quarters[new]] - crowds[quarters[old]] + 1)
        if cost(place) + cost(other) - before < -heat * math.log(1 - draw()):
            holder[new] = place
            if other is None:
                del holder[old]
                crowds[quarters[old]] -= 1
                crowds[quarters[new]] += 1
            else:
                holder[old] = other
        else:
            seats[place] = old
            if other is not None:
                seats[other] = new
    return [complex(points[site]) for site in seats]


def _ties(setting: Setting, brief: Brief, points: Points) -> list[list[tuple[int, list[list[float]]]]]:
    """What unlinked places ask of each other: a bridge lies between two banks, and a rope or a brook is short."""
    ties: list[list[tuple[int, list[list[float]]]]] = [[] for _ in brief.needs]
    banks, gaps = banks_of(setting.land, points), abs(points[:, None] - points) / setting.spacing
    ends = [[n for n, needs in enumerate(brief.needs) if end in needs][:1] for end in ("source", "mouth")]
    for pairs, costs in (
        (brief.astride * bool(setting.inward), 3.0 * (banks[:, None] * banks >= 0)),
        (list(product(*ends)) * bool(setting.inward), 2.5 * gaps),
        (brief.joined, 3.0 * np.maximum(gaps, 1.2)),
        (brief.apart, 3.0 * np.maximum(1.5 - gaps, 0)),
    ):
        rows = costs.tolist() if pairs else []
        for one, other in pairs:
            ties[one].append((other, rows))
            ties[other].append((one, rows))
    return ties


def _quarters(points: Points) -> list[int]:
    """Sites in groups of about four, so that places can be spread among the groups."""
    count = max(1, round(math.sqrt(len(points) / 4)))
    groups = [0] * len(points)
    for row, band in enumerate(np.array_split(points.imag.argsort(kind="stable"), count)):
        for column, group in enumerate(np.array_split(band[points[band].real.argsort(kind="stable")], count)):
            for site in group:
                groups[site] = row * count + column
    return groups


def _link_costs(
    setting: Setting, brief: Brief, sites: list[Site]
) -> tuple[list[list[float]], list[list[int]]]:
    """For each two sites, and each site's neighbours. Links between neighbours can never cross."""
    points = np.array([site.at for site in sites])
    lengths = abs(points[:, None] - points) / setting.spacing
    costs = 3 + 3.5 * lengths
    if setting.high_road:
        # No way can cross the high road except at a place.
        road = setting.high_road
        at, heading = along(road, shapely.line_locate_point(road, dots(points)))
        sides = np.sign(((points - at) / heading).imag) * (np.arange(len(points)) >= len(setting.walk))
        sides[shapely.line_locate_point(road, dots(points)) > road.length - 1] = 0
        costs += 12 * (sides[:, None] * sides < 0)
    index = {point: number for number, point in enumerate(points.tolist())}
    near: list[list[int]] = [[] for _ in sites]
    river, toll = rivers(setting.land), _BRIDGE_IN_A_TOWN if setting.high_road else 2

    def wet(edge: shapely.LineString) -> bool:
        return bool(river.intersects(edge) and (setting.high_road or not river.intersects(edge.boundary)))

    for edge in shapely.get_parts(
        shapely.delaunay_triangles(shapely.multipoints(dots(points)), only_edges=True)
    ):
        one, other = (index[end] for end in corners(edge).tolist())
        if lengths[one, other] < 1.75:
            costs[one, other] = costs[other, one] = 0.5 * lengths[one, other] + toll * wet(edge)
            near[one].append(other)
            near[other].append(one)
    if setting.inward and not (deep := still_water(setting.land).buffer(-6, quad_segs=1)).is_empty:
        middles = (points[:, None] + points) / 2
        costs += 6 * shapely.contains_xy(deep, middles.real, middles.imag)
    if setting.inward and brief.count("crossing"):
        # A bridge that is keyed is no obstacle if there is a ford beside it.
        banks = banks_of(setting.land, points)
        costs += 8 * (banks[:, None] * banks < 0)
    return costs.tolist(), near


def _site_costs(setting: Setting, brief: Brief, sites: list[Site]) -> list[list[float]]:
    points = np.array([site.at for site in sites])
    inland = shapely.distance(frame_of(setting.land).boundary, dots(points))
    inland = (inland - inland.min()) / max(np.ptp(inland), 1)
    offered = {need: np.array([need in site.offers for site in sites]) for need in _WATER}
    rows, astray = [], _out_of_zone(setting, brief, points)
    depths = setting.depth(points) if setting.inward else np.zeros(len(points))
    by_the_sea = shapely.dwithin(still_water(setting.land), dots(points), 62) * (brief.motif.is_seagirt)
    is_source = np.array(["source" in site.offers for site in sites])
    banks = banks_of(setting.land, points)
    is_beyond = setting.divide.is_beyond(points) if setting.divide else None
    for number, needs in enumerate(brief.needs):
        # A slight pull outwards spreads the places over the whole map; in a town the pull is inwards.
        row = inland * (-0.5 if setting.high_road else 0.5)
        row = row + inland * (3 * ("edge" in needs) + 9 * (number == 0) - 3 * ("centre" in needs))
        row += 2 * inland * bool(needs & {"hill", "mountain"}) * (1 if brief.motif.is_hemmed_in else -0.5)
        if setting.inward and number in brief.depths:
            low, high = brief.depths[number]
            row += _OUT_OF_ITS_ZONE * np.maximum(np.maximum(low - depths, depths - high), 0)
            row += (
                by_the_sea
                * (2.5 + 3 * ("hill" in needs) + 10 * ("mountain" in needs))
                * ("shore" not in needs)
            )
        row += 40 * (is_source != (needs >= {"source", "lake"})) * is_source.any()
        row += _ASTRAY_IN_A_TOWN * astray[brief.zones[number]] if astray else 0
        row += 28 * (banks * setting.bank < 0) * (number in brief.abreast)
        if setting.divide:
            row += 60 * (is_beyond != (number in setting.divide.beyond)) * ~offered["crossing"]
        for need in needs & _WATER:
            row += (7 if need == "bank" else 12) * (2 if setting.inward else 3) * ~offered[need]
        row += 30 * ("shore" in needs and brief.motif.is_seagirt) * ~offered["shore"]
        row += 4 * offered["shore"] * ("mountain" in needs)
        if "crossing" not in needs:
            # Dearer than the wrong side of a divide, or a farm would stand in the river to escape that.
            row += 120 * offered["crossing"]
        rows.append(row.tolist())
    return rows


def _out_of_zone(setting: Setting, brief: Brief, points: Points) -> dict[int, np.ndarray]:
    """In a town, how many spacings each site is from the stretch of the high road that belongs to each zone."""
    if len(setting.walk) < 2:
        return {}
    start, end = (setting.pinned[setting.walk[index]] for index in (0, -1))
    gone = ((points - start) / unit(end - start)).real / setting.spacing
    found = {}
    for zone in set(brief.zones):
        others = [(brief.zones[place], gone[site]) for site, place in enumerate(setting.walk)]
        least = max((stop + 0.6 for other, stop in others if other < zone), default=-np.inf)
        most = min((stop - 0.6 for other, stop in others if other > zone), default=np.inf)
        found[zone] = np.maximum(least - gone, 0) + np.maximum(gone - most, 0)
    return found


def _first_seats(setting: Setting, linked: list[list[int]], between: list[list[float]]) -> list[int]:
    """Each place as near as it can be to one that it is linked to."""
    seats = {place: site for site, place in enumerate(setting.pinned)}
    free = list(range(len(seats), len(between)))
    for place, friends in enumerate(linked):
        if place not in seats:
            beside = next((seats[friend] for friend in friends if friend in seats), free[0])
            seats[place] = min(free, key=between[beside].__getitem__)
            free.remove(seats[place])
    return [seats[place] for place in range(len(linked))]
