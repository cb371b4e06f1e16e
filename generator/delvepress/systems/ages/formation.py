"""Age 0: the rock takes its shape."""

from delvepress.systems.ages.dig import LARGEST, SMALLEST, WALL, clearance, join, waypoint
from delvepress.systems.ages.flow import flow
from delvepress.systems.ages.geometry import Point, square_distance
from delvepress.systems.ages.run import Run
from delvepress.systems.ages.world import THUMB, Force, Place

FEATURES = ("cave", "flooded-cave", "magma", "bones", "gold", "rift")
WATERS = ("river", "chasm", "lake")


def play(run: Run) -> None:
    world = run.world
    faces = [run.roll_on("features") for _ in range(run.scaled(run.numbers.feature_dice))]
    for face in faces:
        if face and face != "rift":
            _cavern(run, face, run.roller.stream.between(SMALLEST + 10, LARGEST))
    for _ in range(faces.count("rift")):
        rift(run, run.drop())
    if not world.caverns():
        run.roller.remark("every die made a rift, so a cave is added")
        _cavern(run, "cave", LARGEST)
    flow(run)
    for chamber in world.caverns("magma"):
        roll = run.roller.die(6)
        erupts = roll <= run.numbers.eruption
        run.roller.record("eruption", roll, "volcano" if erupts else "quiet")
        if erupts:
            erupt(run, chamber)
    faces = [run.roll_on("waters") for _ in range(run.scaled(run.numbers.water_dice))]
    for _ in range(faces.count("lake")):
        _cavern(run, "lake", LARGEST)
    for face in faces:
        if face == "river":
            river(run, run.drop(THUMB))
        elif face == "chasm":
            chasm(run, run.drop())
    flow(run)


def _cavern(run: Run, origin: str, radius: int) -> None:
    """A die that lands on something, or too near the edge, is dropped again."""
    for _ in range(60):
        point = run.drop()
        if clearance(run.world, point) >= radius + 2 * WALL:
            cavern = run.world.add_place(*point, radius=radius, origin=origin)
            cavern.water = {"flooded-cave": 2, "lake": 1}.get(origin, 0)
            cavern.magma = 2 * (origin == "magma")
            run.record("formed", at=cavern, what=origin)
            return
        radius = max(SMALLEST, radius - 1)


def rift(run: Run, point: Point) -> None:
    ends = sorted(run.world.caverns(), key=lambda place: square_distance(place.xy, point))[:2]
    if len(ends) == 2:
        before = len(run.world.passages)
        join(run.world, ends[0], ends[1], "rift")
        if len(run.world.passages) > before:
            run.record("rift", at=ends[0], to=ends[1].id)


def erupt(run: Run, chamber: Place, by: Force | None = None) -> None:
    crater = waypoint(run.world, (chamber.x, 0))
    crater.origin, crater.age, chamber.vented = "volcano", run.world.age, True
    join(run.world, chamber, crater, "vent", by.id if by else None)
    run.record("erupted", by, chamber, to=crater.id)


def river(run: Run, point: Point) -> None:
    world, bends = run.world, run.world.width // (2 * THUMB)
    course, y = [], point[1]
    for bend in range(bends + 1):
        course.append((world.width * bend // bends, y))
        y = min(max(y + run.roller.stream.between(-45, 55), THUMB * 3 // 4), world.depth - THUMB // 2)
    _cut(run, course, "river")


def chasm(run: Run, point: Point) -> None:
    """One that starts in the top thumb splits the surface; one that runs off the bottom opens the edge."""
    stream = run.roller.stream
    top = 0 if point[1] < THUMB else point[1]
    bottom = top + stream.between(2 * THUMB, 4 * THUMB)
    if bottom > run.world.depth - THUMB // 4:
        top, bottom = min(top, run.world.depth - 2 * THUMB), run.world.depth
    x = min(max(point[0], THUMB), run.world.width - THUMB)
    _cut(run, [(x, top), (x + stream.between(-45, 45), bottom)], "chasm")


def _cut(run: Run, course: list[Point], kind: str) -> None:
    passed = [waypoint(run.world, course[0])]
    for point in course[1:]:
        passed += join(run.world, passed[-1], waypoint(run.world, point), kind)[1:]
    cut = run.record(kind, at=passed[0], to=passed[-1].id)
    for place in passed:
        if place.is_cavern:
            run.record("crossed", at=place, what=kind, cause=cut.id)
