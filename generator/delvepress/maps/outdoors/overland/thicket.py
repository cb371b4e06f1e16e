"""The thorn that keeps travellers to the trails."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.geometry.outdoors.curves import along, dashes, line
from delvepress.maps.outdoors.canvas import Canvas

_CANE = np.array(
    [-5 + 2j, -3 - 1j, -4.6 - 2.6j, -3 - 1j, -2j, -4.2j, -2j, 3 - 1j, 4.6 - 2.6j, 3 - 1j, 4.4 + 2j]
)


def _tangle(canvas: Canvas, ground: BaseGeometry) -> str:
    """A tangle of arching canes, for thorn that a story has asked for."""
    if ground.is_empty:
        return ""
    left, top, right, bottom = ground.bounds
    spots = (np.arange(left, right, 9.5) + np.arange(top, bottom, 7.5)[:, None] * 1j).ravel()
    spots += 4 * np.sin(spots.imag * 2.3 + spots.real * 0.7) + 3j * np.sin(spots.real * 1.9 + spots.imag)
    spots = spots[shapely.contains_xy(ground.buffer(-1.5), spots.real, spots.imag)]
    turns = np.exp(1j * np.sin(spots.real * 3.1 + spots.imag * 5.3) * 0.9)
    canes = spots[:, None] + turns[:, None] * _CANE
    lines = list(map(line, canes))
    tint = canvas.fill(ground, canvas.style.grey(0.2), 0.5) if canvas.style.name != "plain" else ""
    return tint + canvas.stroke(lines, canvas.style.ink, 0.55)


def paint_thicket(canvas: Canvas, ground: BaseGeometry, brambles: BaseGeometry | None = None) -> str:
    """A tint, with a barbed edge. `brambles` are the thickest part of it."""
    if ground.is_empty:
        return ""
    style, barbs = canvas.style, []
    for ring in shapely.get_rings(shapely.get_parts(ground)):
        at, heading = along(ring, np.arange(0, ring.length, 4.2))
        slant = heading * np.where(np.arange(len(at)) % 2, 1 + 1.6j, -1 + 1.6j)
        barbs.append(dashes(at - slant, at + slant))
    tint = canvas.fill(ground, style.grey(0.09)) if style.name != "plain" else ""
    tint += _tangle(canvas, brambles) if brambles else ""
    return tint + canvas.stroke([ground.boundary, *barbs], style.grey(0.7), 0.5)
