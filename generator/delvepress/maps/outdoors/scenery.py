"""Trees, hills, reeds and the rest, strewn over the ground that bears them."""

import zlib
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import CELL, LETTERS, Land
from delvepress.geometry.outdoors.curves import Points, dots
from delvepress.maps.pictograms import parts
from delvepress.maps.pictograms.sprites import Sprite, drawn
from delvepress.maps.pictograms.works import WORKS

Growth = tuple[Sprite, complex, float]
"""What stands where, and how large."""


@dataclass(frozen=True)
class Crop:
    sprites: tuple[Sprite, ...]
    size: float
    pitch: tuple[float, float]
    share: float = 1
    """Of the spots on its lattice, how many it takes."""
    height: float = 0.9
    """As a share of its size. A crop with none is seen from above."""
    in_ranks: bool = False


_TREES = Crop(tuple(parts.tree(seed) for seed in range(4)), 21, (15, 10.5), 0.94)
_PINES = Crop((parts.pine(),), 23, (12.5, 11.5), 0.92)
_PALMS = Crop((parts.PALM, parts.PALM, parts.tree(1)), 23, (18, 13), 0.9)
_DEAD = Crop((parts.DEAD_TREE,), 24, (23, 19), 0.75)
_MOSSY = drawn(
    dark="M-14 0 Q-3 -12 -3 -56 L3 -56 Q3 -12 14 0 Z",
    line="M-34 -62 -34 -36 M-24 -58 -24 -26 M-14 -56 -14 -40 M16 -56 16 -32 M26 -58 26 -40 M35 -62 35 -30",
) + parts.cloud("moss", -72, 44, 19, 8)
_GRASS = Crop(
    (drawn(line="M-22 0 -34 -30 M0 0 0 -44 M22 0 34 -30"), drawn(line="M-12 0 -22 -34 M12 0 20 -40")),
    7,
    (24, 18),
    0.4,
    0.4,
)
_SAND = Crop(
    (drawn(line="M-40 0 -36 0 M10 -22 14 -22 M34 14 38 14"), drawn(line="M-30 -14 -26 -14 M20 8 24 8")),
    14,
    (15, 11),
    0.7,
    0.2,
)
CACTI = Crop((parts.CACTUS,), 18, (44, 34), 0.5)
_SCRUB = Crop(
    (
        drawn(
            line="M0 0 -18 -26 -42 -34 M-18 -26 -20 -52 M0 0 4 -36 -4 -60 M4 -36 20 -54 M0 0 26 -18 46 -36"
        ),
        drawn(line="M0 0 -30 -20 -40 -40 M0 0 -6 -44 M0 0 18 -24 14 -46 M18 -24 42 -30 M-30 4 34 4"),
    ),
    13,
    (36, 28),
    0.5,
    0.6,
)
_STONES = Crop(
    (parts.boulder(70, 44), parts.boulder(60, 40).at(-16) + parts.boulder(40, 24).at(26, 8)),
    10,
    (40, 32),
    0.4,
    0.5,
)
_DUNES = tuple(
    drawn(
        body=f"M-50 0 Q-22 -4 {x} -24 Q24 -8 50 -2",
        slope=f"M{x} -24 Q24 -8 50 -2 Q24 3 {x - 8} 5 Q{x + 12} -8 {x} -24 Z",
        line="M-30 3 -18 0 M-20 8 -12 6",
    )
    for x in (-4, 4, 10)
)
_CROWNS = tuple(parts.cloud(seed, 0, 46, 46, 8) for seed in range(4))
_GRAVES = (
    parts.headstone(0).at(0, 0, 2.4),
    parts.headstone(0).at(0, 0, 2.2 + 0.3j),
    parts.cross(0, 0, 84) + drawn(line="M-26 0 26 0"),
    parts.headstone(0).at(0, 0, 2),
    parts.cross(0).at(0, 0, 2.1 - 0.35j),
    drawn(slope="M-24 0 -32 44 32 44 24 0 Z") + parts.headstone(0).at(0, 0, 2.1),
    drawn(body="R-44 -34 88 34", slope="M-50 -34 -38 -56 38 -56 50 -34 Z"),
    parts.headstone(0).at(0, 0, 1.7 - 0.3j),
)

CROPS: dict[str, tuple[Crop, ...]] = {
    "plain": (_GRASS, replace(_TREES, pitch=(50, 40), share=0.2)),
    "sand": (_SAND,),
    "wood": (_TREES,),
    "pines": (_PINES,),
    "dead-wood": (_DEAD, _GRASS),
    "hill": (Crop((parts.mound(34), parts.mound(42)), 34, (30, 16), 0.9, 0.4),),
    "mountain": (Crop(tuple(parts.peak(seed, seed % 2 == 0) for seed in range(6)), 62, (36, 22), 1, 0.62),),
    "marsh": (
        Crop((parts.REEDS, parts.REEDS, drawn(line="M-44 0 20 0 M-14 12 40 12")), 16, (19, 13), 0.8, 0.5),
    ),
    "dune": (Crop(_DUNES, 50, (46, 19), 0.85, 0.24), replace(_SAND, share=0.3)),
    "rocks": (Crop((parts.mesa(), parts.mesa(), parts.boulder(44, 56)), 46, (48, 30), 0.8, 0.5), _STONES),
    "craters": (
        Crop((parts.crater(),), 40, (56, 36), 0.7, 0.3),
        Crop((drawn(line=parts.oval(0, 0, 44, 18)),), 11, (27, 21), 0.4, 0.2),
        replace(_SAND, share=0.4),
    ),
    "crystals": (
        Crop(
            (
                parts.shard(-10, 56, -0.5) + parts.shard(10, 50, 0.5) + parts.shard(0, 92, 0),
                parts.shard(8, 48, 0.4) + parts.shard(-4, 80, -0.15),
            ),
            25,
            (20, 16),
            0.8,
        ),
    ),
    "field": (
        Crop(
            (
                drawn(
                    body="M-50 0 -34 -40 50 -40 34 0 Z",
                    line="M-33 0 -17 -40 M-16 0 0 -40 M0 0 16 -40 M17 0 33 -40",
                ),
                drawn(
                    body="M-50 0 -34 -40 50 -40 34 0 Z",
                    line="M-46 -10 38 -10 M-42 -20 42 -20 M-38 -30 46 -30",
                ),
            ),
            26,
            (23, 12),
            0.95,
            0.4,
            True,
        ),
    ),
    "built": (Crop((parts.boulder(70, 44),), 6, (60, 60), 0.1, 0.5),),
    "graves": (Crop(_GRAVES, 12, (12, 15), 0.9, 0.8, True),),
}
OVERGROWN_GRAVES: dict[str, tuple[Crop, ...]] = {"graves": (Crop(_GRAVES, 14, (22, 22), 0.45, 0.8),)}
_FROM_ABOVE = {
    "plain": (Crop(_CROWNS, 12, (17, 17), 0.17, 0), replace(_GRASS, size=5)),
    "wood": (Crop(_CROWNS, 18, (12.5, 11), 0.95, 0),),
    "field": (),
    "built": (Crop(_CROWNS, 12, (15, 15), 0.3, 0),),
}
_TOWN_TREES = Crop(_CROWNS, 12, (12, 11), 0.6, 0)
_BY_MOTIF: dict[str, dict[str, tuple[Crop, ...]]] = {
    "swamp": {
        "wood": (Crop((_MOSSY,), 27, (22, 16), 0.85),),
        "dead-wood": (_DEAD, replace(CROPS["marsh"][0], share=0.4)),
    },
    "island": {
        "wood": (_PALMS,),
        "plain": (_GRASS, replace(_PALMS, sprites=(parts.PALM,), pitch=(44, 36), share=0.3)),
    },
    "desert": {"plain": (_SAND, _SCRUB, _STONES), "wood": (replace(_PALMS, sprites=(parts.PALM,)),)},
    "planet": {
        "plain": (_SAND, _STONES),
        "wood": (Crop((parts.toadstool(),), 25, (19, 15), 0.85),),
        "rocks": (Crop((parts.boulder(26, 90), parts.boulder(30, 60)), 28, (22, 20), 0.6),),
    },
    "boomtown": {
        "plain": (replace(_SAND, share=0.4), replace(CACTI, share=0.55), _STONES),
        "field": (),
        "built": (_SAND,),
    },
    "camp": {
        "plain": (_GRASS,),
        "built": (
            _GRASS,
            Crop(
                (
                    WORKS["crates"],
                    WORKS["barrels"],
                ),
                15,
                (34, 30),
                0.2,
            ),
        ),
    },
    "graveyard": {
        "graves": (
            replace(_PINES, size=27, pitch=(64, 58), share=0.5),
            replace(_DEAD, pitch=(90, 80), share=0.5),
            replace(_TREES, size=29, pitch=(100, 90), share=0.6),
            *CROPS["graves"],
            replace(_GRASS, size=5, share=0.5),
        ),
        "plain": (_GRASS,),
    },
}


def crops_for(motif: str, from_above: bool) -> dict[str, tuple[Crop, ...]]:
    crops = CROPS | (_FROM_ABOVE if from_above else {}) | _BY_MOTIF.get(motif, {})
    return crops | ({"plain": (_TOWN_TREES,)} if from_above and motif == "district" else {})


def strew(
    land: Land, crops: dict[str, tuple[Crop, ...]], clear: list[BaseGeometry], tilt: float = 1
) -> list[Growth]:
    """Nothing covers what is in `clear`. On ground seen at a `tilt`, things hide more of what is behind them."""
    columns, rows = (side // CELL + 1 for side in land.size)
    letters = np.array(
        [list(row[:columns].ljust(columns, ".")) for row in [*land.ground, *[""] * rows][:rows]]
    )
    found: list[Growth] = []
    for ground, layers in crops.items():
        for number, crop in enumerate(layers if (letters == LETTERS[ground]).any() else ()):
            luck = np.random.RandomState(zlib.crc32(f"{ground} {number} {land.size}".encode()))
            spots = _lattice(land, crop, tilt, luck)
            chances = luck.random_sample((5, len(spots)))
            # Looking a little aside for the ground frays the edges of its squares.
            looked = spots + (chances[0] - 0.5 + (chances[1] - 0.5) * 1j) * CELL * (not crop.in_ranks)
            on = letters[
                np.clip(looked.imag // CELL, 0, rows - 1).astype(int),
                np.clip(looked.real // CELL, 0, columns - 1).astype(int),
            ]
            keep = (on == LETTERS[ground]) & (chances[2] < crop.share)
            spots, which = spots[keep], (chances[3][keep] * len(crop.sprites)).astype(int)
            sizes = crop.size * (1 + (np.floor(chances[4][keep] * 3) - 1) * 0.13 * (not crop.in_ranks))
            if crop.size > 30:
                sizes = np.where(_fits(spots, sizes, crop.height / tilt, clear), sizes, crop.size * 0.58)
            fits = _fits(spots, sizes, crop.height / tilt, clear)
            if ground == "graves" and crop.size > 20:
                clear = [*clear, *shapely.buffer(dots(spots[fits] - 11j), 12, quad_segs=2)]
            found += zip(
                [crop.sprites[index] for index in which[fits]],
                spots[fits].tolist(),
                sizes[fits].tolist(),
                strict=True,
            )
    return found


def _lattice(land: Land, crop: Crop, tilt: float, luck: np.random.RandomState) -> Points:
    across, down = crop.pitch[0], crop.pitch[1] / tilt
    rows = np.arange(0, land.size[1] + crop.size / 2, down)[:, None]
    spots = np.arange(0, land.size[0] + across, across) + rows * 1j
    if crop.sprites == _GRAVES:
        # Old ranks drift with the ground.
        spots += 5j * np.sin(spots.real / 47 + spots.imag / 130) + 4 * np.sin(spots.imag / 7)
    if not crop.in_ranks:
        spots -= across / 2 * (np.arange(len(rows)) % 2)[:, None]
    shake = (luck.random_sample(spots.shape) - 0.5) * across + (
        luck.random_sample(spots.shape) - 0.5
    ) * down * 1j
    return np.asarray(
        (spots + shake * (0.08 if crop.in_ranks else 0.42 if crop.share > 0.8 else 0.7)).ravel()
    )


def _fits(spots: Points, sizes: np.ndarray, height: float, clear: list[BaseGeometry]) -> np.ndarray:
    probes = (
        [0, -0.36, 0.36, -0.3j, 0.3j]
        if not height
        else [0, -0.4, 0.4, -height * 0.25j, -height * 0.9j, -0.22 - height * 0.5j, 0.22 - height * 0.5j]
    )
    if height and len(sizes) and sizes.max() > 25:
        # The corner of a yard can slip between so few probes of something large.
        probes = [
            *probes,
            -0.5,
            0.5,
            -0.2,
            0.2,
            *(x - height * y * 1j for x in (-0.3, 0.3) for y in (0.25, 0.9)),
        ]
    points = spots[:, None] + sizes[:, None] * np.array(probes)
    covered = shapely.STRtree(dots(points.ravel())).query(clear, "contains")[1]
    return ~np.isin(np.arange(len(spots)), covered // len(probes))
