"""Several regions, mixing of systems, and sameness."""

import os
import subprocess
import sys

import pytest

import delvepress
from delvepress.adventure.exits import Ways
from delvepress.adventure.store import dump_adventure
from delvepress.dice.stream import Stream
from delvepress.premise.catalogue import Catalogue
from delvepress.source.entries import Oddity
from delvepress.source.vocabulary import size_of
from delvepress.stock.space import Space
from delvepress.text.picker import Picker
from tests.helpers import rolled

NESTED = """
    rooms: 6
    tables: {smell: [tar]}
    locations:
      - Expected
      - name: The old shaft (U)
        required: true
        region:
          system: cards
          rooms: 4
          intro: It smells of <smell>.
          locations: {add: [{name: Deep, place: deep, unique: true, region: {rooms: 2}}]}
"""


def test_regions_nest_to_any_depth_and_are_listed_flat():
    adventure = rolled(NESTED)
    top, shaft, deep = adventure.regions
    assert [(r.name, r.system, len(r.rooms)) for r in (shaft, deep)] == [
        ("The old shaft", "cards", 4),
        ("Deep", "crafter", 2),
    ]
    assert (shaft.intro, shaft.situation) == ("It smells of tar.", None)
    ways = Ways(adventure)
    door = next(room for room in top.rooms if room.name == "The old shaft")
    assert shaft.rooms[0] in [target.room for way in ways.exits(door.id) for target in way.targets]
    assert door in [target.room for way in ways.exits(shaft.rooms[0].id) for target in way.targets]


def test_a_location_can_open_into_a_region_by_its_id():
    text = "rooms: 3\nregions:\n- {locations: [{name: Well, required: true, unique: true, region: %s}]}\n- {id: crypt}"
    assert "crypt-1" in [link.to for link in rolled(text % "crypt").regions[0].links]
    with pytest.raises(delvepress.DelvepressError, match=r"(?s):3:\d+: there is no other region.*“crypt”\?"):
        rolled(text % "cript")


@pytest.mark.parametrize(("regions", "at"), [("[%s}, {id: new}]", 0), ("[{id: new}, %s, seed: 1}]", 1)])
def test_adding_a_region_changes_no_room_of_an_earlier_one_or_of_one_with_a_seed(regions, at):
    crypt = "{id: crypt, system: cards, rooms: 12"
    assert (
        rolled(f"regions: [{crypt}}}]").regions[0].rooms
        == rolled(f"regions: {regions % crypt}").regions[at].rooms
    )


TWINS = "regions:\n- {id: upper, site: tomb, rooms: 12}\n- {id: lower, site: tomb, seed: 9, system: d12, rooms: 12%s}"


def openings(region):
    return {room.glance.split(". ")[0] for room in region.rooms}


def test_a_region_that_repeats_another_is_reported_with_the_cure():
    (warning,) = rolled(TWINS.replace("tomb", "tomb, trouble: curse") % "").report.warnings
    assert (warning.position.line, warning.hint) == (3, "Give lower `unlike: [upper]`.")


@pytest.mark.parametrize("seed", range(6))
def test_a_region_can_be_unlike_an_earlier_one(seed):
    adventure = rolled(TWINS % ", unlike: upper", seed)
    upper, lower = adventure.regions
    assert not adventure.report.problems
    assert not openings(upper) & openings(lower)
    assert upper.situation.was != lower.situation.was
    assert sum("Toll wyrm" in [beast.name for beast in region.creatures] for region in (upper, lower)) <= 1


def test_an_oddity_that_was_keyed_without_its_name_counts_as_said():
    oddity = Oddity(name="Stone sleeper", glance="A **statue** of <a child> has been tucked in.")
    assert Picker(Stream("1"), "A **statue** of a girl has been tucked in.").fresh([oddity]) is None
    assert Picker(Stream("1"), "A **statue** stands here.").fresh([oddity]) is oddity


def test_a_path_given_in_place_of_a_definition_is_told_to_load_it():
    with pytest.raises(TypeError, match=r"delvepress\.load"):
        delvepress.build("crypt.yaml")


@pytest.mark.parametrize(
    "rest", ["rooms: 3", "name: Hole", "regions: [{rooms: 3}, {rooms: 3}]", "system: ages"]
)
def test_the_cover_draws_on_tables(rest):
    adventure = rolled(f"title: Doors of <who>\nsubtitle: For <who>\ntables: {{who: [Ann]}}\n{rest}")
    assert (adventure.title, adventure.subtitle) == ("Doors of Ann", "For Ann")


def test_the_cover_keeps_the_first_regions_names():
    adventure = rolled(
        "title: Against <villain>\nregions: [{rooms: 3, quest: {villain: Mrs Grue}}, {rooms: 3}]"
    )
    assert adventure.title == "Against Mrs Grue"


def test_unlike_names_an_earlier_region():
    with pytest.raises(delvepress.DelvepressError, match="no earlier region with the id “uper”"):
        rolled(TWINS % ", unlike: uper")


def test_a_nested_region_does_not_repeat_its_parent():
    text = "rooms: 25\nlocations: {add: [{name: Pit, unique: true, required: true, region: {rooms: 25}}]}"
    for seed in range(3):
        parent, child = rolled(text, seed).regions
        assert not openings(parent) & openings(child)


@pytest.mark.parametrize("system", ["d12", "cards", "nodes\nmap: nodes"])
def test_editing_a_list_never_moves_a_room(system):
    place = "site: mine\noccupants: bandits\ntrouble: ritual"
    text = f"{place}\nsystem: {system}\nrooms: 20\nstock: [lists, cards]\n"
    plans = [
        [(room.id, room.rect, room.at, room.level) for room in rolled(text + lists).regions[0].rooms]
        for lists in ("", "locations: [Special, Zorb, Special]\nobjects: [Special]")
    ]
    assert plans[0] == plans[1]


@pytest.mark.parametrize("system", ["crafter", "d12", "cards"])
def test_any_layout_takes_lists_and_cards_together(system):
    region = rolled(f"system: {system}\nrooms: 10\nstock: [lists, cards]").regions[0]
    assert all(len(room.hand.cards) == 4 for room in region.rooms)
    assert sum(entry.table == "objects" and "further" not in entry.note for entry in region.log) == 10


@pytest.mark.parametrize("system", ["d12", "cards"])
def test_text_suits_the_size_of_its_room(system):
    sizes = {
        place.name: place.size for place in Catalogue.with_theme().sites.get("mine").places if place.size
    }
    text = f"{{site: mine, system: {system}, rooms: 16}}"
    sized = [room for seed in range(6) for room in rolled(text, seed).regions[0].rooms if room.name in sizes]
    wrong = [Space(size_of(*room.rect[2:])).size_misfit(sizes[room.name]) for room in sized]
    assert len(sized) >= 30 and max(wrong) <= 1 and sum(wrong) < len(sized) / 5


def test_an_authors_great_hall_is_not_put_in_a_closet():
    text = "system: d12\nrooms: 25\nlocations: [Expected, {name: Zorb, size: large}, Expected, Expected, Expected]"
    halls = [room for seed in range(6) for room in rolled(text, seed).regions[0].rooms if room.name == "Zorb"]
    assert halls
    assert {size_of(*room.rect[2:]) for room in halls} <= {"medium", "large", "vast"}


def test_a_pair_that_makes_no_sense_is_refused_by_name():
    with pytest.raises(
        delvepress.DelvepressError, match=r":2:\d+: the ages system cannot be stocked by cards"
    ):
        rolled("system: ages\nstock: cards")


def test_a_misspelt_table_is_found_even_where_the_dice_never_go():
    text = "rooms: 1\ntables: {treasure: [a pearl]}\nobjects: [None, A, B, C, D, E, F, G, <tresure>, <b>]"
    (warning,) = rolled(text).report.warnings
    assert (warning.position.line, warning.hint) == (3, "Did you mean <treasure>?")


def test_regions_come_from_definitions_and_saved_adventures(tmp_path):
    saved = rolled("rooms: 12\ntitle: Kept")
    delvepress.save(saved, tmp_path / "kept.yaml")
    (tmp_path / "fresh.yaml").write_text("system: d12\nrooms: 5")
    (tmp_path / "zine.yaml").write_text(
        "title: Zine\nregions: [{file: kept.yaml, leads_to: fresh}, {file: fresh.yaml}]"
    )
    first, second = (delvepress.assemble(delvepress.load(tmp_path / "zine.yaml"), seed) for seed in (1, 2))
    assert [region.id for region in first.regions] == ["kept", "fresh"]
    assert [room.glance for room in first.regions[0].rooms] == [
        room.glance.replace("<@main-", "<@kept-") for room in saved.regions[0].rooms
    ]
    assert first.regions[0].rooms == second.regions[0].rooms
    assert first.regions[1].rooms != second.regions[1].rooms
    assert "fresh-1" in [link.to for link in first.regions[0].links]
    assert not first.report.problems


def test_a_file_that_includes_itself_is_refused(tmp_path):
    (tmp_path / "loop.yaml").write_text("regions: [{file: loop.yaml}]")
    with pytest.raises(delvepress.DelvepressError, match=r"loop.yaml:1:\d+: .* includes itself"):
        delvepress.assemble(delvepress.load(tmp_path / "loop.yaml"))


def test_assembling_leaves_the_definition_as_it_was(tmp_path):
    (tmp_path / "a.yaml").write_text(NESTED)
    definition = delvepress.load(tmp_path / "a.yaml")
    first = dump_adventure(delvepress.assemble(definition, 1))
    assert dump_adventure(delvepress.assemble(definition, 2)) != first
    assert dump_adventure(delvepress.assemble(definition, 1)) == first


def test_the_hash_seed_changes_nothing(tmp_path):
    systems = ", ".join(f"{{system: {name}}}" for name in ("crafter", "d12", "cards", "nodes", "ages"))
    # So small a region has none of the rooms that its story speaks of.
    systems += ", {site: temple, occupants: bandits, trouble: plague, rooms: 2}"
    (tmp_path / "all.yaml").write_text(f"seed: 5\ntheme: manor\nregions: [{systems}]")
    call = [sys.executable, "-m", "delvepress", "assemble", tmp_path / "all.yaml"]
    first, second = (
        subprocess.check_output(call, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"
    )
    assert first == second
