"""Small drawings that are stamped on a map many times.

They are written as `ink.pen` writes symbols, in hundredths of their size. One that stands up has its foot at
0 0. Each part covers those before it.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from delvepress.maps import svg
from delvepress.maps.pen import Drawing, Stroke
from delvepress.maps.style import MapStyle

Ink = tuple[str, str | None, float | None]
"""Fill, stroke and line weight."""


@dataclass(frozen=True, eq=False)
class Sprite:
    parts: tuple[tuple[str, tuple[Stroke, ...]], ...] = ()

    def __add__(self, front: "Sprite") -> "Sprite":
        return Sprite(self.parts + front.parts)

    def at(self, x: float, y: float = 0, size: complex = 1) -> "Sprite":
        """Moved and scaled; a complex size turns it too."""
        shift = complex(x, y) / 100
        return Sprite(
            tuple(
                (
                    ink,
                    tuple(
                        (command, [shift + point * size for point in points]) for command, points in strokes
                    ),
                )
                for ink, strokes in self.parts
            )
        )

    def mirrored(self) -> "Sprite":
        return Sprite(
            tuple(
                (ink, tuple((command, [-at.conjugate() for at in points]) for command, points in strokes))
                for ink, strokes in self.parts
            )
        )


def drawn(**parts: str) -> Sprite:
    """Each key is an ink: `body`, `roof`, `shade`, `slope`, `dark`, `water`, `line`, `bold` or `glint`."""
    drawing = Drawing()
    drawing.pen().draw(**parts)
    return Sprite(tuple((ink, tuple(strokes)) for ink, strokes in drawing.strokes.items()))


def together(sprites: Iterable[Sprite]) -> Sprite:
    return sum(sprites, Sprite())


def water_colour(style: MapStyle) -> str:
    return {"classic": style.grey(0.14), "zine": style.grey(0.26), "plain": style.paper}[style.name]


def inks(style: MapStyle, unit: float, keyed: bool) -> dict[str, Ink]:
    """`unit` is the paper that one unit of land takes. Keyed places have a heavier line, and the accent."""
    nib = (1.2 + unit * 0.42) * {"classic": 1, "zine": 1.2, "plain": 0.85}[style.name]
    outline = round(nib * (1.7 if keyed else 1), 1)
    ink, paper = style.ink, style.paper
    shade = {"classic": style.grey(0.3 if keyed else 0.22), "zine": ink, "plain": paper}[style.name]
    roof = {"classic": style.tint(0.72), "zine": style.accent, "plain": style.grey(0.45)}[style.name]
    return {
        "body": (paper, ink, outline),
        "roof": (roof if keyed else style.grey(0.12 * (style.name == "classic")), ink, outline),
        "shade": (shade, ink, round(outline * 0.75, 1)),
        "slope": (
            style.grey(0.36) if style.name == "zine" and not keyed else shade,
            ink,
            round(outline * 0.75, 1),
        ),
        "dark": (ink, None, None),
        "water": (water_colour(style), ink, round(nib * 0.9, 1)),
        "line": ("none", ink, round(nib * (0.95 if keyed else 0.8), 1)),
        "bold": ("none", ink, round(outline * 1.35, 1)),
        "glint": ("none", paper, round(nib, 1)),
    }


def inked(data: str, ink: Ink, dashes: str | None = None, cap: str | None = None) -> str:
    return _empty_path(ink, dashes, cap).replace('d="M"', f'd="{data}"', 1) if data else ""


@lru_cache(maxsize=512)
def _empty_path(ink: Ink, dashes: str | None, cap: str | None) -> str:
    fill, stroke, weight = ink
    return svg.path(
        "M", fill=fill, stroke=stroke, stroke_width=weight, stroke_dasharray=dashes, stroke_linecap=cap
    )


class Stamps:
    """Nearer sprites cover farther ones. A row of scenery shares its paths, since elements are slow to print."""

    def __init__(self, style: MapStyle, unit: float) -> None:
        self._inks = {keyed: inks(style, unit, keyed) for keyed in (False, True)}
        self._row = unit * 4
        self._rows: dict[tuple[float, int], dict[tuple[int, str], list[str]]] = defaultdict(
            lambda: defaultdict(list)
        )

    def add(self, sprite: Sprite, at: complex, size: complex, keyed: bool = False) -> None:
        """In paper units. A complex size turns it."""
        row = self._rows[at.imag // self._row, len(self._rows) + 1 if keyed else 0]
        x, y = round(at.real), round(at.imag)
        for index, (ink, (east, south), rest) in enumerate(
            _compiled(sprite, complex(round(size.real), round(size.imag)))
        ):
            row[index, ink].append(f"M{x + east} {y + south}{rest}")

    def svg(self) -> str:
        return "".join(
            inked("".join(row[index, ink]), self._inks[bool(keyed)][ink])
            for (_, keyed), row in sorted(self._rows.items())
            for index, ink in sorted(row)
        )


@lru_cache(maxsize=2048)
def _compiled(sprite: Sprite, size: complex) -> list[tuple[str, tuple[int, int], str]]:
    """For each part: its ink, where it starts, and the rest as relative path data."""
    parts = []
    for ink, strokes in sprite.parts:
        words: list[str] = []
        first = here = start = _whole(strokes[0][1][0] * size)
        for command, points in strokes:
            placed = [_whole(point * size) for point in points]
            if command == "Z":
                words.append("z")
                here = start
            elif command == "O":
                radius = max(1, round(abs((points[1] - points[0]) * size)))
                start, arc = placed[0] - radius, f"a{radius} {radius} 0 0 1 "
                words.append(f"m{_pair(start - here)}{arc}{2 * radius} 0{arc}{-2 * radius} 0z")
                here = start
            else:
                count = {"Q": 2, "C": 3}.get(command, 1)
                for index in range(0, len(placed), count):
                    step = placed[index : index + count]
                    words.append(command.lower() + " ".join(_pair(point - here) for point in step))
                    here = step[-1]
                start = here if command == "M" else start
        parts.append((ink, (int(first.real), int(first.imag)), "".join(words).removeprefix("m0 0")))
    return parts


def _whole(point: complex) -> complex:
    return complex(round(point.real), round(point.imag))


def _pair(step: complex) -> str:
    return f"{int(step.real)} {int(step.imag)}"
