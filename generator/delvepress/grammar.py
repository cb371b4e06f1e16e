"""Articles, plurals, numbers and capitals, for where pieces of text are joined."""

import re
from collections.abc import Iterable

DRAW = re.compile(r"(?<!\\)<([^<>\n@][^<>\n]{0,79})>")
"""A `<table>` or `<2d6>` in an author's text."""
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_SOUNDS_LIKE_VOWEL = re.compile(
    r"(?i:(?!uni(?!n|m|d)|us[eu]|ut[ei]|ur[ai]|uk|eu|ewe|one\b|once)[aeiouéèà]|hour|honest|honou?r|heir)"
    r"|8|1[18](?![0-9])|[FHLMNRSX](?:[A-Z]{1,2})?\b"
)
_SENTENCE_START = re.compile(r"""(?:^|[.!?]["”’')*]*\s|\n|:\*\*\s(?=$))[\s*_"“‘(\[]*$""")
_ARTICLE = re.compile(r"(?i)(the|an?)\s")


def number_word(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else f"{number:,}"


def article(noun: str) -> str:
    return "an" if _SOUNDS_LIKE_VOWEL.match(noun.lstrip("*_\"“'‘")) else "a"


def capital(text: str) -> str:
    """Raise the first letter, past any Markdown or quotation marks, and leave the rest."""
    return re.sub(r"""^([*_"“‘'(\[]*)(\w)""", lambda match: match[1] + match[2].upper(), text)


def mid_sentence(name: str) -> str:
    """A name inside a sentence: only a leading article loses its capital."""
    return name[0].lower() + name[1:] if _ARTICLE.match(name) else name


def common(name: str) -> str:
    """A sentence-case name as a common noun, unless it has the look of a proper one."""
    first, _, rest = name.partition(" ")
    if _ARTICLE.match(name) or not (rest[:1].isupper() or first[1:] != first[1:].lower()):
        return name[:1].lower() + name[1:]
    return name


def definite(name: str) -> str:
    """`Guard post` as `the Guard post`. A name with its own article, or an owner's name, takes none."""
    if _ARTICLE.match(name) or re.match(r"[A-Z][\w.]* [A-Z]\w*['’]s\b", name):
        return mid_sentence(name)
    return f"the {name}"


def sentence(text: str) -> str:
    text = text.strip()
    return capital(text if not text or re.search(r"""[.!?…]["”’')*]*$""", text) else f"{text}.")


def starts_sentence(before: str) -> bool:
    """Whether whatever follows `before` opens a sentence."""
    return _SENTENCE_START.search(before if len(before) < 40 else "x" + before[-40:]) is not None


def singular(word: str) -> str:
    """Rough, and only for matching one name against another."""
    for ending, stem in (
        ("ies", "y"),
        ("ves", "f"),
        ("men", "man"),
        ("sses", "ss"),
        ("ches", "ch"),
        ("xes", "x"),
    ):
        if word.endswith(ending):
            return word.removesuffix(ending) + stem
    return word if word.endswith(("ss", "us")) else word.removesuffix("s")


def match_key(name: str) -> str:
    """The same for `The Giant Rats` and `giant rat`."""
    words = re.findall(r"\w+", re.sub(r"['’]s?\b", "", name.casefold()))
    return " ".join(singular(word) for word in words if word not in ("the", "a", "an")) or name.casefold()


def listed(words: Iterable[str], last: str = "and") -> str:
    *rest, final = list(words) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def is_plural(name: str) -> bool:
    """Whether a name such as `Drowned clerks` or `Men of the watch` is of several."""
    head = re.split(r" (?:of|in|with|from|on) |[,(]", name)[0].split()
    if not head or re.match(r"(?i)an? |(mr|mrs|miss|dr|sir|lady|lord|father|mother|captain)\b\.? ", name):
        return False
    last = head[-1]
    if len(head) > 1 and last[0].isupper() and not _ARTICLE.match(name):
        return False
    return (
        re.search(r"(?i)((?<![sui'’])s|(?<!o)(?<!speci)men|folk|people|children|mice|lice|geese)$", last)
        is not None
    )


def plain(text: str) -> str:
    return text.replace("**", "")


def has_article(name: str) -> bool:
    return _ARTICLE.match(name) is not None
