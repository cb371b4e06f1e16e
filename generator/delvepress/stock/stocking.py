"""Runs whichever stockers a region asks for."""

from functools import cached_property

from delvepress.adventure.model import Region
from delvepress.adventure.places import Room
from delvepress.adventure.tables import RegionSheet
from delvepress.context import Context
from delvepress.source.definition import RegionSpec
from delvepress.source.entries import Floor
from delvepress.source.vocabulary import CATEGORIES, Stocker
from delvepress.stock.cards.stocker import stock_from_cards
from delvepress.stock.contents import Choice, Contents, Stock
from delvepress.stock.fitting import fit_locations
from delvepress.stock.lists.stocker import Lists
from delvepress.stock.place_chooser import PlaceChooser
from delvepress.stock.requests import grant_requests
from delvepress.stock.rosters.live import LiveRoster, Rosters
from delvepress.stock.rosters.stocker import mark_set_places, stock_from_places
from delvepress.stock.space import Space
from delvepress.system import System, system_for


class PlacesFirst(System):
    """A system that can draw its map round places that are known already."""

    def lay_out_scenes(
        self, context: Context, stock: Stock, chooser: PlaceChooser
    ) -> tuple[Region, dict[int, Floor]]:
        """A room for each scene, and the theme's floor for each level if it has floors."""
        raise NotImplementedError


class ScenesFirst(PlacesFirst):
    """A system that always does so, and has no `lay_out`."""

    rolls_scenes = True

    def roll_scenes(self, context: Context, lists: Lists) -> Stock:
        raise NotImplementedError


def stockers(spec: RegionSpec) -> list[Stocker]:
    """The system's usual one, and the lists too if the author wrote any."""
    if spec.stock:
        return spec.stock
    chosen = [usual] if (usual := system_for(spec).stocker) else []
    if chosen and "lists" not in chosen and any(getattr(spec, category) for category in CATEGORIES):
        chosen.append("lists")
    return chosen


def rolls_lists(spec: RegionSpec) -> bool:
    """To stock its rooms, or to lay them out."""
    return system_for(spec).rolls_scenes or "lists" in stockers(spec)


class Stocking:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.stockers = stockers(context.spec)
        self._rolled: LiveRoster | None = None
        """Places, if it was rolled before there was a map."""

    @cached_property
    def lists(self) -> Lists:
        return Lists(self.context)

    def stock_scenes(self, stock: Stock) -> None:
        """For a layout whose scenes the lists have already rolled."""
        if "lists" not in self.stockers:
            for contents in stock.values():
                contents.encounters, contents.objects = [], []
        if "cards" in self.stockers:
            stock_from_cards(self.context, stock, {}, alone=len(self.stockers) == 1)

    def _scenes(self, count: int) -> list[Contents]:
        if "lists" in self.stockers:
            return self.lists.roll((count, count))
        return [Contents() for _ in range(count)]

    def stock_undrawn(self) -> Stock:
        """For as many rooms as are asked for, which are yet to be laid out."""
        context = self.context
        scenes = self._scenes(context.rooms_for(context.level_target()))
        stock = {context.room_id(number): scene for number, scene in enumerate(scenes, 1)}
        if "cards" in self.stockers:
            stock_from_cards(context, stock, {}, alone=len(self.stockers) == 1)
        if "rosters" in self.stockers:
            unplaced = Region(id=context.id, rooms=[Room(id=id_) for id_ in stock])
            rosters = Rosters(context, [1], from_theme=True)
            stock_from_places(context, rosters, unplaced, stock)
            self._rolled = rosters.on(1, "places")
        return stock

    def stock_rooms(self, region: Region, spaces: dict[str, Space], chooser: PlaceChooser) -> Stock:
        """For a map that is already drawn."""
        scenes = self._scenes(len(region.rooms))
        stock = {room.id: scene for room, scene in zip(region.rooms, scenes, strict=True)}
        fit_locations(stock, spaces, chooser)
        grant_requests(self.context, region, stock)
        if "cards" in self.stockers:
            dealt = {room.id: room.hand for room in region.rooms if room.hand}
            stock_from_cards(self.context, stock, dealt, alone=len(self.stockers) == 1)
        return stock

    def stock_by_rosters(self, region: Region, stock: Stock) -> Rosters:
        """The last stocker, once every room has its level. Rosters that stock nothing are still carried."""
        context, stocks = self.context, "rosters" in self.stockers
        places = {numeral.upper(): element for numeral, element in context.spec.places.items()}
        for room in region.rooms:
            stock[room.id].landmark = not room.label.isdigit()
            if room.label in places:
                stock[room.id].locations = [Choice(places[room.label].model_copy(update={"required": True}))]
        rosters = Rosters(context, list({room.level for room in region.rooms}), from_theme=stocks)
        if stocks and not context.follows_site:
            stock_from_places(context, rosters, region, stock)
        for roster in rosters.all:
            if self._rolled and roster.spec is self._rolled.spec:
                roster.state = self._rolled.state
        mark_set_places(context, rosters, region, stock)
        return rosters

    def sheet(self) -> RegionSheet | None:
        return self.lists.sheet() if rolls_lists(self.context.spec) else None
