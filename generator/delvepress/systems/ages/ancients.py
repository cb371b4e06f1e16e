"""Age 1: the great ancients wake, and their followers go to war."""

from delvepress.systems.ages.dig import join, nearest_edge
from delvepress.systems.ages.fight import clash, foes, opposed
from delvepress.systems.ages.geometry import distance, nearest
from delvepress.systems.ages.move import dig_to, easiest, go_home, walk
from delvepress.systems.ages.run import Run
from delvepress.systems.ages.starts import sites, start
from delvepress.systems.ages.ways import next_caverns, reaches
from delvepress.systems.ages.world import THUMB, Force, Place


def play(run: Run) -> None:
    world = run.world

    def has_place(role: str) -> bool:
        return all(force.role != role for force in world.forces) and bool(sites(run, run.rules.kinds[role]))

    for _ in range(run.roll(run.numbers.ancients, "number of ancients")):
        if role := run.roll_on("ancients", has_place):
            wake(run, role)
    for ancient in world.living("ancient"):
        gather(run, ancient)
    war(run)


def wake(run: Run, role: str) -> Force:
    world, kind = run.world, run.rules.kinds[role]
    lair = start(run, kind)
    ancient = run.spawn(role, lair)
    run.record("woke", ancient, lair)
    if "widens" in kind.habits:
        edge = nearest_edge(world, lair)
        join(world, lair, edge, "gulf", ancient.id)
        run.record("widened", ancient, lair, to=edge.id)
    others = [cavern for cavern in world.caverns(kind.habitat) if cavern is not lair]
    if "temple" in kind.habits and (temple := nearest(others, lair.xy)):
        temple.favours.append(ancient.side)
        run.record("stronghold", ancient, temple, what="shrine")
    return ancient


def gather(run: Run, ancient: Force) -> None:
    """Place an ancient's first followers."""
    world, kind, lair = run.world, run.kind(ancient), run.world.where(ancient)
    if not kind.followers or not kind.spread:
        return
    homes = world.caverns(kind.habitat)
    others = [cavern for cavern in homes if cavern is not lair]
    closest = nearest(others, lair.xy)
    diggers = None
    if kind.spread == "others":
        homes = others
    elif kind.spread == "nearest":
        homes = [closest or lair, *(cavern for cavern in homes if cavern.vented)]
    elif kind.spread == "open-to-edge":
        homes = [cavern for cavern in homes if reaches(world, cavern.id, "edge")]
        if closest and all(cavern is lair for cavern in homes):
            homes, diggers = [*homes, closest], closest
    for home in homes:
        group = run.spawn(kind.followers, home, ancient)
        run.record("spawned", group, home, whom=ancient.id)
        if home is diggers:
            edge = nearest_edge(world, home)
            join(world, home, edge, by=group.id)
            run.record("dig", group, home, to=edge.id, what="edge")
    _creep(run, ancient)


def _creep(run: Run, ancient: Force) -> None:
    """Creeping followers spread through tunnels into empty caverns, once into each."""
    world, role = run.world, run.kind(ancient).followers
    if not role or "creeps" not in run.rules.kinds[role].habits:
        return
    for source in [force for force in world.living() if force.side == ancient.side]:
        for place in next_caverns(world, world.where(source).id):
            cavern = world.places[place]
            fresh = cavern.age == 0 and all(force.home != place for force in world.forces)
            if fresh and cavern.has("empty") and not world.occupants(place):
                run.record("spawned", run.spawn(role, cavern, ancient), cavern, whom=ancient.id, what="crept")


def war(run: Run) -> None:
    world, turn = run.world, 0
    _convert(run)
    while _at_war(run) and turn < run.numbers.war_turns:
        for group in world.living("follower"):
            _march(run, group)
            _convert(run)
        for group in world.living("follower"):
            group.hp += world.where(group).has(run.kind(group).habitat)
        for ancient in world.living("ancient"):
            _creep(run, ancient)
        turn += 1
    sides = len({force.side for force in world.living()})
    ending = "stalemate" if _at_war(run) else "silence" if not sides else "victory" if sides == 1 else "spent"
    for group in world.living("follower"):
        if not world.where(group).is_cavern:
            go_home(run, group)
        clash(run, group)
        group.home = group.at
    run.record("peace", what=ending, count=turn)


def _at_war(run: Run) -> bool:
    living = run.world.living()
    return any(opposed(group, other) for group in run.world.living("follower") for other in living)


def _march(run: Run, group: Force) -> None:
    world = run.world
    if not group.alive:
        return
    if not foes(world, group, group.at):
        enemies: list[Place] = [world.where(other) for other in world.living() if opposed(group, other)]
        if target := easiest(world, world.where(group).id, enemies):
            walk(world, group, dig_to(run, group, target, "war", THUMB))
    clash(run, group)


def _convert(run: Run) -> None:
    world = run.world
    for ancient in world.living("ancient"):
        if not run.habit(ancient, "converts"):
            continue
        for group in world.living("follower"):
            near = distance(world.where(group).xy, world.where(ancient).xy)
            if group.side != ancient.side and near <= run.numbers.conversion_thumbs * THUMB:
                was = group.role
                group.role = run.kind(ancient).followers or was
                group.side, group.master = ancient.side, ancient.id
                run.record("converted", ancient, group.at, whom=group.id, what=was)
