"""The kingdom, the cult, the heroes and the fate of the world."""

import pytest

from delvepress.systems.ages import cult, fate, heroes, kingdom
from delvepress.systems.ages.town import houses, standing
from delvepress.systems.ages.ways import reaches
from delvepress.systems.ages.world import Building
from tests.systems.ages.sheets import Sheet


def roles(sheet):
    return ["cult" if building.cult else building.role for building in standing(sheet.world)]


def with_town(age, town, rolls=""):
    sheet = Sheet(age, rolls)
    sheet.world.castle = 100
    sheet.world.buildings = [
        Building(role=r.replace("cult", "house"), cult=r == "cult") for r in town.split()
    ]
    return sheet, sheet.put("kingdom", None, len(sheet.world.buildings))


def test_the_castle_digs_to_the_topmost_gold_and_builds_by_turns():
    sheet = Sheet(7)
    sheet.cave(900, 700, "gold"), sheet.cave(300, 400, "gold", treasure=16)
    kingdom.play(sheet)
    assert sheet.world.castle == 300
    assert roles(sheet)[:5] == ["castle", "house", "rule", "house", "faith"]
    assert roles(sheet)[-3:] == ["books", "house", "house"]
    assert sheet.world.first("kingdom").hp == 17


def test_villagers_try_each_wall_as_far_as_an_enemy_and_doom_turns_houses():
    sheet = Sheet(7)
    _, hub = sheet.chain((600, 0), sheet.cave(600, 400, doom=2))
    sheet.chain(hub, sheet.cave(900, 400, treasure=1)), sheet.chain(hub, sheet.cave(300, 400, treasure=1))
    _, lair = sheet.chain(hub, sheet.cave(600, 700, treasure=9))
    sheet.put("dragon", lair)
    kingdom.play(sheet)
    assert roles(sheet) == ["castle", "cult", "cult", "rule", "house"]
    assert sheet.count(lair, "treasure") == 9


def test_the_top_third_is_opened_and_raids_once_but_for_ancients():
    sheet = Sheet(7, "1 4")
    sheet.cave(100, 200, "gold", treasure=4)
    shallow, deep = sheet.cave(600, 200), sheet.cave(600, 500)
    dragon = sheet.put("dragon", shallow, 5)
    sheet.put("lone-king", sheet.cave(1000, 200))
    kingdom.play(sheet)
    assert (reaches(sheet.world, shallow.id, "mouth"), reaches(sheet.world, deep.id, "mouth")) == (
        True,
        False,
    )
    assert [(battle.who, battle.count) for battle in sheet.happened("fight")] == [(dragon.id, 1)]
    assert (dragon.at, dragon.hp, roles(sheet)) == (shallow.id, 1, ["castle", "house", "rule", "house"])


def test_cult_houses_burn_last_and_are_rebuilt():
    sheet, town = with_town(7, "castle cult house", "6 6")
    _, lair = sheet.chain((100, 0), sheet.cave(100, 200))
    kingdom.raid(sheet, sheet.put("demons", lair, 9), town)
    assert (roles(sheet), town.hp) == (["cult"], 1)


def test_no_cult_house_no_cult():
    sheet, _ = with_town(8, "castle house")
    cult.play(sheet)
    assert not sheet.world.first("cult")


def test_the_cult_takes_the_second_chamber_grows_and_splits():
    sheet, town = with_town(8, "castle cult rule house")
    rooms = [sheet.cave(100, 200, doom=1), sheet.cave(400, 200, magic=3), sheet.cave(700, 200, treasure=2)]
    sheet.chain((100, 0), *rooms, sheet.cave(1000, 200, doom=5))
    cult.play(sheet)
    assert [(cell.at, cell.hp) for cell in sheet.world.living("cult")] == [(rooms[1].id, 3), (None, 3)]
    assert (len(houses(sheet.world, cult=True)), town.good) == (2, False)


@pytest.mark.parametrize(("flock", "raised"), [(5, True), (4, False)])
def test_the_cult_raises_an_ancient_with_eight_hp_counting_followers(flock, raised):
    sheet, _ = with_town(8, "castle cult rule house")
    _, grave, second = sheet.chain((100, 0), sheet.cave(100, 200), sheet.cave(400, 200))
    mother = sheet.put("reef-mother", grave, 0)
    sheet.put("polyps", grave, flock, mother)
    cult.play(sheet)
    assert (mother.alive, sheet.world.first("cult").at) == (raised, (grave if raised else second).id)
    assert sum(force.hp for force in sheet.world.living("cult", "follower")) == 3 + flock - 5 * raised


@pytest.mark.parametrize(("good", "hp"), [(True, 5), (False, 3)])
def test_heroes_count_honest_houses_and_stay_above_with_no_entrance(good, hp):
    sheet, town = with_town(9, "castle house cult house")
    town.good = good
    heroes.play(sheet)
    assert [(force.hp, force.at) for force in sheet.world.living("heroes")] == [(hp, None)]


def test_heroes_enter_on_the_right_turn_aside_loot_and_heal():
    sheet, _ = with_town(9, "castle", "3 2")
    sheet.chain((100, 0), sheet.cave(100, 200))
    _, hub = sheet.chain((800, 0), sheet.cave(800, 300))
    _, bare = sheet.chain(hub, sheet.cave(500, 300))
    _, rich = sheet.chain(hub, sheet.cave(1100, 300, treasure=3, magic=1))
    sheet.put("crawler-swarm", rich)
    heroes.play(sheet)
    party = sheet.world.first("heroes")
    assert [event.at for event in sheet.happened("explored")] == [hub.id, rich.id, bare.id]
    assert (party.hp, party.full, party.at) == (2, 4, None)


@pytest.mark.parametrize(("doom", "won"), [(1, True), (0, False)])
def test_doom_helps_heroes_against_ancients(doom, won):
    sheet, _ = with_town(9, "castle", "2 2  1 6")
    *_, lair = sheet.chain((100, 0), sheet.cave(100, 200, doom=doom), sheet.cave(400, 200))
    sheet.put("adversary", lair, 3)
    heroes.play(sheet)
    assert sheet.world.first("heroes").alive == won


def test_an_ancient_doubles_absorbs_tunnels_up_and_ends_the_world():
    sheet, town = with_town(10, "castle house", "1 1 1 1 1")
    lair = sheet.cave(600, 700, water=2)
    mother, dragon = sheet.put("reef-mother", lair), sheet.put("dragon", sheet.cave(600, 300))
    sheet.put("polyps", sheet.cave(100, 100), 4, mother)
    fate.play(sheet)
    assert (sheet.world.fate, mother.hp, dragon.alive, town.alive) == ("world-ends", 14, False, False)


@pytest.mark.parametrize(
    ("role", "hp", "rolls", "ending"),
    [
        ("demons", 9, "1 1", ("civilization-falls", "people")),
        ("demons", 1, "1 1", ("golden-age", "golden")),
        ("dwarves", 9, "", ("golden-age", "golden")),
        ("cult", 9, "1 1", ("civilization-falls", "cult")),
        ("cult", 1, "1 1", ("golden-age", "golden")),
    ],
)
def test_the_other_endings(role, hp, rolls, ending):
    sheet, _ = with_town(10, "castle house rule house", rolls)
    sheet.put(role, sheet.chain((100, 0), sheet.cave(100, 300))[1], hp)
    fate.play(sheet)
    assert (sheet.world.fate, sheet.world.events[-1].what) == ending


@pytest.mark.parametrize("change", [{"hp": 0}, {"good": False}])
def test_a_razed_or_evil_kingdom_has_fallen(change):
    sheet, town = with_town(10, "castle")
    vars(town).update(change)
    fate.play(sheet)
    assert sheet.world.fate == "civilization-falls"


def test_the_cult_fights_a_monster_but_not_an_ancients_followers():
    sheet, _ = with_town(8, "castle cult rule faith grain")
    _, first, second = sheet.chain((100, 0), sheet.cave(100, 200), sheet.cave(400, 200))
    sheet.put("polyps", first, master=sheet.put("reef-mother", sheet.cave(900, 700)))
    hound = sheet.put("hound", second)
    cult.play(sheet)
    assert [battle.whom for battle in sheet.happened("fight")] == [hound.id]


def test_a_raider_fights_whatever_is_on_its_way():
    sheet, town = with_town(7, "castle house", "1 1  1 1")
    _, porch, lair = sheet.chain((100, 0), sheet.cave(100, 100), sheet.cave(400, 200))
    guard = sheet.put("dwarves", porch)
    kingdom.raid(sheet, sheet.put("demons", lair, 9), town)
    assert [battle.whom for battle in sheet.happened("fight")] == [guard.id, town.id]


def test_the_topmost_ancient_climbs_first_meets_heroes_before_the_town_and_ends_the_age():
    sheet, town = with_town(10, "castle", "1 1  1 1")
    sheet.put("lone-king", sheet.cave(900, 700))
    upper, party = sheet.put("adversary", sheet.cave(200, 300)), sheet.put("heroes", None)
    fate.play(sheet)
    assert [event.who for event in sheet.happened("stirred")] == [upper.id]
    assert [battle.whom for battle in sheet.happened("fight")] == [party.id, town.id]
