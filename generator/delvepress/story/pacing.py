"""Keeps about a third of the rooms quiet: nobody in them, and no trap."""

from itertools import product

from delvepress.adventure.places import Room
from delvepress.context import Context
from delvepress.stock.contents import LIVELY, Contents, Stock
from delvepress.stock.lists.stocker import own_list
from delvepress.story.beats import is_safe, put_guard
from delvepress.story.dangers import Dangers
from delvepress.story.staging import bustle
from delvepress.story.works import changed_rooms

_FEWEST, _MOST = 0.3, 0.36
_BUSY = 3


def may_overrule_dice(context: Context) -> bool:
    """An author's own encounter list is left exactly as the dice gave it."""
    return own_list(context, "encounters").entries is None


def pace_all(context: Context, stock: Stock, goal: str, dangers: Dangers) -> None:
    if not may_overrule_dice(context):
        return
    rooms = [room_id for room_id in context.stream("pacing").shuffled(stock) if not stock[room_id].bare]
    quiet = [room_id for room_id in rooms if stock[room_id].is_quiet]
    ordinary = [room_id for room_id in rooms if _may_empty(stock[room_id])]
    # A lever should have somebody at its far end.
    changed = changed_rooms(stock)
    ordinary.sort(key=lambda room_id: (room_id in changed, bool(stock[room_id].objects)))
    for room_id in ordinary[: max(round(len(rooms) * _FEWEST) - len(quiet), 0)]:
        stock[room_id].encounters = []
    unguarded = [
        id_
        for id_ in quiet
        if id_ not in (next(iter(stock)), goal) and _may_guard(stock[id_], dangers.applies)
    ]
    unguarded.sort(key=lambda id_: (id_ not in changed, not (stock[id_].objects or stock[id_].keys)))
    guarded, wanted = 0, len(quiet) - round(len(rooms) * _MOST)
    for strays, room_id in product((False, True), unguarded):
        if guarded >= wanted or not stock[room_id].is_quiet:
            continue
        if dangers.applies and stock[room_id].place:
            guarded += dangers.guard(room_id, strays=strays)
        elif not stock[room_id].held_by:
            _guard(context, stock[room_id], guarded)
            guarded += 1
    if guarded:
        context.roller().remark(f"Too much was quiet: {guarded} of the rooms gain a trap or a guard")


def pace_next(context: Context, contents: Contents, before: list[Room]) -> None:
    """The dice stand until the rooms `before` this one have strayed from the share."""
    if not may_overrule_dice(context):
        return
    quiet = sum(not (room.star or any(d.kind in LIVELY for d in room.details)) for room in before)
    if quiet < int((len(before) + 1) * _FEWEST) and _may_empty(contents):
        contents.encounters = []
        context.roller().remark("Too little has been quiet: nobody is here")
    elif quiet > round((len(before) + 1) * _MOST) and contents.is_quiet and _may_guard(contents):
        _guard(context, contents, len(before))
        context.roller().remark("Too much has been quiet: this room gains a trap or a guard")


def _may_empty(contents: Contents) -> bool:
    return bool(contents.encounters) and all(choice.gives_way for choice in contents.encounters)


def _may_guard(contents: Contents, even_if_held: bool = False) -> bool:
    is_busy = any(note.kind == "rule" for note in contents.notes)
    is_busy |= bustle(contents) - len(contents.omens) >= _BUSY
    return is_safe(contents) and not (contents.brief or (contents.held_by and not even_if_held) or is_busy)


def _guard(context: Context, contents: Contents, turn: int) -> None:
    # Traps come first: unlike creatures, they overrule no die that said that nobody is here.
    traps = sum(not trap.by_name for trap in context.theme.traps)
    put_guard(contents, is_trap=traps > 0 and (turn < traps // 2 or turn % 2 == 0))
