"""Hides from the YAML parser the characters that a referee meant as text.

`- **Ogre** asleep`, `text: Trap: gas` and `Go to #4` would fail or be cut short. Each offending character is
swapped for a Unicode noncharacter, one for one, so that positions hold; the reader swaps them back.
"""

import re

from delvepress import limits
from delvepress.problems import Problem
from delvepress.source.nodes import Document
from delvepress.source.wording import in_quotes, quoted

_AWKWARD = "#*&!\"'[]{}:?@`%|>,-"
_MASKS = {character: chr(0xFDD0 + index) for index, character in enumerate(_AWKWARD)}
UNMASK = {ord(mask): character for character, mask in _MASKS.items()}

_ODD_BREAK = re.compile("[\x0b\x0c\x85\u2028\u2029]")
_WIDE = "\xa0\u2000-\u200a\u202f\u3000"
_ODD_SPACE = re.compile(rf"[\t{_WIDE}]")
_ODD_LEAD = re.compile(rf"^([ {_WIDE}]*+)((?:-[ \t{_WIDE}]++)*+(?:[\w -]++:[ \t{_WIDE}]++)?)", re.MULTILINE)
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_BLANK = re.compile(r"^[ \t]++(?=#|$)", re.MULTILINE)

_LEAD = re.compile(r"( *+)((?:-(?: ++|$))*+)", re.MULTILINE)
_PROPERTIES = re.compile(
    r"[ \t]*+(?:(?:&([\w-]++)|!!(?:str|int|float|bool|seq|map))(?: ++|$))*+", re.M | re.A
)
_QUOTED = re.compile(r""""(?:[^"\\]++|\\.)*+"|'(?:[^']++|'')*+'""", re.DOTALL)
_LINE_END = re.compile(r"[ \t]*+$|[ \t]++#(?!\d)", re.MULTILINE)
_STRAY_END = re.compile(r"[ ,;\]}]*+$", re.MULTILINE)
_BLOCK_HEADER = re.compile(r"[|>](?:[+-]?[1-9]?|[1-9][+-])(?:[ \t]*+$|[ \t]++#(?!\d))", re.MULTILINE)
_ALIAS = re.compile(r"\*([\w-]++)", re.ASCII)
_COLON = re.compile(r":(?=[ \t]|$)", re.MULTILINE)
_KEY_END = re.compile(r" *+:(?=[ \t]|$)", re.MULTILINE)
_HASH = re.compile(r"(?<=[ \t])#")
_COLOUR = re.compile(r"#[0-9A-Fa-f]{6}(?= *$| +#)", re.MULTILINE)
_MARKER = re.compile(r"(?:---|\.\.\.)(?: |$)|%YAML ", re.MULTILINE)
_FLOW_GAP = re.compile(r"(?:[ \t]++|\n[ \t]*+(?:#.*+)?|(?<=\s)#(?!\d).*+)*+")
_FLOW_AFTER = re.compile(r"\s*+(?:[,\]}:]|#(?!\d))")
_FLOW_STOP = re.compile(r"[,\]}:?#\n]|\[[^\[\]\n]*+\]|\{[^{}\n]*+\}|[\[{]|\Z")
_WORDS = r"(?:\w|-\d)[\w .()/+-]*+"
_NUMBERS = r"\[(?:[-\d, ]|\[[-\d, ]*+\])*+\]"
_PAIR = rf'\w++: (?:{_WORDS}|{_NUMBERS}|"[^"\\\n]*+")'
# Most lines of a saved adventure's links and log, which need no closer look.
_HARMLESS_FLOW = re.compile(rf"{_NUMBERS}|\{{{_PAIR}(?:, {_PAIR})*+\}}")
_FLOW_LINK = re.compile(r"\[[^\[\]\n]*+\](?=\(| *+\w)")


class Repair:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.text = _plain_spaces(document.text)
        self.errors: list[Problem] = []
        self._hidden: list[int] = []
        self._anchored = False
        self._parent = -1
        """The column of the key or dash that owns the value being read."""
        self._running = ""
        """`plain` or `block` while deeper lines carry on a text."""

    def masked(self) -> str:
        text, start = self.text, 0
        while start < len(text):
            start = self._end_of_line(self._line(start)) + 1
        pieces, done = [], 0
        for index in sorted(set(self._hidden)):
            pieces += [text[done:index], _MASKS[text[index]]]
            done = index + 1
        return "".join([*pieces, text[done:]])

    def _end_of_line(self, index: int) -> int:
        end = self.text.find("\n", index)
        return len(self.text) if end < 0 else end

    def _line(self, start: int) -> int:
        """Read one line, or more if a value spans them. Returns an index in the last."""
        lead = _match(_LEAD, self.text, start)
        first = self.text[lead.end(1) : lead.end(1) + 1]
        if first in "\n#":
            return start
        if self._running and len(lead[1]) > self._parent:
            if self._running == "plain":
                self._uncommented(lead.end(1))
            return start
        self._running = ""
        if first == "\t":
            message, hint = "this line is indented with a tab", "Indent with spaces: two for each level."
            self.errors.append(Problem(message, self.document.position(lead.end(1)), hint))
            return start
        if _MARKER.match(self.text, start):
            return start
        if lead[2]:
            self._parent = len(lead[1]) + lead[2].rindex("-")
        return self._value(lead.end(), column=lead.end() - start)

    def _value(self, index: int, column: int | None = None) -> int:
        """Read from `index`. A key may start here only if its `column` is given."""
        text = self.text
        index = self._skip_properties(index)
        first = text[index : index + 1]
        if column is None and _COLOUR.match(text, index):
            return self._plain(index, column, index + 1)
        if first == "#" and not text[index + 1 : index + 2].isdigit():
            self._uncommented(index)
            return index
        if first in "\n":
            return index
        if first in "\"'" and (string := _QUOTED.match(text, index)) and self._is_indented(string[0]):
            if _LINE_END.match(text, string.end()):
                return string.end()
            if column is not None and (colon := _KEY_END.match(text, string.end())):
                self._parent = column
                return self._value(colon.end())
        elif first in "[{":
            before = len(self._hidden)
            end = self._flow(index)
            if _LINE_END.match(text, end) or _STRAY_END.match(text, end) or "\n" in text[index:end]:
                return end
            del self._hidden[before:]
        elif first in "|>" and _BLOCK_HEADER.match(text, index):
            self._running = "block"
            return index
        elif self._anchored and (alias := _ALIAS.match(text, index)) and _LINE_END.match(text, alias.end()):
            return index
        return self._plain(index, column)

    def _plain(self, index: int, column: int | None, after: int = 0) -> int:
        if self.text[index] in _AWKWARD:
            self._hidden.append(index)
        before, warned = len(self._hidden), len(self.document.warnings)
        end = self._uncommented(after or index)
        for colon in _COLON.finditer(self.text, index + 1, end):
            if column is not None:
                self._hidden[before:] = [hidden for hidden in self._hidden[before:] if hidden < colon.start()]
                del self.document.warnings[warned:]
                self._parent = column
                return self._value(colon.end())
            self._hidden.append(colon.start())
        self._running = "plain"
        return index

    def _uncommented(self, index: int) -> int:
        """Where the text on this line ends."""
        end = self._end_of_line(index)
        for mark in _HASH.finditer(self.text, index, end):
            after = self.text[mark.end() : mark.end() + 1]
            if after.isdigit():
                self._hidden.append(mark.start())
                continue
            if after.isalpha() or re.match(r"# \d+\b", self.text[mark.start() : mark.end() + 9]):
                self._warn_of_comment(index, mark.start(), end)
            return mark.start()
        return end

    def _warn_of_comment(self, index: int, cut: int, end: int) -> None:
        if self.text[cut - 2 : cut] == "  " or self.text[index:cut].strip().isdigit():
            return
        message = f"{quoted(self.text[cut:end])} is read as a comment and left out"
        hint = (
            f"To keep it, write {in_quotes(self.text[index:end].rstrip()[:200])}\n"
            "If it is a comment, put two spaces before the #."
        )
        self.document.warnings.append(Problem(message, self.document.position(cut), hint, "warning"))

    def _skip_properties(self, index: int) -> int:
        properties = _match(_PROPERTIES, self.text, index)
        self._anchored = self._anchored or bool(properties[1])
        return properties.end()

    def _is_indented(self, string: str) -> bool:
        """Whether a quote's later lines belong to it. If not, it was an apostrophe, as in `- 'Tis`."""
        return "\n" not in string or not re.search(rf"\n {{0,{max(self._parent, 0)}}}[^ \n]", string)

    def _flow(self, index: int) -> int:
        """Read `[...]` or `{...}`. Returns the index after it, or the end of the text if it never closes."""
        text, depth, keyed = self.text, 0, False
        if harmless := _HARMLESS_FLOW.match(text, index):
            return harmless.end()
        while (index := _match(_FLOW_GAP, text, index).end()) < len(text) and depth <= limits.DEPTH:
            first = text[index]
            if first in "[{" and not (depth and _FLOW_LINK.match(text, index)):
                depth, keyed, index = depth + 1, False, index + 1
            elif first in "]}":
                depth, index = depth - 1, index + 1
                if not depth:
                    return index
            elif first == ",":
                keyed, index = False, index + 1
            elif first == ":" and not keyed:
                keyed, index = True, index + 1
            elif first in "&!" and (after := self._skip_properties(index)) > index:
                index = after
            else:
                index = self._flow_scalar(index, keyed)
        return len(text)

    def _flow_scalar(self, index: int, keyed: bool) -> int:
        text = self.text
        if text[index] in _AWKWARD:
            whole = _QUOTED.match(text, index) or (self._anchored and _ALIAS.match(text, index))
            if whole and _FLOW_AFTER.match(text, whole.end()):
                return whole.end()
            self._hidden.append(index)
        for stop in _FLOW_STOP.finditer(text, index):
            at, found = stop.start(), stop[0]
            after = text[at + 1 : at + 2]
            if found in ("", ",", "]", "}", "[", "{") or (found == ":" and not keyed and after in " \t\n"):
                return max(at, index + 1)
            if found == "#" and text[at - 1].isspace() and not after.isdigit():
                return max(at, index + 1)
            self._hidden += [at + offset for offset, character in enumerate(found) if character in _AWKWARD]
        return len(text)


def _match(pattern: re.Pattern[str], text: str, index: int) -> re.Match[str]:
    match = pattern.match(text, index)
    assert match, "these patterns also match nothing"
    return match


def _plain_spaces(text: str) -> str:
    """Word processors and web pages leave odd spaces where YAML needs plain ones."""
    text = _ODD_BREAK.sub(" ", text)
    if "```" in text:  # Copied out of a web page with its fence.
        text = _FENCE.sub(lambda fence: " " * len(fence[0]), text)
    if not _ODD_SPACE.search(text):
        return text
    text = _ODD_LEAD.sub(lambda lead: _ODD_SPACE.sub(" ", lead[0]), text)
    return _BLANK.sub(lambda blank: " " * len(blank[0]), text)
