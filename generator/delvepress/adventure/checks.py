"""Proves that an adventure, however it was edited, still holds together."""

from collections.abc import Iterator

from delvepress.adventure.graph import Graph, plain_way
from delvepress.adventure.mentions import REFERENCE
from delvepress.adventure.model import Adventure, Region
from delvepress.problems import KeyPath, Report
from delvepress.source.images import check_image
from delvepress.source.wording import did_you_mean, quoted

_NOT_PROSE = {"log", "sheet", "section", "path", "arrival", "rect"}


def check_adventure(adventure: Adventure, report: Report) -> None:
    """What names nothing is an error. What a party cannot reach is a warning, since an author may mean it."""
    if not adventure.regions:
        report.error("the adventure has no regions", ("regions",), "List some rooms under `regions:`.")
    ids = _check_ids(adventure, report)
    areas = {room.id for region in adventure.regions for room in region.rooms}
    areas |= {corridor.id for region in adventure.regions for corridor in region.corridors}
    for number, region in enumerate(adventure.regions):
        if not region.rooms:
            report.error(
                f"the region {quoted(region.id)} has no rooms", ("regions", number), "Give it at least one."
            )
        _check_story(region, ("regions", number), report)
        for typed in (region.picture, region.players_map):
            check_image(adventure.folder, typed, report)
        for path, name in _ends(region):
            if name not in areas:
                hint = did_you_mean(name, areas) or "Use the `id` of a room or corridor."
                report.error(f"there is no room with the id {quoted(name)}", ("regions", number, *path), hint)
    for path, name in _references(
        adventure.model_dump(include={"regions"}, by_alias=True, exclude_defaults=True), ()
    ):
        if name not in ids:
            at = report.source.find(f"<@{name}>") or path
            report.error(
                f"<@{name}> points at nothing", at, did_you_mean(name, ids) or "Use the `id` of a room."
            )
    if adventure.regions and all(region.rooms for region in adventure.regions):
        _check_ways(adventure, report)


def _check_story(region: Region, at: KeyPath, report: Report) -> None:
    zones = [zone.id for zone in region.zones]
    for index, room in enumerate(region.rooms):
        if room.zone and room.zone not in zones:
            hint = did_you_mean(room.zone, zones) or "Add it to the region's `zones`."
            report.warn(
                f"there is no zone with the id {quoted(room.zone)}", (*at, "rooms", index, "zone"), hint
            )
    if region.situation is None:
        return
    names = [person.name for person in region.situation.people]
    for index, faction in enumerate(region.situation.factions):
        if faction.leader and faction.leader not in names:
            hint = did_you_mean(faction.leader, names) or "Add them to `people`, with their room."
            where = (*at, "situation", "factions", index, "leader")
            report.warn(f"the leader {quoted(faction.leader)} is not one of the people", where, hint)
    for index, step in enumerate(region.situation.countdown):
        if not REFERENCE.search(step.text):
            hint = "Point at the room that it changes: <@its-id>, or <lair> in a definition."
            report.note(
                "this step of the countdown names no room", (*at, "situation", "countdown", index), hint
            )


def _check_ids(adventure: Adventure, report: Report) -> set[str]:
    areas: set[str] = set()
    regions: set[str] = set()
    others = {table.id for table in adventure.tables}
    for number, region in enumerate(adventure.regions):
        labels: set[str] = set()
        named: list[tuple[set[str], str, KeyPath]] = [(regions, region.id, ("id",))]
        named += [(areas, room.id, ("rooms", index, "id")) for index, room in enumerate(region.rooms)]
        named += [(areas, way.id, ("corridors", index, "id")) for index, way in enumerate(region.corridors)]
        named += [(labels, room.label, ("rooms", index, "label")) for index, room in enumerate(region.rooms)]
        for seen, name, path in named:
            if name in seen and name:
                report.error(
                    f"the {path[-1]} {quoted(name)} is used twice",
                    ("regions", number, *path),
                    "Change one of them.",
                )
            seen.add(name)
        others |= {roster.id for roster in region.rosters} | (
            {region.wandering.id} if region.wandering else set()
        )
    return areas | regions | others


def _ends(region: Region) -> Iterator[tuple[KeyPath, str]]:
    for index, link in enumerate(region.links):
        yield ("links", index, "from"), link.from_
        yield ("links", index, "to"), link.to
    for index, opening in enumerate(region.openings):
        yield ("openings", index, "at"), opening.at
    for index, run in enumerate(region.runs):
        yield from ((("runs", index, "rooms"), room) for room in run.rooms)
    for index, room in enumerate(region.rooms):
        for place, detail in enumerate(room.details):
            yield from ((("rooms", index, "details", place, "affects"), other) for other in detail.affects)
    if situation := region.situation:
        for index, person in enumerate(situation.people):
            if person.room:
                yield ("situation", "people", index, "room"), person.room
        if situation.villain_room:
            yield ("situation", "villain_room"), situation.villain_room
        for index, faction in enumerate(situation.factions):
            yield from ((("situation", "factions", index, "rooms"), room) for room in faction.rooms)
        for index, handout in enumerate(situation.handouts):
            if handout.room:
                yield ("situation", "handouts", index, "room"), handout.room


def _references(data: object, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(data, str):
        yield from ((path, name) for name in REFERENCE.findall(data))
    elif isinstance(data, dict):
        for key, value in data.items():
            if key not in _NOT_PROSE:
                yield from _references(value, (*path, key))
    elif isinstance(data, list):
        for index, item in enumerate(data):
            yield from _references(item, (*path, index))


def _check_ways(adventure: Adventure, report: Report) -> None:
    graph = Graph(*adventure.regions)
    starts = _ways_in(adventure)
    reached, plainly = graph.explore(starts), graph.explore(starts, plain_way)
    held = {key for room in graph.rooms.values() for key in room.holds}
    for number, region in enumerate(adventure.regions):
        for index, link in enumerate(region.links):
            if link.lock and link.lock not in held:
                hint = f"Add `holds: [{link.lock}]` to a room, or take the lock off."
                report.warn(
                    f"no room holds the key {quoted(link.lock)}",
                    ("regions", number, "links", index, "lock"),
                    hint,
                )
        for index, room in enumerate(region.rooms):
            at, name = ("regions", number, "rooms", index), f"room {room.label} ({room.name})"
            if room.id not in reached:
                report.warn(
                    f"{name} cannot be reached from the entrance",
                    at,
                    "Link it to a room, and see that no key is behind its own lock.",
                )
            elif room.goal and room.id not in plainly:
                report.warn(
                    f"the goal, {name}, cannot be reached without finding a secret door",
                    at,
                    "Make one such door an ordinary one.",
                )


def _ways_in(adventure: Adventure) -> list[str]:
    """Each region is entered at its first room. A cross-section may be entered by digging, anywhere."""
    starts = [region.rooms[0].id for region in adventure.regions]
    return starts + [
        room.id for region in adventure.regions if region.map_kind.side_view for room in region.rooms
    ]
