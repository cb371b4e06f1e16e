"""Stocks rooms from the Places roster, and marks where People are met."""

import re

from delvepress import grammar
from delvepress.adventure.approaches import Approaches
from delvepress.adventure.graph import Graph
from delvepress.adventure.model import Region
from delvepress.adventure.places import Detail, Room
from delvepress.context import Context
from delvepress.locales import keyword, phrase
from delvepress.source.lists import Element
from delvepress.source.steps import Step
from delvepress.stock.contents import Choice, Contents, Stock
from delvepress.stock.rosters.live import LiveRoster, Rosters
from delvepress.stock.rules.roster import Result
from delvepress.system import system_for

_ROOMS_FOR_EACH_SET_PLACE = 5
_KINDS = ("trap", "secret", "clue")


def stock_from_places(context: Context, rosters: Rosters, region: Region, stock: Stock) -> None:
    """The way in, landmarks, and rooms that a list has already named use no roster."""
    roller = context.roller("stock", "rosters")
    blank = [room for room in region.rooms[1:] if stock[room.id].is_ordinary and not stock[room.id].landmark]
    if context.spec.live:
        for room in blank:
            stock[room.id].bare = rosters.on(room.level, "places") is not None
        return
    results = {room.id: roster.roll(roller) for room in blank if (roster := rosters.on(room.level, "places"))}
    for roster in (roster for roster in rosters.all if roster.name == "places"):
        own = {room.id: results[room.id] for room in blank if room.level in roster.levels}
        others = [room for room in region.rooms if room.level in roster.levels and room.id not in own]
        _furnish_all(context, roster, own, others or region.rooms[:1], stock)


def _furnish_all(
    context: Context, roster: LiveRoster, rolled: dict[str, Result | None], others: list[Room], stock: Stock
) -> None:
    placed = [(room_id, result) for room_id, result in rolled.items() if result]
    spare = [id_ for id_, result in rolled.items() if result is None or roster.step(result).tags == ["empty"]]
    homes: dict[Result, str] = {}
    for room_id, result in placed:
        homes.setdefault(result, room_id)
    needed = {Result(ref.row, ref.step - 1) for _, result in placed for ref in roster.step(result).needs}
    spare = [room_id for room_id in spare if rolled[room_id] not in needed]
    for _, result in placed:
        for ref in roster.step(result).needs:
            need = Result(ref.row, ref.step - 1)
            if need not in homes:
                homes[need] = spare.pop(0) if spare else others[len(homes) % len(others)].id
                rolled[homes[need]] = None
                placed.append((homes[need], need))
                context.roller().remark(
                    f"{roster.step(need).text} is needed and never came up: it is put in {homes[need]}"
                )
    replaced = {room_id for room_id, result in rolled.items() if result is None}
    for room_id, result in placed:
        step = roster.step(result)
        is_first = homes[result] == room_id
        is_dropped = room_id in replaced and step.tags == ["empty"] and result not in needed
        if not is_dropped and (is_first or roster.own):
            as_place = roster.own and room_id not in {room.id for room in others}
            furnish(context, stock[room_id], step, as_place)
            for ref in step.needs:
                need = Result(ref.row, ref.step - 1)
                _cross_refer(stock, (room_id, step), (homes[need], roster.step(need)))


def furnish(context: Context, contents: Contents, step: Step, as_place: bool) -> None:
    """An author's result is the place itself. So is a site's, but a theme's is something found there."""
    if not as_place and any(place.name == step.text for place in context.theme.places):
        contents.locations, contents.settings = [Choice.named(step.text)], []
        return
    step = step.model_copy(update={"text": keyword(step.text)})
    kind = next((kind for kind in _KINDS if kind in step.tags), "feature")
    details = [Detail(kind=kind, text=text) for text in step.details]
    name = grammar.capital(grammar.pattern("starts-indefinite").sub("", step.text))
    if as_place:
        contents.locations, contents.settings = (
            [Choice(Element(name=name), lead=_sighting(step.text, ""))],
            [],
        )
    elif details:
        details[0].seen = _sighting(step.text, grammar.heading(details[0].text))
    else:
        contents.signs.append(_sighting(step.text, ""))
    if details and kind == "trap":
        details[0].name = grammar.heading(details[0].text) or step.text
    contents.notes += details
    if "trap" in step.tags and not details:
        contents.encounters.append(Choice(Element(name=phrase("roster-named-trap", name=name))))
    if {"secret", "treasure"} & set(step.tags) and not details:
        contents.objects.append(Choice.named("Treasure"))
    contents.wants_clue = "clue" in step.tags and not details


def _sighting(text: str, lead: str) -> str:
    """`A bell on a black thread` as a sentence, with the thing that its detail is about in bold."""
    if "**" not in text and lead:
        text = re.sub(rf"(?i)\b{re.escape(lead)}\b", lambda word: f"**{word[0]}**", text, count=1)
    if grammar.pattern("starts-indefinite").match(text):
        text = phrase("roster-sighting", thing=grammar.mid_sentence(text))
    return grammar.sentence(text)


def _cross_refer(stock: Stock, needer: tuple[str, Step], needed: tuple[str, Step]) -> None:
    for (room_id, _), (other_id, other) in ((needer, needed), (needed, needer)):
        text = phrase(
            "roster-belongs-with", thing=grammar.mid_sentence(keyword(other.text)), room=f"<@{other_id}>"
        )
        contents = stock[room_id]
        contents.notes = [note.model_copy(update={"keep": True}) for note in contents.notes]
        contents.notes.append(Detail(kind="needs", text=text, keep=True))
        if element := contents.locations[0].element:
            element.required = True


def mark_set_places(context: Context, rosters: Rosters, region: Region, stock: Stock) -> None:
    """Unless the author's picture marks its own, a few of the rooms with nobody in them."""
    peopled = [room for room in region.rooms if rosters.on(room.level, "people")]
    is_drawn = system_for(context.spec).is_drawn_by_author(context.spec)
    if not any(room.star == "set" for room in peopled) and not is_drawn:
        free = [
            room
            for room in peopled
            if room is not region.rooms[0] and not room.star and not stock[room.id].landmark
        ]
        free = [room for room in context.stream("set places").shuffled(free) if stock[room.id].is_quiet]
        free = [room for room in free if not stock[room.id].is_lair]
        free.sort(key=lambda room: -_bustle(stock[room.id]))
        for room in free[: max(len(peopled) // _ROOMS_FOR_EACH_SET_PLACE, 1)]:
            room.star = "set"
    for room in region.rooms:
        contents = stock[room.id]
        contents.set_place = room.star == "set"
        if room.star == "lair":
            contents.bare = False
            contents.encounters = contents.encounters or [Choice(lair=True)]
            contents.objects = contents.objects or [Choice.named("Treasure")]


def _bustle(contents: Contents) -> int:
    """0 for a place where nobody would be met by chance."""
    place = contents.place
    if place and place.is_thoroughfare:
        return 2
    return 0 if contents.is_of_story or (place and place.is_private) else 1


def move_set_places(context: Context, region: Region, stock: Stock, open_: list[str]) -> None:
    """To where people pass, and out of rooms that the story has filled or locked, unless the author marked them."""
    if system_for(context.spec).is_drawn_by_author(context.spec) or not context.premise.site:
        return
    starred = [room for room in region.rooms if room.star == "set"]
    passed = Approaches(Graph(region)).passed_through if starred else set()

    def traffic(room: Room) -> int:
        contents = stock[room.id]
        if room.id not in open_ or contents.held_by or contents.is_lair:
            return 0
        return _bustle(contents) * (1 + (room.id in passed))

    free = [
        room
        for room in region.rooms[1:] * bool(starred)
        if not (room.star or stock[room.id].landmark or stock[room.id].bare) and stock[room.id].is_quiet
    ]
    free.sort(key=traffic, reverse=True)
    left = len(starred)
    for room in sorted(starred, key=traffic):
        other = next((it for it in free if it.level == room.level or not context.spec.rosters), None)
        if other and traffic(other) > traffic(room):
            free.remove(other)
            other.star, stock[other.id].set_place = "set", True
        elif traffic(room) or (left == 1 and room.id in open_):
            continue
        else:
            left -= 1
        room.star, stock[room.id].set_place = None, False


def tick_keyed_places(context: Context, rosters: Rosters, stock: Stock) -> None:
    """A site's places are fitted to the map after they are rolled. Those that are keyed go first in their rows."""
    known = {place.name for place in context.theme.places}
    keyed = {setting.name for contents in stock.values() for setting in contents.settings}
    for roster in rosters.all if context.premise.site and not context.spec.live else ():
        steps = [step for row in roster.spec.rows.values() for step in row.steps if not step.is_pointer]
        if roster.name == "places" and not roster.own and all(step.text in known for step in steps):
            roster.tick_only(keyed)
