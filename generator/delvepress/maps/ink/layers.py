"""How each layer is inked. A whole layer is one path, however many symbols are on it."""

from collections.abc import Iterable
from dataclasses import dataclass

from delvepress.maps import svg
from delvepress.maps.pen import Drawing
from delvepress.maps.style import MapStyle
from delvepress.maps.view import PER_MM, View

UNDER_GRID = (
    "tunnel",
    "dry-bed",
    "shore",
    "water",
    "spate",
    "ripple",
    "bank",
    "flow",
    "current",
    "rail",
    "gauge",
    "sleepers",
)
UNDER_WALLS = ("carpet", "under", "trim", "body", "top", "fine", "solid", "glint")
OVER_WALLS = ("wall", "door", "line", "block", "shine", "halo", "bold", "accent", "ring")
ALL = UNDER_GRID + UNDER_WALLS + OVER_WALLS
_FLAT_ENDED = ("wall", "bank", "flow", "rail", "gauge", "sleepers")


@dataclass(frozen=True)
class Nibs:
    """Line weights in paper units. They grow with the scale, but more slowly."""

    wall: float
    medium: float
    fine: float

    @classmethod
    def at(cls, square_mm: float, style: MapStyle) -> "Nibs":
        wall = {"classic": 0.26 + 0.092 * square_mm, "zine": 0.26 + 0.092 * square_mm}.get(
            style.name, 0.3 + 0.062 * square_mm
        )
        bold = 1.25 if style.name == "zine" else 1
        medium, fine = (0.11 + 0.024 * square_mm) * bold, (0.08 + 0.013 * square_mm) * bold
        return cls(*(round(weight * PER_MM, 1) for weight in (wall, medium, fine)))


def ink(drawing: Drawing, layers: Iterable[str], view: View, style: MapStyle, symbol_mm: float = 0) -> str:
    """Expects round caps and joins from the group around it. Give `symbol_mm` if symbols are not a square wide."""
    nibs = Nibs.at(symbol_mm or view.square_mm, style)
    black, white = style.ink, style.paper
    water = {"classic": style.grey(0.2), "zine": style.grey(0.22), "plain": "none"}[style.name]
    square = (symbol_mm or view.square_mm) * PER_MM
    dashes = {
        "current": f"{square * 0.35:.0f} {square * 0.5:.0f}",
        "sleepers": f"{nibs.fine:g} {square * 0.3:.0f}",
    }
    inks: dict[str, tuple[str, str | None, float | None]] = {
        "water": (water, black, nibs.fine),
        # A stream's edge goes under a pool and its water over it, so that the two run together.
        "shore": ("none", black, nibs.fine * 2.4),
        "spate": (white if style.name == "plain" else water, None, None),
        "dry-bed": (white, black, nibs.fine),
        "tunnel": (white, None, None),
        "ripple": ("none", black, nibs.fine * 0.8),
        # A wide stroke under a narrower one draws both edges of a run, and joins them up at every fork.
        "bank": ("none", black, square * 0.52),
        "flow": ("none", white if style.name == "plain" else style.grey(0.22), square * 0.52 - 2 * nibs.fine),
        "current": ("none", black, nibs.fine * 0.8),
        "rail": ("none", black, square * 0.28 + nibs.fine * 1.3),
        "gauge": ("none", white, square * 0.28 - nibs.fine * 1.3),
        "sleepers": ("none", black, square * 0.52),
        "carpet": (style.tint(0.08) if style.name == "classic" else white, style.grey(0.6), nibs.fine * 0.7),
        "under": (white, black, nibs.fine),
        "trim": ("none", black, nibs.fine * 0.8),
        "body": (white, black, nibs.medium),
        "top": (white, black, nibs.fine),
        "fine": ("none", black, nibs.fine),
        "solid": (style.grey(0.35) if style.name == "plain" else black, black, nibs.fine),
        "glint": ("none", white, nibs.fine),
        "wall": ("none", black, nibs.wall),
        "door": (white, black, nibs.medium),
        "line": ("none", black, nibs.medium),
        "block": (black, None, None),
        "shine": (white, None, None),
        "halo": (white, white, nibs.medium * 4.2),
        "bold": ("none", style.accent, nibs.medium * 1.7),
        "accent": (style.accent, None, None),
        "ring": ("none", black, nibs.medium * 1.25),
    }
    paths = []
    for layer in layers:
        fill, stroke, width = inks[layer]
        data = view.strokes(drawing.strokes.get(layer, ()))
        cap = "butt" if layer in _FLAT_ENDED else None
        paths.append(
            svg.path(
                data,
                fill=fill,
                stroke=stroke,
                stroke_width=width,
                stroke_linecap=cap,
                stroke_dasharray=dashes.get(layer),
            )
        )
    return "".join(paths)


def rounded(body: str) -> str:
    return svg.tag("g", body, stroke_linecap="round", stroke_linejoin="round") if body else ""
