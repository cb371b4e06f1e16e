"""Writes rosters out for the table, and the notes that send a referee to them."""

from delvepress import grammar
from delvepress.adventure.model import Region
from delvepress.adventure.places import Detail, Room
from delvepress.adventure.rosters import Roster, RosterRow, RosterStep
from delvepress.dice.expression import die_name
from delvepress.locales import keyword, phrase
from delvepress.source.rosters import PeopleSpec
from delvepress.source.steps import Step
from delvepress.stock.contents import Contents
from delvepress.stock.rosters.live import LiveRoster, Rosters
from delvepress.text.picker import Index
from delvepress.writing.bestiary import is_group
from delvepress.writing.creatures import Creatures, wanting
from delvepress.writing.opening import wanderer
from delvepress.writing.real_dice import stand_ins

_LONGEST_NAME = 3


def write_rosters(creatures: Creatures, rosters: Rosters, region: Region) -> list[Roster]:
    printed = []
    for roster in rosters.all:
        rows = {}
        for number, row in roster.spec.rows.items():
            state = roster.state.rows[number]
            rows[number] = RosterRow(
                steps=[_step(creatures, roster, step, alone=len(row.steps) == 1) for step in row.steps],
                ends=state.ends,
                then=state.if_set,
                then_wandering=state.if_wandering,
                used=state.used,
                spent=state.spent,
            )
        title = phrase(f"roster-title-{roster.name}")
        if sum(other.name == roster.name for other in rosters.all) > 1:
            levels = (
                region.levels.get(level, phrase("roster-level", level=level)) for level in roster.levels
            )
            title = f"{title}: {', '.join(levels)}"
        context = creatures.prose.context
        is_used = context.follows_site or any(it.used for it in rows.values())
        is_rolled = is_used and not (roster.own or context.spec.live)
        note = _how_to_roll(roster, is_rolled and roster.name == "places")
        printed.append(Roster(id=roster.id, title=title, kind=roster.name, note=note, rows=rows))
    return printed


def point_at_rosters(rosters: Rosters, room: Room, contents: Contents) -> None:
    """A creature that is keyed to its room is off the roster, so that room is a lair."""
    people, places = rosters.on(room.level, "people"), rosters.on(room.level, "places")
    if contents.bare and places:
        text = phrase("room-roll-place", die=die_name(places.spec.roll), roster=f"<@{places.id}>")
        room.details.insert(0, Detail(kind="roll", text=text, keep=True))
    if people and isinstance(people.spec, PeopleSpec):
        if room.star == "set":
            text = phrase("room-roll-set", die=die_name(people.spec.set_roll), roster=f"<@{people.id}>")
            room.details.append(Detail(kind="roll", text=text, keep=True))
        elif any(detail.kind == "creature" for detail in room.details):
            room.star = "lair"


def _how_to_roll(roster: LiveRoster, is_keyed: bool) -> str:
    spec = roster.spec
    if isinstance(spec, PeopleSpec):
        times, sides = spec.chance
        chance = phrase("roster-on-moves", times=times, sides=sides) if times else phrase("roster-on-noise")
        how = phrase("roster-how-people", chance=chance, die=die_name(spec.roll), set=die_name(spec.set_roll))
    else:
        is_ticked = any(row.used for row in roster.state.rows.values())
        use = ("more-places" if is_ticked else "spare-places") if is_keyed else roster.name
        how = phrase(f"roster-how-{use}", die=die_name(spec.roll))
    return " ".join([how, *dict.fromkeys(filter(None, map(stand_ins, spec.rolls)))])


def _step(creatures: Creatures, roster: LiveRoster, step: Step, alone: bool) -> RosterStep:
    if step.is_pointer:
        return RosterStep(go_to=step.go_to, restart=step.restart)
    expand = creatures.prose.expand
    printed = RosterStep(
        text=expand(keyword(step.result())), note=" ".join(map(expand, step.details)), tags=list(step.tags)
    )
    if step.result(wandering=True) != step.result():
        printed.wandering = expand(keyword(step.result(wandering=True)))
    elif roster.name == "people":
        _as_creature(creatures, printed, alone, roster.own)
    if roster.name == "things" and (things := Index(creatures.prose.theme.objects).exactly(printed.text)):
        value = expand.figure(things[0].value)
        printed.text = f"**{grammar.capital(printed.text)}**" + (f" ({value})" if value else "")
        printed.note = printed.note or expand(things[0].text)
    for ref in step.needs:
        printed.note = phrase("roster-goes-with", note=printed.note, step=ref.step, row=ref.row).strip()
    return printed


def _as_creature(creatures: Creatures, printed: RosterStep, alone: bool, is_authors: bool) -> None:
    """A step may be only a sign of someone. A known creature, a short name or a row's only step is the thing itself."""
    name, prose = printed.text, creatures.prose
    is_short = len(name.split()) <= _LONGEST_NAME and not grammar.pattern("starts-indefinite").match(
        name.capitalize()
    )
    if not (
        creatures.bestiary.is_known(name) or is_short or (alone and len(name.split()) <= 2 * _LONGEST_NAME)
    ):
        return
    creature = creatures.bestiary.named(name)
    printed.creature = creatures.bestiary.enter(creature)
    if creature.wandering and prose.context.premise.has_plan and not is_authors:
        printed.text = wanderer(creatures, creature, "")
        return
    several = is_group(creature)
    title = creature.plural if several and creature.plural and not grammar.is_plural(name) else name
    printed.text = f"**{grammar.capital(title)}**" + (
        f" ({creatures.bestiary.dice(creature)})" if several else ""
    )
    wants = prose.any_of(creature.wants)
    doing = prose.any_of(prose.theme.dressing.doing)
    printed.text += f", {doing}." if doing else "."
    printed.note = " ".join(filter(None, [wanting(wants, several), printed.note]))
