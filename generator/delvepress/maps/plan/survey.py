"""From a level's rooms and paths to its Scene."""

from dataclasses import replace
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.exits import squares_along
from delvepress.adventure.places import Link, Square
from delvepress.maps.pen import middle_of
from delvepress.maps.plan.cart_doors import CART_DOOR, takes_carts
from delvepress.maps.plan.digging import Digging
from delvepress.maps.plan.fittings import Fitting, fixed, winding_flight
from delvepress.maps.plan.haulage import haulage
from delvepress.maps.plan.run_legs import followed_links
from delvepress.maps.plan.scene import Note, Portal, RunLabel, Scene, Sign
from delvepress.maps.plan.shapes import SEAM, centre_of
from delvepress.maps.plan.watercourses import lay_water
from delvepress.maps.plan.waterways import carries_water, waterways
from delvepress.maps.storeys import Fastening, Storey, WayOff, fastening_of
from delvepress.maps.symbols.ways import IN_THE_FLOOR
from delvepress.maps.view import line_through, polygon_of

_MOUTH = 0.44
"""How far past the centre of its last square an open-ended passage runs."""


def survey(storey: Storey, to_scale: bool = True) -> Scene:
    """Every link and opening must have a sound path; `completion` sees to that."""
    scene = _Survey(storey, to_scale).scene()
    lay_water(scene)
    return scene


class _Survey:
    def __init__(self, storey: Storey, to_scale: bool) -> None:
        lane = 0.5 - SEAM if to_scale else 0.4
        self.storey, self.to_scale = storey, to_scale
        self.digging = Digging(storey, lane)
        self.size = lane / (0.5 - SEAM)
        self.signs: list[Sign] = []
        self.doors: list[tuple[Portal, Fastening]] = []
        self.notes: list[Note] = []
        self.fittings: list[Fitting] = []
        self.run_labels: list[RunLabel] = []
        self.followed = followed_links(storey)
        self.mouths: list[tuple[complex, complex, WayOff]] = []

    def scene(self) -> Scene:
        for link in self.storey.links:
            self._link(link)
        for way in sorted(self.storey.ways_off, key=lambda way: len(way.path) == 1):
            self._way_off(way)
        floor = dug = self.digging.floor()
        shapely.prepare(floor)
        self._corridor_traps()
        portals = [self._hang(portal, fastening, floor) for portal, fastening in self.doors]
        seals = [_across(p.at, p.facing, 0.5, SEAM) for p in portals if p.secret]
        if seals:
            floor = floor.difference(shapely.union_all(seals))
        mouths, clearings = self._open_mouths(floor)
        if not self.to_scale and self.storey.region.runs:
            self.fittings += haulage(self.storey, self.digging.chambers, floor, portals, self.run_labels)
        if self.to_scale:
            self.fittings += [
                *waterways(self.storey, self.digging.chambers, floor),
                *haulage(self.storey, self.digging.chambers, floor, portals, self.run_labels),
                *fixed(self.storey, self.digging.chambers, floor),
            ]
        chambers = list(self.digging.chambers.values())
        return Scene(
            self.storey,
            floor,
            dug,
            mouths,
            clearings,
            chambers,
            self.signs,
            portals,
            self.notes,
            self.to_scale,
            self.fittings,
            run_labels=self.run_labels,
        )

    def _link(self, link: Link) -> None:
        squares = self.digging.leaving(link.from_, list(squares_along(link.path)))
        squares = self.digging.leaving(link.to, squares[::-1])[::-1]
        if len(squares) < 2:
            return
        is_bed = carries_water(self.storey, self.digging.chambers, link) or link in self.followed
        may_wind = self.to_scale and not (is_bed or link.slope or link.kind in IN_THE_FLOOR)
        is_crawl = self.to_scale and link.kind == "crawl" and not is_bed
        self.digging.passage(squares, [link.from_, link.to], may_wind=may_wind, is_crawl=is_crawl)
        points = [centre_of(square) for square in squares]
        first, last = points[1] - points[0], points[-1] - points[-2]
        if (len(points) == 3 or not self.to_scale) and points[-1] - points[0] == first * (len(points) - 1):
            places = [((points[0] + points[-1]) / 2, first)]
        elif len(points) <= 3:
            places = [(points[0] + first / 2, first)]
        else:
            places = [(points[0] + first / 2, first), (points[-1] - last / 2, last)]
        kind: str = link.kind
        if link.slope:
            self._slope(link, points if link.slope == "down" else points[::-1])
        if kind in IN_THE_FLOOR:
            middle = len(points) // 2
            at = points[middle] if len(places) > 1 or len(points) == 3 else places[0][0]
            onward = (points[middle] - points[middle - 1]) * (-1 if link.slope == "up" else 1)
            self.signs.append(Sign(kind, at, onward, self.size, link.secret))
            kind = "open"
            if len(points) == 3 or len(places) < min(2, len(points) - 1):
                places = [(points[0] + first / 2, first), (points[-1] - last / 2, last)]
        # A passage has its one door at the room that it leads to. A secret one is hidden from both ends.
        hung = places[-1 if link.to in self.digging.chambers else 0]
        for at, facing in places:
            is_door = link.secret or (at, facing) == hung
            portal = Portal(
                kind if is_door else "open", at, facing / abs(facing), link.secret, (link.from_, link.to)
            )
            self.doors.append((portal, fastening_of(link) if is_door else ""))

    def _slope(self, link: Link, points: list[complex]) -> None:
        """`points` run downhill. With no passage to speak of, it is marked at the top, inside the room."""
        kind, secret, most = link.kind, link.secret, 1 if link in self.followed else 2
        steps = [(at, after - at) for at, after in pairwise(points)]
        steps = steps[1:] if len(steps) > 2 or (len(steps) == 2 and kind == "open") else steps[:1]
        first = max(len(steps) - most, 0) // 2
        steps = steps[first : first + most]
        if kind not in IN_THE_FLOOR:
            size = self.size * (0.55 if kind == "crawl" else 1)
            self.signs += [Sign("slope", at, way, size, secret) for at, way in steps]
        self.run_labels.append(RunLabel(self.storey.words("downhill"), [at for at, _ in steps], 0.55))

    def _way_off(self, way: WayOff) -> None:
        squares = self.digging.leaving(way.at, list(squares_along(way.path)))
        if not squares:
            return
        at = centre_of(squares[-1])
        in_floor = way.kind in IN_THE_FLOOR
        if len(squares) == 1:
            away = self._in_place(way, squares[0])
        else:
            away = (at - centre_of(squares[-2])) / abs(at - centre_of(squares[-2]))
            self.digging.passage(squares, [way.at], _MOUTH + 0.04)
            step = centre_of(squares[1]) - centre_of(squares[0])
            door = centre_of(squares[0]) + step / 2
            kind = "open" if in_floor else way.kind
            if way.leads == "outside" and way.climb and way.kind == "open":
                downhill = step if way.climb == "down" else -step
                self.signs.append(Sign("slope", centre_of(squares[1]), downhill, self.size, way.secret))
            self.doors.append((Portal(kind, door, step / abs(step), way.secret, (way.at,)), way.fastening))
        if way.leads == "blocked" and way.kind == "double-door" and self.storey.region.structure:
            # A building's gate is chained, and has no rubble against it.
            self.signs.append(Sign("lock", at, secret=True))
        elif way.leads == "blocked":
            beyond, size = (0.3, 0.8) if in_floor else (0.1, 1)
            self.signs.append(Sign("blocked", at + away * beyond, -away, self.size * size, way.secret))
        elif (len(squares) > 1 or len(self.digging.arms(squares[0])) == 1) and (
            not in_floor or (way.leads != "link" and way.kind == "stairs")
        ):
            self.mouths.append((at + away * _MOUTH, away, way))
        elif way.leads != "link":
            self.notes.append(Note(self._caption(way), at, way.climb, away))
        if in_floor:
            facing = -away if way.climb == "up" else away
            back, size = (0.2, 0.7) if way.leads == "blocked" else (0, 1)
            self.signs.append(Sign(way.kind, at - away * back, facing, self.size * size, way.secret))
            if flight := winding_flight(self.storey, way, self.digging.chambers.get(way.at)):
                self.fittings.append(flight)
                self.signs = [replace(sign, is_drawn=False) if sign.at == at else sign for sign in self.signs]
        if way.leads == "link" and way.to:
            self.notes.append(
                Note(way.to if way.climb else self.storey.words("to", place=way.to), at, way.climb, away)
            )

    def _caption(self, way: WayOff) -> str:
        if way.leads != "outside":
            return "?"
        return self.storey.words(
            "way-in" if way.at in [r.id for r in self.storey.region.rooms[:1]] else "way-out"
        )

    def _in_place(self, way: WayOff, square: Square) -> complex:
        """A way off that takes one square of its room or corridor. Gives the direction of leaving."""
        at = centre_of(square)
        self.digging.alcove(way.at, square)
        away: complex = -1j
        if chamber := self.digging.chambers.get(way.at):
            off = at - middle_of(chamber.box)
            if off:
                away = (
                    off.real / abs(off.real)
                    if abs(off.real) > abs(off.imag)
                    else 1j * off.imag / abs(off.imag)
                )
            if way.kind == "stairs":
                self.signs.append(Sign("stairwell", at, away, self.size, way.secret))
        elif arms := self.digging.arms(square):
            away = -arms[0] / abs(arms[0])
        if way.kind not in IN_THE_FLOOR and way.leads != "blocked":
            portal = Portal(way.kind, at + away * 0.3, away, False, (way.at,))
            self.doors.append((portal, ""))
        if way.secret:
            self.signs.append(Sign("secret", at + 0.3 - 0.25j, size=0.7, secret=True))
        if way.fastening == "bar":
            self.signs.append(Sign("bar", at, away, self.size, secret=True))
        elif way.fastening:
            self.signs.append(Sign("lock", at - 0.3 + 0.3j, secret=True))
        return away

    def _hang(self, portal: Portal, fastening: Fastening, floor: BaseGeometry) -> Portal:
        """Put a door where it meets a wall on both sides, which on a slant is a little way along."""
        if portal.facing.real and portal.facing.imag:
            for along in (0, 0.25, -0.25, 0.5, -0.5, 0.7, -0.7):
                at = portal.at + portal.facing * along
                posts = [at + portal.facing * side * (self.digging.lane + SEAM) for side in (1j, -1j)]
                if not any(shapely.contains_xy(floor, post.real, post.imag) for post in posts):
                    portal = replace(portal, at=at)
                    break
        size = CART_DOOR if takes_carts(portal, self.storey.region) else self.size
        beside = portal.at + portal.facing * (0.5j if portal.secret else 0)
        if fastening == "lock" and portal.kind == "door" and not portal.secret:
            self.signs.append(Sign("locked", portal.at, portal.facing, size))
            return portal
        if portal.secret:
            self.signs.append(Sign("secret", portal.at, portal.facing, 1.15, secret=True))
        elif portal.kind != "open":
            self.signs.append(Sign(portal.kind, portal.at, portal.facing, size))
        if fastening == "lock":
            self.signs.append(Sign("lock", beside, secret=True))
        elif fastening:
            self.signs.append(Sign("bar", beside, portal.facing, 0.6 if portal.secret else size, secret=True))
        return portal

    def _corridor_traps(self) -> None:
        for corridor in self.storey.corridors:
            if corridor.path and any(detail.kind == "trap" for detail in corridor.details):
                squares = list(squares_along(corridor.path))
                self.signs.append(Sign("trap", centre_of(squares[len(squares) // 2]), secret=True))

    def _open_mouths(self, floor: BaseGeometry) -> tuple[BaseGeometry, BaseGeometry]:
        """The end walls to take from passages that run off the map, and the open ground beyond them."""
        cuts, clearings = [], []
        shapely.prepare(floor)
        for at, away, way in self.mouths:
            ahead = at + away * 0.62
            if floor.intersects(_across(ahead, away, 0.4, 0.4)):
                if way.leads != "link":
                    self.notes.append(Note(self._caption(way), at - away * _MOUTH, way.climb, away))
                continue
            if not way.secret:
                cuts.append(_across(at - away * 0.06, away, self.digging.lane - 0.01, 0.2))
                spread = [-0.3 - 0.4j, 0.05 - 0.45j, 1.5 - 1.1j, 1.9, 1.5 + 1.1j, 0.05 + 0.45j, -0.3 + 0.4j]
                clearings.append(polygon_of(at + away * point for point in spread))
            if way.leads == "outside" and not way.locked:
                self.signs.append(Sign("entrance", ahead, -away, secret=way.secret))
            elif way.leads != "outside":
                self.signs.append(Sign("unexplored", at + away * 0.5, away, self.size, way.secret))
            if way.leads == "unexplored":
                self.signs.append(Sign("query", at + away * 0.45, secret=way.secret))
        return shapely.union_all(cuts), shapely.union_all(clearings)


def _across(at: complex, facing: complex, half_width: float, half_depth: float) -> BaseGeometry:
    ends = [at + facing * side * half_width for side in (1j, -1j)]
    return line_through(ends).buffer(half_depth, cap_style="flat")
