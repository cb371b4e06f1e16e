"""Gives the rooms of a story's plan to those of a map that was rolled with no regard for it."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import NamedTuple

from delvepress.adventure.places import Rect
from delvepress.geometry.drafting.tunnels import heading_between
from delvepress.geometry.grid import distance
from delvepress.stock.seating.sketch import MISFIT
from delvepress.stock.seating.story_plan import Planned, StoryPlan

_WORST_MISFIT = 9
_SIDE_ON = 14
_OFF_THE_WAY, _THROUGH_A_DEAD_END = 90, 120
_OFF_ITS_HOST, _EACH_ROOM_ASTRAY, _OTHER_ZONE, _THROUGH_A_ROOM = 10, 5, 16, 8
_LEADS_NOWHERE, _OTHER_WALL = 20, 20
_NO_LOOP, _LONGEST_LOOP = 35, 4
_LAIR_JOSTLED = 14
_WORKS_APART, _NEAR_ENOUGH = 2, 3
_RIVAL_NEAR, _FAR_ENOUGH = 4, 6


class Rolled(NamedTuple):
    rect: Rect
    host: int | None
    is_from_the_side: bool
    """It is entered by one of its longer walls."""


class Casting:
    """A cast gives the number in the plan of each rolled room."""

    def __init__(self, plan: StoryPlan) -> None:
        self._plan, self._way = plan, plan.way_to(plan.lair)
        worst = _WORST_MISFIT * (1 + plan.is_drawn)
        self._misfit = cache(lambda part, sides: min(plan.rooms[part].misfit(*sides), worst))
        self.tie = cache(self._tie)

    def alone(self, part: int, room: Rolled) -> int:
        weight = MISFIT * (2 + (part in self._way)) // 2
        is_side_on = room.is_from_the_side and self._plan.rooms[part].is_long
        return weight * self._misfit(part, room.rect[2:]) + _SIDE_ON * is_side_on

    def may_open_off(self, part: int, host: int) -> bool:
        """Not if that would break the main way, or make a passage of a dead end."""
        return self.tie(part, host) < min(_OFF_THE_WAY, _THROUGH_A_DEAD_END)

    def _tie(self, part: int, host: int) -> int:
        """The cost of its opening off that one."""
        plan, own = self._plan, self._plan.rooms[part]
        if own.host == host or own.host is None:
            return 0
        other = plan.rooms[host]
        return (
            _OFF_ITS_HOST * (own.place is not None)
            + _EACH_ROOM_ASTRAY * (len(plan.way_between(own.host, host)) - 1) * (own.place is not None)
            + _OFF_THE_WAY * (part in self._way)
            + _THROUGH_A_DEAD_END * other.is_shut
            + _OTHER_ZONE * (own.zone not in ("", other.zone))
            + _THROUGH_A_ROOM * (not other.guests)
        )

    def cost(self, rooms: list[Rolled], cast: list[int]) -> int:
        plan, rects = self._plan, {part: room.rect for part, room in zip(cast, rooms, strict=True)}
        hosts, lair = {room.host for room in rooms}, rects[plan.lair]
        cost = sum(
            self.alone(part, room)
            + (0 if room.host is None else self.tie(part, cast[room.host]))
            + _LEADS_NOWHERE * (bool(plan.rooms[part].guests) and number not in hosts)
            for number, (part, room) in enumerate(zip(cast, rooms, strict=True))
        )
        if plan.is_drawn:
            cost += _OTHER_WALL * sum(
                (heading_between(rects[it.host], rects[part]) != plan.heading(part))
                * (1 + (part in self._way))
                for part, it in enumerate(plan.rooms)
                if it.host is not None
            )
        cost += _LAIR_JOSTLED * (sum(distance(lair, it) <= 1 for it in rects.values()) - 1)
        cost += _WORKS_APART * sum(max(distance(rects[a], rects[b]) - _NEAR_ENOUGH, 0) for a, b in plan.works)
        return cost + _RIVAL_NEAR * sum(max(_FAR_ENOUGH - distance(lair, rects[it]), 0) for it in plan.rivals)

    def improved(self, rooms: list[Rolled], cast: list[int]) -> tuple[int, list[int]]:
        """Rooms change parts for as long as that helps, but for the way in."""
        least, is_settled = self.cost(rooms, cast), False
        while not is_settled:
            is_settled = True
            for one, other in combinations(range(1, len(cast)), 2):
                if cast[one] in self._way[:-1] or cast[other] in self._way[:-1]:
                    continue
                changed = list(cast)
                changed[one], changed[other] = cast[other], cast[one]
                if (cost := self.cost(rooms, changed)) < least:
                    least, cast, is_settled = cost, changed, False
        rects, loop = dict(zip(cast, (it.rect for it in rooms), strict=True)), self.as_built(rooms, cast).loop
        near = (
            pair for pair in combinations(cast, 2) if distance(*map(rects.__getitem__, pair)) <= _LONGEST_LOOP
        )
        return least + _NO_LOOP * (not any(loop(*pair) for pair in near)), cast

    def as_built(self, rooms: list[Rolled], cast: list[int]) -> StoryPlan:
        """The plan, with each room off the host that it has been given."""
        hosts = {
            part: None if it.host is None else cast[it.host] for part, it in zip(cast, rooms, strict=True)
        }
        built: list[Planned] = [
            replace(room, host=hosts[part], guests=[it for it in sorted(hosts) if hosts[it] == part])
            for part, room in enumerate(self._plan.rooms)
        ]
        return replace(self._plan, rooms=built)


def match(costs: list[list[int]]) -> tuple[int, list[int]]:
    """`costs` are by what was dealt, and by room. Gives the total, and which goes to each room."""
    order, is_settled = list(range(len(costs))), False
    while not is_settled:
        is_settled = True
        for one, other in combinations(range(len(order)), 2):
            first, second = costs[order[one]], costs[order[other]]
            if first[other] + second[one] < first[one] + second[other]:
                order[one], order[other], is_settled = order[other], order[one], False
    return sum(costs[hand][room] for room, hand in enumerate(order)), order
