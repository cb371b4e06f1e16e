"""The rope, wire or flume that joins two places: a thin line on the referee's map."""

import shapely

from delvepress.geometry.outdoors.curves import corners, dots, line, smooth, stored
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.scene import Scene

_BOWS = (0, 0.16, -0.16, 0.3, -0.3, 0.45, -0.45)


def conduits_on(scene: Scene) -> list[tuple[str, shapely.LineString]]:
    """Each one's name and course, which is bowed to keep off ways and other places."""
    found: list[tuple[str, shapely.LineString]] = []
    for it in scene.storey.conduits:
        if it.here.id < it.there.id and it.there.id in scene.places:
            ends = [scene.places[room.id] for room in (it.here, it.there)]
            start, end = (place.middle for place in ends)
            own = shapely.union_all([place.outline.buffer(-5) for place in ends])
            others = [place.outline for place in scene.places.values() if place not in ends]
            clutter = shapely.union_all(
                [*others, scene.paving.buffer(2), *(laid.buffer(5) for _, laid in found)]
            ).union(scene.frame.buffer(200) - scene.frame)
            bows = [
                line(smooth(stored([start, (start + end) / 2 + (end - start) * bow * 1j, end]), rounds=4))
                for bow in (_BOWS if start != end else ())
            ]
            curves = [max(shapely.get_parts(bow - own), key=lambda part: part.length) for bow in bows]
            if curves := [curve for curve in curves if curve.length]:
                found.append((it.name, min(curves, key=lambda c: c.length + 4 * (c & clutter).length)))
    return found


def paint_conduits(curves: list[shapely.LineString], canvas: Canvas) -> str:
    style = canvas.style
    knots = [knot.buffer(1.9, quad_segs=3) for curve in curves for knot in dots(corners(curve)[[0, -1]])]
    return (
        canvas.stroke(curves, style.paper, 3.4)
        + canvas.stroke(curves, style.ink, 1, (7, 2, 0.5, 2))
        + canvas.fill(knots, style.paper, 1)
    )
