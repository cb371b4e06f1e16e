"""A layout's captions, carried over to the plan that was drawn from it."""

from collections import Counter
from itertools import product

from delvepress.adventure.model import Region
from delvepress.adventure.structure import Caption
from delvepress.context import Context
from delvepress.geometry.grid import middle, swung
from delvepress.geometry.wishes import RoomWish
from delvepress.grammar import match_key
from delvepress.source.entries import Floor
from delvepress.source.wording import did_you_mean, quoted

Move = tuple[complex, bool, complex]
"""A turn, whether the sheet is flipped before it, and a shift after it."""


def captions_of(
    context: Context, region: Region, wishes: list[RoomWish], floors: dict[int, Floor]
) -> list[Caption]:
    """None if the rooms are not where the layout has them."""
    written = context.layout.captions if context.layout and context.map_kind.floor_plan else []
    if not written or not (move := sheet_move(region, wishes)):
        return []
    levels = {match_key(name): level for level, it in floors.items() for name in (it.id, it.name)}
    captions = []
    for it in written:
        if level := levels.get(match_key(it.floor)) if it.floor else wishes[0].level:
            at = _moved(middle((*it.at, 1, 1)), move)
            captions.append(Caption(text=it.text, at=(at.real, at.imag), level=level))
        else:
            context.report.warn(
                f"the caption {quoted(it.text)} is left out, for no room is on a floor called {quoted(it.floor)}",
                context.typed_at("trouble"),
                did_you_mean(it.floor, [floor.id for floor in floors.values()]),
            )
    return captions


def sheet_move(region: Region, wishes: list[RoomWish]) -> Move | None:
    """What takes most rooms from the sheet to the plan. The rest may have been trimmed by an outline."""
    rects = {room.id: room.rect for room in region.rooms}
    pairs = [(middle(it.lies), middle(rect)) for it in wishes if it.lies and (rect := rects.get(it.id))]
    votes = Counter(
        (turn, flip, drawn - _moved(lies, (turn, flip, 0)))
        for turn, flip in product((1 + 0j, -1 + 0j, 1j, -1j), (False, True))
        for lies, drawn in pairs
    )
    return next((move for move, count in votes.most_common(1) if 2 * count > len(wishes)), None)


def _moved(at: complex, move: Move) -> complex:
    turn, flip, shift = move
    return swung(at, turn, flip) + shift
