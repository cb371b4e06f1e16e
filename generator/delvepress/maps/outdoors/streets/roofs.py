"""The buildings that have no number."""

import cmath
import math
from collections.abc import Sequence

import numpy as np
import shapely

from delvepress.adventure.land import Roof
from delvepress.geometry.outdoors.curves import dots
from delvepress.maps import svg
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.scene import Scene
from delvepress.maps.pen import Box
from delvepress.maps.pictograms.buildings import COTTAGE, FALSE_FRONT, MAUSOLEUM, TOWN_HOUSE
from delvepress.maps.pictograms.parts import tent
from delvepress.maps.pictograms.sprites import Stamps, drawn, inked

UPRIGHT_ROOFS = {
    "village": (COTTAGE, 27),
    "district": (TOWN_HOUSE, 25),
    "boomtown": (FALSE_FRONT, 28),
    "camp": (tent(), 21),
    "graveyard": (MAUSOLEUM, 25),
}
_BELL_TENT = drawn(
    body="M-40 0 -36 -20 0 -74 36 -20 40 0 Z",
    dark="M-9 0 0 -34 9 0 Z",
    line="M0 -74 0 -90 M-36 -20 -5 -17 M5 -17 36 -20",
)
_TENTS = ((tent(), 21), (tent(), 18), (_BELL_TENT, 20), (tent(), 23), (tent(), 20))
_SHADOW = 1.3 + 1.5j


def stand_roofs(scene: Scene, canvas: Canvas, stamps: Stamps) -> None:
    sprite, size = UPRIGHT_ROOFS[scene.motif.name]
    for (x, y, width, depth, _), _ in scene.roofs:
        # Stood up, the smallest would only hide the others.
        if width > 11 and canvas.shows(complex(x, y), 14 * (canvas.tilt == 1)):
            if scene.motif.name == "camp":
                sprite, size = _TENTS[(x * 7 + y * 13) % len(_TENTS)]
            is_shack = scene.motif.has_false_fronts and depth < 20
            stamps.add(
                COTTAGE if is_shack else sprite,
                canvas.point(complex(x, y + 6)),
                (19 if is_shack else size) * canvas.unit,
            )


def paint_roofs(scene: Scene, canvas: Canvas, labels: Sequence[Box] = ()) -> str:
    """From above, with the slope that is turned from the light in shade."""
    shadows: list[str] = []
    bodies: list[str] = []
    slopes: list[str] = []
    lines: list[str] = []
    fronts: list[str] = []
    chimneys: list[str] = []
    for x, y, width, depth, angle in _unlabelled(scene, canvas, labels):
        if not canvas.shows(complex(x, y), 24):
            continue
        middle, turn = canvas.point(complex(x, y)), cmath.rect(canvas.unit, math.radians(angle))
        across, down = turn * width / 2, turn * 1j * depth / 2
        luck = (x * 7 + y * 13 + width) % 12
        if scene.motif.has_false_fronts and depth >= 20:
            if depth > 29:
                # A lean-to at the back.
                shed = middle - down + across * (luck % 3 - 1) * 0.4
                sides = [shed - across * 0.6, shed + across * 0.6]
                bodies.append(_trace([*sides, sides[1] + turn * 7j, sides[0] + turn * 7j]))
                middle, down = middle + turn * 3.5j, down - turn * 3.5j
            # A false front, and a porch on the street.
            front = middle + down - turn * 5j
            fronts.append(_trace([front - across, front + across], close=False))
            lines += [
                _trace([front + across * share / 4, front + across * share / 4 + turn * 5j], close=False)
                for share in range(-4, 5)
            ]
            lines.append(_trace([middle + down - across, middle + down + across], close=False))
            middle, down = middle - turn * 2.5j, down - turn * 2.5j
        ridge, slope = (across, down) if width >= depth else (down, across)
        slope *= math.copysign(1, (slope / _SHADOW).real)
        outline = [
            middle - ridge - slope,
            middle + ridge - slope,
            middle + ridge + slope,
            middle - ridge + slope,
        ]
        hip = (
            ridge * (1 - abs(slope / ridge) * 0.8)
            if (x + y) % 3 == 0 and not scene.motif.has_false_fronts
            else ridge
        )
        shadows.append(_trace([corner + _SHADOW * canvas.unit for corner in outline]))
        bodies.append(_trace(outline))
        if scene.motif.has_false_fronts and luck % 3 == 0:
            # A flat roof of planks.
            count = max(2, round(abs(slope) / canvas.unit / 1.4))
            planks = [middle + slope * (2 * step / count - 1) for step in range(1, count)]
            lines += [_trace([plank - ridge, plank + ridge], close=False) for plank in planks]
            continue
        if luck % 2 and depth > 11:
            pot = middle + ridge * (luck - 6) / 10 - slope * 0.45
            chimneys.append(_trace([pot + turn * corner for corner in (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)]))
        slopes.append(_trace([middle - hip, middle + hip, *outline[2:]]))
        if hip != ridge:
            lines += [
                _trace([outline[0], middle - hip], close=False),
                _trace([outline[1], middle + hip], close=False),
            ]
    style, inks = canvas.style, canvas.inks
    shade = style.grey({"classic": 0.26, "zine": 0.45, "plain": 0.14}[style.name])
    return (
        svg.path("".join(shadows) * (style.name != "plain"), fill=style.ink)
        + svg.path("".join(bodies), fill=style.paper)
        + inked("".join(slopes), (shade, *inks["line"][1:]))
        + inked("".join(bodies), ("none", style.ink, round(canvas.unit * 0.85, 1)))
        + svg.path("".join(chimneys), fill=style.ink)
        + inked("".join(lines), inks["line"])
        + inked("".join(fronts), ("none", style.ink, round(canvas.unit * 2, 1)), cap="butt")
        + _awnings(scene, canvas)
    )


def _awnings(scene: Scene, canvas: Canvas) -> str:
    """A keyed street of a laid-out district is a row of shops."""
    rows = [
        it.outline
        for it in scene.places.values()
        if it.sides and it.picture == "street" and scene.motif.is_paved
    ]
    fronts = [
        shape.buffer(-1) & row.buffer(2.5).boundary
        for row in rows
        for _, shape in scene.roofs
        if shape.dwithin(row, 1)
    ]
    fronts = [it for it in fronts if it.length > 6]
    ink, paper = canvas.style.ink, canvas.style.paper
    return canvas.stroke(fronts, ink, 5.6, cap="butt") + canvas.stroke(fronts, paper, 4.2, (1.4, 1.2), "butt")


def _unlabelled(scene: Scene, canvas: Canvas, labels: Sequence[Box]) -> list[Roof]:
    """A number on a roof would seem to be that roof's. A gap in a solid block would be worse."""
    if scene.land.laid_out and scene.motif.is_paved:
        return [roof for roof, _ in scene.roofs]
    middles = [complex(left + right, top + bottom) / 2 for left, top, right, bottom in labels]
    spots = dots([(at - canvas.point(0)) / canvas.unit for at in middles])
    if scene.land.laid_out and scene.motif.has_false_fronts:
        corner = canvas.point(0)
        spots = shapely.box(*((np.reshape(labels, (-1, 4)) - (corner.real, corner.imag) * 2) / canvas.unit).T)
    under = set(shapely.STRtree([shape for _, shape in scene.roofs]).query(spots, "intersects")[1].tolist())
    return [roof for number, (roof, _) in enumerate(scene.roofs) if number not in under]


def _trace(points: list[complex], close: bool = True) -> str:
    return "M" + " ".join([f"{point.real:.0f} {point.imag:.0f}" for point in points]) + "z" * close
