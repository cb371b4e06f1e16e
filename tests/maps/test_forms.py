import math
import re
from functools import cache

import pytest
import shapely

import delvepress
from checks.dungeons import adventure_of, link, room
from checks.map_reading import (
    A5,
    STRIP,
    all_sheets,
    assert_legible,
    assert_map_agrees_with_key,
    colours,
    words,
)
from delvepress.adventure.model import Adventure
from delvepress.adventure.places import Room
from delvepress.maps.atlas import Atlas
from delvepress.maps.plan.built.forms import exterior_of
from delvepress.maps.plan.painter import paint
from delvepress.maps.style import MapStyle
from delvepress.maps.view import View
from delvepress.source.load import parse_definition
from delvepress.writing.furnishings import furnish

FORMS = [
    "form: house",
    "form: tower",
    "form: keep",
    "form: hull",
    "form: hull\nmotif: starship",
    "motif: mine",
]


@cache
def rolled(keys):
    return delvepress.assemble(parse_definition(f"theme: none\nrooms: 7\nseed: 2\n{keys}"))


def first_scene(adventure, players=False):
    return next(iter(Atlas(adventure, players=players).painters.values())).scenes[0]


@pytest.mark.parametrize(("keys", "style"), list(zip(FORMS, ["classic", "zine", "plain"] * 2, strict=True)))
def test_each_form_agrees_with_its_key_and_is_legible(keys, style):
    adventure = rolled(keys)
    for players in (True, False):
        atlas = Atlas(adventure, style, players)
        assert_map_agrees_with_key(atlas)
        for sheet in all_sheets(atlas):
            assert_legible(sheet)
    assert atlas.adventure.regions == adventure.regions
    region = adventure.regions[0]
    assert_legible(atlas.inset(region, [region.rooms[0].id], STRIP), STRIP)


def test_each_form_has_a_cover_of_its_own_in_the_inks_of_a_press():
    covers = [Atlas(rolled(keys), MapStyle(press=True)).cover(A5) for keys in FORMS]
    assert len({cover.svg for cover in covers}) == len(FORMS)
    assert ["rock" in cover.alt for cover in covers] == [False] * 5 + [True]
    assert all(ink.startswith(("device-cmyk", "url")) for cover in covers for ink in colours(cover))


@pytest.mark.parametrize("keys", FORMS[:5])
def test_players_see_the_same_outline_and_no_rock(keys):
    ours, theirs = (exterior_of(first_scene(rolled(keys), players)) for players in (False, True))
    assert theirs.footprint.area > 0 and theirs.footprint.equals(ours.footprint)
    assert not theirs.is_buried


def test_a_saved_building_is_drawn_the_same(tmp_path):
    delvepress.save(rolled("form: keep"), tmp_path / "keep.yaml")
    assert all_sheets(Atlas(delvepress.load(tmp_path / "keep.yaml"))) == all_sheets(
        Atlas(rolled("form: keep"))
    )


def test_a_tower_is_numbered_upwards_beside_its_side_view():
    region = rolled("form: tower").regions[0]
    levels = [room.level for room in sorted(region.rooms, key=lambda room: int(room.label))]
    assert levels == sorted(levels, reverse=True) and len(set(levels)) == 3
    assert words(all_sheets(Atlas(rolled("form: tower")))[0]).count("Ground floor") == 2


def test_a_room_moved_out_of_its_hull_is_still_drawn_whole():
    region = rolled("form: hull").regions[0].model_copy(deep=True)
    moved = min(region.rooms, key=lambda room: room.level)
    moved.rect = (30, 2, 4, 4)
    atlas = Atlas(Adventure(regions=[region]))
    assert_map_agrees_with_key(atlas)
    assert atlas.painters[region.id].scenes[0].by_id[moved.id].outline.area > 15


def test_rails_never_lead_to_a_secret_door():
    rooms = [room(name, (x, 0, 3, 3), marks=["rails"]) for name, x in (("a", 0), ("b", 6), ("c", 12))]
    mine = adventure_of(rooms=rooms, links=[link("a", "b"), link("b", "c", secret=True)], motif="mine")
    assert 6 < max(box[2] for box, _ in first_scene(mine).fittings) <= 8


def test_a_system_that_draws_its_own_rooms_says_which_one_draws_the_form():
    adventure = rolled("form: tower\nsystem: d12")
    assert any("system: crafter" in note.hint for note in adventure.report.notes)
    assert not adventure.report.warnings and adventure.regions[0].structure is None
    assert not any("crafter" in note.hint for note in rolled("form: tower").report.notes)


@pytest.mark.parametrize(
    ("name", "glance", "marks", "furnished"),
    [
        ("Stables", "", [], ["stalls", "hay"]),
        ("Kitchen garden", "", [], ["plants"]),
        ("Dormitory", "", ["bed"], ["bed", "chest", "table"]),
        ("Stables", "There is no hay.", [], ["stalls"]),
        ("Stables", "It has been stripped.", [], []),
        ("Stables", "", ["water"], ["water"]),
        ("Zorblat", "", [], []),
    ],
)
def test_a_room_is_furnished_by_its_name_unless_its_text_says_otherwise(name, glance, marks, furnished):
    made = Room(id="a", name=name, glance=glance, marks=marks)
    furnish(made, "house", "", is_cave=False)
    assert made.marks == furnished


def at_site(site, seed):
    return delvepress.assemble(parse_definition(f"site: {site}\nlayout: false\nseed: {seed}"))


@pytest.mark.parametrize(
    ("site", "seed"), [("ship", 7101), ("ship", 7118), ("starship", 7111), ("starship", 7113)]
)
def test_rooms_keep_to_their_own_end_of_a_hull(site, seed):
    region = at_site(site, seed).regions[0]
    length = max(y for _, y in region.structure.outline)
    ends = [(end, room.rect) for room in region.rooms for end in ("fore", "aft") if end in room.tags]
    assert ends and all((y + depth / 2 <= length / 2) == (end == "fore") for end, (_, y, _, depth) in ends)


def test_a_hall_ends_at_the_curve_of_a_round_tower():
    circle = [(5.5 + 5.5 * math.cos(turn / 8), 5.5 + 5.5 * math.sin(turn / 8)) for turn in range(50)]
    tower = adventure_of(
        rooms=[room("a", (0, 5, 11, 6))],
        corridors=[{"id": "hall", "path": [(0, 4), (10, 4)]}],
        links=[link("a", "hall", path=[(3, 5), (3, 4)])],
        openings=[{"at": "a", "path": [(5, 10), (5, 11)]}],
        form="tower",
        structure={"ground": 1, "floors": {1: [(0, 0, 11, 11)]}, "outline": circle},
    )
    hall = first_scene(tower).floor.intersection(shapely.box(-1, 4, 12, 5))
    assert hall.area > 9 and shapely.Polygon(circle).contains(hall)


@pytest.mark.parametrize("seed", [7102, 7107, 7108])
def test_no_number_is_printed_on_a_mast(seed):
    atlas = Atlas(at_site("ship", seed))
    region = atlas.adventure.regions[0]
    view = View((-8, -4, 8, 40), 3.2)
    masts = [view.point(complex(*fixture.at)) for fixture in region.fixtures if fixture.kind == "mast"]
    for scene in atlas.painters[region.id].scenes:
        body = paint(scene, view, atlas.style, "referee").body
        numbers = re.findall(r'<text[^>]* x="([\d.]+)" y="([\d.]+)"', body)
        assert numbers and all(
            abs(complex(float(x), float(y) - 15) - mast) > 35 for x, y in numbers for mast in masts
        )


@pytest.mark.parametrize("seed", range(3))
def test_a_mine_has_rails_that_keep_to_the_floor_and_off_the_doors(seed):
    scene = first_scene(at_site("mine", seed))
    rails = [
        at for _, drawing in scene.fittings for _, points in drawing.strokes.get("rail", ()) for at in points
    ]
    floor = scene.floor.buffer(0.05)
    assert rails and all(shapely.contains_xy(floor, at.real, at.imag) for at in rails)
    doors = [portal.at for portal in scene.portals if portal.kind != "open" and not portal.secret]
    assert all(abs(at - door) > 0.45 for at in rails for door in doors)


def test_a_natural_tunnel_winds_and_a_mined_one_runs_straight():
    def breadth(**keys):
        rooms = [room("a", (0, 0, 3, 3)), room("b", (8, 0, 3, 3))]
        floor = first_scene(adventure_of(rooms=rooms, links=[link("a", "b")], walls="cave", **keys)).floor
        _, top, _, bottom = floor.intersection(shapely.box(3.2, -9, 7.8, 9)).bounds
        return bottom - top

    assert breadth(motif="mine") <= 1 < 1.8 < breadth()


def test_a_large_room_gets_more_furniture_than_a_small_one():
    small, large = (Room(id="a", name="Nave", rect=(0, 0, side, side)) for side in (3, 8))
    for made in (small, large):
        furnish(made, "dug", "temple", is_cave=False)
    assert set(large.marks) - set(small.marks) == {"urns"}
