"""Puts one of an author's things on the plan, once it has a place and a size."""

from collections.abc import Sequence

import shapely
from shapely.affinity import affine_transform
from shapely.geometry.base import BaseGeometry

from delvepress.maps.pen import Drawing, Stroke, box_around
from delvepress.maps.plan.drawn.bearings import Bearings
from delvepress.maps.plan.drawn.outlines import OUTLINES
from delvepress.maps.plan.floorspace import Spot
from delvepress.maps.plan.scene import Chamber, Scene
from delvepress.maps.symbols.furniture import PIECES
from delvepress.maps.symbols.piece import Piece
from delvepress.maps.symbols.singles import SINGLES
from delvepress.maps.symbols.terrain import BANDS, flood
from delvepress.maps.view import lines_of, points_of
from delvepress.source.drawn import Drawn

_UPRIGHT = ("fungi", "crystals", "bones", "fire")
_LIKE = {"water": "hatched", "bridge": "plank", **dict.fromkeys(BANDS, "barrier")}
_DEPTHS = {"bridge": 0.6, "gallery": 0.16, **dict.fromkeys(("chasm", "stream", "channel", "rails"), 0.65)}
_RAISED = {"under": "door", "body": "door", "top": "door", "trim": "line", "fine": "line", "solid": "block"}
"""A layer is inked all at once, so what stands on another thing needs later ones."""


def piece_of(it: Drawn) -> Piece:
    """An outline's has no layers. A symbol that shows a group gives way to a single one, if they are counted."""
    if it.mark and it.mark not in _LIKE:
        return SINGLES.get(it.mark, PIECES[it.mark]) if it.count else PIECES[it.mark]
    width, depth, stands, _ = OUTLINES[_LIKE.get(it.kind, it.kind)]
    return Piece(width, _DEPTHS.get(it.kind, depth), stands, {})


class Inking(Bearings):
    def __init__(self, scene: Scene, chamber: Chamber) -> None:
        super().__init__(scene, chamber)
        self.walled = chamber.outline if self.square else chamber.outline.intersection(scene.floor)
        """A cave's wall is smoothed, and so cuts a little off its outline."""
        self.drawing = Drawing()
        self.upright: list[tuple[str, complex, float]] = []

    def ink(self, it: Drawn, spot: Spot, width: float, depth: float, is_raised: bool = False) -> None:
        (at, back), piece, drawing = spot, piece_of(it), Drawing()
        turn, bounds = back * 1j, box_around(0j, width, depth)

        def placed(shape: BaseGeometry) -> BaseGeometry:
            moved = affine_transform(shape, [turn.real, -turn.imag, turn.imag, turn.real, at.real, at.imag])
            return shapely.orient_polygons(shapely.make_valid(moved).intersection(self.walled))

        if it.mark in _UPRIGHT:
            self.upright.append((it.kind, at, min(width / piece.width, depth / piece.depth)))
        elif piece.layers:
            drawing.pen().draw(**piece.layers)
            across, down = width / piece.width, depth / piece.depth
            for strokes in drawing.strokes.values():
                strokes[:] = [_stretched(*stroke, across, down, at, turn) for stroke in strokes]
        elif it.mark == "water":
            corner = min(width, depth) * 0.3
            shore = shapely.box(*bounds).buffer(-corner).buffer(corner, quad_segs=4)
            flood(drawing, placed(shore), self.wobble)
        elif it.mark == "chasm" and depth > 1:
            self._trace(drawing, "solid", placed(shapely.box(*bounds)))
        elif it.mark in BANDS:
            reach = placed(shapely.box(*box_around(0j, width, 3)))
            BANDS[it.kind](drawing.pen(at, back), width, reach, self.wobble)
        else:
            for layer, shape in OUTLINES[_LIKE.get(it.kind, it.kind)][3](bounds):
                self._trace(drawing, layer, placed(shape))
        for layer, strokes in drawing.strokes.items():
            self.drawing.strokes.setdefault(_RAISED.get(layer, layer) if is_raised else layer, []).extend(
                strokes
            )

    def _trace(self, drawing: Drawing, layer: str, shape: BaseGeometry) -> None:
        for line in lines_of(shape):
            drawing.line(layer, points_of(line), close=line.is_closed)


def _stretched(
    command: str, points: Sequence[complex], across: float, down: float, at: complex, turn: complex
) -> Stroke:
    moved = [at + complex(point.real * across, point.imag * down) * turn for point in points]
    if command == "O":
        moved[1] = moved[0] + abs(points[1] - points[0]) * min(across, down)
    return command, moved
