"""Age 2: beasts form in the caverns and hunt."""

from delvepress.systems.ages.dig import SMALLEST, clearance, first_in_the_way, join, split
from delvepress.systems.ages.fight import clash, opposed
from delvepress.systems.ages.formation import erupt
from delvepress.systems.ages.geometry import along, nearest
from delvepress.systems.ages.move import dig_to, footing, go_home, reach, travel, walk
from delvepress.systems.ages.run import Run
from delvepress.systems.ages.ways import routes
from delvepress.systems.ages.world import Force, Place

_GROUNDS = ("magma", "flooded", "half-flooded", "water", "gold", "bones", "empty")


def play(run: Run) -> None:
    world = run.world
    for _ in range(run.scaled(run.roll(run.numbers.beasts, "number of beasts"))):
        if cavern := nearest(world.caverns(), run.drop()):
            form(run, cavern)
    for beast in world.living("beast"):
        hunt(run, beast)
    for beast in world.living("beast"):
        go_home(run, beast)


def form(run: Run, cavern: Place) -> Force | None:
    """The cavern decides which beast it is: what fills it first, then what it is made of."""
    beasts = [(role, kind) for role, kind in run.rules.kinds.items() if kind.rank == "beast"]
    roles = [
        role for ground in _GROUNDS if cavern.has(ground) for role, kind in beasts if kind.habitat == ground
    ]
    if not roles:
        return None
    beast = run.spawn(roles[0], cavern)
    born = run.record("born", beast, cavern)
    if run.habit(beast, "hoards"):
        run.leave("treasure", run.roll(run.numbers.hoard, "hoard"), cavern.id, born)
    if run.habit(beast, "taints"):
        run.leave("doom", 1, cavern.id, born)
    if run.habit(beast, "drives-magma"):
        _drive_magma(run, beast, cavern)
    return beast


def _drive_magma(run: Run, fiend: Force, chamber: Place) -> None:
    above = first_in_the_way(run.world, chamber, (chamber.x, 0))
    if above is None or above.kind == "mouth":
        erupt(run, chamber, fiend)
        return
    join(run.world, chamber, above, "vent", fiend.id)
    if above.is_cavern and not above.water:
        above.magma = max(above.magma, 1)
    run.record("vented", fiend, chamber, to=above.id)


def hunt(run: Run, beast: Force) -> None:
    world = run.world
    if not beast.alive:
        return
    victories = run.roll(run.numbers.beast_victories, "victories")
    clash(run, beast)
    may_dig = run.habit(beast, "burrows")
    while beast.alive and beast.wins < victories:
        prey = [other for other in world.living() if opposed(beast, other)]
        if may_dig and (lair := nearest(map(world.where, prey), world.where(beast).xy)):
            dig_to(run, beast, lair, "prey")
        may_dig = False
        found = reach(run, beast)
        quarry = next((other for place in found for other in prey if other.at == place), None)
        if quarry is None:
            break
        route = found[world.where(quarry).id]
        if quarry.rank == "beast" and len(route) > 1:
            route = _meet(run, beast, quarry, route)
        travel(run, beast, route)
        clash(run, beast)
    go_home(run, beast)


def _meet(run: Run, beast: Force, rival: Force, route: list[int]) -> list[int]:
    """Bring the rival to a cavern between them, or into the tunnel. Returns the first beast's route there."""
    world = run.world
    between = [world.places[place] for place in route[1:-1]]
    middle = along(world.where(beast).xy, world.where(rival).xy, 1, 2)
    ground = nearest([place for place in between if place.is_cavern], middle)
    if not ground and not footing(run, beast) and not footing(run, rival):
        ground = nearest(between, middle) or _halfway(run, route[0], route[-1])
    if ground and (approach := reach(run, rival).get(ground.id)):
        walk(world, rival, approach)
    return routes(world, route[0], footing(run, beast))[world.where(rival).id]


def _halfway(run: Run, a: int, b: int) -> Place | None:
    world = run.world
    point = along(world.places[a].xy, world.places[b].xy, 1, 2)
    passage = next(way for way in world.passages if {way.a, way.b} == {a, b})
    others = world.model_copy(update={"passages": [way for way in world.passages if way is not passage]})
    return split(world, passage, point) if clearance(others, point) >= SMALLEST else None
