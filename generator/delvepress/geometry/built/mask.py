"""How much of each square lies inside a curved outline."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from delvepress.adventure.places import Rect, Square
from delvepress.adventure.structure import Point
from delvepress.geometry import grid

_SCANS = (0.17, 0.5, 0.83)
_WHOLE = 0.82


class Mask:
    """With no outline, every square is whole. So are those of `annexes`."""

    def __init__(self, outline: Sequence[Point], annexes: Sequence[Rect] = ()) -> None:
        self._cover = _coverage(outline) if len(outline) > 2 else None
        if self._cover is not None:
            self._cover |= {square: 1 for annex in annexes for square in grid.squares(annex)}
        self._areas: dict[Rect, float] = {}

    def is_whole(self, square: Square) -> bool:
        """Whole enough for a door or a stair."""
        return self._cover is None or self._cover.get(square, 0) >= _WHOLE

    def area(self, rect: Rect) -> float:
        if self._cover is None:
            return rect[2] * rect[3]
        if rect not in self._areas:
            self._areas[rect] = sum(self._cover.get(square, 0) for square in grid.squares(rect))
        return self._areas[rect]

    def trimmed(self, rect: Rect) -> Rect:
        """Without the rows and columns that lie wholly outside."""
        inside = [at for at in grid.squares(rect) if self._cover is None or self._cover.get(at, 0) > 0.01]
        xs, ys = zip(*inside or grid.squares(rect), strict=True)
        return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def _coverage(outline: Sequence[Point]) -> dict[Square, float]:
    cover: dict[Square, float] = defaultdict(float)
    edges, ys = list(pairwise([*outline, outline[0]])), [y for _, y in outline]
    for row in range(math.floor(min(ys)), math.ceil(max(ys))):
        for y in (row + scan for scan in _SCANS):
            crossings = sorted(
                a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1])
                for a, b in edges
                if (a[1] > y) != (b[1] > y)
            )
            for west, east in zip(crossings[::2], crossings[1::2], strict=True):
                for x in range(math.floor(west), math.ceil(east)):
                    cover[x, row] += (min(east, x + 1) - max(west, x)) / len(_SCANS)
    return dict(cover)
