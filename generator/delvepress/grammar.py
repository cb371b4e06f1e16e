"""Articles, plurals, numbers and capitals, by the rules under `grammar:` in the current locale.

A rule that the locale leaves out changes nothing.
"""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from delvepress.locales import Locale, counted, current_locale, fill, phrase
from delvepress.locales import capital as capital

DRAW = re.compile(r"(?<!\\)<([^<>\n@][^<>\n]{0,79})>")
"""A `<table>` or `<2d6>` in an author's text."""
_SENTENCE_START = re.compile(r"""(?:^|[.!?](?:\xa0»)?["”“’')*»«]*\s|\n|:\*\*\s(?=$))[\s*_"“‘„«¿¡(\[]*$""")
_THOUSAND = re.compile(r"(?<=\d)[,.'’\s]\d{3}(?!\d)")
_NEVER = "(?!)"
_compiled = cache(re.compile)


def rule(name: str, default: Any = "") -> Any:
    return current_locale().grammar.get(name, default)


def pattern(name: str) -> re.Pattern[str]:
    """A rule that is a regular expression. Left out, it matches nothing."""
    return _compiled(rule(name, _NEVER))


def rewritten(name: str, text: str) -> str:
    """`text` after each of a rule's replacements."""
    for old, new in rule(name, {}).items():
        text = re.sub(old, new, text)
    return text


def figure(number: int, mark: str = "") -> str:
    return f"{number:,}".replace(",", mark or rule("thousands"))


def number_word(number: int) -> str:
    words: list[str] = rule("numbers", [])
    return words[number] if 0 <= number < len(words) else figure(number)


def spelt(key: str, count: int, /, **blanks: object) -> str:
    """As `counted`, with the number in words."""
    return counted(key, count, count=number_word(count), **blanks)


def money(amount: int) -> str:
    return phrase("money", amount=figure(amount))


def split_value(value: str) -> tuple[str, int, str] | None:
    """What comes before and after the number in `1,200 gp` or `1.200 GM`. None unless there is one whole number."""
    match = re.fullmatch(rf"(\D*?)([1-9]\d{{0,2}}(?:{_THOUSAND.pattern})+|\d+)(\D*)", value.strip())
    return (match[1], int(re.sub(r"\D", "", match[2])), match[3]) if match else None


def thousands_in(value: str) -> str:
    """The mark that an author has put between thousands, if any."""
    found = _THOUSAND.search(value)
    return found[0][0] if found else ""


def measure(length: str) -> str:
    """`10 ft`, with the language's own word for the unit."""
    return rewritten("units", length)


def article(noun: str) -> str:
    before_vowel = pattern("vowel-sound").match(noun.lstrip("*_\"“'‘"))
    return str(rule("indefinite-before-vowel" if before_vowel else "indefinite"))


def indefinite(noun: str) -> str:
    return f"{article(noun)} {noun}".lstrip()


def agreeing(before: str, noun: str) -> str:
    """`before`, with any article that it ends in made right for the noun that will follow."""
    found = pattern("ends-in-indefinite").search(before, max(len(before) - 12, 0))
    if not found:
        return before
    right = capital(article(noun)) if found[0][0].isupper() else article(noun)
    return before[: found.start()] + right + before[found.end() :]


def has_article(name: str) -> bool:
    return pattern("article").match(name) is not None


def mid_sentence(name: str) -> str:
    """A name inside a sentence: only a leading article loses its capital."""
    return name[0].lower() + name[1:] if has_article(name) else name


def common(name: str) -> str:
    """A sentence-case name as a common noun, unless it has the look of a proper one."""
    first, _, rest = name.partition(" ")
    if rule("lower-case-nouns") and not (rest[:1].isupper() or first[1:] != first[1:].lower()):
        return name[:1].lower() + name[1:]
    return mid_sentence(name)


def lower(words: str) -> str:
    """In small letters, unless the language gives its nouns capitals."""
    return words.lower() if rule("lower-case-nouns") else words


def the(noun: str) -> str:
    return fill(rule("definite", "{name}"), {"name": noun})


def definite(name: str) -> str:
    """`Guard post` as `the Guard post`. A name with its own article, or an owner's name, takes none."""
    return mid_sentence(name) if has_article(name) or pattern("owned").match(name) else the(name)


def bare(title: str) -> str:
    """`The Font` as `Font`."""
    return title.removeprefix(capital(the("")))


def sentence(text: str) -> str:
    text = text.strip()
    return capital(text if not text or re.search(r"""[.!?…]\s?["”“‘’')*»«]*$""", text) else f"{text}.")


def starts_sentence(before: str) -> bool:
    """Whether whatever follows `before` opens a sentence."""
    return _SENTENCE_START.search(before if len(before) < 40 else "x" + before[-40:]) is not None


def plural(noun: str) -> str:
    """`wolf of the fen` as `wolves of the fen`, without any indefinite article."""
    if is_plural(noun) and not pattern("dropped-in-plural").match(noun):
        return noun
    noun = pattern("dropped-in-plural").sub("", noun)
    head = pattern("after-head-noun").split(noun)[0].rstrip(" .*_")
    parts = head.split(" ") if rule("plural-each-word") else [head]
    return " ".join(map(_with_plural_ending, parts)) + noun[len(head) :]


def _with_plural_ending(words: str) -> str:
    for ending, replacement in rule("plural-endings", {}).items():
        if re.search(ending, words):
            return re.sub(ending, replacement, words)
    return fill(rule("plural", "{name}"), {"name": words})


def singular(word: str) -> str:
    """Rough, and only for matching one name against another."""
    for ending, stem in rule("singular-endings", {}).items():
        if word.endswith(ending):
            return f"{word.removesuffix(ending)}{stem}"
    return word


def match_key(name: str) -> str:
    """The same for `The Giant Rats` and `giant rat`."""
    return _match_key(name, current_locale())


@lru_cache(maxsize=16384)
def _match_key(name: str, _locale: Locale) -> str:
    words = re.findall(r"\w+", pattern("possessive").sub("", name.casefold()))
    ignored = rule("ignored-in-names", ())
    return " ".join(singular(word) for word in words if word not in ignored) or name.casefold()


def name_endings(name: str) -> list[str]:
    """What a name may be looked up by, longest first: `ancient red dragon`, `red dragon`, `dragon`."""
    words = match_key(pattern("of").split(name)[0]).split()
    tails = (" ".join(words[start:]) for start in range(len(words)))
    return [match_key(name), *(tail for tail in tails if tail not in rule("vague-nouns", ()))]


def sought(goal: str) -> str:
    """What a goal is about: `the heir` of `Rescue the heir`. Nothing, for an action with no plain object."""
    if found := pattern("seeking").match(goal):
        return capital(goal[found.end() :])
    return "" if pattern("action").match(goal) else goal


def words_found(name: str, text: str) -> list[Any]:
    """The keys of a rule whose words are in the text."""
    return [key for key, said in rule(name, {}).items() if _compiled(rf"(?i)\b(?:{said})\b").search(text)]


def listed(words: Iterable[str], last: str = "and") -> str:
    """`last` is `and` or `or`."""
    *rest, final = list(words) or [""]
    return rewritten("in-lists", phrase(f"list-{last}", most=", ".join(rest), last=final)) if rest else final


def is_plural(name: str) -> bool:
    """Whether a name such as `Drowned clerks` or `Men of the watch` is of several."""
    head = pattern("after-head-noun").split(name)[0].split()
    if not head or pattern("one-person").match(name):
        return False
    if rule("lower-case-nouns") and len(head) > 1 and head[-1][0].isupper() and not has_article(name):
        return False
    return pattern("plural-ending").search(head[-1]) is not None


def heading(bullet: str) -> str:
    """The bold words that it opens with, if any."""
    found = re.match(r"\*\*(.+?)[:.]?\*\*", bullet)
    return found[1] if found else ""


def plain(text: str) -> str:
    return text.replace("**", "")
