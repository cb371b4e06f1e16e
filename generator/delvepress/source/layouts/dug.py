"""What the layout of a dug place may have besides its rooms."""

from pydantic import Field

from delvepress.source.fields import Spec
from delvepress.source.layouts.squares import PointField


class Tunnel(Spec):
    """The course of a way that two rooms have already."""

    from_: str = Field(alias="from")
    to: str
    via: list[PointField] = Field(min_length=1, max_length=12)
    """The squares where it turns, or one square that it runs straight through."""


class DugLayout(Spec):
    tunnels: list[Tunnel] = []
