"""Lays the ways of a story's layout: along its lines where it has drawn them, and else by the easiest ground."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

import numpy as np
import shapely

from delvepress.adventure.land import Course, Land
from delvepress.adventure.model import Region
from delvepress.adventure.places import Link, Opening, Square
from delvepress.geometry.outdoors.curves import (
    Points,
    along,
    dot,
    line,
    meander,
    part_of,
    smooth,
    stored,
    unit,
)
from delvepress.geometry.outdoors.divides import SPANS
from delvepress.geometry.outdoors.motifs import motif_of
from delvepress.geometry.outdoors.pictures import pictures_of
from delvepress.geometry.outdoors.router import APRON, Router
from delvepress.geometry.outdoors.tracing import Tracing, rim_of
from delvepress.geometry.outdoors.travel import kind_for
from delvepress.geometry.outdoors.water import barriers, course_line, courses, sides_of
from delvepress.grammar import match_key
from delvepress.source.entries import NOWHERE, OUTSIDE, Place
from delvepress.source.layouts.country import CountryLayout, Line
from delvepress.source.outdoor_words import OUTDOOR_KINDS

_BOWS = (0.07, -0.07, 0, 0.2, -0.2, 0.36, -0.36)
_DRY = ("road", "street", "lane", "path", "trail", "steps", "climb")


class GivenWays:
    """`places` are the story's, by room. After `lay`, `faults` say what could not be drawn as it was given."""

    def __init__(self, region: Region, land: Land, tracing: Tracing, places: Mapping[str, Place]) -> None:
        self.region, self.land, self.tracing, self.places = region, land, tracing, places
        self.motif = motif_of(region)
        self.router = Router(land, tracing.at, self.motif.sway, tracing.rng, not self.motif.is_built)
        self.barriers = shapely.union_all([barriers(land), self.router.river, self.router.still])
        self.faults: list[tuple[str, str]] = []
        """Each with its mend."""

    def lay(self, layout: CountryLayout) -> None:
        region, at = self.region, self.tracing.at
        self._take_written_ways()
        for given in layout.lines:
            if given.kind in OUTDOOR_KINDS or (given.kind == "tunnel" and not given.round):
                self._follow(given)
        ways: list[Link | Opening] = [*region.links, *region.openings]
        for way in ways:
            if way.path:
                self._claim(way)
        for link in sorted(region.links, key=lambda it: abs(at[it.from_] - at[it.to])):
            if not link.path:
                link.path = self._easiest(link.from_, link.to)
                self._claim(link)
        for opening in region.openings:
            if not opening.path and opening.leads == "outside":
                opening.path = self._way_out(opening.at)
                self._claim(opening)
        for way in ways:
            self._give_kind(way)

    def _take_written_ways(self) -> None:
        """A place's `door` and `ways` say what kind each is, and which lead off the map."""
        for link in self.region.links:
            door = self.places[link.to].door
            if door and door.kind in OUTDOOR_KINDS:
                link.kind = door.kind
        for room, place in self.places.items():
            for way in place.ways:
                made: Link | Opening | None
                if way.to in (OUTSIDE, NOWHERE):
                    made = Opening(at=room, leads="outside" if way.to == OUTSIDE else "blocked", kind="open")
                    self.region.openings.append(made)
                else:
                    others = (it for it, other in self.places.items() if match_key(way.to) in other.names)
                    made = self._link(room, next(others, room))
                if made:
                    made.kind = way.kind if way.kind in OUTDOOR_KINDS else "open"

    def _link(self, one: str, other: str) -> Link | None:
        return next((it for it in self.region.links if {it.from_, it.to} == {one, other}), None)

    def _stretches(self, given: Line) -> Iterator[tuple[str, str, Points]]:
        """From each room on a line to the next. An end that is at no room has no name."""
        tracing = self.tracing
        if given.round:
            yield "", "", rim_of(tracing.ring(given.round, 46))
            return
        rooms = [tracing.room(it) if isinstance(it, str) else "" for it in given.through]
        stops = list(map(tracing.point, given.through))
        breaks = [number for number, room in enumerate(rooms) if room or number in (0, len(rooms) - 1)]
        for first, last in pairwise(breaks):
            own = stops[first : last + 1]
            own = [*self._ashore(own[0], own[1]), *own[1:-1], *self._ashore(own[-1], own[-2])[::-1]]
            yield rooms[first], rooms[last], np.concatenate(tracing.curve(own, self.motif.sway * 0.7))

    def _follow(self, given: Line) -> None:
        name = given.name
        for one, other, points in self._stretches(given):
            way: Link | Opening | None = self._link(one, other)
            if not (one and other):
                is_off = self.router.frame.boundary.dwithin(dot(points[-1 if one else 0]), 1)
                waiting = (it for it in self.region.openings if it.at == (one or other) and not it.path)
                way = next((it for it in waiting if is_off == (it.leads == "outside")), None)
            elif not way and given.kind != "tunnel":
                ends = f"{self.places[one].name} to {self.places[other].name}"
                self.faults.append(
                    (
                        f"a {given.kind} runs from {ends}, which do not join",
                        "Join them with `adjoins` or `ways`, or take one off the line.",
                    )
                )
                continue
            path = stored(points)
            if way:
                path = way.path = path[:: 1 if ends_of(way)[0] == one else -1]
                way.kind = "path" if given.kind == "tunnel" else given.kind  # type: ignore[assignment]
            if not way or given.kind == "tunnel":
                kind = given.kind if given.kind in ("tunnel", "path", "trail") else "road"
                self.land.courses.append(Course.model_validate({"kind": kind, "path": path, "name": name}))
                name = ""
        if name:
            self.land.courses.append(Course(kind="name", path=stored(points), name=name))

    def _claim(self, way: Link | Opening) -> None:
        if not self.router.claim(way.path, ends_of(way)):
            self.faults.append(
                (
                    f"{self._called(way)} cannot keep clear of the other ways and places",
                    "Move a place, or steer the way with a line that goes through points.",
                )
            )

    def _ashore(self, start: complex, towards: complex) -> list[complex]:
        """A way from a place in a river, a ravine or a cliff goes straight out to one side."""
        for course in (
            courses(self.land, "ravine", "cliff", "river") if start in self.tracing.at.values() else ()
        ):
            if (curve := course_line(course)).dwithin(dot(start), course.width / 2):
                _, (heading,) = along(curve, [curve.project(dot(start))])
                (side,) = sides_of(curve, np.array([towards]))
                reach = course.width / 2 + 9
                if abs(towards - start) > reach * 1.6:
                    out = complex(heading) * 1j * (side or 1)
                    # Ways to one bank fan out, so that they do not run together.
                    return [start, start + (out + unit(towards - start) * 0.35) * reach * 0.8]
        return [start]

    def _choices(self, start: complex, end: complex) -> Iterator[list[Square]]:
        first, last = self._ashore(start, end), self._ashore(end, start)
        for bow in _BOWS:
            points = np.array(meander(self.tracing.rng, first[-1], last[-1], self.motif.sway * 0.7, 110, 16))
            points += np.sin(np.linspace(0, np.pi, len(points))) * (last[-1] - first[-1]) * 1j * bow
            yield stored([*first[:-1], *points, *last[-2::-1]])

    def _cost(self, path: list[Square], ends: list[str]) -> float:
        curve, router = line(smooth(path)), self.router
        trunk = part_of(curve, min(APRON, curve.length / 3), curve.length - min(APRON, curve.length / 3))
        cost = (
            curve.length * 0.2 + 4 * self.barriers.intersection(trunk).length + 60 * router.grazes(path, ends)
        )
        return float(
            cost + 150 * (not router.is_clear(curve, ends, 1)) + 900 * (not router.is_clear(curve, ends, 0.3))
        )

    def _easiest(self, one: str, other: str) -> list[Square]:
        paths = self._choices(self.tracing.at[one], self.tracing.at[other])
        best = min(paths, key=lambda path: self._cost(path, [one, other]))
        if self.router.is_clear(line(smooth(best)), [one, other], 0.3):
            return best
        return self.router.join(one, other) or best

    def _way_out(self, room: str) -> list[Square]:
        start, (width, height) = self.tracing.at[room], self.land.size
        goals = [start.real + 0j, complex(start.real, height), start.imag * 1j, complex(width, start.imag)]
        goals = sorted(goals, key=lambda goal: abs(goal - start))[:2]
        goals += [goal + unit(goal - start) * side for goal in goals for side in (45j, -45j)]
        if self.motif.is_seagirt and (path := self.router.way_out(room, by_sea=True)):
            return path
        paths = [path for goal in goals for path in list(self._choices(start, goal))[:2]]
        return min(paths, key=lambda path: self._cost(path, [room]) + line(smooth(path)).length)

    def _give_kind(self, way: Link | Opening) -> None:
        """What it has to cross comes before what it was asked to be."""
        if not way.path:
            return
        curve, is_way_in = line(smooth(way.path)), way is self.region.openings[0]
        found = kind_for(way, curve, self.motif, self.router, is_way_in or way.kind == "road")
        is_tunnel = any(it.path == way.path for it in courses(self.land, "tunnel"))
        if found in ("bridge", "ford") and way.kind not in ("bridge", "ford", "ferry") and not is_tunnel:
            self._doubt_crossing(way, curve)
        if way.kind not in OUTDOOR_KINDS or (way.kind in _DRY and found not in _DRY and not is_tunnel):
            way.kind = found

    def _doubt_crossing(self, way: Link | Opening, curve: shapely.LineString) -> None:
        """Nobody would use a keyed crossing with another beside it."""
        trunk = part_of(curve, APRON, max(curve.length - APRON, APRON + 1))
        for course in courses(self.land, "river", "ravine"):
            bed = course_line(course)
            spans = [
                self.places[room.id].name
                for room in self.region.rooms
                if pictures_of(room, self.motif.name)[0] in SPANS
                and bed.dwithin(dot(self.tracing.at[room.id]), 5)
            ]
            if spans and bed.intersects(trunk):
                self.faults.append(
                    (
                        f"{self._called(way)} crosses the {course.kind}, so nobody needs {spans[0]}",
                        "Put its ends on one bank, or give it a line of the kind `ford` or `bridge`.",
                    )
                )

    def _called(self, way: Link | Opening) -> str:
        names = [self.places[end].name for end in ends_of(way)]
        return f"the way from {names[0]} to {names[1]}" if names[1:] else f"the way out of {names[0]}"


def ends_of(way: Link | Opening) -> list[str]:
    return [way.at] if isinstance(way, Opening) else [way.from_, way.to]
