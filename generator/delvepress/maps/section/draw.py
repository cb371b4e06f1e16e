"""A world's cross-section: the large map, a piece of it, one age's small map, or cover art."""

from collections.abc import Sequence
from dataclasses import replace

from delvepress.adventure.model import Adventure, Region
from delvepress.adventure.redact import redact
from delvepress.adventure.world import Cavern, Section
from delvepress.maps import svg
from delvepress.maps.section.fillings import fillings
from delvepress.maps.section.labels import Labels, bounds
from delvepress.maps.section.legend import legend
from delvepress.maps.section.marks import FORCES, MARKS
from delvepress.maps.section.rock import strata
from delvepress.maps.section.surface import backdrop, ground, town
from delvepress.maps.section.view import PER_MM, SKY, Box, View
from delvepress.maps.section.voids import voids
from delvepress.maps.sheet import Frame, Hotspot, MapSheet, Role
from delvepress.maps.style import MapStyle

_TURN_BELOW_MM = 200
_SMALL_SKY = 85
_LARGEST_INSET = 0.16 * PER_MM


def draw_section(
    region: Region,
    frame: Frame,
    style: MapStyle,
    age: int | None = None,
    players: bool = False,
    room_ids: Sequence[str] | None = None,
) -> MapSheet:
    """With `age`, that age's small map. The large map is turned a quarter on a narrow, upright frame."""
    region = _public(region) if players else region
    section = _section_of(region)
    if age is not None:
        return _small(region, section, frame, style, age)
    if room_ids and (wanted := [cavern for cavern in section.caverns if cavern.room in room_ids]):
        view = _view(section, section.present, _window_on(section, wanted, frame), frame, style)
        return _sheet(region, view, _keyed(region, view, players)[0], view.height, "inset")
    turned = frame.width_mm < min(_TURN_BELOW_MM, frame.height_mm / 1.2)
    frame = Frame(frame.height_mm, frame.width_mm) if turned else frame
    room_for_legend = style.least_type_mm * 2
    while True:
        above = Frame(frame.width_mm, max(frame.height_mm - room_for_legend, frame.height_mm / 4))
        view = _view(section, section.present, _whole(section), above, style)
        body, entries = _keyed(region, view, players)
        key, height = legend(view, entries, view.height)
        if view.height + height <= frame.height_mm * PER_MM:
            return _sheet(region, view, body + key, view.height + height, "map", turned)
        if room_for_legend > frame.height_mm / 2:
            return _sheet(region, view, body, view.height, "map", turned)
        room_for_legend = max(height / PER_MM + 0.1, room_for_legend + 1)


def draw_cover(region: Region, frame: Frame, style: MapStyle) -> MapSheet:
    """The town and what players know of the rock under it, filling the frame."""
    section = _section_of(_public(region))
    wide = min(section.width, (section.depth + SKY) * frame.width_mm / frame.height_mm)
    left = min(max(section.castle - wide / 2, 0), section.width - wide)
    window = left, -SKY, left + wide, wide * frame.height_mm / frame.width_mm - SKY
    view = _view(section, section.present, window, frame, style)
    body = _framed(view, _scenery(view) + town(view)[0])
    return replace(_sheet(region, view, body, view.height, "cover"), hotspots=(), room_ids=())


def draw_legend(region: Region, frame: Frame, style: MapStyle) -> MapSheet:
    """The legend that the small maps share."""
    section = _section_of(region)
    view = _view(section, 0, _whole(section), Frame(frame.width_mm, frame.width_mm * 10), style)
    used = {piece[0] for plate in section.plates for piece in plate.pieces}
    liquids = [name for name in ("water", "magma") if any(getattr(c, name) for c in section.caverns)]
    entries = ["new", *liquids, *(name for name in MARKS if name in used)]
    body, height = legend(replace(view, small=True), entries, 0)
    size = view.width / PER_MM, height / PER_MM
    alt = style.words("section-legend")
    return MapSheet("", svg.document(body, *size, alt, PER_MM), *size, alt=alt)


def _public(region: Region) -> Region:
    return redact(Adventure(regions=[region])).regions[0]


def _section_of(region: Region) -> Section:
    """Rooms that an author has added by hand are drawn as plain caves."""
    section = region.section or Section()
    drawn = {cavern.room for cavern in section.caverns}
    added = [Cavern(room=room.id, at=room.at) for room in region.rooms if room.at and room.id not in drawn]
    return section.model_copy(update={"caverns": section.caverns + added})


def _whole(section: Section) -> Box:
    return 0, -SKY, section.width, section.depth


def _window_on(section: Section, caverns: list[Cavern], frame: Frame) -> Box:
    margin = max(cavern.radius for cavern in caverns) + 30
    spans = [
        (min(c.at[axis] for c in caverns) - margin, max(c.at[axis] for c in caverns) + margin)
        for axis in (0, 1)
    ]
    sizes = frame.width_mm * PER_MM, frame.height_mm * PER_MM
    scale = min(
        _LARGEST_INSET, *(size / (high - low) for size, (low, high) in zip(sizes, spans, strict=True))
    )
    edges = []
    for size, (low, high), (least, most) in zip(
        sizes, spans, ((0, section.width), (-SKY, section.depth)), strict=True
    ):
        reach = min(size / scale, most - least)
        start = min(max((low + high - reach) / 2, least), most - reach)
        edges.append((start, start + reach))
    return edges[0][0], edges[1][0], edges[0][1], edges[1][1]


def _view(section: Section, age: int, window: Box, frame: Frame, style: MapStyle) -> View:
    scale = min(frame.width_mm / (window[2] - window[0]), frame.height_mm / (window[3] - window[1])) * PER_MM
    return View(section, age, window, scale, style, small=scale < 0.6)


def _scenery(view: View, new: bool = False) -> str:
    below = svg.path(svg.trace(_corners(view, max(0, view.at(0, 0)[1] - view.pen)), close=True))
    clip = svg.tag("defs", svg.tag("clipPath", below, id=f"{svg.ID}under"))
    under = svg.tag("g", voids(view, new) + fillings(view), clip_path=f"url(#{svg.ID}under)")
    return backdrop(view) + strata(view) + ground(view) + clip + under


def _corners(view: View, top: float = 0) -> list[tuple[float, float]]:
    return [(0, top), (view.width, top), (view.width, view.height), (0, view.height)]


def _framed(view: View, body: str) -> str:
    edge = svg.trace(_corners(view), close=True)
    clip = svg.tag("defs", svg.tag("clipPath", svg.path(edge), id=f"{svg.ID}frame"))
    # Set in a little, so that no side is lost when the picture is cropped to whole pixels.
    inner = [(min(max(x, 2), view.width - 2), min(max(y, 2), view.height - 2)) for x, y in _corners(view)]
    border = svg.path(svg.trace(inner, close=True), fill="none", stroke=view.inks.ink, stroke_width=4)
    return clip + svg.tag(
        "g", svg.path(edge, fill=view.inks.paper) + body + border, clip_path=f"url(#{svg.ID}frame)"
    )


def _keyed(region: Region, view: View, players: bool) -> tuple[str, list[str]]:
    """The picture with its labels, and what its legend must explain."""
    rooms = {room.id: room for room in region.rooms}
    keyed = [(cavern, rooms[cavern.room]) for cavern in view.caverns if cavern.room in rooms]
    buildings, boxes = town(view)
    labels = Labels(view, boxes)
    digs = ""
    if not players:
        for cavern, room in keyed:
            labels.number(cavern, room.label)
        labels.pieces()
        digs = "".join(
            _dig(view, tunnel[2:4], tunnel[4:6]) for tunnel in view.section.tunnels if tunnel[0] == "dig"
        )
    labels.town(view.section.town, boxes)
    for cavern, room in [] if view.small else keyed:
        labels.caption(cavern, room)
    colour = view.inks.paper if view.style.name == "zine" else view.inks.ink
    dotted = svg.path(digs, fill="none", stroke=colour, stroke_width=4, stroke_dasharray="4 6")
    shown = {
        "water": any(view.level(c.water) for c in view.caverns) or any(t[0] == "river" for t in view.tunnels),
        "magma": any(view.level(cavern.magma) for cavern in view.caverns),
        "bones": any(cavern.kind == "bones" for cavern in view.caverns),
        "gold": any(cavern.kind == "gold" for cavern in view.caverns),
        "dig": bool(digs),
        "cult-house": "cult" in view.plate.town.split(),
    } | {name: name in labels.used for name in MARKS}
    body = _framed(view, _scenery(view) + dotted + buildings + labels.svg())
    return body, [*(name for name, there in shown.items() if there), "scale"]


def _dig(view: View, *ends: tuple[int, int]) -> str:
    """From wall to wall."""
    start, end = (complex(*at) for at in ends)
    along = (end - start) / (abs(end - start) or 1)
    squat = abs(complex(along.real, along.imag * 0.7))
    radii = [next((c.radius * squat for c in view.caverns if c.at == at), 0) for at in ends]
    return svg.trace([view.at(p.real, p.imag) for p in (start + along * radii[0], end - along * radii[1])])


def _small(region: Region, section: Section, frame: Frame, style: MapStyle, age: int) -> MapSheet:
    window = 0, -_SMALL_SKY, section.width, section.depth
    view = replace(_view(section, age, window, frame, style), small=True)
    labels, numbers = Labels(view, []), {room.id: room.label for room in region.rooms}
    for cavern in view.caverns:
        if cavern.kind != "hall":
            labels.number(cavern, numbers.get(cavern.room, ""))
    labels.pieces((*FORCES, "battle", "grave"))
    body = _framed(view, _scenery(view, new=age > 0) + town(view)[0] + labels.svg())
    sheet = _sheet(region, view, body, view.height, "inset")
    return replace(sheet, hotspots=(), alt=style.words("section-alt-age", number=age))


def _sheet(
    region: Region, view: View, body: str, height: float, role: Role, turned: bool = False
) -> MapSheet:
    width, rooms, spots = view.width, {room.id for room in region.rooms}, []
    for cavern in view.caverns:
        left, top, right, bottom = bounds(view, cavern)
        left, top, right, bottom = max(left, 0), max(top, 0), min(right, width), min(bottom, view.height)
        if cavern.room in rooms and left < right and top < bottom:
            x, y, across, down = left / width, top / height, (right - left) / width, (bottom - top) / height
            box = (y, 1 - x - across, down, across) if turned else (x, y, across, down)
            spots.append(Hotspot(cavern.room, *(round(part * 100, 2) for part in box)))
    if turned:
        body = svg.tag("g", body, transform=f"translate(0 {svg.num(width)}) rotate(-90)")
        width, height = height, width
    size = int(width * 10) / 10 / PER_MM, int(height * 10) / 10 / PER_MM
    alt = view.style.words("section-alt", count=len(spots))
    return MapSheet(
        "",
        svg.document(body, *size, alt, PER_MM),
        *size,
        tuple(spots),
        alt,
        role,
        tuple(s.room_id for s in spots),
    )
