"""Walls of glass, and railings."""

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.maps.ink.art import Art, disc, stations
from delvepress.maps.pen import box_around
from delvepress.maps.plan.scene import Scene
from delvepress.maps.view import lines_of


def glass_wall(art: Art, scene: Scene, line: BaseGeometry, thickness: float) -> None:
    """Panes between glazing bars, drawn over a wall."""
    line = _between_doors(scene, line)
    art.shape(line.buffer(thickness / 2, cap_style="flat", join_style="mitre"), "paper", "fine")
    art.lines(line, "hair")
    bars = [(at, along * 0.5j * thickness) for run in lines_of(line) for at, along in stations(run, 0.5)]
    art.lines([[at - half, at + half] for at, half in bars], "medium")


def railing(art: Art, scene: Scene, line: BaseGeometry) -> None:
    line = _between_doors(scene, line)
    art.lines(line.buffer(0.03, cap_style="flat").boundary, "heavy", "paper")
    art.lines(line, "fine")
    art.shape([disc(at, 0.07, 8) for run in lines_of(line) for at, _ in stations(run, 0.7)], "ink", "none")


def _between_doors(scene: Scene, line: BaseGeometry) -> BaseGeometry:
    doors = [shapely.box(*box_around(portal.at, 1, 1)) for portal in scene.portals if not portal.secret]
    return shapely.line_merge(line.difference(shapely.union_all(doors)) if doors else line)
