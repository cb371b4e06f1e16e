"""Open country is drawn as its story lays it out."""

from functools import cache

import pytest
import shapely

import delvepress
from checks.laid_out import assembled
from checks.outdoors import assert_land_agrees_with_key
from delvepress.adventure.redact import redact
from delvepress.geometry.outdoors.water import all_water, barriers, course_line, courses
from delvepress.maps.atlas import Atlas
from delvepress.problems import DelvepressError

STORY = """
site: {site}
rooms: 5
trouble:
  name: The test
  wrong: Something is wrong.
  rooms:
    - {{name: Stile, entrance: true, looks: [{{glance: A stile., marks: [post]}}]}}
    - {{name: Crossing, adjoins: [Stile], looks: [{{glance: A bridge of rope., marks: [bridge]}}]}}
    - name: Church well
      adjoins: [Crossing]
      ways: [{{to: Old mill, kind: trail}}]
      looks: [{{glance: A fire., marks: [fire]}}]
    - name: Camp
      adjoins: [Stile]
      ways: [{{to: outside, kind: road}}]
      looks: [{{glance: A tent., marks: [tent]}}]
  lair: {{name: Old mill, adjoins: [Crossing], looks: [{{glance: A mill., marks: [mill]}}]}}
  layout:
    rooms: {{Stile: [50, 85], Crossing: [50, 55], Church well: [25, 30], Camp: {camp}, Old mill: [70, 25]}}
    {more}
"""
RIVER = "lines: [{kind: river, through: [[0, 50], Crossing, [99, 58]], name: <b>Sallow}]"


@cache
def story(more="", site="desert", camp="[80, 80]", seed=1):
    return assembled(STORY.format(site=site, camp=camp, more=more), seed)


def scene_of(adventure, players=False):
    (painter,) = Atlas(adventure, players=players).painters.values()
    return painter.easel.scene


def spots(adventure):
    return {room.name: shapely.Point(room.at) for room in adventure.regions[0].rooms}


def layout_warnings(adventure):
    return [it.message for it in adventure.report.warnings if "layout" in it.message]


@pytest.mark.parametrize(
    ("site", "trouble"),
    [("desert", "dug-too-deep"), ("island", "mutiny"), ("valley", "raids"), ("swamp", "stolen-relic")],
)
def test_a_shipped_story_is_drawn_from_its_layout_either_way_round(site, trouble):
    lairs = set()
    for seed in (1, 2):
        adventure = assembled(f"site: {site}\ntrouble: {trouble}\nrooms: 12", seed)
        assert adventure.regions[0].land.laid_out and not adventure.report.warnings
        assert_land_agrees_with_key(Atlas(adventure))
        lairs.add(adventure.regions[0].rooms[-1].at)
    assert len(lairs) == 2


@pytest.mark.parametrize("site", ["forest", "valley", "desert", "planet"])
def test_it_has_the_ways_that_were_written_and_no_water_or_cliff_that_was_not(site):
    region = story(site=site).regions[0]
    assert len(region.links) == 5 and all(link.path and not link.arrival for link in region.links)
    assert all_water(region.land).is_empty and barriers(region.land).is_empty
    assert all(region.land.ground_at(*room.at) != "mountain" for room in region.rooms)


def test_a_way_to_the_outside_runs_off_the_edge():
    scene = scene_of(story())
    (way,) = (it for it in scene.ways if it.off and scene.places[it.ends[0]].room.name == "Camp")
    assert scene.frame.boundary.dwithin(way.curve, 1) and way.kind == "road" and not way.locked


def test_a_road_drawn_to_the_edge_is_that_way_out():
    region = story("lines: [{kind: road, through: [Camp, [92, 60], [99, 30]]}]").regions[0]
    assert region.openings[1].path[-1][1] < region.land.size[1] / 3 and not region.land.courses


def test_marks_decide_the_pictures_for_referee_and_players():
    for players in (False, True):
        pictures = {it.picture for it in scene_of(story(), players).places.values()}
        assert pictures == {"post", "bridge", "fire", "tent", "mill"}


def test_a_river_runs_under_its_bridge_and_is_named_in_plain_text():
    adventure = story(RIVER)
    water = all_water(adventure.regions[0].land)
    assert [name for name, at in spots(adventure).items() if water.contains(at)] == ["Crossing"]
    assert len(shapely.get_parts(scene_of(adventure).frame - water)) == 2
    (painter,) = Atlas(adventure).painters.values()
    assert "&lt;b&gt;Sallow" in painter.whole_levels()[1].svg


def test_ground_lies_where_it_was_put_and_thorn_leaves_the_ways_open():
    adventure = story("ground: [{kind: thorn}, {kind: marsh, round: [Camp]}]")
    scene, camp = scene_of(adventure), spots(adventure)["Camp"]
    assert scene.land.ground_at(camp.x, camp.y) == "marsh"
    assert scene.brambles.area > scene.frame.area / 2
    assert not any(scene.brambles.intersects(way.curve) for way in scene.ways)


def test_a_ring_holds_its_places_and_snares_are_kept_from_the_players():
    adventure = story("lines: [{kind: snares, round: [Old mill]}]")
    (ring,) = courses(adventure.regions[0].land, "snares")
    inside = shapely.Polygon(course_line(ring))
    assert [name for name, at in spots(adventure).items() if inside.contains(at)] == ["Old mill"]
    assert not redact(adventure).regions[0].land.courses


def test_the_width_sets_the_scale_and_the_times(tmp_path):
    small, large = (story(f"across: {yards}").regions[0] for yards in (250, 5000))
    assert (small.land.scale, large.land.scale) == ("30 yards", "600 yards")
    assert {link.travel.split()[0] for link in small.links} <= {"1", "2"}
    assert all(int(link.travel.split()[0]) >= 15 for link in large.links)
    delvepress.save(story("across: 250"), tmp_path / "saved.yaml")
    assert delvepress.load(tmp_path / "saved.yaml").regions[0].land == small.land


def test_an_island_with_no_coast_drawn_holds_all_its_places():
    adventure = story(site="island")
    sea = all_water(adventure.regions[0].land)
    assert sea.contains(shapely.Point(2, 2)) and not any(map(sea.contains, spots(adventure).values()))


@pytest.mark.parametrize(
    ("more", "camp", "said"),
    [
        (RIVER, "[80, 80]", ""),
        ("", "[56, 85]", "too close together"),
        ("", "[98, 80]", "too near the edge"),
        (RIVER, "[90, 42]", "so nobody needs Crossing"),
        ("lines: [{kind: road, through: [Camp, Old mill]}]", "[80, 80]", "which do not join"),
        (
            "lines: [{kind: path, through: [Stile, [20, 70], [80, 65], Camp]}]",
            "[80, 80]",
            "cannot keep clear",
        ),
    ],
)
def test_what_cannot_be_drawn_is_said(more, camp, said):
    warnings = layout_warnings(story(more, camp=camp))
    assert any(said in it for it in warnings) if said else not warnings


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("lines: [{kind: river, through: [[0, 5], Crosing]}]", "no room called"),
        ("lines: [{kind: river, through: [[0, 5], [100, 5]]}]", "does not fit on the sheet"),
        ("lines: [{kind: fence}]", "no one course"),
        ("ground: [{kind: wood, over: [4, 5]}]", "covers no ground"),
    ],
)
def test_a_slip_is_an_error_with_its_line(more, said):
    with pytest.raises(DelvepressError, match=said) as caught:
        story(more)
    assert ":21" in str(caught.value)
