"""Which neighbour each room of a divided floor opens off.

A room opens off one of its parents, or off a hall that leads from that parent. One that has a choice of parents
may also use any hall or yard of its own zone. So the way to a later zone always passes through an earlier one.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from delvepress.adventure.places import Rect, Square
from delvepress.geometry.built.mask import Mask
from delvepress.geometry.built.shell import Shell
from delvepress.geometry.wishes import RoomWish

Doorway = tuple[Square, Square]


@dataclass
class Walls:
    """Where the walls of a shell can be pierced."""

    shell: Shell
    mask: Mask
    _known: dict[tuple[Rect, Rect], bool] = field(default_factory=dict)
    _common: dict[tuple[Rect, Rect], list[Square]] = field(default_factory=dict)

    def is_clear(self, square: Square) -> bool:
        return square not in self.shell.obstacles and self.mask.is_whole(square)

    def doorways(self, one: Rect, other: Rect) -> Iterator[Doorway]:
        """Each pair of clear squares that face each other across a shared wall, or a turret's corner."""
        (x, y, width, height), (left, top, across, down) = one, other
        east = (x + width == left) - (left + across == x)
        south = (y + height == top) - (top + down == y)
        edge = x + (width - 1) * (east > 0), y + (height - 1) * (south > 0)
        if one in self.shell.turrets or other in self.shell.turrets:
            starts = [edge] if east and south else []
        elif east and not south:
            starts = [(edge[0], row) for row in range(max(y, top), min(y + height, top + down))]
        elif south and not east:
            starts = [(column, edge[1]) for column in range(max(x, left), min(x + width, left + across))]
        else:
            starts = []
        for start in starts:
            if self.is_clear(start) and self.is_clear(end := (start[0] + east, start[1] + south)):
                yield start, end

    def adjoin(self, one: Rect, other: Rect) -> bool:
        (x, y, width, height), (left, top, across, down) = one, other
        if x > left + across or left > x + width or y > top + down or top > y + height:
            return False
        if (known := self._known.get((one, other))) is None:
            known = self._known[one, other] = any(self.doorways(one, other))
        return known

    def stacked(self, one: Rect, other: Rect) -> list[Square]:
        """The clear squares that two rooms on different levels have in common."""
        if (one, other) not in self._common:
            columns = range(max(one[0], other[0]), min(one[0] + one[2], other[0] + other[2]))
            rows = range(max(one[1], other[1]), min(one[1] + one[3], other[1] + other[3]))
            self._common[one, other] = [(x, y) for x in columns for y in rows if self.is_clear((x, y))]
        return self._common[one, other]


class Wiring:
    """`hosts` gives what each room and hall opens off. `stranded` has the rooms that adjoin nothing of use."""

    def __init__(
        self,
        walls: Walls,
        rects: Mapping[str, Rect],
        hubs: Sequence[str],
        wishes: Sequence[RoomWish],
        shared: bool,
    ) -> None:
        """`hubs` are the halls and the yard, which may be a room as well. Unless `shared`, each serves one room."""
        self._walls, self._rects, self._hubs, self._shared = walls, rects, hubs, shared
        self._wishes = {wish.id: wish for wish in wishes}
        self._zones: dict[str, str] = {}
        """Of the hubs reached so far."""
        self.hosts: dict[str, str] = {}
        self.stranded: list[RoomWish] = []
        for wish in wishes:
            parents = [parent for parent in wish.parents if parent in self._wishes]
            if parents and wish.id not in self.hosts:
                planned = [host for host in wish.hosts[:1] if wish.is_planned and host in self._wishes]
                host = self._host(wish, planned, is_choosy=True) if planned else None
                if host := host or self._host(wish, parents):
                    self.hosts[wish.id] = host
                else:
                    self.stranded.append(wish)
            if wish.id in hubs:
                self._zones[wish.id] = wish.zone

    def trespasses(self) -> int:
        """For each hall, how many zones it serves besides one."""
        served = {
            (host, self._wishes[name].zone) for name, host in self.hosts.items() if name in self._wishes
        }
        halls = [host for host, _ in served if host not in self._wishes]
        return len(halls) - len(set(halls))

    def _adjoin(self, one: str, other: str) -> bool:
        return self._walls.adjoin(self._rects[one], self._rects[other])

    def _host(self, wish: RoomWish, parents: list[str], is_choosy: bool = False) -> str | None:
        # A gatehouse adjoins nothing but the yard.
        is_gated = parents[0] in self._walls.shell.pinned and parents[0] not in self._hubs
        if is_gated and wish.id in self._walls.shell.pinned and self._adjoin(wish.id, parents[0]):
            return parents[0]
        if is_choosy and is_gated and self._adjoin(wish.id, parents[0]):
            return parents[0]
        is_free = self._shared and (len(wish.parents) > 1 or is_gated) and not is_choosy
        beside = [hub for hub in self._hubs if hub != wish.id and self._adjoin(wish.id, hub)]
        for hub in beside:
            leads_from_parent = (hub not in self._wishes or (is_gated and not is_choosy)) and self.hosts.get(
                hub
            ) in parents
            if leads_from_parent or (is_free and self._zones.get(hub) == wish.zone):
                return hub
        for hub in beside:
            if hub not in self._zones and self._reach(hub, wish, parents, is_free, {hub}):
                return hub
        return next((parent for parent in parents if self._adjoin(wish.id, parent)), None)

    def _reach(self, hub: str, wish: RoomWish, parents: list[str], is_free: bool, tried: set[str]) -> bool:
        """Open a way to a hub that nobody has used yet."""
        room = self._wishes.get(hub)
        if room and not (
            is_free and room.zone == wish.zone and (room.parents[1:] or room.parents == parents)
        ):
            return False
        others = [other for other in self._hubs if other not in tried and self._adjoin(hub, other)]
        host = next((other for other in others if is_free and self._zones.get(other) == wish.zone), None)
        host = host or next((parent for parent in parents if self._adjoin(hub, parent)), None)
        for other in others:
            is_new = other not in self._zones and other != wish.id
            if not host and is_new and self._reach(other, wish, parents, is_free, tried | {other}):
                host = other
        if host:
            self.hosts[hub], self._zones[hub] = host, wish.zone
        return bool(host)
