"""Growing a plan one room at a time, each joined to one that already stands."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable

from delvepress.adventure.places import Link, Opening, Rect, Room, Square
from delvepress.dice.stream import Stream
from delvepress.geometry import grid, routes, shapes
from delvepress.geometry.board import Board
from delvepress.geometry.sites import GAPS, Focus, Site, Surveyor, page_size
from delvepress.geometry.wishes import Plan, RoomWish
from delvepress.source.vocabulary import Shape

FRONTS = (grid.SOUTH, grid.SOUTH, grid.SOUTH, grid.NORTH, grid.WEST, grid.EAST)
_SECOND_CHOICE, _SECOND_HOST, _STRANGER = 3, 200, 16
"""What it costs to pass over a wished parent, or a host, and to hang off a room that was not wished at all."""

Finder = Callable[[Room], Site | None]


def entrance(room: Room, front: Square) -> tuple[Opening, Focus]:
    """The way in, in the middle of one wall, and the focus that keeps the plan behind it."""
    wall = grid.side_ports(grid.rect_of(room), front)
    port = wall[len(wall) // 2]
    return Opening(at=room.id, path=[port.ahead(0), port.ahead(1)]), Focus(port.x, port.y, front)


class Growth:
    """One attempt at a dungeon. `tree` has the links by which each place was reached."""

    fronts: tuple[Square, ...] = FRONTS
    cave_shape: Shape = "irregular"
    margin = 1
    gaps: tuple[int, ...] = GAPS
    """The lengths of passage between rooms, the usual one first."""
    reach = 16
    """The longest passage for an extra link; past it, trapdoors are used."""
    strangers = 1
    """How many unwished rooms compete with the wished parents of a room that is in no zone."""

    def __init__(self, wishes: list[RoomWish], stream: Stream, branching: bool) -> None:
        self.board, self.plan, self.tree = Board(), Plan(), list[Link]()
        self._wishes, self._stream, self._branching = wishes, stream, branching
        self._ground = wishes[0].level
        self._focus: dict[int, Focus] = {}
        self._edge: dict[int, list[tuple[int, int, str]]] = defaultdict(list)
        """The rooms of each level that may still have space beside them, most central first."""
        self._refusals: Counter[str] = Counter()

    def grow(self) -> "Growth":
        # Finishing the entrance level first gives the other floors something to sit on.
        outward = sorted(self._wishes, key=lambda wish: abs(wish.level - self._ground))
        for wish in outward if self._branching and not self._wishes[-1].zone else self._wishes:
            self._place(wish)
            self.make_returns(wish)
        self.plan.rooms = [self.board.rooms[wish.id] for wish in self._wishes]
        return self

    def make_returns(self, wish: RoomWish) -> None:
        """Make the wish's extra links to those rooms that stand."""
        board = self.board
        for other in wish.also:
            if other != wish.id and other in board.rooms and other not in board.linked[wish.id]:
                self.add_link(routes.any_way(board, board.rooms[wish.id], board.rooms[other], self.reach))

    def add_link(self, link: Link) -> None:
        self.board.add_link(link)
        self.plan.links.append(link)

    def untidiness(self) -> int:
        """For choosing between attempts: the page that the plan needs, and its awkward ways."""
        ways = sum(200 * bool(link.arrival) + 20 * (len(link.path) > 2) for link in self.plan.links)
        return ways + sum(map(self._sprawl, self._focus))

    def _sprawl(self, level: int) -> int:
        bounds = self.board.floors[level].bounds or (0, 0, 0, 0)
        return (page_size(bounds) ** 2 + bounds[2] * bounds[3]) // 5

    def _place(self, wish: RoomWish) -> None:
        sides = self._sides(wish)
        room = Room(id=wish.id, level=wish.level, walls="cave" if wish.cave else None)
        room.shape = wish.shape or (self.cave_shape if wish.cave else self._shape(sides))
        if not self.board.rooms:
            self._begin(room, sides)
            return
        parents = [self.board.rooms[name] for name in wish.parents if name in self.board.rooms]
        if wish.level not in self._focus:
            parents = (wish.zone and parents) or self._landings(wish, parents)
            x, y, width, height = self._heart(parents[0])
            self._focus[wish.level] = Focus(x + width // 2, y + height // 2)
        elif self._branching and not wish.zone:
            parents = [parent for parent in parents if parent.level == wish.level]
        elif not parents:
            parents = [next(reversed(self.board.rooms.values()))]
        surveyor = Surveyor(
            self.board, wish.level, sides, room.shape, self._focus[wish.level], self._stream, gaps=self.gaps
        )
        surveyor.needs_space = not self._branching and wish is not self._wishes[-1]
        surveyor.margin = self.margin
        if found := self._best(wish, parents, surveyor):
            site, parent = found
            self._add(room, site.rect)
            link = routes.link(parent, room, site.path, "door" if parent.level == room.level else "stairs")
        else:
            parent = (parents or self.board.floors[wish.level].rooms[-1:])[0]
            self._add(room, surveyor.apart(grid.rect_of(parent)))
            link = routes.any_way(self.board, parent, room, reach=24)
        self.add_link(link)
        self.tree.append(link)

    def _sides(self, wish: RoomWish) -> shapes.Sides:
        short, long = shapes.choose_sides(wish.size, wish.shape, wish.onward + wish.way_out + 1, self._stream)
        return shapes.drawn_out(short * long) if wish.long and long < 2 * short else (short, long)

    def _shape(self, sides: shapes.Sides) -> Shape:
        return shapes.choose_shape(sides, self._stream)

    def _heart(self, landing: Room) -> Rect:
        """What a new level gathers round."""
        return grid.rect_of(landing)

    def _finder(self, wish: RoomWish, surveyor: Surveyor) -> Finder:
        return lambda parent: (
            surveyor.beside(parent) if parent.level == wish.level else surveyor.stacked(parent)
        )

    def _hosts(self, wish: RoomWish, parents: list[Room]) -> list[tuple[Room, int]]:
        """The places to try first, each with the cost of choosing it."""
        step = _SECOND_HOST if wish.hosts else _SECOND_CHOICE
        return [(parent, rank * step) for rank, parent in enumerate(parents[:4])]

    def _begin(self, room: Room, sides: shapes.Sides) -> None:
        room.rect = (0, 0, *sides)
        opening, self._focus[room.level] = entrance(room, self._stream.pick(self.fronts))
        self._add(room, room.rect)
        self.board.add_opening(opening)
        self.plan.openings.append(opening)

    def _add(self, room: Room, rect: Rect) -> None:
        room.rect = rect
        self.board.add_room(room)
        rank = self._focus[room.level].remoteness(rect)
        heapq.heappush(self._edge[room.level], (rank, len(self.board.rooms), room.id))

    def _landings(self, wish: RoomWish, parents: list[Room]) -> list[Room]:
        """The rooms that the first stair to a level may start from."""
        if parents and not self._branching:
            return parents
        nearest = min(self._focus, key=lambda level: abs(level - wish.level))
        wished = [parent for parent in parents if abs(parent.level - wish.level) == 1]
        return wished + self.board.floors[nearest].rooms[:-4:-1]

    def _best(self, wish: RoomWish, parents: list[Room], surveyor: Surveyor) -> tuple[Site, Room] | None:
        find = self._finder(wish, surveyor)
        found: dict[str, tuple[int, Site, Room]] = {}

        def consider(parent: Room, cost: int) -> bool:
            if parent.id not in found and abs(parent.level - wish.level) <= 1 and (site := find(parent)):
                found[parent.id] = (site.cost + cost + self._detour(wish, parent, site), site, parent)
            return parent.id in found

        for parent, cost in self._hosts(wish, parents) if self._branching else [(parents[0], 0)]:
            if len(found) < (1 if wish.hosts else 3):
                consider(parent, cost)
        if self._branching and not wish.zone:
            edge, tried = self._edge[wish.level], list[tuple[int, int, str]]()
            wanted = len(found) + self.strangers
            while edge and len(found) < wanted and (len(tried) < 8 or not found):
                tried.append(heapq.heappop(edge))
                self._refusals[tried[-1][2]] += not consider(self.board.rooms[tried[-1][2]], _STRANGER)
            for entry in tried:
                if self._refusals[entry[2]] < 2:
                    heapq.heappush(edge, entry)
        elif not found and parents[0].level == wish.level:
            site = surveyor.beside(parents[0], gaps=range(1, 11))
            return (site, parents[0]) if site else None
        return min(found.values(), key=lambda option: option[0])[1:] if found else None

    def _detour(self, wish: RoomWish, parent: Room, site: Site) -> int:
        """Big rooms make good hubs and closets poor ones; rooms that must be linked too should lie close."""
        _, _, width, height = grid.rect_of(parent)
        area = width * height
        others = [self.board.rooms[name] for name in wish.also if name in self.board.rooms]
        apart = sum(5 * min(grid.distance(site.rect, grid.rect_of(other)), 15) for other in others)
        hub = min(area // 4, 10) if len(self.board.linked[parent.id]) < 4 else 0
        return apart - hub + 25 * (area <= 3) + 100 * (parent.id in wish.also)


class Tunnels(Growth):
    """A mine or a sewer, which is more passage than room."""

    gaps = (3, 2, 5)
    cave_shape = "rect"

    def _sides(self, wish: RoomWish) -> shapes.Sides:
        short, long = super()._sides(wish)
        if wish.purpose == "passage" and not wish.shape and short > 1:
            return min(short, 3), min(max(long, short * long // 3), 12)
        return short, long

    def _shape(self, sides: shapes.Sides) -> Shape:
        return "round" if sides[0] == sides[1] > 2 and sides[0] % 2 else "rect"


class Caverns(Growth):
    """Natural caves, whose tunnels are long enough to wind."""

    gaps = (3, 4, 2)
