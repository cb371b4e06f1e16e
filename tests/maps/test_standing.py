"""Things stand where the key puts them: in the way, on the rails, at the gate, under the trap sign."""

import pytest

from checks.dungeons import adventure_of, link, room
from delvepress.adventure.places import Detail, Room
from delvepress.maps.atlas import Atlas
from delvepress.maps.pen import middle_of, overlap
from delvepress.maps.plan.furnishing import furnish
from delvepress.writing.fixtures import read_fixtures


def passed_through(glance, marks=(), motif="", side=8, beyond=("rails",), **fields):
    """The middle room of three, whose doors are in its second row of squares."""
    middle = Room(id="b", rect=(6, 0, side, side), marks=list(marks))
    middle.glance = glance
    for name, value in fields.items():
        setattr(middle, name, value)
    read_fixtures(middle, {}, (), in_space=False)
    last = room("c", (side + 9, 0, 3, 3), marks=list(beyond), goal=True)
    ways = [link("a", "b", path=[(2, 1), (6, 1)]), link("b", "c", path=[(side + 5, 1), (side + 9, 1)])]
    adventure = adventure_of(rooms=[room("a", (0, 0, 3, 3), marks=["rails"]), middle, last], links=ways)
    adventure.regions[0].motif = motif
    scene = Atlas(adventure).painters["crypt"].scenes[0]
    return scene, furnish(scene, scene.chambers[1])


def places(furnished, key):
    return [middle_of(box) for name, box in furnished.placed if name == key]


@pytest.mark.parametrize(
    "detail",
    [
        Detail(kind="rule", text="**Armchair:** It tips the sitter out."),
        Detail(kind="trap", text="**Spring.** It throws.", seen="The **armchair** is bolted down."),
    ],
)
def test_the_trap_sign_touches_the_trap(detail):
    _, furnished = passed_through("An **armchair** stands in a corner.", details=[detail], tags=["trapped"])
    assert overlap(furnished.signs[0].box, dict(furnished.placed)["armchairs"])


@pytest.mark.parametrize(
    ("glance", "mark", "x"),
    [
        ("A **rug** lies across the way.", "rug", 10),
        ("A **keg** marked FLOUR stands in the way, with a fuse.", "barrels", 10),
        ("A red **prop** leans across the inner doorway.", "posts", 13.5),
    ],
)
def test_what_is_in_the_way_is_between_the_doors(glance, mark, x):
    (at,) = places(passed_through(glance)[1], mark)
    assert abs(at - complex(x, 1.5)) < 0.6


def test_a_cart_is_on_the_rails():
    scene, furnished = passed_through("A **cart** of picks stands chocked on the rails.", motif="mine")
    (at,) = places(furnished, "cart")
    assert min(abs(at - rail) for rail, _ in scene.chambers[1].rails) < 0.01


def test_a_cart_is_on_rails_that_are_one_rooms_own():
    _, furnished = passed_through("A **cart** stands on the rails.", ["rails"])
    assert any(overlap(box, dict(furnished.placed)["cart"]) for box in furnished.taken if box[2] - box[0] > 7)


@pytest.mark.parametrize("words", ["air over the old silver circle", "air, over a painted circle"])
def test_a_gap_is_centred_on_its_circle(words):
    _, furnished = passed_through(f"A **gap** stands in the {words}, with red country beyond.", ["circle"])
    assert places(furnished, "named gap") == pytest.approx(places(furnished, "circle"))
    assert places(furnished, "circle")


@pytest.mark.parametrize("words", ["hold up the lintel", "guard the gate", "flank the door"])
def test_a_pair_stands_either_side_of_the_way_in(words):
    _, furnished = passed_through(f"Two stone **kings** {words}, with empty sockets.", ["statue"])
    one, other = places(furnished, "statue")
    assert one.real == other.real < 7.5 and (one.imag + other.imag) / 2 == pytest.approx(1.5)


@pytest.mark.parametrize(("marks", "has_rails"), [([], False), (["cart"], True), (["rails"], True)])
def test_rails_enter_the_goal_only_if_it_has_a_use_for_them(marks, has_rails):
    scene, _ = passed_through("It is cold.", ["rails"], motif="mine", beyond=marks)
    assert bool(scene.chambers[2].rails) == has_rails


@pytest.mark.parametrize(("side", "shape"), [(3, "rect"), (3, "round"), (6, "round"), (8, "rect")])
@pytest.mark.parametrize(
    ("name", "glance"), [("Cell block", "One **bunk** is made."), ("Gaol", "**Cells** line the walls.")]
)
def test_a_cell_block_shows_several_cells(name, glance, side, shape):
    _, furnished = passed_through(glance, ["cage"], side=side, name=name, shape=shape)
    assert len(places(furnished, "cells")) >= 3


def test_other_cells_are_not_drawn():
    assert not places(passed_through("Power cells line the walls. Here is the key to the cells.")[1], "cells")


@pytest.mark.parametrize("glance", ["An ore **cart** waits here.", "It is cold."])
def test_a_cart_takes_to_the_rails_unasked(glance):
    scene, furnished = passed_through(glance, ["cart", "rails"], motif="mine")
    (at,) = places(furnished, "cart")
    assert min(abs(at - rail) for rail, _ in scene.chambers[1].rails) < 0.01


@pytest.mark.parametrize(("wheel", "is_wet"), [("waterwheel", True), ("treadwheel", False)])
def test_only_a_waterwheel_is_in_the_stream(wheel, is_wet):
    scene, furnished = passed_through(f"An iron **{wheel}** stands in a roaring race.", ["stream"])
    (at,) = places(furnished, "wheel")
    assert (min(abs(at - water) for water in scene.chambers[1].waters) < 0.01) == is_wet


@pytest.mark.parametrize(
    ("glance", "declared", "wrong"),
    [
        ("Soot shows where the stove was.", ["stove"], "stove"),
        ("She chalks the floor where the **chest** stood yesterday.", [], "chest"),
        ("There are no tables.", ["round-tables"], "round-tables"),
        ("There are no chairs, tables or beds.", [], "table"),
        ("There are no chairs, tables or beds.", [], "bed"),
        ("A **column** of tiny workers goes by.", [], "pillars"),
        ("Moss grows on the pit props.", [], "pit"),
        ("A **head** sits on a pedestal.", ["slab"], "slab"),
        ("A **coffin** rests on trestles.", ["table"], "table"),
        ("A tea **trolley** waits here.", ["cart"], "cart"),
    ],
)
def test_nothing_is_drawn_that_is_only_mentioned(glance, declared, wrong):
    assert wrong not in passed_through(glance, declared)[0].chambers[1].room.marks


@pytest.mark.parametrize(
    ("glance", "key"),
    [
        ("Steps climb to where the statue was buried.", "statue"),
        ("There is no light, and a table.", "table"),
        ("A **column** of quartz goes up.", "pillars"),
    ],
)
def test_what_only_sounds_absent_is_drawn(glance, key):
    assert places(passed_through(glance)[1], key)


def test_a_pump_is_under_a_square_wide():
    left, top, right, bottom = dict(passed_through("A **pump** drips.")[1].placed)["named pump"]
    assert max(right - left, bottom - top) < 1
