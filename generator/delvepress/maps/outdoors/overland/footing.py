"""The ground that a keyed picture stands on, so that it is part of the land and not a badge on it."""

import numpy as np
import shapely
from shapely.affinity import scale
from shapely.geometry.base import BaseGeometry

from delvepress.geometry.outdoors.curves import area, dot, smooth, stored
from delvepress.geometry.outdoors.pictures import IN_THE_WATER
from delvepress.maps.ink.art import ruled
from delvepress.maps.jitter import hand
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.scene import Scene
from delvepress.maps.view import lines_of


def footing(scene: Scene) -> BaseGeometry:
    """One patch takes in a place and the small things by it."""
    patches: list[BaseGeometry] = []
    for name, place in scene.places.items():
        if place.picture in IN_THE_WATER or place.is_flat:
            continue
        wobble = hand(name, "footing")
        rim = np.exp(1j * np.arange(11) * np.pi / 5.5) * [wobble.uniform(0.8, 1.15) for _ in range(11)]
        ring = stored(place.at + 3 + 5j + rim.real * 36 + rim.imag * 15j)
        patches.append(area(smooth(ring, close=True)))
    patches += [scale(dot(at + size * 0.3j).buffer(size * 0.7), 1, 0.45) for _, at, size in scene.beside]
    joined = shapely.union_all([shapely.Polygon(), *patches]).buffer(6, quad_segs=3).buffer(-6, quad_segs=3)
    return joined.difference(shapely.union_all([scene.gulfs, scene.crags]))


def paint_footing(scene: Scene, canvas: Canvas) -> str:
    """Trodden earth, stippled: level strokes would read as water."""
    if scene.motif.is_built or (ground := footing(scene)).is_empty:
        return ""
    style, rules = canvas.style, lines_of(ruled(ground, 2.6))
    tint = canvas.fill(ground.buffer(-1), style.tint(0.16)) if style.name == "classic" else ""
    return tint + "".join(
        canvas.stroke(rules[row::3], style.ink, 0.7, pattern)
        for row, pattern in enumerate(((0, 4, 0, 7), (0, 6.5, 0, 3), (0, 5, 0, 9)))
    )
