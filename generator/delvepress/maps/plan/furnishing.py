"""Setting out a room's marks, clear of its doors, its stairs and its number."""

import cmath
import math
from functools import cache

import shapely

from delvepress.adventure.furniture import Furniture
from delvepress.maps.ink.art import spaced
from delvepress.maps.jitter import hand
from delvepress.maps.pen import Box, Drawing, box_around, grown, middle_of
from delvepress.maps.plan.doorways import doorways
from delvepress.maps.plan.drawn.setting_out import SettingOut
from delvepress.maps.plan.floorspace import SHRINKS
from delvepress.maps.plan.scene import Chamber, Furnished, Scene, Sign
from delvepress.maps.plan.told import Told
from delvepress.maps.symbols.furniture import PIECES

_NUMBER = (1.05, 0.9)
_ORDINARY_ROOM = 26
"""In squares. A larger room may have more of each thing."""
_IN_STACKS = ("pods", "bunks", "couch", "tanks", "crates", "barrels", "sacks", "machinery", "workbench")
_IN_BULK = (*_IN_STACKS, "niches", "urns", "shelves", "lockers", "racks", "stalagmites", "fungi", "plants")
"""A text does not count these, as it may a tomb or a statue."""
_GRIT = (
    "M-14 -6 -13 -6 M4 9 5 9 M12 -10 13 -10",
    "M-8 -4 -1 -9 6 -4 3 4 -6 4 Z M16 10 17 10",
    "M-16 2 -9 -6 0 -2 -4 7 Z M8 -10 15 -12 16 -5 10 -4 Z M10 12 11 12",
)
_CRACKS = ("M-24 -4 -10 2 -2 -6 10 3 24 0 M-2 -6 2 -17", "M-20 8 -8 0 4 4 18 -10 M4 4 8 14")


def picture_box(chamber: Chamber) -> Box:
    """Where a place out of doors has its picture. A small one keeps half its ground for its number."""
    left, top, right, bottom = chamber.box
    long, short = sorted((right - left, bottom - top), reverse=True)
    size = min(short * 0.8, max(long - 1.2, long * 0.5), 3.4)
    shift = min((long - size) / 2 - 0.1, 0.5) * (-1j if bottom - top >= right - left else 1)
    return box_around(middle_of(chamber.box) + shift, size, size)


def furnish(scene: Scene, chamber: Chamber) -> Furnished:
    if chamber.room.id not in scene.furnished:
        furnisher = _Furnisher(chamber, scene)
        is_drawn = chamber.room.drawn is not None and scene.to_scale and not chamber.is_open_ground
        scene.furnished[chamber.room.id] = (
            furnisher.finish(SettingOut(scene, chamber).furnish()) if is_drawn else furnisher.furnish()
        )
    return scene.furnished[chamber.room.id]


class _Furnisher(Told):
    def __init__(self, chamber: Chamber, scene: Scene) -> None:
        super().__init__(chamber)
        self.to_scale = scene.to_scale
        self.find_doors = cache(lambda: doorways(scene, chamber))
        if "cannon" in chamber.room.marks:
            beyond = {way: self.centre + way * (self.width / 2 + 0.6) for way in (1, -1)}
            outer = [
                way for way, at in beyond.items() if not shapely.contains_xy(scene.floor, at.real, at.imag)
            ]
            self.outer_sides = outer or self.outer_sides

    def doors(self) -> list[complex]:
        return self.find_doors()

    def furnish(self) -> Furnished:
        marks: list[str] = list(dict.fromkeys(self.chamber.room.marks)) if self.to_scale else []
        marks = [mark for mark in marks if mark not in self.chamber.built_in]
        if self.chamber.is_open_ground:
            marks = []
            self.taken.append(picture_box(self.chamber))
        room = self.chamber.room
        told = [
            it for it in room.furniture if it.mark in marks or (it.name and not (it.mark or it.is_jotted))
        ]
        if told and "dais" in marks and all(it.mark != "dais" for it in told):
            told.append(Furniture(mark="dais", count=1))
        told = told if self.to_scale and not self.chamber.is_open_ground else []
        counts: dict[str | None, int] = {it.mark: it.count for it in told} | dict.fromkeys(room.lone, 1)
        is_awash = any(it.where == "everywhere" for it in told)
        is_mat = any(it.mark == "rug" and self.has_one_place(it) for it in told)
        spreading = [mark for mark in marks if not (is_mat and mark == "rug")]
        drawn = [mark for mark in spreading if self.spread(mark, counts.get(mark, 0), is_awash)]
        if self.rails and "cart" in marks and all(it.mark != "cart" for it in told):
            told.append(Furniture(mark="cart", count=1))
        told = [it for it in told if it.name or (it.mark in PIECES and it.mark not in drawn)]
        pieces = [mark for mark in marks if mark in PIECES and mark not in (*drawn, *counts)]
        pieces += [mark for mark in room.lone if mark in marks and mark in PIECES and mark not in drawn]
        pieces = [mark for mark in pieces if not (self.rails and mark == "cart")]
        # Marks come in order of importance, but only one thing can have the middle of the floor.
        pieces.sort(
            key=lambda mark: (
                mark not in ("dais", "cells", "cots"),
                PIECES[mark].stands != "centre",
                PIECES[mark].stands == "anywhere",
            )
        )
        ranks = [mark for mark in pieces if PIECES[mark].stands == "rows"]
        pieces = [mark for mark in pieces if mark not in ranks]
        roomy = self.width * self.height >= 12 and min(self.width, self.height) >= 3
        first = pieces[:1] if roomy and not told else []
        told = self.without_riders(told)
        leading = self.lead(told if roomy else [it for it in told if self.has_one_place(it)])
        shrinks = (1.3, *SHRINKS) if self.floor.area > 40 else SHRINKS
        drawn += [mark for mark in first if self.put(mark, SHRINKS if PIECES[mark].per_squares else shrinks)]
        number_at = self._reserve_number(aside=bool(pieces or told) and not roomy)
        drawn += self.set_out(told, leading)
        drawn += self.seat_riders()
        drawn += [
            mark
            for mark in pieces
            if mark not in first and self.put(mark, SHRINKS if mark in pieces[:2] else SHRINKS[:2])
        ]
        drawn += [mark for mark in ranks if self.rows(mark) or self.put(mark, SHRINKS)]
        # In a cramped room, what is left may stand nearer the doors than it should.
        self.keep_clear = [grown(box, -0.25) for box in self.keep_clear]
        drawn += [mark for mark in pieces[:2] if mark not in drawn and self.put(mark, (0.6, 0.45, 0.36))]
        self.keep_clear = self.chamber.keep_clear
        plenty = 0.7 if self.chamber.is_court else min(max(self.floor.area / _ORDINARY_ROOM, 1), 2.5)
        # What the text does not name stays in the background.
        plenty *= 0.5 if told else 1
        for mark in (
            mark for mark in pieces if mark in drawn and mark not in room.lone and PIECES[mark].per_squares
        ):
            count = min(
                round(PIECES[mark].most * (plenty if mark in _IN_BULK else min(plenty, 1))),
                round(self.floor.area / PIECES[mark].per_squares / len(pieces) ** 0.25),
            )
            for _ in range(count - 1):
                if not self.put(
                    mark, (self.wobble.uniform(0.7, 1),) if PIECES[mark].stands == "anywhere" else (1,)
                ):
                    break
        if plenty > 1.1 and not self.chamber.cave and not ranks:
            self._stack([mark for mark in drawn if mark in _IN_STACKS and mark not in counts][:2])
        furniture = [box for box in self.taken if middle_of(box) != number_at]
        wear = self._wear()
        signs = self._signs(number_at)
        return Furnished(
            self.drawing, number_at, furniture, drawn, self.boxes, signs, self.upright, wear, self.names
        )

    def finish(self, drawn: Furnished) -> Furnished:
        """Add the wear and the referee's signs to what an author has drawn."""
        self.taken = [*drawn.taken, box_around(drawn.number_at, *_NUMBER)]
        traps = [Sign("trap", self._edge_of(box), size=0.75, secret=True) for box in drawn.traps]
        self.taken += [sign.box for sign in traps]
        drawn.signs = [it for it in self._signs(drawn.number_at) if not (traps and it.name == "trap")] + traps
        self.taken += [box for label in drawn.labels for box in label.boxes]
        drawn.wear = self._wear()
        return drawn

    def _stack(self, marks: list[str]) -> None:
        """More of them out on the floor of a large room, with aisles between."""
        if not marks:
            return
        width, depth = max(PIECES[mark].width for mark in marks), max(PIECES[mark].depth for mark in marks)
        left, top, right, bottom = grown(self.chamber.box, -1.3)
        for row, y in enumerate(spaced(top, bottom, depth + 0.75)[:4]):
            mark = marks[row % len(marks)]
            for x in spaced(left, right, width + 0.4)[:6]:
                if self.free(box_around(at := complex(x, y), width + 0.2, depth + 0.5)):
                    self.drawing.pen(at).draw(**PIECES[mark].layers)
                    self.taken.append(box_around(at, width - 0.3, depth - 0.3))

    def _wear(self) -> Drawing:
        wear, wobble = Drawing(), hand(self.chamber.room.id, "wear")
        for _ in range(0 if "water" in self.chamber.room.marks else min(14, int(self.floor.area / 3.5))):
            off = [math.copysign(abs(u) ** 0.45, u) for u in (wobble.uniform(-1, 1), wobble.uniform(-1, 1))]
            at = self.centre + complex(off[0] * (self.width / 2 - 0.3), off[1] * (self.height / 2 - 0.3))
            marks = _GRIT if self.chamber.cave else _GRIT[:2] + _CRACKS
            data, facing = (
                marks[int(wobble.random() * len(marks))],
                cmath.rect(1, wobble.uniform(0, math.tau)),
            )
            if self.free(box_around(at, 0.5, 0.5)):
                wear.pen(at, facing).draw(ripple=data)
        return wear

    def _signs(self, number_at: complex) -> list[Sign]:
        """The referee's signs come last, so that they leave no telltale gap among the furniture."""
        room, signs = self.chamber.room, []
        names = [
            *([room.star] if room.star else []),
            *(["trap"] * ("trapped" in room.tags or any(d.kind == "trap" for d in room.details))),
        ]
        for index, name in enumerate(names):
            at, size = (
                (name == "trap" and self._on_the_trap()) or self._sign_spot(number_at)
                if self.to_scale
                else (self.centre + 0.9j * (-1) ** (index + 1), 1.1)
            )
            self.taken.append(box_around(at, 0.7 * size, 0.7 * size))
            signs.append(Sign(name, at, size=size, secret=True))
        return signs

    def _on_the_trap(self) -> tuple[complex, float] | None:
        box = next(filter(None, (self.box_of(it) for it in self.chamber.room.furniture if it.trap)), None)
        return None if box is None else (self._edge_of(box), 0.75)

    def _edge_of(self, box: Box) -> complex:
        """Over a thing's inner edge, so that both it and a sign can be seen. A wide area has it well inside."""
        off = self.centre - middle_of(box)
        across, down = box[2] - box[0], box[3] - box[1]
        if max(across, down) > 2.9:
            return middle_of(box) - 0.3 * (across if across > down else 1j * down)
        if abs(off.real) > abs(off.imag):
            return middle_of(box) + math.copysign((box[2] - box[0]) / 2 + 0.15, off.real)
        return middle_of(box) + 1j * math.copysign((box[3] - box[1]) / 2 + 0.15, off.imag)

    def _sign_spot(self, number_at: complex) -> tuple[complex, float]:
        """Beside the number if there is space; in a crowded room, smaller, and at worst on the furniture."""
        near = sorted(self.grid(0.25), key=lambda at: abs(at - number_at - 0.1))
        for size in (1, 0.75):
            for at in near:
                if self.free(box_around(at, 0.7 * size, 0.7 * size)):
                    return at, size
        for at in near:
            if abs(at - number_at) > 0.7 and self.floor.contains(shapely.box(*box_around(at, 0.4, 0.4))):
                return at, 0.75
        return number_at + 0.45 - 0.4j, 0.7

    def _reserve_number(self, aside: bool) -> complex:
        """Space is kept on the players' map as well, so that both maps are furnished alike."""
        if not self.to_scale:
            self.taken.append(box_around(self.centre, *_NUMBER))
            return self.centre
        goal = self.centre - (complex(self.width, self.height) / 4 if aside else 0)
        spots = sorted(
            self.grid(0.25 if self.width * self.height < 20 else 0.5), key=lambda at: abs(at - goal)
        )
        for size in (1, 0.75):
            for at in spots:
                if self.free(box := box_around(at, _NUMBER[0] * size, _NUMBER[1] * size)):
                    self.taken.append(box)
                    return at
        point = self.chamber.outline.centroid
        if not self.chamber.outline.contains(point):
            point = self.chamber.outline.representative_point()
        self.taken.append(box_around(complex(point.x, point.y), 0.8, 0.7))
        return complex(point.x, point.y)
