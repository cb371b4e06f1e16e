"""The way that someone who lived here would take from the entrance to each room."""

from delvepress.adventure.exits import far_end
from delvepress.adventure.graph import Graph
from delvepress.adventure.places import Link

_SHUNNED = 50


class Approaches:
    """`before` gives the room that each is entered from, and `link` the way by which it is."""

    def __init__(self, graph: Graph, lair: str | None = None) -> None:
        def cost(link: Link, area: str) -> int:
            is_crawl = link.kind == "trapdoor"
            is_shunned = link.secret or link.back_way
            return graph.rooms_entered(link, area) + 3 * is_crawl + _SHUNNED * is_shunned + 9 * (area == lair)

        found = graph.search(cost=cost)
        self.link: dict[str, Link] = {area: link for area, (_, link) in found.items() if link}
        last_room = {graph.entrance: graph.entrance}
        self.before: dict[str, str] = {}
        for area, link in self.link.items():
            behind = last_room[far_end(link, area)]
            last_room[area] = area if area in graph.rooms else behind
            if area in graph.rooms:
                self.before[area] = behind
        self.passed_through = set(self.before.values())

    def way_to(self, room_id: str) -> list[str]:
        """The rooms from the entrance on, and that one last."""
        way = [room_id]
        while way[-1] in self.before:
            way.append(self.before[way[-1]])
        return way[::-1]
