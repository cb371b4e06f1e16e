"""Changes a drawn region's places about, and for others of the site, until each is where it would be."""

from dataclasses import replace

from delvepress.adventure.depth import Depths
from delvepress.adventure.model import Region
from delvepress.context import Context
from delvepress.map_kinds import is_export
from delvepress.source.entries import Place
from delvepress.stock.contents import Contents, Stock, lair_in
from delvepress.stock.place_chooser import PlaceChooser
from delvepress.stock.required import wanted_locations
from delvepress.stock.seating.guests import Guest, guests_for
from delvepress.stock.seating.rooms import Seating
from delvepress.stock.seating.search import improve
from delvepress.stock.seating.spare_doors import shut_spare_doors
from delvepress.stock.seating.zoning import zone_by_places
from delvepress.stock.space import Space
from delvepress.system import system_for

MOST_ROOMS = 40
"""The work grows with the square of this, and a larger region has most places twice."""
_MOVES = 36_000
_OTHER_HEARTS = 2
_AS_PLANNED = -150
"""Less than the cost of a lair in the near half."""
_LAIR_TAKEN = 8
"""The cost of a lair in a room that has someone else."""


def is_seated(context: Context, region: Region) -> bool:
    return bool(context.premise.site) and len(region.rooms) <= MOST_ROOMS


def is_ours(context: Context) -> bool:
    """No real dice have had a say in the map, and the author has neither drawn it nor asked for it as it falls."""
    spec, script = context.spec, context.script
    return spec.steer is not False and not (
        len(script) or script.used or is_export(spec.map) or system_for(spec).is_drawn_by_author(spec)
    )


def keeps_zones(context: Context) -> bool:
    """New zones mean new numbers, and the author may have gone by the old."""
    return context.premise.authors_zones or bool(wanted_locations(context)) or not is_ours(context)


def seat_places(
    context: Context,
    region: Region,
    stock: Stock,
    depths: Depths,
    spaces: dict[str, Space],
    chooser: PlaceChooser,
) -> None:
    """Every room has a place already. The region's ways, zones and numbers may change, and `spaces` with them."""
    ids, premise = [room.id for room in region.rooms], context.premise
    free = [id_ for id_ in ids if _is_movable(context, stock[id_])]
    seated = [stock[id_].place for id_ in ids]
    lair = next((number for number, id_ in enumerate(ids) if stock[id_].is_lair), None)
    may_change = lair is not None and ids[lair] in free
    hearts = [it for it in premise.hearts if may_change and it is not seated[lair or 0]][:_OTHER_HEARTS]

    def seat(places: list[Place | None]) -> tuple[int, list[Guest]]:
        guests = guests_for(premise, places, lair, chooser.spare_places(), len(ids))
        problem = Seating(premise, guests, keeps_zones(context)).problem(region, depths, spaces, free)
        for number, id_ in enumerate(ids):
            is_taken = stock[id_].set_place or not all(it.gives_way for it in stock[id_].encounters)
            if lair is not None and is_taken:
                problem.alone[number][lair] += _LAIR_TAKEN
            if drawn_for := context.planned.get(id_):
                _favour(problem.alone[number], guests, drawn_for, drawn_for is premise.lair)
        sweeps = min(max(_MOVES // (len(ids) * len(guests) * (1 + len(hearts))), 6), 50)
        seats = improve(problem, list(range(len(guests))), sweeps, context.stream("seating"))
        return problem.cost(seats), [guests[it] for it in seats[: len(ids)]]

    others = ([heart if number == lair else it for number, it in enumerate(seated)] for heart in hearts)
    guests = dict(zip(ids, min(map(seat, [seated, *others]), key=lambda tried: tried[0])[1], strict=True))
    moved = {
        id_: guest
        for id_, guest in guests.items()
        if guest.place is not stock[id_].place or guest.is_lair != stock[id_].is_lair
    }
    for id_ in moved:
        chooser.give_back(stock[id_])
    for id_, guest in moved.items():
        contents, place = stock[id_], guest.place
        assert place is not None
        contents.locations[0] = replace(contents.locations[0], place=chooser.picker.use(place), added=None)
        contents.is_lair = guest.is_lair
        chooser.choose(contents, spaces[id_])
        context.roller().remark(f"{place.name} suits {id_} better, and is put there")
    if is_ours(context) and region.map_kind.floor_plan and not context.planned:
        dead_ends = [id_ for id_, guest in guests.items() if guest.is_dead_end]
        shut_spare_doors(context, region, dead_ends, lair_in(stock))
    if not keeps_zones(context):
        zone_by_places(premise, region, stock, spaces)


def _favour(costs: list[int], guests: list[Guest], place: Place, is_lair: bool) -> None:
    for number, guest in enumerate(guests):
        if guest.is_lair if is_lair else guest.place is place:
            costs[number] += _AS_PLANNED
            return


def _is_movable(context: Context, contents: Contents) -> bool:
    is_marked = contents.landmark or any(choice.lair for choice in contents.encounters)
    is_pinned = contents.is_lair and (is_marked or context.premise.authors_zones)
    return bool(contents.place) and not (contents.is_authored or contents.notes or is_pinned)
