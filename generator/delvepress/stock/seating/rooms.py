"""What a drawn map asks of the places that are seated in it."""

from collections import Counter
from collections.abc import Collection, Sequence
from heapq import nsmallest

from delvepress.adventure.approaches import Approaches
from delvepress.adventure.depth import Depths
from delvepress.adventure.exits import far_end
from delvepress.adventure.graph import plain_way
from delvepress.adventure.model import Region
from delvepress.geometry.grid import distance, rect_of
from delvepress.premise.model import DEPTHS, Premise
from delvepress.source.vocabulary import SIZES, Size
from delvepress.stock.seating.guests import Guest, Join, pair_tables
from delvepress.stock.seating.search import Problem, Table
from delvepress.stock.space import Space

# Costs. Below nothing, each is a gain.
_MISFIT = 4
_FAR_OFF_ITS_SIZE = 12
_UNUSUAL_SIZE = 5
_GRANDEUR = -2
_WRONG_FLOOR = 12
_WRONG_WAY_IN = 70
_DEAD_END_PASSED = 24
_LOCKED_PASSED = 30
_EACH_ROOM_BEHIND = 2
_SPARE_DOOR = 2
_LEADS_NOWHERE = 9
_DEPTH = 14
_HIDDEN_IN_USE = 8
_ASTRAY = 7
_ASTRAY_FROM_AUTHORS = 100
_LAIR_NEAR = 200
_LAIR_SHALLOW = 10
_LAIR_PASSED = 25
_LAIR_CRAMPED = 30
_LAIR_EXPOSED = 14
_ON_THE_WAY = {"thoroughfare": -3, "room": 9, "private": 20}
_USUAL: list[Size] = ["medium", "large"]


class Seating:
    """The tables that no map changes are worked out once, so that several maps can be tried."""

    def __init__(self, premise: Premise, guests: Sequence[Guest], keeps_zones: bool) -> None:
        self._premise, self._guests, self._keeps_zones = premise, guests, keeps_zones
        self._tables = pair_tables(premise, guests)
        self._turned = {join: list(map(list, zip(*it, strict=True))) for join, it in self._tables.items()}
        self._misfits: dict[Space, list[int]] = {}

    def problem(
        self, region: Region, depths: Depths, spaces: dict[str, Space], free: Collection[str]
    ) -> Problem:
        """Rooms are numbered as in `region.rooms`."""
        approaches = Approaches(depths.graph)
        numbers = {room.id: number for number, room in enumerate(region.rooms)}
        ways = {id_: approaches.way_to(id_)[:-1] for id_ in numbers}
        behind = Counter(id_ for way in ways.values() for id_ in way)
        pairs: list[list[tuple[int, Table]]] = [[] for _ in numbers]
        for (far, near), join in _joins(region, depths, approaches).items():
            pairs[numbers[far]].append((numbers[near], self._tables[join]))
            pairs[numbers[near]].append((numbers[far], self._turned[join]))
        exposed = {opening.at for opening in region.openings if opening.leads == "outside"}
        hidden = numbers.keys() - depths.graph.distances(passable=plain_way).keys()
        exposed |= hidden
        alone = []
        for id_ in numbers:
            space = spaces[id_]
            as_lair = self._as_lair(depths, id_, space) + _LAIR_EXPOSED * (id_ in exposed)
            alone.append(
                [
                    misfit
                    + _traffic(guest, space, behind[id_])
                    + self._depth(guest, space)
                    + as_lair * guest.is_lair
                    + _HIDDEN_IN_USE * (id_ in hidden and not guest.is_dead_end)
                    for guest, misfit in zip(self._guests, self._misfits_in(space), strict=True)
                ]
            )
        return Problem(
            alone,
            pairs,
            list(map(_on_the_way, self._guests)),
            [[numbers[it] for it in way] for way in ways.values()],
            next((number for number, guest in enumerate(self._guests) if guest.is_lair), None),
            [number for id_, number in numbers.items() if id_ in free],
        )

    def _misfits_in(self, space: Space) -> list[int]:
        bare = Space(space.size, space.shape, space.floor, space.entrance, space.stairs, space.sides)
        if bare not in self._misfits:
            self._misfits[bare] = [guest.cost + _misfit(guest, bare) for guest in self._guests]
        return self._misfits[bare]

    def _depth(self, guest: Guest, space: Space) -> int:
        premise, place = self._premise, guest.place
        if place is None:
            return 0
        cost = 0
        if "depth" in place.model_fields_set:
            cost = round(_DEPTH * abs(DEPTHS[place.depth] - space.depth))
        own, here = premise.zone_number(place.zone), premise.zone_number(space.zone)
        if own is None or here is None:
            return cost
        weight = _ASTRAY_FROM_AUTHORS if premise.authors_zones else _ASTRAY if self._keeps_zones else 1
        return cost + weight * abs(own - here)

    def _as_lair(self, depths: Depths, room_id: str, space: Space) -> int:
        villain = self._premise.trouble.villain if self._premise.trouble else None
        least = max(SIZES.index(villain.room) if villain else 0, SIZES.index("medium"))
        return (
            _LAIR_NEAR * (room_id not in depths.far_half)
            + round(_LAIR_SHALLOW * (1 - depths.nearer.get(room_id, 0) / len(depths.nearer)))
            + _LAIR_CRAMPED * max(least - SIZES.index(space.size or "vast"), 0)
        )


def _misfit(guest: Guest, space: Space) -> int:
    place = guest.place
    if place is None:
        return 0
    unusual = 0 if place.size else space.size_misfit(_USUAL)
    return (
        _MISFIT * space.misfit(place)
        + _FAR_OFF_ITS_SIZE * (max(space.size_misfit(place.size), unusual) > 1)
        + _UNUSUAL_SIZE * unusual * (place.purpose != "passage")
        + _GRANDEUR * _grandeur(guest) * (SIZES.index(space.size or "medium") - SIZES.index("medium"))
        + _WRONG_FLOOR * bool(place.floor and space.floor and space.floor not in place.floor)
        + _WRONG_WAY_IN * (place.entrance != space.entrance)
    )


def _grandeur(guest: Guest) -> int:
    """The biggest rooms go to the halls and yards, and not to the stores."""
    place = guest.place
    if guest.is_lair or (place and (place.heart or place.purpose == "hub")):
        return 2
    return -1 if guest.is_dead_end else 0


def _traffic(guest: Guest, space: Space, behind: int) -> int:
    """`behind` rooms are reached through this one."""
    place, spare = guest.place, min((space.ways or 1) - 1, 3)
    if guest.is_lair:
        return _LAIR_PASSED * min(behind, 2) + _SPARE_DOOR * spare
    if place is None or space.entrance:
        return 0
    if guest.is_dead_end:
        passed = _LOCKED_PASSED if guest.is_locked else _DEAD_END_PASSED
        return passed * bool(behind) + _EACH_ROOM_BEHIND * behind + _SPARE_DOOR * spare
    if place.is_thoroughfare:
        return _LEADS_NOWHERE * (not behind) * (1 + (not spare and place.purpose == "passage")) - spare
    return _EACH_ROOM_BEHIND * behind + max(spare - 1, 0)


def _on_the_way(guest: Guest) -> int:
    place = guest.place
    if place is None:
        return 0
    if guest.is_dead_end:
        return _ON_THE_WAY["private"]
    return _ON_THE_WAY["thoroughfare"] * (1 + place.by_name) if place.is_thoroughfare else _ON_THE_WAY["room"]


def _joins(region: Region, depths: Depths, approaches: Approaches) -> dict[tuple[str, str], Join]:
    """The closest tie between each two rooms that have one, with the further room first."""
    graph, joins = depths.graph, dict[tuple[str, str], Join]()
    for far, near in approaches.before.items():
        is_direct = far_end(approaches.link[far], far) == near
        joins[far, near] = "entered from" if is_direct else "down a passage from"
    for room in region.rooms:
        others = [it for it in region.rooms if it.level == room.level and it is not room and it.rect]
        ties: list[tuple[str, Join]] = [(it, "beside") for it in graph.neighbours(room.id)]
        if rect := room.rect:
            ties += [
                (it.id, "near") for it in nsmallest(2, others, key=lambda it: distance(rect, rect_of(it)))
            ]
        for other, join in ties:
            if other != room.id and (other, room.id) not in joins:
                joins.setdefault((room.id, other), join)
    return joins
