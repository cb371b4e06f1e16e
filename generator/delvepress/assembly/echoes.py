"""Keeps one region from repeating another, and warns where it does."""

from collections.abc import Iterable

from delvepress.adventure.model import Region
from delvepress.adventure.places import Room
from delvepress.problems import Report
from delvepress.source.definition import RegionSpec


def said_in(regions: Iterable[Region]) -> str:
    """Their text, with every name in bold, as a Drawer takes it."""
    lines = []
    for region in regions:
        lines.append(region.situation.was if region.situation else "")
        for room in region.rooms:
            lines += [f"**{name}**" for name in (room.name, *(d.name for d in room.details)) if name]
            lines += [room.first_look, *(detail.text for detail in room.details)]
    return "\n".join(lines)


def warn_of_echoes(roots: list[RegionSpec], regions: dict[str, Region], report: Report) -> None:
    """Once for each region that describes a room as an earlier one does, unless it says `unlike` already."""
    first_in: dict[str, list[tuple[str, Room]]] = {}
    for spec in roots:
        rooms = [room for room in regions[spec.id].rooms if room.glance]
        echoes = {
            other: (room, twin)
            for room in rooms
            for other, twin in first_in.get(_opening(room), [])[:1]
            if other not in spec.unlike
        }
        if echoes and not spec.file:
            other, (room, twin) = next(iter(echoes.items()))
            report.warn(
                f"{spec.id} {room.label} ({room.name}) is described as {other} {twin.label} is",
                report.source.find(spec.id) or ("regions",),
                f"Give {spec.id} `unlike: [{', '.join([*spec.unlike, *echoes])}]`.",
            )
        for room in rooms:
            first_in.setdefault(_opening(room), []).append((spec.id, room))


def _opening(room: Room) -> str:
    return room.glance.partition(". ")[0].rstrip(".")
