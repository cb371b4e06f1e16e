"""The form, and the rolls, files and tabs that it must not lose."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

import delvepress
from checks.browser import serving
from tests.studio.browser.steps import ABOUT, field, open_file, press, reword, roll, save
from tests.studio.client import HANDWRITTEN


def test_what_was_understood_can_be_changed_and_the_rest_is_asked_about(page, visit):
    visit()
    roll(page, "a mine full of goblins, with a brass telescope")
    shown = page.locator("#reading select:not(.spare, .question *) option:checked")
    expect(shown).to_contain_text(["Mine", "Goblins"])
    page.get_by_label("Held by", exact=True).select_option("kobolds")
    expect(page.locator("#book")).to_contain_text("kobold")
    expect(page.locator("#standing")).to_contain_text("seed 1 ")

    question = page.get_by_role("group", name="“brass telescope”")
    question.get_by_label("What is seen").fill("It points at the floor.")
    press(page, "Put it in")
    expect(page.locator("#book")).to_contain_text("It points at the floor.")
    expect(question).to_have_count(0)

    roll(page, "a tomb full of spiders", seed="2")
    expect(shown).to_contain_text(["Tomb", "Spiders"])
    expect(field(page, "objects")).to_have_value("")


def test_a_form_that_was_never_rolled_is_what_is_saved(page, visit, folder):
    visit()
    page.get_by_label(ABOUT).fill("a small tomb")
    save(page, "definition", "first.yaml")
    page.get_by_label(ABOUT).fill("a small mine")
    page.get_by_label("Party level").fill("4")
    save(page, "definition", "second.yaml")
    first, second = (delvepress.load(folder / name) for name in ("first.yaml", "second.yaml"))
    assert (first.about, second.about, second.party.level) == ("a small tomb", "a small mine", 4)


def test_a_language_is_rolled_in_and_saved(page, visit, folder):
    visit()
    page.locator("#more summary").click()
    field(page, "language").select_option(label="German")
    expect(page.locator("#about-language")).to_contain_text("stay in English")
    roll(page, "a tomb")
    expect(page.locator("#book .exits").first).to_contain_text(re.compile("ins Freie"))
    with page.expect_response("**/api/look"):
        page.get_by_role("radio", name="Zine").click()
    save(page, "definition", "gruft.yaml")
    book = delvepress.load(folder / "gruft.yaml").book
    assert (book.language, book.style) == ("de", "zine")


def test_typing_outlives_a_reload_an_earlier_roll_and_a_file(page, visit, folder):
    (folder / "old.yaml").write_text("about: a tower\nrooms: 4\ngame: ose\nquest: {villain: Mrs Grue}\n")
    visit()
    roll(page, "a tomb")
    roll(page, "a mine", seed="2")
    about = page.get_by_label(ABOUT)
    about.fill("half a thought")
    page.reload()
    expect(about).to_have_value("half a thought")
    page.locator("#visits button").last.click()
    expect(page.locator("#standing")).to_contain_text("seed 1 ")
    expect(about).to_have_value("half a thought")

    open_file(page, "old.yaml")
    for name, value in {"about": "a tower", "rooms": "4", "game": "ose", "villain": "Mrs Grue"}.items():
        expect(field(page, name)).to_have_value(value)
    press(page, "Put back what I had typed")
    expect(about).to_have_value("half a thought")


def test_a_restart_carries_on_in_the_open_page_and_in_a_new_one(page, folder):
    with serving(folder) as address:
        page.goto(address)
        roll(page, "a tomb")
        roll(page, "a mine", seed="2")
        key = page.locator("#book").text_content()
    expect(page.locator("#notices")).to_contain_text("has stopped")
    with serving(folder, port=urlsplit(address).port):
        expect(page.locator("#notices")).to_be_empty()
        fresh = page.context.new_page()
        fresh.goto(address)
        for each in (page, fresh):
            expect(each.locator("#visits li")).to_have_count(2)
            assert each.locator("#book").text_content() == key


def test_a_second_tab_leaves_the_first_alone(page, visit):
    visit()
    roll(page, "a tomb")
    with page.expect_popup() as opened:
        page.evaluate("open(location.href)")  # As a duplicated tab does, it inherits the first's storage.
    roll(opened.value, "a mine", seed="2")
    expect(page.locator("#visits li")).to_have_count(2)
    for _ in range(2):
        expect(page.locator("#standing")).to_contain_text("seed 1 ")
        expect(page.get_by_label(ABOUT)).to_have_value("a tomb")
        page.reload()


def test_saving_a_definition_leaves_me_in_my_adventure(page, visit, folder):
    visit()
    roll(page, "a tomb")
    save(page, "adventure", "mine.yaml")
    reword(page, 1, "Marmalade.")
    save(page, "definition", "recipe.yaml")
    expect(page.locator("#standing")).to_contain_text("mine.yaml")
    expect(page.locator("#book")).to_contain_text("Marmalade.")
    assert delvepress.load(folder / "recipe.yaml").about == "a tomb"


def test_the_ages_are_offered_only_the_themes_that_can_matter_to_them(page, visit, folder):
    visit()
    page.get_by_text("Size, theme and language").click()
    field(page, "theme").select_option("starship")
    field(page, "system").select_option("ages")
    expect(field(page, "theme")).to_be_hidden()
    expect(page.get_by_label(ABOUT)).to_be_disabled()
    (folder / "damp.yaml").write_text(
        "extends: dungeon\nplaces: [{name: Eel pantry, looks: [{glance: Eels.}]}]\n"
    )
    expect(page.locator("[name=theme] optgroup:not([hidden]) option")).to_have_text(["damp.yaml"])
    expect(field(page, "theme")).to_have_value("")

    field(page, "system").select_option("crafter")
    expect(field(page, "theme")).to_have_value("starship")
    field(page, "theme").select_option("damp.yaml")
    roll(page, "a tomb", rooms="8")
    expect(page.locator("#book")).to_contain_text("Eel pantry")


def test_a_new_nested_or_mended_file_is_listed_and_opens(page, visit, folder):
    visit()
    (folder / "winter").mkdir()
    (folder / "winter/crypt.yaml").write_text(HANDWRITTEN.replace("title", "titel"))
    open_file(page, "winter/crypt.yaml")
    expect(page.locator("#file-problems")).to_contain_text("winter/crypt.yaml:3:1")
    (folder / "winter/crypt.yaml").write_text(HANDWRITTEN)
    expect(page.locator("#file-problems")).to_be_empty()
    open_file(page, "winter/crypt.yaml")
    expect(page.locator("#book")).to_contain_text("Rows of urns.")


def test_an_error_names_the_file_that_it_is_in(page, visit, folder):
    (folder / "damp.yaml").write_text("extends: dungeon\n")
    visit("theme: damp.yaml\nrooms: 4\n")
    (folder / "damp.yaml").write_text("extends: dungeon\nplaecs: []\n")
    expect(page.locator(".lead-in")).to_contain_text("damp.yaml has 1 error")
