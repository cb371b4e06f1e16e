"""A monastery: a cloister with the church along its north side, ranges beside it, and an outer court to the south."""

import math

from delvepress.adventure.places import Rect
from delvepress.adventure.structure import Fixture
from delvepress.geometry import grid
from delvepress.geometry.built.keep import courtyard
from delvepress.geometry.built.shell import Brief, Shell, area_of, is_meant_for, odd, stack
from delvepress.geometry.wishes import RoomWish

_NAVE = 5
_LODGE = 3


def monastery(brief: Brief) -> Shell:
    """Without a church, a cloister and a room for each range, it is any house round a yard."""
    first, *rooms = brief.on(brief.ground)
    church = next((wish for wish in rooms if is_meant_for("church", wish)), None)
    cloister = next(
        (it for it in rooms if church and it.zone == church.zone and is_meant_for("outdoor", it)), None
    )
    if not (church and cloister and brief.yard == "numbered"):
        return courtyard(brief)
    inner = [wish for wish in rooms if wish.zone == cloister.zone and wish not in (church, cloister)]
    if not inner:
        return courtyard(brief)
    outer = [wish for wish in rooms if wish.zone != cloister.zone]
    sides = min(len(inner), 2)
    garth = min(max(odd(math.sqrt(area_of(inner))), 7), 11)
    thick = min(max(round(area_of(inner) / sides / garth), 3), 6)
    west = thick * (sides - 1)
    width = west + garth + thick
    ranges = [(x, _NAVE, thick, garth) for x in (west + garth, 0)[:sides]]
    court = west, _NAVE, garth, garth
    shell = Shell({}, [], court=court, pinned={cloister.id: court, church.id: (0, 0, width, _NAVE)})
    yard = next((it for it in outer if is_meant_for("outdoor", it) and it.id in cloister.parents), None)
    if yard:
        outer.remove(yard)
        south = _outer_court(shell, first, yard, outer, court)
    else:
        outer.append(first)
        deep = max(4, round(area_of(outer) / width))
        south = [(0, _NAVE + garth, min(width, max(west + 4, round(area_of(outer) / deep))), deep)]
    front = shell.pinned.get(first.id) or south[0]
    shell.doorsteps = sorted(
        grid.side_ports(front, grid.SOUTH), key=lambda port: abs(2 * (port.x - front[0]) + 1 - front[2])
    )
    blocks = [*ranges, *south]
    shell.floors = {brief.ground: blocks, **stack(brief, ranges[0], [ranges[:1], ranges[:1] + south[:1]])}
    for level in (level for level in brief.levels if level > brief.ground):
        shell.floors[level] = [_crypt(brief.area(level) * 1.1, width, _NAVE + garth)]
    shell.homes = {wish.id: list(range(sides)) for wish in inner}
    shell.homes |= {wish.id: list(range(sides, len(blocks))) for wish in outer}
    shell.fixtures = [Fixture(kind="apse", at=(width, _NAVE / 2), size=_NAVE - 0.8)]
    shell.walled_off = [(width, -1, 3, _NAVE + 1)]
    return shell


def _outer_court(
    shell: Shell, lodge: RoomWish, yard: RoomWish, rooms: list[RoomWish], cloister: Rect
) -> list[Rect]:
    """It lies between the lodge and the cloister. Gives the ranges beside it."""
    (west, top, garth, _), sides = cloister, min(len(rooms), 2)
    each = area_of(rooms) / (sides or 1)
    depth = min(max(round(each / 4), 5), 12)
    thick, y = max(round(each / depth), 3), top + garth
    shell.pinned[yard.id] = west, y, garth, depth
    shell.pinned[lodge.id] = west + (garth - _LODGE) // 2, y + depth, _LODGE, _LODGE + 1
    return [(x, y, thick, depth) for x in (west + garth, west - thick)[:sides]]


def _crypt(area: float, width: int, most: int) -> Rect:
    """Under the church, from its east end."""
    depth = min(max(round(math.sqrt(area / 1.6)), _NAVE), most)
    across = min(max(round(area / depth), 4), width)
    return width - across, 0, across, depth
