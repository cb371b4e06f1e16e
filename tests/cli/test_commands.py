"""new, check, assemble, ask and roll."""

import json
import subprocess
import sys

import pytest

from delvepress.files import data_path
from delvepress.source.themes import theme_names
from tests.helpers import command


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("system", "theme"),
    [
        *((system, "dungeon") for system in ("d12", "cards", "nodes", "ages")),
        *(("crafter", t) for t in theme_names()),
    ],
)
def test_every_starter_checks_clean(capsys, system, theme):
    assert command(capsys, "new", "x.yaml", "--system", system, "--theme", theme)[0] == 0
    assert command(capsys, "check", "x.yaml") == (0, "", "x.yaml: no problems\n")
    assert json.loads(command(capsys, "assemble", "x.yaml", "--json")[1])["regions"][0]["system"] == system


@pytest.mark.parametrize(
    "example", sorted(data_path("content", "examples").glob("*.yaml")), ids=lambda path: path.stem
)
def test_every_example_checks_clean(capsys, example):
    assert command(capsys, "check", example, "--strict")[0] == 0


def test_nothing_is_overwritten_unasked(capsys, tmp_path):
    (tmp_path / "mine.yaml").write_text("precious")
    assert command(capsys, "new", "mine.yaml")[0] == 1
    assert command(capsys, "assemble", "--rooms", 3, "-o", "mine.yaml")[0] == 1
    assert (tmp_path / "mine.yaml").read_text() == "precious"
    assert command(capsys, "assemble", "--rooms", 3, "-o", "mine.yaml", "--force")[0] == 0
    assert (tmp_path / "mine.yaml").read_text().startswith("format_version: 1")


def test_a_chosen_seed_is_printed_and_gives_the_same_again(capsys):
    _, first, said = command(capsys, "assemble", "--theme", "manor", "--json")
    seed = json.loads(first)["seed"]
    assert f"--seed {seed}" in said
    again = command(capsys, "assemble", "--theme", "manor", "--json", "--seed", seed)[1]
    assert json.loads(again)["regions"] == json.loads(first)["regions"]


def test_a_saved_adventure_reads_back_the_same(capsys):
    flags = ("--system", "d12", "--levels", 2, "--rooms", 12, "--seed", "a phrase")
    command(capsys, "assemble", *flags, "-o", "saved.yaml")
    assert command(capsys, "assemble", "saved.yaml", "--json") == command(
        capsys, "assemble", *flags, "--json"
    )


def test_flags_override_the_file(capsys, tmp_path):
    (tmp_path / "x.yaml").write_text("seed: 1\nregions: [{rooms: 30, system: d12}]")
    data = json.loads(
        command(capsys, "assemble", "x.yaml", "--json", "--rooms", 4, "--system", "cards", "--seed", 9)[1]
    )
    assert (data["seed"], data["regions"][0]["system"], len(data["regions"][0]["rooms"])) == ("9", "cards", 4)


def test_all_faults_in_a_file_come_at_once(capsys, tmp_path):
    (tmp_path / "x.yaml").write_text("rooms: lots\nencouters: [Rats]\n")
    code, out, err = command(capsys, "check", "x.yaml")
    assert (code, out) == (1, "")
    assert [line.split(" ")[0] for line in err.splitlines() if line[0] != " "] == [
        "x.yaml:1:8:",
        "x.yaml:2:1:",
    ]


def test_check_finds_what_printing_would(capsys, tmp_path):
    (tmp_path / "x.yaml").write_text(
        "rooms: 2\nintro: 龍\nimage: lost.png\nbook: {contents: [gone.md, regions]}"
    )
    code, _, err = command(capsys, "check", "x.yaml")
    assert code == 1
    assert [line[:9] for line in err.splitlines() if line[0] != " "] == [
        "x.yaml:2:",
        "x.yaml:3:",
        "x.yaml:4:",
    ]
    assert [path.name for path in tmp_path.iterdir()] == ["x.yaml"]


@pytest.mark.parametrize(
    "call",
    [
        "assemble",
        "assemble --rooms lots",
        "assemble --system d13",
        "assemble --theme nowhere",
        "assemble --rooms 3 --rolls 9",
        "new --system d13",
        "roll 2000d6",
        "roll nothing",
        "ask --odds certain",
    ],
)
def test_a_wrong_call_exits_2(capsys, call):
    code, out, err = command(capsys, *call.split())
    assert (code, out) == (2, "")
    assert err


def test_ask(capsys, tmp_path):
    assert command(capsys, "ask", "likely", "--rolls", 4)[1].startswith("Yes")
    assert command(capsys, "ask", "Is it locked?", "--rolls", 5)[1].startswith("No")
    assert command(capsys, "ask", "--odds", "unlikely", "--rolls", 7)[1].startswith("No")
    (tmp_path / "x.yaml").write_text(
        "odds_die: 100\nodds: {no way: 95}\noracle: {verbs: [eat], subjects: [hats]}"
    )
    assert command(capsys, "ask", "no way", "-f", "x.yaml", "--rolls", 95)[1].startswith("Yes")
    assert command(capsys, "ask", "action", "-f", "x.yaml")[1] == "Eat hats\n"
    assert len(command(capsys, "ask", "describe")[1].split()) == 2


def test_roll(capsys, tmp_path):
    (tmp_path / "x.yaml").write_text("tables:\n  loot: {1-3: <2d6> gp, 4-6: a pearl}")
    assert command(capsys, "roll", "2d6+1", "--rolls", "3,4")[1] == "8\n"
    assert command(capsys, "roll", "x.yaml", "loot", "--rolls", "2,3,4")[1] == "7 gp\n"
    assert command(capsys, "roll", "special", "--rolls", "73")[1] == "Going Deeper\n"
    assert len(set(command(capsys, "roll", "person", "--theme", "manor", "-n", 20)[1].splitlines())) == 20


def test_commands_that_make_no_pdf_do_not_import_weasyprint():
    call = [sys.executable, "-X", "importtime", "-m", "delvepress", "check", "--theme", "dungeon"]
    imported = subprocess.run(call, capture_output=True, text=True, check=True).stderr
    assert "pydantic" in imported
    assert "weasyprint" not in imported
