"""A grid of nodes, stocked by rosters."""

from delvepress.adventure.model import Region
from delvepress.context import Context
from delvepress.map_kinds import is_export
from delvepress.source.definition import RegionSpec
from delvepress.source.entries import Floor
from delvepress.stock.contents import Stock
from delvepress.stock.place_chooser import PlaceChooser
from delvepress.stock.stocking import PlacesFirst
from delvepress.systems.nodes import layout, on_site
from delvepress.systems.nodes.options import NodeOptions


class Nodes(PlacesFirst):
    name = "nodes"
    title = "Nodes and rosters"
    about = "A grid of places, with encounters that change as they are met."
    paper = "nodes"
    stocker = "rosters"
    takes = ("places", "rooms", "levels")
    commands = ("search", "ways")

    def lay_out(self, context: Context) -> Region:
        return layout.lay_out(context)

    def follows_site(self, spec: RegionSpec) -> bool:
        """Not where the author has a say in what is at each node."""
        is_asked = spec.map == "nodes" or is_export(spec.map) or self.is_drawn_by_author(spec)
        rosters = [spec.rosters, *spec.rosters.levels.values()] if spec.rosters else []
        return not (is_asked or spec.live or spec.places or any(it.places for it in rosters))

    def lay_out_scenes(
        self, context: Context, stock: Stock, chooser: PlaceChooser
    ) -> tuple[Region, dict[int, Floor]]:
        return on_site.lay_out_places(context, stock, chooser)

    def lint(self, context: Context) -> None:
        if self.is_drawn_by_author(context.spec) and context.spec.rooms:
            context.report.warn(
                "the grid is drawn, so `rooms` is left out",
                context.typed_at("rooms"),
                "Remove one of the two.",
            )

    def is_drawn_by_author(self, spec: RegionSpec) -> bool:
        return bool(NodeOptions.of(spec).grid)


SYSTEM = Nodes()
