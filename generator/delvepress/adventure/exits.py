"""The exits of each room, worked out from links, openings and corridors."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from delvepress import grammar
from delvepress.adventure.landmarks import in_walking_order
from delvepress.adventure.model import Adventure, Region
from delvepress.adventure.places import Corridor, Link, Opening, Rect, Room, Square
from delvepress.adventure.story import Key
from delvepress.source.outdoor_words import OUTDOOR_KINDS
from delvepress.source.vocabulary import LinkKind

Leads = Literal["room", "passage", "dead-end", "outside", "blocked", "unexplored"]

_ORDER = (
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "up",
    "down",
    "",
)
_NEAREST_TARGETS = 9
_SETTING_OFF = 60.0
"""How far along an outdoor way its compass point is taken: well clear of the place's picture."""


@dataclass(frozen=True)
class Target:
    """A room that an exit leads to. The flags tell of doors further along the passage."""

    room: Room
    secret: bool = False
    locked: bool = False


@dataclass(frozen=True)
class Exit:
    way: Link | Opening
    leads: Leads
    direction: str = ""
    """A compass point, `up`, `down`, or nothing where the map has no directions."""
    climb: str = ""
    """`up` or `down` if taking it changes height."""
    targets: tuple[Target, ...] = ()
    """The room beyond, or the nearest few that its passage reaches."""
    path: tuple[Square, ...] = ()
    """Starting in this room."""
    key: Key | None = None
    key_room: Room | None = None
    also_outside: bool = False
    """Its passage has a way out as well."""

    @property
    def kind(self) -> LinkKind:
        return self.way.kind

    @property
    def text(self) -> str:
        return self.way.text

    @property
    def note(self) -> str:
        return self.way.note

    @property
    def travel(self) -> str:
        return self.way.travel if isinstance(self.way, Link) else ""

    @property
    def flags(self) -> list[str]:
        """Out of doors, a way is hidden and not secret, and barred unless it has a gate to lock."""
        shut, unseen = ("barred", "hidden") if self.kind in OUTDOOR_KINDS else ("locked", "secret")
        shut = "locked" if grammar.pattern("has-a-lock").search(self.text) else shut
        is_shut = (self.key or self.way.barred) and not grammar.pattern("already-shut").search(self.text)
        return [shut if self.key else "barred"] * bool(is_shut) + [unseen] * self.secret

    @property
    def goes(self) -> str:
        """`leads`, as it is worded: there are no passages out of doors."""
        return "onward" if self.leads == "passage" and self.kind in OUTDOOR_KINDS else self.leads

    @property
    def secret(self) -> bool:
        return self.way.secret


def far_end(link: Link, near: str) -> str:
    return link.to if link.from_ == near else link.from_


def squares_along(path: Sequence[Square]) -> Iterator[Square]:
    """Every square of a path, and not only its turns."""
    yield from path[:1]
    for (x, y), (end_x, end_y) in pairwise(path):
        while (x, y) != (end_x, end_y):
            x, y = x + _sign(end_x - x), y + _sign(end_y - y)
            yield x, y


def in_key_order(region: Region) -> list[Room]:
    """Rooms by printed label: Roman numerals, then numbers, then any others as they were made.

    In a rolled region, among nodes and out of doors, the numerals are landmarks, and come where they are walked to.
    """
    rooms = sorted(region.rooms, key=_key_place)
    if (region.premise or region.map_kind.node_grid or region.map_kind.outdoors) and (
        count := sum(bool(_roman_value(room.label)) for room in rooms)
    ):
        return in_walking_order(region, rooms[:count], rooms[count:])
    return rooms


def _key_place(room: Room) -> tuple[int, int, str]:
    if number := re.fullmatch(r"([0-9]{1,9})(\D*)", room.label):
        return 1, int(number[1]), number[2]
    value = _roman_value(room.label)
    return 0 if value else 2, value, ""


class Ways:
    """An index of one adventure. Ends that name nothing are passed over; `check` reports them."""

    def __init__(self, adventure: Adventure) -> None:
        self.areas: dict[str, Room | Corridor] = {}
        self.links: dict[str, list[Link]] = defaultdict(list)
        self.openings: dict[str, list[Opening]] = defaultdict(list)
        self._regions: dict[str, Region] = {}
        self._keys = {key.id: key for region in adventure.regions for key in region.keys}
        self._key_rooms = {
            key: room for region in adventure.regions for room in region.rooms for key in room.holds
        }
        for region in adventure.regions:
            areas: list[Room | Corridor] = [*region.rooms, *region.corridors]
            for area in areas:
                self.areas[area.id], self._regions[area.id] = area, region
            for opening in region.openings:
                self.openings[opening.at].append(opening)
        for region in adventure.regions:
            for link in region.links:
                if link.from_ in self.areas and link.to in self.areas and link.from_ != link.to:
                    self.links[link.from_].append(link)
                    self.links[link.to].append(link)

    def room(self, room_id: str) -> Room | None:
        area = self.areas.get(room_id)
        return area if isinstance(area, Room) else None

    def region_of(self, area_id: str) -> Region:
        return self._regions[area_id]

    def exits(self, room_id: str) -> list[Exit]:
        """Clockwise from the north, then up and down."""
        room = self.room(room_id)
        if room is None:
            return []
        found = [self._by_link(room, link) for link in self.links[room_id]]
        found += [self._by_opening(room, opening) for opening in self.openings[room_id]]
        return sorted(found, key=lambda way: _ORDER.index(way.direction))

    def rooms_near(self, corridor_id: str) -> tuple[Target, ...]:
        """The nearest rooms along a corridor, for saying where it is."""
        return self._follow(corridor_id, None)[0]

    def _by_opening(self, room: Room, opening: Opening) -> Exit:
        climb = opening.climb or ""
        direction = _wall_crossed(room.rect, opening.path) or climb
        if self._regions[room.id].map_kind.outdoors and opening.path:
            direction = _sets_off(opening.path)
        return Exit(opening, opening.leads, direction, climb, path=tuple(opening.path))

    def _by_link(self, room: Room, link: Link) -> Exit:
        other = self.areas[far_end(link, room.id)]
        region = self._regions[room.id]
        outward = link.from_ == room.id
        abroad = self._regions[other.id] is not region
        leaves = abroad or other.level != room.level or bool(link.arrival)
        path = link.path if outward else (link.arrival or link.path) if leaves else link.path[::-1]
        climb = ""
        if not abroad and other.level != room.level:
            climb = "down" if other.level > room.level else "up"
        elif link.slope:
            climb = "down" if (link.slope == "down") == outward else "up"
        elif leaves and link.kind in ("stairs", "ladder", "shaft", "trapdoor"):
            climb = "down" if outward or not abroad else "up"
        direction = _wall_crossed(room.rect, path) if region.map_kind.floor_plan else ""
        on_one_map = not abroad if region.map_kind.outdoors else not leaves
        if on_one_map and isinstance(other, Room) and room.at and other.at and region.map_kind.compass:
            direction = _bearing(
                other.at[0] - room.at[0], other.at[1] - room.at[1], region.map_kind.side_view
            )
            if region.map_kind.outdoors and len(path) > 1:
                direction = _sets_off(path)
        key = self._keys.get(link.lock, Key(id=link.lock, name=link.lock)) if link.lock else None
        way = Exit(
            link,
            "room",
            direction or climb,
            climb,
            (),
            tuple(path),
            key,
            self._key_rooms.get(link.lock or ""),
        )
        if isinstance(other, Room):
            return replace(way, targets=(Target(other),))
        targets, ends = self._follow(other.id, link)
        if targets:
            # A passage that only comes back round is the one kind that names this room.
            others = [target for target in targets if target.room is not room] or targets
            targets = tuple(sorted(others, key=lambda target: _key_place(target.room)))
            return replace(way, leads="passage", targets=targets, also_outside="outside" in ends)
        leads: list[Leads] = ["outside", "unexplored", "blocked"]
        return replace(way, leads=next((end for end in leads if end in ends), "dead-end"))

    def _follow(self, corridor_id: str, entered_by: Link | None) -> tuple[tuple[Target, ...], set[str]]:
        """Walk the corridors, plain ways first, so that a room counts as secret only if it must."""
        targets: dict[str, Target] = {}
        ends: set[str] = set()
        seen: set[str] = set()
        queues: dict[tuple[bool, bool], deque[str]] = defaultdict(
            deque, {(False, False): deque([corridor_id])}
        )
        while len(targets) < _NEAREST_TARGETS and (waiting := [flags for flags in queues if queues[flags]]):
            secret, locked = min(waiting)
            area = self.areas[queues[secret, locked].popleft()]
            if area.id in seen:
                continue
            seen.add(area.id)
            if isinstance(area, Room):
                targets[area.id] = Target(area, secret, locked)
                continue
            ends.update(opening.leads for opening in self.openings[area.id] if not (secret or opening.secret))
            for link in self.links[area.id]:
                if link is not entered_by:
                    queues[secret or link.secret, locked or bool(link.lock)].append(far_end(link, area.id))
        return tuple(targets.values()), ends


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _wall_crossed(rect: Rect | None, path: Sequence[Square]) -> str:
    if rect is None:
        return ""
    left, top, width, height = rect
    for x, y in squares_along(path):
        east, south = (x >= left + width) - (x < left), (y >= top + height) - (y < top)
        if east or south:
            return _bearing(east, south, side_view=False)
    return ""


def _sets_off(path: Sequence[Square]) -> str:
    """Out of doors, the way that a way is seen to leave its place, wherever it winds to afterwards."""
    start, *rest = (complex(*point) for point in path)
    here, left = start, _SETTING_OFF
    for point in rest:
        if (step := abs(point - here)) >= left:
            here += (point - here) * left / step
            break
        here, left = point, left - step
    return _bearing(round((here - start).real), round((here - start).imag), side_view=False)


def _bearing(east: int, south: int, side_view: bool) -> str:
    across = ("", "east", "west")[_sign(east)]
    if side_view:
        return across if abs(east) > abs(south) else ("", "down", "up")[_sign(south)]
    along = ("", "south", "north")[_sign(south)]
    return "-".join(
        filter(None, [along * (2 * abs(south) >= abs(east)), across * (2 * abs(east) >= abs(south))])
    )


def _roman_value(label: str) -> int:
    worth = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
    digits = [worth.get(letter, 0) for letter in label]
    if not all(digits):
        return 0
    return sum(-digit if digit < following else digit for digit, following in pairwise([*digits, 0]))
