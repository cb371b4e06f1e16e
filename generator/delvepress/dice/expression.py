"""Dice expressions: `2d6`, `d%`, `d66`, `3d6+2`, `2d4*10`, `4d6kh3`, `1d8+1d4-1`."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from delvepress import limits
from delvepress.problems import DelvepressError

_NUMBER = "[0-9]{1,9}"
_TERM = rf"(?:({_NUMBER})?d({_NUMBER}|%)(?:k([hl])({_NUMBER}))?|({_NUMBER}))(?:[*x×]({_NUMBER}))?"
_SIGNED_TERM = re.compile(rf"([+-]?){_TERM}")
_EXPRESSION = re.compile(rf"[+-]?{_TERM}(?:[+-]{_TERM})*")


class Dice(Protocol):
    def die(self, sides: int) -> int: ...


@dataclass(frozen=True)
class Term:
    """`count` dice, of which the `keep` highest or lowest are summed and multiplied by `factor`."""

    count: int
    sides: int
    factor: int
    keep: int
    highest: bool = True

    def throw(self, dice: Dice) -> list[int]:
        if self.sides == 66:
            return [dice.die(6) * 10 + dice.die(6) for _ in range(self.count)]
        return [dice.die(self.sides) for _ in range(self.count)]

    def total(self, faces: list[int]) -> int:
        return sum(sorted(faces, reverse=self.highest)[: self.keep]) * self.factor

    @property
    def bounds(self) -> tuple[int, int]:
        ends = [self.total([face] * self.count) for face in (11 if self.sides == 66 else 1, self.sides)]
        return min(ends), max(ends)


@dataclass(frozen=True)
class Throw:
    total: int
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Expression:
    terms: tuple[Term, ...]
    constant: int

    def roll(self, dice: Dice) -> Throw:
        thrown = [term.throw(dice) for term in self.terms]
        total = sum(term.total(faces) for term, faces in zip(self.terms, thrown, strict=True))
        return Throw(total + self.constant, tuple(face for faces in thrown for face in faces))

    @property
    def low(self) -> int:
        return self.constant + sum(term.bounds[0] for term in self.terms)

    @property
    def high(self) -> int:
        return self.constant + sum(term.bounds[1] for term in self.terms)


def _tidy(text: str) -> str:
    return re.sub(r"\s*([-+*x×])\s*", r"\1", text.strip().lower().replace("−", "-").replace("–", "-"))


def die_name(dice: str) -> str:
    """As it is printed: `d6` for `1d6`."""
    return dice[1:] if dice.startswith("1d") else dice


def is_dice(text: str) -> bool:
    """Whether `text` is written as a roll with at least one die in it."""
    tidy = _tidy(text)
    return "d" in tidy and _EXPRESSION.fullmatch(tidy) is not None


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    """Read dice or a plain number."""
    tidy = _tidy(text)
    if not _EXPRESSION.fullmatch(tidy):
        raise DelvepressError(f"“{text}” is not a dice expression", "Write it like 2d6, d%, 3d6+2 or 2d4*10.")
    terms, constant = [], 0
    for sign, count, sides, end, keep, number, times in _SIGNED_TERM.findall(tidy):
        factor = int(times or 1) * (-1 if sign == "-" else 1)
        if number:
            constant += int(number) * factor
            continue
        thrown = int(count or 1)
        terms.append(
            Term(thrown, 100 if sides == "%" else int(sides), factor, int(keep or thrown), end != "l")
        )
    if any(term.sides < 1 or not 1 <= term.keep <= term.count for term in terms):
        raise DelvepressError(
            f"“{text}” cannot be rolled", "Roll and keep at least one die, with 1 side or more."
        )
    if sum(term.count for term in terms) > limits.DICE:
        raise DelvepressError(
            f"“{text}” rolls more than {limits.DICE:,} dice", "Roll fewer and multiply: 10d6*100."
        )
    return Expression(tuple(terms), constant)
