"""What can go wrong where rooms are trimmed to a round wall or a hull."""

from collections.abc import Iterable, Iterator

from delvepress.adventure.places import Rect
from delvepress.geometry import grid
from delvepress.geometry.built.mask import Mask
from delvepress.geometry.built.sketched import box_of
from delvepress.geometry.wishes import RoomWish
from delvepress.source.fields import Fault
from delvepress.source.wording import quoted

_LEAST_SHARE = 0.35


def cut_away(wishes: Iterable[RoomWish], mask: Mask, wall: str) -> Iterator[Fault]:
    for wish in wishes:
        box = box_of(wish)
        if mask.area(box) < _LEAST_SHARE * box[2] * box[3]:
            yield Fault(
                f"the curve of the {wall} cuts away most of {quoted(wish.name)}",
                "Bring it nearer the middle, or make it reach further in.",
            )


def unfilled(whole: Rect, boxes: list[Rect], mask: Mask) -> float:
    """How many squares inside the wall no room has."""
    taken = {at for box in boxes for at in grid.squares(box)}
    return sum(mask.area((*at, 1, 1)) for at in grid.squares(whole) if at not in taken)
