"""Dug places stand as their stories drew them, or as nearly as the dice and cards allow."""

from functools import cache

import pytest

from checks.soundness import assert_sound
from delvepress.geometry import grid
from delvepress.geometry.drafting.tunnels import heading_between
from delvepress.grammar import match_key
from delvepress.premise.fittings import fitted
from tests.helpers import rolled

STORY = """
site: tomb
rooms: 4
trouble:
  name: The cold kings
  now: The kings are awake.
  villain: {{name: Wight, level: 3}}
  rooms:
    - {{name: Porch, entrance: true}}
    - {{name: Nave, adjoins: [Porch]}}
    - {{name: Vestry, adjoins: [Nave], ways: [{{to: Porch}}]}}
  lair: {{name: Crypt, adjoins: [Nave], looks: [{{glance: Cold.}}]}}
  layout:
    rooms: {{Porch: [48, 50, 5, 3], Nave: [47, 42, 7, 7], Vestry: {vestry}, Crypt: [48, 35, 5, 5]}}
    tunnels: [{tunnel}]
"""


def own_story(vestry="[55, 44, 3, 3]", tunnel=""):
    return rolled(STORY.format(vestry=vestry, tunnel=tunnel))


def ways(region):
    names = {room.id: room.name for room in region.rooms}
    return {frozenset((names[link.from_], names[link.to])): link for link in region.links}


def test_it_has_the_written_ways_and_a_loop_bends_once():
    adventure = own_story()
    assert not adventure.report.warnings
    turns = {" ".join(sorted(ends)): len(it.path) - 2 for ends, it in ways(adventure.regions[0]).items()}
    assert turns == {"Nave Porch": 0, "Nave Vestry": 0, "Crypt Nave": 0, "Porch Vestry": 1}


def test_a_tunnel_takes_the_course_that_is_given():
    region = own_story(tunnel="{from: Vestry, to: Porch, via: [[60, 45], [60, 51]]}").regions[0]
    path = ways(region)[frozenset(("Porch", "Vestry"))].path
    assert (len(path), len(grid.traced(path))) == (4, 18)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ({"vestry": "[54, 44, 3, 3]"}, "overlap or touch"),
        ({"vestry": "[47, 55, 7, 3]"}, "before the way in"),
        ({"vestry": "[2, 2, 3, 3]"}, "no space for a passage"),
        ({"tunnel": "{from: Vestry, to: Porch, via: [[60, 45], [61, 51]]}"}, "slants"),
        ({"tunnel": "{from: Vestry, to: Crypt, via: [[56, 37]]}"}, "no such rooms are joined"),
    ],
)
def test_a_layout_that_cannot_be_dug_is_reported_at_its_line(fault, words):
    adventure = own_story(**fault)
    [warning] = adventure.report.warnings
    assert words in warning.message
    assert warning.position.line in (13, 14)
    assert_sound(adventure.regions[0])


@cache
def hold(system, seed):
    return rolled(f"site: hold\ntrouble: dug-too-deep\nrooms: 12\nsystem: {system}", seed).regions[0]


def beside_their_boxes(region):
    story = fitted("hold", "dug-too-deep")
    boxes = {match_key(it.name): story.layout.box_of(it) for it in (*story.rooms, story.lair)}
    return {room.id: (room.rect, boxes[match_key(room.name)]) for room in region.rooms}


@pytest.mark.parametrize("system", ["crafter", "nodes"])
def test_rooms_have_their_drawn_sides(system):
    assert all(rect[2:] == box[2:] for rect, box in beside_their_boxes(hold(system, 1)).values())


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("system", ["crafter", "d12", "cards"])
def test_each_room_is_on_its_drawn_side_with_no_stray_way(system, seed):
    region = hold(system, seed)
    assert_sound(region)
    rects = beside_their_boxes(region)
    mirrors = set()
    for link in region.links:
        dx, dy = heading_between(rects[link.from_][1], rects[link.to][1])
        port = grid.Port.of(link.path)
        assert link.back_way or port.dy == dy
        mirrors |= {port.dx * dx} - {0}
    assert len(mirrors) == 1
    assert len(region.links) == len(region.rooms)
    assert not any(link.secret for link in region.links)
    assert len(region.openings) <= 1 + (system == "cards")
    rooms = {room.name: room for room in region.rooms}
    assert (rooms["Breach"].shape, rooms["Breach"].walls) == ("irregular", "cave")
    assert rooms["Hall of the ear"].shape == "round"
