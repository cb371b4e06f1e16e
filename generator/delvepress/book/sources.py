"""The author's text files, read so that a warning can name the line that caused it."""

from typing import TYPE_CHECKING

from delvepress.problems import DelvepressError, Position
from delvepress.source import decoding
from delvepress.source.paths import as_shown

if TYPE_CHECKING:
    from delvepress.book.context import Book


def read_text(book: "Book", typed: str) -> str:
    """The file's text, or nothing if it is reported as bad."""
    path = book.file(typed)
    if path is None:
        return ""
    try:
        text = decoding.read_text(path)
    except DelvepressError as error:
        book.report.add(*error.problems)
        return ""
    shown = as_shown(book.folder, path)
    for number, line in enumerate(text.splitlines(), 1):
        book.report.source.texts.setdefault(line, Position(shown, number))
    return text
