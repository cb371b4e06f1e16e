"""Pages of the key are full whatever the heights of the rooms. The heights are made up, so nothing is typeset."""

import random
import re
from functools import cache
from itertools import combinations

import pytest

import delvepress
from delvepress.adventure.exits import in_key_order
from delvepress.book.boxes import Area
from delvepress.book.context import Book, Run
from delvepress.book.makeup.chapter import Chapter
from delvepress.book.makeup.packing import CONTINUED_MM, Piece
from delvepress.book.options import Options
from delvepress.book.paper import GUTTER
from delvepress.book.parts.region import anchors_of
from delvepress.source.load import parse_definition

REGIONS = ("site: tomb\nsystem: nodes", "site: keep", "site: mine\nbook: {insets: false}")
MIXES = [(0.15, 0.6), (0.5, 0.6), (0.05, 1), (0.05, 0.1, 0.9, 1), (0.34, 0.4)]
"""As shares of a page: between the first two, or as often between the last two."""


@cache
def book_of(keys, paper):
    adventure = delvepress.assemble(parse_definition(f"seed: 3\nrooms: 9\n{keys}\n"))
    book = Book(adventure, Options(paper=paper, style="plain"))
    book.references.printed.update(anchors_of(book.adventure.regions[0]))
    return book


def made_up(book, seed, mix):
    dice, (region,), text = random.Random(seed), book.adventure.regions, book.shape.text
    tallest = text.height_mm - CONTINUED_MM
    pieces = [
        Piece("room", room.id, tallest * dice.uniform(*dice.choice([mix[:2], mix[-2:]])), 3)
        for room in in_key_order(region)
    ]
    pieces += [Piece("spare", str(at), dice.uniform(14, 28)) for at in range(dice.choice([0, 0, 3]))]
    first = dice.choice([8, 9])
    run = Run(str, form="chapter", region=region)
    return pieces, dict(enumerate(Chapter(book, run, pieces, text).leaves(first), first))


def filled(book, pieces, leaf):
    """The areas of its text, maps and pictures. Ornaments are mostly white, so they are left out."""
    column = (book.shape.text.width_mm + GUTTER) / book.shape.columns - GUTTER
    ornament = f'alt="{book.words.text("ornament")}"'
    return [Area(left, top, column, pieces[at].height) for at, left, top in leaf.pieces] + [
        area for area, html in leaf.items if ornament not in html
    ]


def bare_share(book, areas):
    """As `checks.spreads.emptiness` measures it: bands over 8 mm deep across a column."""
    text, columns, bare = book.shape.text, book.shape.columns, 0
    for middle in (text.width_mm * (at + 0.5) / columns for at in range(columns)):
        bands = sorted((it.top, it.bottom) for it in areas if it.left < middle < it.right)
        ends = [0, *(edge for band in bands for edge in band), text.height_mm]
        bare += sum(low - high for high, low in zip(ends[::2], ends[1::2], strict=True) if low - high > 8)
    return bare / columns / text.height_mm


def overlap(a, b):
    return min(min(a.right, b.right) - max(a.left, b.left), min(a.bottom, b.bottom) - max(a.top, b.top)) > 0.6


@pytest.mark.parametrize("paper", ["half-letter", "a4"])
@pytest.mark.parametrize("keys", REGIONS, ids=["nodes", "plan", "no insets"])
def test_no_page_but_the_last_is_a_quarter_bare_and_facing_maps_differ(keys, paper):
    book = book_of(keys, paper)
    for seed in range(10):
        pieces, leaves = made_up(book, seed, MIXES[seed % len(MIXES)])
        placed = [at for leaf in leaves.values() for at, _, _ in leaf.pieces]
        assert [at for at in placed if pieces[at].role == "room"] == list(range(9))
        assert len(placed) == len(set(placed))
        mapped = {
            number: {name for _, html in leaf.items for name in re.findall(r'href="#(room-[^"]+)', html)}
            for number, leaf in leaves.items()
        }
        assert any(mapped.values()) == book.spec.insets
        for number, leaf in leaves.items():
            areas = filled(book, pieces, leaf)
            assert number == max(leaves) or bare_share(book, areas) <= 0.25, (seed, number)
            assert max((it.bottom for it in areas), default=0) <= book.shape.text.height_mm + 0.6
            assert not any(overlap(*pair) for pair in combinations(areas, 2)), (seed, number)
            assert not mapped[number] or mapped[number] != mapped.get(number ^ 1), (seed, number)
