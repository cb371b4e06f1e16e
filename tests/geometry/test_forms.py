from functools import cache

import pytest

from checks.forms import FORMS, assert_fitted, fitted, zoned_wishes
from checks.soundness import floor_of
from delvepress.geometry.built.building import MOST_ON_A_FLOOR
from delvepress.geometry.embed import RoomWish


def plan_of(motif, *rooms):
    """Rooms are (name, size, level), and each may open off any earlier one on its level."""
    wishes = []
    for name, size, level in rooms:
        parents = [wish.id for wish in wishes if wish.level == level] or [wish.id for wish in wishes[-1:]]
        wishes.append(
            RoomWish(name, size, level=level, parents=parents, name=name, zone="0", way_out=not wishes)
        )
    plan = fitted(motif, wishes, 1)
    assert_fitted(wishes, plan)
    return plan, {room.id: room for room in plan.rooms}


@cache
def rolled(motif, count, branching=True):
    wishes = zoned_wishes(motif, count, 1, branching)
    return wishes, fitted(motif, wishes, 1, branching)


@pytest.mark.parametrize("motif", FORMS)
@pytest.mark.parametrize(("count", "branching"), [(1, True), (2, True), (5, False), (9, True)])
def test_every_form_is_sound_and_keeps_its_zones_in_order(motif, count, branching):
    wishes, plan = rolled(motif, count, branching)
    assert_fitted(wishes, plan)
    assert bool(plan.structure) == (FORMS[motif][0] != "dug")


@pytest.mark.parametrize("motif", ["ship", "starship", "station"])
def test_a_hull_is_symmetrical(motif):
    outline = set(rolled(motif, 9)[1].structure.outline)
    assert len(outline) >= 8
    assert outline == {(round(1 - x, 2), y) for x, y in outline}


def test_a_tower_has_one_outline_and_one_stair_between_floors():
    _, plan = rolled("tower", 9)
    assert len({tuple(blocks) for blocks in plan.structure.floors.values()}) == 1
    assert sum(link.kind == "stairs" for link in plan.links) == len(plan.structure.floors) - 1


def test_a_keep_has_its_yard_and_towers_where_their_names_say():
    names = ["Gatehouse", "Courtyard", "Hall", "Stables", "North tower", "Kitchen"]
    plan, rooms = plan_of("keep", *((name, "medium", 1) for name in names))
    assert rooms["Courtyard"].rect == plan.structure.court
    x, y, *_ = rooms["North tower"].rect
    assert (x + 1.5, y + 1.5) in [fixture.at for fixture in plan.fixtures if fixture.kind == "turret"]
    assert plan.openings[0].kind == "portcullis"


def test_a_starship_has_its_bridge_forward_its_engines_aft_and_a_spine():
    names = ["Airlock", "Engine room", "Cabin", "Bridge", "Galley", "Store", "Medbay", "Hold"]
    plan, rooms = plan_of("starship", *((name, "medium", 1) for name in names))
    assert rooms["Bridge"].rect[1] == 0
    assert max(y for _, y in floor_of(rooms["Engine room"])) + 1 == max(y for _, y in plan.structure.outline)
    assert {x for hall in plan.corridors for x, _ in hall.path} == {0}


def test_a_ship_has_masts_and_a_hatch_on_its_open_deck():
    plan, rooms = plan_of(
        "ship", ("Main deck", "large", 1), ("Great cabin", "medium", 1), ("Hold", "vast", 2)
    )
    deck = set(floor_of(rooms["Main deck"]))
    on_deck = {fixture.kind for fixture in plan.fixtures if tuple(map(int, fixture.at)) in deck}
    assert on_deck == {"mast", "hatch"}


def test_a_ship_has_no_hatch_over_a_deck_of_several_rooms():
    plan, _ = plan_of("ship", ("Main deck", "large", 1), ("Hold", "vast", 2), ("Cabin", "small", 2))
    assert {fixture.kind for fixture in plan.fixtures} == {"mast"}


def test_the_chief_rooms_of_a_temple_stand_in_line():
    plan, rooms = plan_of(
        "temple", ("Porch", "medium", 1), ("Cell", "small", 1), ("Nave", "vast", 1), ("Apse", "large", 1)
    )
    middles = {2 * rooms[name].rect[0] + rooms[name].rect[2] for name in ("Porch", "Nave", "Apse")}
    assert middles == {2 * plan.openings[0].path[0][0] + 1}


def test_a_floor_with_too_many_rooms_is_packed_with_no_outline():
    plan, _ = plan_of("manor", *((f"r{n}", "small", 1) for n in range(MOST_ON_A_FLOOR + 1)))
    assert plan.structure is None
