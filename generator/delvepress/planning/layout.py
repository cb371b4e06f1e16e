"""Lays out a region whose scenes are rolled: a room for each scene, sized and placed to suit its location."""

from dataclasses import replace
from functools import partial

from delvepress.adventure.model import Region
from delvepress.context import Context
from delvepress.geometry.built.spare_doors import may_have_a_spare_door
from delvepress.geometry.layout import place_rooms
from delvepress.geometry.lineage import Lineage
from delvepress.geometry.wishes import AskLoop, RoomWish, are_planned
from delvepress.planning.captions import captions_of
from delvepress.planning.joining import goes_round_the_story, may_join, may_return
from delvepress.planning.returns import Returns
from delvepress.planning.storeys import below_the_way_down, storeys_for, storeys_of_places, whole_zones
from delvepress.planning.wishes import wishes_for
from delvepress.planning.works import give_up_far_works
from delvepress.planning.zoning import in_their_own_zones, place_scenes
from delvepress.source.entries import Floor
from delvepress.stock.arranging import arrange
from delvepress.stock.contents import Stock
from delvepress.stock.floors import entry_index
from delvepress.stock.place_chooser import PlaceChooser
from delvepress.stock.space import Space
from delvepress.stock.story_layout import layout_of_scenes


def lay_out(
    context: Context, stock: Stock, chooser: PlaceChooser, ask_loop: AskLoop
) -> tuple[Region, dict[int, Floor]]:
    """The region, and the theme's floor for each level if it has floors.

    `ask_loop` is the system's say on each loop that the plan has room for and the places allow.
    """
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
    storeys = below_the_way_down(context, stock, spaces, storeys)
    used = sorted(set(storeys.values()))
    levels = {room_id: used.index(storey) + 1 for room_id, storey in storeys.items()}
    context.layout = layout_of_scenes(context, stock)
    wishes = wishes_for(context, stock, levels, spaces)
    region = _draw(context, stock, spaces, wishes, ask_loop)
    give_up_far_works(context, stock, region)
    for room in region.rooms:
        room.zone = spaces[room.id].zone
    made = {room_id: number for number, room_id in enumerate(stock)}
    region.rooms.sort(key=lambda room: made[room.id])
    floors = {n: theme.floors[storey] for n, storey in enumerate(used, 1) if theme.floors and is_plan}
    region.levels = {level: floor.name for level, floor in floors.items()} or region.levels
    region.captions = captions_of(context, region, wishes, floors)
    return region, floors


def _draw(
    context: Context, stock: Stock, spaces: dict[str, Space], wishes: list[RoomWish], ask_loop: AskLoop
) -> Region:
    is_bypass = partial(goes_round_the_story, stock, Lineage(wishes))
    is_chain = context.spec.connections == "chain"

    def may_loop(one: str, other: str) -> bool:
        is_possible = may_join(context, stock, spaces, one, other) and not is_bypass(one, other)
        return is_possible and ask_loop(one, other)

    is_built_to_plan = context.form != "dug" and context.map_kind.floor_plan and are_planned(wishes)
    by_id = {wish.id: wish for wish in wishes}

    def may_go_back(one: str, other: str) -> bool:
        if context.layout:
            return False
        if is_built_to_plan and not is_chain and not may_have_a_spare_door(by_id[one], by_id[other]):
            return False
        return may_return(context, stock, spaces, one, other) and (is_chain or not is_bypass(one, other))

    returns = Returns(context, stock, may_go_back)
    returns.wish(wishes)
    region = place_rooms(context, wishes, may_loop)
    returns.settle(region)
    return region


def _near_in_turn(scenes: list[str], room_id: str) -> list[str]:
    at = scenes.index(room_id)
    return scenes[max(at - 2, 0) : at + 3]
