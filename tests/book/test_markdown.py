import pytest

from delvepress.book.markdown import Prose, capital, stop

PROSE = Prose(reference=lambda target: f"[{target}]")


@pytest.mark.parametrize(
    "text",
    [
        "1d6*10 gp and 2d4*5 sp",
        "(1d6+1)*10 gp and 2*d4 rats",
        "<script>alert(1)</script>",
        "<b>bold</b>",
        "{{ 7*7 }} and {{ 8*8 }}",
        '"; }',
        "<http://example.org>",
        "[Ogre]: asleep",
        "R&D, a < b",
    ],
)
def test_text_prints_as_typed(text):
    for html in (PROSE.block(text), PROSE.inline(text)):
        assert html.striptags() == text
        assert not any(tag in html for tag in ("<script", "<b>", "<em>", "<a"))


def test_emphasis_still_works_beside_numbers():
    assert PROSE.inline("*2d6* and **room 3**s") == "<em>2d6</em> and <b>room 3</b>s"


def test_a_list_keeps_its_numbers():
    html = PROSE.block("11. Rats\n12. Bats\n21. Cats")
    assert [f"list-style-type:'{number}. '" in html for number in (11, 12, 21)] == [True] * 3


def test_quotes_are_curled():
    assert PROSE.inline('"Halt!" says the ogre\'s boy') == "“Halt!” says the ogre’s boy"


def test_references_are_resolved_except_in_code():
    assert PROSE.inline("see <@main-1> and `<@x>`") == "see [main-1] and <code>&lt;@x&gt;</code>"


@pytest.mark.parametrize("address", ["javascript:alert(1)", "file:///x", "other.md"])
def test_only_web_links_are_links(address):
    assert PROSE.inline(f"[here]({address})") == "<a>here</a>"


def test_a_very_long_word_can_break():
    assert PROSE.inline("a" * 50).split("<wbr>") == ["a" * 20, "a" * 20, "a" * 10]


def test_sentences_are_finished_once():
    assert stop(capital(PROSE.inline("**old** bones"))) == "<b>Old</b> bones."
    assert stop(PROSE.inline('"Go!"')) == "“Go!”"
