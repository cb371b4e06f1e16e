"""Setting out what a room's text names, as many as it says and where it says."""

import cmath
import math
from dataclasses import replace
from itertools import product

import shapely

from delvepress.adventure.furniture import MANY, Furniture
from delvepress.maps.ink.art import oblong, spaced
from delvepress.maps.pen import Box, around_all, box_around, grown, middle_of, overlap
from delvepress.maps.plan.floorspace import Spot
from delvepress.maps.plan.placing import Placing
from delvepress.maps.plan.scene import Chamber
from delvepress.maps.symbols.furniture import PIECES
from delvepress.maps.symbols.piece import Piece, Stands, piece
from delvepress.maps.symbols.singles import SINGLES
from delvepress.maps.view import lines_of, points_of

_OUTLINES = {
    "block": piece(1.9, 1.1, "centre", body="R-90 -42 180 84"),
    "long": piece(2.4, 0.9, "centre", body="R-115 -32 230 64"),
    "round": piece(1.6, 1.6, "centre", body="O0 0 68"),
}
_STANDS: dict[str | None, Stands] = {
    "middle": "centre",
    "across": "centre",
    "corner": "corner",
    "wall": "wall",
}
_LINE_THE_WALLS = (
    *("shelves", "niches", "cells", "lockers", "racks", "cannon", "mirror", "pipes", "stalls", "hearth"),
    *("console", "wardrobe", "webs", "statue"),
)
_NEVER_COUNTED = ("rubble", "bones", "webs", "hay", "plants", "fungi", "crystals", "pipes", "rope")
"""Their symbols are patches, which are scattered however many the text has."""
_RAISED = ("throne", "altar", "tomb", "statue")
_A_CROWD = 7
_LEAST = 0.42
_A_STAIR = 1.05
"""Floor that is kept clear in smaller patches than this is only for walking on."""


class Told(Placing):
    def __init__(self, chamber: Chamber) -> None:
        super().__init__(chamber)
        self.names: list[tuple[str, Box]] = []
        self._riders: list[tuple[Furniture, str]] = []
        """What stands on another thing, with that thing's key."""

    def without_riders(self, told: list[Furniture]) -> list[Furniture]:
        """Whatever stands on another thing waits until that is drawn."""
        bases = {it.mark or it.name: _key(it) for it in told if not it.upon and it.outline != "barrier"}
        if "turntable" in self.chamber.built_in:
            bases["turntable"] = "turntable"
            self.boxes.append(("turntable", box_around(self.centre, 1.4, 1.4)))
        self._riders = [(it, bases[it.upon]) for it in told if it.upon in bases]
        return [it for it in told if it.upon not in bases]

    def seat_riders(self) -> list[str]:
        """Gives the marks that were drawn. With no room for its base, a thing is left out too."""
        for it, base in self._riders:
            box = next((box for key, box in self.boxes if key == base), None)
            if box is None:
                continue
            shape, count = self._shape(it), min(it.count or 2, 3)
            back = self.placed[base][1] if base in self.placed else -1j
            long, short = sorted((box[2] - box[0], box[3] - box[1]), reverse=True)
            size = min(1, 0.8 * long / shape.width, max(0.8 * short / count, 0.2) / shape.depth)
            for step in range(count):
                at = middle_of(box) + back * (step - (count - 1) / 2) * shape.depth * size
                self.drawing.pen(at, back, size).draw(**shape.layers)
                self.boxes.append((_key(it), box_around(at, shape.width * size, shape.depth * size)))
            # Two names will not fit in one place, and the lower thing is half hidden.
            self.names = [(name, at) for name, at in self.names if at != box]
            self.names += [(it.name, box)] if it.name else []
        return [it.mark for it, _ in self._riders if it.mark and self._drawn(it)]

    def box_of(self, it: Furniture) -> Box | None:
        """Of the first that was drawn."""
        boxes = [box for key, box in self.boxes if key == _key(it)]
        return next(iter(boxes or [box for name, box in self.names if name == it.name]), None)

    def has_one_place(self, it: Furniture) -> bool:
        """Nowhere else will do, so it comes first however small the room."""
        return it.outline == "barrier" or it.mark == "cells" or self._is_underfoot(it) or _flanks(it)

    def lead(self, told: list[Furniture]) -> list[Furniture]:
        """Set out what has a better claim to the middle of the floor than the room's number."""
        has_dais = any(it.mark == "dais" for it in told)
        bridges = [it for it in told if it.mark == "bridge" and self.crossing]
        told = [it for it in told if it.mark != "bridge" and not (has_dais and it.mark in _RAISED)]
        leading = [it for it in told if self.has_one_place(it) or it.where in ("ring", "door")]
        central = [
            it
            for it in told
            if it not in leading
            and (it.count == 1 or (it.where == "middle" and not self._is_crowd(it)))
            and self._shape(it).stands == "centre"
        ]
        leading = [*bridges, *sorted(central, key=lambda it: it.where != "middle")[:1], *leading]
        for it in sorted(leading, key=lambda it: it.where != "door" and not self.has_one_place(it)):
            self._begin(it)
            is_urgent = it.where in ("door", "middle") or it.mark == "cells"
            if is_urgent and it.outline != "barrier" and it.mark != "bridge":
                self._finish(it)
        return leading

    def set_out(self, told: list[Furniture], begun: list[Furniture]) -> list[str]:
        """One of everything comes before the second of anything. Gives the marks that were drawn."""
        if any(it.mark == "dais" for it in told):
            self.on_dais = {it.mark for it in told if it.mark in _RAISED and it.count == 1} or self.on_dais
        waiting = sorted(told, key=lambda it: (it.mark != "dais", it.mark == "bridge"))
        for it in (it for it in waiting if it not in begun and not self._is_crowd(it)):
            self._begin(it)
        for it in sorted(told, key=self._is_crowd):
            if it.outline != "barrier" and it.mark != "bridge":
                self._finish(it)
        for it in (it for it in told if it.name and it.outline != "barrier"):
            self.names += [(it.name, box) for key, box in self.boxes if key == _key(it)][:1]
        return [it.mark for it in told if it.mark and self._drawn(it)]

    def _shape(self, it: Furniture) -> Piece:
        key = _key(it)
        if key not in self.own:
            usual = PIECES[it.mark] if it.mark else _OUTLINES.get(it.outline, _OUTLINES["long"])
            is_counted = 0 < it.count < MANY or it.where == "ring"
            shape = SINGLES.get(key, usual) if is_counted else usual
            stands = "centre" if shape.stands == "rows" else shape.stands
            is_built_in = it.mark in ("niches", "cells") or (it.mark == "hearth" and it.where != "middle")
            self.own[key] = replace(shape, stands=stands if is_built_in else _STANDS.get(it.where, stands))
        return self.own[key]

    def _wanted(self, it: Furniture) -> int:
        if it.name:
            return min(it.count or 2, 4)
        usual = PIECES[_key(it)]
        if it.count and (it.count == 1 or it.mark not in _NEVER_COUNTED):
            return it.count if self._can_crowd(it) else min(it.count, 2 * _A_CROWD)
        if it.where == "ring":
            return 6
        if it.mark == "cells":
            return max(3, min(round(self.floor.area / 5), 8))
        if it.mark == "machinery" and not it.count:
            # "Gears" and "clockwork" are one machine.
            return 1
        most = usual.most * min(max(self.floor.area / 30, 1), 2)
        return max(2, round(min(most, self.floor.area / (usual.per_squares or 20))))

    def _can_crowd(self, it: Furniture) -> bool:
        """Whether many of it would stand out on the floor."""
        return it.where not in ("ring", "wall") and it.mark not in (None, *_LINE_THE_WALLS, *_NEVER_COUNTED)

    def _is_crowd(self, it: Furniture) -> bool:
        if not self._can_crowd(it):
            return False
        is_ranked = PIECES[_key(it)].stands == "rows" or it.mark in ("pillars", "posts") or it.where == "row"
        return it.count >= _A_CROWD or (is_ranked and self._wanted(it) > 2)

    def _shrinks(self, it: Furniture) -> tuple[float, ...]:
        """Many things in a small room are all drawn small."""
        shape, wanted = self._shape(it), self._wanted(it)
        fit = math.sqrt(0.3 * self.floor.area / (wanted * shape.width * shape.depth))
        is_grand = wanted == 1 and self.floor.area > 30 and shape.stands == "centre" and not it.name
        size = max(min(fit, 1.3 if is_grand else 1), 0.8 if it.count == MANY else 0.6)
        return size, size * 0.78, max(size * 0.58, _LEAST)

    def _drawn(self, it: Furniture) -> int:
        return sum(key == _key(it) for key, _ in self.boxes)

    def _begin(self, it: Furniture) -> None:
        key, shrinks = _key(it), self._shrinks(it)
        if it.outline == "barrier":
            self._barrier(it)
        elif it.mark == "bridge":
            self._bridge()
        elif it.where == "ring":
            self._ring(it)
        elif self._is_underfoot(it):
            self._underfoot(it)
        elif _flanks(it) and self._either_side(it):
            return
        elif not self.put(key, shrinks, self._by_the_door(it) or self._level(it)):
            # Better too near a door than left out.
            self.keep_clear = [grown(box, -0.25) for box in self.keep_clear]
            self.put(key, (shrinks[-1], 0.36))
            self.keep_clear = self.chamber.keep_clear

    def _finish(self, it: Furniture) -> None:
        key, wanted, shrinks = _key(it), self._wanted(it), self._shrinks(it)
        if self._is_underfoot(it):
            for _ in range(self._drawn(it), min(wanted, 3) if it.count else 2):
                self._underfoot(it)
            return
        if self._is_crowd(it):
            if it.count or PIECES[key].stands != "rows" or not self.rows(key):
                self._ranks(key, wanted, shrinks, it.where == "row")
            if it.count in (0, MANY) or it.count > 2 * _A_CROWD:
                wanted = 2
        elif key in self.placed:
            shrinks = (self.placed[key][2], *(size for size in shrinks if size < self.placed[key][2]))
        for number in range(self._drawn(it), wanted):
            is_needed = number < 2 + (it.mark == "cells") or 0 < it.count <= 2 * _A_CROWD
            if not self.put(key, shrinks if is_needed else shrinks[:1], self._by_the_door(it)):
                break

    def _is_underfoot(self, it: Furniture) -> bool:
        """It is on the rails, or where people must walk."""
        if it.outline == "barrier" or it.mark in ("bridge", "cells") or self._is_crowd(it):
            return False
        if it.where == "rails":
            return bool(self.rails)
        return it.where in ("way", "doorway") or (it.where == "across" and it.count == 1)

    def _underfoot(self, it: Furniture) -> None:
        """With no room for it there, it is left out."""
        way_in, *others = self.doors() or [self.centre]
        way_on = others[-1] if others else self.centre
        if self.rails and it.where != "doorway":
            is_long = self._shape(it).width >= self._shape(it).depth
            spots = [(at, along * (1j if is_long else 1)) for at, along in self.rails]
            goal = self.centre
        else:
            line = way_on - way_in
            back = 1 if abs(line.real) > abs(line.imag) else -1j
            spots = [(way_in + line * step / 16, back) for step in range(17)]
            goal = (way_in + way_on) / 2
            if it.where == "doorway":
                goal = way_on if others else way_in
                inward = (self.centre - goal) / (abs(self.centre - goal) or 1)
                spots = [(goal + inward * step / 4, back) for step in range(6)]
        spots.sort(key=lambda spot: abs(spot[0] - goal))
        self.keep_clear = [box for box in self.keep_clear if max(box[2] - box[0], box[3] - box[1]) > _A_STAIR]
        self.taken = [box for box in self.taken if box != self.rail_bed]
        for shrink in self._shrinks(it):
            if self.stand(_key(it), spots, min(shrink, 1)):
                break
        self.taken += [self.rail_bed] if self.rail_bed else []
        self.keep_clear = self.chamber.keep_clear

    def _either_side(self, it: Furniture) -> bool:
        """Both at one door, the way in if they fit there."""
        shape = self._shape(it)
        for door, shrink, inward in product(self.doors(), self._shrinks(it), (0, 0.3, 0.6, 1)):
            off = door - self.centre
            is_side = self.width / 2 - abs(off.real) < self.height / 2 - abs(off.imag)
            back = complex(math.copysign(1, off.real)) if is_side else 1j * math.copysign(1, off.imag)
            width, depth = shape.width * shrink, shape.depth * shrink
            at = door + back * (0.4 - depth / 2 - inward)
            pair = [at + back * 1j * side * (0.58 + width / 2) for side in (1, -1)]
            if all(
                self.free(box_around(one, *((depth, width) if is_side else (width, depth)))) for one in pair
            ):
                for one in pair:
                    self.stand(_key(it), [(one, back)], shrink)
                return True
        return False

    def _level(self, it: Furniture) -> list[Spot]:
        """An outline lies east and west if it can, so that its name fits on it."""
        if not it.name or self.width < 3 or self._shape(it).stands != "centre":
            return []
        return [(at, -1j) for at in sorted(self.grid(0.5), key=lambda at: abs(at - self.centre))]

    def _by_the_door(self, it: Furniture) -> list[Spot]:
        if it.where != "door":
            return []
        shape, spots = self._shape(it), []
        for box in self.chamber.keep_clear:
            off = middle_of(box) - self.centre
            is_side = self.width / 2 - abs(off.real) < self.height / 2 - abs(off.imag)
            back = complex(math.copysign(1, off.real)) if is_side else 1j * math.copysign(1, off.imag)
            reach = (self.width if is_side else self.height) / 2 - shape.depth / 2 - 0.1
            at = self.centre + back * reach + (off.imag * 1j if is_side else off.real)
            gap = ((box[3] - box[1] if is_side else box[2] - box[0]) + shape.width) / 2 + 0.05
            spots += [(at + back * 1j * gap * side, back) for side in (1, -1)]
        return spots

    def _ring(self, it: Furniture) -> None:
        key, count, shape = _key(it), min(self._wanted(it), 16), self._shape(it)
        radius = min(min(self.width, self.height) / 2 - 0.55, max(1.1 + shape.depth / 2, count * 0.16))
        within = [box for _, box in self.boxes if abs(middle_of(box) - self.centre) < 1.3]
        reach = max((abs(middle_of(box) - self.centre) + (box[2] - box[0]) / 2 for box in within), default=0)
        radius = max(radius, min(reach + shape.depth / 2 + 0.2, min(self.width, self.height) / 2 - 0.55))
        shrink = max(min(1, math.tau * radius / count / math.hypot(shape.width, shape.depth)), _LEAST)
        for step in range(count):
            way = cmath.rect(1, math.tau * (step + 0.5) / count)
            self.stand(key, [(self.centre + way * radius * out, way) for out in (1, 0.8, 1.2)], shrink)

    def _ranks(self, key: str, count: int, shrinks: tuple[float, ...], is_row: bool) -> None:
        """In a block about the middle of the floor, as large as lets them all in."""
        shape, spots, shrink = self.own[key], [], shrinks[0]
        gap = 0.9 if key in ("pillars", "posts") else 0.1
        left, top, right, bottom = grown(self.chamber.box, -0.2)
        for shrink in shrinks[:2]:
            width, depth = shape.width * shrink, shape.depth * shrink
            across = spaced(left, right, (width + gap) * 1.1)[:24]
            down = spaced(top, bottom, (depth + max(gap, 0.3)) * 1.1)[:24]
            spots = [complex(x, y) for y in down for x in across]
            spots = [at for at in spots if self.free(box_around(at, width, depth))]
            if len(spots) >= (2 * _A_CROWD if count == MANY else count):
                break
        is_compact = count > 4 * len({at.real for at in spots}) or len(spots) > count * 4
        spots.sort(
            key=lambda at: (
                max(abs((at - self.centre).real) / self.width, abs((at - self.centre).imag) / self.height)
                if is_compact and not is_row
                else round(abs((at - self.centre).imag), 2) + abs((at - self.centre).real) / 100
            )
        )
        for at in spots[:count]:
            self.stand(key, [(at, -1j)], shrink)

    def _bridge(self) -> None:
        hollow = next((box for key, box in self.boxes if key in ("pool", "pit")), None)
        crossing = (middle_of(hollow), 1j, hollow[3] - hollow[1] + 0.2) if hollow else self.crossing
        if not crossing:
            self.put("bridge", (1, 0.7))
            return
        at, way, length = crossing
        deck = shapely.box(*box_around(at, *((length, 0.5) if way == 1 else (0.5, length))))
        box = deck.intersection(self.floor).bounds if deck.intersects(self.floor) else deck.bounds
        # It is drawn over the walls' own layers, so that it hides a black chasm.
        self.drawing.line("door", oblong(*box), close=True)
        length = max(box[2] - box[0], box[3] - box[1])
        for along in spaced(-length / 2, length / 2, 0.28):
            self.drawing.line("line", [middle_of(box) + way * complex(along, side) for side in (-0.25, 0.25)])
        self.taken.append(box)
        self.boxes.append(("bridge", box))

    def _barrier(self, it: Furniture) -> None:
        """From wall to wall, between the way in and the rest. One by the door has bare floor before it."""
        options = []
        for is_upright in (self.width >= self.height, self.width < self.height):
            span = self.width if is_upright else self.height
            shares = (0.25, 0.14, 0.35, 0.06) if it.where == "door" else (0.14, 0.25, 0.06, 0.35)
            for share in (share * side for share in shares for side in (1, -1)):
                at = self.centre + span * share * (1 if is_upright else 1j)
                options.append(box_around(at, *((0.2, self.height) if is_upright else (self.width, 0.2))))
        way_in = next(iter(self.doors()), self.centre) - self.centre
        is_at_a_side = self.width / 2 - abs(way_in.real) < self.height / 2 - abs(way_in.imag)

        def cost(box: Box) -> float:
            is_in_a_door = any(overlap(box, box_around(door, 0.8, 0.8)) for door in self.doors())
            is_askew = bool(way_in) and is_at_a_side != (box[3] - box[1] > box[2] - box[0])
            is_crossed = any(overlap(box, other) for other in self.keep_clear + self.taken)
            return 4 * is_in_a_door + 2 * self.left_open(box) + is_askew + 0.5 * is_crossed

        box = min(options, key=cost)
        wall = shapely.box(*box).intersection(self.chamber.outline)
        for edge in lines_of(wall):
            self.drawing.line("body", points_of(edge), close=True)
        along = 1j if box[3] - box[1] > box[2] - box[0] else 1
        length = max(box[2] - box[0], box[3] - box[1])
        for at in (middle_of(box) + along * step for step in spaced(-length / 2, length / 2, 0.3)):
            if shapely.contains_xy(wall, at.real, at.imag):
                self.drawing.line("fine", [at - 0.1 - 0.1j, at + 0.1 + 0.1j])
        self.taken.append(box)
        self.names.append((it.name, box))
        if it.where == "door" and way_in and not self.left_open(box):
            side = (middle_of(box) - self.centre) / abs(middle_of(box) - self.centre)
            far = self.centre + complex(side.real * self.width, side.imag * self.height) / 2
            self.taken.append(around_all([box, box_around(far, 0, 0)]))


def _flanks(it: Furniture) -> bool:
    return it.where == "door" and it.count == 2 and it.outline != "barrier"


def _key(it: Furniture) -> str:
    """A name is kept apart from the marks, whatever it is."""
    return it.mark or f"named {it.name}"
