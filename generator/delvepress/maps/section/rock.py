"""The strata, each with a grain of its own."""

import math
from collections.abc import Callable
from itertools import pairwise

from delvepress.maps import svg
from delvepress.maps.jitter import hand
from delvepress.maps.section.view import View

_GRAINS = ("h2", "h16", "l7 -9m-5 0l6 8", "h22m-11 0v9", "l9 -9", "l5 7l5 -7")
"""Soil, shale, granite, limestone, schist and basalt, as strokes."""


def _bedding(view: View) -> list[Callable[[float], float]]:
    """The depth of the top of each stratum at any x. All share one fold, so they never cross."""
    wobble = hand("strata", view.section.town)
    depth, phase, tilt = view.section.depth, wobble.uniform(0, 6), wobble.uniform(-0.06, 0.06)

    def bed(share: float, own: float) -> Callable[[float], float]:
        def top(x: float) -> float:
            fold = (
                34 * math.sin(x / 230 + phase)
                + 13 * math.sin(x / 87 + 2 * phase)
                + tilt * (x - view.section.width / 2)
            )
            return depth * share + fold * min(1, share * 2.6) + 7 * math.sin(x / 61 + own) * (share > 0)

        return top

    shares = (0, 0.07, 0.22, 0.4, 0.6, 0.8, 1.3)
    return [
        bed(share + wobble.uniform(-0.02, 0.02) * (share > 0.1), wobble.uniform(0, 6)) for share in shares
    ]


def strata(view: View) -> str:
    left, _, right, bottom = view.window
    across = [left + (right - left) * step / 48 for step in range(49)]
    beds, inks, drawn = _bedding(view), view.inks, []
    for index, top in enumerate(beds[:-1]):
        line = [view.at(x, top(x)) for x in across]
        band = svg.trace([*line, view.at(right, bottom + 400), view.at(left, bottom + 400)], close=True)
        fill = inks.rock[index % len(inks.rock)]
        drawn.append(svg.path(band, fill=fill, stroke=inks.grain, stroke_width=1 if view.small else 1.6))
    if not view.small:
        drawn.append(
            svg.path(
                _grain(view, beds), fill="none", stroke=inks.grain, stroke_width=1.3, stroke_linecap="round"
            )
        )
    return "".join(drawn)


def _grain(view: View, beds: list[Callable[[float], float]]) -> str:
    wobble, strokes = hand("grain"), []
    left, high, right, low = view.window
    for index, (top, under) in enumerate(pairwise(beds)):
        step = (16 if index == 0 else 40) * (1.6 if view.style.name == "plain" else 1) / view.scale
        for column in range(int((right - left) / step) + 1):
            x = left + column * step
            y = top(x) + step * (0.35 + 0.3 * (column % 2))
            while y < min(under(x) - step * 0.3, low):
                if y > high and wobble.random() < 0.8:
                    at = view.at(x + wobble.uniform(-0.25, 0.25) * step, y + wobble.uniform(-0.1, 0.1) * step)
                    strokes.append(f"M{at[0]:.0f} {at[1]:.0f}{_GRAINS[index]}")
                y += step * 0.65
    return "".join(strokes)
