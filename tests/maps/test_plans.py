import re
import subprocess
import sys
from pathlib import Path

import pytest
import shapely

from checks.dungeons import KINDS, MARKS, SHAPES, adventure_of, link, room, showroom, sprawl
from checks.map_reading import (
    A5,
    STRIP,
    all_sheets,
    assert_legible,
    assert_map_agrees_with_key,
    colours,
    words,
)
from delvepress.maps.atlas import Atlas
from delvepress.maps.ink.layers import Nibs
from delvepress.maps.pen import overlap
from delvepress.maps.plan.furnishing import furnish
from delvepress.maps.sheet import Frame
from delvepress.maps.style import MapStyle
from delvepress.maps.words import Words


def pair(**way):
    return adventure_of(
        rooms=[room("a", (0, 0, 4, 4)), room("b", (7, 0, 4, 4))], links=[link("a", "b", **way)]
    )


def scene_of(adventure):
    atlas = Atlas(adventure)
    return atlas.painters["crypt"].scenes[0]


@pytest.mark.parametrize("style", ["classic", "zine", "plain"])
def test_every_room_is_numbered_and_linked(style):
    (sheet,) = all_sheets(Atlas(showroom(), style))
    assert_legible(sheet)
    assert {str(n) for n in range(1, 21)} <= set(words(sheet))
    assert sorted(spot.room_id for spot in sheet.hotspots) == sorted(f"r{n}" for n in range(20))
    assert all(
        0 < s.left < s.left + s.width < 100 and 0 < s.top < s.top + s.height < 100 for s in sheet.hotspots
    )


@pytest.mark.parametrize("square_mm", [1.5, 3, 8])
def test_plain_walls_stand_out_from_the_finest_lines(square_mm):
    nibs = Nibs.at(square_mm, MapStyle("plain"))
    assert nibs.wall > 3.5 * nibs.fine


def test_every_mark_is_drawn_clear_of_doors_and_the_number():
    rooms = [room(f"r{n}", (n % 9 * 6, n // 9 * 6, 6, 6), marks=[mark]) for n, mark in enumerate(MARKS)]
    scenes, drawn = [scene_of(showroom()), scene_of(adventure_of(rooms=rooms))], set()
    for scene, chamber in ((each, chamber) for each in scenes for chamber in each.chambers):
        furnished = furnish(scene, chamber)
        drawn.update(furnished.marks, chamber.built_in)
        x, y = furnished.number_at.real, furnished.number_at.imag
        assert not any(overlap(box, (x - 0.3, y - 0.3, x + 0.3, y + 0.3)) for box in furnished.taken)
        if not {"stream", "chasm", "rails", "channel", "gallery", "pillars"} & set(furnished.marks):
            assert not any(overlap(box, door) for box in furnished.taken for door in chamber.keep_clear)
    assert drawn == set(MARKS)


def test_every_kind_of_way_looks_different():
    ways = [{"kind": kind} for kind in KINDS] + [{"secret": True}, {"lock": "key"}]
    assert len({all_sheets(Atlas(pair(**way)))[0].svg for way in ways}) == len(ways)


def test_every_shape_differs_and_stays_in_its_rect():
    floors = [
        scene_of(adventure_of(rooms=[room("a", (0, 0, 7, 5), shape=s)])).chambers[0].outline for s in SHAPES
    ]
    assert len({round(floor.area, 2) for floor in floors}) == len(SHAPES)
    assert all(floor.is_valid and shapely.box(0, 0, 7, 5).contains(floor) for floor in floors)


def test_rooms_that_touch_keep_the_wall_between_them():
    rooms = [room("a", (0, 0, 3, 3)), room("b", (3, 0, 3, 3))]
    walls = scene_of(
        adventure_of(rooms=rooms, links=[link("a", "b", kind="open", path=[(2, 0), (3, 0)])])
    ).walls
    assert walls.distance(shapely.Point(3, 2.5)) < 0.05
    assert walls.distance(shapely.Point(3, 0.5)) > 0.4


def test_a_diagonal_corridor_is_drawn_on_the_slant_with_doors_that_shut_it():
    adventure = adventure_of(
        rooms=[room("a", (0, 0, 3, 3)), room("b", (8, 6, 3, 3))],
        corridors=[{"id": "c", "path": [(3, 2), (7, 6)], "details": [{"kind": "trap", "text": "Darts."}]}],
        links=[link("a", "c", path=[(2, 1), (3, 2)]), link("c", "b", path=[(7, 6), (8, 6)])],
    )
    scene = scene_of(adventure)
    assert scene.floor.contains(shapely.Point(5, 4)) and not scene.floor.contains(shapely.Point(5.9, 4.1))
    assert [sign.at for sign in scene.signs if sign.name == "trap"] == [5.5 + 4.5j]
    assert_map_agrees_with_key(Atlas(adventure))


def test_the_legend_has_only_what_is_used():
    (sheet,) = all_sheets(Atlas(pair(kind="portcullis")))
    legend = ["Door", "Portcullis", "Way in", "N", "1 square = 10 ft"]
    assert sorted(words(sheet)) == sorted(["1", "2", "Room a", "Room b", *legend])


def test_stairs_say_where_they_go_and_small_levels_share_a_sheet():
    upper = {
        "id": "keep",
        "levels": {2: "Cellar"},
        "rooms": [room("a", (0, 0, 4, 4)), room("b", (0, 0, 4, 4), level=2, label="B7")],
        "links": [link("a", "b", kind="stairs"), link("b", "far", kind="shaft")],
    }
    first, second = all_sheets(
        Atlas(adventure_of(upper, {"id": "pit", "name": "The Pit", "rooms": [room("far", (0, 0, 3, 3))]}))
    )
    assert words(first).count("B7") == words(first).count("1") == 2
    assert {"Level 1", "Cellar", "The Pit"} <= set(words(first))
    assert "keep" in words(second)


def test_a_wide_map_is_turned_to_fill_a_tall_page():
    (sheet,) = all_sheets(
        Atlas(adventure_of(rooms=[room("west", (0, 0, 20, 9)), room("east", (20, 0, 20, 9))]))
    )
    tops = {spot.room_id: spot.top for spot in sheet.hotspots}
    assert tops["east"] < tops["west"] and sheet.height_mm > 170


@pytest.mark.parametrize("large_print", [False, True])
def test_a_large_level_is_tiled_with_an_overview_and_no_empty_tile(large_print):
    rooms = [room(f"r{n}", (max(0, n - 14) * 7, min(n, 14) * 7, 5, 5)) for n in range(29)]
    adventure = adventure_of(rooms=rooms, links=[link(f"r{n}", f"r{n + 1}") for n in range(28)])
    overview, *tiles = all_sheets(Atlas(adventure, MapStyle(large_print=large_print)))
    assert overview.role == "overview" and {tile.role for tile in tiles} == {"tile"}
    assert all(tile.room_ids for tile in tiles)
    assert {word for tile in tiles for word in words(tile)} >= {str(n) for n in range(1, 30)}
    assert "B" in words(tiles[0]) and "A" in words(tiles[1])
    for sheet in [overview, *tiles]:
        assert_legible(sheet, points=9 if large_print else 6)


def test_an_inset_shows_its_rooms_however_far_apart_and_is_small():
    atlas = Atlas(sprawl(3, 64))
    inset = atlas.inset(atlas.adventure.regions[0], ["r0", "r1", "r63"], STRIP)
    assert_legible(inset, STRIP)
    assert {"r0", "r1", "r63"} <= set(inset.room_ids) and len(inset.room_ids) < 30
    assert len(inset.svg) < 30_000


def test_there_is_no_inset_where_a_room_would_be_too_small_to_read():
    atlas = Atlas(adventure_of(rooms=[room("a", (0, 0, 40, 40))]))
    assert atlas.inset(atlas.adventure.regions[0], ["a"], STRIP) is None


@pytest.mark.parametrize("style", ["classic", "zine", "plain"])
def test_press_maps_have_no_rgb(style):
    atlas = Atlas(showroom(), MapStyle(style, "#008080", press=True))
    used = colours(all_sheets(atlas)[0]) | colours(atlas.cover(A5))
    assert {"device-cmyk(0 0 0 1)", "device-cmyk(1 0 0 0.5)"} <= used
    assert all(colour.startswith(("device-cmyk(", "url(#")) for colour in used)


@pytest.mark.parametrize("kind", ["plan", "nodes", "flowchart"])
def test_the_cover_fills_its_frame_and_says_nothing(kind):
    cover = Atlas(sprawl(1, 12, map=kind)).cover(Frame(110, 90))
    assert (cover.width_mm, cover.height_mm, words(cover), cover.hotspots) == (110, 90, [], ())
    assert "matrix(" in cover.svg


def test_ids_do_not_collide_on_one_page():
    atlas = Atlas(sprawl(1, 8, levels=2))
    region = atlas.adventure.regions[0]
    sheets = [
        *all_sheets(atlas),
        atlas.cover(A5),
        *(atlas.inset(region, [name], STRIP) for name in ("r0", "r1")),
    ]
    ids = [name for sheet in sheets for name in re.findall(r' id="([^"]+)"', sheet.svg)]
    assert len(ids) == len(set(ids)) > 5
    assert all(
        f' id="{name}"' in sheet.svg for sheet in sheets for name in re.findall(r"url\(#(.*?)\)", sheet.svg)
    )


@pytest.mark.parametrize("kind", ["plan", "flowchart"])
def test_typed_text_stays_text(kind):
    nasty = '</svg>&"\x00\x07'
    rooms = [room("a", (0, 0, 9, 9), label="<b>") | {"name": nasty}, room("b", (0, 0, 9, 9), level=2)]
    (sheet,) = all_sheets(
        Atlas(adventure_of(name=nasty, square=nasty, levels={1: nasty}, rooms=rooms, map=kind))
    )
    assert {"<b>", '</svg>&"'} <= set(words(sheet))


def test_a_map_is_the_same_whatever_the_hash_seed():
    script = (
        "from checks.dungeons import *; from checks.map_reading import *; from delvepress.maps.atlas import Atlas;"
        "print([s.svg for k in ('plan', 'flowchart') for s in all_sheets(Atlas(sprawl(2, 9, map=k)))])"
    )
    runs = {
        subprocess.check_output(
            [sys.executable, "-c", script], env={"PYTHONHASHSEED": seed}, cwd=Path(__file__).parents[2]
        )
        for seed in "12"
    }
    assert len(runs) == 1


def test_the_maps_words_can_be_translated():
    french = {"map-door": "Porte", "map-scale": "1 case = {size}"}
    (sheet,) = all_sheets(Atlas(pair(), MapStyle(words=Words(french.get))))
    assert {"Porte", "1 case = 10 ft", "Way in"} <= set(words(sheet))


def test_an_inset_of_a_whole_level_leaves_no_room_out():
    rooms = [room("a", (0, 0, 3, 3)), room("b", (0, 4, 40, 40)), room("c", (5, 0, 3, 3))]
    atlas = Atlas(adventure_of(rooms=rooms))
    assert "a" in atlas.inset(atlas.adventure.regions[0], ["a", "b"], STRIP).room_ids
    assert atlas.inset(atlas.adventure.regions[0], ["a", "b", "c"], STRIP) is None


@pytest.mark.parametrize("kind", ["plan", "nodes", "flowchart"])
@pytest.mark.parametrize("frame", [Frame(58, 80), Frame(40, 58), Frame(190, 58)])
def test_small_frames_are_never_overrun(kind, frame):
    for sheet in all_sheets(Atlas(sprawl(4, 6, map=kind)), frame):
        assert_legible(sheet, frame)
