"""Choosing the scale, the turn and the tiles."""

import math
from dataclasses import dataclass

import shapely

from delvepress.maps.pen import Box, around_all, grown
from delvepress.maps.plan.asides import caption_boxes
from delvepress.maps.plan.built.forms import exterior_of
from delvepress.maps.plan.scene import Scene
from delvepress.maps.sheet import Frame
from delvepress.maps.style import MapStyle

LAP = 1.5
"""Squares that a tile repeats from each of its neighbours."""


@dataclass(frozen=True)
class Scales:
    """Millimetres to the square."""

    least: float
    easy: float
    most: float

    @classmethod
    def of(cls, scene: Scene, style: MapStyle) -> "Scales":
        sizes = (2.45, 3.4, 11) if scene.to_scale else (2.2, 3.0, 6)
        if scene.storey.region.structure and scene.storey.region.form in ("house", "keep"):
            sizes = (2.45, 4.1, 11)
        boost = 1.42 if style.large_print else 1
        return cls(sizes[0] * boost, sizes[1] * boost, sizes[2])


def extent(scene: Scene) -> Box:
    """The floor, with room for its hatching and for the notes by its stairs."""
    if (exterior := exterior_of(scene)) and scene.storey.region.structure:
        # Notes find their places within it, so that floors side by side line up.
        walls = (
            exterior.mass.bounds
            if exterior.is_buried or exterior.footprint.is_empty
            else exterior.footprint.bounds
        )
        return around_all(
            [
                grown(exterior.bounds, 0.3),
                grown(walls, 1.3 + exterior.thickness),
                grown(scene.bounds, 0.2),
                *caption_boxes(scene),
            ]
        )
    notes = [grown((n.at.real, n.at.imag, n.at.real, n.at.imag), 1.9) for n in scene.notes]
    return around_all([grown(scene.bounds, 1.3), *notes, *caption_boxes(scene)])


def scale_to_fit(window: Box, frame: Frame, turned: bool) -> float:
    width, height = window[2] - window[0], window[3] - window[1]
    if turned:
        width, height = height, width
    return min(frame.width_mm / width, frame.height_mm / height)


def should_turn(scenes: list[Scene], frame: Frame, scales: Scales) -> bool:
    """All the levels of a region lie the same way, with north up unless that costs a lot."""
    if scenes[0].storey.region.structure and all(
        scale_to_fit(extent(s), frame, False) > scales.easy for s in scenes
    ):
        return False
    upright, turned = (
        [min(scale_to_fit(extent(scene), frame, turn), scales.easy * 1.7) for scene in scenes]
        for turn in (False, True)
    )
    tiled_upright, tiled_turned = (
        sum(scale < scales.least for scale in found) for found in (upright, turned)
    )
    if tiled_upright != tiled_turned:
        return tiled_turned < tiled_upright
    gains = [math.log(b / a) for a, b in zip(upright, turned, strict=True) if a >= scales.least]
    return bool(gains) and sum(gains) / len(gains) > math.log(1.2)


def tile(scene: Scene, frame: Frame, scales: Scales) -> tuple[float, list[Box]]:
    """The largest scale that needs no more pages than a small one does, and each tile's own part of the plan."""
    steps = [scales.least * 1.12 * 1.05**step for step in range(12)]
    tilings = [(scale, _cover(scene, frame, scale)) for scale in steps]
    fewest = min(len(cores) for _, cores in tilings)
    return [tiling for tiling in tilings if len(tiling[1]) == fewest][-1]


def _cover(scene: Scene, frame: Frame, scale: float) -> list[Box]:
    """Rows of tiles, each row spanning only the floor that is in it."""
    width, height = (max(2.0, side / scale - 2 * LAP) for side in (frame.width_mm, frame.height_mm))
    left, top, right, bottom = scene.bounds
    rows = math.ceil((bottom - top) / height)
    cores = []
    for row in range(rows):
        upper, lower = (top + (bottom - top) * edge / rows for edge in (row, row + 1))
        band = shapely.clip_by_rect(scene.floor, left, upper, right, lower)
        if band.is_empty:
            continue
        start, _, end, _ = band.bounds
        columns = math.ceil((end - start) / width)
        for column in range(columns):
            west, east = (start + (end - start) * edge / columns for edge in (column, column + 1))
            part = shapely.clip_by_rect(band, west, upper, east, lower)
            if not part.is_empty:
                cores.append(part.bounds)
    return cores
