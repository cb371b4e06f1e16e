"""The ways that a text has things stand: in a ring, in ranks, by a door or underfoot."""

import cmath
import math
from itertools import product

from delvepress.adventure.furniture import MANY, Furniture
from delvepress.maps.ink.art import spaced
from delvepress.maps.pen import box_around, grown, holds, middle_of
from delvepress.maps.plan.amounts import A_CROWD, LEAST, Amounts, key_of
from delvepress.maps.plan.floorspace import Spot

_A_STAIR = 1.05
"""Floor that is kept clear in smaller patches than this is only for walking on."""


class Formations(Amounts):
    def is_underfoot(self, it: Furniture) -> bool:
        """It is on the rails, or where people must walk."""
        if it.outline == "barrier" or it.mark in ("bridge", "cells") or self.is_crowd(it):
            return False
        if it.where == "rails" or (it.mark == "cart" and not it.where):
            return bool(self.rails)
        return it.where in ("way", "doorway") or (it.where == "across" and it.count == 1)

    def underfoot(self, it: Furniture) -> None:
        """With no room for it there, it is left out."""
        way_in, *others = self.doors() or [self.centre]
        way_on = others[-1] if others else self.centre
        if self.rails and it.where != "doorway":
            is_long = self.shape_of(it).width >= self.shape_of(it).depth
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
        for shrink in self.shrinks(it):
            if self.stand(key_of(it), spots, min(shrink, 1)):
                break
        self.taken += [self.rail_bed] if self.rail_bed else []
        self.keep_clear = self.chamber.keep_clear

    def in_the_stream(self, it: Furniture) -> bool:
        """As near the middle of the room as the water comes."""
        if it.where != "stream":
            return False
        taken, spots = (
            self.taken,
            [(at, -1j) for at in sorted(self.waters, key=lambda at: abs(at - self.centre))],
        )
        self.taken, self.keep_clear = (
            [box for box in boxes if not any(holds(box, box_around(at, 0, 0)) for at in self.waters)]
            for boxes in (taken, self.keep_clear)
        )
        is_drawn = any(self.stand(key_of(it), spots, min(shrink, 1)) for shrink in self.shrinks(it))
        self.taken, self.keep_clear = taken + self.taken[-1:] * is_drawn, self.chamber.keep_clear
        return is_drawn

    def either_side(self, it: Furniture) -> bool:
        """Both at one door, the way in if they fit there."""
        shape = self.shape_of(it)
        for door, shrink, inward in product(self.doors(), self.shrinks(it), (0, 0.3, 0.6, 1)):
            back = self.wall_by(door)
            width, depth = shape.width * shrink, shape.depth * shrink
            at = door + back * (0.4 - depth / 2 - inward)
            pair = [at + back * 1j * side * (0.58 + width / 2) for side in (1, -1)]
            sides = (depth, width) if back.real else (width, depth)
            if all(self.free(box_around(one, *sides)) for one in pair):
                for one in pair:
                    self.stand(key_of(it), [(one, back)], shrink)
                return True
        return False

    def level(self, it: Furniture) -> list[Spot]:
        """An outline lies east and west if it can, so that its name fits on it."""
        if not it.name or self.width < 3 or self.shape_of(it).stands != "centre":
            return []
        return [(at, -1j) for at in sorted(self.grid(0.5), key=lambda at: abs(at - self.centre))]

    def by_the_door(self, it: Furniture) -> list[Spot]:
        if it.where != "door":
            return []
        shape, spots = self.shape_of(it), []
        for box in self.chamber.keep_clear:
            off, back = middle_of(box) - self.centre, self.wall_by(middle_of(box))
            is_side = bool(back.real)
            reach = (self.width if is_side else self.height) / 2 - shape.depth / 2 - 0.1
            at = self.centre + back * reach + (off.imag * 1j if is_side else off.real)
            gap = ((box[3] - box[1] if is_side else box[2] - box[0]) + shape.width) / 2 + 0.05
            spots += [(at + back * 1j * gap * side, back) for side in (1, -1)]
        return spots

    def ring(self, it: Furniture) -> None:
        key, count, shape = key_of(it), min(self.wanted(it), 16), self.shape_of(it)
        radius = min(min(self.width, self.height) / 2 - 0.55, max(1.1 + shape.depth / 2, count * 0.16))
        within = [box for _, box in self.boxes if abs(middle_of(box) - self.centre) < 1.3]
        reach = max((abs(middle_of(box) - self.centre) + (box[2] - box[0]) / 2 for box in within), default=0)
        radius = max(radius, min(reach + shape.depth / 2 + 0.2, min(self.width, self.height) / 2 - 0.55))
        shrink = max(min(1, math.tau * radius / count / math.hypot(shape.width, shape.depth)), LEAST)
        for step in range(count):
            way = cmath.rect(1, math.tau * (step + 0.5) / count)
            self.stand(key, [(self.centre + way * radius * out, way) for out in (1, 0.8, 1.2)], shrink)

    def ranks(self, key: str, count: int, shrinks: tuple[float, ...], is_row: bool) -> None:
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
            if len(spots) >= (2 * A_CROWD if count == MANY else count):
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

    def next_to(self, it: Furniture) -> list[Spot]:
        """Beside the thing that the text puts it by. More of them keep to the side that the first took."""
        base = next((key for key, _ in self.boxes if key in (it.beside, f"named {it.beside}")), None)
        if not it.beside or base is None:
            return []
        box, shape, size = (
            next(box for key, box in self.boxes if key == base),
            self.shape_of(it),
            self.shrinks(it)[0],
        )
        back = self.placed[base][1] if base in self.placed else -1j
        back = complex(round(back.real)) if abs(back.real) > 0.71 else 1j * math.copysign(1, back.imag)
        half = complex(box[2] - box[0], box[3] - box[1]) / 2 / back
        width, depth = shape.width * size + 0.06, shape.depth * size + 0.06
        # Along its wall with their backs in line, and then before it and behind it.
        offs = [
            complex(abs(half.real) - depth / 2 - rank * depth, side * (abs(half.imag) + width * (file + 0.5)))
            for rank, file, side in product((0, 0.5, 1), (0, 1), (1, -1))
        ]
        offs += [
            complex(side * (abs(half.real) + depth * (rank + 0.5)), file * width)
            for rank, side, file in product((0, 1), (-1, 1), (0, 0.5, -0.5, 1, -1, 1.5, -1.5))
        ]
        if shape.stands == "centre" and base in self.placed and self.piece(base).stands != "centre":
            # A table by the hearth still stands out on the floor.
            offs.insert(0, -abs(half.real) - depth / 2 - 0.6)
        spots = [middle_of(box) + back * off for off in offs]
        if first := self.placed.get(key_of(it)):
            spots.sort(key=lambda at: abs(at - first[0]))
        return [(at, back) for at in spots]

    def along_the_way(self, it: Furniture) -> bool:
        """In pairs, face to face across the line from the way in to the middle."""
        shape, pairs = self.shape_of(it), min(max(self.wanted(it) // 2, 1), 6)
        way_in = next(iter(self.doors()), self.centre + 1j)
        along = -self.wall_by(way_in)
        length = self.width if along.real else self.height
        line = self.centre + ((way_in - self.centre) / along).imag * along * 1j
        for shrink, middle, shift in product(self.shrinks(it), (line, self.centre), (0, -0.2, 0.2)):
            reach, side = 0.55 + shape.depth * shrink / 2, max(shape.width, shape.depth) * shrink
            spots = [
                (middle + along * complex(step + shift * length, way * reach), along * 1j * way)
                for step in spaced(-length * 0.35, length * 0.35, length * 0.7 / pairs)
                for way in (1, -1)
            ]
            if all(self.free(box_around(at, side, side)) for at, _ in spots):
                for spot in spots:
                    self.stand(key_of(it), [spot], shrink)
                return True
        return False
