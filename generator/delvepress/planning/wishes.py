"""What each scene asks of the map: its size and shape, and the scenes that it links to."""

from collections import Counter

from delvepress.context import Context
from delvepress.geometry.embed import RoomWish
from delvepress.planning.joining import is_dead_end, is_of_rivals
from delvepress.planning.parents import Parents
from delvepress.planning.sizes import room_size
from delvepress.planning.works import works_in
from delvepress.source.entries import Place
from delvepress.stock.contents import Stock
from delvepress.stock.runs import run_of
from delvepress.stock.space import Space
from delvepress.stock.ways import places_in, ways_written


def wishes_for(
    context: Context, stock: Stock, levels: dict[str, int], spaces: dict[str, Space]
) -> list[RoomWish]:
    choosing, wishes = Parents(context, stock, levels, spaces), dict[str, RoomWish]()
    locked = context.premise.lock.to if context.premise.lock else []
    chosen = {room_id: choosing.choose(room_id) for room_id in choosing.order}
    branches = Counter(parent for parents, _ in chosen.values() for parent in parents[:1])
    for number, (room_id, (parents, hosts)) in enumerate(chosen.items()):
        level, contents = levels[room_id], stock[room_id]
        setting = contents.settings[0]
        element, place = setting.choice.element, setting.place
        walls = (
            (element and element.walls)
            or (place and place.walls)
            or context.spec.walls
            or context.theme.walls
        )
        wishes[room_id] = RoomWish(
            id=room_id,
            size=room_size(context, room_id, contents, branches[room_id]),
            shape=(element and element.shape) or (place and place.shape) or None,
            level=level,
            cave=walls == "cave",
            parents=parents,
            hosts=hosts,
            way_out=number == 0 or (contents.ways_out > 0 and not (contents.is_lair or context.layout)),
            zone=spaces[room_id].zone,
            is_dead_end=is_dead_end(contents, len(stock)),
            is_sealed=contents.is_of_story
            and (contents.is_lair or contents.rank_in(locked) == 0 or _is_shut_away(place)),
            is_planned=contents.is_of_story,
            is_lair=contents.is_lair,
            is_of_rivals=is_of_rivals(context, contents),
            long="long" in contents.facts,
            narrow="narrow" in contents.facts,
            name=setting.name,
            marks=[
                *(element.marks if element else ()),
                *(mark for look in setting.looks for mark in look.marks),
            ],
            tags=setting.tags,
            purpose=place.purpose if place else "everyday",
            lies=context.layout.box_of(place) if context.layout else None,
            known_as=frozenset(place.names if place else ()),
            onward=sum(bool(choice.element and choice.element.region) for choice in contents.locations),
        )
    _pair_works(context, stock, wishes)
    _wish_back_ways(context, stock, wishes)
    return list(wishes.values())


def _is_shut_away(place: Place | None) -> bool:
    """A gaol, or a hiding place that is reached by a crawl."""
    return bool(place and (place.gaol or (place.door and place.door.kind == "crawl")))


def _wish_back_ways(context: Context, stock: Stock, wishes: dict[str, RoomWish]) -> None:
    for room_id, _, other in ways_written(places_in(stock)):
        if other:
            first, second = sorted((room_id, other), key=list(wishes).index)
            wish = wishes[second]
            if first not in (*wish.parents[:1], *wish.also):
                wish.also.append(first)
                wish.parents[1:] = [it for it in wish.parents[1:] if it != first]
                wish.insists = context.layout is not None


def _pair_works(context: Context, stock: Stock, wishes: dict[str, RoomWish]) -> None:
    for work, cause, effect in works_in(context, stock):
        # Out of doors, a bell or a signal carries across the map.
        if run_of(work) or not context.map_kind.outdoors:
            wishes[effect].near.append(cause)
