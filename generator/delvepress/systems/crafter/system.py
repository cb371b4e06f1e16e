"""Scenes from three lists, and a map drawn to fit them."""

from delvepress.adventure.model import Region
from delvepress.context import Context
from delvepress.planning.layout import lay_out
from delvepress.source.entries import Floor
from delvepress.stock.contents import Stock
from delvepress.stock.lists.stocker import Lists
from delvepress.stock.place_chooser import PlaceChooser
from delvepress.stock.stocking import ScenesFirst
from delvepress.systems.crafter import dice


class Crafter(ScenesFirst):
    name = "crafter"
    title = "Scene by scene"
    about = "Rolls each place, encounter and object from three lists."
    takes = ("connections", "map", "rooms", "levels")
    commands = ("next", "join")

    def roll_scenes(self, context: Context, lists: Lists) -> Stock:
        return dice.roll_scenes(context, lists)

    def lay_out_scenes(
        self, context: Context, stock: Stock, chooser: PlaceChooser
    ) -> tuple[Region, dict[int, Floor]]:
        return lay_out(context, stock, chooser, dice.connection_oracle(context))


SYSTEM = Crafter()
