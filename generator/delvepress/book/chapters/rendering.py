"""From a chapter's tokens to HTML."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

from markdown_it.presets import commonmark
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import OptionsDict
from markupsafe import Markup

from delvepress.book.chapters.figures import is_plate, picture, placing_of
from delvepress.book.chapters.links import link_tags
from delvepress.book.chapters.reading import Chapter
from delvepress.book.context import Book, Entry
from delvepress.book.markdown import RULES, WIDE_TABLE
from delvepress.book.references import anchor

_LINES_KEPT_WHOLE = 18
_UNLINKED = re.compile(r"</?a\b[^>]*>")
_TICKS = {True: "☑", False: "☐"}


class Renderer(RendererHTML):
    """Each method that is named after a kind of token renders it."""

    def __init__(self, book: Book, chapter: Chapter, top: int = 1) -> None:
        self._book, self._chapter, self._env = book, chapter, {**book.prose.env, "top": top}
        self._link_ends: list[Markup] = []
        self._entries: list[Entry] = []
        super().__init__()
        shared = {name: rule.__get__(self) for name, rule in RULES.items() if name not in vars(Renderer)}
        self.rules |= shared

    def image(self, tokens: Sequence[Token], at: int, *_: Any) -> str:
        return str(
            picture(self._book, self._chapter.manuscript, tokens[at], posixpath.dirname(self._chapter.typed))
        )

    def figure(self, tokens: Sequence[Token], at: int, *_: Any) -> str:
        return self.image(tokens, at) + "\n"

    def link_open(self, tokens: Sequence[Token], at: int, *_: Any) -> str:
        within = takewhile(
            lambda token: token.type != "link_close", (tokens[n] for n in range(at, len(tokens)))
        )
        start, end = link_tags(self._book, self._chapter, tokens[at], "".join(it.content for it in within))
        self._link_ends.append(end)
        return str(start)

    def link_close(self, *_: Any) -> str:
        return str(self._link_ends.pop())

    def heading_open(self, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
        token, place = tokens[at], tokens[at].meta.get("place")
        if not place:
            return str(RULES["heading_open"](self, tokens, at, options, env))
        if token.tag not in ("h1", "h2"):
            return f'<{token.tag} id="{place}">'
        bare = [
            it for it in tokens[at + 1].children or () if not it.type.startswith(("link", "image", "foot"))
        ]
        title = Markup(_UNLINKED.sub("", self.renderInline(bare, options, env)).strip())
        self._entries.append(Entry(title, place, int(token.tag[1])))
        running = self._book.running(title.striptags())
        return str(Markup('<{} id="{}" data-running="{}">').format(token.tag, place, running))

    def list_item_open(self, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
        tick = _TICKS.get(tokens[at].meta.get("checked"))  # type: ignore[arg-type]
        if tick and not tokens[at].info:
            return f"""<li style="list-style-type:'{tick}\u00a0'">"""
        return str(RULES["list_item_open"](self, tokens, at, options, env)) + (f"{tick} " if tick else "")

    def box_open(self, tokens: Sequence[Token], at: int, *_: Any) -> str:
        box, line = tokens[at].meta["box"], self._env["line"]
        lines = sum(
            1 + len(token.content) // line for token in _block_at(tokens, at) if token.type == "inline"
        )
        kinds = ["boxed" * bool(box.kind), box.kind, box.placing.place and f"set-{box.placing.place}"]
        kinds.append("short" * (lines <= _LINES_KEPT_WHOLE))
        width = f' style="width:{box.placing.width}"' * bool(box.placing.width)
        return f'<div class="{" ".join(filter(None, kinds))}"{width}>\n'

    def box_close(self, *_: Any) -> str:
        return "</div>\n"

    def page_break(self, *_: Any) -> str:
        return '<div class="page-break"></div>\n'

    def column_break(self, *_: Any) -> str:
        return '<div class="column-break"></div>\n' * (self._book.shape.columns > 1)

    def footnote_ref(self, tokens: Sequence[Token], at: int, *_: Any) -> str:
        number = tokens[at].meta["id"] + 1
        return f'<sup class="footnote-mark"><a href="#{self._note(number)}">{number}</a></sup>'

    def footnote_open(self, tokens: Sequence[Token], at: int, *_: Any) -> str:
        return f'<li id="{self._note(tokens[at].meta["id"] + 1)}">'

    def footnote_close(self, *_: Any) -> str:
        return "</li>\n"

    def footnote_block_open(self, *_: Any) -> str:
        return '<ol class="footnotes">\n'

    def footnote_block_close(self, *_: Any) -> str:
        return "</ol>\n"

    def name(self, *_: Any) -> str:
        return ""

    footnote_anchor = name

    def _note(self, number: int) -> str:
        return anchor("note", f"{self._chapter.typed}-{number}")


def rendered(book: Book, chapter: Chapter, top: int = 1) -> tuple[list[tuple[Markup, bool]], list[Entry]]:
    """Stretches of HTML, each with whether it goes across the columns; and the lines for the contents."""
    renderer, options = Renderer(book, chapter, top), OptionsDict(commonmark.make()["options"])
    stretches: list[tuple[list[Token], bool]] = []
    for block in _top_blocks(chapter.tokens):
        across = _goes_across(block)
        if stretches and not across and not stretches[-1][1]:
            stretches[-1][0].extend(block)
        elif across and block[0].type != "page_break" and block[0].tag != "h1" and stretches:
            stretches.append((_take_heading(*stretches[-1], block) + block, True))
        else:
            stretches.append((block, across))
    htmls = [
        (Markup(renderer.render(tokens, options, renderer._env)), across) for tokens, across in stretches
    ]
    return [(html, across) for html, across in htmls if html.strip()], renderer._entries


def _take_heading(before: list[Token], is_across: bool, block: list[Token]) -> list[Token]:
    """A heading goes across the page with the table or box that it heads."""
    if is_across or is_plate(block[0]) or before[-1].type != "heading_close":
        return []
    heading, before[-3:] = before[-3:], []
    return heading


def _block_at(tokens: Sequence[Token], at: int) -> Iterator[Token]:
    depth = 0
    for index in range(at, len(tokens)):
        yield tokens[index]
        if not (depth := depth + tokens[index].nesting):
            return


def _top_blocks(tokens: list[Token]) -> list[list[Token]]:
    """Without the page breaks that would only make an empty page."""
    blocks: list[list[Token]] = []
    at = 0
    while at < len(tokens):
        block = list(_block_at(tokens, at))
        at += len(block)
        while (
            (is_plate(block[0]) or block[0].type == "footnote_block_open")
            and blocks
            and _is_break(blocks[-1])
        ):
            blocks.pop()
        if not (
            _is_break(block) and (not blocks or is_plate(blocks[-1][0]) or blocks[-1][0].type == "page_break")
        ):
            blocks.append(block)
    while blocks and _is_break(blocks[-1]):
        blocks.pop()
    return blocks


def _is_break(block: list[Token]) -> bool:
    return block[0].type in ("page_break", "column_break")


def _goes_across(block: list[Token]) -> bool:
    first = block[0]
    if first.type == "figure":
        return placing_of(first).place in ("wide", "full-page")
    if first.type == "box_open":
        return bool(first.meta["box"].placing.place == "wide")
    if first.type == "table_open":
        return sum(token.type == "th_open" for token in block) >= WIDE_TABLE
    return first.type == "page_break" or first.tag == "h1"
