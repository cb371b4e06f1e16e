"""Rosters as they are printed, with the ticks that assembly or play has made."""

from typing import Literal

from delvepress.source.fields import Many, Spec, Word


class RosterStep(Spec):
    """A result, or a pointer."""

    text: str = ""
    wandering: str = ""
    """In place of `text`, for an encounter on the move."""
    note: str = ""
    tags: Many[str] = []
    creature: str = ""
    """Its name in the bestiary."""
    go_to: int | None = None
    restart: bool = False


class RosterRow(Spec):
    steps: list[RosterStep]
    ends: bool = False
    """It has a box for being killed or taken."""
    then: int | None = None
    """The row that it forwards to after that."""
    then_wandering: int | None = None
    used: int = 0
    spent: bool = False


class Roster(Spec):
    id: str
    title: str
    kind: Word[Literal["people", "places", "things"]]
    note: str = ""
    """When and what to roll."""
    rows: dict[int, RosterRow] = {}
