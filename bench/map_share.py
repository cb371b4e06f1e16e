"""The share of a PDF build's processor time that goes on maps: python -m bench.map_share [SITE...]

Each build has a process of its own, as it has on the command line.
"""

import multiprocessing
import sys
import tempfile
import time

from bench.timer import map_timer

SITES = ("manor", "keep", "starship", "cave", "forest", "village", "district")
SEEDS = (1, 2, 3)


def share(site, seed):
    import delvepress
    from delvepress.geometry import layout
    from delvepress.geometry.outdoors import settling
    from delvepress.source.load import parse_definition

    assemble, build = delvepress.assemble, delvepress.build
    timer = map_timer()
    for function in (layout.place_rooms, settling.settle):
        for name, module in list(sys.modules.items()):
            if name.startswith("delvepress") and vars(module).get(function.__name__) is function:
                timer.watch(module, function.__name__)
    with tempfile.TemporaryDirectory() as folder:
        build(assemble(parse_definition(f"site: {site}\nseed: {seed}")), folder, formats="pdf")
    return timer.seconds, time.process_time()


if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for site in sys.argv[1:] or SITES:
            runs = [pool.apply(share, (site, seed)) for seed in SEEDS]
            print(
                site, *(f"{maps:.2f} of {whole:.1f} s ({maps / whole:.0%})" for maps, whole in runs), sep="  "
            )
