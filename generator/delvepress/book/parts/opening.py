"""What a referee reads before play: the situation, factions, rumours and wandering table."""

from markupsafe import Markup

from delvepress.adventure.exits import in_key_order
from delvepress.adventure.model import Region
from delvepress.book.context import Book, Entry, Section
from delvepress.book.parts.history import history_blocks
from delvepress.book.parts.rosters import roster_blocks
from delvepress.book.references import anchor


def opening_blocks(book: Book, region: Region) -> list[Section]:
    """In reading order. The map may come between any two."""
    blocks = []
    turns = {room.id: turn for turn, room in enumerate(in_key_order(region))}

    def in_order(ids: list[str]) -> list[str]:
        return sorted(ids, key=lambda id_: turns.get(id_, len(turns)))

    def add(template: str, heading: Markup | None = None, place: str = "") -> None:
        place = place or anchor(template.rpartition("/")[2], region.id)
        html = book.render(f"{template}.html", region=region, place=place, in_order=in_order)
        blocks.append(Section(html, (Entry(heading, place, 2),) if heading else ()))

    situation = region.situation
    if region.intro or region.image:
        add("region/intro")
    if situation and any([situation.was, situation.wrong, situation.now, situation.hook, situation.failure]):
        add("region/situation", book.words("situation"))
    if situation and situation.factions:
        add("region/factions", book.words("factions"))
    if situation and situation.rumours:
        add("region/rumours", book.words("rumours"))
    if region.history:
        blocks += history_blocks(book, region)
    if table := region.wandering:
        add("region/wandering", book.prose.inline(table.title), anchor("table", table.id))
    return blocks + roster_blocks(book, region)
