"""Where a stat line may end a line of print."""

import re

import pytest

from delvepress.adventure.stat_lines import stat_block, stat_line
from tests.helpers import rolled

PARTED = re.compile(
    r"\b(AC|HP|HD|CR|THAC0|MV|ML|XP|LV|Ch|Speed|Move)\** [\d+−]|\d (HP|XP|STR|WIL|Armor|ft|\[)"
)


@pytest.mark.parametrize("game", ["none", "5e", "bx", "shadowdark", "cairn"])
def test_no_label_is_parted_from_its_number(game):
    adventure = rolled(f"site: tomb\nrooms: 6\ngame: {game}")
    assert adventure.regions[0].creatures
    for creature in adventure.regions[0].creatures:
        line = stat_line("", creature.stats, name="", wants="", special="", forms=adventure.forms)
        cells = [cell for row in stat_block("", creature.stats, adventure.forms) for cell in row]
        assert [it for it in (line, *cells) if PARTED.search(it)] == []
        assert max(map(len, line.split(" "))) < 28


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("AC {AC} HP {HP}", "AC~13 HP~6"),
        ("{name}: AC: {AC}, {HP} hits", "Rat: AC:~13, 6~hits"),
        ("{AC} Armour {HP} HP", "13~Armour 6~HP"),
    ],
)
def test_an_authors_own_line_keeps_its_labels_too(template, expected):
    line = stat_line(template, {"AC": "13", "HP": "6"}, name="Rat", wants="", special="")
    assert line.replace("\u00a0", "~") == expected
