"""Lays the ways of a settlement's layout: from wall to wall, and square to the houses where there are many."""

from collections.abc import Iterator, Mapping
from itertools import pairwise, product

import networkx as nx
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import Land
from delvepress.adventure.model import Region
from delvepress.adventure.places import Link, Opening, Square
from delvepress.geometry.outdoors.curves import Points, along, corners, dot, line, smooth, stored, unit
from delvepress.geometry.outdoors.detour import detour
from delvepress.geometry.outdoors.given_ways import GivenWays, ends_of
from delvepress.geometry.outdoors.streets.blocks import SQUARE
from delvepress.geometry.outdoors.streets.lots import TownTracing
from delvepress.geometry.outdoors.streets.plots import ROOFED
from delvepress.geometry.outdoors.water import WALLS, course_line, courses
from delvepress.locales import phrase
from delvepress.source.entries import Place
from delvepress.source.layouts.country import Line
from delvepress.source.outdoor_words import OUTDOOR_KINDS

_PUBLIC = {"street", "market", "square", "green", "gatehouse", "bridge", "ford", "signpost", "fountain"}
_ROUND_A_POINT = 18
_THROUGH_A_GATE = 26
_NEXT_DOOR = 6
_BLIND = 20
_CLASH = 1000


class GivenStreets(GivenWays):
    tracing: TownTracing

    def __init__(
        self,
        region: Region,
        land: Land,
        tracing: TownTracing,
        places: Mapping[str, Place],
        pictures: dict[str, str],
    ) -> None:
        super().__init__(region, land, tracing, places)
        self.pictures = pictures
        self.lots = {
            room: tracing.plots.get(room) or dot(at).buffer(_ROUND_A_POINT, quad_segs=3)
            for room, at in tracing.at.items()
        }
        self.gates = {
            at: course_line(wall)
            for wall in courses(land, *WALLS, "fence")
            for room, at in tracing.at.items()
            if room not in tracing.plots and course_line(wall).dwithin(dot(at), SQUARE * 1.5)
        }
        """The points that stand in a wall, each with that wall."""
        self.lots |= {
            room: dot(at).buffer(_THROUGH_A_GATE + 2) for room, at in tracing.at.items() if at in self.gates
        }
        self.laid: list[BaseGeometry] = []
        tree = nx.Graph((link.from_, link.to) for link in region.links)
        tree.add_node(region.rooms[0].id)
        walks = nx.single_source_shortest_path(tree, region.rooms[0].id).values()
        longest: list[str] = max(walks, key=len)
        self.high_road = set(map(frozenset, pairwise(longest)))

    def block_off(self, opening: Opening) -> None:
        """A short stub, on whichever side is most free."""
        lot, at = self.lots[opening.at], self.tracing.at[opening.at]
        tips = [corners(line([at, at + turn * 999]) & lot)[-1] + turn * _BLIND for turn in (1, -1, 1j, -1j)]
        others = shapely.union_all([*self.laid, *(it for it in self.lots.values() if it is not lot)])
        tip = max(tips, key=lambda it: (self.router.frame.contains(dot(it)), dot(it).distance(others)))
        opening.path = stored([self._port(opening.at, tip), tip])
        self._claim(opening)
        self._give_kind(opening)

    def _ashore(self, start: complex, towards: complex) -> list[complex]:
        """A way goes well through a gate before it turns, or it would make a second gap in the wall."""
        if (wall := self.gates.get(start)) is None or abs(towards - start) < _THROUGH_A_GATE * 1.6:
            return super()._ashore(start, towards)
        _, (heading,) = along(wall, [wall.project(dot(start))])
        out = complex(heading) * 1j * np.sign(((towards - start) / heading).imag or 1)
        return [start, start + unit(out + unit(towards - start) * 0.4) * _THROUGH_A_GATE]

    def _port(self, room: str, towards: complex) -> complex:
        low, high = self.tracing.core(room)
        return complex(np.clip(towards.real, low.real, high.real), np.clip(towards.imag, low.imag, high.imag))

    def _stretches(self, given: Line) -> Iterator[tuple[str, str, Points]]:
        if given.round:
            yield from super()._stretches(given)
            return
        rooms = [self.tracing.room(it) if isinstance(it, str) else "" for it in given.through]
        stops = list(map(self.tracing.point, given.through))
        breaks = [number for number, room in enumerate(rooms) if room or number in (0, len(rooms) - 1)]
        for first, last in pairwise(breaks):
            one, other, own = rooms[first], rooms[last], stops[first : last + 1]
            if one and other and len(own) == 2 and given.kind != "tunnel":
                yield one, other, np.array([complex(*it) for it in self._easiest(one, other)])
                continue
            own[0] = self._port(one, own[1]) if one else own[0]
            own[-1] = self._port(other, own[-2]) if other else own[-1]
            if self.motif.is_paved or len(set(own)) < len(own):
                yield one, other, np.array(_with_tight_bends(own))
            else:
                yield one, other, np.concatenate(self.tracing.curve(own, self.motif.sway * 0.5))

    def _easiest(self, one: str, other: str) -> list[Square]:
        # The way to a street meets it wherever the other place is.
        small, large = sorted((one, other), key=lambda it: abs(np.diff(self.tracing.core(it))[0]))
        far = self._port(large, self.tracing.at[small])
        pairs = [(self.tracing.at[small], far), (self._port(small, far), far)]
        paths = [path for start, end in pairs for path in self._routes(start, end, [one, other])]
        best = min(paths, key=lambda path: self._cost(path, [one, other]))
        if self._cost(best, [one, other]) > _CLASH:
            barred: list[BaseGeometry] = [it.buffer(5) for it in (*self.laid, *self._others([one, other]))]
            found = detour(*pairs[1], self.router.frame.bounds, barred, [(self.barriers.buffer(6), 12.0)])
            best = min(best, stored(found) or best, key=lambda path: self._cost(path, [one, other]))
        return best if small == one else best[::-1]

    def _way_out(self, room: str) -> list[Square]:
        at, (width, height) = self.tracing.at[room], self.land.size
        goals = [at.real + 0j, complex(at.real, height), at.imag * 1j, complex(width, at.imag)]
        paths = [path for goal in goals for path in self._routes(self._port(room, goal), goal, [room])]
        return min(paths, key=lambda path: self._cost(path, [room]))

    def _routes(self, start: complex, end: complex, ends: list[str]) -> Iterator[list[Square]]:
        step = end - start
        is_square = self.motif.is_paved or (
            self.motif.has_false_fronts and self.tracing.plots.keys() >= set(ends)
        )
        is_straight = min(abs(step.real), abs(step.imag)) < 2
        if not is_square and self._trunk(line([start, end]), ends).length > 14:
            yield from self._choices(start, end)
        elif is_straight or not is_square:
            yield stored([start, end]) if abs(step) > 2 else stored([start, end + 3])
        else:
            for share, is_across in product((0, 1, 0.5, 0.25, 0.75), (True, False)):
                first, second = (step.real, step.imag * 1j)[:: 1 if is_across else -1]
                bend = start + (
                    first if share == 1 else unit(first) * SQUARE * round(abs(first) * share / SQUARE)
                )
                yield stored(_with_tight_bends([start, bend, bend + second, end]))

    def _trunk(self, curve: BaseGeometry, ends: list[str]) -> BaseGeometry:
        """The part of a way that is in neither of its places."""
        return curve.difference(shapely.union_all([self.lots[end] for end in ends]))

    def _others(self, ends: list[str]) -> list[BaseGeometry]:
        return [lot for room, lot in self.lots.items() if room not in ends]

    def _cost(self, path: list[Square], ends: list[str]) -> float:
        curve = line(smooth(path))
        trunk = self._trunk(curve, ends)
        gaps = np.nan_to_num(shapely.distance([*self.laid, *self._others(ends)], trunk), nan=99)
        cost = (
            _CLASH * (gaps < 1).sum()
            + 8 * np.maximum(9 - gaps, 0).sum()
            + 12 * (trunk & self.barriers).length
        )
        bends = len(path) * 4 * self.motif.is_paved
        # Any bow is kept that costs little, since a country lane is never ruled.
        return float(cost + bends + round(trunk.length / 12) * 6 + curve.length * 0.02 * self.motif.is_paved)

    def _claim(self, way: Link | Opening) -> None:
        ends = ends_of(way)
        trunk = self._trunk(line(smooth(way.path)), ends)
        if any(it.kind == "tunnel" and way.path in (it.path, it.path[::-1]) for it in self.land.courses):
            return
        met = [
            self.places[it].name for it, lot in self.lots.items() if it not in ends and lot.dwithin(trunk, 1)
        ]
        if met or any(trunk.dwithin(other, 1) for other in self.laid):
            self.faults.append(
                (
                    f"{self._called(way)} runs into {met[0] if met else 'another way'}",
                    "Move a place, or steer the way with a line that goes through points.",
                )
            )
        self.laid += [trunk] * (not trunk.is_empty)

    def _give_kind(self, way: Link | Opening) -> None:
        if not way.path:
            return
        main = "road" if self.motif.has_false_fronts else self.motif.main
        ends = ends_of(way)
        pictures = {self.pictures[end] for end in ends}
        is_indoors = any(self.pictures[end] in ROOFED and end in self.tracing.plots for end in ends)
        is_main = way is self.region.openings[0] or pictures <= _PUBLIC
        is_main |= frozenset(ends) in self.high_road and not (is_indoors or self.motif.is_paved)
        trunk = self._trunk(line(smooth(way.path)), ends)
        if (trunk & self.router.river).length > 3 and way.kind not in ("ford", "ferry", "boardwalk"):
            way.kind = "bridge"
        elif (trunk & self.router.still).length > 8 and way.kind not in ("ford", "bridge", "boardwalk"):
            way.kind = "ferry"
        elif way.kind not in OUTDOOR_KINDS:
            way.kind = main if is_main and "alley" not in pictures else self.motif.minor[0]
            is_next_door = trunk.length < _NEXT_DOOR and self.tracing.plots.keys() >= set(ends)
            if (
                isinstance(way, Link)
                and is_next_door
                and self.motif.has_houses
                and not self.places[way.to].door
            ):
                way.text = phrase(
                    "door" if is_indoors else way.kind if pictures <= {*_PUBLIC, "alley"} else "open"
                )


def _with_tight_bends(stops: list[complex]) -> list[complex]:
    """A path is drawn as a curve near its points, so it needs one close on each side of a corner."""
    legs = [(start, end, unit(end - start) * min(4, abs(end - start) / 2)) for start, end in pairwise(stops)]
    points = [at for start, end, step in legs if step for at in (start, start + step, end - step)]
    return [*points, stops[-1]]
