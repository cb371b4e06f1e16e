"""The order in which runs are set, so that every page number comes out true.

A run can be printed once it is known what page it starts on and what pages its references point at. Until then it
can only be measured. If printing changes its length, those that depend on it are printed again.
"""

from collections import Counter
from collections.abc import Callable, Sequence

from delvepress.book.context import Run
from delvepress.book.page_numbers import LAST_PAGE
from delvepress.book.runs.crew import Crew
from delvepress.book.runs.setter import Order, Outline, Proof

_MOST_MEASURED_AT_ONCE = 10
"""A run is held in memory between being measured and being printed."""
_MOST_PRINTINGS = 5
_LONG_BOOK = 10
"""With so many runs, a core is idle long enough before the last round to set those that could wait."""

Padding = Callable[[int], int]
"""From the pages that the runs make to the pages of the whole book."""


class Schedule:
    def __init__(self, runs: Sequence[Run], crew: Crew[Order, Proof]) -> None:
        self._runs, self._crew = runs, crew
        self._outlines: dict[tuple[int, int], Outline] = {}
        """By run, and by the side of the spread that it starts on."""
        self._printings: Counter[int] = Counter()
        self.proofs: dict[int, Proof] = {}
        self.settled = True

    def carry_out(self, padded: Padding) -> None:
        while orders := self._orders(padded):
            heaviest_first = sorted(orders, key=lambda at: -self._runs[at].weight)
            for at, proof in self._crew.do({at: orders[at] for at in heaviest_first}).items():
                self._outlines |= {(at, side): outline for side, outline in proof.outlines.items()}
                # A fault in a stylesheet is found only the first time that it is read.
                proof.problems[:0] = self.proofs[at].problems if at in self.proofs else []
                self.proofs[at] = proof
                if proof.output is not None:
                    self._printings[at] += 1
                    self._crew.forget([at])

    def _orders(self, padded: Padding) -> dict[int, Order]:
        firsts, numbers, complete = self._page_numbers(padded)
        orders, unplaced = {}, 0
        for at, first in enumerate(firsts):
            order, proof = Order(at, first, numbers, complete), self.proofs.get(at)
            if first is None:
                if self._runs[at].form != "flow" and not proof and unplaced < _MOST_MEASURED_AT_ONCE:
                    orders[at], unplaced = order, unplaced + 1
            elif (at, first % 2) not in self._outlines or not proof:
                orders[at] = order
            elif order.can_print(proof.wants) and proof.printed_for != order.as_seen_by(proof.wants):
                if (
                    self._printings[at] < _MOST_PRINTINGS
                    or not proof.printed_for
                    or proof.printed_for[0] != first
                ):
                    orders[at] = order
                else:
                    self.settled = False
        # The last round is the contents alone, which would leave the other cores idle.
        more_rounds = None in firsts or any(
            proof.output is None and at not in orders for at, proof in self.proofs.items()
        )
        pressing = {at: order for at, order in orders.items() if not self._runs[at].can_wait}
        return pressing if pressing and more_rounds and len(self._runs) < _LONG_BOOK else orders

    def _page_numbers(self, padded: Padding) -> tuple[list[int | None], dict[str, int], bool]:
        """Where each run starts and each anchor falls, as far as is known; and whether that is all the way."""
        firsts: list[int | None] = []
        numbers: dict[str, int] = {}
        page, complete = 1, True
        for at, run in enumerate(self._runs):
            firsts.append(page)
            outline = self._outlines.get((at, page % 2))
            complete &= outline is not None
            if outline:
                numbers = {name: page + offset for name, offset in outline.anchors.items()} | numbers
            elif not run.usual_pages:
                break
            page += outline.pages if outline else run.usual_pages
        if complete:
            numbers[LAST_PAGE] = padded(page - 1)
        return firsts + [None] * (len(self._runs) - len(firsts)), numbers, complete
