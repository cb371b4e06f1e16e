"""Whether a region is drawn from its story's own layout."""

from delvepress.context import Context
from delvepress.source.layouts.layout import Layout
from delvepress.source.layouts.squares import mirrored
from delvepress.stock.contents import Stock


def story_layout(context: Context) -> Layout | None:
    """Mirrored for half of all seeds. None if the author has asked for another shape of place."""
    premise, spec = context.premise, context.spec
    layout = premise.trouble.layout if premise.trouble and spec.layout else None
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
    if not layout:
        return None
    here = {it.place.name for it in stock.values() if it.place and layout.box_of(it.place)}
    if len(here) == len(stock) == len(layout.rooms):
        return layout
    if not isinstance(context.spec.trouble, str):
        context.report.note(
            f"the layout is not used: the region has {len(stock)} rooms, and {len(here)} of them are among "
            f"its {len(layout.rooms)}",
            context.typed_at("layout"),
            "Leave out `rooms`, give the way in `entrance: true`, and give the lair its `looks`.",
        )
    return None
