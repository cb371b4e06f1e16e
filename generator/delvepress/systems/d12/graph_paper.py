"""The graph paper: a Dungeon with the indexes that make every question about it a local one."""

from collections import defaultdict
from typing import Literal

from delvepress.systems.d12.dungeon import Chamber, Dungeon, End, Flight, Way
from delvepress.systems.d12.grid import SOUTH, Cell, Rect, cells_of, neighbours, shoulders, step
from delvepress.systems.d12.page_limit import PageLimit

PASSAGE = -1
_ENTRANCE = -2
_SHORTEST_LOOP = 14

Node = int | Cell
"""A room by its index, or one square of passage."""


class GraphPaper:
    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon = dungeon
        self.is_formal = False
        """Where the dice leave it open, doors go in mid-wall and rooms keep clear of each other."""
        self.reindex()

    def reindex(self) -> None:
        dungeon = self.dungeon
        self.limit = PageLimit(dungeon)
        self.owner: dict[Cell, int] = {}
        self.shoulders: dict[Cell, list[Way]] = {}
        self.stairs: set[Cell] = set()
        self.rooms_on: dict[int, list[int]] = defaultdict(list)
        self.passages_on: dict[int, list[Cell]] = defaultdict(list)
        self.covered: list[int] = []
        """Unopened doors that something has just been drawn behind."""
        self._ways: dict[Node, list[Way]] = defaultdict(list)
        self._doors: dict[Cell, list[End]] = defaultdict(list)
        for index, room in enumerate(dungeon.rooms):
            self._index_room(index, room)
        for cell in dungeon.passages:
            self._index_passage(cell)
        for way in dungeon.ways:
            self._index_way(way)
        for flight in dungeon.flights:
            self._index_flight(flight)
        for end in dungeon.ends.values():
            self._index_end(end)
        if dungeon.entrance:
            self.set_entrance(dungeon.entrance)

    def is_free(self, cell: Cell) -> bool:
        return cell not in self.owner and cell not in self.shoulders

    def is_unclaimed(self, cell: Cell) -> bool:
        """Free, and not just behind an unopened door."""
        return self.is_free(cell) and not self.doors_into(cell)

    def has_space(self, level: int, rect: Rect) -> bool:
        return self.limit.holds(level, rect) and all(map(self.is_free, cells_of(level, rect)))

    def is_room(self, cell: Cell) -> bool:
        return self.owner.get(cell, PASSAGE) >= 0

    def is_passage(self, cell: Cell) -> bool:
        return self.owner.get(cell) == PASSAGE

    def is_full(self, level: int) -> bool:
        return len(self.rooms_on[level]) >= self.dungeon.shares[level - 1]

    def node(self, cell: Cell) -> Node:
        return self.owner[cell] if self.is_room(cell) else cell

    def ways_of(self, node: Node) -> list[Way]:
        return self._ways.get(node, [])

    def across(self, way: Way, node: Node) -> Node:
        near = self.node(way.a)
        return self.node(way.b) if near == node else near

    def passages_beside(self, cell: Cell) -> list[Cell]:
        return [beside for beside in neighbours(cell) if self.is_passage(beside)]

    def doors_into(self, cell: Cell) -> list[End]:
        """The unopened doors that would open on to a square."""
        return self._doors.get(cell, [])

    def has_door(self, cell: Cell, heading: int) -> bool:
        """Whether that side of a square is already a way through, opened or not."""
        beyond = step(cell, heading)
        return (
            self.owner.get(beyond) == _ENTRANCE
            or any(end.cell == cell for end in self.doors_into(beyond))
            or any(way[:2] in ((cell, beyond), (beyond, cell)) for way in self.ways_of(self.node(cell)))
        )

    def takes_door(self, cell: Cell) -> bool:
        """Whether a square has plain, square walls that a door or a junction can be cut through."""
        if cell in self.stairs or cell in self.shoulders:
            return False
        if self.is_passage(cell):
            return not any(shoulders(way.a, way.b) for way in self.ways_of(cell))
        return self.is_room(cell)

    def can_join(self, origin: Cell, target: Cell) -> bool:
        """Whether a new way from `origin` to `target` would be sound, and more than a double of an old one."""
        if not self.takes_door(target):
            return False
        goal = self.node(target)
        edge = [self.node(origin)]
        seen = set(edge)
        for _ in range(_SHORTEST_LOOP):
            reached = {self.across(way, node) for node in edge for way in self.ways_of(node)} - seen
            seen |= reached
            edge = [node for node in reached if not isinstance(node, int)]
            if not edge:
                break
        return goal not in seen

    def add_room(self, room: Chamber) -> int:
        self.dungeon.rooms.append(room)
        self.dungeon.drought = 0
        index = len(self.dungeon.rooms) - 1
        self._index_room(index, room)
        return index

    def set_entrance(self, cell: Cell) -> None:
        self.dungeon.entrance = cell
        # The stairs, and a clear square at their head for the map's arrow.
        for squares in (1, 2):
            self.owner[step(cell, SOUTH, squares)] = _ENTRANCE

    def add_passage(self, cell: Cell) -> None:
        self.dungeon.passages.append(cell)
        self._index_passage(cell)

    def add_way(self, way: Way) -> None:
        self.dungeon.ways.append(way)
        self._index_way(way)

    def add_flight(self, flight: Flight) -> None:
        self.dungeon.flights.append(flight)
        self._index_flight(flight)

    def add_end(
        self, cell: Cell, heading: int, kind: Literal["door", "corridor"], secret: bool = False
    ) -> End:
        end = End(self.new_id(), cell, heading, kind, secret)
        self.put_end(end)
        return end

    def put_end(self, end: End) -> None:
        self.dungeon.ends[end.id] = end
        self._index_end(end)

    def take_end(self, end_id: int) -> End:
        end = self.dungeon.ends.pop(end_id)
        if end.kind == "door":
            self._doors[end.beyond].remove(end)
        return end

    def new_id(self) -> int:
        self.dungeon.last_id += 1
        return self.dungeon.last_id

    def _index_room(self, index: int, room: Chamber) -> None:
        self.rooms_on[room.level].append(index)
        self.limit.use(*room)
        for cell in cells_of(*room):
            self.owner[cell] = index
            self._cover(cell)

    def _index_passage(self, cell: Cell) -> None:
        self.passages_on[cell[0]].append(cell)
        self.limit.use(cell[0], (cell[1], cell[2], 1, 1))
        self.owner[cell] = PASSAGE
        self._cover(cell)

    def _index_way(self, way: Way) -> None:
        self._ways[self.node(way.a)].append(way)
        self._ways[self.node(way.b)].append(way)
        if way.kind == "stairs":
            self.stairs.update(way[:2])
        for cell in shoulders(way.a, way.b):
            self.shoulders.setdefault(cell, []).append(way)
            self._cover(cell)

    def _index_flight(self, flight: Flight) -> None:
        self.stairs.add(flight.cell)
        if flight.head:
            self.owner[flight.head] = _ENTRANCE

    def _index_end(self, end: End) -> None:
        if end.kind == "door":
            self._doors[end.beyond].append(end)

    def _cover(self, cell: Cell) -> None:
        if cell in self._doors:
            self.covered += sorted(end.id for end in self._doors[cell])
