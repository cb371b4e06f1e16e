"""The entries of the Locations, Encounters and Objects lists."""

import re
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from pydantic import model_validator

from delvepress.source.fields import Many, Spec, Word
from delvepress.source.vocabulary import Mark, Shape, Size, Walls

if TYPE_CHECKING:
    from delvepress.source.definition import RegionSpec

ElementKind = Literal["custom", "expected", "none", "random", "special", "complete"]
_KEYWORDS: dict[str, ElementKind] = {
    word: word for word in ("expected", "none", "random", "special", "complete")
}
_UNIQUE = re.compile(r"\s*\(\s*u\s*\)\s*$", re.IGNORECASE)


class Element(Spec):
    name: str
    unique: bool = False
    required: bool = False
    place: str = ""
    """`entrance`, `deep`, or a room's name or number."""
    glance: str = ""
    details: Many[str] = []
    value: str = ""
    size: Word[Size] | None = None
    shape: Word[Shape] | None = None
    walls: Word[Walls] | None = None
    floor: str = ""
    marks: Many[Word[Mark]] = []
    tags: Many[str] = []
    image: str = ""
    region: "RegionSpec | str | None" = None

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        value = {"name": value} if isinstance(value, str) else value
        if isinstance(value, dict) and isinstance(name := value.get("name"), str) and _UNIQUE.search(name):
            return {**value, "name": _UNIQUE.sub("", name), "unique": True}
        return value

    @property
    def kind(self) -> ElementKind:
        return _KEYWORDS.get(self.name.strip().lower(), "custom")


class ListSpec(Spec):
    """A list in place of the theme's, or entries to add to it."""

    list_key: ClassVar[str] = "entries"

    entries: Many[Element] | None = None
    add: Many[Element] = []

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, value: Any) -> Any:
        return {"entries": value} if isinstance(value, list) else value
