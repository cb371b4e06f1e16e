"""When a region is drawn from its story's layout."""

import pytest

import delvepress
from delvepress.adventure.redact import redact
from delvepress.export.pictures import pictures
from delvepress.source.load import parse_definition

STORY = """\
site: tomb
trouble:
  name: The dry cellar
  rooms:
    - {name: Wet porch, entrance: true, looks: [{glance: Steps.}]}
    - {name: Tasting room, adjoins: Wet porch, looks: [{glance: A gutter.}]}
    - {name: Cooperage, adjoins: Tasting room, looks: [{glance: Staves.}]}
  lair: {name: Old bin, adjoins: Tasting room, looks: [{glance: Bottles.}]}
  layout:
    rooms:
      Wet porch: [48, 50, 5, 3]
      Tasting room: [47, 42, 7, 7]
      Cooperage: [55, 44, 4, 3]
      Old bin: [48, 35, 5, 5]
"""


def rolled(text, seed=1):
    return delvepress.assemble(parse_definition(text), seed)


def test_the_region_is_the_layouts_rooms_and_some_seeds_mirror_it():
    sides = set()
    for seed in range(8):
        rects = {room.name: room.rect for room in rolled(STORY, seed).regions[0].rooms}
        assert {name: rect[2:] for name, rect in rects.items()} == {
            "Wet porch": (5, 3),
            "Tasting room": (7, 7),
            "Cooperage": (4, 3),
            "Old bin": (5, 5),
        }
        sides.add(rects["Cooperage"][0] > rects["Tasting room"][0])
    assert sides == {True, False}


def test_another_number_of_rooms_sets_the_layout_aside_with_a_note():
    adventure = rolled(STORY + "rooms: 7\n")
    assert len(adventure.regions[0].rooms) == 7
    (note,) = [it for it in adventure.report.notes if "layout" in it.message]
    assert note.position.line == 10 and not adventure.report.warnings


@pytest.mark.parametrize(
    ("old", "new", "cause", "line"),
    [
        ("Cooperage: [55, 44, 4, 3]", "Coperage: [55, 44, 4, 3]", "no room called", 13),
        ("[55, 44, 4, 3]", "[55, 44, 4]", "not a place on the sheet", 13),
        ("[55, 44, 4, 3]", "[55, -44, 4, 3]", "not a place on the sheet", 13),
        ("[55, 44, 4, 3]", "[98, 44, 4, 3]", "does not fit", 13),
        ("      Cooperage: [55, 44, 4, 3]\n", "", "leaves out", 11),
    ],
)
def test_a_fault_is_refused_at_its_line(old, new, cause, line):
    with pytest.raises(delvepress.DelvepressError) as caught:
        rolled(STORY.replace(old, new))
    (problem,) = caught.value.problems
    assert cause in problem.message and problem.position.line == line


def test_one_stream_needs_no_list_round_it():
    bare, listed = (
        parse_definition(f"{STORY}  water: {it}\n").trouble.water
        for it in ("[wall, lair, Tasting room]", "[[wall, lair, Tasting room]]")
    )
    assert [it.through for it in bare] == [it.through for it in listed] == [["wall", "lair", "Tasting room"]]


@pytest.mark.parametrize("seed", range(8))
def test_a_room_shows_what_was_drawn_for_it_whatever_else_its_scene_rolled(seed):
    rooms = rolled("site: asylum\ntrouble: the-last-inquiry\n", seed).regions[0].rooms
    assert [room.name for room in rooms if room.drawn is None] == []


@pytest.mark.parametrize("system", ["crafter", "d12", "cards"])
def test_a_loop_does_not_bring_the_lair_forward_in_the_key(system):
    region = rolled(f"site: cave\ntrouble: second-expedition\nsystem: {system}\n").regions[0]
    assert any(link.back_way for link in region.links)
    assert [room.label for room in region.rooms if room.goal] == ["12"]


def test_with_no_layout_each_seed_has_a_plan_of_its_own():
    def plans(text):
        return {
            tuple(sorted(room.rect[2:] for room in rolled(text, seed).regions[0].rooms)) for seed in range(3)
        }

    inn = "site: inn\ntrouble: ransom\n"
    assert (len(plans(inn)), len(plans(inn + "layout: false\n"))) == (1, 3)


def with_cooperage(more):
    return STORY.replace("{name: Cooperage,", f"{{name: Cooperage, {more},")


def players_maps(adventure):
    return "".join(it.svg for it in pictures(adventure) if "player" in it.stem)


def test_a_drawn_name_that_grows_too_long_is_cut():
    text = with_cooperage("""drawn: [{name: "<villain>'s travelling chest", outline: block}]""")
    adventure = rolled(text + "quest: {villain: Aunt Perpetua the Elder}\n")
    (name,) = [it.name for room in adventure.regions[0].rooms for it in room.drawn or ()]
    assert len(name) == 30 and name.startswith("Aunt Perpetua") and players_maps(adventure)


@pytest.mark.parametrize("is_secret", [True, False])
def test_players_see_no_thing_at_a_secret_way_out(is_secret):
    way = f"ways: [{{to: outside, secret: {is_secret}}}]"
    adventure = rolled(with_cooperage(f"{way}, drawn: [{{name: mat, outline: block, toward: outside}}]"))
    shown = [it.name for room in redact(adventure).regions[0].rooms for it in room.drawn or ()]
    assert shown == ["mat"] * (not is_secret)


@pytest.mark.parametrize("is_secret", [True, False])
def test_players_see_no_name_of_a_hidden_path(is_secret):
    text = with_cooperage(f"ways: [{{to: Wet porch, secret: {is_secret}}}]").replace(
        "site: tomb", "site: valley"
    )
    text = text.partition("  layout:")[0] + (
        "  layout:\n"
        "    rooms: {Wet porch: [40, 88], Tasting room: [40, 55], Cooperage: [75, 50], Old bin: [40, 14]}\n"
        "    lines: [{kind: path, through: [Wet porch, [75, 80], Cooperage], name: Foxrun}]\n"
    )
    names = [it.name for it in redact(rolled(text)).regions[0].land.courses]
    assert ("Foxrun" in names) != is_secret
