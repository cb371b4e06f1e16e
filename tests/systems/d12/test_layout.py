import re
from collections import Counter

import pytest

from checks.d12 import assert_finished, context_for, diagonal_steps, laid_out
from delvepress.adventure.exits import Ways
from delvepress.files import data_path
from delvepress.problems import DelvepressError
from delvepress.systems.d12.layout import lay_out
from delvepress.systems.d12.printed import printed_tables
from tests.helpers import rolled


def test_the_worked_example():
    adventure = rolled("system: d12\nrooms: 3", rolls="7,4,4,1,8, 3,5,6, 9")
    region = adventure.regions[0]
    assert [(entry.table, entry.roll, entry.modifier, entry.result) for entry in region.log[:9]] == [
        ("A", 7, 0, "40 ft"),
        ("A", 4, 0, "30 ft"),
        ("B", 4, 1, "2"),
        ("B.1", 1, 0, "north"),
        ("B.1", 8, 0, "east"),
        ("C", 3, 0, "corridor"),
        ("A", 5, 0, "30 ft"),
        ("D", 6, 0, "T junction"),
        ("C", 9, 0, "room"),
    ]
    first, entrance = region.rooms[0], region.openings[0]
    assert first.rect[2:] == (3, 4)
    assert (entrance.at, entrance.kind, entrance.climb) == (first.id, "stairs", "up")
    exits = [(way.direction, way.leads == "outside") for way in Ways(adventure).exits(first.id)]
    assert {("north", False), ("east", False), ("south", True)} <= set(exits)


@pytest.mark.parametrize("angles", [False, True])
@pytest.mark.parametrize("options", ["edition: revised", "edition: original\nexits: relative"])
@pytest.mark.parametrize(("rooms", "levels"), [(1, 1), (2, 2), (5, 1), (15, 1), (15, 15), (16, 7), (40, 3)])
def test_maps_are_sound_and_exact(rooms, levels, options, angles):
    for seed in range(6):
        region = laid_out(f"rooms: {rooms}\nlevels: {levels}\nangles: {angles}\n{options}", seed)
        assert_finished(region, rooms, levels)
        shares = Counter(room.level for room in region.rooms).values()
        assert min(shares) >= rooms // levels * 4 // 5
        assert {entry.table for entry in region.log} <= {"A", "B", "B.1", "C", "D", "E", "ruling"}
        assert angles or not diagonal_steps(region)


def test_a_large_map_has_diagonals_secret_doors_and_a_few_dead_ends():
    region = laid_out("rooms: 150\nangles: true")
    assert_finished(region, 150, 1)
    assert diagonal_steps(region)
    assert any(link.secret for link in region.links)
    ways = Counter(end for link in region.links for end in (link.from_, link.to))
    ways.update(opening.at for opening in region.openings)
    assert 1 <= sum(ways[corridor.id] == 1 for corridor in region.corridors) <= 150 // 8 + 5
    assert any("trimmed" in entry.result for entry in region.log)


@pytest.mark.parametrize(
    "rules",
    [
        "A: [10 ft]",
        "A: [300 ft]",
        "B: [none]",
        "B: [12]\n  B.1: [south]",
        "C: [room]",
        "C: {1: room, 2-100: stairs}",
        "C: {1: room, 2-100: roll again}\n  C.again: [C at -1]",
        "C.room: [corridor]\n  D: [crossroads]",
        "D: [left]\n  E: [135]",
        "D: [dead end]\n  secret: [secret door]",
    ],
)
def test_lopsided_tables_still_give_a_finished_map(rules):
    for seed in range(1 if "300" in rules else 3):
        assert_finished(laid_out(f"rooms: 16\nlevels: 2\nangles: true\nrules:\n  {rules}", seed), 16, 2)


def test_a_replaced_table_is_rolled_and_printed_on_its_own_dice():
    text = "rooms: 4\nrules:\n  a: {dice: 2d6, 2-7: 20', 8-12: 7 squares}"
    lengths = [entry for entry in laid_out(text).log if entry.table == "A"]
    assert {(entry.roll > 7, entry.result) for entry in lengths} == {(False, "20 ft"), (True, "70 ft")}
    table = printed_tables(context_for(text))[0]
    assert (table.dice, table.rows) == ("2d6", {"2–7": ["20 ft"], "8–12": ["70 ft"]})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rooms: 2\nlevels: 3", r"yaml:3:.*2 rooms cannot fill 3 levels"),
        (
            "rules:\n  A:\n    1-3: 20 ft\n    4-6: 25 ft",
            r"yaml:5:.*table A cannot give “25 ft”.*\n.*tens of feet",
        ),
        ("rules:\n  B: [1, many]\n  D: [door, pit]", r"(?s)yaml:3:.*“many”.*yaml:4:.*“pit”"),
        ("rules:\n  F: [room]", r"yaml:3:.*no table called “F”"),
        ("rules:\n  C: [corridor, stairs]", r"yaml:3:.*never gives a room"),
    ],
)
def test_faults_are_reported_at_their_lines(text, message):
    with pytest.raises(DelvepressError, match=message):
        rolled(f"system: d12\n{text}")


def test_overlapping_ranges_always_leave_a_room_for_each_level():
    for seed in range(20):
        region = laid_out("rooms: 2-5\nlevels: 3-6", seed)
        levels = max(room.level for room in region.rooms)
        assert 3 <= levels <= len(region.rooms) <= 5
        assert_finished(region, len(region.rooms), levels)


def test_a_region_that_leads_on_has_stairs_down():
    for seed in range(10):
        context = context_for("rooms: 3", seed)
        context.spec.leads_to = "crypt"
        region = lay_out(context)
        assert any(opening.climb == "down" for opening in region.openings)
        assert_finished(region, 3, 1)


@pytest.mark.parametrize(
    ("place", "seed"), [("site: none", 0), ("site: mine\noccupants: bandits\ntrouble: ritual", 1)]
)
def test_editing_a_list_never_moves_a_room(place, seed):
    def rooms(extra):
        region = rolled(f"{place}\nsystem: d12\nrooms: 16\nlevels: 2\nangles: true\n{extra}", seed).regions[0]
        return [(room.id, room.level, room.rect) for room in region.rooms]

    edited = "locations: [Expected, Well (U), Special, Special]\nencounters: [Rats, Special]"
    assert rooms("") == rooms(edited) == rooms("stock: [lists, cards]")


@pytest.mark.parametrize("edition", ["revised", "original"])
def test_the_kit_has_every_table_that_it_mentions_and_no_other(edition):
    tables = printed_tables(context_for(f"edition: {edition}"))
    text = data_path("content", "systems", "d12", "procedure.md").read_text(encoding="utf-8")
    text += " ".join(cell for table in tables for row in table.rows.values() for cell in row)
    assert set(re.findall(r"<@([^>]+)>", text)) == {table.id for table in tables}
