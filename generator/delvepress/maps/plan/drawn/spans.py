"""What takes its size from the room: partitions, areas of floor, and planks, cords and trails."""

from dataclasses import dataclass, field

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.maps.ink.art import spaced
from delvepress.maps.pen import Box, box_around, grown, middle_of, overlap
from delvepress.maps.plan.drawn.bearings import along, edge_of, extent
from delvepress.maps.plan.drawn.inking import Inking, piece_of
from delvepress.maps.view import line_through, lines_of, points_of
from delvepress.source.drawn import Drawn

_SHIFTS = (0, 0.25, -0.25, 0.5, -0.5, 0.75, -0.75)
_PAST_THE_WALL = 2
"""So that no edge of an area shows where it meets a wall."""


@dataclass
class Request:
    """One line of a room's `drawn`, with what it refers to looked up."""

    it: Drawn
    door: complex | None = None
    upon: "Request | None" = None
    beside: "Request | None" = None
    boxes: list[Box] = field(default_factory=list)
    """The floor that it covers, once it is drawn."""
    count: int = 0
    back: complex = -1j
    is_begun: bool = False


class Spans(Inking):
    def area_of(self, asked: Request) -> Box:
        return asked.upon.boxes[0] if asked.upon else self.chamber.box

    def partition(self, asked: Request) -> None:
        """From wall to wall, unless it has a size. It keeps out of doorways, and cuts off its `toward`."""
        it, area = asked.it, self.area_of(asked)
        sides = self.sides(it.at)
        depth = it.size[1] if len(it.size) > 1 else piece_of(it).depth
        door = asked.door
        back = sides[0] if sides else self.lengthwise * 1j if it.at == "along" else self.ahead
        goal = middle_of(area) + (back * extent(area, back) / 4 if sides else 0)
        backs = [back]
        if door is not None:
            back = self.wall_of(door)
            goal, backs = door, [back] if it.size else [back, back * 1j]
        elif asked.beside:
            back = back if sides else -self.ahead
            goal, backs = edge_of(asked.beside.boxes[0], back) + back * (0.3 + depth / 2), [back]

        def cost(option: tuple[complex, complex]) -> float:
            at, way = option
            box = self._band(at, way, it.size[0] if it.size else extent(area, way * 1j), depth)
            met = sum(overlap(box, box_around(other, 0.98, 0.98)) for other in self.ways)
            met += sum(overlap(box, other) for other in self.taken)
            is_open = (
                door not in (None, self.way_in) and along(goal - at, way) * along(self.way_in - at, way) > 0
            )
            return 4 * met + 6 * is_open + abs(along(at - goal, way)) + 0.3 * backs.index(way)

        for _ in range(it.count or 1):
            options = [
                (middle_of(area) + way * (step / 4 - extent(area, way) / 2), way)
                for way in backs
                for step in range(1, max(2, int(extent(area, way) * 4)))
            ]
            at, asked.back = min(options, key=cost)
            span = extent(area, asked.back * 1j)
            length = min(it.size[0], span) if it.size else span
            aim = edge_of(area, sides[1]) if len(sides) > 1 else goal
            slack = (span - length) / 2
            at += asked.back * 1j * max(-slack, min(along(aim - at, asked.back * 1j), slack))
            self.ink(it, (at, asked.back), length + (0 if it.size or asked.upon else 0.6), depth)
            asked.boxes.append(self._band(at, asked.back, length, depth))
            self.taken.append(asked.boxes[-1])
            asked.count += 1

    def _band(self, at: complex, back: complex, width: float, depth: float) -> Box:
        return box_around(at, *((depth, width) if back.real else (width, depth)))

    def stretch(self, asked: Request) -> bool:
        """An area with no size: the whole floor, a strip along a wall or across the room, or a corner."""
        it, area = asked.it, self.area_of(asked)
        position = it.at or ("far" if it.kind == "ledge" else "middle" if it.kind == "pit" else "everywhere")
        is_whole = asked.door is None and not (asked.beside or it.count or it.kind in ("ring", "overhead"))
        sides, reach = self.sides(position), 0 if asked.upon else _PAST_THE_WALL
        is_strip = position in ("across", "along")
        if not is_whole or not (sides or is_strip or position == "everywhere") or (it.size and not is_strip):
            return False
        shape: BaseGeometry = shapely.box(*grown(area, reach))
        for side in sides:
            deep = max(extent(area, side) / 3, min(1, extent(area, side) / 2))
            if self.chamber.cave and len(sides) > 1 and not asked.upon:
                # A cave has rock where its corners would be.
                deep = min(deep * 1.35, extent(area, side) / 2)
            shape &= shapely.box(*self._band(edge_of(area, side), side, 999, 2 * deep))
        if is_strip:
            back = self.ahead if position == "across" else self.lengthwise * 1j
            deep = it.size[-1] if it.size else extent(area, back) / 3
            slack = max(extent(area, back) - deep, 0) / 2
            strips = [self._band(middle_of(area) + back * slack * it, back, 999, deep) for it in _SHIFTS]
            doors = [box_around(at, 0.9, 0.9) for at in self.ways] if position == "across" else []
            shape &= shapely.box(*min(strips, key=lambda strip: sum(overlap(strip, it) for it in doors)))
        self.ink(it, (middle_of(shape.bounds), -1j), extent(shape.bounds, 1), extent(shape.bounds, 1j))
        asked.boxes, asked.count = [(shape & shapely.box(*area)).bounds], 1
        return True

    def run(self, asked: Request) -> None:
        """From the way in to a door or a thing; or else straight over what it is `upon`."""
        it, area = asked.it, self.area_of(asked)
        count, sides = it.count or 1, self.sides(it.at)
        way = self.ahead * 1j if it.at == "across" else self.lengthwise if it.at == "along" else self.ahead
        is_gap = bool(asked.upon) and area != self.chamber.box
        if is_gap and not it.at and extent(area, way) > 1.5 * extent(area, way * 1j):
            way *= 1j
        way = sides[0] * 1j if sides and not is_gap and abs(along(sides[0], way)) > 0.5 else way
        side, span = way * 1j, extent(area, way * 1j)
        shift = along(sum(sides), side) * span / 4
        if not it.at and count == 1:
            shift = max(0.4 - span / 2, min(along(self.way_in - middle_of(area), side), span / 2 - 0.4))
        middle = (
            middle_of(area)
            + side * shift
            + way * along(sum(sides), way) * extent(area, way) / 4 * bool(it.size)
        )
        half = it.size[0] / 2 if it.size else extent(area, way) / 2 + 0.25
        start, end = middle - way * half, middle + way * half
        goal = middle_of(asked.beside.boxes[0]) if asked.beside else asked.door
        if goal is not None and goal != self.way_in:
            start, end = self.way_in - self.ahead * 0.5 + side * shift * bool(sides), goal
            end += 0 if asked.beside else self.wall_of(goal) * 0.4
            side = (end - start) / (abs(end - start) or 1) * 1j
        depth = it.size[1] if len(it.size) > 1 else piece_of(it).depth
        within = self.walled.buffer(-0.06) & shapely.box(*grown(area, 0.25))
        within -= shapely.box(*asked.beside.boxes[0]) if asked.beside else shapely.Polygon()
        pitch = depth + 0.25 if sides or goal is not None else span / count
        for off in (side * pitch * (number - (count - 1) / 2) for number in range(count)):
            parts = lines_of(line_through([start + off, end + off]) & within)
            if not parts or (part := max(parts, key=lambda part: part.length)).length < 0.2:
                continue
            first, *_, last = points_of(part)
            self.ink(it, ((first + last) / 2, (last - first) / part.length * -1j), part.length, depth)
            shares = sorted(spaced(0, 1, 0.35 / part.length), key=lambda share: abs(share - 0.5))
            asked.boxes += [
                box_around(first + (last - first) * it, depth + 0.1, depth + 0.1) for it in shares
            ]
            asked.count += 1
        self.taken += asked.boxes
