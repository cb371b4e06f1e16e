"""The links, dice and HTML that note-taking tools and Foundry put in a cell, as our Markdown."""

import html
import re

from delvepress.dice.expression import is_dice

_WIKI_LINK = re.compile(r"!?\[\[([^\[\]\n]{1,300})\]\](?:\{([^{}\n]{0,300})\})?")
_DICE_CODE = re.compile(r"`dice(?:-mod|\+|-)?: *([^`\n]{1,300})`")
_FOUNDRY_LINK = re.compile(r"@\w{1,40}\[([^\[\]\n]{0,300})\](?:\{([^{}\n]{0,300})\})?")
_ENTITY = re.compile(r"&(?:[A-Za-z][A-Za-z0-9]{1,30}|#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6});")
_BREAK = re.compile(r"<br */?>", re.IGNORECASE)
_TAG = re.compile(r"</?([a-z][a-z0-9]{0,9})(?:\s[^<>]{0,2000})?/?>", re.IGNORECASE)
_PARAGRAPH = "\0"
_TAGS = {
    **dict.fromkeys(("strong", "b"), "**"),
    **dict.fromkeys(("em", "i"), "*"),
    **dict.fromkeys(("p", "div", "ul", "ol", "li", "tr", "hr", "blockquote", "section"), _PARAGRAPH),
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), _PARAGRAPH),
    **dict.fromkeys(
        ("span", "a", "u", "s", "img", "font", "sup", "sub", "code", "table", "tbody", "thead"), ""
    ),
    **dict.fromkeys(("td", "th"), " "),
    "br": "\n",
}


def _linked(link: re.Match[str]) -> str:
    target, _, shown = link[1].replace("\\|", "|").partition("|")
    if command := re.match(r"/\w+ +([^#]+)", target):
        return command[1].strip()  # A button in Foundry, which is rolled at the table.
    if is_dice(target):
        return f"<{target.strip()}>"
    note, _, part = target.partition("#")
    return (shown or link[2] or note.rpartition("/")[2] or part.lstrip("^")).strip()


def _without_links(text: str) -> str:
    text = _DICE_CODE.sub(
        lambda code: f"<{dice}>" if is_dice(dice := code[1].partition("|")[0]) else code[1], text
    )
    return _FOUNDRY_LINK.sub(lambda link: link[2] or link[1], _WIKI_LINK.sub(_linked, text))


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def from_cell(text: str) -> str:
    """A cell of a note, a spreadsheet or pasted text."""
    return _unescaped(_BREAK.sub("\n", _without_links(text))).replace("\xa0", " ").strip()


def from_html(text: str) -> str:
    """Tags that we do not know stay, since `<treasure>` draws from a table."""
    text = _TAG.sub(
        lambda tag: _TAGS.get(tag[1].lower(), tag[0]), _without_links(text.replace(_PARAGRAPH, ""))
    )
    return _unescaped("\n\n".join(filter(None, (part.strip() for part in text.split(_PARAGRAPH)))))


def plain_name(text: str) -> str:
    """A heading without its Markdown, its dice or its closing colon."""
    text = re.sub(r"(?i)[(\[]? ?(?:dice: *)?(?<!\w)\d*d(?:\d+|%)(?:[-+]\d+)?(?!\w) ?[)\]]?", " ", text[:300])
    return " ".join(from_cell(text).split()).strip("#*_`=:,;-–—<> ")
