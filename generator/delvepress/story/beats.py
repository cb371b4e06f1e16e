"""The beats of a story, each as a change to one room's contents.

Which room gets which is decided elsewhere: by `plot` on a whole map, by `unfolding` a room at a time.
"""

import re
from collections.abc import Sequence
from typing import get_args

from delvepress import grammar
from delvepress.adventure.places import Detail, Room
from delvepress.adventure.story import Key
from delvepress.context import Context
from delvepress.locales import phrase
from delvepress.premise.facts import agree, facts_in, facts_of_look
from delvepress.source.entries import Lock, Look, Place, Scene
from delvepress.source.lists import Usual
from delvepress.source.sites import Band, Use
from delvepress.source.situation import Clue, Faction, Person, Post
from delvepress.source.vocabulary import Need, Prop
from delvepress.stock.contents import Choice, Contents, LeftKey, Setting
from delvepress.story.story import Story
from delvepress.text.picker import Picker
from delvepress.text.rewording import draws_in, reworded

_PROPS = set(get_args(Prop))
_SHORT = 56
"""Words, before any are expanded."""
_BOLD = re.compile(r"\*\*(.+?)\*\*")


def is_safe(contents: Contents) -> bool:
    """Whether someone could sit here, or leave something on the floor."""
    return not contents.facts & {"flooded", "deadly"}


def has_props(piece: Look | str) -> bool:
    return bool(draws_in(piece) & _PROPS)


def suits(contents: Contents, piece: Look | str) -> bool:
    """Whether the room has the props that it names, and nothing that it would contradict."""
    facts = facts_in(piece) if isinstance(piece, str) else facts_of_look(piece)
    return draws_in(piece) & _PROPS <= contents.props.keys() and agree(facts, contents.facts)


def put_story_room(contents: Contents, place: Place) -> None:
    """Once its places are chosen, the room becomes this one, besides any that the author gave."""
    first = contents.locations[0]
    authored = [setting for setting in contents.settings if setting.choice.element]
    choice = Choice() if any(setting.choice is first for setting in authored) else first
    contents.settings = [Setting(place.name, place.looks[:1], place, choice), *authored]


def put_leads(contents: Contents, story: Story, villain: bool = True, goal: bool = True) -> None:
    """The villain, with what shows that this is the lair, and the goal."""
    situation = story.situation
    if villain:
        contents.is_lair = True
        others = [
            choice for choice in contents.encounters if not (choice.gives_way or choice.lair or choice.role)
        ]
        contents.encounters = [*[Choice(story.villain, role="villain")] * bool(story.villain_name), *others]
        shown = situation.lair.looks if situation.lair and not situation.lair.name else []
        for look in [look for look in shown if suits(contents, look)][:1]:
            put_look(contents, look, "feature")
        contents.notes += [
            Detail(kind="rule", text=rule.usable, keep=True) for rule in [situation.rule] if rule
        ]
    if goal and story.goal_name:
        contents.objects.insert(0, Choice(story.goal, role="goal"))


def put_look(contents: Contents, look: Look, kind: str, keep: bool = True) -> None:
    look = reworded(look, contents.props)
    contents.added_facts |= facts_of_look(look)
    contents.marks += look.marks
    if kind == "rule":
        clear(contents)
    for number, text in enumerate(look.details):
        contents.notes.append(Detail(kind=kind, text=text, seen="" if number else look.glance, keep=keep))
    contents.signs += [look.glance] * (not look.details)


def uses_that_suit(context: Context, band: Band, need: Need, contents: Contents) -> list[Use]:
    """Those that make use of what is in the room, if there are any."""
    uses = [
        use for use in band.uses if use.use == need and not (context.premise.is_grim and use.tone == "wry")
    ]
    uses = [use for use in uses if suits(contents, use)]
    return [use for use in uses if has_props(use)] or uses


def put_use(contents: Contents, context: Context, band: Band, need: Need, picker: Picker) -> None:
    use = picker.draw(uses_that_suit(context, band, need, contents))
    stance, place = context.premise.stance_of(band), contents.place
    clear(contents)
    is_its_room = place and place.by_name and (need in place.suits or not (stance and need in stance.posts))
    if stance and stance.posts and is_its_room:
        contents.has_post = True
        if post := stance.posts.get(need):
            contents.encounters.append(_posted(band, post))
    elif use and use.creature:
        use = reworded(use, contents.props)
        contents.added_facts |= facts_of_look(use)
        met = Usual(name=use.creature, glance=use.glance, details=use.details)
        orders = stance.orders if stance else {}
        contents.encounters.append(Choice(met, sought=True, wants=orders.get(need, "")))
    elif use:
        put_look(contents, use, "use", keep=False)
    if need == "watch" and (alarm := (stance and stance.alarm) or band.alarm):
        key = "band-alarm-far" if context.map_name == "overland" else "band-alarm"
        contents.notes.append(Detail(kind="alarm", text=phrase(key, plan=alarm), keep=True))


def _posted(band: Band, post: Post) -> Choice:
    ranks = {grammar.match_key(rank.name): rank for rank in band.ranks}
    rank = next((ranks[it] for it in map(grammar.match_key, post.who) if it in ranks), band.ranks[0])
    met = Usual(name=rank.name, glance=post.doing, details=[post.text])
    return Choice(met, sought=True, is_posted=True)


def put_leader(contents: Contents, name: str) -> None:
    clear(contents)
    contents.encounters.append(Choice(Usual(name=name, unique=True, required=True), sought=True))


def put_person(contents: Contents, person: Person) -> None:
    lead = f"**{grammar.capital(person.name)}**" + f", {person.role}" * bool(person.role)
    text = f"{grammar.sentence(lead)} {person.text}".strip()
    contents.encounters = [choice for choice in contents.encounters if not choice.gives_way]
    contents.notes.append(Detail(kind="person", name=person.name, text=text, seen=person.seen, keep=True))


def put_clue(contents: Contents, clue: Clue, goal_room: str = "") -> None:
    """One that does not say what it tells leads to the lair, and this one to `goal_room` as well."""
    is_pointed = clue.tells or "<lair>" in clue.text or "<@" in clue.text
    text = clue.text if is_pointed else phrase("clue-lair", clue=clue.text)
    text = phrase("clue-goal", clue=text, room=f"<@{goal_room}>") if goal_room else text
    contents.notes.append(Detail(kind="clue", text=text, seen=clue.glance, keep=True))


def put_work(
    contents: Contents, text: str, there: str, is_cause: bool, by: str = "", joins: Sequence[str] = ()
) -> None:
    text = reworded(text, {"there": f"<@{there}>"})
    contents.notes.append(
        Detail(kind="work", text=text, affects=[there] * is_cause, by=by, joins=list(joins), keep=True)
    )


def put_key(contents: Contents, room: Room, key: Key, lock: Lock, opens: str) -> None:
    room.holds.append(key.id)
    found = lock.found if contents.rank_in(lock.at) == 0 else ""
    contents.keys.append(LeftKey(key.name, f"{lock.text} {opens}".strip(), found))


def put_faction(contents: Contents, faction: Faction) -> None:
    clear(contents)
    contents.encounters.append(Choice(faction=faction))


def put_keeper(contents: Contents, picker: Picker) -> None:
    if (
        contents.place
        and contents.place.keeper
        and not (contents.brief or contents.is_lair or contents.held_by)
        and picker.fresh([contents.place.keeper])
    ):
        clear(contents)
        contents.notes.append(Detail(kind="keeper", text=contents.place.keeper))


def put_scene(contents: Contents, scene: Scene) -> None:
    """Its bullet takes the place of the site's second, and of the first too if a short room has no space for both."""
    contents.has_scene = True
    if scene.details:
        thin_out(contents, 1)
        looks = [scene, *(look for setting in contents.settings for look in setting.looks)]
        if contents.brief and sum(map(words_in, looks)) > _SHORT:
            thin_out(contents, 0)
    put_look(contents, scene, "use", keep=False)


def words_in(look: Look) -> int:
    return len(" ".join([look.glance, *look.details]).split())


def thin_out(contents: Contents, details: int) -> None:
    """Leave a site's own room so many of its bullets. A danger needs them all, and so may a work."""
    is_needed = not is_safe(contents) or (
        not contents.brief and any(it.kind == "work" for it in contents.notes)
    )
    if contents.place and not (is_needed or contents.place.by_name or contents.is_authored):
        contents.settings[0].looks = [_cut_short(look, details) for look in contents.settings[0].looks]


def _cut_short(look: Look, details: int) -> Look:
    """With only its first few details. What has lost its own goes unmentioned, or at least is not in bold."""
    kept = " ".join(look.details[:details]).casefold()
    props = [prop.split()[-1].casefold() for prop in look.props.values()]

    def is_explained(thing: str) -> bool:
        return f"**{thing.casefold()}" in kept

    def dangles(sentence: str) -> bool:
        things = _BOLD.findall(sentence)
        return bool(things) and not (
            any(map(is_explained, things)) or any(it in sentence.casefold() for it in props)
        )

    first, *others = re.split(r"(?<=\.) (?=[A-Z*])", look.glance)
    # A later sentence may lean on any before it, so only the last ones can go.
    while others and dangles(others[-1]):
        others.pop()
    glance = _BOLD.sub(lambda it: it[0] if is_explained(it[1]) else it[1], " ".join([first, *others]))
    return look.model_copy(update={"glance": glance, "details": look.details[:details]})


def put_sign(contents: Contents, signs: list[str], picker: Picker) -> bool:
    """A fresh one that suits the room, and that uses its props if any does."""
    fitting = [it for it in signs if suits(contents, it) and (is_safe(contents) or has_props(it))]
    sign = picker.fresh(filter(has_props, fitting)) or picker.fresh(fitting)
    contents.signs += [reworded(sign, contents.props)] if sign else []
    return sign is not None


def put_guard(contents: Contents, is_trap: bool) -> None:
    contents.encounters = [Choice.named("Trap") if is_trap else Choice()]


def clear(contents: Contents) -> None:
    """Nothing else lives in a room that someone has taken over, unless the author put it there."""
    contents.encounters = [choice for choice in contents.encounters if not choice.gives_way]
