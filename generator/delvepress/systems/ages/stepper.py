"""Playing a world one age at a time."""

from delvepress.dice.roller import Roller
from delvepress.systems.ages import (
    ancients,
    beasts,
    civilizations,
    cult,
    fate,
    formation,
    heroes,
    kingdom,
    monsters,
    underkingdoms,
)
from delvepress.systems.ages.between import pass_time
from delvepress.systems.ages.rules import LAST_AGE, Rules
from delvepress.systems.ages.run import Run
from delvepress.systems.ages.world import THUMB, Snapshot, World

_AGES = (
    formation, ancients, beasts, civilizations, civilizations, underkingdoms, monsters, kingdom, cult, heroes, fate,
)  # fmt: skip


def new_world(thumbs_wide: int = 12, thumbs_deep: int = 8) -> World:
    return World(width=thumbs_wide * THUMB, depth=thumbs_deep * THUMB)


def finished(world: World) -> bool:
    return world.age >= LAST_AGE


def step(world: World, rules: Rules, roller: Roller) -> None:
    """Play the next age, and the time that passes after it."""
    world.age += 1
    run = Run(world, rules, roller)
    roller.record("age", None, str(world.age))
    _AGES[world.age].play(run)
    pass_time(run)
    world.snapshots.append(
        Snapshot(
            liquids=[
                (place.id, place.water, place.magma) for place in world.places if place.water or place.magma
            ],
            forces=[(force.id, force.role, force.at, force.hp) for force in world.living()],
            buildings=[building.model_copy() for building in world.buildings],
        )
    )
