"""Ridges with sheer sides, and ravines."""

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import DEEP
from delvepress.geometry.outdoors.curves import along, dashes
from delvepress.geometry.outdoors.water import course_line, courses
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.scene import Scene

_RISE, _FLANK = 11, 3.5


def top_of(crags: BaseGeometry) -> BaseGeometry:
    """It is set in from the flanks too, or a cliff that ran north would have no face."""
    shifts = ((0, 0), (0, -_RISE), (_FLANK, -2), (-_FLANK, -2))
    return shapely.intersection_all([translate(crags, *shift) for shift in shifts])


def paint_cliffs(canvas: Canvas, crags: BaseGeometry) -> str:
    """A flat top on a fluted face, which keep within the ground that they stand on."""
    if crags.is_empty:
        return ""
    style = canvas.style
    top = top_of(crags)
    left, upper, right, lower = crags.bounds
    xs = np.arange(left, right, 3.4)
    xs += np.sin(xs * 1.7)
    flutes = dashes(xs + upper * 1j, xs + lower * 1j).intersection(crags.difference(top))
    return (
        canvas.fill(crags, style.grey(0.3) if style.name != "plain" else style.paper, 1.2)
        + canvas.stroke(flutes, style.ink, 0.55)
        + canvas.fill(top, style.paper, 1)
    )


def paint_ravines(scene: Scene, canvas: Canvas) -> str:
    """Two banks, ticked on their inner sides. A deep one is in shadow."""
    body, style = "", canvas.style
    for course in courses(scene.land, "ravine"):
        curve, half = course_line(course), course.width / 2
        at, heading = along(curve, np.arange(0, curve.length, 3.8))
        reach = half * (0.55 + 0.12 * np.sin(np.arange(len(at)) * 2.1))
        ticks = [dashes(at + heading * side * half, at + heading * side * reach) for side in (1j, -1j)]
        is_dark = course.width > DEEP and style.name != "plain"
        body += canvas.fill(curve.buffer(half), style.grey(0.42) if is_dark else style.paper, 1.2)
        body += canvas.stroke(ticks, style.ink, 0.6) + canvas.stroke(curve, style.ink, 0.8, (0, 5, 0, 9))
    return body
