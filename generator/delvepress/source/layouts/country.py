"""What a layout under the open sky may have besides its rooms."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PlainSerializer, PlainValidator, model_validator

from delvepress.problems import KeyPath
from delvepress.source.fields import Fault, Many, Spec, Word
from delvepress.source.layouts.squares import Box, Point, PointField, box_of, point_of
from delvepress.source.outdoor_words import Cover, LineKind, OutdoorKind


def _stop(value: Any) -> Point | str:
    return value if isinstance(value, str) else point_of(value)


def _extent(value: Any) -> Box | list[Point]:
    is_outline = isinstance(value, list | tuple) and any(isinstance(it, list | tuple) for it in value)
    if not isinstance(value, list | tuple) or (len(value) < 3 if is_outline else len(value) != 4):
        raise Fault("this covers no ground", "Write [x, y, width, height], or three or more points [x, y].")
    return list(map(point_of, value)) if is_outline else box_of(value)


Stop = Annotated[Point | str, PlainValidator(_stop), PlainSerializer(lambda it: it)]
"""A point, or a room's id or name."""
Extent = Annotated[Box | list[Point], PlainValidator(_extent), PlainSerializer(list)]
Name = Annotated[str, Field(max_length=40)]


class Ground(Spec):
    """With neither `over` nor `round`, it is everywhere."""

    kind: Word[Literal[Cover, "lake", "sea", "island"]]
    over: Extent | None = None
    round: Many[str] = []
    name: Name = ""


class Line(Spec):
    kind: Word[Literal[LineKind, OutdoorKind]]
    through: list[Stop] = Field([], max_length=60)
    round: Many[str] = []
    """The rooms that it makes a ring round."""
    width: int | None = Field(None, ge=1, le=20)
    """In squares."""
    name: Name = ""

    @model_validator(mode="after")
    def _goes_somewhere(self) -> Self:
        if bool(self.round) == bool(self.through) or len(set(self.through)) == 1:
            raise Fault(
                "this line has no one course", "Give it two or more stops in `through`, or else `round`."
            )
        return self


class CountryLayout(Spec):
    across: int | None = Field(None, ge=30, le=200_000)
    """How many yards wide the sheet is."""
    ground: list[Ground] = Field([], max_length=60)
    """Each lies over those before it."""
    lines: list[Line] = Field([], max_length=60)
    names: dict[Name, PointField] = {}
    """Words to letter on the land."""

    def rooms_named_out_of_doors(self) -> Iterator[tuple[str, KeyPath]]:
        for number, ground in enumerate(self.ground):
            yield from ((name, ("ground", number, "round")) for name in ground.round)
        for number, line in enumerate(self.lines):
            yield from ((name, ("lines", number, "round")) for name in line.round)
            yield from ((it, ("lines", number, "through")) for it in line.through if isinstance(it, str))
