"""Water and magma run downhill and settle; where they meet, the magma turns to stone."""

from delvepress.systems.ages.run import Run
from delvepress.systems.ages.ways import routes
from delvepress.systems.ages.world import Place, World


def flow(run: Run) -> None:
    for place in _on_rivers(run.world):
        if place.is_cavern and not place.water:
            _pour(run, None, place, "water")
    for liquid in ("water", "magma"):
        while _run_downhill(run, liquid):
            pass


def _on_rivers(world: World) -> list[Place]:
    wet = {end for way in world.passages if way.kind in ("river", "gulf") for end in (way.a, way.b)}
    return [world.places[place] for place in sorted(wet)]


def _middle(place: Place, half: int) -> int:
    """The depth of the middle of a cavern's lower (1) or upper (2) half."""
    return place.y + (place.radius if half == 1 else -place.radius) // 2


def _run_downhill(run: Run, liquid: str) -> bool:
    """Move half a cavernful to the lowest place that it can reach. False when all has settled."""
    world = run.world
    for source in sorted(world.caverns(liquid), key=lambda place: place.y):
        keeps_to_its_bed = source.water == 1 and source in _on_rivers(world)
        if not keeps_to_its_bed and (sink := _sink(world, source, liquid)):
            setattr(source, liquid, getattr(source, liquid) - 1)
            _pour(run, source, sink, liquid)
            return True
    return False


def _sink(world: World, source: Place, liquid: str) -> Place | None:
    level = _middle(source, getattr(source, liquid))
    other = "magma" if liquid == "water" else "water"
    below = routes(
        world, source.id, lambda place: place.y + place.radius >= level, lambda place: not place.has(other)
    )
    sinks = [
        place
        for place in (world.places[found] for found in below)
        if place.is_cavern and place is not source and getattr(place, liquid) < 2
        if _middle(place, getattr(place, liquid) + 1) > level
    ]
    return max(sinks, key=lambda place: _middle(place, getattr(place, liquid) + 1), default=None)


def _pour(run: Run, source: Place | None, sink: Place, liquid: str) -> None:
    start = source.id if source else None
    if liquid == "magma" and sink.water:
        kind = "hardened"
    elif liquid == "water" and sink.magma:
        kind, sink.magma, sink.water = "quenched", 0, 1
    else:
        kind = "flowed"
        setattr(sink, liquid, getattr(sink, liquid) + 1)
    last = run.world.events[-1] if run.world.events else None
    if not last or (last.age, last.at, last.to, last.what) != (run.world.age, start, sink.id, liquid):
        run.record(kind, at=start, to=sink.id, what=liquid, cause=_opened_by(run.world, source, sink))


def _opened_by(world: World, source: Place | None, sink: Place) -> int | None:
    """This age's digging that let the liquid through."""
    route = routes(world, source.id)[sink.id] if source else []
    diggers = [way.by for way in world.passages if way.age == world.age and way.a in route and way.b in route]
    digs = [event for event in world.events if event.kind == "dig" and event.who in diggers]
    return digs[-1].id if digs else None


def cool(run: Run) -> None:
    """Magma sets if it has erupted, or if no other cavern lies between it and the sky."""
    world = run.world
    for chamber in world.caverns("magma"):
        open_to = routes(world, chamber.id, cross=lambda place: not place.is_cavern)
        if chamber.vented or any(world.places[place].kind == "mouth" for place in open_to):
            chamber.magma = 0
            run.record("cooled", to=chamber.id, what="magma")
