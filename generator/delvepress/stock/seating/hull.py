"""A hull round rooms that have been drawn in line, with the bow to the north."""

from itertools import count

import shapely

from delvepress.adventure.model import Region
from delvepress.adventure.places import Rect
from delvepress.adventure.structure import Fixture, Structure
from delvepress.geometry import grid
from delvepress.source.vocabulary import IN_SPACE

_BELL = 3
"""How many squares of the stern make room for an engine."""


def fit_hull(region: Region, motif: str) -> None:
    """The least symmetrical outline with no hollows, but for a bay at a spacecraft's way in."""
    rects = [grid.rect_of(room) for room in region.rooms]
    paths = [link.path for link in region.links] + [it.path for it in region.openings[1:]]
    rects += [(*square, 1, 1) for path in paths for square in grid.traced(path)]
    bow, stern = min(rects, key=lambda it: it[1]), max(rects, key=lambda it: it[1] + it[3])
    axis, end = stern[0] + stern[2] / 2, stern[1] + stern[3]
    corners = [(x + dx, y + dy) for x, y, width, height in rects for dx in (0, width) for dy in (0, height)]
    nose = axis - 1, bow[1] - (bow[2] + 1) // 3
    hull = shapely.MultiPoint(
        [it for x, y in (*corners, nose) for it in ((x, y), (2 * axis - x, y))]
    ).convex_hull
    left, top, right, bottom = map(int, hull.buffer(1).bounds)
    door = grid.Port.of(region.openings[0].path)
    bay = _box(grid.union((door.x + door.dx, door.y - 1, 1, 3), (*door.ahead(right - left), 1, 1)))
    cut = hull.difference(bay.difference(shapely.union_all([_box(it) for it in rects])))
    if motif not in IN_SPACE:
        # A gangway runs out to the side.
        cut, steps = (
            hull,
            next(n for n in count(1) if not hull.contains(_box((*door.ahead(n), 1, 1)).centroid)),
        )
        region.openings[0].path += [door.ahead(steps)] * (steps > 1)
    outline = max(shapely.get_parts(cut), key=lambda part: part.area).exterior.coords[:-1]
    region.structure = Structure(
        floors={1: [(left, top, right - left, bottom - top)]},
        outline=[(round(x, 2), round(y, 2)) for x, y in outline],
        has_voids=True,
    )
    width = hull.intersection(shapely.LineString([(left, end), (right, end)])).length
    bells = min(max(int(width // _BELL), 1), 3) * (motif == "starship")
    region.fixtures = [
        Fixture(
            kind="engine",
            at=(round(axis + (n - (bells - 1) / 2) * width / bells, 2), end),
            size=width / bells,
        )
        for n in range(bells)
    ]


def _box(rect: Rect) -> shapely.Polygon:
    x, y, width, height = rect
    return shapely.box(x, y, x + width, y + height)
