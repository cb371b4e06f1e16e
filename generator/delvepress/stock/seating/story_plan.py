"""The plan that a story's rooms make by what each `adjoins`, for the systems that can draw towards it."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from math import log
from typing import Literal

from delvepress.adventure.model import Region
from delvepress.adventure.places import Rect, Square
from delvepress.context import Context
from delvepress.geometry.drafting.tunnels import heading_between
from delvepress.geometry.grid import shared_area
from delvepress.grammar import match_key
from delvepress.premise.facts import facts_of_place
from delvepress.premise.model import LARGE, WHOLE_PLAN, Premise
from delvepress.source.entries import NOWHERE, OUTSIDE, Place
from delvepress.source.vocabulary import NARROWEST_HALL, PROPORTIONS, SIZES, Size, size_of
from delvepress.stock.space import Space
from delvepress.stock.story_layout import story_layout
from delvepress.system import System

_BUSY = 3
"""A room that so many open off needs walls for their doors, and is given no spare room besides."""
_STRIP, _SQUAT = 6, 3
_WIDEST_PASSAGE, _LONGEST_PASSAGE = 3, 9
_OUT_OF_SCALE = 6


@dataclass
class Planned:
    place: Place | None
    """None for a spare room, which the site will fill."""
    host: int | None
    """The number of the room that it opens off."""
    sizes: list[Size]
    is_shut: bool
    """Its one way in is all that it may have, but for those to its `guests`."""
    guests: list[int] = field(default_factory=list)
    is_lair: bool = False
    is_passage: bool = False
    """It is a corridor of a building or a hull. A dug room says for itself if it is long."""
    lies: Rect | None = None
    """Where the story's layout has it."""
    stubs: int = 0
    """The plain ways that the layout's story gives it to the outside, or to nowhere."""

    @cached_property
    def facts(self) -> frozenset[str]:
        return facts_of_place(self.place) if self.place else frozenset()

    @property
    def is_long(self) -> bool:
        """The way in is a porch or a mouth, and long only if it says so or is busy."""
        is_porch = self.host is None and len(self.guests) < _BUSY
        return not self.facts.isdisjoint(PROPORTIONS) or (self.is_passage and not is_porch)

    @property
    def zone(self) -> str:
        return self.place.zone if self.place else ""

    def misfit(self, one: int, other: int) -> int:
        """0 if a room with these sides suits it; the more, the worse."""
        short, long = sorted((one, other))
        if self.lies:
            return self._unlike(short, long, *sorted(self.lies[2:])) * (1 + 2 * self.is_lair)
        size = size_of(short, long)
        off = Space(size).size_misfit(self.sizes)
        cramped = 2 * max(len(self.guests) - 1 - 2 * (long // 3), 0)
        if self.is_long:
            is_narrow = "narrow" in self.facts
            widest = 2 if is_narrow else _WIDEST_PASSAGE + (size == "vast" and not off)
            return (
                off
                + cramped
                + _SQUAT * min(max(2 * short - long, 0), 3)
                + (2 * long < 5 * short or long < 4)
                + _SQUAT * max(short - widest, 0)
                + max(long - _LONGEST_PASSAGE, 0)
                + _SQUAT * (short == 1 and not is_narrow)
            )
        return (
            3 * off * (1 + self.is_lair)
            + cramped
            + abs(SIZES.index(size) - SIZES.index(self._best_size))
            + _STRIP * (short == 1 and not (size == "tiny" and size in self.sizes))
            + max(long - 2 * short + 1, 0)
            + _SQUAT * (short < NARROWEST_HALL and ("huge" in self.facts or len(self.guests) >= _BUSY))
        )

    def _unlike(self, short: int, long: int, width: int, length: int) -> int:
        is_even = bool(self.place and self.place.shape in ("round", "octagon", "cross")) and width == length
        is_of_its_size = size_of(short, long) in (*self.sizes, size_of(width, length))
        return (
            round(_OUT_OF_SCALE * (abs(log(short / width)) + abs(log(long / length))))
            + _SQUAT * self.is_long * min(max(2 * short - long, 0), 3)
            + _SQUAT * ("narrow" in self.facts) * max(short - 2, 0)
            + _STRIP * (short == 1 < width)
            + 2 * (not is_of_its_size)
            + 2 * is_even * (long - short)
        )

    @property
    def _best_size(self) -> Size:
        """The lair and the busy halls are the largest, as far as their places allow, and the rest are modest."""
        is_hall = bool(self.place and self.place.purpose == "hub" and self.host is not None)
        is_grand = self.is_lair or is_hall or "huge" in self.facts or len(self.guests) >= _BUSY
        wanted = SIZES.index("large" if is_grand else "medium")
        return min(self.sizes, key=lambda size: abs(SIZES.index(size) - wanted))


@dataclass
class StoryPlan:
    rooms: list[Planned]
    """The way in is first, and each comes after its host."""
    lair: int
    works: list[tuple[int, int]]
    rivals: list[int] = field(default_factory=list)
    """Where the leaders of the other factions are."""
    loops: list[tuple[int, int]] = field(default_factory=list)
    """The second ways of a story that has a layout, which may have no others."""

    @property
    def is_drawn(self) -> bool:
        return self.rooms[0].lies is not None

    def heading(self, number: int) -> Square:
        """From its host, in the story's layout."""
        own, host = self.rooms[number].lies, self.rooms[self.rooms[number].host or 0].lies
        assert own and host
        return heading_between(host, own)

    @cached_property
    def _watch(self) -> int | None:
        """The first room past the way in where a guard would be set."""
        way = self.way_to(self.lair)[1:]
        return next((it for it in way if (place := self.rooms[it].place) and "watch" in place.suits), None)

    def exits(self, number: int) -> int:
        """How many the story gives it, with its way in."""
        room = self.rooms[number]
        return 1 + len(room.guests) + room.stubs + sum(number in loop for loop in self.loops)

    def way_to(self, number: int) -> list[int]:
        host = self.rooms[number].host
        return [number] if host is None else [*self.way_to(host), number]

    def way_between(self, one: int, other: int) -> list[int]:
        first, second = self.way_to(one), self.way_to(other)
        shared = len(set(first) & set(second))
        return [*reversed(first[shared:]), *second[shared - 1 :]]

    def loop(self, one: int, other: int) -> Literal["plain", "secret"] | None:
        """What a further way between two rooms may be. A plain one goes round nothing, and brings no room nearer."""
        if self.is_drawn:
            return "plain" if (one, other) in self.loops or (other, one) in self.loops else None
        first, second = self.rooms[one], self.rooms[other]
        if first.is_shut or second.is_shut or one in (other, second.host) or other == first.host:
            return None
        ways = self.way_to(one), self.way_to(other)
        passed = {*ways[0]} ^ {*ways[1]}
        is_barred = any("narrow" in self.rooms[it].facts or self.rooms[it].is_shut for it in passed)
        if is_barred or self._watch in passed - {one, other}:
            return None
        if first.host == second.host:
            return "plain"
        spine = set(self.way_to(self.lair))
        is_level = len(ways[0]) == len(ways[1]) and spine.intersection(ways[0]) == spine.intersection(ways[1])
        return "plain" if is_level else "secret"


class FollowsPlan(System):
    """A system that draws first, but whose rules leave enough open to keep a story's plan."""

    def lay_out_plan(self, context: Context, plan: StoryPlan) -> Region | None:
        """With its rooms in the plan's order. None if it cannot be had, and the map is to be rolled as usual."""
        raise NotImplementedError


def story_plan(context: Context) -> StoryPlan | None:
    """None unless the story has a whole plan, and the region is one level that holds it."""
    premise, count = context.premise, context.room_target()
    lair = premise.lair
    if not (lair and premise.site) or premise.authors_zones or count > LARGE or context.level_target() > 1:
        return None
    own = [it for it in premise.owed if it.by_name]
    way_in = next((it for it in (*own, *context.theme.places) if it.entrance), None)
    places = [*(it for it in own if it is not way_in), lair]
    if way_in is None or len(places) >= count or sum(bool(it.adjoins) for it in places) < WHOLE_PLAN:
        return None
    rooms: list[Planned] = []
    for place, host in _tree(premise, way_in, places):
        is_locked = bool(premise.lock and place.names & set(map(match_key, premise.lock.to[:1])))
        is_shut = place is lair or place.is_private or is_locked
        is_passage = context.form != "dug" and place.purpose == "passage" and not (place.shape or is_shut)
        _add(rooms, Planned(place, host, _sizes(premise, place), is_shut, [], place is lair, is_passage))
    stream = context.stream("plan")
    while len(rooms) < count:
        hosts = stream.shuffled(number for number, it in enumerate(rooms) if not it.is_shut) or [0]
        _add(rooms, Planned(None, min(hosts, key=lambda it: _as_host(rooms[it])), ["medium", "large"], False))
    named = {name: number for number, it in enumerate(rooms) if it.place for name in it.place.names}
    ends = [(match_key(work.from_), match_key(work.to)) for work in premise.works]
    return StoryPlan(
        rooms,
        next(number for number, it in enumerate(rooms) if it.place is lair),
        [(named[one], named[other]) for one, other in ends if one in named and other in named],
        [named[it] for it in (premise.trouble.rivals_rooms if premise.trouble else ()) if it in named],
        _take_layout(context, rooms, named),
    )


def _take_layout(context: Context, rooms: list[Planned], named: dict[str, int]) -> list[tuple[int, int]]:
    """If the story has one for just these rooms, on one floor. Gives its loops."""
    layout = story_layout(context) if context.form == "dug" and context.map_kind.floor_plan else None
    boxes = [box for it in rooms if layout and (box := layout.box_of(it.place))]
    if len(boxes) < len(rooms) or any(shared_area(*pair) for pair in combinations(boxes, 2)):
        return []
    loops = list[tuple[int, int]]()
    for number, (room, box) in enumerate(zip(rooms, boxes, strict=True)):
        room.lies = box
        for way in room.place.ways if room.place else ():
            other = named.get(match_key(way.to))
            room.stubs += way.to in (OUTSIDE, NOWHERE) and not way.secret
            if other not in (None, number, room.host, *room.guests) and (other, number) not in loops:
                loops.append((number, other or 0))
    return loops


def _add(rooms: list[Planned], room: Planned) -> None:
    if room.host is not None:
        rooms[room.host].guests.append(len(rooms))
    rooms.append(room)


def _as_host(room: Planned) -> tuple[bool, bool, int]:
    return len(room.guests) >= _BUSY, not (room.place and room.place.is_thoroughfare), len(room.guests)


def _tree(premise: Premise, way_in: Place, places: list[Place]) -> list[tuple[Place, int | None]]:
    """Each place with the number of its host. The last, which is the lair, waits longest for one."""
    tree: list[tuple[Place, int | None]] = [(way_in, None)]
    depths, waiting = [0], list(places)
    known = {name for it in (way_in, *places) for name in it.names}
    while waiting:
        built = {name: number for number, (it, _) in reversed(list(enumerate(tree))) for name in it.names}
        offers = [
            (rank, built[name], turn)
            for turn, place in enumerate(waiting)
            for rank, name in enumerate(it for it in map(match_key, place.adjoins) if it in known)
            if name in built
        ]
        if offers:
            _, host, turn = min(offers)
        else:
            turn = min(range(len(waiting)), key=lambda n: bool(known & {*map(match_key, waiting[n].adjoins)}))
            zone = premise.zone_number(waiting[turn].zone) or 0
            *_, host = min(
                (
                    it.is_private or it is premise.lair,
                    abs((premise.zone_number(it.zone) or 0) - zone),
                    not it.is_thoroughfare,
                    -depths[number],
                    number,
                )
                for number, (it, _) in enumerate(tree)
            )
        tree.append((waiting.pop(turn), host))
        depths.append(depths[host] + 1)
    return tree


def _sizes(premise: Premise, place: Place) -> list[Size]:
    if place is not premise.lair:
        return place.size or (["small", "medium"] if place.is_private else ["medium", "large"])
    villain = premise.trouble.villain if premise.trouble else None
    least = max(SIZES.index(villain.room) if villain else 0, SIZES.index("medium"))
    return [it for it in place.size if SIZES.index(it) >= least] or ["large", "vast"]
