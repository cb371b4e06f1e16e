"""Follows a story's own layout with the sides and passages that the dice or cards allow.

It starts from the nearest copy, and nudges one room at a time, with all that lies beyond it, until nothing collides.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from delvepress.adventure.places import Rect, Square
from delvepress.dice.stream import Stream
from delvepress.geometry import grid
from delvepress.geometry.grid import SOUTH, Port
from delvepress.geometry.shapes import Sides, door_cost
from delvepress.stock.seating.manner import Manner
from delvepress.stock.seating.sketch import Allowed, Sketch, best_sketch, face
from delvepress.stock.seating.story_plan import StoryPlan

_NUDGES, _PATIENCE = 700, 6
"""It goes on so many times as long, while something collides."""
_FAR = 999
# Costs.
_COLLISION, _EACH_SQUARE, _SHARED_WALL = 150, 15, 12
_OTHER_WALL, _TURNED, _ADRIFT, _SQUARE_OF_GAP = 70, 9, 2, 3
_LEEWAY = 5
_DWARFED, _BENT_LOOP, _SQUARE_OF_LOOP = 14, 20, 3


class _Berth(NamedTuple):
    """How a room hangs off its host. Squares of wall are counted from the north or the west."""

    sides: Sides
    heading: Square
    along: int
    """Where the door is in its host's wall."""
    offset: int
    """And in its own."""
    gap: int


def sketch_of(plan: StoryPlan, allowed: Sequence[Allowed], manner: Manner, stream: Stream) -> Sketch | None:
    traced = _Tracing(plan, allowed, manner, stream).trace() if plan.is_drawn else None
    return traced or best_sketch(plan, allowed, manner, stream)


class _Tracing:
    def __init__(self, plan: StoryPlan, allowed: Sequence[Allowed], manner: Manner, stream: Stream) -> None:
        self._plan, self._allowed, self._manner, self._stream = plan, allowed, manner, stream
        self._drawn = [room.lies for room in plan.rooms if room.lies]
        self._hosts = [room.host or 0 for room in plan.rooms]
        areas = list(enumerate(width * height for *_, width, height in self._drawn))
        self._larger = [(one, other) for one, a in areas for other, b in areas if 4 * a >= 5 * b]
        self._unlikeness = cache(self._unlike)

    def trace(self) -> Sketch | None:
        berths: list[_Berth] = []
        for number in range(len(self._drawn)):
            berths.append(self._nearest(number, berths))
        cost, colliding = self._cost(berths)
        best = None if colliding else (cost, berths)
        for turn in range(_NUDGES * _PATIENCE):
            if best and not turn % _NUDGES and turn:
                break
            if changed := self._nudged(berths, colliding, is_stuck=turn >= _NUDGES):
                # A slight change for the worse may open the way to a better one.
                limit = cost + self._stream.die(_LEEWAY * (1 + 3 * bool(colliding)))
                if (tried := self._cost(changed))[0] < limit:
                    berths, (cost, colliding) = changed, tried
                    if not colliding and (best is None or cost < best[0]):
                        best = cost, berths
        return best and self._sketch(best[1])

    def _nearest(self, number: int, before: list[_Berth]) -> _Berth:
        allowed = self._allowed[number]
        sides = min(allowed.sides, key=lambda it: self._sides_cost(number, it))
        if not number:
            return _Berth(sides, SOUTH, 0, 0, 0)
        heading, host = self._plan.heading(number), before[self._hosts[number]].sides
        gap = min(allowed.gaps, key=lambda it: self._gap_cost(number, it))
        options = (
            _Berth(sides, heading, along, offset, gap)
            for along in range(_wall(host, heading))
            for offset in range(_wall(sides, heading))
        )
        return min(options, key=lambda it: self._unlikeness(number, it, host))

    def _nudged(self, berths: list[_Berth], colliding: list[int], is_stuck: bool) -> list[_Berth] | None:
        """A room goes to another wall only if nothing else has served."""
        stream = self._stream
        number = stream.die(len(berths)) - 1
        if colliding and stream.chance(3, 4):
            number = stream.pick(self._plan.way_to(stream.pick(colliding))[-3:])
        sides, heading, along, offset, gap = berths[number]
        allowed, step = self._allowed[number], stream.pick((-2, -1, -1, 1, 1, 2))
        for change in {stream.die(11 + is_stuck) for _ in range(stream.die(2))}:
            if change <= 2 or not number:
                sides = stream.pick(list(allowed.sides))
            elif change <= 4:
                gap = stream.pick(list(allowed.gaps))
            elif change <= 11:
                along, offset = along + step * (change <= 8), offset + step * (change >= 7)
            else:
                heading = stream.pick(grid.HEADINGS)
        changed = [*berths[:number], _Berth(sides, heading, along, offset, gap), *berths[number + 1 :]]
        for it in (number, *self._plan.rooms[number].guests):
            own, host = changed[it], changed[self._hosts[it]]
            changed[it] = own._replace(
                along=min(max(own.along, 0), _wall(host.sides, own.heading) - 1),
                offset=min(max(own.offset, 0), _wall(own.sides, own.heading) - 1),
            )
        return None if changed == berths else changed

    def _sides_cost(self, number: int, sides: Sides) -> int:
        *_, width, height = self._drawn[number]
        is_turned = (width - height) * (sides[0] - sides[1]) < 0
        turning = is_turned * abs(sides[0] - sides[1]) * (1 + 2 * self._plan.rooms[number].is_long)
        return self._allowed[number].sides[sides] + _TURNED * turning

    def _gap_cost(self, number: int, gap: int) -> int:
        drawn = grid.distance(self._drawn[number], self._drawn[self._hosts[number]]) - 1
        return _SQUARE_OF_GAP * abs(gap - drawn) + gap + (0 if gap else self._allowed[number].gaps[0])

    def _unlike(self, number: int, berth: _Berth, host_sides: Sides) -> int:
        sides, heading, along, offset, gap = berth
        if not number:
            return self._sides_cost(0, sides)
        own, host, axis = self._drawn[number], self._drawn[self._hosts[number]], abs(heading[0])
        wall, hosts_wall = _wall(sides, heading), _wall(host_sides, heading)
        # From the middle of the host to its own, in half squares.
        drawn = 2 * (own[axis] - host[axis]) + own[2 + axis] - host[2 + axis]
        adrift = 2 * (along - offset) + wall - hosts_wall - drawn * hosts_wall // host[2 + axis]
        is_on_axis = not (drawn or self._manner.is_rough)
        return (
            self._sides_cost(number, sides)
            + self._gap_cost(number, gap)
            + _OTHER_WALL * (heading != self._plan.heading(number))
            + _ADRIFT * abs(adrift) * (1 + is_on_axis)
            + self._door_cost(number, wall, offset)
            + self._door_cost(self._hosts[number], hosts_wall, along) // 2
        )

    def _door_cost(self, number: int, wall: int, square: int) -> int:
        place = self._plan.rooms[number].place
        shape = (place and place.shape) or ("irregular" if self._manner.is_rough else "rect")
        return door_cost(shape, wall, square)

    def _stand(self, berths: list[_Berth]) -> tuple[list[Rect], list[Port]]:
        """The rooms, and the door that leads to each. The first is the way in."""
        width, height = berths[0].sides
        rects, doors = [(-(width // 2), -height, width, height)], [Port(0, -1, *SOUTH)]
        for host, ((width, height), (dx, dy), along, offset, gap) in zip(
            self._hosts[1:], berths[1:], strict=True
        ):
            x, y, _, _ = grid.strip(rects[host], (dx, dy), 0)
            doors.append(Port(x + along * abs(dy), y + along * abs(dx), dx, dy))
            x, y = doors[-1].ahead(gap + 1)
            left = x - offset if dy else x if dx > 0 else x - width + 1
            top = y - offset if dx else y if dy > 0 else y - height + 1
            rects.append((left, top, width, height))
        return rects, doors

    def _cost(self, berths: list[_Berth]) -> tuple[int, list[int]]:
        """With the rooms that collide, or whose passages do."""
        rects, doors = self._stand(berths)
        hosts, colliding = self._hosts, list[int]()
        cost = sum(self._unlikeness(n, it, berths[hosts[n]].sides) for n, it in enumerate(berths))
        areas = [width * height for *_, width, height in rects]
        cost += _DWARFED * sum(areas[one] < areas[other] for one, other in self._larger)
        for one, other in self._plan.loops:
            cost += _SQUARE_OF_LOOP * grid.distance(rects[one], rects[other])
            cost += _BENT_LOOP * (not face(rects[one], rects[other]))
        lanes = [
            (n, doors[n].lane(1, it.gap if n else _FAR)) for n, it in enumerate(berths) if it.gap or not n
        ]
        ground = [
            (x, y, x + width, y + height, n, is_lane)
            for is_lane, things in enumerate((enumerate(rects), lanes))
            for n, (x, y, width, height) in things
        ]
        for first, second in combinations(ground, 2):
            if first[0] > second[2] or second[0] > first[2] or first[1] > second[3] or second[1] > first[3]:
                continue
            (*_, one, are_lanes), (*_, other, is_lane) = first, second
            if not are_lanes and one in (other, hosts[other]):
                continue
            across, down = (min(first[n + 2], second[n + 2]) - max(first[n], second[n]) for n in (0, 1))
            if not (across * down or is_lane) and self._may_touch(one, other):
                cost += _SHARED_WALL
            else:
                cost += _COLLISION + _EACH_SQUARE * min(across, down)
                colliding += [one, other]
        return cost, colliding

    def _may_touch(self, one: int, other: int) -> bool:
        is_free = 0 in self._allowed[other].gaps and not self._manner.is_rough
        return is_free and self._plan.lair not in (one, other)

    def _sketch(self, berths: list[_Berth]) -> Sketch:
        sketch = Sketch(self._plan, self._allowed, self._manner, self._stream)
        rects, doors = self._stand(berths)
        sketch.rects, sketch.way_in = dict(enumerate(rects)), doors[0]
        sketch.paths = {
            n: [doors[n].ahead(0), doors[n].ahead(it.gap + 1)] for n, it in enumerate(berths) if n
        }
        return sketch


def _wall(sides: Sides, heading: Square) -> int:
    return sides[abs(heading[0])]
