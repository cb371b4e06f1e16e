"""Joins mills, pools and jetties to the water that they stand by."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.geometry.outdoors.curves import corners, dot, dots, line, unit
from delvepress.geometry.outdoors.water import course_line, courses
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.scene import Place, Scene
from delvepress.maps.pictograms.sprites import Stamps, drawn

_REACH = 45
"""Water any farther off is not this place's."""
_HEADS = ("pool", "spring", "oasis")
_SKIFF = drawn(roof="M-50 -13 Q10 -26 50 0 Q10 26 -50 13 Z", line="M-22 -17 -22 17 M8 -16 8 16")


def bank_by(scene: Scene, place: Place) -> complex | None:
    """The nearest point of its water."""
    if not scene.water.dwithin(place.outline, _REACH):
        return None
    return complex(corners(shapely.shortest_line(scene.water, dot(place.middle)))[0])


def wheel_side(scene: Scene, place: Place) -> complex | None:
    """The way that a mill's wheel faces. One that stands up can only have it to the left or the right."""
    if place.picture != "mill" or (bank := bank_by(scene, place)) is None:
        return None
    sides = [place.facing * 1j**turn for turn in range(4)] if scene.from_above else [1 + 0j, -1 + 0j]
    return max(sides, key=lambda side: ((bank - place.middle) / side).real)


def leats(scene: Scene) -> list[BaseGeometry]:
    """The race under each mill's wheel, and the last stretch of a stream to its pool."""
    found: list[BaseGeometry] = []
    ends = [end for it in courses(scene.land, "river") for end in corners(course_line(it))[[0, -1]].tolist()]
    for place in scene.places.values():
        if side := wheel_side(scene, place):
            if scene.from_above:
                ray = line([place.middle, place.middle + side * 300])
                wheel = place.middle + side * ((ray & place.outline).length - 1)
            else:
                wheel = place.middle + side * 15 + 13j
            ends_of_race = dots(wheel + side * np.array([9j, -9j] if scene.from_above else [-4, 4]))
            race = shapely.union_all([*ends_of_race, *shapely.shortest_line(ends_of_race, scene.water)])
            found.append(race.convex_hull.buffer(3.5, quad_segs=2))
        elif place.picture in _HEADS and scene.land.laid_out and not scene.is_by_a_lake(place.at):
            pool = place.middle + (8j if scene.motif.is_built else 11j)
            found += [
                line([pool, end]).buffer(2.2, quad_segs=2)
                for end in ends
                if abs(end - place.at) < 20 and scene.frame.contains(dot(end))
            ]
    return found


def pier_of(scene: Scene, place: Place) -> shapely.LineString | None:
    """A jetty runs from where its ways meet out over the water."""
    if place.picture != "jetty":
        return None
    if place.is_afloat:
        return line([place.at, place.middle + 11j + unit(place.middle + 11j - place.at) * 4])
    if (bank := bank_by(scene, place)) is None:
        return None
    if scene.water.contains(dot(place.middle)):
        shore = complex(corners(shapely.shortest_line(scene.water.boundary, dot(place.middle)))[0])
        out = unit(place.middle - shore)
        return line([shore - out * 4, shore + out * max(abs(place.middle - shore), 16)])
    out = unit(bank - place.middle)
    wet = (line([bank, bank + out * 36]) & scene.water).length
    return line([place.at, bank + out * max(wet / 2, 3)])


def paint_piers(scene: Scene, canvas: Canvas, stamps: Stamps) -> str:
    body, style = "", canvas.style
    for place in scene.places.values():
        if (pier := pier_of(scene, place)) is None or not pier.length:
            continue
        start, end = corners(pier).tolist()
        out = unit(end - start)
        piles = np.linspace(start, end, max(round(pier.length / 9), 2))[:, None] + out * np.array([5j, -5j])
        body += canvas.fill(pier.buffer(4.5, cap_style="square"), style.tint(0.5), 1)
        body += canvas.stroke(pier, style.ink, 9 * canvas.tilt, (0.4, 2.2), "butt")
        body += canvas.fill(shapely.buffer(dots(piles.ravel()), 1.3, quad_segs=2), style.ink)
        berths = (end + out * (side - 3) for side in (11j, -11j))
        berth = next((at for at in berths if scene.water.contains(dot(at))), None)
        if berth is not None and canvas.shows(berth, 10):
            stamps.add(_SKIFF, canvas.point(berth), out * 19 * canvas.unit, keyed=True)
    return body
