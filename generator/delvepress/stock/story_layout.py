"""Whether a region is drawn from its story's own layout."""

from delvepress.context import Context
from delvepress.source.layouts.layout import Layout
from delvepress.source.layouts.squares import mirrored
from delvepress.stock.contents import Stock


def story_layout(context: Context) -> Layout | None:
    """Mirrored for half of all seeds. None if the author has asked for another shape of place."""
    premise, spec = context.premise, context.spec
    layout = premise.trouble.layout if premise.trouble else None
    if not layout or premise.authors_zones or spec.levels or spec.connections != "branching":
        return None
    theme = context.theme
    is_usual = context.map_name == theme.map and context.motif == theme.motif
    if not is_usual or spec.form not in (None, theme.form):
        return None
    if context.motif == "monastery":
        # Its church must face east.
        return layout
    return mirrored(layout) if context.stream("layout").chance(1, 2) else layout


def layout_of_scenes(context: Context, stock: Stock) -> Layout | None:
    """Only if the scenes are the story's rooms, each once."""
    layout = story_layout(context)
    if not layout or len(stock) != len(layout.rooms):
        return None
    places = [it.place for it in stock.values() if it.place and layout.box_of(it.place)]
    return layout if len({it.name for it in places}) == len(stock) else None
