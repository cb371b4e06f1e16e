"""Moving forces: along a route, toward a goal by digging, and home again."""

from delvepress.systems.ages.dig import dig_toward, least_digging
from delvepress.systems.ages.fight import clash, foes
from delvepress.systems.ages.geometry import gap, square_distance
from delvepress.systems.ages.run import Run
from delvepress.systems.ages.ways import Test, connected, route_to, routes
from delvepress.systems.ages.world import Force, Place, World


def footing(run: Run, force: Force) -> Test | None:
    """Where a force can go, if not everywhere. A passage between two wet caverns can be swum."""
    if run.habit(force, "swims"):
        return lambda place: place.water > 0 or place.kind == "fork"
    return None


def reach(run: Run, force: Force) -> dict[int, list[int]]:
    return routes(run.world, run.world.where(force).id, footing(run, force))


def walk(world: World, force: Force, route: list[int]) -> int | None:
    """Follow a route as far as the first enemy, and return the place before the last."""
    behind = None
    for place in route[1:]:
        behind, force.at = force.at, place
        if foes(world, force, place):
            break
    return behind


def travel(run: Run, force: Force, route: list[int], bonus_against_ancients: int = 0) -> bool:
    """Follow a route to its end, fighting whatever is on it. True if the force arrives alive."""
    for place in route[1:]:
        if not force.alive:
            break
        force.at = place
        clash(run, force, bonus_against_ancients)
    return force.alive


def easiest(world: World, start: int, targets: list[Place]) -> Place | None:
    """The target that takes the least digging to reach, and of those the nearest."""
    open_places, here = connected(world, start), world.places[start]

    def effort(target: Place) -> tuple[int, int]:
        return gap(*least_digging(open_places, [target])), square_distance(here.xy, target.xy)

    return min(targets, key=effort, default=None)


def dig_to(run: Run, force: Force, target: Place, why: str, limit: int | None = None) -> list[int]:
    """The route to `target`, dug if need be; with a limit, the route to where the digging stops."""
    world, start = run.world, run.world.where(force).id
    if target.id not in (found := routes(world, start)):
        end = dig_toward(world, start, target, force.id, limit)
        run.record("dig", force, start, to=target.id, what=why)
        found = routes(world, start)
        return found.get(target.id) or found[end.id]
    return found[target.id]


def go_home(run: Run, force: Force) -> None:
    """Return home, or failing that to the nearest cavern, and fight whatever has moved in."""
    if not force.alive or force.at is None:
        return
    world = run.world
    route = None
    if force.home is not None and world.places[force.home].is_cavern:
        route = reach(run, force).get(force.home)
    route = route or route_to(world, force.at, lambda place: place.is_cavern)
    if route and travel(run, force, route):
        force.home = force.at
        clash(run, force)
