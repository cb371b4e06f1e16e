"""A house: a main block with the front door, and up to two wings."""

import math
from dataclasses import replace

from delvepress.adventure.places import Rect
from delvepress.geometry import grid
from delvepress.geometry.built.inn import add_yard, yard_and_sheds
from delvepress.geometry.built.mill import add_race
from delvepress.geometry.built.monastery import monastery
from delvepress.geometry.built.shell import Brief, Shell, misfit, odd, stack
from delvepress.geometry.built.wings import winged

_FOOTPRINTS_TRIED = 5


def house(brief: Brief) -> Shell:
    if brief.motif == "monastery" and len(brief.on(brief.ground)) >= 4:
        return monastery(brief)
    outside = yard_and_sheds(brief)
    porch = brief.wishes[:1] if _is_a_porch(brief) else []
    indoors = replace(brief, wishes=[wish for wish in brief.wishes if wish not in (*porch, *outside)])
    shell = _house(indoors, sides=1 if outside or brief.motif == "mill" else 2)
    if porch:
        door = shell.doorsteps[0]
        shell.pinned[porch[0].id] = door.x - 1, door.y + 1, 3, 2
        shell.doorsteps = [door._replace(y=door.y + 2)]
    if outside:
        add_yard(shell, brief, outside)
    elif brief.motif == "mill":
        add_race(shell, brief)
    return shell


def _is_a_porch(brief: Brief) -> bool:
    """A small first room that leads to just one other stands out from the front."""
    first, *others = brief.wishes
    beyond = [wish for wish in others if first.id in wish.parents[:1]]
    is_lobby = first.size in ("tiny", "small") and first.purpose == "passage" and brief.yard == "numbered"
    return is_lobby and beyond == others[:1] and [it.level for it in beyond] == [first.level]


def _house(brief: Brief, sides: int) -> Shell:
    """`sides` is 1 if the east wall must be left bare."""
    footprint, homes = winged(brief, sides) if brief.is_planned else (_footprint(brief, sides), {})
    main = footprint[0]
    front = sorted(grid.side_ports(main, grid.SOUTH), key=lambda port: abs(2 * port.x + 1 - main[2]))
    return Shell(_floors(brief, footprint), front, homes=homes)


def _footprint(brief: Brief, sides: int) -> list[Rect]:
    count = len(brief.on(brief.ground))
    area = max(brief.area(brief.ground), *(brief.area(level) * 0.85 for level in brief.levels), 12)
    most = 0 if count < 3 or area < 60 else 1 if count < 5 or area < 110 else 2
    least = most if brief.motif in ("manor", "asylum", "library") and count > 6 else min(most, count > 4)
    least, most = (0, min(most, 1)) if sides == 1 else (least, most)
    return min(
        (_blocks(brief, area, brief.stream.between(least, most), sides) for _ in range(_FOOTPRINTS_TRIED)),
        key=lambda blocks: sum(misfit(it, brief.on(level)) for level, it in _floors(brief, blocks).items()),
    )


def _floors(brief: Brief, footprint: list[Rect]) -> dict[int, list[Rect]]:
    main, *wings = footprint
    return {
        brief.ground: footprint,
        **stack(brief, main, [[main], *([main, wing] for wing in wings), footprint]),
    }


def _blocks(brief: Brief, area: float, wings: int, sides: int) -> list[Rect]:
    """The main block first. Wings stand out in front of it, behind it, or both. With one of `sides`, it is the west."""
    stream = brief.stream
    depth = max(3, round(math.sqrt(area / (1.45 + 0.6 * wings))))
    breadth = min(max(3, round(depth * stream.between(45, 60) / 100)), 6)
    behind, before = stream.pick(
        [(0, 2), (0, 3), (1, 2), (2, 1)] if wings == 2 else [(0, 2), (0, 3), (3, 0), (2, 2)]
    )
    if depth >= 7 and not (behind and before) and stream.chance(2, 3):
        # A wing as deep as the house tends to become one long room, so these stop just past its middle.
        short = 1 - depth // 2
        behind, before = behind or short, before or short
    length = depth + behind + before
    width = odd((area - wings * breadth * length) / depth, 5 + 2 * wings)
    places = stream.shuffled([-breadth, width][:sides])[:wings]
    return [(0, 0, width, depth), *((x, -behind, breadth, length) for x in sorted(places))]
