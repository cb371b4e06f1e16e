"""A short cut for the paths that maps are made of, which WeasyPrint's general reader is slow to draw."""

import re
from collections.abc import Callable
from typing import Any

_STRAIGHT = re.compile(r"M[MLHVZlhvz\d\s.-]*")
_STEP = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_MARKERS = ("marker", "marker-start", "marker-mid", "marker-end")

Painter = Callable[[Any, Any, float], None]


def operators(data: str) -> bytes | None:
    """PDF operators for SVG path data, or nothing unless it is plainly written straight lines."""
    if not _STRAIGHT.fullmatch(data):
        return None
    steps: list[str] = []
    x = y = 0.0
    start = x, y
    try:
        for letter, rest in _STEP.findall(data):
            numbers = list(map(float, rest.split()))
            if letter in "Zz":
                x, y = start
                steps.append("h")
                continue
            if letter in "MLl":
                points = list(zip(numbers[::2], numbers[1::2], strict=True))
            elif letter in "Hh":
                points = [(number, y if letter == "H" else 0) for number in numbers]
            else:
                points = [(x if letter == "V" else 0, number) for number in numbers]
            for across, down in points:
                x, y = (x + across, y + down) if letter in "lhv" else (across, down)
                steps.append(f"{round(x, 4):.10g} {round(y, 4):.10g} {'m' if letter == 'M' else 'l'}")
                if letter == "M":
                    start, letter = (x, y), "L"
    except ValueError:
        return None
    return " ".join(steps).encode()


def quickened(general: Painter) -> Painter:
    """WeasyPrint's painter of paths, with the short cut in front of it."""

    def paint(svg: Any, node: Any, font_size: float) -> None:
        drawn = None if any(map(node.get, _MARKERS)) else operators(node.get("d", ""))
        if drawn:
            svg.stream.stream.append(drawn)
        else:
            general(svg, node, font_size)

    return paint
