"""Finds the tables in a grid of cells: titles, headers, roll columns and result columns."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from delvepress.dice.expression import is_dice
from delvepress.problems import DelvepressError, Position, Problem
from delvepress.source.tables.build import RawRow, RawTable
from delvepress.source.tables.markup import from_cell, plain_name
from delvepress.source.tables.rolls import dice_in, is_roll, parse_rolls
from delvepress.source.wording import quoted, squashed

MOST_COLUMNS = 200
_ROLL_HEADS = (
    "roll",
    "rolls",
    "rolled",
    "die",
    "dice",
    "dieroll",
    "diceroll",
    "range",
    "#",
    "no",
    "no.",
    "d",
)
_PLAIN_HEADS = ("result", "results", "text", "entry", "entries", "outcome", "value", "description")


@dataclass
class Line:
    at: Position
    cells: list[str]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass
class Block:
    """One table's lines. Its header may be missing."""

    title: str = ""
    header: Line | None = None
    body: list[Line] = field(default_factory=list)
    doubts: list[Problem] = field(default_factory=list)

    def head(self, column: int) -> str:
        return self.header[column] if self.header else ""

    def column(self, column: int) -> list[str]:
        return [line[column] for line in self.body if line[column].strip("-–—")]


def _is_roll_head(cell: str) -> bool:
    name = squashed(plain_name(cell))
    return bool(dice_in(cell) and not name) or name in _ROLL_HEADS or cell == "#"


def _mostly_rolls(cells: list[str]) -> bool:
    sample = cells[:200]
    return bool(sample) and sum(map(is_roll, sample)) * 2 >= len(sample)


def tables_in_grid(lines: list[Line], name: str) -> list[RawTable]:
    """A sheet or a CSV file, where nothing marks the header."""
    lines = [line for line in lines if line.filled]
    if wide := next((line for line in lines if any(line.cells[MOST_COLUMNS:])), None):
        raise DelvepressError(
            [Problem(f"this row has more than {MOST_COLUMNS} columns", wide.at, "Split it.")]
        )
    width = min(max((len(line.cells) for line in lines), default=0), MOST_COLUMNS)
    used = [column for column in range(width) if any(line[column] for line in lines)]
    lines = [Line(line.at, [line[column] for column in used]) for line in lines]
    rolls = _roll_column(lines, len(used))
    blocks = [_unnumbered(lines, name)] if rolls is None else _numbered(lines, rolls)
    return [table for block in blocks if block.body for table in tables_in_block(block, name)]


def _roll_column(lines: list[Line], width: int) -> int | None:
    for column in range(width if width > 1 else 0):
        cells = [line[column] for line in lines if line[column] and len(line.filled) > 1]
        headed = any(map(_is_roll_head, cells[:5]))
        if _mostly_rolls([c for c in cells if not _is_roll_head(c)]) and (
            headed or column == 0 or _counts(cells[1:])
        ):
            return column
    return None


def _numbered(lines: list[Line], rolls: int) -> list[Block]:
    """Several tables may be stacked, each under its own title or header."""
    blocks: list[Block] = []
    above: list[Line] = []
    for line in lines:
        starts = len(line.filled) > 1 or blocks
        if not (
            starts
            and (is_roll(line[rolls]) or (blocks and not line[rolls] and _later_roll(line, blocks[-1])))
        ):
            above.append(line)
            continue
        if not blocks or (above and _restarts(blocks[-1], line, rolls)):
            headed = above and (
                len(above[-1].filled) > 1 or _is_roll_head(above[-1][rolls]) or not above[-1][0]
            )
            header = above.pop() if headed else None
            blocks.append(Block(" ".join(above[0].filled) if above else "", header))
        else:
            _keep_strays(blocks[-1], above, rolls)
        blocks[-1].body.append(line)
        above = []
    if blocks:
        _keep_strays(blocks[-1], above, rolls)
    return blocks


def _later_roll(line: Line, block: Block) -> bool:
    """Whether a line with no roll of its own belongs to a longer table that stands beside this one."""
    return any(is_roll(cell) and is_roll(block.body[-1][at]) for at, cell in enumerate(line.cells[:-1]))


def _restarts(block: Block, line: Line, rolls: int) -> bool:
    before, now = parse_rolls(block.body[-1][rolls]), parse_rolls(line[rolls])
    return not before or bool(now and (now[0][0] or 0) <= (before[0][0] or 0))


def _keep_strays(block: Block, lines: list[Line], rolls: int) -> None:
    for line in lines:
        if block.header and line.cells == block.header.cells:
            continue
        if len(line.filled) == 1 and line[0] and rolls == 0:
            message = f"{quoted(line[0])} has no roll and result, and is left out"
            block.doubts.append(Problem(message, line.at, "If it is a row, give it both.", "warning"))
        else:
            block.body.append(line)


def _unnumbered(lines: list[Line], name: str) -> Block:
    if not lines:
        return Block()
    if len(lines[0].cells) > 1:
        first = next((at for at, line in enumerate(lines) if len(line.filled) > 1), 0)
        if first < 4 and len(lines[first].filled) == len(lines[first].cells):
            return Block(" ".join(lines[0].filled) if first else "", lines[first], lines[first + 1 :])
        message = "there is no roll column, and no header that names every column"
        hint = "Add one or the other. If a comma belongs to a text, put that text in double quotes."
        raise DelvepressError([Problem(message, lines[first].at, hint)])
    for at, line in enumerate(lines[:3]):
        if (
            is_heading(line[0], name)
            if at == 0
            else _is_roll_head(line[0]) or squashed(line[0]) in _PLAIN_HEADS
        ):
            return Block(lines[0][0] if at else "", line, lines[at + 1 :])
    message = f"{quoted(lines[0][0])} is read as the first row"
    hint = (
        f"Put a heading that names the dice above the rows, such as d{len(lines)}. If this is one, add them."
    )
    return Block(body=lines, doubts=[Problem(message, lines[0].at, hint, "warning")])


def is_heading(text: str, name: str) -> bool:
    """Whether the first line of a bare list is its heading. `1d6 rats` is a row; `Rats (d6)` and `d6 rats` are not."""
    if text.endswith(":") or _is_roll_head(text) or squashed(text) in (*_PLAIN_HEADS, "name", squashed(name)):
        return True
    return bool(re.search(r"(?i)^d(?:\d+|%)\s|\(\d*d(?:\d+|%)\)$", text))


def _counts(cells: list[str]) -> bool:
    """Whether these are rolls that run on from one to the next, as a column of prices would not."""
    ranges = [parse_rolls(cell) for cell in cells]
    if len(ranges) < 2 or not all(ranges):
        return False
    return all(a and b and (b[0][0] or 0) - (a[-1][1] or 0) in (1, 5) for a, b in pairwise(ranges))


def _is_roll_column(block: Block, column: int, earlier: list[int], width: int) -> bool:
    cells, head = block.column(column), block.head(column)
    if not _mostly_rolls(cells) or width == 1:
        return False
    if not earlier:
        return column == 0 or _is_roll_head(head) or (_counts(cells) and not head)
    if column == width - 1:
        return False
    if column == earlier[-1] + 1:
        return (
            _counts(cells)
            and not all(cell.isdigit() for cell in cells)
            and bool(re.match("0*1(?!\\d)", cells[0]))
        )
    alike = _is_roll_head(head) or head == block.head(earlier[0])
    return alike and (bool(head) or not _share_rolls(block, earlier[-1], column) or _counts(cells))


def _share_rolls(block: Block, one: int, other: int) -> bool:
    starts = [
        {span[0] for cell in block.column(at) for span in parse_rolls(cell) or []} for at in (one, other)
    ]
    return bool(starts[0] & starts[1])


def tables_in_block(block: Block, fallback: str) -> list[RawTable]:
    """One table for each result column, with pairs that stand side by side joined."""
    _join_overflow(block)
    width = min(max(len(line.cells) for line in block.body), MOST_COLUMNS)
    rolls: list[int] = []
    for column in range(width):
        if _is_roll_column(block, column, rolls, width):
            rolls.append(column)
    results = [at for at in range(width) if at not in rolls and any(line[at] for line in block.body)]
    groups: list[list[tuple[int | None, int]]] = []
    for roll in rolls or [None]:
        own = _results_of(roll, rolls, results)
        first = groups[-len(own) :] if own else []
        if (
            len(first) == len(own)
            and own
            and all(_carries_on(block, g[-1], roll, at) for g, at in zip(first, own, strict=True))
        ):
            for group, column in zip(first, own, strict=True):
                group.append((roll, column))
        else:
            groups += [[(roll, column)] for column in own]
    return [_table(block, group, fallback, len(groups) > 1, rolls) for group in groups]


def _results_of(roll: int | None, rolls: list[int], results: list[int]) -> list[int]:
    if roll is None or len(rolls) == 1:
        return results
    first = next((column for column in results if column > roll), roll)
    end = next((column for column in rolls if column > first), MOST_COLUMNS)
    return [column for column in results if first <= column < end]


def _carries_on(block: Block, last: tuple[int | None, int], roll: int | None, column: int) -> bool:
    if last[0] is None or roll is None or last[1] == column:
        return False
    return not _share_rolls(block, last[0], roll)


def _join_overflow(block: Block) -> None:
    """Cells beyond the last heading come from a separator typed inside a text."""
    widths = [max(at for at, cell in enumerate(line.cells) if cell) + 1 for line in block.body]
    heads = block.header.cells if block.header else []
    named = max((at + 1 for at, cell in enumerate(heads) if cell), default=0)
    width = named if named > 1 else max(sorted(widths)[(len(widths) - 1) // 2], 2)
    for line, reach in zip(block.body, widths, strict=True):
        if reach > width and not is_roll(line[width] if named < 2 else ""):
            line.cells[width - 1 :] = [", ".join(filter(None, line.cells[width - 1 :]))]
            message = (
                f"this row has more cells than the others, so its last is read as {quoted(line.cells[-1])}"
            )
            hint = (
                "Put a text with commas in double quotes, write a bar as \\|, or give the column a heading."
            )
            block.doubts.append(Problem(message, line.at, hint, "warning"))


def _table(
    block: Block, group: list[tuple[int | None, int]], fallback: str, several: bool, rolls: list[int]
) -> RawTable:
    roll, column = group[0]
    head, title = plain_name(block.head(column)), plain_name(block.title)
    if roll is not None and (roll + 1 in rolls or roll - 1 in rolls):
        head = plain_name(block.head(roll))
    if several:
        name = head or f"{title or fallback} {column + 1}"
    else:
        name = title or (fallback if squashed(head) in ("", *_PLAIN_HEADS) else head)
    dice = dice_in(block.head(column if roll is None else roll))
    if not dice and roll is None and block.header and is_dice(block.head(0)):
        dice = dice_in(block.head(0))
    table = RawTable(name, (block.header or block.body[0]).at, dice or dice_in(block.title))
    table.aliases = (head, title, f"{title} {head}", fallback)
    table.doubts.problems += block.doubts
    for roll, column in group:
        for line in block.body:
            text, typed = from_cell(line[column]), "" if roll is None else line[roll]
            if text and not (
                len(rolls) > 1
                and not typed.strip("-–—")
                and (typed or (roll is not None and (roll + 1 in rolls or roll - 1 in rolls)))
            ):
                table.rows.append(RawRow(typed, text, line.at))
    return table
