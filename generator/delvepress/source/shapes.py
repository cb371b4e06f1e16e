"""What a schema's annotations ask for, in the few shapes that YAML has."""

from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from delvepress.dice.table import Table
from delvepress.source.wording import squashed

Kind = Literal["text", "word", "list", "dict", "model", "table", "union", "other"]


@dataclass(frozen=True, eq=False)
class Shape:
    kind: Kind
    parts: tuple["Shape", ...] = ()
    """A list's item, a dict's key and value, or a union's members."""
    words: tuple[str, ...] = ()
    model: type[BaseModel] = BaseModel


ANYTHING = Shape("other")
TEXT = Shape("text")


def shape_of(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return shape_of(arguments[0])
    if origin in (Union, UnionType):
        members = tuple(shape_of(member) for member in arguments if member is not NoneType)
        return members[0] if len(members) == 1 else Shape("union", members)
    if origin is Literal:
        return Shape("word", words=tuple(map(str, arguments)))
    if origin in (list, set, frozenset) or (origin is tuple and arguments[-1] is ...):
        return Shape("list", (shape_of(arguments[0]),))
    if origin is dict:
        return Shape("dict", tuple(map(shape_of, arguments)))
    if annotation is Table:
        return Shape("table")
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return Shape("model", model=annotation)
    return TEXT if annotation is str else ANYTHING


@dataclass(frozen=True)
class Key:
    name: str
    shape: Shape
    nullable: bool
    """Whether a bare `null` means that it is left out. Where only text is due, `null` is text."""


@cache
def keys_of(model: type[BaseModel]) -> dict[str, Key]:
    """A model's keys, by their names and by their squashed names."""
    model.model_rebuild()
    keys = {}
    for attribute, field in model.model_fields.items():
        name = field.alias or attribute
        nullable = field.annotation is not str and name != "seed"
        keys[name] = keys[squashed(name)] = Key(name, shape_of(field.annotation), nullable)
    return keys


def key_names(model: type[BaseModel]) -> list[str]:
    return list(dict.fromkeys(key.name for key in keys_of(model).values()))


@cache
def takes_text(model: type[BaseModel]) -> bool:
    """Whether a bare text may stand for the whole model, as it does for an entry of a list."""
    validators = model.__pydantic_decorators__.model_validators.values()
    if not any(validator.info.mode != "after" for validator in validators):
        return False
    try:
        model.model_validate("Trap: gas")
    except ValueError:
        return False
    return True
