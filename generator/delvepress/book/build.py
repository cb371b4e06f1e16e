"""From an Adventure to files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from pathlib import Path
from typing import cast

from delvepress.adventure.model import Adventure
from delvepress.book.context import Book
from delvepress.book.editions import EDITIONS
from delvepress.book.engine import NoPangoError, load_ahead
from delvepress.book.options import Options, names_in, printer_of, require
from delvepress.book.printing import Printed, make_pdfs
from delvepress.book.screen import make_html
from delvepress.book.templating import compile_ahead
from delvepress.files import write_files
from delvepress.problems import DelvepressError, Problem, UsageError
from delvepress.source.book import Paper, Style
from delvepress.source.language import in_its_language
from delvepress.source.load import collector_paused
from delvepress.source.printers import Binding, Printer, load_printer

_LOADED_LATE = (
    "delvepress.book.binding.bind",
    "multiprocessing.connection",
    "multiprocessing.sharedctypes",
    "uharfbuzz",
)


@dataclass(frozen=True)
class BuildResult:
    files: list[Path] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    """Those from reading and assembly as well as from printing."""
    notes: list[str] = field(default_factory=list)
    """What to tell whoever prints it."""
    advice: list[Problem] = field(default_factory=list)
    """Notes about the author's files, which never fail a strict build."""


@in_its_language
def build_book(
    adventure: Adventure,
    out: Path | str = "build",
    *,
    name: str | None = None,
    formats: str | Sequence[str] = ("pdf", "html"),
    paper: str | None = None,
    style: str | None = None,
    large_print: bool | None = None,
    edition: str = "referee",
    impose: str | None = None,
    flip: str = "short",
    manual_duplex: bool = False,
    signature: int | None = None,
    creep: float = 0.1,
    press: bool = False,
    printer: str | None = None,
    binding: str | None = None,
    stock: str | float | None = None,
    greyscale: bool = False,
    separate_cover: bool = False,
    strict: bool = False,
) -> BuildResult:
    """Print one edition into the folder `out`. Nothing is written unless all of it can be.

    `paper`, `style`, `large_print` and `printer` override the adventure's `book:` section. `printer` implies `press`.
    """
    require("edition", edition.lower(), EDITIONS)
    options = Options(
        paper=cast(Paper, (paper or adventure.book.paper).lower()),
        style=cast(Style, (style or adventure.book.style).lower()),
        large_print=adventure.book.large_print if large_print is None else large_print,
        edition=edition.lower(),
        formats=names_in(formats),
        impose=impose and impose.lower(),
        flip=flip.lower(),
        manual_duplex=manual_duplex,
        signature=signature,
        creep=creep,
        press=press or bool(printer),
        printer=_printer_named(printer, adventure) if printer else None if impose else printer_of(adventure),
        binding=cast(Binding, binding.lower()) if binding else None,
        stock=None if stock in (None, "") else str(stock),
        greyscale=greyscale,
        separate_cover=separate_cover,
    )
    book = Book(adventure, options, EDITIONS[options.edition].players)
    # Layout makes millions of objects that all stay alive, and the collector would walk them again and again.
    with collector_paused():
        printed = _print(book)
        if printer and "-press.pdf" in printed.files and not options.is_loose:
            printed.files["-download.pdf"] = _download_to_match(book, adventure)
    book.report.raise_errors()
    if strict and book.report.warnings:
        raise DelvepressError(replace(warning, severity="error") for warning in book.report.warnings)
    stem = (name or adventure.stem) + ("" if options.edition == "referee" else f"-{options.edition}")
    files = write_files({Path(out) / f"{stem}{ending}": data for ending, data in printed.files.items()})
    return BuildResult(files, book.report.warnings, printed.notes, book.report.notes)


def _printer_named(typed: str, adventure: Adventure) -> Printer:
    try:
        return load_printer(typed, adventure.folder, adventure.report)
    except DelvepressError as error:
        if any(problem.position for problem in error.problems):
            raise
        raise UsageError(error.problems) from None


def _download_to_match(book: Book, adventure: Adventure) -> bytes | str:
    """The ordinary PDF, with the pages of the printed book."""
    options = replace(book.options, press=False, binding=None, stock=None, greyscale=False)
    twin = Book(adventure, options, book.players)
    pdf = make_pdfs(twin).files[".pdf"]
    book.report.add(*twin.report.problems)
    return pdf


def warm_up(pdf: bool) -> Iterator[object]:
    """Load now what a build would otherwise load as it goes, in steps that may be left off after any one."""
    if pdf:
        load_ahead()
        yield from map(import_module, _LOADED_LATE)
    yield from compile_ahead()


def _print(book: Book) -> Printed:
    printed, wants_html = Printed(), "html" in book.options.formats and book.options.impose != "zine"
    if "pdf" in book.options.formats:
        try:
            printed = make_pdfs(book)
        except NoPangoError as error:
            from delvepress.book.browser.fallback import without_pango

            printed = without_pango(book, error.problems[0])
            wants_html = wants_html or not printed.files
    if wants_html:
        printed.files[".html"] = make_html(book)
    return printed
