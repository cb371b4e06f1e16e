"""What stands by water meets it, and barriers are whole."""

from functools import cache

import pytest
import shapely

from checks.laid_out import assembled
from delvepress.geometry.outdoors.curves import dot
from delvepress.geometry.outdoors.water import course_line, courses
from delvepress.maps.atlas import Atlas
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.captions import Captions
from delvepress.maps.outdoors.crossings import is_bridged
from delvepress.maps.outdoors.overland.cliffs import top_of
from delvepress.maps.outdoors.overland.footing import footing
from delvepress.maps.outdoors.scenery import CACTI
from delvepress.maps.outdoors.waterside import leats, pier_of, wheel_side
from delvepress.maps.pen import box_around, overlap
from delvepress.maps.style import MapStyle

STORY = """
site: {site}
rooms: 3
trouble:
  name: The test
  wrong: Something is wrong.
  rooms:
    - {{name: Stile, entrance: true, looks: [{{glance: A stile., marks: [post]}}]}}
    - {{name: Middle, adjoins: [Stile], looks: [{{glance: A thing., marks: [{mark}]}}]}}
  lair: {{name: End, adjoins: [Middle], looks: [{{glance: A hut., marks: [hut]}}]}}
  layout:
    rooms: {{Stile: [40, 88], Middle: {at}, End: [40, 14]}}
    lines: [{line}]
"""
RIVER = "{kind: river, through: [[52, 0], [52, 99]], width: 4}"


@cache
def drawn(site, mark="post", line="", at="[44, 50]", seed=1):
    """The scene, and its middle place."""
    (painter,) = Atlas(
        assembled(STORY.format(site=site, mark=mark, line=line, at=at), seed)
    ).painters.values()
    scene = painter.easel.scene
    return scene, next(it for it in scene.places.values() if it.room.name == "Middle")


@pytest.mark.parametrize(("site", "at"), [("valley", "[44, 50]"), ("village", "[40, 46, 7, 6]")])
def test_a_mills_wheel_is_in_a_race_on_the_side_of_its_river(site, at):
    sides = set()
    for seed in (1, 2):
        scene, mill = drawn(site, "mill", RIVER, at, seed)
        side, (race,) = wheel_side(scene, mill), leats(scene)
        assert side.real * (scene.water.centroid.x - mill.middle.real) > 0
        assert race.intersects(scene.water) and race.intersects(mill.outline)
        sides.add(round(side.real))
    assert sides == {1, -1}


@pytest.mark.parametrize(("site", "at"), [("valley", "[46, 50]"), ("district", "[42, 46, 7, 6]")])
def test_a_jetty_runs_from_the_land_into_the_water(site, at):
    scene, jetty = drawn(site, "jetty", RIVER, at)
    assert [scene.water.contains(shapely.Point(it)) for it in pier_of(scene, jetty).coords] == [False, True]


def test_a_stream_reaches_its_pool():
    scene, pool = drawn("camp", "pool", "{kind: stream, through: [Middle, [99, 60]]}")
    (feeder,) = leats(scene)
    assert feeder.dwithin(dot(pool.middle), 8) and feeder.intersects(scene.water)


@pytest.mark.parametrize("width", [1, 2, 3])
def test_a_thin_cliff_is_whole(width):
    scene, _ = drawn(
        "desert", line=f"{{kind: cliff, through: [[55, 30], [80, 32], [90, 70]], width: {width}}}"
    )
    assert scene.crags.contains(course_line(*courses(scene.land, "cliff")))


def test_a_cliff_that_runs_north_has_a_face_on_each_side():
    left, _, right, _ = top_of(shapely.box(0, 0, 20, 200)).bounds
    assert 2 < left < right < 18


def test_a_lane_over_a_ravine_has_a_bridge():
    scene, _ = drawn("boomtown", line="{kind: ravine, through: [[0, 32], [99, 32]], width: 4}")
    assert sum(is_bridged(scene, way) for way in scene.ways) == 1


def test_a_thin_hedge_is_drawn():
    scene, _ = drawn("village", line="{kind: hedge, through: [[60, 30], [90, 30]], width: 1}")
    assert scene.brambles.area > 500


def test_a_fence_keeps_close_to_a_lone_picture():
    scene, place = drawn("planet", line="{kind: fence, round: [Middle]}")
    assert 2 < course_line(*courses(scene.land, "fence")).distance(place.outline) < 7


@pytest.mark.parametrize("mark", ["post", "cactus"])
def test_a_desert_has_cacti_only_if_its_key_does(mark):
    scene, _ = drawn("desert", mark)
    assert any(sprite in CACTI.sprites for sprite, _, _ in scene.scenery) == (mark == "cactus")


def test_a_picture_stands_on_trodden_ground_that_stops_at_the_water():
    scene, hut = drawn("valley", "hut", RIVER, "[46, 50]")
    assert footing(scene).contains(dot(hut.at)) and (footing(scene) & scene.water).area < 1


@pytest.mark.parametrize("seed", [1, 2])
def test_a_church_has_its_tower_at_the_end_with_the_door(seed):
    scene, church = drawn("village", "church", at="[37, 40, 7, 14]", seed=seed)
    stile = next(it for it in scene.places.values() if it.room.name == "Stile")
    tower, apse = (church.middle + church.facing * end for end in (-20, 20))
    assert abs(tower - stile.at) < abs(apse - stile.at) - 30
    assert {type(it) for it in church.room.plot} == {int}


def test_no_label_hides_a_yards_second_mark():
    scene, _ = drawn("boomtown", "yard, bones", at="[35, 46, 11, 6]")
    canvas = Canvas((0, 0, *scene.land.size), 0.36, MapStyle())
    ((_, at, _),) = scene.beside
    mark = box_around(canvas.point(at), 10 * canvas.unit, 10 * canvas.unit)
    assert not any(overlap(label, mark) for label in Captions(scene, canvas).covered)
