"""Ways across open country, each kind in a line of its own."""

from collections import defaultdict
from collections.abc import Iterable

from shapely.geometry.base import BaseGeometry

from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.scene import Way

_DASHES = {"path": (6, 4.4), "lane": (6, 4.4), "trail": (0, 4.6), "ferry": (7, 4.5, 0, 4.5)}


def paint_trails(ways: Iterable[Way], canvas: Canvas) -> str:
    curves: dict[str, list[BaseGeometry]] = defaultdict(list)
    for way in (way for way in ways if way.going != "tunnel"):
        curves["hidden" if way.secret else way.going].append(way.curve)
    return "".join(trail(canvas, going, curves[going]) for going in curves)


def trail(canvas: Canvas, going: str, curves: list[BaseGeometry]) -> str:
    style = canvas.style
    if going == "hidden":
        return canvas.stroke(curves, style.ink, 1.5, (0, 3.6))
    if going == "boardwalk":
        return (
            canvas.stroke(curves, style.ink, 5.6, cap="butt")
            + canvas.stroke(curves, style.paper, 4.2, cap="butt")
            + canvas.stroke(curves, style.accent, 4.2, (1.3, 1.7), "butt")
        )
    if going in ("climb", "steps"):
        return canvas.stroke(curves, style.accent, 5.5, (1.2, 2.8), "butt") + canvas.stroke(
            curves, style.accent, 0.9 * (going == "climb") + 0.1
        )
    if going in _DASHES:
        return canvas.stroke(curves, style.accent, 2.7 if going == "trail" else 2.1, _DASHES[going])
    return canvas.stroke(curves, style.accent, 4.4) + canvas.stroke(curves, style.paper, 1.6)
