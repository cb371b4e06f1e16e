"""Standing pieces on a room's floor, one at a time or in rows."""

import math
from collections.abc import Iterable
from itertools import chain

from delvepress.maps.pen import Box, box_around, grown
from delvepress.maps.plan.floorspace import MOST_STEPS, Spot
from delvepress.maps.plan.scene import Chamber
from delvepress.maps.plan.spreads import Spreads
from delvepress.maps.symbols.furniture import PIECES
from delvepress.maps.symbols.piece import Piece

_UPRIGHT = ("fungi", "crystals", "bones", "fire")


class Placing(Spreads):
    def __init__(self, chamber: Chamber) -> None:
        super().__init__(chamber)
        self.upright: list[tuple[str, complex, float]] = []
        self.placed: dict[str, tuple[complex, complex, float]] = {}
        self.boxes: list[tuple[str, Box]] = []
        self.names: list[tuple[str, Box]] = []
        self.own: dict[str, Piece] = {}
        """Pieces that differ from the usual in this room."""
        self.on_dais = {"throne", "altar"}

    def piece(self, mark: str) -> Piece:
        return self.own.get(mark) or PIECES[mark]

    def rows(self, mark: str) -> bool:
        """Rank on rank, facing the altar or the dais if there is one, with an aisle down a wide room."""
        piece = PIECES[mark]
        focus = next(
            (self.placed[name][1] for name in ("altar", "throne", "lectern", "dais") if name in self.placed),
            None,
        )
        is_turned = abs(focus.real) > 0.7 if focus else piece.width < piece.depth and self.width < self.height
        back = (
            (complex(math.copysign(1, focus.real)) if is_turned else 1j * math.copysign(1, focus.imag))
            if focus
            else 1
            if is_turned
            else -1j
        )
        span, depth = (self.height, self.width) if is_turned else (self.width, self.height)
        files, ranks = int((span - 0.7) / piece.width), min(MOST_STEPS, int((depth - 0.8) / piece.depth))
        aisle, count = min(0.4, (span - 0.2 - files * piece.width) / 2) * (files % 2 == 0), 0
        for rank in range(ranks):
            for file in range(min(files, MOST_STEPS)):
                off = (file - (files - 1) / 2) * piece.width
                at = self.centre + back * complex(
                    ((ranks - 1) / 2 - rank) * piece.depth, off + math.copysign(aisle, off)
                )
                sides = (piece.depth, piece.width) if is_turned else (piece.width, piece.depth)
                is_gap = mark == "round-tables" and count > 3 and self.wobble.random() < 0.3
                if (
                    count < 4 * piece.most
                    and not is_gap
                    and self.free(box := grown(box_around(at, *sides), -0.08))
                ):
                    self.drawing.pen(at, back).draw(**piece.layers)
                    self.taken.append(box)
                    self.boxes.append((mark, box))
                    count += 1
        return count > 0

    def put(self, mark: str, shrinks: tuple[float, ...], first: Iterable[Spot] = ()) -> bool:
        """At one of the `first` spots if it can, or else where such a piece usually stands."""
        piece = self.piece(mark)
        if mark in self.on_dais and (dais := self.placed.pop("dais", None)):
            at, back, shrink = dais
            on_top = {name: data for name, data in piece.layers.items() if name not in ("under", "trim")}
            facing = back * 1j if piece.depth > piece.width else back
            self.drawing.pen(at + back * 0.14 * shrink, facing, shrink * 0.9).draw(**on_top)
            self.boxes.append((mark, box_around(at, 0.5, 0.5)))
            return True
        for shrink in shrinks:
            usual = self._in_rank(mark), self._at_the_end(mark, shrink), self.spots(piece, shrink)
            if self.stand(mark, chain(first, *usual), shrink):
                return True
        return False

    def stand(self, mark: str, spots: Iterable[Spot], shrink: float) -> bool:
        """At the first of them that is free."""
        piece = self.piece(mark)
        for at, back in spots:
            east, south = abs(back.real) * shrink, abs(back.imag) * shrink
            box = box_around(
                at, piece.width * south + piece.depth * east, piece.width * east + piece.depth * south
            )
            if self.free(
                box, known_inside=(self.round or self.chamber.is_trimmed) and min(east, south) > 0.02
            ):
                if mark in _UPRIGHT:
                    self.upright.append((mark, at, shrink))
                else:
                    self.drawing.pen(at, back, shrink).draw(**piece.layers)
                self.taken.append(box)
                self.boxes.append((mark, box))
                self.placed.setdefault(mark, (at, back, shrink))
                return True
        return False

    def _at_the_end(self, mark: str, shrink: float) -> list[Spot]:
        """An altar looks down the length of a long room, from the east or the north if it can."""
        long, short = max(self.width, self.height), min(self.width, self.height)
        if mark != "altar" or self.piece(mark).stands != "wall" or long < short * 1.5:
            return []
        back, reach = (
            1 + 0j if self.width > self.height else -1j,
            (long - PIECES[mark].depth * shrink) / 2 - 0.08,
        )
        return [(self.centre + way * reach, way) for way in (back, -back)]

    def _in_rank(self, mark: str) -> list[Spot]:
        """More of a kind stand in line with the first, or across the room from it."""
        if mark not in self.placed or self.piece(mark).stands not in (
            ("centre",) if self.round or self.chamber.is_trimmed else ("centre", "wall", "side")
        ):
            return []
        (at, back, shrink), piece = self.placed[mark], self.piece(mark)
        beside = [at + back * 1j * (piece.width * shrink + 0.12) * step for step in (1, -1, 2, -2)]
        if piece.stands == "centre":
            behind = [at + back * (piece.depth + 0.02) * step for step in (1, -1)]
            return [(spot, back) for spot in (beside + behind if mark == "table" else behind + beside)]
        facing = [(2 * self.centre - spot, -back) for spot in (at, *beside)]
        facing = [spot for spot in facing if piece.stands != "side" or self.faces_out(spot[1])]
        return facing if mark == "statue" else [(spot, back) for spot in beside[:2]] + facing
