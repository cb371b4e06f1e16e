"""A dungeon dealt from a deck, four cards to a room."""

from delvepress.adventure.model import Region
from delvepress.adventure.tables import PrintedTable
from delvepress.context import Context
from delvepress.stock.seating.story_plan import FollowsPlan, StoryPlan
from delvepress.systems.cards import layout


class Cards(FollowsPlan):
    name = "cards"
    title = "Dealt from cards"
    about = "Deals every room a hand, whose suits say what is in it."
    stocker = "cards"
    rooms_rolled = 100
    commands = ("open", "search", "ways")

    def lay_out(self, context: Context) -> Region:
        return layout.lay_out(context)

    def lay_out_plan(self, context: Context, plan: StoryPlan) -> Region | None:
        return layout.lay_out_plan(context, plan)

    def printed_tables(self, context: Context) -> list[PrintedTable]:
        return layout.printed_tables(context)


SYSTEM = Cards()
