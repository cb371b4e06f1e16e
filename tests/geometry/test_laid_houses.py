"""A house is built as its story's layout has it, or the author is told why not."""

import pytest

from checks.laid_out import assembled
from checks.map_reading import all_sheets, assert_legible
from delvepress.geometry import grid
from delvepress.geometry.built.sketched import blocks_of
from delvepress.maps.atlas import Atlas
from delvepress.problems import DelvepressError

HOUSE = """\
site: manor
rooms: 6
trouble:
  name: Damp
  site: manor
  rooms:
    - {name: Entrance hall}
    - {name: Dining room, adjoins: Entrance hall}
    - {name: Kitchen, adjoins: Entrance hall, ways: [{to: Dining room}]}
    - {name: Study, floor: upper, adjoins: Entrance hall}
    - {name: Nursery, floor: upper, adjoins: Kitchen}
  lair: {name: Wine cellar, adjoins: Kitchen, looks: [{glance: Wet.}]}
  layout:
    rooms:
      Entrance hall: [10, 20, 5, 4]
      Dining room: [15, 18, 5, 6]
      Kitchen: [13, 14, 6, 4]
      Study: [10, 20, 5, 4]
      Nursery: [13, 14, 5, 4]
      Wine cellar: [13, 14, 4, 4]
    corridors: {Entrance hall: [[11, 15, 1, 5], [12, 15, 1, 1]]}
    doors: {Dining room: [15, 23], Wine cellar: [16, 14]}
"""


def by_name(region):
    return {room.name: room for room in region.rooms}


@pytest.mark.parametrize("seed", range(4))
def test_it_has_the_rooms_and_ways_that_were_drawn_and_no_others(seed):
    adventure = assembled(HOUSE, seed)
    (region,) = adventure.regions
    assert not adventure.report.warnings
    rooms, names = by_name(region), {room.id: room.name for room in region.rooms}
    is_mirrored = rooms["Kitchen"].rect != (13, 14, 6, 4)
    assert rooms["Dining room"].rect == (80 if is_mirrored else 15, 18, 5, 6)
    links = {frozenset(names.get(end, "corridor") for end in (it.from_, it.to)): it for it in region.links}
    assert set(map(" / ".join, map(sorted, links))) == {
        "Dining room / Entrance hall",
        "Dining room / Kitchen",
        "Entrance hall / Study",
        "Entrance hall / corridor",
        "corridor",
        "Kitchen / corridor",
        "Kitchen / Nursery",
        "Kitchen / Wine cellar",
    }
    assert links[frozenset({"Dining room", "Entrance hall"})].path[0][1] == 23
    assert links[frozenset({"Kitchen", "Wine cellar"})].path == [(83 if is_mirrored else 16, 14)]
    assert [grid.Port.of(it.path)[2:] for it in region.openings] == [grid.SOUTH]


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ("[15, 18, 5, 6]", "[14, 18, 5, 6]", "“Entrance hall” and “Dining room” overlap"),
        (
            "[15, 18, 5, 6]",
            "[16, 18, 5, 6]",
            "“Entrance hall” and “Dining room” are joined, but share no wall",
        ),
        ("[13, 14, 4, 4]", "[30, 14, 4, 4]", "the stair between “Kitchen” and “Wine cellar” has nowhere"),
        ("Study: [10, 20", "Study: [7, 20", "“Study” has too little to stand on"),
        ("[11, 15, 1, 5]", "[11, 15, 1, 4]", "corridor 1 of “Entrance hall” is cut off"),
    ],
)
def test_a_layout_that_cannot_be_built_is_set_aside_with_a_warning(right, wrong, told):
    adventure = assembled(HOUSE.replace(right, wrong))
    (warning,) = adventure.report.warnings
    assert told in warning.message
    assert warning.position.line in (13, 14)
    assert len(adventure.regions[0].rooms) == 6


def test_a_door_of_no_room_is_an_error():
    with pytest.raises(DelvepressError, match="no room called “Diner”"):
        assembled(HOUSE.replace("{Dining room: [15, 23]", "{Diner: [15, 23]"))


def test_one_rooms_id_may_be_anothers_name():
    text = HOUSE.replace("{name: Nursery,", "{name: Nursery, id: study,")
    assert by_name(assembled(text).regions[0])["Nursery"].rect[1] == 14


def test_a_wing_runs_into_the_main_block():
    main, wing = (0, 0, 12, 5), (2, 0, 4, 8)
    assert blocks_of({*grid.squares(main), *grid.squares(wing)}) == [main, wing]


@pytest.mark.parametrize("seed", [2, 3])
def test_the_race_runs_through_the_waterworks_and_past_the_mill(seed):
    (region,) = assembled("site: mill\ntrouble: the-anniversary\nrooms: 12", seed).regions
    rooms, fixtures = by_name(region), {it.kind: tuple(map(int, it.at)) for it in region.fixtures}
    for kind, name in (("wheel", "Wheel pit"), ("sluice", "Sluice room")):
        assert fixtures[kind] in grid.squares(rooms[name].rect)
    race = fixtures["wheel"][0] - 1, 0, 2, 100
    assert not grid.shared_area(rooms["Bagging room"].rect, race)
    assert not any(grid.shared_area((*at, 1, 1), race) for link in region.links for at in link.path)


def test_a_church_faces_east_beside_its_cloister():
    for seed in range(3):
        (region,) = assembled("site: monastery\ntrouble: plague\nrooms: 12", seed).regions
        rooms = by_name(region)
        x, y, length, width = rooms["Church"].rect
        assert [it.at for it in region.fixtures if it.kind == "apse"] == [(x + length, y + width / 2)]
        assert region.structure.court == rooms["Cloister"].rect


def test_a_house_in_a_street_is_drawn_for_referee_and_players():
    adventure = assembled(HOUSE + "    in_street: true\n")
    assert [it.kind for it in adventure.regions[0].fixtures] == ["street"]
    for players in (False, True):
        for sheet in all_sheets(Atlas(adventure, players=players)):
            assert_legible(sheet)
