"""Moves a site's rolled locations into their own zones, and finds rooms for those that it must have."""

from collections.abc import Callable, Iterable

from delvepress.context import Context
from delvepress.premise.model import DEPTHS
from delvepress.source.entries import Place
from delvepress.stock.contents import Choice, Contents, Stock
from delvepress.stock.place_chooser import PlaceChooser
from delvepress.stock.required import wanted_locations
from delvepress.stock.space import Space

_LEFT_TO_THE_DICE = 0.15
"""The share of the rooms that only a story may take."""


def _limit(owed: Place) -> int:
    """How ill a room may suit it. A room that the story names must be somewhere."""
    return 4 if not owed.by_name else 45 if owed.id and not owed.entrance else 19


def keep_for_lair(context: Context, contents: Contents, space: Space) -> None:
    """It becomes the story's lair, unless the author has said what it is."""
    contents.is_lair, contents.bare = True, False
    lair = context.premise.lair
    if lair and not contents.is_authored and not space.entrance:
        # Any heart of the site will do, unless the story has a lair of its own.
        hearts = [place for place in context.theme.places if place.heart and place.looks and not lair.by_name]
        lair = min([lair, *hearts], key=space.misfit)
        contents.locations, contents.settings = [Choice(place=lair)], []


def arrange(
    stock: Stock, spaces: dict[str, Space], chooser: PlaceChooser, beside: Callable[[str], Iterable[str]]
) -> None:
    """`beside` gives the rooms that one adjoins, or could be drawn to."""
    context, premise = chooser.context, chooser.context.premise
    rolled_in: dict[int, str] = {}
    rolled = []
    authored = {id(kin) for element in wanted_locations(context) for kin in chooser.matches(element)[:1]}
    for room_id, contents in stock.items():
        for choice in contents.locations:
            kin = chooser.matches(choice.element)[:1] if choice.element else []
            if choice.is_usual and kin:
                rolled_in.setdefault(id(kin[0]), room_id)
                rolled.append(kin[0])
                choice.element = None
            else:
                authored |= set(map(id, kin))
    free = [
        id_
        for id_, held in stock.items()
        if not (held.locations[0].element or held.locations[0].place or held.bare)
    ]
    # What the author expects comes before what the site does.
    kept = [id_ for id_ in free if not stock[id_].locations[0].random][
        : len(context.spec.expected.get("locations", []))
    ]
    free = [id_ for id_ in free if id_ not in kept]
    homes = {id_: c.place for id_, held in stock.items() for c in held.locations if c.place}
    for choice in (choice for held in stock.values() for choice in held.locations if choice.place):
        authored.add(id(chooser.picker.use(choice.place)))
    spare = round(len(stock) * _LEFT_TO_THE_DICE)

    def cost(place: Place, room_id: str) -> float:
        space, contents = spaces[room_id], stock[room_id]
        neighbours = [homes[id_] for id_ in beside(room_id) if id_ in homes]
        astray = abs((premise.zone_number(place.zone) or 0) - (premise.zone_number(space.zone) or 0))
        return (
            3 * space.misfit(place)
            + space.traffic_misfit(place)
            + 6 * astray * bool(place.zone)
            + 20 * (space.entrance != place.entrance)
            + abs(DEPTHS[place.depth] - space.depth) * place.by_name
            + 2 * (place.is_private and bool(contents.ways_out or contents.returns))
            - 2 * any(place.rank_of(it) is not None or it.rank_of(place) is not None for it in neighbours)
            - 0.5 * (rolled_in.get(id(place)) == room_id)
        )

    for place in {id(place): place for place in (*premise.owed, *rolled)}.values():
        is_owed = any(place is owed for owed in premise.owed)
        if id(place) in authored or place is premise.lair or not free:
            continue
        room_id = min(free, key=lambda id_: cost(place, id_))
        is_spared = is_owed and not place.by_name and id(place) not in rolled_in and len(free) <= spare
        if cost(place, room_id) > (_limit(place) if is_owed else 0) or is_spared:
            if id(place) in rolled_in:
                context.roller().remark(f"{place.name} suits no free room, so it counts as Expected")
            continue
        free.remove(room_id)
        stock[room_id].locations[0].place = chooser.picker.use(place)
        homes[room_id] = place
        if rolled_in.get(id(place)) != room_id:
            context.roller().remark(f"{place.name} belongs here, and is put in {room_id}")
