"""What a laid-out starship and station share: the squares that a hull must hold, and a skin round them."""

import math
from collections.abc import Iterable, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.places import Rect, Square
from delvepress.adventure.structure import Point
from delvepress.geometry import grid
from delvepress.geometry.built.sketched import box_of, corridors_of, written_for
from delvepress.geometry.grid import Port
from delvepress.geometry.wishes import RoomWish
from delvepress.source.fields import Fault, raise_faults
from delvepress.source.layouts.layout import Layout
from delvepress.source.layouts.squares import SHEET
from delvepress.source.wording import quoted

_OUTWARD = {"outer-doors", "windows"}


class Contents:
    """The rooms, corridors and tanks of all decks, seen from above."""

    def __init__(self, wishes: Sequence[RoomWish], layout: Layout) -> None:
        self.wishes, self._layout = wishes, layout
        self.boxes = [box for it in wishes for box in (box_of(it), *corridors_of(it, layout))]
        self.boxes += [(x, y, width, height) for x, y, width, height in layout.tanks]
        self.squares = {square for box in self.boxes for square in grid.squares(box)}
        self.outward = [wishes[0], *(it for it in wishes[1:] if _OUTWARD & set(it.tags))]
        """The rooms that need a wall on open space."""

    def outer_ports(self, wish: RoomWish, headings: Iterable[Square] = grid.HEADINGS) -> list[Port]:
        """Those with nothing ahead of them."""
        ports = (port for heading in headings for port in grid.side_ports(box_of(wish), heading))
        return [it for it in ports if self.squares.isdisjoint(grid.squares(it.lane(1, SHEET)))]

    def check(self, headings: Sequence[Square], walls: str) -> None:
        raise_faults(
            Fault(
                f"{quoted(it.name)} has a way in, outer doors or windows, but no wall on open space",
                f"Move it, or the rooms and tanks beside it, so that nothing lies beyond {walls}.",
            )
            for it in self.outward
            if len(self.outer_ports(it, headings)) < (1 if it is self.wishes[0] else 2)
        )

    def way_in(self, ports: Sequence[Port]) -> list[Port]:
        """Nearest to the author's square, or else to the middle of one of the room's walls. Ties keep their order."""
        x, y, width, height = box_of(self.wishes[0])
        spot = written_for(self.wishes[0], self._layout.doors)

        def cost(port: Port) -> float:
            if spot:
                return math.dist(spot, port.ahead(0)) + math.dist(spot, port.ahead(1))
            return abs(2 * (port.y - y) + 1 - height) if port.dx else abs(2 * (port.x - x) + 1 - width)

        return sorted(ports, key=cost)


def area_within(boxes: Iterable[Rect]) -> BaseGeometry:
    return shapely.union_all([shapely.box(x, y, x + width, y + height) for x, y, width, height in boxes])


def chamfered(shape: BaseGeometry, doors: Sequence[Port]) -> list[Point]:
    """Its outline with the outer corners cut off, but for those beside a door."""
    whole = shapely.orient_polygons(shape.simplify(0) if shape.geom_type == "Polygon" else shape.envelope)
    corners = [complex(*it) for it in shapely.get_coordinates(shapely.get_exterior_ring(whole))[:-1]]
    steps = [complex(it.x + 0.5, it.y + 0.5) for it in doors]
    points = []
    for number, at in enumerate(corners):
        back, on = corners[number - 1] - at, corners[(number + 1) % len(corners)] - at
        is_cut = (on.conjugate() * back).imag > 0 and all(abs(at - step) > 1 for step in steps)
        cut = min(1, max(abs(back), abs(on)) / 4, min(abs(back), abs(on)) / 2) * is_cut
        points += [at + way / abs(way) * cut for way in (back, on)]
    return [(round(it.real, 2), round(it.imag, 2)) for it in dict.fromkeys(points)]
