"""Fills a settlement with what has no number: back lanes, roofs, and the ground around them."""

import math
from dataclasses import dataclass
from itertools import compress, pairwise
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import Course, Land
from delvepress.geometry.outdoors.curves import (
    along,
    area,
    corners,
    dot,
    dots,
    line,
    meander,
    part_of,
    smooth,
    stored,
    swell,
    unit,
)
from delvepress.geometry.outdoors.motifs import Motif
from delvepress.geometry.outdoors.overland.ground import Placed, cells_of, suit
from delvepress.geometry.outdoors.streets.plots import boxes
from delvepress.geometry.outdoors.water import WALLS, all_water, course_line, courses, frame_of, ridges

Street = tuple[shapely.LineString, float]
"""Its middle line and its width."""
Range = tuple[float, float]
_Lot = tuple[complex, complex, float, float]
"""Its middle, the line of its frontage, and its frontage and depth."""


@dataclass(frozen=True)
class _Habit:
    frontage: Range
    depth: Range
    gap: Range
    setback: Range
    rows: int
    lane: Range
    """The length of a back lane."""
    lane_berth: float
    lane_width: int
    lane_sway: float = 0
    berth: float = 3
    """Round a keyed building."""
    slack: float = 1
    """Between roofs. Those of a terrace overlap."""
    infill: float = 0
    """The size of the houses that fill the gaps in a row, if any do."""
    huddles: bool = False
    """Some stand away from any street."""
    straggles: bool = False
    """They thin out away from the middle."""


_HABITS = {
    "village": _Habit(
        (14, 21), (10, 13), (2.5, 7), (2, 5), 1, (55, 120), 34, 5, 6, infill=0.82, straggles=True
    ),
    "district": _Habit(
        (10, 17), (15, 18), (0, 0.1), (0.9, 1), 3, (27, 130), 26, 6, berth=1, slack=-1.6, infill=0.72
    ),
    "camp": _Habit((18, 19), (14, 15), (2, 5), (6, 8), 2, (0, 0), 0, 0, huddles=True),
    "boomtown": _Habit(
        (12, 27), (21, 40), (0.5, 6), (3, 6), 1, (0, 0), 0, 0, berth=1, slack=-0.6, huddles=True
    ),
    "graveyard": _Habit((19, 20), (20, 21), (70, 220), (5, 6), 1, (0, 0), 0, 0),
}
_SHACKS = _Habit((12, 18), (9, 12), (6, 30), (3, 7), 1, (0, 0), 0, 0)
_CITY = _Habit((12, 22), (14, 18), (0, 0.1), (0, 0.1), 1, (0, 0), 0, 0)
_CITY_BLOCK = 45
_TENT_LINES = 78
_WIDTHS = {"road": 10, "street": 13, "lane": 8, "path": 4, "trail": 4, "steps": 6, "climb": 4, "boardwalk": 6}
MAIN_STREET = 32


def width_of(kind: str, motif: Motif) -> float:
    return MAIN_STREET if kind == "street" and motif.has_false_fronts else _WIDTHS.get(kind, 8)


def build_up(
    land: Land,
    motif: Motif,
    streets: list[Street],
    plots: list[BaseGeometry],
    places: Placed,
    way_in: list[shapely.LineString],
    rng: Random,
) -> None:
    """Nothing is built along the `way_in`, so that the first place is where the town begins."""
    enclosure = next((area(corners(course_line(wall))) for wall in courses(land, *WALLS)), None)
    limits = enclosure.buffer(-8, join_style="mitre") if enclosure else frame_of(land).buffer(-8)
    rails = [course_line(course).buffer(9) for course in courses(land, "rails")]
    barred = shapely.union_all(
        [
            all_water(land).buffer(3, quad_segs=2),
            frame_of(land).buffer(200).difference(limits),
            *rails,
            ridges(land).buffer(5),
            *(road.buffer(110, cap_style="flat") for road in way_in if not enclosure),
            *shapely.buffer(plots, _HABITS[motif.name].berth, quad_segs=2),
        ]
    )
    streets = [*streets, *_add_lanes(land, _HABITS[motif.name], streets, barred, rng)]
    paved = [curve.buffer(width / 2, quad_segs=2) for curve, width in streets]
    barred = shapely.union_all([barred, *paved])
    shapely.prepare(barred)
    heart = complex(np.mean([at for at, _ in places]))
    if (
        _HABITS[motif.name].huddles
        and motif.is_upright
        and (lines := [dot(at).buffer(_TENT_LINES) for at, needs in places if "tents" in needs])
    ):
        # Tents crowd only where the key says, and otherwise line some of the paths.
        barred = barred.union(
            frame_of(land).difference(shapely.union_all([*lines, *(it.buffer(22) for it in paved[::2])]))
        )
    built = add_roofs(land, motif, streets, barred, heart, rng)
    if motif.is_paved and enclosure:
        _build(land, motif, _blocks(land, enclosure, -np.arange(52, 140, 40), rng), barred, built)
        add_city(land, motif, enclosure, shapely.union_all([*paved, *plots]), rng)
    cover_town(land, motif, enclosure, [*built, *plots], places, rng)


def add_city(land: Land, motif: Motif, ward: BaseGeometry, taken: BaseGeometry, rng: Random) -> None:
    """The rest of it runs on from the wall to beyond the edges of the map."""
    reach = ward.hausdorff_distance(frame_of(land)) + _CITY_BLOCK / 2
    barred = shapely.union_all([ward.buffer(12), all_water(land).buffer(3), taken])
    shapely.prepare(barred)
    _build(land, motif, _blocks(land, ward, np.arange(34, reach, _CITY_BLOCK), rng), barred, [])


def _add_lanes(
    land: Land, habit: _Habit, streets: list[Street], barred: BaseGeometry, rng: Random
) -> list[Street]:
    """Each stops well short of every other way, so none joins two places."""
    if not habit.lane_width:
        return []
    curves, lanes = [curve for curve, _ in streets], []
    waiting = [(curve, 0) for curve, width in streets if width > 4]
    shapely.prepare(barred)
    for parent, depth in waiting:
        starts, headings = along(parent, np.arange(rng.uniform(24, 36), parent.length - 14, 24))
        for start, heading in zip(starts.tolist(), headings.tolist(), strict=True):
            near = shapely.multilinestrings(np.array(curves)[shapely.dwithin(curves, dot(start), 170)])
            for side in (1j, -1j) if rng.random() < 0.5 else (-1j, 1j):
                aim = heading * side * complex(1, rng.uniform(-0.05, 0.05) * (1 + habit.lane_sway))
                points = np.array(
                    meander(
                        rng,
                        start,
                        start + aim * rng.uniform(sum(habit.lane) / 2, habit.lane[1]),
                        habit.lane_sway,
                        150,
                        9,
                    )
                )
                spots = dots(points)
                room = shapely.distance(near, spots)
                clear = (
                    room > np.minimum(np.arange(len(points)) * 6.2 - 1, habit.lane_berth)
                ) & ~shapely.dwithin(barred, spots, 5)
                reach = int(np.argmin([*clear, False]))
                if (reach - 1) * 9 >= habit.lane[0]:
                    path = stored(corners(line(points[:reach]).simplify(1)))
                    land.courses.append(Course(kind="lane", width=habit.lane_width, path=path))
                    curves.append(line(smooth(path)))
                    lanes.append((curves[-1], float(habit.lane_width)))
                    waiting += [(curves[-1], depth + 1)] * (depth < habit.rows - 1)
    return lanes


def add_roofs(
    land: Land, motif: Motif, streets: list[Street], barred: BaseGeometry, heart: complex | None, rng: Random
) -> list[BaseGeometry]:
    """Along the widest streets first, and then in rows behind."""
    built: list[BaseGeometry] = []
    reach = abs(complex(*land.size)) / 2
    for row in range(_HABITS[motif.name].rows * 2):
        lots = []
        for curve, width in sorted(streets, key=lambda street: -street[1]):
            habit = _SHACKS if motif.has_false_fronts and width < MAIN_STREET else _HABITS[motif.name]
            if row % 2 == 0 or habit.infill:
                lots += _lots(
                    curve,
                    width / 2 + row // 2 * (habit.depth[1] + habit.gap[0] - 2 * (motif.is_paved)),
                    habit,
                    habit.infill if row % 2 else 1,
                    rng,
                )
            if width >= MAIN_STREET:
                lots += [lot for _ in range(3) for lot in _lots(curve, width / 2, habit, 0.85, rng)]
        if row == _HABITS[motif.name].rows * 2 - 1 and _HABITS[motif.name].huddles:
            lots += _infill(land, motif, streets, rng)
        if row == 4 and motif.is_paved:
            lots += [
                lot
                for wall in courses(land, "wall")
                for lot in _lots(course_line(wall), 8, _HABITS[motif.name], 1, rng)
            ]
        if _HABITS[motif.name].straggles and heart is not None:
            lots = [lot for lot in lots if rng.random() > (abs(lot[0] - heart) / reach - 0.38) * 2.6]
        _build(land, motif, lots, barred, built)
    return built


def _blocks(land: Land, ward: BaseGeometry, offsets: np.ndarray, rng: Random) -> list[_Lot]:
    """Houses back to back, in rings so far outside a ward's wall, parted by cross streets."""
    beyond, lots = frame_of(land).buffer(14), list[_Lot]()
    for ring in shapely.get_rings(shapely.get_parts(shapely.buffer(ward, offsets, join_style="mitre"))):
        for side in map(line, pairwise(corners(ring))):
            cuts = np.linspace(0, side.length, max(1, round(side.length / rng.uniform(60, 100))) + 1)
            for start, end in pairwise(cuts):
                if end - start > 16 and (block := part_of(side, start + 4, end - 4)).dwithin(beyond, 10):
                    row = _lots(block, 0, _CITY, 1, rng)
                    gone = shapely.line_locate_point(block, dots([lot[0] for lot in row]))
                    lots += compress(row, gone < block.length - 3)
    return list(compress(lots, shapely.contains(beyond, dots([lot[0] for lot in lots]))))


def _build(
    land: Land, motif: Motif, lots: list[_Lot], barred: BaseGeometry, built: list[BaseGeometry]
) -> None:
    """Roofs each lot that is still free, and adds it to `built`."""
    if not lots:
        return
    middles, facings, widths, depths = (np.array(column) for column in zip(*lots, strict=True))
    if motif.is_upright:
        facings = np.ones(len(lots), complex)
    middles, widths, depths = middles.round(), widths.round(), depths.round()
    slack = _HABITS[motif.name].slack
    # Most lots of a late row fall on something, and a point is cheaper to try than a shape.
    hopeful = ~shapely.contains_xy(barred, middles.real, middles.imag)
    middles, facings, widths, depths = (column[hopeful] for column in (middles, facings, widths, depths))
    shapes = boxes(middles, facings, widths + slack, depths + slack)
    free = np.ones(len(shapes), bool)
    free[shapely.STRtree(shapes).query(built, "intersects")[1] if built else []] = False
    free[free] = ~shapely.intersects(barred, shapes[free])
    left = np.flatnonzero(free)
    clashes: dict[int, list[int]] = {}
    for one, other in shapely.STRtree(shapes[left]).query(shapes[left], "intersects").T.tolist():
        clashes.setdefault(left[one], []).append(left[other])
    for index in left.tolist():
        if free[index]:
            free[clashes[index]] = False
            built.append(shapes[index])
            angle = round(math.degrees(np.angle(facings[index])))
            land.roofs.append(
                (
                    int(middles[index].real),
                    int(middles[index].imag),
                    int(widths[index]),
                    int(depths[index]),
                    angle,
                )
            )


def _lots(curve: BaseGeometry, aside: float, habit: _Habit, scale: float, rng: Random) -> list[_Lot]:
    """Down both sides of a street."""
    stops, sizes, length = [], [], curve.length
    for side in (1, -1):
        gone = rng.uniform(*habit.gap) / 2
        while gone < length + 4:
            frontage = max(rng.uniform(*habit.frontage) * scale, 7)
            stops.append(gone + frontage / 2)
            sizes.append((side, frontage, rng.uniform(*habit.depth) * scale, rng.uniform(*habit.setback)))
            gone += frontage + rng.uniform(*habit.gap)
    points, headings = along(curve, stops)
    return [
        (at - heading * side * 1j * (aside + setback + depth / 2), heading * side, frontage, depth)
        for at, heading, (side, frontage, depth, setback) in zip(
            points.tolist(), headings.tolist(), sizes, strict=True
        )
        if heading
    ]


def _infill(land: Land, motif: Motif, streets: list[Street], rng: Random) -> list[_Lot]:
    """Where no street comes: huddles of tents, or the shacks behind a main street."""
    (width, height), habit = land.size, _SHACKS if motif.has_false_fronts else _HABITS[motif.name]
    spots = (np.arange(0, width, 25) + np.arange(0, height, 22)[:, None] * 1j).ravel()
    spots += np.array([complex(rng.uniform(-5, 5), rng.uniform(-4, 4)) for _ in spots])
    odds = swell(rng, spots, 190) + 0.15 + any(patch.kind == "built" for patch in land.patches)
    if motif.has_false_fronts:
        odds += (
            0.5 - shapely.distance(shapely.MultiLineString([curve for curve, _ in streets]), dots(spots)) / 55
        )
    return [
        (
            at,
            unit(complex(1, rng.uniform(-0.3, 0.3))) * rng.choice((1, 1j)),
            rng.uniform(*habit.frontage),
            rng.uniform(*habit.depth),
        )
        for at in spots[odds > 0].tolist()
    ]


def cover_town(
    land: Land,
    motif: Motif,
    enclosure: BaseGeometry | None,
    built: list[BaseGeometry],
    places: Placed,
    rng: Random,
) -> None:
    cells = cells_of(land)
    damp = swell(rng, cells, 300) + swell(rng, cells, 120) * 0.3
    letters = np.full(cells.shape, ".")
    inside = (
        shapely.contains_xy(enclosure, cells.real, cells.imag) if enclosure else np.zeros(cells.shape, bool)
    )
    if motif.name == "village":
        middles = corners(shapely.centroid(built))
        apart = np.array([abs(row[:, None] - middles).min(axis=1) for row in cells])
        letters[(apart > 26) & ~inside] = "f"
        letters[(apart > 30) & ~inside & (damp > 0.38)] = "w"
    elif motif.name == "district":
        letters[:] = "b"
    elif motif.name == "boomtown":
        letters[(damp > 0.05) & (abs(cells.real - land.size[0] / 2) > land.size[0] * 0.33)] = "r"
    elif motif.name == "graveyard":
        letters[~inside & (damp > -0.45)] = "t"
        letters[inside] = "g"
    else:
        letters[inside] = "b"
        # A camp has burnt all but the furthest trees.
        letters[~shapely.dwithin(enclosure, dots(cells), 55) & ~inside & (damp > 0)] = "p"
    land.ground = suit(
        letters, cells, [(at, needs & {"wood", "marsh", "field", "plain"}) for at, needs in places], 40
    )
