"""The keys that the ages system adds to a region."""

from delvepress.source.fields import Spec


class AgesOptions(Spec):
    present: int = 8
