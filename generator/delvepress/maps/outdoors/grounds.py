"""Yards and churchyards: walled ground that the ways run through."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.geometry.outdoors.curves import dot
from delvepress.geometry.outdoors.streets.plots import FENCED

_FURTHEST_CHURCH = 100


@dataclass(frozen=True)
class Ground:
    shape: BaseGeometry
    has_graves: bool = False


def grounds_of(
    plots: Mapping[str, tuple[str, complex, BaseGeometry]], joined: Sequence[tuple[str, ...]]
) -> list[Ground]:
    """Each of `plots` is a place's picture, where its ways meet, and its outline."""
    found = [Ground(outline) for picture, _, outline in plots.values() if picture == "yard"]
    for ends in joined:
        pictures, spots, outlines = zip(*(plots[end] for end in ends), strict=True)
        if sorted(pictures) == ["church", "graves"] and abs(spots[0] - spots[1]) < _FURTHEST_CHURCH:
            own = shapely.union_all([*outlines, *(dot(at).buffer(9, quad_segs=2) for at in spots)])
            others = shapely.union_all(
                [plot[2].buffer(4) for name, plot in plots.items() if name not in ends]
            )
            free = own.convex_hull.simplify(3).buffer(10, join_style="bevel").difference(others)
            found.append(Ground(max(shapely.get_parts(free), key=lambda part: part.area), has_graves=True))
    return found


def given_grounds(boxes: Iterable[tuple[str, BaseGeometry]]) -> list[Ground]:
    """Each of `boxes` is a place's picture and its outline."""
    return [Ground(outline, picture == "graves") for picture, outline in boxes if picture in FENCED]
