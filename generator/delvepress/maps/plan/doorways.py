"""The doors of one room, and which of them people come in by."""

from delvepress.adventure.exits import far_end
from delvepress.adventure.graph import Graph, plain_way
from delvepress.adventure.places import Link
from delvepress.maps.plan.scene import Chamber, Scene
from delvepress.maps.plan.shapes import centre_of


def doorways(scene: Scene, chamber: Chamber) -> list[complex]:
    """The square inside each door or stair that is no secret, the nearest to the entrance first."""
    storey, here = scene.storey, chamber.room.id
    if "steps" not in scene.worked_out:
        scene.worked_out["steps"] = Graph(storey.region).distances(passable=_is_usual)
    steps = scene.worked_out["steps"]
    own = steps.get(here, 0)
    doors: list[tuple[float, complex]] = [
        (
            own + 0.75 if link.back_way else steps.get(far_end(link, here), own + 1),
            centre_of(link.path[0 if link.from_ == here else -1]),
        )
        for link in storey.links
        if here in (link.from_, link.to) and link.path and not link.secret
    ]
    # Stairs are the way in only if no door on this level is.
    ranks = {"outside": -1 if own == 0 else own + 0.5, "link": own + 0.5}
    doors += [
        (own + 0.75 if way.locked and way.leads == "outside" else ranks[way.leads], centre_of(way.path[0]))
        for way in storey.ways_off
        if way.at == here and way.path and not way.secret and way.leads in ranks
    ]
    return [at for _, at in sorted(doors, key=lambda door: door[0])]


def _is_usual(link: Link) -> bool:
    return plain_way(link) and not link.back_way
