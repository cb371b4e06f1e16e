"""What happens between one age and the next."""

from delvepress.systems.ages.fight import die, resting_place
from delvepress.systems.ages.flow import cool, flow
from delvepress.systems.ages.run import Run
from delvepress.systems.ages.world import Event


def pass_time(run: Run) -> None:
    age = run.world.age
    if not 1 <= age <= 9:
        return
    if age <= 5:
        _settle(run)
    _heal(run)
    if age <= 7:
        for event in [event for event in run.world.events if event.age == age]:
            _leave_remains(run, event)
    if age == 1:
        for cavern in run.world.caverns("gold"):
            run.leave("treasure", run.numbers.gold_treasure, cavern.id, run.record("gilded", at=cavern))


def _settle(run: Run) -> None:
    world, before = run.world, len(run.world.events)
    flow(run)
    cool(run)
    changes = world.events[before:]
    for force in world.living("ancient", "follower"):
        if not run.habit(force, "needs-magma") or world.where(force).magma:
            continue
        here = [event for event in changes if force.at in (event.at, event.to)]
        if here or force.rank == "ancient":
            die(run, force, here[-1] if here else run.record("cooled", to=force.at, what="magma"))


def _heal(run: Run) -> None:
    world = run.world
    for force in world.living("ancient", "beast"):
        if force.rank == "beast" and world.age >= 8:
            continue
        if world.age > 1 or world.where(force).has(run.kind(force).habitat):
            force.hp = max(force.hp, force.full)


def _leave_remains(run: Run, event: Event) -> None:
    world, age = run.world, run.world.age
    if event.kind == "fight":
        site = resting_place(world, event.at)
        if age == 1:
            run.leave("magic", event.count, site, event)
        else:
            run.leave("treasure", sum(event.losses), site, event)
    elif event.kind == "death" and event.who is not None:
        dead = world.forces[event.who]
        if dead.rank == "ancient" or (dead.rank == "people" and age in (3, 4)):
            run.leave("doom", 1, event.at, event)
        elif dead.rank == "monster" and age in (6, 7):
            run.leave("magic", dead.full, event.at, event)
