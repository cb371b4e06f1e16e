"""One level of a floor plan. Walls lie between the squares, so a square is several characters each way."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from delvepress.adventure.exits import squares_along
from delvepress.adventure.model import Region
from delvepress.adventure.places import Link, Opening, Room, Square
from delvepress.play.explorers.base import Way
from delvepress.play.sketch.canvas import Canvas

KEY = "@ you   + door   S secret   < > up, down   # blocked   [1] to open   (A) to search"
_WIDE, _HIGH = 4, 2
_CORNERS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
"""By the walls that meet there: north 1, east 2, south 4, west 8."""
_BEHIND = 2


class Sketch:
    def __init__(
        self, region: Region, level: int, here: Room, ways: list[Way], dead_ends: list[Way], near: list[Way]
    ) -> None:
        self._level = level
        self._levels = {room.id: room.level for room in region.rooms}
        self._levels |= {corridor.id: corridor.level for corridor in region.corridors}
        self._owners: dict[Square, object] = {}
        self._gaps: dict[frozenset[Square], str] = {}
        self._signs: dict[Square, str] = {}
        self._focus = (0, 0)
        self._add_rooms(region, None if near else here)
        for corridor in region.corridors:
            if corridor.level == level:
                self._dig(corridor.path, " ")
        for link in region.links:
            self._add_link(link)
        for opening in region.openings:
            if self._levels.get(opening.at) == level:
                self._add_opening(opening)
        self._labels = [(way, f"[{way.mark}]") for way in ways] + [
            (end, f"({end.mark})") for end in dead_ends
        ]
        if ahead := next((way.square for way in near if way.square), None):
            self._focus, marked = ahead, {way.square for way in (*ways, *dead_ends)} | set(self._signs)
            floor = [
                square for square, owner in self._owners.items() if owner == square and square not in marked
            ]
            beside = [
                square for square in floor if abs(square[0] - ahead[0]) + abs(square[1] - ahead[1]) == 1
            ]
            self._signs |= dict.fromkeys(beside[:1], "@")

    def whole(self, columns: int) -> str:
        """Narrower if it must be, and then in strips."""
        canvas = next(
            (c for c in map(self._draw, (_WIDE, 3)) if len(c.bounds()[0]) <= columns), self._draw(3)
        )
        across = canvas.bounds()[0]
        strips = [canvas.text(across[start : start + columns]) for start in range(0, len(across), columns)]
        return "\n\n… and further east:\n".join(strips)

    def around(self, columns: int, rows: int) -> str:
        canvas = self._draw(_WIDE)
        across, down = canvas.bounds()
        return canvas.text(
            _window(across, self._focus[0] * _WIDE, columns), _window(down, self._focus[1] * _HIGH, rows)
        )

    def _add_rooms(self, region: Region, here: Room | None) -> None:
        self._names: list[tuple[list[Square], str]] = []
        for room in region.rooms:
            if room.level == self._level and room.rect:
                left, top, width, height = room.rect
                squares = [(x, y) for y in range(top, top + height) for x in range(left, left + width)]
                self._owners |= dict.fromkeys(squares, room.id)
                middle = left + (width - 1) // 2, top + (height - 1) // 2
                squares.sort(key=lambda square: abs(square[0] - middle[0]) + abs(square[1] - middle[1]))
                self._names.append((squares, room.label + "@" * (room is here)))
                self._focus = middle if room is here else self._focus

    def _dig(self, path: Sequence[Square], door: str, floor: bool = True) -> None:
        squares = list(squares_along(path))
        for square in squares if floor else ():
            self._owners.setdefault(square, square)
        for pair in pairwise(squares):
            is_doorway = len(squares) == _BEHIND or any(
                isinstance(self._owners.get(end), str) for end in pair
            )
            self._gaps[frozenset(pair)] = door if is_doorway else " "

    def _add_link(self, link: Link) -> None:
        near, far = self._levels.get(link.from_), self._levels.get(link.to)
        if near == far == self._level and not link.arrival:
            self._dig(link.path, _door(link))
            return
        is_down = near is None or far is None or far >= near
        ends = (
            (near, link.path, ">" if is_down else "<"),
            (far, link.arrival or link.path, "<" if is_down else ">"),
        )
        for level, path, sign in ends:
            if level == self._level and path:
                self._dig(path, " ")
                self._signs[path[-1]] = sign

    def _add_opening(self, opening: Opening) -> None:
        door = "#" if opening.leads == "blocked" else " " if opening.kind == "stairs" else _door(opening)
        self._dig(opening.path, door, floor=len(opening.path) > _BEHIND)
        if opening.path and (opening.climb or opening.leads == "outside"):
            sign = {"up": "<", "down": ">", None: "out"}[opening.climb]
            self._signs[opening.path[-1]] = sign + "#" * (opening.leads == "blocked")

    def _draw(self, wide: int) -> Canvas:
        canvas, corners = Canvas(), defaultdict[Square, int](int)
        for (x, y), owner in self._owners.items():
            left, top = x * wide, y * _HIGH
            if not isinstance(owner, str):
                canvas[left + wide // 2, top + 1] = "·"
            for east, south in ((0, -1), (1, 0), (0, 1), (-1, 0)):
                beside = x + east, y + south
                gap = self._gaps.get(frozenset(((x, y), beside)))
                if self._owners.get(beside) == owner or gap == " ":
                    continue
                start = left + wide * (east > 0), top + _HIGH * (south > 0)
                if east:
                    canvas[start[0], top + 1] = gap or "│"
                    corners[start] |= 4
                    corners[start[0], top + _HIGH] |= 1
                else:
                    canvas.update({(left + step, start[1]): "─" for step in range(1, wide)})
                    canvas[left + wide // 2, start[1]] = gap or "─"
                    corners[start] |= 2
                    corners[left + wide, start[1]] |= 8
        canvas.update({point: _CORNERS[walls] for point, walls in corners.items()})
        for (x, y), (to_x, to_y) in map(sorted, (pair for pair in self._gaps if len(pair) == _BEHIND)):
            if x != to_x and y != to_y:
                canvas[to_x * wide, max(y, to_y) * _HIGH] = "╲" if to_y > y else "╱"
        for (x, y), text in self._lettering().items():
            canvas.write(x * wide + wide // 2, y * _HIGH + 1, text)
        return canvas

    def _lettering(self) -> dict[Square, str]:
        texts = dict(self._signs)
        texts |= {way.square: label for way, label in self._labels if way.square and way.level == self._level}
        for squares, name in self._names:
            texts[next((square for square in squares if square not in texts), squares[0])] = name
        return texts


def _door(way: Link | Opening) -> str:
    return "S" if way.secret else " " if way.kind in ("open", "arch") else "+"


def _window(whole: range, middle: int, size: int) -> range:
    start = max(min(middle - size // 2, whole.stop - size), whole.start)
    return range(start, min(start + size, whole.stop))
