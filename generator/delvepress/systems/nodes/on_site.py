"""Where there is a site and no drawn grid, its places come first, and the nodes are laid out on its own map."""

from delvepress.adventure.model import Region
from delvepress.context import Context
from delvepress.planning.layout import lay_out
from delvepress.source.entries import Floor
from delvepress.stock.contents import Stock
from delvepress.stock.place_chooser import PlaceChooser
from delvepress.systems.nodes.layout import landmark_count, numeral


def lay_out_places(context: Context, stock: Stock, chooser: PlaceChooser) -> tuple[Region, dict[int, Floor]]:
    region, floors = lay_out(context, stock, chooser, lambda *_: True)
    _number_landmarks(region, stock)
    return region, floors


def _number_landmarks(region: Region, stock: Stock) -> None:
    """The way in is I and the lair is the last. Between come the story's rooms, or else the hubs."""

    def merit(room_id: str) -> tuple[bool, ...]:
        contents, place = stock[room_id], stock[room_id].place
        return contents.is_lair, contents.is_of_story, bool(place and place.purpose == "hub")

    first, *others = region.rooms
    chosen = sorted((room.id for room in others), key=merit, reverse=True)[: landmark_count(len(stock))]
    landmarks = sorted((it for it in others if it.id in chosen), key=lambda it: stock[it.id].is_lair)
    for number, room in enumerate([first, *landmarks], 1):
        room.label = numeral(number)
