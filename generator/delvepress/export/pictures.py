"""Each level as one picture, for the referee and for the players."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from delvepress.adventure.model import Adventure, Region
from delvepress.maps import svg
from delvepress.maps.atlas import Atlas
from delvepress.maps.ink.labels import write
from delvepress.maps.lettering import shorten, width_of
from delvepress.maps.sheet import MapSheet
from delvepress.maps.style import MapStyle
from delvepress.maps.view import PER_MM
from delvepress.problems import DelvepressError

_MARGIN_MM = 8
_TITLE_MM, _LEAST_TITLE_MM = 6.5, 3.5


@dataclass(frozen=True)
class Picture:
    stem: str
    svg: str
    width_mm: float
    height_mm: float


def tell_of_missing_maps(adventure: Adventure) -> None:
    hint = "Remove `map: none` to have one drawn."
    if adventure.regions and not any(region.map_kind.has_sheets for region in adventure.regions):
        raise DelvepressError("there is no map to export, since the file says `map: none`", hint)
    for index, region in enumerate(adventure.regions):
        if not region.map_kind.has_sheets:
            message = f"'{region.name or region.id}' is left out, since it has `map: none`"
            adventure.report.note(message, ("regions", index), hint)


def pictures(adventure: Adventure) -> Iterator[Picture]:
    for players in (False, True):
        atlas = Atlas(adventure, style_of(adventure), players)
        for region in atlas.adventure.regions:
            levels = atlas.whole_levels(region)
            for level, sheet in levels.items():
                stem = stem_for(atlas.adventure, region, level if len(levels) > 1 else None)
                yield mounted(stem + "-players" * players, sheet, atlas.style)


def style_of(adventure: Adventure) -> MapStyle:
    return MapStyle(adventure.book.style, adventure.book.spot, adventure.book.large_print)


def stem_for(adventure: Adventure, region: Region, level: int | None) -> str:
    """The file's name, with the region's and the level's where there are several."""
    parts = [adventure.stem]
    if len(adventure.regions) > 1:
        slugs = [_slug(other.id) for other in adventure.regions]
        index = adventure.regions.index(region)
        parts += [slugs[index]] if slugs.count(slugs[index]) == 1 else [str(index + 1), slugs[index]]
    return "-".join(parts + ([] if level is None else [f"level-{level}"]))


def _slug(name: str) -> str:
    return re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", name).lower()).strip("-")[:40] or "region"


def mounted(stem: str, sheet: MapSheet, style: MapStyle) -> Picture:
    """On white paper, with a margin and a title."""
    top = _MARGIN_MM + _TITLE_MM * 1.5
    width, height = sheet.width_mm + 2 * _MARGIN_MM, sheet.height_mm + top + _MARGIN_MM
    fitting = 0.99 * sheet.width_mm / max(width_of(sheet.title, 1, style.font, True), 1)
    size = min(max(fitting, _LEAST_TITLE_MM), _TITLE_MM)
    title = shorten(sheet.title, sheet.width_mm, size, style.font, True)
    at = complex(width / 2, _MARGIN_MM + _TITLE_MM / 2) * PER_MM
    place = [svg.num(length * PER_MM) for length in (_MARGIN_MM, top, sheet.width_mm, sheet.height_mm)]
    body = (
        svg.tag("rect", width=width * PER_MM, height=height * PER_MM, fill=style.paper)
        + write(title, at, size * PER_MM, style.ink, font=style.font, bold=True)
        + re.sub(
            r'width="[^"]*" height="[^"]*"',
            'x="{}" y="{}" width="{}" height="{}"'.format(*place),
            sheet.svg,
            count=1,
        )
    )
    return Picture(stem, svg.document(body, width, height, sheet.alt, PER_MM), width, height)
