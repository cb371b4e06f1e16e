from collections import Counter
from functools import cache

import pytest

import delvepress
from checks.games import assert_finishes_soundly, begin
from checks.story import SHORT, faults_of, length
from delvepress.adventure.graph import Graph, plain_way
from delvepress.adventure.prompts import with_needed_prompts
from delvepress.problems import DelvepressError
from delvepress.revising.editing import Editor
from delvepress.revising.reroll import reroll
from tests.helpers import rolled, words_of

SYSTEMS = ("crafter", "d12", "cards", "nodes")
MINE = "{{site: mine, occupants: goblins, trouble: dug-too-deep, rooms: 16, system: {}}}"


@cache
def mines(system):
    return [rolled(MINE.format(system), seed).regions[0] for seed in range(4)]


def all_details(regions, *kinds):
    return [it for region in regions for room in region.rooms for it in room.details if it.kind in kinds]


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_story_is_in_the_rooms(system):
    for region in mines(system):
        assert list(faults_of(region)) == []
        assert {"Breach", "Hall of the ear"} <= {room.name for room in region.rooms}
        assert len(all_details([region], "rule")) == 3


@pytest.mark.parametrize("system", SYSTEMS)
def test_play_meets_the_same_people_and_places(system, tmp_path):
    (region,) = assert_finishes_soundly(begin(tmp_path, MINE.format(system))).regions
    rooms = {room.id: room for room in region.rooms}
    assert region.rooms[0].name == "Adit" and {room.zone for room in region.rooms} == {
        zone.id for zone in region.zones
    }
    present = [person for person in region.situation.people if person.room]
    assert len(present) == 4 and all(person.name in words_of(rooms[person.room]) for person in present)


def test_a_quarter_of_the_rooms_are_short():
    rooms = [room for system in ("crafter", "d12") for region in mines(system) for room in region.rooms]
    assert sum(length(room) < SHORT for room in rooms) >= len(rooms) / 4


def test_treasure_is_more_often_in_sight_than_hidden():
    mine = "{{site: mine, trouble: plague, rooms: 16, system: {}}}"
    regions = [rolled(mine.format(system), seed).regions[0] for system in SYSTEMS for seed in range(2)]
    found = all_details(regions, "treasure")
    assert found and sum("hidden" in it.text for it in found) < len(found) / 2


def test_water_is_held_back_from_dry_rooms():
    ways = []
    for region in [rolled("{site: mine, rooms: 22, quest: none}", seed).regions[0] for seed in range(4)]:
        flooded = {room.id for room in region.rooms if "water" in room.marks}
        ways += [it for it in region.links if (it.from_ in flooded) != (it.to in flooded) and not it.secret]
    assert ways and all(
        "door" in it.kind or it.kind == "stairs" or {"sill", "steps"} & set(it.text.split()) for it in ways
    )


def test_a_large_region_tells_its_rooms_apart():
    (region,) = rolled("{site: mine, trouble: plague, rooms: 60}").regions
    assert max(Counter(room.name for room in region.rooms).values()) == 1
    assert any(room.name.endswith(" gallery") for room in region.rooms)


def test_a_grim_book_has_no_jokes():
    text = "{{site: mine, occupants: goblins, trouble: raids, rooms: 30, tone: {}}}"
    said = {
        tone: " ".join(
            words_of(room) for seed in range(3) for room in rolled(text.format(tone), seed).regions[0].rooms
        )
        for tone in ("wry", "grim")
    }
    jokes = ("Duchess and Bastard", "BUYING and SELLING", "The accused is a boot")
    assert any(joke in said["wry"] for joke in jokes) and not any(joke in said["grim"] for joke in jokes)


def test_an_authors_story_is_not_set_beside_another():
    (region,) = rolled(
        "quest: {hook: The bells are silent., villain: The Founder, goal: The clapper}"
    ).regions
    assert region.premise.trouble == "own-story" and not region.situation.wrong
    assert list(faults_of(region)) == []


def test_a_reroll_keeps_the_occupants_and_the_people(tmp_path):
    adventure = rolled(MINE.format("d12"))
    (region,) = adventure.regions
    delvepress.save(adventure, tmp_path / "mine.yaml")
    editor = Editor(tmp_path / "mine.yaml")
    assert len(reroll(editor, [room.label for room in region.rooms], None, "again")) > 10
    editor.save()
    (after,) = delvepress.load(tmp_path / "mine.yaml").regions
    assert list(faults_of(after)) == []
    (asleep,) = [room for room in after.rooms if f"<@{room.id}>" == after.premise.words["sleep-room"]]
    assert "**goblins**" in asleep.first_look


def test_the_story_crosses_regions_and_repeats_nothing():
    first, second = rolled("regions: [{id: a, site: village, leads_to: b}, {id: b, site: mine}]").regions
    assert any(f"<@{room.id}>" in rumour.text for rumour in first.situation.rumours for room in second.rooms)
    assert first.premise.trouble != second.premise.trouble
    one, other = rolled("{rooms: 8, regions: [{id: a, site: mine}, {id: b, site: mine}]}").regions
    assert not {room.glance.split(". ")[0] for room in one.rooms} & {
        room.glance.split(". ")[0] for room in other.rooms
    }


@pytest.mark.parametrize("part", ["person", "countdown", "consequence"])
def test_check_finds_a_room_that_a_hand_edit_has_lost(part, tmp_path):
    adventure = rolled(MINE.format("crafter"))
    (region,) = adventure.regions
    if part == "person":
        region.situation.people[0].room = "gone"
    elif part == "countdown":
        region.situation.countdown[0].text = "Fire in <@gone>."
    else:
        all_details([region], "alarm")[0].affects = ["gone"]
    delvepress.save(adventure, tmp_path / "edited.yaml")
    with pytest.raises(DelvepressError, match=r"edited.yaml:\d+:\d+: .*gone"):
        delvepress.load(tmp_path / "edited.yaml")


def test_oracle_words_are_printed_only_where_there_is_nothing_else():
    text = (
        "{site: mine, rooms: 4, locations: [Random, Random, Random, Random, Random, Random], objects: [Quux]"
    )
    (plain,) = with_needed_prompts(rolled(text + "}")).regions
    (asked,) = with_needed_prompts(rolled(text + ", book: {prompts: true}}")).regions
    assert not any(room.prompt for room in plain.rooms) and any(room.prompt for room in asked.rooms)
    assert all(it.prompt for it in all_details([plain], "object") if it.name == "Quux")


def test_a_captive_is_kept_in_the_cells():
    for seed in range(3):
        (region,) = rolled("{site: keep, occupants: soldiers, trouble: ransom, rooms: 14}", seed).regions
        held = {person.room for person in region.situation.people}
        assert "Cells" in [room.name for room in region.rooms if room.id in held]


def test_a_trouble_leaves_out_the_places_that_would_contradict_it():
    def names(without):
        text = f"{{site: mine, rooms: 20, trouble: {{name: Quiet, without: [{without}]}}}}"
        return {room.name for room in rolled(text).regions[0].rooms}

    assert "Pump room" in names("Refuge") and "Pump room" not in names("Pump room")


@pytest.mark.parametrize("system", ["crafter", "d12"])
def test_visitors_near_the_way_in_are_not_cut_off_by_the_occupants(system):
    for seed in range(3):
        text = f"{{site: keep, occupants: bandits, trouble: broken-bargain, rooms: 14, system: {system}}}"
        (region,) = rolled(text, seed).regions
        occupants, visitors = region.situation.factions
        way = {end for it in Graph(region).route(visitors.rooms[0], plain_way) for end in (it.from_, it.to)}
        assert len(occupants.rooms) > 2 and not way & set(occupants.rooms)


def test_a_lone_creature_with_a_plural_name_keeps_its_own_words():
    (region,) = rolled("{site: prison, rooms: 3, quest: none, encounters: [Empty irons]}").regions
    met = [it for it in all_details([region], "creature") if it.name == "Empty irons"]
    assert met and all(it.count == 1 and "the rest of the sentence" in it.text for it in met)


def test_a_trouble_leaves_out_vermin_too():
    def met(without):
        (region,) = rolled(
            f"{{site: temple, rooms: 30, trouble: {{name: Quiet, without: [{without}]}}}}"
        ).regions
        return {it.name for it in region.creatures}

    assert "Temple monkey" in met("Oracle") - met("Temple monkey")


def test_a_priced_bullet_of_a_storys_room_is_treasure():
    (region,) = rolled("{site: hold, trouble: raids, game: bx, map: flowchart}").regions
    (heap,) = [it for it in all_details([region], "feature") if it.name == "Heap"]
    assert heap.xp and f"({heap.value}" in heap.text
