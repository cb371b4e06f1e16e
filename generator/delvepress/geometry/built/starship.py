"""A starship, nose to the north: sections of different widths, strung on a spine, with engines behind."""

import math
from functools import partial
from itertools import pairwise

from delvepress.adventure.places import Rect
from delvepress.adventure.structure import Fixture, Point
from delvepress.geometry import grid
from delvepress.geometry.built.shell import Brief, Shell, centred, is_meant_for, mirrored, misfit, odd
from delvepress.geometry.built.spine import plan_deck

_BODIES: dict[int, list[tuple[int, ...]]] = {
    1: [(0,)],
    2: [(-2, 2), (2, -2), (0, 4), (-4, 2)],
    3: [(-2, 2, -2), (2, -4, 2), (-4, 0, 4), (0, 4, -2)],
}
"""For each number of sections, how much wider than usual each may be."""


def starship(brief: Brief) -> Shell:
    """The hull is first fitted round a planned deck. Failing that, the rooms are fitted into a hull."""
    if brief.yard == "numbered" and (deck := plan_deck(brief)):
        shell = _hull(brief, deck.sections, {brief.ground: []})
        shell.pinned = deck.rooms
        shell.doorsteps += [port for port in _flanks(deck.sections) if port not in shell.doorsteps]
        return shell
    count = len(brief.on(brief.ground))
    area = max(brief.area(brief.ground), *(brief.area(level) * 0.85 for level in brief.levels), 36) * 0.95
    sections = _sections(brief, area, count)
    runs = [sections[start:end] for end in range(len(sections) + 1) for start in range(end)]
    floors = {brief.ground: sections}
    for level in brief.levels[1:]:
        rooms = brief.on(level)
        ends = {
            sections[at]
            for at, end in ((0, "fore"), (-1, "aft"))
            if any(is_meant_for(end, it) for it in rooms)
        }
        reaching = [run for run in runs if ends <= set(run) and len(run) <= len(rooms)]
        floors[level] = min(reaching or runs, key=partial(misfit, wishes=rooms))
    shell = _hull(brief, sections, floors)
    shell.homes = _homes(brief, len(sections))
    return shell


def _flanks(sections: list[Rect]) -> list[grid.Port]:
    return [
        port
        for section in sections
        for heading in (grid.WEST, grid.EAST)
        for port in grid.side_ports(section, heading)[1:-1]
    ]


def _hull(brief: Brief, sections: list[Rect], floors: dict[int, list[Rect]]) -> Shell:
    stern = sections[-1]
    length, widest = stern[1] + stern[3], max(sections, key=lambda section: section[2])
    flanks = _flanks(sections[len(sections) > 2 :])
    finned = max(sections[-2:], key=lambda section: section[2]) if floors[brief.ground] else stern
    fin = min(finned[3] - 1.5, 4.0)
    fin_top = math.floor(finned[1] + finned[3] - 1 - fin)
    free = [port for port in flanks if not fin_top <= port.y < finned[1] + finned[3]]
    bells = 2 if stern[2] < 9 else brief.stream.pick((2, 3))
    pitch = (stern[2] - 1.6) / bells
    return Shell(
        floors,
        sorted(free or flanks, key=lambda port: abs(port.y - widest[1] - 1) // 3),
        outline=mirrored(_profile(sections)),
        fixtures=[
            Fixture(
                kind="engine",
                at=(round(0.5 + (n - (bells - 1) / 2) * pitch, 2), length),
                size=round(pitch, 2),
            )
            for n in range(bells)
        ]
        + [
            Fixture(kind="fin", at=(0.5 + side * finned[2] / 2, finned[1] + finned[3] - 1), size=fin)
            for side in (-1, 1)
            if free
        ],
        walled_off=[centred(99, length, 1), *((x, fin_top, 1, length - fin_top) for x in (-20, 20))],
        halls="spine",
        has_ends=True,
    )


def _homes(brief: Brief, count: int) -> dict[str, list[int]]:
    """Zones run from the stern to the nose, or the other way if the last room is aft."""
    rooms, homes = brief.on(brief.ground), {}
    for number, wish in enumerate(rooms if rooms[0].zone != rooms[-1].zone else ()):
        along = max(count - 1 - number * (count - 1) // len(rooms), 0)
        along = count - along if is_meant_for("aft", rooms[-1]) else along
        homes[wish.id] = [0 if is_meant_for("fore", wish) else -1 if is_meant_for("aft", wish) else along]
    return homes


def _sections(brief: Brief, area: float, count: int) -> list[Rect]:
    usual = odd(math.sqrt(area / 2.1), 7)
    if count < 3:
        return [centred(usual, 0, max(usual + 3, round(area / usual)))]
    nose = 5 if usual < 11 else 7
    widths = [
        max(7, usual + more)
        for more in brief.stream.pick(_BODIES[1 if count < 5 else 2 if count < 10 else 3])
    ]
    sections = [centred(nose, 0, nose)]
    depth = max(4, round((area - nose * nose * 0.75) / sum(widths)))
    for width in widths:
        sections.append(centred(width, sections[-1][1] + sections[-1][3], depth))
    return sections


def _profile(sections: list[Rect]) -> list[Point]:
    """Each step in width is chamfered."""
    half, stern = sections[0][2] / 2, sections[-1]
    points: list[Point] = [
        (0, half * 0.3),
        (half * 0.5, half * 0.68),
        (min(half * 1.3, sections[0][3] - 1), half),
    ]
    for before, after in pairwise(sections):
        y, narrow, wide = after[1], *sorted((before[2] / 2, after[2] / 2))
        cut = min(wide - narrow, 2 if after[2] > before[2] and after[3] > 5 else 1)
        if after[2] > before[2]:
            points += [(y, narrow), (y, wide - cut), (y + cut, wide)]
        else:
            points += [(y - cut, wide), (y, wide - cut), (y, narrow)]
    end = stern[1] + stern[3]
    return [*points, (end - 0.8, stern[2] / 2), (end, stern[2] / 2 - 0.8)]
