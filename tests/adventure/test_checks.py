"""Exits and checks, on an adventure written by hand."""

import pytest

import delvepress
from delvepress.adventure.exits import Ways

TOWER = """\
format_version: 1
title: Tower
regions:
  - id: tower
    keys: [{id: brass, name: Brass key}]
    rooms:
      - {id: hall, name: Hall, rect: [0, 0, 3, 3], holds: [brass]}
      - {id: den, name: Den, rect: [0, -4, 3, 2], details: [See <@hall>.]}
      - {id: vault, name: Vault, rect: [0, 0, 2, 2], level: 2, goal: true}
      - {id: cell, name: Cell, rect: [6, 0, 2, 2]}
    corridors: [{id: c, path: [[3, 1], [5, 1]]}]
    openings: [{at: hall, path: [[1, 2], [1, 3]]}]
    links:
      - {from: hall, to: den, path: [[1, 0], [1, -3]]}
      - {from: hall, to: vault, kind: stairs, lock: brass, path: [[0, 0]]}
      - {from: hall, to: c, path: [[2, 1], [3, 1]]}
      - {from: c, to: cell, secret: true, path: [[5, 1], [6, 1]]}
"""


@pytest.fixture
def edited(tmp_path):
    def load(old="", new=""):
        assert old in TOWER
        (tmp_path / "tower.yaml").write_text(TOWER.replace(old, new, 1))
        return delvepress.load(tmp_path / "tower.yaml")

    return load


def test_exits_are_worked_out_from_the_geometry(edited):
    ways = Ways(edited())

    def exits(room):
        return [
            (way.direction, way.leads, [(t.room.id, t.secret) for t in way.targets])
            for way in ways.exits(room)
        ]

    assert exits("hall") == [
        ("north", "room", [("den", False)]),
        ("east", "passage", [("cell", True)]),
        ("south", "outside", []),
        ("down", "room", [("vault", False)]),
    ]
    assert exits("den") == [("south", "room", [("hall", False)])]
    (stairs,) = ways.exits("vault")
    assert (stairs.direction, stairs.key.name, stairs.key_room.id) == ("up", "Brass key", "hall")


def test_a_sound_adventure_has_no_problems(edited):
    assert not edited().report.problems


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("to: den", "to: dem", ":14:26: there is no room with the id “dem”\n  Did you mean “den”?"),
        ("<@hall>", "<@hal>", "<@hal> points at nothing"),
        ("id: cell", "id: den", ":10:14: the id “den” is used twice"),
    ],
)
def test_dangling_references_are_errors(edited, old, new, error):
    with pytest.raises(delvepress.DelvepressError) as raised:
        edited(old, new)
    assert error in str(raised.value)


@pytest.mark.parametrize(
    ("old", "new", "line", "warning"),
    [
        (", holds: [brass]", "", 15, "no room holds the key"),
        ("      - {from: hall, to: den, path: [[1, 0], [1, -3]]}\n", "", 8, "(Den) cannot be reached"),
        ("lock: brass", "secret: true", 9, "without finding a secret door"),
    ],
)
def test_what_a_party_cannot_reach_is_warned_of(edited, old, new, line, warning):
    first = edited(old, new).report.warnings[0]
    assert warning in first.message
    assert first.position.line == line


def test_a_key_behind_its_own_lock_is_found_out(tmp_path):
    text = TOWER.replace(", holds: [brass]", "").replace("goal: true", "holds: [brass]")
    (tmp_path / "tower.yaml").write_text(text)
    (warning,) = delvepress.load(tmp_path / "tower.yaml").report.warnings
    assert "(Vault) cannot be reached" in warning.message
