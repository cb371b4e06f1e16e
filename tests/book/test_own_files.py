"""Images, templates, CSS and fonts that the author supplies."""

import shutil

import pytest
from PIL import Image

from delvepress import limits
from delvepress.files import data_path
from delvepress.problems import DelvepressError
from tests.book.fixtures import CRYPT, html_of, page_texts, pdf_of, reader


@pytest.fixture
def folder(tmp_path):
    project = tmp_path / "project"
    (project / "own" / "parts").mkdir(parents=True)
    noise = Image.effect_noise((200, 200), 60)
    noise.save(tmp_path / "outside.png")
    noise.save(project / "art.png")
    noise.save(project / "whole.jpg")
    (project / "cut.jpg").write_bytes((project / "whole.jpg").read_bytes()[:3000])
    (project / "words.png").write_text("not a picture")
    return project


def with_image(path):
    return CRYPT.replace("Pews lie in heaps.", f"Pews. ![A pew]({path})")


@pytest.mark.parametrize(
    "path", ["gone.png", "../outside.png", "https://art.invalid/a.png", "cut.jpg", "words.png"]
)
def test_a_bad_image_is_an_error_that_names_it(folder, path):
    with pytest.raises(DelvepressError) as caught:
        html_of(folder, text=with_image(path))
    (problem,) = caught.value.problems
    assert path in problem.message
    assert path in with_image(path).splitlines()[problem.position.line - 1]
    assert not (folder / "out").exists()


def test_an_image_past_the_pixel_cap_is_refused(folder, monkeypatch):
    monkeypatch.setattr(limits, "IMAGE_PIXELS", 1000)
    with pytest.raises(DelvepressError, match="pixels"):
        html_of(folder, text=with_image("art.png"))


def test_a_good_image_is_embedded_with_its_description(folder):
    html, _ = html_of(folder, text=with_image("art.png"))
    assert '<img src="data:image/png;base64,' in html
    assert 'alt="A pew"' in html


def test_a_template_can_wrap_the_shipped_one(folder):
    (folder / "own/parts/credits.html").write_text(
        '{% include "shipped/parts/credits.html" %}<p>For {{ title }}</p>'
    )
    html, _ = html_of(folder, "book: {templates: own}\n")
    assert "Made with delvepress" in html
    assert "<p>For The Salt Crypt</p>" in html


@pytest.mark.parametrize(
    "line",
    [
        "{{ adventure.folder.joinpath('words.png').read_text() }}",
        "{{ adventure.parse_file('words.png') }}",
        "{{ t.__self__.__class__ }}",
        "{% include '../words.png' %}",
        "{% if %}",
    ],
)
def test_a_template_that_errs_or_reaches_out_is_an_error_with_its_line(folder, line):
    (folder / "own/parts/credits.html").write_text(f"<p>\n{line}\n")
    with pytest.raises(DelvepressError) as caught:
        html_of(folder, "book: {templates: own}\n")
    position = caught.value.problems[0].position
    assert (position.file.endswith("credits.html"), position.line) == (True, 2)


def test_css_cannot_reach_outside_the_folder(folder):
    (folder / "my.css").write_text("h1 { color: teal }\nh2 { background: url(../outside.png) }\n")
    with pytest.raises(DelvepressError, match=r"my\.css:2.*outside"):
        html_of(folder, "book: {css: my.css}\n")


def test_own_css_and_fonts_reach_the_pdf_but_no_other_file_does(folder):
    shutil.copy(data_path("styles", "fonts", "Oswald-Bold.ttf"), folder / "mine.ttf")
    (folder / "my.css").write_text('h1::after { content: " (draft)" }\nh2 { colour: red }\n')
    address = (folder.parent / "outside.png").as_uri()
    (folder / "own/parts/credits.html").write_text(f'<img src="{address}" alt="x">')
    extra = "book: {css: my.css, fonts: {headings: mine.ttf}, templates: own, contents: [bestiary], cover: none}\n"
    pdf, result = pdf_of(folder, extra)
    assert "Bestiary (draft)" in page_texts(pdf)[0]
    resources = reader(pdf).pages[0]["/Resources"]
    assert any("Oswald" in font.get_object()["/BaseFont"] for font in resources["/Font"].values())
    assert not reader(pdf).pages[0].images
    said = "\n".join(map(str, result.warnings))
    assert "my.css:2" in said
    assert "nothing is fetched" in said
