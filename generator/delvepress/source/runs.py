"""A story's streams, tracks and lines, as authors write them. docs/layouts.md explains each part."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, model_validator

from delvepress.grammar import match_key
from delvepress.source.entries import OUTSIDE, Place
from delvepress.source.fields import Fault, Many, Spec, raise_faults
from delvepress.source.wording import did_you_mean, quoted

WALL, LAIR = "wall", "lair"


def _labelled(value: Any) -> Any:
    if isinstance(value, dict):
        return value
    rooms = value if isinstance(value, list) else [value]
    return dict.fromkeys(rooms, "") if all(isinstance(it, str) for it in rooms) else value


Labelled = Annotated[dict[str, str], BeforeValidator(_labelled)]
"""A room, a list of rooms, or rooms each with its own label."""


class Route(Spec):
    list_key = "through"
    parts: ClassVar[tuple[str, ...]]
    """The keys that put something on it."""

    through: Many[str] = Field(min_length=1)
    """Its rooms in order. The first and the last may be `outside`."""
    name: str = ""

    @model_validator(mode="before")
    @classmethod
    def _from_rooms(cls, value: Any) -> Any:
        return {"through": value} if isinstance(value, list | str) else value


class Water(Route):
    """From its source down. Either end may also be `wall`."""

    parts = ("sluice", "grate", "fall")

    dry: bool = False
    under: Many[str] = []
    """The rooms that it reaches by a culvert, even if there is a passage."""
    joins: Many[str] = []
    """Drawn things that it runs to, besides pools and the like."""
    sluice: Labelled = {}
    grate: Labelled = {}
    fall: Labelled = {}


class Rails(Route):
    parts = ("turntable", "weighbridge", "cart")

    turntable: Labelled = {}
    weighbridge: Labelled = {}
    cart: Labelled = {}


class Line(Route):
    """A pipe, rope or wire that no work tells of. With rooms between its ends, it goes by the doorways."""

    parts = ()

    through: Many[str] = Field(min_length=2)
    name: str
    joins: Many[str] = []
    """The drawn things at its ends."""


def _routes(value: Any) -> Any:
    """One alone needs no list round it."""
    if not isinstance(value, list):
        return [value]
    # By now, each bare name has been taken for a course of its own.
    names = [it["through"] if isinstance(it, dict) and it.keys() == {"through"} else it for it in value]
    return [names] if names and all(isinstance(it, str) for it in names) else value


WaterField = Annotated[list[Water], BeforeValidator(_routes)]
RailsField = Annotated[list[Rails], BeforeValidator(_routes)]
LinesField = Annotated[list[Line], BeforeValidator(_routes)]


def place_called(name: str, places: Sequence[Place], lair: Place | None) -> Place | None:
    key = match_key(name)
    named = (it for it in places if key in (match_key(it.id), match_key(it.name)))
    return next(named, lair if key == LAIR else None) if key else None


def check_routes(key: str, routes: Sequence[Route], places: Sequence[Place], lair: Place | None) -> None:
    names = [it.id or it.name for it in places]

    def faults(route: Route, number: int) -> Iterator[Fault]:
        at = (key, number) if len(routes) > 1 else (key,)
        ends = (OUTSIDE, WALL) if isinstance(route, Water) else (OUTSIDE,) * isinstance(route, Rails)
        passed = [place_called(name, places, lair) for name in route.through]
        for index, (name, place) in enumerate(zip(route.through, passed, strict=True)):
            if place and any(place is it for it in passed[:index]):
                yield Fault(f"it goes through {quoted(name)} twice", "Write the branch as another list.", at)
            elif not place and match_key(name) not in ends:
                yield Fault(f"there is no room called {quoted(name)} here", did_you_mean(name, names), at)
            elif not place and (0 < index < len(passed) - 1 or not any(passed)):
                yield Fault(f"{quoted(name)} can only come before or after its rooms", "", at)
        for part in (*route.parts, "under"):
            for name in getattr(route, part, ()):
                if not any(it and it is place_called(name, places, lair) for it in passed):
                    hint = did_you_mean(name, route.through) or "Name one of the rooms in `through`."
                    yield Fault(f"it does not go through {quoted(name)}", hint, (*at, part))

    raise_faults(fault for number, route in enumerate(routes) for fault in faults(route, number))
