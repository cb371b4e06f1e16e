"""Tells the referee how the way to the lair runs, and how a party could go round the watch."""

from collections.abc import Mapping

from delvepress import grammar
from delvepress.adventure.approaches import Approaches
from delvepress.adventure.graph import Graph
from delvepress.adventure.model import Region
from delvepress.locales import phrase
from delvepress.premise.model import anchor

_LONGEST = 8
"""Past so many rooms, the map tells it better."""


def write_route(region: Region, lair: str, anchors: Mapping[str, str]) -> str:
    graph = Graph(region)
    way = Approaches(graph).way_to(lair)
    if not 2 < len(way) <= _LONGEST:
        return ""
    told = [phrase("route-main", start=_rooms(way[:1]), rooms=_rooms(way[1:-1]), end=_rooms(way[-1:]))]
    if (watch := anchors.get(anchor("watch"))) in way[1:-1]:
        links = graph.route(lair, lambda link: watch not in (link.from_, link.to) and not link.barred)
        ends = dict.fromkeys(end for link in links for end in (link.from_, link.to))
        detour = [id_ for id_ in ends if id_ in graph.rooms and id_ not in way]
        key = "route-round-secretly" if any(link.secret for link in links) else "route-round"
        if detour:
            told.append(phrase(key, watch=_rooms([watch]), rooms=_rooms(detour[:3])))
    if backs := [it.at for it in region.openings if it.is_way_in and it.at in graph.rooms.keys() - way[:1]]:
        told.append(phrase("route-back-way", rooms=_rooms(list(dict.fromkeys(backs))[:3])))
    return " ".join(told)


def _rooms(ids: list[str]) -> str:
    return grammar.listed(f"<@{id_}>" for id_ in ids)
