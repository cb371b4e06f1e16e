"""The keys that a node grid adds to a region."""

from delvepress.source.fields import Spec


class NodeOptions(Spec):
    grid: str = ""
    live: bool = False
