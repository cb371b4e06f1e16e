"""Seas, lakes and rivers in ink."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.geometry.outdoors.curves import along
from delvepress.maps.ink.art import ruled
from delvepress.maps.jitter import hand
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.scene import Scene
from delvepress.maps.outdoors.waterside import leats
from delvepress.maps.pen import grown
from delvepress.maps.pictograms.sprites import Stamps, drawn, water_colour
from delvepress.maps.pictograms.works import SHIP
from delvepress.maps.view import lines_of

WAVE = drawn(line="M-50 0 Q-34 4 -25 -16 Q-16 4 0 0 Q16 4 25 -16 Q34 4 50 0")
_LARGEST_POOL = 12_000
_RIPPLES = ((3.6, (30, 3, 12, 3)), (8.5, (14, 5, 6, 5)), (15, (4, 7)))


def paint_water(scene: Scene, canvas: Canvas, stamps: Stamps) -> str:
    whole = shapely.union_all([scene.water, *leats(scene)])
    water: BaseGeometry = shapely.clip_by_rect(whole, *grown(canvas.window, 45)).buffer(0)
    if water.is_empty:
        return ""
    style, edge = canvas.style, 1.25 if canvas.style.name == "zine" else 1
    body = canvas.fill(water, water_colour(style), edge)
    parts = shapely.get_parts(scene.still)
    is_pool = (shapely.area(parts) < _LARGEST_POOL) | (scene.motif.is_sodden)
    pools, sea = shapely.union_all(parts[is_pool]), shapely.union_all(parts[~is_pool])
    if style.name == "plain" and not sea.is_empty:
        # With no tint on the water, only the weight of a shore tells it from a hex or a hill.
        body += canvas.stroke(sea.boundary.intersection(water.boundary.buffer(0.5)), style.ink, 2.4)
    if not pools.is_empty:
        # Rings inside a pool would read as the contours of an island, so it is ruled level.
        shown = shapely.clip_by_rect(pools, *grown(canvas.window, 45)).buffer(-1.6, quad_segs=2)
        is_plain = style.name == "plain"
        rules = lines_of(ruled(shown, 2.3 if is_plain else 4))
        for row, dashes in enumerate(
            ((31, 2.5, 12, 2.5), (8, 2.5, 26, 2.5)) if is_plain else ((9, 7, 3, 12), (2, 9, 12, 11))
        ):
            body += canvas.stroke(rules[row::2], style.ink, 0.4, dashes)
        water = water.difference(pools)
    for depth, pattern in _RIPPLES:
        if not (inner := water.buffer(-depth, quad_segs=3)).is_empty:
            body += canvas.stroke(inner.boundary, style.ink, 0.42, pattern)
    if scene.motif.is_seagirt:
        body += canvas.stroke(
            scene.still.buffer(3.5, quad_segs=2).boundary.difference(scene.water.buffer(2)),
            style.ink,
            0.7,
            (0, 4.3, 0, 2.9),
        )
    _add_waves(scene, canvas, stamps)
    return body


def _add_waves(scene: Scene, canvas: Canvas, stamps: Stamps) -> None:
    """On open water; and on the cover of an island, a ship. On the map it would need a key."""
    deep = scene.still.buffer(-22, quad_segs=2).intersection(scene.frame).difference(scene.paving.buffer(12))
    if deep.is_empty:
        return
    wobble, (width, height) = hand(scene.region.id, "waves"), scene.land.size
    if (
        scene.motif.is_seagirt
        and canvas.tilt < 1
        and not (roads := deep.intersection(scene.frame.buffer(-8))).is_empty
    ):
        radius = shapely.maximum_inscribed_circle(
            shapely.MultiPolygon(list(shapely.get_parts(roads.buffer(0)))), 3
        )
        at = complex(along(radius, [0])[0][0])
        if radius.length > 13:
            deep = deep.difference(shapely.Point(at.real, at.imag).buffer(32))
            if canvas.shows(at, 20):
                stamps.add(SHIP, canvas.point(at + 16j), 42 * canvas.unit)
    spots = np.array(
        [
            complex(x + wobble.uniform(0, 36), y + wobble.uniform(0, 20))
            for y in range(0, height, 30)
            for x in range(0, width, 48)
        ]
    )
    for at in spots[shapely.contains_xy(deep, spots.real, spots.imag)].tolist():
        if canvas.shows(at):
            stamps.add(WAVE, canvas.point(at), 15 * canvas.unit)
