"""SVG path data as PDF operators."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

_PLAIN = re.compile(r"[Mm][MLHVCQAZmlhvcqaz\d .-]*")
_STEP = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_COUNTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "Q": 4, "A": 7}
_CURVE = "%.3f %.3f %.3f %.3f %.3f %.3f c"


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
    for letter, rest in _STEP.findall(data):
        # Nearly every step is one of the first four, so they skip the general case.
        if letter == "l" and len(pair := rest.split()) == 2:
            x, y = x + number(pair[0]), y + number(pair[1])
            steps.append(line % (x, y))
            continue
        if letter == "M" and len(pair := rest.split()) == 2:
            start = x, y = number(pair[0]), number(pair[1])
            steps.append(move % start)
            continue
        if letter in "hv" and " " not in rest:
            x, y = (x + number(rest), y) if letter == "h" else (x, y + number(rest))
            steps.append(line % (x, y))
            continue
        if letter in "Zz":
            x, y = start
            steps.append("h")
            continue
        kind, values = letter.upper(), list(map(number, rest.split()))
        count = _COUNTS[kind]
        if not values or len(values) % count:
            raise ValueError(data)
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
                steps += _arc(complex(*was), complex(x, y), given)
    return " ".join(steps).encode()


def _curve(first: complex, second: complex, end: complex) -> str:
    return _CURVE % (first.real, first.imag, second.real, second.imag, end.real, end.imag)


def _arc(start: complex, end: complex, given: Sequence[float]) -> list[str]:
    """A circular arc, as curves of at most a quarter turn each."""
    radius, other_radius, _, large, clockwise = given[:5]
    if radius != other_radius:
        raise ValueError(given)
    half = abs(end - start) / 2
    if not half or not radius:
        return [f"{end.real:.3f} {end.imag:.3f} l"]
    radius = max(abs(radius), half)
    across = (end - start) / (2 * half) * (1j if bool(large) != bool(clockwise) else -1j)
    centre = (start + end) / 2 + across * math.sqrt(radius**2 - half**2)
    angle = 2 * math.asin(half / radius)
    angle = 2 * math.pi - angle if large else angle
    pieces = max(1, math.ceil(angle / (math.pi / 2) - 1e-6))
    angle *= (1 if clockwise else -1) / pieces
    turn, handle = complex(math.cos(angle), math.sin(angle)), 4j / 3 * math.tan(angle / 4)
    spokes = [(start - centre) * turn**piece for piece in range(pieces + 1)]
    return [
        _curve(centre + one * (1 + handle), centre + two * (1 - handle), centre + two)
        for one, two in pairwise(spokes)
    ]
