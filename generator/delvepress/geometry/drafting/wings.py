"""A room and all that lies beyond it, as rectangles that can be turned and slid into place."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from delvepress.adventure.places import Rect, Square
from delvepress.geometry import grid
from delvepress.geometry.grid import Port, moved
from delvepress.source.vocabulary import Shape


@dataclass
class Wing:
    """It is entered northward, at the square (0, 0) of its first room."""

    rooms: dict[str, Rect]
    shapes: dict[str, Shape]
    ways: dict[str, Rect] = field(default_factory=dict)
    """The passage into each room but the first, with the square inside each end."""
    slack: tuple[int, ...] = (0,)
    """How far along its wall the way in may move, the best first."""

    def turned(self, heading: Square, about: Square = (0, 0)) -> "Wing":
        """With north turned to `heading`, and the square `about` brought to (0, 0)."""
        rooms, ways = (
            {name: turned(moved(rect, -about[0], -about[1]), heading) for name, rect in rects.items()}
            for rects in (self.rooms, self.ways)
        )
        return Wing(rooms, self.shapes, ways, self.slack)

    def ground(self) -> list[Rect]:
        return [*self.rooms.values(), *self.ways.values()]

    def take_in(self, other: "Wing", door: Port, gap: int, shift: int) -> None:
        """`other` has been turned to face the way that the door does."""
        x, y = _origin(door, gap, shift)
        self.rooms |= {name: moved(rect, x, y) for name, rect in other.rooms.items()}
        self.ways |= {name: moved(rect, x, y) for name, rect in other.ways.items()}
        self.ways[next(iter(other.rooms))] = door.lane(0, gap + 1)
        self.shapes = self.shapes | other.shapes

    def has_space(self, other: "Wing", door: Port, gap: int, shift: int) -> bool:
        """With a square of rock between each thing and the next."""
        x, y = _origin(door, gap, shift)
        mine, theirs = self.ground(), [moved(rect, x, y) for rect in other.ground()]
        lane = door.lane(1, gap)
        return not (any(_touching(theirs, mine)) or any(_touching([lane], [*mine[1:], *theirs[1:]])))


def _origin(door: Port, gap: int, shift: int) -> Square:
    x, y = door.ahead(gap + 1)
    return x + shift * door.dy, y - shift * door.dx


def turned(rect: Rect, heading: Square) -> Rect:
    x, y, width, height = rect
    if heading == grid.EAST:
        return 1 - y - height, x, height, width
    if heading == grid.WEST:
        return y, 1 - x - width, height, width
    return rect if heading == grid.NORTH else (1 - x - width, 1 - y - height, width, height)


def _touching(some: Iterable[Rect], others: list[Rect]) -> Iterator[bool]:
    return (
        True
        for x, y, width, height in some
        for left, top, across, down in others
        if x <= left + across and left <= x + width and y <= top + down and top <= y + height
    )
