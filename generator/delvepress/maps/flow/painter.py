"""Inking a flowchart: cartouches joined by roads."""

from collections.abc import Collection
from itertools import pairwise

import shapely

from delvepress.adventure.places import Link
from delvepress.maps import svg
from delvepress.maps.flow.chart import Chart, Place, Road
from delvepress.maps.ink import layers
from delvepress.maps.ink.labels import lozenge, write
from delvepress.maps.lettering import shorten, width_of
from delvepress.maps.pen import Box, Drawing, box_around, grown, middle_of
from delvepress.maps.style import SANS, MapStyle
from delvepress.maps.symbols.ways import draw_symbol
from delvepress.maps.view import PER_MM, View, line_through
from delvepress.source.outdoor_words import OUTDOOR_KINDS


def symbols_of(chart: Chart) -> set[str]:
    names = {name for road in chart.roads for name in _road_symbols(road.link)}
    names.update(name for place in chart.places.values() for name in _place_symbols(place))
    names.update(["entrance"] * bool(chart.entrances), ["locked"] * ("lock" in names))
    return names


def paint(chart: Chart, view: View, style: MapStyle, focus: Collection[str] = ()) -> str:
    """The view's squares are the chart's millimetres."""
    unit = chart.metrics.note * view.square_mm * PER_MM
    boxed = [place for place in chart.places.values() if place.room or place.notes]
    dim = [place for place in boxed if focus and not (place.room and place.room.id in focus)]
    lit = [place for place in boxed if place not in dim]
    roads = _roads([road for road in chart.roads if not road.crosses], view, style, unit)
    roads += "".join(_roads([road], view, style, unit) for road in chart.roads if road.crosses)
    junctions = "".join(
        lozenge(box_around(view.point(middle_of(place.box)), unit * 1.5, unit * 1.5), unit)
        for place in chart.places.values()
        if place not in boxed
    )
    faded = "".join(_frame(view.box(place.box), style, unit) for place in dim)
    ground = style.paper if style.name == "plain" else style.grey(0.1)
    return (
        _shadows([view.box(place.box) for place in lit], style, unit)
        + roads
        + svg.path(junctions, fill=style.paper, stroke=style.ink, stroke_width=unit * 0.16)
        + svg.path(faded, fill=ground, stroke=style.ink, stroke_width=unit * 0.06)
        + _cartouches([view.box(place.box) for place in lit], style, unit)
        + _signs(chart, view, style)
        + "".join(_words(chart, place, view, style, place in lit) for place in boxed)
        + _badges(lit, view, style, unit, True)
        + _badges(dim, view, style, unit, False)
    )


def _frame(box: Box, style: MapStyle, unit: float) -> str:
    if style.name != "classic":
        return lozenge(box, unit * 0.5 if style.name == "plain" else 0)
    left, top, right, bottom = (round(side) for side in box)
    r = round(unit * 0.62)
    across, down, arc = right - left - 2 * r, bottom - top - 2 * r, f"a{r} {r} 0 0 0 "
    return f"M{left + r} {top}h{across}{arc}{r} {r}v{down}{arc}{-r} {r}h{-across}{arc}{-r} {-r}v{-down}{arc}{r} {-r}z"


def _shadows(boxes: list[Box], style: MapStyle, unit: float) -> str:
    drop = unit * 0.52
    if style.name == "zine":
        return svg.path("".join(lozenge(_moved(box, drop), 0) for box in boxes), fill=style.accent)
    strokes = []
    for left, top, right, bottom in boxes if style.name == "classic" else []:
        gap = unit * 0.3
        starts = [
            (left + unit * 0.7 + gap * step, bottom)
            for step in range(int((right - left - unit * 1.2) / gap) + 1)
        ]
        starts += [
            (right, top + unit * 0.7 + gap * step)
            for step in range(int((bottom - top - unit * 1.2) / gap) + 1)
        ]
        strokes += [f"M{round(x)} {round(y)}l{round(drop)} {round(drop)}" for x, y in starts]
    return svg.path(
        "".join(strokes), fill="none", stroke=style.ink, stroke_width=unit * 0.065, stroke_linecap="round"
    )


def _cartouches(boxes: list[Box], style: MapStyle, unit: float) -> str:
    weight = {"classic": 0.19, "zine": 0.1, "plain": 0.13}[style.name] * unit
    fill = style.ink if style.name == "zine" else style.paper
    body = svg.path(
        "".join(_frame(box, style, unit) for box in boxes), fill=fill, stroke=style.ink, stroke_width=weight
    )
    if style.name == "classic":
        inner = "".join(_frame(grown(box, -unit * 0.3), style, unit * 1.05) for box in boxes)
        body += svg.path(inner, fill="none", stroke=style.ink, stroke_width=unit * 0.05)
    return body


def _roads(roads: list[Road], view: View, style: MapStyle, unit: float) -> str:
    def stroke(data: str, colour: str, weight: float, dashes: str | None = None) -> str:
        return svg.path(data, fill="none", stroke=colour, stroke_width=unit * weight, stroke_dasharray=dashes)

    open_, secret = (
        "".join(
            _curve([view.point(point) for point in road.points], unit)
            for road in roads
            if road.link.secret == kind
        )
        for kind in (False, True)
    )
    body = stroke(open_ + secret, style.paper, 0.9) if len(roads) == 1 else ""
    body += stroke(open_, style.ink, {"classic": 0.62, "zine": 0.42, "plain": 0.14}[style.name])
    if style.name == "classic":
        body += stroke(open_, style.paper, 0.36)
    return body + stroke(secret, style.accent, 0.17, f"{round(unit * 0.4)} {round(unit * 0.28)}")


def _curve(points: list[complex], radius: float) -> str:
    def say(point: complex) -> str:
        return f"{round(point.real)} {round(point.imag)}"

    data = f"M{say(points[0])}"
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        back, on = ((end - corner) * min(0.5, radius / (abs(end - corner) or 1)) for end in (before, after))
        data += f"L{say(corner + back)}Q{say(corner)} {say(corner + on)}"
    return f"{data}L{say(points[-1])}"


def _road_symbols(link: Link) -> list[str]:
    if link.secret:
        return ["secret", *["lock"] * bool(link.lock)]
    if link.barred and not link.lock:
        return ["barred"]
    return ["locked"] if link.lock else [] if link.kind in ("open", *OUTDOOR_KINDS) else [link.kind]


def _place_symbols(place: Place) -> list[str]:
    room = place.room
    return (
        [*filter(None, [room.star]), *["trap"] * any(d.kind == "trap" for d in room.details)] if room else []
    )


def _signs(chart: Chart, view: View, style: MapStyle) -> str:
    size, drawing = chart.metrics.note * 1.6, Drawing()
    for road in chart.roads:
        for index, name in enumerate(_road_symbols(road.link)):
            at, along = _clearest(road, chart, size)
            pen = drawing.pen(at + index * size * 0.55, -1j if name in ("secret", "lock") else along, size)
            if name not in ("secret", "lock", "door", "double-door", "locked", "barred"):
                pen.draw(
                    blank="R-46 -44 92 88" if name in ("stairs", "ladder", "crawl") else "R-46 -17 92 34"
                )
            draw_symbol(pen, name)
    for at, away in chart.entrances:
        draw_symbol(drawing.pen(at + away * size * 0.95, -away, size * 1.5), "entrance")
    for place in chart.places.values():
        for index, name in enumerate(_place_symbols(place)):
            draw_symbol(
                drawing.pen(complex(place.box[2] - size * (0.15 + index), place.box[1]), size=size * 1.15),
                name,
            )
    blank = svg.path(view.strokes(drawing.strokes.get("blank", ())), fill=style.paper)
    return blank + layers.rounded(layers.ink(drawing, layers.ALL, view, style, size * view.square_mm))


def _clearest(road: Road, chart: Chart, size: float) -> tuple[complex, complex]:
    """Where a road's door is furthest from other roads and from boxes, and the road's heading there."""
    others = shapely.GeometryCollection(
        [line_through(other.points) for other in chart.roads if other is not road]
        + [shapely.box(*place.box) for place in chart.places.values()]
    )
    spots = [
        (start + (end - start) * share, end - start)
        for start, end in sorted(pairwise(road.points), key=lambda stretch: -abs(stretch[1] - stretch[0]))
        if start != end
        for share in (0.5, 0.3, 0.7, 0.15, 0.85)
    ]
    gaps = shapely.distance(others, shapely.points([(at.real, at.imag) for at, _ in spots])).clip(
        max=size * 0.9
    )
    return spots[int(gaps.round(2).argmax())]


def _words(chart: Chart, place: Place, view: View, style: MapStyle, lit: bool) -> str:
    name, note = (size * view.square_mm * PER_MM for size in (chart.metrics.name, chart.metrics.note))
    colour = style.paper if lit and style.name == "zine" else style.ink
    at = (
        view.point(middle_of(place.box))
        - (len(place.name) * name * 1.08 + len(place.notes) * note * 1.12) * 0.5j
    )
    words = []
    for line in place.name:
        words.append(write(line, at + name * 0.5j, name, colour, font=style.font, bold=True))
        at += name * 1.08j
    for line in place.notes:
        words.append(write(line, at + note * 0.64j, note, colour))
        at += note * 1.12j
    return "".join(words)


def _badges(places: list[Place], view: View, style: MapStyle, unit: float, lit: bool) -> str:
    discs, words = "", ""
    filled = lit and style.name == "classic"
    for place in places:
        if place.room and place.room.label:
            size = unit * 1.12
            label = shorten(place.room.label, size * 3.4, size, SANS, True)
            width = max(size * 1.55, width_of(label, size, SANS, True) + size * 0.55)
            left, top, _, _ = view.box(place.box)
            at = complex(left - size * 0.7 + width / 2, top)
            discs += lozenge(box_around(at, width, size * 1.55), size)
            words += write(label, at, size, style.paper if filled else style.ink, bold=True)
    fill = style.accent if filled else style.paper
    return svg.path(discs, fill=fill, stroke=style.ink, stroke_width=unit * (0.14 if lit else 0.06)) + words


def _moved(box: Box, by: float) -> Box:
    return box[0] + by, box[1] + by, box[2] + by, box[3] + by
