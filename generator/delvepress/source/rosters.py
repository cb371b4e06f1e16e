"""Rosters as authors write them."""

from typing import Any

from delvepress.source.fields import Spec


class RosterSet(Spec):
    people: dict[str, Any] = {}
    places: dict[str, Any] = {}
    things: dict[str, Any] = {}
