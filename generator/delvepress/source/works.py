"""Works: things in one room that change another."""

from pydantic import Field

from delvepress.grammar import match_key
from delvepress.source.entries import Place
from delvepress.source.fields import Fault, Many, Spec, raise_faults
from delvepress.source.wording import did_you_mean, quoted

FEWEST_WORKS = 2
"""A region should have so many."""


class Work(Spec):
    """`cause` is told in the place `from`, and `effect` in the place `to`. In each, `<there>` is the other."""

    from_: str = Field(alias="from")
    to: str
    cause: str
    effect: str
    by: str | None = None
    """What runs between them, such as `bell wire`, for the referee's map. Left out, the bullets' headings say."""
    joins: Many[str] = []
    """The drawn things at the ends of that, if they are not those of the headings."""


def check_works(works: list[Work], places: list[Place]) -> None:
    names = [place.name for place in places]
    raise_faults(
        Fault(
            f"there is no place called {quoted(end)} here", did_you_mean(end, names), ("works", number, key)
        )
        for number, work in enumerate(works)
        for key, end in (("from", work.from_), ("to", work.to))
        if match_key(end) not in map(match_key, names)
    )
