"""What stands on a way: bridges, fords, gates with their fences, bars and heaps."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.geometry.outdoors.curves import along, dot, line, part_of
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.scene import Scene, Way


def paint_crossings(scene: Scene, canvas: Canvas) -> str:
    body = "".join(
        fence(canvas, enclosure.ground.boundary)
        for enclosure in scene.enclosures
        if not scene.is_sheer(enclosure)
    )
    for way in scene.ways:
        width = scene.width(way) if scene.motif.is_built else 6
        if way.kind == "ford" or is_bridged(scene, way):
            start, end = scene.crossing(way)
            reach = part_of(way.curve, max(start - 3, 0), end + 3)
            body += (ford if way.kind == "ford" else bridge)(canvas, reach, width)
        if gate := scene.gate_of(way):
            at, heading = gate
            body += bar(canvas, line([at - heading * 1j, at + heading * 1j]), 1, min(width, 10), True)
        elif way.locked or (way.kind == "gate" and not way.curve.intersects(scene.walls)):
            body += bar(canvas, way.curve, bar_along(scene, way), width, way.locked)
        elif way.is_blocked:
            body += heap(canvas, way.curve, width)
    return body


def is_bridged(scene: Scene, way: Way) -> bool:
    """A street that a layout takes over a river or a ravine keeps its own name."""
    if not (scene.land.laid_out and scene.motif.is_built) or way.kind not in (
        "street",
        "road",
        "lane",
        "path",
    ):
        return way.kind == "bridge"
    ends = shapely.union_all([scene.places[end].outline.buffer(4) for end in way.ends])
    return (
        not way.is_unseen
        and way.curve.crosses(scene.spanned - ends)
        and not scene.spanned.intersects(way.curve.boundary)
    )


def bar_along(scene: Scene, way: Way) -> float:
    """In its fence, or half way, or at the foot of the bridge."""
    if gate := scene.gate_of(way):
        return float(way.curve.project(dot(gate[0])))
    if way.kind not in ("bridge", "ford") and (met := scene.barrier_along(way)) is not None:
        return met
    return (
        max(scene.crossing(way)[0] - 10, 12)
        if way.kind in ("bridge", "ford")
        else float(way.curve.length / 2)
    )


def bridge(canvas: Canvas, reach: BaseGeometry, width: float) -> str:
    (start, end), _ = along(reach, [0, reach.length])
    ahead = (end - start) / max(abs(end - start), 1e-6)
    rails = [
        line(
            [
                start + side * (width / 2 + 2.6) - ahead * 2.4,
                start + side * width / 2,
                end + side * width / 2,
                end + side * (width / 2 + 2.6) + ahead * 2.4,
            ]
        )
        for side in (ahead * 1j, ahead * -1j)
    ]
    deck, style = line([start, end]), canvas.style
    return (
        canvas.fill(deck.buffer(width / 2, cap_style="flat"), style.paper)
        + canvas.stroke(deck, style.ink, width * canvas.tilt, (0.4, 2.2), "butt")
        + canvas.stroke(rails, style.ink, 1.5)
    )


def ford(canvas: Canvas, reach: BaseGeometry, width: float) -> str:
    """Stepping stones."""
    points, headings = along(reach, np.linspace(2, reach.length - 2, max(3, round(reach.length / 4.6))))
    stagger = headings * 1j * width * 0.16 * (-1) ** np.arange(len(points))
    return canvas.fill([dot(at).buffer(2.1, quad_segs=2) for at in points + stagger], canvas.style.paper, 0.8)


def fence(canvas: Canvas, ring: BaseGeometry) -> str:
    posts = along(
        ring, np.linspace(0, ring.length, max(3, round(ring.length / 7)), endpoint=not ring.is_closed)
    )[0]
    return (
        canvas.stroke(ring, canvas.style.paper, 4.4)
        + canvas.stroke(ring, canvas.style.ink, 1.5)
        + canvas.fill([dot(post).buffer(1.7, quad_segs=2) for post in posts], canvas.style.ink)
    )


def heap(canvas: Canvas, curve: BaseGeometry, width: float) -> str:
    """Rubble across the end of a way, with a cross on it."""
    (end,), (ahead,) = along(curve, [curve.length])
    count, style = round(width / 5) + 3, canvas.style
    aside = (np.arange(count) - (count - 1) / 2) * 4.6j
    stones = [*(end + ahead * (aside[1:] - 2.3j + 4)), *(end + ahead * (aside - (-1) ** np.arange(count)))]
    cross = [line([end - arm, end + arm]) for arm in (4.5 + 4.5j, 4.5 - 4.5j)]
    return (
        "".join(canvas.fill(dot(at).buffer(3.6, quad_segs=2), style.grey(0.3), 0.7) for at in stones)
        + canvas.stroke(cross, style.paper, 4.2)
        + canvas.stroke(cross, style.ink, 2.2)
    )


def bar(canvas: Canvas, curve: BaseGeometry, distance: float, width: float, locked: bool) -> str:
    """Two posts and a pole; a locked one is heavy and striped."""
    (at,), (ahead,) = along(curve, [distance])
    posts, style = [at + ahead * side * (width / 2 + 4) for side in (1j, -1j)], canvas.style
    pole = line(posts)
    return (
        canvas.stroke(pole, style.paper, 7)
        + canvas.stroke(pole, style.ink, 4.6 if locked else 1.1, cap="butt")
        + canvas.stroke([pole] * locked, style.paper, 2.8, (2, 2), "butt")
        + canvas.fill(
            shapely.buffer([dot(post) for post in posts], 2.6, quad_segs=3),
            style.ink if locked else style.paper,
            0.9,
        )
    )
