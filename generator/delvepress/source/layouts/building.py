"""What the layout of a building may have besides its rooms."""

from delvepress.source.fields import Spec


class BuildingLayout(Spec):
    pass
