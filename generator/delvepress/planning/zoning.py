"""Gives a region's scenes their zones, in the order that they were rolled."""

from dataclasses import replace

from delvepress.context import Context
from delvepress.source.lists import Element
from delvepress.stock.arranging import keep_for_lair
from delvepress.stock.contents import Choice, Stock
from delvepress.stock.place_chooser import PlaceChooser
from delvepress.stock.required import remove, rooms_with, wanted_locations
from delvepress.stock.space import Space
from delvepress.stock.zones import zones_in_turn


def place_scenes(context: Context, stock: Stock, chooser: PlaceChooser) -> dict[str, Space]:
    """The author's zoned locations are moved to their zones, and the last free scene is kept for the lair."""
    scenes, premise, quest = list(stock), context.premise, context.spec.quest
    turns, last = zones_in_turn(premise.zones, len(scenes)), max(len(scenes) - 1, 1)
    spaces = {id_: Space(entrance=not n, zone=turns[n], depth=n / last) for n, id_ in enumerate(scenes)}
    zoned_ones = [element for element in wanted_locations(context) if element.zone and not element.place]
    for element in zoned_ones:
        remove(stock, "locations", element.name)
    for element in zoned_ones:
        free = [id_ for id_ in scenes if spaces[id_].zone == element.zone and not stock[id_].is_authored]
        is_way_in = any(place.entrance for place in chooser.matches(element))
        others = sum(
            it.zone == element.zone and not rooms_with(stock, "locations", it.name) for it in zoned_ones
        )
        if free and spaces[free[0]].entrance and not is_way_in and premise.site and len(free) > others:
            free = free[1:]
        for room_id in free[:1]:
            stock[room_id].locations = [Choice(element)]
    for element in wanted_locations(context):
        if not (element.place or rooms_with(stock, "locations", element.name)):
            _find_a_scene(context, element, stock, spaces, chooser)
    if premise.trouble and not (quest and quest.villain and quest.villain.place):
        far = scenes[-max(len(scenes) // 4, 1) :]
        free = [id_ for id_ in far if not stock[id_].is_authored and spaces[id_].zone == turns[-1]]
        for room_id in free[-1:] if premise.lair else ():
            keep_for_lair(context, stock[room_id], spaces[room_id])
    return spaces


def in_their_own_zones(context: Context, stock: Stock, spaces: dict[str, Space]) -> dict[str, Space]:
    """Nothing is drawn yet, so a place that had to take a scene of another zone can go back to its own."""
    premise, moved = context.premise, dict(spaces)
    for room_id, contents in stock.items() if not premise.authors_zones else ():
        place, space = contents.place, spaces[room_id]
        is_free = not (space.entrance or space.floor or contents.is_lair or contents.is_authored)
        if place and is_free and premise.zone_number(place.zone) is not None:
            moved[room_id] = replace(space, zone=place.zone)
    return moved if {it.zone for it in moved.values()} >= {it.zone for it in spaces.values()} else spaces


def _find_a_scene(
    context: Context, element: Element, stock: Stock, spaces: dict[str, Space], chooser: PlaceChooser
) -> None:
    """For a required location that never came up: a late scene, in the zone of its place or its floor."""
    floors = chooser.floors_for(element)
    zones = [place.zone for place in chooser.matches(element)] + [
        it.id for it in context.premise.zones if it.floor in floors
    ]
    if free := [id_ for id_ in list(stock)[-2:0:-1] if not stock[id_].is_authored]:
        room_id = max(free, key=lambda id_: spaces[id_].zone in zones)
        stock[room_id].locations = [Choice(element)]
        context.roller().remark(f"{element.name} is required and never came up: it is put in {room_id}")
