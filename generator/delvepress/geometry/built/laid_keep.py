"""The shell of a keep whose story says where each room lies. A tower that is not a room is solid stone."""

import math
from collections import Counter

from delvepress.adventure.places import Rect, Square
from delvepress.adventure.structure import Fixture, Point
from delvepress.geometry import grid
from delvepress.geometry.built.laid_house import overhangs
from delvepress.geometry.built.mask import Mask
from delvepress.geometry.built.shell import Brief, Shell, is_meant_for
from delvepress.geometry.built.sketched import blocks_of, box_of, floors_of, front_door
from delvepress.geometry.wishes import RoomWish
from delvepress.source.fields import raise_faults
from delvepress.source.layouts.layout import Layout

_PIER, _GATE_PIER, _LEAST_APART = 1.3, 0.7, 3.5
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def laid_keep(brief: Brief, layout: Layout) -> Shell:
    floors, ground = floors_of(brief, layout), brief.ground
    shell = Shell(floors, [], way_in="portcullis")
    yards = [box_of(it) for it in brief.on(ground) if is_meant_for("outdoor", it) and not _is_a_turret(it)]
    shell.court = max(yards, key=lambda box: box[2] * box[3], default=None)
    built = {at for box in floors[ground] for at in grid.squares(box)}
    turrets = [it for it in brief.wishes[1:] if _is_a_turret(it) and it.level <= ground]
    footings = {
        level: {at for box in (*boxes, *map(box_of, turrets)) if box not in yards for at in grid.squares(box)}
        for level, boxes in floors.items()
    }
    raise_faults(overhangs(brief, footings))
    for wish in turrets:
        _raise_turret(shell, wish)
    roofed = {at for box in floors[ground] if box not in yards for at in grid.squares(box)}
    floors[ground] = blocks_of(roofed) + yards
    gate = front_door(brief, layout, Mask([]))
    if gate:
        shell.doorsteps = [gate]
        for side in (-1.9, 1.9):
            x, y = (
                gate.x + 0.5 + gate.dx * 1.4 + gate.dy * side,
                gate.y + 0.5 + gate.dy * 1.4 + gate.dx * side,
            )
            _add_pier(shell, (x, y), _GATE_PIER)
    for corner in _corners(built):
        if all(math.dist(corner, it.at) > _LEAST_APART for it in shell.fixtures):
            _add_pier(shell, corner, _PIER)
    if layout.defence != "none":
        shell.fixtures.append(Fixture(kind=layout.defence, at=min(built), size=1.7))
    return shell


def _is_a_turret(wish: RoomWish) -> bool:
    _, _, width, depth = box_of(wish)
    return is_meant_for("turret", wish) and width == depth >= 3


def _raise_turret(shell: Shell, wish: RoomWish) -> None:
    """It is solid below its room, and has a roof above it."""
    box: Rect = box_of(wish)
    at = box[0] + box[2] / 2, box[1] + box[3] / 2
    shell.round_rooms.add(wish.id)
    shell.floors[wish.level].remove(box)
    shell.fixtures += [
        Fixture(kind="turret" if level < wish.level else "pier", at=at, size=box[2], level=level)
        for level in shell.floors
    ]


def _corners(built: set[Square]) -> list[Point]:
    """Just outside each outer corner, the furthest from the middle first."""
    touching = Counter((x + (dx > 0), y + (dy > 0)) for x, y in built for dx, dy in _CORNERS)
    middle = [sum(axis) / len(built) for axis in zip(*built, strict=True)]
    found = [
        (x + 0.5 + dx * 0.85, y + 0.5 + dy * 0.85)
        for x, y in sorted(built)
        for dx, dy in _CORNERS
        if touching[x + (dx > 0), y + (dy > 0)] == 1
    ]
    return sorted(found, key=lambda at: -math.dist(at, middle))


def _add_pier(shell: Shell, at: Point, size: float) -> None:
    shell.fixtures.append(Fixture(kind="pier", at=(round(at[0], 2), round(at[1], 2)), size=size))
    shell.walled_off.append(grid.grown((math.floor(at[0]), math.floor(at[1]), 1, 1), int(size)))
