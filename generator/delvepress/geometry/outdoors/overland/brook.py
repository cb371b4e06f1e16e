"""The stream that joins a place tagged `source` to one tagged `mouth`."""

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import Course, Land
from delvepress.geometry.outdoors.curves import dot, dots, nearest_on, stored, unit
from delvepress.geometry.outdoors.detour import detour
from delvepress.geometry.outdoors.overland.ground import Placed
from delvepress.geometry.outdoors.water import rivers, still_water

_BESIDE = 21
"""It passes this far from the two places, so that their ways meet on dry land."""


def add_brook(land: Land, places: Placed, ways: BaseGeometry) -> None:
    """It keeps off other places, crosses as few ways as it can, and runs on into the sea if that is near."""
    source, mouth = (next((at for at, needs in places if end in needs), None) for end in ("source", "mouth"))
    if source is None or mouth is None or source == mouth:
        return
    sea = still_water(land)
    is_coastal = sea.dwithin(dot(mouth), 40)
    seaward = unit(nearest_on(sea, mouth) - mouth) if is_coastal else unit(mouth - source)
    barred = shapely.union_all(
        [dot(at).buffer(_BESIDE - 6 if at in (source, mouth) else 30, quad_segs=3) for at, _ in places]
    )

    def clearest(around: complex, headings: list[complex], other: complex) -> complex:
        spots = [around + heading * _BESIDE for heading in headings]
        room = shapely.distance(ways, dots(spots)).clip(max=14).tolist()
        return max(zip(room, spots, strict=True), key=lambda pair: pair[0] * 4 - abs(pair[1] - other))[1]

    start = clearest(source, [1j ** (step / 3) for step in range(12)], mouth)
    end = clearest(mouth, [seaward * 1j, seaward * -1j], source)
    tolls: list[tuple[BaseGeometry, float]] = [
        (ways.buffer(11), 14.0),
        (sea.buffer(16), 12.0),
        (rivers(land).buffer(10), 30.0),
    ]
    if path := detour(start, end, (0, 0, *land.size), [barred], tolls):
        shore = nearest_on(sea, end) if is_coastal else end
        land.courses.append(Course(kind="river", width=8, path=stored([*path, shore, shore + seaward * 8])))
