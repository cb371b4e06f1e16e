"""What a referee reads before play: the situation, factions, rumours and wandering table."""

from collections.abc import Iterator
from itertools import groupby

from markupsafe import Markup

from delvepress.adventure.exits import in_key_order
from delvepress.adventure.model import Region
from delvepress.book.context import Book, Entry, Section
from delvepress.book.parts.history import history_blocks
from delvepress.book.parts.rosters import placed_rosters
from delvepress.book.references import anchor


def opening_blocks(book: Book, region: Region) -> list[Section]:
    return [*story_blocks(book, region), *table_blocks(book, region)]


def story_blocks(book: Book, region: Region) -> list[Section]:
    """What is read once, before play."""
    blocks, it = [], region.situation
    if region.intro or region.image:
        blocks.append(_block(book, region, "intro"))
    if it and any([it.was, it.wrong, it.now, it.hook, it.failure, it.rule]):
        blocks.append(_block(book, region, "situation", book.words("situation")))
    if it and (it.throughout or it.bounds or it.routine):
        blocks.append(_block(book, region, "overview", book.words("overview")))
    for name in ("factions", "endings", "rumours"):
        if it and getattr(it, name):
            blocks.append(_block(book, region, name, book.words(name)))
    if region.history:
        blocks += history_blocks(book, region)
    return blocks + placed_rosters(book, region, "story")


def table_blocks(book: Book, region: Region) -> list[Section]:
    """What is used all through play, and so faces the map."""
    blocks = [
        _block(book, region, name, book.words(name))
        for name in ("people", "countdown")
        if region.situation and getattr(region.situation, name)
    ]
    if table := region.wandering:
        blocks.append(
            _block(book, region, "wandering", book.prose.inline(table.title), anchor("table", table.id))
        )
    rosters = placed_rosters(book, region, "tables")
    # A roster takes most of a column. On a small page it goes last, so that it is what faces the map.
    return rosters + blocks if book.shape.columns > 1 else blocks + rosters


def record_blocks(book: Book, region: Region) -> list[Section]:
    """What only shows how the key was rolled, and so follows it."""
    return placed_rosters(book, region, "record")


def _block(book: Book, region: Region, name: str, heading: Markup | None = None, place: str = "") -> Section:
    turns = book.once(("turns", region.id), lambda: {it.id: n for n, it in enumerate(in_key_order(region))})

    def in_order(ids: list[str]) -> list[str]:
        return sorted(ids, key=lambda id_: turns.get(id_, len(turns)))

    def stretches(ids: list[str]) -> Iterator[tuple[str, str]]:
        """The first and last of each run of rooms that are numbered in turn."""
        numbered = {room.id for room in region.rooms if room.label.isdecimal()}
        for _, run in groupby(
            enumerate(ids), lambda it: turns[it[1]] - it[0] if it[1] in numbered else it[1]
        ):
            rooms = [id_ for _, id_ in run]
            yield rooms[0], rooms[-1]

    place = place or anchor(name, region.id)
    html = book.render(
        f"region/{name}.html", region=region, place=place, in_order=in_order, stretches=stretches
    )
    return Section(html, (Entry(heading, place, 2),) if heading else ())
