"""What a layout says of a building's rooms, floor by floor."""

import math
from collections.abc import Iterator, Mapping
from itertools import combinations, product
from typing import TypeVar

from delvepress.adventure.places import Rect, Square
from delvepress.geometry import grid
from delvepress.geometry.built.mask import Mask
from delvepress.geometry.built.shell import Brief
from delvepress.geometry.grid import Port
from delvepress.geometry.wishes import RoomWish
from delvepress.grammar import match_key
from delvepress.source.fields import Fault, raise_faults
from delvepress.source.layouts.layout import Layout
from delvepress.source.wording import quoted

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


def blocks_of(squares: set[Square]) -> list[Rect]:
    """A few rectangles that cover them, the largest first. Each has a roof, and a wing's runs into the main one."""
    rects = {rect: set(grid.squares(rect)) for rect in _rects_in(squares)}
    left, blocks = set(squares), []
    while left:
        blocks.append(max(rects, key=lambda it: (len(rects[it] & left), it[2] * it[3], it[2], it)))
        left -= rects[blocks[-1]]
    return blocks


def _rects_in(squares: set[Square]) -> Iterator[Rect]:
    """From each square on a line with both a west and a north wall, those that can go no further south."""
    runs: dict[Square, int] = {}
    for x, y in sorted(squares, reverse=True):
        runs[x, y] = runs.get((x + 1, y), 0) + 1
    wests = {x for x, y in squares if (x - 1, y) not in squares}
    norths = {y for x, y in squares if (x, y - 1) not in squares}
    for x, y in product(wests, norths):
        width, depth = runs.get((x, y), 0), 1
        while width:
            if (below := runs.get((x, y + depth), 0)) < width:
                yield x, y, width, depth
            width, depth = min(width, below), depth + 1


def check_sketch(brief: Brief, layout: Layout) -> None:
    """No two rooms or corridors of a floor may share a square."""
    boxes = [
        (wish.level, box, f"a corridor of {quoted(wish.name)}" if number else quoted(wish.name))
        for wish in brief.wishes
        for number, box in enumerate((box_of(wish), *corridors_of(wish, layout)))
    ]
    raise_faults(
        Fault(
            f"{one} and {other} overlap",
            "Move one, or give it another `floor`. A room at 10, 4 wide, ends at 13.",
        )
        for (level, a, one), (other_level, b, other) in combinations(boxes, 2)
        if level == other_level and grid.shared_area(a, b)
    )


def flights_of(brief: Brief) -> list[tuple[RoomWish, RoomWish]]:
    """Each room that opens off one on another floor, after that one."""
    wishes = {wish.id: wish for wish in brief.wishes}
    pairs = ((wishes[wish.parents[0]], wish) for wish in brief.wishes if wish.parents)
    return [(foot, head) for foot, head in pairs if foot.level != head.level]


def front_door(brief: Brief, layout: Layout, mask: Mask) -> Port | None:
    """Where the author says, or else in the middle of the first room's south wall."""
    first = brief.wishes[0]
    x, y, width, depth = box = box_of(first)
    spot = written_for(first, layout.doors) or (x + width // 2, y + depth)
    built = {at for it in floors_of(brief, layout)[brief.ground] for at in grid.squares(it)}
    ports = [it for it in grid.ports(box) if it.ahead(1) not in built and mask.is_whole(it.ahead(0))]
    return min(ports, key=lambda it: sum(math.dist(spot, it.ahead(n)) for n in (0, 1)), default=None)
