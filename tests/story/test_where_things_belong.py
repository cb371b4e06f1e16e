"""A site and a trouble of the test's own, so that nothing here depends on the shipped ones."""

from collections import Counter
from functools import cache

import pytest

import delvepress
from delvepress.adventure.approaches import Approaches
from delvepress.adventure.graph import Graph
from delvepress.adventure.prompts import with_needed_prompts
from delvepress.adventure.redact import redact
from delvepress.problems import DelvepressError
from tests.helpers import rolled, words_of

DRAWN_FIRST = ("d12", "cards", "nodes")
SYSTEMS = ("crafter", *DRAWN_FIRST)


def place(name, adjoins, more=""):
    look = f"{{glance: This is the {name.lower()} of the brewery., details: [Nothing else.]}}"
    return f"{{name: {name}, must: true, adjoins: [{adjoins}], looks: [{look}], {more}}}"


BREWERY = f"""
rooms: 12
occupants: [goblins]
site:
  name: Brewery
  throughout: It smells of hops.
  zones:
    - name: The front
      about: Where beer was sold.
      places:
        - {place("Porch", "", "entrance: true, purpose: passage")}
        - {place("Taproom", "Porch", "purpose: hub")}
        - {place("Snug", "Taproom", "dead_end: true, serves: [rest]")}
        - {place("Office", "Taproom", "dead_end: true, serves: [records]")}
        - {place("Privy", "Porch", "dead_end: true, door: {text: door with a moon}")}
        - {place("Stable", "Porch", "dead_end: true, serves: [animals]")}
    - name: The back
      places:
        - {place("Yard", "Taproom", "purpose: hub")}
        - {place("Malt loft", "Yard", "dead_end: true, serves: [goods]")}
        - {place("Cooperage", "Yard", "dead_end: true")}
        - {place("Well house", "Yard", "dead_end: true, serves: [water]")}
        - {place("Spirit store", "Yard", "dead_end: true")}
        - {place("Mash hall", "Yard", "heart: true")}
  vermin: [{{name: Dray horse, at: [animals], level: 1, attack: kick, doing: [A **dray horse** stands here.]}}]
  traps: [{{name: Loose lid, at: [Well house], tell: A **lid** rocks., trigger: A step, effect: A fall, bypass: Jump}}]
  loot: [{{name: Gauging rod, kind: tool, at: [Office, Cooperage], text: It measures casks.}}]
  locks: [{{door: excise door, key: Gauger's key, to: [Spirit store], at: [Office], found: in the gauger's desk}}]
trouble:
  name: Sour beer
  hook: The beer has turned.
  way_in: A lane leads here.
  routine: [The goblins drink all day in <lair>.]
  band: {{wants: more beer, orders: {{watch: to be relieved}}}}
  goal: {{name: The yeast}}
  people:
    - {{id: rival, name: Mo, role: a rival, where: near, at: [Snug], seen: "**Mo** is here.", text: Waits.}}
    - {{id: brewer, name: Jo, where: captives}}
  factions: [{{name: The Draymen, creature: Bandit, leader: rival, wants: wages, next_move: They leave.}}]
  clues:
    - {{at: [entrance], tells: where, glance: A **notice** hangs here., text: "**Notice:** See <lair>."}}
    - {{at: [records], tells: truth, glance: A **bill** lies here., text: "**Bill:** For vinegar."}}
  scenes: [{{at: [Privy], glance: A **queue** has formed., details: ["**Queue:** It is the beer."]}}]
"""


@cache
def breweries(system):
    return [rolled(f"{BREWERY}system: {system}", seed).regions[0] for seed in range(6)]


def named(region):
    return {room.name: room for room in region.rooms}


@cache
def empty_breweries():
    text = BREWERY.replace("[goblins]", "[]")
    return [rolled(f"{text}system: {system}", seed).regions[0] for system in SYSTEMS[:2] for seed in range(8)]


def homes_of(name):
    rooms = [room for region in empty_breweries() for room in region.rooms]
    return {room.name for room in rooms if any(detail.name == name for detail in room.details)}


def hosts(region):
    """The name of the room that each is entered from."""
    graph = Graph(region)
    return {graph.rooms[id_].name: graph.rooms[host].name for id_, host in Approaches(graph).before.items()}


def share_in_place(regions):
    wanted = {"Taproom": "Porch", "Snug": "Taproom", "Office": "Taproom", "Privy": "Porch", "Stable": "Porch"}
    wanted |= dict.fromkeys(("Malt loft", "Cooperage", "Well house", "Spirit store", "Mash hall"), "Yard")
    found = [wanted[name] == host for it in regions for name, host in hosts(it).items() if name in wanted]
    return sum(found) / len(found)


@pytest.mark.parametrize("system", ["crafter", "nodes"])
def test_each_place_is_drawn_off_what_it_adjoins(system):
    assert share_in_place(breweries(system)) > 0.8


@pytest.mark.parametrize("system", ["d12", "cards", "nodes\nmap: nodes"])
def test_places_move_beside_their_neighbours_on_a_map_that_is_drawn_first(system, monkeypatch):
    settled = share_in_place(breweries(system))
    monkeypatch.setattr("delvepress.story.plot.seat_places", lambda *_: None)
    assert settled > share_in_place(breweries.__wrapped__(system))


def test_beasts_traps_and_loot_are_only_where_they_belong():
    assert homes_of("Dray horse") == {"Stable"}
    assert homes_of("Loose lid") == {"Well house"}
    assert {"Cooperage"} <= homes_of("Gauging rod") <= {"Office", "Cooperage"}


@pytest.mark.parametrize("system", SYSTEMS)
def test_clues_scenes_and_people_go_where_they_say(system):
    for region in breweries(system):
        rooms = named(region)
        assert "See <@" in words_of(region.rooms[0])
        for name, words in (("Office", "For vinegar"), ("Snug", "Mo"), ("Privy", "It is the beer")):
            assert name not in rooms or words in words_of(rooms[name])


def test_a_lock_guards_its_own_room_and_its_key_is_where_it_is_kept():
    for region in breweries("crafter"):
        rooms = named(region)
        locked = [link for link in region.links if link.lock]
        assert locked and all(rooms["Spirit store"].id in (link.from_, link.to) for link in locked)
        assert "Office" not in rooms or "**Gauger's key**, in the gauger's desk." in words_of(rooms["Office"])


def test_a_place_has_its_own_door():
    ways = [
        link
        for region in breweries("crafter")
        if (privy := named(region).get("Privy"))
        for link in region.links
        if link.to == privy.id and not link.secret
    ]
    assert ways and {link.text for link in ways} == {"door with a moon"}


def test_the_watch_stands_on_the_way_and_the_captives_lie_off_it():
    for region in breweries("crafter"):
        words, way = region.premise.words, Approaches(Graph(region)).way_to(region.situation.villain_room)
        watch, captives = (words[f"{need}-room"][2:-1] for need in ("watch", "captives"))
        assert watch in way and captives not in way
        is_locked = any(link.lock for link in Graph(region).links[captives])
        assert is_locked or any(detail.kind == "creature" for detail in Graph(region).rooms[captives].details)
        assert " to be relieved" in words_of(Graph(region).rooms[watch])


def test_the_opening_tells_the_lie_of_the_place_and_the_exits_name_their_rooms(tmp_path):
    adventure = rolled(BREWERY.replace("rooms: 12", "rooms: 12\ntitle: Beer"), 1)
    (region,) = adventure.regions
    way = Approaches(Graph(region)).way_to(region.situation.villain_room)
    assert all(f"<@{room_id}>" in region.situation.route for room_id in way)
    assert region.openings[0].note == "A lane leads here."
    delvepress.build(adventure, tmp_path, formats=["html"])
    (page,) = (path.read_text() for path in tmp_path.glob("*.html"))
    assert all(words in page for words in ("It smells of hops.", "Where beer was sold.", "drink all day"))
    assert "</a>\u00a0Taproom" in page
    assert "drink all day" not in redact(adventure).model_dump_json()


def test_a_place_that_is_not_there_is_named_with_its_line():
    with pytest.raises(DelvepressError) as caught:
        rolled(BREWERY.replace("at: [Well house]", "at: [Well hose]"))
    (problem,) = caught.value.problems
    assert "Well hose" in problem.message and "Well house" in problem.hint
    assert f":{BREWERY[: BREWERY.index('  traps:')].count(chr(10)) + 1}" in str(problem)


def test_an_omen_is_printed_only_where_the_story_has_no_part():
    def omens(adventure):
        rooms = with_needed_prompts(adventure).regions[0].rooms
        return {room.name for room in rooms if any(detail.kind == "omen" for detail in room.details)}

    text = f"{BREWERY}system: cards\n"
    shown, dealt = (
        set().union(*(omens(rolled(text + more, seed)) for seed in range(4)))
        for more in ("", "book: {prompts: true}")
    )
    assert shown and "Porch" in dealt - shown


@pytest.mark.parametrize(
    ("words", "count"), [("One cage hangs here.", 1), ("A cage tops the other cages.", 0)]
)
def test_what_the_text_has_one_of_is_drawn_once(words, count):
    place = f"{{name: Aviary, size: vast, place: entrance, glance: {words}, marks: [cage]}}"
    adventure = rolled(f"{{theme: none, map: plan, rooms: 1, locations: [{place}]}}")
    for known in (adventure, redact(adventure)):
        assert [(it.mark, it.count) for it in known.regions[0].rooms[0].furniture] == [("cage", count)]


@pytest.mark.parametrize(("system", "is_noted"), [("d12", True), ("nodes", False)])
def test_a_note_says_when_a_village_is_not_drawn_as_streets(system, is_noted):
    problems = rolled(f"{{site: village, rooms: 8, system: {system}}}").report.notes
    assert any("cannot be laid out" in problem.message for problem in problems) == is_noted


BEARINGS = """\
  scenes:
    - {at: [threshold], glance: The **smell** is worst here., details: ["**Smell:** Vinegar."]}
    - {at: [beside rival], glance: A **stool** is warm., details: ["**Stool:** Mo's."]}
  countdown: [{text: It floods <threshold>.}]
"""


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_scene_can_ask_for_a_room_by_where_it_lies(system):
    text = BREWERY[: BREWERY.index("  scenes:")] + BEARINGS + f"system: {system}"
    found = Counter()
    for region in (rolled(text, seed).regions[0] for seed in range(4)):
        graph, lair = Graph(region), region.situation.villain_room
        approaches = Approaches(graph, lair)
        snug = region.premise.words["rival-room"][2:-1]
        assert f"<@{approaches.before[lair]}>" in region.situation.countdown[0].text
        for room in region.rooms:
            if "**Smell:**" in words_of(room):
                found["threshold"] += 1
                assert room.id == approaches.before[lair]
            if "**Stool:**" in words_of(room):
                found["beside"] += 1
                ends = (approaches.before.get(room.id), approaches.before.get(snug))
                assert room.id in graph.neighbours(snug) or {snug, room.id} & set(ends)
    assert found["threshold"] and found["beside"]


def test_nobody_sleeps_or_camps_behind_the_lock():
    for region in (region for system in SYSTEMS for region in breweries(system)):
        unlocked = Graph(region).distances(passable=lambda link: not link.lock)
        assert all(region.premise.words[f"{it}-room"][2:-1] in unlocked for it in ("watch", "sleep", "rival"))


def test_a_band_holds_its_leaders_lair_and_every_room_where_its_ranks_are():
    for region in breweries("crafter"):
        goblins, draymen = region.situation.factions
        posts = {room.id for room in region.rooms for it in room.details if "oblin" in (it.name or "")}
        assert {*posts, region.situation.villain_room} <= {*goblins.rooms, *draymen.rooms}


def test_a_trouble_renames_a_zone_and_a_site_says_where_its_people_went():
    text = BREWERY.replace("  throughout:", "  deserted: The brewers fled.\n  throughout:")
    text += "  zones: {The back: {name: The sour end, about: It reeks.}, The front: Shut.}"
    (region,) = rolled(text).regions
    assert [(it.name, it.about) for it in region.zones] == [
        ("The front", "Shut."),
        ("The sour end", "It reeks."),
    ]
    assert "The brewers fled." in region.situation.was
    assert "fled" not in rolled(text.replace("[goblins]", "[townsfolk]")).regions[0].situation.was
