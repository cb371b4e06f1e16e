"""How large a scene's room is."""

from delvepress.context import Context
from delvepress.source.entries import Place
from delvepress.source.vocabulary import SIZES, Size
from delvepress.stock.contents import Contents

_SIZE_WEIGHTS: dict[Size, int] = {"tiny": 1, "small": 4, "medium": 12, "large": 8, "vast": 1}
_SIDE_ROOM_WEIGHTS: dict[Size, int] = {"tiny": 1, "small": 8, "medium": 40, "large": 2, "vast": 1}
_BUSY, _CROWDED = 4, 7
"""With so many rooms off it, one is large, or a hub vast."""


def is_dug_site(context: Context) -> bool:
    """No outline holds its rooms in, so they are as large as they ask to be."""
    return bool(context.premise.site) and context.form == "dug" and context.map_kind.floor_plan


def room_size(context: Context, room_id: str, contents: Contents, branches: int = 0) -> Size:
    """`branches` is how many rooms open off it."""
    setting = contents.settings[0]
    element, twist = setting.choice.element, setting.choice.twist
    if element and element.size:
        return element.size
    usual: list[Size] = ["medium", "large"]
    sizes = sorted((setting.place and setting.place.size) or usual, key=SIZES.index)
    if twist == "supersize":
        return SIZES[min(SIZES.index(sizes[-1]) + 1, len(SIZES) - 1)]
    if twist == "barely-there":
        return sizes[0]
    if is_dug_site(context) and setting.place:
        return _by_importance(context, room_id, contents, setting.place, branches)
    if contents.is_lair or "huge" in contents.facts:
        return "large" if "large" in sizes else sizes[-1]
    if len(contents.settings) > 1:
        return sizes[-1]
    return context.stream("size", room_id).weighted(sizes, (_SIZE_WEIGHTS[size] for size in sizes))


def _by_importance(context: Context, room_id: str, contents: Contents, place: Place, branches: int) -> Size:
    """The lair and the hubs are the largest, as far as their places allow, and the rest are modest."""
    is_hub = place.purpose == "hub"
    wanted: Size
    if is_hub and (branches >= _CROWDED or (contents.is_lair and "vast" in place.size)):
        wanted = "vast"
    elif contents.is_lair or "huge" in contents.facts or branches >= _BUSY or (is_hub and not place.entrance):
        wanted = "large"
    elif not place.size or len(contents.settings) > 1 or branches > 1:
        wanted = "medium"
    else:
        sizes = sorted(place.size, key=SIZES.index)
        return context.stream("size", room_id).weighted(sizes, (_SIDE_ROOM_WEIGHTS[size] for size in sizes))
    return min(place.size or [wanted], key=lambda size: abs(SIZES.index(size) - SIZES.index(wanted)))
