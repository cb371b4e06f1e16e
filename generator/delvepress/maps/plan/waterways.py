"""Channels and streams. They run on from one wet room to the next, and elsewhere go into the rock by a culvert."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.exits import squares_along
from delvepress.adventure.places import Link
from delvepress.maps.pen import Drawing, around_all, box_around, grown, middle_of, overlap
from delvepress.maps.plan.fittings import Fitting
from delvepress.maps.plan.scene import Chamber
from delvepress.maps.plan.shapes import centre_of
from delvepress.maps.storeys import Storey
from delvepress.maps.view import line_through, lines_of, points_of

_RUNNING, _STANDING = ("channel", "stream"), ("water",)
_OVER_WATER = ("open", "arch", "portcullis")
_GRATING = {"body": "R-32 -13 64 26", "fine": "M-16 -13 -16 13 M0 -13 0 13 M16 -13 16 13"}
_SLOT = {"solid": "M-42 0 Q0 -40 42 0 Q0 40 -42 0 Z"}
_STREAM_WIDTH = 0.52


def carries_water(storey: Storey, chambers: Mapping[str, Chamber], link: Link) -> bool:
    """Not under a door, and not into a dry room."""
    ends = link.from_, link.to
    is_running = [bool(_running_in(storey, chambers, end)) for end in ends]
    is_flooded = [end in chambers and bool({*_STANDING} & {*chambers[end].room.marks}) for end in ends]
    is_wet = any(is_running) and all(map(any, zip(is_running, is_flooded, strict=True)))
    return is_wet and link.kind in _OVER_WATER and not link.secret and len(link.path) > 1


def waterways(storey: Storey, chambers: Mapping[str, Chamber], floor: BaseGeometry) -> Iterator[Fitting]:
    marks = {name: _running_in(storey, chambers, name) for name in chambers}
    inflows: dict[str, list[complex]] = defaultdict(list)
    """The headings on which water comes to the middle of each room."""

    def from_the_middle(name: str, points: list[complex]) -> list[complex]:
        if name not in chambers:
            return points
        if not marks[name]:
            return [(points[0] + points[1]) / 2, *points[1:]]
        points = _to_the_door(chambers[name], points) + points
        inflows[name].append((points[0] - points[1]) / abs(points[0] - points[1]))
        return points

    for corridor in storey.corridors:
        if _running_in(storey, chambers, corridor.id) and len(corridor.path) > 1:
            yield _drawn("channel", [centre_of(at) for at in corridor.path], floor)
    for link in storey.links:
        if carries_water(storey, chambers, link):
            points = from_the_middle(link.from_, [centre_of(at) for at in squares_along(link.path)])
            mark = marks.get(link.from_) or marks.get(link.to) or "channel"
            yield _drawn(
                _style(chambers.get(link.from_), mark), from_the_middle(link.to, points[::-1]), floor
            )
    for way in storey.ways_off:
        if marks.get(way.at) and way.kind in _OVER_WATER and not way.secret and len(way.path) > 1:
            points = [centre_of(at) for at in squares_along(way.path)]
            yield _drawn(_style(chambers[way.at], marks[way.at]), from_the_middle(way.at, points), floor)
    for name, mark in marks.items():
        chamber = chambers[name]
        chamber.built_in.update(filter(None, [mark]))
        if mark and len(inflows[name]) < 2:
            course = _culverts(chamber, inflows[name], floor)
            box, drawing = _drawn(_style(chamber, mark), course, floor)
            for wall, other in (course[::-1], course)[: 2 - len(inflows[name])]:
                outward = (wall - other) / (abs(wall - other) or 1) or 1
                drawing.pen(wall - outward * 0.12, outward).draw(**(_SLOT if chamber.cave else _GRATING))
            _keep_clear(chamber, course)
            yield box, drawing


def _style(chamber: Chamber | None, mark: str) -> str:
    return "dry" if chamber and "dry" in chamber.room.tags else mark


def _running_in(storey: Storey, chambers: Mapping[str, Chamber], name: str) -> str:
    """The mark of its running water, if any. Every corridor of a sewer is a drain."""
    if storey.region.form != "dug" or storey.is_open_ground:
        return ""
    if name not in chambers:
        return "channel" * (storey.region.motif == "sewer")
    marks = chambers[name].room.marks
    # Where there is a bridge, the furnishing lays the water under it.
    return next((mark for mark in _RUNNING if mark in marks and "bridge" not in marks), "")


def _middle(chamber: Chamber) -> complex:
    middle = middle_of(chamber.box)
    return complex(math.floor(middle.real) + 0.5, math.floor(middle.imag) + 0.5)


def _keep_clear(chamber: Chamber, course: list[complex]) -> None:
    chamber.keep_clear += [grown(line_through(pair).bounds, 0.3) for pair in pairwise(course)]


def _to_the_door(chamber: Chamber, points: list[complex]) -> list[complex]:
    """From the middle square of a room, by one bend."""
    door, middle = points[0], _middle(chamber)
    bend = complex(middle.real, door.imag) if (points[1] - door).real else complex(door.real, middle.imag)
    _keep_clear(chamber, [middle, bend, door])
    return [point for point in dict.fromkeys((middle, bend)) if point != door]


def _culverts(chamber: Chamber, inflows: list[complex], floor: BaseGeometry) -> list[complex]:
    """The rest of its course, where water has no way in or no way on. It goes the long way, and not into a doorway."""
    middle = _middle(chamber)

    def blocks_a_door(start: complex, heading: complex) -> bool:
        wall = _wall_ahead(chamber, start, heading)
        beyond = shapely.box(*box_around(wall + heading * 0.45, 0.3, 0.3))
        mouth = box_around(wall, 0.3, 0.3)
        return floor.intersects(beyond) or any(overlap(mouth, box) for box in chamber.keep_clear)

    if inflows:
        onward = inflows[0], inflows[0] * 1j, inflows[0] * -1j
        return [middle, _wall_ahead(chamber, middle, min(onward, key=lambda it: blocks_a_door(middle, it)))]
    left, top, right, bottom = chamber.box
    along = 1 if right - left >= bottom - top else 1j
    lines = [
        (middle + way * 1j * aside, way) for way in (along, along * 1j) for aside in (0, 0.8, -0.8, 1.6, -1.6)
    ]
    lines = [it for it in lines if shapely.contains_xy(chamber.outline, it[0].real, it[0].imag)] or lines[:1]
    start, way = min(lines, key=lambda it: blocks_a_door(*it) + blocks_a_door(it[0], -it[1]))
    return [_wall_ahead(chamber, start, -way), _wall_ahead(chamber, start, way)]


def _wall_ahead(chamber: Chamber, start: complex, heading: complex) -> complex:
    left, top, right, bottom = chamber.box
    ray = line_through([start, start + heading * (right - left + bottom - top)])
    inside = [at for part in lines_of(ray.intersection(chamber.outline)) for at in points_of(part)]
    return max(inside, key=lambda at: abs(at - start), default=start + heading / 2)


def _drawn(style: str, course: list[complex], floor: BaseGeometry) -> Fitting:
    drawing = Drawing()
    if style == "dry":
        for side in (-1, 1):
            for bank in lines_of(
                line_through(course).offset_curve(side * _STREAM_WIDTH / 2).intersection(floor)
            ):
                drawing.line("trim", points_of(bank))
    elif style == "channel":
        for layer in ("bank", "flow", "current"):
            drawing.line(layer, course)
    else:
        course = _meandering(course)
        for shore in lines_of(
            line_through(course).buffer(_STREAM_WIDTH / 2, quad_segs=2).intersection(floor)
        ):
            drawing.line("water", points_of(shore)[:-1], close=True)
        for start in range(1, len(course) - 2, 3):
            drawing.line("ripple", course[start : start + 2])
    return around_all(box_around(point, 1, 1) for point in course), drawing


def _meandering(course: list[complex]) -> list[complex]:
    """The same ends, and a gentle sway between them that depends only on where it is."""
    points = points_of(line_through(course).segmentize(0.34))
    swayed = [at + 0.13 * complex(math.sin(at.imag * 2.1), math.sin(at.real * 2.1)) for at in points]
    eased = [(a + 2 * b + c) / 4 for a, b, c in zip(swayed, swayed[1:], swayed[2:], strict=False)]
    return [points[0], *eased, points[-1]]
