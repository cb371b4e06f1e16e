import pytest

import delvepress
from checks.guarantees import assert_ready_to_run
from delvepress.revising.editing import Editor
from delvepress.revising.history import ChangedMeanwhileError
from delvepress.revising.reroll import reroll
from tests.helpers import command, rolled, words_of

DEFINITION = """
    rooms: 12
    locations: [Expected, Zorb (U), Expected, Random, Special, Expected, {name: Quux (U), required: true}]
    encounters: [Snark (U), Snark2 (U), None, Expected, Special, {name: Boojum (U), required: true}]
"""


@pytest.fixture
def saved(tmp_path):
    def save(text=DEFINITION, seed=1):
        delvepress.save(rolled(text, seed), tmp_path / "saved.yaml")
        return tmp_path / "saved.yaml"

    return save


def rerolled(path, *names, only=None, seed="1"):
    editor = Editor(path)
    reroll(editor, names, only, seed)
    return editor.save().regions[0]


def ordinary(region):
    return next(room for room in region.rooms[1:] if not room.goal and room.name != "Quux")


@pytest.mark.parametrize("system", ["crafter", "d12", "cards", "nodes"])
def test_rerolling_every_room_keeps_the_map_and_the_plot(saved, system):
    path = saved(f"{DEFINITION}\n    system: {system}")
    before = delvepress.load(path).regions[0]
    for seed in "ab":
        after = rerolled(path, *(room.label for room in before.rooms), seed=seed)
        assert (after.links, after.openings, after.situation) == (
            before.links,
            before.openings,
            before.situation,
        )
        for old, new in zip(before.rooms, after.rooms, strict=True):
            fixed = {"id", "label", "rect", "shape", "walls", "level", "at", "holds", "goal", "hand"}
            assert new.model_dump(include=fixed) == old.model_dump(include=fixed)
            assert all(detail in new.details for detail in old.details if detail.keep)
        assert (
            sum(words_of(old) != words_of(new) for old, new in zip(before.rooms, after.rooms, strict=True))
            >= 11
        )
        names = [
            name for room in after.rooms for name in (room.name, *(detail.name for detail in room.details))
        ]
        assert (names.count("Boojum"), names.count("Quux")) == (1, 1)
        assert max(map(names.count, ("Snark", "Snark2", "Zorb"))) <= 1
        before = after
        assert len({room.glance or room.name for room in after.rooms}) == 12
        met = {detail.name for room in after.rooms for detail in room.details if detail.kind == "creature"}
        assert met <= {creature.name for creature in after.creatures}
        assert_ready_to_run(after)


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_every_other_byte_stays(saved, encoding, newline):
    path = saved()
    text = "# my notes\n" + path.read_text().replace("    level: 1\n", "    level:   1   # Cell #12, mine\n")
    path.write_bytes(text.replace("\n", newline).encode(encoding))
    room = ordinary(delvepress.load(path).regions[0])
    rerolled(path, room.id, only="treasure")
    before, after = text.replace("\n", newline), path.read_bytes().decode(encoding)
    start = before.index(f"- id: {room.id}{newline}")
    tail = before[before.index("- id: ", start + 1) :]
    assert after != before
    assert after.startswith(before[:start])
    assert after.endswith(tail)
    assert after.count("# Cell #12, mine") == 12


@pytest.mark.parametrize("kind", ["creature", "trap", "treasure", "object", "oddity"])
def test_only_one_kind_changes(saved, kind):
    path = saved("rooms: 12")
    old = next(room for room in delvepress.load(path).regions[0].rooms if room.rect[2] > 2 and not room.goal)
    new = next(room for room in rerolled(path, old.id, only=kind).rooms if room.id == old.id)
    assert (new.name, new.glance) == (old.name, old.glance)
    assert [detail for detail in new.details if detail.kind == kind and detail not in old.details]
    others = ("feature", "clue", "key", *{"creature", "trap", "treasure", "object", "oddity"} - {kind})
    assert [d for d in new.details if d.kind in others] == [d for d in old.details if d.kind in others]


def test_only_the_place_changes_and_its_creature_stays(saved):
    path = saved("{site: mine, occupants: none, quest: none, rooms: 12}")
    rooms = delvepress.load(path).regions[0].rooms
    old = next(room for room in rooms if not room.goal and any(d.kind == "creature" for d in room.details))
    new = next(room for room in rerolled(path, old.id, only="place").rooms if room.id == old.id)
    assert new.glance != old.glance
    assert [d for d in new.details if d.kind == "creature"] == [
        d for d in old.details if d.kind == "creature"
    ]


def test_each_reroll_is_different_and_can_be_undone(saved, capsys):
    path = saved()
    label = ordinary(delvepress.load(path).regions[0]).label
    versions = [path.read_bytes()]
    for _ in range(3):
        assert command(capsys, "reroll", path, label)[0] == 0
        versions.append(path.read_bytes())
        assert versions[-1] != versions[-2]
    for version in versions[-2::-1]:
        assert command(capsys, "reroll", path, "--undo")[0] == 0
        assert path.read_bytes() == version
    assert command(capsys, "reroll", path, "--undo")[0] == 1


def test_an_edit_is_never_lost_to_an_undo_or_a_race(saved, capsys):
    path = saved()
    rerolled(path, "2")
    editor = Editor(path)
    reroll(editor, ["3"])
    edited = path.read_text() + "# mine\n"
    path.write_text(edited)
    with pytest.raises(ChangedMeanwhileError):
        editor.save()
    assert command(capsys, "reroll", path, "--undo")[0] == 1
    assert path.read_text() == edited


def test_a_cavern_keeps_its_name_and_its_occupants(saved):
    path = saved("system: ages")
    old = next(
        room
        for room in delvepress.load(path).regions[0].rooms
        if any(d.kind == "creature" for d in room.details)
    )
    new = next(room for room in rerolled(path, old.id).rooms if room.id == old.id)
    assert words_of(new) != words_of(old)
    assert (new.name, new.at) == (old.name, old.at)
    assert [d.name for d in new.details if d.kind == "creature"] == [
        d.name for d in old.details if d.kind == "creature"
    ]


def test_a_pinned_room_is_spared(saved, capsys):
    path = saved()
    path.write_text(path.read_text().replace('label: "2"', 'label: "2"\n        pinned: true'))
    before = path.read_bytes()
    code, _, said = command(capsys, "reroll", path, 2)
    assert (code, path.read_bytes()) == (0, before)
    assert "room 2 is pinned" in said


def test_rooms_are_named_by_number_region_or_id(saved, capsys):
    path = saved("rooms: 4\nregions: [{id: tower}, {id: crypt, theme: manor}]")
    code, _, said = command(capsys, "reroll", path, 2)
    assert code == 2
    assert "tower/2 or crypt/2" in said
    assert command(capsys, "reroll", path, "crypt/9")[0] == 2
    before = delvepress.load(path).regions
    assert command(capsys, "reroll", path, "crypt/2", "crypt-1")[0] == 0
    after = delvepress.load(path).regions
    assert (after[0] == before[0], after[1] == before[1]) == (True, False)


def test_a_region_from_another_file_is_rerolled_from_its_own_recipe(tmp_path):
    (tmp_path / "part").mkdir()
    (tmp_path / "part" / "inn.yaml").write_text(f"rooms: 3\nquest: none\nlocations: {['Zorb'] * 12}")
    (tmp_path / "zine.yaml").write_text("regions: [{file: part/inn.yaml}]")
    delvepress.save(delvepress.assemble(delvepress.load(tmp_path / "zine.yaml"), 1), tmp_path / "saved.yaml")
    before = delvepress.load(tmp_path / "saved.yaml").regions[0].rooms[1]
    after = [rerolled(tmp_path / "saved.yaml", before.id, seed=seed).rooms[1] for seed in "abcd"]
    assert all(room.name.startswith("Zorb") for room in after) and any(
        room.prompt != before.prompt for room in after
    )


def test_an_adventure_written_by_hand_can_be_rerolled(tmp_path):
    path = tmp_path / "hand.yaml"
    path.write_text(
        "title: Hut\nrooms:\n- {name: Porch}\n- name: Den  # mine\n  details: A rug.\nlinks: [{from: porch, to: den}]\n"
    )
    region = rerolled(path, "den")
    assert [room.id for room in region.rooms] == ["porch", "den"]
    assert region.rooms[1].glance
    assert "- {name: Porch}\n" in path.read_text()


def test_all_spares_what_is_pinned_or_edited_and_is_undone_at_once(saved, capsys):
    path = saved("site: mine\nrooms: 6")
    text = path.read_text().replace('label: "2"', 'label: "2"\n        pinned: true')
    path.write_text(text := text.replace('label: "4"', 'label: "4"\n        edited: true'))
    before = delvepress.load(path).regions[0]
    code, _, said = command(capsys, "reroll", path, "--all", "--seed", 1)
    after = delvepress.load(path).regions[0]
    assert (code, "Kept: 2, 4." in said, after.links) == (0, True, before.links)
    assert {old.label for old in before.rooms if old in after.rooms} == {"2", "4"}
    assert command(capsys, "reroll", path, "--undo")[0] == 0
    assert path.read_text() == text
    assert command(capsys, "reroll", path, 3, "--all")[0] == 2
