"""Age 8: the cult goes down to find something to worship."""

from delvepress.systems.ages.fight import die, raise_ancient
from delvepress.systems.ages.geometry import nearest
from delvepress.systems.ages.move import go_home, travel
from delvepress.systems.ages.run import Run, carry
from delvepress.systems.ages.town import corrupt, houses, standing
from delvepress.systems.ages.ways import LEFT, entrances, next_unexplored
from delvepress.systems.ages.world import Force, Token


def play(run: Run) -> None:
    world, kingdom = run.world, run.world.first("kingdom")
    if not kingdom or not houses(world, cult=True):
        return
    cult = run.spawn("cult", None)
    others = sum(building.role != "house" for building in standing(world))
    cult.hp = cult.full = len(houses(world, cult=True)) + others
    seed = next((event.id for event in world.events if event.kind == "corrupted"), None)
    run.record("gathered", cult, count=cult.hp, cause=seed)
    if way_down := nearest(entrances(world), (world.castle or 0, 0)):
        cult.at = way_down.id
        _descend(run, cult, kingdom)
    if len(houses(world, cult=True)) > len(houses(world, cult=False)):
        kingdom.good = False
        run.record("turned", kingdom, whom=cult.id, cause=seed)
    if cult.alive and cult.at is not None and cult.hp > 1:
        above = run.spawn("cult", None)
        above.side, above.hp, above.full = cult.side, cult.hp // 2, cult.hp // 2
        cult.hp -= above.hp


def _descend(run: Run, cult: Force, kingdom: Force) -> None:
    world = run.world
    explored: list[int] = []
    finds: list[Token] = []
    behind, paid, has_god = None, 0, False
    for _ in range(run.numbers.cult_turns):
        route = next_unexplored(world, world.where(cult).id, LEFT, behind, explored)
        if not route or not travel(run, cult, route):
            break
        behind, here = route[-2], route[-1]
        explored.append(here)
        run.record("explored", cult, here)
        if doom := run.newly_met("surface", here, "doom"):
            corrupt(run, kingdom, len(doom))
            cult.hp += len(doom)
            run.record("corrupted", cult, here, count=len(doom), cause=doom[0].cause)
        finds += world.lying(here, "magic") + world.lying(here, "treasure")
        if (pairs := len(_offerings(finds)) // 2) > paid:
            cult.hp += pairs - paid
            run.record("grew", cult, here, what="offerings", count=pairs - paid)
            paid = pairs
        _raise_the_dead(run, cult, here)
        if not cult.alive:
            break
        if god := next((force for force in world.occupants(here) if force.rank == "ancient"), None):
            cult.home, cult.master, has_god = here, god.id, True
        elif len(explored) <= 2 and not has_god:
            cult.home = here
    go_home(run, cult)
    if cult.alive:
        carry(_offerings(finds), cult, cult.at)
        run.record("stronghold", cult, cult.at, whom=cult.master, what="temple")


def _offerings(finds: list[Token]) -> list[Token]:
    """The finds that make pairs of one magic and one treasure."""
    magic, treasure = ([token for token in finds if token.kind == kind] for kind in ("magic", "treasure"))
    return [token for pair in zip(magic, treasure, strict=False) for token in pair]


def _raise_the_dead(run: Run, cult: Force, here: int) -> None:
    """The cult pays first, down to its last HP; the ancient's followers who are here pay the rest."""
    world = run.world
    for ancient in world.forces:
        if ancient.rank != "ancient" or ancient.alive or ancient.at != here:
            continue
        flock = [force for force in world.occupants(here) if force.side == ancient.side]
        if cult.hp + sum(force.hp for force in flock) < run.numbers.cult_raises_at:
            continue
        owed = run.numbers.raising_cost
        for payer in (cult, *flock):
            given = min(owed, payer.hp - (payer is cult))
            payer.hp, owed = payer.hp - given, owed - given
            if not payer.alive:
                die(run, payer, world.events[-1], cult)
        raise_ancient(run, ancient, cult)
        return
