"""The house rules for shipped sites, bands and troubles. `python -m checks.content FILE...` lists what breaks them."""

import re
import sys
from collections import Counter
from pathlib import Path
from typing import get_args

from checks.laid_out import faults_of_layout
from checks.plans import faults_of_sites_plan, faults_of_troubles_plan
from delvepress import terms
from delvepress.dice.expression import is_dice
from delvepress.grammar import match_key, pattern
from delvepress.premise.catalogue import Catalogue
from delvepress.premise.fittings import bands_suited, fitted
from delvepress.source.plain import plain
from delvepress.source.themes import load_theme, theme_names
from delvepress.source.vocabulary import Need, Prop
from delvepress.text.rewording import draws_in, texts_in

PROPS, NEEDS = set(get_args(Prop)), set(get_args(Need))
LISTED = ("name", "aka", "open", "needs", "avoids", "likes", "shuns", "themes")
SHORT_LOOK = 42
ONE_GAME = re.compile(
    r"\b(?:save or|saves or|to hit|HD|AC|hp|hit points?|\d+ ?gp|\d*d\d+ damage)\b|\(\d+d\d+\)"
)
MAY_BE_ONE = re.compile(r"<1?d\d+> (?:[a-z]+s|of)\b")
SINGULAR_PROP = re.compile(rf"(?:^|[.!?] )<(?:{'|'.join(sorted(PROPS))})> (?:is|was|[a-z]+s)\b")
OF_A_BAND = {"band", "member", "leader", *NEEDS}


def words_in(*texts):
    return len(" ".join(texts).split())


def bold_in(text):
    return [match_key(thing) for thing in re.findall(r"\*\*(.+?)\*\*", text)]


def faults_of_any(whole, known):
    known = {*known, *plain().words, "person", "site-name", "entrance"}
    for name in draws_in(whole) - known:
        if not (terms.is_term(name) or is_dice(name)):
            yield f"nothing gives <{name}>"
    texts = list(texts_in(whole))
    yield from (f"in one game's terms: {text}" for text in texts if ONE_GAME.search(text))
    yield from (f"a prop may be plural: {text}" for text in texts if SINGULAR_PROP.search(text))
    yield from (f"a plural follows a roll that may be 1: {text}" for text in texts if MAY_BE_ONE.search(text))
    if sum(len(re.findall(r"(?i)\banyone who\b", text)) for text in texts) > 2:
        yield "says “anyone who” more than twice"
    yield from (f"there is no theme {name}" for name in whole.themes if name not in theme_names())
    signs = [getattr(it, "signs", []) for it in (whole, *getattr(whole, "factions", ()))]
    yield from (f"a comma has cut a sign in two: {text}" for text in texts_in(signs) if text[0].islower())
    if not whole.about:
        yield "has no `about`"


def faults_of_look(name, look):
    leads = [lead for text in look.details for lead in bold_in(text)[:1]]
    for thing in bold_in(look.glance):
        if not any(set(thing.split()) & set(lead.split()) for lead in leads):
            yield f"{name}: **{thing}** has no detail"
    if not look.details or words_in(look.glance) > 32:
        yield f"{name}: a look needs a detail, and a glance of 32 words at most"


def faults_of_creature(creature):
    if creature.level is None or not creature.attack or not creature.doing or not creature.special:
        yield f"{creature.name or 'the leader'} needs level, attack, special and doing"
    yield from (f"this does not say who is doing it: {text}" for text in creature.doing if "**" not in text)
    if ("d" in creature.number) != any("<count>" in text for text in creature.doing):
        yield f"{creature.name}: a group, and only a group, has <count> in what it is doing"


def faults_of_site(site):
    yield from faults_of_any(site, {*site.words, *site.choices, *site.tables, "there"})
    places, names = site.places, [match_key(place.name) for place in site.places]
    needed = {
        "places": (places, 12 if "tiny" in site.traits else 20),
        "zones": (site.zones, 2),
        "works": (site.works, 3),
        "traps": (site.traps, 4),
        "vermin": (site.vermin, 4),
        "loot": (site.loot, 8),
        "ways_in": (site.ways_in, 2),
        "locks": (site.locks, 2),
        "names": (site.names, 5),
        "was": (site.was, 2),
        "doors": (site.doors, 1),
        "secret_doors": (site.secret_doors, 2),
        "blocked": (site.blocked, 2),
        "occupants": (site.occupants, 3),
        "themes": (site.themes, 1),
        "entrances in its first zone": ([it for it in site.zones[0].places if it.entrance], 1),
        "hearts in its last zone": ([it for it in site.zones[-1].places if it.heart], 2),
        "musts": ([it for it in places if it.must], 2),
    }
    yield from (f"needs {count} {part}" for part, (given, count) in needed.items() if len(given) < count)
    yield from (f"two places are called {name}" for name, count in Counter(names).items() if count > 1)
    floors = {floor.id for floor in site.floors}
    yield from (f"{zone.name} has no floor" for zone in site.zones if floors and zone.floor not in floors)
    for place in places:
        if len(place.looks) < 2 or all(look.tone == "wry" for look in place.looks):
            yield f"{place.name} needs two looks, one of them with no joke"
        if not any(words_in(look.glance, *look.details) <= SHORT_LOOK for look in place.looks):
            yield f"{place.name} needs a look of {SHORT_LOOK} words at most"
        if set(place.floor) - floors or not set(map(match_key, place.adjoins)) <= set(names):
            yield f"{place.name} names a floor or a neighbour that is not there"
        for look in place.looks:
            yield from faults_of_look(place.name, look)
            if not look.props:
                yield f"{place.name} has a look with no props"
    for trap in site.traps:
        if len(bold_in(trap.tell)) != 1 or pattern("bold-predicate").search(trap.tell):
            yield f"{trap.name}: a tell has one noun in bold"
    for creature in site.vermin:
        yield from faults_of_creature(creature)
    yield from (
        f"a work at {it.from_} lacks <there>"
        for it in site.works
        if "there" not in draws_in(it.cause) & draws_in(it.effect)
    )


def faults_of_band(band):
    yield from faults_of_any(band, {*OF_A_BAND, *PROPS})
    if not (
        band.leader
        and band.leader.title
        and len(band.leader.names) > 2
        and band.words.keys() == {"band", "member"}
    ):
        yield "needs `words`, and a leader with a title and three names"
    yield from (
        f"has no `{part}`"
        for part in ("talk", "alarm", "wants", "offers", "next_move", "arrival")
        if not getattr(band, part)
    )
    if len(band.ranks) < 3 or len(band.signs) < 6 or len(band.loot) < 2:
        yield "needs 3 ranks, 6 signs and 2 pieces of loot"
    for creature in filter(None, [band.leader, *band.ranks]):
        yield from faults_of_creature(creature)
    groups = {rank.name for rank in band.ranks if "d" in rank.number}
    for need in sorted(NEEDS):
        uses = [use for use in band.uses if use.use == need and use.tone != "wry"]
        if len(uses) < 3 or all(draws_in(use) & PROPS for use in uses):
            yield f"`{need}` needs three uses with no joke, one of them with no prop"
        yield from (
            f"<count> does not suit: {it.glance}"
            for it in uses
            if (it.creature in groups) != ("<count>" in it.glance)
        )
    # A use's details follow the name of a group, where "It" would be read as that group.
    yield from (
        f"“It” has nothing to refer to: {text}"
        for use in band.uses
        if use.creature in groups
        for text in use.details
        if text.startswith("It ")
    )
    yield from _loose_props([band.leader, band.ranks, band.loot, band.alarm, band.talk])


def faults_of_trouble(trouble):
    ids = [it.id for it in (*trouble.people, *trouble.rooms)]
    known = {"villain", "goal", "lair", "threshold", "site", "there", *PROPS, *trouble.names, *ids}
    known |= {f"{person.id}-room" for person in trouble.people if person.where != "elsewhere"}
    has_band = "band" in trouble.needs or bool(trouble.occupants)
    known |= OF_A_BAND if has_band else set()
    known |= set() if trouble.open else set(load_theme(trouble.themes[0]).tables)
    site = Catalogue.with_theme().sites.get(trouble.site) if trouble.site else None
    known |= {*site.words, *site.choices, *site.tables} if site else set()
    yield from faults_of_any(trouble, known)
    parts = ("titles", "wrong", "now", "hook", "failure", "goal", "rule", "factions", "people")
    parts += (
        ("aka", "band" if has_band else "villain") if trouble.open else ("site", "was", "villain", "lair")
    )
    yield from (f"has no `{part}`" for part in parts if not getattr(trouble, part))
    if not (3 <= len(trouble.countdown) <= 5 and len(trouble.endings) == 3 and len(trouble.rumours) >= 6):
        yield "needs 3 to 5 steps of countdown, 3 endings and 6 rumours"
    rooms = {
        "lair",
        "entrance",
        "threshold",
        *NEEDS,
        *(it.id for it in trouble.rooms),
        *(f"{id_}-room" for id_ in ids),
    }
    yield from (f"this step names no room: {it.text}" for it in trouble.countdown if not draws_in(it) & rooms)
    if len(trouble.clues) != 4 or len({clue.tells for clue in trouble.clues} - {None}) < 4:
        yield "needs four clues that each tell something else"
    if any(len(trouble.signs.get(strength, ())) < 3 for strength in ("faint", "plain", "strong")):
        yield "needs three signs of each strength"
    if not trouble.open and (len(trouble.rooms) < 4 or not trouble.works):
        yield "needs four rooms besides its lair, and a work"
    if site:
        spare = [it.name for it in site.places if not it.entrance]
        spare += [it.name for it in (*site.vermin, *site.traps, *site.loot)]
        yield from (
            f"{name} is nothing that its site can spare" for name in trouble.without if name not in spare
        )
    for faction in trouble.factions:
        if faction.leader not in (*ids, "villain") or not faction.next_move:
            yield f"{faction.name} needs a leader who is one of the people, and a next move"
    for person in trouble.people:
        if person.where != "elsewhere" and not (person.seen and person.text):
            yield f"{person.id} needs `seen` and `text`"
    for place in filter(None, [*trouble.rooms, trouble.lair]):
        for look in place.looks:
            yield from faults_of_look(place.name, look)
    made = [it for it in (trouble.villain, *trouble.creatures, *(f.creature for f in trouble.factions)) if it]
    for creature in made:
        if not isinstance(creature, str):
            yield from faults_of_creature(creature)
        elif trouble.open or creature not in [it.name for it in load_theme(trouble.themes[0]).creatures]:
            yield f"its theme has no creature called {creature}"
    yield from _loose_props(
        [
            trouble.routine,
            trouble.lock,
            trouble.traps,
            trouble.people,
            trouble.clues,
            trouble.rule,
            trouble.countdown,
            trouble.villain,
            trouble.rooms,
        ]
    )


def _loose_props(parts):
    yield from (f"<{prop}> is used where no room supplies it" for prop in draws_in(parts) & PROPS)


def faults_of(folder, id_):
    catalogue = Catalogue.with_theme()
    shelf, *rules = {
        "sites": (catalogue.sites, faults_of_site, faults_of_sites_plan),
        "occupants": (catalogue.bands, faults_of_band),
        "troubles": (catalogue.troubles, faults_of_trouble, faults_of_troubles_plan),
    }[folder]
    whole, listing = shelf.get(id_), shelf.find(id_)
    late = [key for key, value in listing if getattr(whole, key, value) != value]
    faults = [fault for rule in rules for fault in rule(whole)]
    faults += faults_of_layout(whole.site, id_, whole) if folder == "troubles" and whole.site else []
    return [*(f"`{key}` must come before the first blank line" for key in late), *faults]


def faults_of_fitting(site_id, id_):
    """It keeps the rules of an open trouble and, but for the cast, those of a particular one."""
    catalogue, trouble = Catalogue.with_theme(), fitted(site_id, id_)
    site, base = catalogue.sites.get(site_id), catalogue.troubles.get(id_)
    faults = [*faults_of_trouble(trouble), *faults_of_troubles_plan(trouble)]
    faults += faults_of_layout(site_id, id_, trouble)
    faults += [
        f"`{key}` is the trouble's own" for key, it in base if key in LISTED and getattr(trouble, key) != it
    ]
    if not (trouble.was and trouble.lair and trouble.lair.name and len(trouble.works) >= 2):
        faults.append("needs a `was`, a lair with a name, and two works")
    if not (5 if "tiny" in site.traits else 9) <= len(trouble.rooms) <= 11:
        faults.append("needs 9 to 11 rooms besides its lair")
    if "band" in trouble.needs:
        suited = {need for room in trouble.rooms for need in room.suits}
        faults += [
            f"no room says that it suits `{need}`" for need in ("watch", "sleep") if need not in suited
        ]
        faults += _faults_of_posts(trouble, catalogue)
    if trouble.occupants != bands_suited(site_id, id_) or not all(
        map(catalogue.bands.find, trouble.occupants)
    ):
        faults.append("`occupants` must be its first line, and name our bands")
    has = [{"band", *site.traits, *catalogue.bands.get(band).traits} for band in site.occupants]
    if not any(it >= set(base.needs) and it.isdisjoint(base.avoids) for it in has):
        faults.append("its `needs` and `avoids` allow none of the site's usual occupants")
    return faults


def _faults_of_posts(trouble, catalogue):
    ranks = {rank.name for band in trouble.occupants for rank in catalogue.bands.get(band).ranks}
    for need, post in trouble.band.posts.items():
        if sum(need in room.suits for room in filter(None, [*trouble.rooms, trouble.lair])) != 1:
            yield f"one room, and only one, must suit the post `{need}`"
        yield from (f"{name} is no rank of its bands" for name in post.who if name not in ranks)
        if not post.doing[0].islower() or "**" in post.doing:
            yield f"this should follow “are”, with nothing in bold: {post.doing}"


def faults_of_file(path):
    is_fitting = path.parent.parent.name == "fittings"
    return (faults_of_fitting if is_fitting else faults_of)(path.parent.name, path.stem)


if __name__ == "__main__":
    found = {path: faults_of_file(path) for path in map(Path, sys.argv[1:])}
    for path, faults in found.items():
        print(f"{path}:", *faults or ["fine"], sep="\n  ")
    sys.exit(any(found.values()))
