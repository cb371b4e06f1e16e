"""What stands on each square of a plan, and what is joined to what."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from delvepress.adventure.places import Corridor, Link, Opening, Rect, Room, Square
from delvepress.geometry import grid, shapes
from delvepress.geometry.grid import Port

PASSAGE = ""
_FAR = 1_000_000
_UNUSABLE = 500


class Floor:
    """One level. A room takes up the whole of its rectangle, whatever its shape."""

    def __init__(self) -> None:
        self.owners: dict[Square, str] = {}
        self.rooms: list[Room] = []
        self.bounds: Rect | None = None
        self.doorways: set[Square] = set()
        self.stairs: set[Square] = set()
        self.awkward: set[Square] = set()
        """Squares that a curved wall cuts through, or that a mast stands on."""
        self.approach: Rect | None = None
        """The ground before the entrance, on which nothing may be built."""
        self._bits: dict[int, int] = {}
        """The taken squares of each row, with bit 0 for the column `_west`. It makes tests of sites quick."""
        self._west = 0
        self._rows: dict[int, tuple[int, int]] = {}
        self._columns: dict[int, tuple[int, int]] = {}

    def claim(self, rect: Rect, owner: str) -> None:
        x, y, width, height = rect
        for square in grid.squares(rect):
            self.owners.setdefault(square, owner)
        if x < self._west:
            shift = self._west - x + 32
            self._bits = {row: bits << shift for row, bits in self._bits.items()}
            self._west -= shift
        for row in range(y, y + height):
            self._bits[row] = self._bits.get(row, 0) | self._mask(x, width)
        _widen(self._rows, range(y, y + height), x, x + width - 1)
        _widen(self._columns, range(x, x + width), y, y + height - 1)
        self.bounds = grid.union(self.bounds or rect, rect)

    def claim_passage(self, squares: Iterable[Square]) -> None:
        for square in squares:
            self.claim((*square, 1, 1), PASSAGE)

    def is_free(self, rect: Rect) -> bool:
        x, y, width, height = rect
        mask, bits = self._mask(x, width), self._bits
        for row in range(y, y + height):
            if row in bits and bits[row] & mask:
                return False
        return not (self.approach and grid.shared_area(self.approach, rect))

    def is_open(self, square: Square) -> bool:
        if square in self.owners:
            return False
        return not (self.approach and grid.shared_area(self.approach, (*square, 1, 1)))

    def taken(self, rect: Rect) -> int:
        x, y, width, height = rect
        mask, bits, count = self._mask(x, width), self._bits, 0
        for row in range(y, y + height):
            if row in bits:
                count += (bits[row] & mask).bit_count()
        return count

    def sees_out(self, port: Port) -> bool:
        """Whether nothing at all lies ahead."""
        lines, line, along = (self._rows, port.y, port.x) if port.dx else (self._columns, port.x, port.y)
        low, high = lines.get(line, (along, along))
        return high <= along if port.dx + port.dy > 0 else low >= along

    def _mask(self, x: int, width: int) -> int:
        run, shift = (1 << width) - 1, x - self._west
        return run << shift if shift >= 0 else run >> -shift


def _widen(lines: dict[int, tuple[int, int]], which: range, low: int, high: int) -> None:
    for line in which:
        was = lines.get(line, (low, high))
        lines[line] = (min(was[0], low), max(was[1], high))


class Board:
    def __init__(
        self,
        rooms: Iterable[Room] = (),
        links: Iterable[Link] = (),
        openings: Iterable[Opening] = (),
        corridors: Iterable[Corridor] = (),
    ) -> None:
        self.floors: dict[int, Floor] = defaultdict(Floor)
        self.rooms: dict[str, Room] = {}
        self.linked: dict[str, list[str]] = defaultdict(list)
        self.doors: dict[str, list[Port]] = defaultdict(list)
        self.stairless: set[str] = set()
        """Rooms in which a back stair would be out of place."""
        self._levels: dict[str, int] = {}
        for room in rooms:
            if room.rect:
                self.add_room(room)
        for corridor in corridors:
            self._levels[corridor.id] = corridor.level
            self._dig(corridor.level, grid.traced(corridor.path))
        for link in links:
            self.add_link(link)
        for opening in openings:
            self.add_opening(opening)

    @property
    def is_tree(self) -> bool:
        return sum(map(len, self.linked.values())) < 2 * len(self.linked)

    def add_room(self, room: Room) -> None:
        self.rooms[room.id] = room
        self._levels[room.id] = room.level
        self.floors[room.level].rooms.append(room)
        self.floors[room.level].claim(grid.rect_of(room), room.id)

    def add_link(self, link: Link) -> None:
        self.linked[link.from_].append(link.to)
        self.linked[link.to].append(link.from_)
        self.add_end(link.from_, link.path)
        if link.arrival:
            self.add_end(link.to, link.arrival)
        elif link.from_ in self._levels:
            flat = self._levels[link.from_] == self._levels.get(link.to)
            self.add_end(link.to, link.path[::-1] if flat else link.path[-1:])

    def add_opening(self, opening: Opening) -> None:
        self.add_end(opening.at, opening.path)
        if opening.leads == "outside" and len(opening.path) > 1 and opening.at in self.rooms:
            floor, port = self.floors[self._levels[opening.at]], Port.of(opening.path)
            floor.approach = floor.approach or port.lane(1, _FAR)

    def add_end(self, place: str, path: Sequence[Square]) -> None:
        """Mark one end of a way: a stair on one square, or a door and the passage beyond it."""
        if not path or place not in self._levels:
            return
        floor = self.floors[self._levels[place]]
        if len(path) == 1:
            floor.stairs.add(path[0])
            return
        floor.doorways.add(path[0])
        if Port.of(path) not in self.doors[place]:
            self.doors[place].append(Port.of(path))
        self._dig(self._levels[place], grid.traced(path))

    def _dig(self, level: int, walked: list[Square]) -> None:
        # A diagonal step is wide enough to cut into the squares on either hand.
        flanks = [flank for a, b in pairwise(walked) for flank in ((a[0], b[1]), (b[0], a[1]))]
        floor = self.floors[level]
        floor.claim_passage(square for square in walked + flanks if square not in floor.owners)

    def port_cost(self, room: Room, port: Port) -> int:
        """How badly one more door would suit this place."""
        cost = shapes.port_cost(grid.rect_of(room), room.shape, port)
        for door in self.doors[room.id]:
            apart = abs(door.x - port.x) + abs(door.y - port.y)
            if door[2:] == port[2:]:
                cost += 14 if apart <= 1 else 3
            elif apart == 0:
                cost += 3
        floor = self.floors[room.level]
        return cost + 20 * (port[:2] in floor.stairs) + _UNUSABLE * (port[:2] in floor.awkward)

    def stair_cost(self, room: Room, square: Square) -> int:
        floor = self.floors[room.level]
        crowding = (
            8 * (square in floor.doorways)
            + 1000 * (square in floor.stairs)
            + _UNUSABLE * (square in floor.awkward)
        )
        return crowding + shapes.stair_cost(grid.rect_of(room), room.shape, square)

    def stair_square(self, room: Room) -> Square:
        """The best square for a stair. It holds one already only if every square does."""
        return min(grid.squares(grid.rect_of(room)), key=lambda square: self.stair_cost(room, square))

    def near(self, room: Room, reach: int, level: int | None = None) -> list[Room]:
        """The other rooms within `reach` steps, nearest first, on its own level unless another is given."""
        rect, floor = grid.rect_of(room), self.floors.get(room.level if level is None else level)
        if floor is None:
            return []
        owners = dict.fromkeys(map(floor.owners.get, grid.squares(grid.grown(rect, reach))))
        found = [self.rooms[owner] for owner in owners if owner and owner != room.id]
        found = [other for other in found if grid.distance(rect, grid.rect_of(other)) <= reach]
        return sorted(found, key=lambda other: grid.distance(rect, grid.rect_of(other)))

    def steps_from(self, start: str, limit: int) -> dict[str, int]:
        """How many links away each place is, as far as `limit`."""
        steps, wave = {start: 0}, [start]
        for step in range(1, limit + 1):
            wave = list(dict.fromkeys(far for one in wave for far in self.linked[one] if far not in steps))
            steps.update(dict.fromkeys(wave, step))
        return steps

    def suits_its_doors(self, room: Room) -> bool:
        rect, stairs = grid.rect_of(room), self.floors[room.level].stairs
        costs = [shapes.port_cost(rect, room.shape, door) for door in self.doors[room.id]]
        costs += [shapes.stair_cost(rect, room.shape, at) for at in grid.squares(rect) if at in stairs]
        return max(costs, default=0) < shapes.MISFIT
