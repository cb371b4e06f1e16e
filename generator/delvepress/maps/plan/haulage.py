"""A mine's rails: one line in from the mouth, and a branch to each other room that has rails."""

import cmath
from collections.abc import Iterator, Mapping
from itertools import pairwise, takewhile
from typing import TYPE_CHECKING

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.exits import squares_along
from delvepress.adventure.places import Square
from delvepress.maps.ink.art import stations
from delvepress.maps.pen import Drawing, box_around, grown, middle_of
from delvepress.maps.plan.fittings import Fitting
from delvepress.maps.plan.own_tracks import Track, on_the_tracks, own_tracks
from delvepress.maps.plan.scene import Chamber, Portal, RunLabel
from delvepress.maps.plan.shapes import centre_of
from delvepress.maps.storeys import Storey
from delvepress.maps.symbols.furniture import PIECES
from delvepress.maps.symbols.ways import IN_THE_FLOOR
from delvepress.maps.view import line_through, lines_of, points_of

if TYPE_CHECKING:  # It is slow to load, and only a mine needs it.
    import networkx as nx

_NO_RAILS = (*IN_THE_FLOOR, "crawl")
_RAILED = {"rails", "turntable", "cart"}
_THROUGH_A_DOOR = 5
"""Against 1 for an open tunnel."""
_BRINK = 0.7
_USUAL_LINE, _MOST_LINES = 7, 8
_PROPS = "R-46 -7 14 14 R32 -7 14 14"
_BUFFER_STOP = "R-30 -8 60 16"


def haulage(
    storey: Storey,
    chambers: Mapping[str, Chamber],
    floor: BaseGeometry,
    portals: list[Portal],
    run_labels: list[RunLabel],
) -> Iterator[Fitting]:
    """Rails stop short of each door, so that it can be seen."""
    own = [run for run in storey.region.runs if run.kind == "rails"]
    if not chambers or not (own or (storey.region.motif == "mine" and not storey.region.structure)):
        return
    doors = shapely.union_all(
        [
            shapely.Point(p.at.real, p.at.imag).buffer(0.5)
            for p in portals
            if p.kind != "open" and not p.secret
        ]
    )
    bed = floor.buffer(-0.2, quad_segs=1)
    shapely.prepare(bed)
    turntables = {name: middle_of(it.box) for name, it in chambers.items() if "turntable" in it.room.marks}
    shafts = {way.at: centre_of(way.path[0]) for way in storey.ways_off if way.kind == "shaft"}
    for walk, legs in own_tracks(storey, chambers, own) if own else _guessed(storey, chambers, list(shafts)):
        is_joined = walk[-1] in chambers and bool(chambers[walk[-1]].rails)
        track = _track(walk, legs, chambers, bed)
        track = _short_of(shafts[walk[-1]], track) if walk[-1] in shafts else track
        drawing, curve = Drawing(), line_through(track)
        for part in lines_of(curve.difference(doors)):
            for layer in ("rail", "gauge", "sleepers") if part.length > 0.6 else ():
                drawing.line(layer, points_of(part))
        if walk[-1] in chambers and walk[-1] not in turntables and not is_joined:
            drawing.pen(track[-1], track[-1] - track[-2]).draw(solid=_BUFFER_STOP)
        for name in (
            name for name in walk if name in turntables and "turntable" not in chambers[name].built_in
        ):
            drawing.pen(turntables[name]).draw(**PIECES["turntable"].layers)
            chambers[name].keep_clear.append(box_around(turntables[name], 1.5, 1.5))
            chambers[name].built_in.add("turntable")
        rooms = [chambers[name] for name in walk if name in chambers]
        for at, along in stations(curve, 0.5):
            for chamber in rooms:
                if shapely.contains_xy(chamber.outline, at.real, at.imag):
                    chamber.keep_clear.append(box_around(at, 0.6, 0.6))
                    chamber.rails.append((at, along))
                    chamber.built_in.add("rails")
        for leg in legs:
            for before, at, after in list(zip(leg, leg[1:], leg[2:], strict=False))[1:-1:2]:
                if at - before == after - at:
                    drawing.pen(at, at - before).draw(solid=_PROPS)
        yield grown(curve.bounds, 0.5), drawing
    yield from on_the_tracks(storey, chambers, own, run_labels)


def _guessed(storey: Storey, chambers: Mapping[str, Chamber], shafts: list[str]) -> Iterator[Track]:
    graph, corridors = _tunnels(storey, chambers), {it.id: it.path for it in storey.corridors}
    for route in _lines(graph, chambers, shafts):
        yield [name for name in route if name not in corridors], _legs(route, graph, corridors)


def _tunnels(storey: Storey, chambers: Mapping[str, Chamber]) -> "nx.DiGraph[str]":
    """Each edge has its squares, from inside one room to inside the next. The mouth is the place with no name."""
    import networkx as nx

    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(chambers)

    def add(one: str, other: str, path: list[Square], kind: str) -> None:
        squares = [centre_of(square) for square in squares_along(path)]
        graph.add_edge(one, other, squares=squares, weight=1 if kind in ("open", "arch") else _THROUGH_A_DOOR)

    areas = {*chambers, *(it.id for it in storey.corridors if it.path)}
    for link in storey.links:
        if (
            not link.secret
            and link.kind not in _NO_RAILS
            and len(link.path) > 1
            and {link.from_, link.to} <= areas
        ):
            add(link.from_, link.to, link.path, link.kind)
            add(link.to, link.from_, link.path[::-1], link.kind)
    for way in storey.ways_off:
        is_mouth = way.leads == "outside" and not way.secret and way.kind not in _NO_RAILS
        if is_mouth and len(way.path) > 1 and way.at in chambers and "" not in graph:
            add("", way.at, way.path[::-1], way.kind)
    graph.remove_nodes_from(name for name, chamber in chambers.items() if _is_impassable(chamber))
    return graph


def _legs(
    route: list[str], graph: "nx.DiGraph[str]", corridors: Mapping[str, list[Square]]
) -> list[list[complex]]:
    """The squares from each room to the next, by way of any corridors between."""
    legs: list[list[complex]] = []
    for here, onward in pairwise(route):
        squares = graph.edges[here, onward]["squares"]
        if here not in corridors:
            legs.append(list(squares))
            continue
        hall = [centre_of(square) for square in squares_along(corridors[here])]
        start, end = (int(np.argmin(abs(np.array(hall) - at))) for at in (legs[-1][-1], squares[0]))
        between = hall[start : end + 1] if start <= end else hall[end : start + 1][::-1]
        legs[-1] = list(dict.fromkeys([*legs[-1], *between, *squares]))
    return legs


def _is_impassable(chamber: Chamber) -> bool:
    marks = set(chamber.room.marks)
    is_filled = chamber.outline.area < 14 and marks & {"pool", "pit"}
    return not marks & {"rails", "turntable"} and bool(is_filled or marks & {"water", "chasm", "stream"})


def _lines(graph: "nx.DiGraph[str]", chambers: Mapping[str, Chamber], shafts: list[str]) -> list[list[str]]:
    """The walk that passes most rooms with rails, and then a branch from what is laid to each that it missed."""
    import networkx as nx

    rooms = [name for name in graph if name in chambers]
    railed = {name for name in rooms if _RAILED & set(chambers[name].room.marks)}
    ends = railed | set(shafts)

    def worth(walk: list[str]) -> tuple[bool, int, int]:
        """No line goes through a door for nothing."""
        last = max((n for n, name in enumerate(walk) if name in railed), default=0)
        is_idle = any(graph.edges[pair]["weight"] == _THROUGH_A_DOOR for pair in pairwise(walk[last:]))
        served = 3 * len(ends.intersection(walk)) + min(len(walk), _USUAL_LINE)
        return not is_idle, served, -len(walk)

    reach = {name: len(part) for part in nx.weakly_connected_components(graph) for name in part}
    inside = max(rooms, key=lambda it: (reach[it], it in shafts, it in railed), default=None)
    start = "" if reach.get("", 0) > 3 else inside
    if start is None:
        return []
    walks = nx.single_source_dijkstra_path(graph, start)
    lines = [max((walk for end, walk in walks.items() if end in ends), key=worth, default=[])]
    laid = dict.fromkeys(name for name in lines[0] if name in chambers)
    turntables = [name for name in chambers if name in railed and "turntable" in chambers[name].room.marks]
    sidings = {
        far
        for name in turntables
        for far, way in graph[name].items()
        if far in chambers and way["weight"] == 1 and not chambers[far].room.goal
    }
    while laid and len(lines) < _MOST_LINES:
        walks = nx.multi_source_dijkstra_path(graph, list(laid))
        due = [walk for end, walk in walks.items() if end in railed | sidings and end not in laid]
        if not due:
            break
        lines.append(max(due, key=lambda walk: (len(railed.intersection(walk)), len(walk))))
        laid |= dict.fromkeys(name for name in lines[-1] if name in chambers)
    return [line for line in lines if len(line) > 1]


def _track(
    walk: list[str],
    legs: list[list[complex]],
    chambers: Mapping[str, Chamber],
    bed: BaseGeometry,
) -> list[complex]:
    """Through each room in one sweep. A branch starts from the rails that are there already."""
    track: list[complex] = []
    for name, before, after in zip(walk, [None, *legs], [*legs, None], strict=True):
        if chamber := chambers.get(name):
            middle = middle_of(chamber.box)
            has_turntable = "turntable" in chamber.room.marks
            rails = [] if has_turntable else chamber.rails
            start = _doorway(before[::-1]) if before else _points_for(after, rails, middle)
            end = _doorway(after) if after else _points_for(before and before[::-1], rails, middle)
            stops = [start, (middle, 0j), end] if has_turntable and before and after else [start, end]
            track += [at for leg in pairwise(stops) for at in _sweep(*leg, middle, bed)]
        if after:
            track += _eased(after)[bool(name) : -1]
        elif before and not name:
            track.append(before[-1])
    return [at for at, last in zip(track, [None, *track], strict=False) if at != last]


def _points_for(
    leg: list[complex] | None, rails: list[tuple[complex, complex]], middle: complex
) -> tuple[complex, complex]:
    """Where a branch leaves the rails of a room, and along them which way, to curve gently to its tunnel."""
    if not (leg and rails):
        return middle, 0j
    door, inward = _doorway(leg)

    def strain(start: tuple[complex, complex]) -> float:
        chord = (door - start[0]) or 1
        turns = abs(cmath.phase(chord / start[1])), abs(cmath.phase(-inward / chord))
        return max(turns) + 0.03 * abs(chord) + 0.5 / abs(chord)

    return min(((at, along * way) for at, along in rails for way in (1, -1)), key=strain)


def _short_of(shaft: complex, track: list[complex]) -> list[complex]:
    return [*track[:2], *takewhile(lambda at: abs(at - shaft) > _BRINK, track[2:])]


def _doorway(squares: list[complex]) -> tuple[complex, complex]:
    """Where a tunnel leaves its first room, and the way back in."""
    return (squares[0] + squares[1]) / 2, squares[0] - squares[1]


def _sweep(
    start: tuple[complex, complex], end: tuple[complex, complex], middle: complex, bed: BaseGeometry
) -> list[complex]:
    """The gentlest curve that keeps to the floor."""
    (first, into), (last, out_of) = start, end
    t, reach = np.linspace(0, 1, 15), abs(last - first)
    for share, pull in ((0.45, 0), (0.7, 0), (0.3, 0), (0.45, 0.4), (0.7, 0.7), (0.45, 1)):
        one, other = (
            at + (middle - at) * pull for at in (first + into * reach * share, last + out_of * reach * share)
        )
        points = (1 - t) ** 3 * first + 3 * t * (1 - t) * ((1 - t) * one + t * other) + t**3 * last
        if shapely.contains_xy(bed, points.real, points.imag)[1:-1].all():
            break
    return list(points.tolist())


def _eased(course: list[complex]) -> list[complex]:
    """With its corners rounded."""
    eased = course[:1]
    for before, here, after in zip(course, course[1:], course[2:], strict=False):
        into, onward = (here - before) / 2, (after - here) / 2
        if into != onward:
            eased += [here - into * (1 - t) ** 2 + onward * t * t for t in (0, 0.25, 0.5, 0.75, 1)]
    return eased + course[-1:]
