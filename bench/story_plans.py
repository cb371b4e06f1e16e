"""How well each system keeps the plan of a story that has one: `python -m bench.story_plans [REGIONS] [SYSTEM...]`."""

import sys
from collections import Counter
from itertools import cycle, islice, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import delvepress
from delvepress.adventure.approaches import Approaches
from delvepress.adventure.graph import Graph
from delvepress.files import data_path
from delvepress.geometry.grid import distance
from delvepress.grammar import match_key
from delvepress.pipeline.recipes import context_behind
from delvepress.premise.facts import facts_of_place
from delvepress.source.vocabulary import PROPORTIONS
from delvepress.stock.spaces import space_of

DUG_SITES = ("mine", "cave", "sewer", "hold", "tomb", "temple", "prison", "vault")
SHARES = {
    "off its host": "hosted",
    "way to the lair kept": "regions",
    "dead ends passed": "dead ends",
    "wrong size": "rooms",
    "strips": "rooms",
    "squat": "long rooms",
    "turns on the way to the lair": "regions",
    "rooms against the lair": "regions",
    "doors between corridors": "regions",
    "squares between works": "works",
    "blocked exits": "regions",
    "loops": "regions",
}


def definitions():
    """Each fitting of a dug site, and each such site with whatever trouble it draws."""
    fittings = [sorted(data_path("content", "fittings", site).glob("*.yaml")) for site in DUG_SITES]
    for turn in range(4):
        for site, files in zip(DUG_SITES, fittings, strict=True):
            yield f"site: {site}\ntrouble: {files[turn % len(files)].stem}"
            if turn % 2:
                yield f"site: {site}"


def measure(adventure):
    """Counts for the first region, read from the finished key and map."""
    region = adventure.regions[0]
    context = context_behind(adventure, region, adventure.seed)
    story = {match_key(it.name): it for it in context.theme.places if it.by_name or it.entrance}
    rooms = {it.id: it for it in region.rooms}
    places = {id_: story[key] for id_, it in rooms.items() if (key := match_key(it.name)) in story}
    named = {name: id_ for id_, place in places.items() for name in place.names}
    approaches = Approaches(Graph(region))
    count = Counter(regions=1, loops=len(region.links) - len(rooms) - len(region.corridors) + 1)
    count["blocked exits"] = sum(it.leads == "blocked" for it in region.openings)
    hosts = {}
    for id_, place in places.items():
        space = space_of(region, rooms[id_], None)
        count["rooms"] += 1
        count["wrong size"] += space.size_misfit(place.size) > 0
        facts, (width, length) = facts_of_place(place), space.sides or (0, 0)
        is_long = not facts.isdisjoint(PROPORTIONS)
        count["strips"] += width == 1 and "tiny" not in place.size and not is_long
        count["long rooms"] += is_long
        count["squat"] += is_long and (length < 2 * width or ("narrow" in facts and width > 2))
        count["dead ends"] += place.dead_end
        behind = [places.get(far) for far, near in approaches.before.items() if near == id_]
        count["dead ends passed"] += place.dead_end and any(
            not it or it.rank_of(place) is None for it in behind
        )
        if not place.entrance and place.adjoins and (host := named.get(match_key(place.adjoins[0]))):
            hosts[id_] = host
            count["hosted"] += 1
            count["off its host"] += approaches.before.get(id_) == host
    way = approaches.way_to(next(it.id for it in region.rooms if it.goal))
    count["way to the lair kept"] = int(
        all(far in places and hosts.get(far, near) == near for near, far in pairwise(way))
    )
    count["turns on the way to the lair"] = turns_along([rooms[it] for it in way])
    lair, strangers = rooms[way[-1]], rooms.keys() - {way[-1], *Graph(region).neighbours(way[-1])}
    count["rooms against the lair"] = sum(
        rooms[it].level == lair.level and distance(rooms[it].rect, lair.rect) == 1 for it in strangers
    )
    count["doors between corridors"] = sum(
        it.kind != "open" and not it.secret and rooms.keys().isdisjoint((it.from_, it.to))
        for it in region.links
    )
    for work in context.premise.works[:2]:
        one, other = named.get(match_key(work.from_)), named.get(match_key(work.to))
        if one and other:
            count["works"] += 1
            count["squares between works"] += distance(rooms[one].rect, rooms[other].rect) - 1
    return count


def turns_along(rooms):
    """How often the way changes its heading, going from the middle of each room to that of the next."""
    middles = [complex(x + width / 2, y + height / 2) for x, y, width, height in (it.rect for it in rooms)]
    steps = [far - near for near, far in pairwise(middles)]
    headings = [(it.real > 0, None) if abs(it.real) > abs(it.imag) else (None, it.imag > 0) for it in steps]
    return sum(one != other for one, other in pairwise(headings))


def survey(system, regions):
    """`bare` is the d12 with only a theme, which rolls no result again."""
    texts = ["theme: dungeon"] if system == "bare" else definitions()
    system = system.replace("bare", "d12")
    total = Counter()
    with TemporaryDirectory() as folder:
        file = Path(folder, "story.yaml")
        for seed, text in enumerate(islice(cycle(texts), regions)):
            file.write_text(f"{text}\nsystem: {system}\n", "utf-8")
            total.update(measure(delvepress.assemble(delvepress.load(file), seed=seed)))
    return {name: total[name] / max(total[whole], 1) for name, whole in SHARES.items()}


if __name__ == "__main__":
    for name in sys.argv[2:] or ("crafter", "d12", "bare", "cards"):
        figures = survey(name, int(sys.argv[1]) if sys.argv[1:] else 48)
        print(f"{name}:", ", ".join(f"{what} {figure:.2f}" for what, figure in figures.items()))
