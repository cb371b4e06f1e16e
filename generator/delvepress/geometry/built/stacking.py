"""What rooms ask of each other's places: a stair needs one above the other, and so does a hoist or a chute."""

from collections.abc import Mapping

from delvepress.adventure.places import Rect
from delvepress.geometry import grid
from delvepress.geometry.built.shell import BROKEN, OFF_THE_PLAN, Brief, is_meant_for
from delvepress.geometry.built.wiring import Walls
from delvepress.geometry.wishes import RoomWish

_LATER_PARENT, _LATER_HOST, _NOT_A_HOST, _TIGHT_STAIR = 3, 25, 60, 10
_APART, _EACH_SQUARE_APART, _FAR_APART = 35, 7, 100


class Stacking:
    """Stairs, and the works that join two rooms."""

    def __init__(self, brief: Brief, walls: Walls) -> None:
        self._walls, wishes = walls, {wish.id: wish for wish in brief.wishes}
        self._levels = {wish.id: wish.level for wish in brief.wishes}
        climbs = [
            wish
            for wish in brief.wishes
            if wish.parents and all(self._levels[parent] != wish.level for parent in wish.parents)
        ]
        works = [(wish, wishes[other]) for wish in brief.wishes for other in wish.near]
        self._climbs = {
            level: [it for it in climbs if level in map(self._levels.get, (it.id, *it.parents))]
            for level in brief.levels
        }
        self._works = {
            level: [ends for ends in works if level in (ends[0].level, ends[1].level)]
            for level in brief.levels
        }
        self._outdoors = {end.id for ends in works for end in ends if is_meant_for("outdoor", end)}
        self.tied = {name for wish in climbs for name in (wish.id, *(wish.hosts or wish.parents))}
        """The rooms whose places matter to others."""
        self.tied |= {end.id for ends in works for end in ends}

    def cost(self, level: int, rects: Mapping[str, Rect]) -> float:
        """Of those that have an end on this level. A room that is not in `rects` may be anywhere on its floor."""
        shell = self._walls.shell

        def places(room_id: str) -> list[Rect]:
            rect = rects.get(room_id) or shell.pinned.get(room_id)
            return [rect] if rect else shell.floors[self._levels[room_id]]

        cost = 0
        for wish in self._climbs[level]:
            costs = [
                _second_choice(wish, rank) + _TIGHT_STAIR * (len(common) < 3)
                for rank, parent in enumerate(wish.parents)
                for foot in places(parent)
                for head in places(wish.id)
                if (common := self._walls.stacked(foot, head))
            ]
            cost += min(costs, default=BROKEN)
        for one, other in self._works[level]:
            # A line or a drain can run down an outer wall.
            may_adjoin = one.level == other.level or not self._outdoors.isdisjoint((one.id, other.id))
            cost += min(work_cost(a, b, may_adjoin) for a in places(one.id) for b in places(other.id))
        return cost


def work_cost(one: Rect, other: Rect, may_adjoin: bool) -> int:
    """Nothing, if its rooms lie one above the other or, where that will do, wall to wall."""
    apart = grid.distance(one, other)
    return 0 if apart <= may_adjoin else min(_APART + _EACH_SQUARE_APART * apart, _FAR_APART)


def _second_choice(wish: RoomWish, rank: int) -> int:
    if not wish.hosts:
        return _LATER_PARENT * rank
    stray = OFF_THE_PLAN if wish.is_planned else _NOT_A_HOST
    return _LATER_HOST * rank + stray * (wish.parents[rank] not in wish.hosts)
