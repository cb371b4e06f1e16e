"""Rolling a whole map's rooms and ways before any is drawn, and giving each to the part of a plan that it suits."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable
from functools import cache
from typing import TypeVar

from delvepress.dice.roller import Roller
from delvepress.dice.stream import Stream
from delvepress.dice.table import Row
from delvepress.geometry.shapes import Sides
from delvepress.stock.seating.casting import match
from delvepress.stock.seating.story_plan import Planned, StoryPlan
from delvepress.systems.d12.dungeon import Dungeon
from delvepress.systems.d12.grid import EAST, NORTH, WEST, degrees_of
from delvepress.systems.d12.rolls import Rolls

T = TypeVar("T", bound=Hashable)
Throw = tuple[tuple[str, str], tuple[int, Row]]
"""A table and what it was rolled for; and the total, with its row."""
Deal = list[list[Throw]]
"""By room of the plan."""

_DEALT = 3000
"""How many rooms' worth of each kind of result are rolled, in whole maps."""
_DEALS_KEPT = 4
_MISFIT, _SIDE_ON = 4, 8
_NO_WAY_ON, _EXIT_SHORT, _EXIT_SPARE, _SAME_WALL = 20, 14, 1, 4
_TOO_LONG = 10
"""The cost of a way at which it begins to count double."""
_SQUARE, _BEND, _FORK, _NOWHERE, _NO_ROCK = 2, 3, 8, 30, 8


class DealtRolls(Rolls):
    """Uses what was rolled beforehand. Whatever more the rules ask for is rolled as usual."""

    def __init__(self, dungeon: Dungeon, roller: Roller, throws: list[Throw]) -> None:
        super().__init__(dungeon, roller)
        self._waiting: dict[tuple[str, str], deque[tuple[int, Row]]] = defaultdict(deque)
        for purpose, result in throws:
            self._waiting[purpose].append(result)

    def _throw(self, name: str, note: str) -> tuple[int, Row]:
        waiting = self._waiting[name, note]
        return waiting.popleft() if waiting else super()._throw(name, note)


class _Unlogged(Roller):
    def record(
        self, table: str, roll: int | str | None, result: str, modifier: int = 0, note: str = ""
    ) -> None:
        """A roll is logged when it is used."""


class _Dealer(Rolls):
    def __init__(self, dungeon: Dungeon, stream: Stream) -> None:
        super().__init__(dungeon, _Unlogged(stream))
        self.throws: list[Throw] = []

    def _throw(self, name: str, note: str) -> tuple[int, Row]:
        self.throws.append(((name, note), result := super()._throw(name, note)))
        return result

    def walls(self) -> tuple[int, ...]:
        return tuple(sorted(self.wall(NORTH) for _ in range(self.exits(first=False))))

    def way(self) -> int:
        """From a door to the next room: the cost of what lies between."""
        self._dungeon.drought, cost, result = 0, 0, self.behind_door(from_room=True)
        while result != "room":
            if result in ("dead end", "stairs"):
                return cost + _NOWHERE
            if result in ("corridor", "straight on"):
                cost += _SQUARE * self.squares("corridor")
            elif result != "door":
                cost += _SQUARE + (_BEND if result.startswith("turns") else _FORK)
            result = self.behind_door(from_room=False) if result == "door" else self.onward()
        return cost


def best_deals(dungeon: Dungeon, plan: StoryPlan, stream: Stream) -> list[list[Deal]]:
    """The best few of ways, of sides and of exits, for a main way that runs north. One of each makes a map."""
    dealer, way, rooms = _Dealer(dungeon, stream), plan.way_to(plan.lair), list(enumerate(plan.rooms))
    runs_north = [it.lies[3] > it.lies[2] if it.lies else n in way for n, it in rooms]

    def as_way(cost: int) -> list[int]:
        return [
            cost * (cost + _TOO_LONG) * (3 - (n in way)) // (3 * _TOO_LONG)
            + _NO_ROCK * (it.is_lair and not cost)
            for n, it in rooms[1:]
        ]

    def as_sides(sides: Sides) -> list[int]:
        is_crosswise = sides[1] > sides[0]
        return [
            _MISFIT * it.misfit(*sides) + _SIDE_ON * (it.is_long and is_crosswise == runs_north[n])
            for n, it in rooms
        ]

    def as_walls(walls: tuple[int, ...]) -> list[int]:
        if plan.is_drawn:
            return [_unlike(walls, [degrees_of(plan.heading(n)) for n in it.guests]) for _, it in rooms]
        return [_exits_misfit(it, walls, n in way[:-1]) for n, it in rooms]

    def best(roll: Callable[[], T], costs: Callable[[T], list[int]], count: int) -> list[Deal]:
        known, deals = cache(costs), []
        for _ in range(_DEALT // count):
            rolled, table = [], []
            for _ in range(count):
                dealer.throws = []
                table.append(known(roll()))
                rolled.append(dealer.throws)
            cost, order = match(table)
            deals.append((cost, [rolled[it] for it in order]))
        return [deal for _, deal in sorted(deals, key=lambda it: it[0])[:_DEALS_KEPT]]

    return [
        [[[], *deal] for deal in best(dealer.way, as_way, len(rooms) - 1)],
        best(dealer.sides, as_sides, len(rooms)),
        best(dealer.walls, as_walls, len(rooms)),
    ]


def _unlike(walls: tuple[int, ...], drawn: list[int]) -> int:
    spare = len(walls) - len(drawn)
    missing = (Counter(drawn) - Counter(walls)).total()
    return max(_EXIT_SPARE * spare, -_EXIT_SHORT * spare) + _EXIT_SHORT * missing


def _exits_misfit(room: Planned, walls: tuple[int, ...], leads_north: bool) -> int:
    wanted, cost = len(room.guests), _EXIT_SPARE * max(len(walls) - len(room.guests), 0)
    if not leads_north:
        # One of its walls will be the one that it is entered by.
        return cost + _EXIT_SHORT * max(wanted + 1 - len(set(walls)), 0) * bool(wanted) // 2
    flanks = [min(walls.count(side), 2) for side in (EAST, WEST)]
    return (
        cost
        + _NO_WAY_ON * (NORTH not in walls) * (1 + (not any(flanks)))
        + _EXIT_SHORT * max(wanted - 1 - sum(flanks), 0)
        + _SAME_WALL * max(wanted - 1 - sum(map(bool, flanks)), 0)
    )
