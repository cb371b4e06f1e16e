"""The front cover, the back cover, and the title page that stands in for them in a press file."""

from markupsafe import Markup

from delvepress.book import fonts, stylesheet
from delvepress.book.context import Book, Part, Run, Section
from delvepress.book.ornaments import scene_picture
from delvepress.book.parts.dice_picture import dice_picture
from delvepress.book.stats import played_with
from delvepress.maps.sheet import Frame

# As fractions of the page: the width and height left for the title; then the picture's left, top, width and height.
_TITLE_SPACE = {"classic": (0.76, 0.15), "zine": (0.8, 0.21), "plain": (0.8, 0.17)}
_TITLE_SPACE_OVER_ART = 0.76, 0.13
_ART_SPACE = {"classic": (0.12, 0.325, 0.76, 0.44), "zine": (0, 0, 1, 0.54), "plain": (0.1, 0.32, 0.8, 0.48)}
_OWN_ART_SPACE = _ART_SPACE | {"zine": (0.1, 0.065, 0.8, 0.475)}
_TITLE_FONTS = {"classic": "Alegreya-Black", "zine": "Oswald-Bold", "plain": "Alegreya-Regular"}


def front(book: Book) -> Markup:
    return book.render("parts/cover.html", art=art(book), art_frame=_frame_to_fit(book), **lettering(book))


def back(book: Book) -> Markup:
    frame = Frame(book.shape.width * 0.8, book.shape.height * 0.22)
    picture = scene_picture(book, next(iter(book.adventure.regions), None), frame)
    return book.render("parts/back.html", art=picture, barcode=book.options.press, **lettering(book))


def _title_page(book: Book) -> Section:
    html = book.render("parts/title.html", **lettering(book))
    return Section(html, runs=(Run.of(html, usual_pages=1),))


def art(book: Book, frame: Frame | None = None) -> Markup:
    if book.spec.cover.image:
        return book.image(book.spec.cover.image, book.words.text("cover-art"))
    *_, across, down = _ART_SPACE[book.options.style]
    bleed = book.shape.bleed * (across == 1)
    space = frame or Frame(book.shape.width * across + 2 * bleed, book.shape.height * down + bleed)
    regions = book.adventure.regions
    # The rolled map would give away a game that is still to be played.
    if book.options.edition == "sheets" or not any(region.rooms for region in regions):
        return scene_picture(book, next(iter(regions), None), space)
    kit = book.options.edition == "kit"
    sheet = book.once(("cover", space), lambda: dice_picture(book, space) if kit else book.atlas.cover(space))
    return Markup('<img src="{}" alt="{}">').format(book.pictures.drawing(sheet.svg), sheet.alt or book.title)


def _frame_to_fit(book: Book) -> str:
    """The frame shrinks to the shape of the author's picture, so that none of it is cut off."""
    if not book.spec.cover.image:
        return ""
    picture = book.pictures.by_url.get(book.pictures.image(book.spec.cover.image))
    left, top, across, down = _OWN_ART_SPACE[book.options.style]
    pixels = (picture and picture.pixels) or (across * book.shape.width, down * book.shape.height)
    wide, high = pixels[0] / book.shape.width, pixels[1] / book.shape.height
    scale = min(across / wide, down / high)
    left, top = left + (across - wide * scale) / 2, top + (down - high * scale) / 2
    return f"left:{left:.2%};top:{top:.2%};width:{wide * scale:.2%};height:{high * scale:.2%}"


def lettering(book: Book, space: tuple[float, float] | None = None) -> dict[str, object]:
    """`space` is the title's, in millimetres, if it is not on a cover."""
    regions, edition = book.adventure.regions, book.options.edition
    hook = next((region.situation.hook for region in regions if region.situation), "")
    unrolled = edition in ("kit", "sheets")
    blurb = book.spec.cover.blurb or (
        book.words.text("kit-blurb" if edition == "kit" else "sheets-blurb") if unrolled else hook
    )
    over_art = book.spec.cover.full and book.spec.cover.image
    across, down = _TITLE_SPACE_OVER_ART if over_art else _TITLE_SPACE[book.options.style]
    subtitle = book.prose.plain(book.adventure.subtitle)
    rooms = 0 if book.players or unrolled else sum(len(region.rooms) for region in regions)
    sheets = sum(bool(region.sheet) for region in regions) * (edition == "sheets")
    counts = [
        book.words.count(name, count) for name, count in (("rooms", rooms), ("sheets", sheets)) if count
    ]
    return {
        "blurb": blurb,
        "blurb_fits": len(blurb) <= 330,
        "title_size": _size_to_fit(book, *(space or (book.shape.width * across, book.shape.height * down))),
        "subtitle_scale": min(1, (110 / max(len(subtitle), 1)) ** 0.5),
        "rooms": rooms,
        "facts": [*counts, *filter(None, [played_with(book.adventure)])],
        "players": book.players,
    }


def spine_length(book: Book) -> float:
    """Of the title and the author on one line, in ems, with a space between them."""
    words = f"{book.prose.plain(book.title)} {book.prose.plain(book.spec.author)}"
    return fonts.width(_title_face(book), words.upper()) * 1.1 + 2


def _title_face(book: Book) -> fonts.Face:
    own, name = stylesheet.own_faces(book, "headings"), _TITLE_FONTS[book.options.style]
    return own[-1] if own else next(face for face in fonts.SHIPPED if face.path.stem == name)


def _size_to_fit(book: Book, width: float, height: float) -> float:
    """The largest type, in millimetres, at which the title's words wrap inside the space."""
    style, face = book.options.style, _title_face(book)
    title = book.prose.plain(book.title)
    words = [
        fonts.width(face, word + " ") * 1.03
        for word in (title if style == "plain" else title.upper()).split()
    ]
    size = min(height / 1.1, width / (4 if style == "zine" else 7.5))
    while size > 3 and not _fits(words, width / size, int(height / size / 1.04)):
        size *= 0.97
    return round(size, 2)


def _fits(words: list[float], measure: float, lines: int) -> bool:
    used, line = 0.0, 1
    for word in words:
        used, line = (word, line + 1) if used + word > measure else (used + word, line)
    return line <= lines and all(word <= measure for word in words)


def _front_cover(book: Book) -> Section:
    return (
        Section(runs=(Run(lambda: front(book), weight=7, usual_pages=1, can_wait=True),))
        if book.typesetter
        else Section(front(book))
    )


COVER = Part(_front_cover)
BACK = Part(lambda book: Section(back(book)))
TITLE = Part(_title_page)
