"""Pictograms of what has a roof."""

from delvepress.maps.pictograms.parts import (
    POND,
    RIPPLES,
    SMOKE,
    arch,
    boulder,
    building,
    cross,
    flag,
    oval,
    tent,
    turret,
)
from delvepress.maps.pictograms.sprites import drawn, together

COTTAGE = drawn(body="R14 -60 9 16") + building(34, 42, 26, 24)
TOWN_HOUSE = drawn(body="R10 -92 8 18") + building(40, 34, 54, 28, 2)
FALSE_FRONT = drawn(
    shade="M22 0 22 -44 44 -36 44 0 Z",
    body="M-40 0 -40 -56 -24 -56 -24 -68 8 -68 8 -56 24 -56 24 0 Z",
    roof="M-40 -34 24 -34 28 -25 -46 -25 Z R-26 -52 36 10",
    dark="R-13 -19 10 19 R-33 -18 11 9 R6 -18 11 9",
    line="M-44 -25 -44 0 M26 -25 26 0",
)
MAUSOLEUM = drawn(
    body="R-30 -42 60 36 R-38 -6 76 6",
    roof="M-38 -42 0 -66 38 -42 Z",
    dark=arch(0, 16, 28, -6),
    line="M-23 -42 -23 -6 M-15 -42 -15 -6 M15 -42 15 -6 M23 -42 23 -6",
)
LYCHGATE = drawn(
    body="R-36 -40 9 40 R27 -40 9 40",
    roof="M-46 -38 -30 -62 30 -62 46 -38 Z",
    line="M-27 -26 -14 -38 M27 -26 14 -38",
) + cross(0, -62, 20)
_HUT = drawn(
    body="R-26 -24 52 24",
    roof="M-37 -20 Q-14 -40 0 -62 Q14 -40 37 -20 Q0 -14 -37 -20 Z",
    dark=arch(-4, 13, 17),
    line="M-16 -22 -8 -38 M2 -21 1 -40 M18 -22 10 -36",
)
_WHEEL = drawn(body="O0 0 21 O0 0 13", line="M-21 0 21 0 M0 -21 0 21 M-15 -15 15 15 M-15 15 15 -15")
_CURTAIN = drawn(
    body="M-34 0 -34 -40 -22 -40 -22 -34 -14 -34 -14 -40 -4 -40 -4 -34 4 -34 4 -40 14 -40 14 -34 22 "
    "-34 22 -40 34 -40 34 0 Z",
    dark=arch(0, 20, 26),
)
_LEGS = drawn(bold="M-22 0 -15 -46 M22 0 15 -46", line="M-21 -4 17 -26 -16 -44 M21 -4 -17 -26 16 -44")

BUILDINGS = {
    "house": COTTAGE + SMOKE.at(19, -62, 0.7),
    "hut": _HUT,
    "street": drawn(roof="M-26 0 -7 -44 7 -44 26 0 Z")
    + together(
        COTTAGE.at(x, y, size)
        for x, y, size in ((-26, -30, 0.42), (26, -30, 0.42), (-42, -4, 0.55), (42, -4, 0.55))
    ),
    "alley": drawn(roof="M-14 0 -5 -40 5 -40 14 0 Z")
    + TOWN_HOUSE.at(-30, 0, 0.7)
    + TOWN_HOUSE.at(34, 0, 0.7),
    "hall": turret(14, 66, 16).at(8) + building(30, 66, 40, 20, 2),
    "inn": drawn(body="R24 -76 9 18")
    + building(36, 44, 42, 24, 2).at(8)
    + drawn(line="M-32 -40 -54 -40 M-45 -40 -45 -35", roof="R-53 -35 15 14"),
    "shop": building(30, 46, 38, 22, 2)
    + drawn(
        body="M-8 -24 38 -24 44 -12 -4 -12 Z",
        line="M3 -24 7 -12 M14 -24 19 -12 M26 -24 31 -12 M-3 -12 -3 0 M43 -12 43 0",
    ),
    "church": building(22, 46, 28, 20).at(12)
    + turret(24, 48, 32).at(-24)
    + drawn(dark=arch(-25, 10, 18))
    + cross(-24, -78, 17),
    "shrine": drawn(
        body="R-22 -6 44 6 R-15 -44 30 38", roof="M-25 -42 0 -66 25 -42 Z", dark=arch(0, 15, 24, -13)
    )
    + drawn(glint="M0 -16 0 -30 M-4 -25 4 -25"),
    "smithy": drawn(body="M18 -30 21 -64 33 -64 36 -30 Z")
    + building(32, 42, 24, 20).at(8)
    + SMOKE.at(27, -66, 0.8)
    + drawn(dark="M-58 -20 -32 -20 -32 -13 -39 -10 -35 0 -50 0 -46 -11 Z"),
    "mill": building(34, 36, 36, 24).at(-10) + _WHEEL.at(28, -17) + RIPPLES.at(14, 0, 0.8),
    "windmill": drawn(
        body="M-21 0 -13 -50 13 -50 21 0 Z", dark=arch(0, 11, 17), roof="M-15 -50 Q0 -76 15 -50 Z"
    )
    + drawn(
        body="M0 -54 30 -88 39 -78 10 -56 Z M0 -54 34 -24 24 -15 2 -44 Z M0 -54 -30 -20 -39 -30 -10 -52 Z "
        "M0 -54 -34 -84 -24 -93 -2 -64 Z"
    ),
    "barn": building(46, 44, 28, 26) + drawn(body="R-35 -22 26 22", line="M-35 -22 -9 0 M-35 0 -9 -22"),
    "farm": COTTAGE.at(-14, -8, 0.9)
    + drawn(
        body="M22 0 C20 -42 52 -42 50 0 Z",
        line="M31 -6 33 -20 M41 -6 40 -18 M-52 0 18 0 M-48 5 -48 -7 M-32 5 -32 -7 M-16 5 -16 -7 M0 5 0 -7",
    ),
    "tower": flag(0, -74) + turret(30, 66) + drawn(dark=arch(-3, 11, 18)),
    "castle": flag(0, -76, 16)
    + turret(26, 66)
    + _CURTAIN
    + turret(18, 44, 22).at(-38)
    + turret(18, 44, 22).at(38),
    "gatehouse": _CURTAIN + turret(22, 50).at(-31) + turret(22, 50).at(31),
    "lighthouse": boulder(60, 14)
    + drawn(
        body="M-17 -8 -10 -64 10 -64 17 -8 Z R-8 -78 16 14",
        roof="M-15 -22 -13 -36 13 -36 15 -22 Z M-12 -48 -11 -58 11 -58 12 -48 Z M-12 -78 0 -91 12 -78 Z",
        bold="M-14 -64 14 -64",
        line="M-16 -74 -40 -82 M-16 -69 -42 -66 M16 -74 40 -82 M16 -69 42 -66",
    ),
    "ruin": drawn(
        roof="M-42 0 -42 -58 -32 -66 -28 -54 -18 -56 -16 -40 2 -42 8 -26 18 -28 20 -40 32 -46 36 -20 42 -14 42 0 Z",
        dark=f"{arch(-6, 16, 27)} {arch(-31, 7, 14, -32)}",
        line="M-38 -14 -26 -14 M-32 -22 -20 -22 M18 -12 32 -12",
    )
    + boulder(14, 9).at(28, 6)
    + boulder(11, 7).at(-30, 6),
    "village": turret(15, 52, 24).at(2, -10)
    + COTTAGE.at(-28, -14, 0.58)
    + COTTAGE.at(30, -12, 0.58)
    + COTTAGE.at(-2, 4, 0.64),
    "stilts": POND.at(0, 8)
    + drawn(
        bold="M-22 0 -20 -28 M-6 2 -6 -28 M20 0 18 -28 M-32 -28 32 -28",
        line="M28 -28 40 0 M34 -28 46 -2 M31 -20 38 -20 M35 -11 42 -11",
    )
    + _HUT.at(0, -29, 0.9),
    "station": building(26, 56, 28, 16).at(0, -10)
    + drawn(
        bold="M-52 -3 52 -3 M-52 5 52 5", line=" ".join(f"M{x} -6 {x - 3} 8" for x in range(-44, 50, 11))
    ),
    "water-tower": _LEGS
    + drawn(
        body="R-21 -74 42 28",
        roof="M-25 -74 0 -90 25 -74 Z",
        line="M-21 -66 21 -66 M-21 -54 21 -54",
        bold="M21 -50 38 -40",
    ),
    "lookout": _LEGS
    + drawn(
        body="R-21 -58 42 13",
        line="M-17 -58 -17 -74 M17 -58 17 -74 M-7 -58 -7 -45 M7 -58 7 -45",
        roof="M-27 -73 0 -90 27 -73 Z",
    ),
    "mausoleum": MAUSOLEUM + cross(0, -66, 17),
    "tent": tent("roof"),
    "pavilion": flag(0, -68)
    + drawn(
        body="M-42 0 -36 -34 36 -34 42 0 Z",
        roof="M-42 -32 Q-14 -44 0 -70 Q14 -44 42 -32 Q28 -24 14 -31 Q0 -23 -14 -31 Q-28 -24 -42 -32 Z",
        dark="M-11 0 0 -26 11 0 Z",
        line="M-24 -27 -27 0 M24 -27 27 0 M-40 -32 -54 0 M40 -32 54 0",
    ),
    "pyramid": drawn(
        roof="M-50 0 0 -68 22 4 Z",
        shade="M0 -68 50 -6 22 4 Z",
        dark="R-15 -14 9 15",
        line="M-37 -18 16 -16 M-25 -34 11 -33 M-13 -50 6 -50",
    ),
    "dome": drawn(
        roof="M-40 0 C-40 -70 40 -70 40 0 Z",
        line="M-16 0 Q-16 -40 0 -52 Q16 -40 16 0 M-36 -22 Q0 -14 36 -22 M-24 -42 Q0 -36 24 -42 M0 -52 0 -72",
        body=f"{arch(32, 30, 24, 3)} O0 -74 3",
        dark=arch(32, 12, 16, 3),
    ),
    "well": drawn(
        body=f"M-20 -20 -20 -2 Q0 8 20 -2 L20 -20 Z {oval(0, -20, 20, 6)}",
        dark=oval(0, -20, 14, 3),
        bold="M-19 -20 -19 -48 M19 -20 19 -48",
        line="M0 -48 0 -28 M-20 -11 Q0 -2 20 -11",
        roof="M-29 -46 -16 -62 16 -62 29 -46 Z",
    ),
}
