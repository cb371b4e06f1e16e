"""The ford, gorge or the like that parts the near places from the far ones."""

from dataclasses import dataclass

import networkx as nx

SPANS = ("bridge", "rope-bridge", "ford", "causeway")
PASSED = ("gorge", "waterfall")
"""These are in a river, but are no way over it."""
_DIVIDING = (*SPANS, "gorge", "dry-bed")
_DEPTHS = 0.24, 0.62
"""Each side has room for a row of places."""
_CLEAR = 0.13

Bands = dict[int, tuple[float, float]]


@dataclass(frozen=True)
class Divide:
    place: int
    picture: str
    beyond: frozenset[int]
    """The places that are reached through it."""
    depth: float
    """As a share of the way from the way in to the far end."""

    def bands(self, bands: Bands) -> Bands:
        """The zones' own, kept to the right side of it."""

        def clipped(place: int, share: float) -> float:
            if place in self.beyond:
                return max(share, self.depth + _CLEAR)
            return self.depth if place == self.place else min(share, self.depth - _CLEAR)

        return {place: (clipped(place, low), clipped(place, high)) for place, (low, high) in bands.items()}


def divide_in(
    pictures: list[str], needs: list[frozenset[str]], walks: dict[int, list[int]], graph: "nx.Graph[int]"
) -> Divide | None:
    """The one with most behind it. `walks` lead from the way in to each place."""
    found = []
    for place in (place for place in walks if place and pictures[place] in _DIVIDING):
        if "crossing" not in needs[place] and pictures[place] != "dry-bed":
            continue
        near = nx.node_connected_component(graph.subgraph(set(graph) - {place}), 0)
        beyond = (set(walks) - near - {place}) or {it for it, walk in walks.items() if place in walk[:-1]}
        # Below a gorge, each place by the river needs a length of it.
        beside = sum("river" in needs[it] for it in walks if it not in beyond) * (pictures[place] == "gorge")
        share = (len(walks) - len(beyond) - 0.7 + 1.6 * beside) / len(walks)
        if beyond:
            found.append(Divide(place, pictures[place], frozenset(beyond), sorted((*_DEPTHS, share))[1]))
    return max(found, key=lambda it: len(it.beyond), default=None)
