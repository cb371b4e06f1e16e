"""Where a new room of a dungeon might stand. Costs are whole numbers, and the lowest wins."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from delvepress.adventure.places import Rect, Room, Square
from delvepress.dice.stream import Stream
from delvepress.geometry import grid, shapes
from delvepress.geometry.board import Board, Floor
from delvepress.geometry.grid import Port
from delvepress.geometry.shapes import Sides
from delvepress.source.vocabulary import Shape

GAPS = (1, 2, 3)
_SHORTLIST = 10
_ODD_GAP = 5
"""The cost of each square by which a passage is longer or shorter than was rolled."""
_TURNING_ASIDE, _SIDE_ON, _IN_THE_OPEN = 45, 60, 20
_PORTS_TRIED = 2


class Site(NamedTuple):
    cost: int
    rect: Rect
    path: list[Square]
    """From the room that it hangs off: through a wall, or the one square of a stair."""


class Focus(NamedTuple):
    """The point that a level gathers round, and the heading of its entrance if it has one."""

    x: int
    y: int
    front: Square = (0, 0)

    def remoteness(self, rect: Rect) -> int:
        """Rises by about 2 a square, in rings that have the proportions of a portrait page."""
        x, y, width, height = rect
        west, east, north, south = self.x - x, x + width - self.x, self.y - y, y + height - self.y
        dx, dy = self.front
        # From an entrance the plan spreads inward, so depth is cheap and the ground in front is dear.
        across = max(west * (4 - 2 * dx if dx >= 0 else 12), east * (4 + 2 * dx if dx <= 0 else 12)) * 4
        down = max(north * (4 - 2 * dy if dy >= 0 else 12), south * (4 + 2 * dy if dy <= 0 else 12)) * 3
        return (max(across, down) * 4 + min(across, down)) // 24

    def trespass(self, rect: Rect) -> int:
        """How far a room would stand out in front of the entrance, where there is open air."""
        x, y, width, height = rect
        dx, dy = self.front
        corners = ((x, y), (x + width - 1, y + height - 1))
        return max(0, *((across - self.x) * dx + (down - self.y) * dy for across, down in corners))


@dataclass
class Surveyor:
    """Finds sites for one room."""

    board: Board
    level: int
    sides: Sides
    shape: Shape
    focus: Focus
    stream: Stream
    needs_space: bool = False
    """Later rooms must hang off this one, so it should not be walled in."""
    margin: int = 1
    gaps: tuple[int, ...] = GAPS
    keeps_behind: bool = False
    """It does not stand out in front of the entrance, if it can help it."""
    is_end_on: bool = False
    """It is entered at one of its ends, as a passage is."""
    straight_on: Square | None = None
    """The heading in which it should lie from its parent."""
    is_cramped: bool = False
    """The usual sites are taken, so every door is tried."""
    pulls: Sequence[tuple[Rect, int]] = ()
    """Rooms that it should lie near, each with the cost of a square between them."""

    def __post_init__(self) -> None:
        # Most rooms stand one wall apart; a few longer passages let the plan breathe.
        self._gap = self.stream.weighted(self.gaps, (12, 1, 4))

    @property
    def floor(self) -> Floor:
        return self.board.floors[self.level]

    def beside(self, parent: Room, door: Port | None = None, gaps: Iterable[int] = ()) -> Site | None:
        """The best site a short straight passage away, through `door` if that is fixed."""
        rough, depth = [], min(self.sides) + self.margin
        for port in [door] if door else self._ports(parent):
            base = 0 if door else self.board.port_cost(parent, port)
            base += _TURNING_ASIDE * (self.straight_on not in (None, port[2:]))
            for gap in gaps or sorted(self.gaps):
                lane = grid.union((*port.ahead(2 if door else 1), 1, 1), (*port.ahead(gap + depth), 1, 1))
                if not self.floor.is_free(lane):
                    break
                for cost, rect in self._rects(parent, port, gap, every=door is not None or self.is_cramped):
                    cost += base + _ODD_GAP * abs(gap - self._gap) + self.focus.remoteness(rect)
                    cost += _IN_THE_OPEN * self.focus.trespass(rect) if self.keeps_behind else 0
                    rough.append((cost + self._strain(rect) if self.pulls else cost, rect, port, gap))
        sites = []
        for cost, rect, port, gap in sorted(rough):
            if self._fits(rect, port.ahead(1) if door else None):
                sites.append(Site(cost + self._setting(rect), rect, [port.ahead(0), port.ahead(gap + 1)]))
                if len(sites) == _SHORTLIST:
                    break
        return min(sites, default=None)

    def stacked(
        self, parent: Room, square: Square | None = None, judge: Callable[[Rect], int] | None = None
    ) -> Site | None:
        """The best site over or under `parent`, with a stair inside both. Nearest the focus is best, by default."""
        judge = judge or self.focus.remoteness
        stairs = sorted((self.board.stair_cost(parent, at), at) for at in grid.squares(grid.rect_of(parent)))
        rough = [
            (base + shapes.stair_cost(rect, self.shape, at) * 2 + judge(rect), rect, at)
            for base, at in ([(0, square)] if square else stairs[:6])
            if base < shapes.MISFIT and self.floor.is_open(at)
            for width, height in self._turned()
            for left, top in grid.squares((at[0] - width + 1, at[1] - height + 1, width, height))
            for rect in [(left, top, width, height)]
        ]
        return next((Site(cost, rect, [at]) for cost, rect, at in sorted(rough) if self._fits(rect)), None)

    def apart(self, near: Rect) -> Rect:
        """The nearest clear ground in any straight line from `near`. There always is some."""
        width, height = self.sides
        away = 0
        while True:
            spots = [
                (near[0] + dx * away, near[1] + dy * away, width, height)
                for dx, dy in grid.squares((-1, -1, 3, 3))
            ]
            if clear := [rect for rect in spots if self.floor.is_free(grid.grown(rect, 2))]:
                return min(clear, key=lambda rect: self.focus.remoteness(rect) + self._setting(rect))
            away += 1 + away // 8

    def _strain(self, rect: Rect) -> int:
        return sum(cost * max(grid.distance(rect, other), 2) for other, cost in self.pulls)

    def _turned(self) -> list[Sides]:
        return list(dict.fromkeys([self.sides, (self.sides[1], self.sides[0])]))

    def _ports(self, parent: Room) -> Iterator[Port]:
        """The few best doors in each wall that has space behind it."""
        floor, depth = self.floor, 1 + min(self.sides) + self.margin
        for heading in grid.HEADINGS:
            costs = [
                (self.board.port_cost(parent, port), self.stream.die(100), port)
                for port in grid.side_ports(grid.rect_of(parent), heading)
                if floor.owners.keys().isdisjoint(map(port.ahead, range(1, depth + 1)))
            ]
            ports = [port for cost, _, port in sorted(costs) if cost < shapes.MISFIT]
            yield from ports if self.pulls or self.is_cramped else ports[:_PORTS_TRIED]

    def _rects(self, parent: Room, port: Port, gap: int, every: bool) -> Iterator[tuple[int, Rect]]:
        """Rooms entered in mid-wall, or with a wall in line with one of the parent's."""
        left, top, parent_width, parent_height = grid.rect_of(parent)
        x, y = port.ahead(gap + 1)
        before, span = (y - top, parent_height) if port.dx else (x - left, parent_width)
        for width, height in self._turned():
            length = height if port.dx else width
            in_line = (before, before + length - span)
            for offset in range(length) if every else {*in_line, length // 2, (length - 1) // 2}:
                if not 0 <= offset < length:
                    continue
                cost = shapes.door_cost(self.shape, length, offset) - 2 * in_line.count(offset)
                cost += _SIDE_ON * (self.is_end_on and length > min(self.sides))
                if port.dx:
                    yield cost, (x if port.dx > 0 else x - width + 1, y - offset, width, height)
                else:
                    yield cost, (x - offset, y if port.dy > 0 else y - height + 1, width, height)

    def _fits(self, rect: Rect, doorstep: Square | None = None) -> bool:
        around = grid.grown(rect, self.margin)
        if doorstep is None:
            return self.floor.is_free(around)
        return all(at == doorstep or self.floor.is_open(at) for at in grid.squares(around))

    def _setting(self, rect: Rect) -> int:
        """Rewards nestling one wall's width from other rooms, which is what makes short loops possible."""
        nestled = sum(min(self.floor.taken(grid.strip(rect, heading, 2)), 3) for heading in grid.HEADINGS)
        page = 2 * page_size(grid.union(self.floor.bounds or rect, rect))
        return (
            page
            + self.stream.die(4)
            - nestled
            + (60 * walled_in(self.floor, rect) if self.needs_space else 0)
        )


def page_size(bounds: Rect) -> int:
    """The height in squares of the smallest portrait page that holds `bounds`."""
    return max(bounds[2] * 4 // 3, bounds[3])


def walled_in(floor: Floor, rect: Rect) -> bool:
    """Whether no wall looks out on a stretch of open ground wide enough for another room."""
    for dx, dy in grid.HEADINGS:
        side = grid.side_ports(rect, (dx, dy))
        x, y, _, _ = side[len(side) // 2]
        lines = [Port(x + n * dy, y + n * dx, dx, dy) for n in range(-4, 5)]
        if all(floor.sees_out(line) and floor.is_open(line.ahead(2)) for line in lines):
            return False
    return True
