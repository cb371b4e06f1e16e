"""Everything that the parts of one edition print from."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Protocol

from markupsafe import Markup

from delvepress.adventure.exits import Ways
from delvepress.adventure.mentions import with_names
from delvepress.adventure.model import Adventure, Region
from delvepress.adventure.prompts import with_needed_prompts
from delvepress.book.card_faces import card_face
from delvepress.book.column_widths import is_tall, table_shares, word_rows
from delvepress.book.filler import Filler
from delvepress.book.markdown import WIDE_TABLE, Prose, capital, stop
from delvepress.book.options import Options
from delvepress.book.paper import PageShape, page_shape
from delvepress.book.pictures import Pictures
from delvepress.book.references import References, anchor, label_of
from delvepress.book.stats import Stats, game_credits, played_with
from delvepress.book.templating import Templates
from delvepress.book.words import Words
from delvepress.grammar import mid_sentence
from delvepress.maps.atlas import Atlas
from delvepress.maps.style import MapStyle
from delvepress.maps.words import Words as MapWords
from delvepress.problems import DelvepressError, Position, Report, SourceMap
from delvepress.source import decoding
from delvepress.source.paths import as_shown, inside

MARKED_KINDS = ("creature", "trap", "treasure", "clue", "secret", "key", "goal", "omen")
"""The kinds of detail that have a symbol of their own in styles/key.css."""


@dataclass(frozen=True)
class Entry:
    """A line of the contents. `anchor` is the id of an element in the part's HTML."""

    title: Markup
    anchor: str
    level: int = 1


@dataclass(frozen=True)
class Run:
    """Pages that are set without regard to those around them."""

    write: Callable[[], Markup]
    """Called late, perhaps in another process."""
    form: Literal["flow", "chapter", "handouts"] = "flow"
    """All but `flow` are made of pieces."""
    region: Region | None = None
    ends_chapter: bool = True
    weight: int = 10
    """About how many rooms would take as long to set."""
    usual_pages: int = 0
    """A guess that lets the runs after it be begun."""
    can_wait: bool = False
    """Its `usual_pages` is as good as sure, so it may be set last."""
    side: Literal["left", "right"] | None = None
    """Where a flow must start. CSS cannot ask this for the first page of a run."""

    @classmethod
    def of(cls, html: Markup, usual_pages: int = 0) -> "Run":
        return cls(lambda: html, weight=len(html) // 1200, usual_pages=usual_pages)


def piece(role: str, name: str, html: Markup) -> Markup:
    """Something to be set by itself and put whole on a page. makeup/packing.py has the roles."""
    return Markup('<div class="piece {0}-piece" data-piece="{0} {1}">{2}</div>').format(role, name, html)


@dataclass(frozen=True)
class Section:
    """What a part prints: HTML that flows on from the part before or, in a PDF, runs of its own."""

    html: Markup = field(default_factory=Markup)
    entries: tuple[Entry, ...] = ()
    runs: tuple[Run, ...] = ()


@dataclass(frozen=True)
class Part:
    write: Callable[["Book"], Section]
    anchors: Callable[["Book"], Iterable[str]] = lambda book: ()
    """What it will print that text may refer to. This is asked before any part is written."""
    last: bool = False
    """Write it after the others, when the book's outline is known."""


class PageMeasurer(Protocol):
    def measure(self, body: Markup, shape: PageShape | None = None) -> list[Any]:
        """The pages that `body` would make, or none if that cannot be told."""


def _systems_used(adventure: Adventure) -> list[str]:
    """For the credits: those that laid a region out, and those that left their mark by stocking it."""
    names: list[str] = []
    for region in adventure.regions:
        names += [region.system] + ["crafter"] * bool(region.sheet) + ["nodes"] * bool(region.rosters)
        names += ["cards"] * any(room.hand for room in region.rooms)
    return list(dict.fromkeys(names))


class Book:
    def __init__(self, adventure: Adventure, options: Options, players: bool = False) -> None:
        source = adventure.report.source
        self.report = Report(
            SourceMap(source.file, source.paths, dict(source.texts)),
            list(adventure.report.problems),
            list(adventure.report.notes),
        )
        self.options, self.players = options, players
        self.folder, self.spec = adventure.folder, adventure.book
        self.systems = _systems_used(adventure)
        self.shape = page_shape(options)
        self.words = Words(self.file(self.spec.words) if self.spec.words else None, self.report)
        self.map_style = MapStyle(
            options.style, self.spec.spot, options.large_print, words=MapWords(self.words.text)
        )
        self.atlas = Atlas(with_needed_prompts(adventure), self.map_style, players=players)
        self.report.include(adventure.report)  # Drawing finds faults of its own.
        self.adventure: Adventure = self.atlas.adventure
        self.ways = Ways(self.adventure)
        self.pictures = Pictures(self.folder, self.report)
        self.filler = Filler(self.spec.filler, self.pictures, self.words, self.report)
        self.stats = Stats(self.adventure, self.report)
        quotes = self.words.text("quotes")
        quotes = quotes if len(quotes) == 4 else "“”‘’"
        self.references = References(self.adventure, self.ways, self.words, self.report, Prose().inline)
        self.prose = Prose(self.references, self.image, quotes, self._with_room_names, self._line_length())
        self.templates = Templates(self._template_folder())
        self.templates.environment.globals.update(self._template_globals())
        self.templates.environment.filters.update(
            md=self.prose.block, inline=self.prose.inline, item=self.prose.item, plain=self.prose.plain
        )
        self.templates.environment.filters.update(
            paged=lambda text: self.references.with_pages(self.prose.item, text),
            chapter=lambda text: self.prose.block(text, top=1),
            running=self.running,
            capital=capital,
            stop=stop,
            sentence=lambda html: stop(capital(html)),
            mid_sentence=mid_sentence,
        )
        self.typesetter: PageMeasurer | None = None
        """Set while pages are being made, so that a part can measure. The HTML file is made without."""
        self.runs_on = False
        """Save pages by letting rooms run over them, with no pieces of map."""
        self.outline: list[Entry] = []
        self.extra_styles: list[str] = []
        self.notes: list[str] = []
        """What to tell whoever prints it."""
        self._remembered: dict[object, Any] = {}

    @property
    def title(self) -> str:
        regions = self.adventure.regions
        return self.adventure.title or (regions and regions[0].name) or self.words.text("untitled")

    def name_of(self, region: Region) -> str:
        return region.name or (self.title if len(self.adventure.regions) == 1 else region.id)

    def running(self, title: str) -> str:
        """A title cut short enough for the foot of a page."""
        words, most = (
            self.prose.plain(title),
            int(self.shape.text.width_mm / (3.4 if self.options.large_print else 2.3)),
        )
        return words if len(words) <= most else words[:most].rstrip() + "…"

    def render(self, template: str, /, **values: object) -> Markup:
        return self.templates.render(template, **values)

    def once(self, key: object, make: Callable[[], Any]) -> Any:
        """What `make` gives, kept so that the PDF and the HTML file share the work."""
        if key not in self._remembered:
            self._remembered[key] = make()
        return self._remembered[key]

    def use_style(self, name: str) -> str:
        """Add styles/NAME.css to this edition."""
        if name.isidentifier() and name not in self.extra_styles:
            self.extra_styles.append(name)
        return ""

    def file(self, typed: str, directory: bool = False) -> Path | None:
        """A file of the author's, or nothing if it is reported as missing or out of bounds."""
        try:
            return inside(self.folder, typed, directory=directory)
        except DelvepressError as error:
            for problem in error.problems:
                self.report.error(problem.message, typed, problem.hint)
            return None

    def read_text(self, typed: str) -> str:
        """An author's text file, or nothing if it is reported as bad. A warning can then name its line."""
        path = self.file(typed)
        if path is None:
            return ""
        try:
            text = decoding.read_text(path, self.report)
        except DelvepressError as error:
            self.report.add(*error.problems)
            return ""
        shown = as_shown(self.folder, path)
        for number, line in enumerate(text.splitlines(), 1):
            self.report.source.texts.setdefault(line, Position(shown, number))
        return text

    def image(self, typed: str, alt: str = "") -> Markup:
        url = self.pictures.image(typed)
        alt = alt or self.words.text("illustration")
        return Markup('<img src="{}" class="art" alt="{}">').format(url, alt) if url else Markup()

    def _with_room_names(self, text: str) -> str:
        """A room's number stays on the same line as its name."""
        return with_names(text, self.ways).replace(" (<@", "\u00a0(<@")

    def _line_length(self) -> float:
        """How many characters of table type a column of text holds."""
        return self.shape.text.width_mm / self.shape.columns / (2.05 if self.options.large_print else 1.37)

    def _template_folder(self) -> Path | None:
        if not self.spec.templates:
            return None
        folder = self.file(self.spec.templates, directory=True)
        if folder and not folder.is_dir():
            self.report.error(f"{self.spec.templates} is not a folder", ("book", "templates"))
        return folder

    def _template_globals(self) -> dict[str, object]:
        """Only data and functions: a template never gets the Book itself."""
        size = 12.8 if self.options.large_print else 8.1
        return {
            "adventure": self.adventure,
            "spec": self.spec,
            "title": self.title,
            "page": self.shape,
            "look": self.options.style,
            "edition": self.options.edition,
            "type_size": size,
            "word_rows": lambda words: word_rows(words, self.shape.text.width_mm, size),
            "column_widths": lambda table: table_shares(table, self._line_length()),
            "is_tall": lambda cells, widths: is_tall(cells, widths, self._line_length()),
            "marked_kinds": MARKED_KINDS,
            "wide_table": WIDE_TABLE,
            "t": self.words.__call__,
            "count": self.words.count,
            "anchor": anchor,
            "label": label_of,
            "ref": self.references.__call__,
            "name_of": self.name_of,
            "image": self.image,
            "drawing": self.pictures.drawing,
            "stat_line": self.stats.line,
            "stat_block": self.stats.block,
            "with_stats": self.stats.in_rows,
            "played_with": played_with(self.adventure),
            "game_credits": game_credits(self.adventure),
            "creature_named": self.stats.creature,
            "card_face": lambda code: card_face(code, self.words),
            "linked": lambda place: place in self.references.printed,
            "use_style": self.use_style,
        }
