"""Slips that are good YAML but cannot be what the author meant."""

import re
from collections.abc import Iterator
from itertools import pairwise

from delvepress.problems import Problem
from delvepress.source.nodes import Items, Node, Pairs, Scalar, is_empty
from delvepress.source.wording import in_quotes, quoted

_BULLET = r"(?:[*•‣◦·–—+] |-(?![\d-])|•)"
_QUOTE_IT = "Put quotes round the text that holds the comma."


def in_text(node: Node) -> Iterator[Problem]:
    if node.style == "[":
        hint = (
            f"If the brackets belong to the text, write {in_quotes(node.typed[:200])}. If not, remove them."
        )
        message = f"one text is due here, so {quoted(node.typed)} is kept whole, brackets and all"
        yield Problem(message, node.position, hint, "warning")
    elif not node.style and (dash := re.search(r"\n *(- )", node.typed)):
        message = "this “-” is indented further than the one above, so its line is joined to that text"
        at = node.document.position(node.start + dash.start(1))
        yield Problem(message, at, "Line the dashes up in one column.", "warning")


def in_place_of_list(node: Node) -> Iterator[Problem]:
    """One entry may stand for a list, but not when it is really a list typed wrongly."""
    if not isinstance(node, Scalar) or node.style:
        return
    if re.match(_BULLET, node.text):
        hint = "Start each entry on a line of its own, with a plain hyphen and a space: `- Rats`."
        yield Problem("these entries are not marked as a list", node.position, hint)
    elif (
        "\n" in node.typed
        and node.document.text[max(node.start - 200, 0) : node.start].rstrip(" ")[-1:] == "\n"
    ):
        hint = "Start each entry with `- `. If they are one text, put quotes round it."
        yield Problem("these lines are joined into one entry", node.position, hint, "warning")


def unbracketed(node: Node) -> Iterator[Problem]:
    if isinstance(node, Scalar) and not node.style and ", " in node.text:
        hint = f"For several, write [{node.text[:200]}]. For one, put it in quotes."
        yield Problem(f"{quoted(node.text)} is read as one entry", node.position, hint, "warning")


def in_list(node: Items) -> Iterator[Problem]:
    if node.style != "[":
        return
    for before, after in pairwise(node.items):
        if after.start == before.end + 1 and not before.style and not after.style:
            left, right = before.typed, after.typed
            if re.search(r"(?<![\d.])\d{1,3}$", left[-9:]) and re.match(r"\d{3}(?!\d)", right):
                message = f"the comma in {quoted(f'{left},{right}')} splits it into two entries"
                hint = f"For one entry write {in_quotes(f'{left},{right}')}; for two, put a space after the comma."
                yield Problem(message, before.position, hint, "warning")


def lacks_colon(node: Pairs, key: Node, value: Node) -> bool:
    return node.style == "{" and is_empty(value) and ":" not in node.document.text[key.end : value.start]


def cut_by_comma(key: Node) -> Problem:
    if pair := re.fullmatch(r"([\w -]+):(\S.*)", key.typed):
        return Problem("a key needs a space after its colon", key.position, f"Write {pair[1]}: {pair[2]}")
    message = f"{quoted(key.typed)} stands alone: inside {{ }}, a comma ends the value before it"
    return Problem(message, key.position, _QUOTE_IT)


def repeated(name: str, key: Node, first: Node) -> Problem:
    where = f"line {first.position.line}" if first.document is key.document else str(first.position)
    hint = "Join the two, or remove one. If a new entry of a list starts here, put `- ` before it."
    return Problem(f"{quoted(name)} is given twice: here and at {where}", key.position, hint)
