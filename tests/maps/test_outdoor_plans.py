"""A planned story out of doors gets a fitting map even where its layout cannot be used."""

from functools import cache

import pytest
import shapely

import delvepress
from checks.map_reading import all_sheets, words
from checks.outdoor_plans import faults_of
from checks.outdoors import assert_land_agrees_with_key
from delvepress.geometry.outdoors.curves import dot, unit
from delvepress.geometry.outdoors.water import course_line, courses
from delvepress.maps.atlas import Atlas
from delvepress.source.load import parse_definition


@cache
def story(site, trouble, system="crafter", more=""):
    """It has one room more than its layout, so its map is worked out."""
    text = f"site: {site}\ntrouble: {trouble}\nsystem: {system}\nrooms: 13\n{more}"
    adventure = delvepress.assemble(parse_definition(text), seed=2)
    assert not adventure.regions[0].land.laid_out
    return adventure


@cache
def drawn(*plan):
    """The scene, and its places by name."""
    atlas = Atlas(story(*plan))
    assert_land_agrees_with_key(atlas)
    scene = next(iter(atlas.painters.values())).easel.scene
    return scene, {place.room.name: place for place in scene.places.values()}


@pytest.mark.parametrize(
    "plan",
    [
        ("forest", "second-expedition"),
        ("forest", "broken-bargain"),
        ("swamp", "stolen-relic"),
        ("valley", "broken-bargain"),
        ("desert", "raids", "nodes"),
        ("island", "mutiny"),
    ],
)
def test_a_keyed_crossing_is_the_only_way_to_what_lies_beyond_it(plan):
    drawn(*plan)
    assert not {"idle crossing", "unkeyed crossing"} & set(faults_of(story(*plan).regions[0]))


def test_a_ford_with_no_river_across_the_land_is_found_out():
    region = story("forest", "second-expedition").regions[0].model_copy(deep=True)
    region.land.courses = []
    assert "idle crossing" in faults_of(region)


def test_a_dam_lies_upstream_of_the_ford_that_it_can_flood():
    wanted = "locations: {add: [{name: Beaver dam, required: true}, {name: Ford, required: true}]}"
    scene, places = drawn("forest", "none", "crafter", wanted)
    river = course_line(courses(scene.land, "river")[0])
    dam, ford = (dot(places[name].at) for name in ("Beaver dam", "Ford"))
    assert river.dwithin(dam, 2) and river.project(dam) < river.project(ford)


def test_thorn_fills_a_forest_up_to_its_trails():
    scene, places = drawn("forest", "raids")
    (way,) = (way for way in scene.ways if way.ends[-1] == places["Fallen giant"].room.id)
    middle = way.curve.interpolate(0.5, normalized=True)
    assert 4 < scene.thicket.distance(middle) < 14 and scene.thicket.area > scene.frame.area / 2


def test_one_lake_holds_a_sunken_church_and_reaches_its_ferry():
    text = """
map: overland
motif: swamp
quest: none
rooms: 3
connections: chain
locations:
  - {name: Camp, place: entrance, required: true}
  - {name: Old ferry, marks: jetty, tags: lake, required: true, unique: true}
  - {name: Sunken church, marks: sunken-spire, tags: lake, required: true, unique: true}
"""
    scene = next(iter(Atlas(delvepress.assemble(parse_definition(text), 2)).painters.values())).easel.scene
    places = {place.room.name: place for place in scene.places.values()}
    church = dot(places["Sunken church"].middle + 11j)
    (lake,) = (part for part in shapely.get_parts(scene.still) if part.contains(church))
    assert lake.dwithin(dot(places["Old ferry"].at), 35)


def test_a_road_leaves_a_boomtown_by_its_yard_and_a_gap_in_the_rocks():
    scene, places = drawn("boomtown", "the-company-town")
    ((street, _),), yard = scene.broad, places["Freight yard"]
    assert yard.middle == yard.at and yard.outline in [ground.shape for ground in scene.grounds]
    assert street.dwithin(dot(places["Main street"].at), 1) and not street.dwithin(
        dot(places["Mine road"].at), 40
    )
    (ridge,) = map(course_line, courses(scene.land, "cliff"))
    through = [way for way in scene.ways if way.curve.intersects(ridge)]
    # The story has a back lane too.
    (road,) = (way for way in through if way.kind == "road")
    assert set(road.ends) == {places[name].room.id for name in ("Main street", "Mine road")}
    assert not any(way.curve.intersects(scene.crags) for way in through)


def test_an_alley_turns_off_the_high_street():
    _, places = drawn("district", "curse")
    market, row, alley = (places[name] for name in ("Market square", "Shop row", "Alley"))
    assert abs(((alley.at - row.at) / unit(row.at - market.at)).imag) > 30


def test_a_pump_stands_in_its_square():
    scene, places = drawn("district", "the-porters-strike")
    assert ("well", places["Stalled market"].at) in [(mark, at) for mark, at, _ in scene.beside]


def test_an_alehouse_fronts_the_green_and_a_church_stands_in_its_yard():
    scene, places = drawn("village", "curse")
    assert places["Green"].outline.dwithin(places["Alehouse"].outline, 8)
    (yard,) = (ground.shape for ground in scene.grounds if ground.has_graves)
    assert all(yard.contains(dot(places[name].middle)) for name in ("Church", "Churchyard"))
    assert not any(roof.intersects(yard) for _, roof in scene.roofs)


@pytest.mark.parametrize("system", ["crafter", "nodes"])
def test_a_stay_is_short_and_is_on_the_referees_map_alone(system):
    adventure, (_, places) = story("camp", "stolen-relic", system), drawn("camp", "stolen-relic", system)
    assert abs(places["Standard"].at - places["Command tent"].at) < 110
    shown = ["stay" in words(all_sheets(Atlas(adventure, players=players))[0]) for players in (False, True)]
    assert shown == [True, False]
