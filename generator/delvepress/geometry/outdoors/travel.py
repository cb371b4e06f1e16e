"""What kind of going a way is, and how long it takes."""

import math
import zlib
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.land import DEEP, SPAN, Course, Land
from delvepress.adventure.places import Link, Opening
from delvepress.geometry.outdoors.curves import along, dots
from delvepress.geometry.outdoors.motifs import Motif
from delvepress.geometry.outdoors.router import APRON, Router
from delvepress.geometry.outdoors.water import course_line, courses
from delvepress.locales import counted, phrase
from delvepress.source.outdoor_words import OutdoorKind

FEET_IN_A_SPAN = 120
_MINUTES_IN_A_MILE = 20
_NEXT_CROSSING = 170
_SLOWNESS = {
    "wood": 1.3,
    "pines": 1.3,
    "dead-wood": 1.6,
    "hill": 1.5,
    "rocks": 1.5,
    "dune": 1.5,
    "craters": 1.3,
    "crystals": 1.6,
    "marsh": 2,
    "mountain": 2.5,
}


def scale_of(motif: Motif, square: str, yards: int | None = None) -> str:
    """In metres and kilometres where the region's squares are."""
    is_metric = square.replace(" ", "").lstrip("0123456789.,").startswith("m")
    if yards:
        return phrase("travel-metres" if is_metric else "travel-yards", count=yards)
    if motif.is_built:
        return phrase("travel-metres", count=40) if is_metric else phrase("travel-feet", count=FEET_IN_A_SPAN)
    if motif.miles < 1:
        unit, in_a_mile = ("travel-metres", 1600) if is_metric else ("travel-yards", 1760)
        return phrase(unit, count=round(motif.miles * in_a_mile))
    miles = round(motif.miles)
    return phrase("travel-km", count=round(miles * 1.6)) if is_metric else counted("travel-miles", miles)


def at_its_scale(motif: Motif, scale: str, square: str) -> Motif:
    """A map that was saved at a larger scale keeps it for any new way."""
    larger = replace(motif, miles=motif.miles * 2)
    return larger if motif.miles and scale == scale_of(larger, square) else motif


def kind_for(
    way: Link | Opening, curve: BaseGeometry, motif: Motif, router: Router, is_main: bool
) -> OutdoorKind:
    """By what it has to cross."""
    ends = shapely.union_all(shapely.buffer(dots([router.places[end] for end in _ends(way)]), APRON))
    trunk = curve.difference(ends)
    luck = zlib.crc32(repr(way.path).encode()) // 7
    grounds = _grounds(curve, router)
    if router.still.intersection(trunk).length > 8:
        return "boardwalk" if motif.is_sodden else "ferry"
    if router.land.laid_out and any(course_line(it).intersects(trunk) for it in _gulfs(router.land)):
        return "bridge"
    if router.river.intersects(trunk):
        by_bridge = is_main or motif.is_paved or luck % 3 == 0
        if not motif.is_built and any(
            router.river.contains(spot) and spot.dwithin(trunk, _NEXT_CROSSING)
            for spot in dots(list(router.places.values()))
        ):
            # Nobody would use the keyed crossing with a bridge beside it.
            return "ford"
        return "bridge" if by_bridge and not way.secret and motif.name != "planet" else "ford"
    if way.secret:
        return "path" if motif.is_built else "trail"
    if isinstance(way, Opening) and router.walls.intersects(curve):
        return "gate"
    if is_main:
        return motif.main
    if grounds.count("mountain") > len(grounds) / 2:
        return "climb"
    if grounds.count("marsh") > len(grounds) * 0.7 and luck % 2:
        return "boardwalk"
    return motif.minor[luck % len(motif.minor)]


def travel_time(curve: BaseGeometry, kind: str, motif: Motif, router: Router) -> str:
    spans = curve.length / SPAN
    yards = router.land.yards
    if motif.is_built and not yards:
        return phrase("travel-minutes", count=max(1, round(spans * 0.9)))
    slowness = float(np.mean([_SLOWNESS.get(ground, 1) for ground in _grounds(curve, router)]))
    miles = yards / 1760 if yards else motif.miles
    minutes = spans * miles * _MINUTES_IN_A_MILE * (1 if kind in ("road", "ferry") else slowness)
    if minutes < 55:
        return phrase(
            "travel-minutes",
            count=max(1 if yards else 2, round(minutes)) if minutes < 10 else round(minutes / 5) * 5,
        )
    hours, half = divmod(math.floor(minutes / 30 + 0.5), 2)
    return phrase("travel-hours", count=f"{hours}{'½' * half}")


def _gulfs(land: Land) -> list[Course]:
    return [it for it in courses(land, "ravine") if it.width > DEEP]


def _ends(way: Link | Opening) -> list[str]:
    return [way.at] if isinstance(way, Opening) else [way.from_, way.to]


def _grounds(curve: BaseGeometry, router: Router) -> list[str]:
    points = along(curve, np.linspace(0, curve.length, 9))[0]
    return [router.land.ground_at(point.real, point.imag) for point in points]
