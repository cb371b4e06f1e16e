"""Formation, the ancients and the beasts."""

from dataclasses import replace

import pytest

from delvepress.systems.ages import ancients, beasts, formation
from delvepress.systems.ages.ways import reaches, routes
from tests.systems.ages.sheets import Sheet


def test_each_face_makes_its_feature():
    sheet = Sheet(0, "1 2 3 4 5 1 1 1  1  1 3 6")
    formation.play(sheet)
    origins = [cavern.origin for cavern in sheet.world.caverns()]
    assert origins == ["cave", "flooded-cave", "magma", "bones", "gold", "cave", "cave", "cave", "lake"]
    assert {way.kind for way in sheet.world.passages} == {"vent", "river", "chasm"}
    (river,) = sheet.happened("river")
    assert [sheet.world.places[end].x for end in (river.at, river.to)] == [0, 1200]


def test_a_rift_joins_the_two_nearest_caverns():
    sheet = Sheet(0)
    _, a, b = sheet.cave(100, 100), sheet.cave(700, 500), sheet.cave(900, 300)
    formation.rift(sheet, (800, 450))
    assert [(way.a, way.b, way.kind) for way in sheet.world.passages] == [(a.id, b.id, "rift")]


def test_a_larger_sheet_scales_the_dice():
    sheet = Sheet(0)
    sheet.world.width, sheet.world.depth = 1800, 1200
    assert sheet.scaled(8) == 18


def test_an_ancient_with_no_place_or_a_twin_is_rolled_again():
    sheet = Sheet(1, "2  3 5  5 6")
    large, deep = sheet.cave(100, 100, radius=70), sheet.cave(1000, 700)
    ancients.play(sheet)
    placed = [(force.role, force.at, force.hp) for force in sheet.world.forces]
    assert placed == [("lone-king", large.id, 10), ("adversary", deep.id, 5)]


def woken(sheet, role):
    ancient = ancients.wake(sheet, role)
    ancients.gather(sheet, ancient)
    return ancient, [force.at for force in sheet.world.living("follower")]


def test_the_reef_mother_prefers_the_edge_and_fills_all_water():
    sheet = Sheet(1)
    far, near, shore = (sheet.cave(x, 400, water=2) for x in (900, 500, 200))
    sheet.chain(shore, (0, 400))
    mother, polyps = woken(sheet, "reef-mother")
    assert (mother.at, near.favours, far.favours, polyps) == (shore.id, [mother.side], [], [0, 1, 2])


def test_the_drowned_god_and_his_fishfolk_open_their_caverns_to_the_edge():
    sheet = Sheet(1)
    pools = [sheet.cave(x, 300, water=2) for x in (200, 1000)]
    assert sorted(woken(sheet, "drowned-god")[1]) == [0, 1]
    assert all(reaches(sheet.world, pool.id, "edge") for pool in pools)


def test_the_fire_lord_takes_the_deepest_magma_and_sprites_the_nearest_and_volcanoes():
    sheet = Sheet(1)
    deep, near, _, volcano = (
        sheet.cave(x, y, "magma") for x, y in ((100, 700), (300, 600), (600, 300), (900, 200))
    )
    formation.erupt(sheet, volcano)
    lord, sprites = woken(sheet, "fire-lord")
    assert (lord.at, sprites) == (deep.id, [near.id, volcano.id])


def test_the_blight_takes_the_topmost_bones_and_spores_creep_down_tunnels():
    sheet = Sheet(1)
    low, empty = sheet.chain(sheet.cave(200, 600, "bones"), sheet.cave(500, 600))
    top, _ = sheet.cave(900, 100, "bones"), sheet.cave(900, 600)
    blight, spores = woken(sheet, "bone-blight")
    assert (blight.at, spores) == (top.id, [low.id, empty.id])


def test_the_adversary_converts_within_three_thumbs():
    sheet = Sheet(1)
    mother = sheet.put("reef-mother", sheet.cave(1100, 100, water=2))
    near, far = (sheet.put("polyps", sheet.cave(x, 700), master=mother) for x in (400, 401))
    adversary = sheet.put("adversary", sheet.cave(100, 700))
    ancients._convert(sheet)
    assert (near.role, near.side, far.role) == ("converts", adversary.side, "polyps")


def test_followers_dig_a_thumb_a_turn_and_the_winner_regains_one():
    sheet = Sheet(1, "3 4")
    pool = sheet.cave(100, 400, water=2)
    polyps = sheet.put("polyps", pool, 8, sheet.put("reef-mother", pool))
    sheet.put("bone-blight", sheet.cave(560, 400, "bones"))
    ancients.war(sheet)
    assert [(peace.what, peace.count) for peace in sheet.happened("peace")] == [("victory", 4)]
    assert polyps.hp == 8 - 1 + 1


def test_followers_breed_in_their_habitat():
    sheet = Sheet(1, "3 4")
    pool, other = sheet.chain(sheet.cave(100, 400, water=2), sheet.cave(900, 400, water=2))
    polyps = sheet.put("polyps", pool, 8, sheet.put("reef-mother", pool))
    sheet.put("drowned-god", other)
    ancients.war(sheet)
    assert polyps.hp == 8 - 1 + 1 + 1


@pytest.mark.parametrize(
    ("origin", "water", "role", "hp", "left"),
    [
        ("gold", 0, "dragon", 3, ["treasure"] * 2),
        ("bones", 0, "carrion-beast", 4, ["doom"]),
        ("cave", 0, "wyrm", 3, []),
        ("cave", 2, "hell-whale", 5, []),
        ("magma", 0, "fire-fiend", 3, []),
        ("cave", 1, "crayfish-god", 4, []),
    ],
)
def test_the_cavern_decides_the_beast(origin, water, role, hp, left):
    sheet = Sheet(2, "2")
    beast = beasts.form(sheet, sheet.cave(300, 300, origin, water=water))
    assert (beast.role, beast.hp, [token.kind for token in sheet.world.tokens]) == (role, hp, left)
    assert bool(sheet.happened("erupted")) == (role == "fire-fiend")


def test_a_fiend_stops_at_the_cavern_above():
    sheet = Sheet(2)
    above = sheet.cave(310, 200)
    beasts.form(sheet, sheet.cave(300, 600, "magma"))
    assert (above.magma, sheet.happened("erupted")) == (1, [])


def test_a_wyrm_digs_to_its_prey_and_the_fight_in_the_tunnel_makes_a_cavern():
    sheet = Sheet(2, "1  3 1  2")
    wyrm, dragon = sheet.put("wyrm", sheet.cave(200, 400)), sheet.put("dragon", sheet.cave(800, 400, "gold"))
    beasts.hunt(sheet, wyrm)
    (site,) = sheet.world.caverns("battle")
    assert (site.xy, dragon.at, sheet.count(site, "magic")) == ((500, 400), site.id, 2)
    assert (wyrm.hp, wyrm.at) == (4, wyrm.home)
    assert dragon.home in routes(sheet.world, wyrm.home)


def test_beasts_meet_in_a_cavern_between_but_fight_ancients_at_home():
    for role, site in (("wyrm", 1), ("adversary", 2)):
        sheet = Sheet(2, "1 6 6")
        west, _, east = sheet.chain(*(sheet.cave(x, 400) for x in (200, 500, 800)))
        sheet.put(role, east)
        beasts.hunt(sheet, sheet.put("dragon", west))
        assert sheet.happened("fight")[0].at == site


def test_a_whale_keeps_to_water_and_dies_with_a_curse():
    sheet = Sheet(2, "1  1  6 6  1")
    pool, dry = sheet.chain(sheet.cave(200, 400, water=2), sheet.cave(600, 200))
    whale, dragon = sheet.put("hell-whale", pool), sheet.put("dragon", dry, 9)
    beasts.hunt(sheet, whale)
    assert not sheet.happened("fight")
    beasts.hunt(sheet, dragon)
    assert (whale.alive, sheet.count(pool, "doom")) == (False, 1)


def test_a_war_that_outlasts_its_turns_is_a_stalemate():
    sheet = Sheet(1)
    sheet.rules = replace(sheet.rules, numbers=replace(sheet.numbers, war_turns=2))
    pool = sheet.cave(100, 100, water=2)
    sheet.put("polyps", pool, master=sheet.put("reef-mother", pool))
    sheet.put("lone-king", sheet.cave(1100, 700))
    ancients.war(sheet)
    assert [(peace.what, peace.count) for peace in sheet.happened("peace")] == [("stalemate", 2)]


@pytest.mark.parametrize(("roll", "volcanoes"), [(1, 1), (2, 0)])
def test_a_chamber_erupts_on_a_one(roll, volcanoes):
    sheet = Sheet(0, f"3 1 1 1 1 1 1 1  {roll}")
    formation.play(sheet)
    assert len(sheet.happened("erupted")) == volcanoes
