"""Pipes, wires and hoists between rooms: a dashed line on one floor, or else a small hatch at each end."""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, product

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress import grammar
from delvepress.maps import svg
from delvepress.maps.ink import layers
from delvepress.maps.ink.art import stations
from delvepress.maps.ink.labels import Jottings, Space
from delvepress.maps.pen import Box, Drawing, around_all, box_around, grown, holds, middle_of, overlap
from delvepress.maps.plan.furnishing import furnish
from delvepress.maps.plan.jotted import jottings_in
from delvepress.maps.plan.named_things import is_called, things_in
from delvepress.maps.plan.scene import Chamber, Scene
from delvepress.maps.plan.wiring import by_the_doorways
from delvepress.maps.storeys import Conduit
from delvepress.maps.style import MapStyle
from delvepress.maps.symbols.ways import draw_symbol
from delvepress.maps.view import PER_MM, View, line_through, lines_of, outline

_LONGEST = 28
"""In squares, counting each that is in another room as three. A longer line would only clutter the plan."""
_DETOUR = 1.8
"""How much further a rope or a wire will go to keep to the doorways."""
_ENDS_TRIED = 4
_INSET = 0.36


@dataclass(frozen=True)
class Course:
    conduit: Conduit
    points: list[complex]
    """Only one, for a hatch."""

    @property
    def symbol(self) -> str:
        return "conduit" if len(self.points) > 1 else "conduit-end"


def courses(scene: Scene) -> list[Course]:
    if "courses" not in scene.worked_out:
        found: list[Course] = []
        for conduit in scene.storey.conduits if scene.is_annotated else ():
            is_joined = any(it.conduit.is_far_end_of(conduit) and len(it.points) > 1 for it in found)
            if conduit.here.id in scene.by_id and not is_joined:
                found.append(Course(conduit, _course(scene, conduit, found)))
        scene.worked_out["courses"] = found
    laid: list[Course] = scene.worked_out["courses"]
    return laid


def _course(scene: Scene, conduit: Conduit, laid: list[Course]) -> list[complex]:
    here, there = scene.by_id[conduit.here.id], scene.by_id.get(conduit.there.id)
    used = [box_around(at, 0.9, 0.9) for it in laid for at in (it.points[0], it.points[-1])]
    starts = _ends(scene, here, _towards(conduit), used, conduit)
    if there is None and (at := _through_the_floor(scene, conduit, used)) is not None:
        return [at]
    if there is None or any(it.conduit.is_far_end_of(conduit) for it in laid):
        return starts[:1]
    span = grown(around_all([here.box, there.box]), 1)
    ends = _ends(scene, there, middle_of(here.box), used, conduit)
    passed = [scene.by_id[id_].box for id_ in conduit.passes if id_ in scene.by_id]
    if passed or grammar.pattern("names-a-cord").search(conduit.name):
        is_linked = any({it.from_, it.to} == {here.room.id, there.room.id} for it in scene.storey.links)
        start, end = min(product(starts, ends), key=lambda pair: abs(pair[0] - pair[1]))
        strung = by_the_doorways(scene, start, end, grown(around_all([span, *passed]), 4))
        chambers = [scene.by_id[id_] for id_ in conduit.passes if id_ in scene.by_id]
        if passed and (
            len(strung) < 2 or not all(line_through(strung).intersects(it.outline) for it in chambers)
        ):
            return _by_way_of(scene, start, chambers, end, grown(around_all([span, *passed]), 4))
        longest = math.inf if passed or is_linked else _DETOUR * abs(end - start) + 8
        if len(strung) > 1 and line_through(strung).length < longest:
            return strung
    near = scene.chambers_in(span)
    rooms = shapely.union_all([it.outline for it in near if it is not here and it is not there])
    things = [sign.box for sign in scene.signs_in(span)]
    things += [box_around(furnish(scene, it).number_at, 1.3, 1.1) for it in near]
    things += [box for it in near for box in furnish(scene, it).taken]
    clutter = shapely.union_all(
        [
            shapely.clip_by_rect(scene.walls, *span).buffer(0.25, quad_segs=1),
            *(shapely.box(*box) for box in things),
        ]
    )
    earlier = shapely.union_all([line_through(it.points).buffer(0.4) for it in laid if len(it.points) > 1])

    def length(line: BaseGeometry) -> float:
        return float(
            line.length + 2 * line.intersection(rooms).length + 6 * line.intersection(earlier).length
        )

    def cost(points: list[complex]) -> float:
        line = line_through(points)
        return length(line) + 4 * float(line.intersection(clutter).length) + 0.5 * len(points)

    pairs = product(starts, ends)
    best = min((way for start, end in pairs for way in _ways(start, end)), key=cost)
    return best if length(line_through(best)) <= _LONGEST else starts[:1]


def _by_way_of(
    scene: Scene, start: complex, chambers: list[Chamber], end: complex, span: Box
) -> list[complex]:
    """Into each of them in turn. Where no doorway is near, it goes through the wall."""
    stops = [start]
    for chamber, onward in zip(chambers, [*(middle_of(it.box) for it in chambers[1:]), end], strict=True):
        stops += _by_the_walls(chamber.outline, (stops[-1] + onward) / 2, _clutter(scene, chamber))[:1]
    points = [start]
    for here, there in pairwise([*stops, end]):
        leg = by_the_doorways(scene, here, there, span)
        is_near = len(leg) > 1 and line_through(leg).length < _DETOUR * abs(there - here) + 8
        points += (leg if is_near else _ways(here, there)[0])[1:]
    return points


def _towards(conduit: Conduit) -> complex:
    """Where the two rooms are nearest, so that a hoist is at much the same place on both floors."""
    (x, y, width, height), (u, v, across, down) = (
        room.rect or (0, 0, 0, 0) for room in (conduit.here, conduit.there)
    )
    shared = max(x, u), max(y, v), min(x + width, u + across), min(y + height, v + down)
    return complex(*shared[:2]) if shared[0] < shared[2] and shared[1] < shared[3] else middle_of(shared)


def _ends(scene: Scene, chamber: Chamber, goal: complex, used: list[Box], conduit: Conduit) -> list[complex]:
    """At the thing that it serves, if that is drawn; or else the best few places by the walls."""
    if box := _served(scene, chamber, conduit):
        middle = middle_of(box)
        sides = [complex(x, middle.imag) for x in box[::2]] + [complex(middle.real, y) for y in box[1::2]]
        return [at for at in sides if shapely.contains_xy(chamber.outline, at.real, at.imag)] or [middle]
    taken = [*_clutter(scene, chamber), *used]
    return _by_the_walls(chamber.outline, goal, taken)[:_ENDS_TRIED] or [middle_of(chamber.box)]


def _clutter(scene: Scene, chamber: Chamber) -> list[Box]:
    furnished = furnish(scene, chamber)
    taken = [*furnished.taken, *chamber.keep_clear, *(sign.box for sign in furnished.signs)]
    taken.append(box_around(furnished.number_at, 1.1, 1))
    # A stair has a note of its own beside it.
    return taken + [box_around(note.at, 3, 2.6) for note in scene.notes if note.climb]


def _by_the_walls(floor: BaseGeometry, goal: complex, taken: list[Box]) -> list[complex]:
    edges = lines_of(floor.buffer(-_INSET, join_style="mitre"))
    spots = [at for edge in edges for at, _ in stations(edge, max(0.6, edge.length / 60))]
    return sorted(
        spots, key=lambda at: abs(at - goal) + 9 * sum(overlap(box_around(at, 0.4, 0.4), it) for it in taken)
    )


def _served(scene: Scene, chamber: Chamber, conduit: Conduit) -> Box | None:
    """What its author names; or else what heads its bullet here, has its own name, or is named in that bullet."""
    far = conduit.there if chamber.room.id == conduit.here.id else conduit.here
    texts = [it.text for it in chamber.room.details if it.kind == "work" and f"<@{far.id}>" in it.text]
    things = things_in(scene, chamber)
    things += [(it.name, box_around(it.anchors[0], 0.4, 0.4)) for it in jottings_in(scene, chamber)]
    wanted = [*conduit.joins, *(text.split("**")[1].rstrip(":.") for text in texts if text.startswith("**"))]
    wanted += [
        conduit.name,
        *(("hearth", "stove") * bool(grammar.pattern("names-a-flue").search(conduit.name))),
    ]
    wanted += [*re.findall(r"\w+", " ".join(texts)), *chamber.room.name.split()]
    return next((box for word in wanted for name, box in things if is_called(name, word)), None)


def _through_the_floor(scene: Scene, conduit: Conduit, used: list[Box]) -> complex | None:
    """One place for both ends, where the rooms lie over each other. Two things that are drawn keep their own."""
    pairs = [
        (it, it.by_id[room.id])
        for it in scene.worked_out.get("floors", ())
        for room in (conduit.here, conduit.there)
        if room.id in it.by_id
    ]
    shared = pairs[0][1].outline.intersection(pairs[1][1].outline) if len(pairs) == 2 else shapely.Polygon()
    served = [middle_of(box) for pair in pairs if (box := _served(*pair, conduit))]
    if served:
        is_shared = len(served) == 1 and shapely.contains_xy(shared, served[0].real, served[0].imag)
        return served[0] if is_shared else None
    key = f"hatch {conduit.name} {sorted((conduit.here.id, conduit.there.id))}"
    if pairs and key not in (known := pairs[0][0].worked_out):
        taken = [*used, *(box for pair in pairs for box in _clutter(*pair))]
        known[key] = next(iter(_by_the_walls(shared, _towards(conduit), taken)), None)
    found: complex | None = pairs[0][0].worked_out[key] if pairs else None
    return found


def _ways(start: complex, end: complex) -> list[list[complex]]:
    """Square to the grid, as a builder would lay it."""
    off = end - start
    if min(abs(off.real), abs(off.imag)) < 0.35:
        return [[start, start + (off.real if abs(off.real) > abs(off.imag) else off.imag * 1j)]]
    return [
        [start, start + off.real, end],
        [start, start + off.imag * 1j, end],
        *(
            [start, start + along * share, end - along * (1 - share), end]
            for along in (off.real, off.imag * 1j)
            for share in (0.3, 0.5, 0.7)
        ),
    ]


def shown_courses(scene: Scene, focus: Collection[str]) -> list[Course]:
    """An inset has only those of the rooms that it is for."""
    return [
        it
        for it in courses(scene)
        if not focus
        or it.conduit.here.id in focus
        or (it.symbol == "conduit" and it.conduit.there.id in focus)
    ]


def draw_courses(shown: list[Course], view: View, style: MapStyle, space: Space) -> str:
    nib, size = layers.Nibs.at(min(view.square_mm, 6), style).medium, max(1, (4.2 / view.square_mm) ** 0.7)
    drawing, lines = Drawing(), ""
    for course in shown:
        if len(course.points) > 1:
            line = line_through(course.points)
            lines += outline(view.on_paper(line))
            for at, _ in stations(line, 0.3):
                space.take(view.box(box_around(at, 0.3, 0.3)), 1.5)
        for at in dict.fromkeys([course.points[0], course.points[-1]]):
            draw_symbol(drawing.pen(at, size=size), "knot" if len(course.points) > 1 else "conduit-end")
            space.take(view.box(box_around(at, 0.5 * size, 0.5 * size)), 9)
    return layers.rounded(
        svg.path(lines, fill="none", stroke=style.paper, stroke_width=round(nib * 4))
        + svg.path(
            lines,
            fill="none",
            stroke=style.accent,
            stroke_width=round(nib * 1.35, 1),
            stroke_dasharray=f"{0.75 * PER_MM:.0f} {0.65 * PER_MM:.0f}",
        )
        + layers.ink(drawing, layers.OVER_WALLS, view, style)
    )


def name_courses(scene: Scene, shown: list[Course], view: View, style: MapStyle, space: Space) -> str:
    """A line that runs off an inset says where it goes, as a hatch does."""
    if not shown:
        return ""
    jottings, walls = (
        Jottings(style, space, view.square_mm, boxed=True),
        view.on_paper(shapely.clip_by_rect(scene.walls, *view.window)),
    )
    shapely.prepare(walls)
    floors = {it.room.id: shapely.box(*view.box(it.box)) for it in scene.chambers_in(view.window)}

    def dislike(box: Box, conduit: Conduit) -> float:
        """It should hide no wall, and be in no room that the conduit only passes."""
        label = shapely.box(*grown(box, 4))
        others = (it for id_, it in floors.items() if id_ not in (conduit.here.id, conduit.there.id))
        return 0.4 * bool(walls.intersects(label)) + 0.2 * any(it.intersects(label) for it in others)

    for course in shown:
        conduit, ends = course.conduit, [course.points[0], course.points[-1]]
        seen = [holds(view.window, box_around(at, 0.5, 0.5)) for at in ends]
        if all(seen) and len(course.points) > 1:
            line = line_through(course.points)
            middle = complex(*line.interpolate(0.5, normalized=True).coords[0])
            anchors = sorted((at for at, _ in stations(line, 0.7)), key=lambda at: abs(at - middle))
            words, gap = conduit.name, 0.2 * PER_MM
        elif any(seen):
            far = conduit.there if seen[0] else conduit.here
            anchors = [ends[seen.index(True)]]
            words = style.words("conduit-to", name=conduit.name, place=far.label or far.name)
            gap = 0.3 * math.sqrt(view.square_mm * max(view.square_mm, 4.2)) * PER_MM
        else:
            continue
        jottings.beside(
            words, [view.point(at) for at in anchors[:12]], gap, partial(dislike, conduit=conduit)
        )
    return jottings.svg()
