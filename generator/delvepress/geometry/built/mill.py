"""A mill's race, which runs south along its east wall, and the rooms that stand over the water."""

from delvepress.adventure.structure import Fixture
from delvepress.geometry.built.shell import Brief, Shell, misfit

_BANK = 2
"""Of a room on the race, the squares that are dry floor. As many again are water. A lair has one more."""
_BEYOND_THE_WALL = 4
"""How far west of the mill its waterworks may be dug."""


def add_race(shell: Shell, brief: Brief) -> None:
    _, _, east, depth = shell.floors[brief.ground][0]
    level, pit = brief.ground + 1, 5 if depth >= 7 else 3
    top = (depth - pit) // 2
    shell.fixtures.append(Fixture(kind="wheel", at=(east + 1, top + pit / 2), size=pit - 0.8))
    shell.walled_off.append((east, -40, 2, 80))
    if brief.yard != "numbered" or depth < 5:
        return
    wheel_pit = brief.find("wheel", level)
    bank = _BANK + bool(wheel_pit and wheel_pit.is_lair)
    reaches = {"upstream": (top - 3, 3), "wheel": (top, pit), "downstream": (top + pit, 3)}
    for place, (y, length) in reaches.items():
        wish = brief.find(place, level)
        if wish and wish is not brief.on(level)[0]:
            shell.pinned.setdefault(wish.id, (east - bank, y, bank + _BANK, length))
    if shell.pinned:
        dry = [wish for wish in brief.on(level) if wish.id not in shell.pinned]
        options = [[(x, 0, east - bank - x, depth)] for x in range(-_BEYOND_THE_WALL, east - bank - 1)]
        shell.floors[level] = min(options, key=lambda blocks: misfit(blocks, dry))
