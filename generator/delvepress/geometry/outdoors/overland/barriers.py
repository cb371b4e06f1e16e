"""Lays a river, a ridge or a dry bed right across open country, so that its keyed crossing has to be used."""

from random import Random

import numpy as np
import shapely

from delvepress.adventure.land import Course
from delvepress.geometry.outdoors.curves import corners, dot, line, meander, nearest_on, stored
from delvepress.geometry.outdoors.divides import SPANS
from delvepress.geometry.outdoors.setting import Brief, Parting, Setting
from delvepress.geometry.outdoors.water import banks_of, course_line, courses, still_water

_RIVERS = {"causeway": 34, "bridge": 17}
_RIDGE, _RAVINE, _BED = 46, 36, 20


def is_parted_by_water(brief: Brief) -> bool:
    """A river that has a lake to rise in, or a gorge to run through, keeps its course down the land."""
    runs_down = "gorge" in brief.pictures or any(needs >= {"source", "lake"} for needs in brief.needs)
    return bool(brief.divide and brief.divide.picture in SPANS and not runs_down)


def divide_land(setting: Setting, brief: Brief, rng: Random) -> None:
    divide, land = brief.divide, setting.land
    if not divide or (divide.picture in SPANS and not is_parted_by_water(brief)):
        return
    reach = (corners(setting.within) / setting.inward).real
    depth = reach.min() + divide.depth * (reach.max() - reach.min())
    at = complex(land.size[0] * rng.uniform(0.42, 0.58), (depth * setting.inward).imag)
    if divide.picture == "gorge":
        at = nearest_on(course_line(courses(land, "river")[0]), at)
    path = _across(at, land.size[0], 20 if divide.picture in SPANS else 10, rng)
    setting.divide = Parting(line(path), at + setting.inward * 40, divide.beyond)
    setting.pinned[divide.place] = at
    if divide.picture not in SPANS:
        kind, width = ("cliff", _RIDGE) if divide.picture == "gorge" else ("ravine", _BED)
        land.courses.append(Course(kind=kind, width=width, path=stored(path)))
        return
    river = path
    if brief.motif.is_seagirt:
        # No river runs from coast to coast. It rises in a ravine that does.
        land.courses.append(Course(kind="ravine", width=_RAVINE, path=stored(path)))
        ashore = [n for n, point in enumerate(path) if not shapely.contains(still_water(land), dot(point))]
        river = path[ashore[0] + 2 : ashore[-1] + 3]
    land.courses.insert(0, Course(kind="river", width=_RIVERS.get(divide.picture, 12), path=stored(river)))
    setting.bank = banks_of(land, np.array([setting.divide.far]))[0]


def _across(at: complex, width: float, sway: float, rng: Random) -> list[complex]:
    """From beyond one side of the map to beyond the other, and straight where it is crossed."""
    flow, tilt = rng.choice((1, -1)), rng.uniform(-0.12, 0.12)
    halves = []
    for side in (-flow, flow):
        run = width + 40 - at.real if side > 0 else -40 - at.real
        halves.append(meander(rng, at + side * 24, at + run * complex(1, tilt), sway, 240))
    return [*halves[0][::-1], *halves[1]]
