"""A region's story: its trouble, with its occupants' part in it and the author's `quest:` laid over it."""

from dataclasses import dataclass
from typing import Any

from delvepress import grammar
from delvepress.context import Context
from delvepress.grammar import match_key
from delvepress.premise.furnishing import leader_of
from delvepress.source.definition import Quest
from delvepress.source.lists import Element
from delvepress.source.sites import Band
from delvepress.source.situation import Clue, Faction, Situation, Stance
from delvepress.source.vocabulary import Category
from delvepress.stock.lists.stocker import elements, own_list
from delvepress.text.rewording import draws_in

OPENING_PARTS = ("was", "wrong", "now", "hook", "failure")
_LISTED_PARTS = ("people", "factions", "clues", "rumours", "countdown", "endings", "routine", "scenes")
_CLUES = 4


@dataclass
class Story:
    situation: Situation
    villain: Element | None = None
    """The author's, in place of the situation's own."""
    goal: Element | None = None

    @property
    def villain_name(self) -> str:
        villain = self.villain or self.situation.villain
        return villain.name if villain else ""

    @property
    def goal_name(self) -> str:
        goal = self.goal or self.situation.goal
        return goal.name if goal else ""


def has_plot(context: Context) -> bool:
    """Whether locks and pacing are wanted. A place that nobody has described, with no story, gets neither."""
    is_known = (
        bool(context.theme.places or context.premise.trouble) and not context.premise.authors_words_only
    )
    return is_known and not (context.spec.quest and context.spec.quest.off)


def is_the_sites_list(context: Context, category: Category) -> bool:
    """If not, it is the author's, and what the dice give from it is left alone."""
    is_authors = own_list(context, category).entries is not None or context.spec.expected.get(category)
    return bool(context.premise.site) and not is_authors


def story_of(context: Context) -> Story | None:
    premise, quest = context.premise, context.spec.quest or Quest()
    if premise.trouble is None:
        return None
    story = Story(
        _with_occupants(context, premise.trouble, quest),
        _as_listed(context, "encounters", quest.villain),
        _as_listed(context, "objects", quest.goal),
    )
    leads = {"villain": story.villain_name, "goal": grammar.sought(story.goal_name)}
    missing = {lead for lead, name in leads.items() if not name}
    story.situation = _with_authors_parts(_silent_about(missing, story.situation), quest)
    return story


def faction_name(band: Band) -> str:
    return grammar.capital(band.words.get("band", band.name))


def _with_occupants(context: Context, trouble: Situation, quest: Quest) -> Situation:
    """The site tells what the place was, and each band how it came there. A band is a faction too."""
    premise, stream = context.premise, context.stream("situation")
    led = [band for band in premise.bands if band.leader]
    changes: dict[str, Any] = {}
    if trouble.open or not trouble.was:
        site = None if premise.guessed_site and quest.model_fields_set else premise.site
        told = [[trouble.was]] if trouble.was else [site.was] if site else []
        if site and site.deserted and premise.bands and not (premise.is_at_home or trouble.was or quest.hook):
            told.append([site.deserted])
        told += [band.arrival for band in premise.bands[trouble.brings_band :] if not quest.hook]
        changes["was"] = " ".join(stream.pick(options) for options in told if options)
    if not (trouble.villain or quest.villain) and led and (trouble.open or "peaceful" not in led[0].traits):
        changes["villain"] = leader_of(led[0], premise.words["leader"], premise)
    sides = [_side(band, trouble.band if band is led[0] else None, trouble.factions) for band in led]
    others = [
        it.model_copy(update={"views": {sides[0].name: it.view} | it.views}) if sides and it.view else it
        for it in trouble.factions
    ]
    return trouble.model_copy(update={**changes, "factions": [*sides, *others]})


def _side(band: Band, stance: Stance | None, others: list[Faction]) -> Faction:
    part = stance or band
    return Faction(
        name=faction_name(band),
        creature=band.ranks[0].name,
        wants=part.wants,
        offers=part.offers,
        next_move=part.next_move,
        views={others[0].name: stance.view} if others and stance and stance.view else {},
    )


def _silent_about(missing: set[str], situation: Situation) -> Situation:
    """Without whatever speaks of a villain or a goal that there is none of."""
    changes: dict[str, Any] = {}
    for part in (*OPENING_PARTS, *_LISTED_PARTS) if missing else ():
        value = getattr(situation, part)
        if isinstance(value, list):
            changes[part] = [item for item in value if not missing & draws_in(item)]
        elif missing & draws_in(value):
            changes[part] = ""
    return situation.model_copy(update=changes)


def _with_authors_parts(situation: Situation, quest: Quest) -> Situation:
    """The author's factions take the place of ours, and of whatever speaks of ours."""
    changes: dict[str, Any] = {}
    gone = [match_key(faction.name) for faction in situation.factions if quest.factions]
    leaders = [faction.leader for faction in situation.factions if quest.factions]
    for part in ("rumours", "countdown", "endings", "clues", "routine", "scenes") if gone else ():
        changes[part] = [
            it for it in getattr(situation, part) if not any(n in match_key(str(it)) for n in gone)
        ]
    for part in (*OPENING_PARTS, "rumours", "factions", "countdown", "endings"):
        changes |= {part: getattr(quest, part)} if getattr(quest, part) else {}
    changes["people"] = [*quest.people, *(person for person in situation.people if person.id not in leaders)]
    if own := [Clue(glance="", text=text) for text in quest.clues]:
        changes["clues"] = [*own, *changes.get("clues", situation.clues)[: max(_CLUES - len(own), 0)]]
    return situation.model_copy(update=changes)


def _as_listed(context: Context, category: Category, element: Element | None) -> Element | None:
    """A villain or goal that is also in a list is one and the same, with the text given in either place."""
    if element is None:
        return None
    own = (e for e in elements(context, category) if type(e) is Element)
    listed = next((e for e in own if match_key(e.name) == match_key(element.name)), element)
    return listed.model_copy(update={name: getattr(element, name) for name in element.model_fields_set})
