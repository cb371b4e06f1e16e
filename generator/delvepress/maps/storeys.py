"""An adventure sorted by level: what each map has to show."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from delvepress.adventure.exits import Ways
from delvepress.adventure.model import Adventure, Region
from delvepress.adventure.places import Corridor, Link, Opening, Room, Square
from delvepress.maps.lettering import plain
from delvepress.maps.words import Words
from delvepress.source.vocabulary import LinkKind

Fastening = Literal["", "lock", "bar"]


def fastening_of(link: Link) -> Fastening:
    return "lock" if link.lock else "bar" if link.barred else ""


@dataclass(frozen=True)
class WayOff:
    """One end of a link that leaves the map, or an opening."""

    at: str
    kind: LinkKind
    path: list[Square]
    leads: str
    """`link`, or what the opening leads to."""
    climb: str = ""
    to: str = ""
    """Where it goes, in a word or two."""
    secret: bool = False
    fastening: Fastening = ""

    @property
    def locked(self) -> bool:
        return bool(self.fastening)


@dataclass(frozen=True)
class Conduit:
    """One end of a pipe, a wire or the like."""

    name: str
    here: Room
    there: Room
    joins: tuple[str, ...] = ()
    """What its author says that it runs to."""
    passes: tuple[str, ...] = ()
    """The ids of the rooms that it is said to go through on the way."""

    def is_far_end_of(self, other: "Conduit") -> bool:
        return (self.name, self.here.id, self.there.id) == (other.name, other.there.id, other.here.id)


@dataclass
class Storey:
    """One level of one region."""

    region: Region
    level: int
    rooms: list[Room] = field(default_factory=list)
    corridors: list[Corridor] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    ways_off: list[WayOff] = field(default_factory=list)
    words: Words = field(default_factory=Words)
    conduits: list[Conduit] = field(default_factory=list)

    @property
    def name(self) -> str:
        return plain(self.region.levels.get(self.level, "")) or self.words("level", number=self.level)

    @cached_property
    def is_open_ground(self) -> bool:
        return self.region.is_open_ground


def storeys_of(adventure: Adventure, words: Words) -> dict[str, list[Storey]]:
    """By region id, from the top down."""
    ways = Ways(adventure)
    found: dict[tuple[str, int], Storey] = {}

    def storey(area_id: str) -> Storey:
        region, level = ways.region_of(area_id), ways.areas[area_id].level
        return found.setdefault((region.id, level), Storey(region, level, words=words))

    for region in adventure.regions:
        for room in region.rooms:
            storey(room.id).rooms.append(room)
        for conduit in conduits_of(region):
            storey(conduit.here.id).conduits.append(conduit)
        for corridor in region.corridors:
            storey(corridor.id).corridors.append(corridor)
        for opening in region.openings:
            if opening.at in ways.areas:
                storey(opening.at).ways_off.append(_by_opening(opening))
        for link in sound_links(region, ways):
            if leaves(link, ways):
                for end in (link.from_, link.to):
                    storey(end).ways_off.append(_by_link(link, end, ways, words))
            else:
                storey(link.from_).links.append(link)
    by_region: dict[str, list[Storey]] = {region.id: [] for region in adventure.regions}
    for key in sorted(found):
        by_region[key[0]].append(found[key])
    return by_region


def conduits_of(region: Region) -> list[Conduit]:
    """Both ends of each, once, even if both tell of it. The players' copy has none, since it has no details."""
    rooms = {room.id: room for room in region.rooms}
    told = [
        (detail.by, [room.id, other], detail.joins)
        for room in region.rooms
        for detail in room.details
        for other in detail.affects
    ]
    told += [(it.name, it.rooms, it.joins) for it in region.runs if it.kind == "line"]
    found = {
        (plain(name), ids[0], ids[-1]): (tuple(joins), tuple(ids[1:-1]))
        for name, passed, joins in told
        if name.strip() and len(rooms.keys() & {*passed[:1], *passed[-1:]}) == 2
        for ids in (passed, passed[::-1])
    }
    return [Conduit(name, rooms[here], rooms[there], *more) for (name, here, there), more in found.items()]


def sound_links(region: Region, ways: Ways) -> list[Link]:
    return [
        link
        for link in region.links
        if link.from_ in ways.areas and link.to in ways.areas and link.from_ != link.to
    ]


def leaves(link: Link, ways: Ways) -> bool:
    return (
        bool(link.arrival)
        or ways.region_of(link.from_) is not ways.region_of(link.to)
        or ways.areas[link.from_].level != ways.areas[link.to].level
    )


def _by_opening(opening: Opening) -> WayOff:
    climb = opening.climb or ""
    fastening: Fastening = "bar" if opening.barred else ""
    return WayOff(opening.at, opening.kind, opening.path, opening.leads, climb, "", opening.secret, fastening)


def _by_link(link: Link, end: str, ways: Ways, words: Words) -> WayOff:
    outward = end == link.from_
    here, there = ways.areas[end], ways.areas[link.to if outward else link.from_]
    region, far_region = ways.region_of(here.id), ways.region_of(there.id)
    label = there.label if isinstance(there, Room) else ""
    climb = ""
    if far_region is region and there.level != here.level:
        climb = "down" if there.level > here.level else "up"
    elif link.kind in ("stairs", "ladder", "shaft", "trapdoor"):
        climb = "down" if outward or far_region is region else "up"
    if far_region is not region:
        to = plain(far_region.name or far_region.id)
    elif there.level != here.level:
        to = label or plain(region.levels.get(there.level, "")) or words("level", number=there.level)
    else:
        nearest = ways.rooms_near(there.id)
        to = label or (words("near", place=nearest[0].room.label) if nearest else words("junction"))
    path = link.path if outward else link.arrival or link.path
    return WayOff(end, link.kind, path, "link", climb, to, link.secret, fastening_of(link))
