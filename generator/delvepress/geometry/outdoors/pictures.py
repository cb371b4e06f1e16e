"""What an outdoor place is drawn as, and the ground that it needs."""

import re
from typing import cast

from delvepress import grammar
from delvepress.adventure.places import Room
from delvepress.source.outdoor_words import AS_MARKED, OUTDOOR_MARKS
from delvepress.source.vocabulary import Mark

_FURNISHINGS = {
    "crates", "barrels", "cage", "fire", "bones", "statue", "well", "altar", "machinery", "pool", "pit", "tomb",
    "webs", "fungi", "crystals", "banner",
}  # fmt: skip
"""Marks that may only stand in a place, so a name that says what the place is comes before them."""
_LANDMARKS = {"statue", "well", "pool", "pit"}
_OF_HOUSES = ("village", "district", "boomtown")
"""Here a place that has only furnishings to go by is a building, unless the first is a landmark."""
_UNMARKED = {"village": "house", "district": "house", "boomtown": "shop"}
_SET_OUT = {
    "bedding": "bed great-bed cots bunks hammocks hay",
    "trestle": "table long-table round-tables desk counter workbench",
    "bench": "benches chairs seats armchairs pews",
    "trough": "tub",
    "stores": "chest sacks shelves",
    "heap": "rubble",
    "wagon": "cart",
}
"""How furniture is drawn where there is no house to keep it in."""
_IMPLIED = {
    "crossing": "bridge ford dam waterfall rope-bridge weir gorge causeway",
    "river": "mill",
    "shore": "wreck lighthouse reef mangroves turtle",
    "bank": "jetty boat",
    "hill": "cave mine barrow cliff",
    "mountain": "peak volcano glacier",
    "marsh": "reeds stilts causeway sunken-spire mangroves",
    "lake": "sunken-spire",
    "wood": "grove pines clearing great-tree log tree-seat blazed-tree",
    "dune": "dune",
    "field": "farm field windmill",
    "tents": "tent",
    "centre": "market square green",
    "edge": "farm field windmill station mine cave",
}
_TAGS = {
    "shore", "river", "lake", "wood", "hill", "mountain", "marsh", "dune", "plain", "edge", "centre", "source", "mouth",
}  # fmt: skip
_MOST_BESIDE = 2
_NOT_BY_NAME = {"spot", "post", "stores", "flats", "log", "slit", "bedding", "eggs", "chimneys"}
"""In a name, these mostly mean something else."""

IN_THE_RIVER = frozenset(_IMPLIED["crossing"].split())
IN_THE_WATER = IN_THE_RIVER | {"boat", "canoe", "wreck", "hulk", "reef", "jetty", "sunken-spire", "stilts"}
"""A layout may stand these in a lake or the sea. Any other place there gets an islet."""
WATERSIDE = frozenset({"shore", "river", "bank", "lake"})
IN_THE_WAY = frozenset(
    {"market", "square", "green", "well", "fountain", "signpost", "bridge", "ford", "dam", "waterfall", "gatehouse",
     "rope-bridge", "weir", "gorge", "spot", "street", "alley", "yard"}
)  # fmt: skip
"""Among streets, these stand where the ways meet. Any other place stands beside them."""


def pictures_of(room: Room, motif: str) -> list[str]:
    """The place's own picture, and then the small ones that stand beside it."""
    marks: list[str] = [mark for mark in room.marks if mark in OUTDOOR_MARKS]
    if marks and AS_MARKED in room.tags:
        return list(dict.fromkeys(marks))[: _MOST_BESIDE + 1]
    # Away from houses, a "stockade" with a cage is that cage.
    if not marks or (marks[0] in _FURNISHINGS and (marks[0] != "cage" or motif in _OF_HOUSES)):
        is_indoors = motif in _OF_HOUSES and not _LANDMARKS.intersection(marks[:1])
        marks = [*(_named(room.name) or [_UNMARKED[motif]] if is_indoors else _named(room.name)), *marks]
    return list(dict.fromkeys(marks))[: _MOST_BESIDE + 1] or [_UNMARKED.get(motif, "spot")]


def marks_as_written(room: Room, motif: str) -> list[Mark]:
    """Its marks, led by the picture that its finished words bear out. The players' map has no words to go by."""
    marks: list[str] = [mark for mark in room.marks if mark in OUTDOOR_MARKS]
    words = f"{room.name}. {room.glance}".replace("*", "").lower()
    if marks and marks[0] not in _FURNISHINGS:
        first, spent = marks[0], marks[:1]
    elif first := _first_found(grammar.rule("outdoor-sights", {}), words):
        # The furnishing that stood for this sight is not drawn again beside it.
        spent = marks[:1]
    else:
        first = _unmarked(room, motif)
        spent = [first, *["crates"] * (first == "stores")]
    truer = _first_found(grammar.rule("outdoor-likenesses", {}).get(first, {}), words) or first
    return cast(list[Mark], [truer, *(mark for mark in room.marks if mark not in (truer, *spent))])


def _unmarked(room: Room, motif: str) -> str:
    """Away from houses, an "office" or a "ward" is no building, but only what has been set out there."""
    is_roofless = grammar.pattern("outdoor-no-building").search(room.name.lower()) or not _named(room.name)
    if motif in _OF_HOUSES or not is_roofless:
        return pictures_of(room, motif)[0]
    drawn = {mark: picture for picture, marks in _SET_OUT.items() for mark in marks.split()}
    drawn |= {mark: mark for mark in _FURNISHINGS if not _named(room.name)} | {"crates": "stores"}
    return next((drawn[mark] for mark in room.marks if mark in drawn), "spot")


def _first_found(patterns: dict[str, str], words: str) -> str:
    return next((mark for mark, pattern in patterns.items() if re.search(rf"\b(?:{pattern})\b", words)), "")


def needs_of(room: Room, motif: str) -> frozenset[str]:
    picture = pictures_of(room, motif)[0]
    needs = {need for need, marks in _IMPLIED.items() if picture in marks.split()}
    needs |= _TAGS.intersection(room.tags)
    if "dune" in room.tags and WATERSIDE.isdisjoint(room.tags):
        # A wreck in the sand brings no sea with it.
        return frozenset(needs - WATERSIDE - {"crossing"})
    if "shore" in needs:
        # A sea cliff makes no upland behind it.
        needs -= {"hill"} - set(room.tags)
    if "crossing" in needs:
        return frozenset(needs - WATERSIDE)
    if asked := WATERSIDE.intersection(room.tags):
        return frozenset(needs - WATERSIDE | {max(asked)})
    return frozenset(needs)


def _named(name: str) -> list[str]:
    """By the last known word before any "of" or "by": a church well is a well, and so is the well of the church."""
    head = grammar.pattern("outdoor-name-tail").sub("", name.lower())
    words = re.findall(r"[\w-]{2,}", head)
    spellings = [
        spelling
        for index in reversed(range(len(words)))
        for spelling in (
            "-".join(words[max(index - 1, 0) : index + 1]),
            words[index],
            words[index] + "s",
            words[index].removesuffix("s"),
        )
    ]
    known = _marks_by_word()
    return [known[word] for word in spellings if word in known][:1]


def _marks_by_word() -> dict[str, str]:
    others: dict[str, str] = grammar.rule("outdoor-marks", {})
    found = {word: mark for mark, words in others.items() for word in words.split()}
    return {mark: mark for mark in OUTDOOR_MARKS if mark not in _NOT_BY_NAME} | found
