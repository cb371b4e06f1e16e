"""The levels of a region as pages."""

from dataclasses import dataclass

from delvepress.maps.ink.labels import write
from delvepress.maps.ink.legend import Legend
from delvepress.maps.ink.page import describe, make_sheet, title_of
from delvepress.maps.lettering import plain, shorten
from delvepress.maps.pen import Box
from delvepress.maps.plan.fitting import Scales, extent, scale_to_fit, should_turn
from delvepress.maps.plan.painter import Audience, legend_for, paint
from delvepress.maps.plan.scene import Scene
from delvepress.maps.plan.tiles import tiled_sheets
from delvepress.maps.plan.views.pictures import side_view
from delvepress.maps.sheet import Frame, MapSheet
from delvepress.maps.style import MapStyle
from delvepress.maps.view import PER_MM, View

_MOST_TO_A_SHEET = 6
_MOST_OF_A_TOWER = 9
_SIDE_VIEW_MM = 52
_WHOLE_SQUARE_MM = 6.35

Panel = Scene | None
"""A level, or a tower's side view."""


@dataclass(frozen=True)
class _Arrangement:
    rows: list[list[Panel]]
    scale: float
    legend: Legend


def plan_sheets(scenes: list[Scene], frame: Frame, style: MapStyle, audience: Audience) -> list[MapSheet]:
    return _Pages(in_key_order(scenes), frame, style, audience).sheets()


def in_key_order(scenes: list[Scene]) -> list[Scene]:
    """A building starts at its ground floor and goes up, as its key does."""
    region = scenes[0].storey.region
    if region.structure and region.form != "hull":
        ground = region.structure.ground
        scenes = sorted(
            scenes, key=lambda scene: (scene.storey.level > ground, abs(scene.storey.level - ground))
        )
    return scenes


def whole_plan(scene: Scene, named: bool, style: MapStyle, audience: Audience) -> MapSheet:
    """North up, at a generous scale."""
    view = View(extent(scene), _WHOLE_SQUARE_MM)
    aside = _SIDE_VIEW_MM * _has_side_view(scene)
    width, height = max(130, view.size_mm[0] + aside), view.size_mm[1]
    view = View(view.window, view.square_mm, (width - aside - view.size_mm[0]) / 2)
    legend, painting = legend_for([scene], width, style, audience, True), paint(scene, view, style, audience)
    if aside:
        painting.body += side_view(
            scene.storey.region, [scene.storey], Frame(aside, height), width - aside, style
        )
    title = title_of(scene.storey.region, scene.storey.name if named else "")
    body, alt = (
        painting.body + legend.svg(height, view.square_mm),
        describe(title, scene.storey.rooms, style.words),
    )
    return make_sheet(body, (width, height + legend.height_mm), title, alt, "map", painting.rooms)


def _has_side_view(scene: Scene) -> bool:
    return scene.storey.region.form == "tower" and bool(scene.storey.region.structure)


def _levels_in(rows: list[list[Panel]]) -> list[Scene]:
    return [scene for row in rows for scene in row if scene]


class _Pages:
    def __init__(self, scenes: list[Scene], frame: Frame, style: MapStyle, audience: Audience) -> None:
        self.scenes, self.frame, self.style, self.audience = scenes, frame, style, audience
        self.scales = Scales.of(scenes[0], style)
        self.several = len(scenes) > 1
        self.turned = should_turn(scenes, Frame(frame.width_mm, frame.height_mm * 0.9), self.scales)
        self.heading_mm = style.least_type_mm * 2.7

    def sheets(self) -> list[MapSheet]:
        sheets: list[MapSheet] = []
        waiting: list[Panel] = [*self.scenes]
        if _has_side_view(self.scenes[0]):
            waiting.insert(0, None)
        while waiting:
            best = self._arrange([waiting[: 1 if waiting[0] else 2]])
            if waiting[0] is None and best.scale < self.scales.least:
                best = _Arrangement([[None]], 0, best.legend)
            elif waiting[0] and best.scale < self.scales.least:
                level = waiting[0].storey.name if self.several else ""
                sheets += tiled_sheets(waiting[0], level, self.frame, self.style, self.audience)
            else:
                best = self._shared(waiting) or best
                sheets.append(self._draw(best))
            waiting = waiting[sum(map(len, best.rows)) :]
        return sheets

    def _shared(self, waiting: list[Panel]) -> _Arrangement | None:
        """As many levels as fit on one sheet at a comfortable scale."""
        most = _MOST_OF_A_TOWER if _has_side_view(self.scenes[0]) else _MOST_TO_A_SHEET
        for count in range(min(len(waiting), most), 1, -1):
            options = [
                self._arrange(
                    [waiting[start : min(count, start + across)] for start in range(0, count, across)]
                )
                for across in (1, 2, 3)
            ]
            best = max(options, key=lambda option: option.scale)
            if best.scale >= self.scales.easy:
                return best
        return None

    def _arrange(self, rows: list[list[Panel]]) -> _Arrangement:
        """The legend gives up its furnishings before the map becomes hard to read."""
        scenes = _levels_in(rows)
        headings = self.heading_mm * len(rows) if sum(map(len, rows)) > 1 else 0
        width = max(sum(self._size(scene)[0] for scene in row) for row in rows)
        height = sum(max(self._size(scene)[1] for scene in row) for row in rows)
        options = []
        for furnishings in (True, False):
            legend = legend_for(scenes, self.frame.width_mm, self.style, self.audience, furnishings)
            space = Frame(self.frame.width_mm, self.frame.height_mm - legend.height_mm - headings)
            scale = min(scale_to_fit((0, 0, width, height), space, False), self.scales.most)
            options.append(_Arrangement(rows, scale, legend))
        full, short = options
        roomy = full.scale >= self.scales.easy or full.scale >= max(self.scales.least, short.scale * 0.95)
        return full if roomy else short

    def _size(self, scene: Panel) -> tuple[float, float]:
        return View(extent(scene or self.scenes[0]), 1, turned=self.turned).size_mm

    def _draw(self, arrangement: _Arrangement) -> MapSheet:
        scale, style, width = arrangement.scale, self.style, self.frame.width_mm
        scenes, is_shared = _levels_in(arrangement.rows), sum(map(len, arrangement.rows)) > 1
        body, top = "", 0.0
        rooms: dict[str, Box] = {}
        for row in arrangement.rows:
            spare = (width - scale * sum(self._size(scene)[0] for scene in row)) / len(row)
            height, left = scale * max(self._size(scene)[1] for scene in row), 0.0
            top += self.heading_mm if is_shared else 0
            for scene in row:
                across, down = (side * scale for side in self._size(scene))
                if scene is None:
                    space = Frame(across + spare - 1, height + self.heading_mm - 2)
                    storeys = [each.storey for each in self.scenes]
                    body += side_view(
                        storeys[0].region, storeys, space, complex(left, top - self.heading_mm), style
                    )
                    left += across + spare
                    continue
                window = _widened(extent(scene), spare / scale, (height - down) / scale, self.turned)
                painting = paint(
                    scene, View(window, scale, complex(left, top), self.turned), style, self.audience
                )
                body += painting.body
                rooms |= painting.rooms
                if is_shared:
                    size = style.least_type_mm * 1.6
                    name = shorten(scene.storey.name, across + spare, size, style.font, True)
                    at = complex(left + (across + spare) / 2, top - size * 0.55) * PER_MM
                    body += write(name, at, size * PER_MM, style.accent, font=style.font, bold=True)
                left += across + spare
            top += height
        body += arrangement.legend.svg(top, scale, self.turned)
        title = title_of(scenes[0].storey.region, self._levels(scenes))
        shown = [room for scene in scenes for room in scene.storey.rooms if room.id in rooms]
        return make_sheet(
            body,
            (width, top + arrangement.legend.height_mm),
            title,
            describe(title, shown, style.words),
            "map",
            rooms,
        )

    def _levels(self, scenes: list[Scene]) -> str:
        if len(scenes) == len(self.scenes):
            return (
                "" if self.several else plain(scenes[0].storey.region.levels.get(scenes[0].storey.level, ""))
            )
        return ", ".join(scene.storey.name for scene in scenes)


def _widened(window: Box, across: float, down: float, turned: bool) -> Box:
    east, south = (down / 2, across / 2) if turned else (across / 2, down / 2)
    return window[0] - east, window[1] - south, window[2] + east, window[3] + south
