"""A side-view world and its history."""

from delvepress.source.fields import Spec


class Age(Spec):
    age: int
    events: list[str] = []


class Section(Spec):
    """What a cross-section map draws."""
