"""Draws yards and churchyards, with a gateway wherever a way comes in."""

import numpy as np
import shapely

from delvepress.geometry.outdoors.curves import dot, dots
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.crossings import fence
from delvepress.maps.outdoors.scene import Scene
from delvepress.maps.outdoors.streets.paving import street_colour
from delvepress.maps.pictograms.parts import headstone
from delvepress.maps.pictograms.sprites import Stamps

_HEADSTONE = headstone(0).at(0, 0, 2.3)


def paint_yards(scene: Scene, canvas: Canvas, stamps: Stamps) -> str:
    body = ""
    for ground in scene.grounds:
        # A locked part has a fence of its own.
        gaps = shapely.union_all(
            [scene.paving.buffer(1.5), *(it.ground.buffer(3) for it in scene.enclosures)]
        )
        if not ground.has_graves:
            body += canvas.fill(ground.shape, street_colour(canvas.style, 1 if scene.land.laid_out else 3))
        elif scene.land.laid_out:
            body += canvas.fill(ground.shape, street_colour(canvas.style, 0.5))
        standing = shapely.line_merge(ground.shape.boundary.difference(gaps))
        body += "".join(fence(canvas, piece) for piece in shapely.get_parts(standing) if piece.length > 3)
        if ground.has_graves:
            left, top, right, bottom = ground.shape.bounds
            spots = (np.arange(left, right, 9) + np.arange(top, bottom, 10)[:, None] * 1j).ravel()
            stood = (dot(it.middle).buffer(12) if it.sides else it.outline for it in scene.places.values())
            taken = shapely.union_all(
                [scene.paving, *stood, *(dot(at).buffer(5) for _, at, _ in scene.beside)]
            )
            free = ground.shape.buffer(-5).difference(taken.buffer(4))
            for at in spots[shapely.contains(free, dots(spots))].tolist():
                if canvas.shows(at, 8):
                    stamps.add(_HEADSTONE, canvas.point(at + 3j), 7 * canvas.unit)
    return body
