"""A game in play, and one region of it."""

from dataclasses import dataclass, replace
from functools import cached_property

from pydantic import TypeAdapter

from delvepress.adventure.model import Adventure, Region
from delvepress.adventure.places import Room
from delvepress.adventure.story import Creature
from delvepress.context import Context
from delvepress.dice.roller import Roller, Script
from delvepress.games.conversion import Conversion
from delvepress.games.rules import Rules, rules_of
from delvepress.locales import phrase
from delvepress.pipeline.contexts import open_context
from delvepress.pipeline.recipes import context_behind, definition_behind
from delvepress.pipeline.specs import root_specs
from delvepress.play.state import Progress, State
from delvepress.problems import DelvepressError
from delvepress.source.definition import Definition, RegionSpec
from delvepress.source.load import from_recipe
from delvepress.source.wording import quoted
from delvepress.story.story import Story
from delvepress.system import system_for
from delvepress.text.echoes import bold_names, texts_of
from delvepress.writing.prose import SharedProse

STORY = TypeAdapter(Story)
_RECENT_ROOMS = 40


class Game:
    def __init__(self, adventure: Adventure, state: State, definition: Definition | None = None) -> None:
        self.adventure, self.state = adventure, state
        self.definition = definition or definition_behind(adventure)
        self.roots = {spec.id: spec for spec in root_specs(self.definition)}
        self.script = Script()
        """The real dice for the command in hand."""
        self.rolling_on = False
        """Nobody is choosing: the rest is being rolled as in pre-assembly."""
        self._contexts: dict[str, Context] = {}

    @cached_property
    def rules(self) -> Rules:
        return rules_of(self.adventure)

    @property
    def here(self) -> "Site":
        return self.site(self.state.here)

    def sites(self) -> list["Site"]:
        return [self.site(region.id) for region in self.adventure.regions if region.id in self.state.regions]

    def site(self, region_id: str) -> "Site":
        region = next((region for region in self.adventure.regions if region.id == region_id), None)
        if region is None or not region.rooms:
            hint = "Put it back in the saved game, or add --new to start again."
            raise DelvepressError(
                f"the game was in the region {quoted(region_id)}, which is gone or empty", hint
            )
        return Site(self, region, self.state.regions[region_id])

    def context(self, region: Region) -> Context:
        if region.id not in self._contexts:
            progress, adventure = self.state.regions[region.id], self.adventure
            spec = self.spec_from(progress.spec) if progress.spec is not None else self.roots.get(region.id)
            if progress.settled or spec is None:
                context = context_behind(adventure, region, adventure.seed)
            else:
                seed, nested = spec.seed or adventure.seed, progress.spec is not None
                earlier = [other for other in adventure.regions if other is not region and not spec.seed]
                rolled = region if region.rooms else None
                context = open_context(
                    region.id,
                    spec,
                    seed,
                    adventure.folder,
                    adventure.report,
                    nested=nested,
                    earlier=earlier,
                    rolled=rolled,
                    by_hand=True,
                )
                context.first_seed = seed
                context.shares_keys = not context.nested and len({s.system for s in self.roots.values()}) > 1
            self._contexts[region.id] = context
        return replace(
            self._contexts[region.id], script=self.script, report=self.adventure.report, log=region.log
        )

    def spec_from(self, recipe: dict[str, object]) -> RegionSpec:
        return from_recipe(recipe, self.adventure.folder)


@dataclass
class Site:
    game: Game
    region: Region
    progress: Progress

    @property
    def context(self) -> Context:
        """Its streams are those of pre-assembly, for what is settled once."""
        return self.game.context(self.region)

    def turn(self, real_dice: bool = True) -> Context:
        """A context whose streams no other step has used."""
        self.game.state.turn += 1
        context = self.context
        script = context.script if real_dice else Script()
        return replace(context, seed=f"{context.seed} turn {self.game.state.turn}", script=script)

    def roller(self) -> Roller:
        return self.turn().roller("play")

    @cached_property
    def story(self) -> Story | None:
        return STORY.validate_python(self.progress.plot.story) if self.progress.plot else None

    def room(self, room_id: str) -> Room | None:
        return next((room for room in self.region.rooms if room.id == room_id), None)

    @property
    def here(self) -> Room:
        return self.room(self.progress.here) or self.region.rooms[0]

    def said(self) -> str:
        """The names in the key so far, and its latest text, so that neither is used again too soon."""
        region = self.region
        recent = [room for room in region.rooms if room.name or room.glance][-_RECENT_ROOMS:]
        notes = [link.note for link in region.links[-_RECENT_ROOMS:]]
        return "\n".join([*bold_names(region.rooms), *texts_of(recent), *notes])

    def prose(self, context: Context) -> SharedProse:
        return SharedProse(context, said=self.said(), names=self.progress.names)

    def enrol(self, creatures: list[Creature]) -> None:
        """Add to the bestiary. An entry that it has already stays as it is."""
        known = {creature.name for creature in self.region.creatures}
        self.region.creatures += [creature for creature in creatures if creature.name not in known]
        self.region.creatures.sort(key=lambda creature: creature.name)

    def settle(self, rooms: list[Room] | None = None) -> Conversion:
        """Put what has just been written into the numbers and words of the referee's game."""
        conversion = Conversion(self.game.rules, self.context)
        conversion.settle(self.region, rooms)
        self.game.rules.stamp(self.game.adventure)
        return conversion

    def jot(self, text: str) -> None:
        """A line in the journal, saying where it happened."""
        is_inside = self.progress.revealed and not system_for(self.region).writes_own_key
        self.region.notes.append(
            phrase("journal-in-room", room=f"<@{self.here.id}>", text=text) if is_inside else text
        )
