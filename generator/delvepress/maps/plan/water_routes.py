"""Where a region's own water goes on one level: from pool to pool, by the passages or else by a culvert."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median_low

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress import grammar
from delvepress.adventure.runs import Run
from delvepress.maps.pen import Box, around_all, grown, middle_of
from delvepress.maps.plan.furnishing import furnish
from delvepress.maps.plan.named_things import is_called, things_in
from delvepress.maps.plan.run_legs import (
    from_the_threshold,
    links_along,
    squares_between,
    waters_of,
    way_outside,
)
from delvepress.maps.plan.scene import Chamber, Scene
from delvepress.maps.plan.waterways import wall_ahead
from delvepress.maps.symbols.ways import IN_THE_FLOOR
from delvepress.maps.view import line_through

_BASINS = ("pool", "well", "fountain", "wheel", "trough")
_SHUT = (*IN_THE_FLOOR, "door", "double-door")
_MOST_BASINS = 4
_HEADINGS = (1 + 0j, -1 + 0j, 1j, -1j)
_BEYOND_A_WALL = 1.2


@dataclass
class Reach:
    """A stretch of water, from the top down."""

    run: Run
    points: list[complex]
    rooms: list[Chamber]
    is_culvert: bool = False
    """It is open only in its rooms."""
    far_end: tuple[str, str] | None = None
    """`from` or `to`, and the id of a room on another level."""


@dataclass
class WaterRoutes:
    scene: Scene
    reaches: list[Reach] = field(default_factory=list)
    basins: dict[str, list[Box]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        storey, chambers = self.scene.storey, self.scene.by_id
        self._runs = waters_of(storey)
        self._ways: dict[tuple[str, str], list[complex]] = {}
        """The squares of each passage that is followed, from either end. Outside is the place with no name."""
        for run in self._runs:
            for one, other in pairwise(run.rooms):
                if {one, other} <= chambers.keys() and (links := links_along(storey, run, one, other)):
                    way = from_the_threshold(squares_between(storey, one, links), chambers, one)
                    self._ways[other, one] = from_the_threshold(way[::-1], chambers, other)
                    self._ways[one, other] = self._ways[other, one][::-1]
            for name, end in zip((*run.rooms[:1], *run.rooms[-1:]), (run.start, run.end), strict=False):
                if end == "outside" and name in chambers and (way := way_outside(storey, name, _SHUT)):
                    self._ways[name, ""] = from_the_threshold(way, chambers, name)
        self._stops: dict[str, list[complex]] = {}
        for run in self._runs:
            self._follow(run)

    def _follow(self, run: Run) -> None:
        here = [name for name in run.rooms if name in self.scene.by_id]
        for name in (name for name in here if name not in self._stops):
            self._stops[name] = self._stops_in(run, name)
            chamber = self.scene.by_id[name]
            for start, end in pairwise(self._stops[name]):
                self.reaches.append(Reach(run, _across(chamber, start, 0, end), [chamber]))
        for one, other in pairwise(run.rooms):
            if one in here and other in here:
                self.reaches.append(self._between(run, one, other))
        for before, name, after in zip(["", *run.rooms], run.rooms, [*run.rooms[1:], ""], strict=False):
            for far, is_source in ((before, True), (after, False)) if name in here else ():
                if far not in here and (reach := self._loose_end(run, name, far, is_source)):
                    reach.points = reach.points[::-1] if is_source else reach.points
                    reach.far_end = ("from" if is_source else "to", far) if far else None
                    self.reaches.append(reach)

    def _stops_in(self, run: Run, name: str) -> list[complex]:
        """Its pools in the order that the water comes to them; or else one place in line with its doors."""
        chamber, index = self.scene.by_id[name], run.rooms.index(name)
        joins = [word for it in self._runs if name in it.rooms for word in it.joins]
        self.basins[name] = _basins(self.scene, chamber, joins)
        middle = middle_of(chamber.box)
        if self.basins[name]:
            ends = [
                (self._towards(name, run.rooms[index + step]), step)
                for step in (-1, 1)
                if 0 <= index + step < len(run.rooms)
            ]
            pools = map(middle_of, self.basins[name])
            return sorted(pools, key=lambda at: -sum(step * abs(at - end) for end, step in ends))
        doors = [way[:2] for (here, _), way in self._ways.items() if here == name]
        columns = [at.real for at, out in doors if (out - at).imag] or [math.floor(middle.real) + 0.5]
        rows = [at.imag for at, out in doors if (out - at).real] or [math.floor(middle.imag) + 0.5]
        meet = complex(median_low(columns), median_low(rows))
        inside = chamber.outline.representative_point()
        spots = [(meet + middle) / 2 if chamber.cave else meet, middle]
        core = chamber.outline.buffer(-0.4)
        return [next((at for at in spots if shapely.contains_xy(core, at.real, at.imag)), _at(inside))]

    def _towards(self, name: str, other: str) -> complex:
        if way := self._ways.get((name, other)):
            return way[0]
        return middle_of(self.scene.by_id.get(other, self.scene.by_id[name]).box)

    def _between(self, run: Run, one: str, other: str) -> Reach:
        rooms = [self.scene.by_id[one], self.scene.by_id[other]]
        start, end = self._stops[one][-1], self._stops[other][0]
        if other not in run.under and (way := self._ways.get((one, other))):
            out = _across(rooms[0], way[0], way[0] - way[1], start)[::-1]
            return Reach(run, [*out, *way, *_across(rooms[1], way[-1], way[-1] - way[-2], end)], rooms)
        span = grown(around_all(it.box for it in rooms), 2)
        cost = _Obstacles(self.scene, rooms, span, self.reaches).cost
        return Reach(run, min(_square_ways(start, end, span), key=cost), rooms, is_culvert=True)

    def _loose_end(self, run: Run, name: str, far: str, is_source: bool) -> Reach | None:
        """From the room outward."""
        chamber, said = self.scene.by_id[name], "wall" if far else run.start if is_source else run.end
        start = self._stops[name][0 if is_source else -1]
        if said == "outside" and (way := self._ways.get((name, ""))):
            inside = _across(chamber, way[0], way[0] - way[1], start)[::-1]
            return Reach(run, [*inside, *way, way[-1] + (way[-1] - way[-2]) * 0.45], [chamber])
        others = [it.rooms[1:] if is_source else it.rooms[:-1] for it in self._runs if it is not run]
        others += [it.rooms for it in self._runs[: self._runs.index(run)]]
        is_met = self.basins[name] or "water" in chamber.room.marks or any(name in it for it in others)
        if is_met and not said and len(run.rooms) > 1:
            return None
        walls = [wall_ahead(chamber, start, heading) for heading in _HEADINGS]
        ways = [[start, wall + way * _BEYOND_A_WALL] for wall, way in zip(walls, _HEADINGS, strict=True)]
        cost = _Obstacles(self.scene, [chamber], grown(chamber.box, 2), self.reaches).cost
        flow = [at for it in self.reaches if chamber in it.rooms for at in it.points if abs(at - start) > 0.3]
        back = min(flow, key=lambda at: abs(at - start), default=start) - start

        def dislike(way: list[complex]) -> float:
            """It carries straight on if it can, and never doubles back."""
            heading = (way[1] - start) / abs(way[1] - start)
            is_indoors = bool(shapely.contains_xy(self.scene.dug, way[1].real, way[1].imag))
            return (
                cost(way)
                + 6 * is_indoors
                - 0.9 * abs(way[1] - start)
                + 3 * (back / abs(back or 1) / heading).real
            )

        return Reach(run, min(ways, key=dislike), [chamber], is_culvert=True)


class _Obstacles:
    """What a culvert should keep away from."""

    def __init__(self, scene: Scene, rooms: list[Chamber], span: Box, laid: list[Reach]) -> None:
        own = shapely.union_all([it.outline for it in rooms])
        self._others = scene.dug.intersection(shapely.box(*span)).difference(own).buffer(0.3, quad_segs=1)
        self._walls = own.boundary.buffer(0.4, quad_segs=1)
        boxes = [sign.box for sign in scene.signs_in(span) if not sign.secret]
        self._things = shapely.union_all(
            [*(shapely.box(*box) for box in boxes), *(line_through(it.points).buffer(0.4) for it in laid)]
        )

    def cost(self, points: list[complex]) -> float:
        line = line_through(points)
        crossed = (line.intersection(it).length for it in (self._others, self._walls, self._things))
        return float(line.length + 0.8 * len(points) + 3 * sum(crossed))


def _basins(scene: Scene, chamber: Chamber, joins: list[str]) -> list[Box]:
    holds_water = grammar.pattern("names-a-basin")
    found = [
        box
        for name, box in things_in(scene, chamber)
        if holds_water.search(name) or any(is_called(name, it) for it in joins)
    ]
    found += [box for mark, box in furnish(scene, chamber).placed if mark in _BASINS]
    return list(dict.fromkeys(found))[:_MOST_BASINS]


def _across(chamber: Chamber, start: complex, inward: complex, end: complex) -> list[complex]:
    """Square to the walls of a built room, and on its floor."""
    bends = [complex(end.real, start.imag), complex(start.real, end.imag)][:: 1 if inward.real else -1]
    ways = [[start, bend, end] for bend in bends]
    ways.insert(0 if chamber.cave else 2, [start, start + inward * min(0.7, abs(end - start) / 3), end])
    ways.append([start, middle_of(chamber.box), end])
    bed = chamber.outline.buffer(-0.25, quad_segs=1)
    strayed = [line_through(way).difference(bed).length for way in ways]
    return next(way for way, length in zip(ways, strayed, strict=True) if length < min(strayed) + 0.4)


def _square_ways(start: complex, end: complex, span: Box) -> Iterator[list[complex]]:
    left, top, right, bottom = map(int, span)
    for y in (start.imag, end.imag, *(row + 0.5 for row in range(top, bottom, 1 + (bottom - top) // 24))):
        yield list(dict.fromkeys([start, complex(start.real, y), complex(end.real, y), end]))
    for x in (column + 0.5 for column in range(left, right, 1 + (right - left) // 24)):
        yield list(dict.fromkeys([start, complex(x, start.imag), complex(x, end.imag), end]))


def _at(point: BaseGeometry) -> complex:
    return complex(*point.coords[0])
