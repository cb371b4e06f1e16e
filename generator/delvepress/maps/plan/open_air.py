"""The outdoor rooms of a round tower, whose floors are not their rects."""

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.maps.plan.scene import Chamber
from delvepress.maps.plan.shapes import SEAM
from delvepress.maps.storeys import Storey

TOWER_WALL = 0.62


def fit_open_air(chambers: list[Chamber], hull: BaseGeometry, storey: Storey) -> None:
    """A gallery goes right round the lantern, and a landing stops at the foot of the wall."""
    has_lantern = any(it.kind == "lantern" and it.level == storey.level for it in storey.region.fixtures)
    for chamber in (chamber for chamber in chambers if "outdoor" in chamber.room.tags):
        if has_lantern:
            others = shapely.union_all([other.outline for other in chambers if other is not chamber])
            floor = hull.difference(others.buffer(2 * SEAM, join_style="mitre"))
        elif not hull.contains(chamber.outline.centroid):
            floor = chamber.outline.difference(hull.buffer(TOWER_WALL))
        else:
            continue
        if not floor.is_empty:
            chamber.outline = max(shapely.get_parts(floor), key=lambda part: part.area)
            chamber.is_trimmed = True
