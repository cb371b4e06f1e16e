"""The rooms that a region's works join."""

from delvepress.adventure.model import Region
from delvepress.context import Context
from delvepress.geometry import grid
from delvepress.grammar import match_key
from delvepress.source.works import FEWEST_WORKS, Work
from delvepress.stock.contents import Stock

_FURTHEST = 10
"""In squares. Nobody would believe in a longer rod or drain."""


def works_in(context: Context, stock: Stock) -> list[tuple[Work, str, str]]:
    """Each that has both its ends here, with the rooms of its cause and its effect."""
    homes = {match_key(it.place.name): room_id for room_id, it in reversed(stock.items()) if it.place}
    ends = [(work, match_key(work.from_), match_key(work.to)) for work in context.premise.works]
    return [(work, homes[one], homes[other]) for work, one, other in ends if {one, other} <= homes.keys()]


def give_up_far_works(context: Context, stock: Stock, region: Region) -> None:
    """A site's work is left out if the plan has kept its ends apart, so long as a region has enough without it.

    A trouble cannot do without its own.
    """
    premise, rects = context.premise, {room.id: room.rect for room in region.rooms}
    lengths = [
        (grid.distance(one, other), work)
        for work, cause, effect in (works_in(context, stock) if premise.site and not region.structure else ())
        if (one := rects[cause]) and (other := rects[effect])
    ]
    for length, work in sorted(lengths, key=lambda it: it[0])[FEWEST_WORKS:]:
        if length > _FURTHEST and not (premise.trouble and work in premise.trouble.works):
            premise.works = [it for it in premise.works if it is not work]
            context.roller().remark(f"{work.from_} lies too far from {work.to} for a work to join them")
