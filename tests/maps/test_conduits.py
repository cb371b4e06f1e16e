"""What runs between the ends of a work is on the referee's plan, and on no other."""

import pytest
import shapely

import delvepress
from checks.dungeons import adventure_of, link, room
from delvepress.maps.atlas import Atlas
from delvepress.maps.plan.conduits import courses
from delvepress.maps.sheet import Frame
from delvepress.source.load import parse_definition
from delvepress.source.works import Work
from delvepress.stock.runs import run_of


@pytest.mark.parametrize(
    ("cause", "effect", "name"),
    [
        ("**Speaking tube:** It whistles in <there>.", "**Mouthpiece:** From <there>.", "speaking tube"),
        ("**Bell pull:** It rings in <there>.", "**Bell wires:** From <there>.", "bell wire"),
        ("**Miller's chute:** Down to <there>.", "**Flour:** From <there>.", "chute"),
        ("**Red lever:** By a rod, it tips the bridge in <there>.", "**Pivot:** See <there>.", "rod"),
        ("**Night cord:** It draws a bolt at <there>.", "**Bolt:** A cord works it.", "night cord"),
        ("**Bell rope:** All in <there> hide.", "**Blankets:** For when the bell rings.", ""),
        ("**Flashes:** They are seen at <there>.", "**Tin lid:** It answers <there>.", ""),
    ],
)
def test_a_work_is_named_only_for_something_solid(cause, effect, name):
    work = {"from": "A", "to": "B", "cause": cause, "effect": effect}
    assert run_of(Work(**work)) == name
    assert run_of(Work(**work, by="rat run")) == "rat run"
    assert run_of(Work(**work, by="")) == ""


def joined(level):
    work = {"kind": "work", "text": "It goes on.", "by": "hoist", "affects": ["b"]}
    rooms = [
        room("a", (0, 0, 6, 5), label="1", details=[work]),
        room("b", (9, 2, 6, 5), label="2", level=level),
    ]
    return adventure_of(rooms=rooms, links=[link("a", "b")])


def drawing(adventure, players=False):
    atlas = Atlas(adventure, players=players)
    return "".join(sheet.svg for sheet in atlas.sheets(atlas.adventure.regions[0], Frame(124, 172)))


def test_on_one_floor_a_line_runs_from_room_to_room():
    scene = Atlas(joined(1)).painters["crypt"].scenes[0]
    (course,) = courses(scene)
    for id_, at in (("a", course.points[0]), ("b", course.points[-1])):
        assert shapely.contains_xy(scene.by_id[id_].outline, at.real, at.imag)
    assert ">hoist<" in drawing(joined(1))
    assert "Pipe or line" in drawing(joined(1))


def test_between_floors_each_end_says_where_it_goes():
    assert all(words in drawing(joined(2)) for words in ("hoist to 1", "hoist to 2", "End of pipe"))


@pytest.mark.parametrize("level", [1, 2])
def test_the_players_map_is_as_if_there_were_none(level):
    without = joined(level)
    without.regions[0].rooms[0].details = []
    assert drawing(joined(level), players=True) == drawing(without, players=True)


def test_a_storys_works_are_stored_with_their_names():
    adventure = delvepress.assemble(parse_definition("site: mine\ntrouble: the-last-stage"), seed=2)
    assert "speaking tube" in [it.by for one in adventure.regions[0].rooms for it in one.details]


def test_a_work_that_is_nearly_too_long_is_a_line_or_two_hatches_and_never_both():
    drawn = set()
    for gap in range(4, 60, 2):
        near = room("a", (0, 0, 4, 4), details=[{"text": "A tube.", "by": "speaking tube", "affects": ["b"]}])
        adventure = adventure_of(rooms=[near, room("b", (4 + gap, 0, 4, 4))], links=[link("a", "b")])
        (scene,) = Atlas(adventure).painters["crypt"].scenes
        drawn.add(tuple(it.symbol for it in courses(scene)))
    assert drawn == {("conduit",), ("conduit-end",) * 2}


def test_a_work_that_both_rooms_tell_of_is_drawn_once():
    adventure = joined(2)
    first, second = adventure.regions[0].rooms
    second.details.append(first.details[0].model_copy(update={"affects": ["a"]}))
    assert drawing(adventure).count("hoist to ") == drawing(joined(2)).count("hoist to ")
