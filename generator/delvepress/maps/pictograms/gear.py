"""Pictograms of what people set down in the open, and the marker for a place that no picture is true of."""

from delvepress.maps.pictograms.parts import DEAD_TREE, RIPPLES, SMOKE, arch, boulder, mound, oval, pine, tree
from delvepress.maps.pictograms.sprites import drawn, together
from delvepress.maps.pictograms.works import WORKS

_BENCH = drawn(bold="M-26 0 -24 -16 M26 0 24 -16", roof="R-34 -23 68 8")
_BEDROLL = drawn(roof="M-34 0 -24 -16 30 -16 22 0 Z", body=oval(-26, -11, 10, 7), line="M-6 -16 -14 0")
_THATCH = drawn(
    body="R-24 -7 48 7 R-17 -24 34 17", roof="M-27 -22 -11 -48 11 -48 27 -22 Z", dark=arch(-3, 10, 13, -7)
)
_HULL = drawn(
    roof="M-54 -38 Q-40 -26 -30 -26 L32 -26 Q44 -28 54 -42 Q48 -8 30 -2 L-32 -2 Q-48 -10 -54 -38 Z",
    line="M-44 -18 44 -18 M-38 -10 36 -10",
)

FIELD_FORGE = drawn(
    line="M-40 0 -40 -52 M40 0 40 -52",
    roof="M-48 -50 -34 -72 34 -72 48 -50 Z",
    shade="R-32 -20 24 20",
    dark="M2 -28 34 -28 24 -18 20 -18 22 0 8 0 10 -18 2 -22 Z M-28 -20 -24 -34 -20 -26 -16 -38 -12 -20 Z",
)
GEAR = {
    "maypole": drawn(
        line="M0 -104 Q-12 -40 -42 -4 M0 -104 Q12 -40 42 -4 M0 -104 Q-6 -40 -20 6 M0 -104 Q6 -40 20 6",
        roof="R-4 -108 8 108 O0 -112 10",
    ),
    "spot": drawn(body="O0 -12 19", roof="O0 -12 11"),
    "holes": together(
        drawn(roof=oval(x, y, 22, 10), dark=oval(x, y + 1, 15, 6))
        for x, y in ((4, -30), (-26, -12), (24, -4))
    ),
    "post": boulder(22, 8).at(0, 2) + drawn(roof="M-5 -2 -4 -60 4 -64 5 -2 Z", line="M-24 2 24 2"),
    "bench": _BENCH.at(10, -22, 0.9) + _BENCH.at(-6, 2),
    "trestle": drawn(
        bold="M-34 0 -20 -28 M-20 0 -34 -28 M34 0 20 -28 M20 0 34 -28",
        roof="M-46 -27 -36 -42 36 -42 46 -27 Z",
    ),
    "trough": drawn(
        bold="M-28 2 -26 -8 M28 2 26 -8",
        roof="M-42 -26 -36 -6 36 -6 42 -26 Z",
        water="M-42 -26 -32 -36 32 -36 42 -26 Z",
    ),
    "bedding": _BEDROLL.at(12, -22) + _BEDROLL.at(-6, 2, 1.1),
    "stores": WORKS["crates"].at(-12) + WORKS["barrels"].at(32, 2, 0.6),
    "heap": mound(40, "roof").at(0, 0, 0.9)
    + together(
        boulder(16, 11).at(x, y) for x, y in ((-26, 2), (-6, -14), (12, 2), (4, -30), (30, 2), (-16, -6))
    ),
    "barricade": WORKS["crates"].at(-22, 0, 0.75)
    + WORKS["barrels"].at(24, 0, 0.7)
    + drawn(body="M-48 -6 44 -36 46 -29 -46 1 Z M48 -6 -44 -36 -46 -29 46 1 Z"),
    "huts": _THATCH.at(-25, -18, 0.8) + _THATCH.at(27, -16, 0.8) + _THATCH.at(0, 6, 0.9),
    "canoe": drawn(
        roof="M-52 -30 Q-40 -16 -26 -16 L26 -16 Q40 -16 52 -30 Q46 0 26 0 L-26 0 Q-46 0 -52 -30 Z",
        line="M-42 -9 42 -9",
    ),
    "hulk": drawn(bold="M-2 -24 4 -58") + _HULL + drawn(body="M-60 3 Q-34 -12 -6 -3 Q26 -14 60 3"),
    "rope-bridge": drawn(
        roof="M-46 -10 Q0 10 46 -10 L46 -18 Q0 2 -46 -18 Z R-50 -48 7 44 R43 -48 7 44",
        line="M-44 -42 Q0 -14 44 -42 M-30 -34 -30 -12 M-15 -30 -15 -9 M0 -28 0 -8 M15 -30 15 -9 M30 -34 30 -12",
    ),
    "causeway": RIPPLES.at(0, -6, 1.2)
    + drawn(body="R-32 -50 5 34 R26 -50 5 34")
    + drawn(roof="R-46 -20 92 16", line=" ".join(f"M{x} -20 {x} -4" for x in range(-36, 40, 9))),
    "weir": drawn(water=oval(0, -8, 52, 16))
    + drawn(roof="R-42 -26 84 18", bold=" ".join(f"M{x} -2 {x} -34" for x in range(-40, 41, 16))),
    "sunken-spire": drawn(water=oval(0, -6, 54, 17))
    + drawn(roof="M-6 -6 4 -20 40 -16 44 -4 Z", body="M-30 -4 -26 -34 -4 -31 -6 -3 Z")
    + drawn(roof="M-30 -34 -10 -74 0 -30 Z", dark=arch(-16, 8, 14, -12), line="M-40 -3 -28 0 M-4 2 22 2"),
    "stone-head": drawn(
        roof="M-22 0 -24 -56 -16 -72 16 -72 24 -56 22 0 Z",
        dark="R-17 -54 12 5 R5 -54 12 5 R-9 -19 18 4",
        line="M-3 -52 -7 -28 7 -28 3 -52 M-38 0 38 0",
    ),
    "stone-legs": drawn(
        body="R-36 -14 72 14",
        roof="M-30 -14 -30 -20 -20 -24 -22 -50 -25 -72 -16 -66 -6 -76 -7 -48 -9 -14 Z "
        "M30 -14 30 -20 20 -24 22 -50 24 -62 15 -68 6 -60 7 -48 9 -14 Z",
        line="M-24 -7 24 -7",
    ),
    "idol": drawn(
        body="R-24 -7 48 7",
        roof="M-11 -7 -13 -46 -7 -52 7 -52 13 -46 11 -7 Z O0 -62 11",
        dark="O-4 -64 2 O4 -64 2",
        line="M-12 -42 0 -30 12 -42",
    ),
    "pillar": drawn(body="R-16 -7 32 7 R-16 -72 32 7", roof="R-8 -65 16 58", line="M-2 -62 -2 -10"),
    "step-pyramid": together(
        drawn(roof=f"R{step * 10 - 50} {-13 - step * 13} {100 - step * 20} 13") for step in range(5)
    ),
    "kiln": drawn(roof="M-34 0 -24 -42 24 -42 34 0 Z", dark=arch(0, 20, 24), line="M-28 -28 28 -28"),
    "clamp": mound(42, "roof").at(0, 0, 0.85) + SMOKE.at(0, -36),
    "derrick": drawn(
        roof="R-34 -9 68 9 R-9 -82 18 8",
        bold="M-22 -9 -6 -74 M22 -9 6 -74",
        line="M0 -74 0 -9 M-22 -9 16 -34 -11 -54 6 -74 M22 -9 -16 -34 11 -54 -6 -74",
    ),
    "tree-seat": tree("seat").at(0, -26, 0.66)
    + drawn(body="R-6 -30 12 30", roof="R-26 -38 52 9", line="M12 -29 20 0 M20 -29 28 0 M15 -18 23 -18"),
    "hanging-tree": drawn(roof=oval(0, -4, 40, 11))
    + DEAD_TREE.at(0, -4)
    + drawn(line=f"M32 -63 32 -42 {oval(32, -35, 5, 7)}"),
    "blazed-tree": pine().at(-30, -6, 0.5)
    + pine().at(30, -6, 0.5)
    + drawn(body="R-8 -36 16 38", dark="M0 -26 4 -18 0 -10 -4 -18 Z")
    + tree("blazed", "roof").at(0, -20, 0.7),
}
