"""What the layout of a tower or a keep may have besides its rooms."""

from typing import Literal

from delvepress.source.fields import Spec, Word


class MasonryLayout(Spec):
    tower: Word[Literal["round", "square"]] = "round"
    """It is round only if it is as wide as it is deep."""
    defence: Word[Literal["moat", "crag", "none"]] = "none"
    """What lies round a keep."""
