"""Putting the short cuts into WeasyPrint while a book is made, for the threads that are making one."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import pydyf
import tinyhtml5
from cssselect2 import compiler
from weasyprint import css, draw, images, layout
from weasyprint.formatting_structure.boxes import Box, ParentBox
from weasyprint.layout import background, inline, percent
from weasyprint.pdf import fonts
from weasyprint.text import line_break

from delvepress.book.quick import (
    cascade,
    drawings,
    glyphs,
    line_ends,
    lines,
    objects,
    parsing,
    selectors,
    styles,
    trees,
)

_lock = threading.Lock()
_users: list[int] = []


@cache
def _swaps() -> list[tuple[Any, str, Any, Any]]:
    """Each owner and name, with what WeasyPrint has there and what we put there."""
    ours: list[tuple[Any, str, Any]] = [
        (line_break, "Layout", lines.Layout),
        (inline, "split_text_box", line_ends.split_text_box),
        (draw, "draw_text", glyphs.draw_text),
        (images, "SVGImage", drawings.Drawing),
        (compiler, "eval", selectors.eval_when_needed),
        (css, "StyleFor", cascade.StyleFor),
        (css.ComputedStyle, "__missing__", styles.missing_value),
        (tinyhtml5, "parse", parsing.parse),
        (Box, "is_in_normal_flow", trees.is_in_normal_flow),
        (layout, "make_margin_boxes", trees.make_margin_boxes),
        (ParentBox, "page_values", trees.page_values),
        (fonts, "ffi", objects.AnyLengthArrays(fonts.ffi)),
        (pydyf.PDF, "page_references", property(objects.page_references)),
        (pydyf.Dictionary, "data", property(objects.dictionary_data)),
        (pydyf.Stream, "data", property(objects.stream_data)),
    ]
    # These are imported by name into the modules that use them.
    users = [module for name, module in list(sys.modules.items()) if name.startswith("weasyprint.layout")]
    for theirs, quick in (
        (line_break.split_first_line, lines.split_first_line),
        (line_break.strut, lines.strut),
        (background.layout_box_backgrounds, trees.layout_box_backgrounds),
        (percent.resolve_percentages, styles.resolve_percentages),
    ):
        name = theirs.__name__
        ours += [(module, name, quick) for module in users if vars(module).get(name) is theirs]
    return [(owner, name, vars(owner)[name], quick) for owner, name, quick in ours]


@contextmanager
def short_cuts() -> Iterator[None]:
    with _lock:
        _users.append(threading.get_ident())
        # Asking which thread is calling takes time, and is needless while there is only one.
        alone = len(sys._current_frames()) == 1
        for owner, name, theirs, quick in _swaps():
            setattr(owner, name, quick if alone else _by_thread(theirs, quick))
    try:
        yield
    finally:
        with _lock:
            _users.remove(threading.get_ident())
            for owner, name, theirs, _ in () if _users else _swaps():
                setattr(owner, name, theirs)


def _by_thread(theirs: Any, quick: Any) -> Any:
    if isinstance(quick, property):
        return property(_by_thread(theirs.fget, quick.fget))
    if not callable(quick):  # AnyLengthArrays, which changes no result.
        return quick
    return lambda *given, **named: (quick if threading.get_ident() in _users else theirs)(*given, **named)
