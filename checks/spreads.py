"""What is wrong with a finished book's pages, read from the PDF alone: its tags, its links and its ink."""

import io
import re
from collections import defaultdict
from dataclasses import dataclass, field

import numpy
import pypdfium2
from pypdf import PdfReader

_HEADING = re.compile(r"/H\d")
_MOST_EMPTY = 0.25
_MARGINS_MM = {"top": 11, "bottom": 17}


@dataclass
class Reading:
    rooms: dict[str, int] = field(default_factory=dict)
    """The page that each starts on, by its anchor."""
    across_a_turn: list[int] = field(default_factory=list)
    stranded_headings: list[int] = field(default_factory=list)
    too_empty: list[int] = field(default_factory=list)
    unmapped: list[str] = field(default_factory=list)
    """Rooms that no map on their spread shows."""
    twin_maps: list[int] = field(default_factory=list)
    """Left-hand pages of the key whose map shows just the rooms that the facing one does."""

    @property
    def faults(self):
        return {name: found for name, found in vars(self).items() if found and name != "rooms"}


def read_book(pdf, columns=1):
    reader, reading = PdfReader(io.BytesIO(pdf)), Reading()
    numbers = {page.indirect_reference.idnum: number for number, page in enumerate(reader.pages, 1)}
    for name, place in reader.named_destinations.items():
        if name.startswith("room-"):
            reading.rooms[name] = numbers[place.raw_get("/Page").idnum]
    last_words, on_maps, headed = {}, defaultdict(set), set()

    def walk(tag, in_heading):
        kids, page = [kid.get_object() for kid in tag["/K"]], numbers[tag.raw_get("/Pg").idnum]
        if tag["/S"] == "/Art" and page % 2 == 0 and not _HEADING.match(kids[0]["/S"]):
            reading.across_a_turn.append(page)
        if tag["/S"] == "/Link" and len(kids) == 1 and isinstance(kids[0], dict) and "/Obj" in kids[0]:
            on_maps[page].add(kids[0]["/Obj"].get("/Dest"))
        for kid in kids:
            if isinstance(kid, dict) and "/S" in kid:
                walk(kid, in_heading or bool(_HEADING.match(kid["/S"])))
            elif isinstance(kid, int):
                last_words[page] = in_heading
                headed.update([page] * in_heading)

    for tag in reader.root_object["/StructTreeRoot"]["/K"][0].get_object()["/K"]:
        walk(tag.get_object(), False)
    reading.stranded_headings = [page for page, in_heading in last_words.items() if in_heading]
    reading.unmapped = [
        name for name, page in reading.rooms.items() if name not in on_maps[page] | on_maps[page ^ 1]
    ]
    pages, keyed = pypdfium2.PdfDocument(pdf), set(reading.rooms.values())
    lefts = (page for page in sorted(keyed) if page % 2 == 0 and page + 1 in keyed)
    reading.twin_maps = [page for page in lefts if on_maps[page] and on_maps[page] == on_maps[page + 1]]
    between = {
        page for page in range(1, len(pages)) if page + 1 in keyed and (page % 2 == 0 or page - 1 in keyed)
    }
    # A titled page before the first room is the whole map or the opening, and not yet the key.
    between -= {page for page in headed if page < min(keyed, default=0)}
    for number in sorted((keyed | between) - {max(keyed, default=0)}):
        if emptiness(pages[number - 1], columns) > _MOST_EMPTY:
            reading.too_empty.append(number)
    return reading


def emptiness(page, columns=1):
    """The share of the page's text area that is in bands, over 8 mm deep, with no ink across a column."""
    ink = numpy.asarray(page.render(scale=25.4 / 72).to_pil().convert("L")) < 250
    ink = ink[_MARGINS_MM["top"] : -_MARGINS_MM["bottom"]]
    blank = 0
    for column in numpy.array_split(ink, columns, axis=1):
        rows = "".join("x" if row else " " for row in column.any(axis=1))
        blank += sum(map(len, re.findall(" {9,}", rows)))
    return blank / columns / len(ink)
