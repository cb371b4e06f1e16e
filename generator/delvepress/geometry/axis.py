"""Growing a tomb or a temple: the chief rooms stand in line behind the way in, and lesser ones pair off beside them."""

from delvepress.adventure.places import Rect, Room, Square
from delvepress.dice.stream import Stream
from delvepress.geometry import grid, shapes
from delvepress.geometry.growth import Growth
from delvepress.geometry.sites import Site, Surveyor
from delvepress.geometry.wishes import RoomWish
from delvepress.source.vocabulary import SIZES, size_of

_A_PAIR_AND_THE_WAY_ON = 3
_AISLE, _HALL_WIDTH = 3, 5
_LONGEST = 56
"""In squares. Past it, a level spreads sideways as any dungeon does, so that it still fits a page."""


class Axis(Growth):
    fronts = (grid.SOUTH,)
    digs_spine_first = True

    def __init__(self, wishes: list[RoomWish], stream: Stream, branching: bool) -> None:
        super().__init__(wishes, stream, branching)
        self._naves: dict[int, list[Room]] = {}
        """The rooms in line on each level, from the south."""

    def _sides(self, wish: RoomWish) -> shapes.Sides:
        """Odd both ways, so that every door can be in the middle of its wall."""
        options = self._options(wish)
        short, long = self._stream.pick([(a, b) for a, b in options if a % 2 and b % 2] or options)
        if wish.long:
            short, long = shapes.drawn_out(short * long)
            long = max(long, 2 * (short | 1))
        elif self._is_planned and self._is_way(wish) and short > 1:
            short, long = shapes.passage_sides(short * long, self._lineage.branches[wish.id])
            return _AISLE, max(long - 1, _AISLE + 1) | 1
        elif wish.shape in ("round", "octagon", "cross") or wish.size == "small":
            short = long = max(3, short | 1)
        return short | 1, long | 1

    def _add(self, room: Room, rect: Rect) -> None:
        super()._add(room, rect)
        self._naves.setdefault(room.level, [room])

    def _best(self, wish: RoomWish, parents: list[Room], surveyor: Surveyor) -> tuple[Site, Room] | None:
        naves = self._naves.get(wish.level, [])
        if self._is_planned and len(self._lineage.spine) > 1:
            return self._by_the_spine(wish, parents[0], surveyor) or super()._best(wish, parents, surveyor)
        hosts = [
            parent for parent in (parents if self._branching else parents[:1]) if parent.level == wish.level
        ]
        hosts = [host for host in hosts if host.id in wish.hosts[:1]] or hosts
        tip = naves[-1] if naves and naves[-1] in hosts else None
        later = self._wishes[self._wishes.index(wish) + 1 :]
        following = next((other for other in later if other.level == wish.level), None)
        # The line must go on before its last room is too old to be anyone's parent.
        is_due = tip and not (following and self._branching and tip.id in following.parents)
        is_flanked = bool(tip) and len(self.board.linked[naves[-1].id]) + (len(naves) == 1) > 2
        is_chief = wish.size == "vast" or (wish.size == "large" and is_flanked) or following is None
        if wish.hosts:
            is_due, is_chief = False, wish.purpose in ("passage", "hub") or following is None
        flanks = [(host, side) for host in hosts for side in self._sides_of(host, naves)]
        for host, heading in [(tip, grid.NORTH)] * bool(is_due or is_chief) + flanks + [(tip, grid.NORTH)]:
            if host and (site := self._in_line(host, heading, surveyor)):
                if heading == grid.NORTH:
                    naves.append(Room(id=wish.id, level=wish.level, rect=site.rect))
                return site, host
        return super()._best(wish, parents, surveyor)

    def _by_the_spine(self, wish: RoomWish, host: Room, surveyor: Surveyor) -> tuple[Site, Room] | None:
        """The way to the lair is the line. A room on it with only a pair of side rooms has them face each other."""
        spine = self._lineage.spine
        if host.id not in spine or host.level != wish.level:
            return None
        if wish.id in spine:
            headings = [grid.NORTH]
        elif self._lineage.branches[host.id] <= _A_PAIR_AND_THE_WAY_ON and not surveyor.pulls:
            headings = [grid.WEST, grid.EAST]
        else:
            return None
        site = next(filter(None, (self._in_line(host, heading, surveyor) for heading in headings)), None)
        return site and (site, host)

    def _place(self, wish: RoomWish) -> None:
        super()._place(wish)
        naves = self._naves[wish.level]
        naves[-1] = self.board.rooms[naves[-1].id]

    def _sides_of(self, host: Room, naves: list[Room]) -> list[Square]:
        """Outward from the line."""
        if any(nave.id == host.id for nave in naves):
            return [grid.WEST, grid.EAST]
        return [grid.WEST if grid.rect_of(host)[0] < grid.rect_of(naves[0])[0] else grid.EAST] * (
            not self._branching
        )

    def _in_line(self, host: Room, heading: Square, surveyor: Surveyor) -> Site | None:
        """Door to door with `host`. A side room is the twin of the one opposite, if they are near enough in size."""
        wall = grid.side_ports(grid.rect_of(host), heading)
        port, floor = wall[len(wall) // 2], surveyor.floor
        short, long = surveyor.sides
        is_crosswise = heading != grid.NORTH or (short >= _HALL_WIDTH and self._stream.chance(1, 3))
        sizes = [(long, short) if is_crosswise else (short, long)]
        for twin in (self.board.rooms[name] for name in self.board.linked[host.id] if heading != grid.NORTH):
            _, y, width, height = grid.rect_of(twin)
            is_near = abs(SIZES.index(size_of(width, height)) - SIZES.index(size_of(short, long))) <= 1
            is_near &= not self._is_planned or size_of(width, height) == size_of(short, long)
            is_near &= short != long or width == height
            if twin.level == host.level and y + height // 2 == port.y and is_near:
                sizes.insert(0, (width, height))
        for gap in (1, 2, 3, 4):
            for width, height in sizes:
                x, y = port.ahead(gap + 1)
                left = (
                    x - width // 2 if heading == grid.NORTH else x if heading == grid.EAST else x - width + 1
                )
                rect = left, y - (height - 1 if heading == grid.NORTH else height // 2), width, height
                lane = grid.union((*port.ahead(1), 1, 1), (x, y, 1, 1))
                is_short = grid.union(floor.bounds or rect, rect)[3] <= _LONGEST
                if is_short and floor.is_free(lane) and floor.is_free(grid.grown(rect, 1)):
                    return Site(0, rect, [port.ahead(0), (x, y)])
        return None
