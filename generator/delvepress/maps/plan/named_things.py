"""Finds what is drawn in a room by its name."""

from delvepress.grammar import match_key
from delvepress.maps.pen import Box
from delvepress.maps.plan.furnishing import furnish
from delvepress.maps.plan.scene import Chamber, Scene


def things_in(scene: Scene, chamber: Chamber) -> list[tuple[str, Box]]:
    """By name, and by mark."""
    furnished = furnish(scene, chamber)
    named = [(it.name, box) for it in furnished.labels for box in it.boxes]
    return [
        (name.removeprefix("named ").lower(), box)
        for name, box in (*named, *furnished.names, *furnished.placed)
        if name
    ]


def is_called(name: str, wanted: str) -> bool:
    """In full, or by the last word of either."""
    return bool(match_key(wanted)) and any(
        match_key(one) == match_key(other.rpartition(" ")[2]) or match_key(one) == match_key(other)
        for one, other in ((name, wanted), (wanted, name))
    )
