"""Words on a map, kept clear of each other. All in paper units."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import product

from delvepress.maps import svg
from delvepress.maps.lettering import shorten, width_of
from delvepress.maps.pen import Box, box_around, holds, overlap
from delvepress.maps.style import SANS, MapStyle
from delvepress.maps.view import PER_MM

_BUCKET = 10 * PER_MM

Option = tuple[float, int, complex, list[str]]
"""What a way of setting a label costs, its order of trial, its place and its lines."""
Dislike = Callable[[Box], float]
"""What else counts against a place for a label."""


class Space:
    """What is taken on a sheet. Labels never overlap labels; they cover symbols only if they must."""

    def __init__(self, paper: Box) -> None:
        self.paper = paper
        self._taken: dict[tuple[int, int], list[tuple[Box, float]]] = defaultdict(list)

    def take(self, box: Box, weight: float = float("inf")) -> None:
        for bucket in _buckets(box):
            self._taken[bucket].append((box, weight))

    def place(self, width: float, height: float, spots: Iterable[complex]) -> complex | None:
        """Take the first spot that covers nothing, or else the one that covers least."""
        found = self.best(width, height, spots)
        if found:
            self.take(box_around(found[1], width, height))
        return found[1] if found else None

    def best(
        self, width: float, height: float, spots: Iterable[complex], dislike: Dislike | None = None
    ) -> tuple[float, complex] | None:
        """How much the best spot covers, and that spot. It is not taken."""
        best, least = None, float("inf")
        for rank, spot in enumerate(spots):
            box = box_around(spot, width, height)
            if rank * 0.004 >= least:
                break
            if holds(self.paper, box):
                cost = self._cost(box)
                cost += dislike(box) if dislike and cost + rank * 0.004 < least else 0
                if cost + rank * 0.004 < least:
                    best, least = spot, cost + rank * 0.004
                if not cost:
                    break
        return None if best is None else (least, best)

    def has_words_on(self, start: complex, end: complex) -> bool:
        """Whether a short line would cross a label."""
        steps = (start + (end - start) * step / 8 for step in range(9))
        return any(self._cost(box_around(at, 4, 4)) == float("inf") for at in steps)

    def _cost(self, box: Box) -> float:
        met = dict.fromkeys(
            taken
            for bucket in _buckets(box)
            for taken in self._taken.get(bucket, ())
            if overlap(box, taken[0])
        )
        covered = sum(
            weight
            * (min(box[2], other[2]) - max(box[0], other[0]))
            * (min(box[3], other[3]) - max(box[1], other[1]))
            for other, weight in met
        )
        return covered / ((box[2] - box[0]) * (box[3] - box[1]))


def _buckets(box: Box) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = (int(side // _BUCKET) for side in box)
    return ((x, y) for x in range(left, right + 1) for y in range(top, bottom + 1))


def write(
    words: str,
    at: complex,
    size: float,
    fill: str,
    *,
    font: str = SANS,
    bold: bool = False,
    align: float = 0.5,
) -> str:
    """`align` is 0 for text that starts at `at`, 1 for text that ends there.

    We do the centring, because WeasyPrint makes a separate PDF object of any text that it has to anchor.
    """
    left = at.real - width_of(words, size, font, bold) * align
    return svg.text(words, round(left), at.imag, size, font=font, fill=fill, bold=bold, anchor="start")


def lozenge(box: Box, radius: float) -> str:
    """Path data for a box with round corners."""
    left, top, right, bottom = (round(side) for side in box)
    r = int(min(radius, (right - left) / 2, (bottom - top) / 2))
    across, down, arc = right - left - 2 * r, bottom - top - 2 * r, f"a{r} {r} 0 0 1 "
    if not r:
        return f"M{left} {top}h{across}v{down}h{-across}z"
    if not across and not down:
        return f"M{left} {top + r}{arc}{2 * r} 0{arc}{-2 * r} 0z"
    return f"M{left + r} {top}h{across}{arc}{r} {r}v{down}{arc}{-r} {r}h{-across}{arc}{-r} {-r}v{-down}{arc}{r} {-r}z"


def pointer(at: complex, towards: complex, size: float) -> str:
    """Path data for a small solid triangle."""
    corners = [at + towards * size * corner for corner in (0.42, -0.32 + 0.42j, -0.32 - 0.42j)]
    return svg.trace([(corner.real, corner.imag) for corner in corners], close=True)


class Tags:
    """Small boxed notes, such as where a stair goes."""

    def __init__(self, style: MapStyle, boost: float = 1) -> None:
        self._style = style
        self.size = style.least_type_mm * PER_MM * boost
        self._leaders: list[str] = []
        self._boxes: list[str] = []
        self._pointers: list[str] = []
        self._words: list[str] = []

    def measure(self, words: str, towards: complex = 0) -> tuple[float, float]:
        return width_of(words, self.size, SANS) + self.size * (1.4 if towards else 0.6), self.size * 1.22

    def add(self, words: str, at: complex, towards: complex = 0) -> None:
        width, height = self.measure(words, towards)
        self._boxes.append(lozenge(box_around(at, width - 3, height - 3), self.size * 0.25))
        if towards:
            self._pointers.append(pointer(at - width / 2 + self.size * 0.58, towards, self.size * 0.72))
        end = at + width / 2 - self.size * 0.3
        self._words.append(write(words, end, self.size, self._style.ink, align=1))

    def tie(self, start: complex, end: complex) -> None:
        """A leader from a symbol to its note."""
        self._leaders.append(svg.trace([(start.real, start.imag), (end.real, end.imag)]))

    def svg(self) -> str:
        style = self._style
        return (
            svg.path(
                "".join(self._leaders),
                fill="none",
                stroke=style.accent,
                stroke_width=6,
                stroke_linecap="round",
            )
            + svg.path("".join(self._boxes), fill=style.paper, stroke=style.ink, stroke_width=2.6)
            + svg.path("".join(self._pointers), fill=style.accent)
            + "".join(self._words)
        )


class Jottings:
    """Small lettering on a patch of bare paper, in one line or two."""

    def __init__(
        self,
        style: MapStyle,
        space: Space,
        square_mm: float,
        boxed: bool = False,
        font: str = SANS,
        bold: bool = False,
    ) -> None:
        self._style, self._space, self._boxed = style, space, boxed
        self._font, self._bold = font, bold
        self.size = min(max(square_mm * 0.3, style.least_type_mm), style.least_type_mm * 1.3) * PER_MM
        self._patches: list[str] = []
        self._words: list[str] = []

    def measure(self, lines: list[str], is_outside: bool = False) -> tuple[float, float]:
        """Outside a room, it needs a margin against the hatching."""
        is_padded = is_outside or self._boxed
        widest = max(width_of(line, self.size, self._font, self._bold) for line in lines)
        return widest + self.size * (0.5 if is_padded else 0.2), self.size * (
            0.24 * is_padded + 0.98 * len(lines)
        )

    def beside(
        self, words: str, anchors: list[complex], gap: float, dislike: Dislike, most: float = float("inf")
    ) -> bool:
        """Next to one of the anchors, the first if it can; or nowhere, if it would cover more than `most`."""
        options: list[Option] = []
        for lines in broken(shorten(words, self.size * 14, self.size, SANS)):
            width, height = self.measure(lines)
            ways = [(0, -1), (0, 1), (1, 0), (-1, 0), *product((0.6, -0.6, 1, -1), (-1, 1))]
            spots = [
                at + complex(x * (width / 2 + gap), y * (height / 2 + gap)) for at in anchors for x, y in ways
            ]
            if found := self._space.best(width, height, spots, dislike):
                options.append((found[0] + 0.03 * len(lines), len(options), found[1], lines))
        if is_placed := bool(options) and (best := min(options))[0] < most:
            self.add(best[3], best[2])
        return is_placed

    def add(self, lines: list[str], at: complex, is_outside: bool = False) -> None:
        width, height = self.measure(lines, is_outside)
        self._space.take(box_around(at, width, height))
        self._patches.append(lozenge(box_around(at, width - 3, height - 3), self.size * 0.3))
        for number, line in enumerate(lines):
            middle = at + 0.98j * self.size * (number - (len(lines) - 1) / 2)
            self._words.append(
                write(line, middle, self.size, self._style.ink, font=self._font, bold=self._bold)
            )

    def svg(self) -> str:
        edge, weight = (self._style.accent, 2.6) if self._boxed else (None, None)
        patches = svg.path("".join(self._patches), fill=self._style.paper, stroke=edge, stroke_width=weight)
        return patches + "".join(self._words)


def broken(words: str) -> list[list[str]]:
    """In one line, and then in the two that are most alike in length."""
    words = words.replace("'", "’")
    parts = words.split()
    pairs = [[" ".join(parts[:cut]), " ".join(parts[cut:])] for cut in range(1, len(parts))]
    return [[words], *sorted(pairs, key=lambda pair: max(map(len, pair)))[:1]]
