"""What is already settled about a room before it is given a place."""

from dataclasses import dataclass

from delvepress.premise.facts import facts_of_place
from delvepress.source.entries import Place
from delvepress.source.vocabulary import NARROWEST_HALL, SIZES, Shape, Size

_WRONG_FLOOR, _NO_STAIRS, _WRONG_PROPORTIONS, _CRAMPED = 4, 3, 4, 3
"""Against 1 for each class of size by which a room is out."""
_BUSY_WAYS = 4


@dataclass(frozen=True)
class Space:
    """Whatever is None is still free."""

    size: Size | None = None
    shape: Shape | None = None
    floor: str | None = None
    entrance: bool = False
    stairs: bool | None = None
    sides: tuple[int, int] | None = None
    """The shorter and the longer, in squares."""
    zone: str = ""
    depth: float = 0
    """From 0 at the way in to 1."""
    ways: int | None = None
    """How many lead out of it."""

    def takes(self, place: Place) -> bool:
        return not self.misfit(place)

    def misfit(self, place: Place) -> int:
        """0 if the place suits the room; the more, the worse."""
        facts = facts_of_place(place) if self.sides else ()
        width, length = self.sides or (0, 0)
        # An adit that is too short still makes a better way in than a store room.
        proportions = 1 if self.entrance and place.entrance else _WRONG_PROPORTIONS
        return (
            self.size_misfit(place.size)
            + (place.shape is not None and self.shape not in (None, place.shape))
            + _WRONG_FLOOR * bool(place.floor and self.floor and self.floor not in place.floor)
            + _NO_STAIRS * (place.stairs and self.stairs is False)
            + proportions * ("long" in facts and length < 2 * width)
            + proportions * ("narrow" in facts and width >= NARROWEST_HALL)
            + _CRAMPED * ("huge" in facts and width < NARROWEST_HALL)
        )

    def traffic_misfit(self, place: Place) -> int:
        """A passage should lead somewhere, and a larder should not be on the way to everywhere."""
        if self.ways is None or self.entrance:
            return 0
        if place.purpose in ("passage", "hub"):
            return 3 * (self.ways < 2)
        return min(max(self.ways - _BUSY_WAYS + 1, 0), 3) + 2 * (place.is_private and self.ways > 1)

    def size_misfit(self, sizes: list[Size]) -> int:
        if self.size is None:
            return 0
        return min((abs(SIZES.index(size) - SIZES.index(self.size)) for size in sizes), default=0)
