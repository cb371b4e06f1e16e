"""Tells of each work at both its ends, where a region has them both."""

from delvepress.adventure.places import Room
from delvepress.context import Context
from delvepress.grammar import match_key
from delvepress.source.works import FEWEST_WORKS
from delvepress.stock.contents import Contents, Stock
from delvepress.stock.runs import run_of
from delvepress.story.beats import put_work

_ROOMS_FOR_EACH = 6


def place_works(context: Context, stock: Stock) -> None:
    homes: dict[str, str] = {}
    for room_id, contents in stock.items():
        if contents.place:
            homes.setdefault(match_key(contents.place.name), room_id)
    works = [it for it in context.premise.works if {match_key(it.from_), match_key(it.to)} <= homes.keys()]
    for work in works[: max(len(stock) // _ROOMS_FOR_EACH, FEWEST_WORKS)]:
        cause, effect = homes[match_key(work.from_)], homes[match_key(work.to)]
        put_work(stock[cause], work.cause, effect, is_cause=True, by=run_of(work), joins=work.joins)
        put_work(stock[effect], work.effect, cause, is_cause=False)


def changed_rooms(stock: Stock) -> set[str]:
    """Those at the far end of a work."""
    return {id_ for contents in stock.values() for note in contents.notes for id_ in note.affects}


def place_works_behind(context: Context, contents: Contents, before: list[Room]) -> None:
    """A room that has been seen cannot change, so in play a work is told of at whichever end is found second."""
    homes = {match_key(room.name): room.id for room in before}
    here = match_key(contents.place.name) if contents.place else ""
    for work in context.premise.works if here not in homes else ():
        for end, other, text in ((work.from_, work.to, work.cause), (work.to, work.from_, work.effect)):
            if match_key(end) == here and match_key(other) in homes:
                is_cause = text is work.cause
                put_work(contents, text, homes[match_key(other)], is_cause, run_of(work) * is_cause)
