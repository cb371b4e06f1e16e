"""The shell of a house whose story says where each room lies."""

from collections.abc import Iterator
from functools import reduce

from delvepress.adventure.places import Rect, Square
from delvepress.adventure.structure import Fixture
from delvepress.geometry import grid
from delvepress.geometry.built.shell import Brief, Shell, is_meant_for
from delvepress.geometry.built.sketched import blocks_of, box_of, floors_of
from delvepress.source.fields import Fault, raise_faults
from delvepress.source.layouts.layout import Layout
from delvepress.source.wording import quoted

_RACE = 2
"""Its width."""


def laid_house(brief: Brief, layout: Layout) -> Shell:
    floors = floors_of(brief, layout)
    yards = {level: [box_of(it) for it in brief.on(level) if "outdoor" in it.tags] for level in floors}
    roofed = {
        level: {at for box in boxes if box not in yards[level] for at in grid.squares(box)}
        for level, boxes in floors.items()
    }
    raise_faults(overhangs(brief, roofed))
    shell = Shell({level: blocks_of(roofed[level]) + yards[level] for level in floors}, [])
    if brief.motif == "monastery":
        _add_cloister(shell, brief)
        _add_apse(shell, brief, floors[brief.ground])
    if brief.motif == "mill" or layout.wheel:
        _add_race(shell, brief, layout, reduce(grid.union, floors[brief.ground]))
    if layout.in_street:
        shell.fixtures.append(Fixture(kind="street", at=box_of(brief.wishes[0])[:2]))
    return shell


def overhangs(brief: Brief, roofed: dict[int, set[Square]]) -> Iterator[Fault]:
    """A room may jut out, or bridge an archway."""
    for wish in (it for it in brief.wishes if it.level < brief.ground):
        squares = set(grid.squares(box_of(wish)))
        if 3 * len(squares & roofed[wish.level + 1]) < 2 * len(squares):
            yield Fault(
                f"{quoted(wish.name)} has too little to stand on",
                "Put at least two thirds of it over the roofed rooms and corridors of the floor below.",
            )


def _add_cloister(shell: Shell, brief: Brief) -> None:
    yards = [it for it in brief.on(brief.ground) if is_meant_for("outdoor", it)]
    cloister = next((it for it in yards if any("cloister" in name for name in it.known_as)), None)
    shell.court = box_of(cloister) if cloister else None


def _add_apse(shell: Shell, brief: Brief, boxes: list[Rect]) -> None:
    """At the east end of the church, if nothing stands there."""
    if church := brief.find("church", brief.ground):
        x, y, length, width = box_of(church)
        if length > width > 2 and not any(grid.shared_area(it, (x + length, y, 3, width)) for it in boxes):
            shell.fixtures.append(
                Fixture(kind="apse", at=(x + length, y + width / 2), size=min(width, 6) - 0.8)
            )


def _add_race(shell: Shell, brief: Brief, layout: Layout, mill: Rect) -> None:
    """It runs south through the wheel's columns. Unless told, those are the wheel pit's outer two."""
    pit = next((box_of(it) for it in brief.wishes if is_meant_for("wheel", it)), None)
    x, y, width, length = layout.wheel or pit or (mill[0] + mill[2], mill[1], _RACE, mill[3])
    if 2 * x + width >= 2 * mill[0] + mill[2]:
        x += width - _RACE
    shell.fixtures.append(
        Fixture(kind="wheel", at=(x + 1, y + length / 2), size=min(max(length, 3), 6) - 0.8)
    )
    race = x, 0, _RACE, 100
    for wish in (it for it in brief.wishes if it.level > brief.ground):
        _, top, _, depth = box = box_of(wish)
        shell.wet |= {(wish.level, at) for at in grid.squares(box) if x <= at[0] < x + _RACE}
        if is_meant_for("upstream", wish) and grid.shared_area(box, race):
            shell.fixtures.append(Fixture(kind="sluice", at=(x + 1, top + depth / 2)))
