"""Keeps one region from repeating another, and warns where it does."""

from collections.abc import Iterable

from delvepress import grammar
from delvepress.adventure.model import Region
from delvepress.adventure.places import Room
from delvepress.problems import Report
from delvepress.source.definition import RegionSpec


def said_in(regions: Iterable[Region]) -> str:
    """Their text in lower case, with every name in bold, as a Picker takes it."""
    lines = []
    for region in regions:
        lines.append(region.situation.was if region.situation else "")
        lines += [*bold_names(region.rooms), *texts_of(region.rooms)]
    return "\n".join(lines).casefold()


def bold_names(rooms: Iterable[Room]) -> list[str]:
    return [f"**{name}**" for room in rooms for name in (room.name, *(d.name for d in room.details)) if name]


def texts_of(rooms: Iterable[Room]) -> list[str]:
    return [text for room in rooms for text in (room.first_look, *(d.text for d in room.details))]


def is_named(name: str, said: str) -> bool:
    """`said` is what `said_in` gave."""
    return f"**{name}**".casefold() in said


def warn_of_echoes(roots: list[RegionSpec], regions: dict[str, Region], report: Report) -> None:
    """Once for each region that describes a room as an earlier one does, unless it says `unlike` already."""
    first_in: dict[str, tuple[str, Room]] = {}
    for spec in roots:
        rooms = [room for room in regions[spec.id].rooms if room.glance]
        twins = [(room, *first_in[_opening(room)]) for room in rooms if _opening(room) in first_in]
        echoes = {other: (room, twin) for room, other, twin in twins if other not in spec.unlike}
        if echoes and not spec.file:
            other, (room, twin) = next(iter(echoes.items()))
            report.warn(
                f"{spec.id} {room.label} ({room.name}) is described as {other} {twin.label} is",
                report.source.find(spec.id) or ("regions",),
                f"Give {spec.id} `unlike: [{', '.join([*spec.unlike, *echoes])}]`.",
            )
        for room in rooms:
            first_in.setdefault(_opening(room), (spec.id, room))


def _opening(room: Room) -> str:
    return grammar.plain(room.glance).partition(". ")[0].rstrip(".")
