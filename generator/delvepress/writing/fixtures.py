"""Makes a room's marks agree with its finished text."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from delvepress import grammar
from delvepress.adventure.furniture import Furniture
from delvepress.adventure.places import Room
from delvepress.source.outdoor_words import OUTDOOR_MARKS
from delvepress.source.vocabulary import Mark
from delvepress.writing.jottings import jottings
from delvepress.writing.sightings import Sighting, absences, cue, lexicon, sightings, word_list

_MOST_OUTLINES = 2
_MOST_RIDERS = 3
_LIVING = ("creature", "person")
_WET: tuple[Mark, ...] = ("water", "pool", "stream")
_CROSSED = {*_WET, "chasm", "channel", "pit"}


def read_fixtures(
    room: Room, props: Mapping[str, str], kept: Collection[Mark], in_space: bool, is_annotated: bool = True
) -> None:
    """What the first look names comes first, and of that what is in bold. The `kept` marks need no words."""
    if any(mark in OUTDOOR_MARKS and mark not in word_list()["nouns"] for mark in room.marks):
        # It may be a picture on open ground, which its marks choose.
        marks, room.marks = room.marks, [mark for mark in room.marks if mark in word_list()["nouns"]]
        read_fixtures(room, props, kept, in_space, is_annotated)
        room.marks = marks
        room.furniture = [it for it in room.furniture if not it.mark or it.mark in marks]
        return
    living = {it.noun for one in room.details if one.kind in _LIVING for it in sightings(f"a **{one.name}**")}
    seen = [it for it in sightings(room.first_look) if it.noun not in living or it in sightings(room.glance)]
    seen = [it for it in seen if not it.is_bare_word]
    for number, it in enumerate(seen[1:]):
        if it.rings_the_last:
            seen[number] = replace(seen[number], where=seen[number].where or "middle")
    seen.sort(key=lambda it: not it.is_bold)
    of_props = [it for prop in props.values() for it in sightings(prop)]
    cover = {it.noun for it in sightings(f"**{props.get('cover', '')}**")}
    named = {mark for it in seen for mark in lexicon().calls_for.get(it.noun, ())}
    said: dict[Mark, Furniture] = {}
    marks_of: dict[str, Mark | None] = {}
    outlined: dict[str, Furniture] = {}
    known = {it.noun for it in seen} | absences(room.first_look)
    for it in [*seen, *(it for it in of_props if it.noun not in known)]:
        if it in seen and (thing := _centrepiece(it)):
            outlined.setdefault(it.noun, thing)
        elif mark := marks_of.setdefault(it.noun, _mark_for(it, room.marks, in_space, {*said, *named})):
            is_new = not {mark, *lexicon().bears_out.get(it.noun, ())} & set(said)
            is_large = mark not in word_list()["any-size"] or any(it.noun == prop.noun for prop in of_props)
            if is_large and (it in seen or is_new):
                said[mark] = _merged(said.get(mark), Furniture(mark=mark, count=it.count, where=it.where))
        elif it in seen and (thing := _outlined(it, room, cover)):
            outlined.setdefault(it.noun, thing)
    # The notes may bear out a mark, and count it, but they add none: they hold the secrets.
    for it in (it for detail in room.details for it in sightings(_without_heading(detail.text))):
        for mark in (mark for mark in lexicon().calls_for.get(it.noun, ()) if mark in room.marks):
            is_secret = mark not in kept and not is_borne_out(mark, room)
            said.setdefault(mark, Furniture(mark=mark, count=it.count, secret=is_secret))
    if "statue" in said:
        outlined = {noun: it for noun, it in outlined.items() if noun not in word_list()["under-statues"]}
    if (statues := said.get("statue")) and not (statues.count or statues.where):
        statues.where = "aisle"
    if _has_cells(room, seen):
        count = max((it.count for it in seen if it.noun == "cell" and it.count > 1), default=0)
        if stand_in := marks_of.get("cell"):
            said.pop(stand_in, None)
        said["cells"] = Furniture(mark="cells", count=count)
    exact = [noun for noun, mark in marks_of.items() if mark in word_list()["exact"]]
    unwanted = [mark for noun in exact for mark in lexicon().bears_out.get(noun, ())]
    unwanted += [mark for noun in absences(room.first_look) for mark in _kinds_of(noun)]
    unwanted += word_list()["stand-ins"] if outlined else []
    unwanted += [mark for it in seen for mark in word_list()["drawn-instead"].get(it.noun, ())]
    declared = [it for it in room.marks if it in kept or (is_borne_out(it, room) and it not in unwanted)]
    marks = _watered(room, list(dict.fromkeys([*said, *declared])), said, kept)
    room.marks = [mark for mark in marks if mark != "bridge" or mark in room.marks or _CROSSED & set(marks)]
    _launch_the_boat(room, said, kept)
    told = [*(said[mark] for mark in room.marks if mark in said), *list(outlined.values())[:_MOST_OUTLINES]]
    things = {noun: it for noun, mark in marks_of.items() for it in told if mark and it.mark == mark}
    things |= outlined
    things = {noun: it for noun, it in things.items() if it in told}
    _relate(seen, things)
    for noun in _trap_nouns(room):
        if noun in things:
            # Its name would point the players to it.
            things[noun].trap, things[noun].secret = True, things[noun].secret or bool(things[noun].name)
            break
    bold = {marks_of.get(it.noun) or it.words for it in seen if it.is_bold}
    room.furniture = sorted(told, key=lambda it: ((it.mark or it.name) not in bold, not it.name))
    room.furniture += jottings(room, things) if is_annotated else []


def _kinds_of(noun: str) -> list[Mark]:
    """A room with no tables has no long or round ones either."""
    alike = [mark for mark in lexicon().bears_out.get(noun, ()) if noun in mark]
    return [*lexicon().calls_for.get(noun, ()), *alike]


def _relate(seen: list[Sighting], things: Mapping[str, Furniture]) -> None:
    """Say what stands on what, and what stands by what."""
    for it in seen:
        rider, base = things.get(it.noun), things.get(it.upon)
        if rider and base and rider is not base and not base.upon and 0 <= rider.count <= _MOST_RIDERS:
            rider.upon = "" if rider.outline == "barrier" else base.mark or base.name
    for it in seen:
        thing, base = things.get(it.noun), things.get(it.near)
        if (
            thing
            and base
            and thing is not base
            and not (thing.upon or thing.where or base.beside or base.upon)
        ):
            is_few = 0 < thing.count <= _MOST_RIDERS or (not thing.count and base.count == 1)
            thing.beside = base.mark or base.name if is_few and thing.outline != "barrier" else ""


def _has_cells(room: Room, seen: list[Sighting]) -> bool:
    text = f"{room.name} | {grammar.plain(room.first_look)}".lower()
    is_counted = any(it.noun == "barred cell" and it.count == 1 for it in seen)
    return not (is_counted or cue("unbarred").search(text)) and bool(cue("cell-block").search(text))


def _trap_nouns(room: Room) -> list[str]:
    """What is in bold in a trap's tell, or heads a rule that does harm."""
    texts = [one.seen for one in room.details if one.kind == "trap"]
    if "trapped" in room.tags:
        rules = (grammar.heading(one.text) for one in room.details if one.kind == "rule")
        texts += [f"the **{heading}**" for heading in rules if heading]
    return [it.noun for text in texts for it in sightings(text) if it.is_bold]


def is_borne_out(mark: Mark, room: Room) -> bool:
    """Modest furniture needs no words. For the rest, the room's name is enough."""
    names: str | None = word_list()["noticed"].get(mark)
    if names is None:
        return True
    name = f" {room.name.lower()} "
    nouns = [form for form, (noun, _) in lexicon().forms.items() if form in name and _calls(noun, mark)]
    return any(f" {word} " in name for word in [*nouns, *filter(None, names.split(", "))])


def _calls(noun: str, mark: Mark) -> bool:
    return mark in lexicon().calls_for.get(noun, ())


def _mark_for(it: Sighting, declared: list[Mark], in_space: bool, said: Collection[Mark]) -> Mark | None:
    called = lexicon().calls_for.get(it.noun, [])
    if in_space and (aboard := word_list()["in-space"].get(it.noun)):
        called = [aboard]
    if it.is_drained and set(called) & set(_WET):
        return "pit" if "pool" in called else None
    if called and called[0] in word_list()["exact"]:
        return called[0]
    # A loose word stands for a declared mark only until something else does.
    loose = [mark for mark in lexicon().bears_out.get(it.noun, []) if mark in declared and mark not in said]
    return next(iter([*(mark for mark in called if mark in declared), *loose, *called]), None)


def _merged(first: Furniture | None, second: Furniture) -> Furniture:
    """One of them may be picked out from the rest."""
    if first is None:
        return second
    counts = {first.count, second.count}
    count = 0 if counts == {0, 1} else max(counts)
    return Furniture(mark=first.mark, count=count, where=first.where or second.where)


def _centrepiece(it: Sighting) -> Furniture | None:
    """A word of many senses is a thing on the floor only in bold, and when it stands by itself."""
    outline = word_list()["centrepieces"].get(it.noun)
    if outline and it.is_bold and it.count == 1 and it.stands_free:
        return Furniture(name=it.words, outline=outline, count=1, where=it.where or "middle")
    return None


def _launch_the_boat(room: Room, said: dict[Mark, Furniture], kept: Collection[Mark]) -> None:
    """A pool with a boat is drawn wide enough to float it. A channel never is, so there it is left out."""
    if "boat" not in said or "boat" not in room.marks:
        return
    if "pool" in room.marks and "pool" not in kept:
        room.marks = ["water", *(mark for mark in room.marks if mark not in ("water", "pool"))]
    if "water" in room.marks:
        said["boat"].where = "middle"
    elif {"channel", "stream"} & set(room.marks) and "boat" not in kept:
        room.marks = [mark for mark in room.marks if mark != "boat"]


def _outlined(it: Sighting, room: Room, cover: set[str]) -> Furniture | None:
    outline = lexicon().outlines.get(it.noun)
    if it.noun in word_list()["mistaken"]:
        return None
    if outline is None:
        is_of_place = it in sightings(room.glance) and it.noun not in word_list()["never-outlined"]
        if not (is_of_place and it.is_bold and it.count == 1 and (it.is_huge or it.noun in cover)):
            return None
    if not (it.count or it.is_bold or it.opens_sentence):
        return None
    if it.where == "across" or it.noun in word_list()["defences"]:
        outline = "barrier"
    where = "door" if it.noun in word_list()["defences"] and it.where != "middle" else it.where
    where = "door" if outline == "barrier" and where == "doorway" else where
    where = where or ("wall" if it.noun in word_list()["at-a-wall"] else None)
    return Furniture(name=it.words, outline=outline or "block", count=it.count, where=where)


def _watered(
    room: Room, marks: list[Mark], said: dict[Mark, Furniture], kept: Collection[Mark]
) -> list[Mark]:
    text = grammar.plain(room.first_look).lower()
    if cue("flooded").search(f"{room.name.lower()}. {text}"):
        said["water"] = Furniture(mark="water", where="everywhere")
    elif cue("dry").search(text) or cue("drained").match(f"{room.name.lower()} "):
        return [mark for mark in marks if mark in kept or mark not in (*_WET, "channel")]
    elif not ("pool" in marks and cue("lake").search(f"{room.name.lower()}. {text}")):
        return marks
    return ["water", *(mark for mark in marks if mark not in ("water", "pool", "rug", "fire"))]


def _without_heading(text: str) -> str:
    return grammar.plain(re.sub(r"^\*\*.+?\*\*", "", text))
