"""Short cuts through WeasyPrint's busiest code. Each leaves the unusual cases to WeasyPrint.

They lean on its internals, so they apply only to the versions below. switch.py lists all but loading.py, and
tests/book/test_quick.py checks that pages look the same without them: run it after changing a version here.
"""

import os
import sys
from importlib.metadata import version

TESTED = {"weasyprint": "70.0", "pydyf": "0.13.0", "tinyhtml5": "2.1.0", "cssselect2": "0.10.1"}


def is_usable() -> bool:
    if os.environ.get("DELVEPRESS_PLAIN_WEASYPRINT"):
        return False
    return all(_installed(name) == tested for name, tested in TESTED.items())


def _installed(name: str) -> str:
    """Found without importing it, which loading.py must be the first to do."""
    return str(sys.modules[name].__version__) if name in sys.modules else version(name)
