"""Closing loops in a tree of rooms, while sparing some dead ends and bottlenecks."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from delvepress.adventure.places import Link, Room
from delvepress.dice.stream import Stream
from delvepress.geometry import grid, routes, shapes
from delvepress.geometry.board import Board

LOOPS_FROM = 8
"""A plan of this many rooms has a loop, if any two of a zone lie near enough."""
NEXT_DOOR = 4
"""Rooms lie side by side if a passage of so many squares would join them."""
_SIGHT = 6


def shortcuts(board: Board, room: Room, reach: int, least_steps: int = 3) -> list[tuple[int, Room]]:
    """Near rooms that are at least `least_steps` links away, each with a cost: long ways round come first."""
    steps = board.steps_from(room.id, _SIGHT)
    near = board.near(room, reach + 1)
    near += board.near(room, 0, room.level - 1) + board.near(room, 0, room.level + 1)
    costs = [
        (2 * (grid.distance(grid.rect_of(room), grid.rect_of(other)) or 3) - min(apart, 5) * 2, other)
        for other in near
        if (apart := steps.get(other.id, _SIGHT)) >= least_steps
    ]
    return sorted(costs, key=lambda option: option[0])


def tidy_way(
    board: Board,
    one: Room,
    other: Room,
    reach: int,
    bends: int = 1,
    start: grid.Port | None = None,
    end: grid.Port | None = None,
) -> Link | None:
    """Stairs, or a passage with few bends whose doors suit both rooms."""
    if one.level != other.level:
        return None if start or end else routes.staircase(board, one, other)
    link = routes.passage(board, one, other, reach, start, end)
    if link is None or len(link.path) > 2 + bends:
        return None
    doors = ((one, grid.Port.of(link.path)), (other, grid.Port.of(link.path[::-1])))
    fits = all(
        door in (start, end) or board.port_cost(room, door) < shapes.MISFIT // 2 for room, door in doors
    )
    return link if fits else None


@dataclass
class Loops:
    board: Board
    stream: Stream
    least_steps: int
    reach: int
    """The longest passage. At 0, inside an outline, only a door or a stair will do."""
    zones: Mapping[str, str]
    back_stairs: bool = True
    is_orderly: bool = False
    """A loop that nobody asked for is a short, straight passage, or there is none."""

    def close(self, tree: list[Link], ask: Callable[[str, str], bool]) -> list[Link]:
        """Those that `ask` allows; and in a larger plan, enough within single zones to make up a few."""
        board, stream = self.board, self.stream
        count, wings = len(board.rooms), _wings(board, tree, stream)
        made: list[Link] = []
        refused: list[tuple[Room, Room]] = []
        busy: Counter[str | int] = Counter()

        def keep(link: Link) -> None:
            link.secret = link.kind != "stairs" and bool(made) and stream.chance(1, 3)
            board.add_link(link)
            made.append(link)
            busy.update([link.from_, link.to])

        for one, other in near_pairs(board, self.reach, self.least_steps, stream):
            if len(made) >= (count + 1) // 4:
                break
            if wings.get(one.id) != wings.get(other.id) or busy[one.id] + busy[other.id] > 1:
                continue
            upper = min(one.level, other.level)
            if one.level != other.level and busy[upper] > len(board.floors[upper].rooms) // 20:
                continue
            if not (link := self._way(one, other)):
                continue
            if ask(one.id, other.id):
                keep(link)
                busy[upper] += one.level != other.level
            elif self.zones[one.id] == self.zones[other.id] and not self.is_orderly:
                refused.append((one, other))

        for one, other in refused:
            if len(made) < count // LOOPS_FROM and (link := self._way(one, other)):
                keep(link)
        if (
            count >= LOOPS_FROM
            and self.back_stairs
            and not made
            and (link := forced_loop(board, stream, wings, self.zones, self.reach > 0, self.is_orderly))
        ):
            keep(link)
        return made

    def last_resort(self) -> list[Link]:
        """One loop, for a larger plan whose dead ends have left it none."""
        board = self.board
        is_due = len(board.rooms) >= LOOPS_FROM and self.back_stairs and board.is_tree
        if not is_due:
            return []
        link = forced_loop(board, self.stream, None, self.zones, self.reach > 0, self.is_orderly)
        if link:
            # A room that nobody goes through can still have a hidden back way.
            link.secret = link.kind != "stairs"
            board.add_link(link)
        return [link] if link else []

    def _way(self, one: Room, other: Room) -> Link | None:
        close = other.id in self.board.steps_from(one.id, self.least_steps - 1)
        return (
            None
            if close or not (self.back_stairs or one.level == other.level)
            else tidy_way(self.board, one, other, self.reach)
        )


def forced_loop(
    board: Board,
    stream: Stream,
    wings: Mapping[str, str] | None = None,
    zones: Mapping[str, str] | None = None,
    may_dig: bool = True,
    is_orderly: bool = False,
) -> Link | None:
    """One loop within a zone, lowering standards until it is found. None is better than a long way round."""
    zone = (zones or {}).get
    standards = (NEXT_DOOR, 2, 1, wings), (NEXT_DOOR + 2, 2, 2, None)
    for reach, least_steps, bends, spared in ((NEXT_DOOR, 2, 0, None),) if is_orderly else standards:
        for one, other in near_pairs(board, reach * may_dig, least_steps, stream):
            if zone(one.id) != zone(other.id) or (spared and spared.get(one.id) != spared.get(other.id)):
                continue
            if link := tidy_way(board, one, other, reach * may_dig, bends):
                return link
    return None


def near_pairs(board: Board, reach: int, least_steps: int, stream: Stream) -> Iterator[tuple[Room, Room]]:
    pairs = [
        (cost + stream.die(3) + 8 * (_is_closet(one) or _is_closet(other)), one, other)
        for one in board.rooms.values()
        for cost, other in shortcuts(board, one, reach, least_steps)
        if one.id < other.id
    ]
    return ((one, other) for _, one, other in sorted(pairs, key=lambda pair: pair[0]))


def _is_closet(room: Room) -> bool:
    return min(grid.rect_of(room)[2:]) == 1


def _wings(board: Board, tree: list[Link], stream: Stream) -> dict[str, str]:
    """Branches that keep a single way in, so that one lock can close them: each room's, by its first room."""
    sizes = Counter(dict.fromkeys(board.rooms, 1))
    for link in reversed(tree):
        sizes[link.from_] += sizes[link.to]
    parents = {link.to: link.from_ for link in tree}
    largest = min(max(len(board.rooms) // 5, 1), 8)
    depths: Counter[str] = Counter()
    for link in tree:
        depths[link.to] = depths[link.from_] + 1
    deepest = max(board.rooms, key=depths.__getitem__)
    while deepest in parents and sizes[parents[deepest]] <= largest:
        deepest = parents[deepest]
    wings: dict[str, str] = {}
    for link in tree:
        if link.from_ in wings:
            wings[link.to] = wings[link.from_]
        elif link.to == deepest or (sizes[link.to] <= largest and stream.chance(1, 8)):
            wings[link.to] = link.to
    return wings
