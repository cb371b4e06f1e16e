from itertools import combinations

import pytest
import shapely

from checks.dungeons import adventure_of, link, room, sprawl
from checks.map_reading import A5, STRIP, all_sheets, assert_legible, assert_map_agrees_with_key, words
from delvepress.maps.atlas import Atlas
from delvepress.maps.flow.chart import Chart, Flow
from delvepress.maps.nodes import blank_grid
from delvepress.maps.pen import grown, overlap
from delvepress.maps.style import MapStyle
from delvepress.maps.view import line_through


def town(seed, count):
    adventure = sprawl(seed, count, map="flowchart")
    for each in adventure.regions[0].rooms:
        each.at = None
    return adventure


def chart_of(adventure):
    flow = Flow(Atlas(adventure).painters["crypt"].storeys[0])
    return Chart(flow, (0, 0, flow.columns, flow.rows), MapStyle(), False, str)


@pytest.mark.parametrize("seed", range(3))
def test_every_link_is_a_road_that_touches_only_its_own_boxes(seed):
    adventure = town(seed, 20)
    chart = chart_of(adventure)
    assert not any(overlap(one.box, other.box) for one, other in combinations(chart.places.values(), 2))
    assert len(chart.roads) == len(adventure.regions[0].links)
    for road in chart.roads:
        line = line_through(road.points)
        touched = {
            name
            for name, place in chart.places.items()
            if line.intersects(shapely.box(*grown(place.box, 0.1)))
        }
        assert touched == {road.link.from_, road.link.to}
    for one, other in combinations(chart.roads, 2):
        assert line_through(one.points).intersection(line_through(other.points)).length == 0


def test_a_hub_with_more_links_than_sides_names_the_rest():
    adventure = adventure_of(
        rooms=[room(f"r{n}") for n in range(18)], links=[link("r0", f"r{n}") for n in range(1, 18)]
    )
    chart = chart_of(adventure)
    noted = [name for name, place in chart.places.items() if place.notes == ["to r0"]]
    assert noted and len(noted) + len(chart.roads) == 17


def test_the_authors_places_are_kept():
    rooms = [room("a", at=(9, 4)), room("b", at=(2, 4)), room("c", at=(2, -3))]
    places = chart_of(adventure_of(map="flowchart", rooms=rooms)).places
    assert {name: place.cell for name, place in places.items()} == {"a": (1, 1), "b": (0, 1), "c": (0, 0)}


@pytest.mark.parametrize("style", ["classic", "zine", "plain"])
def test_long_names_stay_in_their_boxes(style):
    rooms = [
        room(f"r{n}") | {"name": "Llanfairpwllgwyngyllgogerych by the *very* old market " * n}
        for n in range(9)
    ]
    (sheet,) = all_sheets(Atlas(adventure_of(rooms=rooms), style))
    assert_legible(sheet)
    assert "*" not in "".join(words(sheet))


def test_a_large_flowchart_is_tiled_and_points_across_sheets():
    overview, *tiles = all_sheets(Atlas(town(1, 90)))
    assert overview.role == "overview"
    assert sorted(name for tile in tiles for name in tile.room_ids) == sorted(f"r{n}" for n in range(90))
    assert " on B" in " ".join(words(tiles[0]))
    for sheet in [overview, *tiles]:
        assert_legible(sheet)


def test_a_flowchart_has_insets():
    atlas = Atlas(town(1, 20))
    inset = atlas.inset(atlas.adventure.regions[0], ["r19"], STRIP)
    assert_legible(inset, STRIP)
    assert "r19" in inset.room_ids and len(inset.room_ids) < 20


def test_a_node_grid_has_numerals_and_stars_but_no_scale():
    rooms = [
        room("a", at=(0, 0), label="I", star="lair"),
        room("b", at=(1, 1), star="set"),
        room("c", at=(1, 0)),
        room("d", at=(0, 1)),
    ]
    atlas = Atlas(
        adventure_of(map="nodes", rooms=rooms, links=[link("a", "b"), link("c", "d"), link("a", "c")])
    )
    (sheet,) = all_sheets(atlas)
    assert {"I", "1", "Occupied", "Set encounter"} <= set(words(sheet)) and "square" not in sheet.svg
    assert all(each.rect is None for each in atlas.adventure.regions[0].rooms)
    assert_map_agrees_with_key(atlas)


def test_a_large_node_grid_is_tiled():
    atlas = Atlas(sprawl(1, 150, map="nodes"))
    overview, *tiles = all_sheets(atlas)
    assert overview.role == "overview" and len({name for tile in tiles for name in tile.room_ids}) == 150
    assert_map_agrees_with_key(atlas)


def test_the_blank_grid_fills_its_frame():
    sheet = blank_grid(A5, MapStyle())
    assert_legible(sheet)
    assert sheet.svg.count("z") == 6 * 8 and sheet.width_mm > 120
