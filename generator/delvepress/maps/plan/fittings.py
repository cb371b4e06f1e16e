"""What is built into a level's floor: a tower's winding stair, and stored fixtures."""

import cmath
import math
from collections.abc import Iterator, Mapping

import shapely

from delvepress.adventure.places import Square
from delvepress.maps.jitter import hand
from delvepress.maps.pen import Box, Drawing, box_around, grown, middle_of, overlap
from delvepress.maps.plan.scene import Chamber
from delvepress.maps.plan.shapes import centre_of, hull_of
from delvepress.maps.storeys import Storey, WayOff
from delvepress.maps.symbols.furniture import PIECES
from delvepress.maps.symbols.piece import spokes
from delvepress.maps.symbols.terrain import flood
from delvepress.maps.view import line_through, lines_of, points_of, polygon_of

Fitting = tuple[Box, Drawing]


def winding_flight(storey: Storey, way: WayOff, chamber: Chamber | None) -> Fitting | None:
    """In a round tower, a stair by the outer wall follows its curve for one floor. Any other is a spiral."""
    structure, at, drawing = storey.region.structure, centre_of(way.path[0]), Drawing()
    is_plain = way.kind == "stairs" and len(way.path) == 1 and not way.secret
    if not (chamber and structure and storey.region.form == "tower" and is_plain):
        return None
    left, _, right, _ = bounds = hull_of(structure).bounds if len(structure.outline) > 2 else chamber.box
    centre, radius = middle_of(bounds), (right - left) / 2
    off = at - centre
    goes_on = sum(link.path == way.path for link in storey.region.links) > 1
    if len(structure.outline) < 3 or abs(off) < radius - 1.3 or goes_on:
        drawing.pen(at).draw(body="O0 0 48", fine=spokes(11, 8, 48), solid="O0 0 9")
        return box_around(at, 1, 1), drawing
    # Treads narrow towards the foot, which is always anticlockwise.
    turns = [cmath.phase(off) + step * 0.27 / radius for step in range(-5, 5)]
    outer = [centre + cmath.rect(radius, turn) for turn in turns]
    inner = [centre + cmath.rect(radius - 0.98, turn) for turn in turns]
    flight = polygon_of(outer + inner[::-1]).intersection(chamber.outline)
    for edge in lines_of(flight):
        drawing.line("body", points_of(edge), close=True)
    for step, (wall, rail) in enumerate(zip(outer, inner, strict=True)):
        tread = line_through([wall, wall + (rail - wall) * (0.45 + 0.55 * step / len(turns))])
        for part in lines_of(tread.intersection(flight)):
            drawing.line("line", points_of(part))
    chamber.keep_clear += [
        box_around((a + b) / 2, 0.8, 0.8) for a, b in zip(outer[::3], inner[::3], strict=True)
    ]
    return flight.bounds, drawing


def fixed(storey: Storey, chambers: Mapping[str, Chamber], floor: shapely.Geometry) -> Iterator[Fitting]:
    """Columns, hatches and standing water. Furniture keeps clear of them, and of masts."""
    fixtures = [fixture for fixture in storey.region.fixtures if fixture.level in (None, storey.level)]
    wet: list[Square] = []
    for fixture in fixtures:
        at, drawing = complex(*fixture.at), Drawing()
        if fixture.kind == "water":
            wet.append((math.floor(at.real), math.floor(at.imag)))
        elif fixture.kind == "wheel":
            race = box_around(at, 2.2, 80)
            for chamber in (it for it in chambers.values() if overlap(it.box, grown(race, -0.4))):
                chamber.keep_clear.append(race)
                chamber.built_in.add("channel")
        elif fixture.kind in ("column", "hatch", "mast"):
            box = box_around(
                at, *{"column": (0.45, 0.45), "hatch": (1.2, 1.5), "mast": (0.9, 0.9)}[fixture.kind]
            )
            for chamber in (chamber for chamber in chambers.values() if overlap(chamber.box, box)):
                chamber.keep_clear.append(box)
                chamber.built_in.add(MARK_OF[fixture.kind])
            if fixture.kind != "mast":
                drawing.pen(at, size=fixture.size).draw(**PIECES[MARK_OF[fixture.kind]].layers)
                yield box, drawing
    squares = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for x, y in wet])
    for pool in shapely.get_parts(squares.buffer(-0.4).buffer(0.55, quad_segs=3)) if wet else ():
        drawing = Drawing()
        flood(drawing, pool.intersection(floor), hand(pool.bounds))
        for chamber in (
            chamber for chamber in chambers.values() if chamber.outline.intersects(pool.buffer(-0.2))
        ):
            chamber.built_in.add("water")
        yield pool.bounds, drawing


MARK_OF = {"column": "pillars", "hatch": "hatch", "mast": "mast", "water": "water"}
"""What the legend calls each kind of fixture."""
