"""Puts a region's places on new land, and lays the ways between them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations, pairwise, takewhile
from random import Random

import networkx as nx
import numpy as np
import shapely

from delvepress.adventure.land import Land
from delvepress.adventure.model import Region
from delvepress.adventure.places import Link
from delvepress.geometry.outdoors.briefing import brief_for, inner_links
from delvepress.geometry.outdoors.curves import along, corners, dot, part_of, stored
from delvepress.geometry.outdoors.divides import PASSED
from delvepress.geometry.outdoors.motifs import motif_of
from delvepress.geometry.outdoors.overland.barriers import is_parted_by_water
from delvepress.geometry.outdoors.overland.country import country
from delvepress.geometry.outdoors.router import Router
from delvepress.geometry.outdoors.seating import seat
from delvepress.geometry.outdoors.setting import Brief, Front, Setting, Site, sites_in
from delvepress.geometry.outdoors.streets.plots import footprint
from delvepress.geometry.outdoors.streets.town import town
from delvepress.geometry.outdoors.streets.turning import main_street
from delvepress.geometry.outdoors.water import banks_of, course_line, courses
from delvepress.geometry.wishes import AskLoop
from delvepress.locales import phrase

_TRIES = 6
_MOST_TO_TRY_AGAIN = 60
_ROOMS_FOR_EACH_LOOP = 4
_NEXT_DOOR = 66
_LONGEST_WAY = 3.5
"""In spacings. One that goes further round is as bad as one that cannot be drawn."""


def arrange(region: Region, rng: Random, joined: Sequence[tuple[str, str]] = ()) -> Router:
    """Gives it a land, each room an `at`, and a path to each link that can have one.

    `joined` are the rooms that a work will join, if the key is not yet written.
    """
    motif, brief, links = motif_of(region), brief_for(region, joined), inner_links(region)
    index = {room.id: number for number, room in enumerate(region.rooms)}
    pairs = [(index[link.from_], index[link.to]) for link in links]
    tried, has_failed = [], False
    for attempt in range(_TRIES if len(index) <= _MOST_TO_TRY_AGAIN else 1):
        if has_failed and attempt >= _TRIES // 2:
            brief = replace(brief, plain_fronts=True)
        setting, sites = _roomy_setting(town if motif.is_built else country, brief, attempt, rng)
        seats = [complex(round(at.real), round(at.imag)) for at in seat(setting, brief, sites, pairs, rng)]
        router = Router(
            setting.land, dict(zip(index, seats, strict=True)), motif.sway, rng, not motif.is_built
        )
        router.bank = setting.bank
        way_in, paths = _lay_ways(router, setting, brief, pairs)
        faults = 4 * (not way_in) + _faults(router, setting, brief, sites, pairs, paths)
        tried.append((faults, attempt, setting, router, way_in, paths))
        has_failed = not any(all(paths) for *_, paths in tried)
        if min(tried)[0] <= attempt:
            break
    _, _, setting, router, way_in, paths = min(tried)
    region.land = setting.land
    _flow_from_the_dam(region.land, brief, list(router.places.values()))
    for room in region.rooms:
        room.at, room.plot, room.level = stored([router.places[room.id]])[0], None, 1
    for place, front in setting.fronts.items():
        region.rooms[place].plot = front.plot
    for place, plot in setting.plots.items():
        region.rooms[place].plot = plot
    # A wide street is a course of its own, and the way along it is a plain road.
    main_kind = motif.main if main_street(brief, setting.walk) is None else "road"
    walk = (
        list(takewhile(lambda place: brief.pictures[place] != "alley", setting.walk))
        if setting.high_road
        else brief.longest_walk[: len(brief.longest_walk) * 2 // 3 + 1]
    )
    main = {frozenset(pair) for pair in pairwise(walk)}
    for link, pair, path in zip(links, pairs, paths, strict=True):
        link.path, link.arrival = path, []
        if frozenset(pair) in main and link.kind in ("door", "open"):
            link.kind = main_kind
        elif _front_of(setting, pair) and link.kind in ("door", "open"):
            # A main street is too wide to be drawn again for each of its doors.
            link.kind = "path" if motif.has_false_fronts else "lane"
            link.text = link.text or (phrase("street") if motif.ranks else "")
    for opening in region.openings:
        is_first = opening.at == region.rooms[0].id and opening.leads == "outside" and not opening.secret
        opening.path, way_in = (way_in, []) if is_first else ([], way_in)
        if opening.path and opening.kind in ("door", "open"):
            opening.kind = main_kind
        elif not opening.path and opening.leads == "outside" and opening.at in index:
            path = router.way_out(opening.at, motif.is_seagirt)
            opening.path = path if router.claim(path, (opening.at,)) else []
    return router


def _faults(
    router: Router,
    setting: Setting,
    brief: Brief,
    sites: list[Site],
    pairs: list[tuple[int, int]],
    paths: list[list[tuple[int, int]]],
) -> int:
    """How bad a layout is: for ways that are missing, long or wet, and places off the ground that they need."""
    ids, seats, far = list(router.places), list(router.places.values()), setting.spacing * 2.4
    offers = {stored([site.at])[0]: site.offers for site in sites}
    dry = sum(
        len(needs & {"crossing", "shore", "river", "bank"} - offers[stored([at])[0]])
        for needs, at in zip(brief.needs, seats, strict=True)
    )
    total = dry * (1 if brief.motif.is_built else 6)
    total += 2 * sum(abs(seats[one] - seats[other]) > far for one, other in brief.joined)
    total += 2 * doublings_back(seats, pairs, setting.spacing) if brief.depths else 0
    for path, (one, other) in zip(paths, pairs, strict=True):
        straight, curve = abs(seats[one] - seats[other]), shapely.LineString(path)
        total += (straight > far) + 2 * (curve.length > 1.5 * straight + 15)
        total += 4 * (not path or curve.length > setting.spacing * _LONGEST_WAY)
        if path and not brief.motif.is_built:
            total += 5 * bool(brief.count("crossing") and router.is_wet(path))
            is_along_it = "crossing" in brief.needs[one] & brief.needs[other]
            if is_along_it or (brief.abreast and {brief.pictures[one], brief.pictures[other]} & set(PASSED)):
                total += 5 * bool(
                    banks_of(setting.land, along(curve, [curve.length / 2])[0])[0] * setting.bank < 0
                )
            total += 3 * bool(router.still.intersects(curve)) + 4 * router.grazes(
                path, (ids[one], ids[other])
            )
    return total


def _flow_from_the_dam(land: Land, brief: Brief, seats: list[complex]) -> None:
    """A dam lies upstream of the crossing, which it could flood."""
    dams = [at for at, picture in zip(seats, brief.pictures, strict=True) if picture in ("dam", "weir")]
    if dams and brief.divide and is_parted_by_water(brief) and not brief.motif.is_seagirt:
        river = courses(land, "river")[0]
        dam, crossing = (course_line(river).project(dot(at)) for at in (dams[0], seats[brief.divide.place]))
        river.path = river.path[:: 1 if dam < crossing else -1]


def doublings_back(seats: list[complex], pairs: list[tuple[int, int]], spacing: float) -> int:
    """How many neighbours can reach each other only by a long walk through the first place."""
    graph = nx.Graph(pairs)
    graph.add_node(0)
    steps = nx.single_source_shortest_path_length(graph, 0)
    graph.remove_node(0)
    side = {place: number for number, part in enumerate(nx.connected_components(graph)) for place in part}
    return sum(
        side[one] != side[other]
        and steps[one] + steps[other] > 3
        and abs(seats[one] - seats[other]) < spacing * 1.25
        for one, other in combinations(sorted(side.keys() & steps.keys()), 2)
    )


def add_loops(region: Region, router: Router, ask_loop: AskLoop) -> None:
    """Between places that lie near each other, but are a long walk apart."""
    graph = nx.Graph((link.from_, link.to) for link in inner_links(region))
    ids, points = list(router.places), np.array(list(router.places.values()))
    gaps = abs(points[:, None] - points)
    usual = np.median(np.sort(gaps)[:, 1]) if len(ids) > 1 else 0
    is_built = motif_of(region).is_built
    usual = max(usual, _NEXT_DOOR * is_built)
    near = sorted(
        (gaps[one, other], ids[one], ids[other])
        for one, other in np.argwhere(np.triu(gaps < usual * 1.55, 1))
    )
    wanted = len(ids) // (_ROOMS_FOR_EACH_LOOP - is_built)
    # There are few loops to give, so they go first to the neighbours that have furthest to walk.
    near.sort(key=lambda pair: -_steps_between(graph, *pair[1:]))
    has_crossing = any(router.river.contains(dot(at)) for at in router.places.values())
    barriers = shapely.MultiLineString([course_line(it) for it in courses(router.land, "cliff", "ravine")])
    for _, one, other in near:
        if wanted and other not in nx.single_source_shortest_path_length(graph, one, cutoff=2):
            path = router.join(one, other, by_any_means=False)
            if path and (
                (has_crossing and router.is_wet(path)) or barriers.intersects(shapely.LineString(path))
            ):
                continue
            if path and ask_loop(one, other) and router.claim(path, (one, other)):
                region.links.append(Link(from_=one, to=other, path=path))
                graph.add_edge(one, other)
                wanted -= 1


def _steps_between(graph: "nx.Graph[str]", one: str, other: str) -> int:
    return len(nx.shortest_path(graph, one, other)) if nx.has_path(graph, one, other) else len(graph)


def _roomy_setting(
    make: Callable[[Brief, float, Random], Setting], brief: Brief, attempt: int, rng: Random
) -> tuple[Setting, list[Site]]:
    """The smallest with some sites to spare."""
    count, stretch = len(brief.needs), 1 + attempt * 0.03
    while True:
        setting = make(brief, stretch, rng)
        sites = sites_in(setting, brief, rng)
        if _has_room_on_each_side(setting, brief, sites) and sum(
            "crossing" not in site.offers for site in sites
        ) + brief.count("crossing") >= count + 1 + (count - len(setting.pinned)) * (
            0.2 + attempt * 0.07 + (count > _MOST_TO_TRY_AGAIN) * 0.5
        ):
            return setting, sites
        stretch *= 1.05


def _has_room_on_each_side(setting: Setting, brief: Brief, sites: list[Site]) -> bool:
    if not setting.divide:
        return True
    is_beyond = setting.divide.is_beyond(
        np.array([site.at for site in sites if "crossing" not in site.offers])
    )
    ashore = [place for place, needs in enumerate(brief.needs) if "crossing" not in needs]
    far = len(setting.divide.beyond.intersection(ashore))
    return bool(is_beyond.sum() > far and (~is_beyond).sum() >= len(ashore) - far)


def _front_of(setting: Setting, pair: tuple[int, int]) -> Front | None:
    """If the way between the two runs along a street to the door of one of them."""
    fronts = ((setting.fronts.get(place), other) for place, other in (pair, pair[::-1]))
    return next((front for front, other in fronts if front and front.opens_off == other), None)


def _lay_ways(
    router: Router, setting: Setting, brief: Brief, pairs: list[tuple[int, int]]
) -> tuple[list[tuple[int, int]], list[list[tuple[int, int]]]]:
    """The way in, and a path for each pair: the high road first, and then the short ones."""
    ids, at = list(router.places), list(router.places.values())
    on_the_road = {frozenset(pair) for pair in pairwise(setting.walk)}
    router.buildings = {ids[place]: front.outline.buffer(3) for place, front in setting.fronts.items()}
    router.squares = {
        ids[place]: footprint(at[place], plot, brief.pictures[place], brief.motif)
        for place, plot in setting.plots.items()
    }
    router.back_ways = {at[place]: front.back for place, front in setting.fronts.items()}

    def by_the_road(start: complex, end: complex | None) -> list[tuple[int, int]]:
        assert setting.high_road
        road = setting.high_road
        reach = part_of(road, road.project(dot(start)), 0 if end is None else road.project(dot(end)))
        points = corners(reach.simplify(0.7)).tolist()
        return stored([start, *points[1:-1], points[-1] if end is None else end])

    way_in = (
        by_the_road(at[0], None)
        if setting.high_road
        else router.way_out(ids[0], brief.motif.is_seagirt, at[brief.longest_walk[:2][-1]])
    )
    router.claim(way_in, ids[:1])
    paths: list[list[tuple[int, int]]] = [[] for _ in pairs]
    order = sorted(
        range(len(pairs)),
        key=lambda n: (
            frozenset(pairs[n]) not in on_the_road,
            not _front_of(setting, pairs[n]),
            abs(at[pairs[n][0]] - at[pairs[n][1]]),
        ),
    )
    for number in order:
        one, other = pairs[number]
        is_road = frozenset((one, other)) in on_the_road
        on_the_road.discard(frozenset((one, other)))
        if front := _front_of(setting, (one, other)):
            path = stored([at[one], *front.way[1:-1][:: 1 if front.opens_off == one else -1], at[other]])
        else:
            path = by_the_road(at[one], at[other]) if is_road else router.join(ids[one], ids[other])
        paths[number] = path if router.claim(path, (ids[one], ids[other])) else []
    return way_in, paths
