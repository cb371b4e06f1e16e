"""On a map that was drawn first, lets places change rooms until each is beside those that it would be."""

from functools import cache
from itertools import combinations

from delvepress.adventure.approaches import Approaches
from delvepress.adventure.exits import far_end
from delvepress.adventure.graph import Graph
from delvepress.context import Context
from delvepress.premise.model import DEPTHS
from delvepress.source.entries import Place
from delvepress.stock.contents import Contents, Stock
from delvepress.stock.space import Space

_MOST_ROOMS = 40
"""The work grows with the square of this, and a larger region has most places twice."""
_HUGE = Place(name="", facts=["huge"])


def settle_neighbours(context: Context, stock: Stock, spaces: dict[str, Space], graph: Graph) -> None:
    if len(stock) > _MOST_ROOMS or not context.premise.site:
        return
    seating = _Seating(context, stock, spaces, graph)
    movable = [id_ for id_, contents in stock.items() if _is_movable(contents) and not spaces[id_].entrance]
    while sum(seating.swap_if_better(one, other) for one, other in combinations(movable, 2)):
        pass
    was = {id_: (stock[id_].locations, stock[id_].settings) for id_ in movable}
    for room_id in movable:
        if (origin := seating.origins[room_id]) != room_id:
            stock[room_id].locations, stock[room_id].settings = was[origin]
            context.roller().remark(f"{was[origin][1][0].name} is moved to {room_id}, beside its neighbours")


def _is_movable(contents: Contents) -> bool:
    return bool(contents.place) and not (contents.is_authored or contents.is_lair or contents.notes)


class _Seating:
    """`origins` gives, for each room, the room whose place it now has."""

    def __init__(self, context: Context, stock: Stock, spaces: dict[str, Space], graph: Graph) -> None:
        self._premise, self._stock, self._spaces = context.premise, stock, spaces
        self._misfit, self._awkwardness = cache(self._misfit_of), cache(self._awkwardness_of)
        self.origins = {id_: id_ for id_ in stock}
        lair = next((id_ for id_, contents in stock.items() if contents.is_lair), graph.entrance)
        approaches = Approaches(graph, lair)
        self._passed_through = approaches.passed_through
        self._highway = set(approaches.way_to(lair))
        self._joins: dict[str, set[tuple[str, str, bool, bool]]] = {id_: set() for id_ in stock}
        for room_id in stock:
            before = approaches.before.get(room_id)
            direct = {far_end(link, room_id) for link in graph.links[room_id] if not link.secret} & set(stock)
            for other in direct | set(filter(None, [before])):
                if other == before or (other < room_id and approaches.before.get(other) != room_id):
                    for end in (room_id, other):
                        self._joins[end].add((other, room_id, other == before, other in direct))

    def swap_if_better(self, one: str, other: str) -> bool:
        origins, before = self.origins, self._cost(one, other)
        origins[one], origins[other] = origins[other], origins[one]
        if self._cost(one, other) < before:
            return True
        origins[one], origins[other] = origins[other], origins[one]
        return False

    def _cost(self, one: str, other: str) -> int:
        origins = self.origins
        return sum(self._misfit(origins[id_], id_) for id_ in (one, other)) + sum(
            self._awkwardness(origins[near], origins[far], is_way_in, is_direct)
            for near, far, is_way_in, is_direct in self._joins[one] | self._joins[other]
        )

    def _misfit_of(self, origin: str, room_id: str) -> int:
        contents, space, premise = self._stock[origin], self._spaces[room_id], self._premise
        place, hand = contents.place, self._stock[room_id].hand
        assert place is not None
        is_locked = bool(premise.lock and contents.rank_in(premise.lock.to) == 0)
        astray = abs((premise.zone_number(place.zone) or 0) - (premise.zone_number(space.zone) or 0))
        return (
            3 * space.misfit(place)
            + 12 * (space.size_misfit(place.size) > 1)
            + 3 * space.misfit(_HUGE) * ("huge" in contents.facts)
            + space.traffic_misfit(place)
            + (100 if premise.authors_zones else 7) * astray * bool(place.zone)
            + round(4 * abs(DEPTHS[place.depth] - space.depth)) * ("depth" in place.model_fields_set)
            + (8 * place.is_private - (4 + 4 * place.by_name) * place.is_thoroughfare)
            * (room_id in self._highway)
            + 8
            * is_locked
            * (
                min(space.ways or 1, 4)
                + 2 * (room_id in self._passed_through)
                + self._stock[room_id].set_place
            )
            + bool(hand and origin != room_id)
        )

    def _awkwardness_of(self, near_origin: str, far_origin: str, is_way_in: bool, is_direct: bool) -> int:
        """Of a way between two places. It is the far one's way in, or else a way round."""
        near, far = self._stock[near_origin].place, self._stock[far_origin].place
        if near is None or far is None:
            return 0
        rank, is_backwards = far.rank_of(near), near.rank_of(far) is not None
        if not is_way_in:
            if rank is not None or is_backwards:
                return -1
            return 4 * (near.is_private + far.is_private) + 2 * (
                not (near.is_thoroughfare or far.is_thoroughfare)
            )
        if rank is not None:
            return min(rank, 3) - (6 + (6 + 8 * far.heart) * (far.by_name and near.by_name))
        strangeness = 1 if near.is_thoroughfare else 4 + 2 * (is_direct and far.is_private)
        return 10 * near.is_private + strangeness * (not is_backwards)
