"""A page to tick off rooms, creatures and treasure in play."""

import re
from collections import Counter
from collections.abc import Iterable

from markupsafe import Markup

from delvepress import grammar
from delvepress.adventure.exits import in_key_order
from delvepress.adventure.places import Detail
from delvepress.book.context import Book, Entry, Part, Section
from delvepress.locales import phrase

_DANGERS = ("creature", "trap")
_FINDS = ("treasure", "object", "key", "goal")


def _write(book: Book) -> Section:
    regions = [region for region in book.adventure.regions if region.rooms]
    if not regions:
        return Section()
    sheets: list[Markup] = []
    for region in regions:
        book.references.chapter = region.id
        rows = [
            {
                "room": room,
                "dangers": [(short_name(book, it), it) for it in room.details if it.kind in _DANGERS],
                "finds": [(short_name(book, it), it) for it in room.details if it.kind in _FINDS or it.value],
            }
            for room in in_key_order(region)
        ]
        values = [detail.value for room in region.rooms for detail in room.details]
        earned = sum(detail.xp for room in region.rooms for detail in room.details)
        experience = phrase("game-xp", amount=grammar.figure(earned)) if earned else ""
        sheets.append(
            book.render(
                "parts/tracker.html",
                region=region,
                rows=rows,
                total=total(values),
                experience=experience,
                first=not sheets,
            )
        )
    book.references.chapter = None
    return Section(Markup().join(sheets), (Entry(book.words("tracker"), "tracker"),))


def short_name(book: Book, detail: Detail) -> str:
    """Its name; else its words in bold; else how it starts."""
    bold = re.search(r"\*\*(.+?)\*\*", detail.text)
    if detail.name or bold:
        return book.prose.plain(detail.name or (bold[1] if bold else "")).rstrip(":.")
    words = book.prose.plain(detail.text).split()
    return " ".join(words[:4]).rstrip(":.,") + "…" * (len(words) > 4)


def total(values: Iterable[str]) -> str:
    """Values added up by their unit. Any that is not one number and a unit is left out."""
    sums: Counter[tuple[str, str]] = Counter()
    mark = ""
    for value in values:
        if len(value) < 40 and (parts := grammar.split_value(value)):
            sums[parts[0], parts[2]] += parts[1]
            mark = mark or grammar.thousands_in(value)
    return ", ".join(
        f"{before}{grammar.figure(amount, mark)}{after}" for (before, after), amount in sums.items()
    )


TRACKER = Part(lambda book: book.once("tracker", lambda: _write(book)))
