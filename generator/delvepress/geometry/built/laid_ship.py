"""The hull of a sailing ship whose story says where each room lies. The bow is to the north."""

import math
from collections.abc import Iterator
from functools import reduce

from delvepress.adventure.places import Rect, Square
from delvepress.adventure.structure import Fixture
from delvepress.geometry import grid
from delvepress.geometry.built.laid_curves import cut_away, unfilled
from delvepress.geometry.built.mask import Mask
from delvepress.geometry.built.shell import Brief, Shell, is_meant_for, mirrored
from delvepress.geometry.built.ship import mast_rows, profile
from delvepress.geometry.built.sketched import box_of, flights_of, floors_of, written_for
from delvepress.geometry.built.wiring import Walls
from delvepress.source.fields import Fault, raise_faults
from delvepress.source.layouts.layout import Layout
from delvepress.source.wording import quoted

_MAST_STRAYS = 3
"""The most rows by which a mast moves to keep out of the way."""


def laid_ship(brief: Brief, layout: Layout) -> Shell:
    floors = floors_of(brief, layout)
    boxes = [box for level in floors.values() for box in level]
    left, top, beam, length = hull = reduce(grid.union, boxes)
    keel = left + beam / 2
    outline = [(round(x - 0.5 + keel, 2), round(y + top, 2)) for x, y in mirrored(profile(beam, length))]
    mask = Mask(outline)
    raise_faults(_misshapen(brief, hull, floors[brief.ground], mask))
    shell = Shell(floors | {brief.ground: [hull]}, [], outline=outline, has_ends=True)
    decks = [it for it in brief.on(brief.ground) if is_meant_for("outdoor", it)]
    shell.court = box_of(decks[0]) if decks else None
    masts = _step_masts(shell, hull, boxes, {spot.y for spot in layout.doors.values()})
    _hang_ladders(shell, brief, layout, keel)
    for foot, head in flights_of(brief):
        if foot in decks[:1] and head.level == brief.ground + 1:
            _cut_hatch(shell, brief.ground, keel, [box_of(foot), box_of(head)])
    _, y, _, depth = waist = box_of(brief.wishes[0])
    sides = [it for it in grid.ports(waist) if it.dx and it.ahead(1)[0] in (left - 1, left + beam)]
    shell.doorsteps = sorted(
        (it for it in sides if mask.is_whole(it.ahead(0))),
        key=lambda it: (any(abs(it.y - row) < 2 for row in masts), abs(it.y + 0.5 - y - depth / 2)),
    )
    return shell


def _misshapen(brief: Brief, hull: Rect, topside: list[Rect], mask: Mask) -> Iterator[Fault]:
    beam, length = hull[2:]
    if length < 2 * beam:
        yield Fault(
            f"these rooms make a hull {beam} squares wide and only {length} long",
            "The bow is to the north. Make it at least twice as long as it is wide, with each deck over the next.",
        )
        return
    yield from cut_away(brief.wishes, mask, "hull")
    if unfilled(hull, topside, mask) > 1:
        yield Fault(
            f"the deck of {quoted(brief.wishes[0].name)} does not cover the hull, which is {beam} squares by {length}",
            "Make that deck's rooms fill it, or draw in whatever juts out on another deck.",
        )


def _on_the_keel(keel: float, row: int) -> set[Square]:
    """Two squares, if the beam is even."""
    return {(int(keel - 0.5), row), (int(keel), row)}


def _step_masts(shell: Shell, hull: Rect, boxes: list[Rect], doors: set[int]) -> list[int]:
    """Each keeps off the bulkheads of every deck, where the doors are, and out of cramped rooms."""
    left, top, beam, length = hull
    keel = left + beam / 2

    def cost(row: int, usual: int) -> int:
        pierced = [it for it in boxes if it[0] <= keel <= it[0] + it[2] and it[1] <= row < it[1] + it[3]]
        in_the_way = sum((row in (y, y + depth - 1)) + 2 * (width < 3) for _, y, width, depth in pierced)
        return abs(row - usual) + 4 * in_the_way + 12 * (row in doors)

    rows: list[int] = []
    for usual in (top + it for it in mast_rows(length)):
        first = max(usual - _MAST_STRAYS, top + 2, *(it + 4 for it in rows))
        near = range(first, min(usual + _MAST_STRAYS + 1, top + length - 2))
        rows += [row for _, row in sorted((cost(row, usual), row) for row in near)[:1]]
    shell.fixtures += [Fixture(kind="mast", at=(keel, row + 0.5)) for row in rows]
    shell.obstacles |= {at for row in rows for at in _on_the_keel(keel, row)}
    return rows


def _hang_ladders(shell: Shell, brief: Brief, layout: Layout, keel: float) -> None:
    """Beside the middle line, with clear deck all round if there is any."""
    walls = Walls(shell, Mask(shell.outline))
    for foot, head in flights_of(brief):
        boxes = box_of(foot), box_of(head)
        taken = shell.obstacles | set(shell.stairs.values())
        costs = []
        for at in (it for it in walls.stacked(*boxes) if it not in taken):
            around = (*at, 1, 1)
            crowding = sum(it in taken for it in grid.squares(grid.grown(around, 1)))
            crowding += sum(grid.shared_area(box, grid.grown(around, 1)) < 9 for box in boxes)
            costs.append((4 * crowding + abs(abs(at[0] + 0.5 - keel) - 1.8), -at[1], at))
        spot = written_for(head, layout.doors)
        if costs:
            best = min(costs, key=lambda it: (math.dist(it[2], spot) if spot else 0, it))
            shell.stairs[foot.id, head.id] = best[2]


def _cut_hatch(shell: Shell, level: int, keel: float, boxes: list[Rect]) -> None:
    """Only between rooms that a ladder joins: any other would be a way down that the key does not know."""
    if any(it.kind == "hatch" for it in shell.fixtures):
        return
    taken = shell.obstacles | set(shell.stairs.values())
    for row in range(boxes[0][1] + 2, boxes[0][1] + boxes[0][3] - 1):
        squares = _on_the_keel(keel, row - 1) | _on_the_keel(keel, row)
        lane = squares | _on_the_keel(keel, row - 2) | _on_the_keel(keel, row + 1)
        if taken.isdisjoint(lane) and all(squares <= set(grid.squares(box)) for box in boxes):
            shell.fixtures.append(Fixture(kind="hatch", at=(keel, row), level=level))
            shell.obstacles |= squares
            return
