"""Text files as editors really save them: any common encoding, any line ending."""

import codecs
import re
from dataclasses import dataclass
from pathlib import Path

from delvepress import limits
from delvepress.problems import DelvepressError, Position, Problem

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_UTF8_LETTER = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_SAVE_AS = "Save it again as plain text, in the UTF-8 encoding."


@dataclass(frozen=True)
class Decoded:
    """A file's text with its own line endings, and what is needed to write the same bytes back."""

    text: str
    encoding: str = "utf-8"
    bom: bytes = b""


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


def decode(data: bytes, name: str) -> Decoded:
    bom, encoding = next(((bom, code) for bom, code in _BOMS if data.startswith(bom)), (b"", _guess(data)))
    body = data[len(bom) :]
    try:
        text = body.decode(encoding)
    except UnicodeDecodeError as error:
        text, encoding = _as_windows(body, name, error, marked=bool(bom)), "cp1252"
    if "\0" in text or data.startswith((b"PK\x03\x04", b"%PDF-", b"{\\rtf")):
        raise refusal(name, "this is not a plain text file", _SAVE_AS)
    return Decoded(text, encoding, bom)


def _guess(data: bytes) -> str:
    head = data[:2000]
    if head[1::2].count(0) > len(head) / 4:
        return "utf-16-le"
    return "utf-16-be" if head[::2].count(0) > len(head) / 4 else "utf-8"


def _as_windows(body: bytes, name: str, error: UnicodeDecodeError, marked: bool) -> str:
    line = body.count(b"\n", 0, error.start) + 1
    if b"\0" in body and not marked:
        raise refusal(name, "this is not a plain text file", _SAVE_AS)
    if marked or _UTF8_LETTER.search(body):
        hint = "Type the accented letters and quotes on this line again, and save the file as UTF-8."
        raise refusal(name, "this line is damaged, or not in the encoding of the rest", hint, line)
    try:
        text = body.decode("cp1252")
    except UnicodeDecodeError:
        text = ""
    # Western text has accents here and there; long runs of them are another alphabet's code page.
    if not text or re.search("[\xc0-\xff]{5}", text):
        raise refusal(name, "the file is neither Unicode nor Windows-1252", _SAVE_AS, line)
    return text


def unix_lines(text: str) -> str:
    return re.sub(r"\r\r\n|\r\n?", "\n", text) if "\r" in text else text


def read_text(path: Path, limit: int = limits.FILE_BYTES) -> str:
    """The text of any file that a user gave us, with `\\n` line endings."""
    return unix_lines(decode(read_bytes(path, limit), str(path)).text)
