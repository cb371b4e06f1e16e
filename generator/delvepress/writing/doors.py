"""Gives doors their looks, secret doors their tricks, and a few corridors their traps."""

from collections.abc import Mapping

from delvepress import grammar
from delvepress.adventure.approaches import Approaches
from delvepress.adventure.exits import squares_along
from delvepress.adventure.graph import Graph
from delvepress.adventure.model import Region
from delvepress.adventure.places import Detail, Link
from delvepress.locales import phrase
from delvepress.premise.model import LARGE
from delvepress.source.entries import Door, Place
from delvepress.source.outdoor_words import OUTDOOR_KINDS
from delvepress.source.vocabulary import IN_SPACE, OVER_WATER
from delvepress.writing.outdoor_ways import ON_THE_LEVEL, kind_to_match, open_to_the_sky
from delvepress.writing.prose import SharedProse
from delvepress.writing.things import Things

_ROOMS_FOR_EACH_TRAP = 9
_SHORTEST_TRAPPED = 3
_ABOVE_GROUND = ("house", "tower", "keep")
_CLIMBED = ("stairs", "ladder", "shaft", "trapdoor")
_LEAKY = ("open", "arch", "curtain", "portcullis", "crawl")


def hang_own_doors(prose: SharedProse, region: Region, places: Mapping[str, Place]) -> None:
    """A place's own door is on every way into it from nearer the entrance. `places` are by room."""
    turns = {area: turn for turn, area in enumerate(Approaches(Graph(region)).link, 1)}
    _hang_way_in(prose, region, places)
    _hang_ways_down(prose, region, places)
    for link in region.links:
        near, far = map(places.get, sorted((link.from_, link.to), key=lambda area: turns.get(area, 0)))
        door = near.door if near and near.door and near.door.all_round else far and far.door
        if not door or link.secret or link.text or link.lock:
            continue
        if door.kind not in OUTDOOR_KINDS and link.kind == "door":
            _hang(prose, region, link, door)
        elif door.kind == link.kind:
            link.text = prose.expand.phrase(door.text)
        elif {door.kind, link.kind} <= set(ON_THE_LEVEL):
            if kind := kind_to_match(region, link, door.kind):
                link.kind, link.text = kind, prose.expand.phrase(door.text)
        elif door.kind in ON_THE_LEVEL and link.kind == "door":
            link.kind, link.text = door.kind, prose.expand.phrase(door.text)


def _hang_way_in(prose: SharedProse, region: Region, places: Mapping[str, Place]) -> None:
    """The first room's own door is the way in, even where a system's rules would start with stairs.

    A map that real dice have rolled stays as their owner would have drawn it.
    """
    is_by_hand = prose.context.script.used > 0
    for opening in region.openings[:1]:
        place = places.get(opening.at) or places.get(Graph(region).entrance)
        is_free = opening.kind == "door" or (
            region.form == "dug" and len(opening.path) > 1 and not is_by_hand
        )
        if place and place.door and is_free and place.door.kind not in OUTDOOR_KINDS:
            opening.kind, opening.text = place.door.kind, opening.text or prose.expand.phrase(place.door.text)
            opening.climb = "up" if opening.kind in _CLIMBED and region.form == "dug" else None


def _hang_ways_down(prose: SharedProse, region: Region, places: Mapping[str, Place]) -> None:
    rooms = {room.id: room for room in region.rooms}
    for link in region.links:
        head, foot, place = rooms.get(link.from_), rooms.get(link.to), places.get(link.from_)
        if head and foot and place and place.way_down and foot.level > head.level:
            link.kind, link.text = place.way_down.kind, link.text or prose.expand.phrase(place.way_down.text)
            # The way itself is the hole in the floor.
            head.marks = [mark for mark in head.marks if mark != "pit"]


def _hang(prose: SharedProse, region: Region, link: Link, door: Door) -> None:
    link.kind, link.text = door.kind, prose.expand.phrase(door.text)
    # A mere gap in a shared wall would make two rooms look like one.
    if link.kind == "open" and region.walls == "built" and len(list(squares_along(link.path))) == 2:
        ends = (room for room in region.rooms if room.id in (link.from_, link.to))
        is_deck = region.form == "hull" and sum("outdoor" in room.tags for room in ends) == 2
        link.kind = "open" if is_deck else "arch"


def dress_doors(prose: SharedProse, region: Region) -> None:
    theme = prose.theme
    stream = prose.context.stream("doors")
    caves = {room.id for room in region.rooms if (room.walls or region.walls) == "cave"}
    outdoors = {room.id for room in region.rooms if "outdoor" in room.tags}
    # A theme of caves has doors of its own kind: squeezes, ledges and the like.
    doorless = [outdoors, caves] if region.walls == "built" else [outdoors]
    corridors = {corridor.id: corridor for corridor in region.corridors}
    channels = {room.id for room in region.rooms if "channel" in room.marks}
    is_outdoors = prose.context.map_kind.outdoors
    doors = [door for door in theme.doors if door.kind not in OUTDOOR_KINDS]
    for link in region.links:
        if link.secret:
            link.note = link.note or prose.expand(prose.picker.text(theme.secret_doors))
            if link.note and link.from_ in corridors and link.to in corridors:
                corridors[link.from_].details.append(
                    Detail(
                        kind="secret",
                        text=phrase("room-hidden-way" if is_outdoors else "room-secret-door", how=link.note),
                    )
                )
        elif _is_plain(link) and any({link.from_, link.to} <= rooms for rooms in doorless):
            link.kind = "open"
        elif _is_plain(link) and doors:
            # A channel does not run under a door.
            apt = [
                door for door in doors if door.kind in OVER_WATER and {link.from_, link.to} <= channels
            ] or doors
            _hang(prose, region, link, stream.weighted(apt, (door.weight for door in apt)))
    if is_outdoors and region.map_kind.floor_plan:
        open_to_the_sky(prose, region)
    _hold_back_water(region)
    _explain_trapdoors(region)
    way_in = next((opening for opening in region.openings if opening.leads == "outside"), None)
    for opening in region.openings:
        if opening.leads == "outside" and region.motif in IN_SPACE and not opening.text:
            opening.text = phrase("way-airlock-stairs" if opening.climb else "way-airlock")
        if opening.leads == "outside" and opening.climb == "up" and region.form != "dug" and not opening.text:
            # A system that digs has put stairs from the surface.
            way = "way-side-ladder" if region.form == "hull" else "way-front-steps"
            opening.climb, opening.text = "down", phrase(way)
        if (
            opening.kind == "door"
            and opening.leads == "outside"
            and opening.at in caves | outdoors
            and not opening.text
        ):
            opening.kind = "open"
        if opening is way_in and not opening.note:
            opening.note = prose.expand(prose.picker.text(theme.ways_in))
        elif opening.leads == "blocked" and not opening.text and not opening.climb:
            opening.text = prose.any_of(theme.blocked)


def _explain_trapdoors(region: Region) -> None:
    """One that joins two rooms of a floor goes down at both ends, and a house has no bare shaft."""
    levels = {room.id: room.level for room in region.rooms}
    for link in region.links:
        if link.kind == "trapdoor" and not link.text and levels.get(link.from_, -1) == levels.get(link.to):
            link.text = phrase("way-crawlway")
        elif link.kind == "shaft" and not link.text and region.form in _ABOVE_GROUND:
            link.text = phrase("way-hoist")


def _hold_back_water(region: Region) -> None:
    """Between a flooded room and a dry one there is a stair, a shut door or a sill."""
    flooded = {room.id for room in region.rooms if "water" in room.marks and "outdoor" not in room.tags}
    for link in region.links if region.map_kind.floor_plan else ():
        is_leaky = link.kind in _LEAKY and not grammar.pattern("holds-water").search(link.text)
        if is_leaky and not (link.secret or link.slope) and (link.from_ in flooded) != (link.to in flooded):
            link.text = phrase("way-over-sill", way=link.text or phrase(f"way-leaky-{link.kind}"))


def trap_corridors(things: Things, region: Region) -> None:
    """Not with a trap that a room has, while the region is small enough for the repeat to be noticed."""
    set_already = {detail.name for room in region.rooms for detail in room.details}
    traps = [trap for trap in things.prose.theme.traps if trap.corridor]
    traps = [trap for trap in traps if trap.name not in set_already or len(region.rooms) > LARGE]
    goal = next((room.id for room in region.rooms if room.goal), None)
    # Whoever lives there goes that way every day.
    beaten = Graph(region).open_way(goal) if goal and len(region.rooms) <= LARGE else []
    long = [
        corridor
        for corridor in region.corridors
        if len(list(squares_along(corridor.path))) >= _SHORTEST_TRAPPED and corridor.id not in beaten
    ]
    count = min(len(region.rooms) // _ROOMS_FOR_EACH_TRAP, len(long) // 3)
    for corridor in things.prose.context.stream("corridors").shuffled(long)[:count]:
        if trap := things.any_trap(traps, []):
            corridor.details.append(things.trap(trap))


def _is_plain(link: Link) -> bool:
    return link.kind == "door" and not (link.text or link.lock)
