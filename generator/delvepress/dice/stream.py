"""Random streams derived from a seed and a stable name."""

import hashlib
import random
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """Every draw goes through `Random.random`, the one method that Python keeps the same across versions."""

    def __init__(self, seed: str | int, *name: str | int) -> None:
        self._key = (str(seed), *map(str, name))
        digest = hashlib.sha256("\0".join(self._key).encode(errors="replace")).digest()
        self._random = random.Random(int.from_bytes(digest)).random

    def fork(self, *name: str | int) -> "Stream":
        """An independent stream, the same however much of this one has been used."""
        return Stream(*self._key, *name)

    def between(self, low: int, high: int) -> int:
        return low + int(self._random() * (high - low + 1))

    def die(self, sides: int) -> int:
        return self.between(1, sides)

    def chance(self, times: int, out_of: int) -> bool:
        return self.die(out_of) <= times

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def weighted(self, options: Sequence[T], weights: Iterable[int]) -> T:
        totals = list(accumulate(weights))
        return options[bisect_right(totals, self.between(0, totals[-1] - 1))]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        items = list(options)
        for last in range(len(items) - 1, 0, -1):
            other = self.between(0, last)
            items[last], items[other] = items[other], items[last]
        return items
