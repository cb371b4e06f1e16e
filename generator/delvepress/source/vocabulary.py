"""The fixed words that definitions, themes and adventures share."""

from typing import Literal, get_args

from delvepress.source.outdoor_words import OutdoorKind, OutdoorMark

Stocker = Literal["lists", "cards", "rosters"]
Category = Literal["locations", "encounters", "objects"]
Form = Literal["dug", "house", "tower", "keep", "hull"]
Walls = Literal["built", "cave"]
Shape = Literal["rect", "round", "octagon", "apse", "cross", "ell", "irregular"]
Size = Literal["tiny", "small", "medium", "large", "vast"]
Purpose = Literal["passage", "everyday", "living", "refined", "hub"]
Tone = Literal["wry", "grim"]
Depth = Literal["near", "middle", "deep"]
Need = Literal["watch", "eat", "sleep", "store", "captives"]
Service = Literal[
    "travel", "meeting", "rest", "food", "goods", "work", "records", "worship", "water", "view", "burial",
    "animals", "growing",
]  # fmt: skip
Prop = Literal[
    "shelving", "surface", "small-things", "container", "perch", "cover", "water", "hearth", "post"
]
Fact = Literal[
    "flooded", "dry", "dark", "lit", "fire", "flammable", "outdoors", "roofed", "huge", "long", "narrow",
    "deadly",
]  # fmt: skip
LinkKind = Literal[
    "open", "arch", "door", "double-door", "portcullis", "curtain", "crawl", "stairs", "ladder", "trapdoor", "shaft",
    OutdoorKind,
]  # fmt: skip
PlanMark = Literal[
    "water", "pool", "stream", "rubble", "pillars", "statue", "altar", "well", "pit", "chasm", "dais", "throne",
    "tomb", "table", "desk", "chairs", "benches", "bed", "bunks", "shelves", "crates", "barrels", "hearth", "fire",
    "cage", "machinery", "console", "plants", "fungi", "crystals", "stalagmites", "bones", "webs", "rug", "piano",
    "tub", "rails", "turntable", "circle", "gallery", "steps",
    "great-bed", "wardrobe", "chest", "sofa", "armchairs", "long-table", "round-tables", "counter", "stove",
    "sink", "cauldron", "privy", "billiards", "workbench", "anvil", "sacks", "racks", "hay", "stalls", "cart",
    "winch", "millstone", "telescope", "globe", "lamp", "pews", "lectern", "bell", "braziers", "urns", "niches",
    "cannon", "hammocks", "capstan", "helm", "rope", "hatch", "pods", "lockers", "seats", "reactor", "tanks",
    "shuttle", "couch", "planters", "channel", "stacks", "desks", "cots", "cells",
    "trough", "slab", "posts", "wheel", "vat", "heap", "mirror", "pipes",
    "rocks", "boat", "tent", "fountain", "nest", "bridge",
]  # fmt: skip
"""Those that a floor plan has a symbol for."""
Mark = Literal[OutdoorMark, PlanMark]

PROPORTIONS: tuple[Fact, ...] = ("long", "narrow")
NARROWEST_HALL = 3
"""In squares. A `narrow` room is less wide, and a `huge` one is not."""
WAY, THRESHOLD, BESIDE = "way", "threshold", "beside"
"""What an `at` may say of a room's position: on the way to the lair, the last before it, or next to another."""
OF_STORY = "of-story"
"""The tag of a trouble's own room."""
OVER_WATER = ("open", "arch", "portcullis")
"""The kinds of way that a channel can run through."""
IN_SPACE = ("starship", "station")
"""The motifs of hulls that do not float."""
ON_THE_HULL = frozenset({"windows", "outer-doors"})
"""Tags of a starship's rooms, for what is drawn in the hull beside them."""
CATEGORIES: tuple[Category, ...] = ("locations", "encounters", "objects")
SIZES: tuple[Size, ...] = ("tiny", "small", "medium", "large", "vast")


def size_of(width: int, height: int) -> Size:
    """The size class of a room measured in squares. A room one square wide is never more than small."""
    area = width * height
    if area <= 3:
        return "tiny"
    if area <= 8 or min(width, height) == 1:
        return "small"
    if area <= 20:
        return "medium"
    return "large" if area <= 56 else "vast"


def names_a_room(home: str) -> bool:
    """Whether an entry of an `at` is one room, and not any that serves for something or lies on the way."""
    return home != WAY and home not in get_args(Service)
