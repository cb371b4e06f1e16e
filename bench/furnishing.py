"""How much of each story's key its plan shows: `python -m bench.furnishing [EVERY_NTH_STORY]`."""

import html
import re
import sys
from collections import Counter

import delvepress
from checks.stories import stories_of
from delvepress.files import data_path
from delvepress.maps.atlas import Atlas
from delvepress.maps.plan.furnishing import furnish
from delvepress.maps.sheet import Frame
from delvepress.source.load import parse_definition
from delvepress.writing.sightings import lexicon, sightings

A5 = Frame(124, 172)
LARGE = 30
SHARES = {
    "named": "rooms",
    "bold things shown": "bold things",
    "rooms with a bold thing shown": "rooms",
    "large rooms with one thing or none": "large rooms",
    "counts drawn short": "counts",
    "kinds that the text does not name": "kinds",
    "works drawn": "works",
}


def definitions():
    """Every story that is written for a site with a floor plan."""
    files = sorted(data_path("content", "sites").glob("*.yaml"))
    sites = [it.stem for it in files if "\nform:" in it.read_text("utf-8")]
    return [f"site: {site}\ntrouble: {trouble}" for site, trouble in stories_of(sites)]


def measure(adventure):
    atlas, count = Atlas(adventure), Counter()
    region = atlas.adventure.regions[0]
    drawing = "".join(sheet.svg for sheet in atlas.sheets(region, A5))
    lettered = html.unescape(" ".join(re.findall(r">([^<]+)</text>", drawing))).replace("’", "'") + " "
    for scene in getattr(atlas.painters[region.id], "scenes", ()):
        for chamber in scene.chambers:
            count += measure_room(chamber, furnish(scene, chamber), lettered)
    return count


def measure_room(chamber, furnished, lettered):
    room, placed = chamber.room, Counter(key for key, _ in furnished.placed)
    marks = {*furnished.marks, *chamber.built_in}
    names = [it.name for it in room.furniture if it.name and f"{it.name.split()[-1]} " in lettered]
    bold = [it.lower().split()[-1] for it in re.findall(r"\*\*(.+?)\*\*", room.glance)]
    by_symbol = {
        it.words.split()[-1]
        for it in sightings(room.glance)
        if marks & {*lexicon().calls_for.get(it.noun, ()), *lexicon().bears_out.get(it.noun, ())}
    }
    shown = [word for word in bold if word in by_symbol or any(word in name for name in names)]
    counted = [it for it in room.furniture if it.mark and 0 < it.count <= 12 and it.mark in placed]
    works = [it for it in room.details if it.kind == "work" and it.affects]
    is_large = chamber.outline.area >= LARGE
    return Counter(
        {
            "rooms": 1,
            "named": f"{room.name} " in lettered,
            "bold things": len(bold),
            "bold things shown": len(shown),
            "rooms with a bold thing shown": bool(shown),
            "large rooms": is_large,
            "large rooms with one thing or none": is_large
            and len(furnished.taken) + len(set(names) - {n for n, _ in furnished.names}) < 2,
            "counts": len(counted),
            "counts drawn short": sum(placed[it.mark] < it.count for it in counted),
            "kinds": len(marks),
            "kinds that the text does not name": len(marks - {it.mark for it in room.furniture}),
            "works": len(works),
            "works drawn": sum(bool(getattr(it, "by", "")) and it.by.split()[-1] in lettered for it in works),
        }
    )


def main(step=1):
    stories = definitions()[::step]
    total = sum((measure(delvepress.assemble(parse_definition(it), seed=1)) for it in stories), Counter())
    print(f"{len(stories)} stories, seed 1")
    for name, whole in SHARES.items():
        print(f"{name}: {total[name]} of {total[whole]}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
