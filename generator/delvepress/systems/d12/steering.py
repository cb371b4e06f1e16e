"""Growing a map a room at a time towards a story's plan. What does not serve the plan is rolled again."""

from collections.abc import Callable
from typing import TypeVar

from delvepress.dice.roller import Roller
from delvepress.geometry.grid import distance
from delvepress.stock.seating.story_plan import Planned, StoryPlan
from delvepress.systems.d12.closing import rub_out_blind_corridors
from delvepress.systems.d12.digging import draw, joining, trace
from delvepress.systems.d12.dungeon import Dungeon, End
from delvepress.systems.d12.grid import turned
from delvepress.systems.d12.loops import count_loops, ensure_loop
from delvepress.systems.d12.reviving import add_way_on, wall_spots
from delvepress.systems.d12.rolls import Rolls
from delvepress.systems.d12.rooms import first_room
from delvepress.systems.d12.stepper import Delve
from delvepress.systems.d12.tunnelling import Tunneller

T = TypeVar("T")

_REROLLS = 24
_TRIES_FOR_WORKS, _TRIES_AT_OWN_DOORS, _TRIES = 7, 14, 36
_LONGEST_CORRIDOR = 7
_LONGEST_LOOP = 7
_PAST_THE_WAY_IN = 1
"""How many squares a room may stand south of the first, where there is open air."""


class _SteeredRolls(Rolls):
    """For one room of the plan. Only the rolls that are kept stay in the log."""

    def __init__(self, dungeon: Dungeon, roller: Roller, room: Planned) -> None:
        super().__init__(dungeon, roller)
        self._room, self._walls = room, list[int]()

    def sides(self) -> tuple[int, int]:
        return self._best(super().sides, lambda sides: self._room.misfit(*sides))

    def exits(self, first: bool) -> int:
        roll, needed = super().exits, len(self._room.guests)
        most = needed + 2 * (not self._room.is_shut)
        return self._best(lambda: roll(first), lambda count: max(3 * (needed - count), count - most, 0))

    def wall(self, facing: int) -> int:
        roll, used = super().wall, [turned(facing, 180), *self._walls]
        self._walls.append(self._best(lambda: roll(facing), lambda it: it in used and len(used) < 4))
        return self._walls[-1]

    def behind_door(self, from_room: bool) -> str:
        roll = super().behind_door
        return self._best(lambda: roll(from_room), lambda it: it in ("dead end", "stairs"))

    def onward(self) -> str:
        return self._best(super().onward, lambda it: it in ("dead end", "stairs"))

    def _best(self, roll: Callable[[], T], fault: Callable[[T], int]) -> T:
        log = self._roller.log
        start, tried = len(log), []
        for _ in range(_REROLLS):
            result = roll()
            tried.append((fault(result), result, log[start:]))
            del log[start:]
            if not tried[-1][0]:
                break
        _, result, log[start:] = min(tried, key=lambda it: it[0])
        return result


class Steering:
    def __init__(self, delve: Delve, plan: StoryPlan, roller: Roller) -> None:
        self._dungeon, self._sheet = delve.dungeon, delve.sheet
        self._plan, self._roller = plan, roller
        self._hosts: dict[int, int] = {}
        """For each open end, the room that it leads from."""

    def finish(self) -> bool:
        """False if a room of the plan could not be had."""
        dungeon, sheet, roller = self._dungeon, self._sheet, self._roller
        roller.remark("the story has a plan: results that do not serve it are rolled again, and not logged")
        first_room(sheet, _SteeredRolls(dungeon, roller, self._plan.rooms[0]))
        self._hosts = dict.fromkeys(dungeon.ends, 0)
        if not all(map(self._add, range(1, len(self._plan.rooms)))):
            return False
        rolls = Rolls(dungeon, roller)
        self._close(rolls)
        rub_out_blind_corridors(sheet, rolls)
        if not count_loops(sheet):
            self._add_loop(rolls)
        ensure_loop(sheet, rolls)
        if dungeon.way_on:
            add_way_on(sheet, rolls)
        dungeon.finished = True
        return True

    def _add(self, number: int) -> bool:
        dungeon, log, room = self._dungeon, self._roller.log, self._plan.rooms[number]
        saved, logged = {name: _copied(value) for name, value in dungeon}, len(log)
        assert room.host is not None
        for attempt in range(_TRIES):
            end = self._end_of(room.host, may_cut=attempt >= _TRIES_AT_OWN_DOORS)
            if end is None:
                return False
            is_dug = self._dig(end, room, is_choosy=attempt < _TRIES - _TRIES_AT_OWN_DOORS)
            if is_dug and (attempt >= _TRIES_FOR_WORKS or self._reach_of_works(number) <= 2 + attempt):
                for id_, new in dungeon.ends.items():
                    is_its_own = self._sheet.is_room(new.cell)
                    self._hosts.setdefault(id_, self._sheet.owner[new.cell] if is_its_own else room.host)
                return True
            for name, value in saved.items():
                setattr(dungeon, name, _copied(value))
            del log[logged:]
            self._sheet.reindex()
        return False

    def _reach_of_works(self, number: int) -> int:
        rects = [room.rect for room in self._dungeon.rooms]
        return max(
            (distance(rects[a], rects[b]) for a, b in self._plan.works if max(a, b) == number), default=0
        )

    def _end_of(self, host: int, may_cut: bool) -> End | None:
        sheet, stream = self._sheet, self._roller.stream
        own = [end for id_, end in self._dungeon.ends.items() if self._hosts.get(id_) == host]
        if own and not may_cut:
            return stream.pick(own)
        spots = [it for it in wall_spots(sheet, host) if sheet.is_unclaimed(End(0, *it, "door").beyond)]
        if not spots:
            return stream.pick(own) if own else None
        self._roller.remark("no door leads where the story needs one: another is cut")
        return sheet.add_end(*stream.pick(spots), "door")

    def _dig(self, end: End, room: Planned, is_choosy: bool) -> bool:
        """Follow an end to the next room. Whether that is one for the plan, with no other way into it."""
        dungeon, sheet = self._dungeon, self._sheet
        rolls = _SteeredRolls(dungeon, self._roller, room)
        rooms, squares = len(dungeon.rooms), len(dungeon.passages)
        longest = _LONGEST_CORRIDOR * (1 if is_choosy else 2)
        while True:
            newest = dungeon.last_id
            Tunneller(sheet, rolls).explore(sheet.take_end(end.id))
            is_tree = len(dungeon.ways) == len(dungeon.rooms) + len(dungeon.passages) - 1
            if (
                not is_tree
                or dungeon.flights
                or dungeon.dead_ends
                or len(dungeon.passages) > squares + longest
            ):
                return False
            if len(dungeon.rooms) > rooms:
                _, top, width, length = dungeon.rooms[-1].rect
                is_behind = top + length <= _PAST_THE_WAY_IN
                return (room.misfit(width, length) <= 1 and is_behind) or not is_choosy
            if not (onward := [it for it in dungeon.ends.values() if it.id > newest]):
                return False
            end = rolls.stream.pick(onward)

    def _close(self, rolls: Rolls) -> None:
        """Open ends join a room where the plan allows. If none does, one may as a secret door."""
        sheet, joined = self._sheet, set[frozenset[int]]()
        for kind in ("plain", "secret"):
            for end in list(self._dungeon.ends.values()):
                host = self._hosts[end.id]
                run = trace(sheet, end.cell, end.heading, _LONGEST_LOOP)
                if not (run and run.meets and sheet.is_room(run.meets)) or (kind == "secret" and joined):
                    continue
                pair = host, sheet.owner[run.meets]
                if self._plan.loop(*pair) == kind and frozenset(pair) not in joined:
                    joined.add(frozenset(pair))
                    sheet.take_end(end.id)
                    hidden = ", and is hidden" * (kind == "secret")
                    rolls.remark(
                        f"the level has its rooms: an open {end.kind} {joining(sheet, run.meets)}{hidden}"
                    )
                    draw(sheet, run, "door" if end.kind == "door" else "open")
                    self._dungeon.ways[-1] = self._dungeon.ways[-1]._replace(secret=kind == "secret")
        for end in list(self._dungeon.ends.values()):
            sheet.take_end(end.id)
            fate = "is walled up" if end.kind == "door" else "stops"
            rolls.remark(f"the level has its rooms: an open {end.kind} {fate}")
        sheet.reindex()

    def _add_loop(self, rolls: Rolls) -> None:
        """The shortest straight way that the plan allows, and a plain one if there is any."""
        sheet, plan, options = self._sheet, self._plan, []
        for room in range(len(plan.rooms)):
            for cell, heading in wall_spots(sheet, room):
                run = trace(sheet, cell, heading, _LONGEST_LOOP)
                other = sheet.owner[run.meets] if run and run.meets and sheet.is_room(run.meets) else room
                if run and (kind := plan.loop(room, other)):
                    options.append((kind == "secret", len(run.squares), run))
        if options:
            is_secret, _, run = min(options)
            rolls.remark("the map has no loop: two rooms are joined" + " by a secret door" * is_secret)
            draw(sheet, run, "door", is_secret)


def _copied(value: T) -> T:
    return value.copy() if isinstance(value, list | dict) else value  # type: ignore[return-value]
