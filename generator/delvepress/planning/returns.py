"""Return: a scene is linked to an earlier one as well, if the map can put the two side by side."""

from delvepress.adventure.exits import far_end
from delvepress.adventure.graph import Graph
from delvepress.adventure.model import Region
from delvepress.context import Context
from delvepress.geometry.extra import Extras
from delvepress.geometry.wishes import AskLoop, RoomWish
from delvepress.stock.contents import Stock


class Returns:
    """`wish` before the map is drawn, and `settle` after."""

    def __init__(self, context: Context, stock: Stock, is_possible: AskLoop) -> None:
        self._context, self._stock, self._is_possible = context, stock, is_possible
        self._stream, self._scenes = context.stream("returns"), list(stock)
        self._wished: list[tuple[str, str | None]] = []

    def wish(self, in_turn: list[RoomWish]) -> None:
        """Each picks among the earlier scenes that are not linked to it, keeping to its floor if it can."""
        wishes = {wish.id: wish for wish in in_turn}
        for room_id, contents in self._stock.items():
            for _ in range(contents.returns):
                other = self._pick(wishes, wishes[room_id])
                self._wished.append((room_id, other))
                if other:
                    first, second = sorted((room_id, other), key=list(wishes).index)
                    wishes[second].also.append(first)
                    wishes[second].parents[1:] = [it for it in wishes[second].parents[1:] if it != first]

    def settle(self, region: Region) -> None:
        """Where the scene that was picked lies too far off, any earlier one that is beside it will do."""
        if not self._wished:
            return
        links, extras = Graph(region).links, Extras(region) if region.map_kind.floor_plan else None
        for room_id, other in self._wished:
            if not any(far_end(link, room_id) == other for link in links[room_id]):
                link = extras and extras.add_door(room_id, self._stream, self._earlier(room_id))
                other = link.to if link else None
            number = self._scenes.index(room_id) + 1
            self._context.roller().remark(
                f"Scene {number} returns to scene {self._scenes.index(other) + 1}"
                if other
                else f"Scene {number} has no earlier scene beside it to return to"
            )

    def _earlier(self, room_id: str) -> list[str]:
        return [it for it in self._scenes[: self._scenes.index(room_id)] if self._is_possible(room_id, it)]

    def _pick(self, wishes: dict[str, RoomWish], wish: RoomWish) -> str | None:
        free = [
            other
            for other in self._earlier(wish.id)
            if other not in (*wish.parents[:1], *wish.also)
            and wish.id not in (*wishes[other].parents[:1], *wishes[other].also)
        ]
        free = [other for other in free if wishes[other].level == wish.level] or free
        free = [other for other in free if not wishes[other].is_dead_end] or free
        free = [other for other in free if wishes[other].zone == wish.zone] or free
        # A room that is near in the tree is likely to be near on the map.
        kin = {it for parent in wish.parents[:1] for it in (parent, *wishes[parent].parents[:1])}
        near = [it for it in free if {it, *wishes[it].parents[:1]} & kin]
        return self._stream.pick(near or free) if free else None
