"""Opening passages and caverns. A new passage joins whatever it crosses."""

from delvepress.systems.ages.geometry import (
    Point,
    along,
    closest_on,
    crossing,
    distance,
    gap,
    square_distance,
)
from delvepress.systems.ages.ways import connected
from delvepress.systems.ages.world import THUMB, Passage, Place, World

WALL = 16
"""Rock thinner than this gives way."""
SMALLEST, LARGEST = THUMB // 4, THUMB * 3 // 4
"""The radii of natural caverns."""


def join(world: World, a: Place, b: Place, kind: str = "tunnel", by: int | None = None) -> list[Place]:
    """Open a way from `a` to `b`, and return the places along it."""
    if a is b:
        return [a]
    for passage in world.passages:
        if (passage.a, passage.b) in ((a.id, b.id), (b.id, a.id)):
            if kind in ("river", "gulf") and passage.kind != "river":
                passage.kind = kind
            return [a, b]
    if stop := first_in_the_way(world, a, b.xy, b):
        return join(world, a, stop, kind, by)[:-1] + join(world, stop, b, kind, by)
    world.passages.append(Passage(a=a.id, b=b.id, kind=kind, age=world.age, by=by))
    return [a, b]


def first_in_the_way(world: World, a: Place, end: Point, b: Place | None = None) -> Place | None:
    """What a straight line from `a` meets first. Meeting a passage makes a fork in it."""
    start, length = a.xy, square_distance(a.xy, end)

    def between(point: Point) -> bool:
        return square_distance(start, point) < length and square_distance(point, end) < length

    met: list[tuple[int, Place | Passage, Point]] = []
    for place in world.places:
        point = place.xy
        if between(point) and distance(closest_on(start, end, point), point) < place.radius + WALL:
            met.append((distance(start, point) - place.radius - WALL, place, point))
    ends = (a.id, b.id if b else a.id)
    for passage in world.passages:
        if passage.a not in ends and passage.b not in ends:
            cut = crossing(start, end, world.places[passage.a].xy, world.places[passage.b].xy)
            if cut and between(cut):
                met.append((distance(start, cut), passage, cut))
    if not met:
        return None
    _, thing, point = min(met, key=lambda meeting: meeting[0])
    return thing if isinstance(thing, Place) else split(world, thing, point)


def split(world: World, passage: Passage, point: Point) -> Place:
    fork = world.add_place(*point, kind="fork")
    world.passages.append(passage.model_copy(update={"a": fork.id}))
    passage.b = fork.id
    return fork


def waypoint(world: World, point: Point) -> Place:
    """The place at a point: one that is all but there already, or else a new one."""
    x, y = min(max(point[0], 0), world.width), min(max(point[1], 0), world.depth)
    kind = "mouth" if y == 0 else "edge" if x in (0, world.width) or y == world.depth else "fork"
    for place in world.places:
        if kind in ("fork", place.kind) and distance(place.xy, (x, y)) < place.radius + 2 * WALL:
            return place
    if kind == "fork":
        for passage in world.passages:
            on = closest_on(world.places[passage.a].xy, world.places[passage.b].xy, (x, y))
            if distance(on, (x, y)) < WALL:
                return split(world, passage, on)
    return world.add_place(x, y, kind=kind)


def nearest_edge(world: World, place: Place) -> Place:
    points = [(0, place.y), (world.width, place.y), (place.x, world.depth)]
    return waypoint(world, min(points, key=lambda point: distance(point, place.xy)))


def least_digging(ours: list[Place], theirs: list[Place]) -> tuple[Place, Place]:
    """The two places, one from each list, with the least rock between them."""
    pairs = [(a, b) for a in _inside(ours) for b in _inside(theirs)]
    return min(pairs, key=lambda pair: gap(*pair))


def _inside(places: list[Place]) -> list[Place]:
    return [place for place in places if place.kind in ("cavern", "fork")] or places


def dig_toward(world: World, start: int, target: Place, by: int, reach: int | None = None) -> Place:
    """Dig from the open place that is nearest to `target`, and return the far end of the digging."""
    face, _ = least_digging(connected(world, start), [target])
    if reach is not None and gap(face, target) > reach:
        point = along(face.xy, target.xy, face.radius + reach, distance(face.xy, target.xy))
        target = waypoint(world, point)
    join(world, face, target, by=by)
    return target


def clearance(world: World, point: Point, own: int | None = None) -> int:
    """The radius of the largest cavern that would fit at a point without touching anything."""
    x, y = point
    room = min(x, world.width - x, y - WALL, world.depth - y) - WALL // 2
    for place in world.places:
        if place.id != own:
            room = min(room, distance(place.xy, point) - place.radius - WALL // 2)
    for passage in world.passages:
        if own not in (passage.a, passage.b):
            on = closest_on(world.places[passage.a].xy, world.places[passage.b].xy, point)
            room = min(room, distance(on, point) - WALL // 2)
    return room


def hollow(world: World, fork: Place, radius: int) -> bool:
    """Turn a point in a tunnel into a cavern, if there is room for one."""
    radius = min(radius, clearance(world, fork.xy, fork.id))
    if fork.kind != "fork" or radius < SMALLEST:
        return False
    fork.kind, fork.origin, fork.radius, fork.age = "cavern", "battle", radius, world.age
    return True
