"""From wished-for rooms to a building or a hull: its shell, its floors, and then its stairs and doors."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from delvepress.adventure.places import Corridor, Link, Opening, Rect, Room, Square
from delvepress.adventure.structure import Structure
from delvepress.geometry import grid, routes
from delvepress.geometry.board import Board
from delvepress.geometry.built.division import doorstep_rank
from delvepress.geometry.built.floors import divide_floors
from delvepress.geometry.built.house import house
from delvepress.geometry.built.keep import keep
from delvepress.geometry.built.mask import Mask
from delvepress.geometry.built.shell import Brief, Shell, Yard, is_meant_for
from delvepress.geometry.built.ship import ship
from delvepress.geometry.built.starship import starship
from delvepress.geometry.built.station import station
from delvepress.geometry.built.tower import tower
from delvepress.geometry.built.wiring import Walls
from delvepress.geometry.grid import Port
from delvepress.geometry.wishes import Plan, RoomWish
from delvepress.locales import phrase
from delvepress.source.vocabulary import Form

MOST_ON_A_FLOOR = 24
_ROOMS_FOR_TWO_STAIRS = 4
_FAIR_COST, _FAIR_FOR_A_STORY = 11.0, 4.0
"""For each room."""
_MOST_KEPT_TO_PLAN = 10
"""On a floor with more rooms, further shells cost more time than they are worth."""
_ONTO_STAIRS = 30
_MOST_SHELLS, _ROOMS_TRIED = 7, 36
"""A story has fewer shells tried, the more rooms its fullest floor has."""

_FORMS: dict[Form, Callable[[Brief], Shell]] = {"house": house, "tower": tower, "keep": keep, "hull": ship}
_HULLS: dict[str, Callable[[Brief], Shell]] = {"starship": starship, "station": station}


def raise_building(brief: Brief, form: Form, branching: bool) -> "Building | None":
    """None if a floor has too many rooms to be divided."""
    if max(Counter(wish.level for wish in brief.wishes).values()) > MOST_ON_A_FLOOR:
        return None
    design = _HULLS.get(brief.motif, ship) if form == "hull" else _FORMS[form]
    best = None
    for yard in get_args(Yard):
        if best and not (best.strays if form == "hull" else best.crawls):
            # An odd door is a smaller fault than a cloister or a lantern in the wrong place.
            break
        trial = replace(brief, yard=yard)
        for tried in range(1, _MOST_SHELLS + 1):
            building = Building(trial, design(trial))
            if building.divide(branching) and (best is None or building.faults < best.faults):
                best = building
            if yard != "numbered" or _is_enough(best, tried, brief, form):
                break
    return best


def _is_enough(best: "Building | None", tried: int, brief: Brief, form: Form) -> bool:
    """A small house whose rooms suit its walls badly is worth another footprint, and a planned story's several."""
    count = len(brief.wishes)
    fullest = max(len(brief.on(level)) for level in brief.levels)
    if best and best.is_off_the_plan and not best.strays and fullest <= _MOST_KEPT_TO_PLAN:
        return False
    if brief.is_planned and count <= MOST_ON_A_FLOOR:
        fair, most = _FAIR_FOR_A_STORY, _ROOMS_TRIED // fullest
    else:
        is_picky = count <= MOST_ON_A_FLOOR and form in ("house", "keep")
        fair, most = _FAIR_COST if is_picky else math.inf, 1 if form == "hull" else 2
    return tried >= most or bool(best and not best.strays and best.cost < fair * count)


class Building:
    """`tree` has the links by which each place was reached."""

    def __init__(self, brief: Brief, shell: Shell) -> None:
        self._brief, self._shell, self._walls = brief, shell, Walls(shell, Mask(shell.outline, shell.annexes))
        self.board, self.plan, self.tree = Board(), Plan(), list[Link]()
        self.strays = 0
        """The rooms that could not be put beside a parent, and are reached some other way."""
        self.cost = 0.0
        self.crawls = 0
        """Those of them that are reached by a crawl."""

    @property
    def faults(self) -> tuple[int, int, float]:
        return self.crawls, self.strays, self.cost

    @property
    def is_off_the_plan(self) -> bool:
        """Some room of a story is not reached from its host, even by way of a hall."""
        before = {link.to: link.from_ for link in self.tree}
        halls = {hall.id for hall in self.plan.corridors}

        def host_of(room_id: str) -> str:
            host = before.get(room_id, "")
            return host_of(host) if host in halls else host

        return any(it.is_planned and it.hosts and host_of(it.id) not in it.hosts for it in self._brief.wishes)

    def divide(self, branching: bool) -> bool:
        floors = divide_floors(self._brief, self._walls, branching)
        if floors is None:
            return False
        self.cost = floors.cost
        for level, division in floors.divisions.items():
            self._shell.floors[level] = division.blocks
            for name, rect in division.rects.items():
                self.board.add_room(Room(id=name, level=level, rect=self._walls.mask.trimmed(rect)))
        self._mark_awkward(self.board)
        for wish in self._brief.wishes:
            self.plan.rooms.append(self._shaped(wish))
        self._join(floors.hosts, branching)
        self._finish()
        self._hang_cart_doors()
        return True

    def _mark_awkward(self, board: Board) -> None:
        for floor in board.floors.values():
            floor.awkward = {square for square in floor.owners if not self._walls.is_clear(square)}
        for level, square in self._shell.wet:
            board.floors[level].awkward.add(square)

    def _shaped(self, wish: RoomWish) -> Room:
        room = self.board.rooms[wish.id]
        rect = grid.rect_of(room)
        is_round_floor = self._shell.winds and self._shell.outline and len(self._brief.on(wish.level)) == 1
        is_lantern = wish.id in self._shell.pinned and is_meant_for("lantern", wish)
        is_turret = rect in self._shell.turrets or wish.id in self._shell.round_rooms
        if is_turret or is_round_floor or (is_lantern and self._shell.winds):
            room.shape = "round"
        elif (
            min(rect[2:]) >= 3
            and rect not in (self._shell.court, self._shell.side_yard)
            and self._walls.mask.area(rect) == rect[2] * rect[3]
        ):
            room.shape = wish.shape or "rect"
        room.walls = "cave" if wish.cave and wish.level > self._brief.ground else None
        return room

    def _join(self, hosts: dict[str, str], branching: bool) -> None:
        """The way in and the stairs go first, since doors have more choice of place."""
        rooms, (first, *wishes) = self.board.rooms, self._brief.wishes
        port = self._shell.doorsteps[doorstep_rank(self._walls, grid.rect_of(rooms[first.id])) or 0]
        self.plan.openings.append(
            Opening(at=first.id, kind=self._shell.way_in, path=[port.ahead(0), port.ahead(1)])
        )
        self.board.add_opening(self.plan.openings[0])
        ways = {}
        for wish in (wish for wish in wishes if wish.id not in hosts):
            room, parents = rooms[wish.id], [rooms[parent] for parent in wish.parents or [first.id]]
            link = next(filter(None, (self._stairs(parent, room) for parent in parents)), None)
            self.strays += link is None
            if link is None and branching and (wish.hosts or wish.parents[1:]):
                link = self._from_a_neighbour(wish)
            self.crawls += link is None
            ways[wish.id] = self._add(link or routes.crawlway(self.board, parents[0], room))
        for name, host in hosts.items():
            ways[name] = self._add(
                self._door(rooms[host], rooms[name]) or routes.crawlway(self.board, rooms[host], rooms[name])
            )
        reached = [first.id]
        for name in reached:
            self.tree += [link for link in ways.values() if link.from_ == name]
            reached += [link.to for link in ways.values() if link.from_ == name]
        for wish in wishes:
            for other in (rooms[name] for name in wish.also if name not in self.board.linked[wish.id]):
                room = rooms[wish.id]
                link = self._door(room, other) or self._stairs(room, other)
                if link or wish.insists:
                    self._add(link or routes.crawlway(self.board, room, other))

    def _from_a_neighbour(self, wish: RoomWish) -> Link | None:
        """Rather than a crawl, a way from any earlier room of its zone or of its first parent's."""
        rooms, earlier = self.board.rooms, self._brief.wishes[: self._brief.wishes.index(wish)]
        zones = {wish.zone, *(other.zone for other in earlier if other.id == wish.parents[0])}
        earlier.sort(key=lambda other: (other.is_dead_end, other.level != wish.level))
        ways = (
            self._door(rooms[other.id], rooms[wish.id]) or self._stairs(rooms[other.id], rooms[wish.id])
            for other in earlier
            if other.zone in zones
        )
        return next(filter(None, ways), None)

    def _suits_a_back_stair(self, wish: RoomWish) -> bool:
        """A room that people go through, on a floor that is big enough to want two stairs."""
        is_private = wish.is_dead_end or wish.purpose in ("living", "refined")
        is_small = len(self._brief.on(wish.level)) < _ROOMS_FOR_TWO_STAIRS
        return not (is_private or is_small or is_meant_for("outdoor", wish))

    def way_down_outside(self, room: Room) -> Opening | None:
        """From an upper floor, a ladder against the wall. A stair indoors would have no foot."""
        if room.level >= self._brief.ground or not (ports := self._outer_ports(room)):
            return None
        port = min(ports, key=lambda port: self.board.port_cost(room, port))
        return Opening(at=room.id, kind="ladder", climb="down", path=[port.ahead(0), port.ahead(1)])

    def _outer_ports(self, room: Room) -> list[Port]:
        floor, ports = self.board.floors[room.level], grid.ports(grid.rect_of(room))
        return [port for port in ports if floor.sees_out(port) and port.ahead(0) not in floor.awkward]

    def _hang_cart_doors(self) -> None:
        """On the front, if they can be."""
        for wish in self._brief.on(self._brief.ground)[1:]:
            room = self.board.rooms[wish.id]
            if is_meant_for("cart-door", wish) and (clear := self._outer_ports(room)):
                port = min(clear, key=lambda port: self.board.port_cost(room, port) - 12 * port.dy)
                path, text = [port.ahead(0), port.ahead(1)], phrase("way-cart-gate")
                self.plan.openings.append(Opening(at=room.id, kind="double-door", text=text, path=path))
                self.board.add_opening(self.plan.openings[-1])

    def _add(self, link: Link) -> Link:
        self.board.add_link(link)
        self.plan.links.append(link)
        return link

    def _door(self, one: Room, other: Room) -> Link | None:
        def cost(ends: tuple[Square, Square]) -> int:
            onto_stairs = not self.board.floors[one.level].stairs.isdisjoint(ends)
            return (
                _ONTO_STAIRS * onto_stairs
                + self.board.port_cost(one, Port.of(ends))
                + self.board.port_cost(other, Port.of(ends[::-1]))
            )

        options = (
            self._walls.doorways(grid.rect_of(one), grid.rect_of(other)) if one.level == other.level else ()
        )
        ends = min(options, key=cost, default=None)
        is_bend = all("-hall" in room.id for room in (one, other)) and not self._shell.has_ends
        return ends and routes.link(one, other, ends, "open" if is_bend else "door")

    def _stairs(self, one: Room, other: Room) -> Link | None:
        """Each flight starts near the head of the one before."""
        board, shell = self.board, self._shell
        before = board.floors[one.level].stairs
        x, y, width, _ = shell.floors[one.level][0] if shell.winds else (0, 0, 0, 0)

        def cost(at: Square) -> float:
            apart = min(
                (abs(math.dist(at, other) - (2.6 if shell.winds else 1)) for other in before), default=0
            )
            if shell.winds and shell.outline:
                crowding = 30 * any(math.dist(at, door) < 2.3 for door in board.floors[one.level].doorways)
                return crowding + 3 * apart - 12 * math.dist(at, (x + width // 2, y + width // 2))
            return board.stair_cost(one, at) + board.stair_cost(other, at) + 1.5 * apart

        common = self._walls.stacked(grid.rect_of(one), grid.rect_of(other))
        free = [at for at in common if at not in before and at not in board.floors[other.level].stairs]
        if abs(one.level - other.level) != 1 or not free:
            return None
        return routes.link(one, other, [min(free, key=cost)], "stairs")

    def _finish(self) -> None:
        """Halls and the yard were rooms while their doors were hung, and now become corridors."""
        plan, shell, ground = self.plan, self._shell, self._brief.ground
        keyed = {room.id for room in plan.rooms}
        plan.corridors = [
            Corridor(id=hall.id, level=hall.level, path=_sweep(grid.rect_of(hall)))
            for hall in self.board.rooms.values()
            if hall.id not in keyed
        ]
        floors = dict(sorted(shell.floors.items()))
        pinned = [rect for name, rect in shell.pinned.items() if self.board.rooms[name].level == ground]
        floors[ground] = list(dict.fromkeys([*floors[ground], *filter(None, [shell.court]), *pinned]))
        plan.structure = Structure(
            ground=ground, floors=floors, outline=shell.outline, court=shell.court or shell.side_yard
        )
        plan.structure.has_voids = shell.has_voids
        plan.fixtures = shell.fixtures
        self.board = Board(plan.rooms, plan.links, plan.openings, plan.corridors)
        self._mark_awkward(self.board)
        if not shell.has_ends:
            self.board.stairless = {it.id for it in self._brief.wishes if not self._suits_a_back_stair(it)}
        for rect in shell.walled_off:
            self.board.floors[ground].claim_passage(grid.squares(rect))


def _sweep(rect: Rect) -> list[Square]:
    """A path through every square."""
    x, y, width, height = rect
    rows = [
        [(column, row) for column in range(x, x + width)][:: -1 if (row - y) % 2 else 1]
        for row in range(y, y + height)
    ]
    walked = [square for row in rows for square in row]
    return grid.turns(walked) if len(walked) > 1 else walked
