"""Age 6: a monster wanders in at each opening in the sheet's edge."""

from delvepress.systems.ages.fight import clash
from delvepress.systems.ages.run import Run
from delvepress.systems.ages.ways import route_to
from delvepress.systems.ages.world import Force, Place


def play(run: Run) -> None:
    for edge in [place for place in run.world.places if place.kind == "edge"]:
        route = route_to(run.world, edge.id, lambda place: place.is_cavern)
        if route and (role := run.roll_on("monsters")):
            enter(run, role, route)


def enter(run: Run, role: str, route: list[int]) -> Force:
    monster = run.spawn(role, run.world.places[route[0]])
    for place in route[1:]:
        monster.at = place
    den = run.world.where(monster)
    monster.home = den.id
    monster.hp = monster.full = monster.hp + _thriving(run, monster, den)
    run.record("entered", monster, route[0], to=den.id, count=monster.hp - run.kind(monster).hp)
    clash(run, monster)
    return monster


def _thriving(run: Run, monster: Force, den: Place) -> int:
    kind, gained = run.kind(monster), 0
    for source, gain in kind.grows:
        times = (
            den.has(kind.habitat)
            if source == "habitat"
            else len(run.world.lying(den.id, source)) // kind.every
        )
        gained += sum(run.roll(gain, f"growth by {source}") for _ in range(times))
    return gained
