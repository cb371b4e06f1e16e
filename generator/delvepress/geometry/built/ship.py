"""A sailing ship, bow to the north. The way in is by the open deck."""

import math

from delvepress.adventure.places import Rect
from delvepress.adventure.structure import Fixture, Point
from delvepress.geometry.built.shell import Brief, Shell, area_of, centred, is_meant_for, mirrored, odd
from delvepress.geometry.grid import Port
from delvepress.geometry.wishes import RoomWish

_SNUG = 0.8
"""Cabins are smaller than rooms ashore."""
_QUARTERDECK = 4
"""Its length."""
_FULLNESS = 0.8
"""The share of its bounds that a hull fills."""


def ship(brief: Brief) -> Shell:
    rooms, deck = brief.on(brief.ground), brief.open_air()
    helm = _quarterdeck(rooms, deck)
    cabins = [wish for wish in rooms if wish not in (deck, helm)]
    has_waist = bool(deck) or (brief.may_have_yard and len(rooms) > 1)
    topside = area_of(cabins) * _SNUG
    raised = _QUARTERDECK * bool(helm)
    area = max(topside * (1.45 if has_waist else 1), *(brief.area(level) * _SNUG for level in brief.levels))
    beam = odd(math.sqrt(area / _FULLNESS / 3.1), 7 if brief.is_planned else 5)
    length = max(round(area / _FULLNESS / beam), round(beam * 2.9)) + raised // 2
    shell = Shell(
        {}, [], outline=mirrored(profile(beam, length)), has_ends=True, halls="spine" if beam > 5 else "none"
    )
    shell.has_side_cabins = beam > 5 and brief.yard == "numbered"

    def between(start: int, end: int) -> Rect:
        return centred(beam, start, end - start)

    forward = [cabin for cabin in cabins if is_meant_for("fore", cabin)]
    has_forecastle = forward or len(cabins) > 3 or (len(cabins) == 2 and not deck)
    if all(is_meant_for("aft", cabin) for cabin in cabins):
        has_forecastle = False
    wanted = area_of(forward) * _SNUG / beam + beam * 0.3
    fore = round(min(max(wanted, length * 0.27), length * 0.38)) if has_forecastle else 0
    rows = min(max(3, round(topside / beam - fore * 0.55)), length - fore - max(5, length // 3) - raised)
    aft = length - rows * (len(cabins) > len(forward))
    shell.floors[brief.ground] = [between(0, length)]
    if has_waist:
        shell.court = between(fore, aft - raised)
        shell.pinned = {deck.id: shell.court} if deck else {}
        if helm:
            shell.pinned[helm.id] = between(aft - raised, aft)
        shell.floors[brief.ground] = [
            between(*ends) for ends in ((aft, length), (0, fore)) if ends[0] < ends[1]
        ]
        shell.homes = {cabin.id: [-1 if cabin in forward else 0] for cabin in cabins} if forward else {}
    for level in brief.levels[1:]:
        rows = min(
            length, max(4, round(brief.area(level) * _SNUG / beam * (1.5 if brief.is_planned else 1.2)))
        )
        start = length - rows if level < brief.ground else (length - rows) * 2 // 3
        if brief.is_planned and level > brief.ground:
            # One of the shells tried will have the hold under the rooms that it is piped to.
            start = brief.stream.between(0, length - rows)
        is_full = level > brief.ground and rows > length * (0.65 if brief.is_planned else 0.5)
        shell.floors[level] = [between(0, length) if is_full else between(start, start + rows)]
    abeam = sorted(range(beam, length - 1), key=lambda y: abs(y - length * 0.52))
    shell.doorsteps = [Port(side * (beam // 2), y, side, 0) for y in abeam for side in (-1, 1)]
    _rig(shell, length)
    if len(brief.on(brief.ground + 1)) == 1:
        _cut_hatch(shell, brief.ground)
    return shell


def _quarterdeck(rooms: list[RoomWish], deck: RoomWish | None) -> RoomWish | None:
    """Open deck abaft the waist. It goes from side to side, so the stern cabins must open off it."""
    aft = [wish for wish in rooms if wish is not deck and is_meant_for("aft", wish)]
    helm = next((wish for wish in aft if deck and is_meant_for("outdoor", wish)), None)
    return helm if helm and all(helm.id in wish.hosts for wish in aft if wish is not helm) else None


def profile(beam: int, length: int) -> list[Point]:
    """A pointed bow, straight sides, and a stern that draws in to a rounded transom."""
    half, bow, run = beam / 2, beam * 1.15, length * 0.27
    shares = [step / 10 for step in range(11)]
    points = [(bow * share**1.3, half * (1 - (1 - share**1.3) ** 2.1) ** 0.82) for share in shares]
    points += [(length - 0.3 - run * (1 - share), half * (1 - 0.24 * share**2)) for share in shares[::2]]
    return [*points, (length - 0.08, half * 0.42), (length, 0)]


def mast_rows(length: int) -> list[int]:
    return [round(length * share) for share in ((0.2, 0.48, 0.76) if length >= 18 else (0.25, 0.6))]


def _rig(shell: Shell, length: int) -> None:
    masts = mast_rows(length)
    shell.fixtures = [Fixture(kind="mast", at=(0.5, y + 0.5)) for y in masts]
    shell.obstacles = {(0, y) for y in masts}


def _cut_hatch(shell: Shell, ground: int) -> None:
    """Only over a deck that is all one room: any other hatch would be a way down that the key does not know."""
    if not shell.court:
        return
    (_, top, _, depth), (_, hold, _, rows) = shell.court, shell.floors[ground + 1][0]
    for y in range(max(top + 2, hold + 1, 3), min(top + depth - 1, hold + rows)):
        if shell.obstacles.isdisjoint({(0, y - 1), (0, y)}):
            shell.fixtures.append(Fixture(kind="hatch", at=(0.5, y), level=ground))
            shell.obstacles |= {(0, y - 1), (0, y)}
            return
