"""Keeps a quarter of the rooms short, as rests between the full ones."""

from delvepress.context import Context
from delvepress.grammar import match_key
from delvepress.premise.facts import facts_of_look
from delvepress.source.entries import Creature, Trap
from delvepress.source.situation import Clue
from delvepress.source.vocabulary import names_a_room
from delvepress.stock.contents import Contents, Stock
from delvepress.stock.lists.stocker import own_list
from delvepress.stock.space import Space
from delvepress.story.beats import is_safe, thin_out, words_in
from delvepress.story.staging import bustle
from delvepress.text.picker import Picker

_FULL = 3
ROOMS_FOR_EACH_REST = 4


def rest_some(context: Context, stock: Stock, spaces: dict[str, Space], picker: Picker) -> None:
    """One room from each stretch of the way, and the one that loses least by it."""
    rooms = sorted(stock, key=lambda id_: spaces[id_].depth)[1:]
    count = len(stock) // ROOMS_FOR_EACH_REST + 1 if len(stock) > 5 else 0
    spoken_for = _spoken_for(context)
    free = [id_ for id_ in rooms if may_rest(context, stock[id_]) and not stock[id_].names & spoken_for]
    for turn in range(min(count, len(free))):
        depth = (turn + 0.5) / count
        near = sorted(free, key=lambda id_: abs(spaces[id_].depth - depth))[:12]
        room_id = min(near, key=lambda id_: _loss(stock[id_]) + 6 * abs(spaces[id_].depth - depth))
        free.remove(room_id)
        rest(stock[room_id], picker)
    if count and any(contents.brief for contents in stock.values()):
        context.roller().remark("Some rooms are kept short: what was Expected in them is nothing")


def _spoken_for(context: Context) -> set[str]:
    """The rooms that the story has something else for."""
    trouble, lock = context.premise.trouble, context.premise.lock
    homes = lock.at[:1] if lock else []
    if trouble:
        pieces: list[Clue | Trap | Creature] = [*trouble.clues, *trouble.traps]
        pieces += [it for it in trouble.creatures if isinstance(it, Creature)]
        homes += [home for it in pieces for home in it.at[:1]]
    return {match_key(home) for home in homes if names_a_room(home)}


def thin_out_looks(stock: Stock) -> None:
    """Where the story fills a room, one thing of the site's own is enough."""
    for contents in stock.values():
        if bustle(contents) >= _FULL:
            thin_out(contents, 1)


def may_rest(context: Context, contents: Contents) -> bool:
    """What an author's own list gave is never taken away."""
    if any(contents.of(it) and own_list(context, it).entries is not None for it in ("encounters", "objects")):
        return False
    place, choices = contents.place, (*contents.encounters, *contents.objects)
    is_plain = place is not None and not (contents.held_by or contents.is_lair or contents.is_authored)
    return (
        is_plain
        and not (contents.set_place or any(note.kind != "work" for note in contents.notes))
        and (not contents.notes or (is_safe(contents) and not (place and place.by_name)))
        and all(choice.gives_way for choice in choices)
    )


def rest(contents: Contents, picker: Picker) -> None:
    setting = contents.settings[0]
    looks = [look for look in (setting.place.looks if setting.place else ()) if not picker.uses(look)]
    for look in setting.looks:
        picker.give_back(look)
    shortest = min([*setting.looks[:1], *looks], key=words_in, default=None)
    setting.looks = [picker.use(shortest)] if shortest else []
    contents.brief, contents.encounters, contents.objects = True, [], []
    if contents.omens or contents.notes:
        thin_out(contents, 0)


def _loss(contents: Contents) -> float:
    place = contents.place
    assert place is not None
    is_hazard = (
        any({"flooded", "deadly"} & facts_of_look(look) for look in place.looks) or "deadly" in place.facts
    )
    twists = sum(
        choice.twist is not None for choice in (*contents.locations, *contents.encounters, *contents.objects)
    )
    return (
        min(map(words_in, place.looks), default=0) / 8
        + 4 * (bustle(contents) + twists)
        + len(place.suits)
        + 8 * place.gaol
        + 0.5 * len(contents.objects)
        - 8 * is_hazard
    )
