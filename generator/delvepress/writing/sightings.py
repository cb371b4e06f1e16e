"""Finds the things that a room's text puts in it, with how many there are and where they stand."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from ruamel.yaml import YAML

from delvepress import grammar
from delvepress.adventure.furniture import MANY, Outline, Standing
from delvepress.cache import read_once
from delvepress.files import data_path
from delvepress.source.vocabulary import Mark

_WORD = re.compile(r"[\w'-]+|[^\w\s*]")
_MOST_ADJECTIVES = 3
_A_ROW = 5


@dataclass(frozen=True)
class Sighting:
    noun: str
    """As it is listed: singular, as a rule."""
    words: str
    """As it is written."""
    count: int
    """0 is several."""
    where: Standing | None
    is_bold: bool
    opens_sentence: bool
    is_huge: bool
    is_drained: bool
    upon: str = ""
    """The noun that it stands on or in."""
    stands_free: bool = False
    """It is said to stand, hang or open by itself."""
    rings_the_last: bool = False
    """It stands round "it" or "them"."""
    name: str = ""
    """With the bold word that describes it."""
    near: str = ""
    """The noun that it is by, on or under."""
    is_on: bool = False
    """It is on or in that."""
    rests: bool = False
    """It is said to lie, stand or be heaped."""
    is_on_a_wall: bool = False
    is_bare_word: bool = False
    """It is not listed, and has no "a" or "the"."""


@dataclass(frozen=True)
class Lexicon:
    calls_for: dict[str, list[Mark]]
    bears_out: dict[str, list[Mark]]
    outlines: dict[str, Outline]
    jotted: dict[str, Outline]
    forms: dict[str, tuple[str, bool]]
    """For each way of writing a noun, the noun and whether that is its plural."""


@read_once
def word_list() -> dict[str, Any]:
    words: dict[str, Any] = YAML(typ="safe").load(data_path("content", "fixtures.yaml").read_text("utf-8"))
    return words


@cache
def lexicon() -> Lexicon:
    """The list is in English, so this is only for English text."""
    calls_for: dict[str, list[Mark]] = {}
    bears_out: dict[str, list[Mark]] = {}
    for mark, listed in word_list()["nouns"].items():
        for index, nouns in zip((calls_for, bears_out), listed.split(";"), strict=False):
            for noun in filter(None, map(str.strip, nouns.split(","))):
                index.setdefault(noun, []).append(mark)
    outlines = {noun: outline for outline, nouns in word_list()["outlined"].items() for noun in nouns}
    nouns = {*bears_out, *calls_for, *outlines, *word_list()["mistaken"], *word_list()["centrepieces"]}
    forms = {grammar.plural(noun): (noun, True) for noun in sorted(nouns)}
    for noun in sorted(nouns):
        forms[noun] = (noun, noun in forms or grammar.is_plural(noun))
    jotted = {noun: kind for kind, listed in word_list()["jotted"].items() for noun in listed.split(", ")}
    return Lexicon(calls_for, bears_out, outlines, jotted, forms)


@cache
def cue(name: str, section: str = "patterns") -> re.Pattern[str]:
    """A pattern may be folded after a bar."""
    return re.compile(word_list()[section][name].replace("| ", "|"))


def sightings(text: str) -> tuple[Sighting, ...]:
    """Listed nouns, and whatever else is in bold."""
    return _reading(text)[0]


def absences(text: str) -> frozenset[str]:
    """The nouns that it has only as missing, pictured or compared with."""
    return _reading(text)[1]


@lru_cache(maxsize=8192)
def _reading(text: str) -> tuple[tuple[Sighting, ...], frozenset[str]]:
    sentences = [_Sentence(part) for part in re.split(r"(?<=[.!?])\s+", text.lower().replace("’", "'"))]
    seen = tuple(it for sentence in sentences for it in sentence.sightings())
    return seen, frozenset(noun for sentence in sentences for noun in sentence.absent)


class _Sentence:
    def __init__(self, text: str) -> None:
        self.words: list[str] = []
        self.bold: list[bool] = []
        self.absent: list[str] = []
        for number, part in enumerate(text.split("**")):
            found = _WORD.findall(part)
            self.words += found
            self.bold += [number % 2 == 1] * len(found)

    def sightings(self) -> Iterator[Sighting]:
        forms, words = lexicon().forms, self.words
        for end, word in enumerate(words, 1):
            start = end - 2 if end > 1 and f"{words[end - 2]} {word}" in forms else end - 1
            written = " ".join(words[start:end])
            ends_bold = self.bold[end - 1] and not any(self.bold[end : end + 1])
            is_bare_word = False
            if " ".join(words[end - 1 : end + 1]) in forms and end < len(words):
                # Pit props are no pit.
                continue
            if written in forms:
                noun, is_plural = forms[written]
            elif ends_bold and word.replace("-", "").isalpha():
                is_bare_word = not any(map(_is_article, self._phrase(start)[:1]))
                noun, is_plural = grammar.singular(word), grammar.is_plural(word)
                start = self._lead_in(start)
            else:
                continue
            if seen := self._sighting(start, end, noun, is_plural, ends_bold):
                yield replace(seen, is_bare_word=True) if is_bare_word else seen

    def _lead_in(self, start: int) -> int:
        """Where a noun's name starts: at the bold word before it, or the one before a bold "of"."""
        for at in (start - 1, start - 2):
            if at < 0 or not (self.bold[at] and self.words[at].isalpha()):
                break
            if not _ends_phrase(self.words[at]):
                return at
        return start

    def _sighting(self, start: int, end: int, noun: str, is_plural: bool, ends_bold: bool) -> Sighting | None:
        before = "".join(f"{word} " for word in self.words[:start])
        after = "".join(f" {word}" for word in self.words[end:])
        phrase = self._phrase(start)
        is_uncounted = noun in word_list()["uncounted"]
        # A tiny bed is no bed, but a thing with no symbol has no size to keep to.
        qualified = before if noun in lexicon().forms else cue("small").sub("", before)
        if cue("absent").search(qualified) or _is_gone(noun, before, after):
            self.absent.append(noun)
            return None
        if not self._is_head(end, phrase, is_plural or is_uncounted, ends_bold):
            return None
        is_single = not is_plural and (not is_uncounted or bool(phrase and cue("one").fullmatch(phrase[0])))
        is_in_row = cue("one-of-a-row").search(after)
        is_in_stream = noun in word_list()["in-the-stream"]
        return Sighting(
            noun,
            " ".join(self.words[start:end]),
            (_A_ROW if is_in_row else 1) if is_single else _count(phrase, before, after),
            "wall" if is_in_row else "stream" if is_in_stream else _where(before, after),
            self.bold[end - 1],
            start == 0,
            not set(phrase).isdisjoint(word_list()["huge"]),
            bool(cue("drained").search(before)),
            _upon(after),
            bool(cue("free-standing").search(after)),
            bool(cue("round-it").search(after)),
            " ".join(self.words[self._lead_in(end - 1) : end]),
            *_near(after),
            bool(cue("rests").match(after)),
            bool(cue("on-a-wall").match(after)),
        )

    def _phrase(self, start: int) -> list[str]:
        """The words that lead up to a noun, from its article or number if it has one."""
        phrase: list[str] = []
        for at in range(start - 1, max(start - _MOST_ADJECTIVES - 2, -1), -1):
            word = self.words[at]
            if _is_article(word) or _number(word):
                return [word, *phrase]
            is_verb = re.search(r"[^su']s$", word) and not (at and _is_article(self.words[at - 1]))
            if is_verb or _ends_phrase(word):
                break
            phrase.insert(0, word)
        return phrase

    def _is_head(self, end: int, phrase: list[str], needs_no_article: bool, ends_bold: bool) -> bool:
        """Not a verb, as in "ring the bell", nor a describing word, as in "a bell rope"."""
        following = self.words[end] if end < len(self.words) else "."
        article = phrase[0] if phrase and _is_article(phrase[0]) else ""
        if ends_bold:
            return True
        if lexicon().forms.get(self.words[end - 1], ("",))[0] in word_list()["bold-only"]:
            return False
        if self.bold[end - 1]:
            return _ends_phrase(following)
        if self.words[end - 1] in word_list()["also-verbs"] and phrase:
            return bool(_is_article(phrase[-1]) or _number(phrase[0]))
        if needs_no_article:
            is_verb = _is_article(following) or bool(cue("one").fullmatch(article) and len(phrase) > 1)
            return not (is_verb or cue("part").fullmatch(following) or any(self.bold[end : end + 1]))
        if not article or any(self.bold[end : end + 1]) or cue("part").fullmatch(following):
            return False
        return _ends_phrase(following) or following.endswith(("s", "ed", "ing", "ly"))


def _is_gone(noun: str, before: str, after: str) -> bool:
    if noun in word_list()["figurative"] and after.startswith(" of "):
        return not cue("masonry").match(after)
    if cue("formerly").match(after) and cue("place-of").search(before):
        return True
    if (before.endswith(" or ") or cue("list-ends").match(after)) and cue("none-of").search(before):
        return True
    return bool(cue("taken").search(before) or cue("gone").search(after))


def _is_article(word: str) -> bool:
    return bool(cue("one").fullmatch(word) or cue("definite").fullmatch(word))


def _ends_phrase(word: str) -> bool:
    return not word[0].isalnum() or bool(cue("link").fullmatch(word))


def _number(word: str) -> int:
    if word.isdecimal():
        return int(word[:4])
    tens, _, units = word.partition("-")
    numbers: dict[str, int] = word_list()["numbers"]
    return numbers.get(tens, 0) + numbers.get(units, 0) if not units or units in numbers else 0


def _count(phrase: list[str], before: str, after: str) -> int:
    if cue("but-one").search(after):
        return 1
    if phrase and (number := _number(phrase[0])):
        return min(number, MANY)
    if cue("pair").search(before):
        return 2
    if cue("row").search(before) or cue("lining").search(after):
        return _A_ROW
    return MANY if cue("many").search(before) or cue("ranked").search(after) else 0


def _upon(after: str) -> str:
    if cue("over-a-circle").match(after):
        return "circle"
    found = cue("upon").match(after)
    nouns = [lexicon().forms.get(word, ("",))[0] for word in found[1].split()] if found else []
    return next((noun for noun in nouns if noun in word_list()["bases"]), "")


def _near(after: str) -> tuple[str, bool]:
    found, forms = cue("near").match(after), lexicon().forms
    words = found[2].split() if found else []
    written = [*map(" ".join, pairwise(words)), *reversed(words)]
    noun = next((forms[it][0] for it in written if it in forms and it not in word_list()["bold-only"]), "")
    return noun, bool(noun and found and found[1] in ("on", "in", "upon"))


def _where(before: str, after: str) -> Standing | None:
    """Words after another thing's article are about that thing, unless they are the place itself."""
    if cue("circled").search(before) or cue("in-the-middle").search(before):
        return "middle"
    clause = re.split(r" [,;:.] | and | (?:a|an) (?!corner|wall|ring|circle)", after + " ")[0]
    opening = before.split(" , ")[0] if before.count(" , ") == 1 and len(before.split()) < 10 else ""
    places: list[Standing] = list(word_list()["places"])
    return next((it for it in places for part in (clause, opening) if cue(it, "places").search(part)), None)
