"""Rolling on the tables, with every roll logged."""

from typing import Literal

from delvepress.dice.roller import Roller
from delvepress.dice.table import Row
from delvepress.systems.d12.dungeon import Dungeon
from delvepress.systems.d12.grid import CARDINALS, turned
from delvepress.systems.d12.tables import COMPASS, FEET, RELATIVE

TRIES = 4
"""A result that does not fit is rolled again three times."""
_DROUGHT = 40


class Rolls:
    def __init__(self, dungeon: Dungeon, roller: Roller) -> None:
        self._dungeon = dungeon
        self._roller = roller
        self.stream = roller.stream
        self.remark = roller.remark

    def squares(self, of: str) -> int:
        return int(self._roll("A", "A", of).split()[0]) // FEET

    def sides(self) -> tuple[int, int]:
        return self.squares("room length"), self.squares("room width")

    def exits(self, first: bool) -> int:
        result = self._roll("B", "B", "further exits", modifier=int(first))
        return 0 if result == "none" else int(result)

    def wall(self, facing: int) -> int:
        """The heading of an exit from a room that was entered facing that way."""
        total, row = self._dungeon.tables["B.1"].roll(self._roller)
        side = COMPASS.index(row.text)
        relative = self._dungeon.relative
        self._roller.record("B.1", total, RELATIVE[side] if relative else row.text)
        return turned(facing, 90 * side) if relative else CARDINALS[side]

    def behind_door(self, from_room: bool) -> str:
        if self._overdue():
            return "room"
        name, note = ("C.room", "from a room") if from_room else ("C.corridor", "from a corridor")
        # A replaced table may send the roll round and round.
        for again in range(TRIES):
            result = self._roll(name, "C", note, modifier=-1 if again else 0)
            if result == "roll again":
                result = self._roll("C.again", "C", "second roll")
            if result != "C at -1":
                return result
        self.remark("table C keeps asking for another roll: a dead end")
        return "dead end"

    def onward(self) -> str:
        if self._overdue():
            return "door"
        result = self._roll("D", "D")
        return self._roll("D.again", "D", "second roll") if result == "roll again" else result

    def angle(self) -> int:
        return int(self._roll("E", "E").split()[0]) if self._dungeon.angles else 90

    def climb(self, table: str) -> Literal["up", "down"]:
        """Logged under the table that gave the stairs."""
        return "up" if self._roll("stairs", table, "which way the stairs go") == "up" else "down"

    def secret_door(self, backed: bool) -> bool:
        note = "dead end with something behind it" if backed else "dead end"
        return self._roll("secret.backed" if backed else "secret", "ruling", note) == "secret door"

    def search(self) -> bool:
        return self._roll("search", "ruling", "search") == "success"

    def _overdue(self) -> bool:
        """Replaced tables might dig corridors for ever, so a long run without a room is cut short."""
        self._dungeon.drought += 1
        if self._dungeon.drought == _DROUGHT + 1:
            self.remark(f"{_DROUGHT} results without a room: corridors end in doors, and doors in rooms")
        return self._dungeon.drought > _DROUGHT

    def _roll(self, name: str, logged_as: str, note: str = "", modifier: int = 0) -> str:
        total, row = self._throw(name, note)
        if modifier:
            row = self._dungeon.tables[name].nearest(total + modifier)
        self._roller.record(logged_as, total, row.text, modifier, note)
        return row.text

    def _throw(self, name: str, _note: str) -> tuple[int, Row]:
        return self._dungeon.tables[name].roll(self._roller)
