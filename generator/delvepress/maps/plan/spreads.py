"""Marks that take their size from the room: water, bands such as a chasm, rows of pillars, and a carpet."""

import math

import shapely

from delvepress.maps.ink.art import oblong, spaced
from delvepress.maps.pen import Box, Drawing, box_around, grown, middle_of, overlap
from delvepress.maps.plan.floorspace import MOST_STEPS, FloorSpace
from delvepress.maps.plan.scene import Chamber
from delvepress.maps.symbols.furniture import PIECES
from delvepress.maps.symbols.terrain import BANDS, flood
from delvepress.maps.view import points_of, polygon_of

_MOST_COUNTED = 12
_LARGEST_RUG = (2.4, 1.7)


class Spreads(FloorSpace):
    def __init__(self, chamber: Chamber) -> None:
        super().__init__(chamber)
        self.drawing = Drawing()
        self.crossing: tuple[complex, complex, float] | None = None
        """Where a bridge would lie: its middle, the way that it runs, and its length."""
        if len(set(self.waters)) > 1:
            at, beside, *_ = sorted(dict.fromkeys(self.waters), key=lambda at: abs(at - self.centre))
            self.crossing = at, 1j if abs((beside - at).real) > abs((beside - at).imag) else 1, 1.4

    def spread(self, mark: str, count: int = 0, is_awash: bool = False) -> bool:
        """`count` is how many the text gives it, if it says."""
        if mark == "water":
            if is_awash:
                flood(self.drawing, self.chamber.outline, self.wobble)
            else:
                self._flood()
            self.crossing = self._causeway()
            return True
        if mark == "rug":
            return self._carpet()
        if mark == "pillars":
            return (not count or count > _MOST_COUNTED) and self._colonnade()
        return mark in BANDS and self._band(mark)

    def _causeway(self) -> tuple[complex, complex, float]:
        """Straight in from the first door."""
        off = middle_of(self.keep_clear[0]) - self.centre if self.keep_clear else complex(self.width)
        if self.wall_by(self.centre + off).real:
            return self.centre + off.imag * 1j, 1, self.width - 0.3
        return self.centre + off.real, 1j, self.height - 0.3

    def _flood(self) -> None:
        """Water lies against one side, and leaves a dry shore on the other."""
        drift = complex(
            self.wobble.uniform(-0.2, 0.2) * self.width, self.wobble.uniform(-0.2, 0.2) * self.height
        )
        phase, shore = self.wobble.uniform(0, math.tau), []
        for step in range(44):
            angle = math.tau * step / 44
            reach = 0.56 + 0.06 * math.sin(3 * angle + phase) + 0.03 * math.sin(7 * angle - phase)
            shore.append(
                self.centre
                + drift
                + reach * complex(math.cos(angle) * self.width, math.sin(angle) * self.height)
            )
        flood(self.drawing, polygon_of(shore).intersection(self.floor), self.wobble)

    def _band(self, mark: str) -> bool:
        """Run it across the room wherever it meets fewest doors."""
        options: list[tuple[float, int, complex, bool, float, Box]] = []
        for across in (True, False):
            length, span = (self.width, self.height) if across else (self.height, self.width)
            for step in range(2 * min(int(span), MOST_STEPS) - 1):
                off = (step + 1) * span / (2 * min(int(span), MOST_STEPS)) - span / 2
                at = self.centre + (off * 1j if across else off)
                box = box_around(at, *((length, 0.7) if across else (0.7, length)))
                met = sum(overlap(box, other) for other in self.chamber.keep_clear + self.taken)
                wanted = span / 2 - 1 if mark == "gallery" else min(0.5, span / 4)
                lengthwise = (length >= span) == (mark in ("rails", "gallery", "channel"))
                cost = met * 9 + abs(abs(off) - wanted) - lengthwise
                cost += 4 * self.left_open(box) if mark in ("chasm", "stream") else 0
                options.append((cost, len(options), at, across, length, box))
        *_, at, across, length, box = min(options)
        BANDS[mark](self.drawing.pen(at, -1j if across else 1), length, self.floor, self.wobble)
        self.taken.append(box)
        if mark == "rails":
            along = 1 if across else 1j
            self.rails, self.rail_bed = [(at + along * step / 2, along) for step in range(-6, 7)], box
        if mark in ("stream", "channel"):
            self.waters = [at + (1 if across else 1j) * step / 2 for step in range(-6, 7)]
        if mark not in ("rails", "gallery"):
            self.crossing = at, 1j if across else 1, 1.4
        return True

    def _colonnade(self) -> bool:
        if min(self.width, self.height) < 3:
            return False
        long, short = max(self.width, self.height), min(self.width, self.height)
        if self.chamber.room.shape in ("round", "octagon"):
            count = 4 if short < 5 else 8
            turns = [math.tau * (step + 0.5) / count for step in range(count)]
            spots = [complex(math.cos(t) * self.width, math.sin(t) * self.height) * 0.32 for t in turns]
        elif self.chamber.is_court:
            walk = shapely.box(*grown(self.chamber.box, -1.1))
            corners = points_of(walk.exterior.segmentize(1.2))[:-1]
            spots = [at - self.centre for at in corners]
        else:
            gaps = int(long - 2) if long < 7 else min(12, int((long - 2) // 2 + 1))
            side = max(0.7, short / 2 - (1 if short < 7 else 2))
            rows = [
                complex((long - 2) * (step / gaps - 0.5), side * way)
                for step in range(gaps + 1)
                for way in (-1, 1)
            ]
            spots = [spot * (1 if self.width >= self.height else 1j) for spot in rows]
        free = [self.centre + spot for spot in spots if self.free(box_around(self.centre + spot, 0.2, 0.2))]
        for at in free:
            self.drawing.pen(at, size=0.9).draw(**PIECES["pillars"].layers)
            self.taken.append(box_around(at, 0.42, 0.42))
        return bool(free)

    def _carpet(self) -> bool:
        """In the middle of the floor, under whatever stands there."""
        widest, deepest = _LARGEST_RUG if self.width >= self.height else _LARGEST_RUG[::-1]
        for share in (0.5, 0.42, 0.35):
            width, height = min(self.width * share, widest), min(self.height * share, deepest)
            box = box_around(self.centre, width, height)
            is_clear = not any(overlap(box, other) for other in self.keep_clear + self.taken)
            if min(width, height) > 0.85 and is_clear and self.floor.contains(shapely.box(*box)):
                self.drawing.line("carpet", oblong(*box), close=True)
                self.drawing.line("carpet", oblong(*grown(box, -0.14)), close=True)
                long, short = sorted((width, height), reverse=True)
                pen = self.drawing.pen(self.centre, -1j if width >= height else 1)
                for size in (short / 2 - 0.24, short / 4 - 0.08):
                    pen.line("carpet", [size * 1.3, size * 1j, -size * 1.3, -size * 1j], close=True)
                for y in spaced(-short / 2, short / 2, 0.13):
                    for side in (-1, 1):
                        pen.line(
                            "carpet", [complex(side * long / 2, y), complex(side * (long / 2 + 0.09), y)]
                        )
                return True
        return False
