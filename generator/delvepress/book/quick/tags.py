"""Keeping a long tagged PDF small in memory: what is finished with is turned to bytes, page by page."""

from collections.abc import Iterable
from typing import Any

from weasyprint.document import Page
from weasyprint.formatting_structure.boxes import PageBox
from weasyprint.pdf.tags import _build_box_tree

from delvepress.book.quick.objects import joined

_paint = Page.paint


class _Written:
    """An object of the PDF that will not change again."""

    __slots__ = ("data", "number")
    generation, free, compressible = 0, "n", True

    def __init__(self, thing: Any) -> None:
        self.number, self.data = thing.number, thing.data


def paint(page: Any, stream: Any, scale: float = 1) -> None:
    _paint(page, stream, scale)
    # Press files, which have no tags, are recoloured step by step afterwards.
    if stream._tags is not None:
        stream.stream = [joined(stream.stream)]


def build_box_tree(box: Any, parent: Any, pdf: Any, *rest: Any) -> Iterable[Any]:
    """Tagging is the last use of a page that is marked `spent`, so its boxes are let go."""
    tags: Iterable[Any] = _build_box_tree(box, parent, pdf, *rest)
    if type(box) is PageBox and vars(box).get("spent"):
        first = len(pdf.objects)
        tags = list(tags)
        pdf.objects[first:] = map(_Written, pdf.objects[first:])
        box.children = ()
    return tags
