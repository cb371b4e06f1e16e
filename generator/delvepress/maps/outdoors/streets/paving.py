"""Streets as strips of ground. Those of the key are tinted, and the tint fades out along back lanes."""

from typing import Literal

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.geometry.outdoors.curves import along, dashes, dot, line, nearest_on, part_of
from delvepress.geometry.outdoors.streets.plots import FENCED, STRETCHES
from delvepress.geometry.outdoors.water import course_line, courses
from delvepress.maps.jitter import hand
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.overland.trails import paint_trails
from delvepress.maps.outdoors.scene import Scene
from delvepress.maps.outdoors.streets.landmarks import landmark
from delvepress.maps.style import MapStyle

_UNPAVED = ("camp", "boomtown", "graveyard")
_FADE = ((30, 0.25), (22, 0.5), (15, 0.75))
"""How far along a back lane each strength of tint reaches."""
_DRAWN_AS_LINES = ("ferry", "steps", "climb", "boardwalk")


def street_colour(style: MapStyle, strength: float = 1) -> str:
    if style.name == "plain":
        return style.grey(round(0.2 * strength, 2))
    return style.tint((0.17 if style.name == "classic" else 0.2) * strength)


class Paving:
    def __init__(self, scene: Scene) -> None:
        self.is_earth = scene.motif.name in _UNPAVED
        ways = [way for way in scene.ways if not way.is_unseen and way.going != "ferry"]
        strips = [way.curve.buffer(scene.width(way) / 2 + self.is_earth * 0.6, quad_segs=3) for way in ways]
        strips += [curve.buffer(width / 2 + self.is_earth * 0.6, quad_segs=3) for curve, width in scene.broad]
        for place in scene.places.values():
            if place.sides:
                is_bare = place.picture in (*STRETCHES, "square", "market") or not (
                    place.picture in (*FENCED, "gatehouse", "bridge")
                    or (scene.from_above and landmark(place.picture, scene.motif))
                )
                strips += [place.outline.buffer(-3).buffer(3, quad_segs=2)] * is_bare
                continue
            # A drive shows whose the meeting of ways is.
            door = nearest_on(place.outline, place.at)
            strips.append(line([place.at, door + (place.middle - door) * 0.3 + 0.01]).buffer(3, quad_segs=2))
        keyed = _filleted(shapely.union_all(strips), 5 if self.is_earth else 2.5)
        self.keyed = (_trodden(keyed) if self.is_earth else keyed).difference(scene.water)
        stretches = [place.outline for place in scene.places.values() if place.picture in STRETCHES]
        reach = 0.7 if scene.land.laid_out else 12 if scene.motif.has_false_fronts else 5
        self.stretches = self.keyed.intersection(
            shapely.union_all([shapely.Polygon(), *stretches]).buffer(reach, quad_segs=3)
        )
        self.stretch_tint = 2 if scene.land.laid_out else 3
        cap: Literal["flat", "round"] = "flat" if scene.motif.is_paved else "round"
        lanes: list[BaseGeometry] = [
            curve.buffer(width / 2, quad_segs=2, cap_style=cap) for curve, width in scene.lanes
        ]
        lanes += [curve.buffer(width / 2, quad_segs=2) - scene.water for curve, width in scene.roads]
        self.whole = shapely.union_all([self.keyed, *lanes])
        mouths = [lane for lane in scene.lanes if self.keyed.intersects(dot(complex(*lane[0].coords[0])))]
        self.fades = [
            (
                [part_of(curve, 0, reach).buffer(width / 2, cap_style="flat") for curve, width in mouths],
                strength,
            )
            for reach, strength in _FADE
        ]
        self.rails = [course_line(course) for course in courses(scene.land, "rails")]
        streets = [*((way.curve, scene.width(way)) for way in ways), *scene.broad]
        self.ruts = [
            rut for curve, width in streets if width > 20 and not scene.motif.is_paved for rut in _ruts(curve)
        ]
        self.grit = _grit(self.keyed) if self.is_earth else []
        self.lines = [way for way in scene.ways if way.secret or way.going in _DRAWN_AS_LINES]

    def svg(self, canvas: Canvas) -> str:
        style = canvas.style
        return (
            canvas.fill([] if self.is_earth else self.whole, style.paper)
            + "".join(canvas.fill(mouths, street_colour(style, strength)) for mouths, strength in self.fades)
            + canvas.fill(self.keyed, street_colour(style))
            + canvas.fill(self.stretches, street_colour(style, self.stretch_tint))
            + canvas.stroke(self.whole, style.ink, 0.6, (13, 2, 0.5, 2, 21, 2.5) if self.is_earth else ())
            + canvas.stroke(self.ruts, style.grey(0.55), 0.4)
            + canvas.stroke(self.grit, style.ink, 0.55)
            + canvas.stroke(self.rails, style.ink, 10, (1.1, 3.4), "butt")
            + canvas.stroke(
                [rail.offset_curve(side) for rail in self.rails for side in (-2.6, 2.6)], style.ink, 1
            )
            + paint_trails(self.lines, canvas)
        )


def _filleted(shape: BaseGeometry, radius: float) -> BaseGeometry:
    return shape.simplify(0.1).buffer(radius, quad_segs=3).buffer(-radius, quad_segs=3)


def _trodden(shape: BaseGeometry) -> BaseGeometry:
    """With edges that swell and pinch, as bare earth has."""

    def nudged(points: np.ndarray) -> np.ndarray:
        x, y = points.T
        return np.asarray(
            points
            + 0.9
            * np.column_stack(
                [np.sin(y / 4.1 + x / 3) * np.sin(y / 9.7), np.sin(x / 4.3 - y / 3.1) * np.sin(x / 8.9)]
            )
        )

    return shapely.transform(shape.segmentize(3.5), nudged).buffer(0)


def _ruts(curve: BaseGeometry) -> list[shapely.LineString]:
    """Short stretches of wheel track, each pair swerving its own way."""
    wobble, ruts = hand("ruts", curve.coords[0]), []
    for start in np.arange(2, curve.length - 24, 30):
        middles, headings = along(
            curve, np.linspace(start, min(start + wobble.uniform(26, 44), curve.length), 9)
        )
        swerve = 6.5 * np.sin(wobble.uniform(0, 6.3) + np.linspace(0, 2.2, 9))
        ruts += [line(middles + headings * 1j * (swerve + wheel)) for wheel in (-1.6, 1.6)]
    return ruts


def _grit(ground: BaseGeometry) -> list[BaseGeometry]:
    if ground.is_empty:
        return []
    left, top, right, bottom = ground.bounds
    luck = np.random.RandomState(round(ground.area))
    spots = luck.uniform((left, top), (right, bottom), (int((right - left) * (bottom - top) / 45), 2))
    grains = spots[shapely.contains_xy(ground, *spots.T)] @ np.array([1, 1j])
    return [dashes(grains, grains + 0.45)] if len(grains) else []
