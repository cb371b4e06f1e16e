"""A side-view world and its history. Lengths are feet: x runs east, and y runs down from the surface."""

from pydantic import Field

from delvepress.source.fields import Many, Spec

Spot = tuple[int, int]
Tunnel = tuple[str, int, int, int, int, int]
"""Its kind, the age that opened it, and the x and y of each end. The kind `dig` is a way that could be dug."""
Piece = tuple[str, int, int]
"""A force's rank and where it is, or `battle` or `grave` and where that was."""


class Age(Spec):
    age: int
    title: str = ""
    events: Many[str] = []
    """Paragraphs of the chronicle."""


class Cavern(Spec):
    room: str = ""
    """The room that keys it. One that is made after the present has none."""
    at: Spot
    radius: int = Field(40, ge=5, le=500)
    kind: str = "cave"
    age: int = 0
    water: dict[int, int] = {}
    """By the age in which it changed: 0 for none, 1 for half full, 2 for full."""
    magma: dict[int, int] = {}
    tokens: tuple[int, int, int] = (0, 0, 0)
    """Treasure, magic and doom, at present."""


class Plate(Spec):
    """The world as one age ended."""

    age: int
    pieces: list[Piece] = []
    town: str = ""
    """The buildings in the order built, as words: `castle house rule cult ruin`."""


class Section(Spec):
    """What a cross-section map draws."""

    width: int = Field(1200, ge=100, le=10_000)
    depth: int = Field(800, ge=100, le=10_000)
    present: int = 8
    town: str = ""
    castle: int = 0
    volcanoes: list[tuple[int, int]] = []
    """The age that raised each, and how far east it is."""
    caverns: list[Cavern] = []
    tunnels: list[Tunnel] = []
    plates: list[Plate] = []
