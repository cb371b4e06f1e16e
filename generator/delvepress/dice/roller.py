"""The dice that the rules roll: real ones first if the user gave any, and every roll logged."""

import re
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

from delvepress.dice.log import LogEntry
from delvepress.dice.stream import Stream
from delvepress.problems import UsageError


class Script:
    """Dice and cards from a real table, used up in order."""

    def __init__(self, rolls: str | Iterable[int | str] = ()) -> None:
        tokens = re.split(r"[,\s]+", rolls) if isinstance(rolls, str) else map(str, rolls)
        self._tokens = deque(token for token in tokens if token)
        self.used = 0

    def __len__(self) -> int:
        return len(self._tokens)

    def take(self) -> str | None:
        if not self._tokens:
            return None
        self.used += 1
        return self._tokens.popleft()

    def refuse(self, token: str, wanted: str) -> UsageError:
        return UsageError(f"roll number {self.used} is “{token}”, but the rules need {wanted} there")


@dataclass
class Roller:
    """`stream` is for what the script never feeds: word pairs, placement and other choices of ours."""

    stream: Stream
    script: Script = field(default_factory=Script)
    log: list[LogEntry] = field(default_factory=list)

    def die(self, sides: int) -> int:
        token = self.script.take()
        if token is None:
            return self.stream.die(sides)
        if (token, sides) in (("00", 100), ("0", 10)):
            return sides
        if not re.fullmatch(r"[0-9]{1,9}", token) or not 1 <= int(token) <= sides:
            raise self.script.refuse(token, f"a d{sides} (1 to {sides})")
        return int(token)

    def record(
        self, table: str, roll: int | str | None, result: str, modifier: int = 0, note: str = ""
    ) -> None:
        self.log.append(LogEntry(table=table, roll=roll, modifier=modifier, result=result, note=note))

    def remark(self, result: str) -> None:
        """Log a ruling that was applied with no roll."""
        self.record("ruling", None, result)
