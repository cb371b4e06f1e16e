"""One level, worked out as shapes and symbols, ready to be painted at any scale."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.furniture import MOST_ANNOTATED
from delvepress.adventure.places import Room
from delvepress.maps.pen import Box, Drawing, around_all, box_around
from delvepress.maps.storeys import Storey


@dataclass(frozen=True)
class Sign:
    """A door, stair or other symbol at a place."""

    name: str
    at: complex
    facing: complex = 0
    """Nothing, for a sign that stays upright when the map is turned."""
    size: float = 1
    secret: bool = False
    """Only for the referee's eyes."""
    is_drawn: bool = True
    """Not if a fitting shows it."""

    @property
    def box(self) -> Box:
        return box_around(self.at, 0.8 * self.size, 0.8 * self.size)


@dataclass(frozen=True)
class Portal:
    """Something that shuts a passage, from wall to wall."""

    kind: str
    at: complex
    facing: complex
    secret: bool
    between: tuple[str, ...]


@dataclass(frozen=True)
class Note:
    """Where a way off the map goes."""

    words: str
    at: complex
    climb: str
    away: complex


@dataclass(frozen=True)
class RunLabel:
    """A word or two for the referee, beside one of its anchors."""

    words: str
    anchors: list[complex]
    reach: float


@dataclass
class Chamber:
    room: Room
    box: Box
    outline: BaseGeometry
    cave: bool
    keep_clear: list[Box] = field(default_factory=list)
    """The floor by doors and stairs."""
    rails: list[tuple[complex, complex]] = field(default_factory=list)
    """Places on the rails that cross it, each with the way that they run."""
    waters: list[complex] = field(default_factory=list)
    """Places in the stream or channel that crosses it."""
    built_in: set[str] = field(default_factory=set)
    """Marks that are drawn as part of the level, and so need no furniture."""
    is_trimmed: bool = False
    """The outer wall cuts across its rect."""
    is_court: bool = False
    is_open_ground: bool = False
    """It is shown by a small picture, and has no furniture."""


@dataclass
class Label:
    """The name of something that an author has drawn."""

    name: str
    boxes: list[Box]
    is_writable: bool
    """The name may be lettered on it."""


@dataclass
class Furnished:
    drawing: Drawing
    number_at: complex
    taken: list[Box]
    marks: list[str]
    placed: list[tuple[str, Box]]
    signs: list[Sign]
    upright: list[tuple[str, complex, float]]
    """The mark, place and size of each piece that is drawn from the side, and so never turns with the map."""
    wear: Drawing
    """Cracks and grit, which mean nothing."""
    names: list[tuple[str, Box]] = field(default_factory=list)
    """What is lettered on each plain outline."""
    labels: list[Label] = field(default_factory=list)
    traps: list[Box] = field(default_factory=list)
    missed: list[tuple[str, int, int]] = field(default_factory=list)
    """What its author asked for and there was no floor for: the name, how many were drawn, and of how many."""


@dataclass
class Scene:
    storey: Storey
    floor: BaseGeometry
    dug: BaseGeometry
    """The floor before its secret doors are walled up."""
    mouths: BaseGeometry
    """Covers the end of each passage that runs off the map."""
    clearings: BaseGeometry
    """Open ground beyond an entrance, where no rock is drawn."""
    chambers: list[Chamber]
    signs: list[Sign]
    portals: list[Portal]
    notes: list[Note]
    to_scale: bool = True
    fittings: list[tuple[Box, Drawing]] = field(default_factory=list)
    """Rails, channels and whatever else is built into the floor, each with its bounds."""
    furnished: dict[str, Furnished] = field(default_factory=dict)
    run_labels: list[RunLabel] = field(default_factory=list)
    buried: Drawing = field(default_factory=Drawing)
    """Culverts, which only the referee sees."""
    worked_out: dict[str, Any] = field(default_factory=dict)
    """What painters derive from it once, and use at every scale."""

    @property
    def is_annotated(self) -> bool:
        """The referee's plan of a small region also names its rooms, their lesser things and what runs between them."""
        is_small = len(self.storey.region.rooms) <= MOST_ANNOTATED
        return is_small and self.to_scale and not self.storey.is_open_ground

    @cached_property
    def bounds(self) -> Box:
        return around_all([self.floor.bounds, *(sign.box for sign in self.signs if not sign.secret)])

    @cached_property
    def walls(self) -> BaseGeometry:
        return self._walls_of(self.floor)

    def sight_lines(self) -> BaseGeometry:
        """The walls, with a gap at every door, secret or not."""
        return self._walls_of(self.dug)

    def _walls_of(self, floor: BaseGeometry) -> BaseGeometry:
        return (
            floor.boundary
            if self.mouths.is_empty
            else shapely.line_merge(floor.boundary.difference(self.mouths))
        )

    @cached_property
    def by_id(self) -> dict[str, Chamber]:
        return {chamber.room.id: chamber for chamber in self.chambers}

    def chambers_in(self, window: Box) -> list[Chamber]:
        return [self.chambers[index] for index in sorted(self._chamber_index.query(shapely.box(*window)))]

    def signs_in(self, window: Box) -> list[Sign]:
        return [self.signs[index] for index in sorted(self._sign_index.query(shapely.box(*window)))]

    @cached_property
    def _chamber_index(self) -> shapely.STRtree:
        return shapely.STRtree([chamber.outline for chamber in self.chambers])

    @cached_property
    def _sign_index(self) -> shapely.STRtree:
        return shapely.STRtree([shapely.box(*sign.box) for sign in self.signs])
