"""Walls up the doors that would make a passage of a dead end, or that only double another."""

from delvepress.adventure.approaches import Approaches
from delvepress.adventure.depth import Depths
from delvepress.adventure.exits import far_end, squares_along
from delvepress.adventure.graph import Graph, plain_way
from delvepress.adventure.model import Region
from delvepress.adventure.places import Link
from delvepress.context import Context

_DETOUR = 1
"""How many rooms further off any room may be left."""


def shut_spare_doors(context: Context, region: Region, dead_ends: list[str], lair: str | None) -> None:
    """But none whose loss would leave the `lair` in the near half."""
    depths = Depths(region)
    graph, was_deep = depths.graph, lair in depths.far_half
    used = {id(link) for link in Approaches(graph).link.values()}
    steps = graph.distances(passable=plain_way)
    spare = [(id_, link) for id_ in dead_ends for link in graph.links[id_] if not link.secret]
    spare += _doubles(graph)
    for room_id, link in sorted(spare, key=lambda it: id(it[1]) in used):
        if link.kind == "stairs" or link.arrival or not any(link is it for it in region.links):
            continue
        rest = [it for it in region.links if it is not link]
        depths = Depths(region.model_copy(update={"links": rest}))
        if was_deep and lair not in depths.far_half:
            continue
        after = depths.graph
        now = after.distances(passable=plain_way)
        is_whole = len(after.search()) == len(after.rooms) + len(after.corridors)
        if is_whole and all(now.get(id_, len(steps) + 2) <= was + _DETOUR for id_, was in steps.items()):
            region.links = rest
            _trim(region, far_end(link, room_id))
            context.roller().remark(f"A spare way into {room_id} has been walled up")


def keep_return_to_plan(context: Context, region: Region, link: Link) -> None:
    """A door that the lists add must not be an open way round the story, nor any way into a dead end."""
    ends = filter(None, map(context.planned.get, (link.from_, link.to)))
    if any(place.is_private or place is context.premise.lair for place in ends):
        region.links = [it for it in region.links if it is not link]
        context.roller().remark("That door would lead into a dead end of the story, and has been walled up")
    else:
        link.secret = True
        context.roller().remark("That door is no part of the story's plan, so it is secret")


def _doubles(graph: Graph) -> list[tuple[str, Link]]:
    """The second ways between two rooms, straight through or by a passage that serves no other."""
    doubles = []
    for room_id in graph.rooms:
        reached = set()
        for link in graph.links[room_id]:
            way, end = link, far_end(link, room_id)
            while end in graph.corridors and len(graph.links[end]) == 2:
                way = next(it for it in graph.links[end] if it is not way)
                end = far_end(way, end)
            if end == room_id or (end in reached and end > room_id):
                doubles.append((room_id, link))
            reached.add(end)
    return doubles


def _trim(region: Region, area: str) -> None:
    """Rub out as much of a corridor as now leads nowhere."""
    while corridor := next((it for it in region.corridors if it.id == area), None):
        links = [it for it in region.links if area in (it.from_, it.to)]
        openings = [it for it in region.openings if it.at == area]
        if len(links) == 1 and not openings and links[0].kind != "stairs":
            region.corridors.remove(corridor)
            region.links.remove(links[0])
            area = far_end(links[0], area)
            continue
        squares = list(squares_along(corridor.path))
        needed = {square for it in links for square in (*it.path, *it.arrival)}
        needed |= {square for it in openings for square in it.path}
        if kept := [number for number, square in enumerate(squares) if square in needed]:
            first, last = squares[kept[0]], squares[kept[-1]]
            turns = [it for it in squares[kept[0] + 1 : kept[-1]] if it in corridor.path]
            corridor.path = list(dict.fromkeys([first, *turns, last]))
        return
