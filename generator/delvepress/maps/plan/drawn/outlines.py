"""The shapes that an author can ask for by `outline`, at any size.

Each is given its bounds about the origin, with its back to the top, and gives its parts by layer.
"""

from collections.abc import Callable, Iterator
from itertools import product

import shapely
from shapely.affinity import scale
from shapely.geometry.base import BaseGeometry

from delvepress.maps.ink.art import ruled, spaced
from delvepress.maps.pen import Box, grown
from delvepress.maps.symbols.piece import Stands

Parts = Iterator[tuple[str, BaseGeometry]]
_GAP = 0.32
"""Half the width of a booth's door, or of a hole in a wall."""


def _line(*points: tuple[float, float]) -> BaseGeometry:
    return shapely.LineString(points)


def _oval(box: Box) -> BaseGeometry:
    return scale(shapely.Point(0, 0).buffer(1, quad_segs=8), box[2], box[3])


def _dashes(line: BaseGeometry, pitch: float, share: float = 0.5) -> BaseGeometry:
    steps = spaced(0, line.length, pitch)
    return shapely.MultiLineString(
        [[line.interpolate(at + way * pitch * share / 2) for way in (-1, 1)] for at in steps]
    )


def _block(box: Box) -> Parts:
    yield "body", shapely.box(*box)


def _round(box: Box) -> Parts:
    yield "body", _oval(box)


def _counter(box: Box) -> Parts:
    yield from _block(box)
    yield "fine", _line((box[0], box[3] - 0.1), (box[2], box[3] - 0.1))


def _booth(box: Box) -> Parts:
    """Its sides run on until they meet the room's wall."""
    left, top, right, bottom = box
    gap = min(_GAP, right * 0.5)
    for side, jamb in ((left, -gap), (right, gap)):
        wall = _line((side, top - 0.8), (side, bottom), (jamb, bottom))
        yield "solid", wall.buffer(0.03, cap_style="flat", join_style="mitre")
    yield "door", shapely.box(-gap, bottom - 0.08, gap, bottom + 0.08)


def _flue(box: Box) -> Parts:
    yield "solid", shapely.box(*box)
    yield "door", _oval(grown(box, -min(box[2:]) * 0.3))


def _waterfall(box: Box) -> Parts:
    left, top, right, bottom = box
    foam = [shapely.Point(x, bottom - 0.2).buffer(0.2, quad_segs=4) for x in spaced(left, right, 0.28)]
    yield "water", shapely.box(left + 0.06, top - 0.8, right - 0.06, bottom - 0.2)
    for x in spaced(left + 0.06, right - 0.06, 0.13):
        yield "trim", _line((x, top - 0.8), (x, bottom - 0.3))
    yield "top", shapely.union_all(foam)


def _barrier(box: Box) -> Parts:
    yield from _block(box)
    yield "fine", ruled(shapely.box(*box), 0.2, 1 + 1j)


def _gate(box: Box) -> Parts:
    yield "fine", _line((box[0], 0), (box[2], 0))
    for x in spaced(box[0], box[2], 0.24):
        yield "solid", shapely.Point(x, 0).buffer(0.05, quad_segs=2)


def _wall(box: Box) -> Parts:
    yield "solid", shapely.box(*box)


def _breach(box: Box) -> Parts:
    left, top, right, bottom = box
    gap = min(_GAP, right * 0.5)
    for end, way in ((left, -1), (right, 1)):
        edge = [((gap + 0.12) * way, top), (gap * way, top / 3), ((gap + 0.1) * way, 0), (gap * way, bottom)]
        yield "solid", shapely.Polygon([(end, top), *edge, (end, bottom)])
    for x, y in ((-0.25, 0.27), (0.05, 0.34), (0.3, 0.24)):
        yield "top", shapely.Point(x, y).buffer(0.07, quad_segs=1)


def _hatched(box: Box) -> Parts:
    yield "ripple", shapely.box(*box).exterior
    yield "ripple", ruled(shapely.box(*box), 0.24, 1 + 1j)


def _dotted(box: Box) -> Parts:
    yield "ripple", _dashes(shapely.box(*box).exterior, 0.2)
    pitch = max(0.2, max(box[2:]) / 25)
    dots = [
        (x + pitch * (0.25 if row % 2 else -0.25), y)
        for row, y in enumerate(spaced(box[1], box[3], pitch))
        for x in spaced(box[0], box[2], pitch)
    ]
    yield "ripple", shapely.MultiLineString([[(x - 0.02, y), (x + 0.02, y)] for x, y in dots])


def _tiles(box: Box) -> Parts:
    pitch = max(0.5, max(box[2:]) / 16)
    columns, rows = spaced(box[0], box[2], pitch), spaced(box[1], box[3], pitch)
    across, down = box[2] / len(columns), box[3] / len(rows)
    for (column, x), (row, y) in product(enumerate(columns), enumerate(rows)):
        if (column + row) % 2:
            yield "water", shapely.box(x - across, y - down, x + across, y + down)
    yield "ripple", shapely.box(*box).exterior


def _ring(box: Box) -> Parts:
    yield "line", _dashes(_oval(box).boundary, 0.16, 0.1)


def _pit(box: Box) -> Parts:
    yield "under", shapely.box(*box)
    yield "solid", shapely.box(*grown(box, -min(0.1, min(box[2:]) / 3)))


def _ledge(box: Box) -> Parts:
    """The ticks are on its lower side."""
    edge = shapely.box(*box)
    yield "carpet", edge
    yield "trim", edge.exterior
    for x, side in product(spaced(box[0], box[2], 0.18), (-1, 1)):
        yield "trim", _line((x, side * box[3]), (x, side * (box[3] + 0.14)))
    for y, side in product(spaced(box[1], box[3], 0.18), (-1, 1)):
        yield "trim", _line((side * box[2], y), (side * (box[2] + 0.14), y))


def _overhead(box: Box) -> Parts:
    yield "line", _dashes(_oval(box).boundary, 0.26)
    x, y = box[2] * 0.7, box[3] * 0.7
    for side in (-1, 1):
        yield "fine", _dashes(_line((-x, side * y), (x, -side * y)), 0.2)


def _plank(box: Box) -> Parts:
    yield "door", shapely.box(*box)
    for x in spaced(box[0], box[2], 0.3) if box[3] > 0.22 else ():
        yield "line", _line((x, box[1]), (x, box[3]))


def _cord(box: Box) -> Parts:
    yield "line", _line((box[0], 0), (box[2], 0))


def _trail(box: Box) -> Parts:
    for step, x in enumerate(spaced(box[0], box[2], 0.32)):
        y = 0.08 if step % 2 else -0.08
        yield "block", _line((x - 0.04, y), (x + 0.04, y)).buffer(0.04, quad_segs=2)


def _spot(box: Box) -> Parts:
    x, y = box[2] * 0.7, box[3] * 0.7
    for layer, side in product(("halo", "ring"), (-1, 1)):
        yield layer, _line((-x, side * y), (x, -side * y))


OUTLINES: dict[str, tuple[float, float, Stands, Callable[[Box], Parts]]] = {
    "block": (1.6, 0.9, "centre", _block),
    "long": (2.3, 0.6, "centre", _block),
    "round": (1.3, 1.3, "centre", _round),
    "small": (0.6, 0.45, "centre", _block),
    "counter": (2.2, 0.5, "centre", _counter),
    "booth": (1.6, 1.2, "corner", _booth),
    "flue": (0.55, 0.55, "wall", _flue),
    "waterfall": (1.2, 0.8, "wall", _waterfall),
    "barrier": (2, 0.22, "centre", _barrier),
    "gate": (2, 0.16, "centre", _gate),
    "wall": (2, 0.16, "centre", _wall),
    "breach": (2, 0.2, "centre", _breach),
    "hatched": (1.5, 1.5, "centre", _hatched),
    "dotted": (1.5, 1.5, "centre", _dotted),
    "tiles": (2, 2, "centre", _tiles),
    "ring": (1.5, 1.5, "centre", _ring),
    "pit": (1.3, 1.3, "centre", _pit),
    "ledge": (1.8, 1.3, "wall", _ledge),
    "overhead": (1.1, 1.1, "centre", _overhead),
    "plank": (2, 0.26, "centre", _plank),
    "line": (2, 0.1, "centre", _cord),
    "trail": (2, 0.25, "centre", _trail),
    "spot": (0.32, 0.32, "anywhere", _spot),
    "panel": (0.85, 0.17, "wall", _block),
}
"""The usual width and depth of each, and where it stands if nothing is said."""
