"""A region's rosters, with boxes to tick."""

from collections.abc import Sequence
from typing import Literal

from markupsafe import Markup

from delvepress.adventure.mentions import REFERENCE
from delvepress.adventure.model import Region
from delvepress.adventure.rosters import Roster
from delvepress.book.context import Book, Entry, Section
from delvepress.book.references import anchor

STYLE = "rosters"

Place = Literal["story", "tables", "record"]
"""With the opening, facing the map, or after the key."""


def roster_blocks(
    book: Book, region: Region, played: bool = True, only: Sequence[Roster] | None = None
) -> list[Section]:
    """One block for each. Unless `played`, nothing is ticked."""
    book.use_style(STYLE)
    blocks: list[Section] = []
    for roster in region.rosters if only is None else only:
        html = book.render(
            "rosters/roster.html",
            roster=roster,
            region=region,
            played=played,
            explain=roster is region.rosters[0],  # Authors' copies of the template may use it.
            loops=_may_loop(roster),
        )
        blocks.append(Section(html, (Entry(book.prose.inline(roster.title), anchor("table", roster.id), 2),)))
    return blocks


def placed_rosters(book: Book, region: Region, place: Place) -> list[Section]:
    """People is rolled all through play. Places, once the key has been rolled on it, is only a record."""

    def place_of(roster: Roster) -> Place:
        if roster.kind == "people":
            return "tables"
        is_rolled = roster.kind == "places" and any(row.used for row in roster.rows.values())
        return "record" if is_rolled and roster.id not in _named_in_key(region) else "story"

    return roster_blocks(book, region, only=[it for it in region.rosters if place_of(it) == place])


def _may_loop(roster: Roster) -> bool:
    """Pointers can go round in a circle only if one of them leads back."""
    return any(
        onward is not None and onward <= number
        for number, row in roster.rows.items()
        for onward in (row.then, row.then_wandering, *(step.go_to for step in row.steps))
    )


def _named_in_key(region: Region) -> set[str]:
    texts = [text for room in region.rooms for text in (room.glance, *(it.text for it in room.details))]
    return set(REFERENCE.findall(" ".join(texts)))


def compact_rosters(book: Book, region: Region, cuts: int = 0) -> list[Markup]:
    """For a single sheet: those that the key sends the referee to, a paragraph each."""
    book.use_style(STYLE)
    named = _named_in_key(region)
    wanted = [roster for roster in region.rosters if roster.id in named]
    return [
        book.render(
            "rosters/compact.html", roster=roster, region=region, cuts=cuts, explain=roster is wanted[0]
        )
        for roster in wanted
    ]
