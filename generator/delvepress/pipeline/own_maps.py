"""What a definition's `map:` means when it names a file, or `none`; and when its system cannot draw the place."""

from dataclasses import replace

from delvepress.adventure.model import Region
from delvepress.context import Context
from delvepress.geometry.watabou import imported_plan
from delvepress.map_kinds import is_export, is_own
from delvepress.problems import DelvepressError
from delvepress.source.images import check_image
from delvepress.source.watabou import read_export
from delvepress.source.wording import listed, quoted
from delvepress.system import system_for

_MOST_NAMED = 6


def check_maps(context: Context) -> None:
    spec = context.spec
    for typed in (spec.map, spec.players_map):
        check_image(context.folder, typed or "", context.report)
    if spec.map == "nodes" and system_for(spec).paper != "nodes":
        hint = "Write `system: nodes`, or leave `map` out."
        context.report.error(
            f"the {spec.system} system draws no grid of nodes", context.typed_at("map"), hint
        )
    context.report.raise_errors()


def note_shape(context: Context, region: Region) -> None:
    """Where the map is not the shape that its site asks for."""
    spec, system = context.spec, system_for(context.spec)
    if region.map_kind.outdoors or context.follows_site or spec.map == "nodes":
        return
    if system.rolls_scenes or system.writes_own_key or is_own(spec.map) or is_export(spec.map):
        return
    shape = context.map_name if context.map_kind.outdoors else context.form
    if shape != "dug" and not (context.map_kind.outdoors and spec.map):
        context.report.note(
            f"the {spec.system} system draws its own rooms, so the map cannot be laid out as {quoted(shape)}",
            context.typed_at("system"),
            "Its rooms are furnished as that place's. For the shape as well, write `system: crafter`.",
        )


def lay_out_export(context: Context) -> Region | None:
    """The plan in a Watabou export, if `map:` names one. Its title and story stand in for any that are left out."""
    spec = context.spec
    if not (spec.map and is_export(spec.map)):
        return None
    try:
        export, name = read_export(context.folder, spec.map)
    except DelvepressError as error:
        at = context.report.source.find(spec.map)
        raise DelvepressError(
            replace(problem, position=problem.position or at) for problem in error.problems
        ) from None
    if spec.rooms or spec.levels:
        context.report.note("the export decides the rooms, so `rooms` and `levels` are left out", spec.map)
    region = imported_plan(context, export, name)
    region.name, region.intro = " ".join(export.title.split()), export.story.strip()
    return region


def hang_own_map(context: Context, region: Region) -> None:
    """The rooms were laid out as usual, and the author's picture now takes the place of that map."""
    spec = context.spec
    region.players_map = spec.players_map
    if not (spec.map and is_own(spec.map)):
        return
    region.map, region.numbers = spec.map, spec.numbers is True
    if region.picture and (loose := [room.label for room in region.rooms if not room.pin]):
        loose.sort(key=lambda label: (len(label), label))
        named = [*loose[:_MOST_NAMED], *["others"] * (len(loose) > _MOST_NAMED)]
        context.report.note(
            f"nothing says where on the picture these rooms are: {listed(named, 'and')}",
            spec.map,
            "Give each location a `pin: [40, 62]`, in percent across and down. The ways between rooms are "
            "rolled: to match them to the picture, save the adventure and edit its `links`.",
        )
