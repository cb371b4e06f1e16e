"""What the cards say. A front is safe to show the players, and a back is for the referee."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from markupsafe import Markup

from delvepress.adventure.exits import in_key_order
from delvepress.adventure.model import Region
from delvepress.adventure.places import Room
from delvepress.book.context import Book, Part, Section
from delvepress.book.exit_lines import exit_lines
from delvepress.book.parts.credits import credit_lines
from delvepress.book.parts.tracker import short_name

STYLE = "cards"
_FINDS = ("treasure", "key", "goal")


@dataclass(frozen=True)
class Card:
    kind: str
    name: Markup
    front: Markup
    back: Markup
    region: Region
    room: Room | None = None
    is_key: bool = False


def cards_of(book: Book) -> list[Card]:
    """Rooms, then creatures, then treasure, and one for the title and credits."""
    book.use_style(STYLE)
    cards: list[Card] = []
    for region in book.adventure.regions:
        with book.references.within(region.id):
            cards += _cards(book, region)
    cards.sort(key=lambda card: ("room", "creature", "treasure").index(card.kind))
    title = [
        _card(book, "title", book.title, it, systems=credit_lines(book)) for it in book.adventure.regions[:1]
    ]
    return title + list({(card.front, card.back): card for card in cards}.values())


def _cards(book: Book, region: Region) -> Iterator[Card]:
    rooms = in_key_order(region)
    for room in rooms:
        yield _card(book, "room", room.name, region, room, exits=exit_lines(book, room.id))
        for detail in room.details:
            if detail.kind in _FINDS:
                card = _card(book, "treasure", short_name(book, detail), region, room, detail=detail)
                yield replace(card, is_key=detail.kind == "key")
    for creature in region.creatures:
        met = [
            room
            for room in rooms
            if any(
                it.kind == "creature" and it.name.casefold() == creature.name.casefold()
                for it in room.details
            )
        ]
        yield _card(book, "creature", creature.name, region, creature=creature, rooms=met)


def _card(
    book: Book, kind: str, name: str, region: Region, room: Room | None = None, **values: object
) -> Card:
    front, back = (
        book.render(f"cards/{kind}.html", face=face, name=name, region=region, room=room, **values)
        for face in ("front", "back")
    )
    return Card(kind, book.prose.inline(name), front, back, region, room)


CARDS = Part(lambda book: Section(book.render("cards/all.html", cards=cards_of(book))))
