"""Which rooms of a drafted plan may be joined unasked, since a door between them goes round none of the spine."""

from itertools import combinations

from delvepress.geometry.lineage import Lineage
from delvepress.geometry.wishes import RoomWish

_LOOP_AT_ANY_COST = 15


def needs_a_loop(wishes: list[RoomWish]) -> bool:
    """So much that a bent passage is better than none."""
    return len(wishes) >= _LOOP_AT_ANY_COST


def wards_of(wishes: list[RoomWish]) -> dict[str, str]:
    lineage, is_strict = Lineage(wishes), not needs_a_loop(wishes)

    def ward(wish: RoomWish) -> str:
        # A treasury or a shrine has no side door.
        is_spared = wish.id in lineage.spine or (wish.is_dead_end and wish.purpose == "refined")
        if wish.is_of_rivals or wish.narrow or wish.is_sealed or (is_strict and is_spared):
            return wish.id
        return f"{wish.zone} off {wish.parents[0] if is_strict else lineage.steps_along_spine(wish.id)}"

    return {wish.id: ward(wish) for wish in wishes}


def pairs_for_a_loop(wishes: list[RoomWish]) -> list[tuple[str, str]]:
    """If the plan needs one, two of these should lie side by side."""
    wards = wards_of(wishes)
    return [
        (one.id, other.id)
        for one, other in combinations(wishes[:-1] if needs_a_loop(wishes) else [], 2)
        if wards[one.id] == wards[other.id] and other.parents[0] != one.id
    ]
