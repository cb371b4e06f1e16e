"""Searching for the best way to divide one floor: rooms near their sizes, each beside a room that it may open off."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import combinations, starmap

from delvepress.adventure.places import Rect
from delvepress.dice.stream import Stream
from delvepress.geometry import grid
from delvepress.geometry.built.aspect import Aspect
from delvepress.geometry.built.shell import AREAS, Brief, is_meant_for
from delvepress.geometry.built.slicing import CORRIDOR, Cut, Slicer, Slices
from delvepress.geometry.built.wiring import Walls, Wiring
from delvepress.geometry.wishes import RoomWish

BROKEN = 300
"""The cost of a fault that would show: a room cut off, or a hall that nobody uses."""
_WRONG_END = 280
_TRIES_FOR_A_ROOM, _MOST_ROUNDS = 40, 3


@dataclass
class Division:
    cost: float
    rects: dict[str, Rect]
    """Rooms, halls and the yard."""
    hosts: dict[str, str]
    is_whole: bool
    """Every hall is reached, and the first room has the way in."""


@dataclass
class _Draft:
    groups: list[list[RoomWish]]
    cuts: list[list[Cut]]
    slices: list[Slices]


class Divider:
    def __init__(
        self, brief: Brief, walls: Walls, level: int, placed: dict[str, Rect], branching: bool
    ) -> None:
        """`placed` has the rooms of the floors that are divided already."""
        self._brief, self._walls, self._level, self._placed = brief, walls, level, placed
        self._shell, self._wishes, self._branching = walls.shell, brief.on(level), branching
        self._is_ground = level == brief.ground
        self._levels = {wish.id: wish.level for wish in brief.wishes}
        is_square = not (self._shell.outline or self._shell.winds)
        self._corridors = {wish.id for wish in self._wishes if is_square and is_meant_for("corridor", wish)}
        halls = self._shell.halls if brief.corridors and branching else "none"
        self._slicer = Slicer(walls.mask, halls, self._corridors)
        self._fixed = {name: rect for name, rect in self._shell.pinned.items() if self._levels[name] == level}
        self._aspect = None
        if is_square and level <= brief.ground:
            self._aspect = Aspect(self._shell, level, self._wishes, list(self._fixed.values()))
        self._court = []
        if self._is_ground and (court := self._shell.court):
            self._court = [
                next((n for n, rect in self._fixed.items() if rect == court), f"{self._wishes[0].id}-yard")
            ]
            self._fixed[self._court[0]] = court
        self._meant = {
            wish.id: {place for place in ("fore", "aft", "middle", "turret") if is_meant_for(place, wish)}
            for wish in self._wishes
        }
        blocks = self._shell.left_over.get(level, self._shell.floors[level])
        self._filled = len(blocks)
        self._blocks = blocks + self._shell.turrets * (level <= brief.ground)
        self._climbs = [
            wish
            for wish in brief.wishes
            if wish.parents and all(self._levels[p] != wish.level for p in wish.parents)
        ]
        self._room_costs: dict[tuple[str, Rect], float] = {}
        self._length = max((y for _, y in self._shell.outline), default=1)

    def best(self, stream: Stream) -> Division | None:
        """It starts afresh, a few times, while a fault remains."""
        best = None
        for _ in range(_MOST_ROUNDS):
            found = self._anneal(stream)
            if found and found.is_whole and (best is None or found.cost < best.cost):
                best = found
            if best and best.cost < BROKEN:
                break
        return best

    def _anneal(self, stream: Stream) -> Division | None:
        homes = self._shell.homes if self._is_ground else {}
        drafts = [
            draft for n in range(12) if (draft := self._first_draft(stream, homes if n < 9 else {}, n < 9))
        ]
        if not drafts:
            return None
        best, draft = min(((self._judge(draft), draft) for draft in drafts), key=lambda pair: pair[0].cost)
        cost, count = best.cost, len(self._wishes)
        # A hull has fewer wants to trade against each other, and settles sooner.
        heat = 16 if self._shell.has_ends else 50
        tries = _TRIES_FOR_A_ROOM * (count - 1)
        for left in range(tries, 0, -1):
            if changed := self._changed(draft, stream):
                found = self._judge(changed)
                if found.cost <= cost + stream.die(heat) * left / tries:
                    draft, cost = changed, found.cost
                    best = found if cost < best.cost else best
        return best

    def _first_draft(self, stream: Stream, homes: dict[str, list[int]], in_turrets: bool) -> _Draft | None:
        """Rooms in walking order, each in the emptiest block that it is at home in."""
        groups: list[list[RoomWish]] = [[] for _ in self._blocks]
        space = [
            self._walls.mask.area(block) * stream.between(7, 13) / 10
            for block in self._blocks[: self._filled]
        ]
        # Upstairs, the first two turrets are those at the corners of the main block.
        is_upstairs = in_turrets and not self._is_ground
        turrets = stream.shuffled(groups[self._filled : self._filled + 2]) if is_upstairs else []
        for wish in (wish for wish in self._wishes if wish.id not in self._fixed):
            if turrets and "turret" in self._meant[wish.id] and wish is not self._wishes[0]:
                turrets.pop().append(wish)
                continue
            open_to_it = [index % self._filled for index in homes.get(wish.id) or range(self._filled)]
            index = max(open_to_it, key=lambda index: (not groups[index], space[index]))
            groups[index].append(wish)
            space[index] -= AREAS[wish.size]
        if (homes or any(groups[self._filled :])) and not all(groups[: self._filled]):
            return None
        cuts = [[Cut.roll(stream) for _ in self._wishes] for _ in groups]
        return self._sliced(_Draft(groups, cuts, [Slices({}, []) for _ in groups]), set(range(len(groups))))

    def _changed(self, draft: _Draft, stream: Stream) -> _Draft | None:
        """Move one wall, move one room, or swap two."""
        groups, cuts = [list(group) for group in draft.groups], list(draft.cuts)
        seats = [(index, seat) for index, group in enumerate(groups) for seat in range(len(group))]
        if not seats:
            return None
        (one, seat), (other, other_seat), roll = stream.pick(seats), stream.pick(seats), stream.die(10)
        if roll <= 4:
            other, cuts[one] = one, list(cuts[one])
            cuts[one][max(0, seat - 1)] = Cut.roll(stream)
        elif roll <= 7:
            groups[one][seat], groups[other][other_seat] = groups[other][other_seat], groups[one][seat]
        else:
            if "turret" in self._meant[groups[one][seat].id]:
                other = stream.between(0, len(groups) - 1)
            groups[other].insert(other_seat, groups[one].pop(seat))
        towers = groups[self._filled :]
        if not all(groups[: self._filled]) or any(
            t[1:] or "turret" not in self._meant[t[0].id] for t in towers if t
        ):
            return None
        return self._sliced(_Draft(groups, cuts, list(draft.slices)), {one, other})

    def _sliced(self, draft: _Draft, changed: set[int]) -> _Draft | None:
        for index in changed:
            slices = self._slicer.slice(self._blocks[index], draft.groups[index], draft.cuts[index])
            if slices is None:
                return None
            draft.slices[index] = slices
        return draft

    def _judge(self, draft: _Draft) -> Division:
        rects, hubs = dict(self._fixed), list(self._court)
        for slices in draft.slices:
            rects |= slices.rooms
            for hall in slices.halls:
                hubs.append(f"{self._wishes[0].id}-hall{len(hubs) or ''}")
                rects[hubs[-1]] = hall
        wiring = Wiring(self._walls, rects, hubs, self._wishes, self._branching)
        served = Counter(wiring.hosts.values())
        faults = 0
        cost = BROKEN * len(wiring.stranded) + self._stairs_cost(rects)
        for hub in (hub for hub in hubs if hub not in self._levels):
            x, y, width, height = rect = rects[hub]
            faults += not served[hub]
            if hub not in self._court:
                faults += not (
                    self._walls.mask.is_whole((x, y)) and self._walls.mask.area(rect) > width * height - 0.5
                )
                cost += self._hall_cost(rect, served[hub]) + 20 * (wiring.hosts.get(hub) in self._corridors)
        for wish in self._wishes:
            cost += self._room_cost(wish, rects[wish.id]) + served[wish.id] * _privacy(wish)
            cost += _estrangement(wish, wiring.hosts, hubs)
            cost += 40 * sum(
                other in rects and not self._walls.adjoin(rects[wish.id], rects[other]) for other in wish.also
            )
        if self._aspect:
            cost += _scatter(self._wishes, rects) + 9 * wiring.trespasses()
        if self._is_ground:
            rank = doorstep_rank(self._walls, rects[self._wishes[0].id])
            faults += rank is None
            cost += 3 * min(rank or 0, 4)
        return Division(cost + BROKEN * faults, rects, wiring.hosts, not faults)

    def _hall_cost(self, rect: Rect, serves: int) -> float:
        """A spine is worth having for its own sake. Any other hall must earn its place."""
        if self._shell.halls == "spine" and not self._shell.court:
            return -1.5 * rect[3] + 8 * (serves < 2)
        return (30, 30, 9, -2, -8)[min(serves, 4)] + max(rect[2:]) / 3

    def _room_cost(self, wish: RoomWish, rect: Rect) -> float:
        if (wish.id, rect) in self._room_costs:
            return self._room_costs[wish.id, rect]
        area, meant = self._walls.mask.area(rect), self._meant[wish.id]
        long = max(self._walls.mask.trimmed(rect)[2:])
        cost: float = 13 * math.log(max(area, 0.1) / AREAS[wish.size]) ** 2
        stretch = long * long / max(area, 0.1)
        most = 5 if wish.long else 3.5 if wish.purpose == "passage" else 1.1 if wish.shape else 1.6
        if wish.id in self._corridors:
            cost = 45 * abs(min(rect[2:]) - CORRIDOR) + 12 * max(5 - long, 0)
            most = long
        elif not self._shell.has_ends:
            # A pantry that dwarfs the kitchen is noticed, where a few feet either way are not.
            cost += 45 * max(abs(math.log(max(area, 0.1) / AREAS[wish.size])) - 0.4, 0) ** 2
        if self._aspect:
            is_cramped = min(rect[2:]) < 3 and AREAS[wish.size] > AREAS["small"]
            cost += self._aspect.cost(wish, rect) + 14 * (is_cramped and wish.id not in self._corridors)
        cost += (9 if self._aspect else 6) * math.pow(max(stretch - most, 0), 1.5) + 30 * wish.long * max(
            2 - stretch, 0
        )
        cost += 0 if area / long >= 1.6 else 4 if wish.size == "tiny" else 25
        cost += BROKEN * (sum(map(self._walls.is_clear, grid.squares(rect))) < 2 + wish.onward)
        if self._shell.has_ends:
            along = (rect[1] + rect[3] / 2) / self._length
            off_centre = abs(rect[0] + rect[2] / 2 - 0.5) > 0.5
            cost += ("fore" in meant) * (110 * along + 8 * off_centre) + ("aft" in meant) * 100 * (1 - along)
            cost += _WRONG_END * (("fore" in meant and along > 0.5) or ("aft" in meant and along < 0.5))
            cost += ("middle" in meant) * 25 * off_centre
        if "turret" in meant and self._shell.turrets and self._level <= self._brief.ground:
            cost += _WRONG_END * (rect not in self._shell.turrets)
        self._room_costs[wish.id, rect] = cost
        return cost

    def _stairs_cost(self, rects: dict[str, Rect]) -> float:
        """Each stair needs a square in common with the floor that it leads to, divided yet or not."""

        def places(room_id: str) -> list[Rect]:
            rect = rects.get(room_id) or self._placed.get(room_id) or self._shell.pinned.get(room_id)
            return [rect] if rect else self._shell.floors[self._levels[room_id]]

        cost = 0.0
        for wish in self._climbs:
            if wish.id in rects or any(parent in rects for parent in wish.parents):
                costs = [
                    (25 if wish.hosts else 3) * rank
                    + 60 * bool(wish.hosts and parent not in wish.hosts)
                    + 10 * (len(common) < 3)
                    for rank, parent in enumerate(wish.parents)
                    for foot in places(parent)
                    for head in places(wish.id)
                    if (common := self._walls.stacked(foot, head))
                ]
                cost += min(costs, default=BROKEN)
        return cost


def doorstep_rank(walls: Walls, rect: Rect) -> int | None:
    x, y, width, height = rect
    for rank, port in enumerate(walls.shell.doorsteps):
        if x <= port.x < x + width and y <= port.y < y + height and walls.is_clear(port.ahead(0)):
            return rank
    return None


def _scatter(wishes: list[RoomWish], rects: dict[str, Rect]) -> float:
    """The cost of zones that reach in among each other."""
    extents: dict[str, Rect] = {}
    for wish in wishes:
        extents[wish.zone] = grid.union(extents.get(wish.zone, rects[wish.id]), rects[wish.id])
    return sum(starmap(grid.shared_area, combinations(extents.values(), 2))) / 4


def _estrangement(wish: RoomWish, hosts: dict[str, str], hubs: list[str]) -> int:
    """The cost of its opening off something other than what it belongs beside."""
    host = hosts.get(wish.id)
    if not (wish.hosts and host) or host == wish.hosts[0]:
        return 0
    return 3 if host in hubs and hosts.get(host) in wish.hosts else 8 if host in (*wish.hosts, *hubs) else 20


def _privacy(wish: RoomWish) -> int:
    """The cost of each other room that is reached through this one."""
    if wish.is_dead_end:
        return 45
    if wish.purpose in ("passage", "hub"):
        return 0
    return 18 if wish.size == "tiny" or wish.purpose in ("living", "refined") else 3
