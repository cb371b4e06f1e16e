"""Turns a room's cards into the theme's words."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Literal

from delvepress.adventure.places import Detail, Hand, Room
from delvepress.source.entries import Look, Place
from delvepress.source.vocabulary import size_of
from delvepress.stock.cards.dealer import Dealer
from delvepress.text.rewording import draws_in
from delvepress.writing.prose import SharedProse

Suit = Literal["clubs", "spades", "diamonds"]
_SUITS: tuple[Suit, ...] = ("clubs", "spades", "diamonds")
_REMARKABLE = 2


class Readings:
    def __init__(self, prose: SharedProse) -> None:
        self.prose = prose

    @cached_property
    def _dealer(self) -> Dealer:
        return Dealer(self.prose.context)

    def suits_of(self, room: Room, place: Place | None) -> list[Suit]:
        """Those that can be true of a site's place, which has a floor and an air of its own."""
        context = self.prose.context
        if context.premise.site is None or place is None:
            return list(_SUITS)
        is_rough = (place.walls or context.spec.walls or context.theme.walls) == "cave"
        is_roomy = room.rect is None or size_of(*room.rect[2:]) in ("large", "vast")
        is_kept_up = context.premise.is_at_home or context.map_kind.outdoors or context.form == "hull"
        holds: dict[Suit, bool] = {
            "clubs": is_roomy and not is_kept_up and (is_rough or place.is_thoroughfare),
            "spades": not is_kept_up and (is_rough or place.purpose == "refined"),
            "diamonds": is_roomy and is_rough and not is_kept_up,
        }
        return [suit for suit in _SUITS if holds[suit]]

    def remarkable(self, hand: Hand, fits: Callable[[Look], bool], suits: Sequence[Suit]) -> list[Look]:
        """Condition, structure and mood where they stand out, most first. Hearts have already chosen the place."""
        cells = sorted(
            (cell for cell in self._cells(hand, suits) if cell[0] >= _REMARKABLE), key=lambda cell: -cell[0]
        )
        drawn = (self.prose.picker.draw(list(filter(fits, options))) for _, options in cells)
        return list(filter(None, drawn))

    def ordinary(self, hand: Hand, most: int) -> list[str]:
        """A sentence or two for counts of 0, or else one for a count of 1. None is said twice."""
        sentences: list[str] = []
        for count, options in sorted(self._cells(hand), key=lambda cell: cell[0]):
            if (
                count + len(sentences) < _REMARKABLE
                and len(sentences) < most
                and (look := self.prose.picker.fresh(options))
            ):
                sentences.append(self.prose.expand(look.glance))
        return sentences

    def _cells(self, hand: Hand, suits: Sequence[Suit] = _SUITS) -> list[tuple[int, list[Look]]]:
        readings = self.prose.theme.readings
        counts = {"clubs": hand.clubs, "spades": hand.spades, "diamonds": hand.diamonds}
        return [(counts[suit], readings.get(suit, {}).get(counts[suit], [])) for suit in suits]

    def omens(self, slugs: list[str], earlier: list[Room]) -> list[Detail]:
        """`earlier` is never empty: the first room's thread runs ahead instead."""
        prose = self.prose
        details = []
        untold = {
            lead
            for lead in ("villain", "goal")
            if not (prose.expand.knows(lead) and prose.expand(f"<{lead}>"))
        }
        for slug in slugs:
            texts = [
                " ".join([look.glance, *look.details]).strip() for look in prose.theme.omens.get(slug, [])
            ]
            texts = [text for text in texts if not draws_in(text) & untold]
            text = prose.picker.text(texts or self._dealer.bullets(slug))
            room = prose.stream.pick(earlier)
            text = prose.expand(text, earlier=f"<@{room.id}>")
            details.append(Detail(kind="omen", text=text, name=self._dealer.omen(slug).name))
        return details
