"""How well buildings and hulls keep the plans of their stories: `python -m bench.built_plans [SEED] [SITE...]`."""

import sys
from collections import Counter
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import delvepress
from checks.stories import stories_of
from delvepress.adventure.approaches import Approaches
from delvepress.adventure.graph import Graph
from delvepress.geometry import grid
from delvepress.grammar import match_key
from delvepress.pipeline.recipes import context_behind
from delvepress.stock.spaces import space_of

BUILT_SITES = (
    "keep", "tower", "lighthouse", "inn", "monastery", "library", "mill", "manor", "asylum", "ship", "starship",
    "station",
)  # fmt: skip
_STRIP = 2.9
"""A room that is longer than so many times its width looks like a passage."""


def faults(adventure):
    """The kind of each fault in the first region's plan, and the rooms that show it."""
    region = adventure.regions[0]
    context = context_behind(adventure, region, adventure.seed)
    story = {match_key(it.name): it for it in context.theme.places}
    rooms = {it.id: it for it in region.rooms}
    places = {id_: story[key] for id_, it in rooms.items() if (key := match_key(it.name)) in story}
    named = {name: id_ for id_, place in places.items() for name in place.names}
    graph = Graph(region)
    before = Approaches(graph).before
    for id_, place in places.items():
        room, (_, _, width, depth) = rooms[id_], rooms[id_].rect
        if space_of(region, room, None).size_misfit(place.size) > 1:
            yield "wrong size", f"{room.name} {width}x{depth}"
        if max(width, depth) > _STRIP * min(width, depth) and not (
            place.is_thoroughfare or "long" in place.facts
        ):
            yield "strip", f"{room.name} {width}x{depth}"
        hosts = [named[key] for key in map(match_key, place.adjoins) if key in named]
        reached = before.get(id_)
        while reached and reached not in rooms:
            reached = before.get(reached)
        if hosts and reached and reached not in hosts:
            yield "off its host", f"{room.name} off {rooms[reached].name}"
    stairs = Counter()
    for link in (it for it in region.links if not it.back_way):
        one, other = rooms.get(link.from_), rooms.get(link.to)
        if one and other and one.level != other.level:
            stairs[min(one.level, other.level)] += 1
        if link.secret or link.kind == "crawl":
            yield "secret door or crawl", " to ".join(it.name for it in (one, other) if it)
    yield from (("second stair", f"below level {level}") for level, count in stairs.items() if count > 1)
    for work in context.premise.works:
        one, other = (rooms.get(named.get(match_key(end))) for end in (work.from_, work.to))
        if (
            one
            and other
            and grid.distance(one.rect, other.rect)
            > (one.level == other.level or "outdoor" in one.tags + other.tags)
        ):
            yield "work's ends apart", f"{one.name} to {other.name} {grid.distance(one.rect, other.rect)}"


def adventures(sites, first_seed):
    """By the systems that raise buildings."""
    systems = cycle(("crafter", "crafter", "nodes"))
    with TemporaryDirectory() as folder:
        file = Path(folder, "story.yaml")
        for seed, (site, trouble) in enumerate(stories_of(sites), first_seed):
            file.write_text(f"site: {site}\ntrouble: {trouble}\nsystem: {next(systems)}\n", "utf-8")
            yield f"{site} {trouble} {seed}", delvepress.assemble(delvepress.load(file), seed=seed)


if __name__ == "__main__":
    total = Counter()
    for name, adventure in adventures(sys.argv[2:] or BUILT_SITES, int(sys.argv[1]) if sys.argv[1:] else 0):
        found = list(faults(adventure))
        total.update(["stories", *(kind for kind, _ in found)])
        print(name, *(f"{kind}: {where}" for kind, where in found), sep="\n  ")
    print(dict(total))
