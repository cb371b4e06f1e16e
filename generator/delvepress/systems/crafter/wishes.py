"""What each scene asks of the map: its size and shape, and the scenes that it links to."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import groupby

from delvepress.context import Context
from delvepress.geometry.embed import RoomWish
from delvepress.source.vocabulary import SIZES, Size
from delvepress.stock.contents import Contents, Stock
from delvepress.stock.space import Space
from delvepress.systems.crafter.joining import (
    fitness_for_stairs,
    hosts_of,
    is_dead_end,
    is_private,
    may_join,
    steps_in,
)

_RECENT = 4
_REMEMBERED = 24
_MOST_BRANCHES = 4
_SIZE_WEIGHTS: dict[Size, int] = {"tiny": 1, "small": 4, "medium": 12, "large": 8, "vast": 1}


def wishes_for(
    context: Context, stock: Stock, levels: dict[str, int], spaces: dict[str, Space]
) -> list[RoomWish]:
    stream = context.stream("connections")
    chain = context.spec.connections == "chain"
    way_in, entry = next(iter(stock)), next(iter(levels.values()))
    zones = {room_id: context.premise.zone_number(space.zone) or 0 for room_id, space in spaces.items()}
    is_in_hull = context.form == "hull" and not chain
    apart = _far_ends(stock, levels, zones) if is_in_hull else set()
    inward = steps_in(stock)

    def turn(room_id: str) -> tuple[bool, int, bool, int, bool, bool, int, int]:
        """Level by level from the entrance's. The stair comes out in the first room of each of the others."""
        climb, contents = levels[room_id] - entry, stock[room_id]
        return (
            climb > 0,
            abs(climb),
            contents.is_lair,
            zones[room_id],
            room_id in apart,
            room_id != way_in,
            inward[room_id] + 9 * (is_private(contents) and not inward[room_id] > 1 and bool(climb)),
            is_private(contents) - fitness_for_stairs(contents),
        )

    def may_lead_to(room_id: str, earlier: list[str]) -> list[str]:
        """Those of its own zone, or else of the nearest one before it."""
        return min(
            (list(rooms) for _, rooms in groupby(sorted(earlier, key=zones.__getitem__), zones.__getitem__)),
            key=lambda rooms: abs(zones[room_id] - zones[rooms[0]] - 0.25),
        )

    order = list(stock) if chain else sorted(stock, key=turn)
    wishes: dict[str, RoomWish] = {}
    on_level: dict[int, list[str]] = {}
    steps: dict[str, int] = {}
    branches: Counter[str] = Counter()
    for number, room_id in enumerate(order):
        level, contents = levels[room_id], stock[room_id]
        if chain or not on_level:
            parents = order[max(number - 1, 0) : number]
        elif level not in on_level:
            nearest = on_level[min(on_level, key=lambda other: abs(other - level))]
            nearest = may_lead_to(
                room_id, [other for other in nearest if not stock[other].is_lair] or nearest
            )
            nearest.sort(key=lambda other: fitness_for_stairs(stock[other]) - is_private(stock[other]))
            parents = list(dict.fromkeys([*hosts_of(stock, room_id, nearest), *nearest[::-1]]))[:_RECENT]
        else:
            recent = may_lead_to(room_id, on_level[level][-_REMEMBERED:])
            recent = [other for other in recent if not is_private(stock[other])] or recent
            adjoined = hosts_of(stock, room_id, on_level[level][-_REMEMBERED:])
            adjoined = [other for other in adjoined if 0 <= zones[room_id] - zones[other] <= 1]
            adjoined.sort(key=lambda other: branches[other] >= _MOST_BRANCHES)
            if contents.is_lair:
                parents = adjoined[:1] or [max(reversed(recent), key=steps.__getitem__)]
            else:
                recent = ([it for it in recent if fitness_for_stairs(stock[it])] or recent)[-_RECENT:]
                first = stream.weighted(
                    recent, (n * (1 + 2 * fitness_for_stairs(stock[it])) for n, it in enumerate(recent, 1))
                )
                parents = adjoined[:1] or list(dict.fromkeys([first, *recent[::-1]]))
                if adjoined and context.form != "dug":
                    # An outline may leave no wall to share, and a hall will do as well.
                    parents = list(dict.fromkeys([*adjoined, first, *recent[::-1]]))
        if level in on_level and is_in_hull and {"fore", "aft"} & set(contents.settings[0].tags):
            # It has its own end of the hull, and so cannot be choosy about its neighbour.
            near = [
                it
                for it in on_level[level][::-1]
                if 0 <= zones[room_id] - zones[it] <= (not contents.is_lair)
            ]
            parents = list(dict.fromkeys([*parents, *near[:_REMEMBERED]]))
        if room_id not in apart or level not in on_level:
            on_level.setdefault(level, []).append(room_id)
        steps[room_id] = steps[parents[0]] + 1 if parents else 0
        branches.update(parents[:1])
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
            also=[],
            way_out=number == 0 or (contents.ways_out > 0 and not contents.is_lair),
            zone=spaces[room_id].zone,
            is_dead_end=is_dead_end(contents),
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


def _far_ends(stock: Stock, levels: dict[str, int], zones: dict[str, int]) -> set[str]:
    """A bridge and an engine room of one zone cannot adjoin, so each may open off the zone before."""
    ends = {
        (zones[room_id], levels[room_id], tag): room_id
        for room_id, contents in stock.items()
        for tag in ("fore", "aft")
        if zones[room_id] and tag in contents.settings[0].tags
    }
    return {
        room_id
        for (zone, level, tag), room_id in ends.items()
        if (zone, level, "aft" if tag == "fore" else "fore") in ends and not stock[room_id].is_lair
    }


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
            other = stream.pick([other for other in free if wishes[other].zone == wish.zone] or free)
            first, second = sorted((room_id, other), key=placed.__getitem__)
            wishes[second].also.append(first)
            wishes[second].parents[1:] = [parent for parent in wishes[second].parents[1:] if parent != first]
            context.roller().remark(f"Scene {number + 1} returns to scene {made.index(other) + 1}")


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
