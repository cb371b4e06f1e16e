"""The tables' names, and what their rows may say.

Rows are typed freely (`40'`, `Turns left`, `T-junction`) and reduced to one spelling, which the rules act on
and the log records.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

FEET = 10
LONGEST = 300
MOST_EXITS = 12

COMPASS = ("north", "east", "south", "west")
RELATIVE = ("ahead", "right", "behind", "left")


@dataclass(frozen=True)
class Vocabulary:
    read: Callable[[str], str | None]
    """A row's one spelling, or None if the rules cannot act on it."""
    hint: str


def _plain(text: str) -> str:
    return " ".join(re.sub(r"[-–−_,.:;()*]", " ", text.lower()).split())


def _length(text: str) -> str | None:
    match = re.fullmatch(r"([0-9]{1,4}) ?(ft\.?|feet|foot|['’′]|squares?)?", text.strip().lower())
    if not match:
        return None
    feet = int(match[1]) * (FEET if (match[2] or "").startswith("square") else 1)
    return f"{feet} ft" if 0 < feet <= LONGEST and feet % FEET == 0 else None


def _exits(text: str) -> str | None:
    match = re.fullmatch(r"(none|no|[0-9]{1,2})(?: exits?)?", text.strip().lower())
    if not match:
        return None
    count = int(match[1]) if match[1].isdigit() else 0
    return None if count > MOST_EXITS else str(count or "none")


def _words(*results: str) -> Vocabulary:
    """Each result is its one spelling, then any others, between bars."""
    spellings = {_plain(word): result.split("|")[0] for result in results for word in result.split("|")}
    *most, last = (result.split("|")[0] for result in results)
    return Vocabulary(lambda text: spellings.get(_plain(text)), f"Write {', '.join(most)} or {last}.")


_BEHIND = ("corridor|passage", "room|chamber", "dead end", "stairs|stair")
_ONWARD = (
    "straight on|straight|ahead",
    "turns left|turn left|left",
    "turns right|turn right|right",
    "T junction|T",
    "crossroads|crossroad|cross",
    "door",
    "dead end",
    "stairs|stair",
)
_AGAIN = "roll again|again"
_SECRET = _words("secret door|door|yes", "nothing|none|no")

VOCABULARIES = {
    "A": Vocabulary(_length, f"Write a length in tens of feet, up to {LONGEST}: 40 ft, or 4 squares."),
    "B": Vocabulary(_exits, f"Write none, or a number of exits up to {MOST_EXITS}."),
    "B.1": _words(
        "north|n|ahead|north or ahead",
        "south|s|behind|back|south or behind",
        "east|e|right|east or right",
        "west|w|left|west or left",
    ),
    "C.room": _words(*_BEHIND, _AGAIN),
    "C.corridor": _words(*_BEHIND, _AGAIN),
    "C.again": _words(*_BEHIND, "C at -1|table C at -1|this table at -1"),
    "D": _words(*_ONWARD, _AGAIN),
    "D.again": _words(*_ONWARD),
    "E": _words(*(f"{angle} degrees|{angle}|{angle}°" for angle in (45, 90, 135))),
    "stairs": _words("up", "down"),
    "secret": _SECRET,
    "secret.backed": _SECRET,
    "search": _words("success|succeeds|yes", "failure|fails|no"),
}
