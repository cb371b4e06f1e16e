"""Locks doors, and leaves their keys where a party can get at them."""

import re
from collections.abc import Callable, Collection, Iterable
from itertools import chain

from delvepress.adventure.exits import far_end
from delvepress.adventure.graph import Graph, plain_way
from delvepress.adventure.model import Region
from delvepress.adventure.places import Link, Room
from delvepress.adventure.story import Key
from delvepress.context import Context
from delvepress.dice.stream import Stream
from delvepress.locales import phrase
from delvepress.source.entries import Lock
from delvepress.source.outdoor_words import OUTDOOR_KINDS
from delvepress.source.plain import plain
from delvepress.stock.contents import Contents, Stock
from delvepress.stock.ways import places_in, ways_written
from delvepress.story.beats import is_safe, put_key
from delvepress.story.lair import unhide_route
from delvepress.story.staging import homeliness
from delvepress.story.story import faction_name

_FEWEST_ROOMS = 10
_ROOMS_FOR_EACH_LOCK = 14
_LINKS_TRIED = 8
_MOST_BEHIND = 3


def open_rooms(graph: Graph) -> list[str]:
    """The rooms behind no lock, bar or secret door, nearest first."""
    return list(graph.distances(passable=_is_open))


def _is_open(link: Link) -> bool:
    return not (link.secret or link.lock or link.barred)


def place_locks(context: Context, region: Region, stock: Stock, graph: Graph, goal: str) -> None:
    """Each guards the room that it is for, or else the goal or a side room. No key lies behind a lock."""
    if len(region.rooms) < _FEWEST_ROOMS:
        return
    stream = context.stream("locks")
    wanted = max(len(region.rooms) // _ROOMS_FOR_EACH_LOCK, 1)
    side_rooms = [id_ for id_ in stream.shuffled(open_rooms(graph)[1:]) if id_ != goal]
    side_rooms.sort(key=lambda id_: (len(graph.links[id_]) > 1, not stock[id_].objects))
    others = iter([goal, *side_rooms[: wanted + _LINKS_TRIED]])
    fitted: list[tuple[Lock, Key, Link]] = []

    def fit(lock: Lock, barriers: Iterable[list[Link]]) -> None:
        if len(fitted) < wanted and (barrier := next(filter(None, barriers), None)):
            fitted.append((lock, _new_key(region, lock.key), barrier[0]))
            _fit(lock, region.keys[-1], barrier)

    locks, lived_in = _locks(context, stream), {id_ for id_, it in stock.items() if _is_lived_in(it)}
    for lock in locks:
        guarded = _guarded_by(lock, stock, graph, lock is locks[0]) if lock.to else others
        spared = goal if lock.to else ""
        fit(lock, (_barrier(graph, id_, spared, lived_in - {id_}, _barred_to(stock, id_)) for id_ in guarded))
    if not fitted:
        # Nothing that its locks were made for could be shut off.
        spare = _suited(context, stream.pick(plain().locks))
        idle = [id_ for id_ in side_rooms if not (stock[id_].parts or stock[id_].notes or stock[id_].brief)]
        exact = (_barrier(graph, id_, goal) for id_ in idle[:_LINKS_TRIED] if len(graph.links[id_]) == 1)
        loose = (_barrier(graph, id_) for id_ in [goal, *side_rooms[:_LINKS_TRIED]])
        fit(spare, chain(exact, loose, [_any_door(region, graph)]))
    for lock, key, link in fitted:
        _leave_key(context, stock, graph, lock, key, link)


def _barred_to(stock: Stock, room_id: str) -> set[str]:
    """The rooms that it keeps out with a bar, which needs no lock as well."""
    return {other for here, way, other in ways_written(places_in(stock)) if here == room_id and way.barred}


def _is_lived_in(contents: Contents) -> bool:
    """By some who must come and go."""
    is_base = any(choice.faction for choice in contents.encounters)
    return is_base or not {"watch", "sleep", "eat"}.isdisjoint(contents.parts)


def _guarded_by(lock: Lock, stock: Stock, graph: Graph, is_first: bool) -> list[str]:
    """The rooms of its `to`. Only the one that the story means to have locked may be lived in."""
    ranks = {id_: contents.rank_in(lock.to) for id_, contents in stock.items() if id_ != graph.entrance}
    free = [id_ for id_, rank in ranks.items() if rank is not None]
    free = [id_ for id_ in free if (is_first and not ranks[id_]) or not _is_lived_in(stock[id_])]
    return sorted(free, key=lambda id_: ranks[id_] or 0)


def is_key_due(passed: int, horizon: int) -> bool:
    """With so many rooms passed, of about `horizon` in all."""
    return horizon >= _FEWEST_ROOMS and 3 * passed >= horizon


def leave_key_early(
    context: Context, region: Region, room: Room, contents: Contents, expand: Callable[[str], str]
) -> None:
    """The key to a lair that is yet to be found."""
    if not region.keys:
        lock = _for_the_lair(context)
        put_key(contents, room, _new_key(region, expand(lock.key)), lock, phrase("key-opens-lair"))


def lock_lair(context: Context, region: Region) -> None:
    """Lock the lair's known ways with the key that was left early, but never the way to that key."""
    lair = next((room for room in region.rooms if room.goal), None)
    key = next((key for key in region.keys if key.id == f"{region.id}-key-1"), None)
    holder = next((room for room in region.rooms if key and key.id in room.holds), None)
    if lair and key and holder:
        graph = Graph(region)
        spared = unhide_route(context, graph, holder.id, avoid=lair.id)
        ways = [link for link in graph.links[lair.id] if not (link.secret or link.lock or link in spared)]
        _fit(_for_the_lair(context), key, ways)


def _locks(context: Context, stream: Stream) -> list[Lock]:
    first = context.premise.lock
    locks = stream.shuffled(lock for lock in context.theme.locks or plain().locks if lock is not first)
    locks[:0] = filter(None, [first])
    return [_suited(context, lock) for lock in locks]


def _for_the_lair(context: Context) -> Lock:
    """In play no other room is sure to be found after its key."""
    locks = _locks(context, context.stream("locks"))
    return next((it for it in locks if "lair" in (it.to or ["lair"])), _suited(context, plain().locks[0]))


def _suited(context: Context, lock: Lock) -> Lock:
    """Out of doors, its door is a gate."""
    if not context.map_kind.outdoors:
        return lock
    door = re.compile(rf"\b{re.escape(phrase('door'))}\b")
    texts = {part: door.sub(phrase("gate"), getattr(lock, part)) for part in ("door", "text", "force")}
    return lock.model_copy(update=texts)


def _new_key(region: Region, name: str) -> Key:
    region.keys.append(Key(id=f"{region.id}-key-{len(region.keys) + 1}", name=name))
    return region.keys[-1]


def _fit(lock: Lock, key: Key, links: list[Link]) -> None:
    for link in links:
        link.lock, link.secret = key.id, False
        link.note = link.note if _keeps_its_kind(link) and link.note else lock.force
        if _is_doorway(link):
            link.kind, link.text = link.kind if link.kind in OUTDOOR_KINDS else "door", lock.door


def _is_doorway(link: Link) -> bool:
    return link.kind in ("door", "open", "arch", *OUTDOOR_KINDS) and not link.arrival


def _keeps_its_kind(link: Link) -> bool:
    """A way that its author wrote, and that takes a lock as it is."""
    return link.back_way and link.kind in ("double-door", "portcullis", "trapdoor")


def _can_lock(graph: Graph, link: Link) -> bool:
    return (
        (_is_doorway(link) or _keeps_its_kind(link))
        and not link.lock
        and (link.from_ in graph.rooms or link.to in graph.rooms)
    )


def _barrier(
    graph: Graph, target: str, goal: str = "", lived_in: Collection[str] = (), barred_to: Collection[str] = ()
) -> list[Link]:
    """All the doors into the target, or else one on the way that cuts it off, leaving most of the region open.

    A lock that is made for a room other than the `goal` goes on that very room, and does not bar the way to the goal.
    """
    is_exact = goal not in ("", target)
    open_before = open_rooms(graph)
    if target not in open_before:
        return []
    last_doors = [[link] for link in graph.route(target, plain_way)[::-1] if _can_lock(graph, link)]
    outside = graph.short_of(target)
    own_doors = [link for link in graph.links[target] if far_end(link, target) in outside]
    own_doors = [link for link in own_doors if not (link.barred and far_end(link, target) in barred_to)]
    own_doors.sort(key=_keeps_its_kind)
    own_doors = [link for link in own_doors if not link.secret or (is_exact and _can_lock(graph, link))]
    for links in [own_doors, *last_doors[: _LINKS_TRIED * (not is_exact)]]:
        shut = {id(link) for link in links}
        still_open = graph.distances(passable=lambda link: _is_open(link) and id(link) not in shut)  # noqa: B023
        cuts = target not in still_open and 2 * len(still_open) >= len(open_before) and len(still_open) > 2
        lost = set(open_before) - still_open.keys()
        cuts &= not is_exact or (lost.isdisjoint([goal, *lived_in]) and len(lost) <= _MOST_BEHIND)
        if cuts and len(links) <= 3 + is_exact and all(_can_lock(graph, link) for link in links):
            return links
    return []


def _any_door(region: Region, graph: Graph) -> list[Link]:
    """On a map with no bottleneck, the deepest door, which then guards a short cut."""
    depth = {area: distance for area, (distance, _) in graph.search().items()}
    doors = [link for link in region.links if link.from_ in graph.rooms or link.to in graph.rooms]
    return [
        max(
            doors,
            key=lambda link: (_is_doorway(link), not link.secret, min(depth[link.from_], depth[link.to])),
        )
    ]


def _leave_key(context: Context, stock: Stock, graph: Graph, lock: Lock, key: Key, link: Link) -> None:
    rooms = open_rooms(graph)
    guarded = next((end for end in (link.to, link.from_) if end in graph.rooms and end not in rooms), None)
    door_room = guarded or (link.to if link.to in graph.rooms else link.from_)
    away = graph.distances(door_room)
    beside = (door_room, far_end(link, door_room))
    occupants = [faction_name(band) for band in context.premise.bands]

    def merit(room_id: str) -> tuple[int, bool, bool, bool, bool, int]:
        contents = stock[room_id]
        return (
            homeliness(contents, lock.at) * (not contents.bare),
            room_id not in beside,
            not (contents.bare or contents.brief) and is_safe(contents),
            not contents.keys,
            room_id != graph.entrance,
            min(away[room_id], 4)
            # Visitors who had the key would have used it.
            + (4 if contents.held_by in occupants else -4) * bool(contents.held_by and contents.encounters)
            - len(contents.objects)
            - len(contents.notes),
        )

    room_id = max(context.stream("keys", key.id).shuffled(rooms), key=merit)
    door = lock.door if _is_doorway(link) else phrase("lock-way")
    opens = phrase("key-opens-into" if guarded else "key-opens-at", door=door, room=f"<@{door_room}>")
    put_key(stock[room_id], graph.rooms[room_id], key, lock, opens)
