"""A definition to an Adventure: its regions, those nested in them, and those from other files."""

import secrets
from collections import deque
from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from delvepress import limits
from delvepress.adventure.model import Adventure, Region
from delvepress.adventure.store import open_file
from delvepress.adventure.tables import PrintedTable, Procedure
from delvepress.dice.roller import Script
from delvepress.games.conversion import Conversion
from delvepress.games.rules import Rules, rules_for
from delvepress.pipeline.appendix.clashes import without_clashes
from delvepress.pipeline.appendix.gather import appendix_for
from delvepress.pipeline.contexts import open_context
from delvepress.pipeline.includes import adopt
from delvepress.pipeline.joins import join, join_far_end, sealed_stairs
from delvepress.pipeline.left_in_english import note_english_content, note_language
from delvepress.pipeline.recipes import INCLUDED
from delvepress.pipeline.region import draft_region
from delvepress.pipeline.specs import free_id, nested_spec, root_specs, subtitle_of
from delvepress.problems import DelvepressError, Report
from delvepress.source.definition import Definition, RegionSpec
from delvepress.source.language import in_its_language
from delvepress.source.load import collector_paused, to_recipe
from delvepress.source.paths import as_shown, inside
from delvepress.source.wording import did_you_mean, quoted
from delvepress.story.crossing import spread_rumours
from delvepress.text.echoes import said_in, warn_of_echoes
from delvepress.writing.prose import SharedProse

_SEEDS = 1_000_000
_REMEMBERED = 8
"""How many regions back a new one looks for what not to repeat."""


@in_its_language
def assemble(
    definition: Definition, seed: str | None = None, rolls: str | Iterable[int | str] = ()
) -> Adventure:
    seed = seed or definition.seed or str(secrets.randbelow(_SEEDS))
    script = Script(rolls)
    with collector_paused():
        adventure = _Assembly(definition, seed, script, (), None).run()
    note_language(definition, adventure.report)
    if script:
        adventure.report.warn(f"the rules needed only the first {script.used} of your rolls")
    return adventure


class _Assembly:
    def __init__(
        self, definition: Definition, seed: str, script: Script, within: tuple[Path, ...], rules: Rules | None
    ) -> None:
        """A file that is included takes the `rules` of the one that includes it."""
        self.definition, self.seed, self.script = definition, seed, script
        self.within = within
        """The files that are including this one."""
        self.report = Report(
            deepcopy(definition.report.source),
            list(definition.report.problems),
            list(definition.report.notes),
        )
        self.rules = rules or rules_for(definition, self.report)
        self.regions: dict[str, Region] = {}
        self.tables: dict[str, PrintedTable] = {}
        self.procedures: dict[str, Procedure] = {}
        self.included: dict[str, Any] = {}
        self.adopted: set[str] = set()
        self.roots = root_specs(definition)
        self.taken = {spec.id for spec in self.roots}
        self.named_joins: list[tuple[Region, str, str]] = []
        self.expand: Callable[[str], str] | None = None
        """The cover speaks with the names and tables of the first region that is rolled."""

    def run(self) -> Adventure:
        for spec in self.roots:
            self._add_tree(spec)
        self._join_named()
        self.report.raise_errors()
        spread_rumours(list(self.regions.values()), set(self.regions) - self.adopted)
        warn_of_echoes(self.roots, self.regions, self.report)
        definition, first = self.definition, next(iter(self.regions.values()))
        recipe = to_recipe(definition) | ({INCLUDED: self.included} if self.included else {})
        expand = self.expand or str
        has_own_title = definition.title and (definition.regions or definition.name)
        adventure = Adventure(
            title=expand(definition.title) if has_own_title else first.name,
            subtitle=expand(subtitle_of(definition, first)),
            seed=self.seed,
            book=definition.book.model_copy(deep=True),
            regions=list(self.regions.values()),
            tables=list(self.tables.values()),
            procedures=list(self.procedures.values()),
            recipe=recipe,
        )
        self.rules.stamp(adventure)
        adventure._folder, adventure._name, adventure._report = (
            definition.folder,
            definition.stem,
            self.report,
        )
        return adventure

    def _add_tree(self, root: RegionSpec) -> None:
        waiting: deque[tuple[RegionSpec, tuple[Region, str] | None]] = deque([(root, None)])
        while waiting:
            spec, parent = waiting.popleft()
            region, children = self._include(spec) if spec.file else self._roll(spec, parent and parent[0])
            self._check_size()
            if parent:
                join(*parent, region, nested=True)
            names = {room.id: room.name for room in region.rooms}
            for room_id, child in children:
                if isinstance(child, str):
                    self.named_joins.append((region, room_id, child))
                    continue
                child = nested_spec(spec, child, names[room_id], region)
                child.id = (
                    child.id
                    if child.id and child.id not in self.taken
                    else free_id(child.id or child.name, self.taken)
                )
                self.taken.add(child.id)
                waiting.append((child, (region, room_id)))
            if spec.leads_to:
                self.named_joins.append((region, "", spec.leads_to))

    def _roll(
        self, spec: RegionSpec, parent: Region | None
    ) -> tuple[Region, list[tuple[str, RegionSpec | str]]]:
        nested = parent is not None
        # A region with a seed of its own stays the same whatever comes before it.
        earlier = self._avoided_by(spec) if spec.seed else [*self.regions.values(), *self._avoided_by(spec)]
        folder, seed = self.definition.folder, spec.seed or self.seed
        context = open_context(
            spec.id,
            spec,
            seed,
            folder,
            self.report,
            nested=nested,
            earlier=earlier,
            by_hand=bool(len(self.script)),
        )
        context.script, context.said = self.script, said_in(earlier[-_REMEMBERED:])
        context.shares_keys = not nested and len({root.system for root in self.roots}) > 1
        note_english_content(context)
        draft = draft_region(context)
        self.regions[spec.id] = draft.region
        game, expand = Conversion(self.rules, context), draft.expand or SharedProse(context).expand
        game.settle(draft.region)
        self.expand = self.expand or (lambda text: game.words(expand(text)))
        self._keep(*appendix_for(context, draft.region, game, self.tables | self.procedures))
        return draft.region, draft.children

    def _avoided_by(self, spec: RegionSpec) -> list[Region]:
        for name in spec.unlike:
            if name not in self.regions:
                hint = (
                    did_you_mean(name, list(self.regions)) or "It can name only regions that come before it."
                )
                self.report.error(f"there is no earlier region with the id {quoted(name)}", name, hint)
        return [self.regions[name] for name in spec.unlike if name in self.regions]

    def _include(self, spec: RegionSpec) -> tuple[Region, list[tuple[str, RegionSpec | str]]]:
        folder = self.definition.folder
        if spec.unlike:
            hint = "Put it first, and give the other regions `unlike`."
            self.report.warn(
                "a region from a file is rolled alone, so its `unlike` does nothing", spec.file, hint
            )
        try:
            path = inside(folder, spec.file)
            if path in self.within or len(self.within) >= limits.DEPTH:
                raise DelvepressError(
                    f"{quoted(spec.file)} includes itself", "Take it out of one `regions:`."
                )
            other = open_file(as_shown(folder, path))
        except DelvepressError as error:
            at = self.report.source.find(spec.file)
            raise DelvepressError(replace(p, position=p.position or at) for p in error.problems) from None
        if isinstance(other, Definition):
            seed = spec.seed or other.seed or f"{self.seed} {spec.id}"
            other = _Assembly(other, seed, self.script, (*self.within, path), self.rules).run()
        else:
            self.rules.take_in(other, spec.file, self.report)
        self.report.include(other.report)
        self.report.source.texts = other.report.source.texts | self.report.source.texts
        if not other.regions or not other.regions[0].rooms:
            self.report.error(f"{quoted(spec.file)} has no rooms", spec.file)
            self.report.raise_errors()
        subfolder = PurePosixPath(path.parent.relative_to(folder.resolve()).as_posix())
        regions = adopt(other.regions, spec.id, self.taken, subfolder)
        regions[0].name = spec.name or regions[0].name or other.title
        for region, original in zip(regions, other.regions, strict=True):
            self.regions[region.id] = region
            self.taken.add(region.id)
            self.adopted.add(region.id)
            if other.recipe:
                self.included[region.id] = {
                    "was": original.id,
                    "folder": str(subfolder),
                    "recipe": other.recipe,
                }
        kept = self.tables | self.procedures
        self._keep(*without_clashes(other.tables, other.procedures, kept, regions[0].name))
        return regions[0], []

    def _keep(self, tables: list[PrintedTable], procedures: list[Procedure]) -> None:
        """Each is printed once, in every edition that any region wants it in."""
        for table in tables:
            kept = self.tables.setdefault(table.id, table)
            kept.part = kept.part if kept.part == table.part else "both"
        for procedure in procedures:
            self.procedures.setdefault(procedure.id, procedure)

    def _check_size(self) -> None:
        if len(self.regions) > limits.REGIONS:
            self.report.error(
                f"there are more than {limits.REGIONS} regions",
                hint="Mark locations that open into a region (U).",
            )
            self.report.raise_errors()
        if sum(len(region.rooms) for region in self.regions.values()) > limits.ROOMS:
            self.report.error(
                f"there are more than {limits.ROOMS:,} rooms in all", hint="Ask for fewer, or split the file."
            )
            self.report.raise_errors()

    def _join_named(self) -> None:
        for region, room_id, name in self.named_joins:
            beyond = self.regions.get(name)
            if beyond is None or beyond is region:
                others = [id_ for id_ in self.regions if id_ != region.id]
                self.report.error(
                    f"there is no other region with the id {quoted(name)}", name, did_you_mean(name, others)
                )
            elif room_id:
                join(region, room_id, beyond, nested=False)
            else:
                join_far_end(region, beyond)
        for spec, following in zip(self.roots, self.roots[1:], strict=False):
            if not spec.leads_to and not spec.file and sealed_stairs(self.regions[spec.id]):
                join_far_end(self.regions[spec.id], self.regions[following.id])
