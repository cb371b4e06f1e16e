"""Searching for the best way to divide one floor: rooms near their sizes, each beside a room that it may open off."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations, product, starmap

from delvepress.adventure.places import Rect
from delvepress.dice.stream import Stream
from delvepress.geometry import grid
from delvepress.geometry.built.aspect import Aspect
from delvepress.geometry.built.shell import AREAS, BROKEN, OFF_THE_PLAN, Brief, is_meant_for
from delvepress.geometry.built.slicing import CORRIDOR, Cut, Slicer, Slices
from delvepress.geometry.built.stacking import Stacking
from delvepress.geometry.built.wiring import Walls, Wiring
from delvepress.geometry.wishes import RoomWish

_WRONG_END = 280
_RETURN_APART, _SHARED_HALL, _HALL_OFF_A_PASSAGE, _WORSE_DOORSTEP = 40, 9, 20, 3
_BY_A_HALL, _SECOND_CHOICE, _STRANGER = 3, 8, 20
"""For a room that does not open straight off its host."""
_UNPLANNED_HALL = 45
"""A story has its own passages, so any other is a last resort."""
_RIVALS_NEXT_DOOR = 40
_STRETCHED, _STRETCHED_ASHORE, _NOT_LONG = 6, 9, 30
_THIN = 9
"""For each square by which a room two squares wide is longer than four."""
_MOST_OUTSIDE, _ALL_OUTSIDE = 0.25, 60
"""The share of a cellar that may lie beyond the walls above, and the cost if all of it did."""
_RUNNERS_UP, _MIRRORED, _SLID = 40, 8, 6
"""How many divisions of a floor are kept, and how many of the best are also tried reflected, and moved."""
_TRIES_FOR_A_ROOM, _MOST_ROUNDS = 40, 3


@dataclass
class Division:
    cost: float
    """Without its stairs and works."""
    blocks: list[Rect]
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
    def __init__(self, brief: Brief, walls: Walls, level: int, stacking: Stacking, branching: bool) -> None:
        self._brief, self._walls, self._level, self._stacking = brief, walls, level, stacking
        self._shell, self._wishes, self._branching = walls.shell, brief.on(level), branching
        self._is_planned = brief.is_planned
        self._is_ground = level == brief.ground
        self._levels = {wish.id: wish.level for wish in brief.wishes}
        is_square = not (self._shell.outline or self._shell.winds)
        self._corridors = {wish.id for wish in self._wishes if is_square and is_meant_for("corridor", wish)}
        halls = self._shell.halls if brief.corridors and branching else "none"
        self._slicer = Slicer(walls.mask, halls, self._corridors, self._shell.has_side_cabins)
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
        self._foes = [
            (a.id, b.id) for a, b in product(self._wishes, repeat=2) if a.is_lair and b.is_of_rivals
        ]
        self._judged: dict[tuple[object, ...], tuple[Division, list[Slices]]] = {}
        self._room_costs: dict[tuple[str, Rect], float] = {}
        self._length = max((y for _, y in self._shell.outline), default=1)

    def best(self, placed: dict[str, Rect], stream: Stream) -> Division | None:
        """`placed` has the rooms of other floors. It starts afresh, a few times, while a fault remains."""

        def cost(division: Division) -> float:
            return division.cost + self._stacking.cost(self._level, placed | division.rects)

        best = None
        for _ in range(_MOST_ROUNDS):
            found = self._anneal(cost, stream)
            if found and found.is_whole and (best is None or cost(found) < cost(best)):
                best = found
            if best and cost(best) < BROKEN:
                break
        return best

    def runners_up(self) -> list[Division]:
        """The best that were met, cheapest first, which differ in where they put a stair or a work."""
        for _, slices in self._distinct()[:_MIRRORED]:
            for flips in ((True, False), (False, True), (True, True))[: 1 if self._shell.has_ends else 3]:
                self._judge(
                    [it.reflected(block, *flips) for it, block in zip(slices, self._blocks, strict=True)]
                )
        found = [division for division, _ in self._distinct()[:_RUNNERS_UP]]
        found += [moved for division in found[:_SLID] for moved in self._slid(division)]
        return sorted(found, key=lambda division: division.cost)

    def _distinct(self) -> list[tuple[Division, list[Slices]]]:
        tied = [wish.id for wish in self._wishes if wish.id in self._stacking.tied]
        found: dict[tuple[Rect, ...], tuple[Division, list[Slices]]] = {}
        for division, slices in sorted(self._judged.values(), key=lambda pair: pair[0].cost):
            if division.is_whole:
                found.setdefault(tuple(division.rects[name] for name in tied), (division, slices))
        return list(found.values())

    def _slid(self, cellar: Division) -> Iterator[Division]:
        """A cellar can be dug under any part of a house."""
        shell = self._shell
        if (
            self._level <= self._brief.ground
            or shell.outline
            or shell.winds
            or self._fixed
            or self._blocks[1:]
        ):
            return
        x, y, width, depth = self._blocks[0]
        house = {*shell.floors[self._brief.ground], *shell.pinned.values()}
        for east, south in product(range(-8, 9, 2), repeat=2):
            block = x + east, y + south, width, depth
            outside = 1 - sum(grid.shared_area(block, it) for it in house) / (width * depth)
            if (east or south) and outside < _MOST_OUTSIDE:
                rects = {name: grid.moved(rect, east, south) for name, rect in cellar.rects.items()}
                yield replace(
                    cellar, cost=cellar.cost + 1 + _ALL_OUTSIDE * outside, blocks=[block], rects=rects
                )

    def _anneal(self, cost_of: Callable[[Division], float], stream: Stream) -> Division | None:
        homes = self._shell.homes if self._is_ground else {}
        drafts = [
            draft for n in range(12) if (draft := self._first_draft(stream, homes if n < 9 else {}, n < 9))
        ]
        if not drafts:
            return None
        draft = min(drafts, key=lambda draft: cost_of(self._judge(draft.slices)))
        best = self._judge(draft.slices)
        least = cost = cost_of(best)
        # A hull has fewer wants to trade against each other, and settles sooner.
        heat = 16 if self._shell.has_ends and not self._is_planned else 50
        tries = _TRIES_FOR_A_ROOM * (len(self._wishes) - max(len(self._fixed), 1))
        for left in range(tries, 0, -1):
            if changed := self._changed(draft, stream):
                found, most = self._judge(changed.slices), cost + stream.die(heat) * left / tries
                if found.cost <= most and (whole := cost_of(found)) <= most:
                    draft, cost = changed, whole
                    if cost < least:
                        best, least = found, cost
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
        in_turn = _round_their_hosts(self._wishes, stream) if self._is_planned else self._wishes
        for wish in (wish for wish in in_turn if wish.id not in self._fixed):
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

    def _judge(self, blocks: list[Slices]) -> Division:
        key = tuple((frozenset(it.rooms.items()), *it.halls) for it in blocks)
        if key not in self._judged:
            self._judged[key] = self._division(blocks), blocks
        return self._judged[key][0]

    def _division(self, blocks: list[Slices]) -> Division:
        rects, hubs = dict(self._fixed), list(self._court)
        for slices in blocks:
            rects |= slices.rooms
            for hall in slices.halls:
                hubs.append(f"{self._wishes[0].id}-hall{len(hubs) or ''}")
                rects[hubs[-1]] = hall
        wiring = Wiring(self._walls, rects, hubs, self._wishes, self._branching)
        served = Counter(wiring.hosts.values())
        faults = 0
        cost: float = BROKEN * len(wiring.stranded)
        for hub in (hub for hub in hubs if hub not in self._levels):
            x, y, width, height = rect = rects[hub]
            faults += not served[hub]
            if hub not in self._court:
                faults += not (
                    self._walls.mask.is_whole((x, y)) and self._walls.mask.area(rect) > width * height - 0.5
                )
                cost += _UNPLANNED_HALL * self._is_planned
                cost += self._hall_cost(rect, served[hub]) + _HALL_OFF_A_PASSAGE * (
                    wiring.hosts.get(hub) in self._corridors
                )
        for wish in self._wishes:
            cost += self._room_cost(wish, rects[wish.id]) + served[wish.id] * _privacy(wish)
            cost += _estrangement(wish, wiring.hosts, hubs)
            cost += _RETURN_APART * sum(
                other in rects and not self._walls.adjoin(rects[wish.id], rects[other]) for other in wish.also
            )
        cost += _RIVALS_NEXT_DOOR * sum(self._walls.adjoin(rects[a], rects[b]) for a, b in self._foes)
        if self._aspect:
            cost += _scatter(self._wishes, rects) + _SHARED_HALL * wiring.trespasses()
        if self._is_ground:
            rank = doorstep_rank(self._walls, rects[self._wishes[0].id])
            faults += rank is None
            cost += _WORSE_DOORSTEP * min(rank or 0, 4)
        return Division(
            cost + BROKEN * faults, self._shell.floors[self._level], rects, wiring.hosts, not faults
        )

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
        weight = _STRETCHED_ASHORE * (1 + wish.is_planned) if self._aspect else _STRETCHED
        cost += weight * math.pow(max(stretch - most, 0), 1.5) + _NOT_LONG * wish.long * max(2 - stretch, 0)
        if wish.is_planned and min(rect[2:]) < 3 and not (wish.long or wish.id in self._corridors):
            cost += _THIN * max(long - 4, 0)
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


def doorstep_rank(walls: Walls, rect: Rect) -> int | None:
    x, y, width, height = rect
    for rank, port in enumerate(walls.shell.doorsteps):
        if x <= port.x < x + width and y <= port.y < y + height and walls.is_clear(port.ahead(0)):
            return rank
    return None


def _round_their_hosts(wishes: list[RoomWish], stream: Stream) -> list[RoomWish]:
    """Each room comes just before or just after its host, since neighbours in the list are cut last."""
    in_turn: list[RoomWish] = []
    for wish in wishes:
        seat = next((n for n, it in enumerate(in_turn) if it.id in wish.parents[:1]), len(in_turn))
        in_turn.insert(seat + stream.between(0, 1), wish)
    return in_turn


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
    is_yard = wish.is_planned and host in wish.parents
    if host in hubs and not is_yard and hosts.get(host) in wish.hosts:
        return _BY_A_HALL
    if wish.is_planned and host not in wish.hosts:
        return OFF_THE_PLAN
    return _SECOND_CHOICE if host in (*wish.hosts, *hubs) else _STRANGER


def _privacy(wish: RoomWish) -> int:
    """The cost of each other room that is reached through this one."""
    if wish.is_dead_end:
        return 45
    if wish.purpose in ("passage", "hub"):
        return 0
    return 18 if wish.size == "tiny" or wish.purpose in ("living", "refined") else 3
