"""The three lists and the rosters of one place: outer things at the top, and deep things at the bottom."""

from collections.abc import Sequence
from itertools import chain, zip_longest

from delvepress.premise.model import Zone
from delvepress.source.entries import Creature, Place, Thing
from delvepress.source.lists import Element, Usual
from delvepress.source.rosters import RosterSet
from delvepress.source.vocabulary import Category

_LOCATIONS = 13
"""Complete comes next, which makes a region of an evening's length."""
_ENCOUNTERS = "None Expected None * Trap None * Expected Special * None Random Trap * * Expected"
_OBJECTS = "None Treasure None None Tool None None * None Special None Random None * None None Expected"
_ROWS = 6
_MOST_PEOPLE = 9


def lists_for(
    zones: list[Zone], named: Sequence[Place | Element], creatures: list[Creature], things: list[Thing]
) -> dict[Category, list[Element]]:
    """`named` are the locations to list, the most needed first."""
    by_strength = sorted(creatures, key=lambda creature: (creature.unique, creature.level or 0))
    listed = _spread(by_strength, _ENCOUNTERS.count("*"))
    prized = [thing for thing in things if thing.kind in ("treasure", "cursed") and not thing.worn][-2:]
    return {
        "locations": _locations(zones, named),
        "encounters": _filled(_ENCOUNTERS, [Usual(name=it.name, unique=it.unique) for it in listed]),
        "objects": _filled(_OBJECTS, [Usual(name=it.name, unique=True) for it in prized]),
    }


def _locations(zones: list[Zone], named: Sequence[Place | Element]) -> list[Element]:
    order = [zone.id for zone in zones]
    own = [it for it in named if isinstance(it, Element)]
    places = [it for it in named if isinstance(it, Place)][: max(_LOCATIONS - 6 - len(own), 0)]
    usual = [Usual(name=place.name, unique=not place.common, zone=place.zone) for place in places]
    entries = sorted([*own, *usual], key=lambda it: order.index(it.zone) if it.zone in order else 0)
    fillers = [
        Usual(name=name) for name in ("Expected", "Expected", "Special", "Expected", "Random", "Expected")
    ]
    mixed = [it for it in chain.from_iterable(zip_longest(fillers, entries)) if it]
    return [*mixed, Usual(name="Complete"), Usual(name="Expected")]


def _spread(items: list[Creature], count: int) -> list[Creature]:
    return (
        items if len(items) <= count else [items[n * (len(items) - 1) // (count - 1)] for n in range(count)]
    )


def _filled(form: str, entries: list[Usual]) -> list[Element]:
    left = iter(entries)
    return [next(left, Usual(name="Expected")) if word == "*" else Usual(name=word) for word in form.split()]


def rosters_for(
    places: list[Place], creatures: list[Creature], sides: list[Creature], things: list[Thing]
) -> RosterSet:
    """Each row of Places and Things runs out into the next, so that the rolls drift inward. All `sides` are People."""

    def strength(creature: Creature) -> tuple[bool, float]:
        return creature.unique, creature.level or 0

    usual = _spread(sorted(creatures, key=strength), max(_MOST_PEOPLE - len(sides), 2))
    people = sorted([*usual, *sides][-_MOST_PEOPLE:], key=strength)
    rosters = {
        "people": dict(enumerate((it.name for it in people), 1)),
        "places": _rows([place.name for place in places if not (place.entrance or place.heart or place.id)]),
        "things": _rows(
            [f"{it.name} ({it.kind})" for it in sorted(things, key=lambda it: it.kind != "tool")]
        ),
    }
    return RosterSet.model_validate({name: rows for name, rows in rosters.items() if rows})


def _rows(results: list[str]) -> dict[int, list[str]]:
    count = min(_ROWS, len(results))
    rows = {n + 1: results[n * len(results) // count : (n + 1) * len(results) // count] for n in range(count)}
    return {number: steps + [f"Go to #{number + 1}"] * (number < count) for number, steps in rows.items()}
