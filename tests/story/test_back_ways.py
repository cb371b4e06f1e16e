"""A place's own further ways: to another room, to the outside, or to nowhere."""

import pytest

import delvepress
from delvepress.adventure.approaches import Approaches
from delvepress.adventure.exits import Ways
from delvepress.adventure.graph import Graph
from delvepress.maps.plan.survey import survey
from delvepress.maps.storeys import storeys_of
from delvepress.source.load import parse_definition

STORY = """\
site: {site}
rooms: 8
trouble:
  name: The cold oven
  way_in: The step is worn.
  bounds: Every window is barred.
  rooms:
    - {{id: porch, name: Porch, entrance: true, depth: near}}
    - {{id: hall, name: Big hall, adjoins: Porch, depth: near, size: large}}
    - {{id: shop, name: Shop, adjoins: Big hall, depth: near}}
    - id: bakery
      name: Bakery
      adjoins: Big hall
      depth: near
      ways: [{way}]
    - {{id: store, name: Flour store, adjoins: Big hall, depth: near}}
    - {{id: walk, name: Long walk, adjoins: Big hall}}
    - {{id: study, name: Study, adjoins: Long walk}}
  lair: {{name: Oven room, adjoins: Long walk}}
"""


def rolled(way, site="vault", seed=1, more=""):
    adventure = delvepress.assemble(parse_definition(STORY.format(site=site, way=way) + more), seed)
    region = adventure.regions[0]
    ids = {room.name: room.id for room in region.rooms}
    return adventure, region, ids


@pytest.mark.parametrize("system", ["crafter", "d12", "cards", "nodes"])
def test_a_back_door_is_barred_and_is_no_way_in(system):
    way = "{to: outside, text: coal door, note: <villain> hears if it is forced.}"
    adventure, region, ids = rolled(way, more=f"system: {system}\n")
    (door,) = [it for it in Ways(adventure).exits(ids["Bakery"]) if it.leads == "outside"]
    assert (door.text, door.flags) == ("coal door", ["barred"])
    assert door.note.endswith("hears if it is forced.") and "<" not in door.note
    assert "also a way in" not in region.situation.route
    signs = [
        sign.name
        for it in storeys_of(adventure, lambda key, **_: key)[region.id]
        for sign in survey(it).signs
    ]
    assert signs.count("entrance") <= 1 and "bar" in signs


def test_a_blind_passage_is_blocked():
    adventure, _, ids = rolled("{to: nowhere, text: fallen flue}")
    assert [it.text for it in Ways(adventure).exits(ids["Bakery"]) if it.leads == "blocked"] == [
        "fallen flue"
    ]


@pytest.mark.parametrize("seed", range(3))
def test_a_back_way_joins_two_rooms_but_is_not_the_way_to_either(seed):
    _, region, ids = rolled(
        "{to: study, kind: crawl, text: serving hatch}", seed=seed, more="map: flowchart\n"
    )
    (hatch,) = [link for link in region.links if link.text == "serving hatch"]
    assert ({hatch.from_, hatch.to}, hatch.kind) == ({ids["Bakery"], ids["Study"]}, "crawl")
    assert Approaches(Graph(region)).before[ids["Study"]] == ids["Long walk"]


def test_a_secret_back_way_is_kept_secret():
    _, region, _ = rolled("{to: shop, secret: true, text: panel, note: It rattles.}", more="map: flowchart\n")
    assert [(it.secret, it.note) for it in region.links if it.text == "panel"] == [(True, "It rattles.")]


@pytest.mark.parametrize(("clue_room", "is_way_in"), [("walk", True), ("porch", False)])
def test_an_open_back_door_is_barred_if_it_goes_past_every_clue(clue_room, is_way_in):
    clue = f"  clues: [{{at: {clue_room}, glance: Some **crumbs**., text: '**Crumbs:** Warm.'}}]\n"
    _, region, ids = rolled("{to: outside, barred: false}", more=clue)
    assert [it.is_way_in for it in region.openings if it.at == ids["Bakery"]] == [is_way_in]
    assert ("also a way in" in region.situation.route) == is_way_in


def test_a_way_to_no_room_is_refused_at_its_line():
    with pytest.raises(delvepress.DelvepressError) as caught:
        rolled("{to: stduy}")
    (problem,) = caught.value.problems
    assert ("stduy" in problem.message, "study" in problem.hint.lower(), problem.position.line) == (
        True,
        True,
        15,
    )


def test_the_bounds_are_printed_for_the_referee_only(tmp_path):
    adventure, _, _ = rolled("{to: outside}")
    for edition in ("referee", "players"):
        delvepress.build(adventure, tmp_path / edition, format="html", edition=edition)
        page = next((tmp_path / edition).rglob("*.html")).read_text("utf-8")
        assert ("Every window is barred." in page) == (edition == "referee")


@pytest.mark.parametrize("seed", range(3))
def test_rooms_are_numbered_by_the_usual_way_and_not_by_a_back_way(seed):
    text = STORY.format(site="vault", way="").replace(
        "entrance: true,", "entrance: true, ways: [{to: study}],"
    )
    region = delvepress.assemble(parse_definition(text + "map: flowchart\n"), seed).regions[0]
    numbers = {room.name: int(room.label) for room in region.rooms}
    assert any(link.back_way for link in region.links)
    assert numbers["Study"] > numbers["Long walk"]


def test_a_way_may_lead_to_the_lair_by_that_word():
    (bakery,) = [
        it for it in parse_definition(STORY.format(site="vault", way="{to: Lair}")).trouble.rooms if it.ways
    ]
    assert bakery.ways[0].to == "Oven room"


@pytest.mark.parametrize("is_barred", [False, True])
def test_a_second_way_into_a_locked_room_does_not_move_the_lock(is_barred):
    story = STORY.format(site="vault", way="").replace("rooms: 8", "rooms: 10")
    way = f"{{to: Big hall, kind: double-door, text: oven doors, barred: {str(is_barred).lower()}}}"
    story = story.replace(
        "  lair: {name: Oven room, adjoins: Long walk}",
        "    - {name: Pantry, adjoins: Shop}\n    - {name: Cold room, adjoins: Shop}\n"
        f"  lair: {{name: Oven room, adjoins: Long walk, looks: [{{glance: Cold.}}], ways: [{way}]}}\n"
        "  lock: {door: iron door, key: iron key, text: On a nail., force: It is stiff., to: lair}",
    )
    story += """
  layout:
    rooms:
      {Porch: [20, 30, 3, 3], Big hall: [18, 20, 7, 7], Shop: [12, 24, 3, 3], Bakery: [12, 19, 3, 3],
       Flour store: [28, 24, 3, 3], Long walk: [22, 10, 3, 7], Study: [28, 12, 3, 3], Oven room: [16, 12, 4, 4],
       Pantry: [6, 24, 3, 3], Cold room: [12, 30, 3, 3]}
"""
    region = delvepress.assemble(parse_definition(story), 1).regions[0]
    ways = Graph(region).links[next(room.id for room in region.rooms if room.name == "Oven room")]
    shut = {(it.text, bool(it.lock), it.barred) for it in ways if not it.secret}
    assert shut == {("iron door", True, False), ("oven doors", not is_barred, is_barred)}
