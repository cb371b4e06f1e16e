"""The CSS cascade, worked out once for each kind of element.

WeasyPrint works it out for every element, and for the six or so pseudo-elements that its own rules give each.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from math import inf
from typing import Any

from weasyprint import css
from weasyprint.css.properties import INITIAL_VALUES, Dimension

Cascaded = dict[str, tuple[Any, Any]]
"""Each property's winning value, with its weight."""
_PLACING = re.compile(";".join(rf"{it}:(?P<{it}>\d+\.\d)%" for it in ("left", "top", "width", "height")))
_NOT_IMPORTANT = css.declaration_precedence("author", False)


class StyleFor(css.StyleFor):  # type: ignore[misc]
    def __init__(self, html: Any, sheets: Any, hints: bool, font_config: Any, targets: Any) -> None:
        self._cascaded_styles: dict[Any, Cascaded] = {}
        self._computed_styles: dict[Any, Any] = {}
        self._sheets, self.font_config = sheets, font_config
        self.initial_page_sizes = {"box": None, "area": None}
        root, computed = html.etree_element, self._computed_styles
        inline: dict[Any, Cascaded] = defaultdict(dict)
        placed = _take_placings(root)
        for specificity, element, typed, url in css.find_style_attributes(root, hints, html.base_url):
            _weigh(inline[element], css.preprocess_declarations(url, typed), "author", inf, specificity)
        kinds: dict[object, list[tuple[str | None, Any]]] = {}
        for wrapper in html.wrapper_element.iter_subtree():
            element, parent = wrapper.etree_element, wrapper.parent and wrapper.parent.etree_element
            matches = [sheet.matcher.match(wrapper) for sheet, _, _ in sheets]
            kind = (
                id(computed.get((parent, None))),
                element if element in inline else None,
                *(tuple(order for _, order, _, _ in found) for found in matches),
            )
            if kind not in kinds:
                kinds[kind] = []
                for pseudo, cascaded in self._cascade(inline.get(element, {}), matches).items():
                    if pseudo and "note-" in pseudo and not _is_note(computed[element, None]):
                        continue
                    self._cascaded_styles[element, pseudo] = cascaded
                    above = element if pseudo else parent
                    self.set_computed_styles(element, above, root, pseudo, html.base_url, targets)
                    kinds[kind].append((pseudo, computed[element, pseudo]))
            for pseudo, style in kinds[kind]:
                computed[element, pseudo] = style
        self._cascaded_styles.clear()
        for element, placing in placed.items():
            computed[element, None] = _placed(computed[element, None], placing)
            element.set("style", placing[0])

    def _cascade(self, inline: Cascaded, matches: list[Any]) -> dict[str | None, Cascaded]:
        """The element's own values, under None, and then those of its pseudo-elements."""
        styles: dict[str | None, Cascaded] = {None: inline}
        for (sheet, origin, fixed), found in zip(self._sheets, matches, strict=True):
            for specificity, _, pseudo, (declarations, layer) in found:
                place = inf if layer is None else sheet.layers.index(layer)
                _weigh(styles.setdefault(pseudo, {}), declarations, origin, place, fixed or specificity)
        return styles


def _take_placings(root: Any) -> dict[Any, re.Match[str]]:
    """The links that lie over a map differ only in where they are, so they are styled as one kind without that."""
    empty = (link for link in root.iter("a") if not (len(link) or link.text))
    placed = {link: found for link in empty if (found := _PLACING.fullmatch(link.get("style", "")))}
    for link in placed:
        del link.attrib["style"]
    return placed


def _placed(shared: Any, placing: re.Match[str]) -> Any:
    if not vars(shared).get("is_whole"):
        shared.is_whole = bool([shared[name] for name in INITIAL_VALUES])
    style = shared.copy()
    for name, share in placing.groupdict().items():
        if name not in shared.cascaded or shared.cascaded[name][1][0] <= _NOT_IMPORTANT:
            style[name] = Dimension(float(share), "%")
    return style


def _is_note(style: Any) -> bool:
    return bool(style["float"] == "footnote" or style["position"][0] == "note()")


def _weigh(style: Cascaded, declarations: Iterable[Any], origin: str, layer: float, specificity: Any) -> None:
    for name, value, important in declarations:
        weight = css.declaration_precedence(origin, important), layer, specificity
        if name not in style or style[name][1] <= weight:
            style[name] = value, weight
