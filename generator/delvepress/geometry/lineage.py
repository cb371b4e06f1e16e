"""Which rooms a plan's wishes are reached through, and so which to dig first and which way they should lean."""

from collections import Counter
from collections.abc import Iterator, Mapping

from delvepress.adventure.places import Rect, Room
from delvepress.geometry import grid
from delvepress.geometry.wishes import RoomWish

_PULL_OF_A_PARTNER, _PULL_ON_THE_WAY = 14, 7
"""The cost of each square between a room and one that it should be near, or that a room beyond it should."""


class Lineage:
    """By each wish's first parent. `spine` is the way from the entrance to the lair."""

    def __init__(self, wishes: list[RoomWish]) -> None:
        self._wishes = {wish.id: wish for wish in wishes}
        self._lines: dict[str, list[str]] = {}
        for wish in wishes:
            before = self._lines.get(wish.parents[0], []) if wish.parents else []
            self._lines[wish.id] = [*before, wish.id]
        self.spine = next((self._lines[wish.id] for wish in wishes if wish.is_lair), [wishes[0].id])
        self.branches = Counter(parent for wish in wishes for parent in wish.parents[:1])
        self.pairs = [(wish.id, other) for wish in wishes for other in wish.near]

    def in_turn(self, spine_first: bool) -> list[RoomWish]:
        """The spine and the rooms that have partners take their ground first, and dead ends have what is left."""
        paired = [id_ for pair in self.pairs for end in pair for id_ in self._lines[end]]
        first = list(dict.fromkeys([*self.spine, *paired]))
        if not spine_first:
            # A partner stands before the spine goes on past it, so that the spine can bend towards it.
            first.sort(key=lambda id_: (self.steps_along_spine(id_), id_ not in self.spine))
        beyond = Counter(id_ for line in self._lines.values() for id_ in line)
        rest = sorted(self._wishes, key=lambda id_: -beyond[id_])
        return [self._wishes[id_] for id_ in dict.fromkeys([*first, *rest])]

    def pulls(self, room_id: str, standing: Mapping[str, Room]) -> Iterator[tuple[Rect, int]]:
        """The rooms that it should be dug towards, and how strongly."""
        for pair in self.pairs:
            for end, partner in (pair, pair[::-1]):
                if room_id in self._lines[end] and room_id not in self._lines[partner]:
                    towards = [id_ for id_ in self._lines[partner] if id_ in standing][-1]
                    if towards == partner or towards not in self._lines[end]:
                        is_direct = (room_id, towards) == (end, partner)
                        yield (
                            grid.rect_of(standing[towards]),
                            _PULL_OF_A_PARTNER if is_direct else _PULL_ON_THE_WAY,
                        )

    def between(self, one: str, other: str) -> list[str]:
        """The rooms that a link from the nearer of these would let one miss on the way to the further."""
        near, far = sorted((self._lines[one], self._lines[other]), key=len)
        return [id_ for id_ in far[:-1] if id_ not in near]

    def steps_along_spine(self, room_id: str) -> int:
        return sum(id_ in self.spine for id_ in self._lines[room_id])
