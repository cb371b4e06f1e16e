"""Furnishings of homes, workshops and holy places."""

from delvepress.maps.symbols.piece import Piece, piece, ring, spokes


def _seat(x: int, y: int) -> str:
    return f"R{x - 13} {y - 13} 26 26"


def sack(x: int, y: int) -> str:
    return (
        f"M{x - 6} {y - 17} C{x - 30} {y - 8} {x - 24} {y + 22} {x} {y + 21} "
        f"C{x + 24} {y + 22} {x + 30} {y - 8} {x + 6} {y - 17} L{x + 10} {y - 26} {x - 10} {y - 26} Z "
    )


def armchair(x: int) -> str:
    return f"M{x - 24} 24 L{x - 24} -10 Q{x - 24} -26 {x} -26 Q{x + 24} -26 {x + 24} -10 L{x + 24} 24 Z "


_BENCH = range(-84, 85, 42)

HOUSEHOLD: dict[str, Piece] = {
    "great-bed": piece(
        1.7,
        1.45,
        "wall",
        under="R-82 -66 26 26 R56 -66 26 26",
        body="R-50 -68 100 134",
        top="R-41 -58 36 20 R5 -58 36 20",
        fine="M-50 -28 50 -28 M-50 -15 50 -15 M18 66 Q30 44 50 38",
        solid="O-50 -66 6 O50 -66 6 O-50 66 6 O50 66 6",
    ),
    "wardrobe": piece(
        0.95, 0.45, "wall", body="R-44 -20 88 38", fine="M0 -20 0 18 M-44 10 44 10", solid="O-7 21 2 O7 21 2"
    ),
    "chest": piece(
        0.7,
        0.48,
        "wall",
        22,
        3,
        body="R-30 -20 60 38",
        fine="M-16 -20 -16 18 M16 -20 16 18",
        solid="R-4 12 8 9",
    ),
    "sofa": piece(
        1.4,
        0.62,
        "wall",
        24,
        2,
        body="M-64 26 L-64 -14 Q-64 -28 -50 -28 L50 -28 Q64 -28 64 -14 L64 26 Z",
        fine="M-50 26 -50 -12 50 -12 50 26 M-17 -12 -17 26 M17 -12 17 26",
    ),
    "armchairs": piece(
        1.5,
        0.62,
        "wall",
        26,
        2,
        body=armchair(-46) + armchair(46),
        top="O0 2 15",
        fine="M-60 24 -60 -10 -32 -10 -32 24 M32 24 32 -10 60 -10 60 24",
    ),
    "long-table": piece(
        2.7,
        1.3,
        "centre",
        26,
        3,
        under=" ".join([*(_seat(x, y) for x in _BENCH for y in (-43, 43)), _seat(-118, 0), _seat(118, 0)]),
        body="R-110 -34 220 68",
        top=" ".join(f"O{x} {y} 7" for x in _BENCH for y in (-19, 19)),
        solid="O-42 0 3 O42 0 3",
    ),
    "round-tables": piece(
        1.25,
        1.25,
        "rows",
        5,
        8,
        under="O-31 -31 12 O31 -31 12 O31 31 12 O-31 31 12",
        body="O0 0 32",
        top="O-9 -6 5 O11 8 5",
    ),
    "counter": piece(
        2.1,
        1.15,
        "wall",
        under="R-98 -55 196 16 O-66 44 11 O-22 44 11 O22 44 11 O66 44 11",
        body="M-98 -39 -72 -39 -72 2 98 2 98 28 -98 28 Z",
        solid=" ".join(f"O{x} -47 2" for x in range(-56, 90, 16)),
        top="O-30 15 5 O48 15 5",
    ),
    "stove": piece(
        1.25,
        0.6,
        "wall",
        body="R-58 -28 116 52",
        top="O-34 0 13 O0 0 13 O34 0 13",
        solid="O-34 0 5 O34 0 5 R-58 -28 116 8",
    ),
    "sink": piece(
        1.05,
        0.5,
        "wall",
        body="R-48 -22 96 42",
        top="R-40 -15 42 28",
        fine="M12 -12 40 -12 M12 -2 40 -2 M12 8 40 8",
        solid="O-19 0 2",
    ),
    "cauldron": piece(
        0.85,
        0.8,
        "corner",
        under="O-34 0 7 O34 0 7",
        body="O0 0 31",
        solid="O0 0 23",
        glint="O-7 -5 5 O9 7 3",
    ),
    "privy": piece(0.6, 0.55, "corner", body="R-26 -24 52 46", solid="O0 0 11"),
    "billiards": piece(
        1.9,
        1.15,
        "centre",
        body="R-86 -48 172 96",
        top="R-75 -37 150 74 O-36 6 3",
        solid=" ".join(f"O{x} {y} 5" for x in (-75, 0, 75) for y in (-37, 37)) + " O34 -4 3 O42 5 3",
    ),
    "workbench": piece(
        1.5,
        0.85,
        "wall",
        14,
        3,
        under="O-10 26 12",
        body="R-70 -40 140 46",
        top="R-56 -30 26 22 O48 -18 10",
        fine="M-14 -8 16 -26 M10 -32 22 -18",
    ),
    "anvil": piece(0.8, 0.7, "centre", under="O0 0 29", solid="M-22 -12 14 -12 38 0 14 12 -22 12 Z"),
    "sacks": piece(0.95, 0.9, "corner", 10, 4, under=sack(0, 21), body=sack(-22, -16) + sack(22, -16)),
    "racks": piece(
        1.2,
        0.5,
        "wall",
        6,
        5,
        body="R-55 -22 110 14",
        fine=" ".join(f"M{x} -22 {x} 10" for x in range(-42, 43, 21)),
        solid=" ".join(f"M{x - 4} 8 {x + 4} 8 {x} 22 Z" for x in range(-42, 43, 21)),
    ),
    "hay": piece(0.95, 0.85, "corner", 9, 4, under=ring([40, 30, 37, 28], 20), trim=spokes(9, 8, 25)),
    "stalls": piece(
        1.1,
        1.3,
        "wall",
        5,
        6,
        body="R-54 -62 8 122 R46 -62 8 122",
        top="R-34 -60 68 18",
        trim="M-20 -10 -6 -2 M6 14 22 8 M-24 30 -10 34 M8 -22 18 -14 M4 40 16 46",
    ),
    "cart": piece(
        0.95,
        0.75,
        "anywhere",
        under="R-30 -32 18 64 R12 -32 18 64",
        body="R-42 -24 84 48",
        top="M-30 -8 -18 -16 -8 -4 -20 8 Z M0 0 10 -14 26 -10 24 8 8 12 Z",
    ),
    "winch": piece(
        1.2,
        0.7,
        "wall",
        under="R-54 -6 108 12",
        body="R-30 -20 60 40",
        fine=" ".join(f"M{x} -20 {x + 4} 20" for x in range(-22, 23, 10)),
        solid="R-44 -30 8 60 R36 -30 8 60",
    ),
    "turntable": piece(1.4, 1.4, "centre", body="O0 0 66", fine="O0 0 56 M-14 -54 -14 54 M14 -54 14 54"),
    "millstone": piece(
        1.5,
        1.5,
        "centre",
        under="R-68 -68 136 136",
        body="O0 0 58",
        fine=spokes(12, 18, 52),
        solid="R-8 -8 16 16",
    ),
    "telescope": piece(
        1.4,
        1.4,
        "centre",
        under="O0 0 48",
        trim=spokes(16, 40, 48),
        body="M-52 40 -42 52 62 -38 40 -62 Z",
        solid="O0 0 7",
        fine="M30 -52 52 -29",
    ),
    "globe": piece(
        0.7, 0.7, "corner", under="O0 0 30", body="O0 0 22", fine="M0 -22 Q-20 0 0 22 Q20 0 0 -22 M-22 0 22 0"
    ),
    "lamp": piece(
        2,
        2,
        "centre",
        trim=spokes(16, 68, 94),
        body=ring([60], 8),
        top="O0 0 44 O0 0 30",
        solid=ring([20, 9], 16),
    ),
    "pews": piece(1.5, 0.62, "rows", 2, 16, body="R-66 -14 132 26", solid="R-66 9 132 4"),
    "lectern": piece(
        0.7,
        0.6,
        "wall",
        body="R-28 -22 56 40",
        top="M0 -12 -20 -16 -20 8 0 12 20 8 20 -16 Z",
        fine="M0 -12 0 12",
    ),
    "bell": piece(1.4, 1.1, "centre", under="O0 0 48", trim="O0 0 38 O0 0 24", solid="R-66 -6 132 12"),
    "braziers": piece(0.6, 0.6, "corner", 7, 4, body="O0 0 23", solid=ring([16, 7], 12)),
    "urns": piece(
        0.8, 0.7, "corner", 9, 4, body="O-17 -12 18 O20 -15 14 O6 18 13", solid="O-17 -12 6 O20 -15 5 O6 18 4"
    ),
    "stacks": piece(
        1.2,
        0.95,
        "rows",
        2,
        48,
        body="R-60 -24 120 48",
        fine="M-60 0 60 0 " + " ".join(f"M{x} -24 {x} -6 M{x + 5} 24 {x + 5} 6" for x in range(-50, 50, 12)),
    ),
    "desks": piece(
        1.3,
        1.2,
        "rows",
        4,
        16,
        under=_seat(0, 28),
        body="R-42 -30 84 46",
        top="M0 -17 -20 -21 -20 3 0 7 20 3 20 -21 Z",
        fine="M0 -17 0 7",
    ),
    "cots": piece(
        0.85,
        1.1,
        "wall",
        2,
        14,
        body="R-24 -50 48 96",
        top="R-16 -43 32 16",
        fine="M-24 -18 24 -18 M-24 -8 24 -8",
    ),
    "cells": piece(
        1.05,
        1.15,
        "wall",
        2,
        16,
        top="R-38 -48 30 66",
        fine="M-38 -32 -8 -32 M-52 50 52 50",
        solid="R-56 -57 7 111 R49 -57 7 111 " + " ".join(f"O{x} 50 4" for x in range(-34, 35, 17)),
    ),
    "niches": piece(
        1.25,
        0.45,
        "wall",
        4,
        9,
        body="R-58 -20 116 38",
        top="M-50 18 L-50 0 Q-28 -24 -6 0 L-6 18 Z M6 18 L6 0 Q28 -24 50 0 L50 18 Z",
    ),
}
