"""A floor plan shows what its key says: bars, crawls, apses, and things clear of rock and doors."""

import pytest
import shapely

import delvepress
from checks.dungeons import adventure_of, link, room
from delvepress.adventure.runs import Run
from delvepress.maps.atlas import Atlas
from delvepress.maps.pen import box_around, overlap
from delvepress.maps.plan.built.forms import exterior_of
from delvepress.maps.plan.conduits import courses
from delvepress.maps.plan.furnishing import furnish
from delvepress.source.load import parse_definition


def scene_of(adventure):
    return Atlas(adventure).painters[adventure.regions[0].id].scenes[0]


def pair(hall=(8, 0, 5, 5), row=2, way=None, **fields):
    rooms = [room("porch", (0, 0, 3, 5)), room("hall", hall, **fields)]
    links = [link("porch", "hall", path=[(2, row), (8, row)], **(way or {}))]
    return scene_of(adventure_of(rooms=rooms, links=links))


@pytest.mark.parametrize("kind", ["door", "double-door"])
def test_a_barred_door_keeps_its_kind_and_has_a_bar(kind):
    assert [it.name for it in pair(way={"kind": kind, "barred": True}).signs[:2]] == [kind, "bar"]


def test_a_crawl_is_narrower_than_a_passage():
    across = shapely.LineString([(5.5, 0), (5.5, 5)])
    crawl, passage = ((pair(way={"kind": it}).floor & across).length for it in ("crawl", "open"))
    assert 0.3 < crawl < 0.6 * passage


def test_the_apse_of_a_square_room_faces_its_door():
    middle = pair((8, 0, 7, 7), 3, shape="apse").by_id["hall"].outline.centroid
    assert middle.x < 11.3 and middle.y == pytest.approx(3.5)


def test_a_church_is_open_to_its_apse():
    adventure = delvepress.assemble(parse_definition("site: monastery\ntrouble: plague"), 1)
    [(x, y)] = [it.at for it in adventure.regions[0].fixtures if it.kind == "apse"]
    assert scene_of(adventure).floor.contains(shapely.LineString([(x - 1, y), (x + 1, y)]))


@pytest.mark.parametrize("at", ["far-left", "far-right", "near-left", "near-right"])
def test_rough_rock_hides_nothing_in_a_corner(at):
    scene = pair(walls="cave", drawn=[{"mark": "chest", "at": at}])
    [(_, chest)] = furnish(scene, scene.by_id["hall"]).placed
    assert scene.floor.buffer(-0.04).contains(shapely.box(*chest))


@pytest.mark.parametrize("row", [3, 4])
def test_a_booth_does_not_shut_in_the_door(row):
    scene = pair(row=row, drawn=[{"outline": "booth", "at": "near-right", "size": [3, 1.2]}])
    [(_, (left, top, right, bottom))] = furnish(scene, scene.by_id["hall"]).placed
    assert not overlap((left - 0.8, top, right, bottom), box_around(complex(8.5, row + 0.5), 0.5, 0.5))


def test_a_line_enters_each_room_that_it_lists():
    rooms = [room("a", (0, 0, 3, 3)), room("b", (10, 0, 3, 3)), room("c", (5, 5, 3, 3))]
    links = [link("a", "b", path=[(2, 1), (10, 1)]), link("a", "c", path=[(1, 2), (1, 6), (5, 6)])]
    adventure = adventure_of(rooms=rooms, links=links)
    adventure.regions[0].runs = [Run(kind="line", name="wire", rooms=["a", "c", "b"])]
    scene = scene_of(adventure)
    assert any(
        shapely.contains_xy(scene.by_id["c"].outline, at.real, at.imag) for at in courses(scene)[0].points
    )


@pytest.mark.parametrize(("trouble", "has_grass"), [("the-anniversary", False), ("plague", True)])
def test_no_grass_shows_through_snow(trouble, has_grass):
    adventure = delvepress.assemble(parse_definition(f"site: monastery\ntrouble: {trouble}"), 1)
    assert bool(exterior_of(scene_of(adventure)).grass([0j])) == has_grass


def test_cards_block_no_door_that_the_story_has_not_written():
    adventure = delvepress.assemble(parse_definition("trouble: plague-door\nsystem: cards"), 1)
    assert not [it for it in adventure.regions[0].openings if it.leads == "blocked"]
