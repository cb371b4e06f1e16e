"""Pictograms of what was made, but has no roof."""

from delvepress.maps.pictograms.parts import (
    FLAME,
    POND,
    RIPPLES,
    SMOKE,
    boulder,
    cloud,
    cross,
    headstone,
    mound,
    oval,
    tree,
)
from delvepress.maps.pictograms.sprites import drawn, together

STALL = drawn(
    body="R-22 -14 44 14",
    line="M-20 -14 -20 -36 M20 -14 20 -36",
    roof="M-27 -32 -19 -48 19 -48 27 -32 Z",
    glint="M-9 -34 -7 -46 M9 -34 7 -46",
    dark="O-10 -17 3 O0 -17 3 O10 -17 3",
)
SHIP = drawn(
    line="M0 -20 0 -88 M0 -86 -44 -30 M0 -86 52 -30",
    body="M-20 -76 Q-10 -56 -22 -34 L22 -34 Q34 -56 20 -76 Z",
    shade="M-46 -30 -28 -28 -26 -20 28 -20 50 -30 Q40 -6 28 0 L-32 0 Q-44 -10 -46 -30 Z",
) + RIPPLES.at(0, -4, 1.2)
_CRATE = drawn(roof="R-14 -26 28 26", line="M-14 -26 14 0 M-14 0 14 -26")
_BARREL = drawn(roof="M-11 0 Q-18 -16 -11 -32 L11 -32 Q18 -16 11 0 Z", line="M-14 -9 14 -9 M-14 -23 14 -23")
_PAVING = drawn(
    roof="M-52 2 -34 -28 34 -28 52 2 Z",
    line="M-46 -8 46 -8 M-40 -18 40 -18 M-26 2 -17 -28 M0 2 0 -28 M26 2 17 -28",
)
_PLINTH = drawn(body="R-20 -7 40 7 R-13 -24 26 17")
_FENCE = drawn(
    line="M-48 -7 48 -7 M-48 -15 48 -15", bold=" ".join(f"M{x} 0 {x} -21" for x in range(-44, 45, 22))
)
_SPOKES = drawn(body="O0 0 12", line="M-12 0 12 0 M0 -12 0 12 M-8 -8 8 8 M-8 8 8 -8")
_BOAT = drawn(roof="M-40 -22 Q0 -12 42 -26 Q32 0 18 0 L-24 0 Q-36 -6 -40 -22 Z", line="M-34 -11 Q0 -4 34 -13")
CRAWLER = drawn(
    line="M-24 -50 -24 -76 M-31 -72 -17 -72",
    roof="M-42 -20 -42 -44 -34 -52 20 -52 44 -32 44 -20 Z",
    dark="M14 -46 19 -46 34 -33 14 -33 Z O-26 -38 4 O-8 -38 4",
) + drawn(
    body="M-38 -22 38 -22 Q56 -11 38 0 L-38 0 Q-56 -11 -38 -22 Z",
    dark="O-34 -11 6 O-11 -11 6 O11 -11 6 O34 -11 6",
)

WORKS = {
    "market": STALL.at(-24, -14, 0.9) + STALL.at(26, -12, 0.9) + STALL.at(0, 6),
    "square": _PAVING + drawn(body="R-9 -18 18 7") + cross(0, -18, 42),
    "green": drawn(roof=oval(0, -10, 48, 15))
    + tree("green").at(-14, -10, 0.7)
    + drawn(bold="M14 -14 36 -14 M17 -14 17 -7 M33 -14 33 -7"),
    "yard": _FENCE.at(0, -24, 0.85) + _CRATE.at(-16, -10, 0.85) + _BARREL.at(16, -10, 0.85) + _FENCE.at(0, 4),
    "garden": drawn(body="M-50 2 -36 -30 36 -30 50 2 Z")
    + together(cloud((x, y), -8, 10, 9, 5, "roof").at(x, y) for y in (-18, -2) for x in (-26, 0, 26)),
    "orchard": together(
        tree((x, y), "roof").at(x, y, 0.44) for x, y in ((-18, -24), (18, -24), (-36, 2), (0, 2), (36, 2))
    ),
    "field": drawn(
        roof="M-52 2 -32 -30 40 -30 52 2 Z", line="M-32 2 -18 -30 M-12 2 -4 -30 M10 2 10 -30 M31 2 25 -30"
    )
    + cross(4, -14, 48)
    + drawn(body="O4 -62 6"),
    "pen": _FENCE.at(0, -24, 0.85)
    + drawn(
        bold="M-14 -20 -15 -6 M12 -20 13 -6",
        roof=f"{oval(0, -26, 19, 9)} M12 -32 22 -48 33 -39 30 -35 24 -37 19 -24 Z",
    )
    + _FENCE.at(0, 4),
    "fountain": drawn(roof="M-38 -14 -36 -2 Q0 10 36 -2 L38 -14 Z", water=oval(0, -14, 38, 9))
    + drawn(
        body="R-4 -42 8 28 M-16 -44 Q0 -32 16 -44 Z",
        line="M0 -44 C-4 -74 -26 -62 -27 -22 M0 -44 C4 -74 26 -62 27 -22",
    ),
    "statue": _PLINTH
    + drawn(roof="M-11 -24 -7 -50 -12 -62 -5 -67 6 -67 18 -80 22 -76 10 -59 7 -50 11 -24 Z O0 -74 7"),
    "gallows": drawn(
        roof="R-32 -12 64 12",
        bold="M-18 -12 -18 -76 24 -76 M-18 -58 0 -76",
        line=f"M18 -76 18 -54 {oval(18, -46, 5, 8)}",
    ),
    "signpost": drawn(
        bold="M0 0 0 -70",
        roof="M-6 -66 28 -68 37 -60 28 -53 -6 -52 Z M6 -46 -26 -47 -35 -39 -26 -32 6 -33 Z",
        line="M-14 0 14 0",
    ),
    "wagon": drawn(
        roof="M-36 -28 Q-50 -66 -30 -64 Q0 -58 28 -64 Q48 -66 34 -28 Z",
        body="R-38 -30 74 14",
        line="M-14 -30 -15 -61 M12 -30 13 -61 M36 -20 56 -10",
    )
    + _SPOKES.at(-21, -11)
    + _SPOKES.at(20, -11),
    "fire": drawn(body="M-30 -2 26 -16 29 -8 -27 5 Z M30 -2 -26 -16 -29 -8 27 5 Z") + FLAME.at(0, -4),
    "palisade": together(
        drawn(roof="M-6 0 -6 -40 0 -53 6 -40 6 0 Z").at(x, 0, 1 + x % 24 / 120)
        for x in (-42, -30, -18, 18, 30, 42)
    )
    + drawn(dark="R-12 -30 24 30", bold="M-20 -33 20 -33"),
    "banner": drawn(
        bold="M-14 0 -14 -84",
        roof="M-14 -80 Q6 -88 16 -79 Q24 -74 38 -78 L28 -65 38 -52 Q22 -48 14 -54 Q4 -60 -14 -52 Z",
    )
    + boulder(24, 11).at(-14, 2),
    "crates": _CRATE.at(-16) + _CRATE.at(15) + _CRATE.at(-3, -26),
    "barrels": _BARREL.at(0, -26) + _BARREL.at(-15) + _BARREL.at(15),
    "cage": drawn(
        roof="R-30 -8 60 8 R-30 -56 60 8", bold=" ".join(f"M{x} -8 {x} -48" for x in range(-26, 27, 13))
    ),
    "graves": cross(2, -18, 46)
    + headstone(-28, -6, "roof")
    + headstone(30, -4, "roof")
    + headstone(0, 8, "roof"),
    "tomb": drawn(
        body="R-38 -6 76 6 R-32 -28 64 22",
        roof="M-38 -28 -28 -42 30 -42 38 -28 Z",
        line="R-25 -23 20 12 R5 -23 20 12 M-16 -35 18 -35 M-7 -39 -9 -31",
    ),
    "barrow": mound(46, "roof") + drawn(body="R-16 -24 7 25 R9 -24 7 25 R-20 -31 40 8", dark="R-9 -23 18 24"),
    "obelisk": drawn(
        body="R-22 -7 44 7 R-16 -15 32 8",
        roof="M-11 -15 -7 -76 0 -88 7 -76 11 -15 Z",
        line="M-2 -64 2 -64 M-3 -54 3 -54 M-3 -44 3 -44",
    ),
    "pit": drawn(
        roof=oval(-4, -12, 40, 16),
        dark=oval(-4, -11, 30, 10),
        line="M-26 -22 -23 -17 M-12 -26 -11 -20 M4 -26 3 -20 M18 -23 15 -18",
    ),
    "bridge": drawn(
        roof="M-50 0 -50 -18 Q0 -54 50 -18 L50 0 27 0 C22 -32 -22 -32 -27 0 Z",
        body="M-50 -18 -50 -26 Q0 -62 50 -26 L50 -18 Q0 -54 -50 -18 Z",
        line="M-20 -17 -26 -28 M0 -24 0 -36 M20 -17 26 -28",
    )
    + RIPPLES.at(0, -9, 0.5),
    "ford": POND.at(0, 4)
    + together(
        drawn(roof=oval(0, 0, 10, 6)).at(x, y) for x, y in ((-30, -12), (-10, -6), (10, -13), (30, -7))
    )
    + drawn(body="R-4 -62 8 42", dark="R-4 -54 8 8 R-4 -38 8 8").at(-14),
    "jetty": POND.at(4, 8)
    + drawn(bold="M-34 0 -34 -34 M-8 2 -8 -34 M20 2 20 -38", roof="R-50 -27 76 9")
    + _BOAT.at(34, 6, 0.5),
    "boat": drawn(line="M-2 -16 -2 -76", body="M2 -72 Q28 -52 32 -28 L2 -24 Z M-6 -66 -32 -26 -6 -25 Z")
    + _BOAT
    + RIPPLES.at(0, -3),
    "wreck": drawn(
        bold="M-6 -24 14 -80 M-8 -66 28 -56 M18 -2 Q32 -12 30 -32 M30 0 Q44 -8 43 -24",
        body="M-5 -64 24 -56 16 -40 11 -47 4 -40 0 -48 -9 -46 Z",
        roof="M-50 -46 -32 -40 -30 -32 14 -18 6 -13 16 -7 10 0 -32 0 Q-48 -16 -50 -46 Z",
        line="M-44 -26 4 -10 M-38 -12 -6 -3",
    )
    + RIPPLES.at(0, -3, 1.1),
    "dam": drawn(
        water="M-44 -30 -32 -46 32 -46 44 -30 Z",
        roof="M-48 -32 48 -32 42 0 -42 0 Z",
        body="M-11 -32 11 -32 14 4 -14 4 Z",
        line="M-4 -28 -5 0 M4 -28 5 0 M-45 -16 -13 -16 M13 -16 45 -16",
    )
    + RIPPLES.at(0, 0, 0.7),
    "stones": together(boulder(14, 30).at(x, y) for x, y in ((-26, -18), (0, -24), (27, -18)))
    + boulder(17, 40, "roof").at(-42, 0)
    + boulder(17, 36, "roof").at(42, 0)
    + together(boulder(18, 38, "roof").at(x, 10) for x in (-15, 16)),
    "cairn": together(
        drawn(roof=oval(x, y, width, 8))
        for x, y, width in (
            (-20, -7, 15),
            (18, -7, 16),
            (-10, -21, 13),
            (13, -21, 11),
            (0, -35, 14),
            (1, -49, 8),
        )
    ),
    "mine": mound(58)
    + drawn(
        dark="R-14 -30 28 30",
        roof="R-20 -32 7 33 R13 -32 7 33 R-24 -39 48 8",
        line="M-6 0 -14 14 M6 0 10 14 M-11 5 10 5 M-15 11 12 11",
    ),
    "totem": drawn(
        roof="M-10 -58 -36 -70 -30 -54 -10 -48 Z M10 -58 36 -70 30 -54 10 -48 Z",
        body="R-12 -80 24 80",
        dark="O-5 -70 3 O5 -70 3 M-4 -64 4 -64 0 -55 Z O-5 -40 3 O5 -40 3 R-6 -33 12 4",
        line="M-12 -48 12 -48 M-12 -22 12 -22 -12 -11 12 -2",
    ),
    "altar": drawn(body="R-26 -24 14 24 R12 -24 14 24", roof="R-36 -35 72 11"),
    "lander": drawn(
        bold="M-14 -22 -32 0 M14 -22 32 0 M-38 0 -26 0 M26 0 38 0",
        roof="M-14 -44 -28 -16 -12 -20 Z M14 -44 28 -16 12 -20 Z",
        body="M-13 -16 C-24 -50 -12 -74 0 -90 C12 -74 24 -50 13 -16 Z",
        dark="O0 -54 6 M-7 -16 7 -16 10 -7 -10 -7 Z",
    )
    + drawn(roof="M-11 -71 0 -90 11 -71 Z"),
    "crash": drawn(
        roof="M-24 -40 -48 -42 -36 -62 Z M-4 -52 0 -76 -20 -70 Z",
        body="M-38 -54 -16 -70 C10 -50 28 -24 32 0 L2 0 C-14 -14 -28 -34 -38 -54 Z",
        dark="O2 -30 5",
        line="M-28 -38 -16 -42 -16 -50 -4 -58",
    )
    + boulder(30, 12).at(0, 3)
    + boulder(26, 15).at(34, 3)
    + SMOKE.at(26, -38, 1.3),
    "antenna": drawn(
        body="M-18 0 -5 -40 5 -40 18 0 Z",
        roof="M-30 -76 C-42 -38 -2 -20 28 -40 Z",
        line="M-24 -72 14 -80 22 -44 M-14 -12 9 -26",
        dark="O14 -80 4",
    ),
    "monolith": drawn(
        roof="R-18 -80 28 80",
        shade="M10 -80 19 -76 19 -3 10 0 Z",
        glint="O-4 -58 6 M-4 -46 -4 -20",
        line="M-36 0 36 0",
    ),
    "machinery": drawn(body="R12 -66 11 40", roof="R-18 -32 56 32", dark="R18 -22 12 8")
    + SMOKE.at(18, -68, 0.7)
    + _SPOKES.at(-22, -22, 1.8),
}

_GATE_TOWER = drawn(body="R-11 -52 22 52", line="M-11 -48 11 -4 M11 -48 -11 -4") + drawn(
    roof="R-15 -62 30 13 M-19 -74 0 -90 19 -74 Z", bold="M-12 -62 -12 -74 M12 -62 12 -74"
)
CAMP_GATE = drawn(roof="R-30 -54 60 8") + _GATE_TOWER.at(-36) + _GATE_TOWER.at(36)
