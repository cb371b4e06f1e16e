"""The one painter of floor plans: a Scene, through a View, in a style."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from delvepress.maps import svg
from delvepress.maps.ink import layers
from delvepress.maps.ink.hatching import hatch, rubble_mass
from delvepress.maps.ink.labels import Space
from delvepress.maps.ink.legend import Legend
from delvepress.maps.pen import Box, Drawing, box_around, grown, overlap
from delvepress.maps.plan.annotations import Annotations
from delvepress.maps.plan.asides import write_captions
from delvepress.maps.plan.built.forms import exterior_of
from delvepress.maps.plan.built.open_ground import place_pictures
from delvepress.maps.plan.captions import number_rooms, write_notes
from delvepress.maps.plan.conduits import courses, draw_courses, name_courses, shown_courses
from delvepress.maps.plan.furnishing import furnish
from delvepress.maps.plan.grid import grid_lines
from delvepress.maps.plan.lettered import letter_names
from delvepress.maps.plan.run_labels import label_runs
from delvepress.maps.plan.scene import Scene
from delvepress.maps.style import MapStyle
from delvepress.maps.symbols.furniture import PIECES
from delvepress.maps.symbols.ways import draw_symbol
from delvepress.maps.view import PER_MM, View, outline

Audience = Literal["referee", "players"]


@dataclass
class Painting:
    body: str
    rooms: dict[str, Box] = field(default_factory=dict)
    """The numbered rooms, in paper units."""


def paint(
    scene: Scene,
    view: View,
    style: MapStyle,
    audience: Audience,
    focus: Collection[str] = (),
    space: Space | None = None,
    bare: bool = False,
) -> Painting:
    """With a `focus`, the other rooms are dimmed and left unfurnished. `bare` leaves out rock and walls."""
    near = grown(view.window, 0.6)
    chambers = scene.chambers_in(view.window)
    drawing, space = Drawing(), space or Space(view.paper)
    signs, up = scene.signs_in(near), 1 if view.turned else -1j
    is_worn = style.name == "classic" and scene.to_scale and view.square_mm >= 3.4
    is_worn &= scene.storey.region.form != "hull" and not scene.storey.is_open_ground
    for box, fitting in scene.fittings:
        if overlap(box, near):
            drawing.add(fitting)
    if audience == "referee":
        drawing.add(scene.buried)
    for chamber in chambers:
        if not focus or chamber.room.id in focus:
            furnished = furnish(scene, chamber)
            drawing.add(furnished.drawing)
            for mark, at, shrink in furnished.upright:
                drawing.pen(at, up, shrink).draw(**PIECES[mark].layers)
            if is_worn and not focus:
                drawing.add(furnished.wear)
            signs += furnished.signs
            named = [box for _, box in furnished.names]
            for box in (box for box in furnished.taken if box not in named):
                space.take(view.box(box), 0.3)
    for sign in signs:
        if audience == "referee" or not sign.secret:
            # At small scales an upright sign is read like a letter, and needs the size of one.
            size = sign.size if sign.facing else sign.size * max(1, (3.6 / view.square_mm) ** 0.6)
            name = "door" if sign.name == "locked" and audience == "players" else sign.name
            if sign.is_drawn:
                draw_symbol(drawing.pen(sign.at, sign.facing or up, size), name)
            space.take(view.box(sign.box), 1)
    for mast in (fixture for fixture in scene.storey.region.fixtures if fixture.kind == "mast"):
        space.take(view.box(box_around(complex(*mast.at), 0.85, 0.85)), 3)
    whole = _crop(scene.floor, near)
    floor = view.on_paper(whole)
    lit = _only_areas(
        shapely.union_all([c.outline for c in chambers if c.room.id in focus]).intersection(whole)
    )
    nibs = layers.Nibs.at(view.square_mm, style)
    clearings = view.on_paper(_crop(scene.clearings, near))
    walls = view.on_paper(shapely.clip_by_rect(scene.walls, *near))
    exterior = None if bare else exterior_of(scene)
    ground = flooring = openings = ""
    if exterior:
        mass = view.on_paper(_crop(exterior.mass, near))
        floor, walls, whole = (
            _only_areas(floor.intersection(mass)),
            walls.intersection(mass),
            _only_areas(whole.intersection(exterior.mass)),
        )
        ground = "" if focus else exterior.scenery.svg(view, style)
        ground += _rock(mass, clearings, view, style, bool(focus)) if exterior.is_buried else ""
        ground += exterior.under.svg(view, style)
        flooring, openings = exterior.flooring.svg(view, style), exterior.over.svg(view, style)
    elif not bare:
        ground = _rock(floor, clearings, view, style, bool(focus))
    wall_nib = round(nibs.wall * (0.75 if scene.storey.region.structure else 1), 1)
    wall_nib = nibs.medium if scene.storey.is_open_ground else wall_nib
    body = (
        ground
        + ("" if bare else _floor(floor, walls, lit, view, style, bool(exterior)))
        + flooring
        + layers.ink(drawing, layers.UNDER_GRID, view, style)
        + (_grid(lit if focus else whole, view, style) if scene.to_scale else "")
        + layers.ink(drawing, layers.UNDER_WALLS, view, style)
        + svg.path("" if bare else outline(walls), fill="none", stroke=style.ink, stroke_width=wall_nib)
        + openings
        + place_pictures(chambers, scene.storey.region.motif, view, style)
        + layers.ink(drawing, layers.OVER_WALLS, view, style)
    )
    shown = shown_courses(scene, focus) if audience == "referee" else []
    body += draw_courses(shown, view, style, space) if shown else ""
    painting = Painting("")
    lettered = [chamber for chamber in chambers if not focus or chamber.room.id in focus]
    has_notes = audience == "referee" and scene.is_annotated
    words, unlettered = ("", []) if bare else letter_names(scene, lettered, view, style, space, has_notes)
    if audience == "referee":
        figures, painting.rooms, numbers = number_rooms(scene, chambers, view, style, space, focus)
        words += figures + write_notes(scene, view, style, space, whole)
        annotations = Annotations(scene, lettered if scene.is_annotated else [], view, style, space)
        annotations.keep_things_clear()
        words += "" if focus or bare else write_captions(scene, view, style, space)
        words += label_runs(scene, view, style, space) + name_courses(scene, shown, view, style, space)
        if annotations.rooms:
            marks, names = annotations.write(numbers, unlettered)
            body, words = body + marks, words + names
    painting.body = clipped(layers.rounded(body), view.paper) + words
    return painting


def legend_for(
    scenes: list[Scene],
    width_mm: float,
    style: MapStyle,
    audience: Audience,
    furnishings: bool,
    scale: bool = True,
) -> Legend:
    """Only what these levels show."""
    symbols: set[str] = set()
    for scene in scenes:
        rooms = [furnish(scene, chamber) for chamber in scene.chambers]
        signs = [*scene.signs, *(sign for room in rooms for sign in room.signs)]
        symbols.update(sign.name for sign in signs if audience == "referee" or not sign.secret)
        symbols.update(course.symbol for course in courses(scene) if audience == "referee")
        symbols.update(mark for room in rooms for mark in room.marks if furnishings)
        symbols.update(mark for chamber in scene.chambers for mark in chamber.built_in if furnishings)
    if audience != "referee":
        symbols.discard("culvert")
    if "query" not in symbols:
        # A way to another map trails off in the same way, but says where it goes.
        symbols.discard("unexplored")
    if "lock" in symbols:
        symbols.add("locked")
    if "bar" in symbols:
        symbols.add("barred")
    square = scenes[0].storey.region.square if scale and scenes[0].to_scale else ""
    return Legend(symbols, width_mm, style, square)


def clipped(body: str, paper: Box) -> str:
    name = f"{svg.ID}c{'x'.join(str(round(side)) for side in paper)}"
    window = svg.tag("clipPath", svg.path(outline(shapely.box(*paper))), id=name)
    return svg.tag("defs", window) + svg.tag("g", body, clip_path=f"url(#{name})")


def _rock(floor: BaseGeometry, clearings: BaseGeometry, view: View, style: MapStyle, thrifty: bool) -> str:
    """What lies outside the walls."""
    if style.name == "plain" or floor.is_empty:
        return ""
    cell = 2 * round((1.35 + 0.15 * view.square_mm) * PER_MM / 2)
    if style.name == "zine":
        mass = rubble_mass(floor, view.paper, cell, cell * 1.05, thrifty)
        drop = round(cell * 0.42)
        body = svg.path(mass, fill=style.accent, transform=f"translate({drop} {drop})") + svg.path(
            mass, fill=style.ink
        )
    else:
        body = hatch(
            floor,
            view.paper,
            cell,
            cell * min(1.38, 0.7 + view.square_mm / 7),
            style.ink,
            round(1.3 + view.square_mm * 0.4, 1),
            thrifty,
        )
    return body + svg.path(outline(clearings), fill=style.paper, fill_rule="evenodd")


def _crop(shape: BaseGeometry, window: Box) -> BaseGeometry:
    return _only_areas(shape.intersection(shapely.box(*window)))


def _only_areas(cropped: BaseGeometry) -> BaseGeometry:
    if cropped.geom_type in ("Polygon", "MultiPolygon"):
        return cropped
    return shapely.MultiPolygon([part for part in shapely.get_parts(cropped) if part.geom_type == "Polygon"])


def _floor(
    floor: BaseGeometry, walls: BaseGeometry, lit: BaseGeometry, view: View, style: MapStyle, is_built: bool
) -> str:
    def fill(shape: BaseGeometry, colour: str) -> str:
        return svg.path(outline(shape), fill=colour, fill_rule="evenodd")

    if style.name == "plain":
        return fill(floor, style.paper) if is_built else ""
    if not lit.is_empty:
        return fill(floor, style.grey(0.14)) + fill(view.on_paper(lit), style.paper)
    if style.name == "zine" or view.square_mm < 3.2:
        return fill(floor, style.paper)
    # The walls cast a shadow to the south-east, which sinks the floor below the rock.
    drop = (layers.Nibs.at(view.square_mm, style).wall / 2 + 0.12 * view.square_mm * PER_MM) / 2
    cast: BaseGeometry = translate(walls.simplify(3), drop, drop).buffer(
        drop, cap_style="flat", join_style="mitre", mitre_limit=1.5
    )
    # Mitred corners can leave one part of it inside another.
    cast = cast if cast.is_valid else shapely.union_all(shapely.make_valid(shapely.get_parts(cast)))
    return fill(floor, style.paper) + fill(
        _only_areas(floor.intersection(cast)).simplify(2), style.grey(0.16)
    )


def _grid(floor: BaseGeometry, view: View, style: MapStyle) -> str:
    weight = layers.Nibs.at(view.square_mm, style).fine * 0.75
    return svg.path(
        grid_lines(floor, view), fill="none", stroke=style.grey(0.36), stroke_width=round(weight, 1)
    )
