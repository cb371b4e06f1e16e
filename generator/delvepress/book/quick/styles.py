"""Working out the values of CSS properties, of which most are never set and the rest seldom differ."""

from operator import itemgetter
from typing import Any

from weasyprint.css import ComputedStyle
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES, Dimension
from weasyprint.formatting_structure.boxes import Box, PageBox
from weasyprint.layout.percent import resolve_percentages as _resolve_percentages

_compute = ComputedStyle.__missing__
_ENTANGLED = ("page", "position", "float", "display", "text_decoration_")
_SIMPLE = {name for name in INITIAL_VALUES if not name.startswith(_ENTANGLED)}
_INHERITED = _SIMPLE & INHERITED - set(PHYSICAL_FUNCTIONS)
_INITIAL = {name: INITIAL_VALUES[name] for name in _SIMPLE - INHERITED - INITIAL_NOT_COMPUTED}
_ALIASES = {
    name: {alias(block="ttb", inline=way) for way in ("ltr", "rtl")}
    for name, alias in PHYSICAL_FUNCTIONS.items()
}
"""Such as margin-inline-start, which may stand for margin-left."""

_SIDES = ("top", "right", "bottom", "left")
_SIZES = (
    *(form.format(side) for form in ("margin_{}", "padding_{}", "border_{}_width") for side in _SIDES),
    *(limit + size for limit in ("", "min_", "max_") for size in ("width", "height")),
)
_given_sizes = itemgetter(*_SIZES, "box_sizing")
_MOST_REMEMBERED = 4000
_used_sizes: dict[object, dict[str, Any]] = {}


def missing_value(style: Any, name: str) -> Any:
    if name not in style.cascaded:
        if name in _INITIAL:
            if name not in _ALIASES or _ALIASES[name].isdisjoint(style.cascaded):
                value = style[name] = _INITIAL[name]
                return value
        elif name in _INHERITED and style.parent_style is not None:
            value = style[name] = style.parent_style[name]
            return value
    return _compute(style, name)


def resolve_percentages(box: Any, containing_block: Any) -> None:
    if box.style["border_collapse"] == "collapse" or isinstance(box, PageBox):
        _resolve_percentages(box, containing_block)
        return
    given = _given_sizes(box.style)
    key = (
        given,
        (containing_block.width, containing_block.height)
        if isinstance(containing_block, Box)
        else tuple(containing_block),
    )
    if used := _used_sizes.get(key):
        vars(box).update(used)
        return
    _resolve_percentages(box, containing_block)
    # A calc() may depend on more than these.
    if all(isinstance(size, Dimension | str | int | float) for size in given):
        if len(_used_sizes) > _MOST_REMEMBERED:
            _used_sizes.clear()
        _used_sizes[key] = {name: getattr(box, name) for name in _SIZES}
