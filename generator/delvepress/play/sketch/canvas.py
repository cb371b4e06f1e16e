"""A sheet of characters that grows to fit whatever is put on it."""


class Canvas(dict[tuple[int, int], str]):
    def write(self, x: int, y: int, text: str) -> None:
        """Centred on the point."""
        for offset, letter in enumerate(text):
            self[x - (len(text) - 1) // 2 + offset, y] = letter

    def bounds(self) -> tuple[range, range]:
        xs, ys = zip(*self or [(0, 0)], strict=True)
        return range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)

    def text(self, columns: range | None = None, rows: range | None = None) -> str:
        across, down = self.bounds()
        lines = ("".join(self.get((x, y), " ") for x in columns or across).rstrip() for y in rows or down)
        return "\n".join(lines).strip("\n")
