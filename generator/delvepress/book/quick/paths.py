"""SVG path data as PDF operators."""

import math
import re
from functools import lru_cache
from itertools import pairwise

_PLAIN = re.compile(r"[Mm][MLHVCQAZmlhvcqaz\d .-]*")
_STEP = re.compile(r"[A-Za-z][^A-Za-z]*")
_COUNTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "Q": 4, "A": 7}
_CURVE = "%.3f %.3f %.3f %.3f %.3f %.3f c"
_SHIFTS: dict[str, tuple[float, float]] = {}
"""Where each relative straight step that has been read goes. A map repeats the same few."""
_MOST_SHIFTS = 20_000


@lru_cache(64)  # Every map has the same tile of hatching.
def operators(data: str) -> bytes:
    """Raises ValueError unless the data is written as our maps write it: spaced, and with circular arcs."""
    if not _PLAIN.fullmatch(data):
        raise ValueError(data)
    number, point = (float, "%.3f %.3f ") if "." in data else (int, "%d %d ")
    move, line = point + "m", point + "l"
    steps: list[str] = []
    x: float = 0
    y: float = 0
    start = x, y
    for step in _STEP.findall(data):
        # Nearly every step is of the first three kinds, so they skip the general case.
        if shift := _SHIFTS.get(step):
            x, y = x + shift[0], y + shift[1]
            steps.append(line % (x, y))
            continue
        letter, rest = step[0], step[1:]
        if letter in "ML" and len(pair := rest.split()) == 2:
            x, y = number(pair[0]), number(pair[1])
            start = (x, y) if letter == "M" else start
            steps.append((move if letter == "M" else line) % (x, y))
            continue
        if letter in "Zz":
            x, y = start
            steps.append("h")
            continue
        kind, values = letter.upper(), list(map(number, rest.split()))
        count = _COUNTS[kind]
        if not values or len(values) % count:
            raise ValueError(data)
        if letter in "lhv" and len(values) == count and len(_SHIFTS) < _MOST_SHIFTS:
            _SHIFTS[step] = (values[0] * (letter != "v"), values[-1] * (letter != "h"))
        for at in range(0, len(values), count):
            given = values[at : at + count]
            left, top = (0, 0) if letter < "a" else (x, y)
            was = x, y
            if count == 1:
                x, y = (left + given[0], y) if kind == "H" else (x, top + given[0])
            else:
                x, y = left + given[-2], top + given[-1]
            if kind == "M" and not at:
                start = x, y
                steps.append(move % start)
            elif count <= 2:
                steps.append(line % (x, y))
            elif kind == "C":
                steps.append(
                    _CURVE % (left + given[0], top + given[1], left + given[2], top + given[3], x, y)
                )
            elif kind == "Q":
                pull = 2 * complex(left + given[0], top + given[1])
                steps.append(_curve((complex(*was) + pull) / 3, (complex(x, y) + pull) / 3, complex(x, y)))
            else:
                origin = complex(*was)
                arc = _arc(complex(x, y) - origin, *given[:5])
                steps += [_curve(origin + one, origin + two, origin + end) for one, two, end in arc]
    return " ".join(steps).encode()


def _curve(first: complex, second: complex, end: complex) -> str:
    return _CURVE % (first.real, first.imag, second.real, second.imag, end.real, end.imag)


@lru_cache(1024)
def _arc(
    end: complex, radius: float, other_radius: float, _tilt: float, large: float, clockwise: float
) -> list[tuple[complex, complex, complex]]:
    """A circular arc from the origin, as curves of at most a quarter turn each."""
    if radius != other_radius:
        raise ValueError(radius, other_radius)
    half = abs(end) / 2
    if not half or not radius:
        return [(0j, end, end)]
    radius = max(abs(radius), half)
    across = end / (2 * half) * (1j if bool(large) != bool(clockwise) else -1j)
    centre = end / 2 + across * math.sqrt(radius**2 - half**2)
    angle = 2 * math.asin(half / radius)
    angle = 2 * math.pi - angle if large else angle
    pieces = max(1, math.ceil(angle / (math.pi / 2) - 1e-6))
    angle *= (1 if clockwise else -1) / pieces
    turn, handle = complex(math.cos(angle), math.sin(angle)), 4j / 3 * math.tan(angle / 4)
    spokes = [-centre * turn**piece for piece in range(pieces + 1)]
    return [
        (centre + one * (1 + handle), centre + two * (1 - handle), centre + two)
        for one, two in pairwise(spokes)
    ]
