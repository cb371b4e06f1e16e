"""Each room's name on the referee's plan: by its number, or else just outside its wall."""

from collections.abc import Iterator, Mapping
from itertools import product

from delvepress.maps.ink.labels import Jottings, Option, Space, broken
from delvepress.maps.lettering import plain
from delvepress.maps.pen import Box, middle_of
from delvepress.maps.plan.margins import Margins
from delvepress.maps.plan.scene import Chamber

_LONGEST = 36
_GOOD_ENOUGH = 0.1
_MOST_COVERED = 0.2


def write_room_names(
    rooms: list[tuple[Chamber, Margins]], numbers: Mapping[str, Box], jottings: Jottings, space: Space
) -> str:
    """`numbers` says where each room's number is. A name with no clear place is left out."""
    for chamber, margins in sorted(rooms, key=lambda it: it[0].outline.area):
        name, number = plain(chamber.room.name), numbers.get(chamber.room.id)
        if not number or not 0 < len(name) <= _LONGEST or chamber.room.label in name.split():
            continue
        options: list[Option] = []
        for lines in broken(name):
            width, height = jottings.measure(lines)
            spots = _by_number(number, width, height, margins.within)
            if found := space.best(width, height, spots, margins.off_the_floor):
                options.append((found[0] + 0.015 * len(lines), len(options), found[1], lines))
        for first, *rest in broken(name) if not options or min(options)[0] > _GOOD_ENOUGH else ():
            # Outside, it may be as near to another room, so it repeats the number.
            lines = [f"{chamber.room.label} {first}", *rest]
            width, height = jottings.measure(lines, is_outside=True)
            if found := space.best(width, height, margins.outside(width, height), margins.astray):
                options.append(
                    (found[0] / 2 + _GOOD_ENOUGH + 0.01 * len(lines), len(options), found[1], lines)
                )
        if options and (best := min(options))[0] < _MOST_COVERED:
            jottings.add(best[3], best[2], is_outside=best[3] not in broken(name))
    return jottings.svg()


def _by_number(number: Box, width: float, height: float, room: Box) -> Iterator[complex]:
    """Under it, over it or beside it, and then further off."""
    if width > room[2] - room[0]:
        return
    at = middle_of(number)
    across, down = (number[2] - number[0] + width) / 2 + 1, (number[3] - number[1] + height) / 2 + 1
    near = [1j * down, -1j * down, across + 3, -across - 3]
    near += [complex(x * width, y * down) for x, y in product((0.3, -0.3), (1, -1))]
    far = [
        complex(x * across, y * down)
        for x, y in product((0, 0.5, -0.5, 1, -1), (1.6, -1.6, 2.4, -2.4, 3.2, -3.2))
    ]
    low, high = room[0] + width / 2 + 1, room[2] - width / 2 - 1
    for off in [*near, *sorted(far, key=abs)]:
        yield complex(min(max((at + off).real, low), high), (at + off).imag)
