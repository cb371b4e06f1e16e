"""Imposed and press files, read back."""

import io
import re

import pdfplumber
import pytest
from PIL import Image

from delvepress.book.booklet import make_booklet
from delvepress.book.engine import Engine
from delvepress.book.fonts import SHIPPED
from delvepress.book.options import Options
from delvepress.problems import Report, UsageError
from tests.book.fixtures import CRYPT, page_texts, pdf_of, reader


def numbered(count):
    engine = Engine({}, SHIPPED[:1], Report())
    html = "".join(f"<p>{chr(65 + at)}</p>" for at in range(count))
    return engine.write(
        engine.lay_out(html, "@page{size:148mm 210mm} p{break-after:page;font-family:Alegreya}")
    )


def sides(pdf):
    """For each side, its pages from left to right; those upside down are negative."""
    with pdfplumber.open(io.BytesIO(pdf)) as opened:
        return [
            [
                (ord(c["text"]) - 64) * (1 if c["matrix"][0] > 0 else -1)
                for c in sorted(p.chars, key=lambda c: c["x0"])
            ]
            for p in opened.pages
        ]


def booklet(count, **options):
    return make_booklet(numbered(count), Options(impose="booklet", **options))[0]


def test_eight_pages_fold_into_order():
    assert sides(booklet(8)["-booklet.pdf"]) == [[8, 1], [2, 7], [6, 3], [4, 5]]


def test_a_long_edge_flip_turns_the_backs():
    assert sides(booklet(8, flip="long")["-booklet.pdf"]) == [[8, 1], [-7, -2], [6, 3], [-5, -4]]


def test_manual_duplex_separates_fronts_and_backs():
    files = booklet(8, manual_duplex=True)
    assert sides(files["-booklet-fronts.pdf"]) == [[8, 1], [6, 3]]
    assert sides(files["-booklet-backs.pdf"]) == [[2, 7], [4, 5]]


def test_signatures_fold_separately():
    files = booklet(12, signature=8)
    assert sides(files["-booklet.pdf"]) == [[8, 1], [2, 7], [6, 3], [4, 5], [12, 9], [10, 11]]
    assert "sets of 2" in files["-booklet.txt"]


def test_inner_sheets_creep_towards_the_fold():
    with pdfplumber.open(io.BytesIO(booklet(8, creep=1)["-booklet.pdf"])) as opened:
        outer, inner = (sorted(c["x0"] for c in opened.pages[at].chars) for at in (0, 2))
    assert [(b - a) * 25.4 / 72 for a, b in zip(outer, inner, strict=True)] == pytest.approx(
        [1, -1], abs=0.01
    )


def test_a_booklet_is_padded_on_letter_with_its_covers_outside(tmp_path):
    pdf, _ = pdf_of(tmp_path, impose="booklet", paper="half-letter")
    pages = reader(pdf).pages
    assert len(pages) % 2 == 0
    assert [round(float(side)) for side in pages[0].mediabox[2:]] == [792, 612]
    assert page_texts(pdf)[0].count("The wells have turned to brine.") == 2


def test_the_zine_has_its_panels_in_place_and_at_full_size(tmp_path):
    pdf, _ = pdf_of(tmp_path, impose="zine")
    (sheet,) = reader(pdf).pages
    placed = re.findall(rb"q (-?1) 0 0 -?1 ([\d.]+) ([\d.]+) cm /Page(\d)", sheet.get_contents().get_data())
    rows = sorted((-float(y), float(x), int(sign) * int(page)) for sign, x, y, page in placed)
    assert [page for *_, page in rows] == [-5, -4, -3, -2, 6, 7, 8, 1]
    assert "Pews lie in heaps." in page_texts(pdf)[0]


def test_press_files_have_bleed_black_ink_a_cover_and_a_report(tmp_path):
    Image.new("L", (300, 100)).save(tmp_path / "small.png")
    text = CRYPT.replace("Pews lie in heaps.", "Pews. ![A pew](small.png)")
    pdf, result = pdf_of(tmp_path, "book: {spine: 4}\n", text, press=True)
    assert [path.name for path in result.files] == [
        "crypt-press.pdf",
        "crypt-press-cover.pdf",
        "crypt-preflight.txt",
    ]
    pages = reader(pdf).pages
    assert len(pages) % 4 == 0
    assert float(pages[0].mediabox.width - pages[0].trimbox.width) == pytest.approx(18)
    drawn = b"\n".join(page.get_contents().get_data() for page in pages)
    assert b"\n0 0 0 1 k\n" in drawn
    assert not re.search(rb" (rg|RG)\n", drawn)
    (cover,) = reader(result.files[1].read_bytes()).pages
    assert float(cover.trimbox.width) * 25.4 / 72 == pytest.approx(300, abs=0.1)
    failures = [line for line in result.files[2].read_text("utf-8").splitlines() if line.startswith("FAIL")]
    assert failures == ["FAIL small.png prints at 96 ppi, under 300"]


@pytest.mark.parametrize(
    "options", [{"paper": "a3"}, {"impose": "booklet", "signature": 6}, {"impose": "zine", "press": True}]
)
def test_a_wrong_call_is_refused(options):
    with pytest.raises(UsageError):
        Options(**options)
