"""Keyed places that a layout gave a size: each is drawn to fill its box."""

import numpy as np
import shapely

from delvepress.geometry.outdoors.curves import dots
from delvepress.geometry.outdoors.pictures import pictures_of
from delvepress.geometry.outdoors.streets.plots import FENCED, STRETCHES
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.scene import Place, Scene
from delvepress.maps.outdoors.streets.landmarks import landmark_of_size
from delvepress.maps.outdoors.waterside import wheel_side
from delvepress.maps.pictograms import pictogram
from delvepress.maps.pictograms.sprites import Stamps

_IN_ROWS = {"tent": 24, "hut": 26, "house": 30, "shop": 30, "mausoleum": 30, "wagon": 30, "orchard": 30}
"""How far apart they stand, in a box that has room for several."""
_LEAST, _MOST = 26, 62


def stand_sized(place: Place, scene: Scene, canvas: Canvas, stamps: Stamps, is_flat: bool) -> None:
    assert place.sides
    picture, motif = place.picture, scene.motif
    has_a_centre = len(pictures_of(place.room, motif.name)) > 1
    if picture in STRETCHES or (picture == "yard" and (scene.from_above or has_a_centre)):
        return
    wheel = wheel_side(scene, place)
    facing = wheel * 1j if wheel else place.facing
    sides = place.sides[::-1] if abs((facing / place.facing).imag) > 0.5 else place.sides
    if is_flat and (roofs := landmark_of_size(picture, motif, has_a_centre, *sides)):
        stamps.add(roofs, canvas.point(place.middle), facing * 100 * canvas.unit, keyed=True)
        return
    left, top, right, bottom = place.outline.bounds
    spots, size = [place.middle], min(max(min(right - left, bottom - top) * 1.05, _LEAST), _MOST)
    if picture in FENCED or picture not in (*_IN_ROWS, "gatehouse", "church", "pavilion", "hall", "barn"):
        size = min(size, 30 if picture in FENCED else 44)
    if (pitch := _IN_ROWS.get(picture)) and max(place.sides) >= pitch * 2.4:
        x, y = (
            np.linspace(low, high, 2 * max(int((high - low) / pitch), 1) + 1)[1::2]
            for low, high in ((left, right), (top, bottom))
        )
        every = (x + y[:, None] * 1j).ravel()
        ways = shapely.MultiLineString([way.curve for way in scene.ways])
        spots, size = every[~shapely.dwithin(ways, dots(every), 6)].tolist() or spots, pitch
    for at in spots:
        sprite = pictogram(picture, motif.name, scene.is_by_a_lake(at))
        sprite = sprite.mirrored() if wheel and wheel.real < 0 else sprite
        stamps.add(sprite, canvas.point(at + size * 0.3j), size * canvas.unit, keyed=True)
