"""What the outside views share. They are measured in squares, with the ground at 0 and up negative."""

import itertools
import math
import random
from dataclasses import dataclass, field

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.model import Region
from delvepress.adventure.places import Rect
from delvepress.geometry.grid import shared_area
from delvepress.maps.ink.art import Art, bushy, curve, oblong, ruled, spaced
from delvepress.maps.jitter import hand
from delvepress.maps.pen import Box
from delvepress.maps.view import polygon_of

FAR = 150
"""Land and sea run this far each way, to fill any frame."""


@dataclass
class Outlook:
    art: Art
    subject: Box
    """What must be in the picture."""
    levels: dict[int, float] = field(default_factory=dict)
    """The height of the middle of each level."""


@dataclass
class Massing:
    """The blocks of each level. A region that was not fitted to an outline is given a likely one."""

    ground: int
    floors: dict[int, list[Rect]]
    wobble: random.Random

    @classmethod
    def of(cls, region: Region, usual: Rect, storeys: int) -> "Massing":
        wobble, structure = hand(region.id, region.name, "outside"), region.structure
        if structure and structure.floors.get(structure.ground):
            yards = [it.rect for it in region.rooms if "outdoor" in it.tags and region.form == "house"]
            floors = {
                level: [block for block in blocks if block not in (structure.court, *yards)] or blocks
                for level, blocks in structure.floors.items()
                if blocks
            }
            return cls(structure.ground, floors, wobble)
        return cls(0, {-storey: [usual] for storey in range(storeys)}, wobble)

    def covers(self, level: int, block: Rect) -> bool:
        """Most of it."""
        return sum(shared_area(block, it) for it in self.floors[level]) > 0.6 * block[2] * block[3]

    @property
    def above(self) -> list[int]:
        """From the ground up."""
        return sorted((level for level in self.floors if level <= self.ground), reverse=True)


def land(art: Art, wobble: random.Random, half: float, rise: float = 0.4) -> None:
    """A dark hill, level for `half` each way."""

    def height(x: float) -> float:
        return min(max(abs(x) - half, 0) * rise, 3) + 0.1 * math.sin(x * 1.3) + 0.05

    edge = [complex(x, height(x)) for x in spaced(-half - 12, half + 12, 0.5)]
    art.shape([[edge[0] - FAR, *edge, edge[-1] + FAR, complex(FAR, FAR), complex(-FAR, FAR)]], "wall")
    blades = [complex(x, height(x) + wobble.uniform(0.5, 6)) for x in spaced(-half - 12, half + 12, 0.4)]
    art.lines(
        [[at + lean * 0.4, at + lean - 0.4j] for at in blades for lean in (-0.2, 0, 0.2)], "hair", "gleam"
    )


def sea(art: Art, wobble: random.Random, level: float, half: float) -> None:
    for row in range(7):
        y, pitch = level + row * (0.8 + row * 0.16), 2.2 + row * 0.35
        start = -half - 14 - wobble.uniform(0, pitch)
        crests = [
            complex(start + n * pitch, y + wobble.uniform(-0.15, 0.15))
            for n in range(int((half + 16) * 2 / pitch))
        ]
        edge = [
            p
            for a, b in itertools.pairwise(crests)
            for p in curve(a, (a + b) / 2 + 0.3 + pitch * 0.42j, b, 6)
        ]
        art.shape(
            [[edge[0] - FAR, *edge, edge[-1] + FAR, complex(FAR, FAR), complex(-FAR, FAR)]],
            "wall",
            "medium",
            "gleam",
        )


def stonework(art: Art, wall: BaseGeometry, wobble: random.Random, shade_from: float | None = None) -> None:
    """A wall with a few stones picked out, hatched east of `shade_from`."""
    art.shape(wall, "paper", "none")
    left, top, right, bottom = wall.bounds
    stones = []
    for _ in range(int(wall.area / 3.2)):
        x, y = wobble.uniform(left, right), round(wobble.uniform(top, bottom) / 0.36) * 0.36
        patch = [(x, y), (x + 0.72, y), (x + 0.36, y - 0.36)][: 1 + int(wobble.random() * 3)]
        stones += [
            oblong(a, b, a + 0.72, b + 0.36)
            for a, b in patch
            if wall.contains(shapely.box(a, b, a + 0.72, b + 0.36))
        ]
    art.shape(stones, "paper", "hair")
    if shade_from is not None:
        art.lines(ruled(wall.intersection(shapely.box(shade_from, top, right, bottom)), 0.17, 1j), "hair")
    art.shape(wall, "none", "heavy")


def crenellated(left: float, right: float, top: float, bottom: float) -> BaseGeometry:
    count = max(2, round((right - left + 0.5) / 1.15))
    pitch = (right - left) / (count - 0.42)
    teeth = [shapely.box(left + n * pitch, top - 0.6, left + (n + 0.58) * pitch, top) for n in range(count)]
    return shapely.union_all([shapely.box(left, top, right, bottom), *teeth])


def arch(x: float, foot: float, width: float, height: float) -> list[complex]:
    spring, peak = foot - height + width * 0.6, complex(x, foot - height)
    west = [
        complex(x - width / 2, foot),
        *curve(complex(x - width / 2, spring), peak - width / 2 + 0.1j * width, peak, 5),
    ]
    return west + [2 * x - point.conjugate() for point in west[::-1]]


def cone(art: Art, x: float, base: float, half: float, height: float) -> None:
    tip = complex(x, base - height)
    west = curve(complex(x - half, base), complex(x - half * 0.45, base - height * 0.3), tip)
    shape = polygon_of(west + [2 * x - point.conjugate() for point in west[::-1]])
    art.shape(shape, "wall", "heavy")
    art.lines(
        ruled(shape.buffer(-0.15).intersection(shapely.box(x - half, tip.imag, x + half * 0.1, base)), 0.4),
        "hair",
        "gleam",
    )


def flag(art: Art, foot: complex, height: float = 2) -> None:
    top = foot - height * 1j
    art.lines([[foot, top]], "heavy")
    upper = curve(top, top + 0.6 - 0.5j, top + 1.2 + 0.1j) + curve(
        top + 1.2 + 0.1j, top + 1.8 + 0.6j, top + 2.6 + 0.3j
    )
    art.shape(
        [upper + [point + 0.85j * (1 - n / len(upper)) for n, point in enumerate(upper)][::-1]],
        "accent",
        "fine",
    )


def tree(art: Art, foot: complex, height: float, wobble: random.Random) -> None:
    art.shape([[foot - 0.35, foot - 0.12 - height * 0.6j, foot + 0.12 - height * 0.6j, foot + 0.35]], "wall")
    for off, share in ((-0.8j, 0.23), (-0.17 - 0.58j, 0.21), (0.17 - 0.56j, 0.22), (-0.02 - 0.48j, 0.17)):
        art.shape([bushy(foot + off * height, share * height, 9, wobble.random())], "wall", "fine", "gleam")


def birds(art: Art, near: complex, wobble: random.Random) -> None:
    places = [near + complex(wobble.uniform(-1.6, 1.6), n * 0.8 - 1) for n in range(3)]
    art.lines(
        [
            curve(at - 0.5, at - 0.2 - 0.3j, at + 0.1j, 3) + curve(at + 0.1j, at + 0.2 - 0.3j, at + 0.5, 3)
            for at in places
        ],
        "medium",
    )
