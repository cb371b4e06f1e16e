"""The `book:` section of a definition or an adventure."""

from typing import Literal

from delvepress.source.fields import Spec, Word

Paper = Literal["a5", "half-letter", "a4", "letter"]
Style = Literal["classic", "zine", "plain"]


class BookSpec(Spec):
    paper: Word[Paper] = "a5"
    style: Word[Style] = "classic"
    author: str = ""
