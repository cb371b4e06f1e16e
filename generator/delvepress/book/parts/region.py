"""A region's chapter: its opening, its map and its key."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from delvepress.adventure.exits import in_key_order
from delvepress.adventure.model import Region
from delvepress.book import boxes
from delvepress.book.context import Book, Entry, Part, Section
from delvepress.book.parts.key import key_blocks
from delvepress.book.parts.maps import insets, map_pages, wants_insets
from delvepress.book.parts.opening import opening_blocks
from delvepress.book.references import anchor
from delvepress.maps.sheet import Frame

_SCREEN_GROUP = 6
_SCREEN_INSET = Frame(92, 70)
_COST_OF_A_ROOM_BEFORE_THE_MAP_MM = 12


def region_part(region_id: str) -> Part:
    def region(book: Book) -> Region:
        return next(region for region in book.adventure.regions if region.id == region_id)

    return Part(lambda book: _write(book, region(book)), lambda book: anchors_of(region(book)))


def anchors_of(region: Region) -> Iterator[str]:
    yield anchor("region", region.id)
    yield from (anchor("room", room.id) for room in region.rooms)
    yield from (anchor("table", roster.id) for roster in region.rosters)
    if region.wandering:
        yield anchor("table", region.wandering.id)


def _write(book: Book, region: Region) -> Section:
    book.references.chapter = region.id
    header = book.render("region/header.html", region=region)
    opening: list[Section] = book.once(("opening", region.id), lambda: opening_blocks(book, region))
    key: list[Section] = book.once(("key", region.id), lambda: key_blocks(book, region))
    book.references.chapter = None
    with_insets = wants_insets(book, region)
    blocks = opening + key
    if book.typesetter and not opening and region.rooms:
        page = book.typesetter.measure(Markup("<section>{}</section>").format(header))[0]
        header_mm = boxes.text_area(page).height - boxes.space_left(page).height + 6
        cut, maps, header = 0, map_pages(book, region, header, header_mm), Markup()
    else:
        cut = _place_for_map(book, header, opening, key) if book.typesetter else len(opening)
        maps = map_pages(book, region)
    after = [block.html for block in blocks[cut:]]
    if with_insets and not book.typesetter:
        after = _beside_insets(book, region, after)
    html = book.render(
        "parts/region.html",
        region=region,
        header=header,
        before=[block.html for block in blocks[:cut]],
        maps=maps.html,
        after=after,
        insets=with_insets,
    )
    entries = [entry for block in [*blocks[:cut], maps, *blocks[cut:]] for entry in block.entries]
    if region.rooms:
        first_room = next(at for at, entry in enumerate(entries) if entry.level == 3)
        entries.insert(first_room, Entry(book.words("key"), anchor("key", region.id), 2))
    return Section(
        html, (Entry(book.prose.inline(book.name_of(region)), anchor("region", region.id)), *entries)
    )


def _place_for_map(book: Book, header: Markup, opening: list[Section], key: list[Section]) -> int:
    """How many blocks go before the map, so that the page before it is full."""
    assert book.typesetter
    trial = [block.html for block in [*opening, *key[: 3 * book.shape.columns]]]
    pages = book.typesetter.measure(book.render("region/trial.html", header=header, blocks=trial))
    ends = {}
    for number, page in enumerate(pages):
        whole = boxes.text_area(page)
        for index, area in boxes.blocks(page, "data-block"):
            columns_left = round((whole.right - area.right) / area.width)
            gap = (whole.bottom - area.bottom + columns_left * whole.height) / book.shape.columns
            ends[int(index) + 1] = number, gap
    if len(opening) not in ends:
        return len(opening)
    last_page = ends[len(opening)][0]

    def waste(cut: int) -> float:
        early = sum(len(block.html) for block in opening[cut:]) / 25
        return ends[cut][1] + early + _COST_OF_A_ROOM_BEFORE_THE_MAP_MM * max(0, cut - len(opening))

    return min((cut for cut in ends if last_page - 1 <= ends[cut][0] <= last_page), key=waste)


def _beside_insets(book: Book, region: Region, blocks: Sequence[Markup]) -> list[Markup]:
    """On a screen there are no spreads, so every few rooms share a piece of map."""
    rooms = in_key_order(region)
    groups, start = [], 0
    for end in range(1, len(rooms) + 1):
        if end == len(rooms) or end - start == _SCREEN_GROUP or rooms[end].level != rooms[start].level:
            sheets = insets(book, rooms[start:end], _SCREEN_INSET)
            groups.append(book.render("region/group.html", blocks=blocks[start:end], sheets=sheets))
            start = end
    return groups + list(blocks[len(rooms) :])
