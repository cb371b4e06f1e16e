"""The keys that the crafter system adds to a region."""

from typing import Literal

from pydantic import Field

from delvepress.source.fields import Spec, TableField, Word


class CrafterOptions(Spec):
    connections: Word[Literal["branching", "chain"]] = "branching"
    oracle: dict[Word[Literal["adverbs", "adjectives", "verbs", "subjects"]], TableField] = {}
    """Word lists in place of the shipped ones."""
    odds: dict[str, int] = {}
    """The author's own odds for simple questions: the least roll that means yes, by name."""
    odds_die: int = Field(10, ge=2, le=1000)
