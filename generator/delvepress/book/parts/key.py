"""The keyed rooms and passages of a region."""

from collections.abc import Sequence

from markupsafe import Markup

from delvepress.adventure.exits import in_key_order
from delvepress.adventure.model import Region
from delvepress.adventure.places import Room
from delvepress.book.context import Book, Entry, Section
from delvepress.book.exit_lines import exit_lines
from delvepress.book.references import anchor, label_of

_ROOM = "region/room.html"


def key_blocks(book: Book, region: Region, template: str = _ROOM, **values: object) -> list[Section]:
    """One block for each room in key order, then one for the passages that have something in them."""
    rooms = in_key_order(region)
    blocks = [room_block(book, region, rooms, at, template, **values) for at in range(len(rooms))]
    return [Section(html) for html in [*blocks, *after_the_rooms(book, region)]]


def room_block(
    book: Book, region: Region, rooms: Sequence[Room], at: int, template: str = _ROOM, **values: object
) -> Markup:
    room = rooms[at]
    firsts = book.once(("levels", region.id), lambda: {it.level: it.id for it in reversed(rooms)})
    return book.render(
        template,
        **values,
        room=room,
        region=region,
        exits=exit_lines(
            book, room.id, with_names=template == _ROOM and bool(region.premise and region.premise.site)
        ),
        opens_key=not at,
        zone=_zone_opened(book, region, rooms, at),
        level=level_name(book, region, room.level)
        if len(firsts) > 1 and firsts[room.level] == room.id
        else "",
    )


def _zone_opened(book: Book, region: Region, rooms: Sequence[Room], at: int) -> Markup:
    """The name of the room's zone, if the room before it is in another."""
    if len(region.zones) < 2 or (at and rooms[at - 1].zone == rooms[at].zone):
        return Markup()
    return book.prose.inline(
        next((zone.name or zone.id for zone in region.zones if zone.id == rooms[at].zone), "")
    )


def room_entry(book: Book, room: Room) -> Entry:
    return Entry(
        Markup("<b>{}</b> {}").format(label_of(room), book.prose.plain(room.name)), anchor("room", room.id), 3
    )


def after_the_rooms(book: Book, region: Region) -> list[Markup]:
    blocks = []
    if passages := [corridor for corridor in region.corridors if corridor.details]:
        blocks.append(book.render("region/passages.html", region=region, passages=passages))
    if region.notes:
        blocks.append(book.render("region/journal.html", region=region))
    return blocks


def level_name(book: Book, region: Region, level: int) -> Markup:
    return (
        book.prose.inline(region.levels[level])
        if level in region.levels
        else book.words("level", number=level)
    )
