"""The ground, water, barriers and names that a story's layout gives its land."""

from collections.abc import Collection

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import SPAN, Course, Land, Lettering, Patch
from delvepress.geometry.outdoors.curves import corners, dot, rings_of, stored, unit
from delvepress.geometry.outdoors.pictures import IN_THE_RIVER, IN_THE_WATER
from delvepress.geometry.outdoors.tracing import Tracing, rim_of, widest
from delvepress.geometry.outdoors.water import frame_of
from delvepress.source.layouts.country import CountryLayout, Line
from delvepress.source.outdoor_words import OUTDOOR_KINDS

_WIDTHS = {"river": 15, "stream": 8, "dry-bed": 20, "ravine": 34, "cliff": 32, "hedge": 16}
_STORED_AS = {"stream": "river", "dry-bed": "ravine"}
_STRAIGHT = ("wall", "palisade", "railings", "fence", "line")
_ROUND_NUMBERS = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8)


def given_land(
    layout: CountryLayout,
    tracing: Tracing,
    pictures: dict[str, str],
    island: BaseGeometry | None = None,
    alone: Collection[str] = (),
) -> Land:
    """All but its ways. `pictures` are by room. With an `island`, the rest is sea until `ground` says otherwise.

    A fence keeps close round the rooms that stand `alone`, with no small pictures by them.
    """
    land = Land(size=tracing.size, laid_out=True)
    if layout.across:
        yards = layout.across * SPAN / land.size[0]
        choices = [round(it * 10**power) for power in range(5) for it in _ROUND_NUMBERS]
        land.yards = min(choices, key=lambda it: abs(it - yards))
    horizon = frame_of(land).buffer(land.size[0] * 0.4, join_style="mitre")
    water = shapely.Polygon() if island is None else horizon.difference(island)
    for ground in layout.ground:
        shape = tracing.extent(ground)
        if ground.kind in ("lake", "sea"):
            water = water.union(shape)
        elif ground.kind == "island":
            water = water.difference(shape)
        else:
            land.patches.append(Patch(kind=ground.kind, rings=rings_of(shape)))
        if ground.name and not (shown := shape.intersection(frame_of(land))).is_empty:
            land.names.append(Lettering(text=ground.name, at=stored([_clearest(shown, tracing)])[0]))
    for room, at in tracing.at.items():
        if pictures[room] not in IN_THE_WATER and water.contains(dot(at)):
            water = water.difference(tracing.worn(dot(at - 5j).buffer(27)))
    land.shores = rings_of(water)
    for it in layout.lines:
        if it.kind not in OUTDOOR_KINDS and (it.kind != "tunnel" or it.round):
            _add_line(land, it, tracing, pictures, alone)
    for text, point in layout.names.items():
        land.names.append(Lettering(text=text, at=stored([tracing.point(point)])[0]))
    return land


def _clearest(shape: BaseGeometry, tracing: Tracing) -> complex:
    free = shape.difference(
        shapely.union_all([dot(at).buffer(44, quad_segs=3) for at in tracing.at.values()])
    )
    return complex(corners(widest(shape if free.is_empty else free))[0])


def _add_line(
    land: Land, given: Line, tracing: Tracing, pictures: dict[str, str], alone: Collection[str]
) -> None:
    width = round(given.width * tracing.square) if given.width else _WIDTHS.get(given.kind, 6)
    kind = _STORED_AS.get(given.kind, given.kind)
    stops = [tracing.point(stop, 6) for stop in given.through]
    if kind == "river":
        stops = [_past(given, number, stops, width, tracing, pictures) for number in range(len(stops))]
    if given.round:
        earlier = [it for it in land.courses if it.path[:1] == it.path[-1:]]
        is_snug = kind == "fence" and all(tracing.room(it) in alone for it in given.round)
        ring = tracing.ring(given.round, 31 if is_snug else 37 + width / 2)
        # A second ring round the same places goes outside the first.
        while any(shapely.LineString(it.path).hausdorff_distance(ring.boundary) < 10 for it in earlier):
            ring = ring.buffer(12, quad_segs=2)
        path = rim_of(ring.simplify(9 if kind == "wall" else 0.5))
    elif kind in _STRAIGHT:
        path = np.array(stops)
    else:
        path = np.concatenate(
            tracing.curve(stops, 9 if kind in ("river", "ravine") else 3 * (kind != "rails"))
        )
    course = {"kind": kind, "width": min(width, 200), "path": stored(path), "name": given.name}
    land.courses.append(Course.model_validate(course))


def _past(
    river: Line, number: int, stops: list[complex], width: int, tracing: Tracing, pictures: dict[str, str]
) -> complex:
    """A river goes under a bridge, but past a mill, on the side away from the mill's ways."""
    stop, at = river.through[number], stops[number]
    if not isinstance(stop, str) or pictures[room := tracing.room(stop)] in IN_THE_RIVER:
        return at
    flow = unit(stops[min(number + 1, len(stops) - 1)] - stops[max(number - 1, 0)])
    if number in (0, len(stops) - 1):
        return at + flow * (-14 if number else 14)
    joined = [(wish.id, other) for wish in tracing.wishes for other in (*wish.parents[:1], *wish.also)]
    pull = sum(
        unit(tracing.at[one if other == room else other] - at)
        for one, other in joined
        if room in (one, other)
    )
    return at + flow * (-1j if (pull / flow).imag > 0 else 1j) * (20 + width / 2)
