"""The places, creatures and things that themes, sites, bands and troubles are made of."""

from typing import Literal

from delvepress.grammar import match_key
from delvepress.source.drawn import DrawnList
from delvepress.source.fields import Id, Many, Spec, Word
from delvepress.source.neutral import Nature, Value
from delvepress.source.vocabulary import (
    Depth,
    Fact,
    LinkKind,
    Mark,
    Need,
    Prop,
    Purpose,
    Service,
    Shape,
    Size,
    Tone,
    Walls,
)


class Look(Spec):
    """What anyone entering notices, and the referee's note on each bold thing in it."""

    glance: str = ""
    details: Many[str] = []
    marks: Many[Word[Mark]] = []
    hiding: Many[str] = []
    props: dict[Word[Prop], str] = {}
    """What is here for occupants and troubles to use, by its role."""
    facts: Many[Word[Fact]] = []
    tone: Word[Tone] | None = None
    """`wry` if it has a joke in it."""


class Scene(Look):
    """What a trouble adds to a room."""

    at: Many[str] = []
    """The rooms that it belongs in, the best first."""


class Entry(Spec):
    """Anything that is drawn by name. `aka` lets an author's bare word find it."""

    name: str
    aka: Many[str] = []
    tags: Many[str] = []
    needs: Many[str] = []
    """Tags of which the room must have at least one."""
    at: Many[str] = []
    """The rooms that it belongs in, by their names or by what they serve for. With none, any."""
    tone: Word[Tone] | None = None
    by_name: bool = False
    """It turns up only where something names it."""


class Listing(Spec):
    """What is known of a site, a band or a trouble without reading the rest of it."""

    id: Id = ""
    name: str
    about: str = ""
    aka: Many[str] = []
    around: Many[str] = []
    """Lesser places that a site is put round, if an idea names no site."""
    themes: Many[str] = []
    """Those that it suits, the likeliest first. With none, it suits them all."""
    traits: Many[Word[str]] = []

    @property
    def are_people(self) -> bool:
        """Of a band: it eats, sleeps, talks and goes through doors as we do."""
        return {"living", "speaking", "hands"} <= set(self.traits) and "huge" not in self.traits


class Door(Spec):
    kind: Word[LinkKind] = "door"
    text: str = ""
    weight: int = 1
    slope: Word[Literal["up", "down"]] | None = None
    """Going in by it, on one level."""


class OwnDoor(Door):
    all_round: bool = False
    """The ways onward are like this too."""


OUTSIDE, NOWHERE = "outside", "nowhere"


class Way(Spec):
    """A way out of a place besides those of `adjoins`."""

    to: Word[str]
    """Another place, or `outside`, or `nowhere` for one that is blocked."""
    kind: Word[LinkKind] = "door"
    text: str = ""
    note: str = ""
    secret: bool = False
    barred: bool | None = None
    """It opens only from this place. Left out, a way to the outside does."""


class Place(Entry):
    size: Many[Word[Size]] = []
    shape: Word[Shape] | None = None
    walls: Word[Walls] | None = None
    floor: Many[str] = []
    purpose: Word[Purpose] = "everyday"
    entrance: bool = False
    stairs: bool = False
    must: bool = False
    """No site of its kind is without one."""
    common: bool = False
    """A site may have several."""
    heart: bool = False
    """The villain would choose it."""
    gaol: bool = False
    """It was built to hold captives."""
    zone: str = ""
    adjoins: Many[str] = []
    """What it opens off, the likeliest first."""
    ways: list[Way] = []
    dead_end: bool = False
    """Nobody would go through it to get somewhere else."""
    door: OwnDoor | None = None
    """The way into it. For an entrance, that is the way in from outside."""
    way_down: Door | None = None
    """On a dug plan, the rest of its zone and those after it lie a level below, and are reached by this."""
    serves: Many[Word[Service]] = []
    suits: Many[Word[Need]] = []
    facts: Many[Word[Fact]] = []
    keeper: str = ""
    """A bullet on who is found here, when the occupants are at home."""
    id: Id = ""
    """For a trouble's room: what its texts call it."""
    depth: Word[Depth] = "middle"
    looks: Many[Look] = []
    drawn: DrawnList | None = None
    """All that a floor plan shows inside it. If this is left out, that is read from its text."""

    @property
    def names(self) -> set[str]:
        """As match keys. A trouble's room also answers for the places that it stands in for."""
        return set(map(match_key, filter(None, [self.name, self.id, *self.aka * self.by_name])))

    def rank_of(self, neighbour: "Place | None") -> int | None:
        """How far down `adjoins` it comes."""
        names = neighbour.names if neighbour and self.adjoins else set()
        return next((rank for rank, name in enumerate(self.adjoins) if match_key(name) in names), None)

    @property
    def is_thoroughfare(self) -> bool:
        return (self.purpose in ("passage", "hub") or self.entrance) and not self.dead_end

    @property
    def is_private(self) -> bool:
        return self.dead_end or self.gaol or "deadly" in self.facts


class CreatureSpec(Nature):
    plural: str = ""
    number: str = "1"
    look: str = ""
    wants: Many[str] = []
    doing: Many[str] = []
    special: str = ""
    stats: dict[str, str] = {}
    """Printed as they are in every game, in place of those that `level` would give."""
    image: str = ""


class Creature(CreatureSpec, Entry):
    room: Word[Size] = "tiny"
    """The smallest room that it fits in."""
    unique: bool = False
    wandering: str = ""
    jokes: Many[str] = []
    """More of `doing`, left out when the tone is grim."""


class Thing(Entry):
    kind: Word[Literal["treasure", "tool", "cursed", "clue"]] = "treasure"
    text: str = ""
    value: Value = ""
    bulky: bool = False
    worn: bool = False
    """One of the occupants has it."""
    used: str = ""
    """How it is found, if not lying about: `in use as a doorstop`."""


class Trap(Entry):
    tell: str
    trigger: str
    effect: str
    bypass: str
    corridor: bool = False
    marks: Many[Word[Mark]] = []


class Oddity(Look, Entry):
    pass


class Lock(Spec):
    door: str
    key: str
    text: str = ""
    force: str = ""
    to: Many[str] = []
    """The rooms that it would guard, the likeliest first. With none, the lair."""
    at: Many[str] = []
    """The rooms where its key would be."""
    found: str = ""
    """Where the key is in the first of those: `on a nail by the door`."""


class Floor(Spec):
    id: str
    name: str
    entry: bool = False


class Dressing(Spec):
    """What makes an author's bare entry runnable when the theme has nothing of that name."""

    locations: list[Look] = []
    doing: list[str] = []
    wants: list[str] = []
    objects: list[str] = []
    values: list[Value] = []
    hiding: list[str] = []
    large_hiding: list[str] = []
    stats: dict[str, str] = {}
    villain_stats: dict[str, str] = {}
    villain_doing: list[str] = []
    villain_tricks: list[str] = []
    goals: list[str] = []
