"""Play and reroll get what pre-assembly gets from the story."""

import pytest

from checks.games import assert_finishes_soundly, begin, play, resume
from checks.guarantees import is_quiet, steps_from_entrance
from delvepress.adventure.graph import Graph
from delvepress.games.rules import rules_of
from delvepress.pipeline.recipes import context_behind
from delvepress.pipeline.restock import Restocker
from tests.helpers import rolled


def restocker(adventure, seed):
    (region,) = adventure.regions
    return Restocker(context_behind(adventure, region, str(seed)), adventure, region, rules_of(adventure))


@pytest.mark.parametrize("system", ["crafter", "d12", "cards", "nodes"])
def test_a_played_lair_is_locked_and_its_key_lies_on_the_way(tmp_path, system):
    play(begin(tmp_path, f"system: {system}\nrooms: 12"), *["next"] * 5)
    session = resume(tmp_path)
    (region,) = assert_finishes_soundly(session).regions
    (key,), (lair,) = region.keys, [room for room in region.rooms if room.goal]
    (holder,) = [room for room in region.rooms if room.holds == [key.id]]
    assert [detail.name.lower() for detail in holder.details if detail.kind == "key"] == [key.name.lower()]
    assert "locked" in play(session, f"look {lair.label}").partition("Known exits")[2]
    assert lair.id in steps_from_entrance(region, secret=False, with_keys=True)
    holder.holds = []
    assert lair.id not in steps_from_entrance(region, secret=False, with_keys=True)


@pytest.mark.parametrize("every_roll", ["None", "Expected"])
def test_play_keeps_about_a_third_quiet_whatever_the_dice_say(tmp_path, every_roll):
    rows = ", ".join([every_roll] * 6)
    (tmp_path / "lopsided.yaml").write_text(
        f"{{name: lopsided, extends: dungeon, lists: {{encounters: [{rows}]}}}}"
    )
    (region,) = assert_finishes_soundly(
        begin(tmp_path, "{theme: lopsided.yaml, system: d12, rooms: 20}")
    ).regions
    assert 5 <= sum(map(is_quiet, region.rooms)) <= 9


def test_play_leaves_an_authors_encounters_to_the_dice(tmp_path):
    session = begin(tmp_path, "{system: d12, rooms: 10, encounters: [Rats, Bats, Cats, Expected]}")
    (region,) = assert_finishes_soundly(session).regions
    rolls = [entry.result for entry in region.log if entry.table == "encounters"]
    met = [detail.name for room in region.rooms for detail in room.details if detail.kind == "creature"]
    assert not any("quiet" in entry.result for entry in region.log)
    assert all(
        sum(name[:-1].lower() in it.lower() for it in met) >= rolls.count(name)
        for name in ("Rats", "Bats", "Cats")
    )


def test_a_reroll_knows_its_story_with_no_recipe():
    adventure = rolled("rooms: 3\nquest: {situation: sluice-warden}")
    adventure.recipe = None
    assert restocker(adventure, 1).story.situation.id == "sluice-warden"


def test_an_adventure_saved_with_no_premise_is_rerolled_from_the_likest_site():
    adventure = rolled("{site: sewer, quest: none}")
    (region,) = adventure.regions
    adventure.recipe, region.premise = None, None
    assert restocker(adventure, 1).context.premise.site.id == "sewer"


def test_a_reroll_keeps_a_factions_signs_round_its_base():
    moles = "{name: The Moles, creature: Bandit, wants: ore, signs: [A molehill is here.]}"
    adventure = rolled(f"{{site: mine, occupants: [], rooms: 20, quest: {{factions: [{moles}]}}}}")
    again, (region,) = restocker(adventure, 1), adventure.regions
    (faction,) = region.situation.factions
    beside = Graph(region).neighbours(faction.rooms[0])
    signed = {room.id for room in region.rooms if "molehill" in again.restocked(room, "place")[0].glance}
    assert signed and signed <= {*beside, *faction.rooms}
