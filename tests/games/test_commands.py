"""The game in books, exports, rerolls and live play."""

import html
import json
import re

import pytest
from PIL import Image

import delvepress
from checks.fights import check_fights
from delvepress import terms
from tests.helpers import command, piped

DEFINITION = """\
seed: 2
rooms: 7
encounters: {add: [{name: Goblin boss, required: true}]}
creatures: {Goblin boss: {image: boss.png}}
"""
ATTRIBUTION = "This work includes material from the System Reference Document 5.2"


@pytest.fixture
def file(tmp_path):
    Image.new("RGB", (600, 600)).save(tmp_path / "boss.png")
    (tmp_path / "a.yaml").write_text(DEFINITION)
    return tmp_path / "a.yaml"


def words_in(page):
    return " ".join(html.unescape(re.sub(r"(?s)<style.*?</style>|<[^>]+>", " ", page)).split())


def test_a_book_for_each_game(file, capsys):
    flags = ("--game", "5e,cairn", "--party-level", "3", "--format", "html", "--strict")
    assert command(capsys, "build", file, "-o", file.parent, *flags)[0] == 0
    page = (file.parent / "a-5e.html").read_text()
    fifth, cairn = words_in(page), words_in((file.parent / "a-cairn.html").read_text())
    assert "5e, for four characters of level 3" in fifth and "Cairn, for four characters" in cairn
    assert re.search(r"AC\xa0\d+, HP\xa0\d", page), "a line must not break between a label and its number"
    assert "STR 10 (+0) DEX 15 (+2)" in fifth and 'alt="Goblin boss"' in page
    assert ATTRIBUTION in fifth and ATTRIBUTION in cairn and "CR " not in cairn
    wandering = words_in(re.search(r'(?s)id="table-main-wandering".*?</table>', page)[0])
    assert wandering.count(" XP)") == 6
    earned = sum(
        map(
            int,
            re.findall(
                r'"xp": (\d+)', command(capsys, "assemble", file, "--json", "--game", "5e", *flags[2:4])[1]
            ),
        )
    )
    assert earned and f"Experience {earned:,} XP" in fifth


def test_an_export_has_the_stats_and_the_attribution(file, capsys):
    assert command(capsys, "export", file, "--to", "foundry", "--game", "bx", "-o", file.parent)[0] == 0
    journal = (file.parent / "a-journal.json").read_text()
    table = json.loads((file.parent / "a-table-main-wandering.json").read_text())
    assert "<b>THAC0</b>" in journal and ATTRIBUTION in journal
    assert all("THAC0" in result["description"] for result in table["results"])


def test_a_saved_adventure_keeps_its_game_and_rerolls_in_it(file, capsys):
    saved = file.with_name("saved.yaml")
    command(capsys, "assemble", file, "-o", saved, "--game", "5e", "--party-level", "8")
    code, _, said = command(capsys, "check", saved, "--game", "cairn")
    assert code == 2 and "was rolled for 5e, for a party of 4 at level 8" in said
    assert command(capsys, "check", saved, "--game", "5e")[0] == 0
    before = len(delvepress.load(saved).regions[0].creatures)
    for seed in "12345":  # A reroll may bring only creatures that are already listed.
        assert command(capsys, "reroll", saved, "2", "3", "4", "--only", "creature", "--seed", seed)[0] == 0
        adventure = delvepress.load(saved)
        creatures = adventure.regions[0].creatures
        if len(creatures) > before:
            break
    assert len(creatures) > before and all("CR" in creature.stats for creature in creatures)
    assert check_fights(adventure) and not terms.TERM.search(adventure.regions[0].model_dump_json())


def test_live_play_is_in_the_game(file, capsys, monkeypatch):
    lines = ["next"] * 6 + ["roll <save dodge>", "finish"]
    code, shown, _ = piped(capsys, monkeypatch, lines, file, "--game", "shadowdark", "--party-level", "2")
    assert code == 0 and "ATK" in shown and "DC 12 DEX check" in shown and not terms.TERM.search(shown)
    played = delvepress.load(file.with_name("a.play.yaml"))
    assert played.game == "shadowdark" and played.play and check_fights(played)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (("--game", "carin"), "--game: there is no game “carin”"),
        (("--game", "bx", "--party-level", "15"), "--party-level: there is no level 15 in B/X"),
        (("--party-size", "0"), "--party-size: "),
    ],
)
def test_a_wrong_flag_is_named(capsys, flags, said):
    code, _, error = command(capsys, "check", *flags)
    assert code == 2 and said in error
