"""Fills a laid-out settlement with the houses, tents or tombs that have no number."""

from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import Course, Land, Patch
from delvepress.geometry.outdoors.curves import along, corners, dots, line, rings_of, stored
from delvepress.geometry.outdoors.motifs import Motif
from delvepress.geometry.outdoors.overland.ground import Placed
from delvepress.geometry.outdoors.streets.blocks import SQUARE, build_blocks
from delvepress.geometry.outdoors.streets.bounds import built_and_open, walled_in
from delvepress.geometry.outdoors.streets.building import Street, add_city, add_roofs, cover_town, width_of
from delvepress.geometry.outdoors.water import all_water, barriers, course_line, courses, frame_of

THOROUGHFARES = ("road", "path", "trail")
_COURT, _BETWEEN_COURTS = 18, 35
_OUTSKIRTS = 45


def thoroughfares(land: Land, motif: Motif) -> list[Street]:
    """The roads that are no way of the key."""
    return [
        (course_line(it), width_of("street" if it.kind == "road" and motif.is_paved else it.kind, motif))
        for it in courses(land, *THOROUGHFARES)
    ]


def fill_in(
    land: Land,
    motif: Motif,
    streets: list[Street],
    plots: list[BaseGeometry],
    squares: list[BaseGeometry],
    places: Placed,
    rng: Random,
) -> None:
    spots, frame = [at for at, _ in places], frame_of(land)
    (bounds, compounds), (built, unbuilt) = walled_in(land, spots), built_and_open(land)
    streets = [*streets, *thoroughfares(land, motif)]
    paved = shapely.union_all([curve.buffer(width / 2, quad_segs=2) for curve, width in streets])
    rails = [course_line(it).buffer(9) for it in courses(land, "rails", "line", "snares")]
    berth = 0 if motif.is_paved else 1 if motif.has_false_fronts else 5
    barred = shapely.union_all(
        [
            paved,
            all_water(land),
            barriers(land),
            compounds - built,
            unbuilt,
            *rails,
            *shapely.buffer(plots, berth),
        ]
    )
    if motif.is_paved:
        ground = (bounds or frame.buffer(12)) - barred
        courts = _add_courts(land, streets, ground, rng)
        build_blocks(land, ground - courts, shapely.union_all([paved, courts, *plots]), rng)
        if bounds:
            add_city(land, motif, bounds, barred, rng)
        cover_town(land, motif, bounds, plots, [], rng)
        return
    if motif.has_houses and not compounds.is_empty:
        land.patches.insert(0, Patch(kind="plain", rings=rings_of(compounds - built)))
    near = shapely.union_all(dots(spots)).convex_hull.buffer(_OUTSKIRTS)
    if built.is_empty and motif.name != "graveyard":
        built = bounds.buffer(-8) if bounds else near
    barred |= frame.buffer(200) - (built & frame)
    shapely.prepare(barred)
    # Houses stand round a green or a square as they do along a street.
    rims: list[Street] = [(line(corners(it.boundary)), 10) for it in squares]
    roofs = add_roofs(land, motif, [*streets, *rims], barred, None, rng)
    cover_town(land, motif, bounds or (near if motif.is_upright else None), [*roofs, *plots], [], rng)


def _add_courts(land: Land, streets: list[Street], ground: BaseGeometry, rng: Random) -> BaseGeometry:
    """Short blind ones, each with a whole house between it and anything else."""
    courts: BaseGeometry = shapely.Polygon()
    for curve, width in streets:
        starts, headings = along(curve, np.arange(12, curve.length - 8, _BETWEEN_COURTS))
        for at, heading in zip(starts.tolist(), headings.tolist(), strict=True):
            aside = complex(round(heading.real), round(heading.imag)) * rng.choice((1j, -1j))
            if abs(aside) != 1:
                continue
            at += (SQUARE / 2 - at.real % SQUARE) if aside.imag else (SQUARE / 2 - at.imag % SQUARE) * 1j
            end = at + aside * (width / 2 + _COURT)
            room = line([at + aside * (width / 2 + 2), end + aside * 14]).buffer(12, cap_style="flat")
            if ground.contains(room) and not courts.intersects(room):
                land.courses.append(Course(kind="lane", width=6, path=stored([at, end])))
                courts |= line([at, end]).buffer(3, cap_style="flat")
    return courts
