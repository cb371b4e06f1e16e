"""`delvepress schema`."""

from enum import StrEnum
from typing import Annotated

import typer


class Kind(StrEnum):
    DEFINITION = "definition"
    THEME = "theme"
    ADVENTURE = "adventure"


def schema_text(kind: Kind) -> str:
    import json

    from delvepress.adventure.model import Adventure
    from delvepress.source.definition import Definition
    from delvepress.source.schema import json_schema
    from delvepress.source.theme import Theme

    model = Definition if kind is Kind.DEFINITION else Theme if kind is Kind.THEME else Adventure
    described = json_schema(model, f"delvepress {kind.value}", optional=("Region.id", "Room.id"))
    return json.dumps(described, indent=1) + "\n"


def schema(kind: Annotated[Kind, typer.Argument(help="The kind of file.")] = Kind.DEFINITION) -> None:
    """Print a JSON Schema, which gives an editor completion and checking."""
    print(schema_text(kind), end="")
