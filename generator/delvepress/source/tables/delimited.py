"""CSV and its cousins, with whichever separator the spreadsheet chose."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from delvepress import limits
from delvepress.problems import Position
from delvepress.source.decoding import refusal
from delvepress.source.tables.columns import Line
from delvepress.source.tables.rolls import is_roll

_SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'"?sep=(.)"?[^\n]*', re.IGNORECASE)


def separator_of(text: str, usual: str) -> str:
    """The separator that sets the most rolls apart; failing that, the one that gives even rows."""
    if declared := _DECLARED.match(text):
        return declared[1]

    def merit(separator: str) -> tuple[int, float, bool]:
        try:
            rows = [row for row in islice(_reader(text[:100_000], separator), 200) if any(row)]
        except csv.Error:
            rows = []
        filled = [[cell for cell in row if cell.strip()] for row in rows]
        widths = Counter(len(row) for row in rows if len(row) > 1)
        evenness = max(widths.values(), default=0) / max(len(rows), 1)
        rolls = sum(len(row) > 1 and is_roll(row[0]) for row in filled)
        return rolls * 4 // max(len(rows), 1), evenness if evenness > 0.6 else 0, separator == usual

    return max(_SEPARATORS, key=merit)


def _reader(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ")


def delimited_lines(text: str, file: str, separator: str) -> list[Line]:
    """Quotes count only where they wrap a whole cell, so `"Halt!" he cries` and `6" nail` stay whole."""
    if declared := _DECLARED.match(text):
        text = text[declared.end() :]
    between = re.escape(separator)
    cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *+(?={between}|\n|\Z)|([^{between}\n]*+)')
    lines: list[Line] = []
    cells: list[str] = []
    index, number, first = 0, 1, 1
    while index <= len(text) and (match := cell.match(text, index)):
        value = match[2] if match[1] is None else match[1].replace('""', '"')
        if value.lstrip().startswith('"') and value.count('"') == 1 and match[1] is None:
            hint = 'Close it at the end of the cell. A quote inside a quoted cell is doubled: "".'
            raise refusal(file, "a quote opens a cell here and is not closed", hint, number)
        cells.append(re.sub(r'^="(.*)"$', r"\1", value.strip()))  # Spreadsheets guard text as ="1-3".
        number += value.count("\n")
        index = match.end() + 1
        if text[match.end() : index] != separator:
            if any(cells) and not (cells[0].startswith("# ") and not any(cells[1:]) and lines):
                lines.append(Line(Position(file, first), cells))
            cells, first, number = [], number + 1, number + 1
        if len(lines) > limits.TABLE_ROWS + 100 or len(cells) > 20_000:
            raise refusal(
                file, f"the table is larger than {limits.TABLE_ROWS:,} rows allow", "Split it.", number
            )
    return lines
