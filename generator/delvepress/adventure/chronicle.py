"""An age's paragraphs as they are printed."""

import re

from delvepress import grammar
from delvepress.adventure.exits import Ways
from delvepress.adventure.mentions import REFERENCE, with_names
from delvepress.adventure.world import Age


def numbered_once(age: Age, ways: Ways) -> list[str]:
    """A cavern has its number the first time that an age names it, and after that only its name."""
    seen: set[str] = set()

    def once(match: re.Match[str]) -> str:
        room, before = ways.room(match[1]), match.string[: match.start()]
        spelt_out = with_names(before + match[0], ways).endswith(f"({match[0]})")
        if not room or not spelt_out or room.id not in seen:
            seen.add(match[1])
            return match[0]
        name = grammar.definite(room.name)
        return grammar.capital(name) if grammar.starts_sentence(before) else name

    return [REFERENCE.sub(once, paragraph) for paragraph in age.events]
