"""Deals small tables into columns. WeasyPrint takes seconds a page to balance columns of tables itself."""

from collections.abc import Sequence
from math import ceil

from delvepress.adventure.tables import PrintedTable

_LINES_TO_A_BAND = 22
_HEADING_LINES = 2
_CHARACTERS_TO_A_LINE = 36

Band = list[list[PrintedTable]]


def bands(tables: Sequence[PrintedTable], across: int) -> list[Band]:
    """In reading order: down each column of a band, then on to the next band. A page may end between two."""
    total = sum(map(_lines, tables))
    count = across * ceil(total / across / _LINES_TO_A_BAND)
    columns: Band = [[] for _ in range(count)]
    done = 0
    for table in tables:
        columns[int((done + _lines(table) / 2) * count / total)].append(table)
        done += _lines(table)
    columns = [column for column in columns if column]
    columns += [[] for _ in range(-len(columns) % across)]
    return [columns[start : start + across] for start in range(0, len(columns), across)]


def _lines(table: PrintedTable) -> int:
    texts = [table.note, *(" ".join(cells) for cells in table.rows.values())]
    return _HEADING_LINES + sum(ceil(len(text) / _CHARACTERS_TO_A_LINE) for text in texts)
