"""A station round the rooms that a story drew, with solar wings and a dish wherever there is space."""

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.places import Square
from delvepress.adventure.structure import Fixture
from delvepress.geometry import grid
from delvepress.geometry.built.plating import Contents, area_within, chamfered
from delvepress.geometry.built.shell import Brief, Shell
from delvepress.geometry.built.sketched import blocks_of
from delvepress.geometry.grid import Port
from delvepress.source.layouts.layout import Layout

_BOOM, _WING = 7, 6
"""How far a solar wing stands out, and how long it is."""
_APPROACH = 9


def laid_station(brief: Brief, layout: Layout) -> Shell:
    """Slots of one or two squares between modules are plated over. The blocks leave out the middle of a ring."""
    contents = Contents(brief.wishes, layout)
    contents.check(grid.HEADINGS, "one of its walls")
    hull = area_within(contents.boxes).buffer(1.25, join_style="mitre").buffer(-1.25, join_style="mitre")
    hull = shapely.set_precision(hull, 1)
    left, top, right, bottom = map(round, hull.bounds)
    sheet = grid.squares((left, top, right - left, bottom - top))
    squares = {(x, y) for x, y in sheet if shapely.contains_xy(hull, x + 0.5, y + 0.5)}
    ports = [
        [it for it in contents.outer_ports(wish) if it.ahead(1) not in squares] for wish in contents.outward
    ]
    doorsteps = contents.way_in(ports[0])[:1]
    clear = area_within(port.lane(1, _APPROACH) for some in ports for port in some)
    dish = _dish(squares, hull, clear)
    return Shell(
        dict.fromkeys(brief.levels, blocks_of(squares)),
        doorsteps,
        outline=chamfered(hull, doorsteps),
        fixtures=[*_wings(squares, hull, clear), *dish],
        has_voids=True,
    )


def _walls(squares: set[Square], heading: Square) -> list[Port]:
    """Places on the hull that face that way, away from its corners."""
    dx, dy = heading
    facing = {(x, y) for x, y in squares if (x + dx, y + dy) not in squares}
    return [Port(x, y, dx, dy) for x, y in sorted(facing) if {(x + dy, y + dx), (x - dy, y - dx)} <= facing]


def _wings(squares: set[Square], hull: BaseGeometry, clear: BaseGeometry) -> list[Fixture]:
    """Two at most to each side, where they widen the map least, and as far fore and aft as they can be."""
    middle, wings = hull.centroid, []
    left, _, right, _ = hull.bounds
    outside = shapely.box(*hull.bounds).buffer(_BOOM * 2).difference(hull)
    space = max(shapely.get_parts(outside), key=lambda part: part.area).difference(clear)
    for heading in (grid.WEST, grid.EAST):
        options = []
        for port in _walls(squares, heading):
            root, y = port.x + (port.dx > 0), port.y + 0.5
            tip = root + port.dx * _BOOM
            taken = shapely.box(root + port.dx * 0.9, y - _WING / 2 - 0.9, tip, y + _WING / 2 + 0.9)
            if (root + 3 * port.dx - middle.x) * port.dx > 0 and space.contains(taken):
                options.append((max(left - tip, tip - right, 0), -abs(y - middle.y), root + 3 * port.dx, y))
        chosen: list[float] = []
        for beyond, _, x, y in sorted(options):
            if not chosen or (
                len(chosen) < 2 and abs(y - chosen[0]) > _WING + 1 and beyond < min(options)[0] + 3
            ):
                chosen.append(y)
                wings.append(Fixture(kind="panel", at=(x, y), size=_WING))
    return wings


def _dish(squares: set[Square], hull: BaseGeometry, clear: BaseGeometry) -> list[Fixture]:
    top = round(hull.bounds[1])
    xs = [it.x + 0.5 for it in _walls(squares, grid.NORTH) if it.y == top]
    free = [x for x in xs if not clear.intersects(shapely.box(x - 1.4, top - 3, x + 1.4, top - 1))]
    free.sort(key=lambda x: abs(x - hull.centroid.x))
    return [Fixture(kind="dish", at=(x, top), size=3) for x in free[:1]]
