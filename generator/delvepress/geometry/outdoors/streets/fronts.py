"""Stands the shops of a keyed street along both sides of it, and those of a square round it."""

import cmath
import math
from dataclasses import dataclass

import numpy as np
import shapely

from delvepress.geometry.outdoors.curves import along, unit
from delvepress.geometry.outdoors.setting import Brief, Front
from delvepress.geometry.outdoors.streets.plots import STOREFRONTS, footprint, size_of

_BUILDINGS = (*STOREFRONTS, "house", "hut", "tower", "smithy")
_ELSEWHERE = frozenset({"shore", "river", "bank", "lake", "hill", "wood"})
_DOORS = (33, 64)
"""How far up or down the street from its middle each rank of doors is."""
_ASIDE = {"boomtown": 19, "district": 16}
SQUARES = {"market": 112, "square": 125, "green": 140}
"""How much larger each is, in percent, when buildings stand round it."""
_CORNER = cmath.rect(40, math.radians(38))
"""From the middle of a square to a door, leaving room for a lane to go out between two of them."""
_ROUND_A_SQUARE = 50
_QUARTERS = ((1, 1), (1, -1), (-1, -1), (-1, 1))
"""Up or down the street, and which side of it."""
_BEYOND = 46
"""From the last door to the next place on the road."""


@dataclass(frozen=True)
class Terrace:
    """The places in one quarter of a street, from its middle outwards."""

    onward: int
    side: int
    places: list[int]
    is_on_a_square: bool = False

    @property
    def reach(self) -> float:
        return _ROUND_A_SQUARE if self.is_on_a_square else _DOORS[len(self.places) - 1] + _BEYOND


def shops_of(brief: Brief, street: int) -> list[int]:
    """The buildings that open off a place, and are in its zone."""
    return [
        place
        for place in brief.branches[street]
        if brief.pictures[place] in _BUILDINGS
        and brief.zones[place] == brief.zones[street]
        and _ELSEWHERE.isdisjoint(brief.needs[place])
    ]


def is_street(brief: Brief, place: int) -> bool:
    return bool(brief.motif.ranks and brief.pictures[place] == "street" and shops_of(brief, place))


def round_about(brief: Brief, place: int) -> list[int]:
    """The buildings that stand on a square, or the church in a churchyard. None leads anywhere else."""
    picture = brief.pictures[place] if brief.motif.has_houses else ""
    wanted = ("church",) if picture == "graves" else (*_BUILDINGS, "barn", "church") * (picture in SQUARES)
    return [
        other
        for other in brief.branches[place]
        if brief.pictures[other] in wanted
        and brief.zones[other] == brief.zones[place]
        and len(brief.neighbours[other]) == 1
        and brief.needs[other].isdisjoint({"edge", *_ELSEWHERE})
    ][: len(_QUARTERS)]


def corners_of(brief: Brief, square: int, walk: list[int]) -> list[Terrace]:
    buildings = [place for place in round_about(brief, square) if place not in walk]
    return [Terrace(*quarter, [place], True) for quarter, place in zip(_QUARTERS, buildings, strict=False)]


def terraces_of(brief: Brief, street: int, walk: list[int]) -> list[Terrace]:
    """A shop with other ways out is the last of its terrace, so that they can go round its end."""
    is_long = brief.motif.ranks > 1
    shops = [shop for shop in shops_of(brief, street) if shop not in walk]
    if brief.plain_fronts:
        shops = [shop for shop in shops if brief.neighbours[shop] <= {street, *shops, *brief.branches[shop]}]
    others = {shop: brief.neighbours[shop] - {street} for shop in shops}
    is_quiet = {shop: "edge" not in brief.needs[shop] for shop in shops}
    rows: list[list[int]] = []
    for shop in shops if is_long else []:
        if len(others[shop]) == 1 and is_quiet[shop]:
            (beside,) = others[shop]
            if beside in (*shops, *shops_of(brief, shop)) and not any(
                {shop, beside} & set(row) for row in rows
            ):
                rows.append([shop, beside])
    plain = [shop for shop in shops if not others[shop] and is_quiet[shop]]
    for shop in (shop for shop in shops if shop not in plain):
        # A way from one terrace to another would have to cross the street.
        if not any({shop, *others[shop]} & set(row) for row in rows):
            rows.append([shop])
    rows = rows[: len(_QUARTERS)]
    while plain and len(rows) < len(_QUARTERS):
        rows.append([plain.pop(0)])
    for row in rows:
        if is_long and plain and len(row) == 1:
            row.insert(0, plain.pop(0))
    free, terraces = list(_QUARTERS), []
    for row in rows:
        leads_back = any(brief.zones[other] < brief.zones[street] for other in brief.neighbours[row[-1]])
        quarter = min(free, key=lambda it: it[0] * leads_back)
        free.remove(quarter)
        terraces.append(Terrace(*quarter, row))
    return terraces


def reach_of(terraces: list[Terrace], onward: int) -> float:
    """How much of the road they take up, one way from the middle of their street."""
    return max((it.reach for it in terraces if it.onward == onward), default=0)


def fronts_of(
    brief: Brief, street: int, terraces: list[Terrace], road: shapely.LineString, stop: float
) -> dict[int, Front]:
    aside, fronts = _ASIDE.get(brief.motif.name, 0), {}
    for terrace in terraces:
        if terrace.is_on_a_square:
            fronts[terrace.places[0]] = _on_a_square(brief, street, terrace, road, stop)
            continue

        def points(*steps: tuple[float, float], terrace: Terrace = terrace) -> list[complex]:
            gone, out = np.array(steps).T
            middles, headings = along(road, stop + gone * terrace.onward)
            return list((middles + headings * 1j * out * terrace.side).tolist())

        for rank, place in enumerate(terrace.places):
            door, (width, depth) = _DOORS[rank], size_of(brief.pictures[place], brief.motif)
            if place not in brief.branches[street]:
                start, way = terrace.places[0], points((_DOORS[0], aside), (door, aside))
            else:
                # The way to the second door keeps to the roadway, clear of the first.
                start, way = street, points((0, 0), *[(14, 5.5), (48, 5.5)] * rank, (door, aside))
            step = points((door, aside + 3 + depth / 2))[0] - way[-1]
            plot = round(step.real), round(step.imag), round(math.degrees(cmath.phase(step * 1j))), 100
            outline = footprint(way[-1], plot, brief.pictures[place], brief.motif)
            corner = door + width / 2 + 7
            back = points((corner - 2, aside), (corner, aside + 8), (corner, aside + depth + 10))
            # Several ways may share a corner, but not an alley.
            turns = 3 if len(brief.neighbours[place] - {street, *terrace.places}) < 2 else 2
            fronts[place] = Front(start, way, plot, outline, back[:turns] * (place == terrace.places[-1]))
    return fronts


def _on_a_square(brief: Brief, square: int, terrace: Terrace, road: shapely.LineString, stop: float) -> Front:
    """At its corner, or as much further round as a bend in the road makes it."""
    (middle,), (heading,) = along(road, [stop])
    picture = brief.pictures[terrace.places[0]]
    for degrees in (0, 8, 16, 24, 36):
        corner = _CORNER * cmath.rect(1, math.radians(degrees))
        out = complex(heading) * complex(corner.real * terrace.onward, corner.imag * terrace.side)
        door, step = complex(middle) + out, unit(out) * (2 + size_of(picture, brief.motif)[1] / 2)
        plot = round(step.real), round(step.imag), round(math.degrees(cmath.phase(step * 1j))), 100
        if not road.dwithin(outline := footprint(door, plot, picture, brief.motif), 7):
            break
    return Front(square, [complex(middle), door], plot, outline, [])
