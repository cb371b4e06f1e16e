"""The floor of a level: rooms, corridors and the passages between them, as one shape."""

from collections import defaultdict
from collections.abc import Collection
from itertools import combinations, pairwise

import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from delvepress.adventure.exits import squares_along
from delvepress.adventure.places import Square
from delvepress.maps.pen import box_around, grown
from delvepress.maps.plan.open_air import fit_open_air
from delvepress.maps.plan.scene import Chamber
from delvepress.maps.plan.shapes import SEAM, box_of, centre_of, hull_of, room_outline, roughen
from delvepress.maps.plan.winding import windings
from delvepress.maps.routing import squares_of
from delvepress.maps.storeys import Storey
from delvepress.maps.view import line_through

_SQUEEZE = 0.23
"""How much narrower a crawl is than a passage, on each side."""


class Digging:
    """Collects the pieces of a floor. `lane` is half the width of a passage."""

    def __init__(self, storey: Storey, lane: float) -> None:
        self.lane = lane
        self.chambers: dict[str, Chamber] = {}
        self._cave = storey.region.walls == "cave" or (storey.region.form, storey.region.motif) == (
            "dug",
            "mine",
        )
        self._pieces: dict[bool, list[BaseGeometry]] = {False: [], True: []}
        self._is_natural = (
            storey.region.motif != "mine" and not storey.region.structure and not storey.is_open_ground
        )
        self._to_wind: list[tuple[int, list[complex], list[str]]] = []
        """Tunnels that may bend once all else is dug: the index of each one's piece, its squares and its ends."""
        self._crawls: list[tuple[bool, int]] = []
        """Where each is among the pieces."""
        self._corridors = {c.id: list(squares_along(c.path)) for c in storey.corridors if c.path}
        self._corridor_squares = {name: set(squares) for name, squares in self._corridors.items()}
        self._arms: dict[Square, dict[complex, None]] = defaultdict(dict)
        structure = storey.region.structure
        self._hull = hull_of(structure).buffer(-SEAM) if structure and len(structure.outline) > 2 else None
        self._court = structure.court if structure and structure.ground == storey.level else None
        doorways = _plain_doorways(storey)
        for room in storey.rooms:
            if room.rect:
                cave = room.walls == "cave" if room.walls else self._cave
                outline = room_outline(room, room.rect, cave, doorways[room.id])
                chamber = self.chambers[room.id] = Chamber(
                    room, box_of(room.rect), self._trimmed(outline), cave
                )
                chamber.is_trimmed = chamber.outline.area < outline.area - 0.05
                chamber.is_open_ground = storey.is_open_ground
                chamber.is_court = room.rect == self._court
        if self._hull is not None and storey.region.form == "tower":
            fit_open_air(list(self.chambers.values()), self._hull, storey)
        for chamber in self.chambers.values():
            self._pieces[chamber.cave] += [chamber.outline, *_apses_off(chamber, storey)]
        self._rooms = list(self.chambers.values())
        self._room_index = shapely.STRtree([shapely.box(*chamber.box) for chamber in self._rooms])
        for squares in self._corridors.values():
            for one, other in pairwise(squares):
                step = centre_of(other) - centre_of(one)
                self._arms[one][step] = self._arms[other][-step] = None

    def _trimmed(self, outline: BaseGeometry) -> BaseGeometry:
        """To the curve of the outer wall; but a room that has been moved outside it stays whole."""
        inside = outline if self._hull is None else outline.intersection(self._hull)
        return inside if inside.geom_type == "Polygon" and inside.area > outline.area * 0.3 else outline

    def covers(self, area_id: str, square: Square) -> bool:
        if chamber := self.chambers.get(area_id):
            left, top, right, bottom = chamber.box
            return left <= square[0] < right and top <= square[1] < bottom
        return square in self._corridor_squares.get(area_id, ())

    def leaving(self, area_id: str, squares: list[Square]) -> list[Square]:
        """`squares` from the last one before they leave the area."""
        start = 0
        while start + 1 < len(squares) and self.covers(area_id, squares[start + 1]):
            start += 1
        return squares[start:]

    def arms(self, square: Square) -> list[complex]:
        return list(self._arms.get(square, ()))

    def passage(
        self,
        squares: list[Square],
        ends: list[str],
        overshoot: float = 0,
        may_wind: bool = False,
        is_crawl: bool = False,
    ) -> None:
        """Dig from the first end to the second, or with one end, to `overshoot` past the last square's centre."""
        points = [centre_of(square) for square in squares]
        cave = all(self.chambers[end].cave if end in self.chambers else self._cave for end in ends)
        for end, (first, second) in zip(ends, ((0, 1), (-1, -2)), strict=False):
            step = points[second] - points[first]
            if chamber := self.chambers.get(end):
                self._carry_in(chamber, points[first], -step / abs(step), cave)
            else:
                self._arms[squares[first]][step] = None
        if overshoot:
            step = points[-1] - points[-2]
            points.append(points[-1] + step / abs(step) * overshoot)
        strip = self._shy_strip(points, ends)
        if may_wind and cave and self._is_natural and len(points) > 3 and self.chambers.keys() >= set(ends):
            self._to_wind.append((len(self._pieces[True]), points, ends))
        if is_crawl and len(squares) > 2:
            self._crawls.append((cave, len(self._pieces[cave])))
        self._pieces[cave].append(strip)

    def alcove(self, area_id: str, square: Square) -> None:
        """Make sure of floor under a stair that stands in a room."""
        if chamber := self.chambers.get(area_id):
            at = centre_of(square)
            chamber.keep_clear.append(box_around(at, 1.1, 1.1))
            if not shapely.contains_xy(chamber.outline.buffer(-0.3), at.real, at.imag):
                self._pieces[False].append(shapely.box(*box_around(at, 1 - 2 * SEAM, 1 - 2 * SEAM)))
                self._carry_in(chamber, at, 0, chamber.cave)

    def floor(self) -> BaseGeometry:
        pieces = self._pieces[self._cave]
        for name, squares in self._corridors.items():
            if self._court and self._corridor_squares[name] == set(squares_of(self._court)):
                pieces.append(self._trimmed(shapely.box(*grown(box_of(self._court), -SEAM))))
                continue
            hall = [self._shy_strip([centre_of(square) for square in squares])] if len(squares) > 1 else []
            for index, square in enumerate(squares):
                if index in (0, len(squares) - 1) or len(self._arms[square]) > 2:
                    hall += self._joint(centre_of(square), self.arms(square))
            pieces += hall if self._hull is None or not hall else [self._trimmed(shapely.union_all(hall))]
        self._wind()
        rough = [roughen(shapely.union_all(self._pieces[True]))] if self._pieces[True] else []
        return self._narrowed(shapely.union_all([*self._pieces[False], *rough])).simplify(0.004)

    def _narrowed(self, floor: BaseGeometry) -> BaseGeometry:
        """Crawls are dug like any passage, and then lose their sides."""
        for cave, index in self._crawls:
            crawl = self._pieces[cave][index]
            others = [it for pieces in self._pieces.values() for it in pieces if it is not crawl]
            spared = [it for it in (*others, *self._room_index.geometries) if it.intersects(crawl)]
            spared.append(crawl.buffer(-_SQUEEZE, quad_segs=2))
            floor = floor.difference(crawl.buffer(0.01, join_style="mitre") - shapely.union_all(spared))
        return floor

    def _wind(self) -> None:
        pieces = self._pieces[True]
        tree = shapely.STRtree([*pieces, *self._pieces[False]] if self._to_wind else [])
        for index, points, ends in self._to_wind:
            rooms = shapely.union_all([shapely.box(*grown(self.chambers[end].box, 0.14)) for end in ends])
            around = shapely.box(*grown(pieces[index].bounds, 3))
            near = [
                pieces[n] if n < len(pieces) else tree.geometries[n] for n in tree.query(around) if n != index
            ]
            near += [
                shapely.box(*self._rooms[n].box)
                for n in self._room_index.query(around)
                if self._rooms[n].room.id not in ends
            ]
            beyond = shapely.difference(near, rooms)
            doorways = [
                self._strip([one, one + (other - one) * 0.95]) for one, other in (points[:2], points[:-3:-1])
            ]
            for shape in windings(points, self.lane):
                tunnel = shape.difference(rooms)
                whole = shapely.union_all([tunnel, *doorways])
                if (
                    not shapely.dwithin(beyond, tunnel, 0.35).any()
                    and whole.buffer(-0.36, quad_segs=2).geom_type == "Polygon"
                ):
                    pieces[index] = whole
                    break
        self._to_wind = []

    def _strip(self, points: list[complex]) -> BaseGeometry:
        turns = [b for a, b, c in zip(points, points[1:], points[2:], strict=False) if b - a != c - b]
        return line_through([points[0], *turns, points[-1]]).buffer(
            self.lane, cap_style="flat", join_style="mitre", mitre_limit=1.5
        )

    def _shy_strip(self, points: list[complex], ends: Collection[str] = ()) -> BaseGeometry:
        """On a slant a passage spills into the squares beside it, and must not break into a room there."""
        strip = self._strip(points)
        if any((b - a).real and (b - a).imag for a, b in pairwise(points)):
            for chamber in (self._rooms[index] for index in sorted(self._room_index.query(strip))):
                if chamber.room.id not in ends:
                    strip = strip.difference(shapely.box(*grown(chamber.box, SEAM)))
        return strip

    def _joint(self, at: complex, arms: list[complex]) -> list[BaseGeometry]:
        if all(not (arm.real and arm.imag) for arm in arms):
            return [shapely.box(*box_around(at, 2 * self.lane, 2 * self.lane))]
        if len(arms) == 1:
            return [self._shy_strip([at + arms[0] / 4, at - arms[0] / abs(arms[0]) * self.lane])]
        return [
            self._shy_strip([at + one * 0.6, at, at + other * 0.6]) for one, other in combinations(arms, 2)
        ]

    def _carry_in(self, chamber: Chamber, start: complex, inward: complex, cave: bool) -> None:
        """Carry a passage on from the edge of a room's bounds until it is well inside the room's shape."""
        end = start
        if chamber.cave or chamber.room.shape != "rect":
            end = _well_inside(chamber, start, inward)
            bend = [start - inward * 0.4] if inward else []
            if abs(end - start) > 0.05:
                piece = self._strip([*bend, start, end]).intersection(shapely.box(*grown(chamber.box, -SEAM)))
                self._pieces[cave or chamber.cave].append(piece)
        chamber.keep_clear += [box_around(start - inward * 0.1, 0.9, 0.9), box_around(end, 0.8, 0.8)]


def _apses_off(chamber: Chamber, storey: Storey) -> list[BaseGeometry]:
    """A church is open to the apse at its east end."""
    structure, (_, top, right, bottom) = storey.region.structure, chamber.box
    is_ground = structure and structure.ground == storey.level
    return [
        shapely.Point(it.at).buffer(it.size / 2) & shapely.box(right - 0.1, top, right + it.size, bottom)
        for it in storey.region.fixtures
        if is_ground and it.kind == "apse" and it.at[0] == right
        if top <= it.at[1] - it.size / 2 and it.at[1] + it.size / 2 <= bottom
    ]


def _well_inside(chamber: Chamber, start: complex, inward: complex) -> complex:
    core = chamber.outline.buffer(-0.62 if chamber.cave else -0.42, quad_segs=2)
    point = nearest_points(
        chamber.outline.centroid if core.is_empty else core, shapely.Point(start.real, start.imag)
    )[0]
    nearest = complex(point.x, point.y)
    for quarters in range(int(abs(nearest - start) * 6.4) + 3 if inward else 0):
        ahead = start + inward * quarters / 4
        if shapely.contains_xy(core, ahead.real, ahead.imag):
            return ahead
    return nearest


def _plain_doorways(storey: Storey) -> dict[str, list[Square]]:
    doorways: dict[str, list[Square]] = defaultdict(list)
    for link in storey.links:
        if not link.secret:
            doorways[link.from_] += link.path[:1]
            doorways[link.to] += link.path[-1:]
    for way in storey.ways_off:
        if not way.secret:
            doorways[way.at] += way.path[:1]
    return doorways
