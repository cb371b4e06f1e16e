"""The coast, lakes and river of open country."""

import math
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import Course, Land
from delvepress.geometry.outdoors.curves import (
    blob,
    corners,
    dot,
    meander,
    nearest_on,
    rings_of,
    stored,
    unit,
)
from delvepress.geometry.outdoors.overland.barriers import divide_land, is_parted_by_water
from delvepress.geometry.outdoors.setting import Brief, Setting
from delvepress.geometry.outdoors.water import banks_of, frame_of

SPACING = 94
_TALL = 1.16
_MARGIN = 50


def country(brief: Brief, stretch: float, rng: Random) -> Setting:
    side = math.sqrt(max(len(brief.needs), 9) * 1.1 / _TALL) * SPACING * stretch
    rims = {"island": (1.14, 60), "valley": (1.04, 130)}.get(brief.motif.name, (1, 45))
    width = round((side * rims[0] + rims[1]) / 20) * 20
    land = Land(size=(width, round(width * _TALL / 20) * 20))
    setting = (_island if brief.motif.is_seagirt else _mainland)(land, brief, rng)
    divide_land(setting, brief, rng)
    return setting


def _has_river(brief: Brief, rng: Random) -> bool:
    """One that runs down the land, and not across it."""
    if is_parted_by_water(brief):
        return False
    needed = (
        brief.count("river", "crossing")
        or _rises_in_a_lake(brief)
        or (brief.count("bank") and not brief.motif.is_seagirt)
    )
    return bool(needed) or rng.random() < brief.motif.river_odds


def _rises_in_a_lake(brief: Brief) -> bool:
    return any(needs >= {"source", "lake"} for needs in brief.needs)


def _mainland(land: Land, brief: Brief, rng: Random) -> Setting:
    """The river runs the length of the map, and into a bay if a place needs a shore."""
    width, height = land.size
    wide = 0.07 if brief.motif.is_hemmed_in else 0.3
    lean = rng.uniform(-wide, wide)
    # Where the road keeps to one bank, that side has most of the room.
    roomy = rng.choice((1, -1))
    middle = 0.5 - 0.11 * roomy * bool(brief.abreast)
    top, bottom = complex(width * (middle + lean), 0), complex(width * (middle - lean), height)
    head, mouth = (top, bottom) if rng.random() < 0.7 else (bottom, top)
    down = unit(mouth - head)
    if shores := brief.count("shore"):
        bay = blob(rng, mouth + down * 10, width * min(0.3 + 0.07 * shores, 0.7), height * 0.17, 0.22)
        land.shores = rings_of(bay.intersection(frame_of(land).buffer(40, join_style="mitre")))
    outflow = None
    if _has_river(brief, rng):
        source = head + down * (42 if brief.motif.is_hemmed_in else -30)
        if _rises_in_a_lake(brief):
            source = head + down * height * 0.27
            lake = blob(rng, source - down * 16, 40, 28, 0.14)
            land.shores += rings_of(lake)
            outflow = nearest_on(lake.buffer(14).boundary, source + 60 * roomy)
        sway, breadth = (48, 15) if brief.motif.is_sodden else (38, 11)
        land.courses.append(
            Course(
                kind="river", width=breadth, path=stored(meander(rng, source, mouth + down * 30, sway, 270))
            )
        )
    aside = _MARGIN + (42 if brief.motif.is_hemmed_in else 0)
    within = shapely.box(aside, _MARGIN + 8, width - aside, height - _MARGIN)
    setting = Setting(land, within, SPACING, inward=1j if head == bottom else -1j, source=outflow)
    if brief.abreast and not is_parted_by_water(brief):
        setting.bank = banks_of(land, np.array([complex(width * (0.5 + roomy), height / 2)]))[0]
    return setting


def _island(land: Land, brief: Brief, rng: Random) -> Setting:
    width, height = land.size
    middle = complex(width, height) / 2
    rough = blob(rng, 0, width / 2, height / 2, 0.17 if brief.depths else 0.29)
    left, top, right, bottom = rough.bounds
    fit = (width - 64) / (right - left), (height - 76) / (bottom - top)
    island = shapely.transform(rough, lambda points: (points - (left, top)) * fit + (32, 38))
    islets: list[BaseGeometry] = []
    for _ in range(14):
        islet = blob(
            rng,
            complex(width * rng.uniform(0.06, 0.94), height * rng.uniform(0.06, 0.94)),
            rng.uniform(9, 20),
            rng.uniform(8, 15),
            0.3,
        )
        if 9 < islet.distance(island) < 55 and len(islets) < 3:
            islets.append(islet)
    horizon = frame_of(land).buffer(width * 0.4, join_style="mitre")
    land.shores = [stored(corners(horizon)[:-1]), *rings_of(shapely.union_all([island, *islets]))]
    inward, side = rng.choice((1j, -1j, -1j)), rng.choice((1, -1))
    if _has_river(brief, rng):
        # It rises in the far heights, and cuts across the way to them.
        source = nearest_on(island.buffer(-60), middle + inward * height * 0.16 + side * width * 0.17)
        coast = nearest_on(island.boundary, middle - inward * height * 0.1 - side * width * 0.45)
        path = meander(rng, source, coast + unit(coast - source) * 25, 24, 190, 18)
        ashore = next(
            (number for number, point in enumerate(path) if not island.contains(dot(point))), len(path)
        )
        land.courses.append(Course(kind="river", width=10, path=stored(path[: ashore + 2])))
    return Setting(land, island.buffer(-14), SPACING, inward=inward)
