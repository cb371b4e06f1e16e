"""Caverns and passages. All are outlined in ink and then filled with paper, so that they open into each other."""

import math

from delvepress.adventure.world import Cavern, Tunnel
from delvepress.maps import svg
from delvepress.maps.jitter import hand
from delvepress.maps.section.view import Point, View

SQUAT = 0.74
"""A cavern's height over its width."""
_BORES = {
    "river": (9, 2),
    "gulf": (17, 5),
    "chasm": (15, 7),
    "rift": (6, 4),
    "vent": (6, 2),
    "tunnel": (5.5, 1.6),
}
"""Half the width of a passage, and how rough it is. The rest are dressed stone."""


def outline(view: View, cavern: Cavern) -> list[Point]:
    (x, y), radius = cavern.at, cavern.radius
    if cavern.kind == "hall":
        arch = [
            (math.cos(step * math.pi / 8), -0.2 - 0.55 * math.sin(step * math.pi / 8))
            for step in range(8, -1, -1)
        ]
        return [view.at(x + radius * 1.1 * dx, y + radius * dy) for dx, dy in [(-1, 0.68), *arch, (1, 0.68)]]
    wobble, points = hand("cavern", cavern.at), []
    lobes = [
        (turns, wobble.uniform(0.03, 0.2 / turns + 0.03), wobble.uniform(0, 6)) for turns in (2, 3, 5, 7)
    ]
    count = 22 if view.small else max(30, radius * 4 // 5)
    rough = 0.13 if cavern.kind == "battle" else 0.03
    for step in range(count):
        angle = step * math.tau / count
        reach = 1 + sum(size * math.sin(turns * angle + phase) for turns, size, phase in lobes)
        reach += wobble.uniform(-rough, rough)
        dx, dy = reach * math.cos(angle), min(reach * math.sin(angle), 0.86 + wobble.uniform(-0.02, 0.02))
        if (
            not view.small
            and step % 2
            and abs(dx) < 0.75
            and cavern.kind in ("cave", "flooded-cave", "lake", "gold")
        ):
            # Stalactites, and fewer stalagmites.
            dy *= 1 - wobble.uniform(0.12, 0.36) * (wobble.random() < (0.7 if dy < 0 else 0.3))
        points.append(view.at(x + radius * dx, y + radius * SQUAT * dy))
    return points


def bore(view: View, tunnel: Tunnel) -> list[Point]:
    """A passage's outline, wound the same way as a cavern's."""
    kind, _, x0, y0, x1, y1 = tunnel
    half, rough = _BORES.get(kind, (4.5, 0))
    half = max(half, 2.6 / view.scale)
    start, end = complex(x0, y0), complex(x1, y1)
    length, wobble = abs(end - start) or 1, hand(tunnel[2:])
    along = (end - start) / length
    steps = max(2, round(length / (26 if view.small else 11))) if rough else 1
    sway, waves = wobble.uniform(-1, 1) * min(9, length / 12) * bool(rough), max(1, round(length / 75))
    tips = [kind == "chasm" and _is_tip(view, at) for at in (tunnel[2:4], tunnel[4:6])]
    sides: tuple[list[complex], list[complex]] = [], []
    for step in range(steps + 1):
        share = step / steps
        middle = start + (end - start) * share + along * 1j * sway * math.sin(share * math.pi * waves)
        taper = min(
            [1, *(0.12 + far * length / 90 for far, tip in zip((share, 1 - share), tips, strict=True) if tip)]
        )
        for side, turn in zip(sides, (-1j, 1j), strict=True):
            side.append(middle + along * turn * (half + wobble.uniform(-rough, rough)) * taper)
    ring = [start - along * half * 0.9, *sides[0], end + along * half * 0.9, *sides[1][::-1]]
    return [view.at(point.real, point.imag) for point in ring]


def _is_tip(view: View, at: tuple[int, int]) -> bool:
    return 0 < at[1] < view.section.depth and sum(at in (t[2:4], t[4:6]) for t in view.tunnels) == 1


def voids(view: View, new: bool = False) -> str:
    """With `new`, what this age opened is in the accent colour, or in black where there is none."""
    inks = view.inks
    ways = [(tunnel, svg.trace(bore(view, tunnel), close=True)) for tunnel in view.tunnels]
    rooms = [(cavern, svg.trace(outline(view, cavern), close=True)) for cavern in view.caverns]
    whole = "".join(data for _, data in ways) + "".join(data for _, data in rooms)
    drawn = [] if view.small else [_stroke(whole, inks.shade, view.pen * 5.5)]
    drawn.append(_stroke(whole, inks.ink, view.pen * 2))
    drawn.append(svg.path("".join(data for _, data in ways), fill=inks.paper))
    drawn.append(svg.path("".join(data for way, data in ways if _is_wet(view, way)), fill=inks.water))
    if new:
        drawn.append(svg.path("".join(data for way, data in ways if way[1] == view.age), fill=inks.accent))
    drawn.append(_fittings(view))
    drawn.append(svg.path("".join(data for _, data in rooms), fill=inks.paper))
    if new:
        drawn.append(
            _stroke(
                "".join(data for room, data in rooms if room.age == view.age), inks.accent, view.pen * 1.8
            )
        )
    return "".join(drawn)


def _is_wet(view: View, tunnel: Tunnel) -> bool:
    """A river, or a passage between two flooded caverns."""
    flooded = [cavern.at for cavern in view.caverns if view.level(cavern.water) == 2]
    return tunnel[0] in ("river", "gulf") or (tunnel[2:4] in flooded and tunnel[4:6] in flooded)


def _stroke(data: str, colour: str, width: float) -> str:
    return svg.path(data, fill="none", stroke=colour, stroke_width=width, stroke_linejoin="round")


def _fittings(view: View) -> str:
    """Rungs in shafts and stairs, and ripples in rivers."""
    strokes = []
    for kind, _, x0, y0, x1, y1 in [] if view.small else view.tunnels:
        start, end = complex(*view.at(x0, y0)), complex(*view.at(x1, y1))
        length = abs(end - start) or 1
        along = (end - start) / length
        if kind in ("shaft", "stair") and abs(along.imag) > 0.4:
            step, stroke = 9, along * 4j * view.scale
        elif kind in ("river", "gulf"):
            step, stroke = 34, along * 7
        else:
            continue
        for far in range(step, int(length), step):
            at = start + along * far + (2j * view.scale * (far // step % 2 * 2 - 1) if step > 9 else 0)
            strokes.append(svg.trace([(point.real, point.imag) for point in (at - stroke, at + stroke)]))
    return _stroke("".join(strokes), view.inks.ink, 1.3)
