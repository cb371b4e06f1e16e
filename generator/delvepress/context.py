"""What every phase of a region's assembly is given, and what a finished region hands back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from delvepress.adventure.model import Region
from delvepress.adventure.places import Link, Opening
from delvepress.dice.log import LogEntry
from delvepress.dice.roller import Roller, Script
from delvepress.dice.stream import Stream
from delvepress.map_kinds import KINDS, MapKind, is_export, is_own
from delvepress.premise.model import Premise
from delvepress.problems import KeyPath, Position, Report
from delvepress.source.definition import EVENING, RegionSpec
from delvepress.source.entries import Place
from delvepress.source.layouts.layout import Layout
from delvepress.source.theme import Theme
from delvepress.source.vocabulary import Form


@dataclass
class Context:
    id: str
    spec: RegionSpec
    theme: Theme
    seed: str
    folder: Path = field(default_factory=Path)
    script: Script = field(default_factory=Script)
    report: Report = field(default_factory=Report)
    log: list[LogEntry] = field(default_factory=list)
    premise: Premise = field(default_factory=Premise)
    nested: bool = False
    first_seed: str = ""
    """In a reroll, the seed that the region was first rolled with."""
    said: str = ""
    """The text of the regions that this one must not repeat."""
    shares_keys: bool = False
    """Some of its keys are defaults for several regions, so they may be meant for another system."""
    follows_site: bool = False
    """Its system, which otherwise draws first, is to draw the site's own map round the places."""
    take: int = 0
    """How many maps have been rolled for it already."""
    planned: dict[str, Place] = field(default_factory=dict)
    """By room: the place of the story's plan that it was drawn for."""
    written_ways: list[Link | Opening] = field(default_factory=list)
    """Those that a place's `ways` asked for."""
    layout: Layout | None = None
    """The story's own, once it is known that the region is to be drawn from it."""

    def stream(self, *phase: str | int) -> Stream:
        return Stream(self.seed, self.id, *phase)

    def roller(self, *phase: str | int) -> Roller:
        again = ("take", self.take) if self.take else ()
        return Roller(self.stream(*phase, *again), self.script, self.log)

    @property
    def map_name(self) -> str:
        """The kind that is laid out, even if the author's own map will be printed in its place."""
        spec, usual = self.spec, self.theme.map
        if spec.map and not is_own(spec.map):
            return "plan" if is_export(spec.map) else spec.map
        if spec.form:
            return "plan"
        if KINDS[usual].outdoors and spec.levels and spec.levels.high > 1:
            # Open land has no levels.
            return "plan" if self.theme.floors else "flowchart"
        return usual

    @property
    def map_kind(self) -> MapKind:
        """The kind asked for. A system that places its own rooms may make another."""
        return KINDS[self.map_name]

    @property
    def form(self) -> Form:
        if is_export(self.spec.map):
            return "dug"
        return self.spec.form or self.theme.form or ("house" if self.theme.building else "dug")

    @property
    def motif(self) -> str:
        return self.spec.motif or self.theme.motif

    def typed_at(self, key: str) -> Position | KeyPath:
        """Where a key was typed, at the top of the file or in whichever region has it."""
        paths = self.report.source.paths
        return paths.get((key,)) or next((at for path, at in paths.items() if path[-1:] == (key,)), ())

    def room_id(self, number: int) -> str:
        """The id of the room made in that turn, counting from 1."""
        return f"{self.id}-{number}"

    def room_target(self) -> int:
        return self.stream("rooms").between(*(self.spec.rooms or EVENING))

    def rooms_for(self, levels: int) -> int:
        """Two ranges may overlap; the draw then gives way, so that both are still met."""
        spec = self.spec
        rooms = max(self.room_target(), min(levels, spec.rooms.high) if spec.rooms else levels)
        if spec.levels and rooms < spec.levels.low:
            message = f"{rooms} room{'s' * (rooms != 1)} cannot fill {spec.levels.low} levels"
            hint = "Every level needs a room: ask for more rooms or fewer levels."
            self.report.error(message, ("levels",), hint)
        return rooms

    def level_target(self) -> int:
        return self.stream("levels").between(*(self.spec.levels or (1, 1)))


@dataclass
class Draft:
    """A keyed region, with the regions that its rooms open into: their specs, or their ids."""

    region: Region
    children: list[tuple[str, RegionSpec | str]] = field(default_factory=list)
    expand: Callable[[str], str] | None = None
    """Expands more text with the names that the region has drawn."""
