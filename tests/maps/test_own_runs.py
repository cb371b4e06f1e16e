"""A story's own water and rails join up, and a slope is told and drawn from both ends."""

import pytest
import shapely

import delvepress
from checks.dungeons import adventure_of, link, room
from delvepress.adventure.exits import Ways
from delvepress.adventure.places import Detail
from delvepress.adventure.runs import Run
from delvepress.maps.atlas import Atlas
from delvepress.maps.plan.conduits import courses
from delvepress.maps.plan.furnishing import furnish
from delvepress.maps.plan.water_routes import WaterRoutes
from delvepress.maps.sheet import Frame
from delvepress.maps.view import line_through
from delvepress.problems import DelvepressError
from delvepress.source.load import parse_definition


def assembled(text, seed=1):
    return delvepress.assemble(parse_definition(text), seed=seed)


def scenes_of(adventure, players=False):
    return next(iter(Atlas(adventure, players=players).painters.values())).scenes


def drawing(adventure, players=False):
    atlas = Atlas(adventure, players=players)
    return "".join(sheet.svg for sheet in atlas.sheets(atlas.adventure.regions[0], Frame(124, 172)))


def two_rooms(runs=(), level=1, first=None, second=None, **way):
    rooms = [
        room("a", (0, 0, 6, 5), label="1", **first or {}),
        room("b", (9, 1, 6, 5), label="2", level=level, **second or {}),
    ]
    path = {"path": [(5, 2), (9, 2)]} if level == 1 else {}
    adventure = adventure_of(rooms=rooms, links=[link("a", "b", **path | way)])
    adventure.regions[0].runs = [Run(**{"rooms": ["a", "b"]} | it) for it in runs]
    return adventure


@pytest.mark.parametrize("system", ["crafter", "d12", "cards"])
def test_the_sewer_is_one_course_from_the_basin_to_the_outfall(system):
    adventure = assembled(f"site: sewer\ntrouble: stolen-relic\nsystem: {system}\nrooms: 12")
    (region,) = adventure.regions
    watered = {id_ for run in region.runs if run.kind == "water" for id_ in run.rooms} & {
        room.id for room in region.rooms
    }
    for scene in scenes_of(adventure):
        routes = WaterRoutes(scene)
        water = shapely.union_all([line_through(it.points).buffer(0.1) for it in routes.reaches])
        wet = [it for it in scene.chambers if it.room.id in watered]
        assert all(water.intersects(it.outline) for it in wet)
        assert water.geom_type == "Polygon" or len(scenes_of(adventure)) > 1
        for box in (box for it in wet for mark, box in furnish(scene, it).placed if mark == "pool"):
            assert water.intersects(shapely.box(*box))
    assert len(watered) >= 6
    assert not any("channel" in it.marks for it in region.rooms if it.id in watered)


@pytest.mark.parametrize(
    ("kind", "under", "is_buried"), [("open", [], False), ("door", [], True), ("open", ["b"], True)]
)
def test_water_takes_the_passage_unless_it_is_shut_or_told_not_to(kind, under, is_buried):
    (scene,) = scenes_of(two_rooms([{"under": under}], kind=kind))
    (reach,) = (it for it in WaterRoutes(scene).reaches if len(it.rooms) == 2)
    assert scene.dug.contains(line_through(reach.points)) != is_buried


def test_water_between_floors_says_where_it_goes_to_the_referee_alone():
    adventure = two_rooms([{"name": "leat"}], level=2, kind="stairs")
    for words in ("to 2<", "from 1<", ">leat<", "Culvert"):
        assert words in drawing(adventure)
        assert words not in drawing(adventure, players=True)


def test_rails_reach_the_rooms_that_the_story_names_and_no_others():
    adventure = assembled("trouble: the-graveyard-shift")
    railed = {it.room.name for scene in scenes_of(adventure) for it in scene.chambers if it.rails}
    assert railed == {
        *("Adit", "Weighing floor", "Ore store", "Haulage way"),
        *("Friday stope", "Night drift", "Spring cave-in"),
    }
    assert ">weighbridge<" in drawing(adventure)


@pytest.mark.parametrize(("slope", "east"), [("down", 1), ("up", -1)])
def test_a_slope_is_down_from_one_end_and_up_from_the_other(slope, east):
    adventure = two_rooms(kind="open", slope=slope)
    climbs = [way.climb for id_ in "ab" for way in Ways(adventure).exits(id_) if way.targets]
    assert climbs == ["down", "up"][::east]
    assert {it.facing for it in scenes_of(adventure)[0].signs if it.name == "slope"} == {east}


def test_a_places_door_slopes_the_way_into_it():
    adventure = assembled("trouble: the-graveyard-shift")
    way = next(it for it in adventure.regions[0].rooms if it.name == "Haulage way")
    climbs = {it.targets[0].room.name: it.climb for it in Ways(adventure).exits(way.id) if it.climb}
    assert climbs == {"Weighing floor": "up"}


@pytest.mark.parametrize(("name", "is_indoors"), [("bell wire", True), ("pipe", False)])
def test_a_wire_goes_by_the_doorway_and_both_end_at_their_things(name, is_indoors):
    adventure = two_rooms(
        [{"kind": "line", "name": name, "joins": ["well", "bell"]}],
        first={"marks": ["well"]},
        second={"marks": ["bell"]},
        path=[(2, 4), (2, 7), (11, 7), (11, 5)],
    )
    (scene,) = scenes_of(adventure)
    (course,) = courses(scene)
    assert scene.floor.contains(line_through(course.points)) == is_indoors
    for chamber, at in zip(scene.chambers, (course.points[0], course.points[-1]), strict=True):
        assert shapely.box(*furnish(scene, chamber).placed[0][1]).dwithin(
            shapely.Point(at.real, at.imag), 0.1
        )
    assert name not in drawing(adventure, players=True)


@pytest.mark.parametrize("marks", [[], ["winch"]])
def test_a_hoist_is_at_one_place_on_both_floors(marks):
    work = Detail(kind="work", text="**Winch:** It goes to <@b>.", by="hoist", affects=["b"])
    rooms = [room("a", (0, 0, 6, 5), details=[work], marks=marks), room("b", (0, 0, 8, 6), level=2)]
    upper, lower = scenes_of(adventure_of(rooms=rooms, links=[link("a", "b", kind="stairs")]))
    assert courses(upper)[0].points == courses(lower)[0].points


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("water: [Well, Celar]", "no room called “Celar”"),
        ("water: [Well, outside, Cellar]", "before or after"),
        ("rails: {through: [Well], cart: Cellar}", "does not go through “Cellar”"),
        ("water: [[Well, Cellar], [Cellar, Well, Cellar]]", "twice"),
    ],
)
def test_a_route_that_cannot_be_is_an_error_at_its_line(line, message):
    with pytest.raises(DelvepressError) as caught:
        parse_definition(f"trouble:\n  name: Damp\n  rooms: [{{name: Well}}, {{name: Cellar}}]\n  {line}")
    assert message in str(caught.value)
    assert caught.value.problems[0].position.line == 4
