from functools import cache

import pytest

import delvepress
from delvepress.adventure.graph import Graph
from delvepress.maps.ink.art import Art
from delvepress.maps.plan.built.starship import is_under_way, outside_of
from delvepress.maps.plan.shapes import area_of


@cache
def region_of(folder, text, seed):
    path = folder / "ship.yaml"
    path.write_text(text)
    return delvepress.assemble(delvepress.load(path), seed=seed).regions[0]


@pytest.fixture(scope="module", params=range(1, 5))
def ship(request, tmp_path_factory):
    return region_of(
        tmp_path_factory.getbasetemp(), "site: starship\nrooms: 13\ntrouble: none\n", request.param
    )


def test_the_bridge_has_the_bow_and_the_engine_room_has_the_stern(ship):
    blocks = sorted(ship.structure.floors[1], key=lambda block: block[1])
    fore, aft = (next(room for room in ship.rooms if tag in room.tags).rect for tag in ("fore", "aft"))
    assert fore[1] == 0 and all(block[1] >= fore[3] for block in blocks[1:])
    assert aft == blocks[-1] and aft[0] == -(aft[2] // 2)


def test_no_room_is_reached_only_by_a_crawl(ship):
    walked = Graph(ship).search(passable=lambda link: link.kind not in ("trapdoor", "shaft"))
    assert {room.id for room in ship.rooms} <= set(walked)


def test_no_blocked_stair_leaves_the_hull(ship):
    assert not [way for way in ship.openings if way.climb and way.leads == "blocked"]


def test_the_hold_is_larger_than_the_lock_and_the_passages(ship):
    areas = {room.name: room.rect[2] * room.rect[3] for room in ship.rooms}
    assert areas["Cargo hold"] > max(areas.get("Airlock", 0), areas["Command passage"])


@pytest.mark.parametrize(("trouble", "burns"), [("total-loss", False), ("lost-calf", True)])
def test_the_drives_burn_only_on_a_ship_that_is_under_way(tmp_path, trouble, burns):
    region = region_of(tmp_path, f"trouble: {trouble}\n", 1)
    assert is_under_way(region) == burns
    cold, lit = Art(), Art()
    for art, burn in ((cold, 0), (lit, 1)):
        outside_of(art, area_of(region.structure, 1), region.fixtures, burn)
    assert cold.bounds()[3] < lit.bounds()[3]
