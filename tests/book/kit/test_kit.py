import re

import pypdfium2
import pytest
from pypdf import PdfReader, PdfWriter

from delvepress.book.build import build_book
from tests.book.fixtures import off_the_page, page_texts, squeezed, visible
from tests.helpers import command, rolled

SYSTEMS = ("crafter", "d12", "cards", "nodes", "ages")
ROSTERS = """
    system: nodes
    quest: none
    grid: I - o - * - o
    creatures: {Golem: {stats: {HD: 9}}}
    rosters:
      people:
        dice: d4
        set_dice: d4
        1: [{set: A warm kettle, wandering: Boots}, Eels, Go to 1st]
        2: {text: Golem, killed: {wandering: 1, set: 3}}
        3: Leeches
        4: Bats
      places:
        1: [A winch (Secret), {text: A cistern (Clue), needs: "1.1"}, "Go to #2"]
        2: A silt bank (Empty)
"""


def html_of(adventure, folder, **options):
    result = build_book(adventure, folder, formats="html", **options)
    assert not result.warnings
    return result.files[0].read_text("utf-8")


def words_in(html):
    return visible(html).replace("\u00a0", " ")


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_kit_has_all_that_it_points_at_and_nothing_that_was_rolled(system, tmp_path):
    adventure = rolled(f"system: {system}")
    region = adventure.regions[0]
    for room in region.rooms:
        room.name, room.glance = "Spoiler", "Spoiler"
    html = html_of(adventure, tmp_path, edition="kit")
    ids = re.findall(r' id="([^"]+)"', html)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]+)"', html)) <= set(ids)
    assert {f"table-{it.id}" for it in [*adventure.tables, *adventure.procedures, *region.rosters]} <= set(
        ids
    )
    assert '<b class="title">' not in html, "a reference that is no link"
    assert "Spoiler" not in html and "☑" not in words_in(html) and 'class="crossed' not in html
    assert "Dice and playing cards" in html
    paper = {"nodes": "Node grid", "ages": "Side view"}.get(system, "Graph paper")
    assert re.search(f"A blank region sheet.*{paper}.*Journal", words_in(html))


@pytest.mark.parametrize("system", SYSTEMS)
def test_page_numbers_are_true(system, tmp_path):
    adventure = rolled(f"system: {system}" + "\nrooms: 2" * (system != "ages"))
    # Every row would make the test slow. The world's kit is whole: its tables move once the numbers are in.
    for table in adventure.tables if system != "ages" else ():
        table.rows, table.words = dict(list(table.rows.items())[:1]), table.words[:4]
    result = build_book(adventure, tmp_path, formats="pdf", edition="kit", paper="a5", style="classic")
    assert not result.warnings
    pdf = result.files[0].read_bytes()
    assert not off_the_page(pdf)
    # Without feet and list markers, which end a page's text, since a reference may run on.
    bodies = (page.get_textpage().get_text_bounded(bottom=40) for page in pypdfium2.PdfDocument(pdf))
    bodies = (re.sub(r"(?:\s(?:\d\.|•))+$", "", squeezed(body)) for body in bodies)
    reader, text = PdfReader(result.files[0]), squeezed(" ".join(bodies))
    parts = [*adventure.tables, *adventure.procedures, *adventure.regions[0].rosters]
    checked, places = 0, reader.named_destinations
    for part in parts:
        page = reader.get_destination_page_number(places[f"table-{part.id}"]) + 1
        printed = re.findall(rf"{re.escape(part.title)}\W+p\.\s(\d+)", text)
        assert set(printed) <= {str(page)}, part.title
        checked += len(printed)
    assert checked == len(re.findall(r"\Wp\.\s\d+", text)) > 12


def test_rosters_are_ticked_in_the_booklet_and_fresh_in_the_kit(tmp_path):
    adventure = rolled(ROSTERS, rolls="1,1,2")
    html = html_of(adventure, tmp_path)
    booklet = words_in(html)
    assert "☐Set: A warm kettle. Wandering: Boots." in booklet
    assert "HD 9 ☐Killed: go to row 1 if wandering, go to row 3 if set" in booklet
    assert re.search("☑A winch. Secret ☑A cistern. Clue .*→Go to row 2", booklet)
    assert "★ Set encounter" in booklet and 'href="#table-main-people"' in html
    assert re.search(r'Goes with:.*?<a class="page" href="#room-main-', html)
    assert "☐A winch. Secret ☐A cistern" in words_in(html_of(adventure, tmp_path, edition="kit"))


def test_a_live_grid_has_lines_to_write_on_and_one_page_keeps_its_rosters(tmp_path):
    adventure = rolled(ROSTERS + "    live: true")
    assert html_of(adventure, tmp_path).count('class="write-in"') == 3
    sheet = words_in(html_of(adventure, tmp_path, edition="onepage"))
    assert "☐A winch" in sheet and "Golem" in sheet and "is searched" not in sheet


def test_a_blank_sheet_without_its_tables_is_one_page(tmp_path, capsys):
    code, out, _ = command(
        capsys, "sheet", "-o", tmp_path, "--paper", "letter", "--style", "zine", "--no-tables"
    )
    reader = PdfReader(out.strip())
    assert (code, len(reader.pages), round(reader.pages[0].mediabox.width)) == (0, 1, 612)
    assert not reader.get_fields()
    assert command(capsys, "sheet", "-o", tmp_path, "--paper", "a9")[0] == 2


def test_a_fillable_sheet_has_fields_that_hold_the_lists_and_take_typing(tmp_path, capsys):
    file = tmp_path / "mill.yaml"
    file.write_text('title: The Mill\nseed: 1\nrooms: 3\nlocations: [Loft (U), "<b> & \\"pit\\"", Complete]')
    code, out, _ = command(capsys, "sheet", file, "-o", tmp_path, "--fillable")
    assert (code, out.strip()) == (0, str(tmp_path / "mill-sheet.pdf"))
    writer = PdfWriter(clone_from=out.strip())
    fields = writer.get_form_text_fields()
    assert len(fields) == 1 + 3 * 21
    assert "Supersize" in " ".join(page_texts(out.strip())[1:])
    assert [fields[name] for name in ("region", "locations-1", "locations-2")] == [
        "The Mill",
        "Loft (U)",
        "<b> & “pit”",
    ]
    writer.update_page_form_field_values(writer.pages[0], {"objects-20": "A key", "objects-points": "3"})
    writer.write(tmp_path / "typed.pdf")
    assert PdfReader(tmp_path / "typed.pdf").get_form_text_fields()["objects-20"] == "A key"


def test_lists_too_long_for_a_page_run_on_with_a_warning(tmp_path, capsys):
    file = tmp_path / "long.yaml"
    file.write_text(f"seed: 1\nrooms: 1\nobjects: {[f'Thing {n}' for n in range(60)]}")
    code, out, err = command(capsys, "sheet", file, "-o", tmp_path, "--no-tables")
    assert code == 0 and "too long for one page" in err
    assert "Thing 59" in squeezed(" ".join(page_texts(out.strip())))


@pytest.mark.parametrize(
    ("system", "rules"),
    [
        ("crafter", ["upper number is the last", "Writing your own lists", "Playing with no referee"]),
        (
            "ages",
            ["adds a new cult house", "every burnt cult house is rebuilt", "the followers pay the rest"],
        ),
    ],
)
def test_a_kit_gives_the_rules_that_play_needs(system, rules, tmp_path):
    words = words_in(html_of(rolled(f"system: {system}"), tmp_path, edition="kit"))
    assert [rule for rule in rules if rule not in words] == []


def test_roster_steps_start_with_a_capital(tmp_path):
    adventure = rolled(ROSTERS.replace("Leeches", "leeches").replace("A silt bank", "a silt bank"))
    assert adventure.regions[0].rosters[0].rows[3].steps[0].text.startswith("**Leeches**")
    assert "A silt bank. Empty" in words_in(html_of(adventure, tmp_path))


def test_a_blank_sheet_brings_the_special_table_and_the_oracle(tmp_path, capsys):
    _, out, err = command(capsys, "sheet", "-o", tmp_path)
    text = " ".join(page_texts(out.strip()))
    assert not err and "Common Ground" in text and "8+" in text and len(re.findall(r"\b100 [a-z]", text)) >= 4


@pytest.mark.parametrize("paper", ["a5", "half-letter"])
def test_the_paper_holds_a_whole_level_and_the_journal_every_scene(tmp_path, paper):
    html = html_of(rolled("system: d12\nrooms: 3-30"), tmp_path, edition="kit", paper=paper)
    squares, *journal = re.findall(r'<section class="kit-paper">.*?</section>', html, re.DOTALL)
    columns, rows = (len(re.findall(rf"M[\d. ]+{way}", squares)) - 1 for way in "vh")
    assert columns >= 35 and rows >= 50
    assert sum(page.count("M0 ") - 1 for page in journal) >= 30


def test_a_roster_that_only_records_the_rolling_follows_the_key(tmp_path):
    def order(html):
        return re.findall(r'id="(?:table-main-(?=people|places|things)|(?=key-|map-main))([a-z]+)', html)

    people = "rosters: {people: [Rats, Bandits]}"
    html = html_of(rolled(f"site: keep\nsystem: nodes\nrooms: 12\n{people}"), tmp_path)
    assert order(html) == ["things", "people", "map", "key", "places"]
    booklet = words_in(html)
    assert (booklet.count("✪ Villain’s lair"), "✪ Occupied" in booklet) == (1, True)
    assert "circle, there is nothing" not in booklet
    live = html_of(rolled(ROSTERS + "    live: true"), tmp_path)
    assert order(live).index("places") < order(live).index("key")
    assert words_in(live).count("circle, there is nothing") == 1
