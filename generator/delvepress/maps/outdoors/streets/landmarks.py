"""Keyed places from above. They are drawn in units of land, about their middles, with the street below."""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from delvepress.geometry.outdoors.motifs import Motif
from delvepress.geometry.outdoors.streets.plots import STOREFRONT, STOREFRONTS, size_of
from delvepress.maps.jitter import hand
from delvepress.maps.pictograms.parts import cloud, oval
from delvepress.maps.pictograms.sprites import Sprite, drawn, together


def _roof(width: float, depth: float, hipped: bool = False) -> Sprite:
    """With its ridge along its length, and slates down one slope."""
    if depth > width:
        return _roof(depth, width, hipped).at(0, 0, 1j)
    x, y = width / 2, depth / 2
    end = x - y * 0.8 * hipped
    hips = f" M{-x} {-y} {-end} 0 {-x} {y} M{x} {-y} {end} 0 {x} {y}" * hipped
    slates = " ".join(
        f"M{step * 2.4} 0 {step * 2.4} {y}" for step in range(-int(end / 2.4), int(end / 2.4) + 1)
    )
    return drawn(roof=f"R{-x} {-y} {width} {depth}", line=f"M{-end} 0 {end} 0{hips} {slates}")


def _spire(side: float) -> Sprite:
    half = side / 2
    return drawn(
        roof=f"R{-half} {-half} {side} {side}",
        dark=f"M0 0 {half} {-half} {half} {half} Z",
        line=f"M{-half} {-half} {half} {half} M{-half} {half} 0 0",
    )


def _round(radius: float) -> Sprite:
    spokes = " ".join(
        f"M0 0 {point.real:.1f} {point.imag:.1f}"
        for point in (cmath.rect(radius, step * math.tau / 8) for step in range(8))
    )
    return drawn(roof=f"O0 0 {radius}", line=spokes)


def _paved(width: float, depth: float) -> Sprite:
    x, y = width / 2, depth / 2
    setts = " ".join(
        f"M{column * 7 + row % 2 * 3 - 2} {row * 6} {column * 7 + row % 2 * 3} {row * 6}"
        for row in range(-int(y / 7), int(y / 7) + 1)
        for column in range(-int(x / 8.5), int(x / 8.5) + 1)
    )
    return drawn(
        body=f"M{4 - x} {-y} {x - 4} {-y} {x} {4 - y} {x} {y - 4} {x - 4} {y} {4 - x} {y} {-x} {y - 4} {-x} {4 - y} Z",
        line=setts,
    )


def _lawn(width: float, depth: float) -> Sprite:
    x, y, bend = width / 2, depth / 2, min(width, depth, 54) / 3
    tufts = " ".join(
        f"M{at.real - 1} {at.imag} {at.real - 2} {at.imag - 3} M{at.real + 1} {at.imag} {at.real + 2} {at.imag - 3}"
        for row in range(-int(y / 17), int(y / 17) + 1)
        for column in range(-int(x / 24), int(x / 24) + 1)
        if (at := complex(column * 18 + row % 2 * 8 - 4, row * 13 + column % 2 * 3))
    )
    return drawn(
        body=f"M{bend - x} {-y} L{x - bend} {-y} Q{x} {-y} {x} {bend - y} L{x} {y - bend} Q{x} {y} {x - bend} {y}"
        f" L{bend - x} {y} Q{-x} {y} {-x} {y - bend} L{-x} {bend - y} Q{-x} {-y} {bend - x} {-y} Z",
        line=tufts,
    )


_CHIMNEY = drawn(body="R-2 -2 4 4", dark="R-1 -1 2 2")
_STALL = drawn(roof="R-6 -4 12 8", glint="M-3 -3 -3 3 M0 -3 0 3 M3 -3 3 3")
_FENCED = drawn(
    body="R-16 -14 32 28",
    dark=" ".join(f"O{x} {y} 1.3" for x in (-16, -5, 5, 16) for y in (-14, 14)) + " O-16 0 1.3 O16 0 1.3",
)
_BEAST = drawn(roof=f"{oval(0, 0, 4.5, 2.4)} O5.5 0 1.6")
_BUSH = cloud("bush", 0, 5, 5, 6, "roof")
_OPEN = {
    "market": _paved(54, 48) + together(_STALL.at(x, y) for x in (-19, 19) for y in (-13, 13)),
    "square": _paved(46, 42),
    "green": drawn(
        body=oval(0, 0, 26, 23),
        line="M-16 6 -17 3 M-14 6 -13 3 M6 14 5 11 M8 14 9 11 M14 -4 13 -7 M16 -4 17 -7",
    ),
}
_CENTRES = {
    "market": _STALL.at(0, 0, 1j),
    "square": drawn(roof="R-5 -5 10 10", body="O0 0 2.5"),
    "green": cloud("green", 0, 10, 10, 9, "roof").at(-2, -3),
    "well": drawn(roof="O0 0 7", dark="O0 0 4", bold="M-9 0 9 0"),
    "fountain": drawn(roof="O0 0 11", water="O0 0 8", body="O0 0 2.5"),
}

_LANDMARKS = {
    "house": _roof(11, 13).at(6, 3) + _roof(26, 13).at(0, -3) + _CHIMNEY.at(-8, -3),
    "hut": _roof(19, 14, True),
    "shop": drawn(body="R-11 4 22 6", line=" ".join(f"M{x} 4 {x} 10" for x in range(-8, 9, 4)))
    + _roof(26, 15).at(0, -3)
    + _CHIMNEY.at(8, -3),
    "hall": _roof(11, 26, True).at(-15.5, 1)
    + _roof(11, 26, True).at(15.5, 1)
    + _roof(42, 15, True).at(0, -6.5)
    + _spire(8).at(0, -6.5),
    "inn": drawn(body="R-18 -14 36 24", dark="O4 -8 1.6 O9 -9 1.6")
    + _roof(12, 26).at(-12, -1)
    + _roof(36, 15, True).at(0, 6.5)
    + _CHIMNEY.at(8, 6.5)
    + _CHIMNEY.at(-12, -8),
    "church": drawn(roof="O16 0 7")
    + _roof(11, 28).at(6)
    + _roof(32, 14).at(1)
    + _spire(14).at(-16)
    + drawn(glint="M1 0 11 0 M6 -5 6 5"),
    "smithy": drawn(body="R4 -8 10 17", dark="M6 2 13 2 11 5 8 5 Z")
    + _roof(19, 20).at(-4.5)
    + _CHIMNEY.at(-4, -5, 1.6),
    "mill": drawn(body="R-9 -15 18 6", line=" ".join(f"M{x} -15 {x} -9" for x in range(-6, 7, 3)))
    + _roof(28, 19).at(0, 1),
    "windmill": _round(9)
    + together(
        drawn(body="R2 -4 14 4", line="M7 -4 7 0 M11 -4 11 0").at(
            0, 0, cmath.rect(1, 0.7 + step * math.pi / 2)
        )
        for step in range(4)
    ),
    "barn": _roof(34, 20),
    "farm": drawn(body="R-20 -16 40 32")
    + _roof(11, 22).at(-14.5, -5)
    + _roof(24, 12, True).at(8, 10)
    + drawn(shade="O6 -8 4 O14 -6 3"),
    "tower": drawn(body="O0 0 11") + _round(8),
    "lighthouse": drawn(body="O0 0 13 O0 0 9") + _round(6),
    "castle": drawn(shade="R-18 -16 36 32", body="R-14 -12 28 24")
    + _roof(18, 12, True).at(0, -4)
    + together(_round(5).at(x, y) for x in (-16, 16) for y in (-14, 14)),
    "gatehouse": _roof(22, 13) + _spire(15).at(-14) + _spire(15).at(14),
    "ruin": drawn(
        roof="M-15 12 -15 -12 4 -12 2 -8 -11 -8 -11 8 -4 8 -6 12 Z M15 -10 15 12 4 12 6 8 11 8 11 -6 Z",
        body="O-2 0 2 O5 -3 1.5 O8 -11 1.6 O2 4 1.3",
    ),
    "station": drawn(body="R-21 -10 42 7", line=" ".join(f"M{x} -10 {x} -3" for x in range(-18, 19, 3)))
    + _roof(32, 13, True).at(0, 3.5),
    **{mark: ground + _CENTRES[mark] for mark, ground in _OPEN.items()},
    "well": drawn(body="O0 0 13", roof="O0 0 7", dark="O0 0 4", bold="M-9 0 9 0"),
    "fountain": _paved(34, 34) + _CENTRES["fountain"],
    "garden": _FENCED + together(_BUSH.at(x, y, 0.8) for x in (-10, 0, 10) for y in (-7, 7)),
    "orchard": together(_BUSH.at(x, y) for x in (-11, 0, 11) for y in (-10, 0, 10)),
    "field": drawn(roof="R-16 -14 32 28", line=" ".join(f"M{x} -12 {x} 12" for x in range(-12, 13, 4))),
    "pen": _FENCED
    + together(
        _BEAST.at(x, y, turn) for x, y, turn in ((-7, -6, 1), (7, 0, 0.6 + 0.8j), (-6, 7, -0.95 + 0.3j))
    ),
    "bridge": drawn(
        roof="R-17 -7 34 14",
        line=" ".join(f"M{x} -7 {x} 7" for x in range(-14, 15, 4)),
        bold="M-20 -10 -16 -7 16 -7 20 -10 M-20 10 -16 7 16 7 20 10",
    ),
    "rope-bridge": drawn(
        roof="M-18 -5 Q0 -2 18 -5 L18 5 Q0 2 -18 5 Z",
        line=" ".join(f"M{x} -3.5 {x} 3.5" for x in range(-15, 16, 3))
        + " M-20 -8 Q0 -4 20 -8 M-20 8 Q0 4 20 8",
        dark=" ".join(f"O{x} {y} 1.7" for x in (-20, 20) for y in (-8, 8)),
    ),
    "weir": drawn(
        roof="M-15 -3 Q0 2 15 -3 L15 3 Q0 8 -15 3 Z", line="M-12 -5 -8 7 M-5 -3 -2 8 M3 -3 1 8 M11 -5 8 7"
    ),
    "causeway": drawn(roof=" ".join(f"R{x} {-6 - x % 3 / 2} 4 13" for x in range(-20, 20, 4))),
    "ford": drawn(roof=" ".join(f"O{x} {y + x % 2} 2.4" for x in range(-12, 13, 5) for y in (-4, 3))),
}


def _storefront(width: float, depth: float) -> Sprite:
    """A porch on the street, and a false front before a deep roof."""
    x, y = width / 2, depth / 2
    planks = " ".join(
        f"M{step * 2.2} {y - 5} {step * 2.2} {y}" for step in range(-int(x / 2.2), int(x / 2.2) + 1)
    )
    return (
        drawn(body=f"R{-x} {y - 5} {width} 5", line=planks)
        + _roof(depth - 5, width).at(0, -2.5, 1j)
        + drawn(dark=f"R{-x - 1} {y - 6.5} {width + 2} 2.6")
    )


def landmark(mark: str, motif: Motif, has_a_centre: bool = False) -> Sprite | None:
    """A mark that has none is drawn as its pictogram. A square that `has_a_centre` of its own is left open for it."""
    if has_a_centre and mark in _OPEN:
        return _OPEN[mark]
    return _STOREFRONT if motif.has_false_fronts and mark in STOREFRONTS else _LANDMARKS.get(mark)


_STOREFRONT = _storefront(*STOREFRONT)
_TERRACED = ("house", "hut", "shop")


@lru_cache(maxsize=128)
def landmark_of_size(mark: str, motif: Motif, has_a_centre: bool, width: int, depth: int) -> Sprite | None:
    """A long box of houses or shops is a row of them."""
    if not (usual := landmark(mark, motif, has_a_centre)):
        return None
    if mark in ("square", "market", "fountain", "well"):
        columns = range(12 - width // 2, width // 2 - 11, max((width - 24) // max((width - 24) // 17, 1), 1))
        stalls = [_STALL.at(x, y) for x in columns if abs(x) > 14 for y in (13 - depth / 2, depth / 2 - 13)]
        centre = _CENTRES[mark] if mark not in _OPEN or not has_a_centre else Sprite()
        return _paved(width, depth) + together(stalls * (mark == "market")) + centre
    if mark == "green":
        return _lawn(width, depth) + (Sprite() if has_a_centre else _CENTRES[mark])
    if mark == "pen":
        return _pen(width, depth)
    if mark == "barn":
        return _roof(width, depth)
    if mark == "tower" and max(width, depth) > 1.2 * min(width, depth):
        side = min(width, depth)
        return _roof(width, depth, True) + _spire(side * 0.7).at((width - side) / 2, (depth - side) / 2)
    frontage, usual_depth = size_of(mark, motif)
    is_a_row = mark in _TERRACED and max(width, depth) >= 2.4 * min(width, depth)
    if is_a_row and depth > width:
        row = landmark_of_size(mark, motif, has_a_centre, depth, width)
        return row and row.at(0, 0, 1j)
    count = round(width / min(frontage, max(depth * 0.7, 16))) if is_a_row else 1
    each = width / max(count, 1)
    one = (
        _storefront(each, depth)
        if usual is _STOREFRONT
        else _stretched(usual, each / frontage, depth / usual_depth)
    )
    return together(one.at((number + 0.5) * each - width / 2) for number in range(max(count, 1)))


def _pen(width: int, depth: int) -> Sprite:
    """A larger pen has more beasts, not larger ones."""
    x, y, wobble = width / 2, depth / 2, hand("pen", width, depth)
    posts = [(at, side) for at in np.linspace(-x, x, width // 7 + 2) for side in (-y, y)]
    posts += [(side, at) for at in np.linspace(-y, y, depth // 7 + 2) for side in (-x, x)]
    beasts = (
        _BEAST.at(east + wobble.uniform(-2, 2), south + wobble.uniform(-2, 2), 1j ** wobble.uniform(0, 4))
        for east in np.linspace(-x, x, max(width // 17, 1) * 2 + 1)[1::2].tolist()
        for south in np.linspace(-y, y, max(depth // 17, 1) * 2 + 1)[1::2].tolist()
    )
    rails = drawn(
        body=f"R{-x} {-y} {width} {depth}", dark=" ".join(f"O{a:.1f} {b:.1f} 1.3" for a, b in posts)
    )
    return rails + together(beasts)


def _stretched(sprite: Sprite, across: float, down: float) -> Sprite:
    """Its circles stay round."""

    def moved(command: str, points: Sequence[complex]) -> list[complex]:
        placed = [complex(at.real * across, at.imag * down) for at in points]
        return (
            [placed[0], placed[0] + (points[1] - points[0]) * min(across, down)] if command == "O" else placed
        )

    return Sprite(
        tuple(
            (ink, tuple((command, moved(command, points)) for command, points in strokes))
            for ink, strokes in sprite.parts
        )
    )
