"""The pages of a map of streets or of open country."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from delvepress.adventure.model import Region
from delvepress.geometry.outdoors.settling import settle
from delvepress.maps import svg
from delvepress.maps.ink.labels import Tags, lozenge
from delvepress.maps.ink.page import describe, make_sheet, tile_name, title_of
from delvepress.maps.outdoors.canvas import Canvas
from delvepress.maps.outdoors.cover import draw_cover
from delvepress.maps.outdoors.legend import OutdoorLegend
from delvepress.maps.outdoors.painting import Easel
from delvepress.maps.outdoors.scene import Scene
from delvepress.maps.painter import Painter, Unfit
from delvepress.maps.pen import Box, around_all, grown, middle_of
from delvepress.maps.sheet import Frame, MapSheet, Role
from delvepress.maps.view import PER_MM

_WHOLE_UNIT_MM = 0.36
_MOST_UNIT_MM = 0.45
_LEAST_EMS_IN_A_UNIT = 0.05
"""Smaller than this, there is no room for a number at each place."""
_OVERLAP = 50


class OutdoorPainter(Painter):
    @staticmethod
    def unfit(region: Region) -> Unfit | None:
        return (
            Unfit(region.rooms[0], "is out of doors, where there are no corridors")
            if region.corridors and region.rooms
            else None
        )

    @staticmethod
    def mend(region: Region) -> None:
        settle(region)

    @cached_property
    def easel(self) -> Easel:
        return Easel(Scene(self.storeys[0]))

    def sheets(self, frame: Frame) -> list[MapSheet]:
        whole = self._whole
        if self._fit(whole, frame)[0] >= self._least_mm or len(self.region.rooms) <= 12:
            return [self._sheet(whole, self._above_an_index(frame), "map")]
        tiles = self._tiles(frame)
        named = [self.style.words("sheet", letter=tile_name(index)) for index in range(len(tiles))]
        return [
            self._overview(tiles, frame),
            *(self._sheet(tile, frame, "tile", name) for tile, name in zip(tiles, named, strict=True)),
        ]

    def whole_levels(self) -> dict[int, MapSheet]:
        return {1: self._sheet(self._whole, Frame(self._whole[2] * _WHOLE_UNIT_MM, math.inf), "map")}

    def cover(self, frame: Frame) -> MapSheet:
        return draw_cover(self.easel, frame, self.style)

    def inset(self, room_ids: Sequence[str], frame: Frame) -> MapSheet | None:
        places, least = self.easel.scene.places, self._least_mm * 1.55
        shown: list[str] = []
        needed = self._whole
        for name in (name for name in room_ids if name in places):
            box = grown(around_all(places[other].outline.bounds for other in [*shown, name]), 14)
            if _scale(box, frame) >= least:
                shown, needed = [*shown, name], box
        if not shown:
            return None
        width, height = self._whole[2:]
        unit_mm = min(_scale(needed, frame), max(least * 1.4, frame.width_mm / width))
        across, down = min(frame.width_mm / unit_mm, width), min(frame.height_mm / unit_mm, height)
        middle = middle_of(needed)
        left, top = (
            min(max(middle.real - across / 2, 0), width - across),
            min(max(middle.imag - down / 2, 0), height - down),
        )
        painting = self.easel.paint(
            Canvas((left, top, left + across, top + down), unit_mm, self.style), shown
        )
        title = title_of(self.region)
        alt = describe(title, [places[name].room for name in shown], self.style.words)
        sheet = make_sheet(
            painting.body,
            (across * unit_mm, down * unit_mm),
            title,
            alt,
            "inset",
            _within(painting.rooms, across * unit_mm, down * unit_mm),
        )
        return replace(sheet, room_ids=tuple(shown))

    @property
    def _whole(self) -> Box:
        return 0, 0, *self.easel.scene.land.size

    @property
    def _least_mm(self) -> float:
        return self.style.least_type_mm * _LEAST_EMS_IN_A_UNIT

    def _above_an_index(self, frame: Frame) -> Frame:
        """Streets carry no names, so the page is left room to list them if the map stays easy to read."""
        rows = math.ceil(len(self.region.rooms) / 3)
        shorter = Frame(frame.width_mm, frame.height_mm - (rows + 1) * self.style.least_type_mm * 2)
        is_wanted = self.easel.scene.motif.is_built and not (self.players or self.easel.scene.land.laid_out)
        return shorter if is_wanted and self._fit(self._whole, shorter)[0] >= self._least_mm * 1.85 else frame

    def _fit(self, window: Box, frame: Frame) -> tuple[float, OutdoorLegend]:
        legend = OutdoorLegend(
            self.easel.scene, frame.width_mm, self.style, min(_scale(window, frame), _MOST_UNIT_MM)
        )
        space = Frame(frame.width_mm, max(frame.height_mm - legend.height_mm, frame.height_mm / 2))
        return min(_scale(window, space), _MOST_UNIT_MM), legend

    def _canvas(self, window: Box, frame: Frame) -> tuple[Canvas, OutdoorLegend]:
        unit_mm, legend = self._fit(window, frame)
        return Canvas(
            window, unit_mm, self.style, (frame.width_mm - (window[2] - window[0]) * unit_mm) / 2 * PER_MM
        ), legend

    def _sheet(self, window: Box, frame: Frame, role: Role, name: str = "") -> MapSheet:
        canvas, legend = self._canvas(window, frame)
        painting, title, height = (
            self.easel.paint(canvas),
            title_of(self.region, name),
            canvas.paper[3] / PER_MM,
        )
        alt = describe(
            title, [room for room in self.region.rooms if room.id in painting.rooms], self.style.words
        )
        has_legend = height + legend.height_mm <= frame.height_mm + 0.005
        size = frame.width_mm, height + legend.height_mm * has_legend
        return make_sheet(
            painting.body + legend.svg(height, canvas.unit_mm) * has_legend,
            size,
            title,
            alt,
            role,
            _within(painting.rooms, frame.width_mm, height),
        )

    def _tiles(self, frame: Frame) -> list[Box]:
        """Overlapping, and only those that have a place on them."""
        unit_mm = self._least_mm * 1.45
        sides = (
            frame.width_mm / unit_mm,
            max(frame.height_mm - self._fit(self._whole, frame)[1].height_mm, frame.height_mm / 2) / unit_mm,
        )
        spans = []
        for side, whole in zip(sides, self._whole[2:], strict=True):
            count = max(1, math.ceil((whole - _OVERLAP) / max(side - _OVERLAP, _OVERLAP)))
            step = (whole - _OVERLAP) / count
            spans.append([(index * step, (index + 1) * step + _OVERLAP) for index in range(count)])
        places = [place.middle for place in self.easel.scene.places.values()]
        tiles = [(left, top, right, bottom) for top, bottom in spans[1] for left, right in spans[0]]
        return [
            tile
            for tile in tiles
            if any(tile[0] < at.real < tile[2] and tile[1] < at.imag < tile[3] for at in places)
        ]

    def _overview(self, tiles: list[Box], frame: Frame) -> MapSheet:
        unit_mm = _scale(self._whole, frame)
        canvas, style = Canvas(self._whole, unit_mm, self.style), self.style
        tags = Tags(style, 1.6)
        for index, tile in enumerate(tiles):
            tags.add(tile_name(index), canvas.point(middle_of(tile)))
        edges = "".join(lozenge(grown(canvas.box(grown(tile, -_OVERLAP / 2)), -4), 0) for tile in tiles)
        body = (
            self.easel.paint(canvas, bare=True).body
            + svg.path(edges, fill="none", stroke=style.accent, stroke_width=8)
            + tags.svg()
        )
        title = title_of(self.region, style.words("overview"))
        alt = style.words("alt-overview", title=title, letter=tile_name(len(tiles) - 1))
        return make_sheet(
            body, (self._whole[2] * unit_mm, self._whole[3] * unit_mm), title, alt, "overview", {}
        )


def _scale(window: Box, frame: Frame) -> float:
    return min(frame.width_mm / (window[2] - window[0]), frame.height_mm / (window[3] - window[1]))


def _within(rooms: dict[str, Box], width_mm: float, height_mm: float) -> dict[str, Box]:
    return {
        name: (max(left, 0), max(top, 0), min(right, width_mm * PER_MM), min(bottom, height_mm * PER_MM))
        for name, (left, top, right, bottom) in rooms.items()
    }
