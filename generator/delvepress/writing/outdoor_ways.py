"""Finishes an outdoor region once its places are known: its land, and words for its ways."""

from delvepress.adventure.model import Region
from delvepress.adventure.places import Link, Opening, Room
from delvepress.context import Context
from delvepress.locales import phrase
from delvepress.source.outdoor_words import AS_MARKED, OUTDOOR_KINDS, OUTDOOR_MARKS
from delvepress.source.vocabulary import LinkKind, Mark
from delvepress.writing.prose import SharedProse

ON_THE_LEVEL = ("road", "street", "lane", "path", "trail", "boardwalk", "gate")
_BROAD = ("road", "street")
_CLIMBS = {"stairs": "steps", "ladder": "climb", "trapdoor": "climb", "shaft": "climb"}


def finish_outdoors(prose: SharedProse, region: Region) -> None:
    settle_land(prose.context, region)
    name_outdoor_ways(prose, region)


def picture_from_text(room: Room, context: Context, own: list[Mark]) -> None:
    """In a laid-out region, the `own` marks of its place decide instead."""
    from delvepress.geometry.outdoors.motifs import motif_named
    from delvepress.geometry.outdoors.pictures import marks_as_written

    if context.layout and any(mark in OUTDOOR_MARKS for mark in own):
        room.marks, room.tags = list(dict.fromkeys(own)), list(dict.fromkeys([*room.tags, AS_MARKED]))
        return
    room.marks = marks_as_written(room, motif_named(context.map_name, context.motif).name)


def settle_land(context: Context, region: Region) -> None:
    from delvepress.geometry.outdoors.settling import settle

    region.map, region.motif = context.map_name, context.motif
    region.hexes = context.spec.hexes and region.map == "overland"
    settle(region, context.seed)


def name_outdoor_ways(prose: SharedProse, region: Region) -> None:
    stream, doors = prose.context.stream("ways"), prose.theme.doors
    for link in region.links:
        suitable = [door for door in doors if door.kind == link.kind and door.kind in OUTDOOR_KINDS]
        if suitable and not (link.text or link.secret):
            door = stream.weighted(suitable, (door.weight for door in suitable))
            link.text = prose.expand.phrase(door.text)


def kind_to_match(region: Region, link: Link, worded_as: LinkKind) -> LinkKind | None:
    """What a level way becomes if it takes a place's own words for it; or none, if the map would deny them."""
    if region.land is None:
        return link.kind
    if link.kind in _BROAD or (region.map == "streets" and worded_as in _BROAD):
        return link.kind if link.kind in _BROAD and worded_as in _BROAD else None
    if region.map == "streets" or worded_as == "gate":
        # Houses already line the way, so its width cannot change.
        return link.kind
    return None if link.kind == "boardwalk" else "path" if worded_as == "lane" else worded_as


def open_to_the_sky(prose: SharedProse, region: Region) -> None:
    """A system has drawn rooms and doors where open ground was asked for. Its doors become gates and lanes."""
    stream = prose.context.stream("ways")
    doors = [door for door in prose.theme.doors if door.kind in ON_THE_LEVEL]
    ways: list[Link | Opening] = [*region.links, *region.openings]
    for way in (way for way in ways if way.kind not in OUTDOOR_KINDS):
        if isinstance(way, Opening) and way.leads == "outside":
            way.kind, way.climb = "path", None
        elif way.kind in _CLIMBS:
            way.text = way.text or phrase(_CLIMBS[way.kind])
        elif isinstance(way, Link) and way.lock and not way.secret:
            way.kind = "gate"
        elif isinstance(way, Link) and doors and not (way.secret or way.text):
            door = stream.weighted(doors, (door.weight for door in doors))
            way.kind, way.text = door.kind, prose.expand.phrase(door.text)
        else:
            way.kind = "path"
