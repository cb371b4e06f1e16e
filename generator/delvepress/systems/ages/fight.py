"""Who is opposed to whom, and what happens when they meet."""

from delvepress.systems.ages.dig import SMALLEST, hollow
from delvepress.systems.ages.run import Run
from delvepress.systems.ages.ways import route_to
from delvepress.systems.ages.world import Event, Force, World


def serves_an_ancient(force: Force) -> bool:
    return force.rank == "ancient" or force.master is not None


def opposed(a: Force, b: Force) -> bool:
    if a.side == b.side or (a.good and b.good):
        return False
    return not any(one.rank == "cult" and serves_an_ancient(other) for one, other in ((a, b), (b, a)))


def foes(world: World, force: Force, place: int | None) -> list[Force]:
    """The enemies in a place, followers before their masters."""
    found = [other for other in world.occupants(place) if opposed(force, other)]
    return sorted(found, key=lambda other: other.rank == "ancient")


def blows(hp: tuple[int, int], dice: tuple[int, int], most: int = 3) -> tuple[int, int]:
    """What the arriving and the standing side each deal in a round, before bonuses."""
    lead = max(-most, min(most, hp[0] - hp[1]))
    if hp[0] == hp[1]:
        return dice
    first, second = sorted(dice, reverse=hp[0] < hp[1])
    return first + lead, second - lead


def fight(run: Run, arriving: Force, standing: Force, rounds: int | None = None, bonus: int = 0) -> Event:
    """Fight where `arriving` is, until a side is dead or the rounds run out. `bonus` is the arriving side's."""
    world, sides = run.world, (arriving, standing)
    site = None if arriving.at is None else world.places[arriving.at]
    bonuses = [int(site is not None and force.side in site.favours) for force in sides]
    bonuses[0] += bonus
    lost, fought = [0, 0], 0
    while arriving.alive and standing.alive and fought != rounds:
        dice = run.roller.die(6), run.roller.die(6)
        dealt = blows((arriving.hp, standing.hp), dice, run.numbers.most_advantage)
        for side, force in enumerate(sides):
            loss = min(force.hp, max(0, dealt[1 - side] + bonuses[1 - side]))
            force.hp -= loss
            lost[side] += loss
            if force.alive and run.habit(force, "regrows"):
                force.hp = min(force.full, force.hp + 1)
        fought += 1
        result = f"{arriving.role} {arriving.hp} HP, {standing.role} {standing.hp} HP"
        run.roller.record("combat", f"{dice[0]} and {dice[1]}", result)
    hollowed = site is not None and hollow(world, site, SMALLEST + 3 * sum(lost))
    outcome = {(True, False): "won", (False, True): "lost", (False, False): "both", (True, True): "withdrew"}
    battle = run.record(
        "fight", arriving, site, whom=standing.id, count=fought, losses=(lost[0], lost[1]),
        what=outcome[arriving.alive, standing.alive],
    )  # fmt: skip
    if hollowed:
        run.record("hollowed", at=site, cause=battle.id)
    for force, other in (sides, sides[::-1]):
        if not force.alive:
            die(run, force, battle, other)
        elif not other.alive:
            _reward(world, force)
    return battle


def _reward(world: World, winner: Force) -> None:
    winner.wins += 1
    if world.age == 1:
        winner.hp = min(winner.hp + 1, winner.full) if winner.rank == "ancient" else winner.hp + 1
    elif world.age == 2 and winner.rank == "beast":
        winner.full += 1
        winner.hp = winner.full


def die(run: Run, force: Force, cause: Event, killer: Force | None = None) -> None:
    force.hp = 0
    force.at = resting_place(run.world, force.at)
    death = run.record("death", force, force.at, whom=killer.id if killer else None, cause=cause.id)
    if force.rank == "beast":
        run.leave("magic", run.roll(run.numbers.beast_magic, "beast's magic"), force.at, death)
    if run.habit(force, "dying-curse"):
        run.leave("doom", 1, force.at, death)


def resting_place(world: World, place: int | None) -> int | None:
    """The cavern where whatever falls at a place ends up."""
    route = None if place is None else route_to(world, place, lambda other: other.is_cavern)
    return route[-1] if route else None


def clash(run: Run, force: Force, bonus_against_ancients: int = 0) -> None:
    """Fight everything hostile where the force stands."""
    while force.alive and force.at is not None and (enemies := foes(run.world, force, force.at)):
        ancient = serves_an_ancient(enemies[0]) or enemies[0].rank == "cult"
        fight(run, force, enemies[0], bonus=bonus_against_ancients if ancient else 0)


def raise_ancient(run: Run, ancient: Force, raiser: Force) -> None:
    ancient.hp = ancient.full
    grave = run.world.where(ancient)
    if run.habit(ancient, "needs-magma"):
        grave.water, grave.magma = 0, 2
    run.record("raised", raiser, grave, whom=ancient.id)
    clash(run, ancient)
