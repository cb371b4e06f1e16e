"""Where the names of an author's things can go."""

from collections.abc import Iterator

import shapely

from delvepress.maps.ink.labels import Jottings, Space, broken
from delvepress.maps.pen import Box, box_around, grown, holds, middle_of, overlap
from delvepress.maps.plan.drawn.bearings import edge_of, extent
from delvepress.maps.plan.scene import Chamber, Furnished, Label
from delvepress.maps.view import View

_SHARES = (0, 0.5, -0.5, 1, -1)


def letter_on(
    label: Label, chamber: Chamber, furnished: Furnished, view: View, words: Jottings, space: Space
) -> bool:
    """On the thing itself, if it fits there clear of whatever else is drawn."""
    thing, floor = view.box(label.boxes[0]), view.on_paper(chamber.outline.buffer(-0.08))
    others = [box for box in furnished.taken if not holds(grown(box, 0.01), label.boxes[0])]
    others += [box for it in furnished.labels for box in it.boxes if not holds(box, label.boxes[0])]
    others += [box_around(furnished.number_at + 0.2j, 1.3, 1.2), *(sign.box for sign in furnished.signs)]
    others = [view.box(box) for box in others]

    def is_hidden(box: Box) -> float:
        return float(any(overlap(box, other) for other in others) or not floor.contains(shapely.box(*box)))

    for lines in broken(label.name) if label.is_writable else ():
        width, height = words.measure(lines)
        across, down = (extent(thing, 1) - width) / 2 - 3, (extent(thing, 1j) - height) / 2 - 3
        spots = [middle_of(thing) + complex(x * across, y * down) * 0.9 for y in _SHARES for x in _SHARES]
        found = space.best(width, height, spots, is_hidden) if min(across, down) >= 0 else None
        if found and found[0] < 0.5:
            words.add(lines, found[1])
            return True
    return False


def letter_beside(
    labels: list[Label], chamber: Chamber, furnished: Furnished, view: View, words: Jottings, space: Space
) -> None:
    """For a plan with no notes: on bare floor by each thing, or not at all."""
    floor = view.on_paper(chamber.outline.buffer(-0.08))
    for box in furnished.taken:
        space.take(view.box(box), 1.2)
    for it in labels:
        places = [view.point(at) for at in anchors(it, chamber, furnished.labels)]
        words.beside(it.name, places, 4, lambda box: not floor.contains(shapely.box(*box)), 0.3)


def anchors(label: Label, chamber: Chamber, labels: list[Label]) -> Iterator[complex]:
    """Places on the edges of a few of its parts, which a name may be set by."""
    others = [middle_of(box) for it in labels if it is not label for box in it.boxes]

    def doubt(box: Box) -> float:
        """Near another named thing, the name might belong to either."""
        return -min([1.5, *(abs(middle_of(box) - at) for at in others)])

    for box in sorted(label.boxes, key=doubt)[:4]:
        is_long = max(extent(box, 1), extent(box, 1j)) > 2
        edges = [edge_of(box, way) for way in (1j, -1j, 1, -1)]
        edges += [
            (edge_of(box, x + y) + edge_of(box, x if extent(box, 1j) > 2 else y)) / 2
            for x in (1, -1)
            for y in (1j, -1j)
            if is_long
        ]
        yield from (at for at in edges if holds(grown(chamber.box, 0.01), box_around(at, 0, 0)))
    yield middle_of(label.boxes[0])
