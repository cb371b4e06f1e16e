"""Rosters as they are printed."""

from delvepress.source.fields import Spec


class Roster(Spec):
    id: str
    title: str
