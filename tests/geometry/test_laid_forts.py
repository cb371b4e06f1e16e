"""Keeps, towers, lighthouses and ships are built round their stories' layouts."""

import math

import pytest

from checks.laid_out import assembled
from checks.map_reading import all_sheets, assert_legible
from delvepress.dice.stream import Stream
from delvepress.geometry import grid
from delvepress.geometry.built.laid_out import build_as_laid_out
from delvepress.geometry.built.shell import Brief
from delvepress.geometry.wishes import RoomWish
from delvepress.maps.atlas import Atlas
from delvepress.source.fields import Fault
from delvepress.source.layouts.layout import Layout

# Each room has its level, its box, and the room that it opens off.
TOWER = {
    "hall": (3, (10, 10, 9, 9), None),
    "shed": (3, (19, 12, 4, 5), "hall"),
    "library": (2, (10, 14, 9, 5), "hall"),
    "study": (2, (10, 10, 9, 4), "library"),
    "loft": (1, (10, 10, 9, 9), "library"),
}
KEEP = {
    "gatehouse": (2, (14, 22, 3, 3), None),
    "courtyard": (2, (10, 15, 11, 7), "gatehouse"),
    "hall": (2, (10, 10, 11, 5), "courtyard"),
    "solar": (1, (10, 10, 8, 5), "hall"),
    "watchtower": (1, (18, 9, 4, 4), "solar"),
}
SHIP = {
    "main deck": (1, (10, 16, 7, 14), None),
    "forecastle": (1, (10, 10, 7, 6), "main deck"),
    "cabin": (1, (10, 30, 7, 5), "main deck"),
    "guns": (2, (10, 15, 7, 14), "main deck"),
    "hold": (3, (10, 22, 7, 8), "guns"),
}


def built(form, rooms, moved=None, **keys):
    wishes = [
        RoomWish(
            name,
            name=name,
            level=level,
            lies=(moved or {}).get(name, box),
            parents=[host] if host else [],
            known_as=frozenset([name]),
        )
        for name, (level, box, host) in rooms.items()
    ]
    layout = Layout.model_validate({"rooms": {it.id: it.lies for it in wishes}, **keys})
    return build_as_laid_out(Brief(wishes, "", Stream(1), corridors=True), form, layout)


def stairs(plan):
    return [link.path[0] for link in plan.links if len(link.path) == 1]


def kinds(plan):
    return {it.kind for it in plan.fixtures}


def test_a_tower_has_one_stair_which_is_clear_of_its_doors():
    plan = built("tower", TOWER)
    [well] = set(stairs(plan))
    doors = [way.path[0] for way in (*plan.openings, *plan.links) if len(way.path) > 1]
    assert all(math.dist(well, door) > 1 for door in doors)
    assert plan.rooms[1].rect == TOWER["shed"][1]


def test_the_author_may_move_a_flight_and_square_the_tower():
    plan = built("tower", TOWER, doors={"library": [11, 16], "loft": [18, 15]}, tower="square")
    assert sorted(stairs(plan)) == [(11, 16), (18, 15)]
    assert not plan.structure.outline
    assert built("tower", TOWER).structure.outline


def test_a_keeps_towers_are_rooms_or_solid_and_its_moat_is_asked_for():
    plan = built("keep", KEEP)
    assert kinds(plan) == {"pier"}
    assert plan.rooms[-1].shape == "round"
    assert plan.structure.court == KEEP["courtyard"][1]
    assert kinds(built("keep", KEEP, defence="moat")) == {"pier", "moat"}


def test_masts_and_the_hatch_miss_the_doors_and_ladders():
    plan = built("hull", SHIP)
    ends = [(x + 0.5, y + 0.5) for way in (*plan.links, *plan.openings) for x, y in way.path]
    assert sorted(it.kind for it in plan.fixtures) == ["hatch", "mast", "mast", "mast"]
    assert all(math.dist(it.at, end) >= 1 for it in plan.fixtures for end in ends)
    assert len(set(stairs(plan))) == 2
    assert grid.Port.of(plan.openings[0].path).dx


@pytest.mark.parametrize(
    ("form", "rooms", "moved", "says"),
    [
        ("tower", TOWER, {"hall": (10, 10, 9, 12)}, "hall.* is partly inside"),
        ("tower", TOWER, {"loft": (10, 14, 9, 5)}, "loft.* does not fill the tower"),
        ("tower", TOWER, {"study": (10, 10, 2, 2)}, "cuts away most of .study"),
        ("keep", KEEP, {"solar": (10, 12, 8, 8)}, "solar.* has too little to stand on"),
        ("hull", SHIP, {"hold": (10, 22, 14, 8)}, "14 squares wide and only 25 long"),
        ("hull", SHIP, {"hold": (10, 10, 2, 3)}, "cuts away most of .hold"),
        ("hull", SHIP, {"cabin": (10, 30, 4, 5)}, "does not cover the hull"),
    ],
)
def test_a_layout_that_cannot_be_built_says_why(form, rooms, moved, says):
    with pytest.raises(Fault, match=says):
        built(form, rooms, moved)


@pytest.mark.parametrize("story", ["keep/mutiny", "tower/ritual", "lighthouse/ransom", "ship/mutiny"])
def test_a_shipped_story_is_drawn_from_its_layout(story):
    adventure = assembled("site: {}\ntrouble: {}\n".format(*story.split("/")))
    assert not adventure.report.warnings
    assert min(room.rect[1] for room in adventure.regions[0].rooms) >= 10
    for players in (False, True):
        for sheet in all_sheets(Atlas(adventure, players=players)):
            assert_legible(sheet)


def test_an_outbuilding_may_have_a_back_door():
    region = assembled("site: lighthouse\ntrouble: ransom\n").regions[0]
    assert "Boathouse" in {room.name for room in region.rooms for it in region.openings if it.at == room.id}
