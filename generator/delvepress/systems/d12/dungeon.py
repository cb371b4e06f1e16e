"""Everything there is to know about a dungeon in the making, as data that can be saved and loaded."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from delvepress.dice.table import Table
from delvepress.systems.d12.grid import Cell, Rect, step

WayKind = Literal["open", "door", "stairs"]


class Chamber(NamedTuple):
    level: int
    rect: Rect


class Way(NamedTuple):
    """A step between two squares that are not of one room."""

    a: Cell
    b: Cell
    kind: WayKind = "open"
    secret: bool = False


class End(NamedTuple):
    """A door not yet opened, or a corridor not yet followed, leading on from `cell`."""

    id: int
    cell: Cell
    heading: int
    kind: Literal["door", "corridor"]
    secret: bool = False

    @property
    def beyond(self) -> Cell:
        return step(self.cell, self.heading)


class DeadEnd(NamedTuple):
    id: int
    cell: Cell
    heading: int
    decided: bool = False
    """Whether it is known if a secret door is here."""


class Flight(NamedTuple):
    """Stairs that leave the dungeon: up from the top level, or down from the last."""

    cell: Cell
    climb: Literal["up", "down"]
    head: Cell | None = None
    """A square kept clear beyond a way out, for the map's arrow."""


class Dungeon(BaseModel):
    model_config = ConfigDict(extra="forbid")

    tables: dict[str, Table]
    """By the names in `tables.VOCABULARIES`, each row in its one spelling."""
    shares: list[int]
    """The rooms that each level is to have, from the top."""
    relative: bool = False
    angles: bool = False
    live: bool = False
    """Dead ends keep their secrets until they are searched."""
    way_on: bool = False
    """Another region follows, so the last level needs stairs down."""

    rooms: list[Chamber] = []
    entrance: Cell | None = None
    """The square of the first room that the stairs from the surface meet."""
    passages: list[Cell] = []
    ways: list[Way] = []
    flights: list[Flight] = []
    ends: dict[int, End] = {}
    dead_ends: dict[int, DeadEnd] = {}
    last_id: int = 0
    drought: int = 0
    """Results since the last room."""
    hemmed_in: dict[int, int] = {}
    """For each level, how many of its oldest rooms have no space left outside their walls."""
    finished: bool = False
