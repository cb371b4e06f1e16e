"""Spreads the clues so that no way in reaches the goal past all of them."""

from collections.abc import Collection, Mapping

from delvepress.adventure.graph import Graph
from delvepress.adventure.model import Region
from delvepress.context import Context
from delvepress.grammar import match_key
from delvepress.source.situation import Clue
from delvepress.source.vocabulary import names_a_room
from delvepress.stock.contents import Contents, Stock
from delvepress.story import beats
from delvepress.story.staging import bustle, homeliness
from delvepress.text.rewording import draws_in

_GATES_TRIED = 5


def place_clues(
    clues: list[Clue],
    stock: Stock,
    graph: Graph,
    open_rooms: list[str],
    lairs: tuple[str, str],
    ways_in: list[str],
    anchors: Mapping[str, str],
) -> list[tuple[Clue, str]]:
    """Each where it belongs. The rest go from the entrance inward, in the least busy of the open rooms."""
    rooms = [room_id for room_id in open_rooms if room_id not in lairs]
    rooms += [id_ for id_ in stock if id_ not in lairs and id_ not in rooms][
        : max(len(clues) - len(rooms), 0)
    ]
    if not (rooms and clues):
        return []
    pointed_at = [{anchors[name] for name in draws_in(clue) if name in anchors} for clue in clues]
    spoken_of = set().union(*pointed_at)
    for clue, shunned in zip(clues, pointed_at, strict=True):
        shunned |= _foreign_ground(clue, stock)
    fixed = _at_home(clues, stock, lairs, pointed_at)
    if len(fixed) == len(clues) and _reaches(graph, graph.entrance, lairs[1], fixed.values()):
        del fixed[0]
    homes = list(fixed.values())
    if _reaches(graph, graph.entrance, lairs[1], homes):
        homes.append(_gate(stock, graph, lairs[1], rooms))
    for way in ways_in:
        if (
            way in rooms
            and len(homes) < len(clues) - 1
            and not stock[way].brief
            and _reaches(graph, way, lairs[1], homes)
        ):
            homes.append(way)
    for turn in range(len(homes), len(clues)):
        due = (turn + 0.5) / len(clues)
        costs = {
            id_: _cost(stock[id_])
            + 8 * abs(n / len(rooms) - due)
            + 12 * homes.count(id_)
            + 10 * (id_ in spoken_of)
            for n, id_ in enumerate(rooms)
        }
        homes.append(min(costs, key=costs.__getitem__))
    loose = [number for number in range(len(clues)) if number not in fixed]
    homes = sorted(homes[len(fixed) :], key=rooms.index)
    _move_from_what_they_point_at(homes, [pointed_at[number] for number in loose])
    fixed |= dict(zip(loose, homes, strict=True))
    placed = [(clue, fixed[number]) for number, clue in enumerate(clues)]
    for number, (clue, room_id) in enumerate(placed):
        beats.put_clue(stock[room_id], clue, lairs[1] if number % 2 and lairs[0] != lairs[1] else "")
    return placed


def _at_home(
    clues: list[Clue], stock: Stock, lairs: tuple[str, str], shunned: list[set[str]]
) -> dict[int, str]:
    """The rooms of those whose `at` names one that is here, by their turn."""
    homes: dict[int, str] = {}
    for number, clue in enumerate(clues):
        # Only the very room that it names first is right whoever is there.
        named = [home for home in clue.at[:1] if names_a_room(home)]
        merits = {
            id_: liking - 2 * bustle(contents) - 6 * contents.brief - 16 * (id_ in homes.values())
            for id_, contents in stock.items()
            if (liking := homeliness(contents, clue.at))
            and not (id_ in lairs or contents.bare)
            and (id_ not in shunned[number] or contents.rank_in(named) == 0)
        }
        if merits:
            homes[number] = max(merits, key=merits.__getitem__)
    return homes


def _foreign_ground(clue: Clue, stock: Stock) -> set[str]:
    """What one faction has dropped does not lie in another's room."""
    said = set(match_key(f"{clue.glance} {clue.text}").split())
    groups = {contents.held_by for contents in stock.values() if contents.held_by}
    owners = {group for group in groups if said.intersection(match_key(group).split()[-1:])}
    return {id_ for id_, contents in stock.items() if owners and contents.held_by not in ("", *owners)}


def _move_from_what_they_point_at(homes: list[str], pointed_at: list[set[str]]) -> None:
    """Such a clue changes places with the nearest in order that can."""
    for one, named in enumerate(pointed_at):
        if homes[one] in named:
            able = [
                n for n, home in enumerate(homes) if home not in named and homes[one] not in pointed_at[n]
            ]
            other = min(able, key=lambda n: abs(n - one), default=one)
            homes[one], homes[other] = homes[other], homes[one]


def close_short_cuts(
    context: Context,
    region: Region,
    graph: Graph,
    goal: str,
    clue_rooms: Collection[str],
    shut: Collection[str],
) -> None:
    """Block any second way in that would lead past a lock, every clue or an author's zone, or into a `shut` room."""
    unlocked = graph.search(passable=lambda link: not link.lock)
    first_zone = graph.rooms[graph.entrance].zone
    for opening in list(region.openings):
        if opening.is_way_in and opening.at != graph.entrance and not _leads_only_to(graph, opening.at):
            room = graph.rooms.get(opening.at)
            skips_zone = context.premise.authors_zones and (room is None or room.zone != first_zone)
            skips_clues = bool(clue_rooms) and _reaches(graph, opening.at, goal, clue_rooms)
            is_written = any(opening is it for it in context.written_ways)
            if is_written:
                opening.barred = skips_zone or skips_clues
            elif skips_zone or skips_clues or opening.at not in unlocked or opening.at in shut:
                opening.leads, opening.secret = "blocked", False
                if region.structure and region.form != "hull" and not opening.text:
                    # In a building it would be a caved-in passage to the lawn, so the wall is left whole.
                    region.openings.remove(opening)
                context.roller().remark(
                    f"A way in at {opening.at} would go round the story, so it is blocked"
                )
    if context.form == "hull":
        # Blocked stairs out of a hull would have nothing at their other end.
        region.openings = [way for way in region.openings if not (way.leads == "blocked" and way.climb)]


def _leads_only_to(graph: Graph, start: str) -> bool:
    """Whether the first room is the only one that a way in by this passage can come to."""
    return start not in graph.rooms and not any(
        id_ != graph.entrance and id_ in graph.rooms for id_ in _spread(graph, start, {graph.entrance})
    )


def _cost(contents: Contents) -> int:
    return (
        2 * bustle(contents)
        + 2 * bool(contents.held_by)
        + 20 * (contents.brief + contents.bare + (not beats.is_safe(contents)))
        - 9 * contents.wants_clue
    )


def _gate(stock: Stock, graph: Graph, goal: str, rooms: list[str]) -> str:
    """A room that every way from the entrance to the goal goes through. The entrance itself is one."""
    on_route = [area for area in graph.open_way(goal) if area in rooms]
    tried = sorted(on_route, key=lambda id_: _cost(stock[id_]))[:_GATES_TRIED]
    return next((id_ for id_ in tried if not _reaches(graph, graph.entrance, goal, [id_])), rooms[0])


def _reaches(graph: Graph, start: str, goal: str, barred: Collection[str]) -> bool:
    return goal in _spread(graph, start, barred)


def _spread(graph: Graph, start: str, barred: Collection[str]) -> Collection[str]:
    if start in barred:
        return ()
    return graph.explore(
        [start], lambda link: link.from_ not in barred and link.to not in barred, locks=False
    )
