"""Maps as PNG files."""

import math
import re
from pathlib import Path

import resvg_py

from delvepress.adventure.model import Adventure
from delvepress.book.fonts import MAP_FACES
from delvepress.export.pictures import pictures
from delvepress.files import write_atomically

_PIXELS_PER_MM = 300 / 25.4
_LONGEST_SIDE = 12_000
_MOST_PIXELS = 60_000_000


def export(adventure: Adventure, out: Path) -> list[Path]:
    files = {}
    for picture in pictures(adventure):
        density = affordable(_PIXELS_PER_MM, picture.width_mm, picture.height_mm)
        size = (max(1, round(side * density)) for side in (picture.width_mm, picture.height_mm))
        files[out / f"{picture.stem}.png"] = rasterise(picture.svg, *size)
    for path, data in files.items():
        write_atomically(path, data)
    return list(files)


def affordable(density: float, width: float, height: float) -> float:
    """`density` in pixels to a unit of length, or less if viewers would balk at the picture."""
    return min(density, _LONGEST_SIDE / max(width, height), math.sqrt(_MOST_PIXELS / (width * height)))


def rasterise(svg: str, width: int, height: int) -> bytes:
    """Exactly that many pixels, on white."""
    sized = re.sub(r'width="[^"]*" height="[^"]*"', f'width="{width}" height="{height}"', svg, count=1)
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=sized,
            background="#fff",
            font_files=[str(face.path) for face in MAP_FACES],
            # System fonts are slow to list, and needed only for scripts that ours lack.
            skip_system_fonts=max(svg) < "\u0500",
        )
    )
