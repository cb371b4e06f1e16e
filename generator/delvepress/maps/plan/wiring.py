"""The way that a rope or a wire takes: along the walls, and through the doorways."""

import heapq
from itertools import count

import numpy as np
import shapely

from delvepress.maps.pen import Box
from delvepress.maps.plan.scene import Scene

_STEP = 0.5
_HEADINGS = (1 + 0j, -1 + 0j, 1j, -1j)
_BEND, _OFF_THE_WALL = 1.2, 0.5


def by_the_doorways(scene: Scene, start: complex, end: complex, span: Box) -> list[complex]:
    """Nothing, if there is no way within `span`."""
    floor = scene.floor.intersection(shapely.box(*span))
    left, top, right, bottom = np.floor(span)
    x, y = np.meshgrid(np.arange(left, right + 1, _STEP / 2), np.arange(top, bottom + 1, _STEP / 2))
    inside, out_on_the_floor = (
        set((x + 1j * y)[shapely.contains_xy(floor.buffer(-margin, quad_segs=1), x, y)].tolist())
        for margin in (0.1, 0.45)
    )
    # A wall between two rooms lies on a whole number, so it is always met halfway through a step.
    places = sorted(
        (at for at in inside if at.real % _STEP and at.imag % _STEP), key=lambda at: (at.real, at.imag)
    )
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
            if there in inside and (here + there) / 2 in inside:
                more = _STEP + _BEND * is_bend + _OFF_THE_WALL * (there in out_on_the_floor)
                heapq.heappush(waiting, (cost + more, next(order), there, way, bends + [here] * is_bend))
    return []
