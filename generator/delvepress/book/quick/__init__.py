"""Short cuts through WeasyPrint's busiest code. Each leaves the unusual cases to WeasyPrint.

They lean on its internals, which is why pyproject.toml holds it to one minor version. switch.py lists them all,
and tests/book/test_quick.py checks that pages look the same without them.
"""
