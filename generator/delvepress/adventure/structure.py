"""What a floor plan has besides rooms and ways: the outline that holds them, and things fixed in place."""

from typing import Annotated, Literal

from pydantic import Field

from delvepress.adventure.places import Rect
from delvepress.source.fields import Spec, Word

_Length = Annotated[float, Field(ge=-20_000, le=20_000)]
Point = tuple[_Length, _Length]
"""In squares. The middle of the square (0, 0) is (0.5, 0.5)."""

FixtureKind = Literal[
    "column", "water", "mast", "hatch", "engine", "fin", "panel", "dish", "turret", "bastion", "moat", "crag", "wheel",
    "apse", "lantern", "sluice", "street", "pier",
]  # fmt: skip


class Structure(Spec):
    """A building or a hull. Rooms are trimmed to it, and whatever they leave of a floor is solid wall."""

    ground: int = 1
    """The level with the way in. Those after it are cellars, or lower decks."""
    floors: dict[int, list[Rect]] = {}
    """The part of the footprint that each level fills. The ground level's is the whole footprint."""
    outline: list[Point] = []
    """The inside of the outer wall, where that is curved or slanted."""
    court: Rect | None = None
    """The yard or the open deck. A room fills it, or else a corridor that sweeps back and forth across it."""
    has_voids: bool = False
    """It was drawn round its rooms, and what they leave of it is tanks or ballast."""


class Fixture(Spec):
    kind: Word[FixtureKind]
    at: Point
    size: Annotated[float, Field(gt=0, le=200)] = 1
    level: int | None = None
    """Nothing, for one that rises through every level."""
    within: str = ""
    """The room or corridor that it stands in, if players should see it only with that."""


class Caption(Spec):
    """A few words on the referee's plan."""

    text: Annotated[str, Field(max_length=200)]
    at: Point
    level: int = 1
