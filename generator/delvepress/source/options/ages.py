"""The keys that the ages system adds to a region."""

import re
from typing import Annotated, Any, Literal

from pydantic import Field, PlainSerializer, PlainValidator

from delvepress.source.fields import DiceText, Fault, Many, Spec, Word
from delvepress.source.lists import Element

Rank = Literal["ancient", "follower", "beast", "people", "monster", "kingdom", "cult", "heroes"]
Ground = Literal["", "water", "flooded", "half-flooded", "magma", "bones", "gold", "empty"]
Goal = Literal["water", "magma", "bones", "gold", "empty", "treasure", "magic", "doom"]
Habit = Literal[
    "temple", "widens", "needs-magma", "converts", "creeps", "hoards", "taints", "burrows", "swims", "dying-curse",
    "drives-magma", "fortress", "temple-city", "digs-first", "never-explores", "revived", "regrows",
]  # fmt: skip
Start = Literal["", "any", "topmost", "deepest", "largest", "centre", "random", "surface", "open-to-edge"]
Growth = Literal["treasure", "magic", "doom", "habitat", "held", "victory", "master"]

_SIZES = {"normal": (12, 8), "large": (18, 12), "vast": (24, 16)}


def _size(value: Any) -> tuple[int, int]:
    text = "x".join(map(str, value)) if isinstance(value, list | tuple) else str(value).strip().lower()
    if text in _SIZES:
        return _SIZES[text]
    match = re.fullmatch(r"([0-9]{1,3})(?:\s*(?:x|×|by)\s*([0-9]{1,3}))?", text)
    wide = int(match[1]) if match else 0
    deep = int(match[2]) if match and match[2] else wide * 2 // 3
    if not (12 <= wide <= 24 and 8 <= deep <= 16):
        raise Fault(
            "this is not a size that a world can be",
            "Write normal, large or vast, or thumbs across and down, from 12x8 to 24x16.",
        )
    return wide, deep


SheetSize = Annotated[Any, PlainValidator(_size), PlainSerializer(lambda size: f"{size[0]}x{size[1]}")]


class ForceSpec(Spec):
    """One role in a world's history. An author gives only the fields that are to change."""

    like: str = ""
    """For a new role: the one whose rules it starts from."""
    rank: Word[Rank] = "monster"
    hp: int = Field(3, ge=1, le=50)
    good: bool = False
    habitat: Word[Ground] = ""
    start: Word[Start] = ""
    followers: str = ""
    spread: Word[Literal["", "all", "others", "nearest", "open-to-edge"]] = ""
    habits: Many[Word[Habit]] = []
    digs: Many[Word[Literal[Goal, "living"]]] = []
    seeks: Word[Literal["", Goal, "surface", "master"]] = ""
    grows: dict[Word[Growth], DiceText] = {}
    every: int = Field(1, ge=1)

    name: str = ""
    plural: str = ""
    titles: Many[str] = []
    look: str = ""
    wants: Many[str] = []
    offers: str = ""
    doing: Many[str] = []
    special: str = ""
    stats: dict[str, str] = {}
    arrival: Many[str] = []
    remains: Many[str] = []
    relic: str = ""
    curse: str = ""
    ending: str = ""


class AgesOptions(Spec):
    size: SheetSize = _SIZES["normal"]
    present: int = Field(8, ge=0, le=10)
    """The age at whose end the key and the large map show the world."""
    forces: dict[str, ForceSpec] = {}
    numbers: dict[str, DiceText] = {}
    landmarks: dict[str, str] = {}
    delves: Many[Element] = []
    """Regions that caverns open into. `place` says which cavern, by who or what is there."""
