"""Draws zones round the places that have been seated, each in one piece, and numbers the rooms by them."""

from dataclasses import replace

from delvepress.adventure.approaches import Approaches
from delvepress.adventure.graph import Graph
from delvepress.adventure.labels import label_rooms
from delvepress.adventure.model import Region
from delvepress.geometry.grid import distance
from delvepress.premise.model import Premise
from delvepress.stock.contents import Stock, lair_in
from delvepress.stock.space import Space
from delvepress.stock.zones import with_depths

_ACROSS_THE_WAY = 4
"""Rooms no more steps apart than this are of one piece, as are those with a way between."""


def zone_by_places(premise: Premise, region: Region, stock: Stock, spaces: dict[str, Space]) -> None:
    if not premise.zones:
        return
    graph, order = Graph(region), [zone.id for zone in premise.zones]
    before, walk = Approaches(graph).before, list(graph.distances())
    own = {id_: place.zone for id_ in walk if (place := stock[id_].place) and place.zone in order}
    zones = {graph.entrance: order[0]}
    for id_, earlier in before.items():
        zones[id_] = max(own.get(id_, order[0]), zones[earlier], key=order.index)
    for zone in order:
        pieces = _pieces(graph, before, [id_ for id_ in walk if zones[id_] == zone])
        kept = max(pieces, key=lambda it: (graph.entrance in it, len(it)), default=[])
        zones |= {id_: "" for piece in pieces if piece is not kept for id_ in piece}
    for id_, earlier in before.items():
        zones[id_] = zones[id_] or zones[earlier]
    for room in region.rooms:
        room.zone = zones.get(room.id, room.zone)
        room.label = "" if room.label.isdigit() else room.label
    label_rooms(region, order, lair_in(stock))
    spaces |= with_depths({it.id: replace(spaces[it.id], zone=it.zone) for it in region.rooms}, graph)


def _pieces(graph: Graph, before: dict[str, str], rooms: list[str]) -> list[list[str]]:
    def touch(one: str, other: str) -> bool:
        first, second = graph.rooms[one], graph.rooms[other]
        is_near = False
        if first.rect and second.rect and first.level == second.level:
            is_near = distance(first.rect, second.rect) <= _ACROSS_THE_WAY
        return is_near or other in (*graph.neighbours(one), before.get(one)) or before.get(other) == one

    pieces: list[list[str]] = []
    for id_ in rooms:
        met = [piece for piece in pieces if any(touch(id_, other) for other in piece)]
        pieces = [*(it for it in pieces if it not in met), [id_, *(other for it in met for other in it)]]
    return pieces
