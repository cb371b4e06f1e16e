"""The map and key on one side of one sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from delvepress.book import boxes
from delvepress.book.context import Book, Part, Section
from delvepress.book.paper import PageShape, sheet_name
from delvepress.book.parts.credits import credit_lines
from delvepress.book.parts.key import key_blocks
from delvepress.book.parts.maps import sheets_of
from delvepress.book.parts.region import anchors_of
from delvepress.maps.sheet import Frame, MapSheet
from delvepress.problems import DelvepressError, Problem

STYLE = "compact"
_LEAST_MAP_MM = 62
_GOOD_MAP_MM = 105
_SIDE_MM = 64
_HOPELESS_CHARACTERS = 40_000


@dataclass(frozen=True)
class Shortfall:
    millimetres: float
    """How much deeper the sheet would have to be. Zero, if it is the map that will not go."""


def compact_key(book: Book) -> list[Markup]:
    blocks = []
    for region in book.adventure.regions:
        book.references.chapter = region.id
        blocks += [block.html for block in key_blocks(book, region, "compact/room.html")]
    book.references.chapter = None
    return blocks


def maps_in(book: Book, frame: Frame) -> list[MapSheet] | None:
    """Every level of every region, side by side in `frame`; nothing if any would have to be tiled."""
    for across in (1, 2, 3):
        share = Frame(frame.width_mm / across - 1, frame.height_mm)
        sheets = [sheet for region in book.adventure.regions for sheet in sheets_of(book, region, share)]
        if any(sheet.role == "tile" for sheet in sheets):
            return None
        if len(sheets) <= across:
            return sheets
    return None


def fill_sheet(book: Book, shape: PageShape, key: Sequence[Markup], story: bool) -> Markup | Shortfall:
    """The largest type, and the most of the opening, that leave the map its space."""
    assert book.typesetter
    if sum(map(len, key)) > _HOPELESS_CHARACTERS * 2:
        return Shortfall(shape.height * sum(map(len, key)) / _HOPELESS_CHARACTERS)
    tall = PageShape(shape.width, 2000, shape.top, 0, shape.inner, shape.outer)
    sizes = (14.0, 12.0) if book.options.large_print else (9.5, 8.0)
    tries = [(sizes[0], 2, _GOOD_MAP_MM), (sizes[1], 2, _GOOD_MAP_MM * 0.85), (sizes[1], 1, _LEAST_MAP_MM)]
    shortfall = Shortfall(0)
    for size, detail, least in tries:
        values = {"key": key, "size": size, "story": detail * story, "systems": credit_lines(book)}
        page = book.typesetter.measure(_sheet(book, [], 0, **values), tall)[0]
        depth = {name: area.height for name, area in boxes.blocks(page, "data-measure")}
        spare = shape.text.height_mm - depth["below"] - 2
        needed = max(least, depth["beside"])
        if spare < needed:
            shortfall = Shortfall(needed - spare)
            continue
        shortfall = Shortfall(0)
        sheets = maps_in(book, Frame(shape.text.width_mm - _SIDE_MM * story, spare - 1))
        if sheets is not None:
            return _sheet(book, sheets, spare, **values)
    return shortfall


def _sheet(book: Book, sheets: Sequence[MapSheet], height: float, **values: object) -> Markup:
    return book.render("compact/sheet.html", sheets=sheets, height=height, **values)


def cannot_fit(book: Book, shortfall: Shortfall, space: str, advice: str) -> DelvepressError:
    rooms = sum(len(region.rooms) for region in book.adventure.regions)
    size = 12 if book.options.large_print else 8
    why = (
        f"the text is about {max(1, round(shortfall.millimetres / 3.4 * 3))} lines too long"
        if shortfall.millimetres
        else "the map would be too small to read"
    )
    message = f"{rooms} rooms and their map do not fit {space} at {size} pt: {why}"
    return DelvepressError([Problem(message, book.report.source.at(("rooms",)), advice)])


def _write(book: Book) -> Section:
    book.use_style(STYLE)
    key = compact_key(book)
    if not book.typesetter:
        regions = book.adventure.regions
        sheets = [sheet for region in regions for sheet in sheets_of(book, region, Frame(130, 130))]
        return Section(_sheet(book, sheets, 0, key=key, size=0, story=2, systems=credit_lines(book)))
    sheet = fill_sheet(book, book.shape, key, story=True)
    if isinstance(sheet, Shortfall):
        space = f"one side of {sheet_name(book.options)}"
        raise cannot_fit(book, sheet, space, "Ask for fewer rooms, or print the referee's edition.")
    return Section(sheet)


def room_anchors(book: Book) -> list[str]:
    return [place for region in book.adventure.regions for place in anchors_of(region) if place[:4] == "room"]


ONEPAGE = Part(_write, room_anchors)
