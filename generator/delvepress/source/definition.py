"""A definition: what an author asks for, before any dice are rolled."""

from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field, ValidationInfo, create_model, field_validator, model_validator

from delvepress import limits, registry
from delvepress.source import lists
from delvepress.source.book import BookSpec
from delvepress.source.entries import CreatureSpec
from delvepress.source.fields import (
    FORMAT_VERSION,
    DiceText,
    Fault,
    Id,
    LevelSpan,
    Many,
    Options,
    RoomSpan,
    Spec,
    TableField,
    Word,
    raise_faults,
)
from delvepress.source.lists import Element, ListSpec, misplaced_keywords
from delvepress.source.loaded import Loaded
from delvepress.source.map_names import PicturePath, RegionMap
from delvepress.source.neutral import Party
from delvepress.source.rosters import RosterSet
from delvepress.source.sites import Band, Site
from delvepress.source.situation import CountdownStep, Faction, Person, Rumour, Situation
from delvepress.source.vocabulary import Category, Form, Stocker, Tone, Walls

if TYPE_CHECKING:
    _SystemName = str
    _SystemOptions = Options
else:
    _SystemName = Literal[registry.names()]
    _SystemOptions = create_model(
        "SystemOptions", __base__=tuple(registry.load(name, "options") for name in registry.names())
    )


EVENING = (12, 18)
"""The rooms in a region whose author gave no size."""


class Quest(Spec):
    """Each part that is left out comes from the theme."""

    off: bool = False
    situation: str = ""
    was: str = ""
    wrong: str = ""
    now: str = ""
    hook: str = ""
    failure: str = ""
    villain: Element | None = None
    goal: Element | None = None
    clues: Many[str] = []
    rumours: list[Rumour] = []
    factions: list[Faction] = []
    people: list[Person] = []
    countdown: list[CountdownStep] = []
    endings: Many[str] = []

    @model_validator(mode="before")
    @classmethod
    def _from_none(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        if value.strip().lower() in ("none", "off", "no", "false"):
            return {"off": True}
        hint = "Write `quest: none`, or give its parts on the lines below: `hook:`, `villain:`, `goal:`."
        raise Fault("a quest is not one text", hint)


class ZoneSpec(Spec):
    """A part of a region that the party must pass through to reach the next."""

    name: str
    locations: Many[Element] = []
    rooms: int | None = Field(None, ge=1, le=limits.ROOMS)
    site: str = ""
    """What its other rooms are, if not those of the region's site."""
    occupants: Many[str] = []

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value


class RegionSpec(_SystemOptions):
    about: str = Field("", max_length=limits.IDEA)
    """The idea, in a sentence. It is read into `site`, `occupants` and `trouble`."""
    site: Site | str = ""
    occupants: Many[Band | str] | None = Field(None, max_length=limits.BANDS)
    trouble: Situation | str = ""
    tone: Word[Tone] | None = None
    zones: list[ZoneSpec] = Field([], max_length=limits.ZONES)
    places: dict[str, Element] = {}
    """What the nodes with Roman numerals are."""
    live: bool = False
    """Print the other nodes blank, to be rolled at the table."""
    steer: bool | None = None
    """Whether a d12 or card map is chosen and bent to suit its site. If false, it is as the dice fall."""
    layout: bool = True
    """Whether a story's own layout is used. If false, each seed works out a map of its own."""
    deck: Word[Literal["standard", "tarot"]] = "standard"
    connections: Word[Literal["branching", "chain"]] = "branching"
    oracle: dict[Word[Literal["adverbs", "adjectives", "verbs", "subjects"]], TableField] = {}
    """Word lists in place of the shipped ones."""
    odds: dict[str, int] = {}
    """The author's own odds for simple questions: the least roll that means yes, by name."""
    odds_die: int = Field(10, ge=2, le=1000)
    id: Id = ""
    name: str = ""
    file: str = ""
    """A definition or a saved adventure that stands in for this entry of `regions:`."""
    seed: str | None = None
    theme: str = "dungeon"
    system: Word[_SystemName] = registry.DEFAULT
    rooms: RoomSpan | None = None
    levels: LevelSpan | None = None
    stock: Many[Word[Stocker]] | None = None
    map: RegionMap | None = None
    """A kind of map, `none`, a picture, or a JSON export of Watabou's One Page Dungeon."""
    players_map: PicturePath = ""
    numbers: dict[str, DiceText] | bool = {}
    """With a picture as the map, whether to print each room's number at its pin. For ages, figures of its rules."""
    form: Word[Form] | None = None
    motif: Word[str] = ""
    """What the map should look like within its form: `mine`, `sewer`, `starship`, `lighthouse`."""
    hexes: bool = False
    """Lay a numbered hex grid over an overland map."""
    walls: Word[Walls] | None = None
    square: str = ""
    intro: str = ""
    image: str = ""
    leads_to: str = ""
    """The id of a region that the far end of this one opens into."""
    unlike: Many[str] = []
    """The ids of earlier regions whose situations, descriptions and unique things this one avoids."""
    locations: ListSpec | None = None
    encounters: ListSpec | None = None
    objects: ListSpec | None = None
    expected: dict[Word[Category], Many[Element]] = {}
    quest: Quest | None = None
    creatures: dict[str, CreatureSpec] = {}
    names: dict[str, str] = {}
    """Texts that are expanded once, so that `<name>` gives the same words throughout."""
    tables: dict[str, TableField] = {}
    rules: dict[str, TableField] = {}
    """Replacements for the system's own tables, by their names."""
    rosters: RosterSet | None = None

    @field_validator("locations", "encounters", "objects")
    @classmethod
    def _keywords_fit(cls, spec: ListSpec | None, info: ValidationInfo) -> ListSpec | None:
        if spec and spec.entries == [] and not spec.add:
            hint = "Give it an entry, or leave the key out to use the theme's. [None] means nothing is found."
            raise Fault(f"the list of {info.field_name} is empty", hint)
        raise_faults(
            Fault(str(fault), fault.hint, (key, *fault.at))
            for key in ("entries", "add")
            for fault in misplaced_keywords(str(info.field_name), getattr(spec, key, None) or [])
        )
        return spec


class Definition(RegionSpec, Loaded):
    """One region, or with `regions:` the defaults that several share."""

    format_version: int = Field(FORMAT_VERSION, ge=1, le=FORMAT_VERSION)
    title: str = ""
    subtitle: str = ""
    game: str = ""
    """5e, bx, shadowdark, cairn, none, or a game file."""
    party: Party | None = None
    bestiary: Many[str] = []
    """Files and folders that hold the referee's own creatures."""
    stats: str = ""
    """`none`, or a stat-line template such as `HD {HD}, AC {AC}`."""
    regions: list[RegionSpec] = []
    book: BookSpec = BookSpec()


# An entry may hold a region. Its schema is slow to build, so the name is only supplied here, for when it is needed.
vars(lists)["RegionSpec"] = RegionSpec
