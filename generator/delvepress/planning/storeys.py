"""Shares a region's scenes out among its floors."""

from collections import Counter
from statistics import mode

from delvepress.context import Context
from delvepress.geometry.built.building import MOST_ON_A_FLOOR
from delvepress.geometry.floor_plan import storeys_by_form
from delvepress.planning.joining import hosts_of, is_private
from delvepress.planning.sizes import is_dug_site
from delvepress.stock.contents import Stock
from delvepress.stock.floors import entry_index, floors_in_use
from delvepress.stock.place_chooser import PlaceChooser
from delvepress.stock.space import Space
from delvepress.stock.story_layout import layout_of_scenes

_FEWEST_BELOW = 5


def storeys_for(context: Context, stock: Stock, chooser: PlaceChooser, is_plan: bool) -> dict[str, int]:
    """Each scene's floor, counting from the top. Scenes fill the entry floor, then go up, then down."""
    floors = context.theme.floors if is_plan else []
    asked = min(context.level_target(), len(stock)) if context.spec.levels else None
    if not floors:
        return dict(zip(stock, storeys_by_form(context, len(stock), asked), strict=True))
    if asked and asked > len(floors):
        context.report.warn(
            f"the theme has only {len(floors)} floors, so there are that many levels", ("levels",)
        )
    entry = entry_index(context.theme)
    used = sorted(floors_in_use(context.theme, len(stock), asked), key=lambda i: (i > entry, abs(i - entry)))
    shares = [
        index
        for index in used
        for _ in range(5 if index == entry else 2 if index in (0, len(floors) - 1) else 3)
    ]
    ids = [floor.id for floor in floors]
    storeys = {}
    for room_id, contents in stock.items():
        element = contents.locations[0].element
        allowed = (
            [ids.index(floor) for floor in chooser.floors_for(element) if floor in ids] if element else []
        )
        if allowed:
            storeys[room_id] = next((index for index in allowed if index in used), allowed[0])
    free = [room_id for room_id in stock if room_id not in storeys]
    slots = [shares[number * len(shares) // len(stock)] for number in range(len(stock))]
    for index in storeys.values():
        slots.remove(index if index in slots else max(slots, key=slots.count))
    storeys |= dict(zip(free, slots, strict=True))
    for index in range(min(storeys.values()), max(storeys.values())):
        spare = (
            [id_ for id_ in free[1:] if list(storeys.values()).count(storeys[id_]) > 1]
            if index not in storeys.values()
            else []
        )
        if spare:
            storeys[spare[-1]] = index
    return {room_id: storeys[room_id] for room_id in stock}


def storeys_of_places(
    context: Context, stock: Stock, spaces: dict[str, Space], chooser: PlaceChooser
) -> dict[str, int]:
    """In a site, each scene is on its place's floor: the emptiest, if it could be on several."""
    ids = [floor.id for floor in context.theme.floors]
    usual = {zone.id: [zone.floor] for zone in context.premise.zones}
    storeys: dict[str, int] = {}
    last = entry_index(context.theme)
    for room_id, contents in stock.items():
        element, place = contents.locations[0].element, contents.place
        floors = (
            (element and chooser.floors_for(element))
            or (place and place.floor)
            or usual.get(spaces[room_id].zone, [])
        )
        allowed = [ids.index(floor) for floor in floors if floor in ids and storeys] or [last]
        last = storeys[room_id] = min(allowed, key=list(storeys.values()).count)
    return storeys


def whole_zones(context: Context, storeys: dict[str, int], spaces: dict[str, Space]) -> dict[str, int]:
    """A zone that is cut between two decks leaves one half with no thoroughfare, so each keeps to one if it can."""
    if context.form != "hull" or not context.premise.site or context.theme.floors:
        return storeys
    zones = {space.zone for space in spaces.values()}
    usual = {
        zone: mode(storeys[id_] for id_ in storeys if spaces[id_].zone == zone) for zone in zones if storeys
    }
    whole = {id_: usual[spaces[id_].zone] for id_ in storeys}
    counts = Counter(whole.values())
    return (
        whole
        if counts.keys() == set(storeys.values()) and max(counts.values(), default=0) < MOST_ON_A_FLOOR
        else storeys
    )


def below_the_way_down(
    context: Context, stock: Stock, spaces: dict[str, Space], storeys: dict[str, int]
) -> dict[str, int]:
    """A place such as a mine's shaft makes two levels, unless that would part a story's room from its neighbour."""
    if layout_of_scenes(context, stock):
        return storeys
    head = next((id_ for id_, it in stock.items() if it.place and it.place.way_down), None)
    is_free = not (context.spec.levels or context.theme.floors or context.premise.authors_zones)
    if not (head and is_free and is_dug_site(context) and context.spec.connections == "branching"):
        return storeys
    zones = {id_: context.premise.zone_number(space.zone) or 0 for id_, space in spaces.items()}
    below = [id_ for id_ in list(stock)[1:] if zones[id_] >= zones[head] and id_ != head]
    has_landing = any(
        zones[id_] == zones[head] and not (is_private(stock[id_]) or stock[id_].is_lair) for id_ in below
    )
    is_parted = any(
        stock[id_].is_of_story and not set(hosts_of(stock, id_, list(stock))[:1]) <= set(below)
        for id_ in below
    )
    if len(below) < _FEWEST_BELOW or is_parted or not has_landing:
        return storeys
    return {id_: int(id_ in below) for id_ in stock}
