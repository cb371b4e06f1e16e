"""Node grids, and rooms stocked by rosters."""

from itertools import groupby

import pytest

from checks.guarantees import steps_from_entrance
from delvepress import DelvepressError
from delvepress.adventure.exits import in_key_order
from tests.helpers import rolled, words_of
from tests.systems.rosters.test_roster import PEOPLE, PLACES

DRAWN = """\
system: nodes
grid: |
  o -- *   III!
  |    |    |
  II ~ o -- o
       :
       @
"""


def passages(region):
    at = {room.id: room.at for room in region.rooms}
    return {(*sorted((at[link.from_], at[link.to])), link.secret) for link in region.links}


def test_a_picture_is_read_as_it_is_drawn():
    region = rolled(DRAWN + "quest: none\nplaces: {ii: The sluice}").regions[0]
    by_cell = {room.at: room for room in region.rooms}
    assert region.rooms[0].at == (1, 2)
    assert (by_cell[0, 1].label, by_cell[0, 1].name) == ("II", "The sluice")
    assert (by_cell[1, 0].star, by_cell[2, 0].star, by_cell[2, 0].label) == ("set", "lair", "III")
    assert any(detail.kind == "creature" for detail in by_cell[2, 0].details)
    assert passages(region) == {
        ((0, 0), (1, 0), False), ((0, 0), (0, 1), False), ((1, 0), (1, 1), False), ((2, 0), (2, 1), False),
        ((0, 1), (1, 1), True), ((1, 1), (2, 1), False), ((1, 1), (1, 2), True),
    }  # fmt: skip


def test_slants_and_levels():
    region = rolled("system: nodes\nquest: none\ngrid:\n- |\n  I   ov\n   \\ /\n    o\n- o-o-o").regions[0]
    (stairs,) = [link for link in region.links if link.kind == "stairs"]
    assert (stairs.from_, stairs.to) == ("main-2", "main-6")
    assert len(steps_from_entrance(region)) == 6


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("o -- o", "o -- o x", ":5:7: “x” means nothing"),
        ("o -- o", "o --  ", "does not reach a node at both ends"),
        ("       :\n", "\n", "cannot be reached from the way in"),
        ("III!", "II! ", ":5:7: the grid has II twice"),
        ("system: nodes", "system: nodes\nplaces: {IX: Well}", "no node has the Roman numeral “IX”"),
    ],
)
def test_a_faulty_picture_is_refused_at_its_line(old, new, error):
    with pytest.raises(DelvepressError) as raised:
        rolled(DRAWN.replace(old, new))
    assert error in str(raised.value)


@pytest.mark.parametrize(("rooms", "levels"), [(1, 1), (2, 2), (9, 1), (20, 3), (150, 1)])
def test_a_made_up_grid_is_exact_and_joined(rooms, levels):
    for seed in range(4):
        region = rolled(f"system: nodes\nmap: nodes\nrooms: {rooms}\nlevels: {levels}", seed).regions[0]
        assert (
            len({(room.level, room.at) for room in region.rooms}) == len(steps_from_entrance(region)) == rooms
        )
        assert ({room.level for room in region.rooms}, region.rooms[0].label) == (
            set(range(1, levels + 1)),
            "I",
        )
        assert rooms < 20 or len(region.links) >= rooms


def test_the_worked_example_for_places_replays_in_assembly():
    region = rolled(f"system: nodes\nrooms: 6\n{PLACES}", rolls="4,4,6,5,4").regions[0]
    assert [room.name for room in region.rooms[1:]] == ["Winch", "Vent", "Silt", "Ramp", "Silt 2"]
    places = next(roster for roster in region.rosters if roster.kind == "places")
    assert [row.used for row in places.rows.values()] == [0, 0, 0, 1, 2, 1]


def test_a_step_that_needs_another_gets_it_and_names_its_room():
    places = "{1: Brick (Empty), 2: Winch, 3: {text: Cistern, needs: 2}}"
    text = f"system: nodes\nrooms: 4\nquest: none\nrosters: {{places: {places}}}"
    region = rolled(text, rolls="3,1,1").regions[0]
    cistern, winch, brick = region.rooms[1:]
    assert [room.name for room in (cistern, winch, brick)] == ["Cistern", "Winch", "Brick"]
    assert f"<@{winch.id}>" in words_of(cistern)
    assert f"<@{cistern.id}>" in words_of(winch)


def test_live_nodes_are_blank_and_point_at_an_unticked_roster():
    region = rolled("system: nodes\nrooms: 16\nlive: true").regions[0]
    blank = [room for room in region.rooms if not room.name]
    assert len(blank) >= 11
    assert all("<@main-places>" in room.details[0].text and not room.glance for room in blank)
    assert not any(row.used for roster in region.rosters for row in roster.rows.values())
    assert not any(entry.table == "places" for entry in region.log)


@pytest.mark.parametrize("system", ["crafter", "d12", "cards"])
def test_any_system_can_carry_rosters_or_be_stocked_by_them(system):
    carrying = rolled(f"system: {system}\nrooms: 15\n{PEOPLE}").regions[0]
    assert ([roster.kind for roster in carrying.rosters], carrying.wandering) == (["people"], None)
    assert {room.star for room in carrying.rooms} == {None, "set", "lair"}
    stocked = rolled(f"system: {system}\nrooms: 15\nstock: rosters\n{PLACES}").regions[0]
    assert [roster.kind for roster in stocked.rosters] == ["people", "places", "things"]
    assert "Silt" in [room.name for room in stocked.rooms]


def test_each_level_may_have_its_own_roster():
    text = "system: nodes\nrooms: 8\nlevels: 2\nquest: none\nrosters: {1: {places: [Attic]}, 2: {places: [Cellar]}}"
    region = rolled(text).regions[0]
    assert {(room.level, room.name.split()[0]) for room in region.rooms if room.label.isdigit()} == {
        (1, "Attic"),
        (2, "Cellar"),
    }


@pytest.mark.parametrize(("site", "rooms"), [("keep", 12), ("tomb", 16), ("mine", 26), ("forest", 20)])
def test_the_key_walks_from_the_way_in_to_the_lair_and_enters_each_zone_once(site, rooms):
    (region,) = rolled(f"site: {site}\nsystem: nodes\nrooms: {rooms}").regions
    key = in_key_order(region)
    numbers = [int(room.label) for room in key if room.label.isdigit()]
    assert (len(key), numbers) == (rooms, sorted(numbers))
    assert (key[0].label, key[-1].id) == ("I", region.situation.villain_room)
    assert [zone for zone, _ in groupby(room.zone for room in key)] == [zone.id for zone in region.zones]


@pytest.mark.parametrize(
    ("site", "kind", "form"),
    [("starship", "plan", "hull"), ("keep", "plan", "keep"), ("forest", "overland", "dug")],
)
def test_a_made_up_grid_is_laid_out_on_its_sites_own_map(site, kind, form):
    region = rolled(f"site: {site}\nsystem: nodes\nrooms: 15").regions[0]
    assert (region.map, region.form, len(steps_from_entrance(region))) == (kind, form, 15)
    lair = next(room for room in region.rooms if room.goal)
    assert (in_key_order(region)[0].label, lair.label) == ("I", "III")
    assert any(room.star == "set" for room in region.rooms)
    places = next(roster for roster in region.rosters if roster.kind == "places")
    keyed = {room.name for room in region.rooms}
    for row in places.rows.values():
        names = [step.text for step in row.steps if step.text]
        assert [name in keyed for name in names] == [number < row.used for number in range(len(names))]


@pytest.mark.parametrize("extra", ["map: nodes", "live: true", "places: {II: The sluice}"])
def test_the_plain_grid_can_still_be_had(extra):
    adventure = rolled(f"site: starship\nsystem: nodes\n{extra}")
    assert adventure.regions[0].map == "nodes"


def test_no_other_system_draws_a_node_grid():
    with pytest.raises(DelvepressError, match="the crafter system draws no grid of nodes"):
        rolled("map: nodes")
