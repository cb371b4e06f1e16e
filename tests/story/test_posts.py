"""A trouble's posts take the place of a band's own habits."""

import pytest

import delvepress
from delvepress.source.load import parse_definition


def hold_of(band, seed=1):
    text = f"site: hold\ntrouble: raids\noccupants: [{band}]\nmap: flowchart"
    return delvepress.assemble(parse_definition(text), seed).regions[0]


def met_in(region, name):
    (room,) = [room for room in region.rooms if room.name == name]
    return [detail for detail in room.details if detail.kind == "creature"]


@pytest.mark.parametrize(
    ("band", "keeper"), [("orcs", "Orc champion"), ("goblins", "Hired bugbear"), ("kobolds", "Kobold")]
)
def test_a_post_has_the_rank_that_it_names_or_else_the_commonest(band, keeper):
    (met,) = met_in(hold_of(band), "Brewery")
    assert met.name == keeper
    assert f"{'are' if met.count > 1 else 'is'} cutting the turnips" in met.seen


@pytest.mark.parametrize("seed", range(3))
def test_those_at_a_post_have_none_of_their_usual_habits(seed):
    region = hold_of("orcs", seed)
    (met,) = met_in(region, "Clan house")
    assert met.text.endswith("so moving the boots buys three rounds.")
    assert "want" not in met.text.lower()
    assert region.wandering.rows["3"] == ["An **orc champion**, greasing hinges."]


@pytest.mark.parametrize(("band", "is_fitted"), [("gnolls", True), ("kobolds", True), ("undead", False)])
def test_a_fitting_for_people_takes_other_people_but_not_the_dead(band, is_fitted):
    text = f"about: an inn where {band} hold a hostage for ransom\nmap: flowchart"
    (region,) = delvepress.assemble(parse_definition(text), 1).regions
    assert region.premise.trouble == "ransom"
    assert all("of-story" in room.tags for room in region.rooms) == is_fitted


def test_a_haunting_with_its_own_ghost_does_not_make_ghosts_of_the_smugglers():
    (region,) = delvepress.assemble(parse_definition("about: a haunted lighthouse"), 3).regions
    assert region.premise.trouble == "the-anniversary"
    assert set(region.premise.occupants) <= {"smugglers", "pirates"}


def test_beasts_keep_their_own_habits():
    region = hold_of("wolves")
    seen = " ".join(detail.seen for room in region.rooms for detail in room.details)
    assert "wolves" in seen
    assert "boots" not in seen + str(region.wandering.rows)


def test_a_rule_that_harms_the_villain_puts_no_trap_sign_in_the_lair():
    text = """
site: tomb
rooms: 6
trouble:
  name: Salt
  villain: {name: The Slug}
  rule:
    text: Salt burns.
    taught: {glance: A **snail** fizzes., details: ["**Snail:** It met salt."]}
    tested: {glance: There is a **drift** of salt., details: ["**Drift:** It deals <harm slight>."]}
    usable: "**Salt:** A handful deals <villain> <harm slight>."
"""
    (region,) = delvepress.assemble(parse_definition(text), 1).regions
    (trapped,) = [room for room in region.rooms if "trapped" in room.tags]
    assert any("Drift" in detail.text for detail in trapped.details)


@pytest.mark.parametrize("seed", range(3))
def test_a_second_band_lodges_in_one_room_with_no_post(seed):
    region = hold_of("orcs, spiders", seed)
    orcs, spiders = region.situation.factions[:2]
    assert spiders.name == "The spiders"
    assert len(spiders.rooms) == 1 and not set(spiders.rooms) & set(orcs.rooms)
    assert sum("alarm is raised" in it.text for room in region.rooms for it in room.details) == 1


def test_a_trouble_that_is_asked_for_brings_a_band_that_its_fitting_was_written_for():
    region = delvepress.assemble(
        parse_definition("site: cave\ntrouble: failing-props\nmap: flowchart"), 1
    ).regions[0]
    assert region.premise.occupants == ["giants"]
    assert all("of-story" in room.tags for room in region.rooms)
