"""Digs a place whose story says where each room lies."""

from functools import reduce
from itertools import combinations

from delvepress.adventure.places import Link, Opening, Room, Square
from delvepress.context import Context
from delvepress.geometry import grid, routes
from delvepress.geometry.board import Board
from delvepress.geometry.drafting import tunnels
from delvepress.geometry.drafting.habits import Habit, habit_of
from delvepress.geometry.drafting.wings import turned
from delvepress.geometry.sites import page_size
from delvepress.geometry.wishes import Plan, RoomWish
from delvepress.grammar import match_key
from delvepress.source.fields import Fault
from delvepress.source.layouts.dug import Tunnel
from delvepress.source.wording import quoted

_LONGEST_WAY, _MOST_TURNS = 40, 3


def dig_as_drawn(context: Context, wishes: list[RoomWish]) -> Plan | None:
    """None, with a warning, if it cannot be dug."""
    assert context.layout is not None
    habit = habit_of(context.motif, 2 * sum(wish.cave for wish in wishes) > len(wishes))
    try:
        return _Digging(wishes, habit, _north(context, wishes, habit)).dig(context.layout.tunnels)
    except Fault as fault:
        context.report.warn(f"the layout is not used: {fault}", context.typed_at("layout"), fault.hint)
        return None


def _north(context: Context, wishes: list[RoomWish], habit: Habit) -> Square:
    """Where the top of the sheet points. It is turned only if it fills the page as well."""
    x, y, width, height = reduce(grid.union, (wish.lies for wish in wishes if wish.lies))
    dx, dy = context.stream("geometry").pick(habit.fronts)
    is_worse = dx and page_size((x, y, height, width)) > page_size((x, y, width, height))
    return grid.NORTH if is_worse else (-dx, -dy)


class _Digging:
    def __init__(self, wishes: list[RoomWish], habit: Habit, north: Square) -> None:
        self._wishes, self._north = {wish.id: wish for wish in wishes}, north
        self._plan = Plan([self._room(wish, habit) for wish in wishes])
        self._board = Board(self._plan.rooms)

    def dig(self, drawn: list[Tunnel]) -> Plan:
        self._check_rock()
        self._open()
        board, wishes = self._board, self._wishes.values()
        pairs = [(it.parents[0], it.id) for it in wishes if it.parents]
        pairs += [(other, it.id) for it in wishes for other in it.also]
        links: dict[tuple[str, str], Link | None] = dict.fromkeys(pairs)
        for tunnel in drawn:
            pair, path = self._course(tunnel, pairs)
            links[pair] = self._join(pair, path)
        # A passage that bends can go round a straight one.
        for pair in pairs:
            if not links[pair] and (line := tunnels.straight(board, *map(board.rooms.__getitem__, pair))):
                links[pair] = self._join(pair, line)
        self._plan.links = [links[pair] or self._join(pair, self._bent(*pair)) for pair in links]
        for wish in wishes:
            for _ in range(wish.onward):
                square = board.stair_square(board.rooms[wish.id])
                self._plan.onward.setdefault(wish.id, []).append(square)
                board.add_end(wish.id, [square])
        return self._plan

    def _room(self, wish: RoomWish, habit: Habit) -> Room:
        assert wish.lies is not None
        return Room(
            id=wish.id,
            walls="cave" if wish.cave else None,
            rect=turned(wish.lies, self._north),
            shape=wish.shape or (habit.cave_shape if wish.cave else "rect"),
        )

    def _check_rock(self) -> None:
        for one, other in combinations(self._plan.rooms, 2):
            if grid.shared_area(grid.grown(grid.rect_of(one), 1), grid.rect_of(other)):
                raise Fault(
                    f"{self._both(one.id, other.id)} overlap or touch",
                    "Leave at least one square of rock between rooms, even at their corners.",
                )

    def _open(self) -> None:
        room = self._plan.rooms[0]
        wall = grid.side_ports(grid.rect_of(room), (-self._north[0], -self._north[1]))
        if not (ports := list(filter(self._board.floors[room.level].sees_out, wall))):
            raise Fault(
                f"a room stands before the way in to {quoted(self._wishes[room.id].name)}",
                "Leave the sheet empty to the south of it.",
            )
        port = min(ports, key=lambda it: self._board.port_cost(room, it))
        self._plan.openings.append(Opening(at=room.id, path=[port.ahead(0), port.ahead(1)]))
        self._board.add_opening(self._plan.openings[0])

    def _course(self, tunnel: Tunnel, pairs: list[tuple[str, str]]) -> tuple[tuple[str, str], list[Square]]:
        ids = {name: wish.id for wish in self._wishes.values() for name in wish.known_as}
        one, other = (ids.get(match_key(name), "") for name in (tunnel.from_, tunnel.to))
        names = f"{quoted(tunnel.from_)} and {quoted(tunnel.to)}"
        if {(one, other), (other, one)}.isdisjoint(pairs):
            raise Fault(
                f"there is a tunnel between {names}, but no such rooms are joined",
                "Check the names, and join the two by `adjoins` or `ways`.",
            )
        via = [turned((x, y, 1, 1), self._north)[:2] for x, y in tunnel.via]
        if not (path := tunnels.through(self._board, self._board.rooms[one], self._board.rooms[other], via)):
            raise Fault(
                f"the tunnel between {names} slants, or runs into something",
                "Put each point of `via` in rock, on a row or a column with the room or point before and after it.",
            )
        return ((one, other), path) if (one, other) in pairs else ((other, one), path[::-1])

    def _bent(self, one: str, other: str) -> list[Square]:
        rooms = self._board.rooms
        link = routes.passage(self._board, rooms[one], rooms[other], _LONGEST_WAY)
        if not link or len(link.path) > _MOST_TURNS + 2:
            raise Fault(
                f"there is no space for a passage between {self._both(one, other)}",
                "Move them so that they face each other, or give its course under `tunnels`. Passages cannot cross.",
            )
        return link.path

    def _join(self, pair: tuple[str, str], path: list[Square]) -> Link:
        link = routes.link(self._board.rooms[pair[0]], self._board.rooms[pair[1]], path)
        self._board.add_link(link)
        return link

    def _both(self, one: str, other: str) -> str:
        return f"{quoted(self._wishes[one].name)} and {quoted(self._wishes[other].name)}"
