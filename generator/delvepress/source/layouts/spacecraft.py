"""What the layout of a starship or a station may have besides its rooms."""

from delvepress.source.fields import Spec
from delvepress.source.layouts.squares import BoxField


class SpacecraftLayout(Spec):
    tanks: list[BoxField] = []
    """Parts of the hull that hold no room."""
