"""Walking a region: what can be reached, and how far away it is."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from heapq import heappop, heappush
from itertools import count

from delvepress.adventure.exits import far_end, squares_along
from delvepress.adventure.model import Region
from delvepress.adventure.places import Link

Passable = Callable[[Link], bool]
Cost = Callable[[Link, str], int]


def any_way(_link: Link) -> bool:
    return True


def plain_way(link: Link) -> bool:
    return not link.secret


class Graph:
    """The links within one region, or within several that are walked as one."""

    def __init__(self, region: Region, *others: Region) -> None:
        regions = (region, *others)
        self.rooms = {room.id: room for each in regions for room in each.rooms}
        self.corridors = {corridor.id: corridor for each in regions for corridor in each.corridors}
        self.entrance = region.rooms[0].id
        self._plain: dict[str | None, dict[str, tuple[int, Link | None]]] = {}
        self.links: dict[str, list[Link]] = defaultdict(list)
        for link in (link for each in regions for link in each.links):
            if all(end in self.rooms or end in self.corridors for end in (link.from_, link.to)):
                self.links[link.from_].append(link)
                self.links[link.to].append(link)

    def rooms_entered(self, _link: Link, area: str) -> int:
        return int(area in self.rooms)

    def squares_walked(self, link: Link, area: str) -> int:
        if area in self.corridors:
            across = len(list(squares_along(self.corridors[area].path)))
        else:
            rect = self.rooms[area].rect
            across = (rect[2] + rect[3]) // 2 if rect else 1
        return across + max(len(list(squares_along(link.path))) - 2, 0)

    def search(
        self, start: str | None = None, passable: Passable = any_way, cost: Cost | None = None
    ) -> dict[str, tuple[int, Link | None]]:
        """For each area in reach, nearest first: its distance, and the link that the best route arrives by."""
        if passable is any_way and cost is None:
            # What no lock or secret changes need be worked out only once.
            if start not in self._plain:
                self._plain[start] = self.search(start, passable, self.rooms_entered)
            return self._plain[start]
        cost, start = cost or self.rooms_entered, start or self.entrance
        # Dijkstra's search. Importing a graph library for it would take a twentieth of a small build.
        found: dict[str, tuple[int, Link | None]] = {}
        best, turns = {start: 0}, count(1)
        waiting: list[tuple[int, int, str, Link | None]] = [(0, 0, start, None)]
        while waiting:
            distance, _, area, arrival = heappop(waiting)
            if area in found:
                continue
            found[area] = distance, arrival
            for beyond, links in self._ways.get(area, {}).items():
                for link in filter(passable, links) if beyond not in found else ():
                    further = distance + cost(link, beyond)
                    if further < best.get(beyond, further + 1):
                        best[beyond] = further
                        heappush(waiting, (further, next(turns), beyond, link))
        return found

    @cached_property
    def _ways(self) -> dict[str, dict[str, list[Link]]]:
        """Ties are broken in the order of the links, so that a seed always gives the same routes."""
        ways: dict[str, dict[str, list[Link]]] = {area: defaultdict(list) for area in self.links}
        for area, links in self.links.items():
            for link in links:
                ways[area][far_end(link, area)].append(link)
        return ways

    def distances(
        self, start: str | None = None, passable: Passable = any_way, cost: Cost | None = None
    ) -> dict[str, int]:
        """The rooms in reach, nearest first. Distance is in rooms entered unless `cost` says otherwise."""
        found = self.search(start, passable, cost)
        return {area: distance for area, (distance, _) in found.items() if area in self.rooms}

    def neighbours(self, room_id: str) -> list[str]:
        """The rooms that it opens into directly."""
        return [end for link in self.links[room_id] if (end := far_end(link, room_id)) in self.rooms]

    def route(self, goal: str, passable: Passable = any_way, cost: Cost | None = None) -> list[Link]:
        """The links from the entrance to `goal`."""
        found = self.search(None, passable, cost)
        links = []
        while goal in found and (link := found[goal][1]):
            links.append(link)
            goal = far_end(link, goal)
        return links[::-1]

    def short_of(self, area: str | None) -> set[str]:
        """The areas that can be reached without entering that one, whatever is locked."""
        return self.explore([self.entrance], lambda link: area not in (link.from_, link.to), locks=False)

    def open_way(self, goal: str) -> list[str]:
        """The areas on the route to `goal` that uses no secret door."""
        ends = (end for link in self.route(goal, plain_way) for end in (link.from_, link.to))
        return list(dict.fromkeys(ends))

    def explore(self, starts: list[str], passable: Passable = any_way, locks: bool = True) -> set[str]:
        """The areas that a party reaches from `starts`, opening locks with the keys that it finds."""
        reached: set[str] = set()
        keys: set[str] = set()
        behind: dict[str, list[str]] = defaultdict(list)
        waiting = list(starts)
        while waiting:
            area = waiting.pop()
            if area in reached:
                continue
            reached.add(area)
            for key in self.rooms[area].holds if area in self.rooms else ():
                keys.add(key)
                waiting += behind.pop(key, [])
            for link in filter(passable, self.links[area]):
                shut = locks and link.lock and link.lock not in keys
                (behind[link.lock or ""] if shut else waiting).append(far_end(link, area))
        return reached
