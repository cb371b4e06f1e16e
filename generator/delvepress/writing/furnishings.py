"""Furnishes a room as what its name says it is, unless its text says otherwise."""

import re
from functools import cache
from typing import Any

from ruamel.yaml import YAML

from delvepress.adventure.places import Room
from delvepress.cache import read_once
from delvepress.files import data_path
from delvepress.locales import current_locale
from delvepress.source.vocabulary import IN_SPACE, Form, Mark
from delvepress.writing.fixtures import is_borne_out
from delvepress.writing.sightings import word_list

_BUILT_IN = ("channel",)
_SQUARES_FOR_EACH = 9
_MOST_KINDS = 4
_LONGEST_NAME = 20
_SQUARES_FOR_ANOTHER = 20
_DENIAL = r"\b(?:no|without|missing|gone|never|once)\b"


def furnish(room: Room, form: Form, motif: str, is_cave: bool, is_told_in_full: bool = False) -> None:
    """Its own marks stay first, so that they are the last to be left out of a cramped room.

    A room that `is_told_in_full` gets no furniture that its text lacks.
    """
    rules = _rules()
    text = " ".join(
        [room.name, room.first_look, *(detail.text for detail in room.details if detail.kind == "feature")]
    )
    if form != "dug" and _says(rules["windowless"], text) and "windowless" not in room.tags:
        room.tags.append("windowless")
    if form != "dug" and _says(rules["paved"], room.glance) and not _says(rules["green"], room.glance):
        room.tags = list(dict.fromkeys([*room.tags, "paved"]))
    if form != "dug" and "outdoor" in room.tags and _says(rules["snow"], room.glance):
        room.tags = list(dict.fromkeys([*room.tags, "snow"]))
    own = (
        ("space" if motif in IN_SPACE else "ship") if form == "hull" else "keep" if form == "keep" else motif
    )
    special = rules[own] if isinstance(rules.get(own), dict) else {}
    marks = _marks_for(room.name, own)
    if marks is None and own != "space" and (not is_cave or own == "mine"):
        marks = _marks_for(room.name, "anywhere")
    is_dry = "dry" in room.tags or _says(["dry"], text)
    marks = marks or ([] if is_dry and own == "sewer" else special.get("*", []))
    area = room.rect[2] * room.rect[3] if room.rect and "outdoor" not in room.tags else 0
    spare = area // _SQUARES_FOR_EACH - len({*marks, *room.marks})
    marks = [*marks, *rules["large"].get("cave" if is_cave and own != "mine" else own, [])[: max(spare, 0)]]
    if "bare" in room.tags or _says(rules["bare"], f"{room.name} {room.first_look}"):
        marks = [mark for mark in marks if mark in _BUILT_IN]
    if set(rules["unfurnishable"]) & set(room.marks):
        return
    denied = " ".join(part for part in re.split(r"[.;:!?]", text.lower()) if re.search(_DENIAL, part))
    if room.first_look and current_locale().is_english:
        marks = [mark for mark in marks if is_borne_out(mark, room)]
    if is_told_in_full:
        marks = [mark for mark in marks if mark in _BUILT_IN and not room.marks]
    if told := [it for it in room.furniture if not it.is_jotted]:
        # Beside what the text names, a little is enough.
        spare = max(_MOST_KINDS + area // _SQUARES_FOR_ANOTHER - len(told), 1)
        replaced = [mark for it in told for mark in word_list()["drawn-instead"].get(it.name, ())]
        marks = [mark for mark in marks if mark not in (*room.marks, *replaced)][:spare]
    for mark in marks:
        alike = next((group for group in rules["alike"] if mark in group), [mark])
        if not set(alike) & set(room.marks) and not any(_noun(other) in denied for other in alike):
            room.marks = [*room.marks, mark]


@read_once
def _rules() -> dict[str, Any]:
    rules: dict[str, Any] = YAML(typ="safe").load(data_path("content", "furnishings.yaml").read_text("utf-8"))
    return rules


@cache
def _by_phrase(part: str) -> dict[str, list[Mark]]:
    lines = table if isinstance(table := _rules().get(part), dict) else {}
    return {phrase: marks for listed, marks in reversed(lines.items()) for phrase in listed.split(", ")}


def _marks_for(name: str, part: str) -> list[Mark] | None:
    """Those of the phrase that ends last in the name, and of the longest such."""
    words, table = _words(name)[-_LONGEST_NAME:], _by_phrase(part)
    phrases = (" ".join(words[start:end]) for end in range(len(words), 0, -1) for start in range(end))
    return next((table[phrase] for phrase in phrases if phrase in table), None)


def _says(phrases: list[str], text: str) -> bool:
    padded = f" {' '.join(_words(text))} "
    return any(f" {phrase} " in padded for phrase in phrases)


def _words(text: str) -> list[str]:
    return re.findall(r"[\w'-]+", text.lower().replace("’", "'"))


def _noun(mark: str) -> str:
    return mark.rpartition("-")[2].removesuffix("s")
