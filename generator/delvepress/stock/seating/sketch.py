"""Where the rooms of a story's plan stand: the main way in a line, and the rest straight off their hosts.

A system says which sides and passages its dice or cards allow. Costs are whole numbers, and the lowest wins.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import chain, combinations, pairwise

from delvepress.adventure.places import Rect, Square
from delvepress.dice.stream import Stream
from delvepress.geometry import grid
from delvepress.geometry.grid import EAST, NORTH, SOUTH, WEST, Port
from delvepress.geometry.shapes import Sides, door_cost
from delvepress.geometry.sites import page_size
from delvepress.stock.seating.manner import Manner
from delvepress.stock.seating.story_plan import StoryPlan

MISFIT = 8
"""The cost of each point of `Planned.misfit`."""
_ROOMS_TRIED = 400
"""In all the sketches of one plan."""
_PATIENCE = 3
"""How many times as long it goes on, while no sketch has had space for every room."""
_SITES_WEIGHED = 16
_FAR = 999
_SIDE_ON, _OFF_THE_LINE, _BEND = 30, 6, 10
_BACKWARDS, _AT_THE_END, _ASIDE = 14, 6, 12
_UNPAIRED, _SHARED_WALL, _IN_THE_OPEN, _PAST_THE_END = 3, 7, 12, 10
_WORKS_APART, _NEAR_ENOUGH = 4, 3
_RIVAL_NEAR, _FAR_ENOUGH = 4, 9
_NO_LOOP, _SECRET_LOOP, _SQUARE_OF_LOOP = 60, 12, 5
_PAGE, _LOPSIDED, _INBOARD = 3, 3, 8


@dataclass
class Allowed:
    """For one room, each with its cost."""

    sides: Mapping[Sides, int]
    """West to east, and north to south."""
    gaps: Mapping[int, int]
    """The squares of passage between it and its host."""


class Sketch:
    """One try. `paths` run from each room's host to it, and `way_in` leads out of the first."""

    def __init__(self, plan: StoryPlan, allowed: Sequence[Allowed], manner: Manner, stream: Stream) -> None:
        self._plan, self._allowed, self._manner, self._stream = plan, allowed, manner, stream
        self.rects: dict[int, Rect] = {}
        self.paths: dict[int, list[Square]] = {}
        self.way_in: Port | None = None
        self.cost = 0
        self._passages: list[Rect] = []
        self._headings = {manner.line[0]: NORTH}
        self._doors: dict[int, list[Port]] = {number: [] for number in range(len(plan.rooms))}
        corners = [it for it in manner.line[1:-1] if not plan.rooms[it].is_long]
        may_bend = corners and not manner.is_straight and stream.chance(1 + manner.is_rough, 2)
        self._corner = stream.pick(corners) if may_bend else None

    def draw(self, limit: int) -> bool:
        """False if a room finds no space, or the cost reaches `limit`."""
        line = self._manner.line
        self._begin(line[0])
        for parent, number in chain(pairwise(line), self._branches()):
            if not self._place(number, parent) or self.cost >= limit:
                return False
            if number == 0 and not self._open_flank():
                return False
        self.cost += self._as_a_whole()
        return self.cost < limit

    def _begin(self, number: int) -> None:
        is_long, sides = self._plan.rooms[number].is_long, self._allowed[number].sides
        costs = {it: cost + _SIDE_ON * (is_long and it[0] > it[1]) for it, cost in sides.items()}
        width, height = min(costs, key=lambda it: costs[it] + self._stream.die(MISFIT))
        self.cost += costs[width, height]
        self.rects[number] = (-(width // 2), -height, width, height)
        if number == 0 and self._manner.is_hull:
            self._open_flank()
        elif number == 0:
            self._open(Port(0, -1, *SOUTH))

    def _open(self, port: Port) -> None:
        self.way_in = port
        self._doors[0].append(port)
        self._passages.append(port.lane(1, _FAR))

    def _open_flank(self) -> bool:
        for heading in self._stream.shuffled((WEST, EAST)):
            wall = grid.side_ports(self.rects[0], heading)
            port = wall[len(wall) // 2]
            lane = port.lane(1, _FAR)
            if not any(grid.shared_area(lane, it) for it in (*self.rects.values(), *self._passages)):
                self._open(port)
                return True
        return False

    def _branches(self) -> Iterator[tuple[int, int]]:
        """Each room off the line, after the one that it hangs from. Large and busy ones tend to choose first."""
        rooms = self._plan.rooms
        turns = [
            self._stream.die(30) - 10 * len(room.guests) - max(w * h for w, h in allowed.sides) // 2
            for room, allowed in zip(rooms, self._allowed, strict=True)
        ]
        edges = [(it.host, number) for number, it in enumerate(rooms) if it.host is not None]
        edges += [(far, near) for near, far in edges]
        while waiting := [it for it in edges if it[0] in self.rects and it[1] not in self.rects]:
            yield min(waiting, key=lambda it: turns[it[1]])

    def _place(self, number: int, parent: int) -> bool:
        guest = max(number, parent)
        gaps = sorted(
            self._allowed[guest].gaps.items(), key=lambda it: it[1] + self._stream.die(2 * _SHARED_WALL)
        )
        best: tuple[int, Rect, Port, int] | None = None
        weighed = 0
        for base, _, port, (width, height), offset in sorted(self._sites(number, parent)):
            if best and (base >= best[0] or weighed >= _SITES_WEIGHED * (1 + 2 * self._is_pulled(number))):
                break
            for gap, more in gaps:
                x, y = port.ahead(gap + 1)
                left = x - offset if port.dy else x if port.dx > 0 else x - width + 1
                top = y - offset if port.dx else y if port.dy > 0 else y - height + 1
                rect = left, top, width, height
                crowding = self._crowding(number, parent, rect)
                if crowding is not None and self._is_clear(port, gap, parent):
                    cost = base + more + crowding + self._setting(number, rect)
                    best, weighed = min(best or (cost, rect, port, gap), (cost, rect, port, gap)), weighed + 1
                    break
        if best is None:
            return False
        cost, self.rects[number], port, gap = best
        self.cost += cost
        path = [port.ahead(0), port.ahead(gap + 1)]
        self.paths[guest] = path if guest == number else path[::-1]
        self._headings[number] = port.dx, port.dy
        self._doors[parent].append(port)
        self._doors[number].append(Port.of(path[::-1]))
        self._passages += [port.lane(1, gap)] if gap else []
        return True

    def _sites(self, number: int, parent: int) -> Iterator[tuple[int, int, Port, Sides, int]]:
        """A cost and a lot to break ties; the door; the room's sides; and how far along its wall it is entered."""
        room, manner, host = self._plan.rooms[number], self._manner, self.rects[parent]
        is_in_line, is_long, die = number in manner.line, room.is_long, self._stream.die
        is_loose = manner.is_rough and not is_long
        shape = (room.place and room.place.shape) or "rect"
        for heading, turning in self._ways_on(number, parent):
            wall = grid.side_ports(host, heading)
            doors = [
                (along, port, turning + cost, die(99))
                for along, port in enumerate(wall)
                if (cost := self._door_cost(parent, port, along, len(wall), is_in_line)) is not None
            ]
            for sides, misfit in self._allowed[number].sides.items():
                across, deep = sides if heading[1] else sides[::-1]
                misfit += _SIDE_ON * (1 + is_in_line) * (is_long and across > deep)
                middles = {across // 2, (across - 1) // 2}
                for along, port, cost, lot in doors:
                    flush = (along, along + across - len(wall))
                    for offset in (
                        middles
                        if is_in_line and not is_loose
                        else sorted({*middles, *flush, 0, 1, across - 2, across - 1})
                    ):
                        if 0 <= offset < across:
                            entry = door_cost("irregular" if manner.is_rough else shape, across, offset)
                            skew = (
                                abs(2 * (along - offset) + across - len(wall)) * manner.is_hull * is_in_line
                            )
                            untidy = 3 * (offset in middles) if is_loose else int(offset not in flush)
                            yield (
                                cost + misfit + entry + untidy + _OFF_THE_LINE * skew,
                                lot,
                                port,
                                sides,
                                offset,
                            )

    def _ways_on(self, number: int, parent: int) -> list[tuple[Square, int]]:
        """The walls of the parent that it may lie behind, each with its cost."""
        dx, dy = ahead = self._headings[parent]
        sides = [(dy, dx), (-dy, -dx)]
        if number in self._manner.line:
            return [(it, _BEND) for it in sides] if parent == self._corner else [(ahead, 0)]
        host, room = self._plan.rooms[parent], self._plan.rooms[number]
        leads_on = room.is_long or bool(room.guests)
        # A passage should end at something.
        aside = _ASIDE * (host.is_long and parent not in self._manner.line and len(self._doors[parent]) == 1)
        at_end = _AT_THE_END * (parent in self._manner.line and not leads_on)
        return [(ahead, at_end), *((it, aside) for it in sides), ((-dx, -dy), _BACKWARDS)]

    def _door_cost(self, parent: int, port: Port, along: int, length: int, is_in_line: bool) -> int | None:
        doors, place = self._doors[parent], self._plan.rooms[parent].place
        if any(it[2:] == port[2:] and abs(it.x - port.x) + abs(it.y - port.y) <= 1 for it in doors):
            return None
        if self._manner.is_rough:
            return door_cost("irregular", length, along) + self._stream.die(4)
        faces_one = any(
            (it.dx, it.dy) == (-port.dx, -port.dy) and (it.x == port.x if it.dy else it.y == port.y)
            for it in doors
        )
        if is_in_line:
            return _OFF_THE_LINE * (abs(2 * along - length + 1) // 2 + (not faces_one))
        cost = door_cost((place and place.shape) or "rect", length, along)
        return (cost // 2 if self._plan.rooms[parent].is_long else cost) + _UNPAIRED * (not faces_one)

    def _crowding(self, number: int, parent: int, rect: Rect) -> int | None:
        """None if it may not stand there. Rooms share a wall only if they are close kin, and never the lair."""
        x, y, width, height = rect
        east, south, cost = x + width, y + height, 0
        for left, top, across, down in self._passages:
            if left <= east and x <= left + across and top <= south and y <= top + down:
                return None
        for other, (left, top, across, down) in self.rects.items():
            if left <= east and x <= left + across and top <= south and y <= top + down and other != parent:
                is_over = left < east and x < left + across and top < south and y < top + down
                if is_over or not self._may_touch(number, other):
                    return None
                cost += _SHARED_WALL * (not self._manner.is_compact)
        return cost

    def _may_touch(self, number: int, other: int) -> bool:
        plan = self._plan
        if self._manner.is_compact:
            return True
        if 0 not in self._allowed[number].gaps or plan.lair in (number, other):
            return False
        return plan.rooms[number].zone == plan.rooms[other].zone and len(plan.way_between(number, other)) <= 3

    def _is_clear(self, port: Port, gap: int, parent: int) -> bool:
        if not gap:
            return True
        lane = port.lane(1, gap)
        wide = (lane[0] - 1, lane[1], 3, gap) if port.dy else (lane[0], lane[1] - 1, gap, 3)
        return not any(grid.shared_area(wide, it) for it in (*self.rects.values(), *self._passages))

    def _is_pulled(self, number: int) -> bool:
        return any(number in work for work in self._plan.works) or number in self._plan.rivals

    def _setting(self, number: int, rect: Rect) -> int:
        plan, rects, line = self._plan, self.rects, self._manner.line
        cost = sum(
            _WORKS_APART * max(grid.distance(rect, rects[other]) - _NEAR_ENOUGH, 0)
            for work in plan.works
            if number in work and (other := sum(work) - number) in rects
        )
        if number in plan.rivals and plan.lair in rects:
            cost += _RIVAL_NEAR * max(_FAR_ENOUGH - grid.distance(rect, rects[plan.lair]), 0)
        if not self._manner.is_hull:
            return cost + _IN_THE_OPEN * max(rect[1] + rect[3], 0)
        if number in line:
            return cost
        bow = rects[line[-1]]
        beyond = max(rect[1] + rect[3], 0) + max(bow[1] + bow[3] - rect[1], 0)
        return cost + _PAST_THE_END * beyond + max(-rect[0], rect[0] + rect[2])

    def _as_a_whole(self) -> int:
        rects = self.rects
        bounds = reduce(grid.union, rects.values())
        loops = [
            _SQUARE_OF_LOOP * grid.distance(rects[one], rects[other]) + _SECRET_LOOP * (kind == "secret")
            for one, other in combinations(rects, 2)
            if face(rects[one], rects[other]) and (kind := self._plan.loop(one, other))
        ]
        cost = _PAGE * page_size(bounds) + min([_NO_LOOP, *loops])
        if self._manner.is_hull and self.way_in:
            # How far in the way in lies, and what a symmetrical hull would hold besides rooms.
            cost += _INBOARD * (max(-bounds[0], bounds[0] + bounds[2]) - abs(self.way_in.x))
            for row in range(bounds[1], bounds[1] + bounds[3]):
                here = [it for it in rects.values() if it[1] <= row < it[1] + it[3]]
                half = max((max(-x, x + width) for x, _, width, _ in here), default=0)
                cost += (2 * half - sum(it[2] for it in here)) * _LOPSIDED // 4
        return cost


def best_sketch(plan: StoryPlan, allowed: Sequence[Allowed], manner: Manner, stream: Stream) -> Sketch | None:
    best, tries = None, _ROOMS_TRIED // len(plan.rooms)
    for made in range(_PATIENCE * tries):
        if best and made >= tries:
            break
        sketch = Sketch(plan, allowed, manner, stream)
        if sketch.draw(best.cost if best else _FAR * _FAR):
            best = sketch
    return best


def face(one: Rect, other: Rect) -> bool:
    """Whether a straight way could join them."""
    (x, y, width, height), (left, top, across, down) = one, other
    return (x < left + across and left < x + width) or (y < top + down and top < y + height)
