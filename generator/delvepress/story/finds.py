"""Keeps a site's loot to the rooms where somebody would have kept it."""

from collections.abc import Collection

from delvepress.context import Context
from delvepress.grammar import match_key
from delvepress.premise.model import LARGE
from delvepress.source.entries import Thing
from delvepress.source.lists import Usual
from delvepress.stock.contents import Choice, Contents, Stock
from delvepress.story.staging import bustle
from delvepress.story.story import is_the_sites_list
from delvepress.text.picker import Picker, belonging, suits

_BUSY = 3


def settle_finds(context: Context, stock: Stock, open_: Collection[str]) -> None:
    """An object with nothing to be in its room moves to another. A large region goes on to the theme's things.

    A planned place has its loot in the lair, in the occupants' store, and in rooms that are not `open_`.
    """
    if not is_the_sites_list(context, "objects"):
        return
    picker, homeless = Picker(context.stream("finds")), []
    is_planned = context.premise.is_planned(len(stock))
    shut = {id(contents) for id_, contents in stock.items() if id_ not in open_}

    def put(contents: Contents, choice: Choice) -> bool:
        things = [it for it in _things_for(context, contents) if not picker.uses(it)]
        if is_planned:
            is_kept = contents.is_lair or "store" in contents.parts or id(contents) in shut
            has_one = any(it.gives_way for it in contents.objects)
            things = [it for it in things if is_kept and not (has_one or it.worn)]
            # A fortune that had been carried in would need explaining.
            things = [it for it in things if it.value != "rich" or belonging([it], contents.names)]
        name = match_key(choice.element.name) if choice.element else ""
        if thing := picker.draw([it for it in things if name in (match_key(it.name), it.kind)] or things):
            choice.element, choice.added = Usual(name=thing.name), None
            contents.objects.append(choice)
        return thing is not None

    rooms = [contents for contents in stock.values() if contents.place and not contents.is_authored]
    for contents in rooms:
        if len(stock) <= LARGE or not all(map(picker.uses, _lying_about(context))):
            rolled = [choice for choice in contents.objects if choice.gives_way]
            contents.objects = [choice for choice in contents.objects if not choice.gives_way]
            homeless += [choice for choice in rolled if not put(contents, choice)]
    for contents in sorted(rooms, key=bustle):
        is_free = not (contents.brief or any(choice.gives_way for choice in contents.objects))
        if homeless and is_free and put(contents, homeless[-1]):
            homeless.pop()


def _lying_about(context: Context) -> list[Thing]:
    return [thing for thing in context.theme.objects if not (thing.worn or thing.by_name)]


def _things_for(context: Context, contents: Contents) -> list[Thing]:
    premise, things = context.premise, belonging(_lying_about(context), contents.names)
    hoarders = [band for band in premise.bands if "hands" in band.traits]
    is_their_lair = contents.is_lair and not (premise.trouble and premise.trouble.villain)
    if hoarders and (is_their_lair or "store" in contents.parts):
        # They have gathered in what was worth having.
        things += [it for it in _lying_about(context) if it.kind == "treasure" and not it.used]
    elif (bustle(contents) >= _BUSY or _is_spoken_for(contents)) and not contents.is_lair:
        return []
    met = {choice.element.name for choice in contents.encounters if choice.element}
    carried = {
        it.name for band in hoarders if any(rank.name in met for rank in band.ranks) for it in band.loot
    }
    things += [it for it in context.theme.objects if it.worn and it.name in carried]
    return [it for it in things if suits(it, contents.settings[0].tags)]


def _is_spoken_for(contents: Contents) -> bool:
    """Whoever waits here all day would have picked it up."""
    return any(note.kind == "person" for note in contents.notes)
