"""A layout's captions follow its rooms onto the plan, and are lettered there for the referee."""

import pytest

import delvepress
from checks.dungeons import adventure_of
from checks.map_reading import all_sheets, assert_legible, words
from delvepress.adventure.model import Region
from delvepress.adventure.places import Room
from delvepress.adventure.redact import redact
from delvepress.adventure.structure import Caption
from delvepress.geometry.wishes import RoomWish
from delvepress.maps.atlas import Atlas
from delvepress.planning.captions import sheet_move
from delvepress.source.load import parse_definition
from delvepress.story.captions import followed

LIES = {"a": (10, 10, 4, 2), "b": (14, 10, 2, 6), "c": (10, 12, 3, 3)}
WISHES = [RoomWish(name, lies=rect) for name, rect in LIES.items()]


def plan(rects, **keys):
    rooms = [Room(id=name, label=str(n), rect=rect) for n, (name, rect) in enumerate(rects.items(), 1)]
    return Region(id="r", rooms=rooms, **keys)


def test_a_sheet_that_was_turned_and_shifted_is_followed():
    turned = {name: (30 - y - height, x, height, width) for name, (x, y, width, height) in LIES.items()}
    assert sheet_move(plan(turned), WISHES) == (1j, False, 30)


def test_one_trimmed_room_is_outvoted_but_another_plan_is_not_followed():
    assert sheet_move(plan(LIES | {"b": (14, 11, 2, 5)}), WISHES) == (1, False, 0)
    assert sheet_move(plan({"a": (0, 0, 2, 2), "b": (9, 0, 2, 2), "c": (0, 20, 2, 2)}), WISHES) is None


@pytest.mark.parametrize("at", [(15, 13), (4, 30)])
def test_captions_are_clear_of_other_words_and_stay_text(at):
    captions = [Caption(text="<b>&tanks", at=at), Caption(text="well", at=at)]
    adventure = adventure_of(plan(LIES, captions=[*captions, Caption(text="attic", at=at, level=2)]))
    [sheet] = all_sheets(Atlas(adventure))
    assert_legible(sheet)
    assert {"<b>&tanks", "well"} <= set(words(sheet))
    assert "attic" not in words(sheet)
    assert "<b>" not in sheet.svg
    assert "well" not in words(all_sheets(Atlas(adventure, players=True))[0])
    assert "tanks" not in redact(adventure).model_dump_json()


def test_a_caption_keeps_its_distance_from_a_room_that_has_grown():
    pairs = [((0, 0, 4, 4), (20, 0, 8, 4)), ((6, 0, 2, 2), (14, 0, 2, 2)), ((0, 6, 2, 2), (26, 6, 2, 2))]
    assert followed(-2 + 2j, pairs) == 30 + 2j
    assert followed(-2 + 2j, [*pairs, ((-6, 6, 2, 2), (29, 1, 2, 2))]) is None


@pytest.mark.parametrize("system", ["d12", "cards"])
def test_dice_and_cards_keep_a_storys_captions(system):
    definition = parse_definition(f"trouble: the-graveyard-shift\nsystem: {system}")
    assert delvepress.assemble(definition, 1).regions[0].captions
