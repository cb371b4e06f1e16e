"""Exits in words."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from markupsafe import Markup

from delvepress.adventure.exits import Exit, Target
from delvepress.adventure.places import Link

if TYPE_CHECKING:
    from delvepress.book.context import Book


@dataclass(frozen=True)
class ExitLine:
    direction: Markup
    way: Markup
    to: Markup
    note: Markup
    """What the map cannot show: where the key is, or how the door is found."""
    told_here: bool
    """This is the end to give the note at, where there is space to give it only once."""
    repeats_note: bool


def exit_lines(book: "Book", room_id: str) -> list[ExitLine]:
    lines: list[ExitLine] = []
    last_note = Markup()
    for way in book.ways.exits(room_id):
        note = _note(book, way)
        lines.append(
            ExitLine(
                _direction(book, way),
                _way(book, way),
                _destination(book, way),
                note,
                not isinstance(way.way, Link)
                or way.way.from_ == room_id
                or not book.ways.room(way.way.from_),
                bool(note) and note == last_note,
            )
        )
        last_note = note or last_note
    return lines


def _direction(book: "Book", way: Exit) -> Markup:
    return book.words(way.direction) if way.direction else Markup()


def _way(book: "Book", way: Exit) -> Markup:
    words = book.words
    phrase = book.prose.inline(way.text) if way.text else words(way.kind)
    said = way.text.casefold().split()
    if way.climb and way.climb != way.direction and way.climb not in said:
        phrase = words(f"way-{way.climb}", way=phrase)
    if way.key and "locked" not in said:
        phrase = words("way-locked", way=phrase)
    if way.secret and "secret" not in said:
        phrase = words("way-secret", way=phrase)
    return phrase


def _destination(book: "Book", way: Exit) -> Markup:
    if not way.targets:
        return book.words(f"leads-{way.leads}")
    places = [_target(book, target) for target in way.targets]
    if way.also_outside:
        places.append(book.words("outside"))
    return book.words(f"leads-{way.leads}", rooms=Markup(", ").join(places))


def _target(book: "Book", target: Target) -> Markup:
    number = book.references.room(target.room)
    if target.secret or target.locked:
        return book.words("room-secret" if target.secret else "room-locked", room=number)
    return number


def _note(book: "Book", way: Exit) -> Markup:
    sentences = []
    if way.key:
        key = book.prose.inline(way.key.name)
        where = book.references.room(way.key_room) if way.key_room else None
        sentences.append(
            book.words("key-in", name=key, room=where) if where else book.words("key-is", name=key)
        )
    if way.note:
        sentences.append(book.prose.inline(way.note))
    return Markup(" ").join(sentences)
