"""Drawing a map to a story's plan. What does not serve the plan is rolled again."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVar

from delvepress.dice.log import LogEntry
from delvepress.dice.roller import Roller
from delvepress.geometry.grid import Port, traced
from delvepress.geometry.shapes import Sides
from delvepress.stock.seating.manner import Manner
from delvepress.stock.seating.sketch import MISFIT, Allowed, Sketch
from delvepress.stock.seating.story_plan import Planned, StoryPlan
from delvepress.stock.seating.tracing import sketch_of
from delvepress.systems.d12.digging import Run, draw
from delvepress.systems.d12.dungeon import Chamber
from delvepress.systems.d12.grid import NORTH, degrees_of
from delvepress.systems.d12.plan_closing import close_to_plan
from delvepress.systems.d12.rolls import Rolls
from delvepress.systems.d12.stepper import Delve

T = TypeVar("T", bound=Hashable)
Rolled = dict[T, list[LogEntry]]
"""Each result that came up, with the rolls that first gave it."""

_REROLLS = 60
_SIDES_KEPT = 5
_LONGEST_CORRIDOR = 5
_SQUARE_OF_CORRIDOR, _NO_ROCK = 2, 14


class Steering:
    def __init__(self, delve: Delve, plan: StoryPlan, manner: Manner, roller: Roller) -> None:
        self._dungeon, self._sheet = delve.dungeon, delve.sheet
        self._plan, self._manner, self._roller = plan, manner, roller
        self._rolls = Rolls(delve.dungeon, roller)

    def finish(self) -> bool:
        """False if what was rolled cannot be fitted together."""
        plan, log = self._plan, self._roller.log
        sides = [self._rolled(self._rolls.sides) for _ in plan.rooms]
        ways = [self._rolled(self._corridor) for _ in plan.rooms]
        allowed = [
            Allowed(_best_sides(room, own), self._gaps(room, way))
            for room, own, way in zip(plan.rooms, sides, ways, strict=True)
        ]
        if not (sketch := sketch_of(plan, allowed, self._manner, self._roller.stream)):
            return False
        self._roller.remark(
            "the story has a plan: results that do not serve it are rolled again, and not logged"
        )
        for number in range(len(plan.rooms)):
            _, _, width, length = rect = sketch.rects[number]
            self._sheet.add_room(Chamber(1, rect))
            if number:
                cells = [(1, x, y) for x, y in traced(sketch.paths[number])]
                draw(self._sheet, Run(cells[0], cells[1:-1], cells[-1]), "door")
                log += ways[number][len(cells) - 2]
            log += sides[number][length, width]
            self._roll_exits(number, sketch)
        self._sheet.set_entrance((1, 0, -1))
        close_to_plan(self._sheet, self._rolls, plan)
        return True

    def _corridor(self) -> int | None:
        """The squares from a door to a room, if the way is straight and has no other door."""
        rolls, self._dungeon.drought = self._rolls, 0
        if (behind := rolls.behind_door(from_room=True)) != "corridor":
            return 0 if behind == "room" else None
        length = rolls.squares("corridor")
        is_plain = length <= _LONGEST_CORRIDOR and rolls.onward() == "door"
        return length if is_plain and rolls.behind_door(from_room=False) == "room" else None

    def _gaps(self, room: Planned, rolled: Rolled[int | None]) -> dict[int, int]:
        is_apart = room.is_lair or room.zone != self._plan.rooms[room.host or 0].zone or self._manner.is_rough
        is_apart &= not self._manner.is_compact
        return {
            gap: _SQUARE_OF_CORRIDOR * gap * (gap + 1) // 2 if gap else _NO_ROCK * is_apart
            for gap in rolled
            if gap is not None
        }

    def _roll_exits(self, number: int, sketch: Sketch) -> None:
        rolls, guests = self._rolls, self._plan.rooms[number].guests
        count = self._best(partial(rolls.exits, number == 0), lambda it: abs(it - len(guests)))
        facing = _heading(sketch, number) if number else NORTH
        for guest in guests[:count]:
            wanted = _heading(sketch, guest)
            if self._best(partial(rolls.wall, facing), wanted.__ne__) != wanted:
                rolls.remark("that wall does not serve the story: the door is cut in another")
        for _ in guests[count:]:
            rolls.remark("no door leads where the story needs one: another is cut")
        for _ in range(count - len(guests)):
            rolls.remark("the story has no use for an exit: it is walled up")

    def _best(self, roll: Callable[[], T], fault: Callable[[T], int]) -> T:
        rolled = self._rolled(roll, lambda it: not fault(it))
        result = min(rolled, key=fault)
        self._roller.log += rolled[result]
        return result

    def _rolled(self, roll: Callable[[], T], is_enough: Callable[[T], bool] = lambda _: False) -> Rolled[T]:
        log = self._roller.log
        start, results = len(log), dict[T, list[LogEntry]]()
        for _ in range(_REROLLS):
            result = roll()
            results.setdefault(result, log[start:])
            del log[start:]
            if is_enough(result):
                break
        return results


def _best_sides(room: Planned, rolled: Rolled[Sides]) -> dict[Sides, int]:
    """The first roll runs north to south."""
    costs = {(width, length): MISFIT * room.misfit(width, length) for length, width in rolled}
    return dict(sorted(costs.items(), key=lambda it: it[1])[: _SIDES_KEPT * (2 if room.lies else 1)])


def _heading(sketch: Sketch, number: int) -> int:
    return degrees_of(Port.of(sketch.paths[number])[2:])
