"""Where the places with Roman numerals come among the numbered nodes of a grid."""

from collections import defaultdict
from collections.abc import Sequence

from delvepress.adventure.model import Region
from delvepress.adventure.places import Room


def in_walking_order(region: Region, landmarks: Sequence[Room], numbered: Sequence[Room]) -> list[Room]:
    """By level and zone, as the numbers run. A landmark follows the room that leads to it; a lair ends its zone."""
    entrance, reached_from = region.rooms[0], _reached_from(region)
    turns = {room_id: turn for turn, room_id in enumerate(reached_from)}
    rooms = list(numbered)
    for room in sorted(landmarks, key=lambda room: turns.get(room.id, len(turns))):
        ids = [it.id for it in rooms]
        beyond = [at for at, it in enumerate(ids) if reached_from.get(it) == room.id]
        before = reached_from.get(room.id, "")
        after = ids.index(before) + 1 if before in ids else len(ids)
        rooms.insert(0 if room is entrance else next((at for at in beyond if at >= after), after), room)
    zones = {zone.id: turn for turn, zone in enumerate(region.zones)}
    villain_room = region.situation.villain_room if region.situation else ""
    lairs = {room.id for room in landmarks if room.id == villain_room}

    def stage(room: Room) -> tuple[bool, bool, int, int, bool]:
        climb = room.level - entrance.level
        return room is not entrance, climb > 0, abs(climb), zones.get(room.zone, 0), room.id in lairs

    return sorted(rooms, key=stage)


def _reached_from(region: Region) -> dict[str, str]:
    """Each room that can be reached from the way in, nearest first, with the room before it."""
    neighbours: dict[str, list[str]] = defaultdict(list)
    for link in sorted((it for it in region.links if not it.back_way), key=lambda link: link.secret):
        neighbours[link.from_].append(link.to)
        neighbours[link.to].append(link.from_)
    walk, found = [region.rooms[0].id], {region.rooms[0].id: ""}
    for here in walk:
        for there in neighbours[here]:
            if there not in found:
                found[there] = here
                walk.append(there)
    return found
