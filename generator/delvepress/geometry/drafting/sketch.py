"""One sketch of a plan: each room has one way straight on, and the rest open off its sides."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import product

from delvepress.dice.stream import Stream
from delvepress.geometry import grid
from delvepress.geometry.drafting.habits import Habit, is_way, shape_of, sides_of
from delvepress.geometry.drafting.wings import Wing
from delvepress.geometry.grid import Port
from delvepress.geometry.lineage import Lineage
from delvepress.geometry.shapes import Sides
from delvepress.geometry.wishes import RoomWish
from delvepress.source.vocabulary import SIZES

_LONGEST_WAY = 6
"""In squares. A passage is stretched to carry its room clear of others."""
_TO_A_NEW_ZONE, _TO_RIVALS = 2, 3
"""The shortest passages."""
_ROOMY_END = 7
"""From this length, side doors keep a square away from the corners."""

_Row = list[RoomWish | None]
"""What opens west and east at one point along a room."""


class NoSpaceError(Exception):
    """A room of the sketch is walled in."""


class Sketcher:
    def __init__(self, wishes: list[RoomWish], habit: Habit, stream: Stream) -> None:
        self._first, self._habit, self._stream = wishes[0], habit, stream
        self._dice: dict[str, Stream] = {}
        self._spine = Lineage(wishes).spine
        self._beyond: dict[str, list[RoomWish]] = defaultdict(list)
        for wish in wishes[1:]:
            self._beyond[wish.parents[0]].append(wish)

    def sketch(self, takes: Mapping[str, int]) -> Wing:
        """Each room has dice of its own, and a new number in `takes` rolls that room again."""
        self._dice = {name: self._stream.fork(name, take) for name, take in takes.items()}
        return self._wing(self._first, None)

    def _wing(self, wish: RoomWish, host: RoomWish | None, twin: Wing | None = None) -> Wing:
        stream, beyond = self._dice[wish.id], self._beyond[wish.id]
        ahead = self._straight_on(wish)
        # A drain is met from its side, so that the water runs past and does not end at a dry door.
        is_side_on = bool(host and self._is_wet(wish) and is_way(wish) and not self._is_wet(host))
        rows = self._rows([it for it in beyond if it is not ahead] + [wish] * is_side_on, stream)
        sides = sides_of(wish, self._habit, len(rows), wish.id in self._spine, stream)
        shape, sides = shape_of(wish, self._habit, sides, not beyond, stream)
        if twin:
            (name, rect), *_ = twin.rooms.items()
            shape, sides = twin.shapes[name] if not beyond else "rect", rect[2:]
        width, length = sides
        west = -(width // 2)
        wing = Wing({wish.id: (west, 1 - length, width, length)}, {wish.id: shape})
        way_in = None
        for row, y in zip(rows, self._stations(sides, len(rows), stream), strict=True):
            doors = Port(west, -y, *grid.WEST), Port(west + width - 1, -y, *grid.EAST)
            way_in = next((door for it, door in zip(row, doors, strict=True) if it is wish), way_in)
            self._flank(
                wing, wish, [(it, at) for it, at in zip(row, doors, strict=True) if it and it is not wish]
            )
        if ahead:
            self._join(wing, wish, [(ahead, self._wing(ahead, wish), Port(0, 1 - length, *grid.NORTH))])
        if way_in:
            return wing.turned(way_in[2:], way_in[:2])
        is_in_line = (
            is_way(wish) or self._is_wet(wish) or "rails" in wish.marks or (ahead and self._habit.is_paired)
        )
        if shape in ("rect", "irregular") and not is_in_line:
            reach = max((width - 1) // 2 - wish.cave, 0)
            wing.slack = tuple(sorted(range(-reach, reach + 1), key=abs))
        return wing

    def _straight_on(self, wish: RoomWish) -> RoomWish | None:
        stream, beyond = self._dice[wish.id], self._beyond[wish.id]
        onward = next((it for it in beyond if it.id in self._spine), None)
        if self._is_wet(wish):
            wet = [it for it in beyond if self._is_wet(it)]
            if is_way(wish) or not wet:
                return onward if onward in wet else next(iter(wet), None)
        if onward and (
            is_way(wish)
            or (wish is self._first and self._habit.symmetry)
            or not stream.chance(self._habit.turns, 6)
        ):
            return onward
        others = [it for it in beyond if it is not onward]
        is_spare = len(beyond) % 2 if self._habit.is_paired and onward else stream.chance(2, 3)
        return stream.pick(others) if others and is_spare else None

    def _rows(self, wishes: list[RoomWish], stream: Stream) -> list[_Row]:
        """Rooms of a size are put face to face."""
        wishes = stream.shuffled(wishes)
        odd: _Row = [wishes.pop(), None] if len(wishes) % 2 else []
        if self._habit.is_paired:
            wishes.sort(key=lambda it: 2 * SIZES.index(it.size) + stream.die(4))
        rows: list[_Row] = [[*wishes[at : at + 2]] for at in range(0, len(wishes), 2)]
        return [stream.shuffled(row) for row in stream.shuffled([*rows, odd]) if row]

    def _stations(self, sides: Sides, count: int, stream: Stream) -> list[int]:
        """How far along the room each row of doors is."""
        length = sides[1]
        if count < 2:
            is_central = length <= _ROOMY_END and self._habit.is_paired
            return [length // 2 if is_central or length < 4 else stream.between(1, length - 2)] * count
        inset = int(length >= _ROOMY_END or (length > 3 * count - 1))
        return [inset + (length - 1 - 2 * inset) * row // (count - 1) for row in range(count)]

    def _flank(self, wing: Wing, host: RoomWish, doors: list[tuple[RoomWish, Port]]) -> None:
        sides: list[tuple[RoomWish, Wing, Port]] = []
        for wish, door in sorted(
            doors, key=lambda it: (-len(self._beyond[it[0].id]), -SIZES.index(it[0].size))
        ):
            twin = sides[0][1] if sides and self._may_be_twins(sides[0][0], wish) else None
            sides.append((wish, self._wing(wish, host, twin), door))
        for group in [sides] if self._habit.is_paired and sides else [[it] for it in sides]:
            self._join(wing, host, group)

    def _may_be_twins(self, one: RoomWish, other: RoomWish) -> bool:
        is_free = not any(it.shape or it.cave or is_way(it) or it.is_lair for it in (one, other))
        return self._habit.is_paired and is_free and one.size == other.size

    def _join(self, wing: Wing, host: RoomWish, group: list[tuple[RoomWish, Wing, Port]]) -> None:
        """As close as they will go. A pair moves as a room and its reflection."""
        least = max(self._shortest_way(host, wish) for wish, _, _ in group)
        turned = [(other.turned(door[2:]), door) for _, other, door in group]
        shifts = max((other.slack for other, _ in turned), key=len)
        if not self._habit.is_paired:
            shifts = tuple(self._dice[group[0][0].id].shuffled(shifts))
        for gap, shift in product(range(least, _LONGEST_WAY + 1), shifts):
            places = [
                (other, door, gap, min(other.slack, key=lambda it: abs(it - shift * (door.dx or 1))))
                for other, door in turned
            ]
            if all(wing.has_space(*place) for place in places):
                for place in places:
                    wing.take_in(*place)
                return
        raise NoSpaceError

    def _shortest_way(self, host: RoomWish, wish: RoomWish) -> int:
        usual = self._dice[wish.id].pick(self._habit.gaps)
        is_aloof = wish.is_of_rivals and wish.id not in self._spine
        is_new_zone = host.zone != wish.zone and not is_way(wish)
        return max(usual, _TO_A_NEW_ZONE * is_new_zone, _TO_RIVALS * is_aloof)

    def _is_wet(self, wish: RoomWish) -> bool:
        return self._habit.has_drains and "channel" in wish.marks
