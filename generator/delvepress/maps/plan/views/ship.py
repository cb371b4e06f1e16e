"""A ship under sail, and a starship under way."""

import cmath
import itertools

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.model import Region
from delvepress.adventure.structure import Fixture
from delvepress.maps.ink.art import Art, curve, disc, oblong, ruled, spaced
from delvepress.maps.jitter import hand
from delvepress.maps.plan.built.starship import is_under_way, outside_of
from delvepress.maps.plan.shapes import area_of
from delvepress.maps.plan.views.parts import FAR, Outlook, birds, flag, sea
from delvepress.maps.view import line_through, polygon_of

_USUAL_HULL = shapely.Polygon(
    [(-0.5, 0), (1.5, 0), (3, 4), (3, 8), (5, 10), (5, 20), (-4, 20), (-4, 10), (-2, 8), (-2, 4)]
)
_USUAL_DRIVE = [
    *(Fixture(kind="engine", at=(x, 20), size=3.6) for x in (-1.3, 2.3)),
    *(Fixture(kind="fin", at=(x, 19), size=4) for x in (-4, 5)),
]


def ship(region: Region) -> Outlook:
    """Bow to the right, with as many masts as its plan has."""
    art, wobble = Art(), hand(region.id, region.name, "outside")
    count = sum(fixture.kind == "mast" for fixture in region.fixtures)
    masts = [(-3.6, 15.5), (3.8, 13.5)] if count == 2 else [(-6.2, 12.5), (-0.6, 17), (5.2, 14.5)]
    tops = [complex(x, -3 - height) for x, height in masts]
    sprit = 15 - 7j
    art.lines(
        [[a + 1j, b + 5j] for a, b in itertools.pairwise(tops)] + [[tops[0], -10.4 - 6j], [tops[-1], sprit]]
    )
    for foot, share in ((sprit - 0.4 + 0.1j, 0.08), (12.3 - 5.7j, 0.3)):
        head = tops[-1] + (foot - tops[-1]) * (0.2 + share / 3) + share * 3j
        clew = foot - 3.8 + 0.2j
        art.shape(
            [
                [
                    head,
                    *curve(foot, (foot + clew) / 2 - 0.6j, clew),
                    *curve(clew, (head + clew) / 2 + 1.2, head),
                ]
            ]
        )
    for top in tops:
        _mast(art, top)
    art.lines([[8 - 3.6j, sprit]], "heavy")
    sheer = [
        -10.8 - 6.2j,
        -6.8 - 5.6j,
        -6.6 - 4.4j,
        -4 - 4.1j,
        *curve(-3.8 - 3.1j, 1 - 2.6j, 5.6 - 3.2j),
        5.8 - 4.1j,
        9.8 - 4.7j,
    ]
    hull = polygon_of(
        [*sheer, *curve(9.8 - 3.4j, 9.6 + 0j, 6.5 + 1.6j), -8.4 + 1.6j, -9 - 1.5j, -10.2 - 2.8j]
    )
    art.shape(hull, "paper", "heavy")
    strakes = [
        line_through(curve(complex(-11, y - 1.5), complex(0, y + 1.2), complex(10, y - 1.2), 12))
        for y in spaced(-4.8, 1.6, 0.4)
    ]
    art.lines(shapely.multilinestrings(strakes).intersection(hull), "hair")
    band = curve(-11 - 3.2j, -0.5j, 10 - 2.9j, 12)
    art.shape(line_through(band).buffer(0.5).intersection(hull), "accent", "medium")
    art.shape(
        [oblong(at.real - 0.3, at.imag - 0.28, at.real + 0.3, at.imag + 0.28) for at in band[2:-1]],
        "ink",
        "fine",
        "paper",
    )
    art.shape([oblong(x - 0.28, -5.1, x + 0.28, -4.3) for x in (-9.7, -8.8, -7.9)], "wall", "fine")
    sea(art, wobble, -0.3, 16)
    birds(art, 11.5 - 16j, wobble)
    return Outlook(art, (-12, min(top.imag for top in tops) - 2.2, 15.4, 3))


def _mast(art: Art, top: complex) -> None:
    foot = complex(top.real, -3)
    shrouds = [foot - off for off in (0.7, 1.3, 1.9)]
    art.lines([[top + 4j, end] for end in shrouds], "hair")
    art.shape([[foot - 0.2, top - 0.08, top + 0.08, foot + 0.2]], "wall")
    flag(art, top, 1.1)
    y, height = top.imag + 0.8, -5.2 - top.imag - 0.8
    for share, half in ((0.23, 1.5), (0.35, 2.1), (0.42, 2.6)):
        head, deep = complex(top.real + 0.2, y), height * share - 0.35
        west, east = head - half + 0.25j, head + half - 0.25j
        clews = west + deep * 1j - 0.1, east + deep * 1j + 0.5
        luff = curve(clews[0], west + 1.1 + deep * 0.55j, west)
        sail = polygon_of(
            [
                *curve(east, east + 1.5 + deep * 0.5j, clews[1]),
                *curve(clews[1], head + 0.6 + (deep - 0.9) * 1j, clews[0]),
                *luff,
            ]
        )
        art.shape(sail, "paper", "medium")
        seams = [
            line_through([point + (east - west) * part for point in luff])
            for part in (0.06, 0.12, 0.2, 0.4, 0.62, 0.84)
        ]
        art.lines(shapely.multilinestrings(seams).intersection(sail), "hair")
        art.lines([[west - 0.3 + 0.03j, east + 0.3 - 0.03j]], "heavy")
        y += height * share


def starship(region: Region) -> Outlook:
    """The hull of the plan itself, climbing past a planet."""
    wobble, structure = hand(region.id, region.name, "outside"), region.structure
    footprint = area_of(structure, structure.ground) if structure else shapely.Polygon()
    hull, fixtures = (_USUAL_HULL, _USUAL_DRIVE) if footprint.is_empty else (footprint, region.fixtures)
    craft = Art()
    outside_of(craft, hull, fixtures, 2.4 * is_under_way(region))
    _canopy(craft, hull, region.motif)
    craft = craft.turned(cmath.rect(1, 0.72 if region.motif == "starship" else 0.3))
    left, top, right, bottom = craft.bounds()
    middle, size = complex(left + right, top + bottom) / 2, max(right - left, bottom - top)
    art = Art()
    art.shape([disc(middle, FAR * 3, 4)], "wall", "none")
    stars = [
        (
            middle + complex(wobble.uniform(-1, 1), wobble.uniform(-1, 1)) * size,
            0.02 + wobble.random() ** 9 * 0.5,
        )
        for _ in range(420)
    ]
    art.lines(
        [[at - reach * way, at + reach * way] for at, reach in stars for way in (1, 1j)], "fine", "gleam"
    )
    centre = middle + size * (0.27 + 0.27j)
    planet = polygon_of(disc(centre, size * 0.42, 72))
    art.shape(planet, "accent", "fine", "gleam")
    art.lines(
        ruled(
            planet.difference(polygon_of(disc(centre - size * (0.17 + 0.02j), size * 0.4, 72))),
            size / 110,
            1 - 0.3j,
        ),
        "medium",
    )
    art.shape([disc(middle - size * (0.33 + 0.3j), size * 0.055)], "paper", "fine")
    # What is black on paper would be lost against space.
    art.layers += [
        (strokes, "faint" if fill in ("stone", "dark") else fill, nib, "ink" if colour == "joint" else colour)
        for strokes, fill, nib, colour in craft.layers
    ]
    return Outlook(art, (left - 1, top - 1, right + 1, bottom + 1))


def _canopy(art: Art, hull: BaseGeometry, motif: str) -> None:
    _, top, _, bottom = hull.bounds
    middle = complex(hull.centroid.x, (top + bottom) / 2)
    if motif == "starship":
        art.shape(hull.buffer(-0.6).intersection(shapely.box(-99, top, 99, top + 2.4)), "wall")
        art.lines(
            [
                [complex(middle.real + x, top + 0.6), complex(middle.real + x * 1.6, top + 2.4)]
                for x in (-0.4, 0.4)
            ],
            "medium",
            "gleam",
        )
    if motif != "starship":
        hub = shapely.maximum_inscribed_circle(shapely.MultiPolygon(list(shapely.get_parts(hull))), 0.05)
        middle, radius = complex(*hub.coords[0]), hub.length * 1.05
        art.shape([disc(middle, radius * 0.86, 48)], "faint")
        art.shape([disc(middle, radius * 0.62, 48)], "wall")
        art.shape([disc(at, radius * 0.045, 8) for at in disc(middle, radius * 0.74, 24)], "accent", "hair")
        art.shape(
            [
                [middle + way * corner for corner in oblong(0, -0.3, radius * 0.66, 0.3)]
                for way in disc(0, 1, 6)
            ]
        )
    for side in (-1, 1) if motif == "starship" else ():
        stripe = shapely.box(middle.real + side * 0.9, top + 4, middle.real + side * 1.4, bottom - 1.6)
        art.shape(stripe.intersection(hull), "accent", "hair")
    art.shape([disc(middle, 1.9), disc(middle, 1.3)])
    art.shape([disc(middle, 0.5)], "wall")
