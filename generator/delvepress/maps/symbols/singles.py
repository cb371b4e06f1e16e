"""One of each thing whose symbol shows a group, for a text that counts them."""

from delvepress.maps.symbols.household import armchair, sack
from delvepress.maps.symbols.piece import Piece, piece

SINGLES: dict[str, Piece] = {
    "crates": piece(0.62, 0.62, "corner", body="R-26 -26 52 52", fine="M-26 -26 26 26 M26 -26 -26 26"),
    "barrels": piece(0.56, 0.56, "corner", body="O0 0 24", fine="O0 0 13"),
    "sacks": piece(0.55, 0.58, "corner", body=sack(0, 2)),
    "urns": piece(0.5, 0.5, "corner", body="O0 0 20", solid="O0 0 7"),
    "chairs": piece(0.5, 0.5, "anywhere", body="R-17 -17 34 35", solid="R-17 -17 34 7"),
    "armchairs": piece(0.6, 0.62, "wall", body=armchair(0), fine="M-14 24 -14 -10 14 -10 14 24"),
    "benches": piece(1.2, 0.42, "wall", body="R-55 -14 110 28", fine="M-42 -14 -42 14 M42 -14 42 14"),
    "bunks": piece(0.56, 0.95, "wall", body="R-19 -43 38 84", top="R-12 -36 24 13", fine="M-19 -14 19 -14"),
    "tanks": piece(0.9, 0.9, "wall", body="O0 0 40", fine="O0 0 28", solid="O0 0 5"),
    "table": piece(
        1.3,
        0.72,
        "centre",
        body="R-60 -28 120 56",
        fine="M-46 -10 18 -10 M-14 10 46 10",
    ),
}
