"""Maps of streets and of open country."""

import json
from functools import cache
from pathlib import Path

import pytest
import shapely

import delvepress
from checks.games import begin, play, saved
from checks.map_reading import A5, STRIP, all_sheets, assert_legible, colours, texts, words
from checks.outdoors import MOTIFS, assert_land_agrees_with_key, roll_outdoors
from delvepress.adventure.exits import Ways
from delvepress.adventure.model import Adventure
from delvepress.adventure.places import Link, Room
from delvepress.adventure.store import save_adventure
from delvepress.context import Context
from delvepress.export import battle_map, uvtt
from delvepress.export.outline import Outline
from delvepress.geometry.outdoors.briefing import inner_links
from delvepress.geometry.outdoors.layout import lay_out
from delvepress.geometry.outdoors.pictures import needs_of, pictures_of
from delvepress.geometry.wishes import RoomWish
from delvepress.maps.atlas import Atlas
from delvepress.maps.ink import art
from delvepress.maps.pictograms import PICTOGRAMS
from delvepress.maps.pictograms.sprites import water_colour
from delvepress.maps.style import MapStyle
from delvepress.maps.view import PER_MM
from delvepress.source.load import parse_definition
from delvepress.source.outdoor_words import OUTDOOR_MARKS
from delvepress.source.plain import plain

EXAMPLES = Path(__file__).parents[2] / "content" / "examples"


@cache
def _rolled(motif):
    return roll_outdoors(motif, 2, 10)


def rolled(motif):
    return _rolled(motif).model_copy(deep=True)


def written(kind, names, pairs, **more):
    rooms = [{"id": f"r{number}", "name": name} for number, name in enumerate(names)]
    links = [{"from": f"r{one}", "to": f"r{other}"} for one, other in pairs]
    return Adventure(regions=[{"id": "land", "map": kind, "rooms": rooms, "links": links, **more}])


def scene_of(atlas):
    return next(iter(atlas.painters.values())).easel.scene


@pytest.mark.parametrize("motif", MOTIFS)
def test_map_and_key_agree(motif):
    adventure = rolled(motif)
    atlas = Atlas(adventure, ("classic", "zine", "plain")[MOTIFS.index(motif) % 3])
    assert atlas.adventure.regions == adventure.regions
    assert_land_agrees_with_key(atlas)
    (sheet,) = all_sheets(atlas)
    assert_legible(sheet)
    assert {room.label for room in adventure.regions[0].rooms} <= set(words(sheet))


def test_every_mark_has_a_pictogram():
    assert set(PICTOGRAMS) == set(OUTDOOR_MARKS)


@pytest.mark.parametrize(
    ("name", "marks", "pictures"),
    [
        ("The Drowned Bell", ["inn", "table", "barrels"], ["inn", "barrels"]),
        ("Church well", [], ["well"]),
        ("Well of the old church", [], ["well"]),
        ("Cook's tent", ["fire"], ["tent", "fire"]),
        ("Water tower", [], ["water-tower"]),
        ("Somewhere", [], ["spot"]),
    ],
)
def test_a_place_is_drawn_as_its_marks_or_its_name_say(name, marks, pictures):
    assert pictures_of(Room(id="a", name=name, marks=marks), "forest") == pictures


def test_in_a_town_a_room_with_a_fire_in_it_is_a_building():
    room = Room(id="a", name="Widow Ash's", marks=["fire"])
    assert [pictures_of(room, motif) for motif in ("village", "camp")] == [["house", "fire"], ["fire"]]


def test_places_stand_on_ground_that_suits_them():
    names = ["Camp", "Ford", "Cave", "Reeds", "Lighthouse"]
    scene = scene_of(Atlas(written("overland", names, [(0, 1), (1, 2), (2, 3), (3, 4)], motif="desert")))
    _, ford, cave, reeds, lighthouse = (place.room.at for place in scene.places.values())
    assert scene.water.contains(shapely.Point(ford)) and scene.still.dwithin(shapely.Point(lighthouse), 25)
    assert (scene.land.ground_at(*cave), scene.land.ground_at(*reeds)) == ("hill", "marsh")


@pytest.mark.parametrize("typed", ["tags: [shore]", "marks: [lighthouse]"])
def test_the_land_is_made_to_suit_an_authors_own_place(typed):
    text = f"site: village\nseed: 1\nrooms: 6\nlocations:\n  add:\n    - {{name: Zorblat, required: true, {typed}}}"
    scene = scene_of(Atlas(delvepress.assemble(parse_definition(text))))
    assert scene.still.area > 10_000


def test_only_first_parents_and_granted_loops_are_linked():

    context = Context("a", parse_definition("map: overland"), plain(), "1")
    wishes = [RoomWish(f"r{n}", parents=[f"r{n - 1}", "r0"] if n else [], way_out=not n) for n in range(16)]
    chain = {(f"r{n - 1}", f"r{n}") for n in range(1, 16)}
    asked = []
    refused = lay_out(context, wishes, lambda *pair: asked.append(pair))
    assert asked and {(link.from_, link.to) for link in refused.links} == chain
    granted = lay_out(context, wishes, lambda *pair: pair == asked[0])
    assert {(link.from_, link.to) for link in granted.links} == chain | {asked[0]}


@pytest.mark.parametrize("motif", ["village", "swamp"])
def test_a_saved_map_is_redrawn_the_same(motif, tmp_path):
    save_adventure(_rolled(motif), tmp_path / "saved.yaml")
    assert all_sheets(Atlas(delvepress.load(tmp_path / "saved.yaml"))) == all_sheets(Atlas(rolled(motif)))


@pytest.mark.parametrize("motif", ["village", "forest"])
def test_a_room_added_by_hand_stands_near_its_neighbour_and_moves_nothing(motif):
    adventure = rolled(motif)
    region = adventure.regions[0]
    region.links.append(Link(from_=region.rooms[-1].id, to="new"))
    region.rooms.append(Room(id="new", name="Old tower"))
    atlas = Atlas(adventure)
    after = atlas.adventure.regions[0]
    assert_land_agrees_with_key(atlas)
    assert (after.rooms[:-1], after.links[:-1], after.land) == (
        region.rooms[:-1],
        region.links[:-1],
        region.land,
    )
    assert 40 < abs(complex(*after.rooms[-1].at) - complex(*after.rooms[-2].at)) < 130
    assert not after.links[-1].arrival and region.rooms[-1].at is None


def test_ways_that_would_have_to_cross_are_drawn_at_both_ends():
    pairs = [(one, other) for one in range(5) for other in range(one)]
    atlas = Atlas(written("overland", "ABCDE", pairs, motif="desert"))
    assert_land_agrees_with_key(atlas)
    parted = [link for link in atlas.adventure.regions[0].links if link.arrival]
    assert parted and sum(word.startswith("to ") for word in words(all_sheets(atlas)[0])) == 2 * len(parted)


def test_players_see_no_hidden_trail_nor_where_it_leads():
    adventure = written("overland", ["Hut", "Tower", "Secret cave"], [(0, 1), (1, 2)], motif="forest")
    adventure.regions[0].links[1].secret = True
    referee, players = Atlas(adventure), Atlas(adventure, players=True)
    assert {"S", "Secret cave"} <= set(words(all_sheets(referee)[0]))
    assert not {"S", "Secret cave", "Hidden way", "1"} & set(words(all_sheets(players)[0]))
    cave = scene_of(referee).places["r2"].at
    trees = [sum(abs(at - cave) < 18 for _, at, _ in scene_of(atlas).scenery) for atlas in (referee, players)]
    assert trees[0] == 0 < trees[1]


def test_the_key_gives_the_way_and_the_time():
    adventure = rolled("valley")
    link = next(link for link in adventure.regions[0].links if not link.lock)
    link.kind, link.secret, link.travel = "trail", True, "half a day"
    (way,) = (way for way in Ways(adventure).exits(link.from_) if way.way is link)
    assert way.direction
    assert (
        f"hidden trail, to room <@{link.to}> (half a day)"
        in Outline(adventure).by_id[link.from_].text.lower()
    )


def test_hexes_are_numbered_and_insets_and_covers_fit():
    adventure = rolled("island")
    region = adventure.regions[0]
    assert region.land.scale == "220 yards"
    region.hexes = True
    atlas = Atlas(adventure, MapStyle(press=True))
    (sheet,) = all_sheets(atlas)
    assert {"0101", "0201", "0102", "1 hex = 220 yards"} <= set(words(sheet))
    assert all(colour.startswith("device-cmyk") for colour in colours(sheet))
    inset = atlas.inset(region, [region.rooms[0].id], STRIP)
    assert_legible(inset, STRIP)
    assert inset.room_ids == (region.rooms[0].id,)
    assert not words(cover := atlas.cover(A5)) and (cover.width_mm, cover.height_mm) == (128, 180)


@pytest.mark.parametrize("look", ["classic", "zine", "plain"])
def test_water_never_takes_the_spot_colour(look):
    red, green = (MapStyle(look, spot) for spot in ("#ff0000", "#00ff00"))
    assert water_colour(red) == water_colour(green)
    assert art._tones(red)["water"] == art._tones(green)["water"]


def test_a_tabletop_gets_a_wall_round_each_house(tmp_path, monkeypatch):
    monkeypatch.setattr(battle_map, "rasterise", lambda *_: b"")
    adventure = _rolled("village")
    (file,) = uvtt.export(adventure, tmp_path)
    walls = json.loads(file.read_text())["line_of_sight"]
    blocks = shapely.union_all([shapely.Polygon([(p["x"] * 5, p["y"] * 5) for p in wall]) for wall in walls])
    region = adventure.regions[0]
    assert all(blocks.contains(shapely.Point(x, y)) for (x, y, *_), _ in scene_of(Atlas(adventure)).roofs)
    assert not any(blocks.contains(shapely.Point(room.at)) for room in region.rooms)


@pytest.mark.parametrize(
    ("text", "kind"), [("theme: frontier", "streets"), ("map: overland\nsystem: nodes", "overland")]
)
def test_play_finishes_with_the_proper_map(text, kind, tmp_path):
    session = begin(tmp_path, f"{text}\nrooms: 6")
    play(session, "next", "finish", "look", "map", "go 1")
    adventure = saved(session)
    assert adventure.regions[0].map == kind and adventure.regions[0].land.ground
    assert_land_agrees_with_key(Atlas(adventure))


@pytest.mark.parametrize(
    ("text", "kind"), [("", "streets"), ("map: flowchart", "flowchart"), ("levels: 2", "flowchart")]
)
def test_the_city_has_streets_unless_it_asks_otherwise(text, kind):
    assert (
        delvepress.assemble(parse_definition(f"theme: city\nseed: 1\nrooms: 4\n{text}")).regions[0].map
        == kind
    )


def test_a_wreck_in_the_dunes_brings_no_sea():
    wreck = Room(id="a", name="Stranded ship", marks=["wreck"])
    assert needs_of(wreck, "desert") == {"shore"}
    wreck.tags = ["dune"]
    assert needs_of(wreck, "desert") == {"dune"}


@pytest.mark.parametrize("system", ["d12", "cards"])
def test_rooms_rolled_under_the_sky_have_no_doors(system):
    adventure = delvepress.assemble(parse_definition(f"site: forest\nsystem: {system}\nseed: 3\nrooms: 10"))
    region = adventure.regions[0]
    assert not {way.kind for way in [*region.links, *region.openings]} & {
        "door",
        "double-door",
        "arch",
        "portcullis",
    }
    assert any("system: crafter" in note.hint for note in adventure.report.notes)
    assert region.is_open_ground and not rolled("forest").regions[0].is_open_ground


def test_a_number_stands_at_the_end_of_its_name_that_is_nearer_its_place():
    atlas = Atlas(rolled("desert"))
    (sheet,) = all_sheets(atlas)
    starts = {text.text: float(text.get("x")) / PER_MM / sheet.width_mm * 100 for text in texts(sheet)}
    middles = {spot.room_id: spot.left + spot.width / 2 for spot in sheet.hotspots}
    after = [
        room for room in atlas.adventure.regions[0].rooms if starts.get(room.name, 100) < starts[room.label]
    ]
    assert after and all(starts[room.name] < middles[room.id] for room in after)


def test_no_way_goes_right_round_an_island():
    region = delvepress.assemble(delvepress.load(EXAMPLES / "island.yaml")).regions[0]
    lengths = [shapely.LineString(link.path).length for link in inner_links(region)]
    assert max(lengths) < region.land.size[0] * 0.7


def test_a_wreck_lies_in_the_water_and_its_way_ends_on_land():
    scene = scene_of(Atlas(written("overland", ["Hut", "Wreck", "Cairn"], [(0, 1), (0, 2)], motif="island")))
    wreck = scene.places["r1"]
    assert shapely.contains_xy(scene.still, wreck.middle.real, wreck.middle.imag + 11)
    assert not shapely.contains_xy(scene.still, wreck.at.real, wreck.at.imag)


def test_the_gate_of_a_camp_stands_in_its_palisade():
    scene = scene_of(Atlas(delvepress.assemble(parse_definition("site: camp\nseed: 1\nrooms: 6"))))
    gate = next(iter(scene.places.values()))
    assert scene.walls.distance(shapely.Point(gate.middle.real, gate.middle.imag)) < 6
