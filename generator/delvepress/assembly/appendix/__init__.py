"""The tables and procedures that go with a region: all that the paper kit prints."""

from delvepress.assembly.appendix.gather import tables_for

__all__ = ["tables_for"]
