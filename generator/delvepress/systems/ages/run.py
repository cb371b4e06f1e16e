"""A world being played: its rules, its dice and the record of what happens."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from delvepress.dice.expression import parse
from delvepress.dice.roller import Roller
from delvepress.systems.ages.geometry import Point
from delvepress.systems.ages.rules import Kind, Numbers, Rules
from delvepress.systems.ages.world import THUMB, Event, Force, Place, Token, World

_STANDARD_AREA = 12 * THUMB * 8 * THUMB


@dataclass
class Run:
    world: World
    rules: Rules
    roller: Roller

    @property
    def numbers(self) -> Numbers:
        return self.rules.numbers

    def kind(self, force: Force) -> Kind:
        return self.rules.kinds[force.role]

    def habit(self, force: Force, habit: str) -> bool:
        return habit in self.kind(force).habits

    def roll(self, dice: str, purpose: str) -> int:
        expression = parse(dice)
        total = max(0, expression.roll(self.roller).total)
        if expression.terms:
            self.roller.record(purpose, total, str(total), note=dice)
        return total

    def roll_on(self, name: str, has_place: Callable[[str], bool] = lambda _: True) -> str | None:
        """A result from one of the tables, rolled again until it has a place to start."""
        table = self.rules.tables[name]
        dice = parse(table.dice)
        rows = [row for row in table.rows if row.low <= dice.high and row.high >= dice.low]
        possible = [row.text for row in rows if has_place(row.text)]
        if not possible:
            self.roller.remark(f"none of the {name} has a place to start")
            return None
        for _ in range(200):
            total, row = table.roll(self.roller)
            self.roller.record(name, total, row.text, note="" if row.text in possible else "rolled again")
            if row.text in possible:
                return row.text
        return possible[0]

    def scaled(self, dice: int) -> int:
        """How many dice are dropped on a sheet of this size."""
        return (dice * self.world.width * self.world.depth + _STANDARD_AREA // 2) // _STANDARD_AREA

    def drop(self, margin: int = THUMB // 4) -> Point:
        """Where a dropped die lands."""
        between = self.roller.stream.between
        return between(margin, self.world.width - margin), between(margin, self.world.depth - margin)

    def record(
        self, kind: str, who: Force | None = None, at: Place | int | None = None, **more: Any
    ) -> Event:
        """Note an event. Unless a cause is given, it follows from the last thing that its actor did."""
        events = self.world.events
        if who and "cause" not in more:
            more["cause"] = next((event.id for event in reversed(events) if event.who == who.id), None)
        place = at.id if isinstance(at, Place) else at
        actor = who.id if who else None
        events.append(Event(id=len(events), age=self.world.age, kind=kind, who=actor, at=place, **more))
        return events[-1]

    def spawn(self, role: str, at: Place | None, master: Force | None = None, rank: str = "") -> Force:
        kind, number = self.rules.kinds[role], len(self.world.forces)
        place = at.id if at else None
        force = Force(
            id=number, role=role, rank=rank or kind.rank, side=master.side if master else f"{role}-{number}",
            hp=kind.hp, full=kind.hp, at=place, home=place, master=master.id if master else None, good=kind.good,
        )  # fmt: skip
        self.world.forces.append(force)
        return force

    def leave(self, kind: str, count: int, place: int | None, cause: Event) -> None:
        """Put tokens in a cavern."""
        if place is not None and count > 0:
            self.world.tokens += [Token(kind=kind, at=place, cause=cause.id) for _ in range(count)]
            self.record("tokens", at=place, what=kind, count=count, cause=cause.id)

    def newly_met(self, side: str, place: int | None, kind: str) -> list[Token]:
        """The tokens here that a side has not yet counted. They now have been."""
        tokens = [token for token in self.world.lying(place, kind) if side not in token.met_by]
        for token in tokens:
            token.met_by.append(side)
        return tokens


def carry(tokens: list[Token], force: Force, to: int | None) -> None:
    for token in tokens:
        if token.at != to:
            token.at, token.taken_by = to, force.id
