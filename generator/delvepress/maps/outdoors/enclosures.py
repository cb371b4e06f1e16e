"""The fence round whatever a locked way shuts off, so that no one can simply walk round the gate."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import networkx as nx
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.geometry.outdoors.curves import along, corners, dot, dots

_MARGIN = 8
"""Between a fence and what it holds."""
_VERGE = 1.5
"""Between a fence and what it shuts out."""


@dataclass(frozen=True)
class Strip:
    """A way that anyone can see."""

    curve: BaseGeometry
    width: float
    ends: tuple[str, ...]
    locked: bool


@dataclass(frozen=True)
class Enclosure:
    ground: BaseGeometry
    holds: frozenset[str]
    gates: dict[tuple[str, ...], tuple[complex, complex]]
    """By the ends of each locked way: where it meets the fence, and the heading of the fence there."""


def enclosures(plots: Mapping[str, BaseGeometry], strips: Sequence[Strip], way_in: str) -> list[Enclosure]:
    """`plots` are the ground of each place. A lock that an open way goes round gets no fence."""
    if not any(strip.locked for strip in strips):
        return []
    graph = nx.Graph(strip.ends for strip in strips if len(strip.ends) == 2 and not strip.locked)
    graph.add_nodes_from(plots)
    return [
        enclosure
        for shut in nx.connected_components(graph)
        if way_in not in shut
        for enclosure in _enclose(frozenset(shut), plots, strips)
    ]


def _enclose(
    shut: frozenset[str], plots: Mapping[str, BaseGeometry], strips: Sequence[Strip]
) -> Iterator[Enclosure]:
    gated = [strip for strip in strips if len(strip.ends) == 2 and len(shut.intersection(strip.ends)) == 1]
    if not gated:
        return
    own = shapely.union_all(
        [
            *(plot for name, plot in plots.items() if name in shut),
            *(
                strip.curve.buffer(strip.width / 2, quad_segs=2)
                for strip in strips
                if len(strip.ends) == 2 and shut.issuperset(strip.ends)
            ),
        ]
    )
    hull, box = own.convex_hull, shapely.oriented_envelope(own)
    is_square = hull.area > box.area * 0.82
    roomy = (box if is_square else hull).buffer(_MARGIN, join_style="mitre", mitre_limit=1.5)
    others = [plot for name, plot in plots.items() if name not in shut]
    others += [
        strip.curve.buffer(strip.width / 2, quad_segs=2) for strip in strips if shut.isdisjoint(strip.ends)
    ]
    outside = shapely.union_all([other for other in others if roomy.dwithin(other, _VERGE)])
    free = roomy.difference(outside.buffer(_VERGE, quad_segs=2))
    # Opening it takes off the slivers that run between its neighbours.
    free = free.buffer(-4, join_style="mitre").buffer(4, join_style="mitre").intersection(free)
    whole = max(shapely.get_parts(free.union(own.buffer(1, quad_segs=1))), key=lambda it: (it & own).area)
    ground = shapely.Polygon(whole.exterior).simplify(0.8)
    fence, gates = ground.boundary, {}
    for strip in gated:
        met = strip.curve.intersection(fence)
        if not met.is_empty:
            start = dot(complex(*strip.curve.coords[0 if strip.ends[1] in shut else -1]))
            first = min(dots(corners(met)), key=start.distance)
            (at,), (heading,) = along(fence, [fence.project(first)])
            gates[strip.ends] = complex(at), complex(heading)
    if gates:
        yield Enclosure(ground, shut, gates)
