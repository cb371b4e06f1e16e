"""Turn a short YAML file into a printed adventure location.

What is exported here is the whole public interface. The subpackages may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from delvepress.problems import DelvepressError

if TYPE_CHECKING:
    from delvepress.api import assemble, build, load, save

__all__ = ["DelvepressError", "assemble", "build", "load", "save"]


def __getattr__(name: str) -> object:
    # Imported on first use, so that a command pays only for the machinery that it needs.
    if name in __all__:
        return getattr(import_module("delvepress.api"), name)
    raise AttributeError(f"module 'delvepress' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
