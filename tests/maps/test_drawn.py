"""A room shows what its author says, wherever its doors are."""

from itertools import combinations
from typing import get_args

import pytest
from pydantic import ValidationError

import delvepress
from checks.drawn import undrawn
from checks.dungeons import adventure_of, link, room
from delvepress.adventure.redact import redact
from delvepress.export.pictures import pictures
from delvepress.maps.atlas import Atlas
from delvepress.maps.pen import grown, holds, middle_of, overlap
from delvepress.maps.plan.furnishing import furnish
from delvepress.problems import DelvepressError
from delvepress.source.drawn import Figure, Position
from delvepress.source.vocabulary import PlanMark

BOX = (5, 0, 12, 5)


def hall(*drawn, first="west", is_secret=False, **fields):
    """A hall, with a room to its west, its east and its south."""
    ends = {"west": room("west", (0, 1, 3, 3)), "east": room("east", (14, 1, 3, 3))}
    rooms = [ends.pop(first), room("hall", (5, 0, 7, 5), drawn=list(drawn), **fields), *ends.values()]
    links = [
        link("west", "hall", path=[(2, 2), (5, 2)]),
        link("hall", "east", path=[(11, 2), (14, 2)]),
        link("south", "hall", path=[(9, 7), (9, 4)], secret=is_secret),
    ]
    return adventure_of(rooms=[*rooms, room("south", (8, 7, 3, 3))], links=links)


def furnished(adventure):
    scene = Atlas(adventure).painters["crypt"].scenes[0]
    return furnish(scene, scene.by_id["hall"])


def boxes(adventure, kind):
    return [box for key, box in furnished(adventure).placed if key == kind]


@pytest.mark.parametrize(
    ("first", "at", "corner"),
    [
        ("west", "far-left", 12),
        ("east", "far-left", 5 + 5j),
        ("west", "near-right", 5 + 5j),
        ("east", "far-right", 5),
    ],
)
def test_positions_are_as_seen_coming_in(first, at, corner):
    (chest,) = boxes(hall({"mark": "chest", "at": at}, first=first), "chest")
    assert abs(middle_of(chest) - corner) < 0.7


@pytest.mark.parametrize("fields", [{}, {"walls": "cave"}, {"shape": "round"}])
@pytest.mark.parametrize(("at", "count"), [("rows", 30), ("walls", 14), ("ring", 7), ("two-rows", 8)])
def test_counts_are_honoured(at, count, fields):
    cots = boxes(hall({"mark": "cots", "count": count, "at": at}, **fields), "cots")
    assert len(cots) == count
    assert all(holds(BOX, it) for it in cots)
    assert not any(overlap(*pair) for pair in combinations(cots, 2))


def test_a_gate_cuts_off_the_way_to_its_room():
    (gate,) = boxes(hall({"outline": "gate", "toward": "east"}), "gate")
    assert (gate[1], gate[3]) == (0, 5)
    assert 10 < gate[0] < 11.5


def test_a_pair_flanks_the_way_to_its_room():
    west, east = sorted(boxes(hall({"mark": "statue", "count": 2, "toward": "south"}), "statue"))
    assert west[2] < 9.5 < east[0]
    assert min(west[3], east[3]) > 4.7


def test_things_stand_on_and_by_others_at_their_sizes():
    adventure = hall(
        {"name": "stage", "at": "left", "size": [3, 1.5]},
        {"mark": "throne", "upon": "stage"},
        {"mark": "chest", "beside": "stage"},
    )
    (stage,), (throne,), (chest,) = (boxes(adventure, it) for it in ("block", "throne", "chest"))
    assert (stage[2] - stage[0], stage[3] - stage[1]) == pytest.approx((3, 1.5))
    assert holds(stage, throne)
    assert overlap(grown(stage, 0.3), chest)
    assert not overlap(stage, chest)


def test_a_plank_reaches_over_its_pit():
    adventure = hall({"outline": "pit", "size": 2}, {"outline": "plank", "upon": "pit"})
    planks = boxes(adventure, "plank")
    assert min(it[0] for it in planks) < 7.5 < 9.5 < max(it[2] for it in planks)


def test_a_thing_may_stand_on_rails_that_are_not_listed():
    adventure = hall({"mark": "cart", "upon": "rails"}, marks=["rails"])
    (cart,), (rails,) = boxes(adventure, "cart"), boxes(adventure, "rails")
    assert abs(middle_of(cart) - middle_of(rails)) < 0.1


def test_left_and_right_are_mirrored_with_the_layout(tmp_path):
    file = tmp_path / "a.yaml"
    file.write_text("trouble: the-mother-lode\nrooms: 12\n")
    sides = set()
    for seed in (1, 2, 3):
        region = delvepress.assemble(delvepress.load(file), seed=seed).regions[0]
        rooms = {it.name: it for it in region.rooms}
        way, level, cut = (complex(*rooms[it].rect[:2]) for it in ("Adit", "Artery level", "Discovery cut"))
        side = "right" if ((cut - level) / (level - way)).imag > 0 else "left"
        assert rooms["Artery level"].drawn[0].at == side
        sides.add(side)
    assert len(sides) == 2


def test_the_trap_sign_is_on_the_trap():
    drawn = furnished(hall({"mark": "chest", "at": "far-left", "trap": True}, tags=["trapped"]))
    (sign,) = drawn.signs
    assert overlap(sign.box, dict(drawn.placed)["chest"])


def test_the_players_see_no_secret_and_no_gap():
    adventure = hall(
        {"mark": "hatch", "at": "middle", "secret": True},
        {"mark": "rope", "beside": "hatch"},
        {"mark": "table", "at": "middle"},
        {"name": "lever", "at": "left"},
        {"name": "deadfall", "outline": "hatched", "size": 1, "trap": True},
        {"mark": "shelves", "toward": "south"},
        is_secret=True,
    )
    players = redact(adventure)
    assert [it.kind for it in players.regions[0].rooms[1].drawn] == ["table"]
    assert boxes(players, "table") == boxes(adventure, "table")


def test_every_word_draws_something():
    things = [{"mark": it} for it in get_args(PlanMark)] + [{"outline": it} for it in get_args(Figure)]
    for kind in ({"mark": "urns"}, {"outline": "gate"}, {"outline": "ledge"}, {"outline": "plank"}):
        things += [{**kind, "at": it} for it in get_args(Position)]
    things += [{"outline": it, "size": 0.1} for it in ("breach", "booth", "pit", "flue")]
    for thing in things:
        drawn = furnished(hall(thing))
        assert drawn.drawing.strokes or drawn.upright, thing
        assert not drawn.missed, thing


def referees_maps(adventure):
    return [it.svg for it in pictures(adventure) if "player" not in it.stem]


def test_what_will_not_fit_is_reported_and_names_are_whole():
    adventure = hall({"mark": "posts", "name": "king prop"}, {"mark": "shuttle", "count": 90})
    (fault,) = undrawn(adventure, referees_maps(adventure))
    assert "of 90 “shuttle”" in fault
    assert any("king prop" in it for it in undrawn(adventure, []))


def test_a_base_must_come_first():
    with pytest.raises(ValidationError, match="nothing called “table” is drawn before this"):
        hall({"name": "jug", "upon": "table"}, {"mark": "table"})


def test_a_way_to_no_room_is_refused_with_its_line(tmp_path):
    file = tmp_path / "a.yaml"
    file.write_text(
        "trouble:\n  name: Rats\n  rooms:\n    - name: Vault\n    - name: Hall\n"
        "      drawn:\n        - {outline: gate, toward: valt}\n"
    )
    with pytest.raises(DelvepressError) as raised:
        delvepress.load(file)
    (problem,) = raised.value.problems
    assert (problem.position.line, "Vault" in problem.hint) == (7, True)


@pytest.mark.parametrize("system", ["crafter", "d12"])
def test_a_story_replaces_the_guesses(tmp_path, system):
    file = tmp_path / "a.yaml"
    file.write_text(f"site: vault\ntrouble: second-expedition\nrooms: 12\nsystem: {system}\n")
    adventure = delvepress.assemble(delvepress.load(file), seed=2)
    rooms = {it.name: it for it in adventure.regions[0].rooms}
    assert not rooms["Great lock"].furniture
    assert rooms["Great lock"].drawn[0].toward == rooms["Treasury"].id
    assert not [it for it in undrawn(adventure, referees_maps(adventure)) if "letter" in it]
