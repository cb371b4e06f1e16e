"""From HTML to finished pages.

The book is laid out once. Only then is it known which rooms share a spread and where a page has space to
spare, so insets and notes are laid out as a second, small document and printed over the first.
"""

from typing import Any

from markupsafe import Markup

from delvepress.book import boxes
from delvepress.book.context import Book
from delvepress.book.engine import Engine
from delvepress.book.paper import PageShape
from delvepress.book.parts import cover, notes
from delvepress.book.parts.maps import inset_frame, insets
from delvepress.book.stylesheet import faces, stylesheet

_LEAST_NOTES_MM = 40
_LEAST_ORNAMENT_MM = 46
_ABOVE_NOTES_MM = 5


class Typesetter:
    def __init__(self, book: Book) -> None:
        self._book = book
        self.engine = Engine(book.pictures.by_url, faces(book), book.report)

    def lay_out(self, body: Markup, css: str = "", shape: PageShape | None = None) -> Any:
        """A WeasyPrint document. `css` is added after the book's own."""
        book = self._book
        html = book.render("document.html", body=body, css="", screen=False)
        key = ("css", shape, *book.extra_styles)
        styles = book.once(key, lambda: stylesheet(book, False, shape))
        book.report.raise_errors()
        return self.engine.lay_out(html, styles, *filter(None, [css]))

    def measure(self, body: Markup, shape: PageShape | None = None) -> list[Any]:
        """The pages that `body` would make."""
        return list(self.lay_out(body, shape=shape).pages)

    def finish(self, document: Any) -> None:
        """Fill the strips left for insets, and the space that the contents and chapters leave empty."""
        pages = document.pages
        layers = [(page, items) for at, page in enumerate(pages) if (items := self._additions(pages, at))]
        if layers:
            body = self._book.render("blocks/layers.html", layers=[items for _, items in layers])
            for (page, _), layer in zip(layers, self.lay_out(body).pages, strict=False):
                boxes.lay_over(page, layer)

    def pad(self, document: Any, total: int, keep_last: bool) -> None:
        """Add notes and graph paper to make `total` pages, before the last page if that is the back cover."""
        missing, at = total - len(document.pages), len(document.pages) - keep_last
        if missing > 0:
            body = Markup().join(notes.paper_page(self._book, squared=bool(n % 2)) for n in range(missing))
            side = "left" if at % 2 else "right"
            css = f"html{{break-before:{side}}} @page:first{{counter-reset:page {at + 1}}}"
            document.pages[at:at] = self.lay_out(body, css).pages[:missing]

    def _additions(self, pages: list[Any], at: int) -> list[tuple[boxes.Area, Markup]]:
        book, page = self._book, pages[at]
        text, items = boxes.text_area(page), []
        if boxes.page_name(page).startswith("key") and text.top > book.shape.top + book.shape.inset / 2:
            strip = boxes.Area(text.left, book.shape.top, text.width, inset_frame(book).height_mm)
            items.append((strip, self._inset(pages, at, strip)))
        space = boxes.space_left(page)
        if space.height >= _LEAST_NOTES_MM and boxes.blocks(page, "data-fill"):
            depth = space.height - _ABOVE_NOTES_MM
            area = boxes.Area(space.left, space.top + _ABOVE_NOTES_MM, space.width, depth)
            items.append((area, notes.paper(book, depth)))
        elif space.height >= _LEAST_ORNAMENT_MM and boxes.blocks(page, "data-ornament"):
            depth = min(space.height - 2 * _ABOVE_NOTES_MM, space.width * 0.7)
            area = boxes.Area(space.left, space.bottom - (space.height + depth) / 2 + 3, space.width, depth)
            items.append((area, book.render("blocks/ornament.html", art=cover.art(book), height=depth)))
        return items

    def _inset(self, pages: list[Any], at: int, strip: boxes.Area) -> Markup:
        """The map of the rooms on this page, and on the facing one unless that has its own."""
        book = self._book
        spread = pages[at : at + (1 if book.shape.columns > 1 else 2)]
        keyed = [page for page in spread if boxes.page_name(page).startswith("key")]
        ids = dict.fromkeys(room for page in keyed for room, _ in boxes.blocks(page, "data-room"))
        rooms = [room for room_id in ids if (room := book.ways.room(room_id))]
        passages = (passage for passage, _ in boxes.blocks(pages[at], "data-passage"))
        rooms = rooms or [near.room for passage in passages for near in book.ways.rooms_near(passage)[:2]]
        if sheets := insets(book, rooms, inset_frame(book)) if rooms else []:
            return book.render("region/insets.html", sheets=sheets, height=strip.height)
        return notes.paper(book, strip.height)
