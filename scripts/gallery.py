"""Redraws the pictures in the README and docs/gallery.md: `python scripts/gallery.py [NAME...]`."""

import io
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import delvepress
from delvepress.export.png import rasterise
from delvepress.maps.atlas import Atlas
from delvepress.maps.sheet import Frame
from delvepress.source.load import parse_definition

ROOT = Path(__file__).parents[1]
GAP = 14
# A picture's example, its build options, and its pages: a number, or words that the page is the first to have.
PICTURES = {
    "pages": ("dungeon", {}, [1, 3, "1 square =", "+2"]),
    "manor": ("manor", {}, [1, "1 square =", "+1", "+1"]),
    "d12-zine": ("d12", {"style": "zine"}, [1, "1 square =", "+1", "+1"]),
    "cards-plain": ("cards", {"style": "plain", "paper": "a4"}, ["1 square =", "+1"]),
    "nodes": ("nodes", {}, [1, 5, 7, 8]),
    "ages": ("ages", {}, [1, 5, 9, 10]),
    "kit": ("caverns", {"edition": "kit"}, [2, 3, 4, 7]),
    "island": ("island", {}, [1, "220 yards", "120 ft", "1 square = 5 ft"]),
}
ZINE = "book: {style: zine}"
# Each map's site, seed and any other keys. It is drawn as for an A5 page.
MAPS = {
    "streets": [("village", 1, ""), ("district", 1, ""), ("camp", 1, ZINE), ("graveyard", 1, "")],
    "overland": [("valley", 1, ""), ("island", 1, "hexes: true"), ("swamp", 1, ZINE), ("desert", 1, "")],
    "buildings": [("inn", 1, ""), ("monastery", 1, ""), ("tower", 1, ZINE), ("keep", 1, "")],
    "hulls-and-diggings": [("ship", 1, ""), ("starship", 1, ZINE), ("mine", 1, ""), ("cave", 1, "")],
}  # fmt: skip
FRAME = Frame(126, 178)
PIXELS_PER_MM = 3.7


def pages_of(pdf: pypdfium2.PdfDocument, wanted: list[int | str]) -> list[int]:
    texts = [page.get_textpage().get_text_bounded() for page in pdf]
    indexes: list[int] = []
    for page in wanted:
        if isinstance(page, int):
            indexes.append(page - 1)
        elif page.startswith("+"):
            indexes.append(indexes[-1] + int(page))
        else:
            indexes.append(next(index for index, text in enumerate(texts) if page in text))
    return indexes


def pages(name: str, folder: Path) -> list[Image.Image]:
    example, options, wanted = PICTURES[name]
    definition = delvepress.load(ROOT / "content" / "examples" / f"{example}.yaml")
    adventure = delvepress.assemble(definition, definition.seed or 1)
    pdf = pypdfium2.PdfDocument(delvepress.build(adventure, folder, formats="pdf", **options).files[0])
    return [pdf[index].render(scale=1.15).to_pil() for index in pages_of(pdf, wanted)]


def map_of(site: str, seed: int, keys: str) -> Image.Image:
    adventure = delvepress.assemble(parse_definition(f"site: {site}\nseed: {seed}\n{keys}"))
    atlas = Atlas(adventure, adventure.book.style)
    sheet = atlas.sheets(atlas.adventure.regions[0], FRAME)[0]
    size = round(sheet.width_mm * PIXELS_PER_MM), round(sheet.height_mm * PIXELS_PER_MM)
    paper = Image.new(
        "RGB", [round(side * PIXELS_PER_MM) + GAP for side in (FRAME.width_mm, FRAME.height_mm)], "white"
    )
    corner = (paper.width - size[0]) // 2, (paper.height - size[1]) // 2
    paper.paste(Image.open(io.BytesIO(rasterise(sheet.svg, *size))), corner)
    return paper


def draw(name: str, folder: Path) -> None:
    row = [map_of(*asked) for asked in MAPS[name]] if name in MAPS else pages(name, folder)
    width, height = row[0].size
    sheet = Image.new("RGB", (len(row) * (width + GAP) + GAP, height + 2 * GAP), "#3b3734")
    for place, picture in enumerate(row):
        sheet.paste(picture, (GAP + place * (width + GAP), GAP))
    sheet.quantize(64, Image.Quantize.FASTOCTREE if name in MAPS else None, dither=Image.Dither.NONE).save(
        ROOT / "docs" / "images" / f"{name}.png", optimize=True
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for picture in sys.argv[1:] or [*PICTURES, *MAPS]:
            draw(picture, Path(scratch))
