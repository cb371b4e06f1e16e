"""Writing the objects of a PDF."""

import zlib
from typing import Any

import pydyf

_to_bytes, _page_references = pydyf._to_bytes, pydyf.PDF.page_references.fget
_COMPRESSION = 5
"""pydyf's 9 takes several times as long, for a file that is a few hundredths smaller."""


class AnyLengthArrays:
    """cffi, asked for `T[]` in place of `T[123]`: it runs a C parser for each new spelling of a type."""

    def __init__(self, ffi: Any) -> None:
        self._ffi = ffi

    def __getattr__(self, name: str) -> Any:
        return getattr(self._ffi, name)

    def new(self, kind: str, content: Any = None) -> Any:
        if isinstance(content, list | tuple):
            kind = kind.replace(f"[{len(content)}]", "[]")
        return self._ffi.new(kind, content)


def page_references(pdf: Any) -> Any:
    """pydyf lists every page again for each tag, so a book twice as long would take four times the time."""
    if len(vars(pdf).get("references", ())) != pdf.pages["Count"]:
        pdf.references = _page_references(pdf)
    return vars(pdf).get("references", ())


def dictionary_data(dictionary: Any) -> bytes:
    pairs = [
        b"/%b %b" % (key.encode() if type(key) is str else _to_bytes(key), _quick_bytes(value))
        for key, value in dictionary.items()
    ]
    return b"<<%b>>" % b"".join(pairs)


def stream_data(stream: Any) -> bytes:
    content, extra = joined(stream.stream), dict(stream.extra)
    if stream.compress:
        content, extra["Filter"] = zlib.compress(content, _COMPRESSION), "/FlateDecode"
    extra["Length"] = len(content)
    return b"\n".join((dictionary_data(extra), b"stream", content, b"endstream"))


def joined(steps: list[Any]) -> bytes:
    return b"\n".join([step if type(step) is bytes else _quick_bytes(step) for step in steps])


def _quick_bytes(item: Any) -> bytes:
    kind = type(item)
    data: bytes = item if kind is bytes else item.encode("ascii") if kind is str else _to_bytes(item)
    return data
