"""A hull round the rooms that a story drew: bow to the north, and the same to port as to starboard."""

from functools import partial
from itertools import groupby

import shapely

from delvepress.adventure.places import Rect
from delvepress.adventure.structure import Fixture, Point
from delvepress.geometry import grid
from delvepress.geometry.built.plating import Contents, area_within, chamfered
from delvepress.geometry.built.shell import Brief, Shell
from delvepress.geometry.built.sketched import box_of
from delvepress.geometry.grid import Port
from delvepress.source.fields import Fault, raise_faults
from delvepress.source.layouts.layout import Layout
from delvepress.source.wording import quoted

Rows = dict[int, tuple[int, int]]
"""For each row of squares, where the hull begins and ends."""
SIDES = (grid.WEST, grid.EAST)


def laid_starship(brief: Brief, layout: Layout) -> Shell:
    contents = Contents(brief.wishes, layout)
    contents.check(SIDES, "its east or west wall")
    _check_bridge(contents)
    rows = _balanced(contents.squares)
    ports = sorted(contents.outer_ports(brief.wishes[0], SIDES), key=partial(_cover, rows))
    doorsteps = contents.way_in(ports)[:1]
    for wish in contents.outward:
        _lay_bare(rows, contents.outer_ports(wish, SIDES), doorsteps if wish is brief.wishes[0] else [])
    sections = _sections(rows)
    outline, nose = _with_a_bow(chamfered(area_within(sections), doorsteps), sections[0], contents)
    x, y, width, depth = sections[-1]
    return Shell(
        {level: [*nose, *sections] for level in brief.levels},
        doorsteps,
        outline=outline,
        fixtures=_engines(sections[-1]) + _fins(sections, contents),
        walled_off=[(x, y + depth, width, 1)],
        has_ends=True,
        has_voids=True,
    )


def _check_bridge(contents: Contents) -> None:
    """Only the bow is glazed."""
    bow = min(y for _, y in contents.squares)
    raise_faults(
        Fault(
            f"{quoted(it.name)} is tagged `fore`, but is not in the bow",
            f"The bow is to the north. Let the room begin at y = {bow}, or give it `tags: []`.",
        )
        for it in contents.wishes
        if "fore" in it.tags and box_of(it)[1] > bow
    )


def _balanced(squares: set[tuple[int, int]]) -> Rows:
    """Mirrored about the middle of the whole, with any waist of a row or two filled in."""
    xs, ys = zip(*squares, strict=True)
    twice = min(xs) + max(xs) + 1
    span = range(min(ys), max(ys) + 1)
    west = dict.fromkeys(span, (twice - 1) // 2)
    for x, y in squares:
        west[y] = min(west[y], x, twice - x - 1)
    for y in span:
        for before, after in ((y - 1, y + 1), (y - 1, y + 2), (y - 2, y + 1)):
            if before in west and after in west:
                west[y] = min(west[y], max(west[before], west[after]))
    return {y: (x, twice - x) for y, x in west.items()}


def _cover(rows: Rows, port: Port) -> int:
    """The squares of hull between it and open space."""
    return rows[port.y][1] - port.x - 1 if port.dx > 0 else port.x - rows[port.y][0]


def _lay_bare(rows: Rows, ports: list[Port], doorsteps: list[Port]) -> None:
    """Cut a bay in the hull, if the room would have no wall on open space."""
    cover = partial(_cover, rows)
    best = doorsteps or sorted(ports, key=cover)[:1]
    side = [it for it in ports if it.dx == best[0].dx]
    if any(map(cover, doorsteps)) or sum(not cover(it) for it in side) < 2:
        for it in side:
            rows[it.y] = (rows[it.y][0], it.x + 1) if it.dx > 0 else (it.x, rows[it.y][1])


def _sections(rows: Rows) -> list[Rect]:
    runs = [(ends, list(ys)) for ends, ys in groupby(rows, key=rows.__getitem__)]
    return [(west, ys[0], east - west, len(ys)) for (west, east), ys in runs]


def _with_a_bow(outline: list[Point], first: Rect, contents: Contents) -> tuple[list[Point], list[Rect]]:
    """A lone room there is tapered. Otherwise a nose cone is added, unless it would blind the bridge."""
    x, y, width, depth = first
    ahead = [it for it in contents.wishes if box_of(it)[1] == y]
    half, middle = width / 2, x + width / 2
    if ahead and all(box_of(it)[2] == width for it in ahead) and contents.wishes[0] not in ahead:
        length = min(half * 1.3, depth - 1, *(box_of(it)[3] - 1 for it in ahead))
        tip = float(y)
    elif any("fore" in it.tags for it in ahead):
        return outline, []
    else:
        length = min(round(half * 1.1), 6)
        tip = y - length
    if length < 1:
        return outline, []
    blunt = max(0.3, 1 - length / half)
    side = [(half * blunt, tip), (half * (0.55 + 0.45 * blunt), tip + length * 0.4), (half, tip + length)]
    side.append((half, max(tip + length, y + 1)))
    cone = [(middle + across, at) for across, at in side] + [(middle - it, at) for it, at in side[::-1]]
    body = shapely.Polygon(outline).difference(shapely.box(x, y - 1, x + width, side[-1][1]))
    whole = body.union(shapely.Polygon(cone).buffer(0)).simplify(0)
    points = max(shapely.get_parts(whole), key=lambda part: part.area).exterior.coords[:-1]
    nose = [(x, round(tip), width, y - round(tip))] * (tip < y)
    return [(round(across, 2), round(at, 2)) for across, at in points], nose


def _engines(stern: Rect) -> list[Fixture]:
    x, y, width, depth = stern
    bells = 1 if width < 5 else 2 if width < 10 else 3
    pitch = max(width - 1.6, 1.5) / bells
    return [
        Fixture(
            kind="engine",
            at=(round(x + width / 2 + (n - (bells - 1) / 2) * pitch, 2), y + depth),
            size=round(pitch, 2),
        )
        for n in range(bells)
    ]


def _fins(sections: list[Rect], contents: Contents) -> list[Fixture]:
    """At the stern, unless they would hide a door or a window."""
    x, y, width, depth = sections[-1]
    root = min(depth - 1.5, 4)
    top = y + depth - 1 - root
    is_hiding = any(row + height > top + 0.5 for _, row, _, height in map(box_of, contents.outward))
    sides = () if root < 2 or is_hiding else (x, x + width)
    return [Fixture(kind="fin", at=(side, y + depth - 1), size=root) for side in sides]
