"""What runs across a room: a bridge or a barrier."""

import shapely

from delvepress.adventure.furniture import Furniture
from delvepress.maps.ink.art import oblong, spaced
from delvepress.maps.pen import Box, around_all, box_around, middle_of, overlap
from delvepress.maps.plan.formations import Formations
from delvepress.maps.view import lines_of, points_of


class Crossings(Formations):
    def bridge(self) -> None:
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

    def barrier(self, it: Furniture) -> None:
        """From wall to wall, between the way in and the rest. One by the door has bare floor before it."""
        options = []
        for is_upright in (self.width >= self.height, self.width < self.height):
            span = self.width if is_upright else self.height
            shares = (0.25, 0.14, 0.35, 0.06) if it.where == "door" else (0.14, 0.25, 0.06, 0.35)
            for share in (share * side for share in shares for side in (1, -1)):
                at = self.centre + span * share * (1 if is_upright else 1j)
                options.append(box_around(at, *((0.2, self.height) if is_upright else (self.width, 0.2))))
        way_in = next(iter(self.doors()), self.centre) - self.centre
        is_at_a_side = bool(self.wall_by(way_in + self.centre).real)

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
