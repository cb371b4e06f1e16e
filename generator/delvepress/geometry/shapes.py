"""The proportions and shapes of rooms, and where each shape can take a door or a stair."""

from math import isqrt

from delvepress.adventure.places import Rect, Square
from delvepress.dice.stream import Stream
from delvepress.geometry.grid import Port
from delvepress.source.vocabulary import Shape, Size

Sides = tuple[int, int]

SIDES: dict[Size, list[Sides]] = {
    "tiny": [(1, 2), (1, 3)],
    "small": [(2, 2), (2, 3), (2, 4)],
    "medium": [(3, 3), (3, 4), (3, 5), (4, 4), (4, 5), (3, 6)],
    "large": [(5, 5), (4, 6), (5, 6), (5, 7), (4, 7), (6, 6), (6, 7), (7, 7), (5, 9), (6, 8)],
    "vast": [(7, 9), (8, 8), (9, 9), (8, 10), (7, 11), (9, 11)],
}
MISFIT = 40
"""The cost of a door in a wall that the shape has cut away."""

_NARROW_UP_TO, _USUAL_PASSAGE, _LONGEST_PASSAGE = 20, 7, 9
_EVEN_SIDED: tuple[Shape, ...] = ("round", "octagon", "cross")


def choose_among(options: list[Sides], shape: Shape | None, stream: Stream) -> Sides:
    """Odd sides are favoured, since they have a middle square for a door."""
    if shape in _EVEN_SIDED:
        options = [sides for sides in options if sides[0] == sides[1]] or options
    elif shape == "apse":
        options = [sides for sides in options if sides[0] < sides[1]] or options
    return stream.weighted(options, [(1 + 2 * (a % 2)) * (1 + b % 2) for a, b in options])


def drawn_out(area: int) -> Sides:
    """Sides for about that area, one at least twice the other."""
    short = max(1, isqrt(area * 2 // 5))
    return short, max(area // short, 2 * short)


def passage_sides(area: int, doors: int, is_rough: bool = False) -> Sides:
    """Narrow, and long enough for the rooms that open off it. Rough walls take up some of its width."""
    width = 2 if area <= _NARROW_UP_TO // (1 + is_rough) else 3
    return width, min(max(min(area // width, _USUAL_PASSAGE), 2 * doors - 3, width + 2), _LONGEST_PASSAGE)


def usual_area(size: Size) -> int:
    return sum(a * b for a, b in SIDES[size]) // len(SIDES[size])


def roomy_enough(size: Size, least_area: int) -> list[Sides]:
    return [(a, b) for a, b in SIDES[size] if a * b >= least_area] or SIDES[size][-1:]


def choose_shape(sides: Sides, stream: Stream) -> Shape:
    """A shape that suits a built room of these proportions."""
    short, long = sorted(sides)
    weights: dict[Shape, int] = {"rect": 12}
    if short == long >= 3:
        weights["round"] = 5 if short % 2 else 3
    if short >= 4 and long - short <= 2:
        weights["octagon"] = 3
    if short >= 3 and long > short and short % 2:
        weights["apse"] = 3
    if short >= 5 and short % 2 and long % 2:
        weights["cross"] = 2
    if short >= 4:
        weights["ell"] = 1
    return stream.weighted(list(weights), weights.values())


def door_cost(shape: Shape, length: int, offset: int) -> int:
    """How badly a door suits the square `offset` along a wall: 0 for dead centre."""
    half_steps = abs(2 * offset - length + 1)
    if half_steps <= 1:
        return half_steps * (1 if shape in ("rect", "irregular") else 4)
    if shape == "rect":
        return 6 if half_steps == length - 1 else 4
    if shape == "irregular":
        return 1 if half_steps * 2 <= length else 10
    return 6 if shape == "octagon" and half_steps * 3 < length else MISFIT


def port_cost(rect: Rect, shape: Shape, port: Port) -> int:
    x, y, width, height = rect
    return door_cost(shape, height, port.y - y) if port.dx else door_cost(shape, width, port.x - x)


def stair_cost(rect: Rect, shape: Shape, square: Square) -> int:
    """Stairs keep to the walls of a plain room, and to the floor that any other shape is sure to have."""
    x, y, width, height = rect
    across, down = abs(2 * (square[0] - x) - width + 1), abs(2 * (square[1] - y) - height + 1)
    # The room's number is printed in the middle.
    central = 4 * (across <= 1 and down <= 1)
    if shape == "rect":
        return central + (across < width - 1) + (down < height - 1)
    on_axis = across <= 1 or down <= 1
    inland = across < width - 1 and down < height - 1
    return central + (0 if on_axis and inland else 5 if on_axis else 10 if inland else MISFIT)
