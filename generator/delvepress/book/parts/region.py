"""A region's chapter: its opening, its map and its key."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from markupsafe import Markup

from delvepress.adventure.exits import in_key_order
from delvepress.adventure.model import Region
from delvepress.adventure.places import Room
from delvepress.adventure.story import Creature
from delvepress.book.context import Book, Entry, Part, Run, Section, piece
from delvepress.book.parts.key import after_the_rooms, key_blocks, room_block, room_entry
from delvepress.book.parts.maps import insets, map_pages, wants_insets
from delvepress.book.parts.opening import record_blocks, story_blocks, table_blocks
from delvepress.book.references import anchor
from delvepress.maps.sheet import Frame

_SCREEN_GROUP = 6
_SCREEN_INSET = Frame(92, 70)
_ROOMS_TO_A_RUN = 25
_MOST_SPARE_CREATURES = 6
_TEMPLATE = "parts/region.html"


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
    with book.references.within(region.id):
        header = book.render("region/header.html", region=region)
        story, tables = book.once(
            ("opening", region.id), lambda: (story_blocks(book, region), table_blocks(book, region))
        )
        records = record_blocks(book, region)
    entries = [Entry(book.prose.inline(book.name_of(region)), anchor("region", region.id))]
    entries += [entry for block in [*story, *tables] for entry in block.entries]
    if region.rooms:
        parts = ("map", "key") if region.map_kind.has_sheets else ("key",)
        entries += [Entry(book.words(name), anchor(name, region.id), 2) for name in parts]
        entries += [room_entry(book, room) for room in in_key_order(region)]
    entries += [entry for block in records for entry in block.entries]
    if book.typesetter and not book.runs_on:
        before = [piece("story", str(at), block.html) for at, block in enumerate(story)]
        before += [piece("table", str(at), block.html) for at, block in enumerate(tables)]
        return Section(entries=tuple(entries), runs=_runs(book, region, header, before))
    with book.references.within(region.id):
        after = [block.html for block in [*key_blocks(book, region), *records]]
    with_insets = wants_insets(book, region) and not book.runs_on
    html = book.render(
        _TEMPLATE,
        region=region,
        header=header,
        before=[block.html for block in [*story, *tables]],
        maps=Markup().join(map_pages(book, region)),
        after=_beside_insets(book, region, after) if with_insets else after,
        insets=with_insets,
    )
    return Section(html, tuple(entries))


def _runs(book: Book, region: Region, header: Markup, before: list[Markup]) -> tuple[Run, ...]:
    """The opening and the map, then the key in equal lengths. An author's own template is given it all at once."""
    rooms = in_key_order(region)

    def write(opens: bool, start: int, stop: int | None) -> Markup:
        maps = map_pages(book, region, 0 if before else _header_depth(book, region)) if opens else []
        return book.render(
            _TEMPLATE,
            region=region,
            header=piece("header", "", header) if opens else "",
            before=before * opens,
            maps=Markup().join(piece("map", str(at), page) for at, page in enumerate(maps)),
            after=[] if stop is None else _key_pieces(book, region, rooms, start, stop),
            insets=book.spec.insets,
        )

    run = partial(Run, form="chapter", region=region)
    if not rooms or book.templates.is_overridden(_TEMPLATE):
        return (run(partial(write, True, 0, len(rooms)), weight=len(rooms)),)
    count = math.ceil(len(rooms) / (_ROOMS_TO_A_RUN * book.shape.columns))
    cuts = [len(rooms) * at // count for at in range(count + 1)]
    return (
        run(partial(write, True, 0, None), weight=8 + len(rooms) // 5),
        *(
            run(partial(write, False, start, stop), ends_chapter=stop == len(rooms), weight=stop - start)
            for start, stop in pairwise(cuts)
        ),
    )


def _header_depth(book: Book, region: Region) -> float:
    """Enough for the title above a map. Should it take more, it gets a page to itself."""
    lines = math.ceil(len(book.name_of(region)) * 5.5 / book.shape.text.width_mm)
    return 14 + 10 * lines


def _key_pieces(book: Book, region: Region, rooms: Sequence[Room], start: int, stop: int) -> list[Markup]:
    with book.references.within(region.id):
        pieces = [
            piece("room", rooms[at].id, room_block(book, region, rooms, at)) for at in range(start, stop)
        ]
        if stop == len(rooms):
            pieces += [piece("passage", "", block) for block in after_the_rooms(book, region)]
            pieces += [piece("passage", "", block.html) for block in record_blocks(book, region)]
        spare = [it for it in _rolled_creatures(region) if book.stats.line(it[0])]
        turn = start // _ROOMS_TO_A_RUN * _MOST_SPARE_CREATURES % max(len(spare), 1)
        for creature, row in (spare[turn:] + spare[:turn])[:_MOST_SPARE_CREATURES]:
            html = book.render("region/wanderer.html", creature=creature, row=row)
            pieces.append(piece("spare", creature.name, html))
    return pieces


def _rolled_creatures(region: Region) -> Iterator[tuple[Creature, str]]:
    """Those that the dice may bring to any room; each with its row, if it is on a roster."""
    rolled = " ".join(map(" ".join, region.wandering.rows.values())).casefold() if region.wandering else ""
    rows = {
        step.creature: f"{roster.title} {number}"
        for roster in region.rosters
        for number, row in roster.rows.items()
        for step in row.steps
    }
    for creature in region.creatures:
        if creature.name in rows or creature.name.casefold() in rolled:
            yield creature, rows.get(creature.name, "")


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
