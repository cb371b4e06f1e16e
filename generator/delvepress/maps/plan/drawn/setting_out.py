"""Sets out all that a room's `drawn` lists."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.maps.pen import Box, Drawing, around_all, box_around, grown, holds, middle_of, overlap
from delvepress.maps.plan.drawn.bearings import edge_of, extent
from delvepress.maps.plan.drawn.inking import piece_of
from delvepress.maps.plan.drawn.spans import Request, Spans
from delvepress.maps.plan.drawn.spots import Spots
from delvepress.maps.plan.scene import Chamber, Furnished, Label, Scene
from delvepress.maps.symbols.terrain import BANDS
from delvepress.source.drawn import NOTES, RUNS, Drawn, base_of, hidden

_PARTITIONS = ("barrier", "gate", "wall", "breach", *BANDS)
_AREAS = ("water", "hatched", "dotted", "tiles", "ring", "pit", "ledge", "overhead")
_HOLLOWS = ("water", "pit")
_LINES = ("plank", "bridge", "line", "trail")
_WRITTEN_ON = ("block", "long", "round", "small", "counter", "booth", "dais", "slab", "rug", "pool")
_USUAL_COUNTS = {"corners": 4, "sides": 6, "two-rows": 6, "ring": 6, "everywhere": 5}
_SHRINKS = (1, 0.85, 0.7, 0.58, 0.46, 0.36)
_NUMBER_SPACES = ((2.4, 1.5), (1.7, 1.3), (1.05, 0.9), (0.7, 0.6))
_HUG = 3
_FEWEST_TO_FILL = 8
_ROCK = 0.3
"""How far a cave's rough wall, and its ink, may stand in from its outline."""
_MOST_ASTRAY = 1.3
"""In squares. A thing is drawn smaller sooner than this far from where it was put."""


def _is_area(it: Drawn) -> bool:
    return it.mark in ("water", "rug") or (not it.mark and it.kind in _AREAS)


def _or_else(better: Spots, first: Spots) -> Spots:
    """A better place is not worth losing any of them, or much of their size."""
    return better if len(better.found) >= len(first.found) and better.width > 0.55 * first.width else first


class SettingOut(Spans):
    def __init__(self, scene: Scene, chamber: Chamber) -> None:
        super().__init__(scene, chamber)
        things = list(chamber.room.drawn or ())
        listed = {it.mark for it in things}
        # The region's rails and water bring marks of their own.
        brought = [mark for mark in chamber.room.marks if mark not in listed]
        things = [Drawn(mark=mark, at="along") for mark in brought if mark in RUNS] + things
        things += [Drawn(mark=mark, upon="rails") for mark in brought if mark in ("turntable", "cart")]
        self.asked: list[Request] = []
        for it in things:
            door = self.way_to(it.toward) if it.toward else None
            self.asked.append(Request(it, door, self._base(it.upon), self._base(it.beside)))
        self._hidden = hidden(things)
        self._hollows: list[Box] = []
        self._number_at: complex | None = None

    def _base(self, name: str) -> Request | None:
        number = base_of(name, [asked.it for asked in self.asked])
        if number is None and name in RUNS:
            return Request(Drawn.model_validate({"mark": name}), boxes=self._bed_of(name), is_begun=True)
        return None if number is None else self.asked[number]

    def _bed_of(self, mark: str) -> list[Box]:
        """Short lengths of the rails or the water that cross the room, from its middle outward."""
        places = self.waters if mark in ("stream", "channel") else [at for at, _ in self.rails]
        places = sorted(dict.fromkeys(places), key=lambda at: abs(at - self.centre))
        step = places[1] - places[0] if len(places) > 1 else 1
        sides = (1, 0.6) if abs(step.real) > abs(step.imag) else (0.6, 1)
        return [box_around(at, *sides) for at in places]

    def furnish(self) -> Furnished:
        """What is secret comes last, so that the players' map has no gap where it would be."""
        for _, asked in sorted(
            enumerate(self.asked), key=lambda it: (it[0] in self._hidden, self._turn(it[1]))
        ):
            self._set_out(asked)
        number_at = self._place_number(self.centre)
        taken = [box for box in self.taken if box != box_around(number_at, *_NUMBER_SPACES[2])]
        shown = [asked for asked in self.asked if asked.boxes]
        furnished = Furnished(
            self.drawing,
            number_at,
            taken,
            [asked.it.mark for asked in shown if asked.it.mark and not asked.it.name],
            [(it.it.kind, box) for it in shown for box in it.boxes if box in taken],
            [],
            self.upright,
            Drawing(),
        )
        for asked in self.asked:
            it = asked.it
            if asked.boxes and it.name:
                is_flat = _is_area(it) and it.kind not in ("pit", "overhead")
                furnished.labels.append(Label(it.name, asked.boxes, is_flat or it.kind in _WRITTEN_ON))
                furnished.names.append((it.name, asked.boxes[0]))
            furnished.traps += asked.boxes[:1] * it.trap
            if asked.count < (it.count or 1) and (it.kind not in NOTES or self.scene.is_annotated):
                furnished.missed.append((it.called, asked.count, it.count or 1))
        return furnished

    def _turn(self, asked: Request) -> int:
        it = asked.it
        if it.kind in (*_PARTITIONS, *_LINES, "booth") or _is_area(it):
            return 1 + (it.kind in _LINES) if it.kind not in _PARTITIONS else 0
        position = self._position(asked)
        if position in ("walls", "rows", "everywhere"):
            return 5 + (position != "walls")
        return 3 if it.at or asked.door is not None or asked.upon or asked.beside else 4

    def _set_out(self, asked: Request) -> None:
        it = asked.it
        if asked.is_begun or (it.kind in NOTES and not self.scene.is_annotated):
            return
        asked.is_begun = True
        for base in filter(None, (asked.upon, asked.beside)):
            self._set_out(base)
        asked.upon, asked.beside = (
            base if base and base.boxes else None for base in (asked.upon, asked.beside)
        )
        if it.mark in self.chamber.built_in and it.mark in (*RUNS, "turntable"):
            asked.boxes, asked.count = self._bed_of(it.kind), it.count or 1
        elif it.kind in _PARTITIONS:
            self.partition(asked)
        elif it.kind in _LINES:
            self.run(asked)
        elif not (_is_area(it) and it.mark != "rug" and self.stretch(asked)):
            self._stand(asked)
        if _is_area(it) and it.kind in _HOLLOWS:
            self._hollows += [box for box in asked.boxes if box != self.chamber.box]

    def _position(self, asked: Request) -> str:
        it, stands = asked.it, piece_of(asked.it).stands
        if it.at or asked.door is not None or asked.beside:
            return it.at or ""
        is_many = (it.count or 1) > 3
        if asked.upon:
            return "rows" if is_many else "middle"
        if stands in ("wall", "side"):
            return "walls" if is_many else ""
        usual = {
            "corner": "corners" if it.count else "",
            "rows": "rows",
            "anywhere": "everywhere" if it.count else "",
        }
        return usual.get(stands, "rows" if is_many else "middle")

    def _size(self, asked: Request) -> tuple[float, float]:
        it, piece = asked.it, piece_of(asked.it)
        if len(it.size) == 2:
            return it.size[0], it.size[1]
        if it.size and it.kind in ("long", "counter", "panel", "waterfall", "shelves", "benches"):
            return it.size[0], piece.depth
        if it.size and _is_area(it):
            return it.size[0], it.size[0]
        if not it.size and it.kind == "ring" and asked.upon:
            side = abs(edge_of(asked.upon.boxes[0], 1 + 1j) - middle_of(asked.upon.boxes[0])) * 2 + 0.25
            return side, side
        scale = it.size[0] / max(piece.width, piece.depth) if it.size else 1
        return piece.width * scale, piece.depth * scale

    def _stand(self, asked: Request) -> None:
        it, base, position = asked.it, asked.upon, self._position(asked)
        width, depth = self._size(asked)
        if position in ("rows", "everywhere") and not (base or _is_area(it)):
            self._place_number(edge_of(self.inside, -self.ahead) if position == "rows" else self.centre)
        is_round_it = (
            base and _is_area(it) and (not _is_area(base.it) or (it.kind, base.it.kind) == ("ring", "pit"))
        )
        if base and (base.it.kind in (*_LINES, *_PARTITIONS) or is_round_it):
            spots = self._astride(it, base, width, depth)
        else:
            spots = self._search(asked, position, width, depth)
            if it.kind == "booth" and (lanes := self._doors_shut_in(spots)):
                spots = _or_else(self._search(asked, position, width, depth, lanes=lanes), spots)
            elif self.chamber.cave and it.kind != "booth" and self._is_in_the_rock(it, spots):
                sure = self.chamber.outline.buffer(-_ROCK / (2 if _is_area(it) else 1))
                spots = _or_else(self._search(asked, position, width, depth, sure), spots)
        is_raised = base is not None and (not _is_area(base.it) or base.it.kind == "pit")
        for spot in spots.found:
            self.ink(it, spot, spots.width, spots.depth, is_raised and not _is_area(it))
        asked.boxes, asked.count = [spots.box(spot) for spot in spots.found], len(spots.found)
        asked.back = spots.found[0][1] if spots.found else asked.back
        if not _is_area(it):
            self.taken += asked.boxes
        if it.kind == "booth":
            fronts = (at - back * (spots.depth / 2 + 0.25) for at, back in spots.found)
            self.keep_clear = [*self.keep_clear, *(box_around(at, 0.5, 0.5) for at in fronts)]

    def _doors_shut_in(self, booths: Spots) -> list[Box]:
        """The floor before each door that is in or behind a booth, whose sides run back to the wall."""
        return [
            self._band(door, back, 0.9, 4)
            for at, back in booths.found
            for door in self.ways
            if overlap(
                self._band(at + back * 0.4, back, booths.width, booths.depth + 0.8),
                box_around(door, 0.5, 0.5),
            )
        ]

    def _is_in_the_rock(self, it: Drawn, spots: Spots) -> bool:
        """Water and the like may lap the wall, but a ring must be whole."""
        floor = self.chamber.outline.buffer(0 if _is_area(it) else -_ROCK)
        least = 0.7 if _is_area(it) and it.kind not in ("ring", "overhead", "rug") else 0.97
        boxes = (shapely.box(*spots.box(spot)) for spot in spots.found)
        return any((box & floor).area < least * box.area for box in boxes)

    def _astride(self, it: Drawn, base: Request, width: float, depth: float) -> Spots:
        """On something narrower than itself, such as rails; or, for an area, round each of some things."""
        spots, whole = Spots(self.inside, self.floor, [], width, depth), around_all(base.boxes)
        way = 1 + 0j if extent(whole, 1) >= extent(whole, 1j) else 1j
        places = [middle_of(box) for box in base.boxes]
        if _is_area(it) and base.it.kind not in (*_LINES, *_PARTITIONS):
            spots.found = [(at, -1j) for at in places[: it.count]]
            return spots
        if len(places) == 1:
            places = [places[0] + way * step * extent(whole, way) / 10 for step in range(-4, 5)]
        goal = middle_of(whole) + sum(self.sides(it.at)) * extent(whole, way) / 3
        for at in sorted(places, key=lambda at: abs(at - goal)):
            is_clear = not any(overlap(spots.box((at, way * -1j)), spots.box(other)) for other in spots.found)
            if is_clear and len(spots.found) < (it.count or 1):
                spots.found.append((at, way * -1j))
        return spots

    def _search(
        self,
        asked: Request,
        position: str,
        width: float,
        depth: float,
        within: BaseGeometry | None = None,
        lanes: Sequence[Box] = (),
    ) -> Spots:
        """At full size if that can be, then smaller, and at last nearer the doors than is comfortable."""
        it, area, floor = asked.it, self.inside, self.floor
        taken, clear = [*self.taken, *self._hollows, *lanes], self.keep_clear
        if _is_area(it):
            area, floor, clear = self.chamber.box, shapely.box(*self.chamber.box), []
            taken = asked.beside.boxes if asked.beside else []
            taken = [
                *taken,
                *(box for other in self.asked if other.it.kind == it.kind for box in other.boxes),
            ]
        elif it.kind == "booth":
            # A curved wall may cut off its back.
            area, floor = self.chamber.box, self.chamber.outline.buffer(0.35)
        floor = floor if within is None else within
        if base := asked.upon:
            area = grown(base.boxes[0], -0.05 if area == self.inside else 0)
            floor = floor & shapely.box(*area)
            taken = [box for box in taken if not holds(grown(box, 0.01), area)]
            clear = clear if _is_area(base.it) else []
        shapely.prepare(floor)
        tries = [(shrink, 0.0, _MOST_ASTRAY) for shrink in _SHRINKS[:3]]
        tries += [(shrink, 0.0, 99) for shrink in _SHRINKS[:4]] if not it.count or it.count < 4 else []
        tries += [(shrink, 0.22, 99) for shrink in _SHRINKS[2:]]
        best = Spots(area, floor, taken, width, depth)
        for shrink, squeeze, reach in tries:
            near = [grown(box, -squeeze) for box in clear]
            spots = Spots(area, floor, taken + near, width * shrink, depth * shrink)
            self._arrange(spots, asked, position, reach)
            best = spots if len(spots.found) > len(best.found) else best
            is_filling = position in ("rows", "walls") and not it.size and shrink > _SHRINKS[2]
            if len(best.found) >= (it.count or (_FEWEST_TO_FILL if is_filling else 1)):
                break
        return best

    def _arrange(self, spots: Spots, asked: Request, position: str, reach: float) -> None:
        it, area, ahead = asked.it, spots.area, self.ahead
        count, sides = it.count or _USUAL_COUNTS.get(position, 1), self.sides(position)
        stands, middle = piece_of(it).stands, middle_of(area)
        lengthwise = (
            self.lengthwise if not asked.upon else 1 + 0j if extent(area, 1) > extent(area, 1j) else 1j
        )
        back = (
            ahead if len(it.size) == 2 or stands == "wall" or spots.width <= spots.depth else lengthwise * 1j
        )
        if position == "ring":
            spots.ring(count, around_all(asked.beside.boxes) if asked.beside else None)
        elif asked.beside:
            self._by(spots, asked.beside, sides, count)
        elif asked.door is not None:
            self._at_door(spots, asked.door, sides, count, stands != "centre" and not _is_area(it))
        elif position == "walls":
            spots.walls(it.count)
            for _ in range(count - len(spots.found) if spots.width < piece_of(it).width * 0.5 else 0):
                spots.nearest([(middle, ahead)])
        elif position == "rows":
            spots.rows(it.count, ahead)
        elif position in ("sides", "two-rows"):
            spots.two_rows(count, lengthwise, position == "sides")
        elif position == "corners":
            spots.corners(count, ahead)
        elif position == "everywhere":
            spots.scatter(count, back)
        elif position in ("across", "along"):
            back = ahead if position == "across" else lengthwise * 1j
            spots.row((middle, back), count, _HUG, extent(area, back * 1j) / count)
        elif len(sides) == 2:
            spots.each([spots.against(area, sides)] * count, 1, reach + count - 1)
        elif count > 1 and (sides or position):
            spots.row(spots.against(area, sides) if sides else (middle, back), count, _HUG)
        elif sides or position:
            spots.nearest([spots.against(area, sides) if sides else (middle, back)], 2 if sides else 1, reach)
        elif stands in ("corner", "anywhere"):
            spots.corners(count, ahead)
        else:
            for _ in range(count):
                spots.nearest((spots.against(area, [ahead * way]) for way in (1, -1j, 1j, -1)), _HUG)

    def _by(self, spots: Spots, base: Request, sides: list[complex], count: int) -> None:
        """On the side that is asked for; or else on either hand, in front or behind."""
        box, back = base.boxes[0], self.wall_by(self.centre + base.back * 999)
        ways = sides[:1] or [back * 1j, back * -1j, -back, back]
        goals = []
        for way in ways:
            facing = -way if sides or way in (back, -back) else back
            goals.append((edge_of(box, way) + way * (extent(spots.box((0j, facing)), way) / 2 + 0.1), facing))
        spots.taken = [*spots.taken, box]
        for _ in range(count):
            spots.nearest(goals, reach=0.9 + count / 4)

    def _at_door(self, spots: Spots, door: complex, sides: list[complex], count: int, is_aside: bool) -> None:
        """A pair stands on either side of it, as does whatever belongs by a wall. Anything else is before it."""
        back = self.wall_of(door)
        at = door + back * (0.45 - spots.depth / 2)
        flanks = [(at + way * (0.5 + spots.width / 2), back) for way in sides[:1] or (back * 1j, back * -1j)]
        if is_aside or sides or count == 2:
            for _ in range(count):
                spots.nearest(flanks, 1.5)
        else:
            is_flat = not any(overlap(box, box_around(door, 0.1, 0.1)) for box in spots.taken)
            spots.row((at - back * (0 if is_flat else 0.9), back), count, 0.6)

    def _place_number(self, goal: complex) -> complex:
        """Where there is most room for the room's name as well, and if it can be, on plain floor."""
        if self._number_at is None:
            areas = [
                box for it in self.asked if _is_area(it.it) for box in it.boxes if box != self.chamber.box
            ]
            self._number_at = self.centre
            tries = [(size, areas + self.keep_clear) for size in _NUMBER_SPACES[goal != self.centre : 3]]
            tries += [(size, self._hollows + self.keep_clear) for size in _NUMBER_SPACES[1:]]
            for size, avoided in [*tries, (_NUMBER_SPACES[-1], [])]:
                spots = Spots(self.inside, self.floor, self.taken + avoided, *size)
                spots.nearest([(goal, -1j)])
                if spots.found:
                    self._number_at = spots.found[0][0] - 0.2j * (size[1] > 1)
                    break
            self.taken.append(box_around(self._number_at, *_NUMBER_SPACES[2]))
        return self._number_at
