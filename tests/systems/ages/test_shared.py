"""Combat, digging, wall-following, flow and the time between ages."""

import pytest

from delvepress.systems.ages.between import pass_time
from delvepress.systems.ages.dig import dig_toward
from delvepress.systems.ages.fight import blows, fight, opposed
from delvepress.systems.ages.flow import cool, flow
from delvepress.systems.ages.ways import LEFT, RIGHT, follow_wall, routes
from tests.systems.ages.sheets import Sheet


def duel(age, rolls, first, second):
    sheet = Sheet(age, rolls)
    cave = sheet.cave(300, 300)
    return sheet, cave, sheet.put(first[0], cave, first[1]), sheet.put(second[0], cave, second[1])


def test_five_hp_against_three_with_a_two_and_a_five():
    sheet, _, strong, weak = duel(3, "2 5", ("demons", 5), ("dwarves", 3))
    battle = fight(sheet, strong, weak)
    assert blows((5, 3), (2, 5)) == (4, 3)
    assert (strong.hp, weak.hp, battle.losses, battle.count) == (2, 0, (3, 3), 1)


@pytest.mark.parametrize(
    ("hp", "dice", "dealt"), [((3, 5), (2, 5), (3, 4)), ((9, 1), (6, 4), (7, 3)), ((4, 4), (6, 1), (6, 1))]
)
def test_who_takes_which_die(hp, dice, dealt):
    assert blows(hp, dice) == dealt


def test_losses_are_simultaneous_and_never_negative():
    sheet, _, a, b = duel(3, "6 6", ("demons", 2), ("dwarves", 2))
    assert fight(sheet, a, b).what == "both"
    sheet, _, a, b = duel(3, "1 1", ("demons", 9), ("dwarves", 1))
    assert fight(sheet, a, b).losses == (0, 1)


def test_a_stronghold_adds_one_and_the_difference_is_worked_out_each_round():
    sheet, cave, a, b = duel(3, "1 1 1 2", ("demons", 4), ("dwarves", 4))
    cave.favours.append(b.side)
    fight(sheet, a, b)
    assert [entry.result for entry in sheet.roller.log] == [
        "demons 2 HP, dwarves 3 HP",
        "demons 0 HP, dwarves 2 HP",
    ]


def test_a_hydra_regains_one_after_each_round():
    sheet, _, hydra, other = duel(6, "3 2", ("hydra", 3), ("demons", 3))
    fight(sheet, hydra, other)
    assert (hydra.hp, other.hp) == (2, 0)


def test_good_forces_never_fight_each_other():
    sheet, cave, dwarves, olms = duel(4, "", ("dwarves", 1), ("olm-folk", 1))
    assert not opposed(dwarves, olms)
    assert opposed(dwarves, sheet.put("demons", cave))


def test_a_passage_joins_whatever_it_crosses():
    sheet = Sheet(0)
    west, middle, east = sheet.cave(100, 400), sheet.cave(400, 420), sheet.cave(900, 400)
    top, _ = sheet.chain(sheet.cave(650, 150), sheet.cave(650, 650))
    sheet.chain(west, east)
    assert routes(sheet.world, west.id)[top.id] == [west.id, middle.id, 5, top.id]
    assert sheet.world.places[5].kind == "fork"


def test_digging_starts_from_the_nearest_open_place_and_goes_a_thumb():
    sheet = Sheet(1)
    home, _ = sheet.chain(sheet.cave(100, 400), sheet.cave(500, 400))
    assert dig_toward(sheet.world, home.id, sheet.cave(1000, 400), 0, 100).xy == (640, 400)


def test_the_two_hands_go_round_a_cavern_in_opposite_orders():
    sheet = Sheet(3)
    mouth, hub = sheet.chain((600, 0), sheet.cave(600, 300))
    east, down, west = (
        sheet.chain(hub, sheet.cave(*at))[1].id for at in ((900, 300), (600, 600), (300, 300))
    )
    left = list(follow_wall(sheet.world, mouth.id, LEFT))
    assert left == [hub.id, east, hub.id, down, hub.id, west, hub.id, mouth.id]
    assert list(follow_wall(sheet.world, mouth.id, RIGHT))[1::2] == [west, down, east, mouth.id]


@pytest.mark.parametrize(("depth", "levels"), [(600, (0, 2)), (300, (1, 1)), (100, (2, 0))])
def test_water_runs_downhill_and_settles(depth, levels):
    sheet = Sheet(0)
    full, other = sheet.chain(sheet.cave(200, 300, water=2), sheet.cave(500, depth))
    flow(sheet)
    assert (full.water, other.water) == levels


def test_water_does_not_climb_a_hump():
    sheet = Sheet(0)
    full, _, low = sheet.chain(sheet.cave(200, 300, water=2), (400, 100), sheet.cave(600, 600))
    flow(sheet)
    assert (full.water, low.water) == (2, 0)


def test_water_turns_magma_to_stone_and_kills_the_fire_lord_and_his_sprites():
    sheet = Sheet(1)
    _, chamber = sheet.chain(sheet.cave(200, 200, water=2), sheet.cave(300, 600, "magma"))
    sheet.put("sprites", chamber, master=sheet.put("fire-lord", chamber))
    pass_time(sheet)
    assert (chamber.magma, sheet.world.living(), sheet.count(chamber, "doom")) == (0, [], 1)


def test_only_magma_open_to_the_sky_cools():
    sheet = Sheet(2)
    _, near, far = sheet.chain((200, 0), sheet.cave(200, 300, "magma"), sheet.cave(600, 300, "magma"))
    cool(sheet)
    assert (near.magma, far.magma) == (0, 2)


@pytest.mark.parametrize(
    ("age", "loser", "left"),
    [
        (1, "polyps", (0, 1, 0)),
        (1, "reef-mother", (0, 1, 1)),
        (3, "dwarves", (6, 0, 1)),
        (5, "dwarves", (6, 0, 0)),
        (6, "crawler-swarm", (6, 3, 0)),
        (7, "reef-mother", (6, 0, 1)),
        (8, "reef-mother", (0, 0, 0)),
    ],
)
def test_what_a_battle_leaves(age, loser, left):
    sheet, cave, winner, other = duel(age, "2 5", ("demons", 5), (loser, 3))
    fight(sheet, winner, other)
    pass_time(sheet)
    assert tuple(sheet.count(cave, kind) for kind in ("treasure", "magic", "doom")) == left


@pytest.mark.parametrize(("age", "healed"), [(1, [1, 3, 1]), (2, [5, 3, 1]), (7, [5, 3, 1]), (8, [5, 1, 1])])
def test_who_heals_between_ages(age, healed):
    sheet = Sheet(age)
    gold = sheet.cave(100, 300, "gold")
    forces = [sheet.put(role, gold, 1) for role in ("reef-mother", "dragon", "demons")]
    pass_time(sheet)
    assert [force.hp for force in forces] == healed
    assert sheet.count(gold, "treasure") == (3 if age == 1 else 0)


def test_after_the_first_war_an_ancient_heals_in_its_habitat():
    sheet = Sheet(1)
    mother = sheet.put("reef-mother", sheet.cave(100, 300, water=2), 1)
    pass_time(sheet)
    assert mother.hp == 5
