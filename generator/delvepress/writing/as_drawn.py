"""Gives a room what its place says that the plan shows, in place of any guess from its text."""

import re
from collections.abc import Callable
from typing import Any

from delvepress.adventure.model import Region
from delvepress.adventure.places import Room
from delvepress.context import Context
from delvepress.grammar import match_key
from delvepress.source.drawn import LONGEST_NAME, RUNS, Drawn, hidden
from delvepress.source.outdoor_words import OUTDOOR_MARKS
from delvepress.stock.story_layout import story_layout
from delvepress.writing.sightings import word_list

_OPPOSITE = {"left": "right", "right": "left"}


def set_drawn(room: Room, things: list[Drawn], context: Context, expand: Callable[[str], str]) -> None:
    trouble, names = context.premise.trouble, {}
    if trouble:
        names = {match_key(it.id): it.name for it in trouble.rooms if it.id}
        names |= {"lair": trouble.lair.name} if trouble.lair else {}
        names |= {match_key(trouble.lair.id): trouble.lair.name} if trouble.lair and trouble.lair.id else {}
    is_mirrored = trouble is not None and story_layout(context) not in (None, trouble.layout)
    room.drawn = []
    for it in things:
        words = {"name": it.name, "upon": it.upon, "beside": it.beside}
        changes: dict[str, Any] = {key: _cut(expand(text)) for key, text in words.items() if "<" in text}
        toward = names.get(match_key(it.toward), it.toward)
        changes["toward"] = expand(toward) if "<" in toward else toward
        if is_mirrored and it.at:
            changes["at"] = re.sub(r"\w+", lambda word: _OPPOSITE.get(word[0], word[0]), it.at)
        room.drawn.append(it.model_copy(update={key: text for key, text in changes.items() if text}))
    pictures = [mark for mark in room.marks if mark in OUTDOOR_MARKS and mark not in word_list()["nouns"]]
    secrets = hidden(things)
    shown = [it.mark for number, it in enumerate(things) if it.mark and number not in secrets]
    room.marks = list(
        dict.fromkeys([*pictures, *shown, *(mark for mark in room.marks if mark in (*RUNS, "turntable"))])
    )
    if any(it.trap for it in things):
        room.tags = list(dict.fromkeys([*room.tags, "trapped"]))


def _cut(name: str) -> str:
    """A name that is drawn, such as the villain's, may have made it too long."""
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def point_to_rooms(region: Region) -> None:
    """Once all the rooms have names, each `toward` becomes an id, which outlasts a change of name."""
    ids = {match_key(room.name): room.id for room in region.rooms}
    for it in (it for room in region.rooms for it in room.drawn or () if it.toward):
        it.toward = ids.get(match_key(it.toward), it.toward)
