"""One page's worth of a flowchart: which boxes and roads it has, what they say, and where they are."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from delvepress.adventure.places import Link, Room, Square
from delvepress.maps.flow.layout import lay_out
from delvepress.maps.flow.roads import LINES, Roads
from delvepress.maps.lettering import plain, shorten, wrap
from delvepress.maps.pen import Box, box_around, middle_of
from delvepress.maps.storeys import Fastening, Storey, WayOff, fastening_of
from delvepress.maps.style import SANS, MapStyle
from delvepress.maps.words import Words

Window = tuple[int, int, int, int]
"""The first column and row, and those just past the last."""

_MOST_LINES = 3


class Flow:
    """A level with its places laid out."""

    def __init__(self, storey: Storey) -> None:
        self.storey = storey
        self.cells = lay_out(storey)
        self.holders = {cell: area_id for area_id, cell in self.cells.items()}
        self.columns, self.rows = (max(cell[axis] for cell in self.holders) + 1 for axis in (0, 1))
        self.rooms = {room.id: room for room in storey.rooms}
        self.links: dict[str, list[Link]] = defaultdict(list)
        self.ways_off: dict[str, list[WayOff]] = defaultdict(list)
        for link in storey.links:
            self.links[link.from_].append(link)
            self.links[link.to].append(link)
        for way in storey.ways_off:
            self.ways_off[way.at].append(way)


@dataclass(frozen=True)
class Metrics:
    """Millimetres, before the chart is enlarged to fill its frame."""

    note: float

    @property
    def name(self) -> float:
        return self.note * 1.2

    @property
    def box(self) -> float:
        return self.note * 9.6

    @property
    def gutter(self) -> float:
        return self.note * 3.7

    def fitting(self, width_mm: float) -> int:
        return max(1, int((width_mm - self.gutter) / (self.box + self.gutter)))


@dataclass
class Place:
    room: Room | None
    """A junction has none."""
    cell: Square
    name: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    box: Box = (0, 0, 0, 0)


@dataclass
class Road:
    link: Link
    points: list[complex]
    crosses: bool


class Chart:
    """`elsewhere` names a place that is outside the window. Lengths are in millimetres."""

    def __init__(
        self, flow: Flow, window: Window, style: MapStyle, players: bool, elsewhere: Callable[[str], str]
    ) -> None:
        self.metrics = Metrics(style.least_type_mm)
        left, top, right, bottom = window
        self.places = {
            area_id: Place(flow.rooms.get(area_id), (x - left, y - top))
            for y in range(top, bottom)
            for x in range(left, right)
            if (area_id := flow.holders.get((x, y)))
        }
        lattice = Roads([place.cell for place in self.places.values()], right - left, bottom - top)
        notes: dict[str, list[str]] = defaultdict(list)
        stubs = []
        for area_id, place in self.places.items():
            for way in flow.ways_off[area_id]:
                stub = lattice.stub(place.cell) if way.leads == "outside" and not way.secret else None
                if stub:
                    stubs.append(stub)
                else:
                    notes[area_id].append(_note(way, players, style.words))
        routes = []
        links = {id(link): link for area_id in self.places for link in flow.links[area_id]}
        for link in sorted(
            links.values(), key=lambda link: _span(flow.cells[link.from_], flow.cells[link.to])
        ):
            one, other = self.places.get(link.from_), self.places.get(link.to)
            if one and other and (turns := lattice.route(one.cell, other.cell)):
                routes.append((link, turns, lattice.crossed))
                continue
            for here, there in ((link.from_, link.to), (link.to, link.from_)):
                note = style.words("to", place=elsewhere(there))
                notes[here].append(_flagged(note, link.secret, fastening_of(link), style.words))
        self._letter(notes, style)
        self._routes, self._stubs = routes, stubs
        self._widths = [self.metrics.box] * (right - left)
        self._heights = [self._row_height(row) for row in range(bottom - top)]
        self.spread(0, 0)

    def spread(self, width: float, height: float) -> None:
        """Widen the gutters, within reason, until the chart is that large."""
        self._xs, self.width = self._lines(self._widths, width)
        self._ys, self.height = self._lines(self._heights, height)
        for place in self.places.values():
            place.box = self._box(place)
        self.roads = [Road(link, self._points(link, turns), crosses) for link, turns, crosses in self._routes]
        self.entrances = [(self._edge(port, heading), complex(*heading)) for port, heading in self._stubs]

    def _letter(self, notes: dict[str, list[str]], style: MapStyle) -> None:
        sizes = self.metrics
        width = sizes.box - sizes.note * 1.3
        for area_id, place in self.places.items():
            name = plain(place.room.name) if place.room else ""
            place.name = wrap(name, width, sizes.name, style.font, True)
            if len(place.name) > _MOST_LINES:
                rest = " ".join(place.name[_MOST_LINES - 1 :])
                place.name[_MOST_LINES - 1 :] = [shorten(rest, width, sizes.name, style.font, True)]
            said = [shorten(note, width * 1.8, sizes.note, SANS) for note in dict.fromkeys(notes[area_id])]
            paragraphs = said if len(said) <= _MOST_LINES else ["; ".join(said)]
            place.notes = [
                line for paragraph in paragraphs for line in wrap(paragraph, width, sizes.note, SANS)
            ]

    def _row_height(self, row: int) -> float:
        sizes = self.metrics
        needs = [
            len(place.name) * sizes.name * 1.08 + len(place.notes) * sizes.note * 1.12 + sizes.note * 2.1
            for place in self.places.values()
            if place.cell[1] == row
        ]
        return max([sizes.note * 4.6, *needs])

    def _lines(self, sides: list[float], wanted: float) -> tuple[list[float], float]:
        least = self.metrics.gutter
        inner = min(max((wanted - sum(sides) - 2 * least) / max(1, len(sides) - 1), least), least * 1.9)
        lines, at = [], 0.0
        for index, side in enumerate([*sides, 0]):
            for span in (inner if 0 < index < len(sides) else least, side):
                lines += [at + span * quarter / 4 for quarter in (1, 2, 3)]
                at += span
        return lines, at

    def _box(self, place: Place) -> Box:
        x, y = (part * LINES + 4 for part in place.cell)
        return box_around(
            complex(self._xs[x], self._ys[y]), self.metrics.box, 4 * (self._ys[y] - self._ys[y - 1])
        )

    def _edge(self, port: Square, heading: Square) -> complex:
        """Where a road leaving by that point of a box crosses the box's edge."""
        x, y = port
        inner = complex(self._xs[x - heading[0]], self._ys[y - heading[1]])
        return 2 * complex(self._xs[x], self._ys[y]) - inner

    def _points(self, link: Link, turns: list[Square]) -> list[complex]:
        points = [complex(self._xs[x], self._ys[y]) for x, y in turns]
        for end, near, area_id in ((0, 1, link.from_), (-1, -2, link.to)):
            (x, y), (next_x, next_y) = turns[end], turns[near]
            points[end] = self._edge((x, y), ((next_x > x) - (next_x < x), (next_y > y) - (next_y < y)))
            place = self.places[area_id]
            if place.room is None and not place.notes:
                points.insert(0 if end == 0 else len(points), middle_of(place.box))
        return points


def _span(one: Square, other: Square) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _note(way: WayOff, players: bool, words: Words) -> str:
    if way.leads != "link":
        note = words("way-in") if way.leads == "outside" else words(way.leads).lower()
    elif players:
        note = words(f"way-{way.climb or 'on'}")
    else:
        note = words(f"{way.climb}-to" if way.climb else "to", place=way.to)
    return _flagged(note, way.secret, way.fastening, words)


def _flagged(note: str, secret: bool, fastening: Fastening, words: Words) -> str:
    shut = words("barred" if fastening == "bar" else "locked")
    flags = ", ".join([words("secret")] * secret + [shut] * bool(fastening)).lower()
    return f"{note} ({flags})" if flags else note
