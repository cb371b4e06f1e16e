"""Cover art."""

from delvepress.maps.ink.page import make_sheet
from delvepress.maps.ink.pen import box_around, middle_of
from delvepress.maps.ink.view import View
from delvepress.maps.plan.fitting import extent, scale_to_fit
from delvepress.maps.plan.painter import paint
from delvepress.maps.plan.scene import Scene
from delvepress.maps.sheet import Frame, MapSheet
from delvepress.maps.style import MapStyle


def cover_art(scenes: list[Scene], frame: Frame, style: MapStyle) -> MapSheet:
    body = ""
    if scenes:
        scene = max(scenes, key=lambda scene: len(scene.chambers))
        scale = max(4, scale_to_fit(extent(scene), frame, False))
        window = box_around(middle_of(scene.bounds), frame.width_mm / scale, frame.height_mm / scale)
        body = paint(scene, View(window, scale), style, "players").body
    return make_sheet(body, (frame.width_mm, frame.height_mm), "Cover", "A view of the place.", "cover", {})
