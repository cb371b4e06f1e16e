"""A keep: ranges of rooms round a yard, inside a curtain wall that has a gate and corner towers."""

import math

from delvepress.adventure.places import Rect
from delvepress.adventure.structure import Fixture, FixtureKind
from delvepress.geometry import grid
from delvepress.geometry.built.shell import AREAS, Brief, Shell, area_of, is_meant_for, odd, stack
from delvepress.geometry.grid import Port
from delvepress.geometry.wishes import RoomWish

_TURRET = 3
_TOWERS: tuple[FixtureKind, ...] = ("turret", "turret", "bastion")
_SETTINGS: tuple[FixtureKind | None, ...] = ("moat", "moat", "crag", "crag", None)


def keep(brief: Brief) -> Shell:
    stream = brief.stream
    shell, kind = courtyard(brief, is_castle=True), stream.pick(_TOWERS)
    main, *ranges = shell.floors[brief.ground]
    ward = shell.court or main
    for block in ranges:
        ward = grid.union(ward, block)
    has_donjon = main[2] < ward[2]
    left, top, width, depth = ward if has_donjon else grid.union(ward, main)
    shell.turrets = [
        (x, y, _TURRET, _TURRET) for y in (top - _TURRET, top + depth) for x in (left - _TURRET, left + width)
    ]
    shell.walled_off = [grid.grown(turret, 1) for turret in shell.turrets]
    is_lived_in = any(is_meant_for("turret", wish) for wish in brief.wishes)
    for level in (level for level in brief.levels[1:] if brief.find("turret", level)):
        for under in range(level, brief.ground):
            if under in shell.floors:
                shell.floors[under] = [main, *shell.floors[under][1:]]
    sizes = [_TURRET if is_lived_in else stream.pick((2, 3))] * 4
    if not (has_donjon or is_lived_in) and stream.chance(1, 2):
        # With no donjon, one corner tower may be the great one.
        sizes[stream.between(0, 1)] = 4
    for (x, y, _, _), size in zip(shell.turrets, sizes, strict=True):
        out = (size - _TURRET) * 0.36
        at = x + 1.5 + (-out if x < left else out), y + 1.5 + (-out if y < top else out)
        shell.fixtures.append(Fixture(kind=kind, at=(round(at[0], 2), round(at[1], 2)), size=size))
    if has_donjon:
        corners = (main[0] - 0.9, main[0] + main[2] + 0.9)
        shell.fixtures += [Fixture(kind="bastion", at=(x, main[1] - 0.9), size=0.4) for x in corners]
    gate, gatehouse = shell.doorsteps[0], shell.pinned.get(brief.wishes[0].id)
    apart = gatehouse[2] / 2 + 0.9 if gatehouse and gatehouse != shell.court else 2.1
    shell.fixtures += [
        Fixture(
            kind=kind, at=(gate.x + 0.5 + side * apart, gate.y + 1.8), size=1.2 if kind == "turret" else 0.8
        )
        for side in (-1, 1)
    ]
    if setting := stream.pick(_SETTINGS):
        shell.fixtures.append(Fixture(kind=setting, at=(left + width / 2, top + depth / 2), size=1.7))
    shell.doorsteps, shell.way_in = shell.doorsteps[:1], "portcullis"
    return shell


def courtyard(brief: Brief, is_castle: bool = False) -> Shell:
    """The main block lies to the north of the yard, and carries the other floors."""
    first, rooms, yard, stream = brief.wishes[0], brief.on(brief.ground), brief.open_air(), brief.stream
    if len(rooms) < (2 if yard is first else 3):
        yard = None
    if len(rooms) < 2 or not (yard or brief.may_have_yard):
        return _without_a_yard(brief)
    lodges = _beside_the_gate(brief, yard) if is_castle and yard is not first and len(rooms) > 3 else []
    inside = [wish for wish in rooms[1:] if wish not in (yard, *lodges)]
    ranged = [wish for wish in inside if not is_meant_for("turret", wish)] or inside
    sides = (
        0
        if len(ranged) < 2
        else 1
        if len(ranged) < 4 or (is_castle and len(ranged) < 7 and stream.chance(1, 3))
        else 2
    )
    total = area_of(ranged)
    each = total * (0.36 if sides == 1 else 0.25)
    thick = 3 if each <= 21 else 4 if each <= 36 else 5
    # A yard much deeper than this would dwarf the rooms, unless they are very many.
    depth = min(max(6, round(each / thick)), max(9, round(math.sqrt(total) / 2)))
    across = odd(max(depth - stream.between(1, 4), 11 - 2 * sides), 7)
    width = across + sides * thick
    upper = max((brief.area(level) * 0.8 for level in brief.levels[1:]), default=0)
    area = max(total - sides * thick * depth, upper)
    west = thick if sides == 2 or (sides == 1 and stream.chance(1, 2)) else 0
    main = 0, 0, width, max(3, round(area / width))
    # A donjon stands clear of the corner towers, so no upper floor of it could open on one.
    has_lookout = any(brief.find("turret", level) for level in brief.levels[1:])
    if is_castle and width >= 11 and stream.chance(1, 2) and not has_lookout:
        side = min(max(7, round(math.sqrt(area * 1.25))), width - 4)
        main = stream.pick((2, (width - side) // 2, width - side - 2)), 0, side, max(5, round(area / side))
    court = west, main[3], across, depth
    ranges: list[Rect] = [
        (x, main[3], thick, depth) for x in (0, west + across) if x + thick <= width and x != west
    ]
    options = [[main], *([main, one] for one in ranges), [main, *ranges]]
    middle, south = west + across // 2, main[3] + depth
    shell = Shell({brief.ground: [main, *ranges], **stack(brief, main, options)}, [], court=court)
    if ranges:
        shell.homes = {it.id: [0] if it.zone != first.zone else [1, -1] for it in ranged if it.zone}
    if yard:
        shell.pinned[yard.id] = court
    if yard is not first:
        broad = 3 if AREAS[first.size] < 20 else 5
        deep = min(max(3 if lodges else 2, round(AREAS[first.size] / broad)), 4)
        slack = (across - broad) // 2
        middle += stream.pick([step for step in (-slack, 0, slack) if 4 < middle + step < width - 5] or [0])
        shell.pinned[first.id] = middle - broad // 2, south, broad, deep
        for lodge, is_east in zip(lodges, (2 * middle < width, 2 * middle >= width), strict=False):
            long, wide = (3, 2) if AREAS[lodge.size] <= AREAS["small"] else (4, 3)
            side = middle + broad // 2 + 1 if is_east else middle - broad // 2 - long
            shell.pinned[lodge.id] = side, south, long, wide
        south += deep
    shell.doorsteps = [Port(middle, south - 1, 0, 1)]
    return shell


def _beside_the_gate(brief: Brief, yard: RoomWish | None) -> list[RoomWish]:
    """The winch room, or a guardroom that a story opens off the gatehouse."""
    first, *rooms = brief.on(brief.ground)
    lodges = [
        wish
        for wish in rooms
        if wish is not yard
        and (
            first.id in wish.parents
            if is_meant_for("gate", wish)
            else wish.is_planned and wish.hosts == [first.id]
        )
        and not any(it.parents == [wish.id] for it in brief.wishes)
    ]
    return lodges[:1] if yard or all(is_meant_for("gate", it) for it in lodges) else []


def _without_a_yard(brief: Brief) -> Shell:
    area = max(map(brief.area, brief.levels))
    width = odd(math.sqrt(area), 7)
    block = 0, 0, width, max(4, round(area / width))
    return Shell({level: [block] for level in brief.levels}, [Port(width // 2, block[3] - 1, 0, 1)])
