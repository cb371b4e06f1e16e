"""Numbers the rooms in walking order."""

from collections.abc import Sequence

from delvepress.adventure.exits import far_end
from delvepress.adventure.graph import Graph
from delvepress.adventure.model import Region
from delvepress.adventure.places import Link


def label_rooms(region: Region, zones: Sequence[str] = (), lair: str | None = None) -> None:
    """By level and zone, taking short side branches before going on, so that near rooms get near numbers.

    Rooms that their layout has already labelled keep their labels. The branch with the `lair` is taken last.
    """
    graph = Graph(region)

    def cost(link: Link, area: str) -> int:
        return graph.rooms_entered(link, area) + 3 * link.secret + len(region.rooms) * link.back_way

    found = graph.search(cost=cost)
    branches: dict[str, list[str]] = {area: [] for area in found}
    weight = {area: int(area in graph.rooms) + len(found) * (area == lair) for area in found}
    for area, (_, link) in reversed(found.items()):
        if link:
            branches[far_end(link, area)].append(area)
            weight[far_end(link, area)] += weight[area]
    walked, waiting = [], [graph.entrance]
    while waiting:
        area = waiting.pop()
        walked.append(area)
        waiting += sorted(branches[area], key=lambda branch: -weight[branch])
    rooms = [graph.rooms[area] for area in walked if area in graph.rooms]
    rooms += [room for room in region.rooms if room.id not in found]
    entry = rooms[0].level
    order = {zone: number for number, zone in enumerate(zones)}
    rooms.sort(key=lambda room: (room.level > entry, abs(room.level - entry), order.get(room.zone, 0)))
    for number, room in enumerate((room for room in rooms if not room.label), 1):
        room.label = str(number)
