"""The words that maps print. A book's translation gives each as `map-` and its key."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from delvepress.maps.symbols.furniture import PIECES
from delvepress.maps.symbols.terrain import BANDS
from delvepress.maps.symbols.ways import NAMES

SYMBOL_NAMES = NAMES | {mark: mark.capitalize() for mark in sorted([*PIECES, *BANDS, "water"])}
SYMBOL_NAMES["circle"] = "Ritual circle"

ENGLISH = SYMBOL_NAMES | {
    "north": "N",
    "scale": "1 square = {size}",
    "level": "Level {number}",
    "sheet": "Sheet {letter}",
    "overview": "Overview",
    "to": "to {place}",
    "up-to": "up to {place}",
    "down-to": "down to {place}",
    "on-sheet": "{place} on {letter}",
    "near": "near {place}",
    "junction": "a junction",
    "way-in": "way in",
    "way-out": "out",
    "way-up": "way up",
    "way-down": "way down",
    "way-on": "way on",
    "alt": "Map of {title}.",
    "alt-rooms": "Map of {title}, showing {rooms}. The key gives the exits of each.",
    "alt-many": "Map of {title}, with {count} numbered places. The key gives the exits of each.",
    "alt-overview": "Map of {title}, showing how sheets A to {letter} fit together.",
    "alt-cover": "A cutaway view of the place, carved into a slab of rock.",
    "section-water": "Water",
    "section-magma": "Magma",
    "section-bones": "Titan bones",
    "section-gold": "Gold",
    "section-dig": "Could be dug",
    "section-cult-house": "Cult house",
    "section-new": "Newly opened",
    "section-scale": "100 ft",
    "section-ancient": "Ancient",
    "section-follower": "Followers",
    "section-beast": "Beast",
    "section-people": "People",
    "section-monster": "Monster",
    "section-cult": "Cult",
    "section-heroes": "Heroes",
    "section-treasure": "Treasure",
    "section-magic": "Magic",
    "section-doom": "Doom",
    "section-battle": "Battle",
    "section-grave": "Death",
    "section-legend": "Legend",
    "section-alt": "A cross-section of {count} caverns and the passages between them",
    "section-alt-age": "The world as age {number} ends",
}


@dataclass(frozen=True)
class Words:
    translate: Callable[[str, str], str] | None = None
    """Takes a key and its English."""

    def __call__(self, key: str, **blanks: object) -> str:
        text = self.translate(f"map-{key}", ENGLISH[key]) if self.translate else ENGLISH[key]
        return re.sub(r"\{(\w+)\}", lambda blank: str(blanks.get(blank[1], blank[0])), text)
