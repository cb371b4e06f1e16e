"""The keys that the crafter system adds to a region."""

from typing import Literal

from delvepress.source.fields import Spec, TableField, Word


class CrafterOptions(Spec):
    connections: Word[Literal["branching", "chain"]] = "branching"
    oracle: dict[Word[Literal["adverbs", "adjectives", "verbs", "subjects", "odds"]], TableField] = {}
