"""Writes a region's opening page: its situation and its wandering table."""

from collections.abc import Callable, Mapping
from typing import Any

from delvepress import grammar
from delvepress.adventure import story as printed
from delvepress.adventure.model import Region
from delvepress.adventure.tables import PrintedTable
from delvepress.context import Context
from delvepress.locales import phrase
from delvepress.premise.model import anchor
from delvepress.premise.words import band_word
from delvepress.source.definition import Quest
from delvepress.source.entries import Creature
from delvepress.source.situation import Clue, CountdownStep, Faction, Rumour, Situation
from delvepress.stock.lists.stocker import elements, own_list
from delvepress.story.story import OPENING_PARTS, Story, faction_name
from delvepress.text.picker import Index
from delvepress.writing.bestiary import is_group
from delvepress.writing.creatures import Creatures
from delvepress.writing.prose import SharedProse

WANDERERS = 6
Expand = Callable[[str], str]


def write_situation(
    prose: SharedProse,
    story: Story,
    villain_room: str,
    anchors: Mapping[str, str],
    territory: dict[str, list[str]],
    clues: list[tuple[Clue, str]],
) -> printed.Situation:
    expand, situation, site = prose.expand, story.situation, prose.context.premise.site
    people = _people(prose, story, villain_room, anchors)
    factions = []
    for faction in situation.factions:
        written = write_faction(
            expand, expand.phrase, faction, _who(prose, faction), territory.get(faction.name, [])
        )
        leader = people.get(faction.leader or faction.name)
        if faction.leader and not leader:
            leader = people[faction.leader] = printed.Person(
                name=expand(faction.leader), room=next(iter(written.rooms), None)
            )
        written.leader, written.next_move = leader.name if leader else "", expand(faction.next_move)
        factions.append(written)
    return printed.Situation(
        **opening_parts(expand, situation),
        villain=expand("<villain>"),
        villain_room=villain_room,
        goal=expand("<goal>" if grammar.sought(story.goal_name) == story.goal_name else story.goal_name),
        rule=expand(situation.rule.text) if situation.rule else "",
        throughout=expand(situation.throughout or (site.throughout if site else "")),
        bounds=expand(situation.bounds),
        routine=[expand(text) for text in situation.routine],
        people=list({person.name: person for person in people.values()}.values()),
        countdown=[CountdownStep(when=expand(it.when), text=expand(it.text)) for it in situation.countdown],
        endings=[expand(ending) for ending in situation.endings],
        rumours=write_rumours(expand, prose.stream.shuffled(situation.rumours)),
        factions=factions,
        handouts=[
            printed.Handout(title=_title(expand(clue.text)), text=expand(clue.handout), room=room_id)
            for clue, room_id in clues
            if clue.handout
        ],
    )


def _people(
    prose: SharedProse, story: Story, lair: str, anchors: Mapping[str, str]
) -> dict[str, printed.Person]:
    """By their ids, and a band's leader by the name of its faction."""
    expand, premise = prose.expand, prose.context.premise
    people = {}
    if story.villain_name:
        look = story.situation.villain.look if story.situation.villain and not story.villain else ""
        role = expand(look).partition(". ")[0].rstrip(".") or phrase("role-villain") * (
            not premise.authors_words_only
        )
        people["villain"] = printed.Person(name=expand("<villain>"), role=role, room=lair)
    for number, band in enumerate(premise.bands):
        if band.leader:
            name = premise.words[band_word("leader", number)]
            room = lair if name == story.villain_name else anchors.get(anchor("leader", number))
            people[faction_name(band)] = printed.Person(
                name=grammar.capital(name), role=band.leader.title, room=room
            )
    for person in story.situation.people:
        name = expand(premise.words.get(person.id, person.name))
        people[person.id] = printed.Person(
            name=name, role=expand.phrase(person.role), room=anchors.get(anchor(person.id))
        )
    return people


def quote_handouts(region: Region, situation: printed.Situation) -> None:
    """The referee must know what a letter says without the players' edition in hand."""
    rooms = {room.id: room for room in region.rooms}
    for handout in situation.handouts:
        for detail in rooms[handout.room].details:
            if detail.kind == "clue" and f"**{handout.title}".casefold() in detail.text.casefold():
                words = " ".join(handout.text.replace("*", "").split())
                detail.text = phrase("clue-reads", clue=detail.text, words=words)
                break


def opening_parts(expand: Expand, given: Situation | Quest, **otherwise: Callable[[], str]) -> dict[str, Any]:
    """The paragraphs that open a situation. One that is not given is written by `otherwise`."""
    return {part: expand(getattr(given, part)) or otherwise.get(part, str)() for part in OPENING_PARTS}


def write_rumours(expand: Expand, rumours: list[Rumour]) -> list[Rumour]:
    return [Rumour(text=expand(rumour.text), truth=rumour.truth) for rumour in rumours]


def write_faction(
    expand: Expand, mid_sentence: Expand, faction: Faction, who: str, rooms: list[str]
) -> printed.Faction:
    return printed.Faction(
        name=expand(faction.name),
        who=who,
        wants=mid_sentence(faction.wants),
        offers=mid_sentence(faction.offers),
        views={expand(other): expand(view) for other, view in faction.views.items()},
        rooms=rooms,
    )


def _who(prose: SharedProse, faction: Faction) -> str:
    return (
        next((kin.plural for kin in Index(prose.theme.creatures).exactly(faction.creature_name)), "")
        or faction.creature_name
    )


def _title(clue: str) -> str:
    return clue.split("**")[1].rstrip(":.") if clue.count("**") > 1 else ""


def write_wandering(creatures: Creatures, story: Story | None) -> PrintedTable | None:
    """The author's common encounters, then the factions, then whatever else is about. Never a unique."""
    prose, bestiary = creatures.prose, creatures.bestiary
    context = prose.context
    options: list[tuple[Creature, str]] = []
    if own_list(context, "encounters").entries is not None:
        listed = [*elements(context, "encounters"), *context.spec.expected.get("encounters", [])]
        names = [e.name for e in listed if e.kind == "custom" and not (e.unique or e.required or e.place)]
        options += [(bestiary.met[name], "") for name in names if name in bestiary.met]
    bands = context.premise.bands
    options += [(bestiary.named(rank.name), "") for band in bands for rank in band.ranks[:3]]
    for faction in story.situation.factions if story else ():
        options.append(
            (bestiary.named(faction.creature_name), grammar.mid_sentence(prose.expand(faction.name)))
        )
    others = [c for c in prose.stream.shuffled(creatures.at_large) if c.wandering and not c.needs]
    others.sort(key=lambda creature: creature.name not in bestiary.entries)
    options += [(bestiary.of_theme(creature), "") for creature in others]
    villain = grammar.match_key(story.villain_name) if story else None
    chosen: dict[str, tuple[Creature, str]] = {}
    for creature, side in options:
        if not creature.unique and grammar.match_key(creature.name) != villain:
            chosen.setdefault(creature.name, (creature, side))
    count = next((faces for faces in (WANDERERS, 4, 3, 2) if len(chosen) >= faces), 0)
    met = list(chosen.values())[:count]
    if not met:
        return None
    rows = [wanderer(creatures, creature, side) for creature, side in met]
    table = wandering_table(context, phrase("wandering-title"), phrase("wandering-note"), rows)
    table.creatures = {str(face): bestiary.enter(creature) for face, (creature, _) in enumerate(met, 1)}
    return table


def wandering_table(context: Context, title: str, note: str, rows: list[str]) -> PrintedTable:
    faces = {str(face): [row] for face, row in enumerate(rows, 1)}
    return PrintedTable(
        id=f"{context.id}-wandering", title=title, dice=f"d{len(rows)}", note=note, rows=faces
    )


def wanderer(creatures: Creatures, creature: Creature, side: str) -> str:
    prose = creatures.prose
    creatures.bestiary.enter(creature)
    dice = creatures.bestiary.dice(creature)
    text = (
        creature.wandering.replace(f"{creature.number} **", "<count> **", 1)
        if is_group(creature)
        else creature.wandering
    )
    text = prose.expand(text, count=dice)
    if not text:
        who = (
            f"{dice} **{grammar.common(creature.plural or creature.name)}**"
            if is_group(creature)
            else f"**{creature.name}**"
        )
        text = grammar.sentence(
            ", ".join(
                filter(
                    None,
                    [
                        who,
                        prose.any_of(
                            [it for it in creature.doing if it[:1].islower()] or prose.theme.dressing.doing
                        ),
                    ],
                )
            )
        )
    is_plain = grammar.match_key(side) == grammar.match_key(creature.name)
    return phrase("wandering-with", encounter=text, faction=side) if side and not is_plain else text
