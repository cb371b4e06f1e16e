"""The front of a house, with the wings and the storeys that its plan has."""

import itertools

import shapely

from delvepress.adventure.model import Region
from delvepress.adventure.places import Rect
from delvepress.maps.ink.art import Art, bushy, disc, oblong, ruled, spaced
from delvepress.maps.plan.views.parts import Massing, Outlook, arch, birds, land, tree
from delvepress.maps.view import polygon_of

_STOREY = 2.9


def house(region: Region) -> Outlook:
    massing, art = Massing.of(region, (0, 0, 13, 8), 2), Art()
    main, *others = massing.floors[massing.ground]
    wings = [wing for block in others for wing in _beside(main, block)]
    left, right = min(b[0] for b in (main, *wings)), max(b[0] + b[2] for b in (main, *wings))
    half, shift, wobble = (right - left) / 2, -(left + right) / 2, massing.wobble
    whole = [level for level in massing.above if massing.covers(level, main)][:4] or [massing.ground]
    # A manor is never a bungalow, even where its upper floors are not keyed.
    whole *= 2 if region.motif == "manor" and len(whole) == 1 else 1
    is_timbered = region.motif in ("inn", "mill")
    tree(art, complex(-half - 1.6, 0.4), 4 + 2.2 * len(whole), wobble)
    tree(art, complex(half + 2.2, 0.6), 3 + 1.8 * len(whole), wobble)
    west, east, eaves = main[0] + shift, main[0] + main[2] + shift, -_STOREY * len(whole)
    ridge, middle = eaves - min(4.2, 2 + main[3] * 0.22), (west + east) / 2
    for number, x in enumerate((west + 1.9, east - 1.9)):
        _chimney(art, complex(x, ridge), smokes=number == 1)
    slates = polygon_of(
        [
            complex(west - 0.5, eaves),
            complex(west + 0.9, ridge),
            complex(east - 0.9, ridge),
            complex(east + 0.5, eaves),
        ]
    )
    _front(art, west, east, len(whole), is_timbered, door=middle)
    art.shape(slates, "wall", "heavy")
    art.lines(ruled(slates.buffer(-0.2), 0.42), "hair", "gleam")
    for x in (
        spaced(west + 1.5, east - 1.5, 3.4) if len(massing.above) > len(whole) or len(whole) == 1 else ()
    ):
        _gable(art, x - 0.75, x + 0.75, eaves - 1.9, 0.9, eaves - 0.5)
        _window(art, complex(x, eaves - 1.3), 0.8, 1, wobble.random() < 0.3)
    for wing in wings:
        storeys = max(1, sum(massing.covers(level, wing) for level in whole))
        start, end = wing[0] + shift, wing[0] + wing[2] + shift
        _front(art, start, end, storeys, is_timbered)
        _gable(art, start, end, -_STOREY * storeys, wing[2] * 0.62, -_STOREY * storeys)
        art.shape([disc(complex((start + end) / 2, -_STOREY * storeys - wing[2] * 0.2), 0.42, 12)], "wall")
    is_west = any(it.kind == "wheel" and it.at[0] + shift < 0 for it in region.fixtures)
    _emblem(art, region.motif, half, -1 if is_west else 1)
    art.shape(
        [
            bushy(complex(x, -0.1), wobble.uniform(0.5, 0.9), 7)
            for x in spaced(-half, half, 2.3)
            if abs(x - middle) > 2.2
        ],
        "wall",
        "fine",
        "gleam",
    )
    land(art, wobble, half + 4, 0.15)
    art.shape(
        [
            [
                complex(middle - 1.2, 0),
                complex(middle + 1.2, 0),
                complex(middle + 22, 40),
                complex(middle - 8, 40),
            ]
        ],
        "paper",
        "fine",
    )
    birds(art, complex(-half * 0.55, ridge - 3), wobble)
    return Outlook(art, (-half - 3 - 0.6 * is_west, ridge - 4.2, half + 3.6, 1.6))


def _beside(main: Rect, block: Rect) -> list[Rect]:
    """What a block that is joined to the main one has beyond each of its ends."""
    (x, y, width, depth), west, east = block, main[0], main[0] + main[2]
    parts = [(x, y, west - x, depth), (east, y, x + width - east, depth)]
    return [part for part in parts if part[2] > 1 and x <= east and x + width >= west]


def _front(
    art: Art, west: float, east: float, storeys: int, is_timbered: bool, door: float | None = None
) -> None:
    top = -_STOREY * storeys
    art.shape([oblong(west, top, east, 0.2)], "paper", "heavy")
    art.lines(ruled(shapely.box(west, top, east, top + 0.45), 0.14, 1 + 1j), "hair")
    bays = spaced(west + 0.2, east - 0.2, 2.3)
    bays = spaced(west + 0.2, east - 0.2, (east - west - 0.4) / (len(bays) | 1)) if door is not None else bays
    for storey in range(storeys):
        floor = -_STOREY * storey
        art.lines([[complex(west, floor), complex(east, floor)]], "heavy" if is_timbered else "fine")
        if is_timbered:
            posts = [(a + b) / 2 for a, b in itertools.pairwise(bays)]
            art.lines([[complex(x, floor), complex(x, floor - _STOREY)] for x in posts], "heavy")
            art.lines(
                [
                    [complex(x - 0.9, floor), complex(x, floor - 0.8), complex(x + 0.9, floor)]
                    for x in bays
                    if storey
                ],
                "medium",
            )
        else:
            rows = [(floor - n * 0.48, 0.45 + 0.25 * (n % 2)) for n in range(6)]
            art.shape(
                [
                    oblong(x, y - 0.48, x + way * deep, y)
                    for y, deep in rows
                    for x, way in ((west, 1), (east, -1))
                ],
                "paper",
                "hair",
            )
        for number, x in enumerate(bays):
            if storey or door is None or abs(x - door) > 1:
                _window(
                    art, complex(x, floor - 1.6), 0.95, 1.45, (number * 3 + storey * 5 + round(west)) % 7 == 2
                )
    if door is not None:
        art.shape(
            [oblong(door - 1.05, -2.3, door + 1.05, 0), [door - 1.35 - 2.3j, door - 3.1j, door + 1.35 - 2.3j]]
        )
        art.shape([arch(door, 0, 1.3, 2.15)], "accent")
        art.lines([[complex(door, 0), complex(door, -2.15)]])


def _window(art: Art, at: complex, width: float, height: float, is_lit: bool) -> None:
    x, y = at.real, at.imag
    art.shape(
        [oblong(x - width / 2, y - height / 2, x + width / 2, y + height / 2)], "accent" if is_lit else "wall"
    )
    art.lines(
        [[at - width / 2, at + width / 2], [at - height / 2 * 1j, at + height / 2 * 1j]], "fine", "gleam"
    )
    art.shape(
        [oblong(x - width * 0.65, y + height / 2, x + width * 0.65, y + height / 2 + 0.16)], "paper", "fine"
    )


def _gable(art: Art, west: float, east: float, eaves: float, height: float, foot: float) -> None:
    peak = complex((west + east) / 2, eaves - height)
    art.shape([[complex(west, foot), complex(west, eaves), peak, complex(east, eaves), complex(east, foot)]])
    edge = shapely.LineString(
        [(west - 0.25, eaves + 0.2), (peak.real, peak.imag), (east + 0.25, eaves + 0.2)]
    )
    art.shape(
        edge.buffer(0.1 + height * 0.035, cap_style="flat", join_style="mitre"), "wall", "fine", "gleam"
    )


def _chimney(art: Art, at: complex, smokes: bool) -> None:
    x, y = at.real, at.imag
    for puff in range(4 * smokes, 0, -1):
        art.shape(
            [bushy(at + complex(puff**1.7 * 0.3 - 0.2, -1.9 - puff * 0.45), 0.25 + puff * 0.14, 6, puff)],
            "paper",
            "fine",
        )
    art.shape([oblong(x + off - 0.14, y - 1.9, x + off + 0.14, y) for off in (-0.25, 0.25)], "wall")
    art.shape([oblong(x - 0.55, y - 1.3, x + 0.55, y + 1), oblong(x - 0.7, y - 1.5, x + 0.7, y - 1.2)])


def _emblem(art: Art, motif: str, half: float, side: int) -> None:
    """What tells a mill or an inn from any house. `side` is -1 if the wheel is on the west."""
    if motif == "mill":
        hub = complex(side * (half + 0.6), -1.9)
        art.shape([disc(hub, 2.6, 24)], "paper", "heavy")
        art.shape([disc(hub, 2, 24)], "wall")
        art.lines([[hub, point] for point in disc(hub, 2, 8)], "heavy", "gleam")
        art.lines([[hub + way * 2, hub + way * 2.9] for way in disc(0, 1, 16)], "heavy")
    elif motif == "inn":
        art.lines(
            [
                [complex(half, -2.7), complex(half + 1, -3.5)],
                [complex(half, -3.5), complex(half + 2.3, -3.5)],
            ],
            "heavy",
        )
        art.shape([oblong(half + 0.7, -3.3, half + 2.2, -1.9)], "accent", "heavy")
        art.shape(
            [oblong(half + 1.05, -3, half + 1.65, -2.2), oblong(half + 1.65, -2.8, half + 1.9, -2.4)],
            "paper",
            "fine",
        )
