"""The footprint of a planned story's house, whose wings are built to the size of the rooms that are to fill them."""

import math

from delvepress.adventure.places import Rect
from delvepress.geometry.built.shell import AREAS, SLACK, Brief, is_meant_for, odd
from delvepress.geometry.wishes import RoomWish

_LEAST_WING, _MOST_WING = 14, 48
_LEAST_MAIN_ROOMS = 3
_MOST_OVERHANG = 0.8
"""The main block is at least this share of what any floor above needs."""


def winged(brief: Brief, sides: int) -> tuple[list[Rect], dict[str, list[int]]]:
    """The blocks, the main one first, and which each room is meant for. With one of `sides`, it is the west."""
    stream, main = brief.stream, brief.on(brief.ground)
    wings: list[list[RoomWish]] = []
    for _ in range(stream.between(sides - 1, sides)):
        rooms = _wing(brief, main)
        if rooms and len(main) - len(rooms) >= _LEAST_MAIN_ROOMS:
            wings.append(rooms)
            main = [wish for wish in main if wish not in rooms]
    above = [brief.area(level) * _MOST_OVERHANG for level in brief.levels if level < brief.ground]
    area = max([_area(main) * SLACK, *above])
    depth = max(4, round(math.sqrt(area / stream.pick((1.2, 1.5, 1.8)))))
    width = odd(area / depth, 5)
    blocks: list[Rect] = [(0, 0, width, depth)]
    for rooms, is_east in zip(wings, stream.shuffled([False, True][:sides]), strict=False):
        wanted = _area(rooms) * SLACK
        length = min(max(round(math.sqrt(wanted * 1.3 * len(rooms))), 4), depth + 2)
        breadth, out = max(round(wanted / length), 3), stream.between(1, 2)
        top = stream.pick((-out, depth + out - length))
        blocks.append((width if is_east else -breadth, top, breadth, length))
    return blocks, {wish.id: [number] for number, rooms in enumerate((main, *wings)) for wish in rooms}


def _wing(brief: Brief, main: list[RoomWish]) -> list[RoomWish]:
    """One or two rooms off the same host, with whatever lies beyond them. None of them has a stair."""
    branches = {wish.id: [wish] for wish in main}
    for wish in main[::-1]:
        if wish.parents and wish.parents[0] in branches:
            branches[wish.parents[0]] += branches[wish.id]
    upstairs = [it for it in brief.wishes if it.level != brief.ground]
    needed = {name for it in upstairs for name in (*it.parents[:1], *it.near)}
    needed |= {it.id for it in main if any(other.id in it.near for other in upstairs)}
    needed |= {it.id for it in main if is_meant_for("corridor", it)}
    free = [branches[wish.id] for wish in main[1:] if needed.isdisjoint(it.id for it in branches[wish.id])]
    pairs = [
        one + other
        for n, one in enumerate(free)
        for other in free[:n]
        if one[0].hosts[:1] == other[0].hosts[:1]
    ]
    options = [rooms for rooms in (*free, *pairs) if _LEAST_WING <= _area(rooms) <= _MOST_WING]
    return brief.stream.pick(options) if options else []


def _area(rooms: list[RoomWish]) -> int:
    return sum(AREAS[wish.size] for wish in rooms)
