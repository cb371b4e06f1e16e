"""The buildings on the surface, which are the kingdom's HP."""

from delvepress.systems.ages.fight import fight
from delvepress.systems.ages.run import Run
from delvepress.systems.ages.world import Building, Event, Force, World


def standing(world: World) -> list[Building]:
    return [building for building in world.buildings if building.standing]


def houses(world: World, cult: bool) -> list[Building]:
    return [building for building in standing(world) if building.role == "house" and building.cult == cult]


def build(run: Run, kingdom: Force, count: int) -> None:
    """Houses alternate with the landmarks, starting with a house; after the last landmark, only houses."""
    world = run.world
    for _ in range(count):
        built = sum(building.role in run.rules.landmarks for building in world.buildings)
        due = world.buildings[-1].role == "house" and built < len(run.rules.landmarks)
        world.buildings.append(Building(role=run.rules.landmarks[built] if due else "house"))
    kingdom.hp = kingdom.full = len(standing(world))


def corrupt(run: Run, kingdom: Force, count: int) -> None:
    """Turn houses to the cult, adding houses if there are too few."""
    for _ in range(count):
        if honest := houses(run.world, cult=False):
            honest[0].cult = True
        else:
            run.world.buildings.append(Building(role="house", cult=True))
    kingdom.hp = len(standing(run.world))


def assault(run: Run, force: Force, kingdom: Force, rounds: int | None = None) -> Event:
    """Fight the kingdom on the surface. The newest buildings burn first, and cult houses last."""
    battle = fight(run, force, kingdom, rounds)
    newest_first = standing(run.world)[::-1]
    order = sorted(newest_first, key=lambda building: building.cult)
    burnt = order[: battle.losses[1]]
    for building in burnt:
        building.standing = False
    if burnt:
        roles = " ".join(building.role for building in burnt)
        run.record("burnt", at=None, whom=force.id, what=roles, count=len(burnt), cause=battle.id)
    return battle
