"""Open country is drawn as its key describes it."""

from functools import cache
from statistics import mean

import pytest
import shapely

import delvepress
from checks.outdoors import assert_land_agrees_with_key
from delvepress.adventure.exits import Ways
from delvepress.adventure.model import Adventure, Region
from delvepress.adventure.places import Link, Room
from delvepress.geometry.outdoors.arranging import doublings_back
from delvepress.geometry.outdoors.motifs import OVERLAND
from delvepress.geometry.outdoors.pictures import marks_as_written, pictures_of
from delvepress.geometry.outdoors.settling import settle
from delvepress.geometry.outdoors.travel import at_its_scale
from delvepress.geometry.outdoors.water import course_line, rivers, still_water
from delvepress.maps.atlas import Atlas
from delvepress.source.load import parse_definition
from delvepress.writing.outdoor_ways import kind_to_match


@cache
def rolled(site, trouble="ransom"):
    return delvepress.assemble(parse_definition(f"site: {site}\nseed: 4\nrooms: 14\ntrouble: {trouble}"))


def spots(region):
    return {room.name: shapely.Point(room.at) for room in region.rooms}


@pytest.mark.parametrize(
    ("motif", "name", "glance", "marks", "pictures"),
    [
        ("island", "Crossing", "A **bridge** of plaited vine sags.", ["bridge"], ["rope-bridge"]),
        ("island", "Crossing", "A humped bridge.", ["bridge"], ["bridge"]),
        ("desert", "Oath stone", "A black **stone** is sunk in the sand.", ["altar"], ["stone"]),
        ("forest", "Company office", "All is packed but a desk.", ["desk", "crates"], ["trestle", "crates"]),
        ("village", "Company office", "All is packed but a desk.", ["desk"], ["shop"]),
        ("village", "Waiting benches", "Rough benches.", ["benches"], ["bench"]),
        ("forest", "Cottage", "A bed.", ["bed"], ["house"]),
        ("planet", "Digger's den", "Felt covers it.", ["rug"], ["spot"]),
    ],
)
def test_a_picture_is_true_of_the_text(motif, name, glance, marks, pictures):
    written = marks_as_written(Room(id="a", name=name, glance=glance, marks=marks), motif)
    assert pictures_of(Room(id="a", name=name, marks=written), motif) == pictures


@pytest.mark.parametrize("site", OVERLAND)
def test_zones_lie_one_behind_another_and_legs_are_minutes(site):
    region = rolled(site).regions[0]
    assert_land_agrees_with_key(Atlas(rolled(site)))
    start = region.rooms[0].at[1]
    depths = [
        mean(abs(room.at[1] - start) for room in region.rooms if room.zone == zone.id)
        for zone in region.zones
    ]
    assert len(depths) == 3 and depths == sorted(depths)
    assert 2 * sum(int(link.travel.removesuffix("\xa0min")) for link in region.links) < 6 * 60


def test_a_valleys_river_runs_from_the_tarn_down_through_its_places():
    region = rolled("valley", "second-expedition").regions[0]
    at, river = spots(region), course_line(region.land.courses[0])
    assert still_water(region.land).contains(shapely.Point(river.coords[0]))
    assert still_water(region.land).dwithin(at["Tarn"], 25)
    on_it = [at[name] for name in ("Waterfall", "Narrows")]
    assert all(river.dwithin(spot, 2) for spot in on_it) and on_it == sorted(on_it, key=river.project)


def test_a_brook_runs_from_the_spring_to_mangroves_on_the_coast():
    rooms = [
        {"id": "a", "name": "Beach", "tags": ["shore"]},
        {"id": "b", "name": "Spring", "tags": ["source"]},
        {"id": "c", "name": "Mangroves", "tags": ["mouth"]},
    ]
    links = [{"from": "a", "to": "b"}, {"from": "a", "to": "c"}]
    land = {"id": "land", "map": "overland", "motif": "island", "rooms": rooms, "links": links}
    region = Atlas(Adventure(regions=[land])).adventure.regions[0]
    at, brook = spots(region), course_line(region.land.courses[-1])
    assert brook.dwithin(at["Spring"], 25) and brook.dwithin(at["Mangroves"], 25)
    assert still_water(region.land).dwithin(at["Mangroves"], 25) and brook.intersects(
        still_water(region.land)
    )
    assert not any(rivers(region.land).contains(spot) for spot in at.values())


def test_a_compass_point_is_the_way_that_a_way_sets_off():
    rooms = [Room(id="a", at=(0, 0)), Room(id="b", at=(200, 0))]
    link = Link(from_="a", to="b", kind="path", path=[(0, 0), (0, 80), (120, 80), (200, 0)])
    ways = Ways(Adventure(regions=[Region(id="land", map="overland", rooms=rooms, links=[link])]))
    assert [ways.exits(end)[0].direction for end in "ab"] == ["south", "south-west"]


@pytest.mark.parametrize(
    ("drawn", "worded", "kind"),
    [("road", "trail", None), ("trail", "boardwalk", "boardwalk"), ("road", "road", "road")],
)
def test_a_way_is_drawn_as_it_is_worded(drawn, worded, kind):
    assert kind_to_match(rolled("swamp").regions[0], Link(from_="a", to="b", kind=drawn), worded) == kind


def test_a_map_saved_at_the_larger_scale_keeps_it():
    miles = [
        at_its_scale(OVERLAND["valley"], scale, "10 ft").miles for scale in ("440 yards", "220 yards", "")
    ]
    assert miles == [0.25, 0.125, 0.125]


def test_neighbours_that_meet_only_through_the_way_in_count_against_a_layout():
    seats, pairs = [0, -90 + 90j, 90 + 90j, -50 + 180j, 50 + 180j], [(0, 1), (0, 2), (1, 3), (2, 4)]
    assert [doublings_back(seats, links, 94) for links in (pairs, [*pairs, (1, 2)])] == [1, 0]


@pytest.mark.parametrize(("site", "seed"), [("island", 74043), ("valley", 74040), ("valley", 74042)])
def test_no_way_runs_through_a_place_that_it_does_not_serve(site, seed):
    (region,) = delvepress.assemble(parse_definition(f"site: {site}\nsystem: crafter"), seed=seed).regions
    for link in region.links:
        others = [(it.at[0], it.at[1] - 12) for it in region.rooms if it.id not in (link.from_, link.to)]
        assert shapely.LineString(link.path).distance(shapely.MultiPoint(others)) > 28


def test_the_sea_is_brought_to_a_place_that_turns_out_to_need_it():
    region = rolled("island").regions[0].model_copy(deep=True)
    water = still_water(region.land)
    ends = [end for link in region.links for end in (link.from_, link.to)]
    inland = [it for it in region.rooms if water.distance(shapely.Point(it.at)) > 55]
    cliffs = min(inland, key=lambda it: (ends.count(it.id), water.distance(shapely.Point(it.at))))
    cliffs.marks, cliffs.tags, region.land.ground = ["cliff"], ["shore"], []
    settle(region)
    sea = max(shapely.get_parts(still_water(region.land)), key=lambda part: part.area)
    assert sea.distance(shapely.Point(cliffs.at)) < 40
