"""Rosters as authors write them: numbered tables whose rows change as they are used."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self

from pydantic import Field, PlainSerializer, PlainValidator, model_validator

from delvepress.dice.expression import parse
from delvepress.problems import KeyPath, Report
from delvepress.source.fields import DiceText, Fault, Spec, gathered, raise_faults
from delvepress.source.steps import Forward, RosterRow, misspelt_tag
from delvepress.source.wording import listed, quoted

RosterName = Literal["people", "places", "things"]
ROSTER_NAMES: tuple[RosterName, ...] = ("people", "places", "things")

_USUAL = {6: Forward(wandering=1, set=7), 9: Forward(wandering=4, set=4)}


class Chance(NamedTuple):
    """`times` in `sides`."""

    times: int
    sides: int


def _chance(value: Any) -> Chance:
    text = " in ".join(map(str, value)) if isinstance(value, tuple) else str(value).strip().lower()
    text = "0 in 6" if text in ("0", "none", "never") else text
    match = re.fullmatch(r"([0-9]{1,4})(?:[ -]*(?:in|/)[ -]*([0-9]{1,4})| ?%)", text)
    if not match or not int(match[1]) <= int(match[2] or 100) > 0:
        raise Fault(f"{quoted(text)} is not a chance", "Write it like 1 in 6, or 25%, or never.")
    return Chance(int(match[1]), int(match[2] or 100))


ChanceField = Annotated[Chance, PlainValidator(_chance), PlainSerializer(lambda it: f"{it[0]} in {it[1]}")]


def _numbered(value: Any, key: str) -> Any:
    if isinstance(value, list):
        return {key: dict(enumerate(value, 1))}
    return gathered(value, key, lambda name: str(name)[:1].isdigit()) if isinstance(value, dict) else value


class RosterSpec(Spec):
    """Typed as rows by their numbers, with any settings beside them, or as a plain list of rows."""

    list_key: ClassVar[str] = "rows"
    gathers: ClassVar[bool] = True

    rows: dict[int, RosterRow] = Field(min_length=1, max_length=1000)
    dice: DiceText = ""
    """What is rolled on it; for People, the wandering roll."""

    @model_validator(mode="before")
    @classmethod
    def _from_rows(cls, value: Any) -> Any:
        return _numbered(value, "rows")

    @model_validator(mode="after")
    def _pointers_land(self) -> Self:
        raise_faults(self._faults())
        return self

    @property
    def roll(self) -> str:
        """`dice`, or else a d6, or a smaller die for a shorter roster."""
        return self.dice or f"1d{min(max(*self.rows, 1), 6)}"

    @property
    def rolls(self) -> tuple[str, ...]:
        return (self.roll,)

    def forward(self, number: int) -> Forward | None:
        """Where a row leads once it is killed or taken, if anything says."""
        return self.rows[number].killed or self.rows[number].taken

    def pointers(self, number: int) -> Iterator[int]:
        forward = self.forward(number) or Forward()
        targets = [*(step.go_to for step in self.rows[number].steps), forward.wandering, forward.set]
        return (target for target in targets if target is not None)

    def _faults(self) -> Iterator[Fault]:
        numbers = [str(number) for number in sorted(self.rows)]
        hint = f"Add that row, or point at {listed(numbers) if len(numbers) < 13 else 'one that is there'}."
        for number, row in self.rows.items():
            at: KeyPath = ("rows", number)
            for key, forward in (("killed", row.killed), ("taken", row.taken)):
                for target in dict.fromkeys((forward.wandering, forward.set) if forward else ()):
                    if target is not None and target not in self.rows:
                        yield Fault(f"“{key}” leads to row {target}, which is not there", hint, (*at, key))
            for index, step in enumerate(row.steps):
                here = (*at, "steps", index)
                if step.go_to is not None and step.go_to not in self.rows:
                    yield Fault(f"this points at row {step.go_to}, which is not there", hint, here)
                for ref in step.needs:
                    steps = self.rows[ref.row].steps if ref.row in self.rows else []
                    if not 0 < ref.step <= len(steps) or steps[ref.step - 1].is_pointer:
                        message = f"this needs step {ref.step} of row {ref.row}, and there is no such result"
                        yield Fault(message, "3.1 means the first step of row 3.", (*here, "needs"))


class PeopleSpec(RosterSpec):
    set_dice: DiceText = ""
    """What is rolled for an encounter at a set place."""
    chance: ChanceField = Chance(1, 6)
    """Of a wandering encounter on each move."""

    @property
    def roll(self) -> str:
        """The wandering roll. Unless told, it reaches the first two thirds of the first nine rows."""
        return self.dice or f"1d{self._size - self._size // 3}"

    @property
    def set_roll(self) -> str:
        """Unless told, it reaches the last two thirds."""
        third = self._size // 3
        return self.set_dice or f"1d{self._size - third}" + (f"+{third}" if third else "")

    @property
    def rolls(self) -> tuple[str, ...]:
        return self.roll, self.set_roll

    @property
    def _size(self) -> int:
        return min(max(*self.rows, 1), 9)

    def forward(self, number: int) -> Forward | None:
        """The row's `killed`, or the usual pointer for a single-step row of a nine-row roster."""
        row = self.rows[number]
        if row.killed or len(row.steps) > 1 or sorted(self.rows) != list(range(1, 10)):
            return row.killed
        return _USUAL.get(number) or Forward(wandering=number + 1, set=number + 1)


class LevelRosters(Spec):
    people: PeopleSpec | None = None
    places: RosterSpec | None = None
    things: RosterSpec | None = None

    @model_validator(mode="after")
    def _spent_rightly(self) -> Self:
        raise_faults(
            Fault(f"“{key}” is for rows of {owner}, not of {name}", "Remove it.", (name, "rows", number, key))
            for name in ROSTER_NAMES
            if (roster := getattr(self, name))
            for number, row in roster.rows.items()
            for key, owner in (("killed", "people"), ("taken", "things"))
            if getattr(row, key) and name != owner
        )
        return self


class RosterSet(LevelRosters):
    """A region's rosters, and those that single levels have in their place."""

    list_key: ClassVar[str] = "levels"
    gathers: ClassVar[bool] = True

    levels: dict[int, LevelRosters] = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _from_levels(cls, value: Any) -> Any:
        return _numbered(value, "levels")

    def for_level(self, level: int) -> LevelRosters:
        own = self.levels.get(level, self)
        return LevelRosters.model_construct(
            people=own.people or self.people,
            places=own.places or self.places,
            things=own.things or self.things,
        )


def check_rosters(rosters: RosterSet, report: Report, at: KeyPath) -> None:
    """Warn of what can be played but cannot be meant."""
    for path, level in [
        (at, rosters),
        *(((*at, "levels", str(n)), own) for n, own in rosters.levels.items()),
    ]:
        for name in ROSTER_NAMES:
            if roster := getattr(level, name):
                _check_reach(roster, name, report, (*path, name))
                _check_steps(roster, report, (*path, name))


def _check_reach(roster: RosterSpec, name: str, report: Report, at: KeyPath) -> None:
    reached: list[int] = []
    for dice in dict.fromkeys(roster.rolls):
        low, high = parse(dice).low, parse(dice).high
        rolls = range(low, min(high, low + 2000) + 1)
        results = [roll for roll in rolls if not dice.endswith("d66") or 1 <= roll % 10 <= 6]
        reached += [roll for roll in results if roll in roster.rows]
        if missing := [roll for roll in results if roll not in roster.rows]:
            message = f"{dice} can roll {missing[0]}, and {name} has no such row"
            report.warn(message, at, "Add the row, or give `dice:` that fit the rows.")
    seen = set(reached)
    for number in reached:
        fresh = sorted(set(roster.pointers(number)) - seen)
        reached += fresh
        seen.update(fresh)
    for number in sorted(set(roster.rows) - seen)[:20]:
        hint = f"It is rolled with {listed(roster.rolls, 'and')}. Change `dice:`, or point a row at it."
        report.warn(f"no roll or pointer reaches row {number} of {name}", (*at, "rows", str(number)), hint)


def _check_steps(roster: RosterSpec, report: Report, at: KeyPath) -> None:
    for number, row in roster.rows.items():
        for index, step in enumerate(row.steps[:50]):
            here = (*at, "rows", str(number), "steps", index)
            if index and row.steps[index - 1].is_pointer:
                report.warn(
                    "this step comes after a pointer, so it is never used", here, "Put the pointer last."
                )
            if tag := misspelt_tag(step.text):
                message = f"the brackets in {quoted(step.text)} are read as text, not as tags"
                report.warn(message, here, f"Did you mean “{tag.capitalize()}”?")
