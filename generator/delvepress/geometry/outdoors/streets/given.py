"""A settlement as its story lays it out."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from random import Random

import shapely

from delvepress.adventure.land import Course
from delvepress.adventure.model import Region
from delvepress.geometry.outdoors.curves import corners, dot, line, smooth, stored
from delvepress.geometry.outdoors.given_land import given_land
from delvepress.geometry.outdoors.motifs import motif_of
from delvepress.geometry.outdoors.pictures import pictures_of
from delvepress.geometry.outdoors.streets.blocks import SQUARE
from delvepress.geometry.outdoors.streets.given_streets import GivenStreets
from delvepress.geometry.outdoors.streets.lots import TownTracing
from delvepress.geometry.outdoors.streets.plots import ROOFED, STRETCHES, size_of
from delvepress.geometry.outdoors.water import barriers
from delvepress.geometry.wishes import RoomWish
from delvepress.source.entries import Place
from delvepress.source.layouts.country import CountryLayout
from delvepress.source.layouts.squares import SHEET

_POINTS_APART, _POINT_FROM_A_BOX = 8, 3
"""In squares."""


def lay_out_town(
    region: Region, layout: CountryLayout, wishes: list[RoomWish], places: Mapping[str, Place]
) -> list[tuple[str, str]]:
    """Gives what is wrong with the layout, each with its mend."""
    motif, tracing = motif_of(region), TownTracing((SHEET * SQUARE, SHEET * SQUARE), wishes, Random(0))
    pictures = {room.id: pictures_of(room, motif.name)[0] for room in region.rooms}
    for name, at in tracing.at.items():
        if motif.is_paved and name not in tracing.plots:
            x, y = (side // (2 * SQUARE) * SQUARE + SQUARE / 2 for side in size_of(pictures[name], motif))
            tracing.plots[name] = shapely.box(at.real - x, at.imag - y, at.real + x, at.imag + y)
    land = region.land = given_land(layout, tracing, pictures)
    streets = GivenStreets(region, land, tracing, places, pictures)
    streets.lay(layout)
    for opening in region.openings:
        if not opening.path:
            streets.block_off(opening)
    for room in region.rooms:
        room.at, room.level = stored([tracing.at[room.id]])[0], 1
        if lot := tracing.plots.get(room.id):
            ways = [it.path[::-1] for it in region.links if it.to == room.id]
            ways += [it.path for it in region.openings if it.at == room.id]
            doors = [at for path in ways for at in corners(line(smooth(path)) & lot.boundary)]
            room.plot = tracing.plot(room.id, doors[0] if doors else tracing.at[room.id], pictures[room.id])
            if pictures[room.id] in STRETCHES and (width := min(room.plot[3:])) < 200:
                low, high = tracing.core(room.id)
                inset = max(width / 2 - SQUARE * 1.5, 0) * (1 + 1j)
                land.courses.append(
                    Course(kind="street", width=width, path=stored([low + inset, high - inset]))
                )
    walled = barriers(land)
    return [
        *_crowding(tracing, places),
        *(
            (
                f"a wall or the like runs through {places[room].name}",
                "Move it clear, or mark the place `gatehouse`.",
            )
            for room, lot in tracing.plots.items()
            if pictures[room] in ROOFED
            and pictures[room] != "tower"
            and walled.intersects(lot.buffer(-SQUARE * 1.2))
        ),
        *streets.faults,
    ]


def _crowding(tracing: TownTracing, places: Mapping[str, Place]) -> Iterator[tuple[str, str]]:
    shapes = {room: tracing.plots.get(room) or dot(at) for room, at in tracing.at.items()}
    for one, other in combinations(shapes, 2):
        names = f"{places[one].name} and {places[other].name}"
        if points := sum(room not in tracing.plots for room in (one, other)):
            least = _POINTS_APART if points == 2 else _POINT_FROM_A_BOX
            if shapes[one].distance(shapes[other]) < least * SQUARE - 1:
                yield f"{names} are too close together to draw", f"Keep them {least} squares apart."
        elif (shapes[one] & shapes[other]).area > 1:
            yield f"{names} overlap", "Move one, or make it smaller. Boxes may touch."
