"""The lines that only a story's layout draws: fences, unkeyed roads, tunnels and snares."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import HIDDEN_COURSES
from delvepress.geometry.outdoors.curves import along, dashes, dots
from delvepress.geometry.outdoors.water import course_line, courses
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.crossings import bridge, fence
from delvepress.maps.outdoors.overland.trails import trail
from delvepress.maps.outdoors.scene import Scene
from delvepress.maps.outdoors.streets.walls import standing


def paint_lines(scene: Scene, canvas: Canvas) -> str:
    body, style = "", canvas.style
    for course in scene.land.courses if scene.land.laid_out else ():
        # Players see the cover, which is the one tilted view.
        if len(set(course.path)) < 2 or (canvas.tilt < 1 and course.kind in HIDDEN_COURSES):
            continue
        curve = course_line(course)
        if course.kind in ("road", "path", "trail"):
            body += trail(canvas, course.kind, [curve]) * (not scene.motif.is_built)
            wet = (part for part in shapely.get_parts(curve & scene.gulfs.buffer(3)) if part.length > 8)
            body += "".join(
                bridge(canvas, part, 12 if scene.motif.is_built else 6)
                for part in wet
                if course.kind == "road"
            )
        elif course.kind == "tunnel":
            body += tunnel(canvas, curve)
        elif course.kind == "snares":
            body += snares(canvas, curve)
        elif course.kind == "rails" and not scene.motif.is_built:
            body += canvas.stroke(curve, style.ink, 7, (1, 3.4), "butt")
            body += canvas.stroke([curve.offset_curve(side) for side in (-2, 2)], style.ink, 0.9)
    return body


def paint_bounds(scene: Scene, canvas: Canvas) -> str:
    """Plain lines and fences, which go over the paving."""
    body = canvas.stroke(map(course_line, courses(scene.land, "line")), canvas.style.ink, 1.1, (9, 3, 1, 3))
    for course in courses(scene.land, "fence"):
        pieces = shapely.get_parts(standing(scene, course_line(course)))
        body += "".join(fence(canvas, piece) for piece in pieces if piece.length > 4)
    return body


def tunnel(canvas: Canvas, curve: shapely.LineString) -> str:
    sides = [curve.offset_curve(side) for side in (-2.6, 2.6)]
    return canvas.stroke(sides, canvas.style.ink, 0.9, (4, 3), "butt")


def snares(canvas: Canvas, curve: BaseGeometry) -> str:
    """Nooses, pegged along a wire."""
    at, _ = along(curve, np.arange(5, curve.length, 13))
    style = canvas.style
    return (
        canvas.stroke(curve, style.paper, 7)
        + canvas.stroke([curve, dashes(at + 2.6j, at + 5.5j)], style.ink, 0.7)
        + canvas.fill(shapely.buffer(dots(at), 2.7, quad_segs=3), style.paper, 1.1)
    )
