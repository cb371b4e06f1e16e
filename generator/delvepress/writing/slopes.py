"""Tilts the ways into the rooms whose own doors have a slope."""

from collections.abc import Mapping

from delvepress.adventure.approaches import Approaches
from delvepress.adventure.graph import Graph
from delvepress.adventure.model import Region
from delvepress.locales import phrase
from delvepress.source.entries import Place


def slope_own_doors(region: Region, places: Mapping[str, Place]) -> None:
    """Only the way by which each is first reached. `places` are by room."""
    doors = {id_: it.door for id_, it in places.items() if it.door and it.door.slope}
    if not doors:
        return
    graph = Graph(region)
    ways_in = Approaches(graph).link
    levels = {it.id: it.level for it in region.rooms} | {it.id: it.level for it in region.corridors}
    for room_id, door in doors.items():
        is_down, link = door.slope == "down", ways_in.get(room_id)
        if room_id == graph.entrance:
            for opening in (it for it in region.openings[:1] if it.at == room_id):
                opening.climb = "up" if is_down else "down"
        elif link and levels[link.from_] == levels[link.to] and not link.arrival:
            link.slope = "down" if is_down == (link.to == room_id) else "up"
            if link.kind in ("open", "arch") and not link.text:
                link.text = phrase("way-ramp")
