"""The places that might be seated, what each is worth, and how any two of them get on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from delvepress.grammar import match_key
from delvepress.premise.model import Premise
from delvepress.source.entries import Place
from delvepress.stock.seating.search import Table

Join = Literal["entered from", "down a passage from", "beside", "near"]

# Costs. Below nothing, each is a gain.
_LAIR = -400
_USUAL_LAIR = -8
_NAMED_BY_STORY = -90
_OF_STORY = -25
_MUST = -30
_OWED = -20
_END_OF_A_WORK = -20
_HAS_SCENE = -6
_SECOND_COMMON = 15
_SECOND = 26
_NO_LOOK_LEFT = 20
_OPENS_OFF_ITS_OWN = -10
_BACK_TO_FRONT = 5
_THROUGH_A_ROOM = 5
_ODD_DOOR = 3
_OTHER_ZONE = 3
_ZONE_BACKWARDS = 12
_ZONE_SKIPPED = 5


@dataclass(frozen=True)
class Guest:
    place: Place | None
    """None for a room of the author's that is like no place of the site."""
    cost: int = 0
    is_lair: bool = False
    is_locked: bool = False

    @property
    def is_dead_end(self) -> bool:
        return self.is_locked or bool(self.place and self.place.is_private)


def guests_for(
    premise: Premise, seated: Sequence[Place | None], lair: int | None, spare: Sequence[Place], rooms: int
) -> list[Guest]:
    """Those `seated`, in order, and then the `spare` places as often as they could bear to be used."""
    scenes = {match_key(home) for it in (premise.trouble.scenes if premise.trouble else []) for home in it.at}
    locked = set(map(match_key, premise.lock.to[:1])) if premise.lock else set()
    worked = {match_key(end) for work in premise.works for end in (work.from_, work.to)}
    owed, uses = set(map(id, premise.owed)), Counter[int]()

    def guest(place: Place | None, is_lair: bool = False) -> Guest:
        if place is None:
            return Guest(None, _LAIR * is_lair, is_lair)
        earlier = uses[id(place)]
        uses[id(place)] += 1
        if is_lair:
            return Guest(
                place, _LAIR + _MUST * place.must + _USUAL_LAIR * (place is premise.lair), is_lair=True
            )
        if earlier:
            again = (_SECOND_COMMON if place.common else _SECOND) * earlier
            return Guest(place, again + _NO_LOOK_LEFT * (earlier >= len(place.looks)))
        worth = _HAS_SCENE * bool(place.names & scenes)
        if place.by_name:
            worth += _NAMED_BY_STORY if place.id else _OF_STORY + _MUST * premise.has_plan
        elif id(place) in owed:
            worth += _MUST if place.must or place.names & locked else _OWED
        worth += _END_OF_A_WORK * (id(place) in owed and bool(place.names & worked))
        return Guest(place, worth, is_locked=bool(place.names & locked))

    host = [] if lair is None else [guest(seated[lair], is_lair=True)]
    guests = [host[0] if number == lair else guest(place) for number, place in enumerate(seated)]
    for place in spare:
        is_one_off = place.by_name or place.heart or place.entrance or {"fore", "aft"} & set(place.tags)
        most = 2 if (place.common or rooms > len(spare) - 3) and not is_one_off else 1
        guests += [guest(place) for _ in range(most - uses[id(place)])]
    return guests


def pair_tables(premise: Premise, guests: Sequence[Guest]) -> dict[Join, Table]:
    """By the far guest, and then the near one."""
    places = [guest.place for guest in guests]
    names = [place.names if place else set() for place in places]
    zones = [premise.zone_number(place.zone) if place else None for place in places]
    hosts = [list(map(match_key, place.adjoins)) if place else [] for place in places]
    ranks = [[next((n for n, it in enumerate(own) if it in name), None) for name in names] for own in hosts]

    def costs(far: int, near: int) -> tuple[int, int, int, int]:
        inner, outer, rank, own, before = places[far], places[near], ranks[far][near], zones[far], zones[near]
        if inner is None or outer is None:
            return 0, 0, 0, 0
        onward = 0 if own is None or before is None else own - before
        apart = _OTHER_ZONE * bool(onward) + _SECOND_COMMON * (inner is outer and not inner.common)
        zoning = apart + _ZONE_BACKWARDS * (onward < 0) + _ZONE_SKIPPED * (onward > 1)
        is_backwards = ranks[near][far] is not None
        if rank is not None:
            entered = min(rank, 3) + _OPENS_OFF_ITS_OWN * (1 + (inner.by_name and outer.by_name))
            return entered + apart, entered * 2 // 3 + apart, apart - _ODD_DOOR, apart - 1
        if is_backwards:
            return _BACK_TO_FRONT + zoning, _BACK_TO_FRONT + zoning, apart - _ODD_DOOR, apart - 1
        is_odd = not (inner.is_thoroughfare or outer.is_thoroughfare)
        entered = zoning + _THROUGH_A_ROOM * (not outer.is_thoroughfare) * (1 + guests[far].is_lair)
        return entered + _ODD_DOOR * is_odd, entered, apart + _ODD_DOOR * is_odd, apart

    cells = [[costs(far, near) for near in range(len(places))] for far in range(len(places))]
    joins: tuple[Join, ...] = ("entered from", "down a passage from", "beside", "near")
    return {join: [[cell[n] for cell in row] for row in cells] for n, join in enumerate(joins)}
