"""Draws a region's own water as one course, with its arrows, its culverts and whatever stands in it."""

import math
from collections.abc import Iterator
from itertools import pairwise

import shapely
from shapely import LineString
from shapely.ops import substring

from delvepress.adventure.runs import Run, RunPart
from delvepress.maps.ink.art import stations
from delvepress.maps.pen import Box, Drawing, box_around, grown, overlap
from delvepress.maps.plan.run_legs import waters_of
from delvepress.maps.plan.scene import Chamber, RunLabel, Scene
from delvepress.maps.plan.water_routes import Reach, WaterRoutes
from delvepress.maps.symbols.ways import SYMBOLS
from delvepress.maps.view import line_through, lines_of, points_of

_ARROW = "M0 24 0 -22 M-11 -6 0 -22 11 -6"
_MOUTHS = {True: "M-36 -2 Q0 -44 36 -2 Q0 16 -36 -2 Z", False: "M-34 6 -34 -8 Q0 -36 34 -8 L34 6 Z"}
"""Where it goes into the wall, by whether that is a cave's."""
_RUNNING = {"stream", "channel"}
_DASH = 0.2
_ARROWS_APART = 3


def lay_water(scene: Scene) -> None:
    """Pools are placed first, and the other furniture then makes way for the water that runs to them."""
    runs = waters_of(scene.storey)
    wet = [it for it in scene.chambers if any(it.room.id in run.rooms for run in runs)]
    if not wet:
        return
    for chamber in wet:
        chamber.built_in |= _RUNNING
    _Water(WaterRoutes(scene)).reserve()
    scene.furnished.clear()
    _Water(WaterRoutes(scene)).draw()


class _Water:
    def __init__(self, routes: WaterRoutes) -> None:
        self.scene, self.basins = routes.scene, routes.basins
        region = self.scene.storey.region
        self.half = 0.33 if region.motif == "sewer" and self.scene.to_scale else 0.25
        self.seen, self.hidden = Drawing(), Drawing()
        self.lines = [(it, line) for it in routes.reaches if (line := _line_of(it)).length > 0.05]
        self.open = [(it, part) for it, line in self.lines for part in _open_parts(it, line)]
        self.clear: list[Box] = [box for boxes in self.basins.values() for box in boxes]
        """Where no arrow should go."""

    def reserve(self) -> None:
        for reach, part in self.open:
            for chamber in reach.rooms:
                pools = self.basins[chamber.room.id]
                for at, _ in stations(part.intersection(shapely.box(*chamber.box)), 0.3):
                    box = box_around(at, 2 * self.half + 0.1, 2 * self.half + 0.1)
                    if not any(overlap(box, grown(pool, 0.05)) for pool in pools):
                        chamber.keep_clear.append(box)
                        chamber.waters.append(at)
        for run in waters_of(self.scene.storey):
            for it in run.parts:
                if spot := self._spot_for(run, it):
                    box = box_around(spot[0], 1.2, 1.2)
                    if not any(overlap(box, pool) for pool in self.basins[it.room]):
                        self.scene.by_id[it.room].keep_clear.append(box)

    def draw(self) -> None:
        scene = self.scene
        for is_dry in (True, False):
            parts = [part for it, part in self.open if (it.run.kind == "dry") == is_dry]
            bed = shapely.union_all(
                [part.buffer(self.half, quad_segs=2, join_style="mitre") for part in parts]
            )
            for shore in lines_of(bed.intersection(scene.dug).simplify(0.01)):
                for layer in ("dry-bed",) if is_dry else ("shore", "spate"):
                    self.seen.line(layer, points_of(shore)[:-1], close=True)
        for run in waters_of(scene.storey):
            self._furnish(run)
        for reach, line in self.lines:
            self._culvert(reach, line)
        for _, part in self.open:
            self._arrows(self.seen, part)
        # The rooms are furnished by now, so these are only for the legend.
        for room_id in self.basins:
            scene.by_id[room_id].built_in -= _RUNNING
        for reach, _ in self.open:
            for chamber in reach.rooms:
                chamber.built_in.add("gutter" if reach.run.kind == "dry" else _mark_for(chamber))
        bounds = grown(scene.bounds, 2)
        scene.fittings.append((bounds, self.seen))
        scene.buried.add(self.hidden)

    def _furnish(self, run: Run) -> None:
        for it in run.parts:
            if spot := self._spot_for(run, it):
                self.seen.pen(*spot, size=self.half / 0.27).draw(**SYMBOLS[it.kind])
                self.clear.append(box_around(spot[0], 0.7, 0.7))
                words = it.name or self.scene.storey.words(it.kind).lower()
                self.scene.run_labels.append(RunLabel(words, [spot[0]], 0.5))
        parts = sorted((part for it, part in self.open if it.run is run), key=lambda part: -part.length)
        if run.name and parts:
            anchors = [at for part in parts[:2] for at, _ in stations(part, part.length / 7)[1:-1]]
            self.scene.run_labels.append(RunLabel(run.name, anchors, self.half))

    def _spot_for(self, run: Run, it: RunPart) -> tuple[complex, complex] | None:
        """A fall is where the water comes in, and a sluice or a grate on its way out."""
        chamber = self.scene.by_id.get(it.room)
        if chamber is None:
            return None
        floor, pools = chamber.outline.buffer(-0.3), self.basins.get(it.room, [])
        reaches = [(reach, part) for reach, part in self.open if reach.run is run and chamber in reach.rooms]
        reaches.sort(key=lambda pair: not _flows_into(pair[0], chamber))
        spots = [
            (at, along)
            for _, part in reaches
            for at, along in stations(part, 0.25)
            if shapely.contains_xy(floor, at.real, at.imag)
        ]
        dry = [it for it in spots if not any(overlap(box_around(it[0], 0.2, 0.2), box) for box in pools)]
        spots = dry or spots
        share = {"fall": 0.15, "grate": 0.62, "sluice": 0.75}.get(it.kind, 0.5)
        return spots[int(len(spots) * share)] if spots else None

    def _culvert(self, reach: Reach, line: LineString) -> None:
        for part in _covered_parts(reach, line):
            for side in (-1, 1):
                for bank in lines_of(part.offset_curve(side * self.half * 0.8, join_style="mitre")):
                    for at, along in stations(bank, 1.7 * _DASH):
                        self.hidden.line("line", [at - along * _DASH / 2, at + along * _DASH / 2])
            bore = part.buffer(self.half * 1.25, cap_style="flat", join_style="mitre")
            for edge in lines_of(bore.difference(self.scene.dug)):
                self.hidden.line("tunnel", points_of(edge)[:-1], close=True)
            self._arrows(self.hidden, part, "line")
            points, mouths = points_of(part), []
            for at, beyond in (points[:2], points[:-3:-1]):
                for chamber in (it for it in reach.rooms if it.outline.dwithin(_point(at), 0.05)):
                    self.seen.pen(at, beyond - at, self.half / 0.3).draw(block=_MOUTHS[chamber.cave])
                    chamber.built_in.add("culvert")
                    mouths.append(at)
            if reach.far_end:
                way, far = reach.far_end
                label = next((it.label for it in self.scene.storey.region.rooms if it.id == far), "")
                words = self.scene.storey.words(f"water-{way}", place=label)
                self.scene.run_labels += [RunLabel(words, mouths, 0.4)] if label and mouths else []

    def _arrows(self, drawing: Drawing, line: LineString, layer: str = "fine") -> None:
        count = max(round(line.length / _ARROWS_APART), line.length > 0.9)
        for step in range(count):
            middle = line.length * (step + 0.5) / count
            for along in (middle, middle + 0.8, middle - 0.8):
                piece = substring(line, max(along - 0.25, 0), max(along + 0.25, 0))
                start, end = (complex(*piece.coords[index]) for index in (0, -1))
                box = box_around((start + end) / 2, 0.4, 0.4)
                is_free = not any(overlap(box, it) for it in self.clear) and not self.scene.signs_in(box)
                if is_free and abs(end - start) > 0.47:
                    drawing.pen((start + end) / 2, end - start).draw(**{layer: _ARROW})
                    self.clear.append(grown(box, 0.3))
                    break


def _mark_for(chamber: Chamber) -> str:
    return "stream" if chamber.cave else "channel"


def _point(at: complex) -> shapely.Point:
    return shapely.Point(at.real, at.imag)


def _flows_into(reach: Reach, chamber: Chamber) -> bool:
    return not chamber.outline.contains(_point(reach.points[0]))


def _line_of(reach: Reach) -> LineString:
    """Among caves it sways, and rounds its corners."""
    line = LineString(line_through([reach.points[0], *reach.points]).simplify(0.001).coords)
    if not all(it.cave for it in reach.rooms) or line.length < 1:
        return line
    start, *points, end = points_of(line.segmentize(0.45))
    points = [
        start,
        *(at + 0.12 * complex(math.sin(at.imag * 1.9), math.sin(at.real * 1.9)) for at in points),
    ]
    points.append(end)
    for _ in range(2):
        points = [start, *(a + (b - a) * t for a, b in pairwise(points) for t in (0.25, 0.75)), end]
    return LineString(line_through(points).simplify(0.015).coords)


def _cuts(reach: Reach, line: LineString) -> tuple[float, float]:
    """How far along it a culvert begins and ends. One through a mere wall is drawn long enough to be seen."""
    outside = line.difference(shapely.union_all([it.outline for it in reach.rooms]))
    marks = [line.project(_point(at)) for part in lines_of(outside) for at in points_of(part)]
    if not (reach.is_culvert and marks):
        return line.length, line.length
    more = max(1.1 - (max(marks) - min(marks)), 0) / 2
    return max(min(marks) - more, 0), min(max(marks) + more, line.length)


def _part(line: LineString, start: float, end: float) -> LineString:
    return LineString(substring(line, start, end).coords)


def _open_parts(reach: Reach, line: LineString) -> Iterator[LineString]:
    start, end = _cuts(reach, line)
    return (_part(line, *span) for span in ((0, start), (end, line.length)) if span[1] - span[0] > 0.05)


def _covered_parts(reach: Reach, line: LineString) -> list[LineString]:
    start, end = _cuts(reach, line)
    return [_part(line, start, end)] if end - start > 0.05 else []
