"""The forces, tables and numbers that the simulation is given."""

from dataclasses import dataclass, field

from delvepress.dice.table import Table

LAST_AGE = 10


@dataclass(frozen=True)
class Kind:
    """What the rules know about one role. The words that its fields take are listed in docs/ages.md."""

    rank: str
    hp: int = 3
    good: bool = False
    habitat: str = ""
    start: str = ""
    followers: str = ""
    spread: str = ""
    habits: tuple[str, ...] = ()
    digs: tuple[str, ...] = ()
    seeks: str = ""
    grows: tuple[tuple[str, str], ...] = ()
    every: int = 1


@dataclass(frozen=True)
class Numbers:
    feature_dice: int = 8
    water_dice: int = 3
    eruption: int = 1
    ancients: str = "d2+1"
    war_turns: int = 30
    conversion_thumbs: int = 3
    gold_treasure: int = 3
    beasts: str = "d3+1"
    beast_victories: str = "d3"
    beast_magic: str = "d3"
    hoard: str = "d3"
    people_turns: int = 5
    raising_cost: int = 5
    people_raise_at: int = 6
    cult_raises_at: int = 8
    cult_turns: int = 3
    treasure_per_hero_hp: int = 3
    most_advantage: int = 3


@dataclass(frozen=True)
class Rules:
    kinds: dict[str, Kind]
    tables: dict[str, Table]
    """`features`, `waters`, `ancients`, `peoples` and `monsters`."""
    landmarks: tuple[str, ...]
    numbers: Numbers = field(default_factory=Numbers)
