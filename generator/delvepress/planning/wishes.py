"""What each scene asks of the map: its size and shape, and the scenes that it links to."""

from collections.abc import Callable
from functools import partial

from delvepress.context import Context
from delvepress.geometry.embed import RoomWish
from delvepress.planning.joining import (
    is_dead_end,
    may_join,
)
from delvepress.planning.parents import Parents
from delvepress.source.vocabulary import SIZES, Size
from delvepress.stock.contents import Contents, Stock
from delvepress.stock.space import Space

_SIZE_WEIGHTS: dict[Size, int] = {"tiny": 1, "small": 4, "medium": 12, "large": 8, "vast": 1}


def wishes_for(
    context: Context, stock: Stock, levels: dict[str, int], spaces: dict[str, Space]
) -> list[RoomWish]:
    choosing, wishes = Parents(context, stock, levels, spaces), dict[str, RoomWish]()
    for number, room_id in enumerate(choosing.order):
        level, contents = levels[room_id], stock[room_id]
        parents, hosts = choosing.choose(room_id)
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
            size=room_size(context, room_id, contents),
            shape=(element and element.shape) or (place and place.shape) or None,
            level=level,
            cave=walls == "cave",
            parents=parents,
            hosts=hosts,
            way_out=number == 0 or (contents.ways_out > 0 and not contents.is_lair),
            zone=spaces[room_id].zone,
            is_dead_end=is_dead_end(contents, len(stock)),
            long="long" in contents.facts,
            name=setting.name,
            marks=[
                *(element.marks if element else ()),
                *(mark for look in setting.looks for mark in look.marks),
            ],
            tags=setting.tags,
            purpose=place.purpose if place else "everyday",
            onward=sum(bool(choice.element and choice.element.region) for choice in contents.locations),
        )
    # A Return is the dice's doing, and only an author's zones overrule it.
    is_possible = partial(may_join, context, stock, spaces)
    _add_returns(context, stock, wishes, is_possible if context.premise.authors_zones else lambda *_: True)
    return list(wishes.values())


def _add_returns(
    context: Context, stock: Stock, wishes: dict[str, RoomWish], is_possible: Callable[[str, str], bool]
) -> None:
    """Return picks among the earlier scenes that are not linked to this one, keeping to its floor if it can."""
    stream, made = context.stream("returns"), list(stock)
    placed = {room_id: number for number, room_id in enumerate(wishes)}
    for number, room_id in enumerate(made):
        for _ in range(stock[room_id].returns):
            wish = wishes[room_id]
            free = [
                other
                for other in made[:number]
                if is_possible(room_id, other)
                and other not in (*wish.parents[:1], *wish.also)
                and room_id not in (*wishes[other].parents[:1], *wishes[other].also)
            ]
            if not free:
                context.roller().remark(f"Scene {number + 1} has no earlier scene to return to")
                continue
            free = [other for other in free if wishes[other].level == wish.level] or free
            free = [other for other in free if not wishes[other].is_dead_end] or free
            free = [other for other in free if wishes[other].zone == wish.zone] or free
            # A room that is near in the tree can be reached without a crawl.
            near = [it for it in free if {it, *wishes[it].parents[:1]} & _kin(wishes, wish)]
            other = stream.pick(near or free)
            first, second = sorted((room_id, other), key=placed.__getitem__)
            wishes[second].also.append(first)
            wishes[second].parents[1:] = [parent for parent in wishes[second].parents[1:] if parent != first]
            context.roller().remark(f"Scene {number + 1} returns to scene {made.index(other) + 1}")


def _kin(wishes: dict[str, RoomWish], wish: RoomWish) -> set[str]:
    """Its parent and grandparent."""
    return {it for parent in wish.parents[:1] for it in (parent, *wishes[parent].parents[:1])}


def room_size(context: Context, room_id: str, contents: Contents) -> Size:
    setting = contents.settings[0]
    element, twist = setting.choice.element, setting.choice.twist
    if element and element.size:
        return element.size
    usual: list[Size] = ["medium", "large"]
    sizes = sorted((setting.place and setting.place.size) or usual, key=SIZES.index)
    if twist == "supersize":
        return SIZES[min(SIZES.index(sizes[-1]) + 1, len(SIZES) - 1)]
    if twist == "barely-there":
        return sizes[0]
    if contents.is_lair or "huge" in contents.facts:
        return "large" if "large" in sizes else sizes[-1]
    if len(contents.settings) > 1:
        return sizes[-1]
    return context.stream("size", room_id).weighted(sizes, (_SIZE_WEIGHTS[size] for size in sizes))
