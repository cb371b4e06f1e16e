"""Lays out a crafter region: a room for each scene, sized and placed to suit its location."""

from collections.abc import Callable

from delvepress.adventure.model import Region
from delvepress.adventure.places import Link, Opening, Room
from delvepress.assembly.context import EVENING, Context
from delvepress.assembly.floors import entry_index, floors_in_use
from delvepress.assembly.geometry.embed import RoomWish, embed
from delvepress.assembly.prose.casting import Caster, Space
from delvepress.assembly.rulebook import oracle_for
from delvepress.assembly.stock.contents import Choice, Contents, Stock
from delvepress.assembly.stock.lists import Lists
from delvepress.assembly.stock.required import remove, rooms_with, wanted_locations
from delvepress.source.theme import Floor
from delvepress.source.vocabulary import SIZES, Size

_RECENT = 4
_SIZE_WEIGHTS: dict[Size, int] = {"tiny": 1, "small": 4, "medium": 12, "large": 8, "vast": 1}
_ROOMS_FOR_A_SURE_LOOP = 8


def roll_scenes(context: Context, lists: Lists) -> Stock:
    """Scenes until Complete, then one more for each required location that never came up, while there is room."""
    size = context.spec.rooms or (None if lists.is_left_to_the_dice() else EVENING)
    if size is None:
        lists.warn_of_a_lost_complete()
    stock = {context.room_id(number): scene for number, scene in enumerate(lists.roll(size), 1)}
    for element in wanted_locations(context):
        if element.place.strip().lower() == "entrance":
            remove(stock, "locations", element.name)
            first = stock[context.room_id(1)]
            first.locations = [Choice(element), *(choice for choice in first.locations if choice.is_needed)]
        elif not rooms_with(stock, "locations", element.name) and (
            not context.spec.rooms or len(stock) < context.spec.rooms.high
        ):
            stock[context.room_id(len(stock) + 1)] = Contents([Choice(element)])
            context.roller().remark(
                f"{element.name} is required and never came up: it gets a scene of its own"
            )
    return stock


def lay_out(context: Context, stock: Stock, caster: Caster) -> tuple[Region, dict[int, Floor]]:
    """The region, and the theme's floor for each level if it has floors."""
    theme = context.theme
    is_plan = (context.spec.map or theme.map) == "plan"
    storeys = _storeys(context, stock, caster, is_plan)
    top = min(storeys.values())
    for number, (room_id, contents) in enumerate(stock.items()):
        floor = theme.floors[storeys[room_id]].id if theme.floors and is_plan else None
        caster.cast(contents, Space(floor=floor, entrance=number == 0))
    wishes = _wishes(context, stock, {room_id: storey - top + 1 for room_id, storey in storeys.items()})
    region = _plan(context, wishes) if is_plan else _flowchart(context, wishes)
    made = {room_id: number for number, room_id in enumerate(stock)}
    region.rooms.sort(key=lambda room: made[room.id])
    used = sorted(set(storeys.values())) if theme.floors and is_plan else []
    floors = {storey - top + 1: theme.floors[storey] for storey in used}
    region.levels = {level: floor.name for level, floor in floors.items()}
    return region, floors


def _storeys(context: Context, stock: Stock, caster: Caster, is_plan: bool) -> dict[str, int]:
    """Each scene's floor, counting from the top. Scenes fill the entry floor, then go up, then down."""
    floors = context.theme.floors if is_plan else []
    asked = min(context.level_target(), len(stock)) if context.spec.levels else None
    if not floors:
        return {room_id: number * (asked or 1) // len(stock) for number, room_id in enumerate(stock)}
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
            [ids.index(floor) for floor in caster.floors_for(element) if floor in ids] if element else []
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


def _wishes(context: Context, stock: Stock, levels: dict[str, int]) -> list[RoomWish]:
    stream = context.stream("connections")
    chain = context.spec.connections == "chain"
    entry = next(iter(levels.values()))
    order = (
        list(stock)
        if chain
        else sorted(stock, key=lambda id_: (levels[id_] > entry, abs(levels[id_] - entry)))
    )
    wishes: dict[str, RoomWish] = {}
    on_level: dict[int, list[str]] = {}
    for number, room_id in enumerate(order):
        level, contents = levels[room_id], stock[room_id]
        if chain or not on_level:
            parents = order[max(number - 1, 0) : number]
        elif level not in on_level:
            nearest = on_level[min(on_level, key=lambda other: abs(other - level))]
            parents = sorted(nearest, key=lambda other: _fitness_for_stairs(stock[other]))[::-1][:_RECENT]
        else:
            recent = on_level[level][-_RECENT:]
            parents = list(dict.fromkeys([stream.weighted(recent, range(1, len(recent) + 1)), *recent[::-1]]))
        on_level.setdefault(level, []).append(room_id)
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
            way_out=number == 0 or contents.ways_out > 0,
            onward=sum(bool(choice.element and choice.element.region) for choice in contents.locations),
        )
    _add_returns(context, stock, wishes)
    return list(wishes.values())


def _fitness_for_stairs(contents: Contents) -> int:
    setting = contents.settings[0]
    is_thoroughfare = bool(setting.place and (setting.place.purpose == "passage" or setting.place.entrance))
    return 2 * ("stair" in setting.name.lower()) + is_thoroughfare


def _add_returns(context: Context, stock: Stock, wishes: dict[str, RoomWish]) -> None:
    """Return picks among the earlier scenes that are not linked to this one, keeping to its floor if it can."""
    stream, made = context.stream("returns"), list(stock)
    placed = {room_id: number for number, room_id in enumerate(wishes)}
    for number, room_id in enumerate(made):
        for _ in range(stock[room_id].returns):
            wish = wishes[room_id]
            free = [
                other
                for other in made[:number]
                if other not in (*wish.parents[:1], *wish.also)
                and room_id not in (*wishes[other].parents[:1], *wishes[other].also)
            ]
            if not free:
                context.roller().remark(f"Scene {number + 1} has no earlier scene to return to")
                continue
            other = stream.pick([other for other in free if wishes[other].level == wish.level] or free)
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
    if len(contents.settings) > 1:
        return sizes[-1]
    return context.stream("size", room_id).weighted(sizes, (_SIZE_WEIGHTS[size] for size in sizes))


def _ask_loop(context: Context) -> Callable[[str, str], bool]:
    stream, oracle = (
        context.stream("loops"),
        oracle_for(context.spec.model_copy(update={"odds": {}, "odds_die": 10})),
    )

    def ask(first: str, second: str) -> bool:
        roll, yes = oracle.simple("even", stream)
        context.roller().record(
            "connection", roll, "Yes" if yes else "No", note=f"do {first} and {second} connect?"
        )
        return yes

    return ask


def _plan(context: Context, wishes: list[RoomWish]) -> Region:
    branching = context.spec.connections == "branching"
    plan = embed(
        wishes,
        context.stream("geometry"),
        branching=branching,
        ask_loop=_ask_loop(context),
        building=context.theme.building,
        halls=True,
    )
    return Region(
        id=context.id, rooms=plan.rooms, links=plan.links, openings=plan.openings, corridors=plan.corridors
    )


def _flowchart(context: Context, wishes: list[RoomWish]) -> Region:
    pairs = [(other, wish.id) for wish in wishes for other in (*wish.parents[:1], *wish.also)]
    if context.spec.connections == "branching":
        ask, linked = _ask_loop(context), {frozenset(pair) for pair in pairs}
        near = [
            (wish.parents[-1], wish.id)
            for wish in wishes[3::2]
            if frozenset((wish.parents[-1], wish.id)) not in linked
        ]
        loops = [pair for pair in near if ask(*pair)]
        pairs += loops or near[-1:] * (len(wishes) >= _ROOMS_FOR_A_SURE_LOOP)
    return Region(
        id=context.id,
        map="flowchart",
        rooms=[Room(id=wish.id, level=wish.level) for wish in wishes],
        links=[Link(from_=first, to=second) for first, second in pairs],
        openings=[Opening(at=wish.id, kind="open") for wish in wishes if wish.way_out],
    )
