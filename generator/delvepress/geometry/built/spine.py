"""One deck of a starship, planned before its hull: rooms on either hand of a thoroughfare in each section."""

import math
from dataclasses import dataclass
from itertools import accumulate, combinations, pairwise

from delvepress.adventure.places import Rect
from delvepress.geometry.built.shell import AREAS, BROKEN, OFF_THE_PLAN, Brief, centred, is_meant_for, odd
from delvepress.geometry.built.stacking import work_cost
from delvepress.geometry.wishes import RoomWish
from delvepress.source.vocabulary import ON_THE_HULL

_Section = list[list[RoomWish]]
"""Its port side, middle and starboard side, each from fore to aft."""
_RETURN_APART, _SECOND_CHOICE, _STRANGER, _THROUGH_A_ROOM, _THROUGH_A_DEAD_END = 70, 8, 14, 12, 50
_WRONG_SIZE, _STRETCHED = 28, 12
_CABLES_RUN_FAR = 3
"""The ends of a work matter so many times less than in a house."""
_TRIES_FOR_A_ROOM, _MOST_ROUNDS = 60, 3
_MOST_IN_A_SECTION = 7


@dataclass
class Deck:
    sections: list[Rect]
    rooms: dict[str, Rect]
    cost: float = 0


def plan_deck(brief: Brief) -> Deck | None:
    """None if there is no thoroughfare to plan it round, or some room cannot be put beside a parent."""
    rooms = brief.wishes
    if brief.levels[1:] or len(rooms) < 6 or not any(map(_is_thoroughfare, rooms)):
        return None
    planner = _Planner(brief)
    for _ in range(_MOST_ROUNDS):
        if (deck := planner.search()).cost < BROKEN:
            return deck
    return None


class _Planner:
    def __init__(self, brief: Brief) -> None:
        self._rooms, self._stream = brief.wishes, brief.stream
        self._by_id = {room.id: room for room in self._rooms}
        self._leaning = {
            room.id: is_meant_for("aft", room) - is_meant_for("fore", room) for room in self._rooms
        }
        ways = [room for room in self._rooms[:-1] if not room.is_dead_end]
        self._loops = [(one.id, other.id) for one, other in combinations(ways, 2) if one.zone == other.zone]
        self._nose, self._stern = self._at_end("fore", -1), self._at_end("aft", 1)

    def _at_end(self, tag: str, leaning: int) -> RoomWish | None:
        """The room that has that end of the hull to itself."""
        rooms = [room for room in self._rooms[:0:-1] if self._leaning[room.id] == leaning]
        return max(rooms, key=lambda room: (tag in room.tags, AREAS[room.size]), default=None)

    def search(self) -> Deck:
        draft = self._first_draft()
        best = deck = self._judged(draft)
        tries = _TRIES_FOR_A_ROOM * len(self._rooms)
        for left in range(tries, 0, -1):
            if changed := self._changed(draft):
                found = self._judged(changed)
                if found.cost <= deck.cost + self._stream.die(14) * left / tries:
                    draft, deck = changed, found
                    best = deck if deck.cost < best.cost else best
        return best

    def _first_draft(self) -> list[_Section]:
        """A section for each zone. They run towards the bow, unless the last room is aft."""
        zones: dict[str, list[RoomWish]] = {}
        for room in self._rooms:
            if room is not self._nose and room is not self._stern:
                zones.setdefault(room.zone, []).append(room)
        draft = []
        for rooms in zones.values():
            count = math.ceil(len(rooms) / _MOST_IN_A_SECTION)
            for start, end in pairwise(len(rooms) * n // count for n in range(count + 1)):
                middle = max(rooms[start:end], key=self._traffic)
                sides: _Section = [[], []]
                for room in self._stream.shuffled([it for it in rooms[start:end] if it is not middle]):
                    min(sides, key=_area).append(room)
                draft.append([sides[0], [middle], sides[1]])
        return draft if self._rooms[-1] is self._stern else draft[::-1]

    def _traffic(self, room: RoomWish) -> tuple[bool, bool, int]:
        served = sum(room.id in other.parents[:1] for other in self._rooms)
        return _is_thoroughfare(room), room is not self._rooms[0], served

    def _changed(self, draft: list[_Section]) -> list[_Section] | None:
        """Swap two rooms, or move one."""
        copy = [[list(column) for column in section] for section in draft]
        columns, stream = [column for section in copy for column in section], self._stream
        one, other = stream.pick([column for column in columns if column]), stream.pick(columns)
        seat = stream.die(len(one)) - 1
        if other and stream.chance(1, 2):
            other_seat = stream.die(len(other)) - 1
            one[seat], other[other_seat] = other[other_seat], one[seat]
        else:
            room = one.pop(seat)
            other.insert(stream.between(0, len(other)), room)
        return copy if all(section[1] for section in copy) else None

    def _judged(self, draft: list[_Section]) -> Deck:
        deck = Deck([], {})
        if self._nose:
            beam = 5 if AREAS[self._nose.size] < 24 else 7
            _add_whole(deck, self._nose, beam, max(4, round(AREAS[self._nose.size] / beam) + 1))
        for section in draft:
            _add_section(deck, section)
        if self._stern:
            beam = odd(math.sqrt(AREAS[self._stern.size] * 2), 7)
            _add_whole(deck, self._stern, beam, max(3, round(AREAS[self._stern.size] / beam)))
        length = _length(deck)
        hull = {y: -x for x, top, _, depth in deck.sections for y in range(top, top + depth)}
        hosts = {room.id: _host(room, deck.rooms) for room in self._rooms}
        # With no wall for a second door anywhere, the deck's one loop would have to be a crawl.
        deck.cost += 30 * all(
            hosts[other] == one or not _share_a_wall(deck.rooms[one], deck.rooms[other])
            for one, other in self._loops
        )
        for room in self._rooms:
            x, y, width, depth = rect = deck.rooms[room.id]
            deck.cost += _misshapen(room, rect) + self._estranged(room, hosts[room.id], deck.rooms)
            if leaning := self._leaning[room.id]:
                along = (y + depth / 2) / length
                deck.cost += 40 * (1 - along if leaning > 0 else along) * (0 < y < length - depth)
            if room.way_out or not ON_THE_HULL.isdisjoint(room.tags):
                is_outboard = depth >= 3 and (x == -hull[y] or x + width - 1 == hull[y])
                deck.cost += 0 if is_outboard else BROKEN if room is self._rooms[0] else 80
        return deck

    def _estranged(self, room: RoomWish, host: str | None, rects: dict[str, Rect]) -> int:
        """The cost of what it would open off."""
        rect = rects[room.id]
        cost = _RETURN_APART * sum(not _share_a_wall(rect, rects[other]) for other in room.also)
        cost += sum(work_cost(rect, rects[other], may_adjoin=True) for other in room.near) // _CABLES_RUN_FAR
        if host is None:
            return cost + BROKEN * bool(room.parents)
        through = self._by_id[host]
        if host in room.hosts:
            return cost + _SECOND_CHOICE * (host != room.hosts[0])
        cost += bool(room.hosts) * (OFF_THE_PLAN if room.is_planned else _STRANGER)
        return (
            cost
            + _THROUGH_A_ROOM * (not _is_thoroughfare(through))
            + _THROUGH_A_DEAD_END * through.is_dead_end
        )


def _host(room: RoomWish, rects: dict[str, Rect]) -> str | None:
    return next((parent for parent in room.parents if _share_a_wall(rects[room.id], rects[parent])), None)


def _is_thoroughfare(room: RoomWish) -> bool:
    return room.purpose in ("passage", "hub") and not room.is_dead_end


def _area(rooms: list[RoomWish]) -> int:
    return sum(AREAS[room.size] for room in rooms)


def _length(deck: Deck) -> int:
    return sum(section[3] for section in deck.sections)


def _add_whole(deck: Deck, room: RoomWish, beam: int, depth: int) -> None:
    deck.sections.append(centred(beam, _length(deck), depth))
    deck.rooms[room.id] = deck.sections[-1]


def _add_section(deck: Deck, section: _Section) -> None:
    """It is as large as its rooms need, and its middle column lies over the keel."""
    port, _, starboard = areas = [_area(column) for column in section]
    area, top = sum(areas), _length(deck)
    has_a_hold = any(AREAS[room.size] >= AREAS["large"] for room in (*section[0], *section[2]))
    beam = min(odd(math.sqrt(area * 1.15), 9 if port and starboard and has_a_hold else 7), 15)
    depth, half = max(round(area / beam), 3, 2 * max(map(len, section))), beam // 2
    left, right = (min(max(round(beam * side / area), 2), half) if side else 0 for side in (port, starboard))
    if left + right > beam - 2:
        left, right = (left - 1, right) if port < starboard else (left, right - 1)
    deck.sections.append(centred(beam, top, depth))
    walls = pairwise((-half, left - half, half + 1 - right, half + 1))
    for column, whole, (west, east) in zip(section, areas, walls, strict=True):
        y = 0
        for n, filled in enumerate(accumulate(AREAS[room.size] for room in column)):
            end = min(max(round(depth * filled / whole), y + 2), depth - 2 * (len(column) - 1 - n))
            deck.rooms[column[n].id] = (west, top + y, east - west, end - y)
            y = end


def _misshapen(room: RoomWish, rect: Rect) -> float:
    _, _, width, depth = rect
    stretch = max(width, depth) / min(width, depth)
    cost = _WRONG_SIZE * math.log(width * depth / AREAS[room.size]) ** 2
    may_be_long = room.long or (room.purpose == "passage" and not room.is_dead_end)
    cost += _STRETCHED * max(stretch - (6 if may_be_long else 1.7), 0)
    return cost + (30 * room.long + 6 * may_be_long) * max(2 - stretch, 0)


def _share_a_wall(one: Rect, other: Rect) -> bool:
    """Between sections it takes two squares, since the hull may cut a corner off one."""
    across = min(one[0] + one[2], other[0] + other[2]) - max(one[0], other[0])
    down = min(one[1] + one[3], other[1] + other[3]) - max(one[1], other[1])
    is_on_keel = max(one[0], other[0]) == 0
    return (across == 0 and down > 0) or (down == 0 and across > 1 - is_on_keel)
