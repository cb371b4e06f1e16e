"""A room as someone coming in sees it, and where its ways to other rooms are."""

from delvepress.adventure.exits import far_end
from delvepress.adventure.graph import Graph
from delvepress.maps.pen import Box, middle_of
from delvepress.maps.plan.doorways import doorways
from delvepress.maps.plan.floorspace import FloorSpace
from delvepress.maps.plan.scene import Chamber, Scene
from delvepress.maps.plan.shapes import centre_of
from delvepress.source.drawn import OUTSIDE

_FROM_THE_DOOR = {"far": 1, "near": -1, "right": 1j, "left": -1j}


def extent(box: Box, way: complex) -> float:
    """How long a box is in one of the four directions."""
    return box[2] - box[0] if way.real else box[3] - box[1]


def edge_of(box: Box, way: complex) -> complex:
    """The middle of a side, or a corner."""
    return middle_of(box) + complex(way.real * (box[2] - box[0]), way.imag * (box[3] - box[1])) / 2


def along(point: complex, way: complex) -> float:
    return (point / way).real


class Bearings(FloorSpace):
    def __init__(self, scene: Scene, chamber: Chamber) -> None:
        super().__init__(chamber)
        self.scene = scene
        self.ways = self._ways()
        self.way_in = next(iter(doorways(scene, chamber) or self.ways), self.centre + 0.5j * self.height)
        self.ahead = -self.wall_of(self.way_in)
        is_long = extent(chamber.box, self.ahead) * 1.25 >= extent(chamber.box, self.ahead * 1j)
        self.lengthwise = self.ahead if is_long else self.ahead * 1j

    def _ways(self) -> dict[complex, list[str]]:
        """The square inside each door or stair, and what lies beyond it."""
        storey, here = self.scene.storey, self.chamber.room.id
        ways: dict[complex, list[str]] = {}
        self._walls: dict[complex, complex] = {}
        ends = [(it.path, OUTSIDE) for it in storey.ways_off if it.at == here and it.leads == "outside"]
        for link in (link for link in storey.region.links if here in (link.from_, link.to)):
            arrival = link.path[::-1] if link in storey.links else link.arrival or link.path[:1]
            ends.append((link.path if link.from_ == here else arrival, far_end(link, here)))
        for path, beyond in (end for end in ends if end[0]):
            at = centre_of(path[0])
            ways.setdefault(at, []).append(beyond)
            step = centre_of(path[1]) - at if len(path) > 1 else 0j
            if bool(step.real) != bool(step.imag):
                self._walls[at] = step / abs(step)
        return ways

    def wall_of(self, door: complex) -> complex:
        """A door in a corner square is as near to the other wall, so its passage decides."""
        return self._walls.get(door) or self.wall_by(door)

    def way_to(self, room_id: str) -> complex | None:
        """The first step of the shortest way there."""
        if direct := [at for at, beyond in self.ways.items() if room_id in beyond]:
            return direct[0]
        if room_id == OUTSIDE:
            return self.way_in
        graph = Graph(self.scene.storey.region)
        steps = graph.distances(room_id) if room_id in graph.rooms else {}
        found = [(steps[it], at) for at, beyond in self.ways.items() for it in beyond if it in steps]
        return min(found, key=lambda way: way[0])[1] if found else None

    def sides(self, position: str | None) -> list[complex]:
        """The wall that a position names, or the two of a corner."""
        words = (position or "").split("-")
        return [self.ahead * _FROM_THE_DOOR[word] for word in words if word in _FROM_THE_DOOR]
