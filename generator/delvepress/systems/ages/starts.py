"""Where ancients and peoples begin."""

from delvepress.systems.ages.geometry import nearest
from delvepress.systems.ages.rules import Kind
from delvepress.systems.ages.run import Run
from delvepress.systems.ages.ways import reaches
from delvepress.systems.ages.world import Place


def sites(run: Run, kind: Kind) -> list[Place]:
    """The caverns that would do. No ancient starts in another's."""
    world = run.world
    caverns = world.caverns("" if kind.start in ("centre", "random") else kind.habitat)
    return [cavern for cavern in caverns if kind.rank != "ancient" or not world.occupants(cavern.id)]


def start(run: Run, kind: Kind) -> Place:
    world, choices = run.world, sites(run, kind)
    match kind.start:
        case "topmost":
            return min(choices, key=lambda place: place.y)
        case "deepest":
            return max(choices, key=lambda place: place.y)
        case "largest":
            return max(choices, key=lambda place: place.radius)
        case "centre":
            return nearest(choices, (world.width // 2, world.depth // 2)) or choices[0]
        case "open-to-edge":
            choices = [place for place in choices if reaches(world, place.id, "edge")] or choices
    return run.roller.stream.pick(choices)
