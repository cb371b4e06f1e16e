"""Short cuts through WeasyPrint's busiest code. Each leaves the unusual cases to WeasyPrint.

They lean on its internals, so they apply only to the versions below. switch.py lists them all, and
tests/book/test_quick.py checks that pages look the same without them: run it after changing a version here.
"""

import os
from functools import cache
from importlib.metadata import version

TESTED = {"weasyprint": "70.0", "pydyf": "0.13.0", "tinyhtml5": "2.1.0", "cssselect2": "0.10.1"}


def is_usable() -> bool:
    return not os.environ.get("DELVEPRESS_PLAIN_WEASYPRINT") and _has_tested_versions()


@cache
def _has_tested_versions() -> bool:
    return all(version(name) == tested for name, tested in TESTED.items())
