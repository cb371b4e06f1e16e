"""Words that the layout of any floor plan may have lettered on it."""

from typing import Annotated

from pydantic import Field

from delvepress.source.fields import Spec
from delvepress.source.layouts.squares import PointField


class SheetCaption(Spec):
    text: Annotated[str, Field(min_length=1, max_length=40)]
    at: PointField
    floor: str = ""
    """That of the way in, unless another is named."""


class CaptionedLayout(Spec):
    captions: Annotated[list[SheetCaption], Field(max_length=24)] = []
