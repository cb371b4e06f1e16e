"""The way that a rope or a wire takes: along the walls, and through the doorways."""

import heapq
from itertools import count

import numpy as np
import shapely

from delvepress.maps.pen import Box
from delvepress.maps.plan.scene import Scene

_STEP = 0.25
"""A wall between two rooms lies on a whole number, so no step goes over it."""
_HEADINGS = (1 + 0j, -1 + 0j, 1j, -1j)
_BEND, _OFF_THE_WALL = 1.2, 0.15


def by_the_doorways(scene: Scene, start: complex, end: complex, span: Box) -> list[complex]:
    """Nothing, if there is no way within `span`."""
    floor = scene.floor.intersection(shapely.box(*span))
    left, top, right, bottom = np.floor(span)
    x, y = np.meshgrid(np.arange(left, right + 1, _STEP), np.arange(top, bottom + 1, _STEP))
    inside, out_on_the_floor = (
        set((x + 1j * y)[shapely.contains_xy(floor.buffer(-margin, quad_segs=1), x, y)].tolist())
        for margin in (0.07, 0.4)
    )
    places = sorted(inside, key=lambda at: (at.real, at.imag))
    if not places:
        return []
    first, last = (min(places, key=lambda at: abs(at - goal)) for goal in (start, end))
    order, seen = count(), set()
    waiting: list[tuple[float, int, complex, complex, list[complex]]] = [(0, next(order), first, 0, [])]
    while waiting:
        cost, _, here, heading, bends = heapq.heappop(waiting)
        if here == last:
            return list(dict.fromkeys([start, *bends, last, end]))
        if (here, heading) in seen:
            continue
        seen.add((here, heading))
        for way in _HEADINGS:
            there, is_bend = here + way * _STEP, way != heading
            if there in inside and way != -heading and (there, way) not in seen:
                more = _STEP + _BEND * is_bend + _OFF_THE_WALL * (there in out_on_the_floor)
                heapq.heappush(waiting, (cost + more, next(order), there, way, bends + [here] * is_bend))
    return []
