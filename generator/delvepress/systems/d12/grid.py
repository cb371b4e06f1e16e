"""Squares and headings. x runs to the east, y to the south, and levels count downward."""

Cell = tuple[int, int, int]
"""Level, x and y."""
Rect = tuple[int, int, int, int]

# A heading counts eighths of a turn clockwise from north, so the odd ones are diagonal.
NORTH, EAST, SOUTH, WEST = CARDINALS = (0, 2, 4, 6)
HEADING_NAMES = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
_STEPS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def step(cell: Cell, heading: int, squares: int = 1) -> Cell:
    dx, dy = _STEPS[heading]
    return cell[0], cell[1] + dx * squares, cell[2] + dy * squares


def turned(heading: int, degrees: int) -> int:
    """Positive degrees turn to the right."""
    return (heading + degrees // 45) % 8


def is_diagonal(heading: int) -> bool:
    return heading % 2 == 1


def neighbours(cell: Cell) -> list[Cell]:
    level, x, y = cell
    return [(level, x, y - 1), (level, x + 1, y), (level, x, y + 1), (level, x - 1, y)]


def shoulders(a: Cell, b: Cell) -> list[Cell]:
    """The two squares whose corners a diagonal step cuts off. A straight step has none."""
    if a[1] == b[1] or a[2] == b[2]:
        return []
    return [(a[0], a[1], b[2]), (a[0], b[1], a[2])]


def cells_of(level: int, rect: Rect) -> list[Cell]:
    left, top, width, height = rect
    return [(level, x, y) for y in range(top, top + height) for x in range(left, left + width)]


def wall_of(level: int, rect: Rect, heading: int) -> list[Cell]:
    """The squares just inside one wall."""
    left, top, width, height = rect
    if heading in (NORTH, SOUTH):
        return cells_of(level, (left, top if heading == NORTH else top + height - 1, width, 1))
    return cells_of(level, (left if heading == WEST else left + width - 1, top, 1, height))


def rects_behind(door: Cell, heading: int, width: int, length: int) -> list[Rect]:
    """Everywhere a room can stand that is entered by stepping out of `door`."""
    _, x, y = step(door, heading)
    if heading in (NORTH, SOUTH):
        top = y if heading == SOUTH else y - length + 1
        return [(x - slide, top, width, length) for slide in range(width)]
    left = x if heading == EAST else x - width + 1
    return [(left, y - slide, width, length) for slide in range(length)]


def remoteness(rect: Rect) -> int:
    """How far a rectangle reaches from mid-sheet, in tenths of a square. The sheet is taller than it is wide."""
    left, top, width, height = rect
    return 14 * max(-left, left + width) + 8 * max(-top, top + height)


def degrees_of(offset: tuple[int, int]) -> int:
    """The heading of one step along a row or a column."""
    return next(it for it in CARDINALS if step((1, 0, 0), it)[1:] == offset)
