"""The passages that a region's own streams and tracks follow on one level."""

from collections import deque
from collections.abc import Collection, Mapping
from itertools import pairwise

from delvepress.adventure.exits import far_end, squares_along
from delvepress.adventure.places import Link
from delvepress.adventure.runs import Run
from delvepress.maps.plan.scene import Chamber
from delvepress.maps.plan.shapes import centre_of
from delvepress.maps.storeys import Storey
from delvepress.maps.symbols.ways import IN_THE_FLOOR
from delvepress.source.vocabulary import OVER_WATER

_WET_WAYS = (*OVER_WATER, "curtain", "crawl", "gate", "stairs")


def waters_of(storey: Storey) -> list[Run]:
    return [run for run in storey.region.runs if run.kind in ("water", "dry")]


def links_along(storey: Storey, run: Run, start: str, end: str) -> list[Link]:
    """None, if there is no such way. Water keeps out of other rooms, and does not run under a door."""
    is_track, rooms = run.kind == "rails", {room.id for room in storey.rooms}
    usable = [
        link
        for link in storey.links
        if len(link.path) > 1
        and not link.secret
        and (link.kind not in (*IN_THE_FLOOR, "crawl") if is_track else link.kind in _WET_WAYS)
    ]
    found: dict[str, list[Link]] = {start: []}
    waiting = deque([start] if end not in run.under else [])
    while waiting and end not in found:
        here = waiting.popleft()
        for link in (it for it in usable if here in (it.from_, it.to)):
            if (there := far_end(link, here)) not in found:
                found[there] = [*found[here], link]
                waiting += [there] if is_track or there not in rooms else []
    return found.get(end, [])


def followed_links(storey: Storey) -> list[Link]:
    """These are dug straight."""
    return [
        link
        for run in storey.region.runs
        if run.kind != "line"
        for pair in pairwise(run.rooms)
        for link in links_along(storey, run, *pair)
    ]


def squares_between(storey: Storey, start: str, links: list[Link]) -> list[complex]:
    """By way of any corridors."""
    corridors = {it.id: it.path for it in storey.corridors}
    points: list[complex] = []
    for link in links:
        squares = [centre_of(it) for it in squares_along(link.path)][:: 1 if link.from_ == start else -1]
        if points and (hall := [centre_of(it) for it in squares_along(corridors[start])]):
            first, last = (_nearest(hall, at) for at in (points[-1], squares[0]))
            points += hall[first : last + 1] if first <= last else hall[last : first + 1][::-1]
        points += squares
        start = far_end(link, start)
    return list(dict.fromkeys(points))


def way_outside(storey: Storey, room_id: str, barred: Collection[str]) -> list[complex]:
    """From the room outward."""
    for way in storey.ways_off:
        is_plain = way.leads == "outside" and not way.secret and way.kind not in barred
        if is_plain and way.at == room_id and len(way.path) > 1:
            return [centre_of(it) for it in squares_along(way.path)]
    return []


def from_the_threshold(points: list[complex], chambers: Mapping[str, Chamber], room_id: str) -> list[complex]:
    """From the last of them that is in the room."""
    left, top, right, bottom = chambers[room_id].box
    while len(points) > 2 and left < points[1].real < right and top < points[1].imag < bottom:
        points = points[1:]
    return points


def _nearest(points: list[complex], goal: complex) -> int:
    return min(range(len(points)), key=lambda index: abs(points[index] - goal))
