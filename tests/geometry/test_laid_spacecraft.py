"""A starship or a station is fitted round the rooms that its story drew."""

import pytest
import shapely

from checks.laid_out import assembled
from checks.map_reading import all_sheets, assert_map_agrees_with_key, words
from delvepress.dice.stream import Stream
from delvepress.geometry.built.laid_out import build_as_laid_out
from delvepress.geometry.built.shell import Brief
from delvepress.geometry.side_doors import side_door
from delvepress.geometry.wishes import RoomWish
from delvepress.maps.atlas import Atlas
from delvepress.maps.plan.shapes import area_of
from delvepress.source.fields import Fault
from delvepress.source.layouts.layout import Layout

SHIP = {"lock": (12, 14, 2, 3), "hall": (9, 14, 3, 6), "hold": (3, 14, 6, 6), "bridge": (7, 10, 7, 4)}


def built(motif, rooms, tanks=(), **tags):
    wishes = [
        RoomWish(name, name=name, lies=box, parents=[parent] if parent else [], tags=tags.get(name, []))
        for (name, box), parent in zip(rooms.items(), ["", "lock", "hall", "hall"], strict=True)
    ]
    brief = Brief(wishes, motif, Stream(1), corridors=True)
    return build_as_laid_out(brief, "hull", Layout(rooms=rooms, tanks=list(tanks)))


def is_inside(plan, square):
    return shapely.contains_xy(area_of(plan.structure, 1), square[0] + 0.5, square[1] + 0.5)


def test_a_ship_is_balanced_by_tanks_but_cut_back_to_its_airlock():
    plan = built("starship", SHIP, tanks=[(3, 20, 15, 4)])
    assert is_inside(plan, (16, 18))
    assert plan.openings[0].path == [(13, 15), (14, 15)]
    assert not any(is_inside(plan, (x, 15)) for x in range(14, 20))
    assert {it.at[1] for it in plan.fixtures if it.kind == "engine"} == {24}


@pytest.mark.parametrize(
    ("tanks", "tags", "said"),
    [
        ([(14, 14, 2, 3)], {}, "lock.* no wall on open space"),
        ([(1, 14, 2, 6), (12, 17, 2, 3)], {"hold": ["outer-doors"]}, "hold.* no wall on open space"),
        ([(8, 8, 4, 2)], {"bridge": ["fore"]}, "bridge.* not in the bow"),
    ],
)
def test_a_room_that_would_be_buried_is_named(tanks, tags, said):
    with pytest.raises(Fault, match=said):
        built("starship", SHIP, tanks, **tags)


def test_a_ring_station_is_open_in_the_middle_and_its_wings_are_clear_of_it():
    rooms = {"lock": (10, 20, 12, 3), "hall": (10, 10, 3, 10), "hold": (13, 10, 9, 3), "bar": (5, 12, 5, 5)}
    plan = built("station", rooms, tanks=[(19, 13, 3, 7)])
    assert is_inside(plan, (20, 16))
    assert not is_inside(plan, (16, 16))
    wings = [shapely.Point(it.at).buffer(2) for it in plan.fixtures if it.kind == "panel"]
    assert wings
    assert not any(shapely.Polygon(plan.structure.outline).intersects(it) for it in wings)


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("story", ["trouble: long-jump", "site: station\ntrouble: mutiny"])
def test_a_story_is_drawn_with_its_captions_on_its_tanks(story, seed):
    adventure = assembled(story, seed)
    region, atlas = adventure.regions[0], Atlas(adventure)
    assert_map_agrees_with_key(atlas)
    tanks = area_of(region.structure, 1).difference(atlas.painters[region.id].scenes[0].floor)
    fuel = [it for it in region.captions if "fuel" in it.text]
    assert fuel and all(shapely.contains_xy(tanks, *it.at) for it in fuel)
    assert "fuel" in " ".join(word for sheet in all_sheets(atlas) for word in words(sheet))


def test_a_back_door_opens_on_space_and_not_on_a_tank():
    region = assembled("trouble: old-war").regions[0]
    cabin, gallery = (next(it for it in region.rooms if word in it.name) for word in ("cabin", "gallery"))
    for room in (cabin, gallery):
        assert not is_inside(region, side_door(region, room.id, False, False).path[1])
