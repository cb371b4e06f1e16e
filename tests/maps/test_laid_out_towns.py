"""A settlement is drawn as its story lays it out."""

from functools import cache

import pytest
import shapely

from checks.laid_out import assembled
from delvepress.adventure.exits import Ways
from delvepress.adventure.model import Adventure
from delvepress.geometry.outdoors.settling import settle
from delvepress.maps.atlas import Atlas
from delvepress.maps.outdoors.crossings import is_bridged
from delvepress.maps.outdoors.streets.walls import standing

STORY = """
site: {site}
rooms: 8
trouble:
  name: The test
  wrong: Something is wrong.
  rooms:
    - {{name: Market, entrance: true, looks: [{{glance: Stalls., marks: [market, well]}}]}}
    - name: Row
      adjoins: [Market]
      ways: [{{to: outside, kind: street, text: toll street}}]
      looks: [{{glance: Shops., marks: [street]}}]
    - name: Tavern
      adjoins: [Row]
      ways: [{{to: Shops, kind: lane, text: back lane}}, {{to: nowhere, text: fallen arch}}]
      looks: [{{glance: Beer., marks: [inn, barrels]}}]
    - {{name: Shops, adjoins: [Market], looks: [{{glance: Wares., marks: [shop]}}]}}
    - {{name: Quay, adjoins: [Market], looks: [{{glance: Ropes., marks: [jetty, boat]}}]}}
    - {{name: Lodge, adjoins: [Row], looks: [{{glance: Keys., marks: [house]}}]}}
    - name: Kiln
      adjoins: [Lodge]
      ways: [{{to: Tavern, secret: true, text: hole}}]
      looks: [{{glance: Ash., marks: [kiln]}}]
  lair: {{name: Gaol, adjoins: [Lodge], looks: [{{glance: Bars., marks: [castle]}}]}}
  layout:
    rooms:
      Market: [38, 66, 22, 16]
      Row: [47, 40, 5, 26]
      Tavern: {tavern}
      Shops: [16, 70, 22, 6]
      Quay: [76, 74]
      Lodge: [46, 24, 7, 6]
      Kiln: [30, 16]
      Gaol: [56, 8, 14, 11]
    lines:
      - {{kind: wall, round: [Lodge, Gaol, Kiln], width: 1}}
      - {{kind: river, through: [[84, 0], [82, 50], [81, 74], [86, 99]], width: 5}}
      - {{kind: street, through: [Row, [99, 50]], name: Toll street}}
      {more}
"""
SITES = ("district", "village", "boomtown", "camp", "graveyard")


@cache
def story(site="district", tavern="[38, 46, 9, 10]", more="", seed=1):
    return assembled(STORY.format(site=site, tavern=tavern, more=more), seed)


def scene_of(adventure, players=False):
    (painter,) = Atlas(adventure, players=players).painters.values()
    return painter.easel.scene


def places_of(scene):
    return {place.room.name: place for place in scene.places.values()}


def layout_warnings(adventure):
    return [it.message for it in adventure.report.warnings if "layout" in it.message]


@pytest.mark.parametrize("site", SITES)
def test_boxes_keep_their_size_and_every_way_is_drawn_clear_of_the_rest(site):
    scene = scene_of(adventure := story(site))
    assert not layout_warnings(adventure)
    left, top, right, bottom = places_of(scene)["Gaol"].outline.bounds
    assert (top, bottom, right - left) == pytest.approx((40, 95, 70), abs=0.6)
    assert sorted(len(way.ends) for way in scene.ways) == [1] * 3 + [2] * 9
    for way in scene.ways:
        met = {name for name, it in scene.places.items() if it.outline.buffer(-2).intersects(way.curve)}
        assert met <= set(way.ends)


def test_a_door_on_a_street_is_keyed_to_the_side_that_it_is_on():
    places = places_of(scene_of(story()))
    row, tavern = places["Row"], places["Tavern"]
    (way,) = [
        it
        for it in Ways(story()).exits(row.room.id)
        if it.targets and it.targets[0].room.id == tavern.room.id
    ]
    assert (way.text, way.direction) == ("door", "west" if tavern.at.real < row.at.real else "east")


def test_a_district_is_too_solid_to_walk_round_its_streets():
    scene = scene_of(story())
    places = places_of(scene)
    solid = [shape for _, shape in scene.roofs] + [scene.water, scene.walls.buffer(3)]
    solid += [places[name].outline.buffer(3) for name in ("Row", "Tavern")]
    free = shapely.get_parts(scene.frame.difference(shapely.union_all(solid).buffer(3)))
    (near,) = [part for part in free if part.intersects(places["Market"].outline.centroid)]
    assert near.intersects(places["Shops"].outline)
    assert not near.intersects(places["Lodge"].outline)


def test_a_compound_has_one_gap_and_no_strangers_houses():
    scene = scene_of(story())
    (wall,) = scene.walls.geoms
    assert 5 < wall.length - standing(scene, wall).length < 20
    assert not any(shapely.Polygon(wall).contains(shape.centroid) for _, shape in scene.roofs)


def test_a_village_has_cottages_only_on_built_ground():
    land = story("village", more="\n    ground: [{kind: built, over: [0, 60, 100, 40]}]").regions[0].land
    assert land.roofs and all(y > 300 for _, y, *_ in land.roofs)
    assert any(y < 300 for _, y, *_ in story("village").regions[0].land.roofs)


def test_it_is_the_same_when_saved_and_opened():
    region = Adventure.model_validate_json(story().model_dump_json(by_alias=True)).regions[0]
    settle(region)
    assert region.model_dump() == story().regions[0].model_dump()


def test_the_players_see_the_same_buildings_and_no_hidden_way():
    theirs, ours = scene_of(story(), players=True), scene_of(story())
    assert theirs.roofs == ours.roofs
    assert len(theirs.ways) == len(ours.ways) - 1


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        ({"tavern": "[40, 46, 9, 10]"}, "Tavern overlap"),
        ({"more": "- {kind: wall, through: [[0, 51], [45, 51]]}"}, "runs through Tavern"),
        (
            {"more": "- {kind: lane, through: [Market, [42, 60], [42, 40], [20, 40], Shops]}"},
            "runs into Tavern",
        ),
    ],
)
def test_what_cannot_be_drawn_is_warned_of(change, warning):
    assert any(warning in it for it in layout_warnings(story(**change)))


def test_a_street_is_bridged_over_a_river_whatever_it_is_called():
    scene = scene_of(story())
    assert [way.off.leads for way in scene.ways if is_bridged(scene, way)] == ["outside"]


@pytest.mark.parametrize(("site", "trouble"), [("camp", "ransom"), ("graveyard", "ritual")])
def test_the_outer_fence_is_open_only_at_its_gate(site, trouble):
    scene = scene_of(assembled(f"site: {site}\ntrouble: {trouble}", 1))
    fence = max(scene.walls.geoms, key=lambda it: it.length)
    (gate,) = [it for it in scene.places.values() if it.picture == "gatehouse"]
    assert gate.outline.buffer(1).contains(fence - standing(scene, fence).buffer(0.1))
