"""Cover art: the land from a height, running back to a skyline."""

import numpy as np

from delvepress.maps import svg
from delvepress.maps.ink.layers import rounded
from delvepress.maps.ink.page import make_sheet
from delvepress.maps.jitter import hand
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.painting import Easel
from delvepress.maps.outdoors.scene import Scene
from delvepress.maps.outdoors.scenery import CROPS, crops_for
from delvepress.maps.pictograms.parts import oval
from delvepress.maps.pictograms.sprites import Stamps, drawn
from delvepress.maps.plan.cover import sky
from delvepress.maps.plan.painter import clipped
from delvepress.maps.sheet import Frame, MapSheet
from delvepress.maps.style import MapStyle
from delvepress.maps.view import PER_MM

_HORIZON = 0.36
_TILT = 0.6
_ACROSS = 330
"""The units of land from side to side."""
_SKYLINES = {
    "valley": ("mountain", 120),
    "planet": ("mountain", 90),
    "desert": ("rocks", 70),
    "boomtown": ("rocks", 80),
    "swamp": ("wood", 34),
    "graveyard": ("dead-wood", 44),
    "village": ("hill", 90),
    "district": ("hill", 90),
}
_RINGED_WORLD = drawn(
    bold=oval(0, 0, 62, 13), body="O0 0 32", shade="M22 -23 C44 4 22 42 -14 29 Q26 20 22 -23 Z"
) + drawn(bold="M-62 0 C-62 17 62 17 62 0")


def draw_cover(easel: Easel, frame: Frame, style: MapStyle) -> MapSheet:
    scene = easel.scene
    paper = 0, 0, frame.width_mm * PER_MM, frame.height_mm * PER_MM
    canvas = _view(scene, frame, style)
    scenery = [
        growth
        for growth in scene.strewn(False, canvas.tilt)
        if canvas.shows(growth[1], growth[2]) and growth[1].imag > canvas.window[1]
    ]
    ground, standing = easel.layers(canvas, scenery)
    horizon = canvas.corner.imag
    land = svg.path(
        f"M-9 {round(horizon)}H{round(paper[2]) + 9}V{round(paper[3]) + 9}H-9z",
        fill=style.paper,
        stroke=style.ink,
        stroke_width=5,
    )
    body = sky((0, 0, paper[2], horizon * 1.75), style) + rounded(
        land + _skyline(scene, canvas) + clipped(ground, canvas.paper) + standing
    )
    alt = style.words("outdoor-alt-cover")
    return make_sheet(clipped(body, paper), (frame.width_mm, frame.height_mm), "Cover", alt, "cover", {})


def _view(scene: Scene, frame: Frame, style: MapStyle) -> Canvas:
    """A whole island, or else the part with most places in it."""
    (width, height), deep_mm = scene.land.size, frame.height_mm * (1 - _HORIZON)
    corner = complex(0, frame.height_mm * _HORIZON * PER_MM)
    if scene.motif.is_seagirt and width < 1000:
        unit_mm = frame.width_mm / (width - 50)
        return Canvas(
            (25, 10, width - 25, height - 20),
            unit_mm,
            style,
            corner,
            min(deep_mm / unit_mm / (height - 30), 0.99),
        )
    unit_mm = max(
        frame.width_mm / min(_ACROSS * (0.82 if scene.motif.is_built else 1), width), deep_mm / _TILT / height
    )
    across, deep = frame.width_mm / unit_mm, deep_mm / _TILT / unit_mm
    places = np.array([place.middle for place in scene.places.values()])
    crowd = places[(abs(places[:, None] - places) < _ACROSS / 2).sum(axis=1).argmax()]
    heart = places[abs(places - crowd) < _ACROSS / 2].mean()
    left, top = (
        min(max(heart.real - across / 2, 0), width - across),
        min(max(heart.imag - deep / 2, 0), height - deep),
    )
    return Canvas((left, top, left + across, top + deep), unit_mm, style, corner, _TILT)


def _skyline(scene: Scene, canvas: Canvas) -> str:
    stamps, wobble, width = (
        Stamps(canvas.style, canvas.unit),
        hand(scene.region.id, "skyline"),
        canvas.paper[2],
    )
    if scene.motif.name == "planet":
        stamps.add(
            _RINGED_WORLD,
            complex(width * 0.72, canvas.corner.imag * 0.33),
            canvas.corner.imag * (0.62 - 0.2j),
            keyed=True,
        )
    ground, size = _SKYLINES.get(scene.motif.name, ("pines", 34))
    crop = (CROPS if ground == "mountain" else crops_for(scene.motif.name, False))[ground][0]
    x, count = 0.0, 0
    while x < width and not scene.motif.is_seagirt:
        tall = size * canvas.unit * wobble.uniform(0.6, 1.1)
        stamps.add(
            crop.sprites[count % len(crop.sprites)],
            complex(x, canvas.corner.imag + (count % 3 - 1) * canvas.unit * 4),
            tall,
        )
        x, count = x + tall * (wobble.uniform(0.8, 2) if ground == "rocks" else 0.5), count + 1
    return stamps.svg()
