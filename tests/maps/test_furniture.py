"""A floor plan shows what the key says is in a room, and nothing that it denies."""

from collections import Counter
from typing import get_args

import pytest

import delvepress
from checks.dungeons import adventure_of, link, room
from delvepress.adventure.furniture import MANY
from delvepress.adventure.places import Detail, Room
from delvepress.export.pictures import pictures
from delvepress.maps.atlas import Atlas
from delvepress.maps.pen import middle_of, overlap
from delvepress.maps.plan.furnishing import furnish
from delvepress.source.load import parse_definition
from delvepress.source.vocabulary import Mark
from delvepress.writing import furnishings
from delvepress.writing.fixtures import read_fixtures
from delvepress.writing.sightings import word_list


def read(glance, marks=(), name="Room", side=6, props=None, kept=(), details=()):
    made = Room(id="a", rect=(0, 0, side, side), marks=list(marks))
    made.name, made.glance, made.details = name, glance, [Detail(text=text) for text in details]
    read_fixtures(made, props or {}, kept, in_space=False)
    return made


def drawn(made: Room):
    scene = Atlas(adventure_of(rooms=[made])).painters["crypt"].scenes[0]
    return furnish(scene, scene.chambers[0])


def test_the_word_list_names_only_marks():
    assert {*word_list()["nouns"], *word_list()["noticed"], *word_list()["stand-ins"]} <= set(get_args(Mark))


@pytest.mark.parametrize(
    ("glance", "marks", "counts"),
    [
        ("Skeins hang over three tubs.", [], {"tub": 3}),
        ("A pair of statues flank the door.", [], {"statue": 2}),
        ("The racks that held the caskets are empty, but for one.", ["pods"], {"pods": 1}),
        ("Kit lies below forty caskets.", ["pods"], {"pods": 40}),
        ("Rows of cots fill the ward.", ["cots"], {"cots": MANY}),
        ("A **king post** takes the strain.", ["pillars"], {"posts": 1}),
        ("**Handbells** stand in order.", ["bell"], {}),
        ("Tables hang between the **cannon**.", ["cannon"], {"cannon": 0, "table": 0}),
        ("Its needle sinks, and dust settles on a tree trunk.", [], {}),
        ("A new **trough** stands here.", ["tub"], {"trough": 1}),
        ("The table is gone.", ["table"], {}),
        ("Seven chairs ring a table.", [], {"chairs": 7, "table": 1}),
        ("A curtained bed stands here.", ["great-bed"], {"great-bed": 1}),
        ("Water falls into a cistern.", ["pool"], {"pool": 1}),
        ("Three men carry crates.", [], {"crates": 0}),
        ("There is no bed, only a toy cart and a **tide table**.", ["bed"], {}),
        ("The cage door is as big as a cart, and well oiled.", [], {}),
        ("A column of smoke rises from a pool of oil.", ["pillars", "pool"], {}),
    ],
)
def test_marks_and_their_numbers_come_from_the_text(glance, marks, counts):
    made = read(glance, marks)
    assert {it.mark: it.count for it in made.furniture if it.mark} == counts
    assert set(made.marks) == set(counts)


def test_a_name_or_an_authors_own_mark_needs_no_more_words():
    assert read("It is cold.", ["well", "crates"]).marks == ["crates"]
    assert read("It is cold.", ["well"], name="Well room").marks == ["well"]
    assert read("It is cold.", ["well"], kept=["well"]).marks == ["well"]


def test_props_add_marks_and_notes_do_not():
    made = read("It is cold.", props={"water": "the trough"}, details=["**Floor:** It hides a pit."])
    assert made.marks == ["trough"]


def test_creatures_are_not_furniture():
    seen = Detail(
        kind="creature", name="Worker machine", text="", seen="Two **worker machines** oil an anvil."
    )
    made = Room(id="a", details=[seen])
    read_fixtures(made, {}, (), in_space=True)
    assert made.marks == ["anvil"]


def test_a_courtyard_gets_its_catapult_and_no_well():
    made = read("A **catapult** points at the gate.", name="Courtyard")
    furnishings.furnish(made, "keep", "", is_cave=False)
    assert [it.name for it in made.furniture] == ["catapult"]
    assert made.marks and not {"well", "stalls"} & set(made.marks)


def test_a_flooded_room_is_wet_and_a_dry_one_is_not():
    assert read("Columns stand in two feet of water.", ["pool"]).marks == ["water", "pillars"]
    assert read("The channel is dry.", ["channel"]).marks == []


@pytest.mark.parametrize("side", [3, 5, 9])
@pytest.mark.parametrize(
    ("glance", "counts"),
    [
        ("A coffin lies by three barrels.", {"tomb": 1, "barrels": 3}),
        ("Eight chairs are set round a statue.", {"chairs": 8, "statue": 1}),
        ("Four pillars rise over two beds.", {"pillars": 4, "bed": 2}),
    ],
)
def test_as_many_are_drawn_as_the_text_says(glance, counts, side):
    assert Counter(mark for mark, _ in drawn(read(glance, side=side)).placed) == counts


def test_things_stand_where_the_text_says():
    placed = dict(drawn(read("A bed stands in the middle. An anvil lies in a corner.")).placed)
    assert abs(middle_of(placed["bed"]) - (3 + 3j)) < 0.1
    assert abs(middle_of(placed["anvil"]) - (3 + 3j)) > 3


def test_a_row_is_straight():
    placed = drawn(read("Three cots stand in a row.", side=8)).placed
    assert len(placed) == 3 and len({box[1] for _, box in placed}) == 1


def test_a_pair_stands_either_side_of_the_door():
    hall = read("A **catapult** is here. Two statues stand either side of the door.", side=5)
    way = link("a", "b", path=[(4, 2), (7, 2)])
    adventure = adventure_of(rooms=[hall, room("b", (7, 0, 4, 4))], links=[way])
    scene = Atlas(adventure).painters["crypt"].scenes[0]
    spots = [middle_of(box) for mark, box in furnish(scene, scene.chambers[0]).placed if mark == "statue"]
    # The way in from outside is in the middle of the north wall.
    assert sorted((at.imag < 1, at.real > 2.5) for at in spots) == [(True, False), (True, True)]


@pytest.mark.parametrize("name", ["catapult", "barricade"])
def test_a_large_thing_with_no_symbol_is_named_on_both_maps(name):
    made = read(f"A **{name}** has been left here.")
    furnished = drawn(made)
    x, y = furnished.number_at.real, furnished.number_at.imag
    assert not overlap(dict(furnished.names)[name], (x - 0.3, y - 0.3, x + 0.3, y + 0.3))
    maps = list(pictures(adventure_of(rooms=[made])))
    assert len(maps) > 1 and all(f">{name}<" in picture.svg for picture in maps)


def test_a_rule_that_does_harm_gets_the_trap_sign():
    adventure = delvepress.assemble(parse_definition("trouble: small-king\nrooms: 16"), seed=1)
    (hall,) = (it for it in adventure.regions[0].rooms if "grandmother's footsteps" in it.first_look)
    hall.rect, hall.level = (0, 0, 6, 6), 1
    assert "trap" in [sign.name for sign in drawn(hall).signs]


def hall_between_doors(glance, way_in, marks=()):
    """An 8 by 8 hall with a room to its west and one to its east. Gives its furnishing."""
    hall = read(glance, marks, side=8)
    west, east = room("w", (-6, 2, 4, 4)), room("e", (10, 2, 4, 4))
    links = [link("w", "a", path=[(-3, 3), (0, 3)]), link("a", "e", path=[(7, 4), (10, 4)])]
    rooms = [west, hall, east] if way_in == "west" else [east, hall, west]
    scene = Atlas(adventure_of(rooms=rooms, links=links)).painters["crypt"].scenes[0]
    return furnish(scene, scene.by_id["a"])


@pytest.mark.parametrize("way_in", ["west", "east"])
def test_a_barricade_stands_between_the_way_in_and_what_it_guards(way_in):
    furnished = hall_between_doors("Four beds lie behind a **barricade**.", way_in)
    left, top, right, bottom = dict(furnished.names)["barricade"]
    beds = [middle_of(box).real for mark, box in furnished.placed if mark == "bed"]
    assert (top, bottom) == (0, 8) and len(beds) == 4
    assert 1 < left < min(*beds, 4) if way_in == "west" else max(*beds, 4) < right < 7


def test_a_chasm_lies_between_the_doors():
    left, top, right, bottom = hall_between_doors("A **chasm** splits the floor.", "west").taken[0]
    assert (top, bottom) == (0, 8) and left > 1 and right < 7


@pytest.mark.parametrize(
    ("glance", "marks", "rider", "base"),
    [
        ("A high **desk** stands in the silver circle.", ["circle"], "desk", "circle"),
        ("A spoon stirs the cauldron on the hearth.", [], "cauldron", "hearth"),
        ("The pews stand on a **turntable**.", ["turntable"], "pews", "turntable"),
        ("A tub of candle ends stands on a sled.", [], "tub", "named sled"),
    ],
)
def test_one_thing_is_drawn_on_another(glance, marks, rider, base):
    placed = drawn(read(glance, marks)).placed
    riders = [box for mark, box in placed if mark == rider]
    assert riders and all(overlap(box, dict(placed)[base]) for box in riders)


@pytest.mark.parametrize(
    ("glance", "names"),
    [
        ("A **gap** stands in the air.", ["gap"]),
        ("The old **hatch**, which they took off, stands upright by itself.", ["hatch"]),
        ("The **hatch** stands open.", []),
        ("A small **horn** hangs on a strap.", []),
        ("A copper **still** glows.", ["still"]),
        ("The air is cold and the tent still stands.", []),
    ],
)
def test_a_word_of_many_senses_is_outlined_only_as_the_rooms_great_thing(glance, names):
    assert [name for name, _ in drawn(read(glance)).names] == names


@pytest.mark.parametrize(
    ("glance", "mark"),
    [
        ("The keepers took the boat, and deed boxes fill its place.", "boat"),
        ("The mess tables that hung between them were burnt that winter.", "table"),
        ("A roll of carpet waits.", "rug"),
        ("Mud cracks on the pool's bed.", "bed"),
        ("The green tiles stream with wet.", "stream"),
        ("A dinghy is tied up below.", "boat"),
    ],
)
def test_what_is_gone_or_only_a_figure_of_speech_is_not_drawn(glance, mark):
    assert mark not in read(glance, props={"cover": "the boat"} if "keepers" in glance else {}).marks


@pytest.mark.parametrize(
    ("glance", "mark"),
    [
        ("In the middle stands an altar.", "altar"),
        ("A hearth burns in the middle.", "hearth"),
        ("Benches rise round three cots.", "bed"),
        ("A wardrobe is here. Crates are stacked round it.", "wardrobe"),
    ],
)
def test_the_middle_goes_to_what_the_text_puts_there(glance, mark):
    spots = [middle_of(box) for key, box in drawn(read(glance, side=8)).placed if key == mark]
    assert spots and all(abs(at - (4 + 4j)) < 1.5 for at in spots)


def test_gears_are_one_machine():
    assert [mark for mark, _ in drawn(read("**Gears** turn.", side=12)).placed] == ["machinery"]


def test_a_boat_has_water_enough_to_float_in():
    assert read("A boat lies on a wide pool.").marks == ["water", "boat"]
    assert read("A punt is tied by the stream.").marks == ["stream"]


def test_a_cobbled_yard_has_no_grass():
    yard = read("Planks lie on the cobbles.", name="Yard")
    furnishings.furnish(yard, "house", "", is_cave=False)
    assert "paved" in yard.tags
    adventure = delvepress.assemble(parse_definition("site: inn"), seed=1)
    inked = []
    for floor in ([], ["paved"]):
        for it in adventure.regions[0].rooms:
            it.tags = ["outdoor", *floor] if it.level == adventure.regions[0].structure.ground else []
        inked.append(sum(len(picture.svg) for picture in pictures(adventure)))
    assert inked[1] < inked[0]


def test_a_lighthouse_shines_only_if_it_is_lit():
    adventure = delvepress.assemble(parse_definition("form: tower\nmotif: lighthouse\nrooms: 6"), seed=1)
    dark = [picture.svg for picture in pictures(adventure)]
    adventure.regions[0].rooms[0].tags.append("lit")
    assert sum(len(picture.svg) for picture in pictures(adventure)) > sum(map(len, dark))
