"""The referee's words beside streams, tracks and slopes."""

import shapely

from delvepress.maps.ink.labels import Jottings, Space
from delvepress.maps.pen import Box, box_around, holds
from delvepress.maps.plan.scene import Scene
from delvepress.maps.style import MapStyle
from delvepress.maps.view import PER_MM, View


def label_runs(scene: Scene, view: View, style: MapStyle, space: Space) -> str:
    if not scene.run_labels:
        return ""
    jottings, square = Jottings(style, space, view.square_mm), view.square_mm * PER_MM
    for it in scene.run_labels:
        if len(it.anchors) == 1:
            space.take(view.box(box_around(it.anchors[0], 1.6 * it.reach, 1.6 * it.reach)), 3)
    walls = view.on_paper(shapely.clip_by_rect(scene.walls, *view.window))
    shapely.prepare(walls)

    def hides_a_wall(box: Box) -> float:
        return 0.5 * bool(walls.intersects(shapely.box(*box)))

    for it in scene.run_labels:
        if anchors := [view.point(at) for at in it.anchors if holds(view.window, box_around(at, 1, 1))]:
            jottings.beside(it.words, anchors, it.reach * square + 2, hides_a_wall)
    return jottings.svg()
