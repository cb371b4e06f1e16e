"""Where the way through a town leaves its high street, for a back alley or a road into the hills."""

from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import Course, Land
from delvepress.geometry.outdoors.curves import (
    along,
    corners,
    dots,
    line,
    meander,
    nearest_on,
    part_of,
    smooth,
    stored,
)
from delvepress.geometry.outdoors.setting import Brief, Parting, Setting
from delvepress.geometry.outdoors.streets.building import width_of
from delvepress.geometry.outdoors.streets.fronts import Terrace, reach_of

_BEFORE_AN_ALLEY, _BEFORE_A_ROAD = 14, 46
"""How far short of its place on the straight road each begins."""
_DOWN_AN_ALLEY, _ASIDE = 44, 70
_RIDGE = 24


def main_street(brief: Brief, walk: list[int]) -> int | None:
    """In a town that has one wide street and narrow roads, the place that is that street."""
    streets = (place for place in walk[1:] if brief.pictures[place] == "street")
    return next(streets, None) if brief.motif.has_false_fronts else None


def turn_in(brief: Brief, walk: list[int]) -> int | None:
    """As an index of `walk`."""
    main = main_street(brief, walk)
    for number, place in enumerate(walk[1:] if brief.motif.has_houses else [], 1):
        is_a_road = (
            main is not None and brief.pictures[place] == "street" and brief.zones[place] > brief.zones[main]
        )
        if is_a_road or brief.pictures[place] == "alley":
            return number
    return None


def pave(
    land: Land,
    brief: Brief,
    road: shapely.LineString,
    stops: dict[int, float],
    turn: int | None,
    terraces: dict[int, list[Terrace]],
) -> None:
    """The high street, where it is wider than the ways that run along it."""
    gone, main = list(stops.values()), main_street(brief, list(stops))
    if main is not None:
        number = list(stops).index(main)
        last = stops[main] + max(reach_of(terraces.get(main, []), 1) - 30, 20)
        start, end = gone[number - 1] + 36, max([last, *(it - 74 for it in gone[number + 1 : number + 2])])
    elif turn:
        start, end = gone[turn - 1], gone[turn] - _BEFORE_AN_ALLEY + 2
    else:
        return
    path = stored(corners(part_of(road, start, end).simplify(0.5)))
    width = round(width_of(brief.motif.main, brief.motif))
    land.courses.append(Course(kind="street", width=width, path=path))


def turned(
    brief: Brief,
    road: shapely.LineString,
    stops: dict[int, float],
    turn: int,
    within: BaseGeometry,
    east: int,
) -> tuple[shapely.LineString, dict[int, float]]:
    """The road with its bend to the `east` (1) or west (-1), and how far along it each place now is."""
    gone, is_alley = list(stops.values()), brief.pictures[list(stops)[turn]] == "alley"
    parting = gone[turn] - (_BEFORE_AN_ALLEY if is_alley else _BEFORE_A_ROAD)
    (corner,), (ahead,) = along(road, [parting])
    side = ahead * 1j * east * np.sign((ahead * 1j).real)
    spots = along(road, gone)[0]
    later = [nearest_on(within, at + side * _ASIDE * (1 if is_alley else 0.6)) for at in spots[turn + 1 :]]
    if is_alley:
        spots[turn] = corner + side * _DOWN_AN_ALLEY
        bend = [
            corner + side * 8,
            spots[turn],
            corner + side * (_ASIDE - 4),
            corner + side * _ASIDE + ahead * 12,
        ]
    else:
        spots[turn] += side * 12
        bend = [corner + ahead * 14, corner + ahead * 28 + side * 4, spots[turn]]
    spots[turn + 1 :] = later
    beyond = [*bend, *later] if later else bend[: bend.index(spots[turn]) + 1]
    bent = line(np.concatenate([corners(part_of(road, 0, parting)), smooth(stored([corner, *beyond]))[1:]]))
    return bent, dict(zip(stops, shapely.line_locate_point(bent, dots(spots)).tolist(), strict=True))


def close_in(setting: Setting, brief: Brief, rng: Random) -> None:
    """A rocky bank across the end of town, so that the road is the only way to what lies along it."""
    assert setting.turn
    width, at = setting.land.size[0], setting.pinned[setting.walk[setting.turn]]
    ahead = np.sign((at - setting.pinned[setting.walk[0]]).imag) * 1j
    middle = at - ahead * 20
    halves = [meander(rng, middle, complex(x, (middle - ahead * 22).imag), 7, 170) for x in (-30, width + 30)]
    path = [*halves[0][:0:-1], *halves[1]]
    setting.land.courses.append(Course(kind="cliff", width=_RIDGE, path=stored(path)))
    beyond = [setting.walk[setting.turn]]
    for place in beyond:
        beyond += brief.branches[place]
    setting.divide = Parting(line(path), at + ahead * 20, frozenset(beyond))
