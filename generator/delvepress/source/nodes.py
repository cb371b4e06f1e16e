"""A YAML file as a tree of texts that know where they were typed."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from delvepress.problems import Position, Problem
from delvepress.source.wording import squashed


@dataclass
class Document:
    name: str
    text: str = ""
    warnings: list[Problem] = field(default_factory=list)

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def position(self, index: int) -> Position:
        line = bisect_right(self.line_starts, index)
        return Position(self.name, line, index - self.line_starts[line - 1] + 1)


@dataclass(slots=True, eq=False)
class Node:
    document: Document = field(repr=False)
    start: int
    end: int
    style: str
    """A scalar's opening quote, `|` or `>`; a collection's opening bracket; `*` for an alias; else nothing."""

    @property
    def position(self) -> Position:
        return self.document.position(self.start)

    @property
    def typed(self) -> str:
        return self.document.text[self.start : self.end]


@dataclass(slots=True, eq=False)
class Scalar(Node):
    text: str


@dataclass(slots=True, eq=False)
class Items(Node):
    items: list[Node]


@dataclass(slots=True, eq=False)
class Pairs(Node):
    pairs: list[tuple[Node, Node]]
    merged: tuple[tuple[Node, Node], ...] = ()
    """What `<<` brought in. The first of each key counts, and only where `pairs` lacks it."""

    def get(self, key: str) -> Node | None:
        wanted = squashed(key)
        for name, value in (*self.pairs, *self.merged):
            if isinstance(name, Scalar) and squashed(name.text) == wanted:
                return value
        return None


def is_empty(node: Node) -> bool:
    """Nothing was typed. `""` is typed."""
    return isinstance(node, Scalar) and not node.text and not node.style


def as_text(node: Node) -> str | None:
    """The words of a node where text is due, although YAML may have seen structure in them.

    `Trap: gas` and `{{ 7*7 }}` are text. A real list, or several keys, are not.
    """
    if isinstance(node, Scalar):
        return node.text
    typed = node.typed
    if node.style in ("[", "{"):
        return (
            None if "\n" in typed or (isinstance(node, Pairs) and re.match(r"\{\s*\w+: ", typed)) else typed
        )
    if isinstance(node, Pairs) and len(node.pairs) == 1 and not node.merged and typed:
        key, value = node.pairs[0]
        if isinstance(value, Scalar) and (value.style in ("|", ">") or node.style == "*"):
            return f"{as_text(key)}: {value.text}"
        if isinstance(value, Scalar) or "\n" not in typed:
            return re.sub(r"\s*\n\s*", " ", typed)
    return None


def nodes_of(data: Any, document: Document) -> Node:
    """Plain data as if it had been read from a file."""
    if isinstance(data, dict):
        pairs = [(nodes_of(key, document), nodes_of(value, document)) for key, value in data.items()]
        return Pairs(document, 0, 0, "", pairs)
    if isinstance(data, list | tuple):
        return Items(document, 0, 0, "", [nodes_of(item, document) for item in data])
    if data is None:
        return Scalar(document, 0, 0, "", "")
    return Scalar(document, 0, 0, '"', str(data).lower() if isinstance(data, bool) else str(data))
