"""Reads an author's sentence by matching its words against the names of what there is."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import groupby, pairwise
from typing import Literal

from delvepress import grammar, limits
from delvepress.premise import glossary
from delvepress.premise.catalogue import Catalogue
from delvepress.source.vocabulary import Tone

Kind = Literal["site", "band", "trouble", "tone", "period", "place", "creature"]
_LONGEST_NAME = 4
_ONLY_IF_ASKED = ["starship"]
"""Nothing is put in space unless the idea says so."""
_SHORTEST_SLIP = 5
_MOST_BANDS = 3


@dataclass
class Idea:
    site: str = ""
    bands: list[str] = field(default_factory=list)
    strangers: list[str] = field(default_factory=list)
    """Occupants that are no band of ours, as the author called them."""
    troubles: dict[str, str] = field(default_factory=dict)
    """By id, with the words that asked for each."""
    places: list[str] = field(default_factory=list)
    tone: Tone | None = None
    period: str = ""
    """The name of a theme."""
    name: str = ""
    """What the author calls the place."""
    left: list[list[str]] = field(default_factory=list)
    """Runs of words that matched nothing."""
    verbs: set[str] = field(default_factory=set)
    """Those of the words left that stand where a verb would."""
    describing: dict[str, tuple[str, Kind]] = field(default_factory=dict)
    """A word left just before a known name, with that name and its kind: `brass`, in "a brass orrery"."""

    def take(self, options: list[str]) -> str:
        """The first word left that is one of these, which is then no longer unread."""
        keys = {grammar.match_key(option): option for option in options}
        for run in self.left:
            for word in run:
                if grammar.match_key(word) in keys:
                    run.remove(word)
                    return keys[grammar.match_key(word)]
        return ""

    @property
    def unread(self) -> list[str]:
        return [" ".join(run) for run in self.left if run]


@dataclass
class _Match:
    start: int
    end: int
    meanings: dict[Kind, str]


def read_idea(about: str, catalogue: Catalogue) -> Idea:
    idea = Idea()
    about = about[: limits.IDEA]  # Titles and names are read too, and have no limit of their own.
    about = unicodedata.normalize("NFKC", about)  # A separate accent would cut its word in two.
    if named := grammar.pattern("idea-name").search(about):
        idea.name, about = named[1], about.replace(named[0], " ")
    if about.strip():
        _Reader(about, catalogue).read_into(idea)
    return idea


class _Reader:
    def __init__(self, about: str, catalogue: Catalogue) -> None:
        typed = re.findall(r"\w+(?:['’]s?(?!\w))?|[,.;:!?()]", about)
        articles = grammar.rule("ignored-in-names", ())
        self.words = [word for word in typed if word.casefold() not in articles]
        kept = [at for at, word in enumerate(typed) if word.casefold() not in articles]
        self.after_article = {number for number, at in enumerate(kept) if at - 1 not in kept}
        verb = grammar.pattern("idea-verb")
        self.verbs = {
            number
            for number, at in enumerate(kept)
            if verb.search(" ".join([*typed[max(at - 1, 0) : at], "*", *typed[at + 1 : at + 2]]))
        }
        """Where a word stands as `hold` does in "pirates hold a lighthouse"."""
        self.sizes = {
            number
            for number, word in enumerate(self.words)
            if word.casefold() in grammar.rule("idea-sizes", ())
        } - set(range(len(self.words)) if grammar.pattern("idea-size-acts").search(about) else ())
        """Where a word may stand as `giant` does in "a giant tomb"."""
        self.keys = [grammar.match_key(word) for word in self.words]
        self.small = {grammar.match_key(word) for word in grammar.rule("idea-small-words").split()}
        self.small |= {key for key in self.keys if not key[0].isalpha()}
        self.nearby, self.beneath = grammar.rule("idea-nearby", ()), grammar.rule("idea-beneath", ())
        self.names, self.sites = _names(catalogue), catalogue.sites.listings
        self.matches: list[_Match] = []
        self.used: set[int] = set()
        self.ranked: dict[int, _Match] = {}
        """The rank that follows a creature's name, by where that starts."""
        self._match(self.names)
        # The glossary is slow to open, and most ideas need none of it.
        if any(key not in self.small for at, key in enumerate(self.keys) if not self._is_matched(at)):
            self._match(_glossary_names())
            self._match_slips()
        self.matches.sort(key=lambda match: match.start)
        self._absorb_ranks()

    def _absorb_ranks(self) -> None:
        """A goblin king is one of the goblins, and a gnoll chief one of the gnolls."""
        for folk, rank in list(pairwise(self.matches)):
            calling = (
                glossary.entries("encounters")[rank.meanings["creature"]]
                if "creature" in rank.meanings
                else {}
            )
            if (
                folk.end == rank.start
                and calling.get("kind") == "person"
                and folk.meanings.keys() & {"band", "creature"}
                and not (self._is_possessive(folk) or folk.end - 1 in self.sizes or folk not in self.matches)
            ):
                self.matches.remove(rank)
                self.used |= set(range(rank.start, rank.end))
                self.ranked[folk.start] = rank

    def read_into(self, idea: Idea) -> None:
        idea.period = next((self._use(match, "period") for match in self._of("period")), "")
        site = self._read_site(idea)
        haunters = self._read_bands(idea, site)
        self._read_holders(idea)
        troubles = [it for it in self._of("trouble") if self._typed(it.start, it.end) not in idea.strangers]
        idea.troubles = {self._use(it, "trouble"): " ".join(self.words[it.start : it.end]) for it in troubles}
        idea.tone = "grim" if [self._use(match, "tone") for match in self._of("tone")] else None
        self._read_strangers(idea)
        self._read_places(idea)
        idea.site = idea.site or self._site_around(idea.period)
        # In "haunted by its drowned crew", they are ghosts after all.
        if not (idea.bands or idea.strangers):
            idea.bands = [self._use(match, "band") for match in haunters[:1]]
        self._leave(idea)

    def _read_site(self, idea: Idea) -> _Match | None:
        """Gives the likeliest site that is named."""
        sites = [match for match in self._of("site") if not self._qualifies(match, "site")]
        sites = [it for it in sites if it.end - it.start > 1 or it.start not in self.verbs]
        # "A forest clearing" is in a forest, unless another site is named.
        sites.sort(key=lambda it: self._qualifies(it, "place"))
        sites.sort(
            key=lambda it: self._qualifies(it, "band", "creature") or self._comes_after(it.start, self.nearby)
        )
        # "A warren under the hill" is no hill.
        around = (
            self._site_around(idea.period, only_before=sites[0].start)
            if sites and self._comes_after(sites[0].start, self.beneath)
            else ""
        )
        idea.site = around or (self._use(sites[0], "site") if sites else "")
        return next(iter(sites), None)

    def _read_bands(self, idea: Idea, site: _Match | None) -> list[_Match]:
        """Gives those that are named only by what they do."""
        bands = [match for match in self._of("band") if not self._qualifies(match, "band", "creature")]
        # In "haunted by goblins", nobody is a ghost.
        haunters = [it for it in bands if self.keys[it.end : it.end + 1] == [grammar.rule("idea-by")]]
        bands = [match for match in bands if match not in haunters]
        bands = [match for match in bands if not (self._is_only_a_size(match) or self._is_a_state(match))]
        # In "a wizard's tomb robbed by bandits", the bandits are met first.
        bands.sort(key=self._is_possessive)
        idea.bands = list(dict.fromkeys(self._use(match, "band") for match in bands[:_MOST_BANDS]))
        # A haunted house has ghosts, and a wizard's tower a wizard, unless someone else is named.
        inside = [
            self.names.get(key, {}).get("band") for key in (self.keys[site.start : site.end] if site else ())
        ]
        idea.bands = idea.bands or [*filter(None, inside)]
        return haunters

    def _read_strangers(self, idea: Idea) -> None:
        for match in self._of("creature"):
            # In "the tomb of a queen, robbed by bandits", the queen is not at home.
            is_owner = idea.bands and grammar.pattern("idea-owner").search(
                " ".join(self.words[: match.start])
            )
            if match.start not in self.used and not (
                is_owner
                or self._is_a_victim(match)
                or self._qualifies(match, "site", "place", "band", "creature")
            ):
                # A ghost bear keeps its whole name.
                start = next(
                    (
                        it.start
                        for it in self._of("band")
                        if it.end == match.start and it.start not in self.used
                    ),
                    match.start,
                )
                start -= start - 1 in self.sizes
                self.used |= set(range(start, match.end))
                name = self._typed(start, match.end)
                idea.strangers.append(grammar.plural(name) if match.start in self.ranked else name)
        for match in self._of("creature"):
            # "A gnoll camp" is the gnolls', unless someone else is named.
            if not (idea.bands or idea.strangers) and self._qualifies(match, "site", "place"):
                name = self._use(match, "creature") and self._typed(match.start, match.end)
                is_one = self._is_possessive(match) or grammar.is_plural(name)
                idea.strangers.append(name if is_one else grammar.plural(name))

    def _read_places(self, idea: Idea) -> None:
        for match in self._of("place"):
            is_no_room = (
                self._is_done_by_folk(match)
                or self._describes_a_thing(match)
                or (idea.site and self._comes_after(match.start, self.beneath))
            )
            if match.start not in self.used and not (
                is_no_room or self._qualifies(match, "site", "place", "band", "creature")
            ):
                idea.places.append(self._use(match, "place") and self._typed(match.start, match.end))

    def _site_around(self, period: str, only_before: int | None = None) -> str:
        """A kobold den is in a cave. A laboratory is in a tower, or in space on a station."""
        for at, key in enumerate(self.keys[:only_before]):
            if self._comes_after(at, self.nearby) or at in self.verbs:
                continue
            for site in self.sites:
                is_in_period = period in site.themes if period else site.themes != _ONLY_IF_ASKED
                if is_in_period and key in map(grammar.match_key, site.around):
                    self.used.add(at)
                    return site.id
        return ""

    def _read_holders(self, idea: Idea) -> None:
        """In "a gaol that the prisoners have taken over" they are the occupants, and need no rescue."""
        known = {at for it in self._of("creature") for at in range(it.start, it.end)}
        for at, word in enumerate(self.words):
            is_free = not (idea.bands or at in self.used or at in known or self.keys[at] in self.small)
            holds = grammar.pattern("idea-holders").search(" ".join(self.words[at + 1 :]))
            if is_free and holds and grammar.is_plural(word):
                self.used |= set(range(at, at + 1 + len(holds[0].split())))
                idea.strangers.append(self._typed(at, at + 1))

    def _leave(self, idea: Idea) -> None:
        def is_left(at: int) -> bool:
            return at not in self.used and self.keys[at] not in self.small

        for left, places in groupby(range(len(self.words)), is_left):
            run = list(places)
            if not left:
                continue
            after = run[-1] + 1
            before, words = " ".join(self.words[: run[0]]), self._typed(run[0], after)
            is_someone = grammar.pattern("idea-occupied").search(before) or grammar.pattern(
                "idea-folk"
            ).search(words)
            if (
                is_someone
                and after not in self.used
                and grammar.is_plural(words)
                and not (idea.bands or idea.strangers)
            ):
                idea.strangers.append(words)
            idea.left.append(self.words[run[0] : after])
            idea.verbs |= {self.words[at] for at in run if at in self.verbs}
            for match in self.matches:
                if match.start == after and after not in self.after_article:
                    name = " ".join(self.words[after : match.end])
                    idea.describing[self.words[run[-1]]] = name, next(iter(match.meanings))

    def _match(self, names: dict[str, dict[Kind, str]]) -> None:
        for length in range(_LONGEST_NAME, 0, -1):
            for start in range(len(self.keys) - length + 1):
                key = " ".join(self.keys[start : start + length])
                is_free = not any(map(self._is_matched, range(start, start + length)))
                if key in names and is_free and (names is self.names or key not in self.small):
                    self.matches.append(_Match(start, start + length, names[key]))

    def _match_slips(self) -> None:
        """`gobblins`, `monastary` and `tmeple`, but not `deserted`."""
        for at, key in enumerate(self.keys):
            if len(key) >= _SHORTEST_SLIP and key not in self.small and not self._is_matched(at):
                near = [
                    n for n in self.names if n[0] == key[0] and not (key.startswith(n) or n.startswith(key))
                ]
                close = get_close_matches(key, near, 1, 0.85) or [n for n in near if sorted(n) == sorted(key)]
                self.matches += [_Match(at, at + 1, self.names[name]) for name in close[:1]]

    def _is_matched(self, at: int) -> bool:
        return any(match.start <= at < match.end for match in self.matches)

    def _of(self, kind: Kind) -> list[_Match]:
        return [match for match in self.matches if kind in match.meanings]

    def _qualifies(self, match: _Match, *kinds: Kind) -> bool:
        """Whether it only describes the next name, as `forest` does in `forest temple`."""
        following = next((other for other in self.matches if other.start == match.end), None)
        if following and following.meanings == match.meanings:
            self.used |= set(range(match.start, match.end))
        return following is not None and any(kind in following.meanings for kind in kinds)

    def _describes_a_thing(self, match: _Match) -> bool:
        """As `church` does in "the stolen church bell"."""
        is_joined = match.end < len(self.keys) and match.end not in {*self.after_article, *self.verbs}
        return is_joined and self.keys[match.end] in glossary.entries("objects")

    def _is_only_a_size(self, match: _Match) -> bool:
        following = self.keys[match.end : match.end + 1]
        is_size = match.end - 1 in self.sizes and bool(following) and following[0] not in self.small
        self.used |= {match.start} if is_size else set()
        return is_size

    def _is_a_state(self, match: _Match) -> bool:
        """As `dead` is in "a dead warden's gold", where nobody walks."""
        is_listed = self.words[match.start].casefold() in grammar.rule("idea-states", ())
        owner = self.words[match.end : match.end + 1] if match.end not in self.after_article else []
        is_state = is_listed and any(map(grammar.pattern("possessive").search, owner))
        self.used |= {match.start} if is_state else set()
        return is_state

    def _is_possessive(self, match: _Match) -> bool:
        last = self.ranked.get(match.start, match).end - 1
        return bool(grammar.pattern("possessive").search(self.words[last]))

    def _comes_after(self, at: int, words: Collection[str]) -> bool:
        return at > 0 and self.keys[at - 1] in words

    def _is_a_victim(self, match: _Match) -> bool:
        """As the abbot is in "kobolds hold the abbot hostage". A victim does not hold the place."""
        around = [*self.words[: match.start], "*", *self.words[match.end :]]
        return bool(grammar.pattern("idea-victim").search(" ".join(around)))

    def _is_done_by_folk(self, match: _Match) -> bool:
        """As `dig` is in "where cultists dig", and `court` in "the fairies hold court"."""
        for folk in (*self._of("band"), *self._of("creature")):
            end = self.ranked.get(folk.start, folk).end
            between = self.words[end : match.start]
            if (
                0 <= match.start - end <= 1
                and grammar.is_plural(self.words[end - 1])
                and not (self._is_possessive(folk) or self.after_article & {end, match.start})
                and not grammar.pattern("idea-joining").search(" ".join(between))
            ):
                return True
        return False

    def _use(self, match: _Match, kind: Kind) -> str:
        self.used |= set(range(match.start, match.end))
        return match.meanings[kind]

    def _typed(self, start: int, end: int) -> str:
        return grammar.capital(grammar.pattern("possessive").sub("", " ".join(self.words[start:end])))


def _names(catalogue: Catalogue) -> dict[str, dict[Kind, str]]:
    names: dict[str, dict[Kind, str]] = {}

    def add(kind: Kind, id_: str, *called: str) -> None:
        for name in called:
            names.setdefault(grammar.match_key(name), {}).setdefault(kind, id_)

    kinds: dict[Kind, list[tuple[str, list[str]]]] = {
        "site": [(it.id, [it.name, *it.aka]) for it in catalogue.sites.listings],
        "band": [(it.id, [it.name, *it.aka]) for it in catalogue.bands.listings],
        "trouble": [(it.id, [it.name, *it.aka]) for it in catalogue.troubles.listings if it.open],
        "tone": [("grim", grammar.rule("idea-grim", []))],
        "period": list(grammar.rule("idea-periods", {}).items()),
    }
    for kind, listed in kinds.items():
        for id_, called in listed:
            add(kind, id_, *called)
    return names


def _glossary_names() -> dict[str, dict[Kind, str]]:
    names: dict[str, dict[Kind, str]] = {key: {"place": key} for key in glossary.entries("locations")}
    for key, entry in glossary.entries("encounters").items():
        if entry["kind"] != "event":
            names[key] = {"creature": key}
    return names
