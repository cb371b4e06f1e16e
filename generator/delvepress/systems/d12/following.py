"""Following a story's plan with no result rolled again: by choosing among whole deals and maps, and among open ends."""

from copy import copy
from itertools import chain

from delvepress.dice.roller import Roller
from delvepress.stock.seating.casting import Casting, Rolled
from delvepress.stock.seating.story_plan import StoryPlan
from delvepress.systems.d12.dealing import Deal, DealtRolls, Throw, best_deals
from delvepress.systems.d12.dungeon import Dungeon, End, Way
from delvepress.systems.d12.graph_paper import Node
from delvepress.systems.d12.grid import NORTH, SOUTH, degrees_of
from delvepress.systems.d12.plan_closing import close_to_plan
from delvepress.systems.d12.reviving import is_roomy, wall_spots
from delvepress.systems.d12.rolls import Rolls
from delvepress.systems.d12.rooms import first_room, room_behind
from delvepress.systems.d12.stepper import Delve
from delvepress.systems.d12.tunnelling import Tunneller

_ROOMS_DRAWN = 330
"""In all the maps that are tried."""
_SQUARE_OF_CORRIDOR, _IN_THE_OPEN, _SECRET = 3, 4, 35
_LONG_WAY = 6
_SIDE_ON, _BACKWARDS, _ASIDE, _AFTER_A_FORK = 6, 5, 7, 4


def best_followed(blank: Dungeon, plan: StoryPlan, roller: Roller) -> Delve | None:
    """With its rooms in the plan's order."""
    casting, best, left = Casting(plan), None, _ROOMS_DRAWN
    kinds = best_deals(blank.model_copy(), plan, roller.stream)
    while left > 0:
        dungeon = blank.model_copy(update={name: copy(value) for name, value in blank})
        deal = [list(chain(*own)) for own in zip(*map(roller.stream.pick, kinds), strict=True)]
        trial = _Following(Delve(dungeon), plan, casting, Roller(roller.stream))
        if trial.grow(deal, best.cost if best else None) and (best is None or trial.cost < best.cost):
            best = trial
        left -= len(dungeon.rooms)
    if best is None:
        return None
    roller.remark("the story has a plan: of many whole maps, the one that suits it best is kept")
    best.close()
    roller.log += best.roller.log
    return best.delve


class _Following:
    def __init__(self, delve: Delve, plan: StoryPlan, casting: Casting, roller: Roller) -> None:
        self.delve, self.roller, self.cost = delve, roller, 0
        self._dungeon, self._sheet = delve.dungeon, delve.sheet
        self._plan, self._casting, self._way = plan, casting, plan.way_to(plan.lair)
        self._rooms: list[Rolled] = []
        self._cast: list[int] = []
        self._entered: dict[Node, Way] = {}
        """The way by which each room and square of corridor was first reached."""
        self._sheet.is_formal = True

    def grow(self, deal: Deal, to_beat: int | None) -> bool:
        """The main way first. False if the map has died out, or cannot be the best."""
        dungeon, sheet, casting, spent = self._dungeon, self._sheet, self._casting, 0
        first_room(sheet, DealtRolls(dungeon, self.roller, deal[0]))
        self._rooms.append(Rolled(rect := dungeon.rooms[0].rect, None, rect[2] > rect[3]))
        self._cast.append(0)
        for part in [*self._way[1:], *(it for it in range(len(deal)) if it not in self._way)]:
            if not self._dig(part, deal[part]):
                return False
            room = self._rooms[-1]
            spent += casting.alone(part, room) + casting.tie(part, self._cast[room.host or 0])
            if to_beat is not None and self.cost + spent > to_beat:
                return False
        cost, self._cast = casting.improved(self._rooms, self._cast)
        self.cost += cost
        return True

    def _dig(self, part: int, throws: list[Throw]) -> bool:
        """Open ends are taken until one has led to a room."""
        dungeon, sheet, number = self._dungeon, self._sheet, len(self._cast)
        rolls, older = DealtRolls(dungeon, self.roller, throws), dungeon.last_id
        length, width = (
            int(row.text.split()[0]) for (_, note), (_, row) in throws if note.startswith("room ")
        )
        lie = (length - width) * self._plan.rooms[part].is_long
        while len(dungeon.rooms) == number:
            ends = [it for it in dungeon.ends.values() if self._casting.may_open_off(part, self._part_at(it))]
            ends = [it for it in ends if it.id > older] or ends
            drawn, older, has_died = len(dungeon.ways), dungeon.last_id, not ends
            if not (ends := ends or self._secret_doors(part)):
                return False
            end = min(ends, key=lambda it: self._drawback(it, part, lie))
            if has_died:
                rolls.remark(
                    "no open end can lead on: a secret door reopens a wall, and a room lies behind it"
                )
                room_behind(sheet, rolls, end, must_fit=True)
            else:
                Tunneller(sheet, rolls).explore(sheet.take_end(end.id))
            for way in dungeon.ways[drawn:]:
                if (node := sheet.node(way.b)) != 0:
                    self._entered.setdefault(node, way)
        ways, rect = self._way_back(number), dungeon.rooms[number].rect
        is_from_the_side = rect[2] > rect[3] if end.heading in (NORTH, SOUTH) else rect[3] > rect[2]
        self._rooms.append(Rolled(rect, sheet.owner[ways[-1].a], is_from_the_side))
        self._cast.append(part)
        self.cost += (
            _SQUARE_OF_CORRIDOR * (len(ways) - 1 + max(len(ways) - _LONG_WAY, 0))
            + _IN_THE_OPEN * max(rect[1] + rect[3], 0)
            + _SECRET * any(way.secret for way in ways)
        )
        return True

    def _part_at(self, end: End) -> int:
        return self._cast[self._host(self._sheet.node(end.cell))]

    def _secret_doors(self, part: int) -> list[End]:
        """Where one might go in the room that this part should open off."""
        host = self._cast.index(self._plan.rooms[part].host or 0)
        spots = self.roller.stream.shuffled(wall_spots(self._sheet, host))
        return [End(0, *spot, "door", secret=True) for spot in spots if is_roomy(self._sheet, spot)]

    def _drawback(self, end: End, part: int, lie: int) -> int:
        """`lie` is above 0 for a long room that will run north and south, and below for east and west."""
        is_along = end.heading in (NORTH, SOUTH)
        astray = _BACKWARDS * (end.heading == SOUTH) + _ASIDE * (end.heading != NORTH and part in self._way)
        if self._plan.is_drawn:
            astray = _ASIDE * (end.heading != degrees_of(self._plan.heading(part)))
        return (
            self._casting.tie(part, self._part_at(end))
            + _SIDE_ON * (lie < 0 if is_along else lie > 0)
            + astray
            + _AFTER_A_FORK * (not self._sheet.is_room(end.cell))
            + _SECRET * end.secret
        )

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
            if is_simple and not plan.is_drawn and plan.loop(*pair) == "plain":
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
