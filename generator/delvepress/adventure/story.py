"""Who is here and why: the situation, the bestiary and the keys."""

from delvepress.adventure.game import Unrated
from delvepress.source.fields import Many, Spec
from delvepress.source.situation import CountdownStep, Rumour


class Creature(Spec):
    name: str
    look: str = ""
    wants: str = ""
    special: str = ""
    stats: dict[str, str] = {}
    rank: str = ""
    """Such as `elite`, if the party needed other numbers than its name usually has."""
    threat: float | None = None
    """What one of them counts for in a fight, in the game's own measure."""
    source: str = ""
    """`srd` or `bestiary`, if its numbers came from there."""
    image: str = ""
    unrated: Unrated | None = None


class Key(Spec):
    id: str
    name: str


class Faction(Spec):
    name: str
    who: str = ""
    wants: str = ""
    offers: str = ""
    leader: str = ""
    """The name of one of the situation's people."""
    next_move: str = ""
    views: dict[str, str] = {}
    """What it thinks of the others, by their names."""
    rooms: Many[str] = []


class Handout(Spec):
    """Something to cut out and give to the players when they find it. It names rooms in words, not numbers."""

    title: str
    text: str
    room: str = ""


class Person(Spec):
    name: str
    role: str = ""
    room: str | None = None
    """None for someone who is elsewhere."""


class Premise(Spec):
    """What a region was understood to be."""

    site: str | None = None
    occupants: Many[str] = []
    trouble: str | None = None
    unread: Many[str] = []
    """The words of the idea that meant nothing to the reader."""
    theme: str = ""
    words: dict[str, str] = {}
    """The names that were drawn and the rooms that the story uses, so that a reroll keeps to them."""


class Zone(Spec):
    id: str
    name: str = ""
    about: str = ""


class Situation(Spec):
    was: str = ""
    wrong: str = ""
    now: str = ""
    hook: str = ""
    """The only part that the players' edition prints, besides the handouts."""
    failure: str = ""
    villain: str = ""
    villain_room: str = ""
    goal: str = ""
    rule: str = ""
    """What is true of this place and no other."""
    throughout: str = ""
    """The light, air, fabric and sounds of every room."""
    route: str = ""
    """The way from the entrance to the villain."""
    bounds: str = ""
    """What comes of trying any other way."""
    routine: Many[str] = []
    """How each side lives here."""
    people: list[Person] = []
    countdown: list[CountdownStep] = []
    endings: Many[str] = []
    rumours: list[Rumour] = []
    factions: list[Faction] = []
    handouts: list[Handout] = []
