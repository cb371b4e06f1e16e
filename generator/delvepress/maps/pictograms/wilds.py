"""Pictograms of what no one made."""

from delvepress.maps.pictograms.parts import (
    CACTUS,
    DEAD_TREE,
    PALM,
    POND,
    REEDS,
    RIPPLES,
    arch,
    boulder,
    cloud,
    crater,
    mesa,
    mound,
    oval,
    peak,
    pine,
    shard,
    toadstool,
    tree,
)
from delvepress.maps.pictograms.sprites import drawn, together

_GROUND = drawn(roof=oval(0, -4, 40, 11))
_PUFFS = cloud("puffs", -12, 20, 12, 6)
_MANGROVE = drawn(bold="M0 -40 0 -20 M-18 0 Q-14 -20 0 -22 Q14 -20 18 0 M-7 0 0 -22 7 0") + cloud(
    "mangrove", -50, 28, 17, 7, "roof"
)

PALMS = _GROUND + PALM.at(0, -10, 0.85) + PALM.at(-26, 0, 0.6) + PALM.at(26, 2, 0.62)

WILDS = {
    "pool": POND.at(0, 2, 1.2)
    + REEDS.at(-40, -20, 0.5)
    + boulder(26, 18, "roof").at(38, 8)
    + boulder(16, 11, "roof").at(18, 12),
    "spring": boulder(44, 44, "roof").at(-16, -14)
    + boulder(30, 28, "roof").at(16, -16)
    + POND.at(2, 10, 0.8)
    + drawn(water="M-12 -36 Q4 -36 6 -6 L-6 -6 Q-4 -28 -14 -30 Z"),
    "waterfall": drawn(
        roof="M-48 -4 -42 -52 -14 -62 14 -62 40 -54 48 -4 Z",
        water="M-13 -63 13 -63 17 -4 -17 -4 Z",
        line="M-6 -58 -8 -20 M1 -52 1 -12 M7 -58 9 -24 M-32 -46 -33 -22 M30 -44 32 -18",
    )
    + cloud("spray", -3, 28, 9, 8),
    "oasis": PALM.at(-20, -16, 0.8)
    + PALM.at(22, -18, 0.62)
    + drawn(roof=oval(0, -5, 50, 17))
    + POND.at(0, 4, 0.8),
    "reeds": drawn(roof=oval(0, -4, 50, 15))
    + POND.at(0, 5, 0.8)
    + REEDS.at(-20, -10)
    + REEDS.at(20, -4, 1.2),
    "reef": boulder(26, 26, "roof").at(-28)
    + boulder(30, 42, "roof").at(2, -4)
    + boulder(20, 18, "roof").at(32)
    + RIPPLES.at(0, -6, 1.15)
    + RIPPLES.at(0, 6, 0.7),
    "great-tree": drawn(
        body="M-26 2 Q-8 -6 -10 -40 L10 -40 Q8 -6 28 2 L8 -1 0 4 -8 -1 Z", dark=arch(0, 8, 14, -4)
    )
    + cloud("great", -62, 48, 32, 11, "roof")
    + drawn(line="M-28 -64 Q-22 -56 -14 -62 M-4 -76 Q2 -68 10 -74"),
    "dead-tree": _GROUND + DEAD_TREE.at(0, -4),
    "grove": tree(1, "roof").at(0, -16, 0.72)
    + tree(2, "roof").at(-26, 0, 0.6)
    + tree(3, "roof").at(26, 2, 0.6),
    "pines": pine("roof").at(0, -14, 0.8) + pine("roof").at(-27, 0, 0.66) + pine("roof").at(27, 3, 0.62),
    "dune": drawn(
        roof="M-60 0 Q-26 -10 -2 -52 Q24 -16 60 -2 Q0 10 -60 0 Z",
        shade="M-2 -52 Q24 -16 60 -2 Q30 4 2 5 Q22 -12 6 -26 Q-4 -36 -2 -52 Z",
        line="M-36 -4 -18 -9 M-24 -14 -10 -20 M4 -56 Q16 -62 30 -55 M12 -48 Q24 -53 38 -46",
    ),
    "glacier": peak("west", True, "roof").at(-28, -22, 0.7)
    + peak("east", True, "roof").at(28, -22, 0.66)
    + drawn(
        body="M-8 -50 8 -50 Q10 -28 32 -12 L34 0 22 6 12 1 0 8 -12 2 -24 6 -34 0 -30 -12 Q-10 -28 -8 -50 Z",
        line="M-8 -34 0 -30 9 -34 M-17 -22 -6 -17 4 -20 18 -21 M-30 -12 -22 -6 -12 -10 0 -4 12 -11 22 -6 32 -12 "
        "M-22 -6 -24 6 M0 -4 0 8 M22 -6 22 6",
    ),
    "clearing": pine().at(-34, -16, 0.5)
    + tree(4).at(0, -24, 0.45)
    + pine().at(34, -16, 0.5)
    + drawn(roof=oval(0, -7, 44, 14), body=f"R-8 -16 16 11 {oval(0, -16, 8, 3)}"),
    "thicket": cloud(1, -30, 28, 20, 8, "roof")
    + cloud(2, -14, 24, 16, 7, "roof").at(-24)
    + cloud(3, -13, 24, 15, 7, "roof").at(24)
    + drawn(
        line="M-40 -24 Q-50 -46 -30 -48 M-44 -38 -51 -41 M12 -46 Q22 -66 38 -52 M24 -57 24 -65 M-8 -48 -12 -62"
    ),
    "rocks": boulder(44, 54, "roof").at(-4, -6)
    + boulder(32, 28, "roof").at(-30, 2)
    + boulder(36, 24, "roof").at(26, 4),
    "arch": drawn(
        roof="M-48 0 -40 -42 -22 -64 14 -68 38 -50 48 0 24 0 20 -30 4 -44 -16 -38 -24 0 Z",
        line="M-42 -20 -26 -22 M-34 -42 -22 -44 M26 -34 38 -32 M28 -16 42 -14",
    ),
    "cliff": mesa("roof").at(0, 0, 1.15),
    "peak": peak("aside").at(24, 0, 0.62) + peak("keyed", True, "roof").at(-6, 2, 1.1),
    "volcano": _PUFFS.at(12, -70)
    + drawn(
        body="M-52 0 Q-24 -22 -14 -56 L14 -56 Q24 -22 52 0",
        shade="M52 0 Q24 -22 14 -56 L8 -54 Q12 -22 26 2",
        roof="M-14 -56 14 -56 16 -44 9 -38 5 -46 0 -22 -6 -42 -12 -34 -18 -42 Z",
    ),
    "cave": drawn(
        roof="M-50 0 -42 -28 -24 -42 -14 -58 12 -60 28 -44 40 -34 50 0 Z",
        dark="M-21 0 -18 -22 -6 -36 8 -34 18 -20 21 0 Z",
        line="M-24 -42 -28 -26 M28 -44 28 -26 M-2 -58 2 -46",
    )
    + boulder(16, 10).at(-32, 5),
    "chasm": drawn(
        roof="M-56 0 -34 -24 -14 -22 4 -42 26 -36 54 -44 36 -16 16 -14 2 2 -24 -4 Z",
        dark="M-50 -2 -28 -13 -10 -11 6 -29 28 -25 48 -37 34 -17 15 -15 1 0 -24 -5 Z",
        line="M-34 -24 -32 -12 M-14 -22 -13 -12 M4 -42 6 -29 M26 -36 26 -25",
    ),
    "nest": drawn(
        body=f"{oval(-12, -30, 10, 14)} {oval(10, -28, 10, 13)}",
        roof="M-40 -26 Q0 -14 40 -26 C36 8 -36 8 -40 -26 Z",
        line="M-48 -30 -10 -8 M-44 -12 10 -16 M-14 -3 46 -20 M8 -18 48 -32 M14 -10 40 -4",
    ),
    "webs": drawn(
        bold="M-42 0 -38 -74 M42 0 38 -74",
        line="M-39 -68 41 -8 M39 -68 -41 -8 M-40 -38 40 -38 M0 -68 0 -8 M0 -66 Q8 -54 26 -58 Q22 -46 32 "
        "-38 Q22 -30 26 -19 Q8 -22 0 -10 Q-8 -22 -26 -19 Q-22 -30 -32 -38 Q-22 -46 -26 -58 Q-8 -54 0 "
        "-66 M0 -54 14 -49 18 -38 14 -27 0 -22 -14 -27 -18 -38 -14 -49 Z",
        roof="O0 -38 7",
    ),
    "fungi": toadstool("roof").at(-8) + toadstool("roof").at(30, 4, 0.55) + toadstool("roof").at(-36, 5, 0.4),
    "bones": _GROUND.at(0, 0, 1.25)
    + together(
        drawn(body="M-3 0 C-18 -24 -10 -52 12 -60 C-2 -46 -6 -24 5 0 Z").at(x, -3, size)
        for x, size in ((42, 0.6), (27, 0.85), (10, 1), (-6, 0.9))
    )
    + drawn(body="M-54 -4 -50 -14 Q-40 -36 -24 -28 Q-14 -18 -22 -2 Z", dark="O-32 -18 4"),
    "geyser": drawn(water="M-5 -12 Q-4 -44 -16 -64 L16 -64 Q4 -44 5 -12 Z")
    + _PUFFS.at(0, -54, 1.3)
    + drawn(roof="M-36 0 -12 -16 12 -16 36 0 Z", line="M-26 -52 -32 -38 M26 -52 33 -36"),
    "crater": crater("roof").at(0, -4, 1.1),
    "crystals": shard(-12, 52, -0.55, "roof")
    + shard(12, 58, 0.5, "roof")
    + shard(0, 82, 0.03, "roof")
    + shard(24, 26, 0.9, "roof"),
    "stone": drawn(
        roof="M-34 0 Q-38 -24 -22 -27 L18 -30 Q38 -26 34 0 Z", line="M-46 0 46 0 M-22 -19 Q0 -14 22 -21"
    ),
    "mound": mound(36, "roof"),
    "log": drawn(
        roof="M-40 -26 34 -32 34 -2 -40 0 Z M-8 -28 -16 -44 -9 -46 2 -29 Z",
        line="M-24 -18 8 -20 M-8 -9 22 -11",
    )
    + drawn(body=oval(-40, -13, 8, 13), dark=oval(-40, -13, 4, 8))
    + drawn(roof="M32 -32 38 -54 43 -40 52 -44 47 -24 55 -14 46 -8 48 3 32 -2 Z"),
    "gorge": drawn(
        roof="M-54 2 -48 -44 -34 -58 -12 -54 -14 -30 -9 2 Z M54 2 48 -48 30 -60 12 -52 15 -26 9 2 Z",
        line="M-24 -48 -26 -16 M-38 -40 -39 -20 M25 -48 27 -14 M39 -40 40 -22",
    ),
    "dry-bed": drawn(roof="M-52 -2 Q-24 -4 -14 -20 Q-2 -38 44 -38 L54 -24 Q14 -26 6 -10 Q-4 8 -40 10 Z")
    + together(boulder(13, 8).at(x, y) for x, y in ((-28, 5), (-6, -8), (10, -22), (34, -26))),
    "flats": drawn(
        roof=oval(0, -12, 54, 18),
        glint="M-40 -12 -24 -18 -8 -12 8 -20 26 -14 42 -18 M-24 -18 -20 -26 M-8 -12 -12 0 M8 -20 10 -28 M26 -14 22 -1",
    ),
    "mangroves": drawn(water=oval(0, -2, 52, 12))
    + together(_MANGROVE.at(x, y, size) for x, y, size in ((-24, -2, 0.8), (22, 2, 1))),
    "turtle": drawn(body=f"{oval(38, -12, 10, 7)} M14 -8 30 4 8 0 Z M-16 -8 -32 4 -10 0 Z")
    + drawn(
        roof="M-32 -6 C-28 -44 28 -44 32 -6 Z",
        line="M-18 -6 -10 -20 10 -20 18 -6 M-10 -20 -14 -30 M10 -20 14 -30",
    ),
    "cactus": _GROUND + CACTUS.at(-14, -4, 0.8) + CACTUS.at(22, -2, 0.5),
    "chimneys": together(
        drawn(roof="M-17 0 Q-7 -24 -6 -60 L6 -60 Q7 -24 17 0 Z", dark=oval(0, -60, 6, 3)).at(x, y, size)
        for x, y, size in ((0, -8, 1.1), (-28, 0, 0.7), (27, 2, 0.8))
    ),
    "eggs": POND.at(0, 8)
    + together(drawn(roof=oval(x, y, 11, 15)) for x, y in ((0, -24), (-22, -14), (22, -13))),
    "gasbags": together(
        drawn(line="M0 0 Q6 -18 0 -38", roof=oval(0, -56, 20, 19), glint="M-11 -58 Q-10 -66 -3 -68").at(
            x, 0, size
        )
        for x, size in ((-28, 0.7), (28, 0.8), (0, 1.1))
    ),
    "slit": _GROUND + drawn(dark="M-2 -4 -4 -24 -16 -34 -6 -50 -11 -62 6 -88 3 -64 12 -52 2 -36 9 -24 Z"),
}

BANK = (
    REEDS.at(-20, -8, 0.9)
    + REEDS.at(18, -6, 1.1)
    + drawn(
        roof=" ".join(oval(x, y, 4, 10) for x, y in ((-26, -52), (-4, -62), (22, -56))),
        bold="M-22 -6 -26 -42 M-2 -4 -4 -52 M17 -4 22 -46",
    )
    + boulder(34, 18, "roof").at(-20, 2)
    + boulder(24, 13, "roof").at(14, 4)
)
STRAND = boulder(40, 24, "roof").at(-14) + boulder(28, 15, "roof").at(18, 4)
