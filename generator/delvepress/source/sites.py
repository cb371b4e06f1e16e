"""Sites and bands of occupants, as authors write them. docs/sites.md explains each part."""

from typing import Self, get_args

from pydantic import Field, model_validator

from delvepress.grammar import match_key
from delvepress.source.entries import Creature, Door, Floor, Listing, Lock, Look, Place, Thing, Trap
from delvepress.source.fields import Fault, Many, RoomSpan, Spec, TableField, Word, raise_faults
from delvepress.source.map_names import AskedMap
from delvepress.source.vocabulary import Form, Need, Service, Walls
from delvepress.source.wording import did_you_mean, quoted
from delvepress.source.works import Work, check_works


class SiteZone(Spec):
    name: str
    about: str = ""
    share: int = Field(1, ge=1, le=100)
    """Its part of the rooms, beside the other zones' shares."""
    floor: str = ""
    places: list[Place] = Field(min_length=1)


class Site(Listing):
    occupants: Many[str] = []
    """The bands that are usual here, for when the author names none."""
    choices: dict[str, Many[str]] = {}
    """Words that an idea can set, such as a mine's ore. Otherwise one is drawn."""
    map: AskedMap = "plan"
    form: Word[Form] | None = None
    motif: Word[str] = ""
    walls: Word[Walls] = "built"
    square: str = ""
    building: bool = False
    floors: list[Floor] = []
    rooms: RoomSpan | None = None
    words: dict[str, str] = {}
    names: Many[str] = []
    was: Many[str] = []
    deserted: str = ""
    """What became of its own people, told when others have it."""
    throughout: str = ""
    """What is true of every room: its light, air, fabric and sounds."""
    qualifiers: Many[str] = []
    """Words that tell two rooms of one name apart."""
    zones: list[SiteZone] = Field(min_length=1, max_length=12)
    works: list[Work] = []
    doors: list[Door] = []
    secret_doors: list[str] = []
    blocked: list[str] = []
    ways_in: list[str] = []
    locks: list[Lock] = []
    traps: list[Trap] = []
    vermin: list[Creature] = []
    loot: list[Thing] = []
    tables: dict[str, TableField] = {}

    @property
    def places(self) -> list[Place]:
        return [place for zone in self.zones for place in zone.places]

    @model_validator(mode="after")
    def _works_have_ends(self) -> Self:
        check_works(self.works, self.places)
        return self

    @model_validator(mode="after")
    def _homes_are_there(self) -> Self:
        names = [place.name for place in self.places]
        known = set(map(match_key, [*names, *get_args(Service), *get_args(Need), "entrance", "lair"]))
        raise_faults(
            Fault(
                f"there is no place called {quoted(home)} here",
                did_you_mean(home, names),
                (part, number, key),
            )
            for part, key in (
                ("vermin", "at"),
                ("traps", "at"),
                ("loot", "at"),
                ("locks", "at"),
                ("locks", "to"),
            )
            for number, entry in enumerate(getattr(self, part))
            for home in getattr(entry, key)
            if match_key(home) not in known
        )
        return self


class Use(Look):
    """A room taken over for one of a band's needs. It goes only where the props that it names are."""

    use: Word[Need]
    creature: str = ""
    """The rank that is here. `glance` is then what they are seen doing."""


class Leader(Creature):
    name: str = ""
    names: Many[str] = []
    title: str = ""


class Band(Listing):
    words: dict[str, str] = {}
    """What `<band>` and `<member>` print."""
    arrival: Many[str] = []
    leader: Leader | None = None
    talk: str = ""
    alarm: str = ""
    wants: str = ""
    offers: str = ""
    next_move: str = ""
    ranks: list[Creature] = Field(min_length=1)
    uses: list[Use] = []
    signs: list[str] = []
    loot: list[Thing] = []

    @model_validator(mode="after")
    def _uses_name_ranks(self) -> Self:
        names = [rank.name for rank in self.ranks]
        raise_faults(
            Fault(
                f"there is no rank called {quoted(use.creature)}",
                did_you_mean(use.creature, names),
                ("uses", number, "creature"),
            )
            for number, use in enumerate(self.uses)
            if use.creature and match_key(use.creature) not in map(match_key, names)
        )
        return self
