"""Ruled and squared paper, for a whole page or for what a chapter leaves of its last one."""

from markupsafe import Markup

from delvepress.book.context import Book, Part, Section
from delvepress.maps import svg

_HEADING_MM = 7
_LINE_MM = 6.5
_SQUARE_MM = 5


def paper(book: Book, height: float, squared: bool = False) -> Markup:
    """A heading and paper to write on, `height` millimetres deep in all."""
    step = _SQUARE_MM if squared else _LINE_MM
    width = book.shape.text.width_mm
    rows = int((height - _HEADING_MM * (1.5 if book.options.large_print else 1)) // step)
    margin = width % step / 2 if squared else 0
    lines = [f"M{margin:g} {row * step + 0.2:g}H{width - margin:g}" for row in range(not squared, rows + 1)]
    if squared:
        lines += [f"M{margin + column * step:g} .2v{rows * step}" for column in range(int(width // step) + 1)]
    ruling = svg.path("".join(lines), fill="none", stroke=book.map_style.grey(0.3), stroke_width=0.12)
    kind = "graph-paper" if squared else "notes"
    picture = svg.document(ruling, width, rows * step + 0.4, book.words.text(kind))
    return book.render("blocks/paper.html", kind=kind, url=book.pictures.drawing(picture))


def paper_page(book: Book, squared: bool = False) -> Markup:
    return book.render("parts/notes.html", paper=paper(book, book.shape.text.height_mm - 1, squared))


NOTES = Part(lambda book: Section(paper_page(book)))
GRAPH_PAPER = Part(lambda book: Section(paper_page(book, squared=True)))
