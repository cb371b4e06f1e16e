"""The strip under an outdoor map: its ways, its ground, its scale and north."""

from collections.abc import Iterator

import shapely

from delvepress.adventure.land import GROUND, HIDDEN_COURSES, SPAN
from delvepress.geometry.outdoors.curves import line
from delvepress.grammar import measure
from delvepress.maps import svg
from delvepress.maps.ink.labels import write
from delvepress.maps.ink.layers import rounded
from delvepress.maps.ink.legend import Legend
from delvepress.maps.lettering import plain, shorten, width_of
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.captions import star_sign
from delvepress.maps.outdoors.crossings import bar, bridge, fence, ford, heap
from delvepress.maps.outdoors.given_lines import snares, tunnel
from delvepress.maps.outdoors.overland.cliffs import paint_cliffs
from delvepress.maps.outdoors.overland.thicket import paint_thicket
from delvepress.maps.outdoors.overland.trails import trail
from delvepress.maps.outdoors.scene import CROSSINGS, Scene
from delvepress.maps.outdoors.scenery import crops_for
from delvepress.maps.outdoors.streets.paving import street_colour
from delvepress.maps.pictograms.sprites import Stamps, water_colour
from delvepress.maps.style import SANS, MapStyle
from delvepress.maps.view import PER_MM
from delvepress.source.outdoor_words import OUTDOOR_KINDS

_ICON = 26
"""Its width, in units of land."""
_STRIPS = ("road", "street", "lane", "path", "trail")


class OutdoorLegend:
    def __init__(self, scene: Scene, width_mm: float, style: MapStyle, most_unit_mm: float) -> None:
        self.scene, self.width_mm, self.style = scene, width_mm, style
        self.size = style.least_type_mm * 1.04
        self.compass = Legend((), width_mm, style)
        self.scale = shorten(self._scale_words(), width_mm / 4, self.size, SANS)
        self.scale_mm = max(SPAN * most_unit_mm, width_of(self.scale, self.size, SANS)) + 3
        self.rows = self._rows()
        self.height_mm = max(self.compass.height_mm, 3 + len(self.rows) * self.size * 1.9)

    def svg(self, top_mm: float, unit_mm: float) -> str:
        style, size = self.style, self.size
        body, words, entries = "", "", []
        first = top_mm + 1.2 + (self.height_mm - 1 - len(self.rows) * size * 1.9) / 2
        for index, row in enumerate(self.rows):
            for x, name in row:
                at = complex(x, first + (index + 0.5) * size * 1.9) * PER_MM
                body += self._icon(name, Canvas((0, 0, _ICON, 1), size * 2.6 / _ICON, style, at))
                width = size * 3.6 + width_of(style.words(f"outdoor-{name}"), size, SANS)
                entries.append((at.real, at.imag - size * 0.95 * PER_MM, width * PER_MM, size * 1.9 * PER_MM))
                words += write(
                    style.words(f"outdoor-{name}"),
                    at + size * 3.1 * PER_MM,
                    size * PER_MM,
                    style.ink,
                    align=0,
                )
        at = (
            complex(self.width_mm - size * 4.2 - self.scale_mm / 2, top_mm + self.compass.height_mm / 2)
            * PER_MM
        )
        ruler = Canvas((0, 0, SPAN, 1), unit_mm, style, at - SPAN / 2 * unit_mm * PER_MM)
        for step, colour in enumerate((style.ink, style.paper)):
            body += ruler.fill(
                shapely.box(step * SPAN / 2, -1 / unit_mm, (step + 1) * SPAN / 2, 0), colour, 0.15 / unit_mm
            )
        words += write(self.scale, at + size * 0.9j * PER_MM, size * PER_MM, style.ink)
        return self.compass.svg(top_mm) + svg.legend(rounded(body) + words, entries)

    def _scale_words(self) -> str:
        scale = measure(plain(self.scene.land.scale))
        return (
            self.style.words("outdoor-hex", size=scale)
            if self.scene.region.hexes and not self.scene.motif.is_built
            else scale
        )

    def _names(self) -> Iterator[str]:
        scene = self.scene
        drawn = {course.kind for course in scene.land.courses}
        plain_ways = [way for way in scene.ways if not way.secret]
        kinds = {way.going for way in plain_ways} | {
            way.kind
            for way in scene.ways
            if way.kind in CROSSINGS and not (way.kind == "gate" and way.curve.intersects(scene.walls))
        }
        kinds |= drawn & {"road", "path", "trail"}
        if scene.motif.is_built:
            kinds -= set(_STRIPS)
            yield from ["keyed-way", *["back-lane"] * bool(scene.lanes)]
        yield from (kind for kind in OUTDOOR_KINDS if kind in kinds)
        yield from ["hidden"] * (len(plain_ways) < len(scene.ways)) + ["barred"] * any(
            way.locked for way in scene.ways
        )
        yield from ["fence"] * bool(
            scene.grounds or "fence" in drawn or not all(map(scene.is_sheer, scene.enclosures))
        ) + ["blocked"] * any(it.is_blocked for it in scene.ways)
        yield from (kind for kind in HIDDEN_COURSES if kind in drawn)
        yield from sorted({place.room.star for place in scene.places.values() if place.room.star})
        yield from ["water"] * scene.water.intersects(scene.frame)
        yield from ["cliff"] * (not scene.crags.is_empty) + ["thicket"] * (not scene.thicket.is_empty)
        letters = "".join(scene.land.ground)
        if not scene.motif.is_built:
            yield from (
                name
                for letter, name in GROUND.items()
                if name not in ("plain", "sand", "built") and letters.count(letter) > 3
            )

    def _rows(self) -> list[list[tuple[float, str]]]:
        room = self.width_mm - self.scale_mm - self.size * 4.2
        rows: list[list[tuple[float, str]]] = []
        x = room
        for name in self._names():
            width = self.size * 3.1 + width_of(self.style.words(f"outdoor-{name}"), self.size, SANS)
            if width <= room:
                if x + width > room:
                    rows.append([])
                    x = 0.6
                rows[-1].append((x, name))
                x += width + self.size * 1.1
        return rows

    def _icon(self, name: str, canvas: Canvas) -> str:
        style, across = self.style, line([1, _ICON - 1])
        if name in GROUND.values():
            crop, stamps = crops_for(self.scene.motif.name, False)[name][0], Stamps(style, canvas.unit)
            size = min(26, 15 / crop.height, crop.size * 1.2)
            stamps.add(
                crop.sprites[0], canvas.point(complex(_ICON / 2, size * crop.height / 2)), size * canvas.unit
            )
            return stamps.svg()
        if name in ("water", "keyed-way", "back-lane"):
            colour, half = {
                "water": (water_colour(style), 5.5),
                "keyed-way": (street_colour(style), 4.5),
                "back-lane": (style.paper, 2.5),
            }[name]
            ripple = canvas.stroke(line([7, 19]), style.ink, 0.5, (5, 2)) * (name == "water")
            return canvas.fill(shapely.box(1, -half, _ICON - 1, half), colour, 0.7) + ripple
        if name in ("set", "lair"):
            return star_sign(name, canvas.point(_ICON / 2), 15 * canvas.unit, style)
        if name in ("bridge", "ford"):
            return (bridge if name == "bridge" else ford)(canvas, line([4, _ICON - 4]), 6)
        patch = shapely.box(2, -6, _ICON - 2, 6)
        if name == "cliff":
            return paint_cliffs(canvas, patch)
        if name == "thicket":
            return paint_thicket(canvas, patch, patch if self.scene.brambles else None)
        if name in HIDDEN_COURSES:
            return (tunnel if name == "tunnel" else snares)(canvas, across)
        if name == "fence":
            return fence(canvas, across)
        if name == "blocked":
            return heap(canvas, line([_ICON / 2 + 1j, _ICON / 2]), 4)
        if name in ("gate", "barred"):
            return canvas.stroke(across, style.ink, 0.7) + bar(
                canvas, across, across.length / 2, 4, name == "barred"
            )
        return trail(canvas, name, [across])
