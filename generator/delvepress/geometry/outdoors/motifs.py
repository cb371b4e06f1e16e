"""The looks that an outdoor map can have, and how each is laid out and travelled."""

from dataclasses import dataclass, replace

from delvepress.adventure.model import Region
from delvepress.source.outdoor_words import OutdoorKind


@dataclass(frozen=True)
class Motif:
    name: str
    main: OutdoorKind
    """The kind of the way from the entrance into the heart of the place."""
    minor: tuple[OutdoorKind, ...]
    sway: float
    """How far ways wander from the straight."""
    miles: float = 0
    """In the scale bar, for open country. It is small, so that a story's hours are enough to cross the map."""
    overgrown: tuple[str, ...] = ()
    """The grounds that thorn fills, off its ways."""
    river_odds: float = 0
    """Of a river that no place needs."""
    is_seagirt: bool = False
    is_hemmed_in: bool = False
    """It has mountains on both sides, and its river rises on the map."""
    is_sodden: bool = False
    """Its river is broad and winding, and its still water is all shallow pools."""
    is_upright: bool = False
    """Its buildings are pictures that stand up, and not roofs from above."""
    has_false_fronts: bool = False
    """Its one main street is very wide, and lined with shops that are all alike."""
    ranks: int = 0
    """How many keyed shops stand side by side in each quarter of a street."""
    frontages: int = 0
    """How many places may open off one, if that is more than usual."""
    is_paved: bool = False
    """It is built over from edge to edge, and every crossing is a bridge."""
    has_railway: bool = False
    """If it has a station, or its key speaks of one."""

    @property
    def is_built(self) -> bool:
        return not self.miles

    @property
    def has_houses(self) -> bool:
        return self.is_built and not self.is_upright


STREETS = {
    motif.name: motif
    for motif in (
        Motif("village", "road", ("lane", "lane", "path"), 7),
        Motif("district", "street", ("lane",), 3, ranks=1, is_paved=True),
        Motif("camp", "road", ("path",), 9, is_upright=True),
        Motif(
            "boomtown",
            "street",
            ("lane", "path"),
            7,
            has_false_fronts=True,
            ranks=2,
            frontages=9,
            has_railway=True,
        ),
        Motif("graveyard", "lane", ("path",), 9, is_upright=True),
    )
}
_WOODED = ("wood", "pines", "hill")
OVERLAND = {
    motif.name: motif
    for motif in (
        Motif("valley", "road", ("path", "path", "trail"), 10, 0.125, river_odds=1, is_hemmed_in=True),
        Motif("forest", "road", ("path", "trail"), 11, 0.125, _WOODED, river_odds=0.85),
        Motif("swamp", "path", ("trail", "path"), 11, 0.125, river_odds=1, is_sodden=True),
        Motif("desert", "road", ("trail",), 8, 0.125),
        Motif("island", "path", ("trail", "path"), 10, 0.125, (*_WOODED, "plain"), 0.8, is_seagirt=True),
        Motif("planet", "trail", ("trail",), 7, 0.125),
    )
}


def motif_named(map_name: str, name: str) -> Motif:
    """A motif that its kind of map does not know is drawn as the first."""
    known = STREETS if map_name == "streets" else OVERLAND
    return known.get(name, next(iter(known.values())))


def motif_of(region: Region) -> Motif:
    motif = motif_named(region.map, region.motif)
    return replace(motif, miles=1) if region.hexes and not motif.is_built else motif
