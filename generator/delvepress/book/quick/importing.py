"""Importing WeasyPrint without the work that it does for other systems and for unusual fonts."""

import ctypes.util
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from types import ModuleType
from typing import Any

_SELDOM_USED = ("fontTools.subset", "fontTools.varLib.instancer")
"""Needed only without HarfBuzz's subsetter, and for variable fonts."""


def import_weasyprint() -> Any:
    # These change what the whole process sees for a moment, so they need it to themselves.
    with ExitStack() as short_cuts:
        if "weasyprint" not in sys.modules and threading.active_count() == 1:
            short_cuts.enter_context(_without_library_search())
            short_cuts.enter_context(_put_off(_SELDOM_USED))
            short_cuts.enter_context(_with_lazy_selectors())
        import weasyprint
    return weasyprint


@contextmanager
def _without_library_search() -> Iterator[None]:
    """It tries every system's name for each library. On Linux, each miss runs ldconfig, gcc and ld."""
    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


@contextmanager
def _with_lazy_selectors() -> Iterator[None]:
    """It reads three stylesheets of its own as it starts."""
    from cssselect2 import compiler

    from delvepress.book.quick.selectors import eval_when_needed

    compiler.eval = eval_when_needed
    try:
        yield
    finally:
        compiler.eval = eval


class _StandIn(ModuleType):
    """A module that is really imported when one of its functions or classes is first called."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *given, **named: getattr(import_module(self.__name__), name)(*given, **named)


@contextmanager
def _put_off(names: tuple[str, ...]) -> Iterator[None]:
    stand_ins = {name: _StandIn(name) for name in names if name not in sys.modules}
    sys.modules.update(stand_ins)
    try:
        yield
    finally:
        for name in stand_ins:
            del sys.modules[name]
