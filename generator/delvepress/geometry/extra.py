"""Adding doors, ways out and stairs to a finished plan without moving anything."""

import math
from collections.abc import Container

from delvepress.adventure.model import Region
from delvepress.adventure.places import Link, Opening, Square
from delvepress.dice.stream import Stream
from delvepress.geometry import grid, loops, routes
from delvepress.geometry.board import Board
from delvepress.geometry.built.mask import Mask


def board_of(region: Region) -> Board:
    board = Board(region.rooms, region.links, region.openings, region.corridors)
    outline = region.structure.outline if region.structure else []
    within = Mask(outline)
    mask = Mask(outline, [it.rect for it in region.rooms if it.rect and not within.area(it.rect)])
    fixed = {(math.floor(fixture.at[0]), math.floor(fixture.at[1])) for fixture in region.fixtures}
    for floor in board.floors.values():
        floor.awkward = {at for at in floor.owners if at in fixed or not mask.is_whole(at)}
    return board


class Extras:
    """Build one for a region and keep it. What it adds is appended to the region and returned.

    Every method gives None for a room that is not on a floor plan.
    """

    def __init__(self, region: Region) -> None:
        self._region = region
        self._board = board_of(region)

    def add_door(self, room_id: str, stream: Stream, among: Container[str] | None = None) -> Link | None:
        """One more link, to a room beside this one that is not yet linked to it, and is `among` those given."""
        board, room = self._board, self._board.rooms.get(room_id)
        if room is None:
            return None
        for reach, bends in (
            ((0, 0),) if self._region.structure else ((loops.NEXT_DOOR, 1), (loops.NEXT_DOOR + 2, 2))
        ):
            options = [
                (cost + stream.die(4), other)
                for cost, other in loops.shortcuts(board, room, reach, 2)
                if among is None or other.id in among
            ]
            for _, other in sorted(options, key=lambda option: option[0])[:6]:
                if link := loops.tidy_way(board, room, other, reach, bends):
                    board.add_link(link)
                    self._region.links.append(link)
                    return link
        return None

    def add_way_out(self, room_id: str, stream: Stream) -> Opening | None:
        """A door onto open ground, or else stairs or a ladder. None if the room has space for neither."""
        room = self._board.rooms.get(room_id)
        if room is None:
            return None
        opening = routes.way_out(self._board, room, self._region.rooms[0].level, stream)
        if len(opening.path) == 1 and opening.path[0] in self._board.floors[room.level].stairs:
            return None
        self._board.add_opening(opening)
        self._region.openings.append(opening)
        return opening

    def free_square(self, room_id: str) -> Square | None:
        """A square for stairs, which is then taken. None if every square has stairs already."""
        room = self._board.rooms.get(room_id)
        if room is None or self._board.floors[room.level].stairs.issuperset(grid.squares(grid.rect_of(room))):
            return None
        square = self._board.stair_square(room)
        self._board.add_end(room_id, [square])
        return square
