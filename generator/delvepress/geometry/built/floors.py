"""Choosing a division for every floor of a shell, so that they suit each other."""

import math
from dataclasses import dataclass, field

from delvepress.adventure.places import Rect
from delvepress.geometry.built.division import Divider, Division
from delvepress.geometry.built.shell import Brief
from delvepress.geometry.built.stacking import Stacking
from delvepress.geometry.built.wiring import Walls

_GROUND_FLOORS_TRIED = 12


@dataclass
class Floors:
    cost: float = 0
    divisions: dict[int, Division] = field(default_factory=dict)

    @property
    def rects(self) -> dict[str, Rect]:
        return {name: rect for it in self.divisions.values() for name, rect in it.rects.items()}

    @property
    def hosts(self) -> dict[str, str]:
        return {name: host for it in self.divisions.values() for name, host in it.hosts.items()}


def divide_floors(brief: Brief, walls: Walls, branching: bool) -> Floors | None:
    """Each is fitted to those before it. For a planned story, the runners-up are then tried together."""
    stacking, floors = Stacking(brief, walls), Floors()
    dividers = {level: Divider(brief, walls, level, stacking, branching) for level in brief.levels}
    for level, divider in dividers.items():
        division = divider.best(floors.rects, brief.stream)
        if division is None:
            return None
        floors.divisions[level] = division
    floors.cost = _cost(floors, stacking)
    if not (brief.is_planned and brief.levels[1:]):
        return floors
    options = {level: divider.runners_up() for level, divider in dividers.items()}
    for ground in options[brief.ground][:_GROUND_FLOORS_TRIED]:
        if ground.cost + sum(options[level][0].cost for level in brief.levels[1:]) >= floors.cost:
            break
        other = Floors(divisions={brief.ground: ground})
        for level in (*brief.levels[1:], *brief.levels):
            other.divisions[level] = _fittest(level, options[level], other, stacking)
        other.cost = _cost(other, stacking)
        floors = min(floors, other, key=lambda it: it.cost)
    return floors


def _fittest(level: int, options: list[Division], floors: Floors, stacking: Stacking) -> Division:
    """`options` has the cheapest first."""
    best, least, rects = options[0], math.inf, floors.rects
    for option in options:
        if option.cost >= least:
            break
        if (cost := option.cost + stacking.cost(level, rects | option.rects)) < least:
            best, least = option, cost
    return best


def _cost(floors: Floors, stacking: Stacking) -> float:
    """A stair or a work between two floors is counted on both, and so by halves."""
    rects = floors.rects
    return sum(it.cost + stacking.cost(level, rects) / 2 for level, it in floors.divisions.items())
