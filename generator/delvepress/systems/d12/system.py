"""Corridors and rooms, dug square by square with a d12."""

from delvepress.adventure.model import Region
from delvepress.adventure.tables import PrintedTable
from delvepress.context import Context
from delvepress.stock.seating.story_plan import FollowsPlan, StoryPlan
from delvepress.systems.d12 import layout, printed


class D12(FollowsPlan):
    name = "d12"
    title = "d12 corridors"
    about = "Digs passages, doors and rooms, square by square."
    commands = ("open", "search", "ways", "reroll")
    checks_own_rules = True
    rooms_rolled = 220

    def lay_out(self, context: Context) -> Region:
        return layout.lay_out(context)

    def lay_out_plan(self, context: Context, plan: StoryPlan) -> Region | None:
        return layout.lay_out_plan(context, plan)

    def printed_tables(self, context: Context) -> list[PrintedTable]:
        return printed.printed_tables(context)


SYSTEM = D12()
