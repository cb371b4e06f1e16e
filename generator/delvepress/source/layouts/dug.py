"""What the layout of a dug place may have besides its rooms."""

from delvepress.source.fields import Spec


class DugLayout(Spec):
    pass
