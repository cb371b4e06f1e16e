"""Measuring and wrapping words in the shipped fonts."""

import re
from functools import cache
from pathlib import Path

from PIL import ImageFont

from delvepress.files import data_path

_EM = 1000


@cache
def font_file(family: str, bold: bool) -> Path:
    wanted = re.sub(r"\W", "", family).lower()
    weight = ("bold", "700", "700bold") if bold else ("regular", "400", "400regular")
    for file in sorted(data_path("styles", "fonts").rglob("*.ttf")):
        if re.sub(r"[\W_]", "", file.stem).lower() in [wanted + word for word in weight]:
            return file
    raise FileNotFoundError(family)


@cache
def _font(family: str, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(family, bold), _EM, layout_engine=ImageFont.Layout.BASIC)


@cache
def _advance(letter: str, family: str, bold: bool) -> float:
    # The shipped fonts stop short of CJK, whose stand-ins are a full em wide.
    return 1.0 if letter >= "\u2e80" else _font(family, bold).getlength(letter) / _EM


def width_of(words: str, size: float, family: str, bold: bool = False) -> float:
    return size * sum(_advance(letter, family, bold) for letter in words)


def wrap(words: str, width: float, size: float, family: str, bold: bool = False) -> list[str]:
    """Lines no wider than `width`. A word too long for a line is broken."""
    lines: list[str] = []
    for word in words.split():
        if lines and width_of(f"{lines[-1]} {word}", size, family, bold) <= width:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for letter in word:
            if lines[-1] and width_of(lines[-1] + letter, size, family, bold) > width:
                lines.append("")
            lines[-1] += letter
    return lines


def shorten(words: str, width: float, size: float, family: str, bold: bool = False) -> str:
    """`words`, cut with an ellipsis if they are wider than `width`."""
    if width_of(words, size, family, bold) <= width:
        return words
    return wrap(words, width - size, size, family, bold)[0] + "…"


def plain(markdown: str) -> str:
    """A name as it reads, without its Markdown emphasis."""
    bare = re.sub(r"(?<![\\\w])(\*{1,3}|_{1,3}|`)(?=\S)(.+?)(?<=[^\s\\])\1(?!\w)", r"\2", markdown)
    return " ".join(re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", bare).split())
