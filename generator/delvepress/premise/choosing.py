"""Decides a region's site, occupants and trouble: as written, else as the idea says, else by the dice."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from delvepress import grammar
from delvepress.adventure import story as stored
from delvepress.dice.stream import Stream
from delvepress.limits import ROOMS
from delvepress.premise import glossary
from delvepress.premise.catalogue import Catalogue, Shelf, Whole
from delvepress.premise.fittings import bands_suited, fitted, fitted_to
from delvepress.premise.idea import Idea, read_idea
from delvepress.premise.strangers import band_called
from delvepress.problems import DelvepressError, Report
from delvepress.source.definition import Quest, RegionSpec
from delvepress.source.lists import Element, ListSpec
from delvepress.source.plain import plain
from delvepress.source.sites import Band, Site
from delvepress.source.situation import Situation, TroubleListing
from delvepress.source.theme import Theme

NONE = "none"
_A_WHOLE_THEME = 12
"""A user's theme with so many places of its own needs no site."""
_FEWEST_FOR_A_PARTICULAR = 9
_STORY_PARTS = ("was", "wrong", "now", "hook", "failure", "villain", "goal", "factions")


@dataclass
class Chosen:
    idea: Idea
    site: Site | None = None
    bands: list[Band] = field(default_factory=list)
    trouble: Situation | None = None
    guessed_site: bool = False
    """Nothing that the author wrote names it."""
    is_outdoors: bool = False
    """By the look of the author's list."""


@dataclass
class Chooser:
    spec: RegionSpec
    theme: Theme
    """As typed, or the default."""
    stream: Stream
    report: Report
    nested: bool
    earlier: list[stored.Premise]

    def __post_init__(self) -> None:
        self.catalogue = Catalogue.with_theme(self.theme)
        self.built_in, self.own = self.theme.layers
        self.quest = self.spec.quest or Quest()
        self.is_theme_typed = "theme" in self.spec.model_fields_set
        self.may_draw = bool(self.built_in.site)
        """Our own sites, bands and troubles are drawn only for a theme that rests on one of ours."""
        self.idea = read_idea("" if self.built_in.name == NONE else self.spec.about, self.catalogue)
        self.tone = self.spec.tone or self.idea.tone

    def choose(self) -> Chosen:
        chosen = Chosen(self.idea, bands=self._named_bands(), trouble=self._named_trouble())
        if not chosen.trouble and self._has_story() and not self._brings_anything():
            chosen.trouble = self._particular()
        self._choose_site(chosen)
        if chosen.trouble and not chosen.bands:
            chosen.bands = [
                *filter(None, (self._get(self.catalogue.bands, b) for b in chosen.trouble.occupants))
            ]
        if self._needs_a_band(chosen):
            chosen.bands = self._usual_band(chosen)
        if not chosen.trouble and self._has_story():
            chosen.trouble = self._frame() if self._tells_own_story() else self._open(chosen)
        if self._is_haunted_by_its_trouble(chosen):
            chosen.bands = self._usual_band(chosen)
        return self._fitted(chosen)

    def _fittings(self, site: Site | None) -> list[str]:
        """The troubles that are fitted to it. A fitting has most of the rooms, so the author must have left them."""
        spec, shelves = self.spec, self.catalogue
        is_ours = site is not None and isinstance(spec.site, str) and site.id not in shelves.sites.own
        if not (site and is_ours) or spec.zones or _entries(spec.locations) or self.own.places:
            return []
        fewest, most = (
            (site.rooms.low, 2 * site.rooms.high) if site.rooms else (_FEWEST_FOR_A_PARTICULAR, ROOMS)
        )
        if spec.rooms and not fewest <= spec.rooms.high <= most:
            return []
        return [id_ for id_ in fitted_to(site.id) if id_ not in shelves.troubles.own]

    @staticmethod
    def _reads_well(site: Site | None, fitting: str, band: str) -> bool:
        return site is not None and band in (bands_suited(site.id, fitting) or [band])

    def _fitted(self, chosen: Chosen) -> Chosen:
        site, trouble = chosen.site, chosen.trouble
        is_ours = isinstance(self.spec.trouble, str)
        if site and trouble and is_ours and trouble.id in self._fittings_for(chosen):
            chosen.trouble = fitted(site.id, trouble.id)
        return chosen

    def _fittings_for(self, chosen: Chosen) -> list[str]:
        """Those written for its band, or for people if the band are people too."""
        site, fittings = chosen.site, self._fittings(chosen.site)
        if not (site and chosen.bands):
            return fittings
        band, shelf = chosen.bands[0], self.catalogue.bands

        def suits(fitting: str) -> bool:
            listed = filter(None, map(shelf.find, bands_suited(site.id, fitting)))
            return self._reads_well(site, fitting, band.id) or (
                band.are_people and any(it.are_people for it in listed)
            )

        return list(filter(suits, fittings))

    def _is_haunted_by_its_trouble(self, chosen: Chosen) -> bool:
        """In "a haunted lighthouse", one word asks for ghosts and for a story that has a ghost of its own."""
        trouble = chosen.trouble
        if not (trouble and len(chosen.bands) == 1) or self.spec.occupants is not None:
            return False
        words = grammar.match_key(self.idea.troubles.get(trouble.id, ""))
        is_unsuited = trouble.id in {*self._fittings(chosen.site)} - {*self._fittings_for(chosen)}
        return is_unsuited and words in map(grammar.match_key, chosen.bands[0].aka)

    def recall(self, kept: stored.Premise) -> Chosen:
        """What was chosen when the region was rolled, as far as it is still to be had."""
        spec, shelves = self.spec, self.catalogue
        named = {band.id: band for band in self._named_bands()}
        bands = [named.get(id_) or _kept(shelves.bands, "", id_) for id_ in kept.occupants]
        is_frame = kept.trouble == self._frame().id
        trouble = self._frame() if is_frame else _kept(shelves.troubles, spec.trouble, kept.trouble)
        site = _kept(shelves.sites, spec.site, kept.site)
        return self._fitted(Chosen(self.idea, site, [*filter(None, bands)], trouble))

    def likest(self, names: list[str]) -> Chosen:
        """For a region that was saved with no premise: the theme's site that has most of its rooms."""
        keys = set(map(grammar.match_key, names))
        sites = [self.catalogue.sites.get(id_) for id_ in self._usual_sites()]
        site = max(
            sites, key=lambda it: sum(grammar.match_key(p.name) in keys for p in it.places), default=None
        )
        return Chosen(self.idea, site)

    def _get(self, shelf: Shelf[Whole], given: Whole | str) -> Whole | None:
        try:
            return shelf.get(given) if given and given != NONE else None
        except DelvepressError as error:
            self.report.error(error.problems[0].message, str(given), error.problems[0].hint)
            return None

    def _has_story(self) -> bool:
        """A nested region is part of its parent's story, unless it is given one of its own."""
        spec = self.spec
        is_off = self.quest.off or spec.trouble == NONE
        return not is_off and (not self.nested or spec.quest is not None or bool(spec.about or spec.trouble))

    def _tells_own_story(self) -> bool:
        return any(getattr(self.quest, part) for part in _STORY_PARTS)

    def _brings_anything(self) -> bool:
        spec = self.spec
        typed = (spec.about, spec.site, spec.occupants is not None, spec.zones, spec.name)
        return any(typed) or bool(_entries(spec.locations)) or self._tells_own_story()

    def _named_trouble(self) -> Situation | None:
        given = self.spec.trouble or self.quest.situation
        return None if self.quest.off else self._get(self.catalogue.troubles, given)

    def _named_bands(self) -> list[Band]:
        given = self.spec.occupants
        zoned = [name for zone in self.spec.zones for name in zone.occupants]
        bands = [
            self._get(self.catalogue.bands, band)
            for band in [*(self.idea.bands if given is None else given), *zoned]
        ]
        bands += map(band_called, self.idea.strangers[:2] if given is None else ())
        return list({band.id: band for band in bands if band}.values())

    def _particular(self) -> Situation | None:
        """One of the theme's own stories, which brings its site."""
        is_small = self.spec.rooms is not None and self.spec.rooms.high < _FEWEST_FOR_A_PARTICULAR
        ours = self.may_draw and not is_small and not self.own.site and len(self.own.places) < _A_WHOLE_THEME
        options = [
            it
            for it in self.catalogue.troubles.listings
            if not it.open
            and (it.id in self.catalogue.troubles.own or (ours and self.built_in.name in it.themes))
        ]
        return self._draw_trouble(options)

    def _draw_trouble(self, options: list[TroubleListing]) -> Situation | None:
        told = [premise.trouble for premise in self.earlier]
        sites = [premise.site for premise in self.earlier]
        options = [it for it in options if self._is_in_tone(it)]
        options = [it for it in options if it.id not in told] or options
        options = [it for it in options if it.site not in sites] or options
        return self.catalogue.troubles.get(self.stream.fork("trouble").pick(options).id) if options else None

    def _is_in_tone(self, trouble: TroubleListing) -> bool:
        return not (self.tone == "grim" and trouble.tone == "wry")

    def _site_of_idea(self) -> str:
        """A name that two sites share goes to the one of the period: in space, a ship has no sails."""
        period = self.built_in.name if self.is_theme_typed else self.idea.period
        listings = {it.id: it for it in self.catalogue.sites.listings}
        named = listings.get(self.idea.site)
        if not named or period in named.themes:
            return self.idea.site
        namesakes = (it for it in listings.values() if named.name.casefold() in it.aka)
        return next((it.id for it in namesakes if period in it.themes), named.id)

    def _choose_site(self, chosen: Chosen) -> None:
        spec, sites = self.spec, self.catalogue.sites
        if named := spec.site or self._site_of_idea() or (chosen.trouble and chosen.trouble.site):
            chosen.site = self._get(sites, named)
        elif not spec.about and self._usual_sites():
            listed = [*_entries(spec.locations), *(it for zone in spec.zones for it in zone.locations)]
            listed += spec.expected.get("locations", [])
            names = list(dict.fromkeys(it.name for it in listed if it.kind == "custom"))
            words = [*filter(None, map(glossary.place, names))]
            votes = Counter(id_ for word in words for id_ in word.sites)
            hinted = self._hinted_site(votes, len(names))
            # A list with no Expected, or of places that the theme's sites would not have, is left to itself.
            is_open = any(it.kind != "custom" for it in listed) or not listed
            usual = [id_ for id_ in self._usual_sites() if votes[id_] or not votes]
            usual = (usual or self._usual_sites()) if self.is_theme_typed else usual * is_open
            usual = self._able_to_have(chosen.trouble, usual) if chosen.trouble and usual else usual
            fresh = [id_ for id_ in usual if id_ not in [premise.site for premise in self.earlier]] or usual
            guess = max(self.stream.fork("site").shuffled(fresh), key=votes.__getitem__, default="")
            chosen.site, chosen.guessed_site = self._get(sites, hinted or guess), not hinted
            chosen.is_outdoors = 2 * sum("outdoors" in word.facts for word in words) > len(words)

    def _able_to_have(self, trouble: Situation, usual: list[str]) -> list[str]:
        """Those that it is fitted to or suits; failing that, any others of ours."""
        sites = self.catalogue.sites.listings
        of_sites = {trait for site in sites for trait in site.traits}
        needs = of_sites.intersection(trouble.needs)
        able = [
            site.id
            for site in sites
            if needs <= set(site.traits)
            and set(trouble.avoids).isdisjoint(site.traits)
            and (site.id in usual or (self.may_draw and not self.is_theme_typed))
        ]
        at_home = [id_ for id_ in able if trouble.id in fitted_to(id_)]
        return at_home or [id_ for id_ in usual if id_ in able] or able or usual

    def _usual_sites(self) -> list[str]:
        own = self.own.site or list(self.catalogue.sites.own)
        return own or ([] if len(self.own.places) >= _A_WHOLE_THEME else self.built_in.site)

    def _hinted_site(self, votes: Counter[str], listed: int) -> str:
        """The site that a region's name or its first zone's speaks of, or that many of its locations suggest."""
        titles = [self.spec.name, *(zone.site or zone.name for zone in self.spec.zones[:1])]
        hints = [read_idea(title, self.catalogue).site for title in titles]
        hints += [id_ for id_, count in votes.most_common() if count > 1 and 3 * count >= listed]
        found = filter(None, map(self.catalogue.sites.find, filter(None, hints)))
        return next((it.id for it in found if not self.is_theme_typed or self._suits_theme(it)), "")

    def _suits_theme(self, listing: TroubleListing) -> bool:
        return not listing.themes or self.built_in.name in listing.themes

    def _needs_a_band(self, chosen: Chosen) -> bool:
        if chosen.bands or self.spec.occupants is not None or not self.may_draw:
            return False
        if chosen.site and "tiny" in chosen.site.traits:
            return bool(chosen.trouble and "band" in chosen.trouble.needs)
        if chosen.trouble:
            return chosen.trouble.band is not None
        if self._tells_own_story():
            return not self.quest.villain and not self.quest.factions and chosen.site is not None
        # Where the place is unknown, so is who would be there.
        is_known = chosen.site is not None or (self.is_theme_typed and not self.spec.about)
        has_people = _entries(self.spec.encounters) or (self.spec.rosters and self.spec.rosters.people)
        return is_known and not has_people

    def _usual_band(self, chosen: Chosen) -> list[Band]:
        shelf = self.catalogue.bands
        usual = [*filter(None, map(shelf.find, chosen.site.occupants))] if chosen.site else shelf.listings
        asked = [chosen.trouble, *map(self.catalogue.troubles.find, list(self.idea.troubles)[:1])]
        fittings = [id_ for id_ in self._fittings(chosen.site) if all(it.id == id_ for it in asked if it)]
        if chosen.site and any(asked) and fittings:
            usual = [*filter(None, map(shelf.find, bands_suited(chosen.site.id, fittings[0])))] or usual
        # A trouble that was asked for may need a band that is not usual here.
        able = [
            band for band in shelf.listings if all(_fits(it, band.traits, chosen.site) for it in asked if it)
        ]
        usual = [band for band in usual if band in able] or able or usual
        met = [id_ for premise in self.earlier for id_ in premise.occupants]
        is_deserted = grammar.pattern("idea-deserted").search(self.spec.about)
        preferences: list[Callable[[TroubleListing], bool]] = [
            lambda it: not self.is_theme_typed or self._suits_theme(it),
            lambda it: not (is_deserted and "peaceful" in it.traits),
            lambda it: any(self._reads_well(chosen.site, id_, it.id) for id_ in fittings),
            lambda it: "peaceful" in it.traits or "peaceful" not in usual[0].traits,
            lambda it: all(_fits(one, it.traits, chosen.site, is_drawn=True) for one in asked if one),
            lambda it: it.id not in met,
        ]
        for holds in preferences:
            usual = [it for it in usual if holds(it)] or usual
        return [shelf.get(self.stream.fork("band").pick(usual).id)] if usual else []

    def _open(self, chosen: Chosen) -> Situation | None:
        shelf, band = self.catalogue.troubles, next(iter(chosen.bands), None)
        traits = ["band", *band.traits] if band and band.leader else []
        options = [it for it in shelf.listings if it.open and _fits(it, traits, chosen.site)]
        if asked := [it for id_ in self.idea.troubles for it in options if it.id == id_]:
            return shelf.get(asked[0].id)
        self.idea.left += [[words] for words in self.idea.troubles.values()]
        own = [it for it in shelf.listings if it.id in shelf.own]
        is_known = self.may_draw and (chosen.site or traits or (self.is_theme_typed and not self.spec.about))
        options = [it for it in options if it.id in shelf.own or (is_known and self._suits(it, chosen.site))]
        options = [it for it in options if self._is_in_tone(it)]
        told = [premise.trouble for premise in self.earlier]
        options = [it for it in options if it.id not in told] or options
        fittings = self._fittings_for(chosen)
        # Whoever fitted a trouble to this site has judged that it suits the site.
        liked = [it for it in options if _fits(it, traits, chosen.site, is_drawn=True)]
        at_home = [it for it in options if it.id in fittings and not set(it.shuns) & set(traits)]
        at_home = [it for it in at_home if band and self._reads_well(chosen.site, it.id, band.id)] or at_home
        options = at_home + [it for it in liked if it.id in shelf.own] if at_home else liked or options
        # Occupants whom the author asked for should be what the story is about.
        theirs = [it for it in options if "band" in it.needs]
        return self._draw_trouble(theirs or options or own) or (self._frame() if self.spec.quest else None)

    def _suits(self, listing: TroubleListing, site: Site | None) -> bool:
        themes = site.themes[:1] if site and not self.is_theme_typed else [self.built_in.name]
        return not listing.themes or any(theme in listing.themes for theme in themes)

    def _frame(self) -> Situation:
        """It claims nothing that could contradict an author's own story."""
        frame = plain().situations[0]
        return Situation(id=frame.id, name=frame.name) if self.built_in.name == NONE else frame


def _fits(trouble: TroubleListing, traits: list[str], site: Site | None, is_drawn: bool = False) -> bool:
    has = {*traits, *(["band"] if traits else []), *(site.traits if site else [])}
    needs, avoids = trouble.needs + trouble.likes * is_drawn, trouble.avoids + trouble.shuns * is_drawn
    return has >= set(needs) and not has & set(avoids)


def _entries(listed: ListSpec | None) -> list[Element]:
    return (listed and listed.entries) or []


def _kept(shelf: Shelf[Whole], written: Whole | str, id_: str | None) -> Whole | None:
    if not isinstance(written, str):
        return shelf.get(written)
    return shelf.get(id_) if id_ and shelf.find(id_) else None
