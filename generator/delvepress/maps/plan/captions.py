"""Room numbers, and the notes that say where stairs go."""

import cmath
import math
from collections.abc import Collection

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.maps import svg
from delvepress.maps.ink.labels import Space, Tags, lozenge, write
from delvepress.maps.lettering import shorten, width_of
from delvepress.maps.pen import Box, box_around, grown, holds, middle_of
from delvepress.maps.plan.furnishing import furnish
from delvepress.maps.plan.scene import Chamber, Scene
from delvepress.maps.style import SANS, MapStyle
from delvepress.maps.view import PER_MM, View

_AROUND = [cmath.rect(1, math.tau * step / 8) for step in (0, 4, 2, 6, 1, 3, 5, 7)]
_NUDGES = [0j, *(way * reach for reach in (0.25, 0.6, 1.1) for way in _AROUND)]
CLIMBS = {"up": -1j, "down": 1j, "": 0j}


def number_rooms(
    scene: Scene, chambers: list[Chamber], view: View, style: MapStyle, space: Space, focus: Collection[str]
) -> tuple[str, dict[str, Box], dict[str, Box]]:
    """The lettering, and by id the box of each numbered room and that of its number."""
    numbers: dict[str, Box] = {}
    least = style.least_type_mm * PER_MM
    usual = max(least * 1.08, min(view.square_mm * (0.68 if scene.to_scale else 1.05), least * 2) * PER_MM)
    discs: dict[bool, list[str]] = {False: [], True: []}
    words, rooms, wall = [], {}, view.square_mm * PER_MM * 0.08
    for chamber in sorted(chambers, key=lambda chamber: (chamber.room.id not in focus, chamber.outline.area)):
        room, seen = chamber.room, _seen_part(chamber.box, view.window)
        label = shorten(room.label, least * 6, least, SANS, True)
        stressed = room.id in focus
        goal = furnish(scene, chamber).number_at if stressed or not focus else _heart(chamber)
        if not holds(grown(view.window, -0.5), box_around(goal, 0, 0)):
            goal = middle_of(seen)
            if min(seen[2] - seen[0], seen[3] - seen[1]) < 1.2 or not shapely.contains_xy(
                chamber.outline, goal.real, goal.imag
            ):
                continue
        left, top, right, bottom = rooms[room.id] = view.box(seen)
        snug = min((right - left) * 0.74 / max(0.9, width_of(label, 1, SANS, True)), (bottom - top) * 0.7)
        size = max(least, min(usual, snug))
        height = size * (1.3 if stressed else 0.92)
        width = max(
            width_of(label, size, SANS, True) + size * (0.5 if stressed else 0.16), height if stressed else 0
        )
        start = view.point(goal)
        # It may slide only as far as the walls, unless another label leaves it no choice.
        slack = max(0.0, (right - left - width) / 2 - wall), max(0.0, (bottom - top - height) / 2 - wall)
        middle = middle_of(rooms[room.id])
        spots = (_held(start + nudge * size, middle, slack) for nudge in _NUDGES)
        at = space.place(width, height, spots)
        if at is None:
            at = space.place(width, height, (start + nudge * size * 2 for nudge in _NUDGES))
        if at is not None and label:
            numbers[room.id] = box_around(at, width, height)
            discs[stressed].append(
                lozenge(box_around(at, width - 1, height - 1), height / 2 if stressed else size * 0.42)
            )
            colour = style.paper if stressed and style.name != "plain" else style.ink
            words.append(write(label, at, size, colour, bold=stressed or not focus))
    filled = style.paper if style.name == "plain" else style.ink if style.name == "zine" else style.accent
    backing = svg.path("" if focus else "".join(discs[False]), fill=style.paper) + svg.path(
        "".join(discs[True]), fill=filled, stroke=style.ink if style.name == "plain" else None, stroke_width=5
    )
    return backing + "".join(words), rooms, numbers


def write_notes(scene: Scene, view: View, style: MapStyle, space: Space, floor: BaseGeometry) -> str:
    tags, square = Tags(style), view.square_mm * PER_MM
    on_paper = view.on_paper(floor)
    shapely.prepare(on_paper)
    for note in scene.notes:
        if not holds(view.window, box_around(note.at, 0.5, 0.5)):
            continue
        words = shorten(note.words, tags.size * 9, tags.size, SANS)
        width, height = tags.measure(words, CLIMBS[note.climb])
        start, away = view.point(note.at), note.away * view.factor / abs(view.factor)
        spots: list[complex] = []
        for gap in (0.66, 1, 1.6, 2.4, 3.4):
            reach = complex(width / 2 + gap * square, height / 2 + gap * square)
            ring = [
                start + complex(_side(way.real) * reach.real, _side(way.imag) * reach.imag) for way in _AROUND
            ]
            # Beside the stair before cornerwise, then over rock before over floor, then straight on.
            spots += sorted(
                ring,
                key=lambda at: (
                    1.5 * bool(round(at.real - start.real) and round(at.imag - start.imag))
                    + on_paper.intersects(shapely.box(*box_around(at, width, height)))
                    - 0.4 * math.cos(cmath.phase((at - start) / away))
                ),
            )
        if (at := space.place(width, height, spots)) is not None:
            tags.add(words, at, CLIMBS[note.climb])
            off = at - start
            tags.tie(start + off / max(abs(off.real), abs(off.imag)) * square * 0.34, at)
    return tags.svg()


def _held(at: complex, middle: complex, slack: tuple[float, float]) -> complex:
    off = at - middle
    return middle + complex(max(-slack[0], min(slack[0], off.real)), max(-slack[1], min(slack[1], off.imag)))


def _side(part: float) -> int:
    return round(part * 1.3)


def _heart(chamber: Chamber) -> complex:
    point = chamber.outline.centroid
    point = point if chamber.outline.contains(point) else chamber.outline.representative_point()
    return complex(point.x, point.y)


def _seen_part(box: Box, window: Box) -> Box:
    return max(box[0], window[0]), max(box[1], window[1]), min(box[2], window[2]), min(box[3], window[3])
