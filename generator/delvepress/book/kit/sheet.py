"""A region sheet that fills its page, ready to play."""

from markupsafe import Markup

from delvepress.adventure.tables import RegionSheet
from delvepress.book import boxes
from delvepress.book.context import Book

STYLE = "kit"
_KINDS = ("locations", "encounters", "objects")
_SPARE_LINES = 3
_LINES = 20
_MOST_PADDING_MM = 4


def sheet_page(
    book: Book,
    name: str = "",
    sheet: RegionSheet | None = None,
    place: str = "sheet",
    fields: str | None = None,
) -> Markup:
    """With `fields`, every space is a form field whose name starts with that."""
    book.use_style(STYLE)
    lists = {
        kind: [entry for entry in getattr(sheet or RegionSheet(), kind).entries if not entry.added]
        for kind in _KINDS
    }
    longest = max(map(len, lists.values()))

    def render(lines: int, padding: float) -> Markup:
        values = {"name": name, "lists": lists, "place": place, "fields": fields}
        return book.render("kit/sheet.html", lines=lines, padding=padding, **values)

    usual = _LINES * 3 // 5 if book.options.large_print and not book.shape.large else _LINES
    roomy = max(longest + _SPARE_LINES, usual)
    if not book.typesetter:
        return render(roomy, 0.6)
    for lines in (roomy, max(longest, 1)):
        pages = book.typesetter.measure(render(lines, 0))
        if len(pages) == 1:
            spare = max(boxes.space_left(pages[0]).height - 2, 0)
            return render(lines, int(100 * min(spare / lines / 2, _MOST_PADDING_MM)) / 100)
    return render(roomy, 0)


def titled(book: Book, key: str, region: str) -> Markup:
    """A heading, with the region's name if there are several."""
    several = len(book.adventure.regions) > 1
    return Markup("{}: {}").format(book.words(key), book.prose.inline(region)) if several else book.words(key)
