"""A corridor that only joins two rooms, as one way between them: so it has one door, which both keys name."""

from delvepress.adventure.exits import far_end
from delvepress.adventure.graph import Graph
from delvepress.adventure.model import Region
from delvepress.adventure.places import Link, Square
from delvepress.geometry.grid import traced, turns


def with_plain_passages(region: Region) -> Region:
    """It runs from the earlier room, and is secret at both ends if it was anywhere."""
    graph, opened = Graph(region), {opening.at for opening in region.openings}
    plain = {id_ for id_ in graph.corridors if len(graph.links[id_]) == 2 and id_ not in opened}
    for room in region.rooms:
        for first in graph.links[room.id]:
            ways, area, passed = [first], far_end(first, room.id), []
            while area in plain:
                passed.append(area)
                ways.append(next(it for it in graph.links[area] if it is not ways[-1]))
                area = far_end(ways[-1], area)
            is_new = not any({it.from_, it.to} == {room.id, area} for it in region.links)
            if passed and area in graph.rooms and area != room.id and is_new:
                path = turns(_walk(graph, room.id, ways))
                region.links = [it for it in region.links if not any(it is way for way in ways)]
                is_secret = any(way.secret for way in ways)
                region.links.append(Link(from_=room.id, to=area, secret=is_secret, path=path))
                region.corridors = [it for it in region.corridors if it.id not in passed]
    for link in region.links:
        if link.kind == "door" and not link.secret and {link.from_, link.to} <= graph.corridors.keys():
            link.kind = "open"
    return region


def _walk(graph: Graph, area: str, ways: list[Link]) -> list[Square]:
    walked: list[Square] = []
    for way in ways:
        here, there = way.path if way.from_ == area else way.path[::-1]
        if walked:
            squares = traced(graph.corridors[area].path)
            start, end = squares.index(walked[-1]), squares.index(here)
            walked += squares[start + 1 : end + 1] if start <= end else squares[end:start][::-1]
        walked += [there] if walked else [here, there]
        area = far_end(way, area)
    return walked
