"""What the layout of a hull may have besides its rooms."""

from delvepress.source.fields import Spec


class HullLayout(Spec):
    pass
