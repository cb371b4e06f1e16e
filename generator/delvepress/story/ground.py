"""What the map's shape says about where a beat belongs, so that those who live there could.

Visitors camp off the main way, short of the occupants' watch. The watch stands across that way, and the
occupants keep together behind it.
"""

from delvepress.adventure.approaches import Approaches
from delvepress.adventure.graph import Graph
from delvepress.source.entries import Lock
from delvepress.source.vocabulary import BESIDE, THRESHOLD, WAY
from delvepress.stock.contents import Stock
from delvepress.story.cast import Beat
from delvepress.story.works import changed_rooms

_NEAR_THE_WAY_IN = 0.55
_NEAR = 0.35
_SHUT_IN = 70
"""Nobody lives behind a lock whose key is kept elsewhere, or in with the captives."""


class Ground:
    def __init__(self, graph: Graph, stock: Stock, lair: str | None, lock: Lock | None) -> None:
        self._graph, self._stock, self._lair = graph, stock, lair
        self.approaches = Approaches(graph, lair)
        self.highway = self.approaches.way_to(lair) if lair else []
        self._before_lair = graph.short_of(lair)
        self._locked = {id_ for id_, contents in stock.items() if lock and contents.rank_in(lock.to) == 0}
        self._changed = changed_rooms(stock)
        self._retreats: dict[str, str] = {}
        """The rooms by which a visiting faction comes and goes, and whose they are."""
        self._borders: dict[str, set[str]] = {}
        """The factions that hold a room next to each."""
        self._watches: dict[str, str] = {}
        self._camps: set[str] = set()
        self.beaten: set[str] = set()
        """The rooms that the occupants walk through every day."""
        self.threshold = self.highway[-2] if len(self.highway) > 1 else None
        for room_id in self.highway[1:-1] or self.highway[:1]:
            stock[room_id].bearings |= {WAY, THRESHOLD} if room_id == self.threshold else {WAY}
        self._neighbours = {id_: set(graph.neighbours(id_)) for id_ in stock}
        for room_id, before in self.approaches.before.items():
            self._neighbours[room_id].add(before)
            self._neighbours[before].add(room_id)
        for room_id in stock:
            self.tell_neighbours(room_id)

    def tell_neighbours(self, room_id: str) -> None:
        """So that an `at` can ask for a room beside this one."""
        bearings = {f"{BESIDE} {name}" for name in self._stock[room_id].own_names}
        for neighbour in self._neighbours[room_id]:
            self._stock[neighbour].bearings |= bearings

    def merit(self, beat: Beat, room_id: str) -> int:
        is_on_highway = room_id in self.highway
        # What lay past the lair would be met too late to matter.
        merit = 20 * (room_id in self._before_lair) + 8 * beat.is_on_the_way * is_on_highway
        if not beat.group:
            return merit - 10 * (beat.is_on_the_way and bool(self._stock[room_id].held_by))
        neighbours, way = self._borders.get(room_id, set()), self.approaches.way_to(room_id)[:-1]
        merit += (
            6 * (room_id in self._changed and not beat.is_base)
            + 2 * (beat.group in neighbours)
            - 3 * bool(neighbours - {beat.group})
            - _SHUT_IN * (room_id in self._locked and beat.need not in ("store", "captives"))
            - 24 * (self._retreats.get(room_id, beat.group) != beat.group)
            - 16 * any(self._stock[id_].held_by != beat.group for id_ in self._camps.intersection(way))
        )
        is_passed_through = room_id in self.approaches.passed_through
        if beat.is_base:
            return merit - 12 * is_on_highway - 6 * is_passed_through - 2 * len(way) * (beat.depth < _NEAR)
        if beat.need == "watch":
            return merit + (10 + 6 * self._bars_the_way(room_id) if is_on_highway else 0)
        is_guarded = self._watches.get(beat.group) in way
        if beat.need == "captives":
            merit -= _SHUT_IN * bool(self._stock[room_id].held_by)
            return merit + 16 * is_guarded - 12 * is_passed_through - 12 * is_on_highway
        return merit + 12 * is_guarded - (4 * is_passed_through + 3 * is_on_highway) * (beat.need != "eat")

    def take(self, beat: Beat, room_id: str) -> None:
        self.tell_neighbours(room_id)
        for neighbour in self._graph.neighbours(room_id) if beat.group else ():
            self._borders.setdefault(neighbour, set()).add(beat.group)
        if beat.is_base:
            self._camps.add(room_id)
            way = self.approaches.way_to(room_id) if beat.depth < _NEAR_THE_WAY_IN else []
            self._retreats = dict.fromkeys(way, beat.group) | self._retreats
        elif beat.group:
            self.beaten.update(self.approaches.way_to(room_id), self.highway)
        if beat.need == "watch":
            self._watches[beat.group] = room_id

    def is_behind_the_watch(self, room_id: str) -> bool:
        return not self._watches or not set(self._watches.values()).isdisjoint(
            self.approaches.way_to(room_id)
        )

    def is_by_the_beaten_way(self, room_id: str) -> bool:
        return room_id in self.beaten or self.approaches.before.get(room_id) in self.beaten

    def _bars_the_way(self, room_id: str) -> bool:
        return room_id in self.highway[:4] and self._lair not in self._graph.short_of(room_id)
