"""Text files as editors really save them: UTF-8, UTF-16 or Windows-1252, with any line ending."""

import codecs
import json
import re
from dataclasses import dataclass
from pathlib import Path

from delvepress import limits
from delvepress.problems import DelvepressError, Position, Problem, Report
from delvepress.source.wording import quoted

_SAVE_AS = "Save it again as plain text, in the UTF-8 encoding."


@dataclass(frozen=True)
class Decoded:
    """A file's text with its own line endings, and what is needed to write the same bytes back."""

    text: str
    encoding: str
    bom: bytes


def refusal(name: str, message: str, hint: str = "", line: int = 1) -> DelvepressError:
    return DelvepressError([Problem(message, Position(name, line), hint)])


def too_large(name: str, limit: int) -> DelvepressError:
    return refusal(name, f"the file is larger than {limit // 1_000_000} MB", "Split it into several files.")


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        if path.is_dir():
            raise refusal(str(path), "this is a folder, not a file", "Name one of the files in it.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise refusal(str(path), "there is no such file", "Check the name and the folder.") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise refusal(str(path), f"the file cannot be read: {reason}") from None
    if len(data) > limit:
        raise too_large(str(path), limit)
    return data


def decode(data: bytes, name: str, report: Report | None = None) -> Decoded:
    """If the file is not Unicode, `report` gets a note that shows how it was read."""
    from bs4.dammit import UnicodeDammit

    if data in (
        b"",
        codecs.BOM_UTF8,
        codecs.BOM_UTF16,
    ):  # It takes an empty file for one that it cannot read.
        return Decoded("", "utf-8", b"")
    read = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "windows-1252"])
    text, encoding = read.unicode_markup or "", read.original_encoding or "utf-8"
    if "\0" in text or data.startswith((b"PK\x03\x04", b"%PDF-", b"{\\rtf")):
        raise refusal(name, "this is not a plain text file", _SAVE_AS)
    if read.contains_replacement_characters or not encoding.startswith(("utf", "windows-1252")):
        raise refusal(name, "the file is neither Unicode nor Windows-1252", _SAVE_AS)
    if report and encoding == "windows-1252":
        for number, line in enumerate(unix_lines(text).split("\n"), 1):
            if not line.isascii():
                message = f"the file is not Unicode, and is read as Windows-1252: {quoted(line.strip())}"
                report.note(message, Position(name, number), "If any letters are wrong, save it as UTF-8.")
                break
    return Decoded(text, encoding, data[: len(data) - len(read.markup)])


def unix_lines(text: str) -> str:
    return re.sub(r"\r\r\n|\r\n?", "\n", text) if "\r" in text else text


def read_text(path: Path, report: Report | None = None) -> str:
    """The text of any file that a user gave us, with `\\n` line endings."""
    return unix_lines(decode(read_bytes(path), str(path), report).text)
