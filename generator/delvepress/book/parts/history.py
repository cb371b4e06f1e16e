"""A world's chronicle: each age beside its small map, and then the ages still to come."""

from itertools import accumulate

from delvepress.adventure.chronicle import numbered_once
from delvepress.adventure.model import Region
from delvepress.book.context import Book, Entry, Section
from delvepress.book.references import anchor
from delvepress.maps.sheet import Frame

_PLATE_MM = 55
"""Four ages fit on an A5 page."""
_NARROWEST_TEXT_MM = 50
_LETTERS_BESIDE = 340


def _kept(paragraphs: list[str]) -> int:
    """How many paragraphs it takes to reach the foot of the small map."""
    return 1 + sum(length < _LETTERS_BESIDE for length in accumulate(map(len, paragraphs)))


def history_blocks(book: Book, region: Region) -> list[Section]:
    """A block for each age, so that the large map can come between any two."""
    from delvepress.maps.section.draw import draw_legend, draw_section

    book.use_style("ages")
    column = book.shape.text.width_mm / book.shape.columns - 4 * (book.shape.columns - 1)
    beside = column - _PLATE_MM >= _NARROWEST_TEXT_MM and not book.options.large_print
    frame = Frame(_PLATE_MM if beside else column, _PLATE_MM)
    present = region.section.present if region.section else None
    plates = {plate.age for plate in region.section.plates} if region.section else set()
    blocks: list[Section] = []
    for age in region.history:
        heading = "future" if present is not None and age.age == present + 1 else "" if blocks else "history"
        place = anchor(heading, region.id)
        paragraphs = numbered_once(age, book.ways)
        html = book.render(
            "ages/history.html",
            age=age,
            paragraphs=paragraphs,
            kept=_kept(paragraphs) if beside else 1,
            heading=heading,
            place=place,
            present=present,
            beside=beside,
            sheet=draw_section(region, frame, book.map_style, age.age) if age.age in plates else None,
            legend=draw_legend(region, Frame(column, 20), book.map_style) if plates and not blocks else None,
        )
        blocks.append(Section(html, (Entry(book.words(heading), place, 2),) if heading else ()))
    return blocks
