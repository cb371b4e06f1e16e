"""A building whose story says where each room lies. Only its doors and stairs are left to be placed."""

import math
from collections.abc import Callable, Iterator

from delvepress.adventure.places import Link, Opening, Rect, Room, Square
from delvepress.geometry import grid, routes
from delvepress.geometry.built.building import Building
from delvepress.geometry.built.laid_house import laid_house
from delvepress.geometry.built.laid_keep import laid_keep
from delvepress.geometry.built.laid_ship import laid_ship
from delvepress.geometry.built.laid_starship import laid_starship
from delvepress.geometry.built.laid_station import laid_station
from delvepress.geometry.built.laid_tower import laid_tower
from delvepress.geometry.built.shell import Brief, Shell
from delvepress.geometry.built.sketched import check_sketch, corridors_of, written_for
from delvepress.geometry.grid import Port
from delvepress.geometry.wishes import Plan, RoomWish
from delvepress.source.fields import Fault, raise_faults
from delvepress.source.layouts.layout import Layout
from delvepress.source.vocabulary import Form
from delvepress.source.wording import quoted

SHELLS: dict[Form, Callable[[Brief, Layout], Shell]] = {
    "house": laid_house,
    "keep": laid_keep,
    "tower": laid_tower,
    "hull": laid_ship,
}
"""Each makes the shell round the wishes' `lies`. It may move or reshape a room by `Shell.pinned`."""
_SPACECRAFT = {"starship": laid_starship, "station": laid_station}


def build_as_laid_out(brief: Brief, form: Form, layout: Layout) -> Plan | None:
    """None if that form is not drawn from layouts. Raises a `Fault` if this one cannot be."""
    design = (form == "hull" and _SPACECRAFT.get(brief.motif)) or SHELLS.get(form)
    if not design:
        return None
    check_sketch(brief, layout)
    return LaidOut(brief, design(brief, layout), layout).built()


class LaidOut(Building):
    def __init__(self, brief: Brief, shell: Shell, layout: Layout) -> None:
        super().__init__(brief, shell)
        self._layout = layout
        self._reach: dict[str, list[Room]] = {}
        """Each room, and then its corridors."""

    def built(self) -> Plan:
        for wish in self._brief.wishes:
            self._place(wish)
        self._mark_awkward(self.board)
        self.plan.rooms = [self._shaped(wish) for wish in self._brief.wishes]
        self._enter()
        ways = [(it.parents[0], it.id, self._spot(it)) for it in self._brief.wishes[1:]]
        ways += [(it.id, other, None) for it in self._brief.wishes for other in it.also]
        # What the author placed goes first, and then the stairs, since doors have more choice of place.
        rooms = self.board.rooms
        ways.sort(key=lambda way: (not way[2], rooms[way[0]].level == rooms[way[1]].level))
        faults = []
        for one, other, spot in ways:
            if link := self._way(one, other, spot):
                self._add(link)
            else:
                faults.append(self._parted(one, other))
        raise_faults([*faults, *self._open_corridors()])
        self._finish()
        return self.plan

    def _open_corridors(self) -> Iterator[Fault]:
        """The first leads from its room by a door. Each of the others runs on from an earlier one if it can."""
        for wish in self._brief.wishes:
            room, *halls = self._reach[wish.id]
            for number, hall in enumerate(halls):
                ways_in = (self._door(it, hall) for it in (*halls[:number][::-1], room))
                if not (link := next(filter(None, ways_in), None)):
                    yield Fault(
                        f"corridor {number + 1} of {quoted(wish.name)} is cut off",
                        "Make it share a wall with that room, or with a corridor before it in the list.",
                    )
                elif self._add(link).from_ != room.id or wish.purpose in ("passage", "hub"):
                    link.kind = "open"

    def _parted(self, *ends: str) -> Fault:
        one, other = (next(it for it in self._brief.wishes if it.id == end) for end in ends)
        names = f"{quoted(one.name)} and {quoted(other.name)}"
        if one.level == other.level:
            hint = "Put them wall to wall for at least one square, or join them by `corridors`."
            return Fault(f"{names} are joined, but share no wall", hint)
        hint = "They are on different floors. Put one over the other, with a square in common for each stair."
        return Fault(f"the stair between {names} has nowhere to land", hint)

    def _place(self, wish: RoomWish) -> None:
        rect = self._shell.pinned.get(wish.id) or wish.lies
        assert rect
        room = Room(id=wish.id, level=wish.level, rect=self._walls.mask.trimmed(rect))
        halls = [
            Room(id=f"{wish.id}-hall{number}", level=wish.level, rect=grid.moved(box, *self._shift(wish)))
            for number, box in enumerate(corridors_of(wish, self._layout), 1)
        ]
        self._reach[wish.id] = [room, *halls]
        for it in self._reach[wish.id]:
            self.board.add_room(it)

    def _shift(self, wish: RoomWish) -> Square:
        """How far the shell has moved it."""
        assert wish.lies
        x, y, _, _ = self._shell.pinned.get(wish.id, wish.lies)
        return x - wish.lies[0], y - wish.lies[1]

    def _spot(self, wish: RoomWish) -> Square | None:
        spot, (east, south) = written_for(wish, self._layout.doors), self._shift(wish)
        return spot and (spot.x + east, spot.y + south)

    def _enter(self) -> None:
        """By the shell's best doorstep that the first room has, or else in the middle of its south wall."""
        first = self._brief.wishes[0]
        room, spot = self.board.rooms[first.id], self._spot(first)
        owners, rect = self.board.floors[room.level].owners, grid.rect_of(room)
        ports = [it for it in grid.ports(rect) if it.ahead(1) not in owners] or grid.ports(rect)
        ports = [it for it in ports if self._walls.is_clear(it.ahead(0))] or ports
        steps = [] if spot else [it for it in self._shell.doorsteps if owners.get(it.ahead(0)) == room.id]

        def cost(port: Port) -> tuple[float, ...]:
            is_hemmed = not self.board.floors[room.level].sees_out(port)
            return _apart(spot, port.ahead(0), port.ahead(1)), is_hemmed, -port.dy, _off_centre(rect, port)

        port = steps[0] if steps else min(ports, key=cost)
        path = [port.ahead(0), port.ahead(1)]
        self.plan.openings.append(Opening(at=room.id, kind=self._shell.way_in, path=path))
        self.board.add_opening(self.plan.openings[0])

    def _way(self, one: str, other: str, spot: Square | None) -> Link | None:
        """Straight from one to the other, or else by a corridor of either."""
        here, *halls = self._reach[one]
        there, *beyond = self._reach[other]
        pairs = [(it, there) for it in (here, *halls)] + [(a, b) for b in beyond for a in (here, *halls)]
        found = [link for a, b in pairs if (link := self._door(a, b, spot) or self._flight(a, b, spot))]
        return min(found, key=lambda link: _apart(spot, *link.path), default=None)

    def _door(self, one: Room, other: Room, spot: Square | None = None) -> Link | None:
        if not spot or one.level != other.level:
            return super()._door(one, other)
        options = self._walls.doorways(grid.rect_of(one), grid.rect_of(other))
        ends = min(options, key=lambda ends: _apart(spot, *ends), default=None)
        return ends and routes.link(one, other, ends)

    def _flight(self, one: Room, other: Room, spot: Square | None) -> Link | None:
        """It may pass a floor by."""
        if one.level == other.level:
            return None
        chosen = self._shell.stairs.get((one.id, other.id))
        if chosen and chosen in self._walls.stacked(grid.rect_of(one), grid.rect_of(other)):
            return routes.link(one, other, [chosen], "stairs")
        if not spot and (link := self._stairs(one, other)):
            return link
        taken = self.board.floors[one.level].stairs | self.board.floors[other.level].stairs
        free = [at for at in self._walls.stacked(grid.rect_of(one), grid.rect_of(other)) if at not in taken]
        at = min(free, key=lambda at: (_apart(spot, at), self.board.stair_cost(other, at)), default=None)
        return at and routes.link(one, other, [at], "stairs")


def _apart(spot: Square | None, *squares: Square) -> float:
    return sum(math.dist(spot, at) for at in squares) / len(squares) if spot else 0


def _off_centre(rect: Rect, port: Port) -> float:
    x, y, width, height = rect
    return abs(2 * (port.y - y) + 1 - height) if port.dx else abs(2 * (port.x - x) + 1 - width)
