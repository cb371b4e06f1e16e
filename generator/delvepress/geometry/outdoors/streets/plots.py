"""Finds each keyed place of a settlement a plot beside its ways."""

import cmath
import math
from itertools import combinations

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import Land, Plot
from delvepress.geometry.outdoors.curves import Points, along, dots, unit
from delvepress.geometry.outdoors.motifs import Motif
from delvepress.geometry.outdoors.pictures import IN_THE_WAY
from delvepress.geometry.outdoors.router import across_river
from delvepress.geometry.outdoors.water import all_water, course_line, courses, frame_of

_SIZES = {
    "church": (46, 28),
    "hall": (42, 28),
    "castle": (42, 38),
    "inn": (36, 28),
    "farm": (40, 32),
    "barn": (34, 20),
    "house": (26, 19),
    "shop": (26, 21),
    "hut": (19, 15),
    "smithy": (28, 21),
    "mill": (28, 22),
    "tower": (22, 22),
    "street": (13, 48),
    "alley": (8, 44),
    "market": (54, 48),
    "square": (46, 42),
    "green": (52, 46),
    "yard": (44, 36),
    "well": (28, 28),
    "fountain": (34, 34),
    "signpost": (22, 22),
    "station": (42, 20),
    "gatehouse": (42, 20),
    "bridge": (34, 16),
    "ford": (34, 16),
}
STRETCHES = ("street", "alley")
"""These places are part of a way."""
FENCED = ("yard", "graves")
ROOFED = (
    "house", "hut", "hall", "inn", "shop", "church", "smithy", "mill", "barn", "farm", "tower", "castle",
    "lighthouse", "station", "windmill", "tent", "pavilion", "mausoleum", "dome", "pyramid",
)  # fmt: skip
STOREFRONTS, STOREFRONT = ("shop", "inn", "hall", "castle"), (24, 34)
_ORDINARY = (32, 28)
_SETBACKS = (4, 6, 9, 12, 14.5, 18, 21, 25)
_TURNS = np.exp(1j * np.arange(24) * math.tau / 24)


def size_of(picture: str, motif: Motif) -> tuple[int, int]:
    """Its frontage and depth."""
    if motif.has_false_fronts and picture in STOREFRONTS:
        return STOREFRONT
    return (
        (38, 34) if motif.is_upright and picture not in ("bridge", "ford") else _SIZES.get(picture, _ORDINARY)
    )


def boxes(
    middles: Points, facings: Points, widths: np.ndarray | float, depths: np.ndarray | float
) -> np.ndarray:
    """Rectangles whose frontages run along `facings`."""
    across, down = (facings * widths / 2)[:, None], (facings * 1j * depths / 2)[:, None]
    rings = middles[:, None] + across * np.array([-1, 1, 1, -1]) + down * np.array([-1, -1, 1, 1])
    return np.asarray(shapely.polygons(np.stack([rings.real, rings.imag], axis=-1)))


def sides_of(plot: Plot | None) -> tuple[int, int] | None:
    """Its frontage and depth, if a layout gave it them."""
    return (plot[3], plot[4]) if plot and len(plot) == 5 else None


def footprint(at: complex, plot: Plot, picture: str, motif: Motif) -> BaseGeometry:
    east, south, angle, percent = plot[:4]
    width, depth = sides_of(plot) or (side * percent / 100 for side in size_of(picture, motif))
    shape: BaseGeometry = boxes(
        np.array([at + complex(east, south)]), np.array([cmath.rect(1, math.radians(angle))]), width, depth
    )[0]
    return shape


def find_plot(
    land: Land,
    at: complex,
    picture: str,
    motif: Motif,
    streets: BaseGeometry,
    taken: list[BaseGeometry],
    waterside: bool,
) -> Plot:
    """The nearest that is free, fronting on the street; made smaller if need be."""
    near = shapely.box(at.real - 90, at.imag - 90, at.real + 90, at.imag + 90)
    water, streets = all_water(land).intersection(near), streets.intersection(near)
    if picture in IN_THE_WAY:
        across = (
            across_river(land, at)
            if picture in ("bridge", "ford", "dam", "waterfall")
            else _street_heading(streets, at) * 1j
        )
        return (
            0,
            0,
            0
            if motif.is_upright and picture not in ("bridge", "ford")
            else round(math.degrees(cmath.phase(across))),
            100,
        )
    barred = shapely.union_all(
        [
            streets,
            water,
            near.difference(frame_of(land).buffer(-5)),
            *(shape for shape in taken if shape.intersects(near)),
        ]
    )
    shapely.prepare(barred)
    for percent in (100, 85, 70, 55):
        width, depth = (side * percent / 100 for side in size_of(picture, motif))
        outward = np.tile(_TURNS, len(_SETBACKS))
        reach = depth / 2 + np.repeat(_SETBACKS, len(_TURNS))
        facings = np.ones(len(outward), complex) if motif.is_upright else outward * 1j
        middles = at + outward * reach
        shapes = boxes(middles, facings, width + 2, depth + 2)
        free = np.flatnonzero(~shapely.intersects(barred, shapes))
        if len(free):
            costs = reach[free] + (3 * outward[free].imag if motif.is_upright else 0)
            if waterside and not water.is_empty:
                costs = costs + shapely.distance(water, shapes[free])
            if picture == "station" and (track := courses(land, "rails")):
                costs = costs + 6 * shapely.distance(course_line(track[0]), shapes[free])
            if not streets.is_empty:
                # Square on to the street, the middle of the front is as near to it as any corner.
                costs = costs + 2 * shapely.distance(streets, dots(middles[free] - outward[free] * depth / 2))
                if motif.has_false_fronts:
                    fronts, half = middles[free] - outward[free] * depth / 2, facings[free] * width / 2
                    costs = costs + 3 * np.maximum(
                        *(shapely.distance(streets, dots(fronts + side)) for side in (half, -half))
                    )
            best = free[costs.argmin()]
            step = middles[best] - at
            return (
                round(step.real),
                round(step.imag),
                round(math.degrees(cmath.phase(facings[best]))),
                percent,
            )
    return 0, -1, 0, 70


def plot_in_the_street(at: complex, streets: list[tuple[shapely.LineString, float]]) -> Plot:
    """For a place that is a stretch of street: along the straightest and widest line that its ways make."""
    arms = [
        (unit(complex(along(curve, [abs(end - 22)])[0][0]) - at), width)
        for curve, width in streets
        for end, tip in ((0, curve.coords[0]), (curve.length, curve.coords[-1]))
        if complex(*tip) == at
    ]
    lines = [(abs(a - b) * (wide + broad), a - b) for (a, wide), (b, broad) in combinations(arms, 2)]
    heading = max(lines, key=lambda it: it[0])[1] if lines else arms[0][0] if arms else 1j
    return 0, 0, round(math.degrees(cmath.phase(heading * 1j))), 100


def _street_heading(streets: BaseGeometry, at: complex) -> complex:
    beyond = streets.difference(shapely.Point(at.real, at.imag).buffer(26))
    if beyond.is_empty:
        return 1j
    widest = max(
        shapely.get_parts(beyond.intersection(shapely.Point(at.real, at.imag).buffer(34))),
        key=lambda part: part.area,
    )
    return unit(complex(widest.centroid.x, widest.centroid.y) - at) if widest.area else 1j
