"""Drawings for spare space: a scene that suits the site, made from the props in styles/ornaments.yaml."""

from functools import cache

from markupsafe import Markup

from delvepress.adventure.model import Region
from delvepress.book.boxes import Area
from delvepress.book.context import Book
from delvepress.files import data_path
from delvepress.maps import svg
from delvepress.maps.sheet import Frame
from delvepress.maps.style import MapStyle
from delvepress.source.fields import Spec
from delvepress.source.load import load_shipped

LEAST_SCENE_MM = 20
_LEAST_MM = 13
_TALLEST_MM = 62
_MOST_LEFT_BARE_MM = 24
_WIDEST_IN_THE_MIDDLE = 110
_LEAST_PICTURE_MM = 65
_TOO_TALL_FOR_A_SCENE_MM = 120


class _Prop(Spec):
    ink: str
    line: str = ""
    cut: str = ""
    lit: str = ""
    width: float = 100
    size: float = 1


class _Ornaments(Spec):
    scenes: dict[str, list[str]]
    like: dict[str, str]
    props: dict[str, _Prop]


@cache
def _ornaments() -> _Ornaments:
    return load_shipped(data_path("styles", "ornaments.yaml"), _Ornaments)


def headpiece(book: Book, region: Region, area: Area) -> Markup:
    """What opens a chapter: the place itself, unless space is short, or modest and the cover has shown it."""
    on_cover = region is book.adventure.regions[0] and not (book.spec.cover.image or book.spec.cover.off)
    if region.rooms and area.height >= (_TOO_TALL_FOR_A_SCENE_MM if on_cover else _LEAST_PICTURE_MM):
        return _the_place(book, region, area)
    height = int(min(max(area.height * 0.75, 32), area.height * 0.9, area.width * 0.6))
    drawing = scene(book, region, Frame(area.width, height))
    return _picture(book, drawing, book.words.text("ornament"), area, height)


def view(book: Book, region: Region, area: Area) -> Markup:
    """The author's picture if one was chosen for this gap, or else the place itself, which fills any."""
    return _authors(book, area) or _the_place(book, region, area)


def _the_place(book: Book, region: Region, area: Area) -> Markup:
    sheet = book.atlas.cover(Frame(area.width, area.height), region)
    return _picture(book, sheet.svg, sheet.alt, area, area.height)


def _authors(book: Book, area: Area) -> Markup:
    if own := book.filler.offer(area.width, area.height):
        return book.render("blocks/ornament.html", art=own[0], height=own[1], drop=(area.height - own[1]) / 2)
    return Markup()


def tailpiece(
    book: Book, region: Region, area: Area, variant: int | None = None, page: int = 0, fills: bool = False
) -> Markup:
    """A scene in the middle of the area, or nothing if that is too shallow. Facing pages get different ones."""
    if area.height < _LEAST_MM:
        return Markup()
    if variant is None and (own := _authors(book, area)):
        return own
    height = int(min(area.height * 0.9, max(area.height * 0.62, 32), _TALLEST_MM))
    if fills:
        height = max(height, int(area.height - _MOST_LEFT_BARE_MM))
    variant = 1 + page if variant is None else variant
    drawing = scene(book, region, Frame(area.width, height), variant)
    return _picture(book, drawing, book.words.text("ornament"), area, height)


def scene_picture(book: Book, region: Region | None, frame: Frame, variant: int = 0) -> Markup:
    url = book.pictures.drawing(scene(book, region, frame, variant))
    return Markup('<img src="{}" alt="{}">').format(url, book.words.text("ornament"))


def emblem(book: Book, name: str, area: Area) -> Markup:
    """One prop by itself."""
    height = min(area.height, area.width * 0.6)
    if height < _LEAST_MM:
        return Markup()
    prop = _ornaments().props[name].model_copy(update={"size": 0.62})
    drawing = _compose(book, Frame(area.width, height), prop, [])
    return _picture(book, drawing, book.words.text("ornament"), area, height)


def _picture(book: Book, drawing: str, alt: str, area: Area, height: float) -> Markup:
    art = Markup('<img src="{}" alt="{}">').format(book.pictures.drawing(drawing), alt)
    return book.render("blocks/ornament.html", art=art, height=height, drop=(area.height - height) / 2)


def scene(book: Book, region: Region | None, frame: Frame, variant: int = 0) -> str:
    """The props on a line of ground, before a low sun. Any variant but 0 puts a lesser one in the middle."""
    known = _ornaments()
    words = [word for word in ((region.motif, region.map) if region else ()) if word]
    name = next((it for word in words if (it := known.like.get(word, word)) in known.scenes), "dungeon")
    first, *others = (known.props[prop] for prop in known.scenes[name])
    if variant:
        lesser = [known.props[prop] for prop in dict.fromkeys(known.scenes[name][1:])]
        narrow = [prop for prop in lesser if prop.width <= _WIDEST_IN_THE_MIDDLE] or [first]
        first = narrow[variant % len(narrow)]
        others = others[variant % len(others) :] + others[: variant % len(others)]
        others = [
            prop.model_copy(update={"size": min(prop.size, 0.45)}) for prop in others if prop is not first
        ]
        first = first.model_copy(update={"size": min(0.92, first.size * 3)})
    return _compose(book, frame, first, others)


def _compose(book: Book, frame: Frame, first: _Prop, others: list[_Prop]) -> str:
    style, width, height = book.map_style, frame.width_mm, frame.height_mm
    pen = min(0.3, height / 70)
    tall = min(height * 0.84, width * 0.5)
    ground, middle = (height + tall) / 2 - tall * 0.02, width / 2
    body = _sun(style, middle + tall * 0.28 * (style.name == "zine"), ground, tall, pen)
    reach = []
    # Classic is symmetrical, as a printer's ornament is. The others are not.
    for side, props in (
        (-1, others),
        (1, others if style.name == "classic" else [*others[1::2], *others[::2]]),
    ):
        edge = first.width * first.size * tall / 200
        for prop in props:
            across = prop.width * prop.size * tall / 100
            if edge + across + tall * 0.04 < middle - 3:
                edge += across + tall * 0.04
                body += _draw(prop, style, middle + side * (edge - across / 2), ground, tall, pen, side)
        reach.append(edge)
    body += _draw(first, style, middle, ground, tall, pen, 1)
    body += _ground(style, middle, min(middle, max(reach) + tall * 0.5), ground, tall, pen)
    return svg.document(body, width, height, book.words.text("ornament"))


def _draw(prop: _Prop, style: MapStyle, x: float, ground: float, tall: float, pen: float, side: int) -> str:
    scale, plain = tall * prop.size / 100, style.name == "plain"
    weight = round(pen / scale, 2)
    body = svg.path(prop.ink, fill=style.paper if plain else style.ink, stroke=style.ink, stroke_width=weight)
    body += svg.path(
        prop.cut, stroke=style.ink if plain else style.paper, stroke_width=weight * (0.6 if plain else 1)
    )
    glow = {"classic": style.paper, "zine": style.accent, "plain": style.paper}[style.name]
    body += svg.path(prop.lit, fill=glow, stroke=style.ink, stroke_width=weight)
    body += svg.path(prop.line, stroke=style.ink, stroke_width=max(weight, 0 if plain else 2))
    place = (
        f"matrix({side * scale:.4f} 0 0 {scale:.4f} {x - side * 50 * scale:.2f} {ground - 100 * scale:.2f})"
    )
    return svg.tag("g", body, transform=place, fill="none", stroke_linejoin="round", stroke_linecap="round")


def _sun(style: MapStyle, x: float, ground: float, tall: float, pen: float) -> str:
    if style.name == "plain":
        return ""
    if style.name == "zine":
        return svg.tag(
            "circle", "", cx=x + tall * 0.1, cy=ground - tall * 0.6, r=tall * 0.44, fill=style.accent
        )
    radius = tall * 1.02
    rays = ""
    for step in range(1, 24):
        turn = 1j ** (step / 12)
        near, far = turn * radius * 0.5, turn * radius * (1 if step % 2 else 0.86)
        rays += f"M{x + near.real:.2f} {ground - near.imag:.2f}L{x + far.real:.2f} {ground - far.imag:.2f}"
    return svg.path(rays, stroke=style.accent, stroke_width=pen * 0.8, stroke_linecap="round")


def _ground(style: MapStyle, middle: float, reach: float, ground: float, tall: float, pen: float) -> str:
    if style.name == "zine":
        return svg.path(f"M0 {ground:.2f}H{2 * middle:.2f}v{tall * 0.07:.2f}H0z", fill=style.ink)
    steps = [(1.0, 0.0)] if style.name == "plain" else [(1, 0), (0.72, 0.04), (0.4, 0.08)]
    lines = (
        f"M{middle - reach * long:.2f} {ground + tall * low:.2f}h{2 * reach * long:.2f}"
        for long, low in steps
    )
    return svg.path(
        "".join(lines), stroke=style.ink, stroke_width=pen * (1 if style.name == "plain" else 1.4)
    )
