"""Grants a stocker's requests for one more door or way out, where the map has space."""

from delvepress.adventure.exits import far_end
from delvepress.adventure.graph import Graph
from delvepress.adventure.model import Region
from delvepress.adventure.places import Link, Opening, Room
from delvepress.context import Context
from delvepress.geometry.extra import Extras
from delvepress.map_kinds import is_export
from delvepress.stock.contents import Stock
from delvepress.stock.seating.spare_doors import keep_return_to_plan
from delvepress.stock.story_layout import story_layout


def grant_requests(context: Context, region: Region, stock: Stock) -> None:
    asking = [room for room in region.rooms if stock[room.id].returns or stock[room.id].ways_out]
    if not asking or is_export(context.spec.map):
        return
    stream, roller = context.stream("requests"), context.roller()
    if context.planned and story_layout(context):
        roller.remark("The story has drawn its own ways, so Return and Exit Here add none")
        return
    extras = Extras(region) if region.map_kind.floor_plan else None
    for room in asking:
        for _ in range(stock[room.id].returns):
            link = extras.add_door(room.id, stream) if extras else _join_neighbour(region, room)
            roller.remark(
                f"Return: room {room.label} " + ("gains a door" if link else "has nothing near to join")
            )
            if link and context.planned:
                keep_return_to_plan(context, region, link)
        if stock[room.id].ways_out and room is not region.rooms[0]:
            if extras is None:
                region.openings.append(Opening(at=room.id, kind="open"))
            elif not extras.add_way_out(room.id, stream):
                roller.remark(f"Exit Here: room {room.label} has no space for a way out")


def withdraw_blocked_exits(region: Region, stock: Stock, ways_out: list[Opening]) -> None:
    """Exit Here gives a way out only where one is possible. Of `ways_out`, some may since have been blocked."""
    lost = [way for way in ways_out if way.leads == "blocked" and way.at in stock and stock[way.at].ways_out]
    region.openings = [way for way in region.openings if way not in lost]


def _join_neighbour(region: Region, room: Room) -> Link | None:
    """On a grid, a passage to a node next to this one."""
    linked = {far_end(link, room.id) for link in Graph(region).links[room.id]}
    for other in region.rooms:
        if room.at and other.at and other.level == room.level and other.id not in linked:
            across, down = room.at[0] - other.at[0], room.at[1] - other.at[1]
            if abs(across) + abs(down) == 1:
                region.links.append(Link(from_=room.id, to=other.id))
                return region.links[-1]
    return None
