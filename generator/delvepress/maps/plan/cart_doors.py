"""Doors that a cart goes through, which are drawn wide and have no step."""

from delvepress.adventure.model import Region
from delvepress.maps.plan.scene import Portal

CART_DOOR = 1.8
"""Its width, in squares."""
_FOR_CARTS = frozenset({"cart-door", "outbuilding"})


def takes_carts(portal: Portal, region: Region) -> bool:
    """A building's double door, with nothing but a yard, a shed or the road on either side."""
    if portal.kind != "double-door" or not region.structure:
        return False
    ends = (room for room in region.rooms if room.id in portal.between)
    return all(not _FOR_CARTS.isdisjoint(room.tags) for room in ends)
