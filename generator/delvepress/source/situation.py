"""A trouble, or situation, as authors write it. docs/situations.md explains each part."""

from collections.abc import Iterator
from typing import Literal, Self, get_args

from pydantic import Field, model_validator

from delvepress.grammar import match_key
from delvepress.source.drawn import stray_ways
from delvepress.source.entries import NOWHERE, OUTSIDE, Creature, Listing, Lock, Place, Scene, Thing, Trap
from delvepress.source.fields import Fault, Id, Many, Spec, Word, raise_faults
from delvepress.source.layouts.layout import Layout, check_layout
from delvepress.source.runs import LinesField, RailsField, WaterField, check_routes
from delvepress.source.vocabulary import Depth, Need, Tone
from delvepress.source.wording import did_you_mean, listed, quoted
from delvepress.source.works import Work, check_works

ELSEWHERE = "elsewhere"


class Faction(Spec):
    name: str
    creature: str | Creature
    wants: str
    offers: str = ""
    leader: str = ""
    """The id of one of the trouble's people, or a name."""
    next_move: str = ""
    view: str = ""
    """What it thinks of the occupants."""
    views: dict[str, str] = {}
    signs: Many[str] = []

    @property
    def creature_name(self) -> str:
        return self.creature if isinstance(self.creature, str) else self.creature.name


class Post(Spec):
    """Who of the occupants are in the room of one need, and what they do there."""

    doing: str
    text: str
    who: Many[str] = []
    """Ranks, of which the first that the band has is here. With none, its commonest."""


class Stance(Spec):
    """The occupants' part in a trouble, in place of what they would want otherwise."""

    wants: str
    offers: str = ""
    next_move: str = ""
    view: str = ""
    """What they think of its factions."""
    seen: str = ""
    """What their leader is seen doing."""
    talk: str = ""
    fights: str = ""
    alarm: str = ""
    """In place of the band's own, and of its leader's way of fighting."""
    at: Many[str] = []
    """The rooms that their leader would choose, if not the villain."""
    orders: dict[Word[Need], str] = {}
    """What those in the room of each need want."""
    posts: dict[Word[Need], Post] = {}
    """In place of all the band's own uses, in the story's rooms."""
    wandering: Many[str] = []
    """What each of its first ranks is doing, when met by chance."""


class Clue(Spec):
    glance: str
    text: str
    handout: str = ""
    tells: Word[Literal["where", "weakness", "danger", "bargain", "person", "deadline", "truth"]] | None = (
        None
    )
    """With none, it is made to point at the lair."""
    at: Many[str] = []


class Rumour(Spec):
    text: str
    truth: bool


class Person(Spec):
    id: Id
    name: str = "<person>"
    role: str = ""
    where: str = "middle"
    """A depth, a need of the occupants', the id of one of the trouble's rooms, `lair` or `elsewhere`."""
    at: Many[str] = []
    """The rooms that they would choose at that depth."""
    seen: str = ""
    text: str = ""


class Rule(Spec):
    """Shown harmlessly near the way in, dangerous further on, and usable against the villain."""

    text: str
    taught: Scene
    tested: Scene
    usable: str


class CountdownStep(Spec):
    when: str = ""
    text: str


class ZoneNow(Spec):
    name: str
    about: str = ""


class Lair(Place):
    name: str = ""
    """With none, the site's own heart is the lair, and the looks are added to it."""


class TroubleListing(Listing):
    open: bool = False
    """Written to suit many sites and bands."""
    site: str = ""
    needs: Many[Word[str]] = []
    avoids: Many[Word[str]] = []
    """Traits that the site and the occupants between them must have, and must not."""
    likes: Many[Word[str]] = []
    shuns: Many[Word[str]] = []
    """The same, but only for when it is drawn and not asked for."""
    tone: Word[Tone] | None = None


def _ways_to_no_room(rooms: list[Place], places: list[Place]) -> Iterator[Fault]:
    names = [OUTSIDE, NOWHERE, *(name for it in places for name in (it.id, it.name) if name)]
    for number, place in enumerate(places):
        at = ("rooms", number) if number < len(rooms) else ("lair",)
        for turn, way in enumerate(place.ways):
            if match_key(way.to) not in map(match_key, names):
                message = f"there is no room called {quoted(way.to)} here"
                yield Fault(message, did_you_mean(way.to, names), (*at, "ways", turn, "to"))


class Situation(TroubleListing):
    occupants: Many[str] = []
    creatures: Many[str | Creature] = []
    """What else is about, besides the site's vermin."""
    titles: Many[str] = []
    tags: Many[str] = []
    names: dict[str, str] = {}
    was: str = ""
    brings_band: bool = False
    """It tells how the occupants came, so they do not."""
    wrong: str = ""
    now: str = ""
    hook: str = ""
    failure: str = ""
    throughout: str = ""
    """In place of its site's."""
    way_in: str = ""
    """What is outside the entrance, in place of its site's `ways_in`."""
    bounds: str = ""
    """What comes of trying any way but those of the key: windows, walls, or the ground off the paths."""
    zones: dict[str, str | ZoneNow] = {}
    """What its site's zones are now, and perhaps what they are called, by their names."""
    routine: Many[str] = []
    """How each side lives here, and why it has not had its way already."""
    villain: Creature | None = None
    """With none, the occupants' leader."""
    goal: Thing | None = None
    lair: Lair | None = None
    rooms: list[Place] = []
    layout: Layout | None = None
    """Where its rooms lie."""
    water: WaterField = []
    """Each stream or drain: the rooms that it runs through, from its source down."""
    rails: RailsField = []
    """Each track or spur: the rooms that it runs through."""
    lines: LinesField = []
    """Pipes, ropes and wires for the referee's map, besides those of its works."""
    without: Many[str] = []
    """Places, vermin, traps and loot of its site that would contradict it."""
    works: list[Work] = []
    lock: Lock | None = None
    traps: list[Trap] = []
    scenes: list[Scene] = []
    people: list[Person] = []
    band: Stance | None = None
    factions: list[Faction] = []
    rule: Rule | None = None
    signs: dict[Word[Literal["faint", "plain", "strong"]], Many[str]] = {}
    clues: list[Clue] = []
    rumours: list[Rumour] = []
    countdown: list[CountdownStep] = Field([], max_length=12)
    endings: Many[str] = []

    @property
    def places(self) -> list[Place]:
        """Its rooms, and then its lair."""
        return [*self.rooms, *([self.lair] if self.lair else [])]

    @property
    def rivals_rooms(self) -> list[str]:
        """As match keys: where the leaders of its factions are found."""
        leaders = {faction.leader for faction in self.factions}
        return [match_key(name) for it in self.people if it.id in leaders for name in (it.where, *it.at[:1])]

    @model_validator(mode="after")
    def _names_what_is_there(self) -> Self:
        places = self.places
        check_works(self.works, places)
        check_routes("water", self.water, places, self.lair)
        check_routes("lines", self.lines, places, self.lair)
        check_routes("rails", self.rails, places, self.lair)
        names = ["lair", *(name for it in places for name in (it.id, it.name))]
        raise_faults(
            fault
            for number, it in enumerate(places)
            for fault in stray_ways(
                it.drawn or (), names, ("lair",) if it is self.lair else ("rooms", number)
            )
        )
        for way in (way for place in places for way in place.ways if way.to == "lair"):
            way.to = self.lair.name if self.lair and self.lair.name else way.to
        raise_faults(_ways_to_no_room(self.rooms, places))
        if self.layout:
            check_layout(self.layout, places)
        known = [*get_args(Depth), *get_args(Need), "lair", ELSEWHERE, *(room.id for room in self.rooms)]
        raise_faults(
            Fault(
                f"{quoted(person.where)} is nowhere that a person can be",
                did_you_mean(person.where, known) or f"Use {listed(filter(None, known))}.",
                ("people", number, "where"),
            )
            for number, person in enumerate(self.people)
            if person.where not in known
        )
        return self
