"""Drawing a line of text from the glyphs that were kept when it was laid out."""

import struct
from typing import Any

from weasyprint.draw.text import draw_text as _draw_text
from weasyprint.text.ffi import FROM_UNITS

_GLYPH = struct.Struct("IiiiI")
"""A PangoGlyphInfo: the glyph, its width, its offsets across and up, and flags."""


class _Codes(dict[tuple[int, ...], str]):
    """The PDF for each glyph of one font at one size. It lacks any that WeasyPrint has not yet put in the font."""

    def __init__(self, font: Any, size: float) -> None:
        self._widths, self._size = font.widths, size
        self._plain = not (font.bitmap or font.png or font.svg or font.colr)

    def __missing__(self, record: tuple[int, ...]) -> str:
        glyph, width, across, up, _ = record
        if up or not self._plain:
            raise KeyError(record)
        offset = across / self._size
        kerning = int(self._widths[glyph] + offset - width * 1000 * FROM_UNITS / self._size)
        code = (f">{-offset:f}<" if offset else "") + f"{glyph:04x}" + (f">{kerning}<" if kerning else "")
        self[record] = code
        return code


def shown(stream: Any, layout: Any) -> bytes | None:
    """The operators that show a line; or nothing, if WeasyPrint must draw it."""
    runs = getattr(layout, "runs", None)
    if not runs:
        return None
    steps = []
    try:
        for key, size, records in runs:
            font = stream._fonts[key]
            sizes = vars(font).setdefault("codes", {})
            if size not in sizes:
                sizes[size] = _Codes(font, size)
            codes = "".join(map(sizes[size].__getitem__, _GLYPH.iter_unpack(records)))
            steps.append(f"/{font.hash} {size:f} Tf [<{codes}>] TJ")
    except KeyError:
        return None
    return " ".join(steps).replace("<>", " ").encode()


def show_at(stream: Any, operators: bytes, x: float, y: float, scale: float = 1) -> None:
    stream.stream.append(b"BT %f 0 0 %f %f %f Tm %b ET" % (scale, -scale, x, y, operators))


def draw_text(stream: Any, box: Any, offset_x: float, text_overflow: str, block_ellipsis: Any) -> None:
    style = box.style
    if (
        style["text_decoration_line"] == block_ellipsis == "none"
        and style["visibility"] == "visible"
        and text_overflow == "clip"
    ):
        if not box.text.strip():
            return
        if operators := shown(stream, box.pango_layout):
            stream.set_color(style["color"])
            show_at(stream, operators, box.position_x, box.position_y + box.baseline)
            return
    _draw_text(stream, box, offset_x, text_overflow, block_ellipsis)
