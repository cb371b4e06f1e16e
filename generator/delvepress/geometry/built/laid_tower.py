"""The shell of a tower or a lighthouse whose story says where each room lies."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import reduce

from delvepress.adventure.places import Rect, Square
from delvepress.adventure.structure import Fixture, Point
from delvepress.geometry import grid
from delvepress.geometry.built.laid_curves import cut_away, unfilled
from delvepress.geometry.built.mask import Mask
from delvepress.geometry.built.shell import Brief, Shell
from delvepress.geometry.built.sketched import box_of, flights_of, floors_of, front_door, written_for
from delvepress.geometry.built.wiring import Walls
from delvepress.geometry.wishes import RoomWish
from delvepress.source.fields import Fault, raise_faults
from delvepress.source.layouts.layout import Layout
from delvepress.source.wording import quoted

_STEPS = 48
_LEAST_ROUND = 5
_MOST_SOLID = 0.25
"""The share of a floor that may be left to the wall."""


def laid_tower(brief: Brief, layout: Layout) -> Shell:
    """Rooms that lie outside the shaft are its landing, yards and outbuildings."""
    floors = floors_of(brief, layout)
    shaft = _shaft_of(floors, brief.ground)
    shell = Shell({}, [])
    for level, boxes in floors.items():
        outside = [box for box in boxes if grid.union(box, shaft) != shaft]
        shell.annexes += outside
        shell.floors[level] = [shaft, *outside] if level <= brief.ground else boxes
    if layout.tower == "round" and shaft[2] == shaft[3] >= _LEAST_ROUND:
        shell.outline = _circle(shaft)
    top = min(brief.levels)
    lantern = brief.find("lantern", top) if brief.motif == "lighthouse" and top < brief.ground else None
    if lantern:
        x, y, width, depth = box_of(lantern)
        at = x + width / 2, y + depth / 2
        shell.fixtures.append(Fixture(kind="lantern", at=at, size=min(width, depth), level=top))
        shell.round_rooms.add(lantern.id)
    walls = Walls(shell, Mask(shell.outline, shell.annexes))
    raise_faults(_misshapen(brief, floors, shaft, Mask(shell.outline), lantern))
    door = front_door(brief, layout, walls.mask)
    shell.doorsteps = [door] if door else []
    _wind_stair(walls, brief, layout, shaft)
    return shell


def _misshapen(
    brief: Brief, floors: dict[int, list[Rect]], shaft: Rect, mask: Mask, lantern: RoomWish | None
) -> Iterator[Fault]:
    size = f"{shaft[2]} squares by {shaft[3]}"
    inside = [it for it in brief.wishes if grid.shared_area(box_of(it), shaft)]
    yield from cut_away(inside, mask, "tower")
    for wish in (it for it in inside if grid.union(box_of(it), shaft) != shaft and it.level == brief.ground):
        yield Fault(
            f"{quoted(wish.name)} is partly inside the tower and partly outside",
            f"The upper floors make the tower {size}. Keep the room within that, or clear of it.",
        )
    for level in (it for it in floors if it <= brief.ground and not (lantern and it == lantern.level)):
        if unfilled(shaft, floors[level], mask) > _MOST_SOLID * mask.area(shaft):
            yield Fault(
                f"the floor of {quoted(brief.on(level)[0].name)} does not fill the tower, which is {size}",
                "Draw every floor on the same squares of the sheet, and share them all among its rooms.",
            )
    if lantern and box_of(lantern)[2] != box_of(lantern)[3]:
        yield Fault(
            f"{quoted(lantern.name)} is round", "Make it as wide as it is deep, in the tower's middle."
        )


def _shaft_of(floors: dict[int, list[Rect]], ground: int) -> Rect:
    """The least box round all the upper floors."""
    upper = [box for level, boxes in floors.items() if level < ground for box in boxes]
    return reduce(grid.union, upper or floors[ground])


def _circle(shaft: Rect) -> list[Point]:
    x, y, radius = shaft[0], shaft[1], shaft[2] / 2
    turns = (math.tau * step / _STEPS for step in range(_STEPS))
    return [
        (round(x + radius * (1 + math.sin(turn)), 2), round(y + radius * (1 - math.cos(turn)), 2))
        for turn in turns
    ]


def _wind_stair(walls: Walls, brief: Brief, layout: Layout, shaft: Rect) -> None:
    """One spiral, by the outer wall, for as many floors as its rooms allow."""
    shell, ground = walls.shell, [box_of(it) for it in brief.on(brief.ground)]
    doors = {it.ahead(0) for it in shell.doorsteps}
    doors |= {at for it in ground if not grid.shared_area(it, shaft) for at, _ in walls.doorways(shaft, it)}
    middle = shaft[0] + shaft[2] / 2 - 0.5, shaft[1] + shaft[3] / 2 - 0.5
    options: dict[tuple[str, str], list[Square]] = {}
    for foot, head in flights_of(brief):
        common, spot = walls.stacked(box_of(foot), box_of(head)), written_for(head, layout.doors)
        if spot and common:
            options[foot.id, head.id] = [min(common, key=lambda at: math.dist(at, spot))]
        elif common and not spot:
            options[foot.id, head.id] = common
    served = Counter(at for squares in options.values() for at in squares)

    def merit(at: Square) -> tuple[float, ...]:
        # A square lies snuggest against a round wall on an axis.
        is_on_an_axis = bool(shell.outline) and min(abs(at[0] - middle[0]), abs(at[1] - middle[1])) < 1
        return (
            all(math.dist(at, door) > 1.5 for door in doors),
            served[at],
            math.dist(at, middle) + 0.5 * is_on_an_axis,
            -at[1],
        )

    shell.stairs = {ends: max(squares, key=merit) for ends, squares in options.items()}
