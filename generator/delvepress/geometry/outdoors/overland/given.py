"""Open country as its story lays it out."""

import math
from collections.abc import Mapping
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.model import Region
from delvepress.geometry.outdoors.curves import dot, stored
from delvepress.geometry.outdoors.given_land import given_land
from delvepress.geometry.outdoors.given_ways import GivenWays
from delvepress.geometry.outdoors.motifs import motif_of
from delvepress.geometry.outdoors.pictures import needs_of, pictures_of
from delvepress.geometry.outdoors.tracing import Tracing
from delvepress.geometry.wishes import RoomWish
from delvepress.source.entries import Place
from delvepress.source.layouts.country import CountryLayout

_LEAST_APART = 10
"""In squares. Any nearer, and two pictures overlap."""
_MARGIN = 4


def lay_out_country(
    region: Region, layout: CountryLayout, wishes: list[RoomWish], places: Mapping[str, Place]
) -> list[tuple[str, str]]:
    """Gives what is wrong with the layout, each with its mend."""
    motif = motif_of(region)
    width = (560 if motif.is_seagirt else 500) * math.sqrt(max(len(wishes) / 12, 1))
    # Every seed has the same ways and shores, so that one look at the map vouches for them.
    tracing = Tracing((round(width / 20) * 20, round(width * 1.16 / 20) * 20), wishes, Random(0))
    pictures = {room.id: pictures_of(room, motif.name)[0] for room in region.rooms}
    island: BaseGeometry | None = None
    if motif.is_seagirt:
        is_drawn = any(ground.kind == "island" for ground in layout.ground)
        island = shapely.Polygon() if is_drawn else _island(region, tracing)
    alone = [room.id for room in region.rooms if len(pictures_of(room, motif.name)) == 1]
    region.land = given_land(layout, tracing, pictures, island, alone)
    for room in region.rooms:
        room.at, room.level = stored([tracing.at[room.id]])[0], 1
    ways = GivenWays(region, region.land, tracing, places)
    ways.lay(layout)
    return [*_crowding(wishes), *ways.faults]


def _island(region: Region, tracing: Tracing) -> BaseGeometry:
    """Its coast is near the places that need a shore, and well clear of the rest."""
    ground = [
        dot(tracing.at[room.id]).buffer(20 if "shore" in needs_of(room, "island") else 62)
        for room in region.rooms
    ]
    return tracing.worn(shapely.union_all(ground).convex_hull)


def _crowding(wishes: list[RoomWish]) -> list[tuple[str, str]]:
    lying = [(wish.name, complex(*wish.lies[:2])) for wish in wishes if wish.lies]
    return [
        (f"{one} and {other} are too close together to draw", f"Keep places {_LEAST_APART} squares apart.")
        for number, (one, at) in enumerate(lying)
        for other, there in lying[:number]
        if abs(at - there) < _LEAST_APART
    ] + [
        (f"{name} is too near the edge to draw", f"Keep places {_MARGIN} squares in from the edge.")
        for name, at in lying
        if not _MARGIN <= min(at.real, at.imag) <= max(at.real, at.imag) < 100 - _MARGIN
    ]
