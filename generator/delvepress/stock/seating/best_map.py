"""Rolls a few maps by a system's rules, and keeps the one that the site fits best."""

from dataclasses import replace
from itertools import pairwise

from delvepress.adventure.depth import Depths
from delvepress.adventure.exits import squares_along
from delvepress.adventure.graph import Graph
from delvepress.adventure.model import Region
from delvepress.context import Context
from delvepress.geometry.drafting.habits import habit_of
from delvepress.problems import Report
from delvepress.stock.seating.guests import guests_for
from delvepress.stock.seating.rooms import Seating
from delvepress.stock.seating.search import improve
from delvepress.stock.seating.settling import is_ours, is_seated
from delvepress.stock.seating.story_plan import FollowsPlan, StoryPlan, story_plan
from delvepress.stock.spaces import name_levels, spaces_of
from delvepress.stock.zones import give_zones, with_depths
from delvepress.system import System

_MOST_MAPS = 16
_ROOMS_SEATED = 80
"""In all the maps that are tried with places in them. The others lose on their shape alone."""
_SWEEPS = 7
# Costs, on the scale of the seating's.
_WAY_IN_ENCLOSED = 60
_WAY_IN_CRAMPED = 20
_SPRAWL = 14
_CORRIDOR = 5
_BLIND_END = 3
_FAN = 12
_FEWEST_STEPS = 3


def best_map(context: Context, system: System) -> Region:
    """The lists have no say in it, so that editing one never moves a room."""
    if isinstance(system, FollowsPlan) and (planned := _planned_map(context, system)):
        return planned
    start = len(context.log)
    first = system.lay_out(context)
    is_free = is_ours(context) and not context.spec.live and system.rooms_rolled >= 2 * len(first.rooms)
    if not (is_free and is_seated(context, first)):
        return first
    maps = [(first, context.log[start:])]
    for take in range(1, min(system.rooms_rolled // len(first.rooms), _MOST_MAPS)):
        again = replace(context, take=take, log=[], report=Report(source=context.report.source))
        maps.append((system.lay_out(again), again.log))
    shapes = sorted((_shape_cost(context, region), number) for number, (region, _) in enumerate(maps))
    fit = _Fit(context, len(first.rooms))
    tried = shapes[: _ROOMS_SEATED // len(first.rooms)]
    _, best = min((cost + fit.cost(maps[number][0]), number) for cost, number in tried)
    region, context.log[start:] = maps[best]
    context.roller().remark(f"Of {len(maps)} maps that were rolled, this one suits the site best")
    return region


def _planned_map(context: Context, system: FollowsPlan) -> Region | None:
    plan = story_plan(context) if is_ours(context) and not context.spec.live else None
    trial = replace(context, log=[])
    if not (plan and (region := system.lay_out_plan(trial, plan))):
        return None
    context.log += trial.log
    context.planned = {
        room.id: it.place for room, it in zip(region.rooms, plan.rooms, strict=True) if it.place
    }
    if context.form == "dug" and (context.spec.walls or context.theme.walls) == "built":
        _widen_main_way(plan, region)
    if plan.is_drawn:
        _shape_as_drawn(context, plan, region)
    return region


def _shape_as_drawn(context: Context, plan: StoryPlan, region: Region) -> None:
    walls = context.spec.walls or context.theme.walls
    for room, planned in zip(region.rooms, plan.rooms, strict=True):
        assert planned.place is not None
        is_cave = (planned.place.walls or walls) == "cave"
        room.shape = planned.place.shape or (habit_of(context.motif, True).cave_shape if is_cave else "rect")


def _widen_main_way(plan: StoryPlan, region: Region) -> None:
    """Between thoroughfares, unless the story has hung a door of its own."""
    for near, far in pairwise(plan.way_to(plan.lair)):
        outer, inner = plan.rooms[near], plan.rooms[far]
        is_plain = inner.place and not inner.place.door and (inner.place.is_thoroughfare or inner.is_lair)
        if is_plain and "narrow" not in outer.facts | inner.facts:
            for link in region.links:
                if (link.from_, link.to) == (region.rooms[near].id, region.rooms[far].id) and not link.secret:
                    link.kind = "double-door"


class _Fit:
    def __init__(self, context: Context, rooms: int) -> None:
        premise, self._context = context.premise, context
        spare = [it for it in context.theme.places if not it.by_name or it in premise.owed]
        seated = [premise.lair] if premise.lair else []
        guests = guests_for(premise, seated, 0 if seated else None, spare, rooms)
        self._guests = guests
        self._seating = Seating(premise, guests, premise.authors_zones)

    def cost(self, region: Region) -> int:
        context, depths, count = self._context, Depths(region), len(self._guests)
        if count < len(region.rooms):
            return 0
        give_zones(region, context.premise)
        spaces = with_depths(
            spaces_of(context.theme, region, name_levels(context.theme, region)), depths.graph
        )
        problem = self._seating.problem(region, depths, spaces, spaces)
        seats, standing = [], list(range(count))
        for costs in problem.alone:
            seats.append(min(standing, key=costs.__getitem__))
            standing.remove(seats[-1])
        return problem.cost(improve(problem, seats + standing, _SWEEPS, context.stream("seating")))


def _shape_cost(context: Context, region: Region) -> int:
    """What is built above ground is compact, and is entered from outside itself."""
    entrance = region.rooms[0]
    assert entrance.rect is not None
    squares = {(it.level, square) for it in region.corridors for square in squares_along(it.path)}
    squares |= {(0, square) for link in region.links for square in list(squares_along(link.path))[1:-1]}
    cost = _CORRIDOR * len(squares) / len(region.rooms) + _WAY_IN_CRAMPED * (min(entrance.rect[2:]) == 1)
    cost += _BLIND_END * sum(opening.leads == "blocked" for opening in region.openings)
    cost += _FAN * max(_FEWEST_STEPS - max(Graph(region).distances().values()), 0)
    if context.form == "dug" and not context.map_kind.outdoors:
        return round(cost / 2)
    rects = [room.rect for room in region.rooms if room.rect and room.level == entrance.level]
    width = max(x + w for x, _, w, _ in rects) - min(x for x, *_ in rects)
    height = max(y + h for _, y, _, h in rects) - min(y for _, y, *_ in rects)
    cost += _SPRAWL * width * height / sum(w * h for *_, w, h in rects)
    taken = {square for level, square in squares if level in (0, entrance.level)}
    taken |= {(x + dx, y + dy) for x, y, w, h in rects for dx in range(w) for dy in range(h)}
    if len(path := region.openings[0].path if region.openings else []) > 1:
        (x, y), (u, v) = path[-2:]
        ahead = ((u + (u - x) * step, v + (v - y) * step) for step in range(1, width + height))
        cost += _WAY_IN_ENCLOSED * any(square in taken for square in ahead)
    return round(cost)
