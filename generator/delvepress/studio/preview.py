"""The map and key of a region, as the book prints them, without making pages."""

import re
import secrets
from dataclasses import asdict
from functools import cached_property
from typing import Any

from jinja2 import BytecodeCache
from jinja2.bccache import Bucket
from markupsafe import Markup

from delvepress.adventure.exits import in_key_order
from delvepress.adventure.model import Adventure, Region
from delvepress.book import fonts
from delvepress.book.context import Book
from delvepress.book.options import Options
from delvepress.book.parts.key import key_blocks, level_name
from delvepress.book.parts.opening import opening_blocks, record_blocks
from delvepress.book.parts.region import anchors_of
from delvepress.book.references import anchor, label_of
from delvepress.book.stylesheet import faces, stylesheet
from delvepress.maps.sheet import Frame
from delvepress.source.language import language_of
from delvepress.studio.rooms import version_of

_WHOLE_PAGE = re.compile(r"(?<![^\s{},])(?:html|body|:root)(?=\s*[{,])")
_SECTION = Frame(175, 150)
"""A cross-section drawn as a poster has lettering too small for a screen."""
_LATIN = "".join(map(chr, range(32, 0x180))) + "“”‘’–—…"


class _Compiled(BytecodeCache):
    """Each Book has templates of its own, and compiling them again would be much of a reroll's time."""

    def __init__(self) -> None:
        self._kept: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._kept:
            bucket.bytecode_from_string(self._kept[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._kept[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


class Preview:
    def __init__(self, adventure: Adventure) -> None:
        self.id, self.adventure = secrets.token_hex(8), adventure
        with language_of(adventure):
            self.book = Book(adventure, Options(paper="a5", style=adventure.book.style, formats=("html",)))
        self.book.templates.environment.bytecode_cache = _COMPILED
        self._regions = {region.id: region for region in self.book.adventure.regions}
        self._homes = {place: region.id for region in self._regions.values() for place in anchors_of(region)}
        self.book.references.printed = set(self._homes)
        self._drawn: dict[str, dict[str, Any]] = {}

    @cached_property
    def title(self) -> str:
        return self.book.prose.plain(self.book.title)

    def view(self, region_id: str = "") -> dict[str, Any]:
        """One region, or the first if there is none of that id."""
        with language_of(self.adventure):
            return self._view(region_id)

    def _view(self, region_id: str) -> dict[str, Any]:
        book = self.book
        region = self._regions.get(region_id) or next(iter(self._regions.values()), Region(id=""))
        if region.id not in self._drawn:
            self._drawn[region.id] = {
                "region": region.id,
                "regions": [
                    {"id": other.id, "name": book.prose.plain(book.name_of(other))}
                    for other in self._regions.values()
                ],
                "creatures": [creature.name for creature in region.creatures],
                "homes": self._homes,
                "labels": {
                    other.id: {room.id: label_of(room) for room in other.rooms}
                    for other in self._regions.values()
                },
                "rooms": self._rooms(region),
                "sheets": self._sheets(region),
                "html": self._key(region),
                "css": self._css(),
            }
        return self._drawn[region.id]

    def _rooms(self, region: Region) -> list[dict[str, Any]]:
        stored = {room.id: room for each in self.adventure.regions for room in each.rooms}
        return [
            {
                **room.model_dump(
                    include={"id": True, "name": True, "glance": True, "pinned": True, "edited": True}
                ),
                "details": [
                    detail.model_dump(include={"kind", "text", "seen", "name", "count", "value"})
                    for detail in room.details
                ],
                "label": label_of(room),
                "title": self.book.prose.plain(room.name),
                "anchor": anchor("room", room.id),
                "version": version_of(stored[room.id]),
            }
            for room in in_key_order(region)
        ]

    def _sheets(self, region: Region) -> list[dict[str, Any]]:
        atlas = self.book.atlas
        is_section = region.map_kind.side_view
        sheets = (
            dict(enumerate(atlas.sheets(region, _SECTION), 1)) if is_section else atlas.whole_levels(region)
        )
        return [
            {
                "level": level,
                "title": level_name(self.book, region, level).striptags(),
                "svg": sheet.svg,
                "width": sheet.width_mm,
                "height": sheet.height_mm,
                "hotspots": [asdict(spot) for spot in sheet.hotspots],
            }
            for level, sheet in sheets.items()
        ]

    def _key(self, region: Region) -> str:
        book = self.book
        book.references.chapter = region.id
        blocks = [*opening_blocks(book, region), *key_blocks(book, region), *record_blocks(book, region)]
        html = book.render("region/header.html", region=region) + Markup().join(b.html for b in blocks)
        return book.pictures.embed(str(html))

    def _css(self) -> str:
        """The book's own stylesheet, nested so that it reaches nothing but the key."""
        own = [face for face in faces(self.book) if face not in fonts.SHIPPED]
        rules = fonts.embedded_rules(_LATIN + self.adventure.model_dump_json(), own) if own else ""
        return f"{rules}\n.book{{{_WHOLE_PAGE.sub('&', stylesheet(self.book, screen=True))}}}"
