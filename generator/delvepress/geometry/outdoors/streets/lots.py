"""The boxes of a settlement's layout, as ground on the land."""

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import Plot
from delvepress.geometry.outdoors.curves import Points, corners, dot
from delvepress.geometry.outdoors.streets.blocks import SQUARE
from delvepress.geometry.outdoors.tracing import Tracing
from delvepress.source.layouts.country import Ground

_ROUND_A_PICTURE = 34


class TownTracing(Tracing):
    """`plots` has each room that was given a size."""

    def __post_init__(self) -> None:
        super().__post_init__()
        for wish in self.wishes:
            assert wish.lies
            x, y, width, height = (it * SQUARE for it in wish.lies)
            if max(width, height) > SQUARE:
                self.plots[wish.id] = shapely.box(x, y, x + width, y + height)

    def ring(self, names: list[str], reach: float = 40) -> BaseGeometry:
        """Round buildings it is square, and runs down the middle of the second square from them."""
        rooms = list(map(self.room, names))
        if self.plots.keys().isdisjoint(rooms):
            return super().ring(names, reach)
        shapes = [self.plots.get(it) or dot(self.at[it]).buffer(_ROUND_A_PICTURE) for it in rooms]
        return shapely.union_all(shapes).envelope.buffer(
            max(reach - 40, 0) + SQUARE * 1.5, join_style="mitre"
        )

    def extent(self, ground: Ground) -> BaseGeometry:
        """Thorn keeps its corners, so that it can be laid right up to a wall."""
        is_thorn = ground.kind in ("thorn", "bramble")
        return super().extent(ground.model_copy(update={"kind": "built"}) if is_thorn else ground)

    def core(self, room: str) -> Points:
        """The top left and bottom right of the part of a room that its ways set out from."""
        if room not in self.plots:
            return corners(dot(self.at[room])).repeat(2)
        left, top, right, bottom = self.plots[room].bounds
        inset = min(right - left, bottom - top, 3 * SQUARE) / 2
        return corners(shapely.MultiPoint([(left + inset, top + inset), (right - inset, bottom - inset)]))

    def plot(self, room: str, door: complex, picture: str) -> Plot:
        """Turned to face the `door`, where its chief way leaves it."""
        left, top, right, bottom = self.plots[room].bounds
        across, down = round(right - left), round(bottom - top)
        step = door - self.at[room]
        is_sideways = abs(step.real) / across > abs(step.imag) / down
        if picture == "green":
            return 0, 0, 0, across, down
        if picture in ("church", "bridge", "ford"):
            # These are drawn lengthways.
            is_sideways = down > across
        if picture == "church" and (ahead := step.imag if is_sideways else step.real):
            # The tower is at the end with the door, and the apse at the other.
            is_turned = bool(ahead > 0)
            if abs(ahead) > max(across, down) / 4:
                return (
                    (0, 0, 90 + 180 * is_turned, down, across)
                    if is_sideways
                    else (0, 0, 180 * is_turned, across, down)
                )
        if is_sideways:
            return 0, 0, 270 if step.real > 0 else 90, down, across
        return 0, 0, 0 if step.imag >= 0 else 180, across, down
