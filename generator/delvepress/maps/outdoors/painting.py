"""Paints a window on a scene, layer by layer."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from delvepress.geometry.outdoors.curves import dot, line
from delvepress.geometry.outdoors.pictures import pictures_of
from delvepress.geometry.outdoors.streets.plots import STRETCHES
from delvepress.geometry.outdoors.water import course_line, courses
from delvepress.maps import svg
from delvepress.maps.ink.labels import lozenge
from delvepress.maps.ink.layers import rounded
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.captions import Captions
from delvepress.maps.outdoors.conduits import conduits_on, paint_conduits
from delvepress.maps.outdoors.crossings import paint_crossings
from delvepress.maps.outdoors.given_lines import paint_bounds, paint_lines, tunnel
from delvepress.maps.outdoors.overland.cliffs import paint_cliffs, paint_ravines
from delvepress.maps.outdoors.overland.footing import paint_footing
from delvepress.maps.outdoors.overland.hexes import paint_hexes
from delvepress.maps.outdoors.overland.thicket import paint_thicket
from delvepress.maps.outdoors.overland.trails import paint_trails, trail
from delvepress.maps.outdoors.scene import PICTOGRAM, Scene
from delvepress.maps.outdoors.scenery import Growth
from delvepress.maps.outdoors.streets.fields import Fields
from delvepress.maps.outdoors.streets.landmarks import landmark
from delvepress.maps.outdoors.streets.paving import Paving
from delvepress.maps.outdoors.streets.roofs import paint_roofs, stand_roofs
from delvepress.maps.outdoors.streets.sized import stand_sized
from delvepress.maps.outdoors.streets.walls import paint_walls
from delvepress.maps.outdoors.streets.yards import paint_yards
from delvepress.maps.outdoors.waters import paint_water
from delvepress.maps.outdoors.waterside import paint_piers, pier_of, wheel_side
from delvepress.maps.pen import Box, grown
from delvepress.maps.pictograms import pictogram
from delvepress.maps.pictograms.sprites import Stamps
from delvepress.maps.plan.painter import clipped

_LEAST_FOR_SCENERY_MM = 0.09
_IN_A_TOWN = 40


@dataclass(frozen=True)
class Painting:
    body: str
    rooms: dict[str, Box]


class Easel:
    """Keeps what every painting of one scene shares."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.fields = Fields(scene) if scene.motif.is_built else None
        self.conduits = conduits_on(scene)
        self.paving = Paving(scene) if scene.motif.is_built else None

    def paint(self, canvas: Canvas, focus: Collection[str] = (), bare: bool = False) -> Painting:
        """A `bare` painting has no words and no border."""
        scene = self.scene
        captions = None if bare else Captions(scene, canvas, focus, self.conduits)
        hexes = (
            paint_hexes(canvas, captions)
            if captions and scene.region.hexes and not scene.motif.is_built
            else ""
        )
        scenery = scene.scenery if canvas.unit_mm >= _LEAST_FOR_SCENERY_MM else []
        labels = captions.covered if captions else []
        ground, standing = self.layers(canvas, _clear_of(scenery, canvas, labels), labels)
        standing += "" if bare else paint_conduits([curve for _, curve in self.conduits], canvas)
        body = clipped(rounded(ground + standing + hexes), canvas.paper)
        return (
            Painting(body + captions.svg() + _border(canvas), captions.rooms)
            if captions
            else Painting(body, {})
        )

    def layers(self, canvas: Canvas, scenery: list[Growth], labels: Sequence[Box] = ()) -> tuple[str, str]:
        """What lies flat, and what stands on it."""
        scene, stamps = self.scene, Stamps(canvas.style, canvas.unit)
        from_above = scene.from_above and canvas.tilt == 1
        ground = self.fields.svg(canvas) if self.fields else ""
        ground += paint_thicket(canvas, scene.thicket, scene.brambles) + paint_footing(scene, canvas)
        ground += paint_ravines(scene, canvas) + paint_water(scene, canvas, stamps)
        ground += paint_cliffs(canvas, scene.crags)
        ground += paint_lines(scene, canvas)
        ground += self.paving.svg(canvas) if self.paving else paint_trails(scene.ways, canvas)
        ground += _landings(scene, canvas) + paint_yards(scene, canvas, stamps) + paint_bounds(scene, canvas)
        if from_above:
            ground += paint_roofs(scene, canvas, labels) + _under_the_houses(scene, canvas)
        elif scene.motif.is_built:
            stand_roofs(scene, canvas, stamps)
        ground += paint_walls(scene, canvas, stamps) + paint_crossings(scene, canvas)
        ground += paint_piers(scene, canvas, stamps)
        for sprite, at, size in scenery:
            stamps.add(sprite, canvas.point(at), size * canvas.unit)
        return ground + self._stand_places(canvas, stamps, from_above), stamps.svg()

    def _stand_places(self, canvas: Canvas, stamps: Stamps, from_above: bool) -> str:
        """Gives the ground under them."""
        scene, margin, under = self.scene, 40 * (canvas.tilt == 1), []
        for mark, at, size in scene.beside:
            if canvas.shows(at, margin):
                sprite = pictogram(mark, scene.motif.name)
                stamps.add(sprite, canvas.point(at + size * 0.3j), size * canvas.unit, mark == "maypole")
        for place in scene.places.values():
            if not canvas.shows(place.middle, margin) or (self.paving and place.picture in STRETCHES):
                continue
            if (scene.from_above and place.picture == "yard") or pier_of(scene, place):
                continue
            wheel = wheel_side(scene, place)
            is_span = place.is_flat or (scene.motif.is_built and place.picture in ("bridge", "ford"))
            is_flat = from_above or (is_span and canvas.tilt == 1)
            if place.sides:
                stand_sized(place, scene, canvas, stamps, is_flat)
                continue
            has_a_centre = len(pictures_of(place.room, scene.motif.name)) > 1
            if is_flat and (roofs := landmark(place.picture, scene.motif, has_a_centre)):
                stamps.add(
                    roofs,
                    canvas.point(place.middle),
                    (wheel * 1j if wheel else place.facing) * place.size * 100 * canvas.unit,
                    keyed=True,
                )
                continue
            size = (1 if place.is_flat else place.size) * (
                PICTOGRAM
                if not scene.motif.is_built
                else _IN_A_TOWN * (0.85 if from_above else 1 if canvas.tilt == 1 else 1.05)
            )
            sprite = pictogram(place.picture, scene.motif.name, scene.is_by_a_lake(place.at))
            stamps.add(
                sprite.mirrored() if wheel and wheel.real < 0 else sprite,
                canvas.point(place.middle + size * 0.3j),
                size * canvas.unit,
                keyed=True,
            )
            if from_above and place.middle != place.at and not place.is_afloat:
                under.append(place.outline.buffer(-4).buffer(4, quad_segs=3))
        return canvas.fill(under if scene.motif.is_paved else [], canvas.style.paper, 0.5)


def _under_the_houses(scene: Scene, canvas: Canvas) -> str:
    """A solid district leaves no gap for a hidden way or a tunnel, so they are drawn again over its roofs."""
    if not (scene.land.laid_out and scene.motif.is_paved):
        return ""
    hidden = [way for way in scene.ways if way.secret]
    tunnels = [course_line(it) for it in courses(scene.land, "tunnel")]
    body = canvas.stroke([*(way.curve for way in hidden), *tunnels], canvas.style.paper, 6.5)
    return body + paint_trails(hidden, canvas) + "".join(tunnel(canvas, it) for it in tunnels)


def _landings(scene: Scene, canvas: Canvas) -> str:
    """Where the ways meet for a place that lies out on the water: a post and a line, or planks in a town."""
    afloat = [place for place in scene.places.values() if place.is_afloat and place.picture != "jetty"]
    ropes = [line([place.at, place.middle + 11j]) for place in afloat]
    if scene.motif.is_built:
        return (
            trail(canvas, "boardwalk", [rope.intersection(scene.water.buffer(3)) for rope in ropes])
            if ropes
            else ""
        )
    posts = [dot(place.at).buffer(3.6, quad_segs=3) for place in afloat]
    return canvas.stroke(ropes, canvas.style.ink, 0.9) + canvas.fill(posts, canvas.style.accent, 0.9)


def _clear_of(scenery: list[Growth], canvas: Canvas, labels: list[Box]) -> list[Growth]:
    """What is in the window, less what words would cover."""
    shown = [growth for growth in scenery if canvas.shows(growth[1], growth[2])]
    if not (shown and labels):
        return shown
    hearts = np.array([canvas.point(at - size * 0.35j) for _, at, size in shown])[:, None]
    left, top, right, bottom = np.array([grown(box, 3.5 * canvas.unit) for box in labels]).T
    hidden = (
        (left < hearts.real) & (hearts.real < right) & (top < hearts.imag) & (hearts.imag < bottom)
    ).any(axis=1)
    return [
        growth for growth, is_hidden in zip(shown, hidden, strict=True) if not is_hidden or growth[2] > 45
    ]


def _border(canvas: Canvas) -> str:
    style, paper = canvas.style, canvas.paper

    def edge(inside: float, weight: float, colour: str) -> str:
        return svg.path(lozenge(grown(paper, -inside), 0), fill="none", stroke=colour, stroke_width=weight)

    if style.name == "classic":
        return edge(8, 16, style.paper) + edge(3, 6, style.ink) + edge(15, 2.5, style.ink)
    return edge(7, 14, style.ink) if style.name == "zine" else edge(2, 4, style.ink)
