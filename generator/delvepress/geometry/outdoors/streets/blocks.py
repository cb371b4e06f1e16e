"""Builds a laid-out district solid, so that its streets are the only way through it."""

from itertools import product
from random import Random

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import Land

SQUARE = 5
"""The units in a square of a layout: ten feet."""
_BEYOND = 2
"""How many squares the houses run on past the edge of the map."""
_FRONTAGES, _DEPTH = (2, 3, 3, 4), 4
_FOR_EACH_COURT = 170
"""Squares of the inside of a block."""
Grid = NDArray[np.bool_]


def build_blocks(land: Land, ground: BaseGeometry, streets: BaseGeometry, rng: Random) -> None:
    """Roofs all of `ground`: first along the `streets`, and then behind, where a few back courts are left."""
    columns, rows = (np.arange(-_BEYOND, side // SQUARE + _BEYOND) for side in land.size)
    x, y = np.meshgrid((columns + 0.5) * SQUARE, (rows + 0.5) * SQUARE)
    free = shapely.contains_xy(ground.buffer(-1.4, join_style="mitre"), x, y)
    taken = shapely.contains_xy(streets.buffer(1.4, quad_segs=1), x, y) & ~free

    def roof(row: int, column: int, down: int, across: int, angle: int) -> bool:
        lot = np.s_[max(row, 0) : row + down, max(column, 0) : column + across]
        if free[lot].sum() < down * across:
            return False
        free[lot] = False
        sides = (across, down) if angle % 180 == 0 else (down, across)
        land.roofs.append(
            (round(x[lot].mean()), round(y[lot].mean()), sides[0] * SQUARE, sides[1] * SQUARE, angle)
        )
        return True

    for angle, row, column in _fronts(free, taken):
        if free[row, column]:
            onward = free[row, column:] if angle % 180 == 0 else free[row:, column]
            frontage = _share(onward, rng.choice(_FRONTAGES))
            for wide, deep in product(range(frontage, 1, -1), range(_DEPTH, 1, -1)):
                down, across = (deep, wide) if angle % 180 == 0 else (wide, deep)
                top, left = row - (down - 1) * (angle == 0), column - (across - 1) * (angle == 270)
                if roof(top, left, down, across, angle):
                    break
    inner = np.argwhere(free).tolist()
    for row, column in rng.sample(inner, len(inner) // _FOR_EACH_COURT):
        court = np.s_[row : row + rng.randint(4, 7), column : column + rng.randint(4, 7)]
        if free[court].all():
            free[court] = False
    # Sheds go only where no house will.
    for least, (row, column) in product((2, 1), inner):
        if free[row, column]:
            down, across = rng.choice(((3, 5), (5, 3), (4, 3), (3, 4), (4, 6), (6, 4)))
            down, across = _share(free[row:, column], down), _share(free[row, column:], across)
            sizes = [(tall, wide) for tall in range(least, down + 1) for wide in range(least, across + 1)]
            for tall, wide in sorted(sizes[least == 1 :], key=lambda it: (-min(it), -max(it))):
                if roof(row, column, tall, wide, 0):
                    break


def _share(onward: Grid, wanted: int) -> int:
    """How many of the free squares in a line to take, so that no sliver is left."""
    run = int(np.argmin([*onward[: wanted + 2], False]))
    return wanted if run > wanted + 1 else run


def _fronts(free: Grid, taken: Grid) -> list[tuple[int, int, int]]:
    """Each free square that has something before it, after the angle at which a house there faces that."""
    found = []
    for angle, shift, axis in ((90, 1, 1), (270, -1, 1), (0, -1, 0), (180, 1, 0)):
        spots = np.argwhere(free & np.roll(taken, shift, axis)).tolist()
        found += [(angle, row, column) for row, column in spots]
    return found
