"""The plans that are worked out for stories in buildings, where their own layouts are not used."""

from functools import cache

import pytest

import delvepress
from bench.built_plans import faults
from delvepress.export.pictures import pictures
from delvepress.geometry import grid
from delvepress.maps.atlas import Atlas
from delvepress.maps.plan.built.forms import exterior_of
from delvepress.maps.style import MapStyle
from delvepress.source.load import parse_definition

STORIES = [
    ("inn", "ransom"), ("mill", "rising-water"), ("keep", "mutiny"), ("tower", "ritual"), ("ship", "the-mortgage"),
    ("library", "second-expedition"),
]  # fmt: skip


@cache
def story(site, trouble, more=""):
    return delvepress.assemble(
        parse_definition(f"site: {site}\ntrouble: {trouble}\nlayout: false\n{more}"), seed=3
    )


def rooms_of(site, trouble):
    return {room.name: room for room in story(site, trouble).regions[0].rooms}


def scenes_of(adventure):
    return Atlas(adventure, MapStyle("classic")).painters[adventure.regions[0].id].scenes


@pytest.mark.parametrize(("site", "trouble"), STORIES)
def test_a_story_has_its_own_plan_with_its_works_stacked_and_no_way_round(site, trouble):
    assert [it for it in faults(story(site, trouble)) if it[0] not in ("strip", "wrong size")] == []


def test_a_porch_is_small_and_leads_only_to_the_taproom():
    rooms, links = rooms_of("inn", "ransom"), story("inn", "ransom").regions[0].links
    porch = rooms["Porch"]
    assert porch.rect[2] * porch.rect[3] <= 6
    assert [it.to for it in links if porch.id in (it.from_, it.to)] == [rooms["Taproom"].id]


def test_a_ship_is_steered_from_open_deck_and_no_wall_runs_beside_a_mast():
    rooms = rooms_of("ship", "prize-law")
    helm, waist, cabin = (rooms[name] for name in ("Quarterdeck", "Main deck", "Great cabin"))
    assert waist.rect[1] < helm.rect[1] < cabin.rect[1]
    assert helm.rect[2] == waist.rect[2]
    assert [it.kind for it in story("ship", "prize-law").regions[0].links if it.to == helm.id] == ["open"]
    for room in rooms.values():
        columns = {x for x, _ in grid.squares(room.rect)}
        assert 0 not in columns or {-1, 1} <= columns


def test_a_mill_has_a_pond_behind_it_and_doors_wide_enough_for_a_cart():
    ground = scenes_of(story("mill", "rising-water"))[1]
    exterior = exterior_of(ground)
    assert exterior.bounds[1] < exterior.mass.bounds[1] - 4
    assert [sign.size > 1.5 for sign in ground.signs if sign.name == "double-door"] == [True]


def test_a_cellar_is_not_drawn_with_the_whole_house_above_it():
    cellar = exterior_of(scenes_of(story("inn", "ransom"))[-1])
    assert cellar.bounds[2] - cellar.mass.bounds[2] < 2 < cellar.footprint.bounds[2] - cellar.mass.bounds[2]


def test_floors_are_exported_in_the_order_of_the_key_under_whole_titles():
    adventure = story("inn", "ransom", "title: Short Measure at the Sign of the Halfway House")
    sheets = [it for it in pictures(adventure) if "players" not in it.stem]
    assert [it.stem[-7:] for it in sheets] == ["level-2", "level-1", "level-3"]
    assert not any("…" in it.svg for it in sheets)
