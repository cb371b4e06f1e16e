"""Painting the small part of SVG that maps are made of. A picture that uses any more goes to WeasyPrint."""

import math
import re
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.css.properties import INITIAL_VALUES
from weasyprint.draw.text import draw_first_line
from weasyprint.images import SVGImage
from weasyprint.matrix import Matrix
from weasyprint.svg.text import Style, TextBox
from weasyprint.svg.utils import color, transform

from delvepress.book.quick import glyphs, lines, paths

_SVG = "{http://www.w3.org/2000/svg}"
_NUMBER, _ID, _COLOUR = r"-?\d+(\.\d+)?", r"url\(#[\w-]+\)", r"none|#[0-9a-f]{3}|#[0-9a-f]{6}"
_INHERITED = {
    "fill": f"{_COLOUR}|{_ID}",
    "fill-rule": "nonzero|evenodd",
    "stroke": _COLOUR,
    "stroke-width": _NUMBER,
    "stroke-linecap": "butt|round|square",
    "stroke-linejoin": "miter|round|bevel",
    "stroke-dasharray": r"(\d+(\.\d+)? )*(?=[\d.]*[1-9])\d+(\.\d+)?",
    "font-size": _NUMBER,
    "font-family": r"[\w ]+",
    "font-weight": "400|700",
    "text-anchor": "start|middle|end",
}
_SHAPE = {**_INHERITED, "transform": r"( ?[a-z]+\([-\d., ]+\))+", "clip-path": _ID}
_ALLOWED = {
    "svg": {"width": ".*", "height": ".*", "viewBox": r"0 0 [\d.]+ [\d.]+", "role": ".*", "aria-label": ".*"},
    "defs": {},
    "clipPath": {"id": ".*"},
    "pattern": {"id": ".*", "width": _NUMBER, "height": _NUMBER, "patternUnits": "userSpaceOnUse"},
    "g": {**_SHAPE, "data-legend": ".*"},
    "path": {**_SHAPE, "d": ".*"},
    "circle": {**_SHAPE, "cx": _NUMBER, "cy": _NUMBER, "r": _NUMBER},
    "text": {**_SHAPE, "fill": _COLOUR, "x": _NUMBER, "y": _NUMBER},
}
_PATTERNS = {(tag, name): re.compile(form) for tag in _ALLOWED for name, form in _ALLOWED[tag].items()}
_DEFAULTS = {"fill": "#000", "stroke": "none", "stroke-width": "1", "font-size": "16", "font-family": "serif"}
_ENDS = {"round": 1, "square": 2, "bevel": 2}
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}
_DEEPEST = 30
_SHAPED_SIZE = 100
"""Text is shaped at this size and then scaled, because Pango searches for a font afresh for each new size."""
_colour = lru_cache(256)(color)


class Drawing(SVGImage):  # type: ignore[misc]
    def __init__(self, tree: Element, base_url: str, url_fetcher: Any, context: Any) -> None:
        super().__init__(tree, base_url, url_fetcher, context)
        self._tree = tree

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        try:
            painter = _Painter(self._tree, self._context)
        except (LookupError, ValueError):
            super().draw(stream, width, height, style)
        else:
            painter.paint(stream, width, height)


def _tag(element: Element) -> str:
    return element.tag.removeprefix(_SVG)


class _Painter:
    def __init__(self, root: Element, context: Any) -> None:
        """Raises LookupError or ValueError if the picture is more than this can paint."""
        self._root, self._context = root, context
        self._size = [float(side) for side in root.attrib["viewBox"].split()[2:]]
        self._named = {f"url(#{name})": part for part in root.iter() if (name := part.get("id"))}
        self._outlines: dict[Element, bytes] = {}
        if not all(self._size):
            raise ValueError(self._size)
        self._moves: dict[Element, Any] = {}
        self._read(root, 0)

    def _read(self, element: Element, depth: int) -> None:
        tag, given = _tag(element), element.attrib
        plain = tag in _ALLOWED and all(_PATTERNS[tag, name].fullmatch(given[name]) for name in given)
        if not plain or (tag == "svg" and element is not self._root) or (tag == "text" and len(element)):
            raise ValueError(tag)
        if depth > _DEEPEST:
            raise ValueError(depth)
        for child in element:
            self._read(child, depth + 1)
        if "transform" in given:
            self._moves[element] = transform(given["transform"], "0 0", 16, 1).values
        if "clip-path" in given:
            clip = self._named[given["clip-path"]]
            if _tag(clip) != "clipPath" or any(list(part.attrib) != ["d"] for part in clip):
                raise ValueError(tag)
        if given.get("fill", "").startswith("url"):
            tile = self._named[given["fill"]]
            nested = any(part.get("fill", "").startswith("url") for part in tile.iter())
            if tag == "g" or nested or len(tile.attrib) != 4 or _tag(tile) != "pattern":
                raise ValueError(tag)
        if tag == "path":
            self._outlines[element] = paths.operators(given["d"])
        elif tag == "circle":
            x, y, r = (float(given.get(name, 0)) for name in ("cx", "cy", "r"))
            half = f"a{r:f} {r:f} 0 0 1 "
            self._outlines[element] = paths.operators(f"M{x - r:f} {y:f}{half}{2 * r:f} 0{half}{-2 * r:f} 0z")

    def paint(self, stream: Any, width: float, height: float) -> None:
        across, down = self._size
        scale = min(width / across, height / down)
        stream.transform(a=scale, d=scale, e=(width - across * scale) / 2, f=(height - down * scale) / 2)
        stream.set_miter_limit(4)
        self._children(stream, self._root, _DEFAULTS)

    def _children(self, stream: Any, parent: Element, inherited: dict[str, str]) -> None:
        for element in parent:
            tag, look = _tag(element), inherited | element.attrib
            if tag in ("defs", "clipPath", "pattern"):
                continue
            stream.push_state()
            if element in self._moves:
                stream.transform(*self._moves[element])
            if clip := element.get("clip-path"):
                stream.stream += [*(self._outlines[part] for part in self._named[clip]), b"0 0 0 0 re W n"]
            if tag == "g":
                self._children(stream, element, look)
            elif tag == "text":
                self._text(stream, " ".join(filter(None, re.split("[ \t\n]", element.text or ""))), look)
            else:
                fill, stroke = self._inks(stream, look)
                ending = (b"B" if stroke else b"f") if fill else b"S" if stroke else b"n"
                odd = fill and look.get("fill-rule") == "evenodd"
                stream.stream += [self._outlines[element], ending + b"*" * odd]
            stream.pop_state()

    def _inks(self, stream: Any, look: dict[str, str]) -> tuple[bool, bool]:
        """Choose the colours and the pen. Gives whether there is a fill, and whether there is a stroke."""
        fill, stroke = look["fill"] != "none", look["stroke"] != "none" and float(look["stroke-width"]) > 0
        if look["fill"] in self._named:
            self._fill_with(stream, self._named[look["fill"]])
        elif fill:
            stream.set_color(_colour(look["fill"]))
        if stroke:
            stream.set_color(_colour(look["stroke"]), stroke=True)
            cap, join = (_ENDS.get(look.get(f"stroke-line{end}", ""), 0) for end in ("cap", "join"))
            pen = f"{look['stroke-width']} w {cap} J {join} j [{look.get('stroke-dasharray', '')}] 0 d"
            stream.stream.append(pen.encode())
        return fill, stroke

    def _fill_with(self, stream: Any, tile: Element) -> None:
        width, height = float(tile.attrib["width"]), float(tile.attrib["height"])
        pattern = stream.add_pattern(0, 0, width, height, width, height, stream.ctm)
        self._children(pattern, tile, _DEFAULTS)
        stream.set_color_space("Pattern")
        stream.set_color_special(pattern.id)

    def _text(self, stream: Any, words: str, look: dict[str, str]) -> None:
        if not words or float(look["font-size"]) <= 0:
            return
        style = self._style(look["font-family"], int(look.get("font-weight", 400)))
        scale = float(look["font-size"]) / _SHAPED_SIZE
        layout, _, _, width, _, _ = lines.split_first_line(words, style, self._context, math.inf, 0)
        x, y = (
            float(look.get("x", 0)) - width * scale * _ANCHORS[look.get("text-anchor", "start")],
            float(look.get("y", 0)),
        )
        fill, stroke = self._inks(stream, look)
        stream.set_text_rendering((2 if stroke else 0) if fill else 1 if stroke else 3)
        if operators := glyphs.shown(stream, layout):
            glyphs.show_at(stream, operators, x, y, scale)
        else:
            layout.reactivate(style)
            stream.begin_text()
            draw_first_line(stream, TextBox(layout, style), "none", "none", Matrix(scale, 0, 0, -scale, x, y))
            stream.end_text()
            layout.deactivate()

    def _style(self, family: str, weight: int) -> Any:
        known = vars(self._context.font_config).setdefault("drawing_styles", {})
        if (family, weight) not in known:
            style = known[family, weight] = Style(INITIAL_VALUES)
            style.update(font_family=[family], font_weight=weight, font_size=_SHAPED_SIZE)
            style.font_config = self._context.font_config
        return known[family, weight]
