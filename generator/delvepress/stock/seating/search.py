"""Finds a cheap way to seat guests in rooms. It knows only tables of costs, by number."""

from dataclasses import dataclass

from delvepress.dice.stream import Stream

Table = list[list[int]]
_FIRST_SLACK = 9
"""How much worse a move may make things at the start. It falls to nothing."""


@dataclass
class Problem:
    alone: Table
    """By room and guest."""
    pairs: list[list[tuple[int, Table]]]
    """For each room, the others that matter to it, and the cost by its own guest and theirs."""
    on_the_way: list[int]
    """By guest: the cost of lying on the way to the host."""
    ways: list[list[int]]
    """For each room, those on the way to it."""
    host: int | None
    free: list[int]
    """The rooms whose guests may change."""

    def way_in(self, seats: list[int]) -> list[int]:
        at = seats.index(self.host) if self.host is not None else len(seats)
        return self.ways[at] if at < len(self.ways) else []

    def cost(self, seats: list[int]) -> int:
        rooms = range(len(self.alone))
        pairs = sum(table[seats[it]][seats[other]] for it in rooms for other, table in self.pairs[it])
        way = sum(self.on_the_way[seats[it]] for it in self.way_in(seats))
        return sum(self.alone[it][seats[it]] for it in rooms) + pairs // 2 + way


def improve(problem: Problem, start: list[int], sweeps: int, stream: Stream) -> list[int]:
    """Threshold accepting. `start` gives each room's guest, and after the last room those left standing."""
    rooms, seats = len(problem.alone), list(start)
    places = [*problem.free, *range(rooms, len(seats))]
    moves = stream.shuffled((one, other) for one in problem.free for other in places if one < other)
    alone, pairs, on_the_way, host = problem.alone, problem.pairs, problem.on_the_way, problem.host
    way = set(problem.way_in(seats))

    def cost_of(room: int, partner: int) -> int:
        """What the two share is counted with the first."""
        guest = seats[room]
        cost = alone[room][guest] + (on_the_way[guest] if room in way else 0)
        for other, table in pairs[room]:
            if other != partner:
                cost += table[guest][seats[other]]
        return cost

    def around(one: int, other: int) -> int:
        return cost_of(one, -1) + (cost_of(other, one) if other < rooms else 0)

    for sweep in range(sweeps):
        slack = _FIRST_SLACK * max(sweeps - 2 - sweep, 0) / sweeps
        for one, other in moves:
            first, second = seats[one], seats[other]
            dearer = alone[one][second] - alone[one][first]
            if other < rooms:
                dearer += alone[other][first] - alone[other][second]
            if dearer > 4 * _FIRST_SLACK:
                continue
            moves_host = host in (first, second)
            before = problem.cost(seats) if moves_host else around(one, other)
            seats[one], seats[other] = second, first
            if (problem.cost(seats) if moves_host else around(one, other)) - before >= slack:
                seats[one], seats[other] = first, second
            elif moves_host:
                way = set(problem.way_in(seats))
    return min(seats, start, key=problem.cost)
