"""The inks and type sizes of each look."""

import re
from dataclasses import dataclass, field

from delvepress.maps.words import Words
from delvepress.source.book import Style

SERIF = "Alegreya"
SANS = "Fira Sans Condensed"
MM_PER_POINT = 25.4 / 72

_HEX = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")
_SPOTS = {"classic": "#8c2318", "zine": "#ff3d6e", "plain": "#000"}


@dataclass(frozen=True)
class MapStyle:
    """Take every colour from here, so that a press file has no RGB black."""

    name: Style = "classic"
    spot: str = ""
    """The one colour besides black: `#rrggbb` or any CSS colour. Each look has its own if this is empty."""
    large_print: bool = False
    press: bool = False
    """Write colours as device-cmyk, which only the PDF understands."""
    words: Words = field(default_factory=Words)

    @property
    def ink(self) -> str:
        return self.grey(1)

    @property
    def paper(self) -> str:
        return self.grey(0)

    @property
    def accent(self) -> str:
        return self.colour(self.spot or _SPOTS[self.name])

    @property
    def font(self) -> str:
        return SERIF if self.name == "classic" else SANS

    @property
    def least_type_mm(self) -> float:
        """The smallest type that a map may carry."""
        return (9 if self.large_print else 6.2) * MM_PER_POINT

    def grey(self, darkness: float) -> str:
        """A tint of black, from 0 (paper) to 1 (solid)."""
        if self.press:
            return f"device-cmyk(0 0 0 {darkness:g})"
        return _to_hex([1 - darkness] * 3)

    def tint(self, strength: float) -> str:
        """A tint of the accent; of black, where the accent is not written in hex."""
        spot = self.spot or _SPOTS[self.name]
        if not _HEX.fullmatch(spot):
            return self.grey(strength / 2)
        return self.colour(_to_hex([1 - (1 - part) * strength for part in _from_hex(spot)]))

    def colour(self, css: str) -> str:
        if not (self.press and _HEX.fullmatch(css)):
            return css
        parts = _from_hex(css)
        light = max(parts)
        inks = [(light - part) / light if light else 0 for part in parts] + [1 - light]
        return f"device-cmyk({' '.join(f'{round(ink, 2):g}' for ink in inks)})"


def _from_hex(css: str) -> list[float]:
    digits = css[1:] if len(css) == 7 else "".join(digit * 2 for digit in css[1:])
    return [part / 255 for part in bytes.fromhex(digits)]


def _to_hex(parts: list[float]) -> str:
    digits = bytes(round(part * 255) for part in parts).hex()
    return f"#{digits[::2]}" if digits[::2] == digits[1::2] else f"#{digits}"
