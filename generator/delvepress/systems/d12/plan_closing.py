"""Closing a map whose rooms are those of a story's plan, in its order."""

from itertools import combinations

from delvepress.geometry.grid import distance
from delvepress.stock.seating.story_plan import StoryPlan
from delvepress.systems.d12.digging import draw
from delvepress.systems.d12.graph_paper import GraphPaper
from delvepress.systems.d12.grid import cells_of
from delvepress.systems.d12.loops import count_loops, ensure_loop, route
from delvepress.systems.d12.reviving import add_way_on
from delvepress.systems.d12.rolls import Rolls

_LONGEST_LOOP = 5


def close_to_plan(sheet: GraphPaper, rolls: Rolls, plan: StoryPlan) -> None:
    if not count_loops(sheet):
        _add_loop(sheet, rolls, plan)
    ensure_loop(sheet, rolls)
    if sheet.dungeon.way_on:
        add_way_on(sheet, rolls)
    sheet.dungeon.finished = True


def _add_loop(sheet: GraphPaper, rolls: Rolls, plan: StoryPlan) -> None:
    """The shortest way that the plan allows, and a plain one if there is any."""
    rooms, options = sheet.dungeon.rooms, []
    for one, other in combinations(range(len(rooms)), 2):
        if distance(rooms[one].rect, rooms[other].rect) <= _LONGEST_LOOP + 1 and (
            kind := plan.loop(one, other)
        ):
            goal = set(cells_of(*rooms[other]))
            starts = sorted(
                cells_of(*rooms[one]), key=lambda it: distance((it[1], it[2], 1, 1), rooms[other].rect)
            )
            if run := route(sheet, starts, _LONGEST_LOOP, goal.__contains__):
                options.append((kind == "secret", len(run.squares), run))
    if options:
        is_secret, _, run = min(options)
        rolls.remark("the map has no loop: two rooms are joined" + " by a secret door" * is_secret)
        draw(sheet, run, "door", is_secret)
