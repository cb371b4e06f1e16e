"""What a layout says of a building's rooms, floor by floor."""

from collections.abc import Mapping
from typing import TypeVar

from delvepress.adventure.places import Rect
from delvepress.geometry.built.shell import Brief
from delvepress.geometry.wishes import RoomWish
from delvepress.grammar import match_key
from delvepress.source.layouts.layout import Layout

T = TypeVar("T")


def written_for(wish: RoomWish, by_room: Mapping[str, T]) -> T | None:
    return next((value for name, value in by_room.items() if match_key(name) in wish.known_as), None)


def box_of(wish: RoomWish) -> Rect:
    assert wish.lies, f"{wish.id} is not in a layout"
    x, y, width, height = wish.lies
    return x, y, width, height


def corridors_of(wish: RoomWish, layout: Layout) -> list[Rect]:
    return [(x, y, width, height) for x, y, width, height in written_for(wish, layout.corridors) or []]


def floors_of(brief: Brief, layout: Layout) -> dict[int, list[Rect]]:
    """The rooms and corridors of each level."""
    return {
        level: [box for wish in brief.on(level) for box in (box_of(wish), *corridors_of(wish, layout))]
        for level in brief.levels
    }
