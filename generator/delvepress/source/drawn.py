"""What an author says that a floor plan shows inside a room. docs/layouts.md explains each word."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from delvepress.grammar import match_key
from delvepress.source.fields import Fault, Many, Spec, Word, raise_faults
from delvepress.source.vocabulary import PlanMark
from delvepress.source.wording import did_you_mean, listed, quoted

Position = Literal[
    "middle", "near", "far", "left", "right", "near-left", "near-right", "far-left", "far-right",
    "corners", "walls", "sides", "two-rows", "rows", "ring", "across", "along", "everywhere",
]  # fmt: skip
Figure = Literal[
    "block", "long", "round", "small", "counter", "booth", "flue", "waterfall",
    "barrier", "gate", "wall", "breach",
    "hatched", "dotted", "tiles", "ring", "pit", "ledge", "overhead",
    "plank", "line",
    "spot", "panel", "trail",
]  # fmt: skip
NOTES = ("spot", "panel", "trail")
"""The outlines that only the referee's plan has."""
OUTSIDE = "outside"
LONGEST_NAME = 30
RUNS = ("rails", "stream", "channel")
"""These come from other rooms, so a thing may be `upon` or `beside` them though they are not listed."""


class Drawn(Spec):
    mark: Word[PlanMark] | None = None
    name: str = Field("", max_length=LONGEST_NAME)
    """What is lettered on it or by it."""
    outline: Word[Figure] | None = None
    """Its shape, if it has no `mark`."""
    count: int | None = Field(None, ge=1, le=100)
    at: Word[Position] | None = None
    """Near, far, left and right are as seen by someone coming in."""
    toward: str = ""
    """It is at the way to this room, or to `outside`."""
    beside: str = ""
    """The `name`, `mark` or `outline` of an earlier thing."""
    upon: str = ""
    size: Many[Annotated[float, Field(ge=0.1, le=100)]] = Field([], max_length=2)
    """In squares: its length, or its width and depth."""
    secret: bool = False
    trap: bool = False

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        if not (self.mark or self.outline or self.name):
            raise Fault("this does not say what to draw", "Give it a `mark`, an `outline` or a `name`.")
        if self.mark and self.outline:
            raise Fault("this has both a `mark` and an `outline`", "Keep one of them.", ("outline",))
        if self.upon and self.beside and self.outline not in ("plank", "line", "trail"):
            raise Fault("this is both `upon` one thing and `beside` another", "Keep one.", ("beside",))
        return self

    @property
    def kind(self) -> str:
        """Its mark or its outline."""
        return self.mark or self.outline or ("block" if self.size else "spot")

    @property
    def called(self) -> str:
        return self.name or self.kind


def base_of(name: str, earlier: Sequence[Drawn]) -> int | None:
    """Which of them a `beside` or an `upon` means: the last of that name, or else of that kind."""
    for words in ([it.name for it in earlier], [it.kind for it in earlier]) if name else ():
        if found := [number for number, word in enumerate(words) if match_key(word) == match_key(name)]:
            return found[-1]
    return None


def _checked(things: list[Drawn]) -> list[Drawn]:
    raise_faults(
        Fault(
            f"nothing called {quoted(name)} is drawn before this",
            did_you_mean(name, [it.called for it in things[:number]]) or "List that thing first.",
            (number, key),
        )
        for number, thing in enumerate(things)
        for key, name in (("upon", thing.upon), ("beside", thing.beside))
        if name and name not in RUNS and base_of(name, things[:number]) is None
    )
    return things


DrawnList = Annotated[list[Drawn], AfterValidator(_checked)]


def stray_ways(things: Sequence[Drawn], rooms: Sequence[str], at: tuple[str | int, ...]) -> Iterator[Fault]:
    """Each `toward` that names none of the `rooms`."""
    known = [*filter(None, rooms), OUTSIDE]
    for number, it in enumerate(things):
        if it.toward and match_key(it.toward) not in map(match_key, known):
            hint = did_you_mean(it.toward, known) or f"Use {listed(known)}."
            yield Fault(
                f"there is no room called {quoted(it.toward)}", hint, (*at, "drawn", number, "toward")
            )


def hidden(things: Sequence[Drawn], secret_ways: Sequence[str] = ()) -> set[int]:
    """Which of them the players' map lacks: secrets, notes, traps with no symbol, and what is placed by those."""
    found: set[int] = set()
    for number, it in enumerate(things):
        bases = {base_of(name, things[:number]) for name in (it.upon, it.beside)}
        is_telltale = (it.trap and bool(it.name or not it.mark)) or it.toward in secret_ways
        if it.secret or it.kind in NOTES or is_telltale or bases & found:
            found.add(number)
    return found
