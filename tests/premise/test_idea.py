import pytest

from delvepress.premise.catalogue import Catalogue
from delvepress.premise.idea import read_idea
from tests.helpers import command, rolled, words_of

MINE = "An abandoned silver mine, taken over by goblins who dug into something older."


def read(about):
    return read_idea(about, Catalogue.with_theme())


@pytest.mark.parametrize(
    ("about", "site", "bands"),
    [
        ("goblins from the forest have taken the mill", "mill", ["goblins"]),
        ("a forest temple full of zombies", "temple", ["undead"]),
        ("Sea caves used by smugglers", "cave", ["smugglers"]),
        ("a monastary overrun by gobblins", "monastery", ["goblins"]),
        ("a deserted lighthouse haunted by kobolds", "lighthouse", ["kobolds"]),
        ("a vampire's castle", "keep", ["vampires"]),
        ("THE MINES OF THE UNDEAD", "mine", ["undead"]),
        ("pirates hold a lighthouse", "lighthouse", ["pirates"]),
        ("a haunted house", "manor", ["ghosts"]),
        ("a cave of giant mushrooms", "cave", []),
        ("a giant lives in the mill", "mill", ["giants"]),
        ("a wizard's tomb robbed by bandits", "tomb", ["bandits", "wizards"]),
        ("the goblin king's cave", "cave", ["goblins"]),
        ("a castle of a vampire lord", "keep", ["vampires"]),
        ("a burial mound whose dead kings have woken", "tomb", ["undead"]),
        ("an orc chief's tomb robbed by bandits", "tomb", ["bandits", "orcs"]),
        ("a desert oasis held by bandits", "desert", ["bandits"]),
        ("a forest clearing near the village", "forest", []),
        ("a kobold den full of traps", "cave", ["kobolds"]),
        ("a thieves' den in the city", "district", ["bandits"]),
        ("a wizard's laboratory", "tower", ["wizards"]),
        ("a laboratory in space", "station", []),
        ("a circus near the church", "", []),
        ("a goblin warren under the hill", "cave", ["goblins"]),
        ("goblins under the mill", "mill", ["goblins"]),
        ("a whaler haunted by its drowned crew", "ship", ["ghosts"]),
        ("a towel factory", "", []),
        ("a prison where orcs dig for a dead warden's gold", "prison", ["orcs"]),
        ("a tomb where the dead walk", "tomb", ["undead"]),
    ],
)
def test_an_idea_names_its_site_and_occupants(about, site, bands):
    idea = read(about)
    assert (idea.site, idea.bands) == (site, bands)


@pytest.mark.parametrize(
    ("definition", "site"),
    [
        ("about: a ship full of ghosts", "ship"),
        ("about: a ship in orbit, full of ghosts", "starship"),
        ("about: a ship full of ghosts\ntheme: starship", "starship"),
    ],
)
def test_the_period_says_what_kind_of_ship(definition, site):
    assert rolled(f"{definition}\nrooms: 3").regions[0].premise.site == site


def test_one_sentence_is_a_whole_definition():
    adventure = rolled(f"about: {MINE}")
    (region,) = adventure.regions
    premise = region.premise
    assert (premise.site, premise.occupants, premise.trouble, premise.unread) == (
        "mine",
        ["goblins"],
        "dug-too-deep",
        [],
    )
    assert "Silver vein" in [room.name for room in region.rooms]
    assert sum("goblin" in words_of(room).lower() for room in region.rooms) >= 5
    assert not adventure.report.problems


def test_a_key_that_is_written_wins_over_the_idea():
    premise = (
        rolled(f"{{about: '{MINE}', site: tomb, occupants: undead, trouble: ransom}}").regions[0].premise
    )
    assert (premise.site, premise.occupants, premise.trouble) == ("tomb", ["undead"], "ransom")


def test_what_was_not_understood_is_a_note_and_passes_strict(capsys):
    code, _, said = command(capsys, "check", "--strict", "--about", "a mine of goblins with a zorblatt")
    assert code == 0
    assert "site: mine; occupants: goblins" in said and "zorblatt" in said


def test_an_unknown_place_is_never_passed_off_as_a_dungeon():
    adventure = rolled("about: a bakery at dawn")
    (region,) = adventure.regions
    assert region.premise.site is None and region.situation is None and region.map == "flowchart"
    for room in region.rooms:
        assert room.name == "Bakery" or (not room.glance and not room.details and room.prompt)
    assert any("names no site" in note.message for note in adventure.report.notes)


def test_occupants_who_are_no_band_of_ours_are_not_replaced_by_one():
    (region,) = rolled("about: a mine overrun by zorblatts").regions
    assert region.premise.occupants == ["zorblatts"]
    (theirs,) = [creature for creature in region.creatures if creature.name == "Zorblatts"]
    assert not theirs.stats and not theirs.wants
    assert "in charge" not in " ".join(map(words_of, region.rooms))


@pytest.mark.parametrize(
    ("about", "leader", "rank"),
    [("a gnoll camp", "Eldest Gnoll", "Gnoll"), ("a cave with a yeti", "The Yeti", "Young yeti")],
)
def test_creatures_from_the_glossary_hold_the_place_as_a_band_does(about, leader, rank):
    (region,) = rolled(f"about: {about}\nrooms: 12").regions
    names = [detail.name for room in region.rooms for detail in room.details if detail.kind == "creature"]
    assert sum(leader in name for name in names) == 1 and names.count(rank) >= 2
    assert leader.lower() in region.situation.factions[0].leader.lower()


def test_a_creature_that_describes_the_site_lives_there():
    assert [read(about).strangers for about in ("a troll cave", "the minotaur's maze")] == [
        ["Trolls"],
        ["Minotaur"],
    ]
    assert not read("a troll cave taken by goblins").strangers
    assert not read("the barrow of a forgotten queen, robbed by bandits").strangers


def test_an_ages_world_says_what_it_cannot_use():
    notes = rolled("{system: ages, site: mine, tone: grim}").report.notes
    assert any("`site`" in note.message and "`tone`" in note.message for note in notes)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_particular_trouble_sets_its_sites_choices(seed):
    (region,) = rolled(f"{{trouble: the-mother-lode, rooms: 16, seed: {seed}}}").regions
    assert region.premise.words["ore"] == "silver"


def test_accents_typed_as_separate_marks_are_read_as_any_others():
    assert read("a mine with a cafe\u0301 called Be\u0301ziers") == read("a mine with a café called Béziers")


@pytest.mark.parametrize(
    ("about", "strangers"),
    [
        ("a gnoll chief's cave", ["Gnolls"]),
        ("a cave with a ghost bear", ["Ghost bear"]),
        ("a gaol that the prisoners have taken over", ["Prisoners"]),
        ("a prison where the inmates rule", ["Inmates"]),
    ],
)
def test_occupants_who_are_no_band_keep_their_own_name(about, strangers):
    idea = read(about)
    assert (idea.strangers, idea.bands, idea.troubles) == (strangers, [], {})


@pytest.mark.parametrize(
    ("about", "places"),
    [
        ("a cemetery where cultists dig at night", []),
        ("a forest where the fairies hold court", []),
        ("a mine where the dead miners still work", []),
        ("drains under the palace", []),
        ("a mill where rat-folk have hidden the stolen church bell", []),
        ("a manor where ghosts fill the ballroom", ["Ballroom"]),
        ("a keep with orcs, kennels and a chapel", ["Kennels", "Chapel"]),
    ],
)
def test_only_what_is_in_the_site_becomes_a_room(about, places):
    assert read(about).places == places


def test_only_the_start_of_an_endless_title_is_read():
    idea = read("a mine " + "and so on " * 200 + "with goblins")
    assert (idea.site, idea.bands) == ("mine", [])


@pytest.mark.parametrize(
    ("about", "strangers"),
    [
        ("an abbey where kobolds hold the abbot hostage", []),
        ("a mine where goblins have enslaved the miners", []),
        ("a keep where orcs have kidnapped the young duke", []),
        ("a village where the mayor is held for ransom", []),
        ("a mine captured by gnolls", ["Gnolls"]),
        ("a cave where gnolls keep prisoners", ["Gnolls"]),
        ("a crypt of skeletons raised by a necromancer", ["Necromancer"]),
    ],
)
def test_a_victim_does_not_hold_the_place(about, strangers):
    assert read(about).strangers == strangers
