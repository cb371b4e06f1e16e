"""Rolls every site, band and trouble, and counts faults: `python -m bench.places [SEEDS]`."""

import sys
from collections import Counter
from itertools import cycle

import delvepress
from checks.story import SHORT, faults_of, length
from delvepress.premise.catalogue import Catalogue
from delvepress.source.load import parse_definition

SYSTEMS = ("crafter", "d12", "crafter", "cards", "crafter", "nodes", "crafter")


def main(seeds):
    shipped, systems = Catalogue.with_theme(), cycle(SYSTEMS)
    asked = [f"site: {it.id}" for it in shipped.sites.listings] + [
        f"trouble: {it.id}" for it in shipped.troubles.listings
    ]
    asked += [f"occupants: {it.id}" for it in shipped.bands.listings]
    tally = Counter()
    for key in asked:
        for seed in range(seeds):
            text = f"{{{key}, system: {next(systems)}}}"
            (region,) = delvepress.assemble(parse_definition(text), seed).regions
            faults = list(faults_of(region))
            found = [it for room in region.rooms for it in room.details if it.value and it.kind != "goal"]
            tally.update(regions=1, faulty=bool(faults), rooms=len(region.rooms), treasures=len(found))
            tally.update(
                words=sum(map(length, region.rooms)), short=sum(length(it) < SHORT for it in region.rooms)
            )
            tally.update(hidden=sum(", hidden" in it.text for it in found))
            if faults:
                print(text, seed, *faults, sep="  ")
    print(f"{tally['regions']} regions, {tally['faulty']} with a fault")
    print(
        f"{tally['words'] / tally['rooms']:.0f} words a room; {tally['short'] / tally['rooms']:.0%} under {SHORT}"
    )
    print(f"{tally['hidden']} of {tally['treasures']} treasures are hidden")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
