import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from delvepress.adventure.model import Adventure, Region
from delvepress.adventure.places import Link, Room
from delvepress.adventure.store import dump_adventure, open_file, parse_file, save_adventure, to_data
from delvepress.problems import DelvepressError
from delvepress.source.definition import Definition

PIECES = [*"[]{}:,#&*!|>-'\"\t\n\\%?\xa0 1a\u2028\ufdd0", ": ", " #4", "null", "- ", "no", "word " * 25, "é"]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.text(st.characters(max_codepoint=0x2100)) | st.lists(st.sampled_from(PIECES), max_size=8).map("".join)
)
def test_any_text_reads_back(text):
    room = Room(id="a", label="1", glance=text, details=[text], tags=[text])
    region = Region(id="r", rooms=[room], links=[Link(from_="a", to="a", text=text)])
    adventure = Adventure(title=text, regions=[region], recipe={"names": {"k" + text: text}})
    saved = dump_adventure(adventure)
    assert parse_file(saved).model_dump() == adventure.model_dump()
    plain = YAML(typ="safe", pure=True).load(saved)
    assert (plain["title"], plain["regions"][0]["rooms"][0]["tags"]) == (text, [text])


def test_a_hand_written_adventure_is_completed():
    adventure = parse_file("title: T\nrooms:\n  - name: Great Hall\n    details: <2d6> rats\n  - {label: 1}")
    assert [(room.id, room.label) for room in adventure.regions[0].rooms] == [
        ("great-hall", "2"),
        ("room", "1"),
    ]
    assert "4:14: warning: “<2d6>” is not rolled" in str(adventure.report.warnings[0])
    assert isinstance(parse_file("format_version: 1\nregions: [{rooms: 4}]"), Definition)


def test_json_has_the_fixed_fields_and_reads_back():
    adventure = parse_file("regions: [{rooms: [{id: a}], links: [{from: a, to: a}], log: [{table: A}]}]")
    region = to_data(adventure)["regions"][0]
    assert region["links"] == [{"from": "a", "to": "a", "kind": "door", "secret": False, "lock": None}]
    assert {"details", "rect", "holds", "goal", "pinned", "level"} <= set(region["rooms"][0])
    assert parse_file(json.dumps(to_data(adventure))).model_dump() == adventure.model_dump()


def test_files_come_along_to_another_folder(tmp_path):
    (tmp_path / "art").mkdir()
    for name, text in {"art/a.png": "a", "art/b.png": "b", "art/c.md": "![](b.png)", "other.png": ""}.items():
        (tmp_path / name).write_text(text)
    adventure = parse_file("book: {contents: [art/c.md]}\nrooms: [{id: a, image: art/a.png}]", tmp_path)
    save_adventure(adventure, tmp_path / "out/x.yaml")
    assert sorted(path.name for path in (tmp_path / "out").rglob("*.*")) == [
        "a.png",
        "b.png",
        "c.md",
        "x.yaml",
    ]
    assert open_file(tmp_path / "out/x.yaml").regions[0].rooms[0].image == "art/a.png"
    (tmp_path / "out/art/a.png").write_text("mine")
    with pytest.raises(DelvepressError, match="is there already"):
        save_adventure(adventure, tmp_path / "out/y.yaml")
