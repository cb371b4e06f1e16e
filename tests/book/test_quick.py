"""The short cuts through WeasyPrint must not change what is printed."""

import contextlib
import io
import subprocess
import sys
from xml.etree import ElementTree

import pypdfium2
import pytest
import tinyhtml5
from PIL import ImageChops

from delvepress.book import engine
from delvepress.book.fonts import SHIPPED
from delvepress.book.quick import is_usable
from delvepress.problems import Report
from tests.book.fixtures import page_texts, pdf_of, rolled_pdf, svg_to_pdf

if not is_usable():
    pytest.skip("the short cuts do not apply to this WeasyPrint", allow_module_level=True)

from delvepress.book.quick import drawings, line_ends, parsing, paths, switch

ARCS = [f"M{20 + 20 * at} 50a9 9 0 {at // 2} {at % 2} 9 5z" for at in range(4)]
SHAPES = {
    "lines": '<path d="M5 5L40 5 40 40ZM50 50h30v30h-30zl-9 -20 -8.5 3m-9 9 2 30H35V55" stroke="#f00"/>',
    "curves": '<path d="M5 5C9 60 40 0 50 50q20 30 40 -9Q70 5 60 20c-5 0 -9 -9 -20 -9" fill="#aaa"/>',
    "arcs": f'<path d="{"".join(ARCS)}M9 80A1 1 0 0 1 40 80"/><circle cx="70" cy="20" r="12" fill="#00f"/>',
    "pens": '<g fill="none" stroke="#000" stroke-width="6" stroke-linecap="round" stroke-linejoin="bevel">'
    '<path d="M9 9L80 20 20 40"/><path d="M9 70H90" stroke-dasharray="3 12" transform="rotate(9)"/></g>',
    "holes": '<defs><clipPath id="c"><path d="M0 0H70V70z"/></clipPath></defs>'
    '<path d="M9 9H90V90H9zM30 20H60V60H30z" fill-rule="evenodd" clip-path="url(#c)"/>',
    "pattern": '<defs><pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse">'
    '<path d="M4 4h12v12z"/></pattern></defs><path d="M0 0H90V90H0z" fill="url(#p)"/>',
    "text": '<g font-family="Fira Sans Condensed" font-size="40"><text x="50" y="40" text-anchor="middle">H</text>'
    '<text x="90" y="90" text-anchor="end" fill="#fff" stroke="#000">H</text></g>',
}


def drawn(body):
    return svg_to_pdf(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>', 50, 50)


def images(pdf):
    return [page.render(scale=1.5).to_pil().convert("L") for page in pypdfium2.PdfDocument(pdf)]


def unlike(one, other):
    """How many pixels are clearly different."""
    return sum(ImageChops.difference(one, other).histogram()[100:])


@pytest.mark.parametrize("name", SHAPES)
def test_a_drawing_is_painted_as_weasyprint_would(name, monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr(drawings.SVGImage, "draw")
        (quick,) = images(drawn(SHAPES[name]))
    monkeypatch.setattr(engine, "_short_cuts", contextlib.nullcontext)
    (usual,) = images(drawn(SHAPES[name]))
    assert sum(quick.histogram()[:200]) > 200
    # The two round an arc differently, by a fraction of a pixel.
    assert unlike(quick, usual) <= (50 if name == "arcs" else 12)


@pytest.mark.parametrize("site", ["tomb", "manor", "forest", "village"])
def test_no_drawing_of_ours_is_left_to_weasyprint(site, tmp_path, monkeypatch):
    monkeypatch.setattr(drawings.SVGImage, "draw", lambda *given: pytest.fail("it took the slow way"))
    rolled_pdf(tmp_path, f"site: {site}\nrooms: 5")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux loads it ahead")
def test_weasyprint_loads_without_the_subsetter_but_can_still_call_it():
    script = """
import subprocess, sys
from delvepress.book.engine import load_ahead
subprocess.Popen = None
load_ahead()
from weasyprint.pdf.fonts import subset
assert "fontTools.subset" not in sys.modules
assert type(subset.Options()) is sys.modules["fontTools.subset"].Options
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    "body",
    ['<rect width="60" height="60"/>', '<path d="M0,0H60V60z"/>', '<path d="M0 0H60V60z" opacity=".8"/>'],
)
def test_any_other_drawing_is_left_to_weasyprint(body, monkeypatch):
    quick = images(drawn(body))
    monkeypatch.setattr(engine, "_short_cuts", contextlib.nullcontext)
    assert quick[0].getextrema()[0] < 100
    assert quick == images(drawn(body))


@pytest.mark.parametrize("data", ["M0 0S1 1 2 2", "M0 0L1-1", "M0 0L1", "M0 0a1 2 0 0 0 5 5", "L1 1", ""])
def test_unusual_path_data_is_refused(data):
    with pytest.raises(ValueError):
        paths.operators(data)


@pytest.mark.parametrize(("style", "paper"), [("classic", "a5"), ("zine", "a4")])
def test_the_pages_of_a_book_are_the_same_but_for_their_drawings(style, paper, tmp_path, monkeypatch):
    monkeypatch.setattr(drawings.Drawing, "draw", lambda *given: None)
    monkeypatch.setattr(drawings.SVGImage, "draw", lambda *given: None)
    quick, _ = pdf_of(tmp_path, style=style, paper=paper)
    monkeypatch.setattr(engine, "_short_cuts", contextlib.nullcontext)
    monkeypatch.setattr("weasyprint.layout.inline.split_text_box", line_ends.split_text_box)
    usual, _ = pdf_of(tmp_path, style=style, paper=paper)
    assert quick != usual
    assert page_texts(quick) == page_texts(usual)
    assert {unlike(*pair) for pair in zip(images(quick), images(usual), strict=True)} == {0}


@pytest.mark.parametrize(
    "css",
    [
        "line-height:3ex;tab-size:4ch;margin-inline-start:calc(2em + 5%)",
        "text-align:justify;hyphens:auto;text-decoration:underline",
        "white-space:nowrap;overflow:hidden;text-overflow:ellipsis",
        "color:#fff}p:nth-child(3n),p:last-child b,p+p[id=b] b,#a,p:has(+[id=b]),[lang=de]>p{color:#000",
        "line-clamp:1;border:1px solid;border-radius:9px",
        "float:left;letter-spacing:1px;direction:rtl}p::first-letter{font-size:2em}b{float:footnote",
    ],
)
def test_an_authors_unusual_css_prints_the_same(css, monkeypatch):
    def printed():
        with contextlib.closing(engine.Engine({}, SHIPPED[:1], Report())) as press:
            text = "<p id={}>An extraordinarily <b>long</b> corridor runs north.<p>A door"
            html = '<html lang="en">' + "".join(map(text.format, "abc"))
            sheet = f"@page{{size:60mm;margin:4mm}}p{{font-family:Alegreya;{css}}}"
            return images(press.write(press.lay_out(html, sheet)))

    quick = printed()
    monkeypatch.setattr(engine, "_short_cuts", contextlib.nullcontext)
    assert {unlike(*pair) for pair in zip(quick, printed(), strict=True)} == {0}


@pytest.mark.parametrize(
    "css", ["a{position:absolute}", "a{position:absolute;left:9px;width:9px!important}", "a{display:block}"]
)
def test_links_over_a_map_are_where_weasyprint_would_put_them(css, monkeypatch):
    def links():
        placings = (
            "left:1.5%;top:20.0%;width:10.0%;height:5.0%",
            "left:50.0%;top:2.0%;width:30.5%;height:9.0%",
        )
        html = "".join(f'<a href="#{n}" style="{it}"></a>' for n, it in enumerate(placings))
        with contextlib.closing(engine.Engine({}, SHIPPED[:1], Report())) as press:
            (page,) = press.lay_out(f"<div>{html}</div>", f"div{{position:relative;height:99px}}{css}").pages
        return [link[:3] for link in page.links]

    quick = links()
    monkeypatch.setattr(engine, "_short_cuts", contextlib.nullcontext)
    assert len(quick) == 2 and quick == links()


@pytest.mark.parametrize(
    "more",
    ["", "<table>a<td>b<p>c<li>d</table>\r\n<pre>\ne</pre>&nbsp&ensp;", "<!-- a -->b", "<svg><path/></svg>"],
)
def test_html_is_parsed_as_tinyhtml5_would(more):
    odd = """<p id="a" id="b" data-x="1>2"><B title="x&amp;y">a < b</B><br/><i hidden>c</p x="1"><style>a<b></style>"""
    html = odd + '<h1 class="t">d</h1>' * 9
    trees = (
        parse(io.StringIO(html + more), namespace_html_elements=False)
        for parse in (parsing.parse, tinyhtml5.parse)
    )
    assert len(set(map(ElementTree.tostring, trees))) == 1


@pytest.mark.parametrize("end", ["hill <i>behind</i>", "hill at&nbsp;<i>9</i>", "hill.&ensp;<b>E</b>"])
def test_words_that_fit_but_for_their_last_space_stay_on_the_line(end):
    widths = range(150, 230)
    html = "".join(f'<p style="width:{width}px"><b>Door</b>: it is as old as the {end}' for width in widths)
    with contextlib.closing(engine.Engine({}, SHIPPED[:1], Report())) as press:
        pdf = press.write(press.lay_out(html, "p{font:16px Alegreya;break-after:page}"))
    lines = pypdfium2.PdfDocument(pdf)
    words = [len(page.get_textpage().get_text_range().splitlines()[0].split()) for page in lines]
    assert words == sorted(words), "a wider line holds fewer words"
    assert {7, 8} <= set(words)


def test_a_line_that_is_a_hair_too_long_loses_only_its_last_word():
    text = "<b>Apprentice wizards</b> (3). Want to remember the way home. Woken suddenly, they fall."
    html = "".join(f'<p style="width:{quarters / 4}px">{text}' for quarters in range(1495, 1515))
    with contextlib.closing(engine.Engine({}, SHIPPED[:5], Report())) as press:
        pdf = press.write(press.lay_out(html, "p{font:16px Alegreya;break-after:page}"))
    lines = (page.get_textpage().get_text_range().splitlines()[0] for page in pypdfium2.PdfDocument(pdf))
    assert {line.split()[-1] for line in lines} == {"way", "home."}


def test_weasyprint_is_left_as_it_was_found_once_the_last_build_ends():
    def as_found():
        return {vars(owner)[name] is theirs for owner, name, theirs, _ in switch._swaps()}

    with switch.short_cuts():
        with switch.short_cuts():
            assert as_found() == {False}
        assert as_found() == {False}
    assert as_found() == {True}
