"""Faults in a region's spec that do not depend on the dice, so that no seed can hide them."""

from collections.abc import Iterator

from pydantic import BaseModel

from delvepress import registry
from delvepress.context import Context
from delvepress.dice.expression import is_dice, parse
from delvepress.dice.table import Table
from delvepress.grammar import DRAW
from delvepress.map_kinds import is_export, is_own
from delvepress.problems import DelvepressError
from delvepress.source.definition import RegionSpec
from delvepress.source.wording import did_you_mean, listed, quoted
from delvepress.stock.lists.stocker import elements
from delvepress.stock.rules.hands.rules import ROWS
from delvepress.stock.stocking import stockers
from delvepress.system import system_for, system_named
from delvepress.writing.prose import expander_for

_PLOT_NAMES = {"villain", "goal", "lair", "site", "count", "earlier"}
_NOT_FOR_ALL = ("connections", "map", "places", "rooms", "levels")


def lint(context: Context) -> None:
    system_for(context.spec).lint(context)
    _check_keys(context)
    _check_rules(context)
    _check_draws(context)
    _check_floors(context)
    context.report.raise_errors()


def _check_keys(context: Context) -> None:
    spec, report = context.spec, context.report
    if spec.live and "rosters" not in stockers(spec) and not context.shares_keys:
        report.warn(
            "`live` needs rooms that are stocked by rosters",
            context.typed_at("live"),
            "Add `stock: [rosters]`.",
        )
    owners = {key: name for name in registry.names() for key in registry.load(name, "options").model_fields}
    for key in [] if context.shares_keys else [*owners, *_NOT_FOR_ALL]:
        default = RegionSpec.model_fields[key].get_default(call_default_factory=True)
        is_taken = owners.get(key) == spec.system or key in system_for(spec).takes
        is_taken |= (key == "map" and is_own(spec.map)) or (
            key == "numbers" and isinstance(spec.numbers, bool)
        )
        is_taken |= key == "map" and is_export(spec.map) and not system_for(spec).writes_own_key
        is_taken |= key == "map" and (context.follows_site or spec.map == "nodes")
        if not is_taken and getattr(spec, key) not in (default, "plan"):
            takers = [owners[key]] if key in owners else _systems_that_take(key)
            report.warn(
                f"`{key}` means nothing to the {spec.system} system, and is left out",
                context.typed_at(key),
                f"It goes with {listed(takers)}.",
            )


def _systems_that_take(key: str) -> list[str]:
    return [name for name in registry.names() if key in system_named(name).takes]


def _check_rules(context: Context) -> None:
    spec, system = context.spec, system_for(context.spec)
    if system.checks_own_rules or context.shares_keys:
        return
    known = ["special", *(ROWS if "cards" in (system.stocker, *stockers(spec)) else ())]
    for name in spec.rules:
        if name.lower() not in known:
            hint = did_you_mean(name, known) or f"It rolls on: {listed(known, 'and')}."
            context.report.error(
                f"this region rolls on no table called {quoted(name)}", context.typed_at(name), hint
            )


def _check_floors(context: Context) -> None:
    floors = [name for floor in context.theme.floors for name in (floor.id, floor.name)]
    for element in elements(context, "locations"):
        if element.floor and element.floor.casefold() not in map(str.casefold, floors):
            hint = did_you_mean(element.floor, floors) or f"It has: {listed(floors[::2], 'and') or 'none'}."
            context.report.warn(f"the theme has no floor {quoted(element.floor)}", element.floor, hint)


def _check_draws(context: Context) -> None:
    expand = expander_for(context, context.stream("lint"))
    for name in dict.fromkeys(name for text in _texts(context.spec) for name in DRAW.findall(text)):
        if expand.knows(name) or name.lower() in _PLOT_NAMES:
            continue
        if not is_dice(name):
            expand.warn_if_misspelt(name)
            continue
        try:
            parse(name)
        except DelvepressError as error:
            context.report.error(error.problems[0].message, f"<{name}>", error.problems[0].hint)


def _texts(value: object) -> Iterator[str]:
    """Every text of a spec, but for those of regions nested in it, which have tables of their own."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Table):
        yield from (row.text for row in value.rows)
    elif isinstance(value, BaseModel):
        for name in sorted(value.model_fields_set):
            if not isinstance(part := getattr(value, name), RegionSpec):
                yield from _texts(part)
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)
