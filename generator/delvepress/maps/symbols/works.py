"""Furnishings of yards, works and camps."""

from delvepress.maps.symbols.piece import Piece, piece, ring, spokes

WORKS: dict[str, Piece] = {
    "trough": piece(
        1.3, 0.5, "wall", 14, 3, body="R-60 -20 120 40", top="R-52 -12 104 24", trim="M-30 0 -10 0 M8 2 30 2"
    ),
    "slab": piece(
        1.3,
        0.8,
        "centre",
        12,
        4,
        under="R-60 -35 120 70",
        body="R-52 -27 104 54",
        trim="M22 -27 28 -12 22 -2",
    ),
    "posts": piece(0.42, 0.42, "centre", 6, 6, body="O0 0 16", fine="M-11 -11 11 11 M11 -11 -11 11"),
    "rocks": piece(
        0.95,
        0.85,
        "anywhere",
        8,
        4,
        body="M-42 -6 -26 -34 10 -38 38 -16 42 14 16 36 -24 32 Z",
        trim="M-26 -34 -12 -8 18 -4 38 -16 M-12 -8 -24 32 M18 -4 16 36",
    ),
    "boat": piece(
        2.2,
        0.85,
        "centre",
        20,
        3,
        body="M-102 -24 Q10 -62 106 0 Q10 62 -102 24 Z",
        top="M-92 -17 Q8 -49 86 0 Q8 49 -92 17 Z R-52 -26 14 52 R14 -26 14 52",
    ),
    "wheel": piece(
        1.5, 1.5, "centre", body="O0 0 70", top="O0 0 56", fine=spokes(8, 10, 70), solid="O0 0 11"
    ),
    "vat": piece(
        1.05,
        1.05,
        "wall",
        10,
        4,
        body="O0 0 47",
        top="O0 0 38",
        trim="M-22 -6 Q-11 4 0 -6 Q11 4 22 -6 M-12 12 Q0 22 12 12",
    ),
    "heap": piece(
        1.15,
        1,
        "anywhere",
        12,
        3,
        under="M-52 6 C-56 -30 -20 -48 8 -42 C44 -44 58 -12 50 14 C44 44 4 46 -14 40 C-36 40 -50 28 -52 6 Z",
        trim=spokes(11, 22, 36) + " " + spokes(5, 6, 14),
    ),
    "tent": piece(
        1.35,
        1.1,
        "anywhere",
        10,
        4,
        body="R-50 -38 100 76",
        fine="M-30 0 30 0 M-64 -50 -30 0 -64 50 M64 -50 30 0 64 50",
    ),
    "fountain": piece(
        1.05, 1.05, "centre", body=ring([50], 8), top="O0 0 36", trim=spokes(8, 15, 27), solid="O0 0 7"
    ),
    "nest": piece(
        1.15,
        1.15,
        "corner",
        10,
        3,
        under=ring([52, 43, 48, 41], 24),
        trim=ring([42], 11, skip=3),
        top="O0 0 24",
    ),
    "mirror": piece(
        0.9,
        0.3,
        "wall",
        8,
        4,
        body="R-36 -10 72 16",
        fine="M-18 6 -8 -10 M-4 6 6 -10",
        solid="O-38 -2 6 O38 -2 6",
    ),
    "pipes": piece(
        1.7,
        0.42,
        "wall",
        9,
        3,
        under="R-84 -17 168 12 R-84 3 168 12",
        solid="R-50 -20 5 18 R40 -20 5 18 R-14 0 5 18 R62 0 5 18",
    ),
    "bridge": piece(
        1.5,
        0.7,
        "centre",
        body="R-70 -26 140 52",
        fine=" ".join(f"M{x} -26 {x} 26" for x in range(-50, 51, 20)),
        solid="R-74 -31 148 5 R-74 26 148 5",
    ),
}
