"""A layout's captions on a map that dice or cards have sized: each follows the room that it is nearest to."""

from collections.abc import Sequence

from delvepress.adventure.model import Region
from delvepress.adventure.places import Rect
from delvepress.adventure.structure import Caption
from delvepress.context import Context
from delvepress.geometry.grid import middle, swung
from delvepress.stock.contents import Stock
from delvepress.stock.story_layout import story_layout

_TURNS = [(turn, flip) for flip in (False, True) for turn in (1 + 0j, -1 + 0j, 1j, -1j)]

Pair = tuple[Rect, Rect]
"""A room on the sheet, and on the map."""


def follow_captions(context: Context, region: Region, stock: Stock) -> None:
    layout = story_layout(context) if context.planned and context.form == "dug" else None
    if not (layout and region.map_kind.floor_plan) or len(region.rooms) != len(layout.rooms):
        return
    pairs = [(box, it.rect) for it in region.rooms if it.rect and (box := layout.box_of(stock[it.id].place))]
    if len(pairs) == len(region.rooms) and len({it.level for it in region.rooms}) == 1:
        region.captions = [
            Caption(text=it.text, at=(at.real, at.imag), level=region.rooms[0].level)
            for it in layout.captions
            if (at := followed(middle((*it.at, 1, 1)), pairs)) is not None
        ]


def followed(at: complex, pairs: Sequence[Pair]) -> complex | None:
    """As far along its room, and as far out from the wall. None, if another room stands there now."""
    turn, flip = _best_turn(pairs)
    lies, drawn = min(pairs, key=lambda pair: _distance(pair[0], at))
    off, half = (swung(it, turn, flip) for it in (at - middle(lies), complex(*lies[2:]) / 2))
    moved = middle(drawn) + complex(
        _stretched(off.real, abs(half.real), drawn[2] / 2), _stretched(off.imag, abs(half.imag), drawn[3] / 2)
    )
    return None if any(rect != drawn and _distance(rect, moved) < 0.5 for _, rect in pairs) else moved


def _best_turn(pairs: Sequence[Pair]) -> tuple[complex, bool]:
    sheet, plan = ([middle(it) for it in rects] for rects in zip(*pairs, strict=True))
    steps = [(one - sum(sheet) / len(sheet), other) for one, other in zip(sheet, plan, strict=True)]
    return max(_TURNS, key=lambda it: sum((swung(one, *it) * other.conjugate()).real for one, other in steps))


def _stretched(off: float, half: float, new_half: float) -> float:
    inside = max(-half, min(off, half))
    return off - inside + inside * new_half / half


def _distance(rect: Rect, at: complex) -> float:
    x, y, width, height = rect
    return abs(complex(max(x - at.real, at.real - x - width, 0), max(y - at.imag, at.imag - y - height, 0)))
