"""Streams, tracks and lines that run from room to room of a floor plan."""

from typing import Literal

from delvepress.source.fields import Many, Spec, Word

End = Literal["outside", "wall"]


class RunPart(Spec):
    kind: Word[Literal["sluice", "grate", "fall", "weighbridge"]]
    room: str
    name: str = ""
    """In place of its kind's, on the referee's map."""


class Run(Spec):
    kind: Word[Literal["water", "dry", "rails", "line"]] = "water"
    rooms: list[str]
    """Water runs from the first to the last."""
    name: str = ""
    start: Word[End] | None = None
    end: Word[End] | None = None
    """With none, it ends at another run, or at a pool; or else at a wall."""
    under: Many[str] = []
    """The rooms that it reaches by a culvert, even if there is a passage."""
    joins: Many[str] = []
    """The names of furniture that it runs to, besides pools and the like."""
    parts: list[RunPart] = []
