"""The HTML booklet as a referee uses it, on a phone."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from checks.browser import FIREFOX, browser_under_test, find_chromium
from delvepress.book.screen_tools import script, word_keys
from delvepress.dice.expression import parse
from delvepress.locales import load_locale
from tests.book.fixtures import CRYPT, html_of

pytestmark = pytest.mark.skipif(not find_chromium(), reason="needs Chromium, which `make test` installs")
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True}
PATIENCE_MS = 60_000
ODD_NAME = "</script><img src=x onerror=alert(1)> (a+"
MORE = """\
    wandering:
      id: wandering
      title: Wanderers
      dice: 2d6
      note: A 1 in 6 chance.
      rows: {2–6: 2d4+1 giant rats., 7+: A draught. A **rat**.}
    sheet: {locations: {entries: [{name: Crypt, crossed: true}, {name: Well, unique: true}]}}
tables: [{id: moods, title: Moods, dice: d4, words: [glum, wry, sly, shy]}]
"""
TEXT = CRYPT.replace("    keys:", f"      - {{name: '{ODD_NAME}', stats: {{HD: 9}}}}\n    keys:").replace(
    "It is dry.", f"'It is dry. {ODD_NAME} sleeps in the café.'"
)
TEXT = TEXT.replace(
    "      rumours:", "      countdown: [{when: Dusk, text: The bell tolls.}]\n      rumours:"
)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    return html_of(tmp_path_factory.mktemp("phone"), MORE, TEXT)[1].files[0].as_uri()


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with browser_under_test() as browser:
        yield browser


@pytest.fixture(scope="module")
def tab(browser, address):
    page, faults = browser.new_page(**PHONE), []
    page.set_default_timeout(PATIENCE_MS)
    page.on("pageerror", lambda error: faults.append(error))
    page.on(
        "request", lambda sent: sent.url.startswith((address, "data:", "blob:")) or faults.append(sent.url)
    )
    page.on(
        "dialog", lambda asked: asked.accept() if asked.type == "confirm" else faults.append(asked.dismiss())
    )
    page.goto(address)
    return page, faults


@pytest.fixture
def page(tab):
    page, faults = tab
    yield page
    page.keyboard.press("Escape")
    assert faults == []


def load_dice(page, share):
    page.evaluate("share => { Math.random = () => share }", share)


def tap(target):
    target.click() if FIREFOX else target.tap()


def press(within, name):
    tap(within.get_by_role("button", name=name, exact=True).first)


def room(page, room_id):
    return page.locator(f"article[data-room={room_id}]")


def panel(page):
    return page.get_by_role("dialog")


def test_a_tap_rolls_a_table_marks_its_row_and_gives_the_stats(page):
    table = page.locator(".printed-table", has_text="Wanderers")
    load_dice(page, 0.99)
    press(table, "Roll 2d6")
    expect(table.locator(".rolled")).to_contain_text("A draught.")
    expect(panel(page).locator(".beast")).to_contain_text("crumbs")
    load_dice(page, 0.4)
    press(panel(page), "Again")
    expect(table.locator(".rolled")).to_contain_text("giant rats")
    expect(panel(page)).to_contain_text(re.compile(r"6.*giant rats.*HD\s1\s·\sAC\s12", re.DOTALL))
    press(panel(page), "2d4+1")
    expect(panel(page).locator(".to-roll")).to_have_attribute("data-rolled", "5")
    press(table, "1 in 6")
    expect(panel(page).locator(".tool-result")).to_have_text("3No.")
    press(page, "Roll d4")
    expect(page.locator(".words .rolled")).to_have_text(re.compile(r"2\s+wry"))


def test_a_list_is_rolled_past_what_is_crossed_off_and_keeps_its_points(page):
    load_dice(page, 0)
    press(page, "Roll: Locations")
    expect(page.locator(".region-sheet .rolled.struck")).to_have_text("Well (U)")
    press(page, "Roll: Locations")
    expect(panel(page)).to_contain_text("1+1Past the end")


def test_dice_come_out_as_they_do_in_python(page):
    press(page.locator(".tool-bar"), "Dice")
    for dice in ("d%", "d66", "4d6kh3", "2d4*10", "1d8+1d4-1"):
        for share, total in ((0, parse(dice).low), (0.9999, parse(dice).high)):
            load_dice(page, share)
            panel(page).get_by_role("textbox").fill(dice)
            page.keyboard.press("Enter")
            assert panel(page).locator(".tool-total").inner_text() == str(total)


def test_a_name_leads_to_its_stats_and_stays_text(page):
    tap(room(page, "r3").locator(".to-stats"))
    expect(panel(page)).to_contain_text(ODD_NAME)
    expect(panel(page)).to_contain_text("HD 9")
    assert page.locator("img[src=x]").count() == 0


def test_an_exit_is_a_wide_link_that_moves_the_party_and_the_map_shows_it(page):
    press(room(page, "r1"), "Party here")
    way = room(page, "r1").get_by_role("link", name=re.compile(r"E\sdoor to 2"))
    assert way.bounding_box()["width"] > 300 and way.bounding_box()["height"] >= 44
    tap(way)
    press(room(page, "r3"), "Map")
    expect(panel(page).locator("a.party")).to_have_attribute("href", "#room-r2")
    figure = panel(page).locator("figure")
    press(panel(page), "Whole map")
    whole = figure.bounding_box()
    press(panel(page), "Zoom in")
    zoomed = figure.bounding_box()
    assert whole["width"] <= 390 < zoomed["width"]
    page.mouse.move(200, 300)
    page.mouse.down()
    page.mouse.move(160, 300)
    page.mouse.up()
    assert figure.bounding_box()["x"] == pytest.approx(zoomed["x"] - 40, abs=1)
    if not FIREFOX:
        touch = page.context.new_cdp_session(page)
        for kind, spread in (("touchStart", 40), ("touchMove", 80), ("touchEnd", 0)):
            fingers = [{"x": 195 + side * spread, "y": 300} for side in (-1, 1) if spread]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        assert figure.bounding_box()["width"] == pytest.approx(2 * zoomed["width"], rel=0.05)
    press(panel(page), "Whole map")
    vault = panel(page).locator('a[href="#room-r3"]').bounding_box()
    (page.mouse.click if FIREFOX else page.touchscreen.tap)(vault["x"] - 18, vault["y"] + vault["height"] / 2)
    expect(panel(page)).to_have_count(0)
    assert page.url.endswith("#room-r3")


def test_the_legend_can_be_read(page):
    tap(page.locator(".tool-under-map summary"))
    door = page.locator(".tool-legend svg text", has_text="Door").first
    assert door.bounding_box()["height"] >= 14
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_ticks_and_notes_survive_a_reload_and_can_be_cleared(page):
    room(page, "r2").get_by_label("Beaten: Giant rat").check()
    room(page, "r1").get_by_label("Taken: Pearl").check()
    room(page, "r3").get_by_label("Visited").check()
    page.locator(".countdown input").check()
    press(room(page, "r1"), "Note")
    page.keyboard.type("<b>Ada</b> rang it")
    page.reload()
    expect(room(page, "r1").get_by_role("textbox")).to_have_value("<b>Ada</b> rang it")
    expect(page.locator(".countdown input")).to_be_checked()
    tracker = page.locator(".tracker")
    assert [
        tracker.locator(f"[aria-label*='{it}']:checked").count() for it in ("rat", "Pearl", "Vault", "Plate")
    ] == [3, 1, 1, 0]
    press(page.locator(".tool-bar"), "Notes")
    press(panel(page), "Clear all ticks and notes")
    page.reload()
    assert page.locator("input:checked, a.party, textarea").count() == 0


def test_search_ignores_accents_and_leads_to_the_room(page):
    press(page.locator(".tool-bar"), "Search")
    page.keyboard.type("CAFE dry")
    expect(panel(page).locator(".tool-hit b")).to_have_text(["3 Vault"])
    page.keyboard.press("Enter")
    expect(room(page, "r3")).to_be_in_viewport()


def test_dark_is_remembered_and_printing_has_neither_it_nor_the_tools(page):
    shade = "getComputedStyle(document.documentElement).filter"
    press(page.locator(".tool-bar"), "Dark")
    page.reload()
    assert "invert" in page.evaluate(shade)
    if FIREFOX:
        return  # Playwright cannot put it in print mode.
    page.emulate_media(media="print")
    assert page.evaluate(shade) == "none" and page.locator(".tool:visible").count() == 0
    assert "☐" in page.locator(".tracker").inner_text()
    page.emulate_media(media="screen")


def test_a_letter_is_handed_out_alone(page):
    press(room(page, "r2"), "Hand out: A damp letter")
    width = page.evaluate("document.documentElement.clientWidth")
    assert panel(page).bounding_box() == {"x": 0, "y": 0, "width": width, "height": 780}
    if FIREFOX:
        return  # It saves the file, but Playwright is not told.
    with page.expect_download() as saved:
        press(panel(page), "Save as a page")
    letter = Path(saved.value.path()).read_text("utf-8")
    assert "Bring more candles." in letter and "Warden" not in letter


@pytest.mark.skipif(bool(FIREFOX), reason="Playwright cannot turn off its scripts")
def test_it_reads_with_scripts_off(browser, address):
    page = browser.new_page(**PHONE, java_script_enabled=False)
    page.goto(address)
    text = page.locator("body").inner_text()
    assert "Pews lie in heaps." in text and "Bring more candles." in text and "Party here" not in text
    page.close()


def test_the_scripts_and_the_locale_have_the_same_words():
    assert set(word_keys().values()) == {key for key in load_locale("en").words if key.startswith("screen-")}
    assert "</" not in script()


def test_a_tick_box_and_an_authors_box_keep_their_own_styles(browser, tmp_path):
    (tmp_path / "water.md").write_text("# Water\n\n::: sidebar\nBring some.\n:::\n")
    more = MORE + "book: {contents: [water.md, crypt]}\n"
    page = browser.new_page()
    page.goto(html_of(tmp_path, more, TEXT)[1].files[0].as_uri())
    page.evaluate("document.body.insertAdjacentHTML('beforeend', '<span class=box id=tick>☐</span>')")
    tick, sidebar = page.locator("#tick"), page.locator(".sidebar")
    assert tick.evaluate("element => getComputedStyle(element).paddingLeft") == "0px"
    face = "element => getComputedStyle(element).fontFamily"
    assert sidebar.evaluate(face) != tick.evaluate(face)
    page.close()
