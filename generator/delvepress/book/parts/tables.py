"""The region sheets as they stand after the run, and the tables for rolling in play."""

from delvepress.adventure.tables import PrintedTable
from delvepress.book.context import Book, Entry, Part, Section
from delvepress.book.references import anchor


def _sheets(book: Book) -> Section:
    regions = [region for region in book.adventure.regions if region.sheet]
    if not regions:
        return Section()
    html = book.render("parts/sheets.html", regions=regions)
    return Section(html, (Entry(book.words("region-sheet"), "sheets"),))


def tables_of(book: Book) -> list[PrintedTable]:
    wanted = ("both", "kit" if book.options.edition == "kit" else "referee")
    return [table for table in book.adventure.tables if table.part in wanted]


def _tables(book: Book) -> Section:
    tables = tables_of(book)
    if not tables:
        return Section()
    return Section(book.render("parts/tables.html", tables=tables), (Entry(book.words("tables"), "tables"),))


SHEETS = Part(_sheets)
TABLES = Part(
    lambda book: book.once("tables", lambda: _tables(book)),
    lambda book: [anchor("table", table.id) for table in tables_of(book)],
)
