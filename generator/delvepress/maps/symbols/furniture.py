"""Furnishings of a fixed size, seen from above. One that stands by a wall has its back to the top."""

import cmath
import math
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Piece:
    width: float
    depth: float
    stands: Literal["centre", "wall", "corner", "anywhere"]
    layers: dict[str, str]
    per_squares: int = 0
    """There is another for every so many squares of floor."""
    most: int = 1


def _spokes(count: int, inner: float, outer: float, x: float = 0, y: float = 0) -> str:
    ways = [cmath.rect(1, math.tau * (step + 0.5) / count) for step in range(count)]
    return " ".join(
        f"M{x + inner * w.real:.0f} {y + inner * w.imag:.0f} {x + outer * w.real:.0f} {y + outer * w.imag:.0f}"
        for w in ways
    )


def _ring(radii: list[float], count: int, x: float = 0, y: float = 0, skip: int = 1) -> str:
    corners = [
        complex(x, y) + cmath.rect(radii[step % len(radii)], math.tau * step * skip / count - math.pi / 2)
        for step in range(count)
    ]
    return "M" + " ".join(f"{corner.real:.0f} {corner.imag:.0f}" for corner in corners) + " Z"


def _leafy(radius: float, lobes: int, x: float, y: float) -> str:
    points = [
        complex(x, y) + cmath.rect(radius * (1.3 if step % 2 else 0.78), math.pi * step / lobes)
        for step in range(2 * lobes + 1)
    ]
    words = [f"{point.real:.0f} {point.imag:.0f}" for point in points]
    return f"M{words[0]} " + " ".join(f"Q{words[i]} {words[i + 1]}" for i in range(1, 2 * lobes, 2)) + " Z"


def _piece(
    width: float,
    depth: float,
    stands: Literal["centre", "wall", "corner", "anywhere"],
    per: int = 0,
    most: int = 1,
    **layers: str,
) -> Piece:
    return Piece(width, depth, stands, layers, per, most)


_COG = [30, 30, 22, 22]
_FLAME = "M0 -22 C14 -6 17 2 13 10 C8 19 -9 19 -13 10 C-16 2 -11 -3 -8 -10 C-5 -4 -1 -9 0 -22 Z"

PIECES: dict[str, Piece] = {
    "statue": _piece(0.8, 0.8, "wall", 16, 3, body="O0 0 33", solid=_ring([24, 10], 10)),
    "altar": _piece(
        1.3,
        0.9,
        "wall",
        under="R-60 -36 120 76",
        body="R-44 -26 88 44",
        top="R-14 -26 28 54",
        solid="O-29 -4 4 O29 -4 4",
    ),
    "well": _piece(
        1,
        1,
        "centre",
        body="O0 0 43",
        fine=_spokes(9, 27, 43),
        solid="O0 0 26",
        glint="M-16 -3 Q-13 -14 -3 -16",
    ),
    "pit": _piece(
        1.1,
        1.1,
        "centre",
        body="R-45 -45 90 90",
        solid="R-24 -20 48 48",
        fine="M-45 -45 -24 -20 M45 -45 24 -20 M45 45 24 28 M-45 45 -24 28",
    ),
    "pool": _piece(
        1.8,
        1.4,
        "centre",
        water="M-80 -4 C-84 -48 -34 -66 8 -58 C56 -66 88 -34 82 6 C84 50 30 66 -8 56 C-50 64 -78 36 -80 -4 Z",
        ripple="M-62 -6 C-62 -34 -30 -47 4 -42 M64 6 C62 34 26 46 -4 40 "
        " M-28 -8 Q-18 -18 -8 -8 Q2 0 12 -8 M-10 14 Q0 4 10 14 Q20 22 30 14",
    ),
    "dais": _piece(
        2,
        1.1,
        "wall",
        under="M-95 -53 C-95 88 95 88 95 -53 Z",
        trim="M-76 -53 C-76 62 76 62 76 -53 M-57 -53 C-57 37 57 37 57 -53",
    ),
    "throne": _piece(
        1,
        0.9,
        "wall",
        under="R-46 -42 92 84",
        trim="M-46 30 46 30",
        body="R-26 -28 52 46",
        solid="M-28 -36 -14 -30 0 -40 14 -30 28 -36 28 -18 -28 -18 Z",
        fine="M-16 -18 -16 18 M16 -18 16 18",
    ),
    "tomb": _piece(
        0.7,
        1.2,
        "wall",
        8,
        5,
        body="M-16 -52 16 -52 29 -24 18 52 -18 52 -29 -24 Z",
        fine="M0 -34 0 26 M-13 -18 13 -18",
    ),
    "table": _piece(
        1.4,
        1.05,
        "centre",
        20,
        3,
        under="O-32 -35 11 O0 -35 11 O32 -35 11 O-32 35 11 O0 35 11 O32 35 11",
        body="R-60 -25 120 50",
        fine="M-46 -8 18 -8 M-14 9 46 9",
    ),
    "desk": _piece(
        1,
        0.8,
        "wall",
        24,
        2,
        under="O0 18 14",
        body="R-42 -34 84 40",
        top="M-24 -25 -2 -28 1 -4 -21 -1 Z",
        solid="O24 -18 4",
    ),
    "chairs": _piece(
        1.05,
        0.55,
        "anywhere",
        12,
        3,
        body="M-44 -16 -12 -20 -8 14 -40 18 Z M12 -20 44 -16 40 18 8 14 Z",
        solid="M-44 -16 -12 -20 -11 -13 -43 -9 Z M12 -20 44 -16 43 -9 11 -13 Z",
    ),
    "benches": _piece(1.3, 1.05, "centre", 10, 4, body="R-55 -44 110 17 R-55 -9 110 17 R-55 26 110 17"),
    "bed": _piece(
        0.75,
        1.1,
        "wall",
        30,
        2,
        body="R-30 -50 60 98",
        top="R-20 -42 40 17",
        fine="M-30 -16 30 -16 M-30 -5 30 -5 M10 48 30 28",
    ),
    "bunks": _piece(
        1.1,
        0.95,
        "wall",
        6,
        5,
        body="R-48 -43 38 84 R10 -43 38 84",
        top="R-41 -36 24 13 R17 -36 24 13",
        fine="M-48 -14 -10 -14 M10 -14 48 -14",
    ),
    "shelves": _piece(
        1.3,
        0.36,
        "wall",
        5,
        7,
        body="R-60 -15 120 28",
        fine="M-48 -15 -48 5 M-38 -15 -38 5 M-28 -15 -22 5 M0 -15 0 13"
        " M14 -15 14 5 M24 -15 24 5 M34 -15 34 5 M48 -15 43 5",
    ),
    "crates": _piece(
        1,
        0.95,
        "corner",
        12,
        4,
        body="R-44 -42 44 44 M8 -38 44 -32 38 4 2 -2 Z M-36 12 -4 8 0 40 -32 44 Z",
        fine="M-44 -42 0 2 M0 -42 -44 2 M8 -38 38 4 M44 -32 2 -2 M-36 12 0 40 M-4 8 -32 44",
    ),
    "barrels": _piece(
        0.95,
        0.9,
        "corner",
        12,
        4,
        body="O-23 -20 20 O22 -21 20 O-4 20 20",
        fine="O-23 -20 11 O22 -21 11 O-4 20 11",
    ),
    "hearth": _piece(
        1.2,
        0.65,
        "wall",
        under="R-54 -30 108 58",
        trim="M-20 10 -20 28 M20 10 20 28",
        solid="M-50 -30 50 -30 50 10 32 10 24 -18 -24 -18 -32 10 -50 10 Z",
        fine="M-14 6 -9 -8 -3 2 2 -11 7 2 11 -6 15 6",
    ),
    "fire": _piece(0.9, 0.9, "centre", body=_ring([37, 33], 12), fine=_spokes(6, 27, 35), solid=_FLAME),
    "cage": _piece(
        0.9,
        0.9,
        "corner",
        10,
        4,
        body="R-36 -36 72 72",
        fine="M-18 -36 -18 36 M0 -36 0 36 M18 -36 18 36",
        solid="O-36 -36 5 O36 -36 5 O36 36 5 O-36 36 5",
    ),
    "machinery": _piece(
        1.3,
        0.95,
        "wall",
        14,
        3,
        under="R-58 -44 116 30",
        body=_ring([r * 1.2 for r in _COG], 32, -20, 4) + _ring([r * 0.78 for r in _COG], 24, 35, -8),
        solid="O-20 4 8 O35 -8 5",
    ),
    "console": _piece(
        1.2,
        0.55,
        "wall",
        14,
        3,
        body="M-54 -24 54 -24 54 6 40 20 -40 20 -54 6 Z",
        solid="R-20 -16 40 17 O-37 -8 4 O37 -8 4",
        fine="M-24 10 -14 10 M-5 10 5 10 M14 10 24 10",
    ),
    "plants": _piece(
        0.95,
        0.9,
        "anywhere",
        5,
        7,
        under=_leafy(17, 6, 25, 22),
        body=_leafy(29, 8, -11, -9),
        fine=_spokes(5, 4, 15, -11, -9),
    ),
    "fungi": _piece(
        0.85,
        0.75,
        "anywhere",
        5,
        7,
        under="R-20 -8 12 32 R19 12 9 19",
        body="M-39 -4 C-37 -38 9 -38 11 -4 Z M8 14 C9 -8 38 -8 39 14 Z",
        solid="O-22 -16 2 O-7 -19 2",
    ),
    "crystals": _piece(
        0.8,
        0.8,
        "anywhere",
        6,
        6,
        under="M-6 32 -33 4 -34 -14 -17 -9 2 22 Z M4 32 32 12 36 -5 19 -3 0 22 Z",
        body="M-8 32 -12 -18 1 -36 13 -18 8 32 Z",
        fine="M1 -36 0 30",
    ),
    "stalagmites": _piece(
        0.8,
        0.75,
        "anywhere",
        5,
        8,
        body=_ring([24, 20, 23], 9, -11, -8) + _ring([13, 11], 7, 23, 18),
        fine=_spokes(5, 8, 15, -11, -8),
        solid="O-11 -8 3 O23 18 2",
    ),
    "bones": _piece(
        0.85,
        0.75,
        "anywhere",
        8,
        4,
        top="M-27 -2 C-45 -38 9 -38 -9 -2 L-11 6 -25 6 Z O8 8 4 O36 29 4 O34 4 4 O8 31 4",
        solid="O-24 -14 3 O-12 -14 3",
        fine="M11 11 33 27 M31 7 11 28 M-34 22 -14 28",
    ),
    "webs": _piece(
        1,
        1,
        "corner",
        10,
        3,
        fine="M-50 -50 44 -34 M-50 -50 22 18 M-50 -50 -32 44"
        " M32 -50 Q22 -44 28 -37 Q2 -22 10 7 Q-22 0 -35 28 Q-44 22 -50 32"
        " M4 -50 Q-3 -46 1 -41 Q-16 -32 -11 -13 Q-32 -17 -40 1 Q-46 -3 -50 4"
        " M-22 -45 Q-32 -40 -29 -30 Q-40 -33 -45 -22",
    ),
    "rug": _piece(
        1.9,
        1.3,
        "centre",
        under="R-78 -54 156 108",
        trim="R-66 -42 132 84 M0 -28 42 0 0 28 -42 0 Z M0 -12 18 0 0 12 -18 0 Z "
        + " ".join(f"M{x} {y} {x + 10} {y}" for x in (-88, 78) for y in range(-45, 46, 18)),
    ),
    "piano": _piece(
        1,
        1.25,
        "corner",
        under="R-20 42 40 15 R-40 18 80 17",
        solid="M-40 18 L-40 -32 C-40 -66 4 -64 8 -30 C10 -8 40 -16 40 18 Z",
        glint="M-29 8 L-29 -30 Q-26 -46 -14 -45",
        fine="M-24 18 -24 30 M-8 18 -8 30 M8 18 8 30 M24 18 24 30",
    ),
    "tub": _piece(
        1.1,
        0.65,
        "wall",
        20,
        2,
        body="M-24 -26 L24 -26 C58 -26 58 26 24 26 L-24 26 C-58 26 -58 -26 -24 -26 Z",
        fine="M-22 -16 L22 -16 C45 -16 45 16 22 16 L-22 16 C-45 16 -45 -16 -22 -16 Z",
        solid="O-26 0 3",
    ),
    "circle": _piece(
        1.8,
        1.8,
        "centre",
        under="O0 0 84",
        trim="O0 0 69 " + _spokes(14, 73, 80),
        fine=_ring([69], 7, skip=3),
    ),
    "steps": _piece(
        1.6,
        0.75,
        "wall",
        under="R-74 -36 148 70",
        trim="M-58 -36 -58 17 58 17 58 -36 M-42 -36 -42 0 42 0 42 -36 M-26 -36 -26 -17 26 -17 26 -36",
    ),
    "rubble": _piece(
        1,
        0.85,
        "anywhere",
        4,
        8,
        body="M-38 -14 -26 -32 -4 -28 0 -8 -20 2 Z M10 -6 28 -16 42 -2 34 16 14 14 Z",
        top="M-16 14 -2 10 4 24 -8 32 -18 26 Z M12 -32 22 -35 25 -25 15 -22 Z",
        solid="O-36 16 2 O20 30 2 O40 -26 1",
    ),
    "pillars": _piece(0.5, 0.5, "anywhere", under="R-22 -22 44 44", solid="O0 0 15"),
}
