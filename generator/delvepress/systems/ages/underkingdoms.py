"""Age 5: the surviving peoples carve their halls and dig once more."""

from delvepress.systems.ages.dig import clearance, join, least_digging, waypoint
from delvepress.systems.ages.fight import foes, raise_ancient
from delvepress.systems.ages.geometry import gap, nearest
from delvepress.systems.ages.move import dig_to, easiest, go_home, reach, travel
from delvepress.systems.ages.run import Run
from delvepress.systems.ages.ways import connected, reaches, routes
from delvepress.systems.ages.world import THUMB, Force, Place

HALL = 22
_STEP_ACROSS, _STEP_DOWN, _RINGS = 66, 54, 4


def play(run: Run) -> None:
    for people in run.world.living("people"):
        if people.alive:
            _flourish(run, people)


def _flourish(run: Run, people: Force) -> None:
    world = run.world
    home = world.where(people)
    known = routes(world, home.id)
    halls = carve(run, people)
    for place in routes(world, home.id):
        if place not in known:
            _break_into(run, people, world.places[place])
    if people.alive:
        _dig_once_more(run, people)
    for cavern in world.caverns():
        face, _ = least_digging([home, *halls], [cavern])
        if people.alive and gap(face, cavern) < THUMB and cavern.id not in routes(world, home.id):
            join(world, face, cavern, "stair", people.id)
            run.record("annexed", people, home, to=cavern.id)
            _break_into(run, people, cavern)


def carve(run: Run, people: Force) -> list[Place]:
    """One hall for each HP, in storeys round the home, for as long as there is rock to hold them."""
    world, home = run.world, run.world.where(people)
    ring = range(-_RINGS, _RINGS + 1)
    spots = [(home.x + across * _STEP_ACROSS, home.y + down * _STEP_DOWN) for down in ring for across in ring]
    spots.sort(key=lambda spot: 2 * (spot[0] - home.x) ** 2 + 3 * (spot[1] - home.y) ** 2)
    halls: list[Place] = []
    for spot in spots:
        if len(halls) < people.hp and clearance(world, spot) >= HALL:
            face = nearest([*halls, home], spot) or home
            hall = world.add_place(*spot, radius=HALL, origin="hall")
            hall.by = people.id
            join(world, face, hall, "stair", people.id)
            halls.append(hall)
    people.holds += [hall.id for hall in halls]
    run.record("carved", people, home, count=len(halls))
    return halls


def _break_into(run: Run, people: Force, cavern: Place) -> None:
    if people.alive and foes(run.world, people, cavern.id):
        run.record("broke-in", people, cavern)
        travel(run, people, reach(run, people)[cavern.id])
        go_home(run, people)


def _dig_once_more(run: Run, people: Force) -> None:
    world, home, wanted = run.world, run.world.where(people), run.kind(people).seeks
    if wanted == "surface":
        if not reaches(world, home.id, "mouth"):
            top = min(connected(world, home.id), key=lambda place: (place.kind == "edge", place.y))
            mouth = waypoint(world, (top.x, 0))
            join(world, top, mouth, "shaft", people.id)
            run.record("dig", people, home, to=mouth.id, what="surface")
    elif wanted == "master" and people.master is not None:
        _seek_master(run, people, world.forces[people.master])
    else:
        open_already = routes(world, home.id)
        goals = [cavern for cavern in world.caverns() if cavern.id not in open_already]
        goals = [cavern for cavern in goals if cavern.has(wanted) or world.lying(cavern.id, wanted)]
        if wanted and (goal := easiest(world, home.id, goals)):
            dig_to(run, people, goal, wanted)
            _break_into(run, people, goal)


def _seek_master(run: Run, people: Force, master: Force) -> None:
    if master.at is None:
        return
    route = dig_to(run, people, run.world.where(master), "master" if master.alive else "grave")
    if not master.alive and people.hp >= run.numbers.people_raise_at:
        if travel(run, people, route) and people.hp >= run.numbers.people_raise_at:
            people.hp = max(1, people.hp - run.numbers.raising_cost)
            raise_ancient(run, master, people)
        go_home(run, people)
    else:
        _break_into(run, people, run.world.where(master))
