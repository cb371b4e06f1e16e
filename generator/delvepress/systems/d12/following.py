"""Following a story's plan with no result rolled again: by the choice of open end, and among many whole maps."""

from copy import copy

from delvepress.dice.roller import Roller
from delvepress.stock.seating.casting import Casting, Rolled
from delvepress.stock.seating.story_plan import StoryPlan
from delvepress.systems.d12.dungeon import Dungeon, End, Way
from delvepress.systems.d12.graph_paper import Node
from delvepress.systems.d12.grid import NORTH, SOUTH
from delvepress.systems.d12.plan_closing import close_to_plan
from delvepress.systems.d12.rolls import Rolls
from delvepress.systems.d12.stepper import Delve

_ROOMS_ROLLED = 620
"""In all the maps, most of which are given up after a few."""
_HEAD_START = 1
"""A map is given up when it costs more than the best did with so many rooms more."""
_EXIT_SHORT, _NO_WAY_ON = 16, 70
_SQUARE_OF_CORRIDOR, _IN_THE_OPEN, _SECRET = 2, 3, 20
_OF_THE_WAY = 14
"""How much sooner a room is given to the main way, which the rest must wait for."""


def best_followed(blank: Dungeon, plan: StoryPlan, roller: Roller) -> Delve | None:
    """With its rooms in the plan's order."""
    casting, best, left, tries = Casting(plan), None, _ROOMS_ROLLED, 0
    while left > 0:
        dungeon = blank.model_copy(update={name: copy(value) for name, value in blank})
        trial = _Following(Delve(dungeon), plan, casting, Roller(roller.stream))
        if trial.grow(best.running if best else None) and (best is None or trial.cost < best.cost):
            best = trial
        left, tries = left - len(dungeon.rooms), tries + 1
    if best is None:
        return None
    roller.remark(f"the story has a plan: of {tries} maps that were begun, this one suits it best")
    best.close()
    roller.log += best.roller.log
    return best.delve


class _Following:
    def __init__(self, delve: Delve, plan: StoryPlan, casting: Casting, roller: Roller) -> None:
        self.delve, self.roller, self.cost, self.running = delve, roller, 0, 0
        self._dungeon, self._sheet = delve.dungeon, delve.sheet
        self._plan, self._casting, self._way = plan, casting, plan.way_to(plan.lair)
        self._rooms: list[Rolled] = []
        self._cast: list[int] = []
        self._entered: dict[Node, Way] = {}
        """The way by which each room and square of corridor was first reached."""
        self._sheet.is_formal = True

    def grow(self, to_beat: int | None) -> bool:
        """False if it has died out, or fallen too far behind."""
        dungeon, count = self._dungeon, len(self._plan.rooms)
        self.delve.start(self.roller)
        self._seat(Rolled(rect := dungeon.rooms[0].rect, None, rect[2] > rect[3]), [0])
        while len(self._cast) < count:
            if to_beat is not None and self.running * count > to_beat * (len(self._cast) + _HEAD_START):
                return False
            if not dungeon.ends:
                return False
            end, drawn = min(dungeon.ends.values(), key=self._idleness), len(dungeon.ways)
            self.delve.open(end.id, self.roller)
            for way in dungeon.ways[drawn:]:
                if (node := self._sheet.node(way.b)) != 0:
                    self._entered.setdefault(node, way)
            if len(dungeon.rooms) > len(self._cast):
                self._welcome(end)
        cost, self._cast = self._casting.improved(self._rooms, self._cast)
        self.cost += cost
        return True

    def close(self) -> None:
        dungeon, sheet, rolls = self._dungeon, self._sheet, Rolls(self._dungeon, self.roller)
        plan = self._casting.as_built(self._rooms, self._cast)
        kept = {way for room in range(len(self._cast)) for way in self._way_back(room)}
        joined = set[frozenset[int]]()
        for way in dungeon.ways:
            if self._entered.get(sheet.node(way.b)) == way:
                continue
            pair = [self._cast[self._host(sheet.node(cell))] for cell in way[:2]]
            own = {way, *(() if sheet.is_room(way.a) else self._way_back(way.a))}
            is_simple = sheet.is_room(way.b) and kept.isdisjoint(own) and frozenset(pair) not in joined
            if is_simple and plan.loop(*pair) == "plain":
                kept |= own
                joined.add(frozenset(pair))
            else:
                rolls.remark("a spare way, which the story has no use for, is walled up")
        for end in dungeon.ends.values():
            rolls.remark(
                f"the level has its rooms: an open {end.kind} {'is walled up' if end.kind == 'door' else 'stops'}"
            )
        squares = {cell for way in kept for cell in way[:2]}
        if gone := sum(cell not in squares for cell in dungeon.passages):
            rolls.remark(f"corridors to nowhere are trimmed: {gone} square{'s' * (gone > 1)}")
        dungeon.ways = [way for way in dungeon.ways if way in kept]
        dungeon.passages = [cell for cell in dungeon.passages if cell in squares]
        dungeon.ends, dungeon.dead_ends, dungeon.flights = {}, {}, []
        dungeon.rooms = [room for _, room in sorted(zip(self._cast, dungeon.rooms, strict=True))]
        sheet.reindex()
        close_to_plan(sheet, rolls, plan)

    def _way_back(self, node: Node) -> list[Way]:
        """As far as the room before."""
        ways = []
        while way := self._entered.get(node):
            ways.append(way)
            if isinstance(node := self._sheet.node(way.a), int):
                break
        return ways

    def _host(self, node: Node) -> int:
        """The room itself, or the one that a corridor was dug from."""
        return node if isinstance(node, int) else self._sheet.owner[self._way_back(node)[-1].a]

    def _waiting(self) -> list[int]:
        """The parts that could be cast next."""
        cast = self._cast
        return [n for n, room in enumerate(self._plan.rooms) if n not in cast and room.host in cast]

    def _idleness(self, end: End) -> tuple[int, bool, int, int]:
        """Ends go first that could lead to a room of the main way, and those that head inward."""
        host = self._cast[self._host(self._sheet.node(end.cell))]
        need = min(self._casting.tie(it, host) - (it in self._way) for it in self._waiting())
        return need, end.secret, (end.heading == SOUTH) - (end.heading == NORTH), -end.id

    def _welcome(self, end: End) -> None:
        number = len(self._cast)
        ways, (_, top, width, length) = self._way_back(number), self._dungeon.rooms[number].rect
        is_from_the_side = width > length if end.heading in (NORTH, SOUTH) else length > width
        self._seat(
            Rolled(self._dungeon.rooms[number].rect, self._sheet.owner[ways[-1].a], is_from_the_side),
            self._waiting(),
        )
        awkward = (
            _SQUARE_OF_CORRIDOR * (len(ways) - 1)
            + _IN_THE_OPEN * max(top + length, 0)
            + _SECRET * any(way.secret for way in ways)
        )
        self.cost += awkward
        self.running += awkward

    def _seat(self, room: Rolled, parts: list[int]) -> None:
        sheet, number, casting = self._sheet, len(self._cast), self._casting
        ends = [self._host(sheet.node(end.cell)) for end in self._dungeon.ends.values()]
        exits, is_last_way = ends.count(number), room.host not in ends

        def cost(part: int) -> int:
            guests = self._plan.rooms[part].guests
            return (
                casting.alone(part, room)
                + (0 if room.host is None else casting.tie(part, self._cast[room.host]))
                + _EXIT_SHORT * max(len(guests) - exits, 0) // 2
                + _NO_WAY_ON * (part in self._way[:-1] and not exits)
            )

        def urgency(part: int) -> int:
            return (_NO_WAY_ON if is_last_way else _OF_THE_WAY) * (part in self._way)

        part = min(parts, key=lambda it: cost(it) - urgency(it))
        self.running += cost(part)
        self._rooms.append(room)
        self._cast.append(part)
