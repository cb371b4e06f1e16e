"""Shares a region's rooms out among its zones, from the way in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from delvepress.adventure.exits import far_end
from delvepress.adventure.graph import Graph
from delvepress.adventure.model import Region
from delvepress.premise.model import Premise, Zone
from delvepress.stock.gates import zones_behind_gates
from delvepress.stock.space import Space

_DOORWAY = 4
"""Entering a room counts for so many squares of walking."""


def zones_in_turn(zones: Sequence[Zone], rooms: int) -> list[str]:
    """The zone of each of so many rooms, nearest first."""
    counts = [zone.rooms or zone.fewest for zone in zones]
    growing = [number for number, zone in enumerate(zones) if not zone.rooms] or list(range(len(zones)))
    for _ in range(rooms - sum(counts) if zones else 0):
        counts[min(growing, key=lambda number: (counts[number] + 0.5) / zones[number].share)] += 1
    turns = [zone.id for zone, count in zip(zones, counts, strict=True) for _ in range(count)]
    return [turns[number * len(turns) // rooms] if turns else "" for number in range(rooms)]


def with_depths(spaces: Mapping[str, Space], graph: Graph) -> dict[str, Space]:
    """By zone, and within a zone by walking."""
    walked = [id_ for id_ in graph.distances() if id_ in spaces]
    zones = list(dict.fromkeys(spaces[id_].zone for id_ in walked))
    rank = {id_: n for n, id_ in enumerate(sorted(walked, key=lambda id_: zones.index(spaces[id_].zone)))}
    last = max(len(rank) - 1, 1)
    return {
        id_: replace(space, depth=rank.get(id_, last) / last, ways=len(graph.links[id_]))
        for id_, space in spaces.items()
    }


def give_zones(region: Region, premise: Premise) -> None:
    """For a map that is drawn already. The way to each zone is through the one before."""
    if premise.zones:
        graph, turns = Graph(region), zones_in_turn(premise.zones, len(region.rooms))
        zones = (zones_behind_gates if premise.authors_zones else _zones_by_walking)(
            premise.zones, turns, graph
        )
        for room in region.rooms:
            room.zone = zones.get(room.id, turns[-1])


def _zones_by_walking(zones: Sequence[Zone], turns: list[str], graph: Graph) -> dict[str, str]:
    """Nearest first, but no room lies more than one zone beyond a neighbour."""
    ids, due = [zone.id for zone in zones], iter(turns)
    reached: dict[str, int] = {}
    for area in graph.search(
        cost=lambda link, to: graph.squares_walked(link, to) + _DOORWAY * graph.rooms_entered(link, to)
    ):
        behind = [reached[end] for link in graph.links[area] if (end := far_end(link, area)) in reached]
        reached[area] = min(behind, default=0)
        if area in graph.rooms:
            reached[area] = min(ids.index(next(due)), reached[area] + 1)
    return {area: ids[number] for area, number in reached.items()}
