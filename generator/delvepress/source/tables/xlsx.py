"""The sheets of an Excel workbook, as grids of the text that each cell shows."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from delvepress import limits
from delvepress.problems import DelvepressError, Position
from delvepress.source.decoding import refusal
from delvepress.source.tables.columns import MOST_COLUMNS, Line

_SAVE_AGAIN = "Open it in your spreadsheet and save it again, as .xlsx or .csv."


def sheets_in(data: bytes, file: str) -> list[tuple[str, list[Line]]]:
    import openpyxl

    try:
        _refuse_bombs(data, file)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles and extensions that we never read.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return [(sheet.title, list(_lines(sheet, file))) for sheet in shown]
    except DelvepressError:
        raise
    except Exception:  # A damaged workbook can make openpyxl raise nearly anything.
        raise refusal(file, "this workbook is damaged, or is not an .xlsx file", _SAVE_AGAIN) from None


def _refuse_bombs(data: bytes, file: str) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > limits.UNPACKED_BYTES or len(members) > 2000:
            message = f"this workbook unpacks to more than {limits.UNPACKED_BYTES // 1_000_000} MB"
            raise refusal(file, message, "Copy the table into a new workbook, or save it as .csv.")
        elements = 0
        for member in members:
            with archive.open(member) as stream:
                content = stream.read(member.file_size).replace(b"\0", b"")
            if b"<!ENTITY" in content:
                raise refusal(
                    file, "this workbook defines XML entities, which no spreadsheet does", _SAVE_AGAIN
                )
            elements += (
                content.count(b"<") if content.lstrip(b"\xef\xbb\xbf\xff\xfe \r\n\t")[:1] == b"<" else 0
            )
        if elements > limits.VALUES * 2:
            raise refusal(file, "this workbook has too many cells", "Copy the table into a new workbook.")


def _lines(sheet: Any, file: str) -> Iterator[Line]:
    sheet.reset_dimensions()  # The size that a sheet claims is often wrong.
    cells_seen = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells_seen += max(len(row), 1)
        if cells_seen > limits.VALUES * 3:
            raise refusal(
                file, "this sheet has too many cells", "Copy the table into a new workbook.", number
            )
        if any(cells := [_shown(cell) for cell in row[: MOST_COLUMNS + 1]]):
            if failed := next((cell for cell in row if cell.data_type == "e"), None):
                raise refusal(
                    file, f"a formula here shows {failed.value}", "Mend it, or type the text.", number
                )
            yield Line(Position(file, number), cells)


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, datetime.time):
        return f"{value:%H:%M}"
    if isinstance(value, int | float):
        style = cell.number_format or ""
        if style.endswith("%"):
            return f"{value * 100:.10g}%"
        return f"{value:.15g}".zfill(len(style) if not style.strip("0") else 0)
    return str(value).replace("_x000D_", "").replace("\r\n", "\n").strip()
