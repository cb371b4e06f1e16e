"""The thorn that keeps travellers to the trails."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.geometry.outdoors.curves import along, dashes
from delvepress.maps.outdoors.canvas import Canvas


def paint_thicket(canvas: Canvas, ground: BaseGeometry) -> str:
    """A tint, with a barbed edge."""
    if ground.is_empty:
        return ""
    style, barbs = canvas.style, []
    for ring in shapely.get_rings(shapely.get_parts(ground)):
        at, heading = along(ring, np.arange(0, ring.length, 4.2))
        slant = heading * np.where(np.arange(len(at)) % 2, 1 + 1.6j, -1 + 1.6j)
        barbs.append(dashes(at - slant, at + slant))
    tint = canvas.fill(ground, style.grey(0.09)) if style.name != "plain" else ""
    return tint + canvas.stroke([ground.boundary, *barbs], style.grey(0.7), 0.5)
