"""Cutting a block into rooms and halls that fill it exactly."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from delvepress.adventure.places import Rect
from delvepress.dice.stream import Stream
from delvepress.geometry.built.mask import Mask
from delvepress.geometry.built.shell import AREAS, Halls
from delvepress.geometry.wishes import RoomWish

CORRIDOR = 2
"""The width of a passage that has a number, and so has stairs and things to look at."""


class Cut(NamedTuple):
    """The choices made at one wall."""

    share: int
    """Of the rooms, the percentage that goes to one side."""
    crosswise: bool
    """Along the block, where a wall would usually go across it."""
    hall: bool
    flipped: bool

    @classmethod
    def roll(cls, stream: Stream) -> "Cut":
        return cls(stream.between(15, 85), stream.chance(1, 4), stream.chance(2, 5), stream.chance(1, 2))


class Slices(NamedTuple):
    rooms: dict[str, Rect]
    halls: list[Rect]

    def reflected(self, block: Rect, east_west: bool, north_south: bool) -> "Slices":
        def image(rect: Rect) -> Rect:
            x, y, width, height = rect
            x = 2 * block[0] + block[2] - x - width if east_west else x
            return x, 2 * block[1] + block[3] - y - height if north_south else y, width, height

        return Slices({name: image(rect) for name, rect in self.rooms.items()}, list(map(image, self.halls)))


@dataclass
class Slicer:
    mask: Mask
    halls: Halls
    corridors: Collection[str] = ()
    """The rooms that are passages. Each may run between the others, as a hall would."""
    has_masts: bool = False
    """They stand in the column 0, and no wall runs along beside them."""

    def slice(self, block: Rect, rooms: Sequence[RoomWish], cuts: Sequence[Cut]) -> Slices | None:
        """None if the block is too small to be cut that way."""
        slices = Slices({}, [])
        return slices if not rooms or self._cut(block, rooms, iter(cuts), slices, self.halls) else None

    def _cut(
        self, rect: Rect, rooms: Sequence[RoomWish], cuts: Iterator[Cut], out: Slices, halls: Halls
    ) -> bool:
        if len(rooms) == 1:
            out.rooms[rooms[0].id] = rect
            return True
        cut, (x, y, width, height) = next(cuts), rect
        way = next((room for room in rooms if room.id in self.corridors), None)
        if way and cut.share % 4:
            return self._cut_along(way, rect, [room for room in rooms if room is not way], cut, cuts, out)
        count = min(max(1, (len(rooms) * cut.share + 50) // 100), len(rooms) - 1)
        first, second = (rooms[count:], rooms[:count]) if cut.flipped else (rooms[:count], rooms[count:])
        is_spine = cut.hall and halls == "spine" and x == -(width // 2) and width % 2 == 1 and width >= 5
        is_hall = is_spine or (cut.hall and halls == "any" and len(rooms) > 2 and min(width, height) >= 5)
        upright = is_spine or ((width > height) != is_hall) != cut.crosswise
        length = (width if upright else height) - is_hall
        if length < 2:
            return False

        def part(start: int, size: int) -> Rect:
            return (x + start, y, size, height) if upright else (x, y + start, width, size)

        near, far = (sum(AREAS[room.size] for room in side) for side in (first, second))
        wanted, at = self.mask.area(rect) * near / (near + far) * length / (length + is_hall), 1
        while at < length - 1 and self.mask.area(part(0, at)) + self.mask.area(part(at, 1)) / 2 < wanted:
            at += 1
        at = width // 2 if is_spine else min(max(at, 2), length - 2) if length >= 4 else at
        if self.has_masts and upright and not is_spine and x + at in (0, 1):
            at = (-1 if near < far else 2) - x
            if not 2 <= at <= length - 2:
                return False
        if is_hall:
            out.halls.append(part(at, 1))
            halls = halls if len(rooms) > 9 and not is_spine else "none"
        return self._cut(part(0, at), first, cuts, out, halls) and self._cut(
            part(at + is_hall, length - at), second, cuts, out, halls
        )

    def _cut_along(
        self, way: RoomWish, rect: Rect, rooms: list[RoomWish], cut: Cut, cuts: Iterator[Cut], out: Slices
    ) -> bool:
        """The passage runs from wall to wall, with the other rooms on one side of it or on both."""
        x, y, width, height = rect
        upright = (width < height) != cut.crosswise
        length = (width if upright else height) - CORRIDOR
        count = (len(rooms) * cut.share + 50) // 100 if length >= 4 else 0
        first, second = (rooms[count:], rooms[:count]) if cut.flipped else (rooms[:count], rooms[count:])
        if length < 2:
            return False

        def part(start: int, size: int) -> Rect:
            return (x + start, y, size, height) if upright else (x, y + start, width, size)

        near, far = (sum(AREAS[room.size] for room in side) for side in (first, second))
        at = round(length * near / (near + far))
        at = min(max(at, 2), length - 2) if first and second else at
        out.rooms[way.id] = part(at, CORRIDOR)
        return all(
            self._cut(block, side, cuts, out, self.halls if len(side) > 4 else "none")
            for block, side in ((part(0, at), first), (part(at + CORRIDOR, length - at), second))
            if side
        )
