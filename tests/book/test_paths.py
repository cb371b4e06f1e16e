import pypdfium2
import pytest

from delvepress.book import paths
from delvepress.book.engine import svg_to_pdf

SHAPES = "M5 5L40 5 40 40ZM50 50h30v30h-30zl-9 -20 -8.5 3M10 60 20 90H35V55"


def test_the_short_cut_draws_what_weasyprint_would(monkeypatch):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="{SHAPES}" stroke="red"/></svg>'
    assert paths.operators(SHAPES)
    quick = svg_to_pdf(svg, 50, 50)
    monkeypatch.setattr(paths, "operators", lambda data: None)
    usual = svg_to_pdf(svg, 50, 50)
    pictures = [pypdfium2.PdfDocument(pdf)[0].render().to_pil().tobytes() for pdf in (quick, usual)]
    assert quick != usual
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("data", ["M0 0C1 1 2 2 3 3", "M0,0L1,1", "M0 0L1-1", "M0 0L1", "m0 0l1 1", ""])
def test_anything_else_is_left_to_weasyprint(data):
    assert paths.operators(data) is None
