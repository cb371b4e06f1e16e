"""Why a settlement is where it is: its high road, its water and its walls."""

import cmath
import math
from itertools import pairwise
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import Course, Land
from delvepress.geometry.outdoors.curves import (
    along,
    area,
    blob,
    corners,
    dot,
    line,
    meander,
    part_of,
    rings_of,
    smooth,
    stored,
)
from delvepress.geometry.outdoors.pictures import IN_THE_WAY
from delvepress.geometry.outdoors.setting import Brief, Setting
from delvepress.geometry.outdoors.streets.fronts import (
    SQUARES,
    Terrace,
    corners_of,
    fronts_of,
    is_street,
    reach_of,
    round_about,
    shops_of,
    terraces_of,
)
from delvepress.geometry.outdoors.streets.railway import lay_track_for, station_in
from delvepress.geometry.outdoors.streets.turning import close_in, pave, turn_in, turned
from delvepress.geometry.outdoors.water import all_water, frame_of

_TALL = 1.16
_SPACING = 72
_BOUNDS = {"district": ("wall", 5), "camp": ("palisade", 3), "graveyard": ("railings", 2)}
_SWAY = {"village": 42, "district": 18, "camp": 26, "graveyard": 30, "boomtown": 4}
_LEAN = {"village": 1, "boomtown": 0}
_RIVERS = {"village": 20, "district": 20}
_PITCH = {"graveyard": 80, "boomtown": 84}
_LEAST_PITCH = 60
_MOST_CLOSED_IN = 20
"""A larger town could not keep all its near places on one side of a bank."""
_TO_THE_TURNING = {"street": 34, "alley": 12}


def town(brief: Brief, stretch: float, rng: Random) -> Setting:
    motif, station = brief.motif.name, station_in(brief)
    side = math.sqrt(max(len(brief.needs), 10) / _TALL) * _SPACING * stretch
    width = round((side + 175) / 20) * 20
    height = round(width * _TALL / 20) * 20
    walk = _pinned_walk(brief, (height - 100) // _LEAST_PITCH + 1, station)
    terraces = _terraces(brief, walk)
    gaps = np.array(
        [
            max(reach_of(terraces.get(one, []), 1) + reach_of(terraces.get(other, []), -1), _LEAST_PITCH)
            for one, other in pairwise([*walk, -1])
        ]
    )
    gaps[-1] = max(reach_of(terraces.get(walk[-1], []), 1) - 30, 0)
    if turn := turn_in(brief, walk):
        gaps[turn - 1] += _TO_THE_TURNING[brief.pictures[walk[turn]]]
    land = Land(size=(width, height := max(height, math.ceil((gaps.sum() + 150) / 20) * 20)))
    lean = rng.uniform(-0.16, 0.16) * _LEAN.get(motif, 0.4)
    start, end = complex(width * (0.5 + lean), height), complex(width * (0.5 - lean), 0)
    if motif in ("village", "district") and rng.random() < 0.35:
        start, end = end, start
    road = line(smooth(stored(meander(rng, start, end, _SWAY.get(motif, 0), 430, 40))))
    within = _bounds(land, motif, rng)
    if brief.count("shore"):
        sea = blob(rng, end, width * 0.8, height * 0.19, 0.12)
        land.shores = rings_of(sea.intersection(frame_of(land).buffer(40, join_style="mitre")))
        within = within.difference(all_water(land).buffer(12))
    stops = dict(zip(walk, _stops(brief, road, within, gaps, bool(land.shores)), strict=False))
    turn, riverward = turn_in(brief, list(stops)), rng.choice((1, -1))
    pave(land, brief, road, stops, turn, terraces)
    if turn:
        is_waterside = any(brief.needs[it] & {"river", "bank"} for it in brief.branches[walk[turn]])
        road, stops = turned(brief, road, stops, turn, within, riverward if is_waterside else -riverward)
    pinned = dict(zip(stops, along(road, list(stops.values()))[0].tolist(), strict=True))
    setting = Setting(land, within, _SPACING, part_of(road, 0, max(stops.values())), pinned, list(stops))
    setting.turn = turn
    is_small = len(brief.needs) <= _MOST_CLOSED_IN
    if turn and is_small and station is None and brief.pictures[walk[turn]] == "street":
        close_in(setting, brief, rng)
    if any(brief.needs[place] & {"crossing", "river", "bank"} for place in stops):
        land.courses.append(_river_across(land, brief, road, stops, rng))
    elif brief.count("river", "crossing") or (brief.count("bank") and not land.shores):
        river, setting.within = _river_alongside(land, brief, riverward, within, rng)
        land.courses.append(river)
    water = all_water(land)
    for street in (place for place in stops if place in terraces):
        fronts = fronts_of(brief, street, terraces[street], road, stops[street])
        if all(within.intersects(it.outline) and not water.dwithin(it.outline, 8) for it in fronts.values()):
            setting.fronts |= fronts
            if fronts and brief.pictures[street] in SQUARES:
                across = cmath.phase(along(road, [stops[street]])[1][0] * 1j)
                setting.plots[street] = 0, 0, round(math.degrees(across)), SQUARES[brief.pictures[street]]
    if station is not None:
        by_the_track = lay_track_for(land, brief, station, start, end)
        if not water.dwithin(dot(by_the_track), 30):
            pinned.setdefault(station, by_the_track)
    pinned |= {place: front.way[-1] for place, front in setting.fronts.items()}
    return setting


def _terraces(brief: Brief, walk: list[int]) -> dict[int, list[Terrace]]:
    """Only where the road is still the high street."""
    return {
        place: terraces_of(brief, place, walk) if is_street(brief, place) else corners_of(brief, place, walk)
        for place in walk[1 : turn_in(brief, walk)]
    }


def _pinned_walk(brief: Brief, most: int, station: int | None) -> list[int]:
    """The places on the high road: through the busiest, and no further than one that has to be elsewhere."""

    deepest = len(brief.needs) - 1 if brief.zones[-1] == max(brief.zones) > 0 else None

    def may_follow(place: int, other: int, has_crossed: bool) -> bool:
        needs, is_an_end = brief.needs[other], not brief.branches[other]
        if other == station or "shore" in needs or (has_crossed and "crossing" in needs):
            return False
        if brief.pictures[place] == "graves" and other in round_about(brief, place):
            return False
        is_a_front = is_street(brief, place) and other in shops_of(brief, place) and other != deepest
        is_a_front |= other in round_about(brief, place) and other != deepest
        return not (is_an_end and (is_a_front or needs & {"river", "bank"}))

    def busiest(place: int, room: int, has_crossed: bool) -> tuple[float, list[int]]:
        has_crossed = has_crossed or "crossing" in brief.needs[place]
        onward = [
            busiest(other, room - 1, has_crossed)
            for other in brief.branches[place]
            if room > 1 and may_follow(place, other, has_crossed)
        ]
        worth, rest = max(onward, default=(0, []))
        worth += 1 + len(brief.branches[place]) / 2 + 2 * brief.zones[place] + 3 * is_street(brief, place)
        return worth + 0.5 * (brief.pictures[place] in IN_THE_WAY) + (place == deepest), [place, *rest]

    walk = busiest(0, most, False)[1]
    # A long walk leaves the road before its end, so that it can turn either way.
    return walk[:-2] if len(walk) == most > 4 and len(brief.longest_walk) > most + 1 else walk


def _stops(
    brief: Brief, road: shapely.LineString, within: BaseGeometry, gaps: np.ndarray, ends_at_sea: bool
) -> list[float]:
    """How far along the road each place is, for as many as fit. The last of `gaps` is kept free at its end."""
    inside = max(shapely.get_parts(road.intersection(within)), key=lambda part: part.length)
    first, last = sorted(road.project(dot(point)) for point in corners(inside)[[0, -1]])
    first -= 34 * (brief.motif.name in _BOUNDS and brief.gated)
    last, gaps = last - gaps[-1], gaps[:-1]
    pitches = range(_PITCH.get(brief.motif.name, 92), _LEAST_PITCH, -1)
    pitch = next((it for it in pitches if np.maximum(gaps, it).sum() <= last - first), _LEAST_PITCH)
    stops = first + np.cumsum([0, *np.maximum(gaps, pitch)])
    stops = stops[stops <= max(last + 1, first)]
    if brief.motif.name not in _BOUNDS:
        stops += (last - stops[-1]) * (1 if ends_at_sea else 0 if brief.motif.has_false_fronts else 0.3)
    return list(stops.tolist())


def _bounds(land: Land, motif: str, rng: Random) -> BaseGeometry:
    """Where places may stand. A wall is put round that, if the motif has one."""
    width, height = land.size
    middle = complex(width, height) / 2
    if motif == "boomtown":
        return shapely.box(62, 78, width - 62, height - 62)
    if motif == "village":
        return blob(rng, middle, width / 2 - 56, height / 2 - 58, 0.04)
    if motif == "graveyard":
        ring = corners(shapely.box(26, 30, width - 26, height - 42))[:-1].tolist()
    else:
        count = round((width + height) / (85 if motif == "district" else 60))
        turns = [cmath.rect(1, (step + 0.5) * math.tau / count + math.pi / 2) for step in range(count)]
        swollen = [
            turn
            / (abs(turn.real) ** 2.8 + abs(turn.imag) ** 2.8) ** (1 / 2.8)
            * rng.uniform(0.82 if motif == "district" else 0.9, 1)
            for turn in turns
        ]
        ring = [
            middle + complex(turn.real * (width / 2 - 16), turn.imag * (height / 2 - 26)) for turn in swollen
        ]
    kind, thickness = _BOUNDS[motif]
    land.courses.append(Course(kind=kind, width=thickness, path=stored([*ring, ring[0]])))
    return area(ring).buffer(-34, join_style="mitre")


def _river_alongside(
    land: Land, brief: Brief, side: int, within: BaseGeometry, rng: Random
) -> tuple[Course, BaseGeometry]:
    """Down one side, so that no way has to cross it; and what is left of `within` on the town's bank."""
    width, height = land.size
    x = width * (0.5 + side * 0.29)
    points = meander(rng, complex(x, -40), complex(x, height + 40), 20, 320, 30)
    beyond = area([*points, points[-1] + side * width, points[0] + side * width])
    return Course(kind="river", width=_RIVERS.get(brief.motif.name, 13), path=stored(points)), within - beyond


def _river_across(
    land: Land, brief: Brief, road: shapely.LineString, stops: dict[int, float], rng: Random
) -> Course:
    """Across the road: at a bridge or a ford if the road has one, and else just past a waterside place."""
    width = land.size[0]
    crossings = [stop for place, stop in stops.items() if "crossing" in brief.needs[place]]
    banks = [stop + 32 for place, stop in stops.items() if brief.needs[place] & {"river", "bank"}]
    (middle,), (heading,) = along(road, crossings[:1] or banks[:1])
    flow = heading * (1j if rng.random() < 0.5 else -1j)
    halves = [
        meander(
            rng,
            middle + flow * side * 26,
            middle + flow * side * width * 0.9 * cmath.rect(1, rng.uniform(-0.35, 0.35)),
            30,
            300,
            30,
        )
        for side in (-1, 1)
    ]
    return Course(
        kind="river",
        width=_RIVERS.get(brief.motif.name, 13),
        path=stored([*halves[0][::-1], *halves[1]]),
    )
