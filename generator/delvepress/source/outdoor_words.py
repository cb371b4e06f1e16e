"""The fixed words for places and ways under the open sky."""

from typing import Literal, get_args

OutdoorKind = Literal[
    "road", "street", "lane", "path", "trail", "steps", "climb", "boardwalk", "gate", "bridge", "ford", "ferry"
]  # fmt: skip
OutdoorMark = Literal[
    "house", "hut", "hall", "inn", "shop", "church", "shrine", "smithy", "mill", "windmill", "barn", "farm", "tower",
    "castle", "gatehouse", "lighthouse", "ruin", "village", "stilts", "station", "water-tower", "street", "alley",
    "market", "square", "green", "yard", "garden", "orchard", "field", "pen", "well", "fountain", "statue", "gallows",
    "signpost", "tent", "pavilion", "wagon", "fire", "palisade", "lookout", "banner", "crates", "barrels", "cage",
    "graves", "tomb", "mausoleum", "barrow", "obelisk", "pyramid", "bones", "pit",
    "bridge", "ford", "jetty", "boat", "wreck", "pool", "spring", "waterfall", "oasis", "reeds", "dam", "reef",
    "great-tree", "dead-tree", "grove", "clearing", "thicket", "stones", "cairn", "rocks", "arch", "cliff", "peak",
    "volcano", "cave", "mine", "chasm", "nest", "webs", "fungi", "totem", "altar", "geyser", "pines", "dune", "glacier",
    "dome", "lander", "crash", "antenna", "crater", "crystals", "monolith", "machinery",
    "spot", "post", "bench", "trestle", "trough", "bedding", "stores", "heap", "barricade", "huts", "canoe", "hulk",
    "rope-bridge", "causeway", "weir", "sunken-spire", "stone-head", "stone-legs", "idol", "pillar", "step-pyramid",
    "kiln", "clamp", "derrick", "tree-seat", "hanging-tree", "blazed-tree", "stone", "mound", "log", "gorge",
    "dry-bed", "flats", "mangroves", "turtle", "cactus", "chimneys", "eggs", "gasbags", "slit", "holes",
    "maypole",
]  # fmt: skip
Cover = Literal[
    "plain", "sand", "wood", "pines", "dead-wood", "hill", "mountain", "marsh", "dune", "rocks", "craters", "crystals",
    "field", "graves", "built", "thorn", "bramble",
]  # fmt: skip
LineKind = Literal[
    "river", "stream", "dry-bed", "ravine", "cliff", "wall", "palisade", "railings", "fence", "hedge", "rails",
    "tunnel", "snares", "line",
]  # fmt: skip

AS_MARKED = "as-marked"
"""The tag of a room whose first mark is its picture, whatever its words say."""
OUTDOOR_KINDS: tuple[OutdoorKind, ...] = get_args(OutdoorKind)
OUTDOOR_MARKS: tuple[OutdoorMark, ...] = get_args(OutdoorMark)
