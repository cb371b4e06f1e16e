"""A region's rosters, with boxes to tick."""

from markupsafe import Markup

from delvepress.adventure.mentions import REFERENCE
from delvepress.adventure.model import Region
from delvepress.book.context import Book, Entry, Section
from delvepress.book.references import anchor

STYLE = "rosters"


def roster_blocks(book: Book, region: Region, played: bool = True) -> list[Section]:
    """One block for each. The first says how to use them. Unless `played`, nothing is ticked."""
    book.use_style(STYLE)
    blocks: list[Section] = []
    for roster in region.rosters:
        html = book.render(
            "rosters/roster.html", roster=roster, region=region, played=played, explain=not blocks
        )
        blocks.append(Section(html, (Entry(book.prose.inline(roster.title), anchor("table", roster.id), 2),)))
    return blocks


def compact_rosters(book: Book, region: Region, cuts: int = 0) -> list[Markup]:
    """For a single sheet: those that the key sends the referee to, a paragraph each."""
    book.use_style(STYLE)
    texts = [text for room in region.rooms for text in (room.glance, *(it.text for it in room.details))]
    named = set(REFERENCE.findall(" ".join(texts)))
    wanted = [roster for roster in region.rosters if roster.id in named]
    return [
        book.render(
            "rosters/compact.html", roster=roster, region=region, cuts=cuts, explain=roster is wanted[0]
        )
        for roster in wanted
    ]
