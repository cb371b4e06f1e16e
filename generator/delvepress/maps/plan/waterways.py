"""Channels and streams. They run on from one wet room to the next, and elsewhere go into the rock by a culvert."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from statistics import median_low

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.exits import squares_along
from delvepress.adventure.places import Link
from delvepress.maps.pen import Drawing, around_all, box_around, grown, middle_of
from delvepress.maps.plan.fittings import Fitting
from delvepress.maps.plan.run_legs import waters_of
from delvepress.maps.plan.scene import Chamber
from delvepress.maps.plan.shapes import centre_of
from delvepress.maps.storeys import Storey
from delvepress.maps.view import line_through, lines_of, points_of
from delvepress.source.vocabulary import OVER_WATER

_RUNNING, _STANDING = ("channel", "stream"), ("water",)
_GRATING = {"body": "R-32 -13 64 26", "fine": "M-16 -13 -16 13 M0 -13 0 13 M16 -13 16 13"}
_SLOT = {"solid": "M-42 0 Q0 -40 42 0 Q0 40 -42 0 Z"}
_CHANNEL_LAYERS = ("bank", "flow", "current")
_STREAM_WIDTH = 0.52
_CULVERT = 1.1
"""How far a channel is seen to run on past its grating, where there is rock enough."""

_Door = tuple[complex, complex]
"""The square inside it, and the heading into the room."""


def carries_water(storey: Storey, chambers: Mapping[str, Chamber], link: Link) -> bool:
    """Not under a door, and not into a dry room."""
    ends = link.from_, link.to
    is_running = [bool(_running_in(storey, chambers, end)) for end in ends]
    is_flooded = [end in chambers and bool({*_STANDING} & {*chambers[end].room.marks}) for end in ends]
    is_wet = any(is_running) and all(map(any, zip(is_running, is_flooded, strict=True)))
    return is_wet and link.kind in OVER_WATER and not link.secret and len(link.path) > 1


def waterways(storey: Storey, chambers: Mapping[str, Chamber], floor: BaseGeometry) -> Iterator[Fitting]:
    marks = {name: _running_in(storey, chambers, name) for name in chambers}
    ways = [
        ([link.from_, link.to], link.path) for link in storey.links if carries_water(storey, chambers, link)
    ]
    ways += [
        ([way.at], way.path)
        for way in storey.ways_off
        if marks.get(way.at) and way.kind in OVER_WATER and not way.secret and len(way.path) > 1
    ]
    runs = [(ends, [centre_of(at) for at in squares_along(path)]) for ends, path in ways]
    doors: dict[str, list[_Door]] = defaultdict(list)
    for ends, points in runs:
        for end, (inside, outside) in zip(ends, (points[:2], points[:-3:-1]), strict=False):
            doors[end].append((inside, inside - outside))
    meets = {name: _confluence(chambers[name], doors[name]) for name in chambers if marks[name]}

    for corridor in storey.corridors:
        if _running_in(storey, chambers, corridor.id) and len(corridor.path) > 1:
            yield _drawn("channel", [centre_of(at) for at in corridor.path], floor)
    for ends, points in runs:
        for end in ends:
            if end in meets:
                points = _to_the_door(chambers[end], meets[end], points) + points
            elif end in chambers:
                points = [(points[0] + points[1]) / 2, *points[1:]]
            points = points[::-1]
        styles = [_style(chambers[end], marks[end]) for end in ends if end in meets]
        yield _drawn(next(iter(styles), "channel"), points, floor)
    for name, meet in meets.items():
        chambers[name].built_in.update(mark for mark in _RUNNING if mark in chambers[name].room.marks)
        if len(doors[name]) < 2:
            yield _into_the_rock(chambers[name], marks[name], meet, doors[name], floor)


def _style(chamber: Chamber, mark: str) -> str:
    return "dry" if "dry" in chamber.room.tags else mark


def _running_in(storey: Storey, chambers: Mapping[str, Chamber], name: str) -> str:
    """The mark of its running water, if any. Every corridor of a sewer is a drain."""
    if storey.region.form != "dug" or storey.is_open_ground:
        return ""
    own = waters_of(storey)
    if name not in chambers:
        return "channel" * (storey.region.motif == "sewer" and not own)
    if any(name in run.rooms for run in own):
        return ""
    marks = chambers[name].room.marks
    # Where there is a bridge, the furnishing lays the water under it.
    return next((mark for mark in _RUNNING if mark in marks and "bridge" not in marks), "")


def _confluence(chamber: Chamber, doors: list[_Door]) -> complex:
    """Where its waters meet: in line with as many of their doors as may be, and otherwise in the middle."""
    middle = middle_of(chamber.box)
    columns = [at.real for at, inward in doors if inward.imag] or [math.floor(middle.real) + 0.5]
    rows = [at.imag for at, inward in doors if inward.real] or [math.floor(middle.imag) + 0.5]
    return complex(median_low(columns), median_low(rows))


def _keep_clear(chamber: Chamber, course: list[complex]) -> None:
    chamber.keep_clear += [grown(line_through(pair).bounds, 0.3) for pair in pairwise(course)]
    chamber.waters += [a + (b - a) * step / 8 for a, b in pairwise(course) for step in range(9)]


def _to_the_door(chamber: Chamber, meet: complex, points: list[complex]) -> list[complex]:
    """By one bend."""
    door = points[0]
    bend = complex(meet.real, door.imag) if (points[1] - door).real else complex(door.real, meet.imag)
    _keep_clear(chamber, [meet, bend, door])
    return [point for point in dict.fromkeys((meet, bend)) if point != door]


def _into_the_rock(
    chamber: Chamber, mark: str, meet: complex, doors: list[_Door], floor: BaseGeometry
) -> Fitting:
    """Water with no way on goes straight ahead to a culvert. With no way in either, it runs the room's length."""
    left, top, right, bottom = chamber.box
    heading = doors[0][1] if doors else 1 if right - left >= bottom - top else 1j
    arms = [[meet, *_to_a_wall(chamber, meet, way, floor)] for way in (heading, -heading)[: 2 - len(doors)]]
    course = [*arms[-1][:0:-1], *arms[0]] if len(arms) > 1 else arms[0]
    style = _style(chamber, mark)
    box, drawing = _drawn(style, course, floor)
    for *_, before, wall in arms:
        outward = (wall - before) / abs(wall - before) if wall != before else heading
        beyond = line_through([wall + outward * _CULVERT * 0.7, wall + outward * (_CULVERT + 0.4)])
        if style == "channel" and not floor.dwithin(beyond, _STREAM_WIDTH):
            for layer in _CHANNEL_LAYERS:
                drawing.line(layer, [wall, wall + outward * _CULVERT])
            box = around_all([box, box_around(wall + outward * _CULVERT, 1, 1)])
        drawing.pen(wall - outward * 0.12, outward).draw(**(_SLOT if chamber.cave else _GRATING))
    _keep_clear(chamber, course)
    return box, drawing


def _to_a_wall(chamber: Chamber, start: complex, heading: complex, floor: BaseGeometry) -> list[complex]:
    """It turns aside as late as it can, rather than run into a doorway."""

    def is_doorway(wall: complex, way: complex) -> bool:
        return floor.intersects(shapely.box(*box_around(wall + way * 0.5, 0.4, 0.4)))

    ahead = wall_ahead(chamber, start, heading)
    bends = [start + heading * steps for steps in range(int(abs(ahead - start) - 0.8), -1, -1)]
    options = [([ahead], heading)] + [
        ([bend, wall_ahead(chamber, bend, heading * side)], heading * side)
        for bend in bends
        for side in (1j, -1j)
    ]
    return next((course for course, way in options if not is_doorway(course[-1], way)), [ahead])


def wall_ahead(chamber: Chamber, start: complex, heading: complex) -> complex:
    left, top, right, bottom = chamber.box
    ray = line_through([start, start + heading * (right - left + bottom - top)])
    inside = [at for part in lines_of(ray.intersection(chamber.outline)) for at in points_of(part)]
    return max(inside, key=lambda at: abs(at - start), default=start + heading / 2)


def _drawn(style: str, course: list[complex], floor: BaseGeometry) -> Fitting:
    drawing = Drawing()
    course = [at for at, last in zip(course, [None, *course], strict=False) if at != last]
    if len(course) < 2:
        return box_around(course[0], 1, 1), drawing
    if style == "dry":
        for side in (-1, 1):
            for bank in lines_of(
                line_through(course).offset_curve(side * _STREAM_WIDTH / 2).intersection(floor)
            ):
                drawing.line("trim", points_of(bank))
    elif style == "channel":
        for layer in _CHANNEL_LAYERS:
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
