"""What a referee may do to the crafter's lists and scenes."""

import pytest

from checks.games import assert_finishes_soundly, begin, play, saved
from delvepress.problems import UsageError
from tests.helpers import words_of

LISTS = """
    quest: none
    locations: [Hall, Pump room (U), Gallery, Special, Hall, Hall, Hall, Hall, Hall, Complete]
    encounters: [None, Rats, Foreman (U), None, None, None, None, None]
    objects: [None, Lamp, Ledger (U), None, None, None, None, None]
"""


@pytest.fixture
def session(tmp_path):
    return begin(tmp_path, LISTS)


def region(session):
    return saved(session).regions[0]


def points(session):
    return [listed.points for _, listed in region(session).sheet]


def test_a_known_element_takes_no_roll_and_makes_no_mark(session):
    play(session, "next pump room, encounter foreman, 2")
    words = words_of(region(session).rooms[0])
    assert all(name in words for name in ("Pump room", "Foreman", "Lamp"))
    assert points(session) == [0, 0, 1]
    with pytest.raises(UsageError, match="crossed off"):
        play(session, "next Foreman")


def test_after_a_no_another_location_turns_up_and_an_encounter_is_absent(session):
    play(session, "next Pump room if likely, Foreman?, Ledger if unlikely, 3, 5, 8, 3")
    room = region(session).rooms[0]
    assert (room.name, "Foreman" in words_of(room), "Ledger" in words_of(room)) == ("Gallery", False, True)
    assert points(session) == [1, 0, 0]


def test_a_unique_may_stay_at_large_and_a_list_may_grow(session):
    play(session, "next 1 3 1", "keep", "add encounter The jailer (U)", "next 1 2 3", "next jailer")
    rooms = region(session).rooms
    assert "Foreman" in words_of(rooms[1]) and "The jailer" in words_of(rooms[2])
    added = region(session).sheet.encounters.entries[-1]
    assert (added.name, added.added, added.crossed) == ("The jailer", True, True)


def test_one_result_becomes_expected_and_the_rest_keep_their_words(session):
    play(session, "next 2 3 2")
    before = region(session).rooms[0]
    play(session, "expected foreman")
    after = region(session).rooms[0]
    assert "Foreman" not in words_of(after) and any(d.kind == "creature" for d in after.details)
    assert [d for d in after.details if d.kind != "creature"] == [
        d for d in before.details if d.kind != "creature"
    ]
    play(session, "expected location")
    assert region(session).rooms[0].name != "Pump room" and "Lamp" in words_of(region(session).rooms[0])
    assert not any(entry.crossed for _, listed in region(session).sheet for entry in listed.entries)


def test_an_added_element_is_the_same_thing_next_time(session):
    play(session, "next 1", "next 3 20 1 1")
    play(session, f"next {region(session).sheet.locations.entries[-1].name}")
    _, first, second = region(session).rooms
    assert first.name.lower() in second.name.lower()


def test_scenes_open_off_where_the_party_stands_and_the_plan_keeps_to_that(session):
    play(session, "next 1", "next 1", "go 1", "next 1", "join 2")
    assert "├─● 2 Pump room" in play(session, "map") and region(session).map == "flowchart"
    play(session, "next Complete")
    done = region(session)
    pairs = {(link.from_[-1], link.to[-1]) for link in done.links}
    assert {"".join(sorted(pair)) for pair in pairs} == {"12", "13", "23", "34"}
    assert done.map == "plan" and all(room.rect for room in done.rooms)
    with pytest.raises(UsageError, match="is complete"):
        play(session, "next")


def test_complete_waits_for_what_is_required(tmp_path):
    text = """
        locations: [Complete, Hall, {name: Well house, required: true}, {name: Porch, place: entrance}]
        objects: [None, {name: Brass egg, required: true}]
    """
    session = begin(tmp_path, text)
    play(session, "next 2 1 1", "next Complete, object none", "next object none")
    rooms = assert_finishes_soundly(session).regions[0].rooms
    assert [room.name for room in rooms[:2]] == ["Porch", "Well house"] and len(rooms) == 3
    assert sum("Brass egg" in words_of(room) for room in rooms) == 1


def test_questions_and_rolls(tmp_path):
    session = begin(tmp_path, "tables: {weather: [sleet, hail]}")
    assert play(session, "ask likely Is it locked? 4").startswith("**Yes")
    assert play(session, "ask unlikely 7").startswith("**No")
    assert len(play(session, "ask describe").split()) >= 2
    assert play(session, "dice 2 6 5", "roll weather", "roll 2d6+1").endswith("Hail\n2d6+1: **12**")
    assert "Is it locked?" in region(session).notes[0]


def test_creatures_are_shown_with_the_authors_stat_line(tmp_path):
    text = """
        stats: "Hits {HD} of {name}"
        encounters: [Eel, Eel, Eel, Eel, Eel, Eel, Eel, Eel]
        creatures: {Eel: {stats: {HD: 9}}}
    """
    assert "[Hits 9 of Eel]" in play(begin(tmp_path, text), "next", "look")


def test_a_games_cover_draws_on_tables(tmp_path):
    text = (
        "title: Doors of <who>\nsubtitle: For <who>\ntables: {who: [Ann]}\nregions: [{rooms: 3}, {rooms: 3}]"
    )
    adventure = saved(begin(tmp_path, text))
    assert (adventure.title, adventure.subtitle) == ("Doors of Ann", "For Ann")
