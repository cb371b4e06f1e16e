"""The civilizations, their under-kingdoms and the wandering monsters."""

import pytest

from delvepress.systems.ages import civilizations, monsters, underkingdoms
from delvepress.systems.ages.civilizations import settle
from delvepress.systems.ages.ways import reaches, routes
from tests.systems.ages.sheets import Sheet


def test_dwarves_dig_down_beside_the_gold_and_fortify_it():
    sheet = Sheet(3)
    gold = sheet.cave(300, 400, "gold", treasure=5)
    dwarves = settle(sheet, "dwarves")
    assert (dwarves.at, dwarves.hp, gold.favours) == (gold.id, 3, [dwarves.side])
    assert reaches(sheet.world, gold.id, "mouth")


def test_five_turns_explore_five_caverns():
    sheet = Sheet(3)
    row = sheet.chain((100, 0), *(sheet.cave(100 + 150 * step, 200) for step in range(7)))
    assert settle(sheet, "dwarves").holds == [cavern.id for cavern in row[1:6]]


def test_elves_start_in_the_centre_and_dig_to_magic():
    sheet = Sheet(3)
    sheet.cave(100, 100, magic=3)
    centre = sheet.cave(600, 420)
    elves = settle(sheet, "shadow-elves")
    assert (elves.at, elves.hp, sheet.count(centre, "magic")) == (centre.id, 4, 3)


def test_olms_start_in_the_topmost_water_and_grow_by_the_water_held():
    sheet = Sheet(3)
    sheet.cave(800, 600, water=2)
    top = sheet.cave(200, 200, water=1)
    olms = settle(sheet, "olm-folk")
    assert (olms.at, olms.hp) == (top.id, 4)


def test_grubs_grow_by_connected_bones():
    sheet = Sheet(3, "3 2")
    sheet.cave(200, 200, "bones"), sheet.cave(800, 600, "bones")
    assert settle(sheet, "rot-grubs").hp == 1 + 3 + 2


def test_demons_dig_to_doom_and_then_to_the_living():
    sheet = Sheet(3, "5  1 1")
    sheet.cave(600, 700, "magma"), sheet.cave(100, 300, doom=1)
    olms = sheet.put("olm-folk", sheet.cave(900, 600, water=1))
    demons = settle(sheet, "demons")
    assert [dig.what for dig in sheet.happened("dig")] == ["doom", "living"]
    assert (demons.hp, olms.alive) == (3 + 5 + 1, False)


def test_revived_followers_grow_on_meeting_their_master():
    sheet = Sheet(3, "4")
    mother = sheet.put("reef-mother", sheet.cave(300, 300, water=2))
    people = settle(sheet, "revived")
    assert (people.side, people.hp) == (mother.side, 1 + 4 + 1)


def test_a_people_with_no_place_is_rolled_again():
    sheet = Sheet(3, "1 3 4 5 6 2")
    sheet.cave(300, 300)
    civilizations.play(sheet)
    assert [force.role for force in sheet.world.forces] == ["shadow-elves"]


def test_a_hall_for_each_hp_and_near_caverns_are_joined_with_a_fight():
    sheet = Sheet(5, "1 1")
    home, near, far = sheet.cave(400, 400), sheet.cave(570, 400), sheet.cave(1000, 400)
    sheet.put("dwarves", home, 6)
    wyrm = sheet.put("wyrm", near)
    underkingdoms.play(sheet)
    reached = routes(sheet.world, home.id)
    assert len(sheet.world.caverns("hall")) == 6
    assert (near.id in reached, far.id in reached, wyrm.alive) == (True, False, False)


@pytest.mark.parametrize(
    ("role", "goal"), [("dwarves", 1), ("shadow-elves", 2), ("rot-grubs", 3), ("demons", 4)]
)
def test_each_people_digs_once_more(role, goal):
    sheet = Sheet(5)
    sheet.put(role, sheet.cave(600, 400), 1)
    sheet.cave(100, 100, "gold"), sheet.cave(1100, 100, magic=1)
    sheet.cave(100, 700, "bones"), sheet.cave(1100, 700, "magma")
    underkingdoms.play(sheet)
    assert [place for place in routes(sheet.world, 0) if 1 <= place <= 4] == [goal]


def test_olms_dig_to_the_surface():
    sheet = Sheet(5)
    sheet.put("olm-folk", sheet.cave(600, 400, water=1))
    underkingdoms.play(sheet)
    assert reaches(sheet.world, 0, "mouth")


@pytest.mark.parametrize(("hp", "after"), [(6, (1, 5)), (5, (5, 0))])
def test_followers_with_six_hp_raise_their_master(hp, after):
    sheet = Sheet(5)
    master = sheet.put("reef-mother", sheet.cave(1000, 400), 0)
    people = sheet.put("revived", sheet.cave(200, 400), hp, master)
    underkingdoms.play(sheet)
    assert (people.hp, master.hp) == after


@pytest.mark.parametrize(
    ("face", "den", "role", "hp"),
    [
        (1, {"treasure": 7}, "minotaur", 4),
        (2, {}, "hydra", 3),
        (3, {"water": 1}, "degenerate-wyrm", 3),
        (3, {}, "degenerate-wyrm", 2),
        (4, {}, "crawler-swarm", 3),
        (5, {"origin": "magma"}, "hound", 3),
        (6, {"magic": 5}, "fossil", 4),
    ],
)
def test_a_monster_enters_at_the_edge_and_takes_the_nearest_cavern(face, den, role, hp):
    sheet = Sheet(6, str(face))
    _, near, _ = sheet.chain((0, 400), sheet.cave(200, 400, **den), sheet.cave(600, 400))
    monsters.play(sheet)
    assert [(force.role, force.at, force.hp) for force in sheet.world.forces] == [(role, near.id, hp)]
