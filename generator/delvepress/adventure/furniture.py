"""What a room's text says of the things that its floor plan draws."""

from typing import Literal

from pydantic import Field

from delvepress.source.fields import Spec, Word
from delvepress.source.vocabulary import Mark

Standing = Literal[
    "middle",
    "corner",
    "wall",
    "across",
    "door",
    "ring",
    "row",
    "everywhere",
    "way",
    "doorway",
    "rails",
    "aisle",
    "stream",
]
Outline = Literal["block", "long", "round", "small", "barrier", "spot", "panel", "patch", "trail"]
MANY = 60
"""As many as fit."""
MOST_ANNOTATED = 26
"""In rooms. A larger region's plan has no space for names and notes."""


class Furniture(Spec):
    mark: Word[Mark] | None = None
    """One of the room's marks."""
    name: str = ""
    """For a thing with no mark: what is lettered on its `outline`."""
    outline: Word[Outline] = "block"
    count: int = Field(0, ge=0, le=MANY)
    """0 is several."""
    where: Word[Standing] | None = None
    upon: str = ""
    """The `mark` or `name` of another entry that it stands on or in."""
    beside: str = ""
    """That of one that it stands next to."""
    secret: bool = False
    """Only the referee's map has it."""
    trap: bool = False
    """The room's trap sign goes on it."""

    @property
    def is_jotted(self) -> bool:
        """It is a note on the referee's plan, and takes up no floor."""
        return not self.mark and self.outline in ("spot", "panel", "patch", "trail")
