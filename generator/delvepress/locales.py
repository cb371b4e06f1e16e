"""Every word that a book or an export prints comes from here: content/locales/LANGUAGE.yaml."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from delvepress.files import data_path

ENGLISH = "en"
_READ_SHIPPED_CONTENT = (
    *("idea-", "singular-endings", "possessive", "ignored-in-names", "of", "vague-nouns"),
    *(
        "names-a-trap",
        "facts",
        "outdoor-marks",
        "outdoor-no-building",
        "outdoor-sights",
        "outdoor-likenesses",
    ),
)
"""The starts of the rules that find the English sites and themes by name. None of them changes a printed word."""
_BLANK = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, eq=False)
class Locale:
    words: Mapping[str, str]
    grammar: Mapping[str, Any]
    """The rules that grammar.py follows. One that is left out is not applied."""
    language: str = ENGLISH
    lacks: tuple[str, ...] = ()
    """The keys whose words are still the English ones."""

    @property
    def is_english(self) -> bool:
        return self.language == ENGLISH


@cache
def languages() -> list[str]:
    return sorted(path.stem for path in data_path("content", "locales").glob("*.yaml"))


@cache
def load_locale(language: str) -> Locale:
    """One that is not shipped has English words, and no grammar that changes a text."""
    data: dict[str, Any] = {"words": {}}
    if language in languages():
        # Not through source/, whose leniency and line numbers every command would pay for.
        data = YAML(typ="safe").load(data_path("content", "locales", f"{language}.yaml").read_text("utf-8"))
    words, grammar = data["words"], data.get("grammar", {})
    if language == ENGLISH:
        return Locale(words, grammar)
    english = load_locale(ENGLISH)
    reading = {name: it for name, it in english.grammar.items() if name.startswith(_READ_SHIPPED_CONTENT)}
    lacks = tuple(key for key in english.words if key not in words)
    return Locale({**english.words, **words}, reading | grammar, language, lacks)


_chosen: ContextVar[Locale | None] = ContextVar("locale", default=None)


def current_locale() -> Locale:
    return _chosen.get() or load_locale(ENGLISH)


@contextmanager
def using_locale(locale: Locale) -> Iterator[None]:
    """Everything worded inside the `with` is in this locale."""
    token = _chosen.set(locale)
    try:
        yield
    finally:
        _chosen.reset(token)


def translation_of(*parts: str) -> Path | None:
    """The current language's own version of a file under content/, if it has one."""
    path = data_path("content", "locales", current_locale().language, *parts)
    return path if path.is_file() else None


def content_file(*parts: str) -> Path:
    return translation_of(*parts) or data_path("content", *parts)


def phrase(key: str, /, **blanks: object) -> str:
    """The words for `key`, with each {blank} filled in. Never call it on import, before a locale is chosen."""
    return fill(current_locale().words[key], blanks)


def phrase_or(key: str, default: str) -> str:
    """For a key made from a word that an author may have invented."""
    return current_locale().words.get(key, default)


def keyword(name: str) -> str:
    """`Trap`, `Treasure` and their like are typed in English in any language. Any other name is left alone."""
    said = phrase_or(f"keyword-{name.strip().capitalize()}", name)
    return name if said.casefold() == name.strip().casefold() else said


def counted(key: str, count: int, /, **blanks: object) -> str:
    """`key-one` or `key-many`, in which {count} is the number unless a blank says otherwise."""
    return phrase(f"{key}-one" if count == 1 else f"{key}-many", **{"count": count, **blanks})


def fill(text: str, blanks: Mapping[str, object]) -> str:
    """{Name} is {name} with a capital. Braces that name no blank, or stand inside one, are left alone."""

    def filled(blank: re.Match[str]) -> str:
        if blank[1] in blanks:
            return str(blanks[blank[1]])
        return capital(str(blanks[blank[1].lower()])) if blank[1].lower() in blanks else blank[0]

    return _BLANK.sub(filled, text) if blanks else text


def capital(text: str) -> str:
    """Raise the first letter, past any Markdown or quotation marks, and leave the rest."""
    return re.sub(r"""^([*_"“‘'(\[„‚«»¿¡\xa0]*)(\w)""", lambda match: match[1] + match[2].upper(), text)
