"""Age 7: a kingdom rises on the surface, grows rich on what it finds, and is raided."""

from delvepress.systems.ages.dig import join, least_digging, waypoint
from delvepress.systems.ages.fight import foes
from delvepress.systems.ages.geometry import gap, nearest
from delvepress.systems.ages.move import footing, go_home, travel
from delvepress.systems.ages.run import Run, carry
from delvepress.systems.ages.town import assault, build, corrupt, standing
from delvepress.systems.ages.ways import LEFT, RIGHT, connected, entrances, follow_wall, reaches, route_to
from delvepress.systems.ages.world import Building, Force, Place


def play(run: Run) -> None:
    world = run.world
    kingdom = found(run)
    open_the_shallows(run, kingdom)
    for force in world.living("follower", "beast", "people", "monster"):
        if force.alive and not force.good and kingdom.alive and world.where(force).y * 3 <= world.depth:
            raid(run, force, kingdom)


def _rich(run: Run, place: Place) -> bool:
    return place.has("gold") or bool(run.world.lying(place.id, "treasure"))


def found(run: Run) -> Force:
    world = run.world
    lode = min((place for place in world.caverns() if _rich(run, place)), key=lambda p: p.y, default=None)
    world.castle = lode.x if lode else world.width // 2
    world.buildings.append(Building(role="castle"))
    kingdom = run.spawn("kingdom", None)
    kingdom.hp = kingdom.full = 1
    run.record("founded", kingdom, to=lode.id if lode else None)
    if way_down := nearest(entrances(world), (world.castle, 0)):
        explored: list[int] = []
        for hand in (LEFT, RIGHT):
            for place in follow_wall(world, way_down.id, hand):
                if world.places[place].is_cavern and not _prospect(run, kingdom, place, explored):
                    break
    elif lode:
        mouth = waypoint(world, (lode.x, 0))
        shaft = join(world, mouth, lode, "shaft", kingdom.id)
        run.record("dig", kingdom, mouth, to=lode.id, what="mine")
        for cavern in shaft:
            if cavern.is_cavern and not _prospect(run, kingdom, cavern.id, []):
                break
    return kingdom


def _prospect(run: Run, kingdom: Force, place: int, explored: list[int]) -> bool:
    """Bring home what a cavern holds. False if an enemy turns the villagers back."""
    world, new = run.world, place not in explored
    explored.append(place)
    if enemies := foes(world, kingdom, place):
        if new:
            run.record("fled", kingdom, place, whom=enemies[-1].id)
        return False
    if not new:
        return True
    run.record("explored", kingdom, place)
    if treasure := run.newly_met("surface", place, "treasure"):
        friend = next(iter(world.occupants(place)), None)
        if not friend:
            carry(treasure, kingdom, None)
        before = len(world.buildings)
        build(run, kingdom, len(treasure))
        roles = " ".join(building.role for building in world.buildings[before:])
        run.record(
            "built", kingdom, place, whom=friend.id if friend else None, what=roles, count=len(treasure)
        )
    if doom := run.newly_met("surface", place, "doom"):
        corrupt(run, kingdom, len(doom))
        run.record("corrupted", kingdom, place, count=len(doom), cause=doom[0].cause)
    return True


def open_the_shallows(run: Run, kingdom: Force) -> None:
    """Join each cut-off cavern in the top third to the surface, or to a way that leads there."""
    world = run.world
    for cavern in sorted(world.caverns(), key=lambda place: place.y):
        if cavern.y * 3 > world.depth or reaches(world, cavern.id, "mouth"):
            continue
        lit = [
            place for mouth in world.places if mouth.kind == "mouth" for place in connected(world, mouth.id)
        ]
        other = least_digging([cavern], lit)[1] if lit else None
        if other is None or gap(cavern, other) >= cavern.y - cavern.radius:
            other = waypoint(world, (cavern.x, 0))
        join(world, other, cavern, "shaft", kingdom.id)
        run.record("opened", kingdom, other, to=cavern.id)


def raid(run: Run, force: Force, kingdom: Force) -> None:
    world = run.world
    route = route_to(world, world.where(force).id, lambda place: place.kind == "mouth", footing(run, force))
    if not route:
        return
    run.record("raided", force, force.at)
    if not travel(run, force, route):
        return
    force.at = None
    battle = assault(run, force, kingdom, rounds=1)
    ashes = [building for building in world.buildings if building.cult and not building.standing]
    if ashes and all(building.cult for building in standing(world)):
        for building in ashes:
            building.standing = True
        kingdom.hp = len(standing(world))
        run.record("rebuilt", whom=kingdom.id, count=len(ashes), cause=battle.id)
    if force.alive:
        force.at = route[-1]
        go_home(run, force)
