"""Lays out a crafter region: a room for each scene, sized and placed to suit its location."""

from dataclasses import replace
from functools import partial

from delvepress.adventure.model import Region
from delvepress.context import Context
from delvepress.geometry.layout import place_rooms
from delvepress.geometry.wishes import AskLoop
from delvepress.source.entries import Floor
from delvepress.stock.arranging import arrange
from delvepress.stock.contents import Choice, Contents, Stock
from delvepress.stock.floors import entry_index
from delvepress.stock.lists.rulebook import oracle_for
from delvepress.stock.lists.stocker import Lists
from delvepress.stock.place_chooser import PlaceChooser
from delvepress.stock.required import remove, rooms_with, wanted_locations
from delvepress.systems.crafter.joining import may_join
from delvepress.systems.crafter.storeys import storeys_for, storeys_of_places, whole_zones
from delvepress.systems.crafter.wishes import wishes_for
from delvepress.systems.crafter.zoning import in_their_own_zones, place_scenes


def roll_scenes(context: Context, lists: Lists) -> Stock:
    """Scenes until Complete, then one more for each required location that never came up, while there is room."""
    size = lists.size()
    if size is None:
        lists.warn_of_a_lost_complete()
    stock = {context.room_id(number): scene for number, scene in enumerate(lists.roll(size), 1)}
    # The entrance is settled first, so that a required location which it displaces still gets a scene.
    for element in sorted(wanted_locations(context), key=lambda it: it.place.strip().lower() != "entrance"):
        if element.place.strip().lower() == "entrance":
            remove(stock, "locations", element.name)
            first = stock[context.room_id(1)]
            first.locations = [
                Choice(element),
                *(it for it in first.locations if it.element and it.element.place),
            ]
        elif not rooms_with(stock, "locations", element.name) and (
            not element.zone and (not context.spec.rooms or len(stock) < context.spec.rooms.high)
        ):
            stock[context.room_id(len(stock) + 1)] = Contents([Choice(element)])
            context.roller().remark(
                f"{element.name} is required and never came up: it gets a scene of its own"
            )
    return stock


def lay_out(context: Context, stock: Stock, chooser: PlaceChooser) -> tuple[Region, dict[int, Floor]]:
    """The region, and the theme's floor for each level if it has floors."""
    theme = context.theme
    is_plan = context.map_kind.floor_plan
    spaces = place_scenes(context, stock, chooser)
    by_places = bool(context.premise.site and theme.floors and is_plan and not context.spec.levels)
    storeys = {} if by_places else storeys_for(context, stock, chooser, is_plan)
    if storeys and theme.floors and is_plan:
        spaces = {id_: replace(space, floor=theme.floors[storeys[id_]].id) for id_, space in spaces.items()}
    elif theme.floors and context.map_kind.outdoors and not context.premise.site:
        spaces = {
            id_: replace(space, floor=theme.floors[entry_index(theme)].id) for id_, space in spaces.items()
        }
    arrange(stock, spaces, chooser, partial(_near_in_turn, list(stock)))
    for room_id, contents in stock.items():
        chooser.choose(contents, spaces[room_id])
    spaces = in_their_own_zones(context, stock, spaces)
    storeys = whole_zones(context, storeys, spaces) or storeys_of_places(context, stock, spaces, chooser)
    used = sorted(set(storeys.values()))
    levels = {room_id: used.index(storey) + 1 for room_id, storey in storeys.items()}
    wishes = wishes_for(context, stock, levels, spaces)
    region = place_rooms(context, wishes, _ask_loop(context, partial(may_join, context, stock, spaces)))
    for room in region.rooms:
        room.zone = spaces[room.id].zone
    made = {room_id: number for number, room_id in enumerate(stock)}
    region.rooms.sort(key=lambda room: made[room.id])
    floors = {n: theme.floors[storey] for n, storey in enumerate(used, 1) if theme.floors and is_plan}
    region.levels = {level: floor.name for level, floor in floors.items()} or region.levels
    return region, floors


def _near_in_turn(scenes: list[str], room_id: str) -> list[str]:
    at = scenes.index(room_id)
    return scenes[max(at - 2, 0) : at + 3]


def _ask_loop(context: Context, is_possible: AskLoop) -> AskLoop:
    stream, oracle = (
        context.stream("loops"),
        oracle_for(context.spec.model_copy(update={"odds": {}, "odds_die": 10})),
    )

    def ask(first: str, second: str) -> bool:
        if not is_possible(first, second):
            return False
        roll, yes = oracle.simple("even", stream)
        context.roller().record(
            "connection", roll, "Yes" if yes else "No", note=f"do {first} and {second} connect?"
        )
        return yes

    return ask
