"""Which pieces go on which page. This is arithmetic alone, in millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import accumulate
from math import inf

LEAST_MAP_MM = 49
CONTINUED_MM = 6
MOST_BARE = 0.22
"""Of a page of the key. It is under a quarter, since the space round maps and headings adds to it."""
_BEST_MAP_MM = 64
_MOST_MAP_SHARE = 0.4
_CLOSE_LEAD_SHARE = 0.4
_COST_OF_A_PAGE = 3500
_COST_OF_PARTING = 5000
_COST_OF_FILLING = 5000
_COST_OF_A_BROKEN_RULE = 40_000


@dataclass(frozen=True)
class Piece:
    """A room, a table or the like; or one column's worth of one that is longer than that."""

    role: str
    """`header`, `story`, `table`, `map`, `room`, `passage`, `spare`, or a form's own."""
    name: str
    height: float
    lead: float = 0
    """The space above it, which goes when it is first in its column."""
    continues: bool = False
    wide: bool = False
    anchors: tuple[str, ...] = ()


@dataclass(frozen=True)
class Filling:
    """The pieces on one page."""

    across: range
    """Those at the top that span the columns."""
    columns: tuple[range, ...]
    depths: tuple[float, ...]
    """Of each column, from the top of the page."""

    @cached_property
    def pieces(self) -> range:
        return range(self.across.start, self.columns[-1].stop)

    @cached_property
    def depth(self) -> float:
        return max(self.depths)

    @cached_property
    def raggedness(self) -> float:
        return self.depth - min(self.depths)


class Packer:
    def __init__(self, pieces: Sequence[Piece], height: float, columns: int = 1) -> None:
        self.pieces, self.height, self.columns = pieces, height, columns
        self._ends = [0, *accumulate(piece.lead + piece.height for piece in pieces)]
        self.filling, self._best_from = cache(self._filling), cache(self._best_spreads)

    def depth(self, start: int, stop: int) -> float:
        return self._ends[stop] - self._ends[start] - self.pieces[start].lead if stop > start else 0

    def _filling(self, start: int, stop: int) -> Filling:
        first = next((at for at in range(start, stop) if not self.pieces[at].wide), stop)
        top = self.depth(start, first) + (self.pieces[first].lead if start < first < stop else 0)
        cuts = [first, stop]
        if self.columns > 1:
            # Of two cuts that are as good, the later: the first column should be the longer.
            options = range(stop, first - 1, -1)
            cuts.insert(1, min(options, key=lambda cut: max(self.depth(first, cut), self.depth(cut, stop))))
        columns = tuple(map(range, cuts, cuts[1:]))
        return Filling(
            range(start, first), columns, tuple(top + self.depth(c.start, c.stop) for c in columns)
        )

    def _fillings(self, start: int, end: int) -> list[Filling]:
        """All that fit on a page, from none at all. One piece always does, however deep."""
        found = [self.filling(start, start)]
        for stop in range(start + 1, end + 1):
            filling = self.filling(start, stop)
            if filling.depth > self.height + 0.01 and stop > start + 1:
                break
            found.append(filling)
        return found

    def opening(self, end: int, pages_are_odd: bool | None) -> list[Filling]:
        """The pieces up to `end` on the fewest pages, with the tables together on the last.

        Gaps are shared out. An odd number starts on a left page, which may be left to a picture.
        """
        tables = next((at for at in range(end) if self.pieces[at].role == "table"), end)
        ways: dict[int, tuple[float, list[Filling]]] = {0: (0, [])}
        for count in range(1, end + 3):
            reached: dict[int, tuple[float, list[Filling]]] = {}
            for start, (cost, pages) in ways.items():
                for page in self._fillings(start, end)[bool(pages) or not pages_are_odd :]:
                    stop = page.pieces.stop
                    total = (
                        cost
                        + self._opening_cost(page, count == 1)
                        + _COST_OF_A_BROKEN_RULE * (tables < stop < end)
                    )
                    if total < reached.get(stop, (inf,))[0]:
                        reached[stop] = total, [*pages, page]
            ways = reached
            if end in ways and pages_are_odd in (None, bool(count % 2)):
                break
        return ways[end][1]

    def _opening_cost(self, page: Filling, is_first: bool) -> float:
        """Under the title is the best place for a picture, so space costs least there."""
        gap = self.height - page.depth
        headed_only = page.across and page.across == page.pieces
        stop = page.pieces.stop
        parted = stop < len(self.pieces) and self.pieces[stop].continues
        cost = gap**2 * (0.5 if is_first else 1) + page.raggedness**2 / 2
        return cost + _COST_OF_PARTING * parted + _COST_OF_A_BROKEN_RULE * bool(headed_only)

    def key(self, start: int, end: int, on_left: bool, may_end_on_left: bool, maps: bool) -> list[Filling]:
        """Whole rooms on each spread, with space for its piece of map."""
        best = self._best_from(start, end, may_end_on_left, maps)
        if on_left:
            return best[start][1]
        page = min(
            self._fillings(start, end),
            key=lambda page: self._spread_cost([page], maps) + best[page.pieces.stop][0],
        )
        return [page, *best[page.pieces.stop][1]]

    def _best_spreads(
        self, start: int, end: int, may_end_on_left: bool, maps: bool
    ) -> dict[int, tuple[float, list[Filling]]]:
        """The cost and the pages from each piece onward, if it begins a spread."""
        best: dict[int, tuple[float, list[Filling]]] = {end: (0, [])}
        for at in range(end - 1, start - 1, -1):
            best[at] = min(
                (
                    (self._spread_cost(spread, maps) + best[stop][0], [*spread, *best[stop][1]])
                    for spread in self._spreads(at, end, may_end_on_left)
                    if (stop := spread[-1].pieces.stop) > at
                ),
                key=lambda way: way[0],
            )
        return best

    def _spreads(self, start: int, end: int, may_end_on_left: bool) -> list[list[Filling]]:
        lefts = self._fillings(start, end)
        lone = [[lefts[-1]]] if may_end_on_left and lefts[-1].pieces.stop == end else []
        return lone + [[left, right] for left in lefts for right in self._fillings(left.pieces.stop, end)]

    def _spread_cost(self, spread: Sequence[Filling], maps: bool) -> float:
        gaps = sorted((self.height - page.depth for page in spread), reverse=True)
        stop = spread[-1].pieces.stop
        cost = _COST_OF_A_PAGE * len(spread) + sum(page.raggedness**2 for page in spread)
        if stop < len(self.pieces) and self.pieces[stop].continues and self.pieces[stop].role == "room":
            cost += 100 * _COST_OF_A_BROKEN_RULE
        cost += _COST_OF_FILLING * sum(self._bare(page, maps) > MOST_BARE for page in spread)
        # Two columns hold so many rooms that each page needs a map of its own.
        needed = (len(gaps) if self.columns > 1 else 1) * maps
        for rank, gap in enumerate(gaps):
            if maps and gap >= LEAST_MAP_MM:
                cost += (gap - _BEST_MAP_MM) ** 2 / 2 + 900 * (rank >= needed)
                # Better a full page that shares the facing map than two that are half map.
                cost += 8 * max(gap - self.height * _MOST_MAP_SHARE, 0) ** 2 * (self.columns > 1)
            else:
                cost += gap**2 + (_COST_OF_A_BROKEN_RULE if rank < needed else 0) / (rank + 1)
        return cost

    def _bare(self, page: Filling, maps: bool) -> float:
        """The share of the page that neither its rooms nor a map across it would take."""
        gap = self.height - page.depth
        return (page.raggedness / self.columns + (0 if maps and gap >= LEAST_MAP_MM else gap)) / self.height


@lru_cache(16)
def packer_for(pieces: tuple[Piece, ...], height: float, columns: int) -> Packer:
    """A run is planned from both sides of a spread when it is measured, and again when it is printed."""
    return Packer(pieces, height, columns)


def shortest_opening(
    packer: Packer, end: int, pages_are_odd: bool | None
) -> tuple[list[Filling], Sequence[Piece]]:
    """Its pages, and the pieces closed up if that saves any: a line too many would cost a whole spread."""
    pieces = [
        replace(piece, lead=piece.lead * _CLOSE_LEAD_SHARE) if at < end and not piece.continues else piece
        for at, piece in enumerate(packer.pieces)
    ]
    ways = (packer, Packer(pieces, packer.height, packer.columns))
    return min(((it.opening(end, pages_are_odd), it.pieces) for it in ways), key=lambda way: len(way[0]))
