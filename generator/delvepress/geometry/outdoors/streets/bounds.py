"""What the walls and the ground of a laid-out settlement shut in."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import Land
from delvepress.geometry.outdoors.curves import dots
from delvepress.geometry.outdoors.water import WALLS, course_line, courses, patch_shape


def walled_in(land: Land, places: Sequence[complex]) -> tuple[BaseGeometry | None, BaseGeometry]:
    """All that is within the outer wall, if one goes round most of the places; and the compounds."""
    lines = [course_line(it) for it in courses(land, *WALLS, "fence", "hedge")]
    rings = [shapely.Polygon(it.coords).buffer(0) for it in lines if it.is_closed and len(it.coords) > 3]
    outer = [it for it in rings if 3 * shapely.dwithin(it, dots(places), 8).sum() > 2 * len(places)]
    compounds = shapely.union_all([shapely.Polygon(), *(it for it in rings if it not in outer)])
    return max(outer, key=lambda it: it.area, default=None), compounds


def built_and_open(land: Land) -> tuple[BaseGeometry, BaseGeometry]:
    """The ground that the layout says is `built`, and all that it says is something else."""
    built: BaseGeometry = shapely.Polygon()
    unbuilt: BaseGeometry = shapely.Polygon()
    for patch in land.patches:
        shape = patch_shape(patch)
        built, unbuilt = (
            (built | shape, unbuilt - shape) if patch.kind == "built" else (built - shape, unbuilt | shape)
        )
    return built, unbuilt
