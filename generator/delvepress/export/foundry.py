"""Foundry VTT documents: the key as a journal, and each table as a RollTable. Each file suits Import Data."""

import hashlib
import html
import json
import re
from pathlib import Path
from typing import Any

from delvepress.adventure.mentions import REFERENCE, with_names
from delvepress.adventure.model import Adventure
from delvepress.adventure.tables import PrintedTable
from delvepress.book.markdown import Prose
from delvepress.dice.expression import is_dice
from delvepress.export.outline import Outline, Page, rows_of, tables_of
from delvepress.export.pictures import style_of
from delvepress.files import write_atomically
from delvepress.maps.atlas import Atlas
from delvepress.source.tables.rolls import parse_rolls, tidy_dice

_BOLD = re.compile(r"(?<![\w*\\])\*\*(?=\S)([^*\n]+)(?<=\S)\*\*(?![\w*])")
_ITALIC = re.compile(r"(?<![\w*\\])\*(?=\S)([^*\n<>]+)(?<=\S)\*(?![\w*])")
_HTML_FORMAT = 1


def export(adventure: Adventure, out: Path) -> list[Path]:
    outline = Outline(Atlas(adventure, style_of(adventure)).adventure)
    documents = {f"{adventure.stem}-journal.json": _journal(outline)}
    for number, table in enumerate(tables_of(adventure), 1):
        if document := roll_table(table, outline):
            name = f"{adventure.stem}-table-{'-'.join(re.findall(r'[a-z0-9]+', table.id.lower()))[:60]}.json"
            documents[name.replace(".json", f"-{number}.json") if name in documents else name] = document
    for name, document in documents.items():
        write_atomically(out / name, json.dumps(document, ensure_ascii=False, indent=2) + "\n")
    return [out / name for name in documents]


def _inert(markup: str) -> str:
    """Foundry would take `[[…]]` for a roll and `@Name[…]` for a link."""
    return markup.replace("[", "&#91;").replace("@", "&#64;")


def as_html(text: str) -> str:
    """Escaped, with only the markup that `import` turns back into the same text."""
    escaped = _BOLD.sub(r"<strong>\1</strong>", _inert(html.escape(text)).replace("`", "&#96;"))
    return _ITALIC.sub(r"<em>\1</em>", escaped).replace("\n", "<br>")


def roll_table(table: PrintedTable, outline: Outline) -> dict[str, Any] | None:
    """None for a table that is not rolled with dice; the journal has those."""

    def label(reference: re.Match[str]) -> str:
        page = outline.by_id.get(reference[1].strip())
        return page.label if page else reference[0]

    spans = [(parse_rolls(roll), cells) for roll, cells in rows_of(table)]
    if not spans or not all(ranges for ranges, _ in spans) or (table.dice and not is_dice(table.dice)):
        return None
    results: list[dict[str, Any]] = []
    for ranges, cells in spans:
        text = REFERENCE.sub(label, with_names(" — ".join(filter(None, cells)), outline.ways))
        for low, high in ranges or []:
            # An open end takes any modified roll, but weighs as one result.
            ends = [-999 if low is None else low, 999 if high is None else high]
            weight = 1 if None in (low, high) else max(ends[1] - ends[0] + 1, 1)
            results.append({"type": "text", "range": ends, "weight": weight, "description": as_html(text)})
    formula = tidy_dice(table.dice) or f"1d{max(result['range'][1] for result in results)}"
    return {
        "name": table.title,
        "description": as_html(REFERENCE.sub(label, table.note)),
        "formula": "1d6*10+1d6" if formula == "d66" else formula,
        "replacement": True,
        "displayRoll": True,
        "results": results,
    }


def _page_id(page: Page, number: int = 0) -> str:
    return hashlib.sha256(f"{page.kind}/{page.id or number}".encode()).hexdigest()[:16]


def _journal(outline: Outline) -> dict[str, Any]:
    def reference(target: str) -> str:
        page = outline.by_id.get(target)
        label = html.escape(re.sub(r"[{}]", "", page.label) if page else f"<@{target}>")
        # Marks stand in for the link's own signs while the author's are made inert.
        return f"\x01{_page_id(page)}\x02{label}}}" if page else label

    prose = Prose(reference)
    pages = []
    for number, page in enumerate(outline.pages, 1):
        content = _inert(str(prose.block(page.text, top=2))).replace("\x01", "@UUID[.").replace("\x02", "]{")
        pages.append(
            {
                "_id": _page_id(page, number),
                "name": Prose().plain(page.title) or page.kind,
                "type": "text",
                "title": {"show": True, "level": 1 if page.kind in ("region", "table") else 2},
                "text": {"format": _HTML_FORMAT, "content": content},
                "sort": number * 100_000,
            }
        )
    return {"name": Prose().plain(outline.title), "pages": pages}
