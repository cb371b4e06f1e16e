"""What the layout of a settlement may have besides its rooms."""

from delvepress.source.fields import Spec


class TownLayout(Spec):
    pass
