"""The YAML parser's complaints, put in a referee's words."""

import re
from typing import Any

from delvepress.problems import Problem
from delvepress.source.nodes import Document
from delvepress.source.wording import in_quotes, quoted

_PARTS = re.compile(r"(\s*(?:- +)*(?:[\w -]+: +)?)(.*)")
_ALIGN = (
    "Keys of one thing, and dashes of one list, start in the same column. What they hold is indented more."
)


def explain_syntax(error: Any, document: Document) -> Problem:
    problem, context = error.problem or "", error.context or ""
    index = min(error.problem_mark.index, len(document.text))
    opened = error.context_mark.index if error.context_mark else index
    if "flow" in context:
        return _bracket(document, opened, index)
    if "escape" in problem or "hexdecimal" in problem:
        hint = "Write \\\\ for a backslash, or use 'single quotes', or / in a path."
        return Problem("a backslash inside double quotes starts a code", document.position(index), hint)
    if "quoted scalar" in context:
        return Problem("this quote is never closed", document.position(opened), _requoted(document, opened))
    if "tab" in problem or document.text[index : index + 1] == "\t":
        return Problem("there is a tab here", document.position(index), "Use spaces in its place.")
    if "simple key" in context:
        return _no_colon(document, opened)
    if "mapping values" in problem:
        return _stray_colon(document, index)
    before = document.text[document.text.rfind("\n", 0, index) + 1 : index]
    if before.strip():
        rest = document.text[index : index + 200].partition("\n")[0]
        hint = f"Remove it. {_requoted(document, index)}"
        return Problem(f"{quoted(rest)} is left over on this line", document.position(index), hint)
    return Problem("this line does not line up with those above it", document.position(index), _ALIGN)


def _line(document: Document, index: int) -> str:
    start = document.text.rfind("\n", 0, index) + 1
    return document.text[start : start + 400].partition("\n")[0].rstrip()


def _requoted(document: Document, index: int) -> str:
    parts = _PARTS.match(_line(document, index))
    assert parts
    return f"If the line is all text, write: {parts[1].lstrip()}{in_quotes(parts[2])}"


def _bracket(document: Document, opened: int, index: int) -> Problem:
    if document.text[opened : opened + 1] not in ("[", "{"):
        opened = max(document.text.rfind("[", 0, index), document.text.rfind("{", 0, index), 0)
    bracket = document.text[opened : opened + 1]
    closer = "]" if bracket == "[" else "}"
    message = f"this “{bracket}” is not closed by a “{closer}”, or a comma is missing inside it"
    hint = f"Close it, and put quotes round any item that holds a bracket.\n{_requoted(document, opened)}"
    return Problem(message, document.position(opened), hint)


def _no_colon(document: Document, index: int) -> Problem:
    line = _line(document, index).strip()
    if key := re.match(r"([\w -]+?) *(?::(?=\S)|[=;：] *)(.*)", line):
        message, hint = "a key needs a colon and a space after it", f"Write: {key[1]}: {key[2]}"
    elif item := re.match(r"[-*•–—] *(.+)", line):
        message, hint = "an entry of a list starts with a hyphen and a space", f"Write: - {item[1]}"
    else:
        message = f"{quoted(line)} is neither a key nor an entry of a list"
        hint = "If it carries on the text above, indent it further. Otherwise start it with `- ` or `key: `."
    return Problem(message, document.position(index), hint)


def _stray_colon(document: Document, index: int) -> Problem:
    start = document.text.rfind("\n", 0, index) + 1
    above = len(document.text[:start].rstrip())
    if re.fullmatch(r"[\w -]+?(?::\S| *=).*|\w+", _line(document, above)):
        return _no_colon(document, document.text.rfind("\n", 0, above) + 1)
    hint = (
        "If it is a key, line it up with the keys above; an entry with keys starts `- name: …`.\n"
        "If it is more of the text, put quotes round the whole text."
    )
    message = "this line has a colon like a key, but is indented as more of the text above"
    return Problem(message, document.position(index), hint)
