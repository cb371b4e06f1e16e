"""Turns a room's cards into the theme's words."""

from functools import cached_property

from delvepress.adventure.places import Detail, Hand, Room
from delvepress.assembly.layouts.cards_dealer import Dealer
from delvepress.assembly.prose.voice import Voice, room_reference
from delvepress.source.theme import Look

_REMARKABLE = 2
_RECENT_ROOMS = 12


class Readings:
    def __init__(self, voice: Voice) -> None:
        self.voice = voice

    @cached_property
    def _dealer(self) -> Dealer:
        return Dealer(self.voice.context)

    def looks(self, hand: Hand) -> list[Look]:
        """Condition, structure and mood, the most striking first. Hearts have already chosen the place.

        A count of 0 or 1 is unremarkable, so once its sentences are used up it goes unsaid.
        """
        drawer, readings = self.voice.drawer, self.voice.theme.readings
        counts = {"clubs": hand.clubs, "diamonds": hand.diamonds, "spades": hand.spades}
        looks = []
        for suit, count in sorted(
            counts.items(), key=lambda item: (-abs(item[1] - 1), item[0] == "diamonds")
        ):
            options = next(
                (by_count.get(count, []) for name, by_count in readings.items() if name == suit), []
            )
            wanted = count >= _REMARKABLE or len(looks) < 2
            if wanted and (look := drawer.draw(options) if count >= _REMARKABLE else drawer.fresh(options)):
                looks.append(look)
        if hand.diamonds > _REMARKABLE and not any("gallery" in look.marks for look in looks):
            looks.append(Look(marks=["gallery"]))
        return looks

    def omens(self, slugs: list[str], earlier: list[Room]) -> list[Detail]:
        """`earlier` is never empty: the first room's thread runs ahead instead."""
        voice = self.voice
        details = []
        for slug in slugs:
            texts = [
                " ".join([look.glance, *look.details]).strip() for look in voice.theme.omens.get(slug, [])
            ]
            text = voice.drawer.text(texts or self._dealer.bullets(slug))
            room = voice.stream.pick(earlier[-_RECENT_ROOMS:])
            text = voice.expand(text, earlier=room_reference(room.name, room.id))
            details.append(Detail(kind="omen", text=text, name=self._dealer.omen(slug).name))
        return details
