"""Covers open country with woods, hills, marsh and dunes, to suit its motif and its places."""

from random import Random

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import CELL, LETTERS, Course, Land
from delvepress.geometry.outdoors.curves import (
    Points,
    along,
    blob,
    dots,
    meander,
    nearest_on,
    rings_of,
    stored,
    swell,
    unit,
)
from delvepress.geometry.outdoors.water import (
    all_water,
    course_line,
    courses,
    frame_of,
    patch_shape,
    ridges,
    rivers,
    still_water,
)

Letters = NDArray[np.str_]
Placed = list[tuple[complex, frozenset[str]]]
"""Where each place is, and what it needs."""

_PATCH = 52
_BY_RANK = ("plain", "field", "wood", "dune", "marsh", "hill", "mountain")


def cells_of(land: Land) -> Points:
    return (np.arange(0, land.size[0], CELL) + np.arange(0, land.size[1], CELL)[:, None] * 1j) + CELL * (
        0.5 + 0.5j
    )


def suit(letters: Letters, cells: Points, places: Placed, reach: float = _PATCH) -> list[str]:
    """The finished rows, with the ground that each place needs around it."""
    nearest = np.full(cells.shape, np.inf)
    for at, needs in places:
        gaps = abs(cells - at)
        for need in (need for need in _BY_RANK if need in needs):
            letters[(gaps < reach) & (gaps <= nearest)] = LETTERS[need]
            nearest = np.minimum(nearest, gaps)
    return ["".join(row) for row in letters]


def cover(land: Land, motif: str, places: Placed, ways: BaseGeometry, rng: Random) -> None:
    cells = cells_of(land)
    high, damp, fine = swell(rng, cells, 400), swell(rng, cells, 330), swell(rng, cells, 130)
    high, damp = _ranked(high + fine * 0.2), _ranked(damp + fine * 0.35)
    water = all_water(land)
    dry = (
        np.full(cells.shape, 500.0)
        if water.is_empty
        else shapely.distance(water.simplify(4), dots(cells.ravel())).reshape(cells.shape)
    )
    # Rivers lie low, and rise in the hills.
    high = np.where(dry < 50, high * dry / 50, high)
    if motif == "valley":
        inland = np.minimum(np.minimum(cells.real, land.size[0] - cells.real) / land.size[0] * 2, 1)
        high = np.where(dry < 25, 0, 1.12 - inland * 1.15 + fine * 0.09)
    elif motif == "island":
        high = _ranked(
            shapely.distance(still_water(land).simplify(4), dots(cells.ravel())).reshape(cells.shape)
            + fine * 16
        )
    uplands = _nearness(cells, places, "hill", "mountain") + fine * 14
    if motif == "island" and np.isfinite(uplands).all():
        peaks = _nearness(cells, places, "mountain") + fine * 14
        high = np.where((uplands > 0) & (dry > 12), np.where((dry > 34) & (peaks > -30), 1, 0.9), 0)
        damp = np.where(high > 0, 0, damp + 0.3 * (_nearness(cells, places, "shore") < 0))
    elif motif == "valley":
        trodden = shapely.distance(ways.simplify(4), dots(cells.ravel())).reshape(cells.shape)
        # Off its ways, only the floor of the valley is open.
        high = np.maximum(high, (dry > 25) * np.minimum(0.4 + (trodden + fine * 10) / 150, 0.9))
        high = np.maximum(
            high, (dry > 25) * np.where(_nearness(cells, places, "mountain") > 0, 0.9, 0.65 * (uplands > 0))
        )
    if land.laid_out:
        high = _given_heights(motif, cells, ways, high, fine)
        places = [(at, needs - {"mountain"}) for at, needs in places]
    for river in courses(land, "river")[: not land.laid_out]:
        if frame_of(land).contains(shapely.Point(river.path[0])):
            high = np.maximum(high, 1.22 - abs(cells - complex(*river.path[0]) + 12j) / 170)
    layers = {
        "forest": [("w", damp > -1), ("p", high > 0.62), ("h", high > 0.95)],
        "valley": [
            ("f", (damp < 0.5) & (dry < 120) & (abs(cells - places[0][0]) < 170)),
            ("w", damp > 0.62),
            ("h", high > 0.6),
            ("p", (high > 0.55) & (damp > 0.7)),
            ("m", high > 0.76),
        ],
        "swamp": [("s", damp > -1), ("w", high > 0.72), ("t", (damp > 0.72) & (high < 0.72))],
        "desert": [("d", damp < 0.72), ("r", high > 0.8)],
        "island": [("w", (damp > 0.42) & (dry > 14)), ("h", high > 0.86), ("m", high > 0.94)],
        "planet": [
            ("c", damp < 0.55),
            ("x", damp > 0.84),
            ("r", (high > 0.74) & (damp < 0.84)),
            ("m", high > 0.84),
        ],
    }[motif]
    letters = np.full(cells.shape, ".")
    for letter, where in layers:
        letters[where] = letter
    if motif == "forest":
        letters[_outside(land, cells, places) + fine * 9 > 0] = "."
    land.ground = suit(letters, cells, places, _PATCH + 12)
    if motif == "swamp":
        _add_pools(land, places, ways, rng)
    elif motif in ("valley", "forest") and not land.laid_out:
        _add_brooks(land, places, ways, rng)


def lay_patches(land: Land) -> None:
    """The ground that a story asked for goes over whatever was guessed."""
    if not land.patches:
        return
    cells = cells_of(land)
    letters = np.array([[LETTERS[land.ground_at(at.real, at.imag)] for at in row] for row in cells])
    for patch in (patch for patch in land.patches if patch.kind in LETTERS):
        letters[shapely.contains_xy(patch_shape(patch), cells.real, cells.imag)] = LETTERS[patch.kind]
    land.ground = ["".join(row) for row in letters]


def _given_heights(
    motif: str, cells: Points, ways: BaseGeometry, high: NDArray[np.float64], fine: NDArray[np.float64]
) -> NDArray[np.float64]:
    """A story's land is high only where it says so, and well away from its places."""
    away = shapely.distance(
        ways.convex_hull if motif != "valley" else ways.buffer(70).buffer(-69), dots(cells.ravel())
    )
    away = away.reshape(cells.shape) + fine * 8
    if motif == "valley":
        return np.asarray(0.38 + away / 150)
    return np.where((away > 50) & (motif != "island"), high, np.minimum(high, 0.7))


def _nearness(cells: Points, places: Placed, *grounds: str) -> NDArray[np.float64]:
    """How much nearer each cell is to a place that needs one of these grounds than to any other place."""
    gaps = {True: np.full(cells.shape, np.inf), False: np.full(cells.shape, 999.0)}
    for at, needs in places:
        wants = not needs.isdisjoint(grounds)
        gaps[wants] = np.minimum(gaps[wants], abs(cells - at))
    return np.asarray(gaps[False] - gaps[True])


def _outside(land: Land, cells: Points, places: Placed) -> NDArray[np.float64]:
    """Above 0 in the open ground between the first place and the edge of the map."""
    start = places[0][0]
    edge = nearest_on(frame_of(land).boundary, start)
    offsets = (cells - start) / unit(edge - start)
    return np.asarray(offsets.real + 6 - (offsets.imag / 30) ** 2 - 999 * (abs(edge - start) > 130))


def _ranked(values: NDArray[np.float64]) -> NDArray[np.float64]:
    """From 0 for the least to 1 for the most, so that a threshold is a share of the map."""
    return values.ravel().argsort(kind="stable").argsort().reshape(values.shape) / values.size


def _keep_off(places: Placed, reach: float) -> BaseGeometry:
    return shapely.union_all(shapely.buffer(dots([at - 8j for at, _ in places]), reach, quad_segs=3))


def _add_pools(land: Land, places: Placed, ways: BaseGeometry, rng: Random) -> None:
    width, height = land.size
    pools = [
        blob(rng, complex(width * rng.random(), height * rng.random()), size * 1.6, size, 0.42)
        for size in (rng.uniform(9, 30) for _ in range(min(width * height // 5200, 400)))
    ]
    wet = shapely.union_all(pools).difference(_keep_off(places, 33)).difference(ways.buffer(9, quad_segs=2))
    if land.laid_out:
        dry = [patch_shape(it) for it in land.patches if it.kind not in ("marsh", "dead-wood")]
        dry += [course_line(it).buffer(it.width / 2 + 8) for it in land.courses]
        wet = wet.difference(shapely.union_all([*dry, still_water(land).buffer(24), _keep_off(places, 50)]))
    land.shores = rings_of(wet.buffer(-4, quad_segs=2).buffer(4, quad_segs=2).union(still_water(land)))


def _add_brooks(land: Land, places: Placed, ways: BaseGeometry, rng: Random) -> None:
    """From higher ground to the river, wherever one can run without crossing a way."""
    for river in courses(land, "river")[:1]:
        main = course_line(river)
        taken = shapely.union_all(
            [_keep_off(places, 32), ways.buffer(7, quad_segs=2), still_water(land), ridges(land)]
        )
        for _ in range(24):
            (mouth,), (heading,) = along(main, [main.length * rng.uniform(0.2, 0.9)])
            source = mouth + heading * complex(
                -rng.uniform(40, 110), rng.uniform(80, 170) * (1 if rng.random() < 0.5 else -1)
            )
            brook = Course(kind="river", width=7, path=stored(meander(rng, source, mouth, 14, 110, 18)))
            curve = course_line(brook)
            if not curve.intersects(taken) and rivers(land).intersection(curve).length < 12:
                land.courses.append(brook)
                taken = taken.union(curve.buffer(55))
