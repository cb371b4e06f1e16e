"""Walking the boxes of a document."""

from typing import Any

from weasyprint.formatting_structure.boxes import Box, ParentBox, TableBox
from weasyprint.layout.background import layout_box_backgrounds as _layout_backgrounds
from weasyprint.layout.page import make_margin_boxes as _make_margin_boxes

_is_in_normal_flow = Box.is_in_normal_flow
_MARGINS = [
    *(f"@{side}-{end}" for side in ("top", "bottom") for end in ("left", "center", "right")),
    *(f"@{side}-{end}-corner" for side in ("top", "bottom") for end in ("left", "right")),
    *(f"@{side}-{end}" for side in ("left", "right") for end in ("top", "middle", "bottom")),
]
_CORNERS = [f"border_{down}_{across}_radius" for down in ("top", "bottom") for across in ("left", "right")]
_BARE = {"background": None, **dict.fromkeys(_CORNERS, (0, 0))}


def is_in_normal_flow(box: Any) -> bool:
    style = box.style
    return (style["float"] == "none" and style["position"] == "static") or bool(_is_in_normal_flow(box))


def make_margin_boxes(context: Any, page: Any, state: Any) -> Any:
    """WeasyPrint lays out all sixteen even for a page that has none, as no page of a galley has."""
    styles = [context.style_for(page.page_type, name) for name in _MARGINS]
    is_bare = all(style is None or style["content"] in ("normal", "inhibit", "none") for style in styles)
    return () if is_bare else _make_margin_boxes(context, page, state)


def page_values(box: Any) -> tuple[str, str]:
    """The names of the pages that a box starts and ends on, found without looking at every room of a key."""
    return _page_at(box, False), _page_at(box, True)


def _page_at(box: Any, end: bool) -> str:
    name: str = box.style["page"]
    if isinstance(box, ParentBox) and not isinstance(box, TableBox):
        for child in reversed(box.children) if end else box.children:
            if child.is_in_normal_flow() or child.is_floated():
                return _page_at(child, end) or name
    return name


def layout_box_backgrounds(
    page: Any, box: Any, get_image_from_uri: Any, layout_children: bool = True, style: Any = None
) -> None:
    """Once a style is seen to paint nothing behind one box, it is not asked about the others."""
    if style is None and layout_children and vars(box.style).get("bare"):
        for name, value in _BARE.items():
            setattr(box, name, value)
        for child in box.all_children():
            layout_box_backgrounds(page, child, get_image_from_uri)
        return
    _layout_backgrounds(page, box, get_image_from_uri, layout_children, style)
    if style is None and box.background is None:
        square = all((0, "px") in box.style[corner] for corner in _CORNERS)
        images = (box.style[f"{kind}_source"][0] for kind in ("border_image", "mask_border"))
        box.style.bare = square and set(images) == {"none"}
