"""What the layout of a building may have besides its rooms."""

from delvepress.source.fields import Spec
from delvepress.source.layouts.squares import BoxField, PointField


class BuildingLayout(Spec):
    doors: dict[str, PointField] = {}
    """By room: the square that the door or stair into it is nearest to."""
    corridors: dict[str, list[BoxField]] = {}
    """By room: unnumbered passages that lead on from it, off which its neighbours may open."""
    wheel: BoxField | None = None
    """A mill's. Its race runs from north to south."""
    in_street: bool = False
    """It has neighbours and a pavement in place of a garden."""
