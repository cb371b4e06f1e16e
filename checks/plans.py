"""The house rules by which a shipped site or trouble says where everything belongs."""

from typing import get_args

from delvepress.grammar import match_key
from delvepress.premise.catalogue import Catalogue
from delvepress.source.vocabulary import BESIDE, THRESHOLD, WAY, Need, Service
from delvepress.text.rewording import draws_in

SERVICES, NEEDS = set(get_args(Service)), set(get_args(Need))
LONGEST_SCENE = 40


def unknown(what, homes, known):
    keys = set(map(match_key, known))
    yield from (f"{what}: there is no room called {home}" for home in homes if match_key(home) not in keys)


def faults_of_sites_plan(site):
    names = [place.name for place in site.places]
    if not (site.throughout and all(zone.about for zone in site.zones)):
        yield "needs `throughout`, and an `about` for each zone"
    zones = {match_key(place.name): n for n, zone in enumerate(site.zones) for place in zone.places}
    for place in site.places:
        steps = [zones[match_key(place.name)] - zones.get(match_key(name), 0) for name in place.adjoins]
        if not (place.entrance or {0, 1} & set(steps)):
            yield f"{place.name} must adjoin a place of its own zone or of the one before"
    for entry in (*site.vermin, *site.traps, *site.loot):
        yield from unknown(entry.name, entry.at or ["(it has no `at`)"], [*names, *SERVICES])
    for lock in site.locks:
        yield from unknown(
            lock.door, [*(lock.to or ["(it has no `to`)"]), *lock.at], [*names, *SERVICES, *NEEDS]
        )


def faults_of_troubles_plan(trouble):
    rooms = [*trouble.rooms, *filter(None, [trouble.lair])]
    site = Catalogue.with_theme().sites.get(trouble.site) if trouble.site else None
    places = [name for room in rooms for name in room.names]
    places += [it.name for it in (site.places if site else ()) if it.name not in trouble.without]
    people = [person.id for person in trouble.people if person.where != "elsewhere"]
    known = [*places, *people, *SERVICES, "entrance", "lair"]
    known += NEEDS if "band" in trouble.needs or trouble.occupants else []
    known += [WAY, THRESHOLD, *(f"{BESIDE} {name}" for name in known if name not in SERVICES)]
    if not trouble.routine or len(trouble.scenes) < (5 if site else 9):
        yield "needs a `routine`, and 5 scenes if it has a site or else 9"
    if trouble.clues[0].at != ["entrance"]:
        yield "its first clue must be `at: [entrance]`, which every party passes"
    for piece in (*trouble.clues, trouble.rule.taught, trouble.rule.tested, *trouble.scenes):
        yield from unknown(piece.glance, piece.at or ["(it has no `at`)"], known)
    for scene in trouble.scenes:
        if len(scene.details) > 1 or len(" ".join([scene.glance, *scene.details]).split()) > LONGEST_SCENE:
            yield f"a scene has one detail, and {LONGEST_SCENE} words, at most: {scene.glance}"
    for it in (*trouble.traps, *trouble.people, *(it for it in trouble.creatures if not isinstance(it, str))):
        yield from unknown(it.name, it.at, known)
    if lock := trouble.lock:
        yield from unknown(lock.door, [*(lock.to or ["(it has no `to`)"]), *lock.at], known)
    if site:
        zones = [zone.name for zone in site.zones]
        yield from unknown("a zone", [*trouble.zones, *filter(None, (room.zone for room in rooms))], zones)
        usual = {match_key(place.name): place for place in site.places}
        kin = {
            room.name: next((usual[it] for it in sorted(room.names) if it in usual), room) for room in rooms
        }
        ways_in = [room for room in rooms if room.entrance or kin[room.name].entrance]
        for room in (room for room in rooms if room not in ways_in):
            yield from unknown(room.name, room.adjoins or ["(it has no `adjoins`)"], places)
        for room in (room for room in trouble.rooms if not kin[room.name].looks):
            yield f"{room.name} has no look, and is no place of the site's"
        if not (trouble.lock and trouble.throughout and trouble.way_in and ways_in):
            yield "needs a `lock`, a `throughout`, a `way_in` and an entrance of its own"
    named = (
        {f"{person}-room" for person in people} | NEEDS | {room.id for room in rooms} | {"lair", "entrance"}
    )
    if not draws_in(trouble.routine) & named:
        yield "its `routine` names no room"
