"""Reading what follows a command."""

import re

from delvepress.adventure.places import Room
from delvepress.dice.roller import Script
from delvepress.grammar import match_key
from delvepress.play.game import Game, Site
from delvepress.problems import UsageError
from delvepress.source.vocabulary import CATEGORIES, Category
from delvepress.source.wording import quoted

_SHORT = {"n": "north", "e": "east", "s": "south", "w": "west", "u": "up", "d": "down"}
_SHORT |= {a + b: f"{_SHORT[a]}-{_SHORT[b]}" for a in "ns" for b in "ew"}
_COMPASS = _SHORT | {name.replace("-", ""): name for name in _SHORT.values()}


def words(text: str) -> list[str]:
    return re.findall(r"[^,\s]+", text)


def take_dice(game: Game, faces: list[str]) -> None:
    """Dice typed with a command go before any that were given earlier."""
    if faces:
        game.script = Script(faces)


def direction(word: str) -> str:
    return _COMPASS.get(word.lower().replace("-", ""), "")


def category_first(text: str) -> tuple[Category | None, str]:
    """`encounter Rats` as its list and the rest."""
    first, rest = re.findall(r"(\w*)[\s:=]*(.*)", text.strip(), re.DOTALL)[0]
    category = next((name for name in CATEGORIES if first.lower() in (name, name[:-1])), None)
    return (category, rest.strip()) if category else (None, text.strip())


def room_named(site: Site, text: str) -> Room:
    rooms = site.region.rooms if site.progress.revealed else []
    found = [room for room in rooms if text.casefold() in (room.label.casefold(), room.id.casefold())]
    found = found or [room for room in rooms if match_key(room.name) == match_key(text)]
    if not found:
        raise UsageError(
            f"no room so far is called {quoted(text)}", "See them with `map`, and the ways on with `ways`."
        )
    return found[0]


def nothing_after(command: str, text: str) -> None:
    if text:
        raise UsageError(f"`{command}` takes nothing after it")
