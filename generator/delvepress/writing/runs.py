"""Lays a story's own streams and tracks, and carries others on to the rooms that the key sends them to."""

from collections.abc import Mapping
from itertools import pairwise

from delvepress.adventure.mentions import REFERENCE
from delvepress.adventure.model import Region
from delvepress.adventure.places import Room
from delvepress.adventure.runs import End, Run, RunPart
from delvepress.grammar import match_key
from delvepress.source.entries import Place
from delvepress.source.runs import Water, place_called
from delvepress.source.situation import Situation
from delvepress.source.vocabulary import Mark
from delvepress.writing.sightings import cue

_RUNS: dict[str, Mark] = {"mine": "rails", "sewer": "channel"}
_HAS_ITS_OWN = {"water", "stream", "chasm"}
_ENDS: dict[str, End] = {"outside": "outside", "wall": "wall"}
_FURNITURE: dict[str, Mark] = {"turntable": "turntable", "cart": "cart"}


def carry_runs(region: Region) -> None:
    """The map joins up the rooms that have the mark."""
    mark = _RUNS.get(region.motif) if region.form == "dug" else None
    if mark is None:
        return
    rooms = {room.id: room for room in region.rooms}
    for room in region.rooms:
        for detail in room.details:
            for found in cue(f"sent-by-{mark}").finditer(detail.text):
                target = REFERENCE.match(detail.text, found.end())
                far = rooms.get(target[1]) if target else None
                for end in (room, far) if far else ():
                    if not {mark, *_HAS_ITS_OWN} & set(end.marks):
                        end.marks = [*end.marks, mark]


def lay_runs(
    region: Region, trouble: Situation | None, places: Mapping[str, Place], is_outdoors: bool
) -> None:
    """The story's own streams and tracks, through as many of their rooms as there are. `places` are by room."""
    if not trouble:
        return
    is_plan = (region.map_kind.floor_plan or region.map_kind.node_grid) and not is_outdoors
    own = trouble.places
    homes = {match_key(places[it.id].name): it for it in reversed(region.rooms) if it.id in places}
    told = [homes[match_key(it.name)] for it in own if match_key(it.name) in homes]

    def room_called(name: str) -> Room | None:
        place = place_called(name, own, trouble.lair)
        return homes.get(match_key(place.name)) if place else None

    def end_called(name: str) -> End | None:
        return None if place_called(name, own, trouble.lair) else _ENDS.get(match_key(name))

    for line in trouble.lines:
        if len(ids := [it.id for it in map(room_called, line.through) if it]) > 1:
            region.runs += [Run(kind="line", rooms=ids, name=line.name, joins=line.joins)]
    if not is_plan:
        return
    for routes, marks in ((trouble.water, ("stream", "channel")), (trouble.rails, ("rails",))):
        for room in told if routes else ():
            room.marks = [mark for mark in room.marks if mark not in marks]
            room.furniture = [it for it in room.furniture if it.mark not in marks]
    for route in (*trouble.water, *trouble.rails):
        rooms = list(filter(None, map(room_called, route.through)))
        start, end = end_called(route.through[0]), end_called(route.through[-1])
        run = Run(kind="rails", rooms=[it.id for it in rooms], name=route.name, start=start, end=end)
        if isinstance(route, Water):
            run.kind, run.joins = "dry" if route.dry else "water", route.joins
            run.under = [it.id for it in map(room_called, route.under) if it]
        for kind in route.parts:
            for name, label in getattr(route, kind).items():
                if found := room_called(name):
                    _put_on(run, found, kind, label)
        region.runs += [run] if rooms else []


def _put_on(run: Run, room: Room, kind: str, label: str) -> None:
    if mark := _FURNITURE.get(kind):
        room.marks = list(dict.fromkeys([*room.marks, mark]))
        return
    run.parts = [*run.parts, RunPart.model_validate({"kind": kind, "room": room.id, "name": label})]
    # The key's words may have had it drawn already, somewhere else in the room.
    nouns = {kind, label.lower().rpartition(" ")[2]} - {""}
    room.furniture = [
        it for it in room.furniture if it.mark or it.name.lower().rpartition(" ")[2] not in nouns
    ]


def open_ways_for_runs(region: Region) -> None:
    """Under ground, a door that nobody has asked for does not stand across a stream or a track."""
    runs = [run for run in region.runs if run.kind != "line"]
    legs = [pair for run in runs for pair in pairwise(run.rooms) if pair[1] not in run.under]
    corridors = {it.id for it in region.corridors}
    for link in region.links if region.form == "dug" else ():
        ends = {link.from_, link.to}
        is_crossed = any(ends - corridors <= set(pair) for pair in legs)
        if is_crossed and link.kind == "door" and not (link.text or link.lock or link.secret):
            link.kind = "open" if region.walls == "cave" or region.motif == "mine" else "arch"
