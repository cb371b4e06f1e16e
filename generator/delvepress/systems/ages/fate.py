"""Age 10: everything that is left comes up."""

from delvepress.systems.ages.dig import join, waypoint
from delvepress.systems.ages.fight import clash, fight
from delvepress.systems.ages.move import travel
from delvepress.systems.ages.run import Run
from delvepress.systems.ages.town import assault, standing
from delvepress.systems.ages.ways import route_to
from delvepress.systems.ages.world import Force


def play(run: Run) -> None:
    world = run.world
    world.fate, why, force = _decide(run)
    run.record("fate", whom=force.id if force else None, what=why, cause=len(world.events) - 1)


def _decide(run: Run) -> tuple[str, str, Force | None]:
    world, kingdom = run.world, run.world.first("kingdom")
    for ancient in sorted(world.living("ancient"), key=lambda force: world.where(force).y):
        if ancient.alive and _climb(run, _swell(run, ancient), kingdom):
            return "world-ends", "ancient", ancient
    for people in world.living("people"):
        has_ancient = people.master is not None and world.forces[people.master].alive
        if people.alive and not people.good and not has_ancient:
            run.record("marched", people, people.at, count=people.hp)
            if _climb(run, people, kingdom):
                return "civilization-falls", "people", people
    if (cult := _rise(run, kingdom)) and cult.alive:
        return "civilization-falls", "cult", cult
    if not kingdom or not kingdom.alive:
        return "civilization-falls", "razed", None
    return ("golden-age", "golden", None) if kingdom.good else ("civilization-falls", "evil", None)


def _swell(run: Run, ancient: Force) -> Force:
    flock = [force for force in run.world.living("follower", "people") if force.side == ancient.side]
    ancient.hp = 2 * run.kind(ancient).hp + sum(force.hp for force in flock)
    stirred = run.record("stirred", ancient, ancient.at, count=ancient.hp)
    for force in flock:
        force.hp = 0
        run.record("absorbed", force, force.at, whom=ancient.id, cause=stirred.id)
    return ancient


def _climb(run: Run, force: Force, kingdom: Force | None) -> bool:
    """Go up, fighting all the way; any heroes stand before the kingdom. True if the force is left alive."""
    world, lair = run.world, run.world.where(force)
    route = route_to(world, lair.id, lambda place: place.kind == "mouth")
    if not route:
        mouth = waypoint(world, (lair.x, 0))
        route = [place.id for place in join(world, lair, mouth, by=force.id)]
        run.record("dig", force, lair, to=mouth.id, what="climb")
    clash(run, force)
    if not travel(run, force, route):
        return False
    force.at = None
    run.record("surfaced", force, route[-1])
    for heroes in world.living("heroes"):
        fight(run, force, heroes)
    if force.alive and kingdom and kingdom.alive:
        assault(run, force, kingdom)
    return force.alive


def _rise(run: Run, kingdom: Force | None) -> Force | None:
    world = run.world
    cells = sorted(world.living("cult"), key=lambda cell: cell.at is not None)
    if not cells or not kingdom:
        return None
    cult, *others = cells
    if cult.at is not None:
        route = route_to(world, cult.at, lambda place: place.kind == "mouth")
        if not route or not travel(run, cult, route):
            return cult if route else None
        cult.at = None
    rising = run.record("rose", cult)
    for cell in others:
        cult.hp, cell.hp = cult.hp + cell.hp, 0
        run.record("absorbed", cell, cell.at, whom=cult.id, cause=rising.id)
    kingdom.hp = sum(not building.cult for building in standing(world))
    if kingdom.alive:
        assault(run, cult, kingdom)
    return cult
