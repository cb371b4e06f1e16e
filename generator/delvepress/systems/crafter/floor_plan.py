"""Turns a finished flowchart into a floor plan with the very same connections, if there is one."""

from delvepress.adventure.exits import far_end
from delvepress.adventure.graph import Graph
from delvepress.adventure.model import Region
from delvepress.context import Context
from delvepress.geometry.embed import Plan, RoomWish, embed
from delvepress.geometry.extra import Extras
from delvepress.play.game import Site

_TRIES = 4


def draw_floor_plan(site: Site, context: Context) -> None:
    region, graph = site.region, Graph(site.region)
    foreign = [link for other in site.game.adventure.regions for link in other.links if other is not region]
    arrivals = [link for link in foreign if link.to in graph.rooms]
    wishes = _wishes(site, graph)
    if region.corridors or not all(wish.parents for wish in wishes[1:]):
        return
    inner = {frozenset((link.from_, link.to)): link for links in graph.links.values() for link in links}
    plans = (
        embed(
            wishes,
            context.stream("geometry", attempt),
            branching=attempt % 2 == 0,
            ask_loop=lambda *_: False,
            form=context.form,
            motif=context.motif,
        )
        for attempt in range(_TRIES)
    )
    faithful = [
        plan for plan in plans if {frozenset((link.from_, link.to)) for link in plan.links} == set(inner)
    ]
    if not faithful:
        return
    plan = min(faithful, key=lambda plan: sum(bool(link.arrival) for link in plan.links))
    for room, drawn in zip(region.rooms, plan.rooms, strict=True):
        room.rect, room.shape = drawn.rect, drawn.shape
    for link in plan.links:
        played = inner[frozenset((link.from_, link.to))]
        played.from_, played.to, played.path, played.arrival = link.from_, link.to, link.path, link.arrival
        if link.kind not in ("door", played.kind):
            played.kind, played.text = link.kind, ""
    region.map, region.structure, region.fixtures = "plan", plan.structure, plan.fixtures
    _place_ways_out(region, plan)
    for link in region.links:
        if link.to not in graph.rooms and plan.onward.get(link.from_):
            link.kind, link.path = "stairs", [plan.onward[link.from_].pop()]
    for link in arrivals:
        square = Extras(region).free_square(link.to)
        has_way_in = any(opening.at == link.to for opening in region.openings)
        link.arrival = [square] if square and has_way_in else plan.openings[0].path


def _wishes(site: Site, graph: Graph) -> list[RoomWish]:
    region, wishes = site.region, dict[str, RoomWish]()
    for room in region.rooms:
        earlier = [end for link in graph.links[room.id] if (end := far_end(link, room.id)) in wishes]
        size, shape = site.progress.builds.get(room.id, ("medium", None))
        wishes[room.id] = RoomWish(
            id=room.id,
            size=size,
            shape=shape,
            level=room.level,
            cave=(room.walls or region.walls) == "cave",
            parents=earlier[:1],
            also=earlier[1:],
            insists=True,
            way_out=not wishes or any(opening.at == room.id for opening in region.openings),
            onward=sum(link.from_ == room.id and link.to not in graph.rooms for link in region.links),
        )
    return list(wishes.values())


def _place_ways_out(region: Region, plan: Plan) -> None:
    drawn = {opening.at: opening for opening in plan.openings}
    for opening in region.openings:
        if way := drawn.pop(opening.at, None):
            opening.kind, opening.climb, opening.path = way.kind, way.climb, way.path
