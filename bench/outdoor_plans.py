"""How often the map of a planned story out of doors belies it: `python -m bench.outdoor_plans [SEEDS] [SITE...]`."""

import sys
from collections import Counter

import delvepress
from checks.outdoor_plans import faults_of
from checks.outdoors import MOTIFS
from checks.stories import stories_of
from delvepress.source.load import parse_definition


def survey(seeds, sites):
    total = Counter()
    for number, (site, trouble) in enumerate(stories_of(MOTIFS)):
        for turn in range(seeds if not sites or site in sites else 0):
            text = f"site: {site}\ntrouble: {trouble}\nsystem: {('crafter', 'nodes')[turn % 2]}"
            seed = 100 * turn + number
            faults = faults_of(delvepress.assemble(parse_definition(text), seed=seed).regions[0])
            total.update(["maps", *faults])
            if faults:
                print(site, trouble, text.split()[-1], seed, *faults, sep=", ")
    return total


if __name__ == "__main__":
    print(dict(survey(int(sys.argv[1]) if sys.argv[1:] else 2, sys.argv[2:])))
