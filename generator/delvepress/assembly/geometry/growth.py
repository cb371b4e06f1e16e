"""Growing a plan one room at a time, each joined to one that already stands."""

import heapq
from collections import Counter, defaultdict

from delvepress.adventure.places import Link, Opening, Rect, Room
from delvepress.assembly.geometry import grid, house, routes, shapes
from delvepress.assembly.geometry.board import Board, Floor
from delvepress.assembly.geometry.sites import Focus, Site, Surveyor
from delvepress.assembly.geometry.wishes import RoomWish
from delvepress.dice.stream import Stream
from delvepress.source.vocabulary import Shape

FRONTS = (grid.SOUTH, grid.SOUTH, grid.SOUTH, grid.NORTH, grid.WEST, grid.EAST)
_SECOND_CHOICE, _STRANGER = 3, 14
"""What it costs to pass over one wished parent, and to hang off a room that was not wished at all."""


def entrance(room: Room, front: tuple[int, int]) -> tuple[Opening, Focus]:
    """The way in, in the middle of one wall, and the focus that keeps the plan behind it."""
    wall = grid.side_ports(grid.rect_of(room), front)
    port = wall[len(wall) // 2]
    return Opening(at=room.id, path=[port.ahead(0), port.ahead(1)]), Focus(port.x, port.y, front)


class Growth:
    """One attempt at placing every room, joined as a tree."""

    def __init__(self, wishes: list[RoomWish], stream: Stream, branching: bool, building: bool) -> None:
        self.board = Board()
        self.links: list[Link] = []
        self.openings: list[Opening] = []
        self._wishes, self._stream, self._branching, self._building = wishes, stream, branching, building
        self._ground = wishes[0].level
        self._focus: dict[int, Focus] = {}
        self._plot: Rect = (0, 0, 1, 1)
        self._edge: dict[int, list[tuple[int, int, str]]] = defaultdict(list)
        """The rooms of each level that may still have space beside them, most central first."""
        self._refusals: Counter[str] = Counter()
        self._areas: Counter[int] = Counter()
        for wish in wishes:
            sides = shapes.SIDES[wish.size]
            self._areas[wish.level] += sum(a * b for a, b in sides) // len(sides)
        # Finishing the entrance level first gives the other floors something to sit on.
        order = sorted(wishes, key=lambda wish: abs(wish.level - self._ground)) if branching else wishes
        for wish in order:
            self._place(wish)
        if building:
            for level in sorted(self._focus, key=lambda level: abs(level - self._ground)):
                house.fill_out(self.board, level, self._support(level))

    def untidiness(self) -> int:
        """For choosing between attempts: the page that the plan needs, and its awkward ways."""
        total = sum(200 * bool(link.arrival) + 20 * len(link.path) for link in self.links)
        for level in self._focus:
            floor = self.board.floors[level]
            _, _, width, height = floor.bounds or (0, 0, 0, 0)
            if self._building:
                total += house.raggedness(floor, self._support(level))
            else:
                total += (max(width * 4, height * 3) ** 2 // 12 + width * height) // 4
        return total

    def _support(self, level: int) -> Floor | None:
        return (
            self.board.floors.get(level + grid.sign(self._ground - level)) if level != self._ground else None
        )

    def _place(self, wish: RoomWish) -> None:
        sides = shapes.choose_sides(wish.size, wish.shape, wish.onward + wish.way_out + 1, self._stream)
        room = Room(id=wish.id, level=wish.level, shape=self._shape(wish, sides))
        room.walls = "cave" if wish.cave else None
        if not self.board.rooms:
            self._begin(room, sides)
            return
        parents = [self.board.rooms[name] for name in wish.parents if name in self.board.rooms]
        if wish.level not in self._focus:
            parents = self._landings(wish, parents)
            x, y, width, height = self._plot if self._building else grid.rect_of(parents[0])
            self._focus[wish.level] = Focus(x + width // 2, y + height // 2)
        elif self._branching:
            parents = [parent for parent in parents if parent.level == wish.level]
        elif not parents:
            parents = [next(reversed(self.board.rooms.values()))]
        surveyor = Surveyor(self.board, wish.level, sides, room.shape, self._focus[wish.level], self._stream)
        surveyor.needs_space = not self._branching and wish is not self._wishes[-1]
        surveyor.margin = 0 if self._building else 1
        if found := self._best(wish, parents, surveyor):
            site, parent = found
            self._add(room, site.rect)
            link = routes.link(parent, room, site.path, "door" if parent.level == room.level else "stairs")
        else:
            parent = (parents or self.board.floors[wish.level].rooms[-1:])[0]
            self._add(room, surveyor.apart(grid.rect_of(parent)))
            link = routes.any_way(self.board, parent, room, reach=24)
        self.board.add_link(link)
        self.links.append(link)

    def _shape(self, wish: RoomWish, sides: shapes.Sides) -> Shape:
        if wish.shape:
            return wish.shape
        if wish.cave:
            return "irregular"
        return "rect" if self._building else shapes.choose_shape(sides, self._stream)

    def _begin(self, room: Room, sides: shapes.Sides) -> None:
        room.rect = (0, 0, *sides)
        opening, self._focus[room.level] = entrance(
            room, grid.SOUTH if self._building else self._stream.pick(FRONTS)
        )
        self._plot = house.plot_for(max(self._areas.values()), room.rect)
        self._add(room, room.rect)
        self.board.add_opening(opening)
        self.openings.append(opening)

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
        others = self.board.floors[nearest].rooms
        return [parent for parent in parents if abs(parent.level - wish.level) == 1] + (
            others[:3] if self._building else others[:-4:-1]
        )

    def _best(self, wish: RoomWish, parents: list[Room], surveyor: Surveyor) -> tuple[Site, Room] | None:
        finder = self._packer(wish, surveyor) if self._building else surveyor
        found: list[tuple[int, Site, Room]] = []

        def consider(parent: Room, cost: int) -> bool:
            site = None
            if parent.level == wish.level:
                site = finder.beside(parent)
            elif abs(parent.level - wish.level) == 1:
                site = surveyor.stacked(parent)
            if site:
                found.append((site.cost + cost + self._detour(wish, parent, site), site, parent))
            return site is not None

        for rank, parent in enumerate(parents[:4] if self._branching else parents[:1]):
            consider(parent, rank * _SECOND_CHOICE)
        if self._branching:
            edge, hosts = self._edge[wish.level], list[tuple[int, int, str]]()
            wanted = len(found) + (4 if self._building else 2)
            while edge and len(found) < wanted and (len(hosts) < 8 or not found):
                entry = heapq.heappop(edge)
                self._refusals[entry[2]] += not consider(self.board.rooms[entry[2]], _STRANGER)
                hosts.append(entry)
            for entry in hosts:
                if self._refusals[entry[2]] < 3:
                    heapq.heappush(edge, entry)
        elif not found and parents[0].level == wish.level:
            site = surveyor.beside(parents[0], gaps=range(1, 11))
            return (site, parents[0]) if site else None
        return min(found, key=lambda option: option[0])[1:] if found else None

    def _detour(self, wish: RoomWish, parent: Room, site: Site) -> int:
        """Closets make poor thoroughfares, and rooms that must be linked should lie close."""
        _, _, width, height = grid.rect_of(parent)
        others = [self.board.rooms[name] for name in wish.also if name in self.board.rooms]
        apart = sum(3 * min(grid.distance(site.rect, grid.rect_of(other)), 15) for other in others)
        return apart + (25 if width * height <= 3 else 5 if width * height <= 8 else 0)

    def _packer(self, wish: RoomWish, surveyor: Surveyor) -> house.Packer:
        options = [surveyor.sides]
        if surveyor.shape == "rect":
            options += self._stream.shuffled(shapes.roomy_enough(wish.size, wish.onward + 2))[:3]
        turned = list(dict.fromkeys(sides for a, b in options for sides in ((a, b), (b, a))))
        support = self._support(wish.level)
        return house.Packer(
            self.board,
            wish.level,
            turned,
            surveyor.shape,
            self._plot,
            support,
            self._stream,
            surveyor.needs_space,
        )
