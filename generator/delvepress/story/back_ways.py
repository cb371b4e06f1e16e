"""Makes the further ways that a place has written for it: to another room, to the outside, or to nowhere."""

from delvepress.adventure.graph import Graph
from delvepress.adventure.model import Region
from delvepress.adventure.places import Link, Opening
from delvepress.context import Context
from delvepress.geometry.extra import Extras
from delvepress.geometry.side_doors import side_door
from delvepress.map_kinds import is_export
from delvepress.source.entries import NOWHERE, OUTSIDE, Way
from delvepress.source.outdoor_words import OUTDOOR_KINDS
from delvepress.stock.contents import Stock
from delvepress.stock.ways import places_in, ways_written

_IN_A_WALL = ("open", "arch", "door", "double-door", "portcullis", "curtain", "crawl")


def make_back_ways(context: Context, region: Region, stock: Stock) -> None:
    """One that the map has no place for is left out, and its words with it."""
    if is_export(context.spec.map):
        return
    for room_id, way, other in ways_written(places_in(stock)):
        made = _link(context, region, room_id, other) if other else _opening(region, room_id, way)
        if made is None:
            context.roller().remark(f"{room_id} has no place for its way to {way.to}")
            continue
        made.text, made.note, made.secret = way.text, way.note, way.secret
        made.barred = way.to == OUTSIDE and not region.land if way.barred is None else way.barred
        if "kind" in way.model_fields_set and _may_become(made, way):
            made.kind = way.kind
        if isinstance(made, Link):
            made.back_way = True
        context.written_ways.append(made)


def _link(context: Context, region: Region, one: str, other: str) -> Link | None:
    if drawn := next((it for it in region.links if {it.from_, it.to} == {one, other}), None):
        others = Graph(region).distances(passable=lambda link: link is not drawn)
        return drawn if {one, other} <= others.keys() else None
    if region.map_kind.floor_plan:
        return Extras(region).add_door(one, context.stream("back ways", one), [other])
    return None


def _opening(region: Region, room_id: str, way: Way) -> Opening | None:
    """A spare exit that the dice or cards have left in the room is put to use first."""
    for spare in region.openings[1:]:
        is_alike = spare.leads == ("blocked" if way.to == NOWHERE else "outside")
        if spare.at == room_id and is_alike and not (spare.text or spare.climb):
            return spare
    if region.map_kind.floor_plan:
        for_carts = way.kind == "double-door" and region.form == "house"
        return side_door(region, room_id, way.to == NOWHERE, way.kind not in _IN_A_WALL, for_carts)
    if region.land:
        # Its path is found when the land is settled.
        leads = "blocked" if way.to == NOWHERE else "outside"
        region.openings.append(Opening.model_validate({"at": room_id, "leads": leads, "kind": "path"}))
        return region.openings[-1]
    return None


def _may_become(made: Link | Opening, way: Way) -> bool:
    """A hole in a wall cannot become a stair, nor a stair a door."""
    if made.kind in OUTDOOR_KINDS or way.kind in OUTDOOR_KINDS:
        return made.kind in OUTDOOR_KINDS and way.kind in OUTDOOR_KINDS
    is_level = made.kind in _IN_A_WALL
    return is_level == (way.kind in _IN_A_WALL) or (is_level and way.kind in ("stairs", "ladder"))
