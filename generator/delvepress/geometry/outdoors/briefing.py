"""Reads what a region's places and ways ask of the land."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from statistics import mean

import networkx as nx

from delvepress.adventure.model import Region
from delvepress.adventure.places import Link
from delvepress.geometry.outdoors.divides import PASSED, SPANS, Bands, divide_in
from delvepress.geometry.outdoors.motifs import motif_of
from delvepress.geometry.outdoors.pictures import needs_of, pictures_of
from delvepress.geometry.outdoors.setting import Brief

_MOST_IN_BANDS = 40
"""With more places, a zone's band is too long and thin for its ways to be laid in."""
_MOST_KEPT_APART = 16
_CAMPS = {"tent", "pavilion", "huts", "hut", "stilts", "palisade", "wagon", "fire", "dome"}
_AT_THE_RIVER = {"crossing", "river"}


def inner_links(region: Region) -> list[Link]:
    """Those between two of its own rooms."""
    ids = {room.id for room in region.rooms}
    return [link for link in region.links if link.from_ != link.to and {link.from_, link.to} <= ids]


def brief_for(region: Region, joined: Sequence[tuple[str, str]] = ()) -> Brief:
    motif, index = motif_of(region), {room.id: number for number, room in enumerate(region.rooms)}
    graph = nx.Graph((index[link.from_], index[link.to]) for link in inner_links(region) if not link.secret)
    graph.add_nodes_from(index.values())
    ways_out = {opening.at for opening in region.openings if opening.leads == "outside"}
    needs = [
        needs_of(room, motif.name) | ({"edge"} if room.id in ways_out else set()) for room in region.rooms
    ]
    # A back way round a gorge does not bring what lies beyond it any nearer.
    usual = graph.copy()
    if not motif.is_built:
        usual.remove_edges_from((index[it.from_], index[it.to]) for it in inner_links(region) if it.back_way)
    usual = usual if nx.is_connected(usual) else graph
    walks = nx.single_source_shortest_path(usual, 0)
    walk = max(walks.values(), key=len)
    pictures = [pictures_of(room, motif.name)[0] for room in region.rooms]
    astride = [
        (min(beside), max(beside, key=lambda other: (other in walk, other)))
        for number, picture in enumerate(pictures)
        if picture in SPANS and len(beside := list(graph[number])) > 1
    ]
    depths = {} if motif.is_built else _depths(region, {place: len(it) - 1 for place, it in walks.items()})
    divide = (
        None if motif.is_built or len(needs) > _MOST_IN_BANDS else divide_in(pictures, needs, walks, usual)
    )
    depths = divide.bands(depths) if divide else depths
    if divide and divide.picture in SPANS and motif.is_seagirt:
        # Its river is at the bottom of a ravine, so any other place has a water of its own.
        needs = [it if place == divide.place else it - _AT_THE_RIVER for place, it in enumerate(needs)]
    elif divide and divide.picture in SPANS and "gorge" not in pictures:
        depths |= {place: (divide.depth, divide.depth) for place in depths if needs[place] & _AT_THE_RIVER}
    works = [
        (room.id, other) for room in region.rooms for it in room.details if it.by for other in it.affects
    ]
    tied = [(index[one], index[other]) for one, other in (*joined, *works) if other in index]
    tied += [pair for pair in graph.edges if all("lake" in needs[end] for end in pair)]
    passed = [place for place in graph if pictures[place] in PASSED and "crossing" in needs[place]]
    zones = list(dict.fromkeys(region.rooms[place].zone for place in [*walks, *index.values()]))
    branches: list[list[int]] = [[] for _ in needs]
    for place, steps in list(walks.items())[1:]:
        branches[steps[-2]].append(place)
    return Brief(
        motif,
        needs,
        walk,
        pictures[0] == "gatehouse",
        depths=depths,
        astride=[(one, other) for one, other in astride if one != other],
        pictures=pictures,
        zones=[zones.index(room.zone) for room in region.rooms],
        branches=branches,
        neighbours=[set(graph[place]) for place in index.values()],
        divide=divide,
        abreast=frozenset(other for place in passed for other in graph[place]),
        joined=tied,
        apart=[pair for pair in _far_apart(graph, pictures) if pair not in tied and pair[::-1] not in tied],
    )


def _far_apart(graph: "nx.Graph[int]", pictures: list[str]) -> list[tuple[int, int]]:
    """Two camps that are not a short walk apart are most likely rivals."""
    steps = dict(nx.all_pairs_shortest_path_length(graph)) if len(graph) <= _MOST_KEPT_APART else {}
    return [
        (one, other)
        for one, other in combinations(steps, 2)
        if steps[one].get(other, 0) > (2 if {pictures[one], pictures[other]} <= _CAMPS else 3)
    ]


def _depths(region: Region, steps: dict[int, int]) -> Bands:
    """Zones lie one behind another from the way in, each as deep as its share of the places."""
    zones: dict[str, list[int]] = defaultdict(list)
    for number, room in enumerate(region.rooms):
        if room.zone and number in steps:
            zones[room.zone].append(number)
    if len(zones) < 2 or len(region.rooms) > _MOST_IN_BANDS:
        return {}
    depths: Bands = {}
    total = sum(map(len, zones.values()))
    listed = [zones[zone.id] for zone in region.zones if zone.id in zones]
    if len(listed) < len(zones) or 0 not in listed[0]:
        listed = sorted(zones.values(), key=lambda places: (0 not in places, mean(steps[n] for n in places)))
    for places in listed:
        depths |= dict.fromkeys(places, (len(depths) / total, (len(depths) + len(places)) / total))
    return depths | {0: (0, 0)}
