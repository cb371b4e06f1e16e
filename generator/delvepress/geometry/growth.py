"""Growing a plan one room at a time, each joined to one that already stands."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace

from delvepress.adventure.places import Link, Opening, Rect, Room, Square
from delvepress.dice.stream import Stream
from delvepress.geometry import grid, routes, shapes
from delvepress.geometry.board import Board
from delvepress.geometry.lineage import Lineage
from delvepress.geometry.loops import NEXT_DOOR, tidy_way
from delvepress.geometry.sites import GAPS, Focus, Site, Surveyor, page_size
from delvepress.geometry.wishes import Plan, RoomWish
from delvepress.source.vocabulary import Shape

FRONTS = (grid.SOUTH, grid.SOUTH, grid.SOUTH, grid.NORTH, grid.WEST, grid.EAST)
_SECOND_CHOICE, _SECOND_HOST, _STRANGER = 3, 200, 16
"""What it costs to pass over a wished parent, or a host, and to hang off a room that was not wished at all."""
_NEXT_BEST_HOST = 30
"""A room that has a partner may open off any of its hosts to be near it."""
_CRAWL, _BEND, _LONG_SQUARE, _SQUARE_APART, _OFF_ITS_HOST = 400, 20, 25, 40, 150
"""What makes a finished plan untidy."""
_LONGER_GAPS = range(1, 6)
_MOST_PLANNED = 40
"""The rooms of a larger plan are dug in the order wished, since its spine would not fit a page."""
_BUSY = 3
"""A room with so many others off it needs long, straight walls."""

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
    """The longest passage for a link that is insisted on; past it, trapdoors are used."""
    digs_spine_first = False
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
        self._lineage = Lineage(wishes)
        self._is_planned = (
            branching and self.margin > 0 and bool(wishes[-1].zone) and len(wishes) <= _MOST_PLANNED
        )
        """Its rooms know their places, and are dug in order of importance."""

    def grow(self) -> "Growth":
        for wish in self._in_turn():
            self._place(wish)
            self.make_returns(wish)
        self.plan.rooms = [self.board.rooms[wish.id] for wish in self._wishes]
        return self

    def _in_turn(self) -> list[RoomWish]:
        if self._is_planned:
            return self._lineage.in_turn(self.digs_spine_first)
        if self._branching and not self._wishes[-1].zone:
            # Finishing the entrance level first gives the other floors something to sit on.
            return sorted(self._wishes, key=lambda wish: abs(wish.level - self._ground))
        return self._wishes

    def make_returns(self, wish: RoomWish) -> None:
        """Make the wish's extra links to those rooms that stand."""
        board = self.board
        for other in wish.also:
            if other != wish.id and other in board.rooms and other not in board.linked[wish.id]:
                ends = board.rooms[wish.id], board.rooms[other]
                if wish.insists:
                    self.add_link(routes.any_way(board, *ends, self.reach))
                elif link := tidy_way(board, *ends, min(self.reach, NEXT_DOOR)):
                    self.add_link(link)

    def add_link(self, link: Link) -> None:
        self.board.add_link(link)
        self.plan.links.append(link)

    def untidiness(self) -> int:
        """For choosing between attempts: the page that the plan needs, and its awkward ways."""
        rooms, linked = self.board.rooms, self.board.linked
        ways = sum(
            _CRAWL * bool(link.arrival)
            + _BEND * (len(link.path) > 2)
            + _LONG_SQUARE * max(len(grid.traced(link.path)) - 2 - NEXT_DOOR, 0)
            for link in self.plan.links
        )
        apart = sum(
            max(grid.distance(grid.rect_of(rooms[one]), grid.rect_of(rooms[other])) - NEXT_DOOR, 0)
            for one, other in self._lineage.pairs
        )
        astray = sum(set(wish.hosts).isdisjoint(linked[wish.id]) for wish in self._wishes if wish.hosts)
        if self._is_planned and (bounds := self.board.floors[self._ground].bounds):
            ways += _LONG_SQUARE * self._focus[self._ground].trespass(bounds)
        return ways + _SQUARE_APART * apart + _OFF_ITS_HOST * astray + sum(map(self._sprawl, self._focus))

    def _sprawl(self, level: int) -> int:
        bounds = self.board.floors[level].bounds or (0, 0, 0, 0)
        return (page_size(bounds) ** 2 + bounds[2] * bounds[3]) // 5

    def _place(self, wish: RoomWish) -> None:
        sides = self._sides(wish)
        room = Room(id=wish.id, level=wish.level, walls="cave" if wish.cave else None)
        is_plain = self._is_planned and (self._lineage.branches[wish.id] >= _BUSY or self._is_way(wish))
        room.shape = wish.shape or (
            self.cave_shape if wish.cave else "rect" if is_plain else self._shape(sides)
        )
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
        if self._is_planned:
            surveyor.pulls = list(self._lineage.pulls(wish.id, self.board.rooms))
            surveyor.keeps_behind = True
            surveyor.is_end_on, surveyor.straight_on = self._is_way(wish), self._far_end_of_passage(wish)
        if found := self._best(wish, parents, surveyor) or self._squeezed_in(wish, parents, surveyor):
            site, parent = found
            self._add(room, site.rect)
            link = routes.link(parent, room, site.path, "door" if parent.level == room.level else "stairs")
        else:
            parent = (parents or self.board.floors[wish.level].rooms[-1:])[0]
            self._add(room, surveyor.apart(grid.rect_of(parent)))
            link = routes.any_way(self.board, parent, room, reach=24)
        self.add_link(link)
        self.tree.append(link)

    def _far_end_of_passage(self, wish: RoomWish) -> Square | None:
        """The way to the lair runs the length of a passage, and does not just cross it."""
        before = next((it for it in self._wishes if it.id in wish.parents[:1]), None)
        if not (before and wish.id in self._lineage.spine and self._is_way(before)):
            return None
        return next(((-door.dx, -door.dy) for door in self.board.doors[before.id]), None)

    def _squeezed_in(
        self, wish: RoomWish, parents: list[Room], surveyor: Surveyor
    ) -> tuple[Site, Room] | None:
        """Off any room of its zone that has a wall to spare, which is better than a long way round."""
        if not (self._branching and self.margin and wish.zone):
            return None
        on_level = [it for it in self._wishes if it.level == wish.level and it.id in self.board.rooms]
        others = [it for it in reversed(on_level) if it.zone == wish.zone and not it.is_lair]
        others.sort(key=lambda it: it.is_dead_end)
        for parent in [*parents, *(self.board.rooms[it.id] for it in others)]:
            if parent.level == wish.level and (site := self._cramped(wish, surveyor, parent)):
                return site, parent
        return None

    def _cramped(self, wish: RoomWish, surveyor: Surveyor, parent: Room) -> Site | None:
        """As small as its size allows, and a little further off."""
        is_fixed = wish.long or wish.is_lair or self._lineage.branches[wish.id] or surveyor.shape == "apse"
        least = shapes.roomy_enough(wish.size, wish.onward + wish.way_out + 1)[0]
        is_even = surveyor.sides[0] == surveyor.sides[1]
        keeps_its_sides = is_fixed or self._is_way(wish) or (is_even and least[0] != least[1])
        cramped = replace(surveyor, sides=surveyor.sides if keeps_its_sides else least, is_cramped=True)
        return cramped.beside(parent, gaps=_LONGER_GAPS)

    def _is_way(self, wish: RoomWish) -> bool:
        """A passage with a number. The way in is a porch or a mouth, and long only if it is busy."""
        is_porch = wish is self._wishes[0] and self._lineage.branches[wish.id] < _BUSY
        return wish.purpose == "passage" and not wish.shape and not is_porch

    def _options(self, wish: RoomWish) -> list[shapes.Sides]:
        """The lair and the busiest rooms are the largest of their size, and a large side room the smallest."""
        options = shapes.roomy_enough(wish.size, wish.onward + wish.way_out + 1)
        options.sort(key=sum)
        half = len(options) // 2
        if not self._is_planned:
            return options
        if wish.size == "vast":
            return options[:2]
        if wish.is_lair or self._lineage.branches[wish.id] >= _BUSY:
            return options[half:]
        return options[: half + 1] if wish.size == "large" else options

    def _sides(self, wish: RoomWish) -> shapes.Sides:
        short, long = shapes.choose_among(self._options(wish), wish.shape, self._stream)
        if self._is_planned and self._is_way(wish) and short > 1:
            return shapes.passage_sides(short * long, self._lineage.branches[wish.id], wish.cave)
        return shapes.drawn_out(short * long) if wish.long and long < 2 * short else (short, long)

    def _shape(self, sides: shapes.Sides) -> Shape:
        return shapes.choose_shape(sides, self._stream)

    def _heart(self, landing: Room) -> Rect:
        """What a new level gathers round."""
        return grid.rect_of(landing)

    def _finder(self, wish: RoomWish, surveyor: Surveyor) -> Finder:
        def find(parent: Room) -> Site | None:
            if parent.level != wish.level:
                return surveyor.stacked(parent)
            site = surveyor.beside(parent, gaps=_LONGER_GAPS if surveyor.pulls else ())
            is_due = self._is_planned and parent.id in wish.hosts
            return site or (self._cramped(wish, surveyor, parent) if is_due else None)

        return find

    def _hosts(self, wish: RoomWish, parents: list[Room]) -> list[tuple[Room, int]]:
        """The places to try first, each with the cost of choosing it."""
        step = _SECOND_HOST if wish.hosts else _SECOND_CHOICE
        costs = [(parent, rank * step) for rank, parent in enumerate(parents[:4])]
        if self._has_a_partner(wish):
            return [
                (parent, rank * _NEXT_BEST_HOST if parent.id in wish.hosts else cost)
                for rank, (parent, cost) in enumerate(costs)
            ]
        return costs

    def _has_a_partner(self, wish: RoomWish) -> bool:
        """And is free to go to it, since the way to the lair does not lead through it."""
        lineage = self._lineage
        return (
            self._is_planned and wish.id not in lineage.spine and any(wish.id in it for it in lineage.pairs)
        )

    def _begin(self, room: Room, sides: shapes.Sides) -> None:
        front = self._stream.pick(self.fronts)
        is_turned = self._is_planned and self._is_way(self._wishes[0]) and front[0]
        room.rect = (0, 0, *(sides[::-1] if is_turned else sides))
        opening, self._focus[room.level] = entrance(room, front)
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

        is_settled = wish.hosts or (self._is_planned and wish.id in self._lineage.spine)
        wanted = 1 if is_settled and not self._has_a_partner(wish) else 3
        for parent, cost in self._hosts(wish, parents) if self._branching else [(parents[0], 0)]:
            if len(found) < wanted:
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
        elif not found and not self._is_planned and parents[0].level == wish.level:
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

    gaps = (3, 2, 4)
    cave_shape = "rect"

    def _sides(self, wish: RoomWish) -> shapes.Sides:
        short, long = super()._sides(wish)
        if wish.purpose == "passage" and not wish.shape and short > 1 and not self._is_planned:
            return min(short, 3), min(max(long, short * long // 3), 12)
        return short, long

    def _finder(self, wish: RoomWish, surveyor: Surveyor) -> Finder:
        """A shaft is sunk out in the floor of both its rooms, where a stair would keep to the wall."""
        find = super()._finder(wish, surveyor)

        def sink(parent: Room) -> Site | None:
            rect = grid.rect_of(parent)
            square = min(grid.squares(rect), key=lambda at: shapes.stair_cost(rect, "round", at))
            is_free = square not in self.board.floors[parent.level].stairs
            return replace(surveyor, shape="round").stacked(parent, square) if is_free else None

        return lambda parent: (parent.level != wish.level and sink(parent)) or find(parent)

    def _shape(self, sides: shapes.Sides) -> Shape:
        return "round" if sides[0] == sides[1] > 2 and sides[0] % 2 else "rect"


class Caverns(Growth):
    """Natural caves, whose tunnels are long enough to wind."""

    gaps = (3, 4, 2)
