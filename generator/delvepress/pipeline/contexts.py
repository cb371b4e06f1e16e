"""Opens the context that a region is rolled in, played in or rerolled in."""

from collections.abc import Sequence
from pathlib import Path

from delvepress.adventure.model import Region
from delvepress.context import Context
from delvepress.dice.stream import Stream
from delvepress.premise.settling import Settler
from delvepress.problems import Report
from delvepress.source.definition import RegionSpec
from delvepress.source.themes import load_theme
from delvepress.system import system_for


def open_context(
    id_: str,
    spec: RegionSpec,
    seed: str,
    folder: Path,
    report: Report,
    *,
    nested: bool = False,
    earlier: Sequence[Region] = (),
    rolled: Region | None = None,
    by_hand: bool = False,
) -> Context:
    """`earlier` are the regions that it should not repeat. One that is `rolled` already keeps its premise.

    It is rolled `by_hand` in live play, and with real dice.
    """
    system = system_for(spec)
    if system.writes_own_key:
        return Context(
            id_, spec, load_theme(spec.theme, folder, report), seed, folder, report=report, nested=nested
        )
    premises = [region.premise for region in earlier if region.premise]
    follows = system.follows_site(spec) and not (by_hand or (rolled and rolled.map_kind.node_grid))
    drawn_first = not (system.rolls_scenes or follows)
    settler = Settler(spec, folder, Stream(seed, id_, "premise"), report, drawn_first, nested, premises)
    asked = spec.rooms
    spec, theme, premise = settler.settle(rolled)
    if system.decides_size(spec):
        spec = spec.model_copy(update={"rooms": asked})
    context = Context(id_, spec, theme, seed, folder, report=report, premise=premise, nested=nested)
    context.follows_site = follows and premise.site is not None
    return context
