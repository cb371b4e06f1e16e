"""Crafter regions, from a definition to keyed rooms."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import delvepress
from checks.guarantees import steps_from_entrance
from checks.soundness import assert_sound, loops_in
from delvepress import DelvepressError
from tests.helpers import rolled, words_of

EXAMPLE = """
    locations: [Expected, Expected, Pump room (U), Gallery, Special, Sump, Complete]
    encounters: [None, Rats, None, Foreman (U), Rats, Special]
    objects: [None, None, Lamp, Ledger (U)]
"""
ROLLS = "3,1,6, 3,40,2,3,3,3, 2,73,4,3, 1,2,1"
PLAIN = "quest: none\nencounters: [None]\nobjects: [None]\n"


def test_the_worked_example_replays_roll_for_roll():
    adventure = rolled(EXAMPLE, rolls=ROLLS)
    region = adventure.regions[0]
    rule_rolls = [e for e in region.log if e.table in ("locations", "encounters", "objects", "special")]
    assert [(e.table[0], e.roll, e.modifier, e.result) for e in rule_rolls] == [
        ("l", 3, 0, "Pump room"), ("e", 1, 0, "None"), ("o", 6, 0, "Expected"),
        ("l", 3, 1, "Special"), ("s", 40, 0, "Multi-Element"), ("l", 2, 1, "Gallery"), ("l", 3, 1, "Special"),
        ("e", 3, 1, "Foreman"), ("o", 3, 0, "Lamp"),
        ("l", 2, 2, "Special"), ("s", 73, 0, "Going Deeper"), ("e", 4, 2, "Expected"), ("o", 3, 1, "Ledger"),
        ("l", 1, 5, "Complete"), ("e", 2, 0, "Rats"), ("o", 1, 2, "Lamp"),
    ]  # fmt: skip
    assert [room.name for room in region.rooms[:2]] == ["Pump room", "Gallery"]
    assert len(region.rooms) == 4
    for room, names in zip(
        region.rooms[1:], [("Foreman", "Lamp"), ("Ledger",), ("Rats", "Lamp")], strict=True
    ):
        assert all(f"**{name}**" in words_of(room) for name in names)
    sheet = region.sheet
    assert [sheet.locations.points, sheet.encounters.points, sheet.objects.points] == [6, 1, 3]
    assert [entry.name for entry in sheet.locations.entries if entry.crossed] == ["Pump room"]
    assert not adventure.report.problems


def special(rolls, rooms=1, more=""):
    """A region whose last scene rolls Special and then `rolls`."""
    before = "".join("1,6,6," for _ in range(rooms - 1))
    listed = ["Hall"] * (rooms - 1) + ["Special", "Sump", "Expected"]
    return rolled(f"{PLAIN}{more}rooms: {rooms}\nlocations: {listed}", rolls=f"{before}1,{rolls}").regions[0]


@pytest.mark.parametrize(("roll", "kind"), [(3, "supersize"), (8, "barely-there"), (28, "bad"), (33, "good")])
def test_a_modifier_changes_what_the_reader_is_told(roll, kind):
    (room,) = special(f"{roll},2").rooms
    assert room.name == "Sump"
    assert kind in [detail.kind for detail in room.details]


def test_supersize_makes_a_larger_room_than_barely_there():
    large, small = (special(f"{roll},2").rooms[0].rect for roll in (3, 8))
    assert large[2] * large[3] > small[2] * small[3]


@pytest.mark.parametrize("roll", [20, 90])
def test_a_random_location_is_a_real_place_with_its_word_pair(roll):
    region = special(roll)
    assert len(region.rooms[0].prompt.split()) == 2
    assert region.rooms[0].name.lower() != region.rooms[0].prompt
    assert [entry.added for entry in region.sheet.locations.entries][3:] == [True] * (roll == 20)


@pytest.mark.parametrize("more", ["", "map: flowchart\n"])
def test_exit_here_adds_a_way_out(more):
    region = special(55, rooms=3, more=more)
    assert [way.at for way in region.openings if way.leads == "outside"] == ["main-1", "main-3"]


@pytest.mark.parametrize("more", ["", "map: flowchart\n"])
def test_a_chain_has_only_its_own_links_and_those_of_return(more):
    region = special(65, rooms=3, more=f"{more}connections: chain\n")
    assert {frozenset((link.from_[-1], link.to[-1])) for link in region.links} == set(
        map(frozenset, ["12", "23", "13"])
    )


def test_return_with_nowhere_to_go_is_just_expected():
    assert len(special(65, rooms=2).links) == 1


def test_a_users_theme_may_dress_a_bare_entry(tmp_path):
    dressing = (
        "{locations: [{glance: One.}, {glance: Two.}], doing: [humming], objects: [Sticky.], stats: {HD: 1}}"
    )
    (tmp_path / "own.yaml").write_text(f"{{extends: dungeon, dressing: {dressing}}}")
    lists = f"locations: {['Zorb'] * 9}, encounters: [Snarks], objects: [Widget]"
    (tmp_path / "a.yaml").write_text(f"{{theme: own.yaml, rooms: 2, quest: none, {lists}}}")
    (region,) = delvepress.assemble(delvepress.load(tmp_path / "a.yaml"), 1).regions
    assert [room.name for room in region.rooms] == ["Zorb", "Zorb 2"]
    assert {room.glance.split()[0] for room in region.rooms} == {"One.", "Two."}
    assert "humming" in words_of(region.rooms[0]) and "Sticky." in words_of(region.rooms[0])
    assert next(creature for creature in region.creatures if creature.name == "Snarks").stats == {"HD": "1"}


@pytest.mark.parametrize("seed", range(4))
def test_an_added_entry_displaces_the_sites_of_that_name(seed):
    listed = "Lamp room"
    entry = f"{{name: {listed}, glance: Black water., unique: true, required: true}}"
    text = f"site: mine\nrooms: 12\nlocations: {{add: [{entry}]}}"
    (room,) = [room for room in rolled(text, seed).regions[0].rooms if listed in room.name]
    assert room.glance.startswith("Black water.")


def test_expected_comes_from_the_authors_table_first():
    text = f"{PLAIN}rooms: 5\nlocations: [Expected]\nexpected: {{locations: [Glade, Ford, Thicket]}}"
    names = [room.name for room in rolled(text).regions[0].rooms]
    assert sorted(names[:3]) == ["Ford", "Glade", "Thicket"]
    assert len(set(names)) == 5


def test_a_list_whose_complete_can_be_lost_is_warned_of():
    listed = ["Expected"] * 6 + ["Complete"] + ["Expected"] * 13
    (warning,) = rolled(f"theme: dungeon\nlocations: {listed}").report.warnings
    assert warning.position.line == 2
    assert "entry 12 or later" in warning.hint
    assert not rolled(f"rooms: 9\nlocations: {listed}").report.warnings


def test_a_required_location_gets_a_scene_of_its_own_unless_the_size_is_fixed():
    text = PLAIN + "locations: [Expected, Complete, Expected, {name: Zorb, required: true}]\n"
    assert [room.name for room in rolled(text, rolls="1,6,6,1,6,6").regions[0].rooms][2:] == ["Zorb"]
    fixed = rolled(text + "rooms: 2", rolls="1,6,6,1,6,6").regions[0]
    assert [room.name for room in fixed.rooms][1:] == ["Zorb"]
    assert any("Zorb is required" in entry.result for entry in fixed.log)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    st.integers(0, 10**6),
    st.integers(1, 25),
    st.sampled_from(["crafter", "d12", "cards"]),
    st.sampled_from(["dungeon", "manor"]),
)
def test_rooms_connect_uniques_come_once_and_required_things_come(seed, rooms, system, theme):
    text = f"""
        theme: {theme}
        system: {system}
        rooms: {rooms}
        locations: [Expected, Zorb (U), Special, Special, Random, Expected, {{name: Quux, required: true}}]
        encounters: [Snark (U), None, Special, Special, {{name: Boojum (U), required: true}}]
        objects: {{add: [{{name: Widget (U), required: true}}]}}
    """
    region = rolled(text, seed).regions[0]
    names = [detail.name for room in region.rooms for detail in room.details]
    places = " ".join(room.name.lower() for room in region.rooms)
    assert len(steps_from_entrance(region, with_keys=True)) == len(region.rooms) == rooms
    assert (names.count("Boojum"), names.count("Widget")) == (1, 1)
    assert names.count("Snark") <= 1
    assert places.count("zorb") <= 1 <= places.count("quux")
    assert_sound(region)


@pytest.mark.parametrize("more", ["", "map: flowchart"])
def test_branching_regions_have_loops(more):
    assert all(loops_in(rolled(f"rooms: 15\n{more}", seed).regions[0]) for seed in range(8))


@pytest.mark.parametrize(
    ("trouble", "seed"), [("small-king", 913), ("sluice-warden", 914), ("tallow-abbess", 911)]
)
def test_no_loop_is_forced_into_a_locked_room_of_the_story(trouble, seed):
    region = rolled(f"trouble: {trouble}", seed).regions[0]
    locked = {link.to for link in region.links if link.lock}
    assert locked
    assert all(sum(id_ in (link.from_, link.to) for link in region.links) == 1 for id_ in locked)


@pytest.mark.parametrize("seed", range(4))
def test_a_manor_has_its_attic_above_and_its_cellar_below(seed):
    region = rolled(
        "theme: manor\nrooms: 20\nlocations: {add: [{name: Zorb, floor: attic, required: true}]}", seed
    ).regions[0]
    floors = [region.levels[level].lower() for level in sorted(region.levels)]
    assert "attic" in floors[0]
    assert floors[1:3] == ["first floor", "ground floor"] and floors[3:] in ([], ["cellars"])
    assert {room.level for room in region.rooms if "Zorb" in room.name} == {1}


def test_the_special_table_and_word_lists_can_be_replaced():
    text = PLAIN + "rooms: 1\nlocations: [Special]\nrules: {special: [Random Element]}\n"
    adventure = rolled(text + "oracle: {adverbs: [very], adjectives: [damp]}", rolls="1")
    assert adventure.regions[0].rooms[0].prompt == "very damp"
    assert next(table for table in adventure.tables if table.id == "adjectives").rows == {"1–4": ["damp"]}
    with pytest.raises(DelvepressError, match=r":1:\d+: “Explode” is not a result"):
        rolled("rules: {special: [Explode]}")


def test_an_added_place_that_comes_up_often_is_not_described_twice():
    text = "{site: mine, rooms: 20, locations: [Special, Special, Special], rules: {special: [Add Element]}}"
    rooms = rolled(text).regions[0].rooms
    added = [room for room in rooms if room.prompt and sum(o.prompt == room.prompt for o in rooms) > 1]
    assert len({room.glance.split(". ")[0] for room in added}) == len(added) > 1


def test_a_stairwell_is_put_only_where_the_map_has_stairs():
    for seed in range(4):
        region = rolled("theme: manor\nsystem: cards\nrooms: 40\nlevels: 3", seed).regions[0]
        ends = {end for link in region.links if link.kind == "stairs" for end in (link.from_, link.to)}
        assert {room.id for room in region.rooms if room.name in ("Back stairs", "Staircase hall")} <= ends
