"""Pipe tables in a Markdown note."""

import re

from delvepress.problems import Position
from delvepress.source.tables.build import RawTable
from delvepress.source.tables.columns import Block, Line, tables_in_block
from delvepress.source.tables.rolls import dice_in, parse_rolls

_QUOTING = re.compile(r"[>\s]*")
_RULE = re.compile(r"(?=.*\|)(?=.*[-–—])[-–—:|+\s]+")
_PIECE = re.compile(r"\\\||\[\[[^\[\]]{0,300}\]\]|`[^`]{0,300}`|\||[^\\\[`|]+|.")
_BLOCK_ID = re.compile(r"\|? *\^([\w-]+)[ |]*")
_TITLE = re.compile(r"#{1,6} +(.+)|\*\*([^*]+)\*\*:?|\[!\w+\][+-]? *(.+)|(?:Table)?: +(.+)")


def has_pipe_table(text: str) -> bool:
    lines = [line for line in text.split("\n") if line.strip()]
    barred = sum("|" in line for line in lines)
    return any(_RULE.fullmatch(_unquoted(line)) for line in lines) or barred > max(len(lines) * 0.7, 1)


def _unquoted(line: str) -> str:
    return _QUOTING.sub("", line, count=1).rstrip() if line.lstrip().startswith("> ") else line.strip()


def _cells(line: str) -> list[str]:
    cells: list[list[str]] = [[]]
    for piece in _PIECE.findall(line):
        if piece == "|":
            cells.append([])
        else:
            cells[-1].append(piece.replace("\\|", "|"))
    texts = ["".join(cell).strip() for cell in cells]
    return texts[line.startswith("|") : -1 if len(texts) > 1 and not texts[-1] else None]


def tables_in_markdown(text: str, file: str, name: str) -> list[RawTable]:
    lines = [_unquoted(line) for line in text.split("\n")]
    ruled = any(_RULE.fullmatch(line) for line in lines)
    blocks: list[Block] = []
    ids: dict[int, str] = {}
    title, is_open = "", False
    for number, line in enumerate(lines, 1):
        if block_id := _BLOCK_ID.fullmatch(line):
            ids[len(blocks) - 1], is_open = block_id[1], False
        elif "|" not in line or line.startswith("# "):
            is_open = is_open and not line
            if heading := _TITLE.fullmatch(line):
                title = heading[heading.lastindex or 1]
        elif not _RULE.fullmatch(line):
            row = Line(Position(file, number), _cells(line))
            heads = (
                number < len(lines)
                and _RULE.fullmatch(lines[number])
                and (not is_open or not lines[number - 2])
            )
            if heads or not (ruled or is_open):
                blocks.append(_opened(title, row, bool(heads)))
                is_open = True
            elif is_open and row.filled and (lines[number - 2] or line.startswith("|")):
                blocks[-1].body.append(row)
    tables = []
    for index, block in enumerate(blocks):
        for table in tables_in_block(block, name) if block.body else []:
            table.aliases += (ids.get(index, ""),)
            tables.append(table)
    return tables


def _opened(title: str, first: Line, ruled: bool) -> Block:
    """Markdown needs a header, so people who have none put their first row there."""
    if (parse_rolls(first[0]) and not dice_in(first[0])) or not (ruled or first[0]):
        return Block(title, None, [first] if first.filled else [])
    return Block(title, first)
