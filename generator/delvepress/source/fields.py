"""The base model and field types for everything that people type.

The reader hands over every scalar as text, exactly as typed; these types do the converting.
"""

import re
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainSerializer, PlainValidator

from delvepress.dice.table import Row, Table

T = TypeVar("T")


class Spec(BaseModel):
    model_config = ConfigDict(
        extra="forbid", populate_by_name=True, coerce_numbers_to_str=True, defer_build=True
    )


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Many = Annotated[list[T], BeforeValidator(_listed)]
"""A list, or one item written without the brackets."""

Word = Annotated[T, BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)]
"""One of a fixed set of words, in any case."""


class Span(NamedTuple):
    low: int
    high: int


def _span(value: Any) -> Span:
    if isinstance(value, Span):
        return value
    match = re.fullmatch(r"\s*(\d+)\s*(?:[-–—]\s*(\d+))?\s*", str(value))
    if not match:
        raise ValueError("expected a number, or a range such as 12-20")
    return Span(int(match[1]), int(match[2] or match[1]))


SpanField = Annotated[Span, PlainValidator(_span), PlainSerializer(lambda span: f"{span.low}-{span.high}")]


def _table(value: Any) -> Table:
    if isinstance(value, Table):
        return value
    if isinstance(value, list):
        return Table.of(value)
    rows = tuple(Row(*_span(roll), text) for roll, text in value.items() if roll != "dice")
    return Table(value.get("dice", f"1d{max(row.high for row in rows)}"), rows)


TableField = Annotated[Table, PlainValidator(_table)]
"""A plain list, or rolls mapped to texts with an optional `dice:`, or `{file: ...}`."""
