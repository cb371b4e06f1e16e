"""Closing a map whose rooms are those of a story's plan, in its order."""

from itertools import combinations

from delvepress.geometry.grid import distance
from delvepress.stock.seating.story_plan import StoryPlan
from delvepress.systems.d12.digging import Run, draw
from delvepress.systems.d12.graph_paper import GraphPaper
from delvepress.systems.d12.grid import Cell, cells_of
from delvepress.systems.d12.loops import count_loops, ensure_loop, route
from delvepress.systems.d12.reviving import add_way_on
from delvepress.systems.d12.rolls import Rolls

_LONGEST_LOOP, _LONGEST_WRITTEN = 5, 24


def close_to_plan(sheet: GraphPaper, rolls: Rolls, plan: StoryPlan) -> None:
    if plan.is_drawn:
        _add_written_loops(sheet, rolls, plan)
    elif not count_loops(sheet):
        _add_loop(sheet, rolls, plan)
    ensure_loop(sheet, rolls)
    if sheet.dungeon.way_on:
        add_way_on(sheet, rolls)
    sheet.dungeon.finished = True


def _add_loop(sheet: GraphPaper, rolls: Rolls, plan: StoryPlan) -> None:
    """The shortest way that the plan allows, and a plain one if there is any."""
    rooms, options = sheet.dungeon.rooms, []
    for one, other in combinations(range(len(rooms)), 2):
        is_near = distance(rooms[one].rect, rooms[other].rect) <= _LONGEST_LOOP + 1
        if (
            is_near
            and (kind := plan.loop(one, other))
            and (run := _between(sheet, one, other, _LONGEST_LOOP))
        ):
            options.append((kind == "secret", len(run.squares), run))
    if options:
        is_secret, _, run = min(options)
        rolls.remark("the map has no loop: two rooms are joined" + " by a secret door" * is_secret)
        draw(sheet, run, "door", is_secret)


def _add_written_loops(sheet: GraphPaper, rolls: Rolls, plan: StoryPlan) -> None:
    for one, other in plan.loops:
        is_joined = len(plan.way_between(one, other)) == 2
        if not is_joined and (run := _between(sheet, one, other, _LONGEST_WRITTEN)):
            rolls.remark("the story has a second way: two rooms are joined")
            draw(sheet, run, "door")


def _between(sheet: GraphPaper, one: int, other: int, reach: int) -> Run | None:
    start, goal = sheet.dungeon.rooms[one], sheet.dungeon.rooms[other]
    x, y, width, length = start.rect

    def remoteness(cell: Cell) -> tuple[int, int]:
        off_centre = abs(2 * (cell[1] - x) + 1 - width) + abs(2 * (cell[2] - y) + 1 - length)
        return distance((cell[1], cell[2], 1, 1), goal.rect), off_centre

    starts = sorted(cells_of(*start), key=remoteness)
    return route(sheet, starts, reach, set(cells_of(*goal)).__contains__)
