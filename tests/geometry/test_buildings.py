"""The built sites are laid out as such buildings are."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import shapely

import delvepress
from checks.soundness import assert_sound, floor_of
from delvepress.maps.plan.survey import survey
from delvepress.maps.storeys import storeys_of

SEEDS = (1, 2)
BAND = {"inn": "occupants: [bandits]"}
"""So that the inn has its own rooms, and not those of a fitting."""


@cache
def site(name, seed):
    with TemporaryDirectory() as folder:
        path = Path(folder, "site.yaml")
        path.write_text(f"site: {name}\nrooms: 18\ntrouble: stolen-relic\n{BAND.get(name, '')}")
        adventure = delvepress.assemble(delvepress.load(path), seed=seed)
    region = adventure.regions[0]
    assert_sound(region)
    return adventure, region, {room.name: room for room in region.rooms}


def area(room):
    return room.rect[2] * room.rect[3]


def fixture(region, kind):
    return next(it for it in region.fixtures if it.kind == kind)


def outline_of(adventure, room):
    (storeys,) = storeys_of(adventure, lambda key, **_: key).values()
    storey = next(it for it in storeys if it.level == room.level)
    return survey(storey).by_id[room.id].outline


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("name", "passage"),
    [("manor", "Long gallery"), ("inn", "Bedroom passage"), ("asylum", "Trolley corridor")],
)
def test_a_passage_is_shaped_like_one(name, passage, seed):
    narrow, long = sorted(site(name, seed)[2][passage].rect[2:])
    assert narrow == 2
    assert long >= 4


@pytest.mark.parametrize("seed", SEEDS)
def test_an_inn_yard_is_open_to_the_sky_and_to_the_road(seed):
    _, region, rooms = site("inn", seed)
    yard = rooms["Inn yard"]
    others = {at for room in region.rooms if room is not yard for at in floor_of(room)}
    assert others.isdisjoint(floor_of(yard))
    (gate,) = (opening for opening in region.openings if opening.at == yard.id)
    assert (gate.text, gate.path[1][1]) == ("cart gate", yard.rect[1] + yard.rect[3])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_monastery_has_its_cloister_between_the_outer_court_and_a_great_church(seed):
    _, region, rooms = site("monastery", seed)
    assert rooms["Cloister"].rect == region.structure.court
    assert rooms["Church"].rect[1] < rooms["Cloister"].rect[1] < rooms["Almonry court"].rect[1]
    assert area(rooms["Church"]) > area(rooms["Dormitory"])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_mill_wheel_stands_in_its_pit(seed):
    _, region, rooms = site("mill", seed)
    assert tuple(map(int, fixture(region, "wheel").at)) in floor_of(rooms["Wheel pit"])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_lighthouse_has_a_gallery_round_its_lantern_and_a_landing_outside(seed):
    adventure, region, rooms = site("lighthouse", seed)
    ring = outline_of(adventure, rooms["Gallery"]).convex_hull
    assert ring.contains(outline_of(adventure, rooms["Lantern room"]).centroid)
    assert not shapely.Polygon(region.structure.outline).intersects(outline_of(adventure, rooms["Landing"]))


def test_a_watchtower_is_a_corner_tower():
    keeps = [site("keep", seed) for seed in (1, 2, 3)]
    towers = [(region, rooms["Watchtower"]) for _, region, rooms in keeps if "Watchtower" in rooms]
    assert towers
    for region, tower in towers:
        assert (tower.rect[0] + 1.5, tower.rect[1] + 1.5) in [it.at for it in region.fixtures]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_manor_has_a_family_bedroom_and_no_rubble_on_its_lawn(seed):
    _, region, rooms = site("manor", seed)
    assert area(rooms["Master bedroom"]) >= 16
    assert all(opening.leads == "outside" for opening in region.openings)
