"""The referee's plan of a small region names its rooms and their lesser things. The players' plan does not."""

import pytest
import shapely

import delvepress
from checks.dungeons import adventure_of, room
from checks.map_reading import A5, all_sheets, assert_legible, words
from delvepress.adventure.furniture import Furniture
from delvepress.adventure.places import Detail, Room
from delvepress.adventure.redact import redact
from delvepress.export.pictures import pictures
from delvepress.maps.atlas import Atlas
from delvepress.maps.pen import middle_of
from delvepress.maps.plan.jotted import jottings_in
from delvepress.maps.sheet import Frame
from delvepress.maps.style import MapStyle
from delvepress.source.load import parse_definition
from delvepress.writing import furnishings
from delvepress.writing.fixtures import read_fixtures
from tests.maps.test_furniture import drawn, hall_between_doors, read


def lettering(adventure, players=False):
    return " ".join(word for sheet in all_sheets(Atlas(adventure, players=players)) for word in words(sheet))


@pytest.fixture(scope="module", params=["site: tomb\ntrouble: curse", "site: inn", "site: ship"])
def story(request):
    return delvepress.assemble(parse_definition(request.param), seed=3)


def test_most_rooms_are_named_for_the_referee(story):
    found, rooms = lettering(story).replace("’", "'"), story.regions[0].rooms
    assert sum(it.name in found for it in rooms) >= len(rooms) * 0.6


@pytest.mark.parametrize(
    "style", [MapStyle("classic"), MapStyle("zine"), MapStyle("plain", large_print=True)]
)
def test_no_words_overlap_on_the_sheets_or_the_insets(story, style):
    atlas, frame = Atlas(story, style), Frame(124, 70)
    for sheet in all_sheets(atlas):
        assert_legible(sheet, A5)
    region = atlas.adventure.regions[0]
    insets = [atlas.inset(region, [it.id], frame) for it in region.rooms[::3]]
    assert any(insets)
    for inset in filter(None, insets):
        assert_legible(inset, frame)


def test_the_players_pictures_are_the_same_without_any_name_work_or_jotting(story):
    stripped = story.model_copy(deep=True)
    for it in stripped.regions[0].rooms:
        it.name, it.details = "Room", []
        it.furniture = [thing for thing in it.furniture if not thing.is_jotted]
    ours, theirs = ([it.svg for it in pictures(one) if "player" in it.stem] for one in (story, stripped))
    assert ours == theirs != []
    assert lettering(story) != lettering(stripped)


@pytest.mark.parametrize(("count", "is_named"), [(24, True), (30, False)])
def test_a_large_region_is_not_annotated(count, is_named):
    rooms = [room(f"r{n}", (n % 5 * 7, n // 5 * 7, 6, 6)) | {"name": "Hall"} for n in range(count)]
    assert ("Hall" in lettering(adventure_of(rooms=rooms))) == is_named


def test_what_only_the_notes_reveal_is_not_on_the_players_map():
    made = read("It is cold.", ["pit"], details=["**Floor:** It hides a pit."])
    made.furniture.append(Furniture(name="hidden lever", secret=True))
    adventure = adventure_of(rooms=[made])
    assert "Pit" in lettering(adventure) and "hidden lever" in lettering(adventure)
    assert (
        "pit" not in redact(adventure).model_dump_json()
        and "lever" not in redact(adventure).model_dump_json()
    )


def test_the_players_are_not_told_which_thing_is_the_trap():
    tells = ["A **statue** leans.", "A **catapult** is wound tight."]
    for tell in tells:
        made = Room(id="a", rect=(0, 0, 6, 6), details=[Detail(kind="trap", text="It falls.", seen=tell)])
        read_fixtures(made, {}, (), in_space=False)
        (public,) = redact(adventure_of(rooms=[made])).regions[0].rooms
        assert made.furniture[0].trap and not any(it.trap or it.name for it in public.furniture)


@pytest.mark.parametrize(
    ("glance", "things"),
    [
        ("Chairs have been built into a **mock-up** of a drive.", {"mock-up": "block"}),
        ("A tank is fed by a pump.", {"pump": "small"}),
        ("A **portrait** hangs over the desk.", {"portrait": "panel"}),
        ("A **hatch** is set in the floor.", {"hatch": "spot"}),
        ("A **heap of clay** is drying.", {"heap of clay": "patch"}),
        ("Wet **footprints** come and go.", {"footprints": "trail"}),
        ("A **flute** lies here.", {"flute": "spot"}),
        ("A **flute** lies on the desk.", {}),
        ("There is no **ladder**.", {}),
    ],
)
def test_a_bold_thing_with_no_symbol_is_named(glance, things):
    made = read(glance, side=8)
    assert {it.name: it.outline for it in made.furniture if it.name} == things
    assert all(name in lettering(adventure_of(rooms=[made])) for name in things)


def test_a_black_ring_goes_round_each_pillar():
    made = read("Four pillars rise here, with a black ring round each.", side=8)
    scene = Atlas(adventure_of(rooms=[made])).painters["crypt"].scenes[0]
    (ring,) = jottings_in(scene, scene.chambers[0])
    dots = [points[0] for _, points in ring.drawing.strokes["block"]]
    pillars = [middle_of(box) for _, box in drawn(made).placed]
    assert len(pillars) == 4
    for at in pillars:
        near = shapely.MultiPoint([(it.real, it.imag) for it in dots if abs(it - at) < 0.8])
        assert shapely.contains_xy(near.convex_hull, at.real, at.imag)


def test_soldiers_that_flank_a_lane_face_each_other_across_it():
    furnished = hall_between_doors("Two **clay soldiers** flank a lane of ice.", "west", ["statue"])
    one, other = (middle_of(box) for mark, box in furnished.placed if mark == "statue")
    assert one.real == pytest.approx(other.real) and 1 < abs(one - other) < 2.5


def test_things_by_another_stand_together_on_one_side_of_it():
    placed = drawn(read("The **millstones** have slid to the lip of a chute.", side=9)).placed
    chute = shapely.box(*dict(placed)["named chute"])
    stones = [shapely.box(*box) for mark, box in placed if mark == "millstone"]
    assert len(stones) == 2 and stones[0].distance(chute) < 0.8 and stones[0].distance(stones[1]) < 0.5
    assert not shapely.union_all(stones).convex_hull.intersects(chute)


@pytest.mark.parametrize(
    ("name", "glance", "marks", "wrong"),
    [
        ("Priests' cells", "Stone beds stand under a rota.", ["bunks"], {"cells"}),
        ("Vestibule", "It is cold.", [], {"plants", "armchairs", "rug"}),
        ("Boiler room", "A **boiler** mutters.", ["tanks", "machinery"], {"tanks", "machinery"}),
        ("Inn yard", "The **pump** is roped off.", ["machinery"], {"machinery"}),
    ],
)
def test_no_near_match_is_drawn_that_the_text_would_deny(name, glance, marks, wrong):
    made = read(glance, marks, name=name)
    furnishings.furnish(made, "house", "", is_cave=False)
    assert not wrong & set(made.marks)


def test_a_storys_room_gets_no_stock_furniture():
    for is_of_story in (True, False):
        made = read("A four-poster stands here.", name="Master bedroom", side=7)
        furnishings.furnish(made, "house", "", is_cave=False, is_told_in_full=is_of_story)
        assert (made.marks == ["great-bed"]) == is_of_story
