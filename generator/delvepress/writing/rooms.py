"""Writes each room's entry in the key."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from delvepress import grammar
from delvepress.adventure.mentions import REFERENCE
from delvepress.adventure.places import Detail, Hand, Room
from delvepress.adventure.prompts import is_undescribed
from delvepress.locales import phrase
from delvepress.premise.facts import Facts, agree, facts_of_look
from delvepress.source.entries import Look
from delvepress.source.plain import plain
from delvepress.source.vocabulary import OF_STORY, Category, Size
from delvepress.stock.contents import Choice, Contents, Setting
from delvepress.stock.place_chooser import PlaceChooser, own_expected
from delvepress.story.story import Story
from delvepress.writing.creatures import Creatures
from delvepress.writing.names import told_apart
from delvepress.writing.prose import SharedProse
from delvepress.writing.readings import Readings
from delvepress.writing.things import Things, look_details
from delvepress.writing.whereabouts import Whereabouts

_MOST_ADDED_SENTENCES = 2
_MOST_WORDS = 58
_BRIEF = 56
_MOST_READINGS = 2
_PRICED = re.compile(r"\*\*(.+?):\*\*.*?\((<worth \w+>)\)")
_ALWAYS_SEEN = ("creature", "trap", "person", "event")
_FIRST_SEEN = (*_ALWAYS_SEEN, "use", "rule", "goal", "treasure", "object", "clue")


@dataclass
class _Entry:
    """A room's key while it is being written."""

    room: Room
    size: Size
    facts: Facts
    names: set[str]
    where: Whereabouts
    asides: list[str] = field(default_factory=list)
    """Sentences with no bullet of their own, which get one if the first paragraph is full."""
    colour: list[str] = field(default_factory=list)
    """Sentences that are left out if it is full."""

    def mark(self, look: Look) -> None:
        self.room.marks = list(dict.fromkeys([*self.room.marks, *look.marks]))


class RoomWriter:
    def __init__(self, prose: SharedProse, chooser: PlaceChooser, story: Story | None) -> None:
        self.prose = prose
        self.chooser = chooser
        self.creatures = Creatures(prose, story)
        self.things = Things(prose, story)
        self.readings = Readings(prose)
        self.names: set[str] = set()
        """Those that the region's rooms have so far, in lower case."""

    def leave_to_rosters(self, names: Sequence[str]) -> None:
        """What a roster lists turns up when it is rolled, and not in the key besides."""
        self.creatures.reserve(names)
        self.things.reserve(names)

    def write(self, room: Room, contents: Contents, size: Size, earlier: list[Room]) -> None:
        entry = _Entry(room, size, contents.facts, contents.names, Whereabouts(props=contents.props))
        if not contents.is_named:
            self.name(room, contents)
        for setting in contents.settings:
            self._location(entry, setting)
        entry.mark(Look(marks=contents.marks))
        for choice in contents.encounters:
            self._add(entry, "encounters", choice, self._encounter)
        for note in contents.notes:
            seen, text = self.prose.expand.together(note.seen, note.text)
            affects = REFERENCE.findall(text) if note.kind == "alarm" else note.affects
            changes = {"text": text, "seen": seen, "name": self.prose.expand(note.name)}
            room.details.append(
                note.model_copy(update={**changes, "affects": sorted({*affects} - {room.id})})
            )
        for choice in contents.objects:
            self._add(entry, "objects", choice, self._object)
        for key in contents.keys:
            bearer = entry.where.bearer
            where = phrase("found-carried", who=bearer) if bearer else phrase("found-spare")
            found = self.things.found(
                "key", key.name, "", [key.text], self.prose.expand.phrase(key.found) or where
            )
            affects = [room_id for room_id in REFERENCE.findall(found.text) if room_id != room.id]
            room.details.append(found.model_copy(update={"keep": True, "affects": affects}))
        entry.colour += map(self.prose.expand, contents.signs)
        if contents.hand and not self.prose.context.premise.authors_words_only:
            self._read_cards(entry, contents, contents.hand, earlier)
        if not (contents.bare or contents.brief) and self._is_thin(entry, contents):
            for look in self.chooser.dressing(room.glance):
                self._look(entry, look)
        if contents.settings and not room.glance:
            room.prompt = room.prompt or self.prose.prompt()
        if contents.is_of_story:
            _mark_treasure(room)
        _trim_first_paragraph(entry, contents.brief)

    def name(self, room: Room, contents: Contents) -> None:
        """Of two rooms with one name, the first to be named keeps it."""
        names = [self.prose.expand(setting.name) for setting in contents.settings if setting.name]
        if names:
            name = grammar.capital(grammar.listed([*names[:1], *map(grammar.common, names[1:])]))
            room.name = told_apart(self.prose.context, name, self.names, not contents.is_authored)
        elif contents.settings:
            room.name = phrase("room-unnamed", label=room.label)
        self.names.add(room.name.casefold())
        contents.is_named = bool(contents.settings)

    def _read_cards(self, entry: _Entry, contents: Contents, hand: Hand, earlier: list[Room]) -> None:
        looks = self.readings.remarkable(
            hand,
            lambda look: agree(facts_of_look(look), entry.facts),
            self.readings.suits_of(entry.room, contents.place),
        )
        omens = contents.omens
        if self.prose.context.premise.site is None:
            entry.colour += self.readings.ordinary(hand, 1 if contents.encounters or contents.signs else 2)
        else:
            # A site's room has words enough of its own, so beside its omens it gets only what stands out most.
            most = 1 if contents.brief or contents.notes or contents.encounters else _MOST_READINGS
            spare = max(most - len(omens), 0) * (len(contents.notes) < 2 and not contents.is_of_story)
            told = [look for look in looks if look.glance][:spare]
            looks = [*told, *(look for look in looks if not look.glance)]
        for look in looks:
            self._extra(entry, look)
        entry.room.details += self.readings.omens(omens, earlier)

    def _location(self, entry: _Entry, setting: Setting) -> None:
        room, choice = entry.room, setting.choice
        for look in setting.looks:
            (self._look if setting.name else self._extra)(entry, look)
        if element := choice.element:
            named = [] if element.marks else grammar.words_found("marks", f"{element.name}. {element.glance}")
            room.marks = list(dict.fromkeys([*element.marks, *room.marks, *named]))
            room.image, room.pin = room.image or element.image, room.pin or element.pin
        room.walls = (element and element.walls) or (setting.place and setting.place.walls) or room.walls
        room.tags = list(dict.fromkeys([*room.tags, *setting.tags]))
        if {"water", "pool", "stream"} & set(room.marks) and "wet" not in room.tags:
            room.tags.append("wet")
        if choice.random:
            room.prompt = "; ".join(filter(None, dict.fromkeys([room.prompt, choice.prompt])))
            if self._has_oddities(entry) and (oddity := self.things.any_oddity(room.tags)):
                self._extra(entry, oddity)
        if not (setting.place and setting.place.by_name):
            room.details += self._twist("locations", choice)

    def _has_oddities(self, entry: _Entry) -> bool:
        """In a site, Random is something that could be there, and no curiosity."""
        return entry.size != "tiny" and self.prose.context.premise.site is None

    def _look(self, entry: _Entry, look: Look) -> None:
        """A look that is part of the place itself."""
        room = entry.room
        glance, *texts = self.prose.expand.together(look.glance, *look.details)
        room.glance = " ".join(filter(None, [room.glance, glance]))
        features = sum(detail.kind == "feature" and not detail.seen for detail in room.details)
        room.details[features:features] = [Detail(text=text) for text in texts]
        entry.where.hiding += self.prose.stream.shuffled(look.hiding)
        entry.mark(look)

    def _extra(self, entry: _Entry, look: Look) -> None:
        entry.room.details += look_details(self.prose, look)
        entry.asides += [self.prose.expand(look.glance)] if look.glance and not look.details else []
        entry.mark(look)

    def _add(self, entry: _Entry, category: Category, choice: Choice, write: "Writer") -> None:
        if choice.is_ordinary or (choice.twist and not choice.element and not choice.random):
            choice.element = own_expected(self.prose.context, category, self.prose.picker)
        details = write(entry, choice)
        if details:
            is_unknown = is_undescribed(details[0]) and not choice.prompt
            details[0].prompt = self.prose.prompt() if is_unknown else choice.prompt
            details[0].keep = choice.is_needed
            is_told = OF_STORY in entry.room.tags and choice.gives_way
            twist = [] if is_told else self._twist(category, choice, details[0].kind == "trap")
            entry.room.details += [*details, *twist]

    def _encounter(self, entry: _Entry, choice: Choice) -> list[Detail]:
        tags, element = [*entry.room.tags, entry.room.zone], choice.element
        if element and not choice.role and not self.creatures.bestiary.is_known(element.name):
            if choice.is_usual and grammar.match_key(element.name) == "trap" and "flooded" in entry.facts:
                return []
            if trap := self.things.trap_for(element, tags, entry.names):
                entry.mark(Look(marks=trap.marks))
                return [
                    self.things.trap(trap, "" if grammar.match_key(element.name) == "trap" else element.name)
                ]
            if grammar.pattern("names-a-trap").search(element.name):
                return [] if choice.is_usual else [self.things.own_trap(element)]
            if event := self.creatures.event(element):
                return [event]
        if choice.gives_way and entry.facts & {"flooded", "deadly"}:
            return list(
                filter(None, [self.creatures.native(choice, tags, entry.size, "flooded" in entry.facts)])
            )
        detail = self.creatures.detail(choice, tags, entry.size, entry.names)
        if detail and choice.gives_way and detail.name in (it.name for it in entry.room.details):
            return []
        entry.where.bearer = entry.where.bearer or (self.creatures.bearer(detail) if detail else "")
        return [detail] if detail else []

    def _object(self, entry: _Entry, choice: Choice) -> list[Detail]:
        tags = entry.room.tags
        oddity = self.things.oddity_for(choice.element, tags) if choice.element and not choice.role else None
        if choice.random and choice.added is None and self._has_oddities(entry) and not entry.room.prompt:
            oddity = self.things.any_oddity(tags)
        if oddity:
            entry.mark(oddity)
            details = look_details(self.prose, oddity, "oddity")
            return [detail.model_copy(update={"name": oddity.name}) for detail in details]
        # What a reroll keeps is put where any room allows.
        where = Whereabouts() if choice.is_needed else entry.where
        return list(filter(None, [self.things.object(choice, tags, where, entry.names)]))

    def _twist(self, category: Category, choice: Choice, is_trap: bool = False) -> list[Detail]:
        if choice.twist is None or self.prose.context.premise.authors_words_only:
            return []
        texts = (plain() if is_trap else self.prose.theme).modifiers.get(choice.twist, {}).get(category)
        texts = texts or plain().modifiers[choice.twist]["objects"]
        return [Detail(kind=choice.twist, text=self.prose.expand(self.prose.picker.text(texts)))]

    def _is_thin(self, entry: _Entry, contents: Contents) -> bool:
        """A quiet room in the theme's own words gets one thing more to look at."""
        authored = any(choice.element and choice.element.glance for choice in contents.locations)
        seen = entry.asides or entry.colour or any(detail.seen for detail in entry.room.details)
        looks = sum(bool(look.glance) for setting in contents.settings for look in setting.looks)
        return not (authored or seen or looks > 1)


Writer = Callable[[_Entry, Choice], list[Detail]]


def _mark_treasure(room: Room) -> None:
    """A story's bullet with a price in it goes on the tracker, and earns experience."""
    for detail in room.details:
        if detail.kind == "feature" and (priced := _PRICED.match(detail.text)):
            detail.name, detail.value = priced.groups()


def _trim_first_paragraph(entry: _Entry, brief: bool) -> None:
    """Keep it short enough to read aloud. A sentence that does not fit opens its own bullet instead."""
    room = entry.room
    seen = [detail for detail in room.details if detail.seen]
    seen.sort(
        key=lambda detail: _FIRST_SEEN.index(detail.kind) if detail.kind in _FIRST_SEEN else len(_FIRST_SEEN)
    )
    for place, detail in reversed(list(enumerate(seen))):
        is_full = place >= _MOST_ADDED_SENTENCES or (place > 0 and len(room.first_look.split()) > _MOST_WORDS)
        if is_full and detail.kind not in _ALWAYS_SEEN:
            lead = re.match(r"(\*\*.+?\*\*):? *(.*)", detail.text, re.DOTALL)
            rest = grammar.capital(lead[2]) if lead and lead[1].endswith(":**") else detail.text
            detail.text, detail.seen = f"{detail.seen} {rest}", ""
    for aside in entry.asides:
        if not _say(room, aside):
            room.details.append(Detail(text=aside))
    for sentence in entry.colour:
        if not brief or len(f"{room.name} {_words(room)} {sentence}".split()) <= _BRIEF:
            _say(room, sentence)


def _words(room: Room) -> str:
    return " ".join([room.first_look, *(detail.text for detail in room.details)])


def _say(room: Room, sentence: str) -> bool:
    fits = len(f"{room.first_look} {sentence}".split()) <= _MOST_WORDS
    if fits:
        room.glance = f"{room.glance} {sentence}".strip()
    return fits
