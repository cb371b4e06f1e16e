"""What a room has been dealt, before any of it is put into words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from delvepress.adventure.places import Detail, Hand
from delvepress.grammar import match_key
from delvepress.premise.facts import Facts, facts_of_element, facts_of_look, facts_of_place
from delvepress.source.entries import Look, Place
from delvepress.source.lists import Element, Usual
from delvepress.source.situation import Faction
from delvepress.source.vocabulary import Category, Mark
from delvepress.stock.rules.scenes.state import Twist

LIVELY = ("creature", "trap", "person", "keeper")
"""A room with no detail of these kinds is quiet."""


@dataclass
class Choice:
    """One location, encounter or object. With no element it is Expected or Random, and the theme supplies it."""

    element: Element | None = None
    place: Place | None = None
    """What a location is to be, if that is settled before the room is filled."""
    random: bool = False
    twist: Twist | None = None
    prompt: str = ""
    added: int | None = None
    """Its place in the list if Add Element made it, so that it is the same thing when it comes up again."""
    role: Literal["villain", "goal"] | None = None
    faction: Faction | None = None
    lead: str = ""
    """A sentence to open the room with, if the theme has no place of its name."""
    lair: bool = False
    """The author marked a lair here, so someone must be in it."""
    wants: str = ""
    """What the creature is after here, in place of what it usually is."""
    sought: bool = False
    """The story put it here, so that it stays through pacing and rerolls."""
    is_posted: bool = False
    """The story says what it does and wants here, so its usual habits are not told."""

    @classmethod
    def named(cls, name: str) -> "Choice":
        return cls(Usual(name=name))

    @property
    def is_usual(self) -> bool:
        return isinstance(self.element, Usual)

    @property
    def gives_way(self) -> bool:
        """Neither the author nor the story put it here."""
        return not (
            (self.element and not self.is_usual) or self.role or self.faction or self.lair or self.sought
        )

    @property
    def is_ordinary(self) -> bool:
        """Plain Expected, which the plot may replace without overruling a die or the author."""
        return not (
            self.element or self.place or self.random or self.twist or self.role or self.faction or self.lair
        )

    @property
    def is_needed(self) -> bool:
        element = self.element
        return bool(self.role or (element and (element.required or element.place or element.region)))


@dataclass
class Setting:
    """A location made concrete. Its texts are not yet expanded."""

    name: str
    looks: list[Look]
    place: Place | None = None
    choice: Choice = field(default_factory=Choice)

    @property
    def tags(self) -> list[str]:
        element = self.choice.element
        return [*(self.place.tags if self.place else ()), *(element.tags if element else ())]

    @property
    def facts(self) -> Facts:
        element = self.choice.element
        of_place = facts_of_place(self.place) if self.place else frozenset()
        return of_place.union(*map(facts_of_look, self.looks), facts_of_element(element) if element else ())


@dataclass(frozen=True)
class LeftKey:
    name: str
    text: str
    found: str = ""
    """Where it is in the room, if its lock says."""


@dataclass
class Contents:
    locations: list[Choice] = field(default_factory=lambda: [Choice()])
    encounters: list[Choice] = field(default_factory=list)
    objects: list[Choice] = field(default_factory=list)
    ways_out: int = 0
    returns: int = 0
    hand: Hand | None = None
    omens: list[str] = field(default_factory=list)
    settings: list[Setting] = field(default_factory=list)
    """One for each location, once their places are chosen."""
    notes: list[Detail] = field(default_factory=list)
    """Clues and the like, to be expanded and printed as they are."""
    signs: list[str] = field(default_factory=list)
    """Sentences for the first paragraph."""
    keys: list[LeftKey] = field(default_factory=list)
    landmark: bool = False
    """It has a Roman numeral, so it is a place of its own and uses no roster."""
    set_place: bool = False
    wants_clue: bool = False
    bare: bool = False
    """Its contents are rolled at the table, so nothing is put in it."""
    is_named: bool = False
    is_lair: bool = False
    held_by: str = ""
    """The faction that has taken the room over."""
    brief: bool = False
    """It is kept short, as a rest between fuller rooms."""
    has_post: bool = False
    """The story has said which of the occupants are here, if any."""
    has_scene: bool = False
    added_facts: Facts = frozenset()
    marks: list[Mark] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)
    """Its parts in the story: `entrance`, `lair`, a need of the occupants', or the id of a person."""
    bearings: set[str] = field(default_factory=set)
    """Where it lies, as match keys: `way`, `threshold`, `beside lair`."""

    @property
    def names(self) -> set[str]:
        """All that an `at` may call it."""
        services = map(match_key, self.place.serves) if self.place else ()
        return {*self.own_names, *services, *self.bearings}

    @property
    def own_names(self) -> set[str]:
        """Those that no other room has."""
        return {*map(match_key, self.parts), *(self.place.names if self.place else ())}

    def rank_in(self, homes: Sequence[str]) -> int | None:
        """How far down an `at` it comes."""
        names = self.names if homes else set()
        return next((rank for rank, home in enumerate(homes) if match_key(home) in names), None)

    @property
    def place(self) -> Place | None:
        return self.settings[0].place if self.settings else None

    @property
    def props(self) -> dict[str, str]:
        return {role: it for part in self.settings for look in part.looks for role, it in look.props.items()}

    @property
    def facts(self) -> Facts:
        return self.added_facts.union(*(setting.facts for setting in self.settings))

    def of(self, category: Category) -> list[Choice]:
        return {"locations": self.locations, "encounters": self.encounters, "objects": self.objects}[category]

    @property
    def is_quiet(self) -> bool:
        return not (self.encounters or self.set_place or any(note.kind in LIVELY for note in self.notes))

    @property
    def is_ordinary(self) -> bool:
        return all(choice.is_ordinary for choice in self.locations)

    @property
    def is_of_story(self) -> bool:
        """Its place is one of the trouble's own."""
        return bool(self.place and self.place.by_name)

    @property
    def is_authored(self) -> bool:
        return any(choice.element and not choice.is_usual for choice in self.locations)


Stock = dict[str, Contents]
"""By room id, in the order that the rooms were made."""


def lair_in(stock: Stock) -> str | None:
    return next((room_id for room_id, contents in stock.items() if contents.is_lair), None)
