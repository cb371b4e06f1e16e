"""The country or town that outdoor places stand in.

It is measured in whole units from its top left corner, x to the east and y to the south. So are its rooms' `at`
and its ways' `path`. A line is drawn as a curve near its points.
"""

from typing import Annotated, Literal

from pydantic import Field

from delvepress.source.fields import Spec, Word
from delvepress.source.outdoor_words import Cover

SPAN = 60
"""The units in the scale bar, and across a hex."""
CELL = 20
"""The units across one letter of `ground`."""
DEEP = 28
"""A ravine wider than this cannot be walked across."""
LARGEST = 8000

Length = Annotated[int, Field(ge=-LARGEST, le=2 * LARGEST)]
Side = Annotated[int, Field(ge=200, le=LARGEST)]
Width = Annotated[int, Field(ge=1, le=200)]
Reach = Annotated[int, Field(ge=1, le=LARGEST)]
Point = tuple[Length, Length]
Roof = tuple[Length, Length, Width, Width, int]
"""Its middle, its frontage and depth, and the angle of its frontage in degrees."""
Plot = tuple[Length, Length, int, Width] | tuple[Length, Length, int, Reach, Reach]
"""How far east and south of a room's `at` its building stands, its angle in degrees, and then its size in percent,
or else its frontage and depth."""

GROUND = {
    ".": "plain", "w": "wood", "p": "pines", "t": "dead-wood", "h": "hill", "m": "mountain", "s": "marsh",
    "d": "dune", "r": "rocks", "c": "craters", "x": "crystals", "f": "field", "g": "graves", "b": "built",
    "a": "sand",
}  # fmt: skip
LETTERS = {name: letter for letter, name in GROUND.items()}
CourseKind = Literal[
    "river", "lane", "wall", "palisade", "railings", "rails", "cliff", "ravine", "street",
    "fence", "hedge", "road", "path", "trail", "tunnel", "snares", "line", "name",
]  # fmt: skip
HIDDEN_COURSES = ("tunnel", "snares")


class Course(Spec):
    """A line on the land that is no way of the key. A river's runs downstream, and a lane's to its dead end.

    A `cliff` is a ridge of that width, which is cut through wherever a way, a place or water meets it.
    A `ravine` may be dry, and a `street` is a stretch that is wider than the way along it.
    A `tunnel` and `snares` are for the referee alone. A `name` is not drawn, but only lettered.
    """

    kind: Word[CourseKind]
    width: Width = 6
    path: list[Point] = []
    name: str = ""


class Patch(Spec):
    """Ground that a story asked for."""

    kind: Word[Cover]
    rings: list[list[Point]] = []


class Lettering(Spec):
    text: str
    at: Point


class Land(Spec):
    size: tuple[Side, Side]
    scale: str = ""
    """What 60 units measure."""
    ground: list[str] = []
    """Rows of letters, each for a square of 20 units: `.` plain, `w` wood, `p` pines, `t` dead trees, `h` hill,
    `m` mountain, `s` marsh, `d` dune, `r` rocks, `c` craters, `x` crystals, `f` field, `g` graves,
    `a` sand and `b` built over."""
    shores: list[list[Point]] = []
    """Rings round water. A ring inside another is an island."""
    courses: list[Course] = []
    roofs: list[Roof] = []
    """The buildings or tents that have no number."""
    laid_out: bool = False
    """Its story drew it, so no water or mountain is added to it."""
    yards: Annotated[int, Field(ge=1, le=100_000)] | None = None
    """What 60 units measure, for travel times, if its story has said."""
    patches: list[Patch] = []
    """Each lies over those before it. All but thorn are in `ground` too."""
    names: list[Lettering] = []

    def ground_at(self, x: float, y: float) -> str:
        row, column = int(y // CELL), int(x // CELL)
        inside = 0 <= row < len(self.ground) and 0 <= column < len(self.ground[row])
        return GROUND.get(self.ground[row][column], "plain") if inside else "plain"
