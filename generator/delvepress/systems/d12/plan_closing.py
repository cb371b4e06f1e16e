"""Closing a map whose rooms are those of a story's plan, in its order."""

from delvepress.stock.seating.story_plan import StoryPlan
from delvepress.systems.d12.digging import draw, trace
from delvepress.systems.d12.graph_paper import GraphPaper
from delvepress.systems.d12.grid import CARDINALS, wall_of
from delvepress.systems.d12.loops import count_loops, ensure_loop
from delvepress.systems.d12.reviving import add_way_on
from delvepress.systems.d12.rolls import Rolls

_LONGEST_LOOP = 4


def close_to_plan(sheet: GraphPaper, rolls: Rolls, plan: StoryPlan) -> None:
    if not count_loops(sheet):
        _add_loop(sheet, rolls, plan)
    ensure_loop(sheet, rolls)
    if sheet.dungeon.way_on:
        add_way_on(sheet, rolls)
    sheet.dungeon.finished = True


def _add_loop(sheet: GraphPaper, rolls: Rolls, plan: StoryPlan) -> None:
    """The shortest straight way that the plan allows, and a plain one if there is any."""
    options = []
    for room in range(len(plan.rooms)):
        spots = [(cell, side) for side in CARDINALS for cell in wall_of(*sheet.dungeon.rooms[room], side)]
        for cell, heading in spots:
            run = trace(sheet, cell, heading, _LONGEST_LOOP)
            other = sheet.owner[run.meets] if run and run.meets and sheet.is_room(run.meets) else room
            if run and (kind := plan.loop(room, other)):
                options.append((kind == "secret", len(run.squares), run))
    if options:
        is_secret, _, run = min(options)
        rolls.remark("the map has no loop: two rooms are joined" + " by a secret door" * is_secret)
        draw(sheet, run, "door", is_secret)
