"""Town walls, palisades and railings, with a gap wherever a plain way goes through."""

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from delvepress.geometry.outdoors.curves import along, corners, dot
from delvepress.geometry.outdoors.water import WALLS, course_line, courses
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.scene import Scene
from delvepress.maps.pictograms.parts import turret
from delvepress.maps.pictograms.sprites import Stamps, drawn

STAKE = drawn(body="M-15 0 -15 -70 0 -100 15 -70 15 0 Z")
RAILING = drawn(line="M0 0 0 -84 M-9 -70 0 -100 9 -70")
_PIER = drawn(body="R-17 -80 34 80 R-23 -90 46 10 O0 -104 13", shade="R6 -80 11 80")
_MASONRY = drawn(body="M-26 0 -26 -100 0 -100 0 -84 26 -84 26 0 Z")
_YARD_WALL = 5
"""One that a layout draws no thicker than this has no towers."""
_TOWER = turret(44, 84, 40)


def standing(scene: Scene, wall: BaseGeometry) -> BaseGeometry:
    gaps: list[BaseGeometry] = [
        way.curve.buffer(scene.width(way) / 2 + (2 if scene.motif.is_built else 6))
        for way in scene.ways
        if not way.secret and way.going != "tunnel"
    ]
    gaps += [course_line(it).buffer(5) for it in courses(scene.land, "road", "path", "trail")]
    gaps += [place.outline for place in scene.places.values() if place.picture == "gatehouse"]
    # A ring that a story has set in a lake stands on piles.
    water = scene.water - scene.still if scene.land.laid_out and wall.is_closed else scene.water
    if scene.land.laid_out and wall.is_closed:
        # A brook runs under it, and leaves no way in.
        water = water.buffer(-4.5).buffer(5) & water
    return shapely.line_merge(wall.difference(shapely.union_all([water, *gaps])))


def paint_walls(scene: Scene, canvas: Canvas, stamps: Stamps) -> str:
    body, style = "", canvas.style
    for course in courses(scene.land, *WALLS):
        wall = standing(scene, course_line(course))
        pieces = [piece for piece in shapely.get_parts(wall) if piece.length > 1]
        posts = _posts(scene, pieces)
        is_low = course.kind == "wall" and scene.land.laid_out and course.width <= _YARD_WALL
        if is_low and canvas.tilt == 1:
            body += canvas.stroke(wall, style.ink, 5, cap="butt") + canvas.stroke(
                wall, style.paper, 2.2, (5, 1), "butt"
            )
            continue
        if course.kind == "wall" and canvas.tilt == 1:
            towers = shapely.union_all([dot(at).buffer(7.5, quad_segs=4) for at in posts])
            body += canvas.stroke(wall, style.ink, course.width + 2.6, cap="butt") + canvas.stroke(
                wall, style.paper, course.width - 2, (3, 1.2), "butt"
            )
            body += (
                canvas.fill(towers, style.ink)
                + canvas.fill(towers.buffer(-2), style.paper)
                + canvas.fill(towers.buffer(-4.6), style.grey(0.4))
            )
            continue
        sprite, size, pitch = {
            "wall": (_MASONRY, 15, 6),
            "palisade": (STAKE, 13, 3.9),
            "railings": (RAILING, 10, 4),
        }[course.kind]
        if course.kind == "railings":
            body += canvas.stroke(
                [translate(wall, 0, -rise / canvas.tilt) for rise in (0.5, 6)], style.ink, 0.8
            )
        for piece in pieces:
            for at in along(piece, np.arange(0, piece.length, pitch))[0].tolist():
                if canvas.shows(at, 12 * (canvas.tilt == 1)):
                    stamps.add(sprite, canvas.point(at), size * canvas.unit)
        for at in posts if course.kind != "palisade" and not is_low else []:
            if canvas.shows(at, 12 * (canvas.tilt == 1)):
                stamps.add(
                    _TOWER if course.kind == "wall" else _PIER,
                    canvas.point(at + 5j),
                    (32 if course.kind == "wall" else 17) * canvas.unit,
                )
    return body


def _posts(scene: Scene, pieces: list[BaseGeometry]) -> list[complex]:
    """At each corner, and on each side of a gap."""
    posts: list[complex] = []
    ends = [
        at
        for piece in pieces
        for at in along(piece, [4, piece.length - 4])[0].tolist()
        if not piece.is_closed
    ]
    for at in [*ends, *(at for piece in pieces for at in corners(piece).tolist())]:
        if all(abs(at - post) > 14 for post in posts) and not any(
            place.outline.dwithin(dot(at), 6) for place in scene.places.values()
        ):
            posts.append(at)
    return posts
