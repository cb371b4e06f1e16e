"""Leaves out the secret doors that a story has no use for."""

from delvepress.adventure.graph import Graph
from delvepress.adventure.model import Region
from delvepress.context import Context
from delvepress.stock.seating.settling import is_ours
from delvepress.story.locks import open_rooms


def wall_up_idle_secrets(context: Context, region: Region, graph: Graph, lairs: tuple[str, str]) -> None:
    """One between two rooms that anyone can walk to hides nothing, unless it is a back way to the lair."""
    if region.map_kind.outdoors or not is_ours(context):
        return
    idle = set(open_rooms(graph)) - set(lairs)
    secrets = [
        link
        for link in region.links
        if link.secret and {link.from_, link.to} <= idle and not (link.text or link.note or link.lock)
    ]
    spare = max(len(region.links) - len(region.rooms) - len(region.corridors), 0)
    for link in secrets[:spare]:
        region.links.remove(link)
        context.roller().remark(f"A secret way from {link.from_} to {link.to} hid nothing: it is left out")
    if kept := secrets[spare:]:
        # It makes the plan's only loop, and is worth hiding only as a short cut.
        steps = graph.distances(passable=lambda link: not link.secret)
        for link in kept:
            ends = steps.get(link.from_), steps.get(link.to)
            link.secret = None in ends or abs(steps[link.from_] - steps[link.to]) > 1
