"""The keys that a node grid adds to a region."""

from delvepress.source.fields import Many, Spec
from delvepress.source.lists import Element


class NodeOptions(Spec):
    grid: Many[str] = []
    """A text picture of each level, from the top."""
    places: dict[str, Element] = {}
    """What the nodes with Roman numerals are."""
    live: bool = False
    """Print the other nodes blank, to be rolled at the table."""
