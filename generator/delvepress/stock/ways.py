"""The further ways that the places of a region have written for them."""

from collections.abc import Iterator, Mapping

from delvepress.adventure.model import Region
from delvepress.grammar import match_key
from delvepress.premise.model import LARGE
from delvepress.source.entries import NOWHERE, OUTSIDE, Place, Way
from delvepress.stock.contents import Stock


def places_in(stock: Stock) -> dict[str, Place]:
    return {id_: it.place for id_, it in stock.items() if it.place}


def ways_written(places: Mapping[str, Place]) -> Iterator[tuple[str, Way, str]]:
    """Each with its room, and the room that it leads to if any. One to a place that is not here is passed over."""
    if not any(place.ways for place in places.values()):
        return
    homes = {name: id_ for id_, place in reversed([*places.items()]) for name in place.names}
    for room_id, place in places.items():
        for way in place.ways:
            if way.to in (OUTSIDE, NOWHERE):
                yield room_id, way, ""
            # In a large region, a story's short cut would leave its lair near the way in.
            elif len(places) <= LARGE and (other := homes.get(match_key(way.to), room_id)) != room_id:
                yield room_id, way, other


def mark_back_ways(region: Region, places: Mapping[str, Place]) -> None:
    """As soon as they are drawn, so that zones and numbers follow the usual ways."""
    pairs = [{room_id, other} for room_id, _, other in ways_written(places) if other]
    for link in region.links if pairs else ():
        link.back_way = {link.from_, link.to} in pairs
