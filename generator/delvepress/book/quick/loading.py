"""Importing WeasyPrint without the work that a book seldom needs. Only for a process with one thread."""

import ctypes.util
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from types import SimpleNamespace
from typing import Any

from cssselect2 import compiler

from delvepress.book.quick import selectors

_SELDOM_CALLED = {
    "fontTools.subset": ("Options", "Subsetter"),
    "fontTools.varLib.instancer": ("instantiateVariableFont",),
}
"""For a machine without HarfBuzz's subsetter, and for variable fonts."""


@contextmanager
def lean_import() -> Iterator[None]:
    put_off = [module for module in _SELDOM_CALLED if module not in sys.modules]
    for module in put_off:
        calls = {name: _imported_when_called(module, name) for name in _SELDOM_CALLED[module]}
        sys.modules[module] = SimpleNamespace(**calls)  # type: ignore[assignment]
    # For each name that comes before a library's exact one, cffi would run ldconfig, gcc and ld.
    search, ctypes.util.find_library = ctypes.util.find_library, lambda name: None
    compiler.eval = selectors.eval_when_needed
    try:
        yield
    finally:
        ctypes.util.find_library, compiler.eval = search, eval
        for module in put_off:
            del sys.modules[module]


def _imported_when_called(module: str, name: str) -> Callable[..., Any]:
    return lambda *given, **named: getattr(import_module(module), name)(*given, **named)
