"""A region's captions, such as "fuel tanks" on a part of the plan that has no number."""

from itertools import product

import shapely

from delvepress.adventure.structure import Caption
from delvepress.maps.ink.labels import Jottings, Option, Space, broken
from delvepress.maps.lettering import plain
from delvepress.maps.pen import Box, box_around, grown, holds
from delvepress.maps.plan.scene import Scene
from delvepress.maps.style import MapStyle
from delvepress.maps.view import PER_MM, View

_STEPS = [step / 2 for step in range(-5, 6)]
_NUDGES = sorted((complex(*it) for it in product(_STEPS, _STEPS)), key=abs)
"""In squares."""
_LETTER = 0.3
"""About how many squares a letter takes."""


def caption_boxes(scene: Scene) -> list[Box]:
    """The room to leave for them. The floors of a building leave the same, so that they line up."""
    region = scene.storey.region
    return [
        box_around(complex(*it.at), _LETTER * max(map(len, broken(it.text)[-1])) + 1, 2)
        for it in region.captions
        if region.structure or it.level == scene.storey.level
    ]


def write_captions(scene: Scene, view: View, style: MapStyle, space: Space) -> str:
    words = Jottings(style, space, view.square_mm, font=style.font)
    for it in scene.storey.region.captions:
        is_here = it.level == scene.storey.level and holds(view.window, box_around(complex(*it.at), 0, 0))
        if is_here and (options := _options(it, scene, view, words, space)):
            _, _, at, lines = min(options)
            words.add(lines, at, is_outside=True)
    return words.svg()


def _options(caption: Caption, scene: Scene, view: View, words: Jottings, space: Space) -> list[Option]:
    """One that was put outside the rooms keeps off their floors and walls, and one in a room keeps to it."""
    at, wall = complex(*caption.at), 0.2 * view.square_mm * PER_MM
    floor = view.on_paper(shapely.clip_by_rect(scene.floor, *box_around(at, 24, 24)))
    is_indoors = shapely.contains_xy(scene.floor, *caption.at)

    def astray(box: Box) -> float:
        patch = shapely.box(*grown(box, wall))
        share = float(floor.intersection(patch).area / patch.area)
        return round(3 * (1 - share if is_indoors else share), 3)

    options: list[Option] = []
    for lines in broken(plain(caption.text)):
        width, height = words.measure(lines, is_outside=True)
        if found := space.best(width, height, (view.point(at + nudge) for nudge in _NUDGES), astray):
            options.append((found[0] + 0.002 * len(lines), len(options), found[1], lines))
    return options
