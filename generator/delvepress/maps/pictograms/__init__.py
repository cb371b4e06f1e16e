"""A small upright picture for each outdoor mark."""

from delvepress.maps.pictograms.buildings import BUILDINGS, FALSE_FRONT, LYCHGATE
from delvepress.maps.pictograms.gear import FIELD_FORGE, GEAR
from delvepress.maps.pictograms.sprites import Sprite, together
from delvepress.maps.pictograms.wilds import BANK, PALMS, STRAND, WILDS
from delvepress.maps.pictograms.works import CAMP_GATE, CRAWLER, WORKS

PICTOGRAMS = BUILDINGS | WORKS | WILDS | GEAR
_PYLONS = together(
    PICTOGRAMS["monolith"].at(x, 0, size) for x, size in ((-30, 0.6 - 0.1j), (32, 0.5 + 0.14j), (0, 0.9))
)
_IN_KEEPING = {
    "boomtown": dict.fromkeys(("shop", "inn", "hall", "castle"), FALSE_FRONT),
    "graveyard": {"gatehouse": LYCHGATE},
    "camp": {"gatehouse": CAMP_GATE, "smithy": FIELD_FORGE},
    "planet": dict.fromkeys(("house", "hut", "hall", "inn", "shop", "village"), BUILDINGS["dome"])
    | {"wagon": CRAWLER, "grove": WILDS["fungi"], "ruin": _PYLONS},
    "island": {"grove": PALMS},
}


def pictogram(mark: str, motif: str, by_a_lake: bool = False) -> Sprite:
    """Beside real water, a pool is shown by its bank alone."""
    if by_a_lake and mark in ("pool", "reeds"):
        return STRAND if motif in ("planet", "valley") and mark == "pool" else BANK
    return _IN_KEEPING.get(motif, {}).get(mark) or PICTOGRAMS[mark]
