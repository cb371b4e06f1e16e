"""The keys that the card system adds to a region."""

from typing import Literal

from delvepress.source.fields import Spec, Word


class CardOptions(Spec):
    deck: Word[Literal["standard", "tarot"]] = "standard"
    scale: float = 1
