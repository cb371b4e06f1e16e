"""The opening page: how things stand, what is said about it, and what wanders."""

from delvepress import grammar
from delvepress.adventure.story import Situation
from delvepress.adventure.tables import PrintedTable
from delvepress.assembly.ages.factions import factions, powers
from delvepress.assembly.ages.passages import Dig
from delvepress.assembly.ages.teller import SOLITARY, Teller, series
from delvepress.source.theme import Rumour
from delvepress.systems.ages.world import Event, Force, Place

_TRUE_RUMOURS, _WANDERERS = 6, 6
_DICE = (2, 3, 4, 6, 8, 10, 12, 20)


def situation(teller: Teller, digs: list[Dig]) -> Situation:
    villain = _villain(teller)
    told = Situation(
        was=_was(teller),
        wrong=_wrong(teller, villain),
        now=_now(teller, villain),
        hook=_hook(teller),
        failure=_failure(teller),
        villain=teller.full_title(villain) if villain else "",
        villain_room=teller.rooms.get(villain.at, "") if villain and villain.at is not None else "",
        factions=factions(teller),
        rumours=_rumours(teller, digs),
    )
    quest = teller.context.spec.quest
    if quest:
        for part in ("was", "wrong", "now", "hook", "failure"):
            setattr(told, part, teller.fill(getattr(quest, part)) or getattr(told, part))
        told.rumours = [Rumour(text=teller.fill(r.text), truth=r.truth) for r in quest.rumours] + told.rumours
    sides = max((sides for sides in _DICE if sides <= len(told.rumours)), default=len(told.rumours))
    told.rumours = told.rumours[: max(sides, len(quest.rumours) if quest else 0)]
    return told


def _last(teller: Teller, kind: str) -> Event | None:
    return next((event for event in reversed(teller.now.events) if event.kind == kind), None)


def _villain(teller: Teller) -> Force | None:
    """Whoever will end things, or else the strongest evil below."""
    wicked = [force for force in teller.now.living() if not force.good and force.at is not None]
    fate = teller.end.events[-1]
    doom = teller.end.forces[fate.whom] if fate.kind == "fate" and fate.whom is not None else None
    return max(
        wicked,
        key=lambda f: (bool(doom and (f.side, f.rank) == (doom.side, doom.rank)), f.rank == "ancient", f.hp),
        default=None,
    )


def _was(teller: Teller) -> str:
    ancients = [force for force in teller.now.forces if force.rank == "ancient"]
    dead = [teller.title(force) for force in ancients if not force.alive]
    words = {
        "count": grammar.number_word(len(teller.rooms)),
        "ancients": series([teller.title(force) for force in ancients]),
        "war": teller.say(
            "war-dead" if dead else "war-none",
            {"dead": "them all" if len(dead) == len(ancients) > 1 else series(dead)},
        ),
    }
    return teller.say("was" if ancients else "was-empty", words)


def _wrong(teller: Teller, villain: Force | None) -> str:
    world, kingdom, cult = teller.now, teller.now.first("kingdom"), teller.now.first("cult")
    burnt, raised = _last(teller, "burnt"), _last(teller, "raised")
    curse = next((event for event in world.events if event.kind == "corrupted"), None)
    if kingdom and not kingdom.alive and burnt:
        return teller.say("wrong-razed", teller.about(burnt))
    if raised and world.forces[raised.whom or 0].alive:
        return teller.say("wrong-raised", teller.about(raised))
    if kingdom and cult and curse and (cult.alive or not kingdom.good):
        words = teller.cast(None, cult) | {"at": teller.place(curse.at)}
        return teller.say("wrong-cult" if kingdom.good else "wrong-turned", words)
    if burnt:
        return teller.say("wrong-raided", teller.about(burnt))
    graves = [force for force in world.forces if force.rank == "ancient" and force.at in teller.rooms]
    if graves and not world.living("ancient"):
        return teller.say("wrong-graves", teller.cast(graves[0]) | {"at": teller.place(graves[0].at)})
    if villain:
        table = (
            "wrong-squatter"
            if villain.rank == "monster" and not world.living("ancient")
            else "wrong-stirring"
        )
        return teller.say(table, teller.cast(None, villain) | {"at": teller.place(villain.at)})
    return teller.say("wrong-none")


def _now(teller: Teller, villain: Force | None) -> str:
    others = [
        f
        for f in powers(teller)
        if f.at is not None and (not villain or teller.title(f) != teller.title(villain))
    ]
    listed = series([teller.full_title(force) for force in others[:6]])
    words = {"others": teller.say("now-others", {"list": listed}) if others else ""}
    if not villain:
        return teller.say("now-safe", words)
    return teller.say(
        "now", teller.cast(villain) | words | {"at": teller.place(villain.at), "wants": teller.wants(villain)}
    )


def _richest(teller: Teller, kind: str) -> list[Place]:
    return sorted(teller.now.caverns(), key=lambda place: -len(teller.now.lying(place.id, kind)))


def _hook(teller: Teller) -> str:
    kingdom = teller.now.first("kingdom")
    table = (
        "hook-wild"
        if not kingdom
        else "hook-razed"
        if not kingdom.alive
        else "hook"
        if kingdom.good
        else "hook-evil"
    )
    place = teller.place(_richest(teller, "treasure")[0].id, plain=True)
    return teller.say(table, {"place": place, "pay": str(teller.stream.between(4, 9) * 100)})


def _failure(teller: Teller) -> str:
    end, fate = teller.end, teller.end.events[-1]
    if fate.kind != "fate" or teller.now.fate:
        return ""
    text = teller.say(f"failure-{fate.what}", teller.about(fate))
    heroes = end.first("heroes")
    delved = [
        e
        for e in end.events
        if heroes and e.who == heroes.id and e.age == 9 and e.kind in ("death", "returned")
    ]
    if delved and teller.now.age < 9:
        died = delved[0].kind == "death"
        outcome = f"die in {grammar.mid_sentence(teller.place(delved[0].at))}" if died else "come back alive"
        text = f"{teller.say('failure-rivals', teller.cast(heroes) | {'outcome': outcome})} {text}"
    return text


def _rumours(teller: Teller, digs: list[Dig]) -> list[Rumour]:
    world = teller.now
    below = [force for force in powers(teller) if force.at in teller.rooms and force.rank != "cult"]
    deaths = [e for e in world.events if e.kind == "death" and e.at in teller.rooms and e.who is not None]
    deaths = [e for e in deaths if not (dead := world.forces[e.who or 0]).alive and dead.rank != "follower"]

    def of(force: Force) -> dict[str, str]:
        return teller.cast(force) | {"at": teller.place(force.at)}

    true = [("lair", of(force)) for force in below[:1]]
    for table, kind in (("hoard", "treasure"), ("magic", "magic")):
        if world.lying((place := _richest(teller, kind)[0]).id, kind):
            true.append((table, {"at": teller.place(place.id)}))
    true += [("cult", of(force)) for force in world.living("cult") if force.at is not None]
    true += [("grave", teller.about(death)) for death in deaths[:1]]
    true += [
        ("sealed", {"at": teller.place(d.to.id), "to": teller.place(d.start.id)}) for d in digs[:1] if d.start
    ]
    true += [("lair", of(force)) for force in below[2:4]]
    false = [("dead", of(force)) for force in below[1:2] if not force.good]
    false += [("alive", teller.about(death)) for death in deaths[1:2]]
    if not world.lying((bare := _richest(teller, "treasure")[-1]).id, "treasure"):
        false.append(("hoard", {"at": teller.place(bare.id)}))
    rumours = [
        Rumour(text=teller.say(f"rumour-{table}", words), truth=True) for table, words in true[:_TRUE_RUMOURS]
    ]
    rumours += [Rumour(text=teller.say(f"lie-{table}", words), truth=False) for table, words in false[:2]]
    return teller.stream.shuffled(rumours)


def wandering(teller: Teller) -> PrintedTable:
    world, rows = teller.now, []
    roamers = {teller.title(force): force for force in world.living() if force.at in teller.rooms}
    for force in sorted(roamers.values(), key=lambda force: force.rank == "ancient"):
        if "swims" not in teller.spec(force).habits:
            table = (
                "wander-ancient"
                if force.rank == "ancient"
                else "wander-one"
                if force.rank in SOLITARY
                else "wander"
            )
            words = {"at": teller.place(force.at), "number": "1d2+1" if force.hp < 3 else "1d4+1"}
            if table != "wander-ancient" or teller.fresh(table):
                rows.append(teller.say(table, teller.cast(force) | words))
    rows = rows[: _WANDERERS - 1]
    dead = [
        force
        for force in world.forces
        if not force.alive and force.rank in SOLITARY and force.at in teller.rooms
    ]
    for force in dead[: min(2, _WANDERERS - 1 - len(rows))]:
        rows.append(teller.say("wander-ghost", teller.cast(force) | {"at": teller.place(force.at)}))
    rows += [teller.say("wander-signs") for _ in range(_WANDERERS - len(rows))]
    return PrintedTable(
        id=f"{teller.context.id}-wandering",
        title="In the tunnels",
        dice=f"d{_WANDERERS}",
        note="Roll on a 1 in 6 for each passage taken. What is sealed away is only heard, through the rock.",
        rows={str(face): [row] for face, row in enumerate(rows, 1)},
    )
