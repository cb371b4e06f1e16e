"""The order in which scenes are drawn, and the earlier ones that each may open off."""

import math
from collections import Counter
from itertools import groupby
from statistics import median_low

from delvepress.context import Context
from delvepress.geometry.outdoors.motifs import STREETS
from delvepress.planning.joining import (
    chains_in,
    fitness_for_stairs,
    hosts_of,
    is_dead_end,
    is_private,
)
from delvepress.premise.model import LARGE
from delvepress.stock.contents import Stock
from delvepress.stock.space import Space

_RECENT = 4
_REMEMBERED = 24
_MOST_BRANCHES = 4


class Parents:
    """Ask `choose` of each scene of `order` in turn."""

    def __init__(
        self, context: Context, stock: Stock, levels: dict[str, int], spaces: dict[str, Space]
    ) -> None:
        self._stock, self._levels, self._stream = stock, levels, context.stream("connections")
        self._is_chain = context.spec.connections == "chain"
        self._is_walled = context.form != "dug" and context.map_kind.floor_plan
        street = STREETS.get(context.motif)
        self._most_branches = max(_MOST_BRANCHES, street.frontages if street else 0)
        self._is_in_hull = context.form == "hull" and not self._is_chain
        self._zones = {id_: context.premise.zone_number(space.zone) or 0 for id_, space in spaces.items()}
        self._apart = _far_ends(stock, levels, self._zones) if self._is_in_hull else set()
        self._is_private = {id_: is_private(contents) for id_, contents in stock.items()}
        self._fitness = {id_: fitness_for_stairs(contents) for id_, contents in stock.items()}
        self._chains = chains_in(stock)
        self._spine = set() if context.premise.authors_zones else self._ways_through()
        self._on_level: dict[int, list[str]] = {}
        self._steps: dict[str, int] = {}
        self._branches: Counter[str] = Counter()
        self.order = list(stock) if self._is_chain else sorted(stock, key=self._turn)
        self._written = _as_written(stock) if context.layout else {}
        if self._written:
            self.order = list(self._written)

    def choose(self, room_id: str) -> tuple[list[str], list[str]]:
        """Its parents, the best first, and those of them that its place says that it opens off."""
        if self._written:
            return list(self._written[room_id]), list(self._written[room_id])
        level, contents = self._levels[room_id], self._stock[room_id]
        beside = self._on_level.get(level, [])
        hosts: list[str] = []
        if self._is_chain or not self._on_level:
            parents = list(self._steps)[-1:]
        elif not beside:
            parents = self._stair_feet(room_id)
            hosts = self._hosts(room_id, parents)
        else:
            recent = beside[-_REMEMBERED:]
            if len(self._stock) > LARGE:
                recent = [it for it in recent if self._branches[it] < _MOST_BRANCHES - 1] or recent
            hosts = self._hosts(room_id, recent)
            parents = self._neighbours(room_id, recent, hosts)
        if beside and self._is_in_hull and {"fore", "aft"} & set(contents.settings[0].tags):
            # It has its own end of the hull, and so cannot be choosy about its neighbour.
            reach = 2 if room_id in self._apart else not contents.is_lair
            near = [it for it in beside[::-1] if 0 <= self._zones[room_id] - self._zones[it] <= reach]
            near = [it for it in near if not self._is_private[it]] or near
            parents = list(dict.fromkeys([*parents, *near[:_REMEMBERED]]))
        if room_id not in self._apart or not beside:
            self._on_level.setdefault(level, []).append(room_id)
        self._steps[room_id] = self._steps[parents[0]] + 1 if parents else 0
        self._branches.update(parents[:1])
        return parents, hosts

    def _ways_through(self) -> set[str]:
        """The thoroughfares are drawn first, before side rooms take up their walls, if each zone has one."""
        stock = self._stock
        ends = [id_ for id_, contents in stock.items() if contents.is_lair or self._fitness[id_]]
        spine = {id_ for end in ends for id_ in self._chains[end] if not stock[id_].is_lair} | set(
            list(stock)[:1]
        )
        parts = [
            {(self._levels[id_], self._zones[id_]) for id_ in rooms if not stock[id_].is_lair}
            for rooms in (spine, stock)
        ]
        return spine if parts[0] == parts[1] and len(stock) <= _REMEMBERED else set()

    def _turn(self, room_id: str) -> tuple[int, ...]:
        """Level by level from the entrance's. The stair comes out in the first room of each of the others."""
        way_in, contents = next(iter(self._stock)), self._stock[room_id]
        climb = self._levels[room_id] - self._levels[way_in]
        return (
            climb > 0,
            abs(climb),
            contents.is_lair,
            room_id not in self._spine,
            self._zones[room_id],
            room_id in self._apart,
            room_id != way_in,
            self._is_private[room_id] and bool(climb),
            max(len(self._chains[room_id]) - 1, not self._fitness[room_id]),
            self._is_private[room_id] - self._fitness[room_id],
        )

    def _may_lead_to(self, room_id: str, earlier: list[str]) -> list[str]:
        """Those of its own zone, or else of the nearest one before it."""
        zone = self._zones.__getitem__
        return min(
            (list(rooms) for _, rooms in groupby(sorted(earlier, key=zone), zone)),
            key=lambda rooms: abs(zone(room_id) - zone(rooms[0]) - 0.25),
        )

    def _stair_feet(self, room_id: str) -> list[str]:
        stock, level = self._stock, self._levels[room_id]
        floor = self._on_level[min(self._on_level, key=lambda other: abs(other - level) or math.inf)]
        floor = [other for other in floor if not stock[other].is_lair] or floor
        if heads := [other for other in floor if (place := stock[other].place) and place.way_down]:
            return heads[:1]
        feet = self._may_lead_to(room_id, floor)
        feet.sort(key=lambda other: self._fitness[other] - self._is_private[other])
        feet = [other for other in feet if not self._is_private[other]] or feet
        return list(dict.fromkeys([*self._hosts(room_id, floor), *feet[::-1]]))[:_RECENT]

    def _hosts(self, room_id: str, earlier: list[str]) -> list[str]:
        hosts = hosts_of(self._stock, room_id, earlier)
        if self._is_walled and self._stock[room_id].is_of_story:
            return hosts
        hosts = [other for other in hosts if 0 <= self._zones[room_id] - self._zones[other] <= 1]
        return sorted(hosts, key=lambda other: self._branches[other] >= self._most_branches)

    def _neighbours(self, room_id: str, earlier: list[str], hosts: list[str]) -> list[str]:
        """After its `hosts` come the thoroughfares, in case there is no wall left to share."""
        stock = self._stock
        others = self._may_lead_to(room_id, earlier)
        others = [other for other in others if not self._is_private[other]] or others
        if (
            stock[room_id].is_lair
            and not hosts
            and len(self._on_level) > 1
            and all(is_dead_end(stock[it], len(stock)) for it in others)
        ):
            return self._stair_feet(room_id)
        if stock[room_id].is_lair:
            # It lies in the far half, whatever it would rather open off.
            deep = [it for it in hosts if self._steps[it] >= median_low(self._steps.values())]
            deep = deep[:1] or [max(reversed(others), key=self._steps.__getitem__)]
            return list(dict.fromkeys([*deep, *others[::-1]])) if self._is_in_hull else deep
        # Inside an outline, any door is better than a crawl under the floor.
        spare = [it for it in earlier[::-1] if self._is_walled and self._zones[it] == self._zones[room_id]]
        spare = [it for it in spare if not is_dead_end(stock[it], len(stock))]
        others = ([it for it in others if self._fitness[it]] or others)[-_RECENT:]
        weights = (n * (1 + 2 * self._fitness[it]) for n, it in enumerate(others, 1))
        return list(dict.fromkeys([*hosts, self._stream.weighted(others, weights), *others[::-1], *spare]))


def _as_written(stock: Stock) -> dict[str, list[str]]:
    """Each room after the first that it `adjoins`, on whichever floor. Nothing, if that does not reach them all."""
    hosts = {id_: hosts_of(stock, id_, list(stock))[:1] for id_ in list(stock)[1:]}
    reached = list(stock)[:1]
    for room_id in reached:
        reached += [id_ for id_, host in hosts.items() if host == [room_id]]
    return {id_: hosts.get(id_, []) for id_ in reached} if len(reached) == len(stock) else {}


def _far_ends(stock: Stock, levels: dict[str, int], zones: dict[str, int]) -> set[str]:
    """A bridge and an engine room of one zone cannot adjoin, so each may open off the zone before."""
    ends = {
        (zones[room_id], levels[room_id], tag): room_id
        for room_id, contents in stock.items()
        for tag in ("fore", "aft")
        if zones[room_id] and tag in contents.settings[0].tags
    }
    return {
        room_id
        for (zone, level, tag), room_id in ends.items()
        if (zone, level, "aft" if tag == "fore" else "fore") in ends and not stock[room_id].is_lair
    }
