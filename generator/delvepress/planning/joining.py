"""Which scenes may open off which, by what their places are for."""

from delvepress.context import Context
from delvepress.geometry.lineage import Lineage
from delvepress.premise.model import LARGE
from delvepress.stock.contents import Contents, Stock
from delvepress.stock.space import Space

_LONGEST_CHAIN = 8
_FEW = 5
"""In a region of no more rooms, the lair guards nothing that a second door would spoil."""


def may_join(context: Context, stock: Stock, spaces: dict[str, Space], one: str, other: str) -> bool:
    """No loop skips a zone, or gives the lair, a dead end or the rivals' camp a second way in."""
    ends = [stock[id_] for id_ in (one, other) if id_ in stock]
    if any(is_dead_end(end, len(stock)) or is_of_rivals(context, end) for end in ends):
        return False
    if len(ends) < 2:
        return True
    first, second = (context.premise.zone_number(spaces[id_].zone) or 0 for id_ in (one, other))
    return abs(first - second) <= 1


def may_return(context: Context, stock: Stock, spaces: dict[str, Space], one: str, other: str) -> bool:
    """A Return is the dice's doing, so a plain dead end may have one. A room of the story keeps its one door."""
    if context.premise.authors_zones:
        return may_join(context, stock, spaces, one, other)
    ends = stock[one], stock[other]
    is_shut = any(
        end.is_of_story and (is_dead_end(end, len(stock)) or is_of_rivals(context, end)) for end in ends
    )
    return not (is_shut or (len(stock) > _FEW and any(end.is_lair for end in ends)))


def goes_round_the_story(stock: Stock, lineage: Lineage, one: str, other: str) -> bool:
    """Whether a link would let anyone miss a bottleneck, a room that the story counts on, or two of the spine."""
    if not {one, other} <= stock.keys() or len(stock) > LARGE:
        return False
    near, far = sorted(map(lineage.steps_along_spine, (one, other)))
    off_the_spine = lineage.spine[near : far - 1]
    missed = [stock[id_] for id_ in (*off_the_spine, *lineage.between(one, other))]
    is_squeeze = any("narrow" in it.facts for it in (*missed, stock[one], stock[other]))
    return len(off_the_spine) > 1 or is_squeeze or any(map(_is_counted_on, missed))


def _is_counted_on(contents: Contents) -> bool:
    place = contents.place
    return bool(place and place.by_name and (place.id or "watch" in place.suits or place.is_thoroughfare))


def is_dead_end(contents: Contents, rooms: int) -> bool:
    """A large region is mostly side rooms, and would have no loops if they were all kept shut."""
    place = contents.place
    return contents.is_lair or bool(place and place.dead_end and (rooms <= LARGE or place.by_name))


def is_of_rivals(context: Context, contents: Contents) -> bool:
    """The leader of one of the story's factions is found there."""
    trouble, place = context.premise.trouble, contents.place
    if not (trouble and place and place.id) or contents.is_lair:
        return False
    return not place.names.isdisjoint(trouble.rivals_rooms)


def is_private(contents: Contents) -> bool:
    """Nobody would go through it every day to get somewhere else."""
    place = contents.place
    return "deadly" in contents.facts or bool(place and (place.is_private or place.purpose == "living"))


def fitness_for_stairs(contents: Contents) -> int:
    setting = contents.settings[0]
    is_stairwell = setting.place.stairs if setting.place else "stair" in setting.name.lower()
    is_thoroughfare = bool(setting.place and setting.place.is_thoroughfare)
    return (2 * is_stairwell + is_thoroughfare) * (not is_private(contents))


def hosts_of(stock: Stock, room_id: str, among: list[str]) -> list[str]:
    """The scenes that its place says that it opens off: the likeliest first, and then the latest."""
    place = stock[room_id].place
    ranks = {id_: place.rank_of(stock[id_].place) for id_ in reversed(among) if place and id_ != room_id}
    return sorted((id_ for id_, rank in ranks.items() if rank is not None), key=lambda id_: ranks[id_] or 0)


def chains_in(stock: Stock) -> dict[str, list[str]]:
    """For each scene, itself and then those that its place is reached through."""
    firsts = {id(contents.place): room_id for room_id, contents in reversed(stock.items())}
    hosts = {key: hosts_of(stock, room_id, list(firsts.values()))[:1] for key, room_id in firsts.items()}
    chains = {room_id: [room_id] for room_id in stock}
    for chain in chains.values():
        while (
            len(chain) <= _LONGEST_CHAIN
            and (host := hosts[id(stock[chain[-1]].place)])
            and host[0] not in chain
        ):
            chain += host
    return chains
