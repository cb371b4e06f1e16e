"""Exits in words."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from markupsafe import Markup

from delvepress.adventure.exits import Exit, Target
from delvepress.adventure.places import Link
from delvepress.book.context import Book
from delvepress.locales import phrase

_MOST_NAMED = 3


@dataclass(frozen=True)
class ExitLine:
    direction: Markup
    way: Markup
    to: Markup
    note: Markup
    """What the map cannot show: where the key is, or how the door is found."""
    lone_note: Markup
    """The same, where there is space to give a note at only one end of its way."""


def exit_lines(book: Book, room_id: str, with_names: bool = False) -> list[ExitLine]:
    """`with_names` gives the rooms beyond by name as well as by number."""
    ways = book.ways.exits(room_id)
    notes = _notes(book, ways)
    lone_notes = _notes(book, [way if _starts_in(book, way, room_id) else None for way in ways])
    return [
        ExitLine(_direction(book, way), _way(book, way), _destination(book, way, with_names), note, lone_note)
        for way, note, lone_note in zip(ways, notes, lone_notes, strict=True)
    ]


def _starts_in(book: Book, way: Exit, room_id: str) -> bool:
    return not isinstance(way.way, Link) or way.way.from_ == room_id or not book.ways.room(way.way.from_)


def _direction(book: Book, way: Exit) -> Markup:
    return book.words(way.direction) if way.direction else Markup()


def _way(book: Book, way: Exit) -> Markup:
    words = book.words
    phrase = book.prose.inline(way.text) if way.text else words(way.kind)
    said = way.text.casefold().split()
    if way.climb and way.climb != way.direction and words.text(f"word-{way.climb}") not in said:
        phrase = words(f"way-{way.climb}", way=phrase)
    for flag in way.flags:
        if words.text(f"word-{flag}") not in said:
            phrase = words(f"way-{flag}", way=phrase)
    return phrase


def _destination(book: Book, way: Exit, with_names: bool) -> Markup:
    if not way.targets:
        return book.words(f"leads-{way.leads}")
    places = [_target(book, target, with_names and len(way.targets) <= _MOST_NAMED) for target in way.targets]
    if way.also_outside:
        places.append(book.words("outside"))
    to = book.words(f"leads-{way.goes}", rooms=Markup(", ").join(places))
    return book.words("way-takes", to=to, travel=book.prose.inline(way.travel)) if way.travel else to


def _target(book: Book, target: Target, with_name: bool) -> Markup:
    room = target.room
    number = book.references.room(room)
    if with_name and room.name and room.name != phrase("room-unnamed", label=room.label):
        number = Markup("{}\u00a0{}").format(number, book.prose.plain(room.name))
    if target.secret or target.locked:
        return book.words("room-secret" if target.secret else "room-locked", room=number)
    return number


def _notes(book: Book, ways: Iterable[Exit | None]) -> Iterator[Markup]:
    """One for each way. A room tells of each lock in full only once."""
    told: list[Markup] = []
    for way in ways:
        if way is None or not (way.key or way.note):
            yield Markup()
            continue
        key = _key(book, way)
        note = Markup(" ").join(filter(None, [key, way.note and book.prose.inline(way.note)]))
        if told[-1:] == [note]:
            yield book.words("note-again")
        else:
            yield key if key and note in told else note
        told.append(note)


def _key(book: Book, way: Exit) -> Markup:
    if not way.key:
        return Markup()
    name = book.prose.inline(way.key.name)
    where = book.references.room(way.key_room) if way.key_room else None
    return book.words("key-in", name=name, room=where) if where else book.words("key-is", name=name)
