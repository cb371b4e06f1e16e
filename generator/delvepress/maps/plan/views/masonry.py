"""A tower, a lighthouse and a keep, from the south."""

import shapely

from delvepress.adventure.model import Region
from delvepress.maps.ink.art import Art, disc, oblong, ruled, spaced
from delvepress.maps.plan.views.parts import (
    Massing,
    Outlook,
    arch,
    birds,
    cone,
    crenellated,
    flag,
    land,
    sea,
    stonework,
    tree,
)
from delvepress.maps.view import polygon_of

_STOREY, _SHED = 3.3, 2.4


def tower(region: Region) -> Outlook:
    """It has a row of windows for each floor, and its cellars show in the hill."""
    massing, art = Massing.of(region, (0, 0, 7, 7), 5), Art()
    wobble, is_light = massing.wobble, region.motif == "lighthouse"
    levels = {level: (level - massing.ground - 0.5) * _STOREY for level in massing.floors}
    height = _STOREY * max(massing.ground - massing.above[-1] + 1, 2)
    for lantern in (it for it in region.fixtures if it.kind == "lantern" and is_light):
        # That floor is the glass at the top, and no storey of the shaft.
        height = max(height - _STOREY, 2 * _STOREY)
        levels[lantern.level or min(levels)] = -height - 1.6
    half = min(massing.floors[massing.ground][0][2] / 2 + 0.4, height * 0.24 + 0.6)
    neck = half * (0.62 if is_light else 0.88)
    shaft = polygon_of(
        [complex(-half, 0.3), complex(-neck, -height), complex(neck, -height), complex(half, 0.3)]
    )
    if is_light and any("lit" in room.tags for room in region.rooms):
        lamp = complex(0, -height - 1.8)
        art.shape([[lamp, lamp + side * 60 - 9j, lamp + side * 60 + 7j] for side in (-1, 1)], "glow", "hair")
    elif not is_light:
        tree(art, complex(-half - 2.2, 0.8), 5, wobble)
    sheds = _outbuildings(art, region, massing, half)
    stonework(art, shaft, wobble, neck * 0.55)
    for number, y in enumerate(sorted((y for y in levels.values() if -height < y < 0), reverse=True)):
        storey = shaft.intersection(shapely.box(-half, y - _STOREY / 2, half, y + _STOREY / 2))
        if is_light and number % 2:
            art.shape(storey, "accent", "medium")
        elif number:
            art.shape(
                shaft.buffer(0.15).intersection(
                    shapely.box(-99, y + _STOREY / 2 - 0.14, 99, y + _STOREY / 2 + 0.14)
                ),
                "paper",
                "fine",
            )
        x = neck * (0.3, -0.4, 0)[number % 3]
        art.shape(
            [arch(x, y + 0.9, 0.8, 1.7) if number else arch(0, 0.1, 1.6, 2.6)],
            "wall" if is_light or number != 2 else "accent",
        )
    is_round = not region.structure or bool(region.structure.outline)
    has_cap = is_round and not any(it.level == min(levels) and "outdoor" in it.tags for it in region.rooms)
    top = _lantern(art, neck, -height) if is_light else _crown(art, neck, -height, has_cap, massing)
    west, east = (half + (_SHED + 0.6 if side in sheds else 2) for side in (-1, 1))
    land(art, wobble, max(west, east) - 0.5, 0.7)
    cellars = [y for y in levels.values() if y > 0]
    if is_light and not cellars:
        sea(art, wobble, 1.5, half + 12)
    art.shape([oblong(-half + 0.5, y - 0.9, half - 0.5, y + 1.4) for y in cellars], "paper", "fine")
    birds(art, complex(-half - 3.5, -height * 0.8), wobble)
    return Outlook(art, (-west, top, east, max([2.2, *(y + 2.2 for y in cellars)])), levels)


def _outbuildings(art: Art, region: Region, massing: Massing, half: float) -> set[int]:
    """Gives the sides on which the plan has any: -1 for the west, and 1 for the east."""
    x, _, width, _ = massing.floors[massing.ground][0]
    indoors = [it.rect for it in region.rooms if it.level == massing.ground and "outdoor" not in it.tags]
    boxes = [it for it in indoors if it and region.structure]
    sides = {-1 if it[0] < x else 1 for it in boxes if it[0] < x or it[0] + it[2] > x + width}
    for side in sorted(sides):
        end = side * (half + _SHED)
        stonework(art, shapely.box(min(0, end), -1.8, max(0, end), 0.3), massing.wobble)
        art.shape([[-1.8j, end + side * 0.3 - 1.8j, end - side * 0.5 - 2.9j, -2.9j]], "wall")
    return sides


def _crown(art: Art, neck: float, top: float, has_cap: bool, massing: Massing) -> float:
    half = neck + 0.6
    peak = top - 1.2 - half * 1.7 * has_cap
    if has_cap:
        cone(art, 0, top - 0.9, half - 0.2, half * 1.7 + 0.3)
    flag(art, complex(0, peak), 2 if has_cap else 3)
    art.shape(
        [
            [complex(x - 0.25, top), complex(x + 0.25, top), complex(x * 0.9, top + 0.8)]
            for x in spaced(-half, half, 0.9)
        ],
        "wall",
        "fine",
    )
    stonework(art, crenellated(-half, half, top - 1.1, top), massing.wobble, neck * 0.7)
    return peak - 3


def _lantern(art: Art, neck: float, top: float) -> float:
    half = neck * 0.72
    art.shape([oblong(-half, top - 3, half, top)], "paper", "heavy")
    art.shape([disc(complex(0, top - 1.8), 0.75, 12)], "accent", "fine")
    art.lines([[complex(x, top), complex(x, top - 3)] for x in (-half / 2, half / 2)], "medium")
    cone(art, 0, top - 3, half + 0.4, 1.9)
    art.shape([oblong(-neck - 0.8, top - 0.2, neck + 0.8, top + 0.25)], "wall")
    rails = [[complex(x, top), complex(x, top - 1)] for x in spaced(-neck - 0.9, neck + 0.9, 0.45)]
    art.lines([*rails, [complex(-neck - 0.8, top - 1), complex(neck + 0.8, top - 1)]], "medium")
    return top - 5.4


def keep(region: Region) -> Outlook:
    massing, art = Massing.of(region, (0, 0, 15, 6), 2), Art()
    kinds, blocks = {fixture.kind for fixture in region.fixtures}, massing.floors[massing.ground]
    is_solid = "pier" in kinds
    width = max(x + across for x, _, across, _ in blocks) - is_solid * min(it[0] for it in blocks)
    wobble, half = massing.wobble, min(max(width / 2 + 1.5, 5), 12)
    top, broad = -8.5 - 2.4 * min(len(massing.above), 4), half * 0.42

    def turret(x: float, radius: float, height: float, is_roofed: bool) -> None:
        if is_roofed and not is_solid:
            cone(art, x, -height - 0.8, radius + 0.15, radius * 2.3)
        stonework(art, shapely.box(x - radius, -height, x + radius, 0.3), wobble, x + radius * 0.45)
        stonework(
            art,
            crenellated(x - radius - 0.35, x + radius + 0.35, -height - 0.9, -height),
            wobble,
            x + radius * 0.6,
        )
        if not is_solid:
            art.shape([arch(x - 0.2, -height * share, 0.34, 1.3) for share in (0.3, 0.66)], "wall", "fine")

    is_round = "turret" in kinds or "bastion" not in kinds
    main, *others = blocks
    has_donjon = len(massing.above) > 1 if is_solid else any(block[0] < main[0] for block in others)
    top += 0 if has_donjon or not region.structure else 3.5
    for side in (-1, 1):
        turret(side * half * 0.72, 1.3, 9 + wobble.uniform(-0.5, 2.5), is_round)
    flag(art, complex(0, top), 3.2)
    stonework(art, crenellated(-broad, broad, top, 0), wobble, broad * 0.62)
    for side in (-1, 1) * has_donjon:
        turret(side * broad, 0.7, 0.6 - top, False)
    rows = spaced(top + 1.5, -5.5, 2.8)
    art.shape(
        [arch(x, y + 0.8, 0.75, 1.6) for x in spaced(-broad, broad * 0.7, 2.2) for y in rows], "wall", "fine"
    )
    curtain = crenellated(-half, half, -4.6, 0.3)
    stonework(art, curtain, wobble)
    art.lines(ruled(curtain.intersection(shapely.box(-half, -4, half, -3.6)), 0.16, 1 + 1j), "hair")
    for side in (-1, 1):
        turret(side * half, 2, 7.2, is_round)
    stonework(art, crenellated(-2, 2, -5.6, 0.3), wobble)
    gate = polygon_of(arch(0, 0.2, 2.6, 3.9))
    art.shape(gate, "wall", "heavy")
    raised = gate.intersection(shapely.box(-2, -5, 2, -1.3))
    art.lines(ruled(raised, 0.45).union(ruled(raised, 0.45, 1j)), "fine", "gleam")
    for side in (-1, 1):
        turret(side * 2.7, 1.05, 6, False)
    land(art, wobble, half + 2.3, 2.5 if "crag" in kinds else 0.5)
    if "moat" in kinds:
        sea(art, wobble, 0.7, half + 12)
    art.shape([[-1.3 + 0.1j, 1.3 + 0.1j, 16 + 40j, -12 + 40j]], "paper", "fine")
    birds(art, complex(-half * 0.7, top - 1), wobble)
    return Outlook(art, (-half - 2.8, top - 4, half + 2.8, 2.4))
