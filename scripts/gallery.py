"""Redraws the pictures in the README and docs/gallery.md from real booklets: `python scripts/gallery.py`."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import delvepress

ROOT = Path(__file__).parents[1]
GAP = 14
# A picture's example, its build options, and its pages: a number, or words that the page is the first to have.
PICTURES = {
    "pages": ("dungeon", {}, [1, 3, "1 square =", "+2"]),
    "manor": ("manor", {}, [1, "1 square =", "+1", "+1"]),
    "d12-zine": ("d12", {"style": "zine"}, [1, "1 square =", "+1", "+1"]),
    "cards-plain": ("cards", {"style": "plain", "paper": "a4"}, ["1 square =", "+1"]),
    "nodes": ("nodes", {}, [1, 4, 7, 8]),
    "ages": ("ages", {}, [1, 5, 9, 10]),
    "kit": ("caverns", {"edition": "kit"}, [2, 3, 4, 7]),
}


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


def draw(name: str, folder: Path) -> None:
    example, options, wanted = PICTURES[name]
    definition = delvepress.load(ROOT / "content" / "examples" / f"{example}.yaml")
    adventure = delvepress.assemble(definition, definition.seed or 1)
    pdf = pypdfium2.PdfDocument(delvepress.build(adventure, folder, formats="pdf", **options).files[0])
    pages = [pdf[index].render(scale=1.15).to_pil() for index in pages_of(pdf, wanted)]
    width, height = pages[0].size
    sheet = Image.new("RGB", (len(pages) * (width + GAP) + GAP, height + 2 * GAP), "#3b3734")
    for place, page in enumerate(pages):
        sheet.paste(page, (GAP + place * (width + GAP), GAP))
    sheet.quantize(64, dither=Image.Dither.NONE).save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for picture in PICTURES:
            draw(picture, Path(scratch))
