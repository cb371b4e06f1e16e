"""A region's rosters: which it has, their state, and rolling on them."""

from dataclasses import dataclass

from delvepress.context import Context
from delvepress.dice.roller import Roller
from delvepress.source.rosters import ROSTER_NAMES, LevelRosters, PeopleSpec, RosterName, RosterSpec
from delvepress.source.steps import Forward, Step
from delvepress.stock.rules import roster as rules
from delvepress.stock.rules.roster import Result, RosterState, Row


@dataclass
class LiveRoster:
    id: str
    name: RosterName
    spec: RosterSpec
    state: RosterState
    levels: list[int]
    own: bool
    """The author wrote it, not the theme."""

    def step(self, result: Result) -> Step:
        return self.spec.rows[result.row].steps[result.step]

    def tick_only(self, texts: set[str]) -> None:
        """Steps are used in order, so these move to the front of their rows."""
        self.spec = self.spec.model_copy(deep=True)
        for number, row in self.spec.rows.items():
            row.steps.sort(key=lambda step: step.text not in texts)
            self.state.rows[number].used = sum(step.text in texts for step in row.steps)

    def roll(self, roller: Roller, wandering: bool = False) -> Result | None:
        spec = self.spec
        dice = spec.set_roll if isinstance(spec, PeopleSpec) and not wandering else spec.roll
        faces, bonus, result = rules.roll(self.state, dice, roller, wandering)
        text = (
            self.step(result).result(wandering) if result else "Empty" if self.name == "places" else "Nothing"
        )
        roller.record(
            self.name,
            faces,
            text,
            bonus,
            f"row {result.row}, step {result.step + 1}" if result else "exhausted",
        )
        return result


class Rosters:
    """Levels that have the same roster share one, ticks and all."""

    def __init__(self, context: Context, levels: list[int], from_theme: bool) -> None:
        """With `from_theme`, the theme supplies any of the three that the author leaves out."""
        found: dict[int, LiveRoster] = {}
        for level in sorted(levels):
            own = context.spec.rosters.for_level(level) if context.spec.rosters else LevelRosters()
            usual = (
                context.theme.rosters.for_level(level)
                if context.theme.rosters and from_theme
                else LevelRosters()
            )
            for name in ROSTER_NAMES:
                if spec := getattr(own, name) or getattr(usual, name):
                    is_first = all(roster.name != name for roster in found.values())
                    id_ = f"{context.id}-{name}" + ("" if is_first else f"-{level}")
                    fresh = LiveRoster(
                        id_, name, spec, _state(spec, name), [], own=spec is getattr(own, name)
                    )
                    found.setdefault(id(spec), fresh).levels.append(level)
        self.all = sorted(found.values(), key=lambda roster: ROSTER_NAMES.index(roster.name))

    def on(self, level: int, name: RosterName) -> LiveRoster | None:
        return next((roster for roster in self.all if roster.name == name and level in roster.levels), None)

    def names(self) -> list[str]:
        """What People and Things can give, which is therefore not drawn as Expected besides."""
        rows = [row for roster in self.all if roster.name != "places" for row in roster.spec.rows.values()]
        return [
            text
            for row in rows
            for step in row.steps
            for text in (step.text, step.set, step.wandering)
            if text
        ]


def _state(spec: RosterSpec, name: RosterName) -> RosterState:
    rows = {}
    for number, row in spec.rows.items():
        forward = spec.forward(number)
        rows[number] = Row(
            steps=[
                step.go_to if step.go_to is not None else "restart" if step.restart else "result"
                for step in row.steps
            ],
            if_wandering=(forward or Forward()).wandering,
            if_set=(forward or Forward()).set,
            ends=name != "places"
            and (forward is not None or len(row.steps) == 1)
            and not row.steps[0].is_pointer,
        )
    return RosterState(rows=rows)
