"""Compiling a CSS selector only when it is first tried. Most never are, as no element has their tag or class."""

from collections.abc import Callable
from typing import Any

from cssselect2 import compiler

# cssselect2 turns each selector into Python and calls eval. With the name in its module, it can be swapped.
compiler.eval = eval


def eval_when_needed(source: str, *names: dict[str, Any]) -> Callable[[Any], Any]:
    test: Any = None

    def first_compiled(element: Any) -> Any:
        nonlocal test
        test = test or eval(source, *names)
        return test(element)

    return first_compiled
