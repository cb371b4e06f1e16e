"""How many to draw of what a room's text names, in what shape and how large."""

import math
from dataclasses import replace

from delvepress.adventure.furniture import MANY, Furniture
from delvepress.maps.plan.placing import Placing
from delvepress.maps.symbols.furniture import PIECES
from delvepress.maps.symbols.piece import Piece, Stands, piece
from delvepress.maps.symbols.singles import SINGLES

_OUTLINES = {
    "block": piece(1.9, 1.1, "centre", body="R-90 -42 180 84"),
    "long": piece(2.4, 0.9, "centre", body="R-115 -32 230 64"),
    "round": piece(1.6, 1.6, "centre", body="O0 0 68"),
    "small": piece(0.9, 0.7, "centre", body="R-38 -28 76 56"),
}
_STANDS: dict[str | None, Stands] = {
    "middle": "centre",
    "across": "centre",
    "corner": "corner",
    "wall": "wall",
}
_LINE_THE_WALLS = (
    *("shelves", "niches", "cells", "lockers", "racks", "cannon", "mirror", "pipes", "stalls", "hearth"),
    *("console", "wardrobe", "webs", "statue"),
)
_NEVER_COUNTED = (
    "rubble",
    "bones",
    "webs",
    "hay",
    "plants",
    "fungi",
    "crystals",
    "pipes",
    "rope",
    "stalagmites",
)
"""Their symbols are patches, which are scattered however many the text has."""
A_CROWD = 7
LEAST = 0.42


class Amounts(Placing):
    def shape_of(self, it: Furniture) -> Piece:
        key = key_of(it)
        if key not in self.own:
            usual = PIECES[it.mark] if it.mark else _OUTLINES.get(it.outline, _OUTLINES["long"])
            is_counted = 0 < it.count < MANY or it.where == "ring"
            shape = SINGLES.get(key, usual) if is_counted else usual
            stands = "centre" if shape.stands == "rows" else shape.stands
            stands = "centre" if it.mark == "cart" and it.count == 1 else stands
            is_built_in = it.mark in ("niches", "cells") or (it.mark == "hearth" and it.where != "middle")
            self.own[key] = replace(shape, stands=stands if is_built_in else _STANDS.get(it.where, stands))
        return self.own[key]

    def wanted(self, it: Furniture) -> int:
        if it.name:
            return min(it.count or 2, 4)
        usual = PIECES[key_of(it)]
        if it.count and (it.count == 1 or it.mark not in _NEVER_COUNTED):
            return it.count if self._can_crowd(it) else min(it.count, 2 * A_CROWD)
        if it.where == "ring":
            return 6
        if it.mark == "cells":
            return max(3, min(round(self.floor.area / 5), 8))
        if it.mark == "statue":
            return 2 * max(1, min(round(self.floor.area / 9), 4))
        if it.mark == "machinery" and not it.count:
            # "Gears" and "clockwork" are one machine.
            return 1
        most = usual.most * min(max(self.floor.area / 30, 1), 2)
        return max(2, round(min(most, self.floor.area / (usual.per_squares or 20))))

    def _can_crowd(self, it: Furniture) -> bool:
        """Whether many of it would stand out on the floor."""
        return it.where not in ("ring", "wall", "aisle") and it.mark not in (
            None,
            *_LINE_THE_WALLS,
            *_NEVER_COUNTED,
        )

    def is_crowd(self, it: Furniture) -> bool:
        if not self._can_crowd(it):
            return False
        is_ranked = (
            PIECES[key_of(it)].stands == "rows" or it.mark in ("pillars", "posts") or it.where == "row"
        )
        return it.count >= A_CROWD or (is_ranked and self.wanted(it) > 2)

    def shrinks(self, it: Furniture) -> tuple[float, ...]:
        """Many things in a small room are all drawn small."""
        shape, wanted = self.shape_of(it), self.wanted(it)
        fit = math.sqrt(0.3 * self.floor.area / (wanted * shape.width * shape.depth))
        is_grand = wanted == 1 and self.floor.area > 30 and shape.stands == "centre" and not it.name
        most = (1.6 if self.floor.area > 45 else 1.3) if is_grand else 1
        size = max(min(fit, most), 0.8 if it.count == MANY else 0.6)
        return size, size * 0.78, max(size * 0.58, LEAST)

    def drawn(self, it: Furniture) -> int:
        return sum(key == key_of(it) for key, _ in self.boxes)


def key_of(it: Furniture) -> str:
    """A name is kept apart from the marks, whatever it is."""
    return it.mark or f"named {it.name}"
