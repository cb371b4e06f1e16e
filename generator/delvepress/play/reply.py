"""What a command has to say. The text is Markdown, as in an Adventure."""

from typing import Literal, NamedTuple


class Line(NamedTuple):
    text: str
    kind: Literal["text", "title", "item", "way", "dice", "hint", "drawing"] = "text"


Reply = list[Line]
