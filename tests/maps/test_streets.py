"""A town's map bears out its key: its fences, blocked ways, main street, zones, river and railway."""

import itertools
from functools import cache
from statistics import mean

import pytest
import shapely

import delvepress
from checks.map_reading import all_sheets, words
from checks.outdoors import assert_land_agrees_with_key
from delvepress.adventure.model import Adventure
from delvepress.geometry.outdoors.water import course_line, courses
from delvepress.maps.atlas import Atlas
from delvepress.source.load import parse_definition


@cache
def rolled(site, seed):
    return Atlas(delvepress.assemble(parse_definition(f"site: {site}\nseed: {seed}\nrooms: 14")))


def written(motif, rooms, pairs, locked=(), openings=(), kind="streets"):
    """Each room is its name, or its fields."""
    region = {
        "id": "town",
        "map": kind,
        "motif": motif,
        "rooms": [
            {"id": f"r{number}", **({"name": room} if isinstance(room, str) else room)}
            for number, room in enumerate(rooms)
        ],
        "links": [
            {"from": f"r{one}", "to": f"r{other}", "lock": "key" if (one, other) in locked else None}
            for one, other in pairs
        ],
        "openings": [{"at": "r0"}, *openings],
        "keys": [{"id": "key", "name": "Key"}] * bool(locked),
    }
    return Atlas(Adventure(regions=[region]))


def scene_of(atlas):
    return next(iter(atlas.painters.values())).easel.scene


def spot(at):
    return shapely.Point(at.real, at.imag)


@pytest.mark.parametrize(
    ("kind", "motif"), [("streets", "village"), ("streets", "camp"), ("overland", "forest")]
)
@pytest.mark.parametrize(("lock", "shut"), [((2, 3), {"r3"}), ((1, 2), {"r2", "r3"})])
def test_a_locked_gate_stands_in_a_fence_round_all_that_it_shuts_off(kind, motif, lock, shut):
    names, pairs = ["Signpost", "Well", "Barn", "Tower", "Hut"], [(0, 1), (1, 2), (2, 3), (1, 4)]
    atlas = written(motif, names, pairs, [lock], kind=kind)
    scene = scene_of(atlas)
    (enclosure,) = scene.enclosures
    assert {name for name, it in scene.places.items() if enclosure.ground.contains(spot(it.middle))} == shut
    (way,) = (way for way in scene.ways if way.curve.intersects(enclosure.ground.boundary))
    assert way.locked and enclosure.ground.boundary.dwithin(spot(scene.gate_of(way)[0]), 0.1)
    assert not any(roof.intersects(enclosure.ground.boundary) for _, roof in scene.roofs)
    assert "Fence or wall" in words(all_sheets(atlas)[0])


def test_a_lock_that_an_open_way_goes_round_has_no_fence():
    assert not scene_of(written("village", "ABC", [(0, 1), (1, 2), (0, 2)], [(1, 2)])).enclosures


@pytest.mark.parametrize("motif", ["district", "village"])
def test_a_blocked_way_ends_near_its_place(motif):
    blocked = {"at": "r1", "leads": "blocked", "path": []}
    atlas = written(motif, ["Gate", "Inn", "Barn"], [(0, 1), (1, 2)], openings=[blocked])
    scene = scene_of(atlas)
    (way,) = (way for way in scene.ways if way.is_blocked)
    assert way.curve.length < 52 and not way.curve.intersects(scene.walls)
    assert "Blocked" in words(all_sheets(atlas)[0])


def test_a_way_out_that_the_story_blocks_no_longer_leaves_the_map():
    adventure = written(
        "village", ["Signpost", "Inn", "Barn"], [(0, 1), (1, 2)], openings=[{"at": "r1"}]
    ).adventure
    region = adventure.regions[0]
    assert shapely.LineString(region.openings[1].path).length > 100
    region.openings[1].leads, region.land.ground = "blocked", []
    (way,) = (way for way in scene_of(Atlas(adventure)).ways if way.is_blocked)
    assert way.curve.length < 52


def test_eight_shops_front_one_street():
    shops = ["Saloon", "Bank", "Hotel", "Store", "Barber", "Assay office", "Gunsmith", "Laundry"]
    pairs = [(0, 1), (1, 2), *((1, number) for number in range(3, 11))]
    atlas = written("boomtown", ["Depot", "Main street", "Mine", *shops], pairs)
    assert_land_agrees_with_key(atlas)
    scene = scene_of(atlas)
    street = shapely.union_all([curve.buffer(width / 2) for curve, width in scene.broad])
    assert all(0 < street.distance(scene.places[f"r{n}"].outline) < 9 for n in range(3, 11))
    assert [link.text for link in scene.region.links[2:]] == ["street"] * 8


@pytest.mark.parametrize("site", ["boomtown", "district", "village", "camp", "graveyard"])
def test_zones_lie_in_order_from_the_way_in(site):
    # A story may hang its far end beside the way in, so these are the site's own places.
    atlas = Atlas(delvepress.assemble(parse_definition(f"site: {site}\nseed: 1\nrooms: 14\ntrouble: none")))
    assert_land_agrees_with_key(atlas)
    region = atlas.adventure.regions[0]
    start = region.rooms[0].at[1]
    depths = [
        mean(abs(it.at[1] - start) for it in region.rooms if it.zone == zone.id) for zone in region.zones
    ]
    assert len(depths) == 3 and depths == sorted(depths)


def test_a_boomtown_begins_at_its_first_place():
    scene = scene_of(rolled("boomtown", 1))
    first = scene.region.rooms[0].at[1]
    assert first > scene.land.size[1] - 70 and all(y < first + 5 for (_, y, *_), _ in scene.roofs)


def test_the_city_runs_on_past_a_ward_and_off_every_edge():
    scene = scene_of(rolled("district", 1))
    corners = list(scene.frame.exterior.coords)
    for edge in map(shapely.LineString, itertools.pairwise(corners)):
        assert sum(roof.intersects(edge) for _, roof in scene.roofs) > 3
    assert not {"f", "w"} & set("".join(scene.land.ground))


def test_a_river_is_drawn_only_for_a_place_that_needs_it_and_parts_nothing():
    names, pairs = ["Signpost", "Green", "Inn", "Church", "Barn"], [(0, 1), (1, 2), (1, 3), (3, 4)]
    assert not courses(scene_of(written("village", names, pairs)).land, "river")
    scene = scene_of(written("village", [*names, "Mill"], [*pairs, (1, 5)]))
    assert scene.water.dwithin(scene.places["r5"].outline, 15)
    assert not any(way.curve.intersects(scene.water) for way in scene.ways)


@pytest.mark.parametrize(
    ("last", "tracks"),
    [
        ("Barn", 0),
        ({"name": "Corral", "glance": "Split rails enclose a mule train."}, 0),
        ({"name": "Barn", "glance": "Men wait here for the evening train."}, 1),
    ],
)
def test_there_is_a_railway_only_if_the_key_speaks_of_one(last, tracks):
    scene = scene_of(written("boomtown", ["Depot", "Main street", last], [(0, 1), (1, 2)]))
    assert len(courses(scene.land, "rails")) == tracks


@pytest.mark.parametrize(
    "names", [["Depot", "Main street", "Halt", "Mine"], ["Halt", "Main street", "Hut", "Mine"]]
)
def test_a_halt_stands_by_its_track(names):
    scene = scene_of(written("boomtown", names, [(0, 1), (1, 2), (1, 3)]))
    (track,) = courses(scene.land, "rails")
    assert course_line(track).dwithin(scene.places[f"r{names.index('Halt')}"].outline, 15)
