"""Placing finished pages on larger sheets. Each page is wrapped whole, so nothing is drawn again."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject, PdfObject, StreamObject

POINTS_PER_MM = 72 / 25.4


@dataclass(frozen=True)
class Placement:
    """Where a page goes, by its lower left corner, in millimetres from the sheet's."""

    page: int
    x: float
    y: float
    turned: bool = False
    """Upside down, in the same space."""


@dataclass(frozen=True)
class Side:
    """One side of a sheet."""

    width: float
    height: float
    placements: Sequence[Placement]
    turned: bool = False
    marks: str = ""
    """PDF drawing operators, in millimetres."""


def page_count(pdf: bytes) -> int:
    return len(PdfReader(io.BytesIO(pdf)).pages)


def impose(pdf: bytes, sides: Iterable[Side]) -> bytes:
    reader, writer = PdfReader(io.BytesIO(pdf)), PdfWriter()
    for side in sides:
        width, height = side.width * POINTS_PER_MM, side.height * POINTS_PER_MM
        forms = DictionaryObject()
        steps = [f"-1 0 0 -1 {width:.3f} {height:.3f} cm"] * side.turned
        for place in side.placements:
            page, name = reader.pages[place.page], f"/Page{place.page + 1}"
            forms[NameObject(name)] = _as_form(page, writer)
            x, y = place.x * POINTS_PER_MM, place.y * POINTS_PER_MM
            if place.turned:
                x, y = x + float(page.mediabox.width), y + float(page.mediabox.height)
            sign = -1 if place.turned else 1
            steps.append(f"q {sign} 0 0 {sign} {x:.3f} {y:.3f} cm {name} Do Q")
        if side.marks:
            steps.append(f"q {POINTS_PER_MM:.5f} 0 0 {POINTS_PER_MM:.5f} 0 0 cm {side.marks} Q")
        sheet = writer.add_blank_page(width, height)
        sheet[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): forms})
        content = DecodedStreamObject()
        content.set_data("\n".join(steps).encode())
        sheet[NameObject("/Contents")] = writer._add_object(content)
    writer.add_metadata(dict(reader.metadata or {}))
    writer.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
    output = io.BytesIO()
    writer.write(output)
    return output.getvalue()


def _as_form(page: PageObject, writer: PdfWriter) -> PdfObject:
    form = page["/Contents"].get_object()
    assert isinstance(form, StreamObject)
    copy = form.clone(writer)
    copy[NameObject("/Type")] = NameObject("/XObject")
    copy[NameObject("/Subtype")] = NameObject("/Form")
    copy[NameObject("/BBox")] = page.mediabox
    copy[NameObject("/Resources")] = page.raw_get("/Resources").clone(writer)
    assert copy.indirect_reference
    return copy.indirect_reference
