"""What may be typed after `map:`, `players_map:` and `pin:`."""

from collections.abc import Callable
from typing import Annotated

from pydantic import AfterValidator
from pydantic_core import PydanticKnownError

from delvepress.map_kinds import KINDS, is_export, is_own, is_picture
from delvepress.source.fields import Fault
from delvepress.source.wording import quoted

_WHERE = "A definition can also name a JSON export of Watabou's One Page Dungeon."
_FORMATS = "Save it as PNG, JPEG, WebP or SVG."


def _among(names: Callable[[], list[str]], is_file: Callable[[str], bool]) -> AfterValidator:
    """Kinds are listed when a file is read, since a program may have added its own."""

    def check(typed: str) -> str:
        name = typed.strip().lower()
        if name in names():
            return name
        if is_file(typed.strip()):
            return typed.strip()
        if "." in name and is_file(".png"):
            raise Fault(
                f"{quoted(typed)} cannot be a map here. A picture can: PNG, JPEG, WebP or SVG", _WHERE
            )
        raise PydanticKnownError("literal_error", {"expected": " or ".join(map(repr, names()))})

    return AfterValidator(check)


def _laid_out() -> list[str]:
    return [name for name, kind in KINDS.items() if kind.layout]


def _picture(typed: str) -> str:
    if typed.strip() and not is_picture(typed.strip()):
        raise Fault(f"{quoted(typed)} is not a picture", _FORMATS)
    return typed.strip()


def _percent(number: float) -> float:
    if not 0 <= number <= 100:
        raise Fault(
            f"a pin is in percent, from 0 to 100, and not {number:g}", "[0, 0] is the top left corner."
        )
    return number


ThemeMap = Annotated[str, _among(_laid_out, lambda _: False)]
AskedMap = Annotated[str, _among(lambda: [*_laid_out(), "none"], lambda it: is_own(it) or is_export(it))]
RegionMap = Annotated[
    str, _among(lambda: [*_laid_out(), "nodes", "none"], lambda it: is_own(it) or is_export(it))
]
StoredMap = Annotated[str, _among(lambda: list(KINDS), is_picture)]
PicturePath = Annotated[str, AfterValidator(_picture)]
_Percent = Annotated[float, AfterValidator(_percent)]
Pin = tuple[_Percent, _Percent]
