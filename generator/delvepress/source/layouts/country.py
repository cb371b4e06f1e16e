"""What the layout of open country may have besides its rooms."""

from delvepress.source.fields import Spec


class CountryLayout(Spec):
    pass
