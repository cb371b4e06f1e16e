"""Points and boxes on the squared sheet that a layout is sketched on, with x to the east and y to the south."""

from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import BaseModel, PlainSerializer, PlainValidator

from delvepress.source.fields import Fault

T = TypeVar("T")
SHEET = 100
"""The squares each way."""


class Point(NamedTuple):
    x: int
    y: int


class Box(NamedTuple):
    x: int
    y: int
    width: int = 1
    height: int = 1


def _numbers(value: Any, counts: tuple[int, ...], example: str) -> list[int]:
    typed = [str(it).strip() for it in value] if isinstance(value, list | tuple) else []
    if len(typed) not in counts or not all(it.isascii() and it.isdigit() and len(it) < 4 for it in typed):
        raise Fault("this is not a place on the sheet", f"Write whole numbers from 0, as {example}.")
    numbers = list(map(int, typed))
    x, y, width, height = Box(*numbers)
    if not (0 < width <= SHEET - x and 0 < height <= SHEET - y):
        raise Fault(
            "this does not fit on the sheet", f"The sheet is {SHEET} squares each way, counted from 0."
        )
    return numbers


def point_of(value: Any) -> Point:
    return Point(*_numbers(value, (2,), "[x, y]"))


def box_of(value: Any) -> Box:
    return Box(*_numbers(value, (2, 4), "[x, y, width, height], or [x, y] out of doors"))


PointField = Annotated[Point, PlainValidator(point_of), PlainSerializer(list)]
BoxField = Annotated[Box, PlainValidator(box_of), PlainSerializer(list)]


def mirrored(value: T) -> T:
    """With every point and box in it moved from east to west."""
    changed: Any = value
    if isinstance(value, Box):
        changed = value._replace(x=SHEET - value.x - value.width)
    elif isinstance(value, Point):
        changed = value._replace(x=SHEET - 1 - value.x)
    elif isinstance(value, list):
        changed = list(map(mirrored, value))
    elif isinstance(value, dict):
        changed = {key: mirrored(part) for key, part in value.items()}
    elif isinstance(value, BaseModel):
        changed = value.model_copy(
            update={name: mirrored(getattr(value, name)) for name in value.model_fields_set}
        )
    result: T = changed
    return result
