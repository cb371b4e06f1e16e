"""Doors, stairs and the referee's signs. Each fills one square, and the way through runs up the page."""

import cmath
import math

from delvepress.maps.pen import Pen
from delvepress.source.outdoor_words import OUTDOOR_KINDS

_JAMBS = "M-52 0 -31 0 M31 0 52 0"
_KEYHOLE = "O0 -3 7 M-2 0 2 0 6 12 -6 12 Z"
_BAR = "M-47 17 41 -32 47 -17 -41 32 Z"
_ESS = "M17 -22 C8 -38 -20 -36 -19 -17 C-18 -1 19 0 19 18 C19 37 -11 38 -19 21"


def _star(points: int, outer: float, inner: float) -> str:
    corners = [
        cmath.rect(inner if step % 2 else outer, math.pi * (step / points - 0.5))
        for step in range(2 * points)
    ]
    return "M" + " ".join(f"{corner.real:.0f} {corner.imag:.0f}" for corner in corners) + " Z"


SYMBOLS: dict[str, dict[str, str]] = {
    **{kind: {} for kind in ("open", *OUTDOOR_KINDS)},
    "gate": {"door": "R-44 -9 88 18", "fine": "M-44 9 44 -9", "block": "O-46 0 13 O46 0 13"},
    "door": {"wall": _JAMBS, "door": "R-31 -15 62 30"},
    "double-door": {"wall": "M-52 0 -40 0 M40 0 52 0", "door": "R-40 -15 40 30 R0 -15 40 30"},
    "arch": {"block": "R-52 -15 25 30 R27 -15 25 30", "fine": "M-27 -9 27 -9 M-27 9 27 9"},
    "portcullis": {"wall": "M-52 0 -40 0 M40 0 52 0", "block": "O-24 0 8 O0 0 8 O24 0 8"},
    "curtain": {"line": "M-46 0 Q-37 -22 -28 0 Q-18 22 -9 0 Q0 -22 9 0 Q18 22 28 0 Q37 -22 46 0"},
    "crawl": {"block": "M-52 -36 -15 -13 -15 13 -52 36 Z M52 -36 52 36 15 13 15 -13 Z"},
    "stairs": {"line": "M-41 38 41 38 M-34 19 34 19 M-27 0 27 0 M-19 -19 19 -19 M-11 -38 11 -38"},
    "stairwell": {"body": "R-47 -47 94 94"},
    "ladder": {
        "line": "M-17 -38 -17 38 M17 -38 17 38 M-17 -25 17 -25 M-17 -8 17 -8 M-17 8 17 8 M-17 25 17 25"
    },
    "trapdoor": {
        "door": "R-31 -31 62 62",
        "line": "M-11 -31 -11 31 M11 -31 11 31",
        "block": "R-24 -36 10 16 R14 -36 10 16 O0 17 6",
    },
    "shaft": {
        "door": "O0 0 33",
        "block": "M0 -23 C-31 -23 -31 23 0 23 C12 23 20 15 22 6 C2 16 -14 -8 6 -22 Z",
    },
    "locked": {"wall": _JAMBS, "block": "R-33 -19 66 38", "shine": _KEYHOLE},
    "barred": {"wall": _JAMBS, "door": "R-31 -15 62 30", "block": _BAR},
    "bar": {"block": _BAR},
    "lock": {"block": "O0 0 20", "shine": _KEYHOLE},
    "secret": {"halo": _ESS, "bold": _ESS},
    "trap": {"halo": "M0 -33 33 26 -33 26 Z", "bold": "M0 -33 33 26 -33 26 Z M0 -10 0 5 M0 15 0 16"},
    "set": {"halo": _star(5, 38, 16), "accent": _star(5, 42, 17)},
    "lair": {"halo": _star(8, 44, 25), "ring": _star(8, 44, 25), "accent": "O0 0 13"},
    "entrance": {"halo": "M0 -34 30 10 -30 10 Z", "accent": "M0 -38 33 12 11 8 11 40 -11 40 -11 8 -33 12 Z"},
    "blocked": {
        "door": "M-44 -8 -30 -30 -8 -24 -4 -2 -26 8 Z M2 -26 26 -34 44 -14 32 6 6 0 Z"
        " M-18 14 2 6 18 18 8 36 -12 32 Z M26 22 38 18 40 32 28 34 Z M-40 22 -28 22 -30 34 -40 32 Z"
    },
    "unexplored": {
        "line": "M-47 38 -47 22 M-47 4 -47 -8 M-47 -26 -47 -30 M47 38 47 22 M47 4 47 -8 M47 -26 47 -30"
    },
    "mast": {"door": "O0 0 40", "block": "O0 0 26"},
    "conduit": {"bold": "M-22 0 -10 0 M10 0 22 0", "accent": "O-44 0 12 O44 0 12"},
    "knot": {"shine": "O0 0 17", "accent": "O0 0 12"},
    "conduit-end": {"shine": "R-24 -24 48 48", "bold": "R-17 -17 34 34", "accent": "M-17 17 17 -17 17 17 Z"},
    "slope": {"line": "M-40 -2 0 -34 40 -2 M-40 34 0 2 40 34"},
    "culvert": {
        "line": "M-46 -18 -26 -18 M-10 -18 10 -18 M26 -18 46 -18 M-46 18 -26 18 M-10 18 10 18 M26 18 46 18"
    },
    "gutter": {"fine": "M-48 -24 48 -24 M-48 24 48 24 M-24 0 22 0 M6 -11 22 0 6 11"},
    "sluice": {"block": "R-40 -7 80 14 R-54 -17 18 34 R36 -17 18 34"},
    "grate": {"door": "R-46 -12 92 24", "line": "M-28 -12 -28 12 M-9 -12 -9 12 M9 -12 9 12 M28 -12 28 12"},
    "fall": {
        "line": "M-62 8 Q0 40 62 8 M-32 20 -38 -22 M-16 23 -19 -36 M0 24 0 -24 M16 23 19 -36 M32 20 38 -22",
        "top": "O-30 -40 9 O-10 -50 10 O12 -48 10 O31 -39 9",
    },
    "weighbridge": {"line": "R-42 -58 84 116 M42 0 56 0", "door": "O70 0 15", "ring": "M70 0 77 -8"},
    "query": {"bold": "M-13 -15 C-13 -33 15 -33 14 -15 C13 -4 0 -6 0 8 M0 24 0 25"},
}

IN_THE_FLOOR = ("stairs", "ladder", "trapdoor", "shaft")
"""These take a square; the other kinds stand between two."""

NAMES = (
    "door", "double-door", "locked", "barred", "secret", "arch", "portcullis", "curtain", "gate", "crawl", "stairs",
    "ladder", "trapdoor", "shaft", "entrance", "blocked", "unexplored", "trap", "set", "lair", "mast", "conduit",
    "conduit-end", "slope", "culvert", "gutter",
)  # fmt: skip


def draw_symbol(pen: Pen, name: str) -> None:
    pen.draw(**SYMBOLS[name])
