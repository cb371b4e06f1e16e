"""Setting out what a room's text names, as many as it says and where it says."""

from delvepress.adventure.furniture import MANY, Furniture
from delvepress.maps.pen import Box, box_around, grown, middle_of
from delvepress.maps.plan.amounts import A_CROWD, key_of
from delvepress.maps.plan.crossings import Crossings
from delvepress.maps.plan.scene import Chamber
from delvepress.maps.symbols.furniture import PIECES

_RAISED = ("throne", "altar", "tomb", "statue")


class Told(Crossings):
    def __init__(self, chamber: Chamber) -> None:
        super().__init__(chamber)
        self._riders: list[tuple[Furniture, str]] = []
        """What stands on another thing, with that thing's key."""

    def without_riders(self, told: list[Furniture]) -> list[Furniture]:
        """Whatever stands on another thing waits until that is drawn."""
        bases = {it.mark or it.name: key_of(it) for it in told if not it.upon and it.outline != "barrier"}
        if "turntable" in self.chamber.built_in:
            bases["turntable"] = "turntable"
            self.boxes.append(("turntable", box_around(self.centre, 1.4, 1.4)))
        self._riders = [(it, bases[it.upon]) for it in told if it.upon in bases]
        return [it for it in told if it.upon not in bases]

    def seat_riders(self) -> list[str]:
        """Gives the marks that were drawn. With no room for its base, a thing is left out too."""
        for it, base in self._riders:
            box = next((box for key, box in self.boxes if key == base), None)
            if box is None:
                continue
            shape, count = self.shape_of(it), min(it.count or 2, 3)
            back = self.placed[base][1] if base in self.placed else -1j
            long, short = sorted((box[2] - box[0], box[3] - box[1]), reverse=True)
            size = min(1, 0.8 * long / shape.width, max(0.8 * short / count, 0.2) / shape.depth)
            for step in range(count):
                at = middle_of(box) + back * (step - (count - 1) / 2) * shape.depth * size
                self.drawing.pen(at, back, size).draw(**shape.layers)
                self.boxes.append((key_of(it), box_around(at, shape.width * size, shape.depth * size)))
            # Two names will not fit in one place, and the lower thing is half hidden.
            self.names = [(name, at) for name, at in self.names if at != box]
            self.names += [(it.name, box)] if it.name else []
        return [it.mark for it, _ in self._riders if it.mark and self.drawn(it)]

    def box_of(self, it: Furniture) -> Box | None:
        """Of the first that was drawn."""
        boxes = [box for key, box in self.boxes if key == key_of(it)]
        return next(iter(boxes or [box for name, box in self.names if name == it.name]), None)

    def has_one_place(self, it: Furniture) -> bool:
        """Nowhere else will do, so it comes first however small the room."""
        return (
            it.outline == "barrier"
            or it.mark == "cells"
            or self.is_underfoot(it)
            or _flanks(it)
            or it.where in ("aisle", "stream")
        )

    def lead(self, told: list[Furniture]) -> list[Furniture]:
        """Set out what has a better claim to the middle of the floor than the room's number."""
        has_dais = any(it.mark == "dais" for it in told)
        bridges = [it for it in told if it.mark == "bridge" and self.crossing]
        told = [it for it in told if it.mark != "bridge" and not (has_dais and it.mark in _RAISED)]
        leading = [it for it in told if self.has_one_place(it) or it.where in ("ring", "door", "aisle")]
        central = [
            it
            for it in told
            if it not in leading
            and not it.beside
            and (it.count == 1 or (it.where == "middle" and not self.is_crowd(it)))
            and self.shape_of(it).stands == "centre"
        ]
        leading = [*bridges, *sorted(central, key=lambda it: it.where != "middle")[:1], *leading]
        for it in sorted(leading, key=lambda it: it.where != "door" and not self.has_one_place(it)):
            self._begin(it)
            is_urgent = it.where in ("door", "middle") or it.mark == "cells"
            if is_urgent and it.outline != "barrier" and it.mark != "bridge":
                self._finish(it)
        return leading

    def set_out(self, told: list[Furniture], begun: list[Furniture]) -> list[str]:
        """One of everything comes before the second of anything. Gives the marks that were drawn."""
        if any(it.mark == "dais" for it in told):
            self.on_dais = {it.mark for it in told if it.mark in _RAISED and it.count == 1} or self.on_dais
        waiting = sorted(told, key=lambda it: (it.mark != "dais", it.mark == "bridge", bool(it.beside)))
        for it in (it for it in waiting if it not in begun and not self.is_crowd(it)):
            self._begin(it)
        for it in sorted(told, key=self.is_crowd):
            if it.outline != "barrier" and it.mark != "bridge":
                self._finish(it)
        for it in (it for it in told if it.name and it.outline != "barrier"):
            self.names += [(it.name, box) for key, box in self.boxes if key == key_of(it)][:1]
        return [it.mark for it in told if it.mark and self.drawn(it)]

    def _begin(self, it: Furniture) -> None:
        key, shrinks = key_of(it), self.shrinks(it)
        if it.outline == "barrier":
            self.barrier(it)
        elif it.mark == "bridge":
            self.bridge()
        elif it.where == "ring":
            self.ring(it)
        elif self.is_underfoot(it):
            self.underfoot(it)
        elif (
            (_flanks(it) and self.either_side(it))
            or (it.where == "aisle" and self.along_the_way(it))
            or self.in_the_stream(it)
        ):
            return
        elif not self.put(key, shrinks, self.by_the_door(it) or self.next_to(it) or self.level(it)):
            # Better too near a door than left out.
            self.keep_clear = [grown(box, -0.25) for box in self.keep_clear]
            self.put(key, (shrinks[-1], 0.36))
            self.keep_clear = self.chamber.keep_clear

    def _finish(self, it: Furniture) -> None:
        key, wanted, shrinks = key_of(it), self.wanted(it), self.shrinks(it)
        if self.is_underfoot(it):
            for _ in range(self.drawn(it), min(wanted, 3) if it.count else 2):
                self.underfoot(it)
            return
        if self.is_crowd(it):
            if it.count or PIECES[key].stands != "rows" or not self.rows(key):
                self.ranks(key, wanted, shrinks, it.where == "row")
            if it.count in (0, MANY) or it.count > 2 * A_CROWD:
                wanted = 2
        elif key in self.placed:
            shrinks = (self.placed[key][2], *(size for size in shrinks if size < self.placed[key][2]))
        for number in range(self.drawn(it), wanted):
            is_needed = number < 2 + (it.mark == "cells") or 0 < it.count <= 2 * A_CROWD
            if not self.put(
                key, shrinks if is_needed else shrinks[:1], self.by_the_door(it) or self.next_to(it)
            ):
                break


def _flanks(it: Furniture) -> bool:
    return it.where == "door" and it.count == 2 and it.outline != "barrier"
