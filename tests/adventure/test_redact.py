import pytest

import delvepress
from checks.dungeons import adventure_of, link, room
from checks.map_reading import A5, all_sheets, words
from delvepress.adventure.redact import public_areas, redact
from delvepress.maps.atlas import Atlas
from delvepress.source.load import parse_definition


def honest(kind):
    return {
        "id": "crypt",
        "map": kind,
        "rooms": [
            room("a", (0, 0, 5, 5), at=(0, 0), shape="ell", marks=["shelves", "table"]),
            room("b", (8, 0, 5, 5), at=(1, 0), shape="round", walls="cave", marks=["rubble"]),
            room("c", (0, 0, 5, 5), at=(0, 0), level=2),
        ],
        "links": [link("a", "b"), link("a", "c", kind="stairs")],
        "openings": [{"at": "a"}],
    }


def with_secrets(kind):
    region = honest(kind)
    region["rooms"][0] |= {
        "star": "lair",
        "details": [{"kind": "trap", "text": "HUSH"}],
        "holds": ["hush-key"],
    }
    region["rooms"] += [
        room("hush-vault", (0, 5, 9, 9), at=(0, 1)),
        room("hush-beyond", (40, 30, 3, 3), at=(5, 5)),
        room("hush-deep", (8, 0, 3, 3), at=(1, 0), level=3),
    ]
    region["links"][0] |= {"lock": "hush-key", "note": "HUSH"}
    region["links"] = [
        link("a", "hush-vault", secret=True),
        link("b", "a", secret=True),
        link("b", "hush-deep", kind="trapdoor", secret=True),
        link("hush-vault", "hush-beyond"),
        link("hush-beyond", "hush-far"),
        *region["links"],
    ]
    region["openings"] += [{"at": "b", "secret": True}, {"at": "hush-vault", "leads": "blocked"}]
    region |= {"intro": "HUSH", "levels": {3: "HUSH"}, "keys": [{"id": "hush-key", "name": "HUSH"}]}
    return adventure_of(region, {"id": "hush-land", "rooms": [room("hush-far", (0, 0, 2, 2))]})


@pytest.mark.parametrize("kind", ["plan", "nodes", "flowchart"])
def test_the_players_map_is_that_of_the_same_place_without_its_secrets(kind):
    secretive, plain = (
        Atlas(with_secrets(kind), players=True),
        Atlas(adventure_of(honest(kind)), players=True),
    )
    assert all_sheets(secretive) == all_sheets(plain) != []
    assert Atlas(with_secrets(kind)).cover(A5) == plain.cover(A5)
    assert secretive.adventure.model_dump() == plain.adventure.model_dump()
    assert "hush" not in secretive.adventure.model_dump_json().lower()


def test_players_get_no_numbers_destinations_or_links():
    (sheet,) = all_sheets(Atlas(with_secrets("plan"), players=True))
    assert not any(word.isdigit() or word.startswith("to ") for word in words(sheet))
    assert not {"Secret", "Trap", "Occupied", "Locked"} & set(words(sheet))
    assert sheet.hotspots == ()


def test_a_rolled_dungeon_loses_every_secret_and_all_the_referees_text():
    adventure = delvepress.assemble(parse_definition("theme: dungeon\nsystem: d12\nrooms: 60\nseed: 2"))
    (region,), text = adventure.regions, redact(adventure).model_dump_json()
    assert any(way.secret for way in region.links) and '"secret":true' not in text
    assert not any(
        detail.text in text for each in region.rooms for detail in each.details if len(detail.text) > 30
    )
    assert redact(adventure).recipe is None and redact(adventure).regions[0].log == []


def test_corridors_behind_a_secret_door_go_but_unjoined_chapters_stay():
    first = {
        "id": "one",
        "rooms": [room("a"), room("b")],
        "corridors": [{"id": "open"}, {"id": "hidden"}],
        "links": [link("a", "open"), link("open", "hidden", secret=True), link("hidden", "b")],
    }
    assert public_areas(adventure_of(first, {"id": "two", "rooms": [room("c")]})) == {"a", "open", "c"}


def test_the_hook_and_handouts_stay_and_name_no_secret_room():
    adventure = adventure_of(
        rooms=[room("a"), room("b")],
        links=[link("a", "b", secret=True)],
        situation={
            "hook": "From <@a> to <@b>.",
            "villain": "X",
            "handouts": [{"title": "Note", "text": "Run.", "room": "b"}],
        },
    )
    situation = redact(adventure).regions[0].situation
    assert (situation.hook, situation.villain) == ("From Room a to somewhere.", "")
    assert [(handout.text, handout.room) for handout in situation.handouts] == [("Run.", "")]


def test_a_cross_section_keeps_only_the_present_that_players_can_reach():
    section = {
        "present": 3,
        "caverns": [
            {"room": "a", "at": (100, 100), "tokens": (2, 1, 0), "water": {1: 1, 5: 2}},
            {"room": "b", "at": (400, 300)},
            {"at": (700, 300), "age": 5},
        ],
        "tunnels": [
            ("tunnel", 1, 100, 0, 100, 100),
            ("dig", 1, 100, 100, 400, 300),
            ("tunnel", 1, 400, 300, 500, 300),
        ],
        "plates": [
            {"age": 3, "town": "castle cult", "pieces": [("grave", 100, 100)]},
            {"age": 5, "town": "ruin"},
        ],
    }
    rooms, links = [room("a"), room("b")], [link("a", "b", secret=True)]
    seen = redact(adventure_of(map="section", section=section, rooms=rooms, links=links)).regions[0].section
    assert [(cavern.room, cavern.tokens, cavern.water) for cavern in seen.caverns] == [
        ("a", (0, 0, 0), {1: 1})
    ]
    assert seen.tunnels == [("tunnel", 1, 100, 0, 100, 100)]
    assert [(plate.age, plate.town, plate.pieces) for plate in seen.plates] == [(3, "castle house", [])]
