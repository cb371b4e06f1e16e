"""From a region's spec to its premise, and to the theme that it is stocked from."""

from dataclasses import dataclass, field
from pathlib import Path

from delvepress.adventure import story as stored
from delvepress.adventure.model import Region
from delvepress.dice.stream import Stream
from delvepress.premise.choosing import NONE, Chooser, Chosen
from delvepress.premise.furnishing import furnished, in_tone, places_in_keeping
from delvepress.premise.lists import lists_for, rosters_for
from delvepress.premise.model import Premise
from delvepress.premise.owed import settle_owed
from delvepress.premise.story_rooms import story_places, zones_of_story
from delvepress.premise.words import draw_words, with_own_names
from delvepress.premise.zones import Zoning, zones_of_author, zones_of_site
from delvepress.problems import Report
from delvepress.source.definition import EVENING, RegionSpec
from delvepress.source.fields import Span
from delvepress.source.lists import Element, ListSpec
from delvepress.source.plain import plain
from delvepress.source.theme import Theme
from delvepress.source.themes import laid_over, load_theme
from delvepress.text.picker import Index

_FEWEST_PEOPLE = 5
"""With fewer on the roster, the factions' own people are about too."""
_ONE_STORY = Span(12, 14)
"""The rooms that a site and a trouble fill with none to spare."""


@dataclass
class Settler:
    spec: RegionSpec
    folder: Path
    stream: Stream
    report: Report
    drawn_first: bool = False
    """Its map is drawn before its places are chosen."""
    nested: bool = False
    earlier: list[stored.Premise] = field(default_factory=list)
    """Those of the regions that it should not repeat."""

    def settle(self, rolled: Region | None = None) -> tuple[RegionSpec, Theme, Premise]:
        """A region that is `rolled` already keeps the premise that it has."""
        typed = load_theme(self.spec.theme, self.folder, self.report)
        self.chooser = Chooser(self.spec, typed, self.stream, self.report, self.nested, self.earlier)
        kept = rolled.premise if rolled else None
        if rolled and not kept:
            chosen = self.chooser.likest([room.name for room in rolled.rooms])
        else:
            chosen = self.chooser.recall(kept) if kept else self.chooser.choose()
        self.report.raise_errors()
        period, own = typed.layers
        if not self.chooser.is_theme_typed:
            period = load_theme((kept and kept.theme) or self._period_for(chosen))
        is_particular = chosen.trouble and not chosen.trouble.open and chosen.trouble.themes
        home = load_theme(chosen.trouble.themes[0]) if chosen.trouble and is_particular else period
        tables = plain().tables | home.tables | period.tables | own.tables | self.spec.tables
        tables = (chosen.site.tables if chosen.site else {}) | tables
        taken = {word for premise in self.earlier for word in premise.words.values()}
        words = draw_words(
            chosen,
            laid_over(period, own),
            tables,
            self.stream.fork("words"),
            taken,
            self.chooser.quest.people,
        )
        words |= kept.words if kept else {}
        fixed = {key: word for key, word in words.items() if not word.startswith("<@")}
        chosen = with_own_names(chosen, fixed)
        premise = Premise(chosen.site, chosen.bands, chosen.trouble, words=words, theme=period.name)
        premise.is_grim, premise.guessed_site = self.chooser.tone == "grim", chosen.guessed_site
        premise.authors_words_only = period.name == NONE
        spec, theme = self._furnish(chosen, premise, period, own, home)
        # A region that was saved without zones has no list to put them in.
        premise.zones = premise.zones if kept or not rolled else []
        return spec, theme, premise

    def _period_for(self, chosen: Chosen) -> str:
        """The likeliest theme of the site's that its trouble, the idea and its occupants also suit."""
        suited = [it.themes for it in (chosen.site, chosen.trouble, *chosen.bands) if it and it.themes]
        suited[1:1] = [[chosen.idea.period]] if chosen.idea.period else []
        themes = suited[0] if suited else [self.spec.theme]
        if not chosen.site and chosen.idea.period:
            themes = [chosen.idea.period]
        if chosen.trouble and not chosen.trouble.open and not self.spec.site:
            themes = chosen.trouble.themes or themes
        for others in suited:
            themes = [theme for theme in themes if theme in others] or themes
        is_default = not (self.spec.about or self.spec.site) and self.spec.theme in themes
        return self.spec.theme if is_default else themes[0]

    def _zoning(self, chosen: Chosen, premise: Premise) -> Zoning:
        if self.spec.zones:
            catalogue, reads_names = self.chooser.catalogue, not premise.authors_words_only
            return zones_of_author(chosen, self.spec, catalogue, self.report, reads_names)
        return zones_of_site(chosen.site, self.spec, self.drawn_first) if chosen.site else Zoning()

    def _furnish(
        self, chosen: Chosen, premise: Premise, period: Theme, own: Theme, home: Theme
    ) -> tuple[RegionSpec, Theme]:
        zoning = self._zoning(chosen, premise)
        premise.zones, premise.authors_zones = zoning.zones, bool(self.spec.zones)
        of_story = story_places(premise, zoning.floors)
        premise.zones = zones_of_story(premise, of_story)
        told = Index(of_story)
        # A story's room stands in for the site's room of that name.
        usual = [place for place in zoning.places if not told.exactly(place.name)]
        rooms = (_size(self.spec, premise) or EVENING)[1]
        places = [*places_in_keeping(usual, premise, rooms - len(of_story)), *of_story]
        is_plain = not premise.site and (not own.places or bool(self.spec.about))
        theme = furnished(period, premise, places, home, is_plain, rooms)
        if premise.site or is_plain:
            theme.floors = zoning.floors
        if is_plain and not (self.spec.about or chosen.is_outdoors):
            theme.map = period.map
        theme = laid_over(theme, own)
        theme.tables = plain().tables | theme.tables
        for part in ("places", "creatures", "objects", "traps"):
            setattr(theme, part, in_tone(getattr(theme, part), premise.is_grim))
        index = Index(theme.places)
        asked = [kin for name in chosen.idea.places for kin in index.loosely(name)[:1]]
        extra = [
            Element(name=name, required=True, unique=True)
            for name in chosen.idea.places
            if not index.loosely(name)
        ]
        mine = [kin for place in own.places for kin in index.exactly(place.name)[:1]] if premise.site else []
        settle_owed(premise, theme.places, mine, asked, rooms, self.stream.fork("owed"))
        premise.unread = list(dict.fromkeys(chosen.idea.unread))
        locations = [*zoning.locations, *extra]
        if premise.site or is_plain:
            self._write_lists(theme, own, premise, locations)
        return self._spec(premise, theme, locations), theme

    def _write_lists(self, theme: Theme, own: Theme, premise: Premise, locations: list[Element]) -> None:
        creatures = [creature for creature in theme.creatures if not creature.by_name]
        things = [thing for thing in theme.objects if not thing.by_name]
        named = [*premise.owed, *(place for place in theme.places if place.common)]
        named = [place for place in {id(place): place for place in named}.values() if not place.entrance]
        strangers = [rank for band in premise.bands for rank in band.ranks if rank.by_name]
        met = [*creatures, *strangers, *[rank for rank in strangers if not rank.unique] * 2]
        theme.lists = lists_for(premise.zones, [*locations, *named], met, things) | own.lists
        sides = [faction.creature_name for faction in premise.trouble.factions] if premise.trouble else []
        # In a story's plan, what has a room and no errand stays there.
        people = [*strangers, *(it for it in creatures if it.wandering or not (it.at and premise.has_plan))]
        others = [it for it in theme.creatures if it.name in sides and it not in people]
        roaming = [it for it in others if not it.unique or len(people) < _FEWEST_PEOPLE]
        # A search must find something, and a tool is less likely than a fortune to contradict the story.
        loot = premise.site.loot if premise.site else []
        things = things or [it for it in loot if it.kind == "tool"] or loot
        theme.rosters = own.rosters or rosters_for(theme.places, people, roaming, things)

    def _spec(self, premise: Premise, theme: Theme, locations: list[Element]) -> RegionSpec:
        """With the locations that its zones and its idea call for, and room enough for them."""
        spec, changes = self.spec, {}
        given = spec.locations or ListSpec()
        listed = theme.lists.get("locations", []) if given.entries is None else []
        if missing := [element for element in locations if element not in listed]:
            changes["locations"] = given.model_copy(update={"add": [*given.add, *missing]})
        size = _size(spec, premise)
        if premise.authors_zones and not spec.rooms:
            fewest = sum(zone.rooms or zone.fewest for zone in premise.zones)
            low, high = (0, 0) if all(zone.rooms for zone in premise.zones) else size or EVENING
            size = Span(max(low, fewest), max(high, fewest))
        return spec.model_copy(update={**changes, **({"rooms": size} if size else {})})


def _size(spec: RegionSpec, premise: Premise) -> Span | None:
    is_all_ours = premise.site and premise.trouble and not (spec.locations or spec.zones or spec.levels)
    usual = Span(_ONE_STORY.low, _ONE_STORY.low) if premise.is_planned(_ONE_STORY.low) else _ONE_STORY
    if is_all_ours and premise.trouble and premise.trouble.layout:
        return spec.rooms or Span(*[len(premise.trouble.layout.rooms)] * 2)
    return spec.rooms or (premise.site and premise.site.rooms) or (usual if is_all_ours else None)
