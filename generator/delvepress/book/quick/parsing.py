"""Parsing the HTML with Lexbor, which follows the same standard as tinyhtml5 in a tenth of the time."""

import re
from io import StringIO
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from selectolax.lexbor import LexborHTMLParser
from tinyhtml5 import parse as _parse

_UNUSUAL = re.compile(r"<(?:svg|math|template|select|noscript|!--|\?)", re.IGNORECASE)
"""The two give different trees for these, or trees of other kinds of node."""


def parse(document: Any, **options: Any) -> Any:
    is_plain = isinstance(document, StringIO) and options == {"namespace_html_elements": False}
    if not is_plain or _UNUSUAL.search(document.getvalue()):
        return _parse(document, **options)
    node = LexborHTMLParser(document.getvalue()).root
    assert node is not None
    root = Element("html", _attributes(node))
    _copy_children(node, root)
    return root


def _attributes(node: Any) -> dict[str, str]:
    return {name: value or "" for name, value in node.attributes.items()}


def _copy_children(node: Any, element: Element) -> None:
    last = None
    for child in node.iter(include_text=True):
        if child.is_element_node:
            last = SubElement(element, child.tag, _attributes(child))
            _copy_children(child, last)
        elif not child.is_text_node:
            continue
        elif last is None:
            element.text = (element.text or "") + child.text_content
        else:
            last.tail = (last.tail or "") + child.text_content
