"""What becomes of exits that get no room of their own, and the loops that come of them.

A room never shows more exits than it was dealt: a way into one that has none to spare is secret.
"""

from collections.abc import Callable

from delvepress.adventure.places import Link, Room
from delvepress.dice.roller import Roller
from delvepress.geometry import loops, routes
from delvepress.systems.cards.state import Excavation, OpenExit

LOOPS_FROM = 10
"""There is a loop for every so many rooms, where the plan has space for them."""
Allows = Callable[[str, str], bool]
"""Whether two rooms may be joined."""


def pair_up(
    dig: Excavation, way: OpenExit, reach: int, least_steps: int = 2, allows: Allows | None = None
) -> Link | None:
    """Join an exit to an open exit of a near room."""
    room = dig.room_of(way)
    if way.drop or len(way.path) == 1:
        return None
    for _, other in loops.shortcuts(dig.board, room, reach, least_steps):
        if allows and not allows(room.id, other.id):
            continue
        ends = [end for end in dig.open_in[other.id] if not end.drop and len(end.path) != 1]
        for end in ends if way.path or any(end.path for end in ends) else ends[:1]:
            if link := loops.tidy_way(dig.board, room, other, reach, 2, way.door, end.door):
                dig.spend(end)
                return _made(dig, way, link, secret=end.hidden)
    return None


def break_in(
    dig: Excavation,
    way: OpenExit,
    roller: Roller,
    reach: int,
    least_steps: int = 2,
    allows: Allows | None = None,
) -> Link | None:
    """Join an exit to a near room on its level by a door that is hidden there."""
    room = dig.room_of(way)
    if way.drop or len(way.path) == 1:
        return None
    for _, other in loops.shortcuts(dig.board, room, reach, least_steps):
        if allows and not allows(room.id, other.id):
            continue
        if other.level == room.level and (link := loops.tidy_way(dig.board, room, other, reach, 1, way.door)):
            roller.remark(f"A spare exit of {dig.number(room)} joins {dig.number(other)} by a hidden door.")
            return _made(dig, way, link, secret=True)
    return None


def land(dig: Excavation, way: OpenExit, roller: Roller, reach: int = 0) -> Link | None:
    """Bring stairs out in a room that already stands on the level that they lead to."""
    board, room = dig.board, dig.room_of(way)
    others = [
        other
        for other in board.near(room, reach, room.level + way.drop)
        if other.id not in board.linked[room.id]
    ]
    for other in sorted(others, key=lambda other: not _unplaced(dig, other)):
        if not way.path:
            link = routes.staircase(board, room, other) or routes.stair_passage(board, room, other, reach)
        elif board.floors[other.level].owners.get(way.path[0]) == other.id:
            taken = way.path[0] in board.floors[other.level].stairs
            link = None if taken else routes.link(room, other, way.path, "stairs")
        else:
            continue
        if link:
            return _landed(dig, way, link, other, roller)
    return None


def close(dig: Excavation, way: OpenExit, roller: Roller) -> None:
    """Join an exit to whatever it can reach, or else block it."""
    if way.drop and (land(dig, way, roller, reach=8) or _shaft(dig, way, roller)):
        return
    if not way.path:
        way.drop = 0
    if not (pair_up(dig, way, 10) or break_in(dig, way, roller, 6)):
        block(dig, way, roller)


def block(dig: Excavation, way: OpenExit, roller: Roller) -> None:
    dig.pin(way)
    dig.spend(way)
    dig.add_opening(dig.as_opening(way, blocked=True))
    roller.remark(f"A spare exit of {dig.number(dig.room_of(way))} is blocked.")


def close_all(dig: Excavation, roller: Roller) -> None:
    state = dig.state
    for reach in (3, 10):
        for way in list(state.exits.values()):
            if way.id in state.exits:
                pair_up(dig, way, reach)
    for way in list(state.exits.values()):
        if way.id in state.exits:
            close(dig, way, roller)
    add_loops(dig, roller)
    state.done = True


def add_hidden_loop(dig: Excavation, link: Link, roller: Roller) -> None:
    link.secret = True
    dig.add_link(link)
    one, other = (dig.number(dig.board.rooms[end]) for end in (link.from_, link.to))
    roller.remark(f"Loops are few, so a hidden way joins {one} to {other}.")


def add_loops(dig: Excavation, roller: Roller) -> None:
    board, state = dig.board, dig.state

    def loop_count() -> int:
        return len(state.links) - len(state.rooms) + 1

    wanted = len(state.rooms) // LOOPS_FROM
    for one, other in loops.near_pairs(board, 3, 4, roller.stream) if loop_count() < wanted else ():
        if other.id not in board.steps_from(one.id, 3) and (link := loops.tidy_way(board, one, other, 3, 0)):
            add_hidden_loop(dig, link, roller)
            if loop_count() >= wanted:
                break
    if wanted and not loop_count() and (link := loops.forced_loop(board, roller.stream)):
        add_hidden_loop(dig, link, roller)


def _shaft(dig: Excavation, way: OpenExit, roller: Roller) -> Link | None:
    board, room = dig.board, dig.room_of(way)
    for other in board.near(room, 16, room.level + way.drop):
        if other.id not in board.linked[room.id]:
            link = routes.crawlway(board, room, other)
            link.path = way.path or link.path
            return _landed(dig, way, link, other, roller)
    return None


def _unplaced(dig: Excavation, room: Room) -> list[OpenExit]:
    return [way for way in dig.open_in[room.id] if not way.path and not way.drop and not way.hidden]


def _landed(dig: Excavation, way: OpenExit, link: Link, other: Room, roller: Roller) -> Link:
    if spare := _unplaced(dig, other):
        dig.spend(spare[0])
    else:
        roller.remark(f"The stairs of {dig.number(dig.room_of(way))} come out hidden in {dig.number(other)}.")
    return _made(dig, way, link, secret=not spare)


def _made(dig: Excavation, way: OpenExit, link: Link, secret: bool) -> Link:
    link.secret = secret or way.hidden
    dig.spend(way)
    dig.add_link(link)
    return link
