"""Draws from a theme's lists without repeats while anything fresh remains."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TypeVar

from delvepress import grammar
from delvepress.dice.stream import Stream
from delvepress.grammar import match_key
from delvepress.source.entries import Entry, Look, Oddity

T = TypeVar("T")
E = TypeVar("E", bound=Entry)


class Picker:
    """`said` is text that is written already, with names in bold. Whatever it has counts as used once."""

    def __init__(self, stream: Stream, said: str = "") -> None:
        self.stream = stream
        self._said = said.casefold()
        self._said_plainly = grammar.plain(self._said)
        self._uses: dict[str | int, int] = {}
        self._held: list[object] = []

    def uses(self, item: object) -> int:
        key = item if isinstance(item, str) else id(item)
        if key not in self._uses:
            self._held.append(item)  # An id stays unique only while its object lives.
            self._uses[key] = int(bool(self._said) and any(map(self._is_said, _signatures(item))))
        return self._uses[key]

    def _is_said(self, signature: str) -> bool:
        """A name counts only in bold. A sentence may have lost its bold along with a bullet."""
        is_name = re.fullmatch(r"\*\*[^*]+\*\*", signature)
        return (
            signature.casefold() in self._said
            if is_name
            else grammar.plain(signature.casefold()) in self._said_plainly
        )

    def use(self, item: T) -> T:
        self._uses[item if isinstance(item, str) else id(item)] = self.uses(item) + 1
        return item

    def give_back(self, item: object) -> None:
        self._uses[id(item)] = max(self.uses(item) - 1, 0)

    def draw(self, items: Sequence[T], weight: Callable[[T], int] | None = None) -> T | None:
        """One of the least used."""
        if not items:
            return None
        uses = [self.uses(item) for item in items]
        fewest = min(uses)
        options = [item for item, used in zip(items, uses, strict=True) if used == fewest]
        return self.use(
            self.stream.weighted(options, map(weight, options)) if weight else self.stream.pick(options)
        )

    def fresh(self, items: Iterable[T], weight: Callable[[T], int] | None = None) -> T | None:
        """One that has never been used, if any is left."""
        return self.draw([item for item in items if not self.uses(item)], weight)

    def text(self, texts: Sequence[str]) -> str:
        return self.draw(texts) or ""


def _signatures(item: object) -> list[str]:
    """One of these shows in the key whenever the item has been used, whatever was drawn into it."""
    if name := getattr(item, "name", ""):
        # An oddity that is part of a place is keyed without its name.
        seen = _fixed_words(item.glance) if isinstance(item, Oddity) else ""
        return [f"**{name}**", *filter(None, [seen])]
    return [_fixed_words((item.glance or " ".join(item.details)) if isinstance(item, Look) else str(item))]


def _fixed_words(text: str) -> str:
    pieces: list[str] = re.split(r"<[^<>]*>", text)
    return max(pieces, key=len).strip()


def is_at_home(entry: Entry, tags: Sequence[str]) -> bool:
    return not entry.needs or any(tag in tags for tag in entry.needs)


def belonging(entries: Sequence[E], names: Collection[str]) -> list[E]:
    """Those whose `at` has one of a room's names, or that belong anywhere."""
    return [it for it in entries if not it.at or any(match_key(home) in names for home in it.at)]


def suits(entry: Entry, tags: Sequence[str]) -> bool:
    """Whether it may turn up unasked in a room with these tags."""
    return not entry.by_name and is_at_home(entry, tags)


def liking(tags: Sequence[str]) -> Callable[[Entry], int]:
    """A weight that favours entries which share these tags."""
    return lambda entry: 1 + 4 * sum(tag in tags for tag in (*entry.tags, *entry.needs))


class Index(dict[str, list[E]]):
    """Finds a theme's entries by the words that an author might use for them."""

    def __init__(
        self, entries: Iterable[E], other_names: Callable[[E], list[str]] = lambda entry: entry.aka
    ) -> None:
        entries = list(entries)
        super().__init__({match_key(entry.name): [entry] for entry in entries})
        own_names = set(self)
        for entry in entries:
            for key in dict.fromkeys(map(match_key, filter(None, other_names(entry)))):
                if key not in own_names:
                    self.setdefault(key, []).append(entry)

    def exactly(self, name: str) -> list[E]:
        return self.get(match_key(name), [])

    def loosely(self, name: str) -> list[E]:
        """Also by the last words of both names: `Flooded gallery` finds a `Long gallery` that answers to `gallery`."""
        tails = grammar.name_endings(name)[1:]
        alike = (
            [entry for entry in self.get(tail, []) if match_key(entry.name).endswith(tail)] for tail in tails
        )
        return self.exactly(name) or next(filter(None, alike), [])
