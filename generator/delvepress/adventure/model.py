"""The Adventure: everything that is printed, with no dice left to roll."""

from typing import Any, Literal

from pydantic import model_validator

from delvepress.adventure.game import GameForms
from delvepress.adventure.land import Land
from delvepress.adventure.places import Corridor, Link, Opening, Room
from delvepress.adventure.rosters import Roster
from delvepress.adventure.runs import Run
from delvepress.adventure.story import Creature, Key, Premise, Situation, Zone
from delvepress.adventure.structure import Caption, Fixture, Structure
from delvepress.adventure.tables import PrintedTable, Procedure, RegionSheet
from delvepress.adventure.world import Age, Section
from delvepress.dice.log import LogEntry
from delvepress.map_kinds import KINDS, MapKind, is_picture
from delvepress.source.book import BookSpec
from delvepress.source.fields import Spec, Word
from delvepress.source.loaded import Loaded
from delvepress.source.map_names import PicturePath, StoredMap
from delvepress.source.neutral import Party
from delvepress.source.outdoor_words import OUTDOOR_KINDS
from delvepress.source.vocabulary import Form, Walls

FORMAT_VERSION = 1


class Region(Spec):
    id: str
    name: str = ""
    system: str = ""
    intro: str = ""
    image: str = ""
    premise: Premise | None = None
    zones: list[Zone] = []
    """In order from the way in."""
    situation: Situation | None = None
    wandering: PrintedTable | None = None
    history: list[Age] = []
    fate: Word[Literal["world-ends", "civilization-falls", "golden-age"]] | None = None
    rooms: list[Room] = []
    """In the order made; the first is the way in."""
    notes: list[str] = []
    """A journal of play."""
    keys: list[Key] = []
    creatures: list[Creature] = []
    rosters: list[Roster] = []
    sheet: RegionSheet | None = None
    map: StoredMap = "plan"
    """A kind of map, or the author's own picture."""
    players_map: PicturePath = ""
    numbers: bool = False
    """Print each room's number at its pin."""
    form: Word[Form] = "dug"
    motif: Word[str] = ""
    hexes: bool = False
    walls: Word[Walls] = "built"
    square: str = "10 ft"
    levels: dict[int, str] = {}
    """Names for levels that have them."""
    freestanding: list[int] = []
    """The levels that have open air outside their walls, and not rock."""
    links: list[Link] = []
    openings: list[Opening] = []
    corridors: list[Corridor] = []
    structure: Structure | None = None
    fixtures: list[Fixture] = []
    runs: list[Run] = []
    """Streams and tracks, in place of those that its rooms' marks would give."""
    captions: list[Caption] = []
    section: Section | None = None
    land: Land | None = None
    log: list[LogEntry] = []

    @property
    def map_kind(self) -> MapKind:
        return KINDS["picture" if self.picture else self.map]

    @property
    def is_open_ground(self) -> bool:
        """A system that draws its own rooms has drawn a village or a forest."""
        kinds = [link.kind for link in self.links] + [opening.kind for opening in self.openings]
        is_loose_plan = self.map_kind.floor_plan and self.form == "dug" and bool(self.freestanding)
        return is_loose_plan and 2 * sum(kind in OUTDOOR_KINDS for kind in kinds) > len(kinds)

    @property
    def picture(self) -> str:
        return self.map if is_picture(self.map) else ""


class Adventure(Loaded):
    format_version: int = FORMAT_VERSION
    title: str = ""
    subtitle: str = ""
    seed: str = ""
    game: str = ""
    """The game that it was rolled for, if any: a name or a file."""
    party: Party | None = None
    stats: str = ""
    """`none`, or a stat-line template such as `HD {HD}, AC {AC}`."""
    book: BookSpec = BookSpec()
    regions: list[Region] = []
    tables: list[PrintedTable] = []
    procedures: list[Procedure] = []
    forms: GameForms | None = None
    play: str = ""
    """The state of a game in play, as JSON that only `play` reads."""
    recipe: dict[str, Any] | None = None
    """The author's definition, kept for rerolls alone."""

    @model_validator(mode="before")
    @classmethod
    def _from_older_save(cls, value: Any) -> Any:
        """Games in play were once saved under `game`."""
        if isinstance(value, dict) and str(value.get("game", "")).lstrip().startswith("{"):
            return {**value, "play": value["game"], "game": ""}
        return value
